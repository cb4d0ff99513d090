/* Folding of conditions, memory accesses and calls. */
#include "vm/ir/fold.h"

#include "vm/ir/state.h"

enum { LARGEST_FOLDED_OFFSET = 1 << 28 };

static Truth truth_of(bool holds) {
    return holds ? TRUTH_TRUE : TRUTH_FALSE;
}

static Truth negated(Truth truth) {
    return truth == TRUTH_UNKNOWN ? truth : truth_of(truth == TRUTH_FALSE);
}

/* The object whose type this value loads, or NULL. */
static IrValue *fold_typed_object(const IrValue *value) {
    if (value->op != IR_LOAD || !value->is_immutable || value->offset != OBJECT_TYPE_OFFSET ||
        value->operands[0]->type != IR_REF)
        return NULL;
    return ir_resolve(value->operands[0]);
}

static Type *exact_type(const IrValue *object) {
    Type *known = object->known_type;
    return known && (object->is_exact || question_type_is_exact(known)) ? known : NULL;
}

Truth fold_type_test(IrFunction *function, const IrValue *object, Type *type) {
    Loader *loader = &function->runtime->loader;
    Type *known = object->known_type;
    if (!known || known->is_missing) return TRUTH_UNKNOWN;
    if (type_is_assignable(loader, known, type)) return TRUTH_TRUE;
    if (exact_type(object)) return TRUTH_FALSE;
    /* No object is of two unrelated classes; but variance relates arrays, and delegates. */
    if (known->kind == TYPE_KIND_INTERFACE || type->kind == TYPE_KIND_INTERFACE ||
        (type_is_array(known) && type_is_array(type)) || (known->is_delegate && type->is_delegate))
        return TRUTH_UNKNOWN;
    return type_is_assignable(loader, type, known) ? TRUTH_UNKNOWN : TRUTH_FALSE;
}

static Truth fold_equality(IrFunction *function, const IrValue *a, const IrValue *b) {
    if (a == b || (a->op == IR_CONST && b->op == IR_CONST))
        return truth_of(a->integer == b->integer);
    if (ir_is_counted(a->type))
        return ir_is_constant(b, 0) && a->never_null ? TRUTH_FALSE : TRUTH_UNKNOWN;
    const IrValue *object = b->op == IR_CONST ? fold_typed_object(a) : NULL;
    if (object && object->known_type && b->is_type_handle) {
        Loader *loader = &function->runtime->loader;
        Type *type = loader_address(loader, (Handle)b->integer);
        if (!type_is_assignable(loader, type, object->known_type)) return TRUTH_FALSE;
    }
    Range left = fold_range(a), right = fold_range(b);
    return left.high < right.low || left.low > right.high ? TRUTH_FALSE : TRUTH_UNKNOWN;
}

static Truth fold_less(const IrValue *a, const IrValue *b, bool is_unsigned) {
    if (a == b || (is_unsigned && ir_is_constant(b, 0))) return TRUTH_FALSE;
    if (ir_is_counted(a->type)) return TRUTH_UNKNOWN;
    Range left = fold_range(a), right = fold_range(b);
    if (is_unsigned && a->op == IR_CONST && b->op == IR_CONST)
        return truth_of((uint64_t)a->integer < (uint64_t)b->integer);
    if (is_unsigned && (left.low < 0 || right.low < 0)) return TRUTH_UNKNOWN;
    if (left.high < right.low) return TRUTH_TRUE;
    return left.low >= right.high ? TRUTH_FALSE : TRUTH_UNKNOWN;
}

Truth fold_comparison(IrFunction *function, IrCondition condition, const IrValue *a,
                      const IrValue *b) {
    if (ir_is_float(a->type)) return TRUTH_UNKNOWN;
    if (condition & 1) return negated(fold_comparison(function, condition ^ 1U, a, b));
    if (condition == IR_EQ) return fold_equality(function, a, b);
    bool is_unsigned = condition >= IR_ULT;
    return condition == IR_LT || condition == IR_ULT ? fold_less(a, b, is_unsigned)
                                                     : fold_less(b, a, is_unsigned);
}

Truth fold_condition(IrFunction *function, IrValue *test) {
    IrValue **operands = test->operands;
    for (;;) {
        IrValue *a = operands[0], *b = operands[1];
        if (a->op == IR_CONST && b->op != IR_CONST) {
            operands[0] = b, operands[1] = a;
            test->condition = ir_swap(test->condition);
            continue;
        }
        if (a->op == IR_COMPARE && ir_is_constant(b, 1) && test->condition <= IR_NE) {
            operands[1] = b = ir_int(function, 0);
            test->condition ^= 1;
        }
        if (!ir_is_constant(b, 0) || ir_is_float(a->type)) break;
        if (test->condition == IR_UGT) test->condition = IR_NE;
        if (test->condition == IR_ULE) test->condition = IR_EQ;
        if (a->op != IR_COMPARE || test->condition > IR_NE) break;
        IrType compared = a->operands[0]->type;
        if (ir_is_float(compared) && (test->op == IR_CHECK || test->op == IR_SELECT)) break;
        test->condition =
            test->condition == IR_NE ? a->condition : ir_negate(a->condition, compared);
        operands[0] = ir_resolve(a->operands[0]), operands[1] = ir_resolve(a->operands[1]);
    }
    return fold_comparison(function, test->condition, operands[0], operands[1]);
}

static IrValue *fold_test(IrFunction *function, IrValue *test) {
    Truth truth = fold_condition(function, test);
    if (truth == TRUTH_UNKNOWN) return test;
    if (test->op == IR_COMPARE) return ir_int(function, truth == TRUTH_TRUE);
    if (test->op == IR_SELECT) return test->operands[truth == TRUTH_TRUE ? 2 : 3];
    return truth == TRUTH_TRUE ? NULL : test;
}

static bool is_small(int64_t offset) {
    return offset > -LARGEST_FOLDED_OFFSET && offset < LARGEST_FOLDED_OFFSET;
}

static void fold_address(IrValue *access) {
    for (;;) {
        IrValue *base = access->operands[0], *index = ir_index(access);
        if (!is_small(access->offset)) return;
        if (index && index->op == IR_CONST && is_small(index->integer) &&
            is_small(index->integer * access->scale)) {
            access->offset += (int32_t)index->integer * access->scale;
            access->operand_count--;
            access->scale = 1;
            continue;
        }
        if (base->op != IR_ADDRESS || !is_small(base->offset) || (index && ir_index(base))) return;
        access->operands[0] = ir_resolve(base->operands[0]);
        access->offset += base->offset;
        if (!access->place) access->place = base->place;
        if (!ir_index(base)) continue;
        access->operands[access->operand_count++] = ir_resolve(ir_index(base));
        access->scale = base->scale;
    }
}

IrValue *fold_memory(IrFunction *function, const void *address, Storage storage) {
    Value value = {0};
    memcpy(&value, address, ir_storage_size(storage));
    if (storage == STORAGE_I8) value.i64 = (value.i64 ^ 0x80) - 0x80;
    if (storage == STORAGE_I16) value.i64 = (value.i64 ^ 0x8000) - 0x8000;
    if (storage == STORAGE_OBJECT && value.object)
        heap_keep(&function->runtime->heap, value.object);
    return ir_constant(function, ir_type_of(storage), value.i64);
}

static IrValue *fold_fixed_load(IrFunction *function, IrValue *load) {
    IrValue *object = load->operands[0];
    if (object->type != IR_REF || ir_index(load)) return load;
    if (load->offset == OBJECT_TYPE_OFFSET)
        return exact_type(object) ? ir_type_handle(function, object->known_type) : load;
    if (object->op == IR_NEW_CLOSURE)
        return ir_resolve(object->operands[load->offset == DELEGATE_METHOD_OFFSET]);
    if (object->op != IR_CONST || !object->integer) return load;
    /* Unreachable code may ask an object for what it does not have. */
    Type *type = object->known_type;
    bool has_length = type_is_array(type) || type->known == KNOWN_STRING;
    if (!type->is_delegate && !(has_length && load->offset == ARRAY_LENGTH_OFFSET)) return load;
    if (type->is_delegate !=
        (load->storage == STORAGE_OBJECT || load->offset == DELEGATE_METHOD_OFFSET))
        return load;
    return fold_memory(function, (char *)(intptr_t)object->integer + load->offset, load->storage);
}

static IrValue *fold_ask(IrFunction *function, IrValue *ask) {
    Runtime *runtime = function->runtime;
    Question question = runtime->shared->questions.items[ask->question];
    IrValue *handle = ask->operands[0], *object = fold_typed_object(handle);
    if (handle->is_type_handle) {
        Type *type = loader_address(&runtime->loader, (Handle)handle->integer);
        return ir_int(function, ir_answer((Vm *)runtime, type, ask->question));
    }
    Truth truth =
        object && question.type ? fold_type_test(function, object, question.type) : TRUTH_UNKNOWN;
    if (truth == TRUTH_UNKNOWN) return ask;
    return ir_int(function, truth == TRUTH_TRUE ? ANSWER_YES : ANSWER_NO);
}

static void call_directly(IrFunction *function, IrValue *call, Handle method) {
    call->op = IR_CALL;
    call->method = loader_address(&function->runtime->loader, method);
}

static void fold_closure_call(IrFunction *function, IrValue *call) {
    IrValue *closure = call->operands[0];
    if (closure->op == IR_NEW_CLOSURE && ir_resolve(closure->operands[1])->op == IR_CONST) {
        call_directly(function, call, (Handle)ir_resolve(closure->operands[1])->integer);
        call->operands[0] = ir_resolve(closure->operands[0]);
    } else if (closure->op == IR_CONST && closure->integer && closure->known_type->is_delegate) {
        const Closure *object = (const Closure *)(intptr_t)closure->integer;
        call_directly(function, call, object->method);
        call->operands[0] = fold_memory(function, &object->target, STORAGE_OBJECT);
    }
}

IrValue *fold_value(IrFunction *function, IrValue *value) {
    if (value->op >= IR_ADD && value->op <= IR_BITCAST) return fold_arithmetic(function, value);
    switch (value->op) {
    case IR_COMPARE:
    case IR_SELECT:
    case IR_CHECK: return fold_test(function, value);
    case IR_ADDRESS:
        fold_address(value);
        value->never_null |= value->operands[0]->type == IR_REF || value->operands[0]->never_null;
        /* A pointer with no place is as good as one with, and lets a slot be seen for what it is.
         */
        return value->operands[0]->type == IR_PTR && !value->offset && !ir_index(value)
                   ? value->operands[0]
                   : value;
    case IR_LOAD:
    case IR_LOAD_CAPTURED:
    case IR_STORE:
    case IR_STORE_CAPTURED:
        fold_address(value);
        return value->is_immutable ? fold_fixed_load(function, value) : value;
    case IR_ASK: return fold_ask(function, value);
    case IR_CALL_CLOSURE: fold_closure_call(function, value); return value;
    case IR_CALL_INDIRECT:
        if (value->operands[value->operand_count - 1]->op == IR_CONST)
            call_directly(function, value,
                          (Handle)value->operands[--value->operand_count]->integer);
        return value;
    default: return value;
    }
}

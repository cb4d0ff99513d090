#include "vm/ir/emitter.h"

#include "vm/ir/compile.h"
#include "vm/ir/fold.h"

static const Site *ir_current_site(Emitter *emitter) {
    if (!emitter->here.method) return emitter->here.caller;
    if (!emitter->site)
        emitter->site =
            arena_copy(&emitter->function->runtime->arena, &emitter->here, sizeof(Site));
    return emitter->site;
}

static void add_landing(Emitter *emitter, IrValue *thrower) {
    IrFunction *function = emitter->function;
    IrBlock *block = thrower->block;
    if (!ir_has(thrower, TRAIT_ENDS)) {
        emitter->block = ir_new_block(function, block->frequency, block->is_cold);
        ir_link(function, block, emitter->block);
    }
    Emitter landing = {.function = function, .block = ir_new_block(function, 0, true)};
    ir_link(function, block, landing.block);
    IrValue *exception = ir_new_value(function, IR_CATCH, IR_REF, NO_OPERANDS);
    exception->never_null = true;
    ir_append(landing.block, exception);
    ir_set(&landing, emitter->handler.variable, exception);
    ir_jump(&landing, emitter->handler.block);
}

IrValue *ir_emit(Emitter *emitter, IrValue *value) {
    ir_append(emitter->block, value);
    IrValue *folded = fold_value(emitter->function, value);
    if (folded != value) {
        ir_remove(emitter->function, value);
        return folded;
    }
    if (ir_has(value, TRAIT_THROWS)) {
        value->site = ir_current_site(emitter);
        if (emitter->handler.block) add_landing(emitter, value);
    }
    return value;
}

IrValue *ir_unary(Emitter *emitter, IrOp op, IrType type, IrValue *a) {
    return ir_emit(emitter, ir_new_value(emitter->function, op, type, OPERANDS(a)));
}

IrValue *ir_binary(Emitter *emitter, IrOp op, IrValue *a, IrValue *b) {
    return ir_emit(emitter, ir_new_value(emitter->function, op, a->type, OPERANDS(a, b)));
}

IrValue *ir_binary_with(Emitter *emitter, IrOp op, IrValue *a, int64_t b) {
    IrType type = op >= IR_SHL && op <= IR_SAR ? IR_I32 : a->type;
    return ir_binary(emitter, op, a, ir_constant(emitter->function, type, b));
}

IrValue *ir_compare(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b) {
    IrValue *compare = ir_new_value(emitter->function, IR_COMPARE, IR_I32, OPERANDS(a, b));
    compare->condition = condition;
    return ir_emit(emitter, compare);
}

void ir_require(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b, Fault fault) {
    if (ir_is_float(a->type)) {
        a = ir_compare(emitter, condition, a, b);
        b = ir_int(emitter->function, 0);
        condition = IR_NE;
    }
    IrValue *check = ir_new_value(emitter->function, IR_CHECK, IR_VOID, OPERANDS(a, b));
    check->condition = condition;
    check->fault = fault;
    ir_emit(emitter, check);
}

void ir_require_object(Emitter *emitter, IrValue *value) {
    if (value->never_null) return;
    IrValue *null = ir_constant(emitter->function, value->type, 0);
    ir_require(emitter, IR_NE, value, null, FAULT_NULL_REFERENCE);
}

IrValue *ir_get(Emitter *emitter, uint32_t variable) {
    IrValue *get = ir_new_get(emitter->function, variable);
    ir_append(emitter->block, get);
    return get;
}

void ir_set(Emitter *emitter, uint32_t variable, IrValue *value) {
    ir_append(emitter->block, ir_new_set(emitter->function, variable, value));
}

/* There is always room for an index, which folding may bring in. */
static IrValue *new_access(IrFunction *function, IrOp op, IrType type, Address address,
                           IrValue *stored) {
    IrValue *access = ir_new_value(function, op, type, 3, NULL);
    access->operand_count = 0;
    access->operands[access->operand_count++] = address.base;
    if (stored) access->operands[access->operand_count++] = stored;
    if (address.index) access->operands[access->operand_count++] = address.index;
    access->offset = address.offset;
    access->scale = address.index ? address.scale : 1;
    access->place = address.place;
    return access;
}

IrValue *ir_address(Emitter *emitter, Address address) {
    IrValue *pointer = new_access(emitter->function, IR_ADDRESS, IR_PTR, address, NULL);
    pointer->never_null = address.base->type == IR_REF || address.base->never_null;
    return ir_emit(emitter, pointer);
}

IrValue *ir_new_load(IrFunction *function, Address address, Storage storage) {
    IrOp op = address.is_captured ? IR_LOAD_CAPTURED : IR_LOAD;
    IrValue *load = new_access(function, op, ir_type_of(storage), address, NULL);
    load->storage = storage;
    load->is_immutable = address.is_immutable;
    return load;
}

IrValue *ir_new_store(IrFunction *function, Address address, Storage storage, IrValue *value) {
    IrOp op = address.is_captured ? IR_STORE_CAPTURED : IR_STORE;
    IrValue *store = new_access(function, op, IR_VOID, address, value);
    store->storage = storage;
    return store;
}

IrValue *ir_load(Emitter *emitter, Address address, Storage storage) {
    return ir_emit(emitter, ir_new_load(emitter->function, address, storage));
}

void ir_store(Emitter *emitter, Address address, Storage storage, IrValue *value) {
    ir_emit(emitter, ir_new_store(emitter->function, address, storage, value));
}

IrValue *ir_load_fixed(Emitter *emitter, IrValue *object, int32_t offset, Storage storage) {
    Address address = {.base = object, .offset = offset, .is_immutable = true};
    return ir_load(emitter, address, storage);
}

IrValue *ir_load_type(Emitter *emitter, IrValue *object) {
    return ir_load_fixed(emitter, object, OBJECT_TYPE_OFFSET, STORAGE_I32);
}

IrValue *ir_ask(Emitter *emitter, IrValue *object, uint32_t question) {
    IrValue *type = ir_load_type(emitter, object);
    IrValue *ask = ir_new_value(emitter->function, IR_ASK, IR_I32, OPERANDS(type));
    ask->question = question;
    return ir_emit(emitter, ask);
}

void ir_tally(Emitter *emitter, uint64_t *counter, int64_t amount) {
    IrFunction *function = emitter->function;
    IrValue *address = ir_pointer(function, counter), *by = ir_constant(function, IR_I64, amount);
    ir_append(emitter->block, ir_new_value(function, IR_TALLY, IR_VOID, OPERANDS(address, by)));
}

IrValue *ir_new_call(IrFunction *function, IrOp op, Method *method, uint32_t count,
                     IrValue *const *operands) {
    IrValue *call = ir_new_value(function, op, ir_result_type(method), count, operands);
    if (op == IR_CALL) call->method = method;
    if (call->type == IR_REF) call->known_type = method->result;
    if (call->type == IR_I32) call->storage = method->result->storage;
    return call;
}

IrValue *ir_call(Emitter *emitter, Method *method, uint32_t count, IrValue *const *arguments) {
    return ir_emit(emitter, ir_new_call(emitter->function, IR_CALL, method, count, arguments));
}

IrValue *ir_call_native(Emitter *emitter, const NativeInfo *native, IrType result, uint32_t count,
                        IrValue *const *arguments) {
    IrValue *call = ir_new_value(emitter->function, IR_CALL_NATIVE, result, count, arguments);
    call->native = native;
    if (native->effect == NATIVE_WRITES) call->site = ir_current_site(emitter);
    return ir_emit(emitter, call);
}

void ir_jump(Emitter *emitter, IrBlock *to) {
    ir_append(emitter->block, ir_new_value(emitter->function, IR_JUMP, IR_VOID, NO_OPERANDS));
    ir_link(emitter->function, emitter->block, to);
    emitter->block = NULL;
}

void ir_branch(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b, IrBlock *yes,
               IrBlock *no) {
    IrFunction *function = emitter->function;
    IrValue *branch = ir_new_value(function, IR_BRANCH, IR_VOID, OPERANDS(a, b));
    branch->condition = condition;
    Truth truth = fold_condition(function, branch);
    if (truth != TRUTH_UNKNOWN) {
        ir_jump(emitter, truth == TRUTH_TRUE ? yes : no);
        return;
    }
    ir_append(emitter->block, branch);
    ir_link(function, emitter->block, yes);
    ir_link(function, emitter->block, no);
    emitter->block = NULL;
}

void ir_end(Emitter *emitter, IrOp op, IrValue *operand) {
    ir_emit(emitter, ir_new_value(emitter->function, op, IR_VOID, operand != NULL, &operand));
    emitter->block = NULL;
}

IrBlock *ir_begin_if(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b,
                     float chance) {
    IrBlock *from = emitter->block;
    IrBlock *then = ir_new_block(emitter->function, from->frequency * chance,
                                 from->is_cold || chance == RARELY);
    IrBlock *otherwise = ir_new_block(emitter->function, from->frequency, from->is_cold);
    ir_branch(emitter, condition, a, b, then, otherwise);
    emitter->block = then;
    return otherwise;
}

IrBlock *ir_begin_else(Emitter *emitter, IrBlock *otherwise, float chance) {
    IrBlock *join = ir_new_block(emitter->function, otherwise->frequency, otherwise->is_cold);
    otherwise->frequency *= 1 - chance;
    otherwise->is_cold |= chance == 1;
    if (emitter->block) ir_jump(emitter, join);
    emitter->block = otherwise;
    return join;
}

void ir_end_if(Emitter *emitter, IrBlock *join) {
    if (emitter->block) ir_jump(emitter, join);
    emitter->block = join;
}

Emitter ir_open(IrFunction *function, IrValue *value, Opening *gap) {
    IrBlock *block = value->block, *landing = ir_landing(value);
    Emitter emitter = {.function = function, .block = block, .here.caller = value->site};
    if (landing) {
        emitter.handler =
            (Handler){landing, ir_new_variable(function, (IrVariable){.type = IR_REF})};
        IrValue *exception = landing->first;
        ir_replace(function, exception,
                   ir_insert_before(exception, ir_new_get(function, emitter.handler.variable)));
        gap->continuation = block->successors.items[0];
        ir_unlink(block, 1);
        ir_unlink(block, 0);
    } else {
        gap->continuation = ir_new_block(function, block->frequency, block->is_cold);
        ir_move_tail(value->next, gap->continuation);
    }
    IrValue *result = NULL;
    if (value->type != IR_VOID) {
        gap->result =
            ir_new_variable(function, (IrVariable){value->type, value->storage, value->known_type});
        result = ir_insert_before(gap->continuation->first, ir_new_get(function, gap->result));
    }
    ir_resolve_operands(value);
    ir_replace(function, value, result);
    return emitter;
}

/* Delegates. Each one calls a method that takes the target and then Invoke's arguments. */
#include "vm/ir/translate/translator.h"

void translate_function_pointer(Translator *t) {
    Method *method = resolve_method(t->loader, t->method, t->instruction.token);
    if (method && t->constrained) method = method_dispatch(t->loader, t->constrained, method);
    if (!translate_expect(t, method != NULL)) return;
    IrValue *handle = NULL;
    if (t->instruction.canonical == OP_LDVIRTFTN) {
        IrValue *receiver = translate_pop(t);
        ir_require_object(&t->out, receiver);
        if (!method->is_final)
            handle = ir_ask(&t->out, receiver, question_for_method(t->runtime, method));
    }
    if (!handle) handle = ir_int(t->function, ir_boxed_entry(t->runtime, method)->handle);
    translate_push_item(
        t, (Item){.value = ir_unary(&t->out, IR_UWIDEN, IR_I64, handle), .function = method});
}

void translate_new_closure(Translator *t, Type *delegate) {
    Item pointer = translate_pop_item(t);
    IrValue *target = translate_pop(t), *null = ir_constant(t->function, IR_REF, 0);
    Method *invoke = type_find_method(t->loader, delegate, "Invoke", ANY_PARAMETER_COUNT);
    if (!translate_expect(t, invoke != NULL)) return;
    Method *method = pointer.function;
    IrValue *handle = translate_coerce(t, pointer.value, STORAGE_I32);
    if (!method->is_static) {
        ir_require(&t->out, IR_NE, target, null, FAULT_NULL_DELEGATE_TARGET);
    } else if (method->parameters.count == invoke->parameters.count) {
        target = null;
        handle = ir_int(t->function, state_static_thunk(t->runtime, method)->handle);
    }
    IrValue *closure = ir_new_value(t->function, IR_NEW_CLOSURE, IR_REF, OPERANDS(target, handle));
    closure->class = closure->known_type = delegate;
    closure->is_exact = closure->never_null = true;
    translate_push(t, ir_emit(&t->out, closure));
    translate_count_allocation(t, delegate, method);
}

/* The target is an array of at least two delegates, which never changes. The last result counts. */
void translate_multicast(Translator *t) {
    Emitter *out = &t->out;
    Method *invoke = t->method->state->origin;
    IrValue *list = translate_read(t, &t->variables[0]).value;
    uint32_t position = ir_new_variable(t->function, (IrVariable){.type = IR_I32});
    ir_set(out, position, ir_int(t->function, 0));
    IrBlock *loop = ir_new_block(t->function, t->frequency * 4, t->is_cold);
    ir_end_if(out, loop);
    IrValue *index = ir_get(out, position);
    Address element = {list, index, ARRAY_DATA_OFFSET, sizeof(Object *), .is_immutable = true};
    IrValue *closure = ir_load(out, element, STORAGE_OBJECT);
    closure->never_null = true;
    translate_push(t, closure);
    for (uint32_t i = 1; i < t->variable_count; i++)
        translate_push_item(t, translate_read(t, &t->variables[i]));
    translate_call(t, invoke, false);
    if (!out->block) return;
    IrValue *next = ir_binary_with(out, IR_ADD, index, 1), *length = translate_length(t, list);
    ir_set(out, position, next);
    IrBlock *done = ir_new_block(t->function, t->frequency, t->is_cold);
    ir_branch(out, IR_LT, next, length, loop, done);
    out->block = done;
}

/* `tail.` in constant stack, with no help from an engine. Arguments are borrowed, so a frame cannot
   simply go away. Instead the body leaves the callee and its arguments in the call's own buffer,
   names the step that will make the call, and returns; the method that was really called runs such
   steps until none is left. */
#include "vm/ir/translate/translator.h"

enum { ARGUMENTS_OFFSET = 8 }; /* after the callee's Handle */

static Address pending_step(Translator *t) {
    return (Address){.base = ir_pointer(t->function, t->runtime->shared->pending_tail_step)};
}

static Type *argument_type(Translator *t, const Method *callee, uint32_t index) {
    if (!callee->is_static && index == 0)
        return type_is_value(callee->owner) ? method_this_type(t->loader, callee)
                                            : loader_known_type(t->loader, KNOWN_OBJECT);
    return callee->parameters.items[index - !callee->is_static];
}

static Method *step_for(Translator *t, Method *callee, uint32_t count) {
    Method *step = state_derive(t->runtime, t->method, ROLE_TAIL_STEP, t->instruction.offset,
                                callee->result, (TypeList){0});
    if (step->state->tail_arguments) return step;
    size_t size = ARGUMENTS_OFFSET;
    for (uint32_t i = 0; i < count; i++) size += ir_slot_size(argument_type(t, callee, i));
    step->state->tail_arguments = state_allocate(t->runtime, size);
    step->state->tail_callee = callee;
    return step;
}

void translate_tail_call(Translator *t, Method *method, IrValue **arguments, uint32_t count,
                         IrValue *callee) {
    Emitter *out = &t->out;
    if (method->kind == METHOD_KIND_DELEGATE_INVOKE) {
        callee = ir_load_fixed(out, arguments[0], DELEGATE_METHOD_OFFSET, STORAGE_I32);
        arguments[0] = ir_load_fixed(out, arguments[0], DELEGATE_TARGET_OFFSET, STORAGE_OBJECT);
    }
    Method *step = step_for(t, method, count);
    Address place = {.base = ir_pointer(t->function, step->state->tail_arguments)};
    ir_store(out, place, STORAGE_I32,
             callee ? callee : ir_int(t->function, support_tail_body(t->runtime, method)->handle));
    place.offset = ARGUMENTS_OFFSET;
    for (uint32_t i = 0; i < count; i++) {
        Type *type = argument_type(t, method, i);
        translate_store(t, place, type, (Item){.value = arguments[i]});
        place.offset += (int32_t)ir_slot_size(type);
    }
    ir_store(out, pending_step(t), STORAGE_I32, ir_int(t->function, step->handle));
    IrType result = t->function->result;
    ir_end(out, IR_RETURN, result == IR_VOID ? NULL : ir_constant(t->function, result, 0));
}

void translate_tail_step(Translator *t) {
    Method *method = t->method->state->tail_callee;
    Address place = {.base = ir_pointer(t->function, t->method->state->tail_arguments)};
    IrValue *callee = ir_call_native(&t->out, &support_tail_entry, IR_I32,
                                     OPERANDS(ir_load(&t->out, place, STORAGE_I32)));
    place.offset = ARGUMENTS_OFFSET;
    uint32_t count = method->parameters.count + !method->is_static;
    IrValue **arguments = ARENA_ARRAY(t->arena, IrValue *, count);
    for (uint32_t i = 0; i < count; i++) {
        Type *type = argument_type(t, method, i);
        arguments[i] = translate_load(t, place, type).value;
        translate_clear(t, place, type);
        place.offset += (int32_t)ir_slot_size(type);
    }
    translate_finish_call(t, IR_CALL_INDIRECT, method, arguments, count, callee);
}

void translate_tail_loop(Translator *t) {
    Emitter *out = &t->out;
    bool has_result = t->result->storage != STORAGE_NONE;
    Variable result = has_result ? translate_new_variable(t, t->result) : (Variable){0};
    IrBlock *loop = ir_new_block(t->function, t->frequency, t->is_cold);
    translate_call(t, support_tail_body(t->runtime, t->method), false);
    if (!out->block) return;
    if (has_result) translate_write(t, &result, translate_pop_item(t));
    ir_end_if(out, loop);
    IrValue *step = ir_load(out, pending_step(t), STORAGE_I32), *none = ir_int(t->function, 0);
    IrBlock *done = ir_begin_if(out, IR_NE, step, none, 1);
    ir_store(out, pending_step(t), STORAGE_I32, none);
    translate_finish_call(t, IR_CALL_INDIRECT, t->method, NULL, 0, step);
    if (has_result) translate_write(t, &result, translate_pop_item(t));
    ir_jump(out, loop);
    out->block = done;
    if (has_result) translate_push_item(t, translate_read(t, &result));
}

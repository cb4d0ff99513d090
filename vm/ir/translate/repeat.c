/* The loop around a method that is being measured. */
#include "vm/ir/translate/translator.h"

/* Calls that method of the value on the stack. Returns its result's type, or NULL if it has none.
 */
static Type *call_on_result(Translator *t, Type *type, const char *name) {
    Method *method = t->out.block && type->module && type->module->is_core
                         ? type_find_method(t->loader, type, name, 0)
                         : NULL;
    if (!method) return NULL;
    VECTOR_LAST(&t->stack).type = NULL;
    translate_call(t, method, type_is_reference(type));
    return method->result;
}

void translate_repeat(Translator *t) {
    Emitter *out = &t->out;
    Method *measured = t->method->state->origin;
    const Variable *count = &t->variables[1];
    IrBlock *loop = ir_new_block(t->function, 100, false);
    ir_end_if(out, loop);
    IrValue *left = translate_read(t, count).value;
    IrBlock *done = ir_begin_if(out, IR_GT, left, ir_constant(t->function, IR_I64, 0), 1);
    translate_write(t, count, (Item){.value = ir_binary_with(out, IR_ADD, left, -1)});
    for (uint32_t i = 0; i < t->variable_count; i++)
        if (i > 1 || (i == 0 && !measured->is_static))
            translate_push_item(t, translate_read(t, &t->variables[i]));
    translate_call(t, measured, false);
    Type *awaiter = call_on_result(t, measured->result, "GetAwaiter");
    if (awaiter) call_on_result(t, awaiter, "GetResult");
    if (out->block) ir_jump(out, loop);
    done->frequency = 1;
    out->block = done;
}

/* The observing mode's calls to whoever watches the program run. */
#include "vm/image/generated.h"
#include "vm/ir/translate/translator.h"

/* The constructors of generated classes do nothing that is worth showing. */
static bool is_traced(const Translator *t) {
    const char *wanted = t->runtime->options.traced_methods;
    Method *method = t->method;
    if (!wanted || method->module->is_core) return false;
    if (method->owner->is_environment && method->is_constructor) return false;
    if (!wanted[0]) return true;
    Buffer name = {0};
    method_write_name(t->loader, method, &name);
    return strstr(buffer_finish(&name, t->arena), wanted) != NULL;
}

void translate_observe(Translator *t) {
    bool ends_program = t->method == t->runtime->entry_point && t->instruction.canonical == OP_RET;
    if (t->runtime->options.traced_methods ? !is_traced(t) : !ends_program) return;
    Arena *lasting = &t->runtime->arena;
    uint32_t depth = t->stack.count;
    StackEntry *entries = ARENA_ARRAY(lasting, StackEntry, depth);
    Step step = {t->method, t->instruction.offset, depth, entries};
    IrValue **arguments = ARENA_ARRAY(t->arena, IrValue *, depth + 1);
    arguments[0] = ir_pointer(t->function, arena_copy(lasting, &step, sizeof step));
    for (uint32_t i = 0; i < depth; i++) {
        Item item = t->stack.items[i];
        Storage storage = item.type ? item.type->storage : translate_storage_of(item.value->type);
        entries[i] = (StackEntry){storage, item.type, item.function};
        arguments[i + 1] = item.value;
    }
    ir_call_native(&t->out, &t->runtime->services->step, IR_VOID, depth + 1, arguments);
}

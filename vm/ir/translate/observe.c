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

static bool is_async_main(Translator *t) {
    const Method *entry = t->runtime->entry_point;
    GeneratedName owner = generated_name(text_of(t->method->owner->name));
    return entry && owner.kind == GENERATED_STATE_MACHINE && string_equal(entry->name, "<Main>") &&
           type_enclosing(t->loader, t->method->owner) == entry->owner &&
           (text_is(owner.method, "Main") || text_is(owner.method, "<Main>$"));
}

/* Steps over the instruction at `*offset` if it is that one. */
static bool accept(const Translator *t, uint32_t *offset, Opcode opcode, IlInstruction *found) {
    if (*offset >= t->flow->body.code.length || body_decode(&t->flow->body, *offset, found) ||
        found->canonical != opcode)
        return false;
    *offset = found->next;
    return true;
}

/* A state machine clears its variables, and leaves for the code that sets its state to -2. */
static bool starts_to_finish(const Translator *t) {
    enum { FINISHED_STATE = -2 };
    IlInstruction found;
    uint32_t offset = t->instruction.offset;
    while (accept(t, &offset, OP_LDARG, &found))
        if (!(accept(t, &offset, OP_LDNULL, &found) && accept(t, &offset, OP_STFLD, &found)) &&
            !(accept(t, &offset, OP_LDFLDA, &found) && accept(t, &offset, OP_INITOBJ, &found)))
            return false;
    if (!accept(t, &offset, OP_LEAVE, &found)) return false;
    offset = found.target;
    return accept(t, &offset, OP_LDARG, &found) && accept(t, &offset, OP_LDC_I4, &found) &&
           found.integer == FINISHED_STATE;
}

static bool ends_main(Translator *t) {
    return t->method == t->runtime->entry_point ? t->instruction.canonical == OP_RET
                                                : is_async_main(t) && starts_to_finish(t);
}

void translate_observe(Translator *t) {
    if (t->runtime->options.traced_methods ? !is_traced(t) : !ends_main(t)) return;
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

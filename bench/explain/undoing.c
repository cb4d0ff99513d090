/* Finds where a method keeps a delegate only for a while:
     saved = field; field = closure; ...; field = saved;
     field = closure; ...; field = null;
     source.Event += handler; ...; source.Event -= handler; */
#include "bench/explain/flow.h"

static bool is_field_store(const Step *step) {
    return !step->slot && (step->opcode == OP_STFLD || step->opcode == OP_STSFLD);
}

static bool puts_back_saved(const Step *store) {
    const Step *value = step_last_operand(store);
    if (value->role != ROLE_LOAD || !value->slot->stores.count) return false;
    const Step *saved = step_last_operand(value->slot->stores.items[0]);
    return (saved->opcode == OP_LDFLD || saved->opcode == OP_LDSFLD) &&
           saved->token == store->token;
}

/* The same for two values that are read from one variable, field or property. */
static uint64_t key_of_source(const Step *value) {
    return value->slot ? map_key(value->slot) : value->token;
}

/* The same for adding a delegate to an event or a collection and for removing it; otherwise 0. */
static uint64_t key_of_call(const Flow *flow, const Step *call, const char *accessor,
                            const char *method) {
    if (!step_is_call(call) || !call->operand_count) return 0;
    const Assembly *assembly = flow->function->assembly;
    const char *name = image_name(assembly->image, model_uninstantiated(assembly, call->token));
    bool is_event = text_starts_with(text_of(name), accessor);
    Token target =
        is_event || string_equal(name, method) ? step_delegate_method(step_last_operand(call)) : 0;
    const char *event = is_event ? name + strlen(accessor) : "";
    if (!target) return 0;
    return hash_combine(hash_combine(hash_bytes(event, strlen(event)), target),
                        call->operand_count > 1 ? key_of_source(call->operands[0]) : 0);
}

static void find_undoings(Flow *flow) {
    for (Step *step = flow->steps; step < flow->steps + flow->step_count; step++) {
        uint64_t key = key_of_call(flow, step, "remove_", "Remove");
        if (is_field_store(step) &&
            (step_last_operand(step)->opcode == OP_LDNULL || puts_back_saved(step)))
            key = step->token;
        if (key) map_put(flow->function->assembly->model->arena, &flow->undoings, key, step);
    }
}

bool step_is_undone(Flow *flow, const Step *step) {
    uint64_t key = is_field_store(step) ? step->token : key_of_call(flow, step, "add_", "Add");
    if (!key) return false;
    if (!flow->knows_undoings) find_undoings(flow);
    flow->knows_undoings = true;
    const Step *undoing = map_get(&flow->undoings, key);
    if (!undoing || undoing <= step) return false;
    return (is_field_store(undoing) && puts_back_saved(undoing)) ||
           step_always_follows(flow, step, undoing);
}

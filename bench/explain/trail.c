/* The values, objects and events that come to hold a closure. */
#include "bench/explain/trail.h"

Trail trail_start(Function *function) {
    Assembly *assembly = function->assembly;
    return (Trail){function_flow(function), assembly, .arena = &assembly->model->scratch};
}

void trail_hold(Trail *trail, Step *value, Manner manner) {
    uint64_t manners = map_get_number(&trail->seen, map_key(value));
    if (manners >> manner & 1 || trail->seen.table.count >= MOST_HOLDERS) return;
    map_put_number(trail->arena, &trail->seen, map_key(value), manners | 1U << manner);
    VECTOR_PUSH(trail->arena, &trail->pending, (Holder){value, manner});
}

void trail_hold_existing(Trail *trail, Step *value, Manner manner) {
    if (trail->loop && !loop_contains(trail->loop, value->block)) {
        for (const Use *use = value->uses; use; use = use->next)
            if (use->step->role == ROLE_STORE && trail_is_emptied(trail, use->step->slot)) return;
        trail->fate.flags |= OUTLIVES_PASS;
    } else {
        trail_hold(trail, value, manner);
    }
}

void trail_keep_in_static(Trail *trail, const char *name) {
    trail->fate.flags |= KEPT_BY_STATIC;
    if (!trail->fate.static_name) trail->fate.static_name = name;
}

/* ---- Containers ---- */

static void keep_in_origins(Trail *trail, Origins origins, Manner manner) {
    if (origins.is_part) manner = AS_OBJECT;
    /* A shared empty collection only stands in until a real one is made. */
    if (origins.static_name && !strstr(origins.static_name, ".Empty"))
        trail_keep_in_static(trail, origins.static_name);
    if (origins.outer) trail->fate.outer = origins.outer;
    if (origins.variable) trail->fate.keeper = origins.variable;
    trail->fate.kept_in |= origins.arguments;
    for (uint32_t i = 0; i < origins.fresh.count; i++)
        trail_hold_existing(trail, origins.fresh.items[i], manner);
    for (uint32_t i = 0; i < origins.addresses.count; i++)
        trail_store(trail, origins.addresses.items[i], manner);
}

void trail_keep_in(Trail *trail, Step *container, Manner manner) {
    keep_in_origins(trail, origins_of(trail->flow, container), manner);
}

void trail_keep_in_variable(Trail *trail, Variable *variable) {
    const Slot *slot = flow_slot_of(trail->flow, variable);
    if (slot) keep_in_origins(trail, origins_of_slot(trail->flow, slot), AS_CONTAINER);
    else if (variable->environment->home != trail->flow->function) trail->fate.outer = variable;
}

void trail_keep_in_event(Trail *trail, Step *source, const char *name) {
    Origins origins = origins_of(trail->flow, source);
    if (!trail->fate.event_name) trail->fate.event_name = name;
    if (step_is_this(trail->flow, source)) trail->fate.events_of |= 1;
    else if (trail->is_summary && !origins.is_part && origins.arguments)
        trail->fate.events_of |= origins.arguments;
    else trail->fate.flags |= KEPT_BY_EVENT;
    keep_in_origins(trail, origins, AS_OBJECT);
}

/* ---- Any use ---- */

static void store_in_field(Trail *trail, Step *store, Manner manner) {
    Definition field =
        manner == AS_DELEGATE ? model_member(trail->assembly, store->token) : (Definition){0};
    if (field.assembly && step_is_this(trail->flow, store->operands[0])) trail->fate.field = field;
    trail_keep_in_field(trail, store, store->operands[0], field);
}

static void load_field(Trail *trail, const Use *use) {
    if (definition_equal(model_member(trail->assembly, use->step->token), trail->fate.carrier) &&
        trail_is_carried(trail, use))
        trail_hold(trail, use->step, AS_DELEGATE);
}

static void follow(Trail *trail, const Use *use, Manner manner) {
    Step *step = use->step;
    bool is_value = use->operand == step->operand_count - 1;
    if (step->role == ROLE_JOIN) trail_hold(trail, step, manner);
    if (step->role == ROLE_STORE && is_value) trail_store(trail, step, manner);
    if (step->role != ROLE_OTHER || step_is_undone(trail->flow, step)) return;
    switch (step->opcode) {
    case OP_RET: trail->fate.returned |= 1U << manner; break;
    case OP_CASTCLASS:
    case OP_ISINST:
    case OP_BOX:
    case OP_UNBOX_ANY:
    case OP_LDOBJ: trail_hold(trail, step, manner); break;
    case OP_LDELEM:
        if (manner == AS_CONTAINER) trail_hold(trail, step, AS_DELEGATE);
        break;
    case OP_LDFLD:
        if (manner == AS_OWNER) load_field(trail, use);
        break;
    case OP_STSFLD: trail_keep_in_static(trail, callee_label(trail->assembly, step->token)); break;
    case OP_STFLD:
        if (is_value) store_in_field(trail, step, manner);
        break;
    case OP_STELEM:
    case OP_STOBJ:
        if (is_value) trail_keep_in(trail, step->operands[0], AS_CONTAINER);
        break;
    case OP_CALL:
    case OP_CALLVIRT:
    case OP_NEWOBJ:
        if (trail->calls) VECTOR_PUSH(trail->arena, trail->calls, use);
        else trail_pass(trail, use, manner);
        break;
    default: break;
    }
}

Fate trail_finish(Trail *trail) {
    while (trail->pending.count) {
        Holder holder = VECTOR_POP(&trail->pending);
        for (const Use *use = holder.value->uses; use; use = use->next)
            follow(trail, use, holder.manner);
    }
    return trail->fate;
}

/* Searches backwards from a value for the objects that it is, or is a part of. */
#include "bench/explain/trail.h"

typedef struct Search {
    Flow *flow;
    Assembly *assembly;
    Arena *arena;
    Map seen;
    Steps pending;
    Origins found;
} Search;

static bool is_new(Search *search, const void *item) {
    if (map_get(&search->seen, map_key(item))) return false;
    map_put_number(search->arena, &search->seen, map_key(item), 1);
    return true;
}

static void visit(Search *search, Step *value) {
    if (search->seen.table.count < MOST_HOLDERS && is_new(search, value))
        VECTOR_PUSH(search->arena, &search->pending, value);
}

static void visit_owner(Search *search, Step *owner) {
    search->found.is_part = true;
    visit(search, owner);
}

static void add_argument(Search *search, int argument) {
    if (argument >= 0 && argument < MOST_ARGUMENTS)
        search->found.arguments |= (uint64_t)1 << argument;
}

/* As in `table.TryGetValue(key, out list)`. */
static void visit_out_arguments(Search *search, const Step *address) {
    for (const Use *use = address->uses; use; use = use->next)
        if (use->operand > 0 && step_is_call(use->step) &&
            text_starts_with(text_of(callee_of(search->assembly, use->step).name), "Try"))
            visit_owner(search, use->step->operands[0]);
}

static void visit_slot(Search *search, const Slot *slot) {
    if (!is_new(search, slot)) return;
    Variable *variable = slot->variable;
    add_argument(search, variable ? variable->argument : slot->argument);
    if (variable && variable->is_this) {
        add_argument(search, 0);
        return;
    }
    if (variable && variable->kind == VARIABLE_CAPTURED) {
        search->found.variable = variable;
        if (variable->environment->home != search->flow->function) search->found.outer = variable;
    }
    for (uint32_t i = 0; i < slot->stores.count && i < MOST_HOLDERS; i++)
        visit(search, step_last_operand(slot->stores.items[i]));
    for (uint32_t i = 0; slot->has_address && i < slot->loads.count && i < MOST_HOLDERS; i++)
        if (slot->loads.items[i]->role == ROLE_ADDRESS)
            visit_out_arguments(search, slot->loads.items[i]);
}

static Search start(Flow *flow);
static Origins finish(Search *search);

/* Only the arguments and the static are of use to a caller. */
static Origins origins_of_result(Function *function) {
    Model *model = function->assembly->model;
    if (function->result) return *function->result;
    if (model->depth >= DEEPEST_SUMMARY) return (Origins){0};
    function->result = ARENA_NEW(model->arena, Origins);
    Flow *flow = function_flow(function);
    Search search = start(flow);
    for (const Step *step = flow->steps; step < flow->steps + flow->step_count; step++)
        if (step->opcode == OP_RET && step->operand_count) visit(&search, step->operands[0]);
    model->depth++;
    Origins found = finish(&search);
    model->depth--;
    *function->result = (Origins){found.arguments, found.static_name, .is_part = found.is_part};
    return *function->result;
}

static void visit_call(Search *search, Step *call) {
    Callee callee = callee_of(search->assembly, call);
    Origins result = {0};
    if (callee.function && function_flow(callee.function)->step_count) {
        result = origins_of_result(callee.function);
    } else if (callee.effect == EFFECT_PASS) {
        result.arguments = 1;
    } else if (callee.effect == EFFECT_ELEMENT || callee.effect == EFFECT_STORE ||
               text_starts_with(text_of(callee.name), "get_")) {
        result = (Origins){.arguments = 1, .is_part = true};
        if (!call->operand_count)
            result.static_name = callee_label(search->assembly, callee.method);
    }
    search->found.is_part |= result.is_part;
    if (result.static_name) search->found.static_name = result.static_name;
    for (uint32_t i = 0; i < call->operand_count && i < MOST_ARGUMENTS; i++)
        if (result.arguments >> i & 1) visit(search, call->operands[i]);
    if (!result.arguments && !result.static_name)
        VECTOR_PUSH(search->arena, &search->found.fresh, call);
}

static void examine(Search *search, Step *value) {
    if (value->role == ROLE_ADDRESS) VECTOR_PUSH(search->arena, &search->found.addresses, value);
    if (value->slot) {
        visit_slot(search, value->slot);
        return;
    }
    switch (value->opcode) {
    case OP_LDSFLD:
    case OP_LDSFLDA:
        search->found.static_name = callee_label(search->assembly, value->token);
        break;
    case OP_LDFLD:
    case OP_LDFLDA:
    case OP_LDELEM: visit_owner(search, value->operands[0]); break;
    case OP_LDELEMA:
    case OP_LDOBJ:
    case OP_CASTCLASS:
    case OP_ISINST:
    case OP_UNBOX_ANY:
    case OP_BOX: visit(search, value->operands[0]); break;
    case OP_NEWOBJ:
    case OP_NEWARR: VECTOR_PUSH(search->arena, &search->found.fresh, value); break;
    case OP_CALL:
    case OP_CALLVIRT: visit_call(search, value); break;
    default:
        for (uint32_t i = 0; value->role == ROLE_JOIN && i < value->operand_count; i++)
            visit(search, value->operands[i]);
    }
}

static Origins finish(Search *search) {
    while (search->pending.count) examine(search, VECTOR_POP(&search->pending));
    return search->found;
}

static Search start(Flow *flow) {
    Assembly *assembly = flow->function->assembly;
    return (Search){flow, assembly, .arena = &assembly->model->scratch};
}

Origins origins_of(Flow *flow, Step *value) {
    Search search = start(flow);
    visit(&search, value);
    return finish(&search);
}

Origins origins_of_slot(Flow *flow, const Slot *slot) {
    Search search = start(flow);
    visit_slot(&search, slot);
    return finish(&search);
}

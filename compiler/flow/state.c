/* Which variables are assigned: their slots, and reading and writing them. */
#include "compiler/flow/analysis.h"

/* A struct with more fields than this, nested ones included, must be assigned whole. */
enum { MOST_SLOTS = 1024, DEEPEST_TRACKED_STRUCT = 16 };

FlowState flow_copy(Flow *flow, FlowState state) {
    state.assigned.words =
        arena_copy(flow->arena, state.assigned.words, state.assigned.word_count * sizeof(uint64_t));
    return state;
}

void flow_assign_all(FlowState *state) {
    memset(state->assigned.words, 0xFF, state->assigned.word_count * sizeof(uint64_t));
}

FlowState flow_unreachable(Flow *flow) {
    FlowState state = {bitset_new(flow->arena, flow->owners.count), false};
    flow_assign_all(&state);
    return state;
}

void flow_stop(Flow *flow) {
    flow_assign_all(&flow->state);
    flow->state.is_reachable = false;
}

bool flow_join(FlowState *state, FlowState other) {
    uint64_t changes = other.is_reachable && !state->is_reachable;
    state->is_reachable = state->is_reachable || other.is_reachable;
    for (uint32_t i = 0; i < state->assigned.word_count; i++) {
        changes |= state->assigned.words[i] & ~other.assigned.words[i];
        state->assigned.words[i] &= other.assigned.words[i];
    }
    return changes != 0;
}

void flow_add(FlowState *state, FlowState other) {
    bitset_unite(state->assigned, other.assigned);
    state->is_reachable = state->is_reachable && other.is_reachable;
}

/* ---- Slots ---- */

static bool has_visible_fields(const TypeSymbol *type) {
    if (type->kind != TYPE_SYMBOL_STRUCT || type->has_error) return false;
    return symbol_is_tuple(type) ||
           (type->known == KNOWN_NONE && !SYMBOL_IS(symbol_type_definition(type), SYMBOL_IMPORTED));
}

static bool is_instance_field(const Symbol *member) {
    return member->kind == SYMBOL_FIELD && !SYMBOL_IS(member, SYMBOL_STATIC);
}

/* How many slots a split variable of this type takes; more than MOST_SLOTS if it cannot be split.
 */
static uint32_t width_of(Flow *flow, TypeSymbol *type, uint32_t depth) {
    if (!has_visible_fields(type)) return 1;
    uint32_t known = (uint32_t)map_get_number(&flow->widths, map_key(type));
    if (known) return known - 1;
    uint32_t width = depth > DEEPEST_TRACKED_STRUCT ? MOST_SLOTS + 1 : 0;
    Symbols members = symbol_all_members(flow->compiler, type);
    for (uint32_t i = 0; i < members.count && width <= MOST_SLOTS; i++)
        if (is_instance_field(members.items[i]))
            width += width_of(flow, members.items[i]->type, depth + 1);
    map_put_number(flow->arena, &flow->widths, map_key(type), width + 1);
    return width;
}

void flow_track(Flow *flow, Symbol *variable, bool may_be_split) {
    if (!variable->name || !variable->type || map_get(&flow->slots, map_key(variable))) return;
    uint32_t width = may_be_split ? width_of(flow, variable->type, 0) : 1;
    Slots *slots = ARENA_NEW(flow->arena, Slots);
    *slots = (Slots){variable, flow->owners.count, width > MOST_SLOTS ? 1 : width,
                     .is_split = may_be_split && width <= MOST_SLOTS};
    for (uint32_t i = 0; i < slots->count; i++) VECTOR_PUSH(flow->arena, &flow->owners, variable);
    map_put(flow->arena, &flow->slots, map_key(variable), slots);
}

Slots flow_slots_of_variable(const Flow *flow, const Symbol *variable) {
    const Slots *slots = map_get(&flow->slots, map_key(variable));
    return slots ? *slots : (Slots){0};
}

static Slots slots_of_field(Flow *flow, const Bound *node) {
    TypeSymbol *owner = node->receiver ? node->receiver->type : NULL;
    Slots slots = owner && owner->kind == TYPE_SYMBOL_STRUCT ? flow_slots_of(flow, node->receiver)
                                                             : (Slots){0};
    slots.is_partial =
        slots.variable && (slots.is_partial || !slots.is_split || !has_visible_fields(owner));
    if (!slots.variable || slots.is_partial) return slots;
    Symbols members = symbol_all_members(flow->compiler, owner);
    for (uint32_t i = 0; i < members.count; i++) {
        if (!is_instance_field(members.items[i])) continue;
        slots.count = width_of(flow, members.items[i]->type, 0);
        if (members.items[i]->definition == node->field->symbol.definition) return slots;
        slots.first += slots.count;
    }
    return (Slots){0};
}

Slots flow_slots_of(Flow *flow, const Bound *node) {
    switch (node->kind) {
    case BOUND_LOCAL: return flow_slots_of_variable(flow, &node->local->symbol);
    case BOUND_PARAMETER: return flow_slots_of_variable(flow, &node->parameter->symbol);
    case BOUND_FIELD: return slots_of_field(flow, node);
    default: return (Slots){0};
    }
}

/* ---- Reading and writing ---- */

bool flow_is_assigned(const Flow *flow, Slots slots) {
    for (uint32_t i = 0; i < slots.count; i++)
        if (!bitset_has(flow->state.assigned, slots.first + i)) return false;
    return true;
}

void flow_assign(Flow *flow, Slots slots) {
    for (uint32_t i = 0; i < slots.count && !slots.is_partial; i++)
        bitset_add(flow->state.assigned, slots.first + i);
}

Effects *flow_effects_of(Flow *flow, const MethodSymbol *local_function) {
    uint64_t key = map_key(local_function->symbol.definition);
    Effects *effects = map_get(&flow->effects, key);
    if (effects) return effects;
    effects = ARENA_NEW(flow->arena, Effects);
    effects->reads = bitset_new(flow->arena, flow->owners.count);
    effects->writes = flow_unreachable(flow).assigned;
    map_put(flow->arena, &flow->effects, key, effects);
    return effects;
}

bool flow_is_declared_in(const Symbol *variable, const MethodSymbol *function) {
    const Symbol *container = variable->container;
    while (container && container != &function->symbol) container = container->container;
    return container != NULL;
}

/* What a local function reads of the variables around it is checked where it is called. */
static void defer_to_callers(Flow *flow, Slots slots) {
    Effects *effects = flow_effects_of(flow, flow->local_function);
    for (uint32_t slot = slots.first; slot < slots.first + slots.count; slot++) {
        if (bitset_has(flow->state.assigned, slot) || bitset_has(effects->reads, slot)) continue;
        bitset_add(effects->reads, slot);
        flow->needs_another_pass |= effects->used_in == flow->pass;
    }
}

void flow_read(Flow *flow, Slots slots, const Bound *use) {
    if (flow_is_assigned(flow, slots) || slots.variable->type->has_error) return;
    if (flow->local_function && !flow_is_declared_in(slots.variable, flow->local_function)) {
        defer_to_callers(flow, slots);
        return;
    }
    if (bitset_has(flow->reported, slots.first)) return;
    bitset_add(flow->reported, slots.first);
    bool is_field = use->kind == BOUND_FIELD;
    const char *code = is_field                                   ? "CS0170"
                       : slots.variable->kind == SYMBOL_PARAMETER ? "CS0269"
                                                                  : "CS0165";
    diagnostics_error(flow->compiler->diagnostics, syntax_location(use->syntax), code,
                      "'%s' may be used here before it has a value; assign it first, on every path",
                      is_field ? use->field->symbol.name : slots.variable->name);
}

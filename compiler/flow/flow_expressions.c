/* Follows control through expressions, conditions and patterns. */
#include "compiler/flow/analysis.h"

static void visit_child(void *flow, Bound *node) {
    flow_visit(flow, node);
}

/* ---- Variables and calls ---- */

/* Evaluates what an assignment's target needs, without reading the target. */
static void visit_target(Flow *flow, Bound *target) {
    if (target->kind == BOUND_SEQUENCE && target->result) {
        for (uint32_t i = 0; i < target->list.count; i++) flow_visit(flow, target->list.items[i]);
        visit_target(flow, target->result);
    } else if (!flow_slots_of(flow, target).variable) {
        flow_visit(flow, target);
    }
}

static void assign_target(Flow *flow, Bound *target) {
    while (target->kind == BOUND_SEQUENCE && target->result) target = target->result;
    flow_assign(flow, flow_slots_of(flow, target));
}

static void use_local_function(Flow *flow, Bound *use) {
    if (use->method->kind != METHOD_SYMBOL_LOCAL_FUNCTION) return;
    Effects *effects = flow_effects_of(flow, use->method);
    effects->used_in = flow->pass;
    BITSET_EACH (slot, effects->reads)
        flow_read(flow, (Slots){.variable = flow->owners.items[slot], .first = slot, .count = 1},
                  use);
    if (use->kind == BOUND_CALL) bitset_unite(flow->state.assigned, effects->writes);
}

static bool is_out_argument(const Bound *node) {
    return node->kind == BOUND_REF && node->op == REF_OUT;
}

static void visit_call(Flow *flow, Bound *call) {
    bound_visit_children(call, visit_child, flow);
    use_local_function(flow, call);
    for (uint32_t i = 0; i < call->list.count; i++)
        if (is_out_argument(call->list.items[i])) assign_target(flow, call->list.items[i]->value);
}

/* ---- Values that may be null ---- */

static Bound *skip_conversions(Bound *node) {
    for (;;) {
        if (node->kind == BOUND_CONVERT && !node->constant) node = node->value;
        else if (node->kind == BOUND_NEW && node->type->known == KNOWN_NULLABLE)
            node = node->list.items[0];
        else return node;
    }
}

/* Returns the state for when the value is not null: a `?.` has then run to its end. */
static FlowState visit_nullable(Flow *flow, Bound *node) {
    node = skip_conversions(node);
    if (node->kind != BOUND_CONDITIONAL_ACCESS) {
        flow_visit(flow, node);
        return flow_copy(flow, flow->state);
    }
    FlowState not_null = visit_nullable(flow, node->receiver), skipped = flow->state;
    flow->state = not_null;
    not_null = visit_nullable(flow, node->result);
    flow_join(&flow->state, skipped);
    return not_null;
}

static FlowState swap(Flow *flow, FlowState other) {
    FlowState current = flow->state;
    flow->state = other;
    return current;
}

static FlowState swap_if(Flow *flow, bool should, FlowState other) {
    return should ? swap(flow, other) : other;
}

static bool is_never_null(Flow *flow, const Bound *node) {
    if (node->constant) return !constant_is_null(node->constant);
    return node->type && node->type->known != KNOWN_NULLABLE &&
           symbol_is_value_type(flow->compiler, node->type);
}

static bool is_conditional_access(Bound *node) {
    return skip_conversions(node)->kind == BOUND_CONDITIONAL_ACCESS;
}

static FlowState visit_plain_condition(Flow *flow, Bound *node) {
    if (node->kind == BOUND_BINARY) bound_visit_children(node, visit_child, flow);
    else flow_visit(flow, node);
    return flow_copy(flow, flow->state);
}

/* `a?.M(out x) == true` and `a?.M(out x) != null` say that the call happened. */
static FlowState visit_comparison(Flow *flow, Bound *node, Bound *left, Bound *right,
                                  bool is_negated) {
    bool is_on_left = is_conditional_access(left);
    Bound *tested = is_on_left ? left : right, *other = skip_conversions(is_on_left ? right : left);
    if (left->constant ? left->constant->kind == KNOWN_BOOLEAN
                       : right->constant && right->constant->kind == KNOWN_BOOLEAN) {
        Bound *constant = left->constant ? left : right, *condition = left->constant ? right : left;
        if (!is_conditional_access(condition))
            return swap_if(flow, (constant->constant->integer != 0) == is_negated,
                           flow_visit_condition(flow, condition));
    }
    bool is_null = constant_is_null(other->constant);
    if (!is_conditional_access(tested) || !(is_null || is_never_null(flow, other)))
        return visit_plain_condition(flow, node);
    if (!is_on_left) flow_visit(flow, other);
    FlowState not_null = visit_nullable(flow, tested);
    if (is_on_left) flow_visit(flow, other);
    flow_add(&not_null, flow->state);
    return swap_if(flow, is_null == is_negated, not_null);
}

/* ---- Patterns ---- */

static void assign_pattern_variables(void *flow, Bound *pattern) {
    if (pattern->kind == BOUND_LOCAL) assign_target(flow, pattern);
    else if (pattern->kind == BOUND_ERROR) flow_visit(flow, pattern);
    else bound_visit_children(pattern, assign_pattern_variables, flow);
}

/* Leaves the state for a match, and returns the other. */
static FlowState flow_visit_pattern(Flow *flow, Bound *pattern) {
    if (pattern->kind == BOUND_PATTERN_NOT)
        return swap(flow, flow_visit_pattern(flow, pattern->pattern));
    FlowState otherwise = flow_copy(flow, flow->state);
    assign_pattern_variables(flow, pattern);

    return otherwise;
}

static bool matches_null(const Bound *pattern) {
    switch (pattern->kind) {
    case BOUND_PATTERN_CONSTANT: return constant_is_null(pattern->value->constant);
    case BOUND_PATTERN_TYPE: return false;
    case BOUND_PATTERN_NOT: return !matches_null(pattern->pattern);
    case BOUND_PATTERN_AND: return matches_null(pattern->left) && matches_null(pattern->right);
    case BOUND_PATTERN_OR: return matches_null(pattern->left) || matches_null(pattern->right);
    default: return true;
    }
}

static FlowState visit_is(Flow *flow, Bound *node) {
    FlowState not_null = visit_nullable(flow, node->value);
    if (!node->pattern) return swap(flow, not_null);
    FlowState otherwise = flow_visit_pattern(flow, node->pattern);
    if (node->flags & FLAG_ALWAYS_MATCHES) flow_assign_all(&otherwise);
    flow_add(matches_null(node->pattern) ? &otherwise : &flow->state, not_null);
    return otherwise;
}

void flow_visit_alternative(Flow *flow, Bound *node, FlowState start) {
    flow->state = flow_copy(flow, start);
    if (node->pattern) flow_visit_pattern(flow, node->pattern);
    if (node->guard) flow_visit_condition(flow, node->guard);
}

/* ---- Conditions, and choices, which may be conditions ---- */

typedef struct Outcomes {
    FlowState when_true, when_false;
} Outcomes;

static void visit_arm(Flow *flow, Bound *value, Outcomes *outcomes) {
    flow_join(&outcomes->when_false, flow_visit_condition(flow, value));
    flow_join(&outcomes->when_true, flow->state);
}

static FlowState visit_choice(Flow *flow, Bound *node) {
    Outcomes outcomes = {flow_unreachable(flow), flow_unreachable(flow)};
    if (node->kind == BOUND_SWITCH_EXPRESSION) {
        flow_visit(flow, node->value);
        FlowState start = flow->state;
        for (uint32_t i = 0; i < node->list.count; i++) {
            flow_visit_alternative(flow, node->list.items[i], start);
            visit_arm(flow, node->list.items[i]->arm_value, &outcomes);
        }
    } else {
        FlowState otherwise = node->kind == BOUND_COALESCE
                                  ? swap(flow, visit_nullable(flow, node->value))
                                  : flow_visit_condition(flow, node->condition);
        if (node->kind == BOUND_COALESCE && node->value->constant &&
            !constant_is_null(node->value->constant))
            flow_assign_all(&otherwise);
        visit_arm(flow, node->when_true, &outcomes);
        flow->state = otherwise;
        visit_arm(flow, node->when_false, &outcomes);
    }
    flow->state = outcomes.when_true;
    return outcomes.when_false;
}

static FlowState visit_logical(Flow *flow, Bound *node) {
    bool is_or = node->op == OPERATOR_LOGICAL_OR;
    FlowState settled = swap_if(flow, is_or, flow_visit_condition(flow, node->left));
    FlowState when_false = flow_visit_condition(flow, node->right);
    flow_join(is_or ? &flow->state : &when_false, settled);
    return when_false;
}

static bool is_named(const MethodSymbol *method, const char *name) {
    return string_equal(method->symbol.name, name);
}

static FlowState visit_call_condition(Flow *flow, Bound *call) {
    if (call->receiver && is_conditional_access(call->receiver) &&
        is_named(call->method, "get_HasValue"))
        return swap(flow, visit_nullable(flow, call->receiver));
    bool is_inequality = is_named(call->method, "op_Inequality");
    if (call->list.count == 2 && (is_inequality || is_named(call->method, "op_Equality")))
        return visit_comparison(flow, call, call->list.items[0], call->list.items[1],
                                is_inequality);
    return visit_plain_condition(flow, call);
}

FlowState flow_visit_condition(Flow *flow, Bound *node) {
    if (node->constant && node->constant->kind == KNOWN_BOOLEAN)
        return swap_if(flow, !node->constant->integer, flow_unreachable(flow));
    if (node->constant) return flow_copy(flow, flow->state);
    switch (node->kind) {
    case BOUND_UNARY:
        if (node->op != OPERATOR_NOT) break;
        return swap(flow, flow_visit_condition(flow, node->value));
    case BOUND_BINARY:
        if (node->op == OPERATOR_LOGICAL_AND || node->op == OPERATOR_LOGICAL_OR)
            return visit_logical(flow, node);
        if (node->op != OPERATOR_EQUAL && node->op != OPERATOR_NOT_EQUAL) break;
        return visit_comparison(flow, node, node->left, node->right,
                                node->op == OPERATOR_NOT_EQUAL);
    case BOUND_LIFTED:
        if (node->list.count != 2 || node->type->known != KNOWN_BOOLEAN) break;
        return visit_comparison(flow, node, node->list.items[0], node->list.items[1],
                                node->op == LIFT_NOT_EQUAL);
    case BOUND_CALL: return visit_call_condition(flow, node);
    case BOUND_IS_TYPE:
    case BOUND_IS_PATTERN: return visit_is(flow, node);
    case BOUND_CONDITIONAL:
    case BOUND_COALESCE:
    case BOUND_SWITCH_EXPRESSION: return visit_choice(flow, node);
    case BOUND_SEQUENCE:
        if (!node->result || node->result->constant) break;
        for (uint32_t i = 0; i < node->list.count; i++) flow_visit(flow, node->list.items[i]);
        return flow_visit_condition(flow, node->result);
    default: break;
    }
    return visit_plain_condition(flow, node);
}

/* ---- Any node ---- */

void flow_visit(Flow *flow, Bound *node) {
    if (!node || node->constant) return;
    if (bound_is_statement(node)) {
        flow_visit_statement(flow, node);
        return;
    }
    switch (node->kind) {
    case BOUND_LOCAL:
    case BOUND_PARAMETER:
    case BOUND_FIELD: {
        Slots slots = flow_slots_of(flow, node);
        if (slots.variable) flow_read(flow, slots, node);
        else flow_visit(flow, node->receiver);
        break;
    }
    case BOUND_ASSIGN:
        visit_target(flow, node->target);
        flow_visit(flow, node->assigned);
        assign_target(flow, node->target);
        break;
    case BOUND_REF:
        if (is_out_argument(node)) visit_target(flow, node->value);
        else flow_visit(flow, node->value);
        break;
    case BOUND_CALL:
    case BOUND_NEW:
    case BOUND_NEW_DELEGATE: visit_call(flow, node); break;
    case BOUND_BINARY:
    case BOUND_IS_PATTERN:
    case BOUND_CONDITIONAL:
    case BOUND_COALESCE:
    case BOUND_SWITCH_EXPRESSION: {
        FlowState when_false = flow_visit_condition(flow, node);
        flow_join(&flow->state, when_false);
        break;
    }
    case BOUND_CONDITIONAL_ACCESS: visit_nullable(flow, node); break;
    case BOUND_LAMBDA: flow_visit_function(flow, node->method, node->body); break;
    case BOUND_AWAIT:
        flow_visit(flow, node->value);
        flow_join(&flow->function->exits, flow->state); /* the caller may go on from here */
        break;
    case BOUND_THROW:
        flow_visit(flow, node->value);
        flow_stop(flow);
        break;
    default:
        if (node->kind < BOUND_ERROR) {
            bound_visit_children(node, visit_child, flow);
        } else { /* what it would have done is unknown */
            flow_assign_all(&flow->state);
            flow->function->has_error = true;
        }
    }
}

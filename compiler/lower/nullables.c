/* Lowers what depends on a value being null: lifted operators, `??` and `?.`. */
#include "compiler/lower/lowering.h"

/* Nothing but the operands of one operator run between its reads of a plain variable. */
static Bound *save_unless_plain(Steps steps, Bound *value) {
    bool is_plain = value->kind == BOUND_LOCAL || value->kind == BOUND_PARAMETER;
    return is_plain ? value : steps_save(steps, value);
}

static Bound *choose(const Bound *node, Site at, Bound *condition, Bound *when_true,
                     Bound *when_false) {
    Bound *choice = bound_conditional(at, condition, when_true, when_false);
    choice->type = node->type;
    return choice;
}

/* ---- Lifted operators ---- */

static Bound *operand_has_value(Site at, const Bound *operand) {
    if (!symbol_nullable_underlying(operand->type)) return bound_bool(at, true);
    return make_has_value(at, make_copy(at, operand));
}

/* `a & b` is `a` if that is false, else `b` if that is false or null, else `a`; `|` likewise. */
static Bound *three_valued(Site at, const Bound *node, bool decisive) {
    Bound *result = bound_default(at, node->type);
    for (uint32_t i = 0; i < node->list.count; i++) {
        const Bound *operand = node->list.items[i];
        Bound *value = make_unwrapped(at, make_copy(at, operand));
        Bound *decides =
            make_and(at, operand_has_value(at, operand), decisive ? value : bound_not(at, value));
        result = bound_conditional(
            at, decides, bound_nullable(at, node->type, bound_bool(at, decisive)), result);
    }
    return result;
}

static Bound *result_for_null(Site at, const Bound *node) {
    switch ((LiftRule)node->op) {
    case LIFT_EQUAL:
    case LIFT_NOT_EQUAL:
        return bound_binary(at, node->op == LIFT_EQUAL ? OPERATOR_EQUAL : OPERATOR_NOT_EQUAL,
                            operand_has_value(at, node->list.items[0]),
                            operand_has_value(at, node->list.items[1]));
    case LIFT_AND:
    case LIFT_OR: return three_valued(at, node, node->op == LIFT_OR);
    case LIFT_DEFAULT: break;
    }
    return bound_default(at, node->type);
}

static bool is_wrapping(const Bound *value) {
    return value->kind == BOUND_NEW && symbol_nullable_underlying(value->type);
}

Bound *lower_lifted(Lowering *lowering, Bound *node) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    Site at = steps.at;
    Bound *all_present = NULL;
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *operand = lower_node(lowering, node->list.items[i]);
        if (is_wrapping(operand)) operand = operand->list.items[0];
        operand = node->list.items[i] = steps_save(steps, operand);
        lower_alias(lowering, node->locals.items[i], make_unwrapped(at, make_copy(at, operand)));
        if (symbol_nullable_underlying(operand->type))
            all_present = make_and(at, all_present, operand_has_value(at, operand));
    }
    Bound *result = lower_node(lowering, node->result);
    if (all_present) result = choose(node, at, all_present, result, result_for_null(at, node));
    return steps_result(steps, result);
}

/* ---- ?? and ?. ---- */

Bound *lower_coalesce(Lowering *lowering, Bound *node) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    Site at = steps.at;
    Bound *value = save_unless_plain(steps, lower_node(lowering, node->value));
    lower_alias(lowering, node->local, make_unwrapped(at, make_copy(at, value)));
    Bound *present = lower_node(lowering, node->when_true);
    Bound *absent = lower_node(lowering, node->when_false);
    Bound *choice = choose(node, at, make_has_value(at, value), present, absent);
    if (steps.node->list.count) choice->flags |= FLAG_COALESCES;
    return steps_result(steps, choice);
}

Bound *lower_conditional_access(Lowering *lowering, Bound *node) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    Site at = steps.at;
    Bound *receiver = lower_node(lowering, node->receiver);
    /* A type parameter may be a struct, which the access then changes in place. */
    receiver = receiver->type->kind == TYPE_SYMBOL_PARAMETER
                   ? bound_stabilize_receiver(at, steps.node, receiver)
                   : steps_save(steps, receiver);
    Bound *is_present = make_has_value(at, make_copy(at, receiver));
    lower_alias(lowering, node->local, make_unwrapped(at, receiver));
    if (node->type->known != KNOWN_VOID) {
        Bound *result = lower_node(lowering, node->result);
        return steps_result(steps,
                            choose(node, at, is_present, result, bound_default(at, node->type)));
    }
    LabelSymbol *end = steps_when(steps, is_present);
    steps_effect(steps, lower_effect(lowering, node->result));
    steps_label(steps, end);
    return steps_result(steps, NULL);
}

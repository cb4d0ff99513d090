/* Moves awaits, `try` blocks, loops and stackalloc out of expressions, since they need an empty
   evaluation stack. Operands that were evaluated before them wait in temporaries. */
#include "compiler/lower/lowering.h"

enum { ALL_MARKS = FLAG_AWAITS | FLAG_YIELDS | FLAG_NEEDS_EMPTY_STACK };

static void mark_child(void *parent, Bound *node) {
    lower_mark(node);
    ((Bound *)parent)->flags |= node->flags & ALL_MARKS;
}

void lower_mark(Bound *node) {
    node->flags &= (uint16_t)~ALL_MARKS;
    switch (node->kind) {
    case BOUND_AWAIT: node->flags |= FLAG_AWAITS | FLAG_NEEDS_EMPTY_STACK; break;
    case BOUND_YIELD_RETURN: node->flags |= FLAG_YIELDS; break;
    case BOUND_BLOCK:
    case BOUND_TRY:
    case BOUND_STACKALLOC: node->flags |= FLAG_NEEDS_EMPTY_STACK; break;
    default: break;
    }
    bound_visit_children(node, mark_child, node);
}

static bool is_marked(const Bound *node) {
    return node && (node->flags & FLAG_NEEDS_EMPTY_STACK);
}

static Bound *spill_statement(void *site, Bound *node);

/* Adds statements to `out`, and gives what is left of the expression: NULL if it is void and done.
 */
static Bound *spill_value(Steps out, Bound *node);

static void spill_effect(Steps out, Bound *node) {
    if (bound_is_statement(node) || node->kind == BOUND_AWAIT) {
        steps_add(out, spill_statement(&out.at, node));
        return;
    }
    Bound *rest = spill_value(out, node);
    if (rest) steps_effect(out, rest);
}

static Bound *spill_sequence(Steps out, Bound *node) {
    steps_declare_all(out, node->locals);
    for (uint32_t i = 0; i < node->list.count; i++) spill_effect(out, node->list.items[i]);
    return node->result ? spill_value(out, node->result) : NULL;
}

static void spill_into(Steps out, const Bound *result, Bound *value) {
    if (!result) spill_effect(out, value);
    else steps_assign(out, make_copy(out.at, result), spill_value(out, value));
}

static Bound *spill_conditional(Steps out, Bound *node) {
    Bound *result = node->type->known == KNOWN_VOID ? NULL : steps_temporary(out, node->type);
    if (result && node->when_true->kind == BOUND_REF)
        result->local->symbol.ref_kind = node->when_true->op == REF_REF ? REF_REF : REF_READONLY;
    LabelSymbol *otherwise = steps_when(out, spill_value(out, node->condition));
    spill_into(out, result, node->when_true);
    LabelSymbol *end = steps_goto(out, make_label(out.at))->label;
    steps_label(out, otherwise);
    spill_into(out, result, node->when_false);
    steps_label(out, end);
    return result;
}

static Bound *spill_logical(Steps out, Bound *node) {
    Bound *result = steps_temporary(out, node->type);
    spill_into(out, result, node->left);
    LabelSymbol *end = make_label(out.at);
    (node->op == OPERATOR_LOGICAL_OR ? steps_goto_if
                                     : steps_goto_unless)(out, make_copy(out.at, result), end);
    spill_into(out, result, node->right);
    steps_label(out, end);
    return result;
}

/* ---- Operands ---- */

/* An environment is never replaced while its scope runs. */
static bool never_changes(const Bound *node) {
    if (node->kind == BOUND_FIELD &&
        text_starts_with(name_text(node->field->symbol.name), "CS$<>8__"))
        return never_changes(node->receiver);
    return node->constant || node->kind == BOUND_THIS ||
           (node->kind == BOUND_LOCAL && SYMBOL_IS(node->local, SYMBOL_GENERATED));
}

static Bound *hold_variable(Steps out, Bound *node);

static Bound *hold_value(Steps out, Bound *node) {
    if (!lower_is_inline_array_span(node))
        return never_changes(node) ? node : steps_save(out, node);
    Bound *array = node->list.items[0];
    array->value = hold_variable(out, array->value);
    return node;
}

/* No span or reference outlives an await, so the element is found afterwards. */
static Bound *hold_inline_element(Steps out, Bound *element) {
    element->receiver = hold_value(out, element->receiver);
    element->list.items[0] = hold_value(out, element->list.items[0]);

    return element;
}

static Bound *hold_variable(Steps out, Bound *node) {
    if (!bound_is_variable(out.at.compiler, node)) return hold_value(out, node);
    if (node->kind == BOUND_CALL && node->receiver && lower_is_inline_array_span(node->receiver) &&
        node->list.count == 1)
        return hold_inline_element(out, node);
    if (node->kind == BOUND_FIELD && node->receiver && node->receiver->kind == BOUND_CALL &&
        !symbol_is_reference_type(out.at.compiler, node->receiver->type)) {
        node->receiver = hold_variable(out, node->receiver);
        return node;
    }
    if (node->kind == BOUND_FIELD && node->receiver && never_changes(node->receiver)) return node;
    Bound *steps = bound_sequence(out.at);
    Bound *variable = bound_stabilize(out.at, steps, node);
    spill_sequence(out, steps);
    return variable;
}

static Bound *hold_operand(Steps out, const Bound *parent, Bound *operand, bool is_first) {
    if (operand->kind == BOUND_REF) {
        operand->value = hold_variable(out, operand->value);
        return operand;
    }
    bool is_variable =
        is_first &&
        (parent->kind == BOUND_ASSIGN ||
         (parent->kind == BOUND_CALL && !symbol_is_reference_type(out.at.compiler, operand->type)));
    return is_variable ? hold_variable(out, operand) : hold_value(out, operand);
}

typedef struct Operands {
    Steps out;
    const Bound *parent;
    uint32_t marked_count; /* of those still to come */
} Operands;

static void count_marked(void *context, Bound *node) {
    ((Operands *)context)->marked_count += is_marked(node);
}

static Bound *spill_operand(void *context, Bound *node) {
    Operands *operands = context;
    bool is_first = node == operands->parent->first;
    operands->marked_count -= is_marked(node);
    node = spill_value(operands->out, node);
    if (operands->marked_count == 0) return node;
    return hold_operand(operands->out, operands->parent, node, is_first);
}

static Bound *spill_value(Steps out, Bound *node) {
    if (!is_marked(node)) return node;
    if (node->kind == BOUND_SEQUENCE) return spill_sequence(out, node);
    if (node->kind == BOUND_CONDITIONAL &&
        (is_marked(node->when_true) || is_marked(node->when_false)))
        return spill_conditional(out, node);
    if (node->kind == BOUND_BINARY && is_marked(node->right) &&
        (node->op == OPERATOR_LOGICAL_AND || node->op == OPERATOR_LOGICAL_OR))
        return spill_logical(out, node);
    Operands operands = {out, node, 0};
    bound_visit_children(node, count_marked, &operands);
    bound_rewrite_children(node, spill_operand, &operands);
    node->flags &= (uint16_t)~ALL_MARKS;
    return node->kind == BOUND_STACKALLOC ? steps_save(out, node) : node;
}

/* ---- Statements ---- */

static Bound *spill_simple_statement(Site at, Bound *node) {
    Steps out = steps_block(at);
    node->value = spill_value(out, node->value);
    for (uint32_t i = 0; i < out.node->list.count; i++)
        if (out.node->list.items[i]->kind == BOUND_EXPRESSION)
            lower_give_line(out.node->list.items[i], node);
    return node->value ? steps_then(out, node) : out.node;
}

static Bound *spill_statement(void *site, Bound *node) {
    Site at = *(Site *)site;
    at.syntax = node->syntax;
    if (!is_marked(node)) return node;
    switch (node->kind) {
    case BOUND_BLOCK:
    case BOUND_TRY: bound_rewrite_children(node, spill_statement, site); return node;
    case BOUND_CATCH:
        if (is_marked(node->guard)) {
            Steps filter = steps_sequence(at);
            node->guard = steps_result(filter, spill_value(filter, node->guard));
        }
        node->body = spill_statement(site, node->body);
        return node;
    case BOUND_AWAIT: return node;
    default: return spill_simple_statement(at, node);
    }
}

void lower_spill(Compiler *compiler, MethodSymbol *function) {
    Site at = {compiler, function, function->body->syntax};
    lower_mark(function->body);
    function->body = spill_statement(&at, function->body);
}

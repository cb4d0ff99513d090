/* Which constructs are scopes to Roslyn.

   It looks for closures after it has lowered everything else, when any construct that needs a
   temporary has become a scope. Such scopes hold no captured variable, yet they decide how lambdas
   are numbered and whether their delegates are cached. Each rule here was measured on its output.
 */
#include "compiler/lower/closure_scopes.h"

typedef struct Search {
    bool (*is_wanted)(Bound *node);
    bool found;
} Search;

static bool is_function(Bound *node) {
    return node->kind == BOUND_LAMBDA || node->kind == BOUND_LOCAL_FUNCTION;
}

static void search(void *context, Bound *node) {
    Search *state = context;
    state->found = state->found || state->is_wanted(node);
    if (!state->found && !is_function(node)) bound_visit_children(node, search, state);
}

static bool contains(Bound *node, bool (*is_wanted)(Bound *node)) {
    Search state = {is_wanted, false};
    if (node) search(&state, node);
    return state.found;
}

bool closures_has_function(Bound *node) {
    return contains(node, is_function);
}

/* ---- Statements inside expressions ---- */

static bool is_await(Bound *node) {
    return node->kind == BOUND_AWAIT;
}

static bool is_alternative(Bound *node) {
    return node->kind == BOUND_PATTERN_OR;
}

static bool is_statement_like(Bound *node) {
    if (node->kind == BOUND_IS_PATTERN) return contains(node->pattern, is_alternative);
    return is_await(node) || node->kind == BOUND_SWITCH_EXPRESSION ||
           node->kind == BOUND_STACKALLOC || node->kind == BOUND_SPREAD;
}

bool closures_becomes_statements(Bound *node) {
    return contains(node, is_statement_like);
}

static bool has_awaiting_handler(Bound *node) {
    if (node->kind != BOUND_TRY && node->kind != BOUND_FOREACH) return false;
    for (uint32_t i = 0; i < node->list.count; i++)
        if (contains(node->list.items[i], is_await)) return true;
    return contains(node->cleanup, is_await);
}

bool closures_awaits(Bound *node) {
    return contains(node, is_await);
}

bool closures_awaits_in_handler(Bound *node) {
    return contains(node, has_awaiting_handler);
}

/* ---- Temporaries ---- */

static bool is_plain_variable(const Bound *node) {
    if (node->kind == BOUND_LOCAL) return node->local->symbol.ref_kind == REF_NONE;
    return node->kind == BOUND_PARAMETER && node->parameter->symbol.ref_kind == REF_NONE;
}

static bool reorders_effects(const Bound *call) {
    if (!call->parameter_of) return false;
    int last = -1;
    for (uint32_t i = 0; i < call->list.count; i++) {
        const Bound *argument = call->list.items[i];
        if (argument->constant || argument->kind == BOUND_LAMBDA) continue;
        if (call->parameter_of[i] < last) return true;
        last = call->parameter_of[i];
    }
    return false;
}

/* The chars wait in temporaries, for spans to be made over them. */
static bool joins_spans(const Bound *concatenation) {
    bool has_char = false;
    for (uint32_t i = 0; i < concatenation->list.count; i++) {
        const Bound *operand = concatenation->list.items[i];
        if (operand->type && operand->type->known == KNOWN_CHAR) has_char |= !operand->constant;
        else if (operand->type && operand->type->known != KNOWN_STRING) return false;
    }
    return has_char && concatenation->list.count <= 4;
}

static bool assignment_needs_temporary(const Bound *node, bool is_dropped) {
    const Bound *target = node->target;
    if (node->syntax->kind != SYNTAX_ASSIGNMENT) return false;
    if (node->syntax->token == TOKEN_EQUAL) return target->kind == BOUND_PROPERTY && !is_dropped;
    return (target->kind == BOUND_FIELD || target->kind == BOUND_PROPERTY) && target->receiver &&
           is_plain_variable(target->receiver) &&
           target->receiver->type->kind == TYPE_SYMBOL_STRUCT;
}

static bool is_wrapped_constant(const Bound *node) {
    return node->constant ||
           (node->kind == BOUND_NEW && node->list.count == 1 && node->list.items[0]->constant);
}

static bool operands_have_values(const Bound *lifted);

static bool always_has_value(const Bound *node) {
    while (node->kind == BOUND_CONVERT && node->op == CONVERT_IDENTITY) node = node->value;
    if (!node->type || node->type->known != KNOWN_NULLABLE) return true;
    if (node->kind == BOUND_LIFTED) return operands_have_values(node);
    return node->kind == BOUND_NEW && node->list.count == 1;
}

static bool operands_have_values(const Bound *lifted) {
    for (uint32_t i = 0; i < lifted->list.count; i++)
        if (!always_has_value(lifted->list.items[i])) return false;
    return true;
}

static bool is_plain_operand(const Bound *node) {
    if (node->kind == BOUND_NEW && node->type->known == KNOWN_NULLABLE && node->list.count == 1)
        node = node->list.items[0];
    return node->constant || is_plain_variable(node);
}

/* In `a?.B + 1` and `a?.B ?? c`, the operator moves inside the test of `a`. */
static bool is_open_access(const Bound *node) {
    if (node->kind == BOUND_CONDITIONAL_ACCESS) return always_has_value(node->result);
    if (node->kind != BOUND_LIFTED || node->list.count != 2) return false;
    const Bound *right = node->list.items[1];
    return always_has_value(right) && is_plain_operand(right) &&
           is_open_access(node->list.items[0]);
}

static bool lifting_needs_temporaries(const Bound *node) {
    if (operands_have_values(node) || is_open_access(node)) return false;
    bool is_equality = node->op == LIFT_EQUAL || node->op == LIFT_NOT_EQUAL;
    return !is_equality ||
           !(is_wrapped_constant(node->list.items[0]) || is_wrapped_constant(node->list.items[1]));
}

/* Otherwise it is a call of GetValueOrDefault. */
static bool coalescing_needs_temporary(const Bound *node) {
    if (node->value->type->known != KNOWN_NULLABLE || is_open_access(node->value)) return false;
    return node->type->known == KNOWN_NULLABLE ||
           !(node->when_false->constant || is_plain_variable(node->when_false));
}

/* A pattern's variable can stand in for the temporary, if it has the input's type. */
static bool test_needs_temporary(Bound *node) {
    const Bound *pattern = node->pattern;
    if (is_plain_variable(node->value) || is_statement_like(node)) return false;
    if (pattern->kind != BOUND_PATTERN_TYPE) return pattern->kind != BOUND_PATTERN_ANY;
    return pattern->list.count ||
           (pattern->variable && !symbol_same_type(pattern->type, pattern->operand_type));
}

static bool is_simple_test(const Bound *pattern) {
    if (!pattern || pattern->kind == BOUND_PATTERN_ANY) return true;
    if (pattern->kind == BOUND_PATTERN_NOT) return is_simple_test(pattern->pattern);
    if (pattern->kind == BOUND_PATTERN_AND || pattern->kind == BOUND_PATTERN_OR)
        return is_simple_test(pattern->left) && is_simple_test(pattern->right);
    if (pattern->kind == BOUND_PATTERN_CONSTANT)
        return constant_is_null(pattern->value->constant) ||
               symbol_same_type(pattern->type, pattern->operand_type);
    return pattern->list.count == 0;
}

static bool switch_needs_temporaries(const Bound *node) {
    if (node->locals.count || !is_plain_variable(node->value)) return true;
    for (uint32_t i = 0; i < node->list.count; i++) {
        const Bound *section = node->list.items[i];
        if (section->locals.count) return true;
        for (uint32_t j = 0; j < section->list.count; j++)
            if (section->list.items[j]->guard || !is_simple_test(section->list.items[j]->pattern))
                return true;
    }
    return false;
}

static bool expression_needs_temporaries(Bound *node, bool is_dropped) {
    switch (node->kind) {
    case BOUND_CALL:
    case BOUND_NEW:
    case BOUND_PROPERTY: return reorders_effects(node);
    case BOUND_ASSIGN: return assignment_needs_temporary(node, is_dropped);
    case BOUND_CONCAT: return joins_spans(node);
    case BOUND_COLLECTION: return node->op == COLLECTION_LIST;
    case BOUND_LIFTED: return lifting_needs_temporaries(node);
    case BOUND_COALESCE: return coalescing_needs_temporary(node);
    case BOUND_IS_PATTERN: return test_needs_temporary(node);
    default: return node->locals.count > 0;
    }
}

bool closures_is_scope(const Compiler *compiler, Bound *node, bool is_dropped) {
    switch (node->kind) {
    case BOUND_FOREACH:
    case BOUND_LOCK: return true;
    case BOUND_TRY: return has_awaiting_handler(node);
    case BOUND_SWITCH: return compiler->options.debug || switch_needs_temporaries(node);
    case BOUND_SEQUENCE:
    case BOUND_CALL:
    case BOUND_NEW:
    case BOUND_PROPERTY:
    case BOUND_ASSIGN:
    case BOUND_CONCAT:
    case BOUND_COLLECTION:
    case BOUND_LIFTED:
    case BOUND_COALESCE:
    case BOUND_IS_PATTERN:
        /* The temporaries of what becomes statements go to the statement around it. */
        return expression_needs_temporaries(node, is_dropped) && !closures_becomes_statements(node);
    default: return node->locals.count > 0;
    }
}

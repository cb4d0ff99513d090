/* Lowers patterns to conditions. */
#include "compiler/lower/patterns.h"

#include <math.h>

/* Something read from the input, which patterns may share. */
typedef struct Evaluation {
    Bound *value;   /* lowered */
    Bound *result;  /* a temporary; NULL for a Deconstruct call */
    Bound *first;   /* the SEQUENCE that first evaluates it */
    Bound *is_done; /* a temporary, once a second pattern needs something that may have effects */
} Evaluation;

static Site site_of(const Matcher *matcher, const Bound *pattern) {
    return lower_site(matcher->lowering, pattern);
}

/* `effect, test` */
static Bound *after(Site at, Bound *effect, Bound *test) {
    Steps steps = steps_sequence(at);
    steps_effect(steps, effect);
    return steps_result(steps, test ? test : bound_bool(at, true));
}

/* ---- Shared evaluations ---- */

static bool is_output(const Bound *node) {
    return node->kind == BOUND_REF && node->op == REF_OUT;
}

static bool same_value(const Bound *a, const Bound *b) {
    if (!a || !b) return a == b;
    if (a->kind != b->kind || a->op != b->op || a->type != b->type) return false;
    if (a->constant) return b->constant && constant_equal(a->constant, b->constant);
    if (is_output(a)) return true;
    if (a->symbol != b->symbol || a->local != b->local || a->operand_type != b->operand_type ||
        a->list.count != b->list.count)
        return false;
    for (uint32_t i = 0; i < a->list.count; i++)
        if (!same_value(a->list.items[i], b->list.items[i])) return false;
    return same_value(a->first, b->first) && same_value(a->second, b->second) &&
           same_value(a->third, b->third);
}

static void find_call(void *found, Bound *node) {
    if (node->kind == BOUND_CALL &&
        !(node->receiver && node->receiver->type->known == KNOWN_NULLABLE))
        *(bool *)found = true;
    else bound_visit_children(node, find_call, found);
}

static Bound *evaluation_step(Site at, const Evaluation *evaluation) {
    Bound *value = make_copy(at, evaluation->value);
    return evaluation->result ? bound_assign(at, make_copy(at, evaluation->result), value) : value;
}

static void note_done(Site at, Bound *sequence, const Evaluation *evaluation) {
    steps_assign((Steps){at, sequence}, make_copy(at, evaluation->is_done), bound_bool(at, true));
}

/* Which of two patterns gets to it first is known only at run time. */
static Bound *evaluate_again(Matcher *matcher, Site at, Evaluation *evaluation) {
    bool has_effects = false;
    find_call(&has_effects, evaluation->value);
    if (!has_effects) return evaluation_step(at, evaluation);
    if (!evaluation->is_done) {
        evaluation->is_done = steps_temporary(matcher->steps, make_type(at, KNOWN_BOOLEAN));
        steps_assign(matcher->steps, make_copy(at, evaluation->is_done), bound_bool(at, false));
        note_done(at, evaluation->first, evaluation);
    }
    Steps steps = steps_sequence(at);
    LabelSymbol *done = make_label(at);
    steps_goto_if(steps, make_copy(at, evaluation->is_done), done);
    steps_effect(steps, evaluation_step(at, evaluation));
    note_done(at, steps.node, evaluation);
    steps_label(steps, done);
    return steps_result(steps, NULL);
}

/* Sets `*effect` to what must run before the evaluation's result is read. */
static const Evaluation *evaluate(Matcher *matcher, Site at, Bound *value, Bound **effect) {
    for (uint32_t i = 0; i < matcher->evaluations.count; i++) {
        Evaluation *old = matcher->evaluations.items[i];
        if (!same_value(old->value, value)) continue;
        *effect = evaluate_again(matcher, at, old);
        return old;
    }
    Evaluation *evaluation = ARENA_NEW(at.compiler->body_arena, Evaluation);
    evaluation->value = value;
    if (value->type->known != KNOWN_VOID)
        evaluation->result = steps_temporary(matcher->steps, value->type);
    Steps steps = steps_sequence(at);
    steps_effect(steps, evaluation_step(at, evaluation));
    *effect = evaluation->first = steps_result(steps, NULL);
    VECTOR_PUSH(at.compiler->body_arena, &matcher->evaluations, evaluation);
    return evaluation;
}

/* ---- Types ---- */

static bool is_plain_reference(Site at, TypeSymbol *type) {
    return type->kind != TYPE_SYMBOL_PARAMETER && symbol_is_reference_type(at.compiler, type);
}

static bool may_be_null(Site at, TypeSymbol *type) {
    return symbol_nullable_underlying(type) || !symbol_is_value_type(at.compiler, type);
}

/* Whether any value of type `from` that is not null is also a `to`. */
static bool always_is(Site at, TypeSymbol *from, TypeSymbol *to) {
    if (symbol_nullable_underlying(from)) from = symbol_nullable_underlying(from);
    return symbol_same_type(from, to) || conversion_is_reference_or_boxing(at.compiler, from, to);
}

static Bound *type_test(Site at, const Bound *input, TypeSymbol *type) {
    if (always_is(at, input->type, type))
        return may_be_null(at, input->type) ? make_has_value(at, make_copy(at, input)) : NULL;
    Bound *test = bound_wrap(at, BOUND_IS_TYPE, make_type(at, KNOWN_BOOLEAN),
                             make_object(at, make_copy(at, input)));
    test->operand_type = type;
    return test;
}

/* The input as the type that it is known to have. */
static Bound *narrowed(Site at, const Bound *input, TypeSymbol *type) {
    Bound *value = make_copy(at, input);
    if (symbol_same_type(input->type, type)) return value;
    value = make_unwrapped(at, value);
    if (symbol_same_type(value->type, type)) return value;
    /* Roslyn tests a type parameter's box once more, and then .NET does make a Nullable's. */
    bool tests_again =
        value->type->kind == TYPE_SYMBOL_PARAMETER && type->kind == TYPE_SYMBOL_STRUCT;
    if (!is_plain_reference(at, type) && !tests_again)
        return bound_convert(at, CONVERT_UNBOX, type, make_object(at, value));
    if (always_is(at, value->type, type) && value->type->kind != TYPE_SYMBOL_PARAMETER)
        return bound_convert(at, CONVERT_IDENTITY, type, make_object(at, value));
    return bound_wrap(at, BOUND_AS, type, make_object(at, value));
}

/* The same, in a temporary that `*effect` sets, unless the input itself will do. */
static const Bound *narrow(Matcher *matcher, Site at, const Bound *input, TypeSymbol *type,
                           Bound **effect) {
    *effect = NULL;
    if (symbol_same_type(input->type, type)) return input;
    return evaluate(matcher, at, narrowed(at, input, type), effect)->result;
}

/* ---- Constants ---- */

Bound *pattern_widen(Site at, Bound *value) {
    KnownType known = symbol_enum_underlying(value->type)->known;
    if (known >= KNOWN_CHAR && known < KNOWN_INT32) known = KNOWN_INT32;
    if (known == value->type->known) return value;
    TypeSymbol *type = make_type(at, known);
    if (!value->constant) return bound_convert(at, CONVERT_NUMERIC, type, value);
    return bound_literal(
        at, type, constant_integer(at.compiler->body_arena, known, value->constant->integer));
}

static Bound *compare_decimals(Site at, Operator op, Bound *value, Bound *constant) {
    Bound *order =
        make_static_call(at, KNOWN_DECIMAL, "Compare", NULL, BOUND_LIST(at, value, constant));
    return bound_binary(at, op, order, bound_int(at, 0));
}

static Bound *compare_span(Site at, Bound *span, Bound *text) {
    TypeSymbol *element = span->type->arguments.items[0];
    if (span->type->known == KNOWN_SPAN)
        span = bound_call_known(at, span->type, "op_Implicit(Span<T>)", NULL, BOUND_LIST(at, span));
    Bound *other = make_static_call(at, KNOWN_STRING, "op_Implicit", NULL, BOUND_LIST(at, text));
    return make_static_call(at, KNOWN_MEMORY_EXTENSIONS,
                            "SequenceEqual(ReadOnlySpan<T>,ReadOnlySpan<T>)", &element,
                            BOUND_LIST(at, span, other));
}

static Bound *compare(Site at, Operator op, Bound *value, Bound *constant) {
    switch (constant->type->known) {
    case KNOWN_STRING:
        return make_static_call(at, KNOWN_STRING, "op_Equality", NULL,
                                BOUND_LIST(at, value, constant));
    case KNOWN_DECIMAL: return compare_decimals(at, op, value, constant);
    case KNOWN_BOOLEAN: return constant->constant->integer ? value : bound_not(at, value);
    case KNOWN_SINGLE:
    case KNOWN_DOUBLE:
        if (isnan(constant->constant->real))
            return bound_binary(at, OPERATOR_NOT_EQUAL, make_copy(at, value), value);
        return bound_binary(at, op, value, constant);
    default: return bound_binary(at, op, pattern_widen(at, value), pattern_widen(at, constant));
    }
}

static Bound *constant_test(Matcher *matcher, Bound *pattern, const Bound *input) {
    Site at = site_of(matcher, pattern);
    if (constant_is_null(pattern->value->constant))
        return bound_not(at, make_has_value(at, make_copy(at, input)));
    Bound *constant = lower_node(matcher->lowering, pattern->value);
    if (input->type->known == KNOWN_SPAN || input->type->known == KNOWN_READ_ONLY_SPAN)
        return compare_span(at, make_copy(at, input), constant);
    Bound *has_type =
        symbol_same_type(input->type, constant->type) ? NULL : type_test(at, input, constant->type);
    return make_and(at, has_type,
                    compare(at, pattern->op, narrowed(at, input, constant->type), constant));
}

/* ---- Patterns with parts ---- */

static Bound *bind_variable(Matcher *matcher, Bound *pattern, const Bound *value) {
    if (!pattern->variable) return NULL;
    Site at = site_of(matcher, pattern);
    Bound *variable = lower_node(matcher->lowering, pattern->variable);
    return after(at, bound_assign(at, variable, make_copy(at, value)), NULL);
}

static void alias_outputs(Matcher *matcher, const Bound *call, const Bound *shared) {
    for (uint32_t i = 0; i < call->list.count; i++) {
        const Bound *argument = call->list.items[i];
        if (is_output(argument))
            lower_alias(matcher->lowering, argument->value->local, shared->list.items[i]->value);
    }
}

static Bound *subpattern_test(Matcher *matcher, Bound *subpattern) {
    Site at = site_of(matcher, subpattern);
    Bound *pattern = subpattern->pattern, *effect;
    if (pattern && pattern->kind == BOUND_PATTERN_ANY && !pattern->variable) return NULL;
    steps_declare_all(matcher->steps, subpattern->locals);
    Bound *value = lower_node(matcher->lowering, subpattern->value);
    if (value->kind == BOUND_LOCAL) return pattern ? pattern_test(matcher, pattern, value) : NULL;
    const Evaluation *evaluation = evaluate(matcher, at, value, &effect);
    if (evaluation->value != value) alias_outputs(matcher, value, evaluation->value);
    if (subpattern->local)
        lower_alias(matcher->lowering, subpattern->local, make_copy(at, evaluation->result));
    return after(at, effect, pattern ? pattern_test(matcher, pattern, evaluation->result) : NULL);
}

static Bound *recursive_test(Matcher *matcher, Bound *pattern, const Bound *input) {
    Site at = site_of(matcher, pattern);
    Bound *has_type = type_test(at, input, pattern->type), *effect, *parts = NULL;
    if (pattern->list.count == 0 && !pattern->variable) return has_type;
    const Bound *value = narrow(matcher, at, input, pattern->type, &effect);
    if (has_type && has_type->kind == BOUND_IS_TYPE && is_plain_reference(at, pattern->type)) {
        /* One `as` both tests and narrows. */
        has_type = after(at, effect, make_has_value(at, make_copy(at, value)));
        effect = NULL;
    }
    if (pattern->local) lower_alias(matcher->lowering, pattern->local, make_copy(at, value));
    for (uint32_t i = 0; i < pattern->list.count; i++)
        parts = make_and(at, parts, subpattern_test(matcher, pattern->list.items[i]));
    parts = make_and(at, parts, bind_variable(matcher, pattern, value));
    return make_and(at, has_type, effect ? after(at, effect, parts) : parts);
}

static Bound *conjunction_test(Matcher *matcher, Bound *pattern, const Bound *input) {
    Site at = site_of(matcher, pattern);
    Bound *left = pattern_test(matcher, pattern->left, input), *effect;
    input = narrow(matcher, at, input, pattern->right->operand_type, &effect);
    Bound *right = pattern_test(matcher, pattern->right, input);
    return make_and(at, left, effect ? after(at, effect, right) : right);
}

static Bound *condition_of(Matcher *matcher, Bound *pattern, const Bound *input) {
    Bound *test = pattern_test(matcher, pattern, input);
    return test ? test : bound_bool(site_of(matcher, pattern), true);
}

Bound *pattern_test(Matcher *matcher, Bound *pattern, const Bound *input) {
    Site at = site_of(matcher, pattern);
    switch (pattern->kind) {
    case BOUND_PATTERN_CONSTANT: return constant_test(matcher, pattern, input);
    case BOUND_PATTERN_TYPE: return recursive_test(matcher, pattern, input);
    case BOUND_PATTERN_NOT: return bound_not(at, condition_of(matcher, pattern->pattern, input));
    case BOUND_PATTERN_AND: return conjunction_test(matcher, pattern, input);
    case BOUND_PATTERN_OR: {
        Bound *left = condition_of(matcher, pattern->left, input);
        return bound_binary(at, OPERATOR_LOGICAL_OR, left,
                            condition_of(matcher, pattern->right, input));
    }
    default: return bind_variable(matcher, pattern, input);
    }
}

Bound *pattern_input(Matcher *matcher, Bound *value) {
    Bound *lowered = lower_node(matcher->lowering, value);
    Bound *input = steps_temporary(matcher->steps, lowered->type);
    Bound *step = steps_assign(matcher->steps, make_copy(matcher->steps.at, input), lowered);
    if (matcher->steps.node->kind == BOUND_BLOCK) lower_give_line(step, value);
    return input;
}

Bound *lower_is_pattern(Lowering *lowering, Bound *node) {
    Matcher matcher = {lowering, .steps = steps_sequence(lower_site(lowering, node))};
    Bound *input = pattern_input(&matcher, node->value);
    return steps_result(matcher.steps, condition_of(&matcher, node->pattern, input));
}

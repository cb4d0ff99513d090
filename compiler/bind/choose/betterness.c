/* Which of two conversions, or of two applicable members, is the better. Every comparison here is
   positive if the first is better, negative if the second is, and zero if neither. */
#include "compiler/bind/expressions.h"

/* Collects comparisons: one side wins if it wins some and loses none. */
typedef struct Tally {
    bool first_wins, second_wins;
} Tally;

static void tally_add(Tally *tally, int comparison) {
    tally->first_wins |= comparison > 0;
    tally->second_wins |= comparison < 0;
}

static int tally_result(Tally tally) {
    return tally.first_wins - tally.second_wins;
}

/* ---- Conversions ---- */

static bool matches_exactly(Binder *binder, Bound *value, TypeSymbol *type);

static bool lambda_matches_exactly(Binder *binder, Bound *lambda, TypeSymbol *type) {
    MethodSymbol *invoke = symbol_delegate_invoke(binder->compiler, type);
    if (!invoke || invoke->symbol.type->known == KNOWN_VOID) return false;
    TypeSymbol *inferred = lambda_result_type(lambda, invoke, NULL);
    if (inferred && symbol_same_type(inferred, invoke->symbol.type)) return true;
    TypeSymbol *wanted =
        bind_returned_type(binder, invoke->symbol.type, lambda->syntax->modifiers & MODIFIER_ASYNC);
    BoundList values = lambda_returned_values(lambda, invoke);
    for (uint32_t i = 0; i < values.count; i++)
        if (!matches_exactly(binder, values.items[i], wanted)) return false;
    return values.count > 0;
}

static bool matches_exactly(Binder *binder, Bound *value, TypeSymbol *type) {
    if (value->type && symbol_same_type(value->type, type)) return true;
    if (value->kind == BOUND_UNBOUND_LAMBDA) return lambda_matches_exactly(binder, value, type);
    if (value->kind != BOUND_TUPLE) return false;
    TypeSymbols elements = symbol_tuple_elements(binder->compiler, type);
    if (elements.count != value->list.count) return false;
    for (uint32_t i = 0; i < elements.count; i++)
        if (!matches_exactly(binder, value->list.items[i], elements.items[i])) return false;
    return true;
}

static int compare_targets(Binder *binder, TypeSymbol *first, TypeSymbol *second);

static int compare_delegate_results(Binder *binder, TypeSymbol *first, TypeSymbol *second) {
    TypeSymbol *a = symbol_delegate_invoke(binder->compiler, first)->symbol.type;
    TypeSymbol *b = symbol_delegate_invoke(binder->compiler, second)->symbol.type;
    if (a->known == KNOWN_VOID || b->known == KNOWN_VOID)
        return (a->known != KNOWN_VOID) - (b->known != KNOWN_VOID);
    /* A delegate type may return itself. */
    return a == first || b == second ? 0 : compare_targets(binder, a, b);
}

static bool is_generic_task(const TypeSymbol *type) {
    return type->known == KNOWN_TASK_T || type->known == KNOWN_VALUE_TASK_T;
}

static int compare_targets(Binder *binder, TypeSymbol *first, TypeSymbol *second) {
    if (symbol_same_type(first, second)) return 0;
    if (bind_is_span(first) && bind_is_span(second) && first->known != second->known)
        return !symbol_same_type(first->arguments.items[0], second->arguments.items[0]) ? 0
               : first->known == KNOWN_READ_ONLY_SPAN                                   ? 1
                                                                                        : -1;
    bool forward = conversion_exists_between(binder, first, second),
         backward = conversion_exists_between(binder, second, first);
    if (forward || backward) return forward - backward;
    if (is_generic_task(first) && is_generic_task(second))
        return compare_targets(binder, first->arguments.items[0], second->arguments.items[0]);
    if (first->kind == TYPE_SYMBOL_DELEGATE && second->kind == TYPE_SYMBOL_DELEGATE)
        return compare_delegate_results(binder, first, second);
    KnownType a = bind_strip_nullable(first)->known, b = bind_strip_nullable(second)->known;
    if (!known_is_integral(a) || !known_is_integral(b) || a == KNOWN_CHAR || b == KNOWN_CHAR)
        return 0;
    return known_is_unsigned(b) - known_is_unsigned(a);
}

/* Of two collection types with the same elements, spans are the cheaper. */
static int span_rank(const TypeSymbol *type, const TypeSymbol *other) {
    if (type->known == KNOWN_READ_ONLY_SPAN && other->known == KNOWN_SPAN) return 1;
    return bind_is_span(type) && (bind_is_vector(other) || bind_is_array_interface(other));
}

static int compare_collections(Binder *binder, Syntax *syntax, BoundList items, TypeSymbol *first,
                               TypeSymbol *second) {
    if (!bind_is_span(first) && !bind_is_span(second)) {
        int order = conversion_exists_between(binder, first, second) -
                    conversion_exists_between(binder, second, first);
        if (order) return order;
    }
    Match a = {.type = collection_element_type(binder, syntax, bind_strip_nullable(first))};
    Match b = {.type = collection_element_type(binder, syntax, bind_strip_nullable(second))};
    if (!a.type || !b.type) return 0;
    if (symbol_same_type(a.type, b.type))
        return span_rank(first, second) - span_rank(second, first);
    Tally tally = {0};
    for (uint32_t i = 0; i < items.count; i++) {
        Bound *item = collection_item(items.items[i]);
        a.conversion = conversion_classify(binder, item, a.type, false);
        b.conversion = conversion_classify(binder, item, b.type, false);
        tally_add(&tally, betterness_of_conversions(binder, item, a, b));
    }
    return tally_result(tally);
}

int betterness_of_conversions(Binder *binder, Bound *value, Match first, Match second) {
    if (symbol_same_type(first.type, second.type) || value->kind == BOUND_UNTYPED_VARIABLE)
        return 0;
    int order = 0;
    if (value->kind == BOUND_INTERPOLATED && !value->constant)
        order = interpolation_is_handler(binder, first.type) -
                interpolation_is_handler(binder, second.type);
    if (bound_is_function(value))
        order = (first.type->kind == TYPE_SYMBOL_DELEGATE) -
                (second.type->kind == TYPE_SYMBOL_DELEGATE);
    if (!order)
        order = matches_exactly(binder, value, first.type) -
                matches_exactly(binder, value, second.type);
    if (!order)
        order = (first.conversion.kind == CONVERSION_SPAN) -
                (second.conversion.kind == CONVERSION_SPAN);
    if (order) return order;
    if (value->kind == BOUND_UNTYPED_COLLECTION)
        return compare_collections(binder, value->syntax, value->list, first.type, second.type);
    return compare_targets(binder, first.type, second.type);
}

/* ---- Members ---- */

static int compare_specificity(const TypeSymbol *first, const TypeSymbol *second) {
    if (first->kind == TYPE_SYMBOL_PARAMETER || second->kind == TYPE_SYMBOL_PARAMETER)
        return (second->kind == TYPE_SYMBOL_PARAMETER) - (first->kind == TYPE_SYMBOL_PARAMETER);
    if (first->kind == TYPE_SYMBOL_ARRAY && second->kind == TYPE_SYMBOL_ARRAY)
        return compare_specificity(first->element, second->element);
    Tally tally = {0};
    for (uint32_t i = 0; i < first->arguments.count && i < second->arguments.count; i++)
        tally_add(&tally,
                  compare_specificity(first->arguments.items[i], second->arguments.items[i]));
    return tally_result(tally);
}

static const Symbol *declared_parameter(const Candidate *candidate, uint32_t argument) {
    ParameterSymbols parameters = symbol_parameters(candidate->member->definition);
    return &parameters.items[candidate->matches[argument].parameter]->symbol;
}

static bool is_generic(const Candidate *candidate) {
    MethodSymbol *method = as_method(candidate->member);
    return method && method->type_parameters.count > 0;
}

/* The rules for members that take the arguments as the same types. */
static int break_tie(Arguments arguments, const Candidate *first, const Candidate *second) {
    int order = is_generic(second) - is_generic(first);
    if (!order) order = second->is_expanded - first->is_expanded;
    if (!order && first->is_expanded)
        order = (int)first->parameters.count - (int)second->parameters.count;
    if (order) return order;
    Tally tally = {0};
    for (uint32_t i = 0; i < arguments.count; i++)
        tally_add(&tally, compare_specificity(declared_parameter(first, i)->type,
                                              declared_parameter(second, i)->type));
    return tally_result(tally);
}

/* Prefers the parameter that is passed just as the argument is written. */
static int compare_passing(Arguments arguments, const Candidate *first, const Candidate *second) {
    Tally tally = {0};
    for (uint32_t i = 0; i < arguments.count; i++) {
        RefKind written = arguments.items[i].ref_kind;
        tally_add(&tally, (declared_parameter(first, i)->ref_kind == written) -
                              (declared_parameter(second, i)->ref_kind == written));
    }
    return tally_result(tally);
}

/* Whether a lambda or method group is passed as its natural type, for want of a delegate type. */
static bool needs_natural_type(Arguments arguments, const Candidate *candidate) {
    for (uint32_t i = 0; i < arguments.count; i++) {
        if (!bound_is_function(arguments.items[i].value)) continue;
        const TypeSymbol *declared = declared_parameter(candidate, i)->type;
        if (candidate->is_expanded &&
            candidate->matches[i].parameter + 1 == candidate->parameters.count)
            declared = declared->arguments.count ? declared->arguments.items[0]
                       : declared->element       ? declared->element
                                                 : declared;
        bool is_inferred =
            declared->kind == TYPE_SYMBOL_PARAMETER && as_method(declared->symbol.container);
        if (is_inferred || candidate->matches[i].type->kind != TYPE_SYMBOL_DELEGATE) return true;
    }
    return false;
}

/* A lambda means something else under each list of parameter types. */
static bool changes_meaning(Compiler *compiler, const Bound *value, TypeSymbol *a, TypeSymbol *b) {
    return value->kind == BOUND_UNBOUND_LAMBDA && a->kind == TYPE_SYMBOL_DELEGATE &&
           b->kind == TYPE_SYMBOL_DELEGATE &&
           !symbol_same_signature(compiler, symbol_delegate_invoke(compiler, a),
                                  symbol_delegate_invoke(compiler, b));
}

/* What an argument that changes its meaning prefers counts only if no other has a preference. */
static int compare_arguments(Binder *binder, Arguments arguments, const Candidate *first,
                             const Candidate *second) {
    Tally firm = {0}, weak = {0};
    for (uint32_t i = 0; i < arguments.count; i++) {
        Bound *value = arguments.items[i].value;
        Match a = first->matches[i], b = second->matches[i];
        int order = betterness_of_conversions(binder, value, a, b);
        if (order)
            tally_add(changes_meaning(binder->compiler, value, a.type, b.type) ? &weak : &firm,
                      order);
    }
    return tally_result(firm.first_wins || firm.second_wins ? firm : weak);
}

int betterness_of_candidates(Binder *binder, Arguments arguments, const Candidate *first,
                             const Candidate *second) {
    int order = needs_natural_type(arguments, second) - needs_natural_type(arguments, first);
    if (!order) order = compare_arguments(binder, arguments, first, second);
    if (order) return order;
    bool has_same_types = true;
    for (uint32_t i = 0; i < arguments.count; i++)
        has_same_types &= symbol_same_type(first->matches[i].type, second->matches[i].type);
    if (first->default_count != second->default_count) {
        order = second->is_expanded - first->is_expanded;
        if (!order) order = (first->default_count == 0) - (second->default_count == 0);
    } else if (has_same_types) {
        order = break_tie(arguments, first, second);
    }
    if (!order) order = compare_passing(arguments, first, second);
    if (order || !has_same_types || !first->is_expanded || !second->is_expanded) return order;
    return compare_collections(binder, binder->member->syntax, BOUND_NO_LIST,
                               VECTOR_LAST(&first->parameters)->symbol.type,
                               VECTOR_LAST(&second->parameters)->symbol.type);
}

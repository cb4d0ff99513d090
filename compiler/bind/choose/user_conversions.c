/* Chooses among user-defined conversion operators: the one from the most specific source type to
   the most specific target type. */
#include "compiler/bind/expressions.h"

/* The ends of a conversion, to index `ends`. */
enum { SOURCE, TARGET };

typedef struct UserOperator {
    MethodSymbol *method;
    TypeSymbol *ends[2]; /* nullable where lifted */
    bool is_lifted;
} UserOperator;

typedef struct Search {
    Binder *binder;
    Bound *value;
    TypeSymbol *ends[2];
    bool is_explicit;
    VECTOR(UserOperator) operators;
} Search;

static bool encompasses(Binder *binder, TypeSymbol *outer, TypeSymbol *inner) {
    return conversion_standard(binder, NULL, inner, outer).kind != CONVERSION_NONE;
}

/* Whether the operator's end is reached with no narrowing. */
static bool is_safe_end(const Search *search, int end, TypeSymbol *type) {
    if (end == TARGET) return encompasses(search->binder, search->ends[TARGET], type);
    return conversion_standard(search->binder, search->value, search->ends[SOURCE], type).kind;
}

static bool reaches_end(const Search *search, int end, TypeSymbol *type) {
    TypeSymbol *given = search->ends[end];
    if (is_safe_end(search, end, type)) return true;
    if (!search->is_explicit || !given) return false;
    TypeSymbol *bare = bind_strip_nullable(given);
    return encompasses(search->binder, given, type) || encompasses(search->binder, type, bare);
}

static void consider(Search *search, MethodSymbol *method) {
    Binder *binder = search->binder;
    if (method->parameters.count != 1) return;
    TypeSymbol *from = search->ends[SOURCE], *to = search->ends[TARGET];
    UserOperator candidate = {
        method, {method->parameters.items[0]->symbol.type, method->symbol.type}, false};
    bool unwraps =
        from && from->known == KNOWN_NULLABLE && bind_is_liftable(binder, candidate.ends[SOURCE]);
    candidate.is_lifted = unwraps && bind_admits_null(binder, to);
    if (candidate.is_lifted || (unwraps && search->is_explicit))
        candidate.ends[SOURCE] = bind_nullable_of(binder, candidate.ends[SOURCE]);
    if ((candidate.is_lifted || to->known == KNOWN_NULLABLE) &&
        bind_is_liftable(binder, candidate.ends[TARGET]))
        candidate.ends[TARGET] = bind_nullable_of(binder, candidate.ends[TARGET]);
    for (uint32_t i = 0; i < search->operators.count; i++)
        if (search->operators.items[i].method == method) return;
    if (reaches_end(search, SOURCE, candidate.ends[SOURCE]) &&
        reaches_end(search, TARGET, candidate.ends[TARGET]))
        VECTOR_PUSH(binder->arena, &search->operators, candidate);
}

static void gather_from(Search *search, TypeSymbol *type) {
    static const char *const names[] = {"op_Implicit", "op_Explicit"};
    Compiler *compiler = search->binder->compiler;
    for (int i = 0; i <= search->is_explicit; i++)
        for (Symbol *member =
                 symbol_members_named(compiler, &type->symbol, compiler_name(compiler, names[i]));
             member; member = member->next_named)
            if (member->kind == SYMBOL_METHOD) consider(search, as_method(member));
}

/* The operators of numbers are the language's own, even where the library declares them. */
static bool declares_conversions(const TypeSymbol *type) {
    return (type->kind == TYPE_SYMBOL_CLASS || type->kind == TYPE_SYMBOL_STRUCT) &&
           (type->known == KNOWN_NONE || type->known > KNOWN_MULTICAST_DELEGATE);
}

bool conversion_is_declared_by(Compiler *compiler, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return true;
    for (; type && declares_conversions(type); type = symbol_base_type(compiler, type))
        if (symbol_members_named(compiler, &type->symbol, compiler_name(compiler, "op_Implicit")))
            return true;
    return false;
}

static void gather(Search *search, TypeSymbol *type, bool with_bases) {
    Compiler *compiler = search->binder->compiler;
    if (!type) return;
    if (type->kind == TYPE_SYMBOL_PARAMETER) {
        TypeSymbols interfaces = symbol_all_interfaces(compiler, type);
        for (uint32_t i = 0; i < interfaces.count; i++) gather_from(search, interfaces.items[i]);
        type = symbol_base_type(compiler, type);
    }
    for (; type && declares_conversions(type); type = symbol_base_type(compiler, type)) {
        gather_from(search, type);
        if (!with_bases) break;
    }
}

/* The given type itself; else the nearest that needs no narrowing; else the nearest of all. */
static TypeSymbol *most_specific(const Search *search, int end) {
    bool has_safe = false;
    for (uint32_t i = 0; i < search->operators.count; i++) {
        TypeSymbol *type = search->operators.items[i].ends[end];
        if (search->ends[end] && symbol_same_type(type, search->ends[end])) return type;
        has_safe |= is_safe_end(search, end, type);
    }
    bool wants_innermost = has_safe == (end == SOURCE);
    for (uint32_t i = 0; i < search->operators.count; i++) {
        TypeSymbol *type = search->operators.items[i].ends[end];
        bool is_extreme = !has_safe || is_safe_end(search, end, type);
        for (uint32_t j = 0; is_extreme && j < search->operators.count; j++) {
            TypeSymbol *other = search->operators.items[j].ends[end];
            if (has_safe && !is_safe_end(search, end, other)) continue;
            is_extreme = wants_innermost ? encompasses(search->binder, other, type)
                                         : encompasses(search->binder, type, other);
        }
        if (is_extreme) return type;
    }
    return NULL;
}

static int lifted_end_count(const UserOperator *candidate) {
    return (candidate->ends[SOURCE] != candidate->method->parameters.items[0]->symbol.type) +
           (candidate->ends[TARGET] != candidate->method->symbol.type);
}

Conversion conversion_user_defined(Binder *binder, Bound *value, TypeSymbol *from, TypeSymbol *to,
                                   bool is_explicit) {
    if (to->kind == TYPE_SYMBOL_INTERFACE || (from && from->kind == TYPE_SYMBOL_INTERFACE) ||
        (value && value->kind == BOUND_UNTYPED_COLLECTION) ||
        (value && bound_is_function(value) && !is_explicit) ||
        (from && bind_is_span(to) && (bind_is_vector(from) || bind_is_span(from))))
        return (Conversion){.kind = CONVERSION_NONE};
    Search search = {binder, value, {from, to}, is_explicit, {0}};
    gather(&search, bind_strip_nullable(from), true);
    gather(&search, bind_strip_nullable(to), is_explicit);
    if (search.operators.count == 0) return (Conversion){.kind = CONVERSION_NONE};

    TypeSymbol *source = most_specific(&search, SOURCE), *target = most_specific(&search, TARGET);
    const UserOperator *best = NULL;
    bool is_tied = false;
    for (uint32_t i = 0; source && target && i < search.operators.count; i++) {
        const UserOperator *candidate = &search.operators.items[i];
        if (!symbol_same_type(candidate->ends[SOURCE], source) ||
            !symbol_same_type(candidate->ends[TARGET], target))
            continue;
        int excess = best ? lifted_end_count(candidate) - lifted_end_count(best) : -1;
        if (excess <= 0) is_tied = excess == 0;
        if (excess < 0) best = candidate;
    }
    if (!best || is_tied) return (Conversion){.is_ambiguous = true};
    return (Conversion){.kind = CONVERSION_USER,
                        .is_explicit = is_explicit,
                        .is_lifted = best->is_lifted,
                        .method = best->method};
}

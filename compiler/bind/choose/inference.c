/* Infers a generic method's type arguments, and the best common type of several expressions. */
#include "compiler/bind/expressions.h"

typedef enum Relation { EXACT, LOWER, UPPER, RELATION_COUNT } Relation;

typedef struct Variable {
    TypeSymbols bounds[RELATION_COUNT];
    TypeSymbols function_types; /* lower bounds that count only if there are no others */
    bool is_fixed;
} Variable;

/* A lambda or method group, and the delegate type that it must become. */
typedef struct Function {
    Bound *value;
    MethodSymbol *invoke;
    bool is_done;
} Function;

typedef struct Inference {
    Binder *binder;
    Compiler *compiler;
    TypeSymbols parameters;
    Variable *variables;
    TypeSymbol **results; /* a type parameter stands for itself until it is fixed */
    VECTOR(Function) functions;
} Inference;

static Variable *unfixed_variable(const Inference *inference, const TypeSymbol *type) {
    for (uint32_t i = 0; type->kind == TYPE_SYMBOL_PARAMETER && i < inference->parameters.count;
         i++)
        if (inference->parameters.items[i] == type && !inference->variables[i].is_fixed)
            return &inference->variables[i];
    return NULL;
}

static void add_bound(Arena *arena, TypeSymbols *bounds, TypeSymbol *type) {
    if (!type || type->known == KNOWN_VOID) return;
    for (uint32_t i = 0; i < bounds->count; i++)
        if (bounds->items[i] == type) return;
    VECTOR_PUSH(arena, bounds, type);
}

/* ---- Bounds from types ---- */

static void infer(Inference *inference, Relation relation, TypeSymbol *from, TypeSymbol *to);

/* The one construction of `definition` that the type is, inherits or implements; or NULL. */
static TypeSymbol *find_construction(Compiler *compiler, TypeSymbol *type, TypeSymbol *definition) {
    for (TypeSymbol *base = type; base; base = symbol_base_type(compiler, base))
        if (symbol_type_definition(base) == definition) return base;
    if (definition->kind != TYPE_SYMBOL_INTERFACE) return NULL;
    TypeSymbols interfaces = symbol_all_interfaces(compiler, type);
    TypeSymbol *found = NULL;
    for (uint32_t i = 0; i < interfaces.count; i++) {
        if (symbol_type_definition(interfaces.items[i]) != definition) continue;
        if (found && !symbol_same_type(found, interfaces.items[i])) return NULL;
        found = interfaces.items[i];
    }
    return found;
}

/* Only references vary. */
static void infer_element(Inference *inference, Relation relation, TypeSymbol *from,
                          TypeSymbol *to) {
    infer(inference, symbol_is_reference_type(inference->compiler, from) ? relation : EXACT, from,
          to);
}

static void infer_arguments(Inference *inference, Relation relation, TypeSymbol *from,
                            TypeSymbol *to) {
    TypeSymbols parameters = symbol_type_definition(to)->arguments;
    Relation opposite = relation == EXACT ? EXACT : relation == LOWER ? UPPER : LOWER;
    bool is_elementwise = relation == LOWER && (to->known == KNOWN_NULLABLE || symbol_is_tuple(to));
    for (uint32_t i = 0; i < parameters.count; i++) {
        uint32_t flags = parameters.items[i]->generic_flags;
        TypeSymbol *source = from->arguments.items[i], *target = to->arguments.items[i];
        if (is_elementwise) infer(inference, LOWER, source, target);
        else if (flags & GENERIC_COVARIANT) infer_element(inference, relation, source, target);
        else if (flags & GENERIC_CONTRAVARIANT) infer_element(inference, opposite, source, target);
        else infer(inference, EXACT, source, target);
    }
}

static TypeSymbol *element_of(const TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_ARRAY ? type->element : type->arguments.items[0];
}

/* Whether the first converts to the second with their elements lined up. */
static bool shares_elements(const TypeSymbol *narrow, const TypeSymbol *wide) {
    if (wide->known == KNOWN_READ_ONLY_SPAN && bind_is_span(narrow)) return true;
    return bind_is_vector(narrow) && (bind_is_array_interface(wide) || bind_is_span(wide));
}

static void infer(Inference *inference, Relation relation, TypeSymbol *from, TypeSymbol *to) {
    if (!to->is_open) return;
    Variable *variable = unfixed_variable(inference, to);
    if (variable) {
        add_bound(inference->binder->arena, &variable->bounds[relation], from);
    } else if (from->kind == TYPE_SYMBOL_ARRAY && to->kind == TYPE_SYMBOL_ARRAY) {
        if (from->rank == to->rank) infer_element(inference, relation, from->element, to->element);
    } else if (relation == UPPER ? shares_elements(to, from)
                                 : relation == LOWER && shares_elements(from, to)) {
        infer_element(inference, to->known == KNOWN_SPAN ? EXACT : relation, element_of(from),
                      element_of(to));
    } else {
        if (relation == LOWER && to->arguments.count)
            from = find_construction(inference->compiler, from, symbol_type_definition(to));
        else if (relation == UPPER && from->arguments.count)
            to = find_construction(inference->compiler, to, symbol_type_definition(from));
        if (from && to && symbol_type_definition(from) == symbol_type_definition(to))
            infer_arguments(inference, relation, from, to);
    }
}

/* ---- Bounds from expressions ---- */

static void infer_from_function(Inference *inference, Bound *value, TypeSymbol *to) {
    Binder *binder = inference->binder;
    Variable *variable = unfixed_variable(inference, to);
    if (variable)
        add_bound(binder->arena, &variable->function_types, delegate_natural_type(binder, value));
    MethodSymbol *invoke = symbol_delegate_invoke(inference->compiler, to);
    if (!invoke) return;
    VECTOR_PUSH(binder->arena, &inference->functions, (Function){value, invoke, false});
    if (value->kind != BOUND_UNBOUND_LAMBDA) return;
    TypeSymbol *result = lambda_explicit_result(value);
    if (result) infer(inference, EXACT, result, invoke->symbol.type);
    MethodSymbol *written = lambda_explicit_signature(value);
    if (!written || written->parameters.count != invoke->parameters.count) return;
    for (uint32_t i = 0; i < written->parameters.count; i++)
        infer(inference, EXACT, written->parameters.items[i]->symbol.type,
              invoke->parameters.items[i]->symbol.type);
}

static void infer_from_value(Inference *inference, Relation relation, Bound *value,
                             TypeSymbol *to) {
    if (!to->is_open) return;
    TypeSymbol *bare = bind_strip_nullable(to);
    if (bound_is_function(value)) {
        infer_from_function(inference, value, to);
    } else if (value->kind == BOUND_UNTYPED_COLLECTION) {
        TypeSymbol *element = collection_element_type(inference->binder, value->syntax, bare);
        for (uint32_t i = 0; element && i < value->list.count; i++)
            infer_from_value(inference, LOWER, collection_item(value->list.items[i]), element);
    } else if (value->kind == BOUND_TUPLE && symbol_is_tuple(to)) {
        TypeSymbols elements = symbol_tuple_elements(inference->compiler, to);
        for (uint32_t i = 0; elements.count == value->list.count && i < elements.count; i++)
            infer_from_value(inference, relation, value->list.items[i], elements.items[i]);
    } else if (value->type) {
        infer(inference, relation, value->type, to);
    }
}

/* ---- Fixing ---- */

static bool meets_bounds(Binder *binder, const Variable *variable, TypeSymbol *candidate) {
    for (Relation relation = EXACT; relation < RELATION_COUNT; relation++) {
        for (uint32_t i = 0; i < variable->bounds[relation].count; i++) {
            TypeSymbol *bound = variable->bounds[relation].items[i];
            bool meets = relation == EXACT   ? symbol_same_type(bound, candidate)
                         : relation == LOWER ? conversion_exists_between(binder, bound, candidate)
                                             : conversion_exists_between(binder, candidate, bound);
            if (!meets) return false;
        }
    }
    return true;
}

/* Of two types that differ only in tuple element names, keeps the names that they share. */
static TypeSymbol *merge_names(Binder *binder, TypeSymbol *a, TypeSymbol *b) {
    if (a == b) return a;
    Compiler *compiler = binder->compiler;
    if (a->kind == TYPE_SYMBOL_ARRAY)
        return symbol_array_of(compiler, merge_names(binder, a->element, b->element), a->rank);
    bool is_tuple = symbol_is_tuple(a);
    TypeSymbols left = is_tuple ? symbol_tuple_elements(compiler, a) : a->arguments;
    TypeSymbols right = is_tuple ? symbol_tuple_elements(compiler, b) : b->arguments;
    TypeSymbol **parts = ARENA_ARRAY(binder->arena, TypeSymbol *, left.count);
    Name *names = ARENA_ARRAY(binder->arena, Name, left.count);
    for (uint32_t i = 0; i < left.count; i++) {
        parts[i] = merge_names(binder, left.items[i], right.items[i]);
        if (a->element_names && b->element_names && a->element_names[i] == b->element_names[i])
            names[i] = a->element_names[i];
    }
    return is_tuple ? symbol_tuple_of(compiler, parts, names, left.count)
                    : symbol_construct(compiler, symbol_type_definition(a), parts);
}

static bool has_real_bounds(const Variable *variable) {
    return variable->bounds[EXACT].count || variable->bounds[LOWER].count ||
           variable->bounds[UPPER].count;
}

/* Among the bounds that meet all the others, the one to which the rest convert; or NULL. */
static TypeSymbol *choose_type(Binder *binder, Variable *variable) {
    if (!has_real_bounds(variable)) variable->bounds[LOWER] = variable->function_types;
    TypeSymbols candidates = {0};
    for (Relation relation = EXACT; relation < RELATION_COUNT; relation++)
        for (uint32_t i = 0; i < variable->bounds[relation].count; i++)
            if (meets_bounds(binder, variable, variable->bounds[relation].items[i]))
                add_bound(binder->arena, &candidates, variable->bounds[relation].items[i]);
    TypeSymbol *best = NULL;
    for (uint32_t i = 0; i < candidates.count; i++) {
        TypeSymbol *candidate = candidates.items[i];
        if (candidate->has_error) return candidate;
        bool takes_all = true;
        for (uint32_t j = 0; takes_all && j < candidates.count; j++)
            takes_all = conversion_exists_between(binder, candidates.items[j], candidate);
        if (!takes_all) continue;
        if (best && !symbol_same_type(best, candidate)) return NULL;
        best = best ? merge_names(binder, best, candidate) : candidate;
    }
    return best;
}

TypeSymbol *inference_common_type(Binder *binder, BoundList values) {
    Variable variable = {0};
    for (uint32_t i = 0; i < values.count; i++) {
        Bound *value = values.items[i];
        if (bound_has_error(value)) return binder->compiler->error_type;
        if (bound_is_function(value))
            add_bound(binder->arena, &variable.function_types,
                      delegate_natural_type(binder, value));
        else add_bound(binder->arena, &variable.bounds[LOWER], value->type);
    }
    return choose_type(binder, &variable);
}

/* ---- The second phase: lambdas and method groups, once their inputs are known ---- */

static bool is_input(const Function *function, const TypeSymbol *parameter) {
    if (function->value->kind == BOUND_UNBOUND_LAMBDA && lambda_explicit_signature(function->value))
        return false;
    for (uint32_t i = 0; i < function->invoke->parameters.count; i++)
        if (symbol_type_mentions(function->invoke->parameters.items[i]->symbol.type, parameter))
            return true;
    return false;
}

static bool awaits_input(const Inference *inference, const Function *function) {
    for (uint32_t i = 0; i < inference->parameters.count; i++)
        if (!inference->variables[i].is_fixed && is_input(function, inference->parameters.items[i]))
            return true;
    return false;
}

static bool has_unfixed_output(const Inference *inference, const Function *function) {
    for (uint32_t i = 0; i < inference->parameters.count; i++)
        if (!inference->variables[i].is_fixed &&
            symbol_type_mentions(function->invoke->symbol.type, inference->parameters.items[i]))
            return true;
    return false;
}

static void infer_from_output(Inference *inference, const Function *function) {
    MethodSymbol *invoke = function->invoke;
    Substitution fixed = {inference->parameters, inference->results, NULL};
    TypeSymbol **types =
        ARENA_ARRAY(inference->binder->arena, TypeSymbol *, invoke->parameters.count);
    for (uint32_t i = 0; i < invoke->parameters.count; i++)
        types[i] = symbol_substitute(inference->compiler, invoke->parameters.items[i]->symbol.type,
                                     &fixed);
    TypeSymbol *result;
    if (function->value->kind == BOUND_UNBOUND_LAMBDA) {
        result = lambda_result_type(function->value, invoke, types);
    } else {
        MethodSymbol *method =
            delegate_method_for(inference->binder, function->value, invoke, types);
        result = method ? method->symbol.type : NULL;
    }
    if (result) infer(inference, LOWER, result, invoke->symbol.type);
}

/* Whether the variable is the output (or else the input) of a function that is still waiting. */
static bool is_waiting(const Inference *inference, uint32_t index, bool as_output) {
    TypeSymbol *parameter = inference->parameters.items[index];
    for (uint32_t i = 0; i < inference->functions.count; i++) {
        const Function *function = &inference->functions.items[i];
        if (!function->is_done &&
            (as_output ? symbol_type_mentions(function->invoke->symbol.type, parameter)
                       : is_input(function, parameter)))
            return true;
    }
    return false;
}

/* Fixes the variables that depend on no other, or else those on which others depend. Returns how
   many; 0 also on failure. */
static uint32_t fix_some(Inference *inference) {
    uint32_t count = 0;
    for (int round = 0; round < 2 && count == 0; round++) {
        for (uint32_t i = 0; i < inference->parameters.count; i++) {
            Variable *variable = &inference->variables[i];
            if (variable->is_fixed ||
                (!has_real_bounds(variable) && !variable->function_types.count))
                continue;
            if (round == 0 ? is_waiting(inference, i, true) : !is_waiting(inference, i, false))
                continue;
            inference->results[i] = choose_type(inference->binder, variable);
            if (!inference->results[i]) return 0;
            variable->is_fixed = true;
            count++;
        }
    }
    return count;
}

TypeSymbol **inference_for_call(Binder *binder, TypeSymbols type_parameters, Arguments arguments,
                                TypeSymbol *const *parameter_types, bool is_extension) {
    uint32_t unfixed_count = type_parameters.count;
    Inference inference = {
        .binder = binder,
        .compiler = binder->compiler,
        .parameters = type_parameters,
        .variables = ARENA_ARRAY(binder->arena, Variable, unfixed_count),
        .results = arena_copy(binder->arena, type_parameters.items, unfixed_count * sizeof(void *)),
    };
    for (uint32_t i = 0; i < arguments.count; i++) {
        Argument argument = arguments.items[i];
        bool is_exact = argument.ref_kind != REF_NONE && !(is_extension && i == 0);
        infer_from_value(&inference, is_exact ? EXACT : LOWER, argument.value, parameter_types[i]);
    }
    while (unfixed_count > 0) {
        for (uint32_t i = 0; i < inference.functions.count; i++) {
            Function *function = &inference.functions.items[i];
            if (function->is_done) continue;
            bool has_output = has_unfixed_output(&inference, function);
            function->is_done = !has_output || !awaits_input(&inference, function);
            if (function->is_done && has_output) infer_from_output(&inference, function);
        }
        uint32_t fixed_count = fix_some(&inference);
        if (fixed_count == 0) return NULL;
        unfixed_count -= fixed_count;
    }
    return inference.results;
}

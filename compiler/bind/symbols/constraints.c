/* The constraints of type parameters: declaring them, and checking type arguments against them. */
#include "compiler/bind/declare.h"

typedef struct ConstraintCheck {
    TypeSymbol *type;
    Location location;
} ConstraintCheck;

/* ---- Declaring ---- */

static uint8_t constraint_flags(TokenKind token) {
    switch (token) {
    case TOKEN_CLASS: return GENERIC_CLASS;
    case TOKEN_STRUCT: return GENERIC_STRUCT;
    case TOKEN_UNMANAGED: return GENERIC_STRUCT | GENERIC_UNMANAGED;
    case TOKEN_NEW: return GENERIC_NEW;
    case TOKEN_ALLOWS: return GENERIC_ALLOWS_REF_STRUCT;
    default: return 0;
    }
}

static void declare_clause_flags(Compiler *compiler, TypeSymbol *parameter, Syntax *clause) {
    uint8_t flags = 0;
    SYNTAX_EACH (item, clause->list.items) {
        if (item->kind != SYNTAX_CONSTRAINT) continue;
        Location location = syntax_location(item);
        bool is_last = !item->next || item->next->token == TOKEN_ALLOWS;
        if (item->token == TOKEN_NEW && flags & GENERIC_STRUCT)
            REPORT(compiler, location, "CS0451",
                   "The 'new()' constraint cannot be used with the 'struct' constraint");
        else if (item->token == TOKEN_NEW && !is_last)
            REPORT(compiler, location, "CS0401", "The new() constraint must be the last one");
        else if (item->token != TOKEN_NEW && item->token != TOKEN_ALLOWS &&
                 item != clause->list.items)
            REPORT(compiler, location, "CS0449", "The '%s' constraint must come first, and alone",
                   token_text(item->token));
        flags |= constraint_flags(item->token);
    }
    uint8_t earlier = parameter->generic_flags & ~(GENERIC_COVARIANT | GENERIC_CONTRAVARIANT);
    if (earlier && earlier != flags)
        REPORT(compiler, parameter->symbol.container->location, "CS0265",
               "The parts of '%s' have different constraints on '%s'",
               parameter->symbol.container->name, clause->name);
    parameter->generic_flags |= flags;
}

void constraints_declare_flags(Compiler *compiler, TypeSymbols parameters, Syntax *clauses) {
    SYNTAX_EACH (clause, clauses) {
        TypeSymbol *parameter = NULL;
        for (uint32_t i = 0; i < parameters.count; i++)
            if (parameters.items[i]->symbol.name == clause->name) parameter = parameters.items[i];
        Syntax *first = clauses;
        while (first->name != clause->name) first = first->next;
        if (parameters.count == 0)
            REPORT(compiler, syntax_location(clause), "CS0080",
                   "Constraints are not allowed on non-generic declarations");
        else if (!parameter)
            REPORT(compiler, syntax_focus(clause), "CS0699",
                   "This declaration has no type parameter '%s'", clause->name);
        else if (first != clause)
            REPORT(compiler, syntax_focus(clause), "CS0409",
                   "A constraint clause has already been specified for type parameter '%s'",
                   clause->name);
        else declare_clause_flags(compiler, parameter, clause);
    }
}

static Problem constraint_problem(const TypeSymbol *parameter, const TypeSymbol *type) {
    bool is_class = type->kind == TYPE_SYMBOL_CLASS;
    bool is_primary = type->known == KNOWN_ENUM || type->known == KNOWN_DELEGATE ||
                      type->known == KNOWN_MULTICAST_DELEGATE;
    if (type->kind == TYPE_SYMBOL_ARRAY) return (Problem){"CS0706", "is not a valid constraint"};
    if (type->known == KNOWN_OBJECT || type->known == KNOWN_VALUE_TYPE ||
        type->known == KNOWN_ARRAY)
        return (Problem){"CS0702", "is a special class, which cannot be a constraint"};
    if (SYMBOL_IS(type, SYMBOL_STATIC))
        return (Problem){"CS0717", "is a static class, which cannot be a constraint"};
    if (SYMBOL_IS(type, SYMBOL_SEALED))
        return (Problem){"CS0701", "is not an interface, a non-sealed class or a type parameter"};
    if (is_class && !is_primary && parameter->generic_flags & (GENERIC_CLASS | GENERIC_STRUCT))
        return (Problem){"CS0450", "cannot be combined with the 'class' or 'struct' constraint"};
    if (is_class && parameter->interfaces.count)
        return (Problem){"CS0406", "is a class, so it must come before any other constraint"};
    if (type->generic_flags & GENERIC_STRUCT)
        return (Problem){"CS0456", "has the 'struct' constraint, so it cannot be a constraint"};
    for (uint32_t i = 0; i < parameter->interfaces.count; i++)
        if (symbol_same_type(parameter->interfaces.items[i], type))
            return (Problem){"CS0405", "is already a constraint"};
    return NO_PROBLEM;
}

static bool resolve_clause(Compiler *compiler, TypeSymbol *parameter, NameScope scope,
                           Syntax *clause) {
    while (clause && clause->name != parameter->symbol.name) clause = clause->next;
    if (!clause) return false;
    SYNTAX_EACH (item, clause->list.items) {
        if (item->kind == SYNTAX_CONSTRAINT) continue;
        TypeSymbol *type = symbol_resolve_type(compiler, scope, item);
        parameter->has_unknown_base |= type->has_error;
        if (type->has_error) continue;
        Problem problem = constraint_problem(parameter, type);
        if (problem.code)
            REPORT(compiler, syntax_location(item), problem.code, "'%s' %s",
                   symbol_display_type(compiler, type), problem.text);
        else VECTOR_PUSH(compiler->arena, &parameter->interfaces, type);
    }
    return true;
}

static void copy_constraints(Compiler *compiler, TypeSymbol *parameter, TypeSymbol *original,
                             const Substitution *map) {
    TypeSymbols types = symbol_constraint_types(compiler, original);
    for (uint32_t i = 0; i < types.count; i++)
        VECTOR_PUSH(compiler->arena, &parameter->interfaces,
                    symbol_substitute(compiler, types.items[i], map));
}

MethodSymbol *constraints_source(Compiler *compiler, MethodSymbol *method) {
    if (SYMBOL_IS(method, SYMBOL_EXPLICIT) && method->explicitly_implemented.count)
        return method->explicitly_implemented.items[0];
    return as_method(symbol_overridden(compiler, &method->symbol));
}

static void resolve_written(Compiler *compiler, TypeSymbol *parameter) {
    Symbol *owner = parameter->symbol.container;
    MethodSymbol *method = as_method(owner);
    MethodSymbol *source = method ? constraints_source(compiler, method) : NULL;
    if (source) {
        Substitution map = {source->type_parameters, method->type_parameters.items, NULL};
        copy_constraints(compiler, parameter, map.from.items[parameter->symbol.ordinal], &map);
    } else if (method || owner->syntax->kind == SYNTAX_DELEGATE) {
        resolve_clause(compiler, parameter, symbol_scope(owner),
                       owner->syntax->function.constraints);
    } else {
        const TypeDeclaration *declaration = as_type(owner)->declaration;
        for (uint32_t i = 0; i < declaration->parts.count; i++) {
            TypePart part = declaration->parts.items[i];
            if (resolve_clause(compiler, parameter, (NameScope){owner, part.imports},
                               part.syntax->type.constraints))
                break;
        }
    }
}

/* Finds the most derived class among the constraints, and drops those that lead back here. */
static void find_effective_base(Compiler *compiler, TypeSymbol *parameter) {
    TypeSymbol *best = symbol_known_type(
        compiler, parameter->generic_flags & GENERIC_STRUCT ? KNOWN_VALUE_TYPE : KNOWN_OBJECT);
    TypeSymbols *types = &parameter->interfaces;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < types->count; i++) {
        TypeSymbol *type = types->items[i];
        if (type->kind == TYPE_SYMBOL_PARAMETER && type->base_state == RESOLVING) {
            REPORT(compiler, type->symbol.location, "CS0454",
                   "Circular constraint dependency involving '%s' and '%s'", type->symbol.name,
                   parameter->symbol.name);
            continue;
        }
        types->items[kept++] = type;
        TypeSymbol *base =
            type->kind == TYPE_SYMBOL_CLASS ? type : symbol_base_type(compiler, type);
        if (!base) continue;
        if (symbol_derives_from(compiler, base, best)) best = base;
        else if (!symbol_derives_from(compiler, best, base) && parameter->symbol.syntax)
            REPORT(compiler, parameter->symbol.location, "CS0455",
                   "Type parameter '%s' inherits conflicting constraints '%s' and '%s'",
                   parameter->symbol.name, symbol_display_type(compiler, base),
                   symbol_display_type(compiler, best));
    }
    types->count = kept;
    parameter->base = best;
}

void constraints_resolve(Compiler *compiler, TypeSymbol *parameter) {
    TypeSymbol *original = symbol_type_definition(parameter);
    parameter->base_state = RESOLVING;
    if (original != parameter) {
        Substitution outer;
        Substitution map =
            symbol_method_substitution(as_method(parameter->symbol.container), &outer);
        copy_constraints(compiler, parameter, original, &map);
    } else if (SYMBOL_IS(parameter, SYMBOL_IMPORTED)) {
        import_constraints(compiler, parameter);
    } else if (parameter->symbol.syntax) {
        resolve_written(compiler, parameter);
    }
    find_effective_base(compiler, parameter);
    parameter->base_state = RESOLVED;
}

void constraints_resolve_all(Compiler *compiler, TypeSymbols parameters) {
    for (uint32_t i = 0; i < parameters.count; i++) symbol_base_type(compiler, parameters.items[i]);
}

/* ---- Checking ---- */

typedef struct Violation {
    const char *code, *requirement;
    TypeSymbol *constraint;
} Violation;

static bool has_default_constructor(Compiler *compiler, TypeSymbol *type) {
    if (symbol_is_value_type(compiler, type)) return true;
    if (type->kind == TYPE_SYMBOL_PARAMETER) return type->generic_flags & GENERIC_NEW;
    if (type->kind != TYPE_SYMBOL_CLASS || SYMBOL_IS(type, SYMBOL_ABSTRACT)) return false;
    MethodSymbol *constructor = symbol_find_method(compiler, type, ".ctor()");
    return constructor && constructor->symbol.access == ACCESS_PUBLIC;
}

static bool has_required_member(Compiler *compiler, TypeSymbol *type) {
    if (!type->declaration || SYMBOL_IS(type, SYMBOL_IMPORTED)) return false;
    MethodSymbol *constructor = symbol_find_method(compiler, type, ".ctor()");
    if (constructor &&
        symbol_find_attribute(compiler, &constructor->symbol, "SetsRequiredMembersAttribute"))
        return false;
    for (; type; type = symbol_base_type(compiler, type))
        for (uint32_t i = 0; i < type->declaration->members.count; i++)
            if (SYMBOL_IS(type->declaration->members.items[i], SYMBOL_REQUIRED)) return true;
    return false;
}

static bool has_static_abstract_member(Compiler *compiler, TypeSymbol *type) {
    if (type->kind != TYPE_SYMBOL_INTERFACE) return false;
    TypeSymbols inherited = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i <= inherited.count; i++) {
        Symbols members =
            symbol_all_members(compiler, i < inherited.count ? inherited.items[i] : type);
        for (uint32_t j = 0; j < members.count; j++) {
            MethodSymbol *method = as_method(members.items[j]);
            if (method && SYMBOL_IS(method, SYMBOL_STATIC) && SYMBOL_IS(method, SYMBOL_ABSTRACT) &&
                !symbol_default_implementation(compiler, type, method, NULL))
                return true;
        }
    }
    return false;
}

static Violation check_flags(Compiler *compiler, TypeSymbol *parameter, TypeSymbol *argument) {
    uint8_t flags = parameter->generic_flags;
    bool is_constrained = symbol_constraint_types(compiler, parameter).count > 0;
    bool is_ref_like = SYMBOL_IS(argument, SYMBOL_REF_STRUCT) ||
                       argument->generic_flags & GENERIC_ALLOWS_REF_STRUCT;
    bool is_plain_value =
        symbol_is_value_type(compiler, argument) && argument->known != KNOWN_NULLABLE;
    if (SYMBOL_IS(argument, SYMBOL_STATIC)) return (Violation){"CS0718", "cannot be static", NULL};
    if (is_constrained && has_static_abstract_member(compiler, argument))
        return (Violation){"CS8920", "cannot be an interface with static abstract members", NULL};
    if (is_ref_like && !(flags & GENERIC_ALLOWS_REF_STRUCT))
        return (Violation){"CS9244", "cannot be a ref struct", NULL};
    if (flags & GENERIC_CLASS && !symbol_is_reference_type(compiler, argument))
        return (Violation){"CS0452", "must be a reference type", NULL};
    if (flags & GENERIC_UNMANAGED && !(is_plain_value && symbol_is_unmanaged(compiler, argument)))
        return (Violation){"CS8377", "must be a non-nullable value type with no references", NULL};
    if (flags & GENERIC_STRUCT && !is_plain_value)
        return (Violation){"CS0453", "must be a non-nullable value type", NULL};
    if (flags & GENERIC_NEW && !has_default_constructor(compiler, argument))
        return (Violation){"CS0310", "must be non-abstract with a public parameterless constructor",
                           NULL};
    if (flags & GENERIC_NEW && has_required_member(compiler, argument))
        return (Violation){"CS9040", "cannot have required members", NULL};
    return (Violation){0};
}

static bool meets_type(Compiler *compiler, TypeSymbol *argument, TypeSymbol *constraint) {
    if (constraint->has_error || symbol_derives_from(compiler, argument, constraint) ||
        symbol_implements(compiler, argument, constraint))
        return true;
    return argument->known != KNOWN_NULLABLE &&
           conversion_is_reference_or_boxing(compiler, argument, constraint);
}

static Violation check_argument(Compiler *compiler, TypeSymbol *parameter, TypeSymbol *argument,
                                const Substitution *map) {
    Violation violation = check_flags(compiler, parameter, argument);
    TypeSymbols constraints = symbol_constraint_types(compiler, parameter);
    for (uint32_t i = 0; i < constraints.count && !violation.code; i++) {
        TypeSymbol *constraint = symbol_substitute(compiler, constraints.items[i], map);
        if (meets_type(compiler, argument, constraint)) continue;
        const char *nullable_code = constraint->kind == TYPE_SYMBOL_INTERFACE ? "CS0313" : "CS0312";
        violation.code = symbol_is_reference_type(compiler, argument) ? "CS0311"
                         : argument->kind == TYPE_SYMBOL_PARAMETER    ? "CS0314"
                         : argument->known == KNOWN_NULLABLE          ? nullable_code
                                                                      : "CS0315";
        violation.constraint = constraint;
    }
    return violation;
}

bool symbol_satisfies_constraints(Compiler *compiler, Symbol *constructed,
                                  const Location *location) {
    TypeSymbol *type = as_type(constructed);
    Substitution outer;
    Substitution map = type ? symbol_substitution_of(type)
                            : symbol_method_substitution(as_method(constructed), &outer);
    for (uint32_t i = type ? map.from.count - type->arity : 0; i < map.from.count; i++) {
        TypeSymbol *parameter = map.from.items[i], *argument = map.to[i];
        if (argument->has_error) continue;
        Violation violation = check_argument(compiler, parameter, argument, &map);
        if (!violation.code) continue;
        if (!location) return false;
        if (violation.constraint)
            violation.requirement =
                text_format(compiler->arena, "must be or inherit from '%s'",
                            symbol_display_type(compiler, violation.constraint));
        REPORT(compiler, *location, violation.code,
               "The type '%s' cannot be used as type parameter '%s' of '%s', which %s",
               symbol_display_type(compiler, argument), parameter->symbol.name,
               symbol_display(compiler, constructed->definition), violation.requirement);
        return false;
    }
    return true;
}

void constraints_check_type(Compiler *compiler, TypeSymbol *type, Location location) {
    if (type->has_error) return;
    if (compiler->is_declaring || compiler->signatures_in_progress)
        VECTOR_PUSH(compiler->arena, &compiler->deferred_checks, (ConstraintCheck){type, location});
    else symbol_satisfies_constraints(compiler, &type->symbol, &location);
}

void constraints_check_deferred(Compiler *compiler) {
    if (compiler->is_declaring || compiler->signatures_in_progress) return;
    while (compiler->deferred_checks.count) {
        ConstraintCheck check = VECTOR_POP(&compiler->deferred_checks);
        symbol_satisfies_constraints(compiler, &check.type->symbol, &check.location);
    }
}

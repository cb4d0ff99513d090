/* Which member overrides which, and which implements an interface's. */
#include "compiler/bind/declare.h"

/* Whether they agree, by reference or not, once `a`'s types go through `map`, which may be NULL. */
static bool same_parameters(Compiler *compiler, ParameterSymbols a, ParameterSymbols b,
                            const Substitution *map) {
    if (a.count != b.count) return false;
    for (uint32_t i = 0; i < a.count; i++) {
        const Symbol *left = &a.items[i]->symbol, *right = &b.items[i]->symbol;
        TypeSymbol *type = map ? symbol_substitute(compiler, left->type, map) : left->type;
        if (!left->ref_kind != !right->ref_kind || !symbol_same_type(type, right->type))
            return false;
    }
    return true;
}

bool symbol_same_signature(Compiler *compiler, MethodSymbol *a, MethodSymbol *b) {
    a = a->unconstructed;
    b = b->unconstructed;
    if (a->type_parameters.count != b->type_parameters.count) return false;
    Substitution map = {a->type_parameters, b->type_parameters.items, NULL};
    return same_parameters(compiler, a->parameters, b->parameters, map.from.count ? &map : NULL);
}

TypeSymbol *symbol_comparable_type(Compiler *compiler, const Symbol *a, Symbol *b) {
    if (a->kind != SYMBOL_METHOD || !as_method(a)->type_parameters.count) return b->type;
    Substitution map = {as_method(b)->type_parameters, as_method(a)->type_parameters.items, NULL};
    return symbol_substitute(compiler, b->type, &map);
}

bool symbol_same_shape(Compiler *compiler, Symbol *a, Symbol *b) {
    if (a->kind != b->kind) return false;
    if (a->kind == SYMBOL_METHOD)
        return symbol_same_signature(compiler, as_method(a), as_method(b));
    return a->kind != SYMBOL_PROPERTY ||
           same_parameters(compiler, as_property(a)->parameters, as_property(b)->parameters, NULL);
}

/* ---- Overriding ---- */

Symbol *symbol_find_inherited(Compiler *compiler, Symbol *member) {
    TypeSymbol *owner = as_type(member->container);
    for (TypeSymbol *base = symbol_base_type(compiler, owner); base;
         base = symbol_base_type(compiler, base))
        for (Symbol *other = symbol_members_named(compiler, &base->symbol, member->name); other;
             other = other->next_named)
            if (symbol_same_shape(compiler, member, other) &&
                symbol_is_accessible(compiler, other, &owner->symbol, NULL))
                return other;
    return NULL;
}

/* Shapes are compared on the definition, since substitution can make two of them alike. */
static Symbol *find_overridden(Compiler *compiler, Symbol *member) {
    if (member->definition == member) return symbol_find_inherited(compiler, member);
    Symbol *overridden = symbol_overridden(compiler, member->definition);
    if (!overridden) return NULL;
    Substitution map = symbol_substitution_of(as_type(member->container));
    return symbol_as_member_of(compiler, overridden,
                               symbol_substitute(compiler, as_type(overridden->container), &map));
}

Symbol *symbol_overridden(Compiler *compiler, Symbol *member) {
    if (!SYMBOL_IS(member, SYMBOL_OVERRIDE)) return NULL;
    if (member->kind != SYMBOL_METHOD) return find_overridden(compiler, member);
    MethodSymbol *method = as_method(member)->unconstructed;
    if (!method->has_overridden) {
        method->overridden = as_method(find_overridden(compiler, &method->symbol));
        method->has_overridden = true;
    }
    return (Symbol *)method->overridden;
}

MethodSymbol *symbol_least_overridden(Compiler *compiler, MethodSymbol *method) {
    MethodSymbol *least = method->unconstructed;
    for (Symbol *older; (older = symbol_overridden(compiler, &least->symbol));) {
        TypeSymbol *result = symbol_comparable_type(compiler, &least->symbol, older);
        if (!symbol_same_type(result, least->symbol.type)) break; /* covariant: a slot of its own */
        least = as_method(older);
    }
    if (least == method->unconstructed) return method;
    return symbol_construct_method(compiler, least, method->type_arguments.items);
}

MethodSymbol *symbol_getter(Compiler *compiler, PropertySymbol *property) {
    while (property && !property->getter)
        property = as_property(symbol_overridden(compiler, &property->symbol));
    return property ? property->getter : NULL;
}

MethodSymbol *symbol_setter(Compiler *compiler, PropertySymbol *property) {
    while (property && !property->setter)
        property = as_property(symbol_overridden(compiler, &property->symbol));
    return property ? property->setter : NULL;
}

/* ---- Interface mapping ---- */

static MethodSymbol *find_explicit(Compiler *compiler, TypeSymbol *type, MethodSymbol *wanted) {
    const MethodSymbols *found =
        map_get(&type->declaration->explicit_methods, map_key(wanted->symbol.definition));
    MethodSymbols methods = found ? *found : (MethodSymbols){0};
    Substitution map = symbol_substitution_of(type);
    for (uint32_t i = 0; i < methods.count; i++) {
        Symbol *target = &methods.items[i]->explicitly_implemented.items[0]->symbol;
        if (symbol_same_type(symbol_substitute(compiler, as_type(target->container), &map),
                             as_type(wanted->symbol.container)))
            return as_method(symbol_as_member_of(compiler, &methods.items[i]->symbol, type));
    }
    return NULL;
}

static bool same_ref_kinds(const MethodSymbol *a, const MethodSymbol *b) {
    for (uint32_t i = 0; i < a->parameters.count; i++) {
        RefKind left = a->parameters.items[i]->symbol.ref_kind;
        RefKind right = b->parameters.items[i]->symbol.ref_kind;
        if (left != right && (left < REF_IN || right < REF_IN)) return false;
    }
    return true;
}

bool symbol_same_ref_kinds(const MethodSymbol *a, const MethodSymbol *b) {
    return a->symbol.ref_kind == b->symbol.ref_kind && same_ref_kinds(a, b);
}

static bool can_implement(Compiler *compiler, Symbol *member, MethodSymbol *wanted) {
    MethodSymbol *method = as_method(member);
    return method && member->access == ACCESS_PUBLIC &&
           SYMBOL_IS(member, SYMBOL_STATIC) == SYMBOL_IS(wanted, SYMBOL_STATIC) &&
           symbol_same_signature(compiler, method, wanted) &&
           symbol_same_ref_kinds(method, wanted) &&
           symbol_same_type(member->type,
                            symbol_comparable_type(compiler, member, &wanted->symbol));
}

/* An indexer's accessors may have any name, so they are found through the indexer. */
static MethodSymbol *find_implicit(Compiler *compiler, TypeSymbol *type, MethodSymbol *wanted) {
    PropertySymbol *property = as_property(wanted->associated);
    Name name = property ? property->symbol.name : wanted->symbol.name;
    for (Symbol *member = symbol_members_named(compiler, &type->symbol, name); member;
         member = member->next_named) {
        Symbol *candidate = member;
        if (property && member->kind == SYMBOL_PROPERTY)
            candidate =
                (Symbol *)(wanted->kind == METHOD_SYMBOL_GETTER ? as_property(member)->getter
                                                                : as_property(member)->setter);
        if (can_implement(compiler, candidate, wanted)) return as_method(candidate);
    }
    return NULL;
}

bool symbol_lists_interface(Compiler *compiler, TypeSymbol *type, const TypeSymbol *interface) {
    TypeSymbols listed = symbol_interfaces(compiler, type);
    for (uint32_t i = 0; i < listed.count; i++)
        if (symbol_same_type(listed.items[i], interface) ||
            symbol_implements(compiler, listed.items[i], interface))
            return true;
    return false;
}

static bool is_more_specific(Compiler *compiler, const MethodSymbol *a, const MethodSymbol *b) {
    return symbol_implements(compiler, as_type(a->symbol.container), as_type(b->symbol.container));
}

MethodSymbol *symbol_default_implementation(Compiler *compiler, TypeSymbol *type,
                                            MethodSymbol *wanted, MethodSymbol **rival) {
    MethodSymbol *best = wanted;
    TypeSymbols all = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < all.count; i++) {
        MethodSymbol *method = find_explicit(compiler, all.items[i], wanted);
        if (method && is_more_specific(compiler, method, best)) best = method;
    }
    for (uint32_t i = 0; rival && i < all.count; i++) {
        MethodSymbol *method = find_explicit(compiler, all.items[i], wanted);
        if (method && method != best && !is_more_specific(compiler, best, method)) *rival = method;
    }
    return SYMBOL_IS(best, SYMBOL_ABSTRACT) ? NULL : best;
}

MethodSymbol *symbol_find_implementation(Compiler *compiler, TypeSymbol *type,
                                         MethodSymbol *interface_method) {
    MethodSymbol *wanted = interface_method->unconstructed;
    bool is_listed = false;
    for (TypeSymbol *level = type; level && level->declaration;
         level = symbol_base_type(compiler, level)) {
        is_listed =
            is_listed || symbol_lists_interface(compiler, level, as_type(wanted->symbol.container));
        MethodSymbol *found = find_explicit(compiler, level, wanted);
        if (!found && is_listed) found = find_implicit(compiler, level, wanted);
        if (found) return found;
    }
    return symbol_default_implementation(compiler, type, wanted, NULL);
}

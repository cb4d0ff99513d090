/* Checks overrides, abstract members and interfaces, and marks the methods that implement one. */
#include "compiler/bind/bound.h"
#include "compiler/bind/declare.h"

/* ---- Overrides ---- */

static void report_nothing_to_override(Compiler *compiler, Symbol *member) {
    TypeSymbol *owner = as_type(member->container);
    if (symbol_mentions_error(member)) return;
    for (TypeSymbol *level = owner; level; level = symbol_base_type(compiler, level)) {
        if (symbol_type_definition(level)->has_unknown_base) return;
        Symbol *other = symbol_members_named(compiler, &level->symbol, member->name);
        if (!other || other->kind == member->kind) continue;
        REPORT(compiler, member->location,
               member->kind == SYMBOL_METHOD     ? "CS0505"
               : member->kind == SYMBOL_PROPERTY ? "CS0544"
                                                 : "CS0072",
               "'%s' cannot override '%s', which is another kind of member",
               symbol_display(compiler, member), symbol_display(compiler, other));
        return;
    }
    REPORT(compiler, member->location, "CS0115", "'%s': no suitable method found to override",
           symbol_display(compiler, member));
}

static bool has_compatible_type(Compiler *compiler, Symbol *member, TypeSymbol *wanted) {
    if (symbol_same_type(member->type, wanted) || member->type->has_error || wanted->has_error)
        return true;
    bool may_vary =
        !member->ref_kind && member->kind != SYMBOL_EVENT && !symbol_accessors(member).second;
    return may_vary && symbol_is_reference_type(compiler, member->type) &&
           conversion_is_reference_or_boxing(compiler, member->type, wanted);
}

static bool names_differ(const TypeSymbol *a, const TypeSymbol *b) {
    return a != b && a != a->plain && symbol_same_type(a, b);
}

/* Type arguments can give two inherited members one signature. */
static bool has_twin(Compiler *compiler, Symbol *member, const Symbol *overridden) {
    for (Symbol *other = overridden->next_named; other; other = other->next_named)
        if (symbol_same_shape(compiler, member, other)) return true;
    return false;
}

static void check_hiding(Compiler *compiler, Symbol *member) {
    if (member->kind == SYMBOL_TYPE ||
        SYMBOL_IS(member, SYMBOL_OVERRIDE | SYMBOL_EXPLICIT | SYMBOL_IMPLICIT))
        return;
    Symbol *hidden = symbol_find_inherited(compiler, member);
    if (!hidden) return;
    bool is_visible =
        member->access != ACCESS_PRIVATE && SYMBOL_IS(member->container, SYMBOL_ABSTRACT);
    if (SYMBOL_IS(hidden, SYMBOL_REQUIRED) || (SYMBOL_IS(hidden, SYMBOL_ABSTRACT) && is_visible))
        REPORT(compiler, member->location, SYMBOL_IS(hidden, SYMBOL_REQUIRED) ? "CS9031" : "CS0533",
               "'%s' cannot hide '%s', which is %s", symbol_display(compiler, member),
               symbol_display(compiler, hidden),
               SYMBOL_IS(hidden, SYMBOL_REQUIRED) ? "required" : "abstract");
}

static Problem override_problem(Compiler *compiler, Symbol *member, Symbol *overridden) {
    TypeSymbol *wanted = symbol_comparable_type(compiler, member, overridden);
    if (!SYMBOL_IS(overridden, SYMBOL_OVERRIDABLE))
        return (Problem){"CS0506", "it is not marked virtual, abstract, or override"};
    if (SYMBOL_IS(overridden, SYMBOL_SEALED)) return (Problem){"CS0239", "it is sealed"};
    if (member->access != overridden->access)
        return (Problem){"CS0507", "the access modifiers differ"};
    if (member->ref_kind != overridden->ref_kind)
        return (Problem){"CS8148", "both must return by reference, or neither"};
    if (!has_compatible_type(compiler, member, wanted))
        return (Problem){member->kind == SYMBOL_METHOD ? "CS0508" : "CS1715",
                         text_format(compiler->arena, "the type must be '%s'",
                                     symbol_display_type(compiler, wanted))};
    if (as_method(member) && !symbol_same_ref_kinds(as_method(member), as_method(overridden)))
        return (Problem){"CS0115", "the parameters differ in ref, out or in"};
    if (has_twin(compiler, member, overridden))
        return (Problem){"CS0462", "another inherited member has the same signature"};
    if (names_differ(member->type, wanted))
        return (Problem){"CS8139", "the names of tuple elements differ"};
    if (SYMBOL_IS(overridden, SYMBOL_REQUIRED) && !SYMBOL_IS(member, SYMBOL_REQUIRED))
        return (Problem){"CS9030", "both must be required"};
    return NO_PROBLEM;
}

static void check_accessor_override(Compiler *compiler, MethodSymbol *accessor,
                                    MethodSymbol *overridden) {
    if (!accessor) return;
    Symbol *symbol = &accessor->symbol;
    if (!overridden || overridden->symbol.access == ACCESS_PRIVATE)
        REPORT(compiler, symbol->location,
               accessor->kind == METHOD_SYMBOL_GETTER ? "CS0545" : "CS0546",
               "'%s' has no accessor to override", symbol_display(compiler, symbol));
    else if (symbol->access != overridden->symbol.access)
        REPORT(compiler, symbol->location, "CS0507",
               "'%s' cannot change the access modifiers of '%s'", symbol_display(compiler, symbol),
               symbol_display(compiler, &overridden->symbol));
    else if (SYMBOL_IS(accessor, SYMBOL_INIT_ONLY) != SYMBOL_IS(overridden, SYMBOL_INIT_ONLY))
        REPORT(compiler, accessor->associated->location, "CS8853",
               "'%s' and '%s' must both be 'init', or neither", symbol_display(compiler, symbol),
               symbol_display(compiler, &overridden->symbol));
}

static void check_overrides(Compiler *compiler, TypeSymbol *type) {
    Symbols members = type->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        MethodSymbol *method = as_method(member);
        if (!SYMBOL_IS(type->base, SYMBOL_IMPORTED) && !(method && method->associated))
            check_hiding(compiler, member);
        if (!SYMBOL_IS(member, SYMBOL_OVERRIDE) || SYMBOL_IS(member, SYMBOL_STATIC) ||
            (method && (method->associated || method->kind == METHOD_SYMBOL_DESTRUCTOR)))
            continue;
        Symbol *overridden = symbol_overridden(compiler, member);
        if (!overridden) {
            report_nothing_to_override(compiler, member);
            continue;
        }
        Problem problem = override_problem(compiler, member, overridden);
        if (problem.code)
            REPORT(compiler, member->location, problem.code, "'%s' cannot override '%s': %s",
                   symbol_display(compiler, member), symbol_display(compiler, overridden),
                   problem.text);
        PropertySymbol *property = as_property(member), *older = as_property(overridden);
        if (!older || problem.code) continue;
        if (property->backing_field && !property->setter && property->getter &&
            !property->getter->body_syntax && symbol_setter(compiler, older))
            report_problem(
                compiler, member,
                (Problem){"CS8080", "an automatic property must override all accessors"});
        check_accessor_override(compiler, property->getter, symbol_getter(compiler, older));
        check_accessor_override(compiler, property->setter, symbol_setter(compiler, older));
    }
}

/* Walks up through the abstract bases, noting at each what has been overridden below it. */
static void check_abstract_members(Compiler *compiler, TypeSymbol *type) {
    if (SYMBOL_IS(type, SYMBOL_ABSTRACT) || !type->base || type->kind != TYPE_SYMBOL_CLASS ||
        !SYMBOL_IS(type->base, SYMBOL_ABSTRACT))
        return;
    Map overridden = {0};
    for (TypeSymbol *level = type; level == type || (level && SYMBOL_IS(level, SYMBOL_ABSTRACT));
         level = symbol_base_type(compiler, level)) {
        Symbols members = symbol_all_members(compiler, symbol_type_definition(level));
        for (uint32_t i = 0; i < members.count; i++) {
            Symbol *member = members.items[i];
            if (member->kind != SYMBOL_METHOD) continue;
            Symbol *older = symbol_overridden(compiler, member);
            if (older) map_put(compiler->arena, &overridden, map_key(older->definition), member);
            if (level != type && SYMBOL_IS(member, SYMBOL_ABSTRACT) &&
                !map_get(&overridden, map_key(member)))
                REPORT(compiler, type->symbol.location, "CS0534",
                       "'%s' does not implement inherited abstract member '%s'",
                       symbol_display_type(compiler, type),
                       symbol_display(compiler, symbol_as_member_of(compiler, member, level)));
        }
    }
}

/* ---- Interfaces ---- */

/* Where the type names the interface, or one that inherits it. */
static Location listing_of(Compiler *compiler, TypeSymbol *type, TypeSymbol *interface) {
    const TypeDeclaration *declaration = type->declaration;
    for (int is_direct = 1; is_direct >= 0; is_direct--)
        for (uint32_t i = 0; i < declaration->parts.count; i++)
            SYNTAX_EACH (syntax, declaration->parts.items[i].syntax->type.bases) {
                NameScope scope = {&type->symbol, declaration->parts.items[i].imports};
                TypeSymbol *listed = symbol_resolve_type(compiler, scope, syntax);
                if (is_direct ? symbol_same_type(listed, interface)
                              : symbol_implements(compiler, listed, interface))
                    return syntax_location(syntax);
            }
    return type->symbol.location;
}

static Symbol *find_near_miss(Compiler *compiler, TypeSymbol *type, Symbol *wanted) {
    for (TypeSymbol *level = type; level; level = symbol_base_type(compiler, level))
        for (Symbol *member = symbol_members_named(compiler, &level->symbol, wanted->name); member;
             member = member->next_named)
            if (symbol_mentions_error(member) || symbol_same_shape(compiler, member, wanted))
                return member;
    return NULL;
}

/* Why a member with the right name and parameters does not implement the method's owner. */
static Problem near_miss_problem(Compiler *compiler, Symbol *near, Symbol *wanted,
                                 const MethodSymbol *method) {
    AccessorPair pair = symbol_accessors(near);
    const MethodSymbol *accessor = method->kind == METHOD_SYMBOL_GETTER ? pair.first : pair.second;
    if (SYMBOL_IS(near, SYMBOL_STATIC) != SYMBOL_IS(wanted, SYMBOL_STATIC))
        return SYMBOL_IS(near, SYMBOL_STATIC) ? (Problem){"CS0736", "is static"}
                                              : (Problem){"CS8928", "is not static"};
    if (near->access != ACCESS_PUBLIC) return (Problem){"CS0737", "is not public"};
    if (!symbol_same_type(near->type, symbol_comparable_type(compiler, near, wanted)))
        return (Problem){"CS0738", "has another return type"};
    if (accessor && accessor->symbol.access != ACCESS_PUBLIC)
        return (Problem){"CS0277", "has an accessor that is not public"};
    return NO_PROBLEM;
}

static void report_unimplemented(Compiler *compiler, TypeSymbol *type, MethodSymbol *method) {
    Symbol *wanted = method->associated ? method->associated : &method->symbol;
    Symbol *near = find_near_miss(compiler, type, wanted);
    if (symbol_mentions_error(wanted) || (near && symbol_mentions_error(near))) return;
    Location location = listing_of(compiler, type, as_type(wanted->container));
    Problem problem = near ? near_miss_problem(compiler, near, wanted, method) : NO_PROBLEM;
    if (problem.code)
        REPORT(compiler, location, problem.code,
               "'%s' does not implement interface member '%s': '%s' %s",
               symbol_display_type(compiler, type), symbol_display(compiler, wanted),
               symbol_display(compiler, near), problem.text);
    else
        REPORT(compiler, location, "CS0535", "'%s' does not implement interface member '%s'",
               symbol_display_type(compiler, type),
               symbol_display(compiler, near ? &method->symbol : wanted));
}

/* For a method that the runtime would not find by itself: a base's that is not virtual. */
static void add_forwarder(Compiler *compiler, TypeSymbol *type, MethodSymbol *wanted,
                          MethodSymbol *target) {
    Name name = names_format(compiler->names, "%s.%s",
                             symbol_explicit_prefix(compiler, as_type(wanted->symbol.container)),
                             wanted->symbol.name);
    uint32_t kept = wanted->symbol.flags & (SYMBOL_STATIC | SYMBOL_INIT_ONLY);
    MethodSymbol *method =
        symbol_add_method(compiler, type, METHOD_SYMBOL_ORDINARY, name, wanted->symbol.type,
                          ACCESS_PRIVATE, kept | SYMBOL_EXPLICIT | SYMBOL_GENERATED);
    method->symbol.ref_kind = wanted->symbol.ref_kind;
    symbol_set_type_parameters(method, wanted->type_parameters);
    VECTOR_PUSH(compiler->arena, &method->explicitly_implemented, wanted);

    Site at = {compiler, method, type->symbol.syntax};
    Bound *self = SYMBOL_IS(method, SYMBOL_STATIC) ? NULL : bound_new(at, BOUND_THIS, type);
    Bound *call = bound_call(
        at, self, symbol_construct_method(compiler, target, wanted->type_parameters.items),
        BOUND_NO_LIST);
    for (uint32_t i = 0; i < wanted->parameters.count; i++) {
        const Symbol *model = &wanted->parameters.items[i]->symbol;
        Bound *argument = bound_parameter(
            at, symbol_add_parameter(compiler, method, model->name, model->type, model->ref_kind));
        bound_append(at, call,
                     model->ref_kind ? bound_ref(at, model->ref_kind, argument) : argument);
    }
    if (method->symbol.ref_kind) call = bound_ref(at, method->symbol.ref_kind, call);
    bool is_void = method->symbol.type->known == KNOWN_VOID;
    method->body = bound_new(at, BOUND_BLOCK, NULL);
    bound_append(at, method->body,
                 bound_wrap(at, is_void ? BOUND_EXPRESSION : BOUND_RETURN, NULL, call));
}

static bool same_constraints(Compiler *compiler, MethodSymbol *a, MethodSymbol *b) {
    Substitution map = {b->type_parameters, a->type_parameters.items, NULL};
    for (uint32_t i = 0; i < map.from.count; i++) {
        TypeSymbol *own = map.to[i], *other = map.from.items[i];
        uint8_t compared = GENERIC_CLASS | GENERIC_STRUCT |
                           (own->generic_flags & GENERIC_STRUCT ? 0 : GENERIC_NEW);
        if ((own->generic_flags ^ other->generic_flags) & compared) return false;
        TypeSymbols demanded = symbol_constraint_types(compiler, own);
        TypeSymbols promised = symbol_constraint_types(compiler, other);
        for (uint32_t j = 0; j < demanded.count; j++) {
            bool is_promised = false;
            for (uint32_t k = 0; k < promised.count; k++)
                is_promised |= symbol_same_type(
                    demanded.items[j], symbol_substitute(compiler, promised.items[k], &map));
            if (!is_promised) return false;
        }
        if (promised.count && !demanded.count && promised.items[0]->kind != TYPE_SYMBOL_STRUCT &&
            !promised.items[0]->known)
            return false;
    }
    return true;
}

static void connect_implicit(Compiler *compiler, TypeSymbol *type, MethodSymbol *wanted,
                             MethodSymbol *found) {
    Symbol *definition = found->symbol.definition;
    bool is_own = found->symbol.container == &type->symbol;
    Location location = is_own ? found->symbol.location : type->symbol.location;
    if (!same_constraints(compiler, found, wanted))
        REPORT(compiler, location, "CS0425", "The constraints of '%s' must match those of '%s'",
               symbol_display(compiler, &found->symbol), symbol_display(compiler, &wanted->symbol));
    if (names_differ(found->symbol.type,
                     symbol_comparable_type(compiler, &found->symbol, &wanted->symbol)))
        REPORT(compiler, location, "CS8141",
               "The names of tuple elements in '%s' must match those in '%s'",
               symbol_display(compiler, &found->symbol), symbol_display(compiler, &wanted->symbol));
    if (SYMBOL_IS(found, SYMBOL_INIT_ONLY) != SYMBOL_IS(wanted, SYMBOL_INIT_ONLY))
        REPORT(compiler, listing_of(compiler, type, as_type(wanted->symbol.container)), "CS8854",
               "'%s' cannot implement '%s'", symbol_display(compiler, &found->symbol),
               symbol_display(compiler, &wanted->symbol));

    /* The runtime matches only virtual instance methods, and only by name. */
    bool needs_record =
        SYMBOL_IS(found, SYMBOL_STATIC) || found->symbol.name != wanted->symbol.name;
    bool is_final_import =
        SYMBOL_IS(found, SYMBOL_IMPORTED) && !SYMBOL_IS(found, SYMBOL_OVERRIDABLE);
    if (!is_own && (needs_record || is_final_import)) {
        if (!symbol_implements(compiler, type->base, as_type(wanted->symbol.container)))
            add_forwarder(compiler, type, wanted, found);
        return;
    }
    if (needs_record) VECTOR_PUSH(compiler->arena, &found->explicitly_implemented, wanted);
    if (!SYMBOL_IS(found, SYMBOL_STATIC | SYMBOL_IMPORTED)) definition->flags |= SYMBOL_IMPLEMENTS;
}

static void check_default(Compiler *compiler, TypeSymbol *type, MethodSymbol *wanted) {
    MethodSymbol *rival = NULL;
    symbol_default_implementation(compiler, type, wanted, &rival);
    if (SYMBOL_IS(type, SYMBOL_REF_STRUCT) && !SYMBOL_IS(wanted, SYMBOL_STATIC))
        REPORT(compiler, listing_of(compiler, type, as_type(wanted->symbol.container)), "CS9245",
               "The ref struct '%s' must implement '%s' itself",
               symbol_display_type(compiler, type), symbol_display(compiler, &wanted->symbol));
    else if (rival)
        REPORT(compiler, listing_of(compiler, type, as_type(wanted->symbol.container)), "CS8705",
               "Interface member '%s' has no most specific implementation; implement it in '%s'",
               symbol_display(compiler, &wanted->symbol), symbol_display_type(compiler, type));
}

static void check_interface(Compiler *compiler, TypeSymbol *type, TypeSymbol *interface) {
    Symbols members = symbol_all_members(compiler, interface);
    for (uint32_t i = 0; i < members.count; i++) {
        MethodSymbol *wanted = as_method(members.items[i]);
        if (!wanted || !SYMBOL_IS(wanted, SYMBOL_OVERRIDABLE) || SYMBOL_IS(wanted, SYMBOL_EXPLICIT))
            continue;
        MethodSymbol *found = symbol_find_implementation(compiler, type, wanted);
        /* The explicit implementations of a library class are not imported. */
        bool is_inherited = symbol_implements(compiler, type->base, interface);
        if (!found && !is_inherited && !type->has_unknown_base)
            report_unimplemented(compiler, type, wanted);
        if (!found) continue;
        if (as_type(found->symbol.container)->kind == TYPE_SYMBOL_INTERFACE)
            check_default(compiler, type, wanted);
        else if (!SYMBOL_IS(found, SYMBOL_EXPLICIT))
            connect_implicit(compiler, type, wanted, found);
    }
}

void check_inheritance(Compiler *compiler, TypeSymbol *type) {
    if (!type->base || (type->kind != TYPE_SYMBOL_CLASS && type->kind != TYPE_SYMBOL_STRUCT))
        return;
    check_overrides(compiler, type);
    check_abstract_members(compiler, type);
    if (!type->interfaces.count) return;
    TypeSymbols all = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < all.count; i++)
        if (!all.items[i]->has_error && symbol_lists_interface(compiler, type, all.items[i]))
            check_interface(compiler, type, all.items[i]);
}

/* Member lookup: which of a type's own and inherited members a name means. */
#include "compiler/bind/expressions.h"

bool lookup_inherits(Compiler *compiler, TypeSymbol *type, TypeSymbol *ancestor) {
    if (type == ancestor) return false;
    if (ancestor->known == KNOWN_OBJECT) return true;
    if (ancestor->kind != TYPE_SYMBOL_INTERFACE)
        return symbol_derives_from(compiler, type, ancestor);
    /* Through a type parameter, the members of a class hide those of any interface. */
    return type->kind == TYPE_SYMBOL_INTERFACE ? symbol_implements(compiler, type, ancestor)
                                               : type->known != KNOWN_OBJECT;
}

static bool is_invocable(const Symbol *member) {
    return member->kind == SYMBOL_METHOD ||
           (member->kind != SYMBOL_TYPE && (member->type->kind == TYPE_SYMBOL_DELEGATE ||
                                            member->type->kind == TYPE_SYMBOL_ERROR));
}

static bool has_arity(const Symbol *member, uint32_t arity) {
    if (member->kind == SYMBOL_TYPE) return as_type(member)->arity == arity;
    return arity == 0 ||
           (member->kind == SYMBOL_METHOD && as_method(member)->type_parameters.count == arity);
}

static bool is_overridden_by(Compiler *compiler, const Symbol *member, Symbol *derived) {
    while (derived && SYMBOL_IS(derived, SYMBOL_OVERRIDE)) {
        derived = symbol_overridden(compiler, derived);
        if (derived == member) return true;
    }
    return false;
}

static bool hides(Compiler *compiler, Symbol *derived, const Symbol *member) {
    if (derived->container == member->container) return false;
    if (symbol_is_overloadable(derived) && symbol_is_overloadable(member))
        return is_overridden_by(compiler, member, derived);
    return lookup_inherits(compiler, as_type(derived->container), as_type(member->container));
}

static void add_unless_hidden(Binder *binder, Symbols *found, Symbol *member) {
    for (uint32_t i = 0; i < found->count; i++)
        if (found->items[i] == member || hides(binder->compiler, found->items[i], member)) return;
    uint32_t kept = 0;
    for (uint32_t i = 0; i < found->count; i++)
        if (!hides(binder->compiler, member, found->items[i]))
            found->items[kept++] = found->items[i];
    found->count = kept;
    VECTOR_PUSH(binder->arena, found, member);
}

static bool is_viable(Binder *binder, Lookup *lookup, Symbol *member, MemberQuery query) {
    MethodSymbol *method = as_method(member);
    Symbol **rejected = NULL;
    if (method && method->kind != METHOD_SYMBOL_ORDINARY) return false;
    TypeSymbol *through = SYMBOL_IS(member, SYMBOL_STATIC) ? NULL : query.through;
    if (!has_arity(member, query.arity)) rejected = &lookup->wrong_arity;
    else if (!symbol_is_accessible(binder->compiler, member, binder->member, through))
        rejected = &lookup->inaccessible;
    else if (query.is_invoked && !is_invocable(member)) rejected = &lookup->not_invocable;
    if (rejected && !*rejected) *rejected = member;
    return !rejected;
}

static void search_type(Binder *binder, Lookup *lookup, TypeSymbol *type, MemberQuery query) {
    /* The members of one type do not hide each other. */
    bool is_first = lookup->found.count == 0;
    for (Symbol *member = symbol_members_named(binder->compiler, &type->symbol, query.name); member;
         member = member->next_named) {
        if (!is_viable(binder, lookup, member, query)) continue;
        if (is_first) VECTOR_PUSH(binder->arena, &lookup->found, member);
        else add_unless_hidden(binder, &lookup->found, member);
    }
}

/* Whether a constraint leads to the interface, other than through a class that implements it. */
static bool is_constrained_to(Compiler *compiler, TypeSymbol *type, TypeSymbol *interface) {
    if (type->kind == TYPE_SYMBOL_INTERFACE)
        return symbol_same_type(type, interface) || symbol_implements(compiler, type, interface);
    if (type->kind != TYPE_SYMBOL_PARAMETER) return false;
    TypeSymbols constraints = symbol_constraint_types(compiler, type);
    for (uint32_t i = 0; i < constraints.count; i++)
        if (is_constrained_to(compiler, constraints.items[i], interface)) return true;
    return false;
}

Lookup lookup_members(Binder *binder, TypeSymbol *type, MemberQuery query) {
    Compiler *compiler = binder->compiler;
    Lookup lookup = {0};
    bool has_own = type->kind != TYPE_SYMBOL_ARRAY && type->kind != TYPE_SYMBOL_PARAMETER;
    for (TypeSymbol *owner = has_own ? type : symbol_base_type(compiler, type); owner;
         owner = symbol_base_type(compiler, owner)) {
        search_type(binder, &lookup, owner, query);
        if (lookup.found.count && !symbol_is_overloadable(lookup.found.items[0]) && has_own)
            return lookup;
    }
    if (type->kind != TYPE_SYMBOL_INTERFACE && type->kind != TYPE_SYMBOL_PARAMETER) return lookup;
    bool has_class = !has_own && symbol_base_type(compiler, type)->known != KNOWN_OBJECT;
    TypeSymbols interfaces = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < interfaces.count; i++)
        if (!has_class || is_constrained_to(compiler, type, interfaces.items[i]))
            search_type(binder, &lookup, interfaces.items[i], query);
    if (has_own) search_type(binder, &lookup, bind_known(binder, KNOWN_OBJECT), query);
    return lookup;
}

static void keep_viable(Binder *binder, Lookup *lookup, Symbols offered, MemberQuery query) {
    for (uint32_t i = 0; i < offered.count; i++) {
        bool is_new = true;
        for (uint32_t j = 0; j < lookup->found.count; j++)
            is_new &= lookup->found.items[j] != offered.items[i];
        if (is_new && is_viable(binder, lookup, offered.items[i], query))
            VECTOR_PUSH(binder->arena, &lookup->found, offered.items[i]);
    }
}

Lookup lookup_static_imports(Binder *binder, MemberQuery query) {
    Lookup lookup = {0};
    for (Imports *imports = binder->names.imports; imports && !lookup.found.count;
         imports = imports->parent) {
        Symbols offered = {0};
        symbol_static_imports(binder->compiler, imports, query.name, &offered);
        keep_viable(binder, &lookup, offered, query);
    }
    return lookup;
}

bool lookup_next_extensions(Binder *binder, ExtensionSearch *search, Name name, Symbols *found) {
    *found = (Symbols){0};
    while (search->imports && !found->count) {
        Symbols offered = {0};
        symbol_extensions(binder->compiler, search->imports, search->through_usings, name,
                          &offered);
        for (uint32_t i = 0; i < offered.count; i++) {
            Symbol *member = offered.items[i];
            if (extension_is_block_member(member) == search->wants_block_members &&
                symbol_is_accessible(binder->compiler, member, binder->member, NULL))
                VECTOR_PUSH(binder->arena, found, member);
        }
        if (search->through_usings) search->imports = search->imports->parent;
        search->through_usings = !search->through_usings;
    }
    return found->count > 0;
}

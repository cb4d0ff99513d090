/* Finds the members of types and namespaces, and says who may use them. */
#include "compiler/bind/declare.h"

#include <stdlib.h>

static Symbol *constructed_members_named(Compiler *compiler, TypeSymbol *type, Name name) {
    Symbol *first = NULL, **link = &first;
    for (Symbol *member = symbol_members_named(compiler, type->symbol.definition, name); member;
         member = member->next_named) {
        *link = symbol_as_member_of(compiler, member, type);
        link = &(*link)->next_named;
    }
    /* Members are still being added while types are declared. */
    if (first && !compiler->is_declaring)
        map_put(compiler->arena, &type->members, map_key(name), first);
    return first;
}

Symbol *symbol_members_named(Compiler *compiler, Symbol *container, Name name) {
    NamespaceSymbol *space = as_namespace(container);
    if (space) {
        Symbol *known = map_get(&space->members, map_key(name));
        if (!space->first_library_type || (known && known->kind == SYMBOL_NAMESPACE)) return known;
        import_types_named(compiler, space, name);
        return map_get(&space->members, map_key(name));
    }
    TypeSymbol *type = as_type(container);
    if (!type->declaration) return NULL;
    Symbol *first = map_get(&type->members, map_key(name));
    if (first) return first;
    if (container->definition != container) return constructed_members_named(compiler, type, name);
    if (!SYMBOL_IS(type, SYMBOL_IMPORTED)) return NULL;
    import_members_named(compiler, type, name);
    return map_get(&type->members, map_key(name));
}

Symbols symbol_all_members(Compiler *compiler, TypeSymbol *type) {
    Symbols members = {0};
    if (!type->declaration) return members;
    TypeSymbol *definition = symbol_type_definition(type);
    if (SYMBOL_IS(type, SYMBOL_IMPORTED)) import_all_members(compiler, definition);
    Symbols declared = type->declaration->members;
    if (type == definition) return declared;
    for (uint32_t i = 0; i < declared.count; i++)
        VECTOR_PUSH(compiler->arena, &members,
                    symbol_as_member_of(compiler, declared.items[i], type));
    return members;
}

/* ---- Members that the compiler relies on ---- */

/* Compares as written, but for the spaces after commas. */
static bool matches_display(const char **pattern, const char *display) {
    for (; *display; display++) {
        if (*display == ' ' && **pattern != ' ') continue;
        if (*display != *(*pattern)++) return false;
    }
    return true;
}

/* `pattern` is what follows the name in the signature. */
static bool has_parameters(Compiler *compiler, const MethodSymbol *method, const char *pattern) {
    ParameterSymbols parameters = as_method(method->symbol.definition)->parameters;
    if (*pattern == '\0') return true;
    if (*pattern == '/') return parameters.count == strtoul(pattern + 1, NULL, 10);
    pattern++;
    for (uint32_t i = 0; i < parameters.count; i++) {
        const Symbol *parameter = &parameters.items[i]->symbol;
        if (i > 0 && *pattern++ != ',') return false;
        if (!matches_display(&pattern, symbol_ref_prefix(parameter->ref_kind)) ||
            !matches_display(&pattern, symbol_display_type(compiler, parameter->type)))
            return false;
    }
    return *pattern == ')';
}

MethodSymbol *symbol_find_method(Compiler *compiler, TypeSymbol *type, const char *signature) {
    Symbol *definition = type->symbol.definition;
    Name whole = compiler_name(compiler, signature);
    uint64_t key = hash_combine(hash_combine(0, map_key(definition)), map_key(whole));
    Symbol *found = map_get(&compiler->known_members, key);
    if (!found) {
        size_t length = strcspn(signature, "(/");
        Name name = names_intern(compiler->names, (Text){signature, length});
        found = symbol_members_named(compiler, definition, name);
        while (found && !(found->kind == SYMBOL_METHOD &&
                          has_parameters(compiler, as_method(found), signature + length)))
            found = found->next_named;
        if (!found) return NULL;
        map_put(compiler->arena, &compiler->known_members, key, found);
    }
    return as_method(symbol_as_member_of(compiler, found, type));
}

static void report_lacking(Compiler *compiler, TypeSymbol *type, const char *member) {
    if (type->has_error) return;
    REPORT(compiler, compiler->location, "HOIST1100",
           "This needs '%s.%s', which hoist's library lacks",
           symbol_qualified_name(compiler, symbol_type_definition(type)), member);
}

static uint32_t parameter_count_of(const char *signature) {
    const char *pattern = signature + strcspn(signature, "(/");
    if (*pattern == '/') return (uint32_t)strtoul(pattern + 1, NULL, 10);
    uint32_t count = *pattern && pattern[1] != ')';
    for (int depth = 0; *pattern; pattern++) {
        depth += (*pattern == '<') - (*pattern == '>');
        count += *pattern == ',' && depth == 0;
    }
    return count;
}

MethodSymbol *symbol_known_method(Compiler *compiler, TypeSymbol *type, const char *signature) {
    MethodSymbol *method = symbol_find_method(compiler, type, signature);
    if (method) return method;
    report_lacking(compiler, type, signature);
    method = symbol_new_method(compiler, &type->symbol, METHOD_SYMBOL_ORDINARY,
                               compiler_name(compiler, signature));
    method->symbol.type = compiler->error_type;
    for (uint32_t count = parameter_count_of(signature); count > 0; count--)
        symbol_add_parameter(compiler, method, method->symbol.name, compiler->error_type, REF_NONE);
    return method;
}

FieldSymbol *symbol_known_field(Compiler *compiler, TypeSymbol *type, const char *name) {
    Name interned = compiler_name(compiler, name);
    FieldSymbol *field = as_field(symbol_members_named(compiler, &type->symbol, interned));
    if (field) return field;
    report_lacking(compiler, type, name);
    field = SYMBOL_NEW(compiler, FieldSymbol, SYMBOL_FIELD, &type->symbol, interned);
    field->symbol.type = compiler->error_type;
    return field;
}

/* ---- Accessibility ---- */

static bool inherits_definition(Compiler *compiler, TypeSymbol *type, const Symbol *definition) {
    if (as_type(definition)->kind == TYPE_SYMBOL_INTERFACE) {
        TypeSymbols all = symbol_all_interfaces(compiler, type);
        for (uint32_t i = 0; i < all.count; i++)
            if (all.items[i]->symbol.definition == definition) return true;
    }
    for (; type; type = symbol_base_type(compiler, type))
        if (type->symbol.definition == definition) return true;
    return false;
}

static bool may_use_protected(Compiler *compiler, const Symbol *member, Symbol *within,
                              TypeSymbol *through) {
    bool needs_instance =
        through && member->kind != SYMBOL_TYPE && !SYMBOL_IS(member, SYMBOL_STATIC);
    for (; within; within = within->container) {
        TypeSymbol *type = as_type(within);
        if (type && inherits_definition(compiler, type, member->container->definition) &&
            (!needs_instance || inherits_definition(compiler, through, within->definition)))
            return true;
    }
    return false;
}

static bool is_inside(const Symbol *within, const Symbol *container) {
    for (; within; within = within->container)
        if (within->definition == container->definition) return true;
    return false;
}

static bool has_accessible_parts(Compiler *compiler, const TypeSymbol *type, Symbol *within) {
    if (type->kind == TYPE_SYMBOL_ARRAY)
        return symbol_is_accessible(compiler, &type->element->symbol, within, NULL);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (!symbol_is_accessible(compiler, &type->arguments.items[i]->symbol, within, NULL))
            return false;
    return true;
}

bool symbol_is_accessible(Compiler *compiler, Symbol *symbol, Symbol *within, TypeSymbol *through) {
    TypeSymbol *type = as_type(symbol);
    if (type && type->kind == TYPE_SYMBOL_PARAMETER) return true;
    if (type && !has_accessible_parts(compiler, type, within)) return false;
    if (!as_type(symbol->container)) return true;
    if (type && !symbol_is_accessible(compiler, symbol->container->definition, within, NULL))
        return false;
    switch (symbol->access) {
    case ACCESS_PRIVATE: return is_inside(within, symbol->container);
    case ACCESS_PROTECTED:
    case ACCESS_PRIVATE_PROTECTED: return may_use_protected(compiler, symbol, within, through);
    default: return true; /* the library's internals are not imported */
    }
}

/* ---- What members have ---- */

ParameterSymbols symbol_parameters(const Symbol *member) {
    if (member->kind == SYMBOL_METHOD) return as_method(member)->parameters;
    return member->kind == SYMBOL_PROPERTY ? as_property(member)->parameters
                                           : (ParameterSymbols){0};
}

bool symbol_mentions_error(const Symbol *member) {
    ParameterSymbols parameters = symbol_parameters(member);
    for (uint32_t i = 0; i < parameters.count; i++)
        if (parameters.items[i]->symbol.type->has_error) return true;
    return member->type && member->type->has_error;
}

ParameterSymbol *symbol_this_parameter(Compiler *compiler, MethodSymbol *method) {
    if (SYMBOL_IS(method, SYMBOL_STATIC)) return NULL;
    if (method->this_parameter) return method->this_parameter;
    ParameterSymbol *self = SYMBOL_NEW(compiler, ParameterSymbol, SYMBOL_PARAMETER, &method->symbol,
                                       compiler_name(compiler, "this"));
    self->is_this = true;
    self->symbol.type = symbol_enclosing_type(&method->symbol);
    if (self->symbol.type->kind == TYPE_SYMBOL_STRUCT) {
        bool is_readonly =
            SYMBOL_IS(method, SYMBOL_READONLY) || SYMBOL_IS(self->symbol.type, SYMBOL_READONLY);
        self->symbol.ref_kind = method->kind == METHOD_SYMBOL_CONSTRUCTOR             ? REF_OUT
                                : is_readonly && !SYMBOL_IS(method, SYMBOL_INIT_ONLY) ? REF_IN
                                                                                      : REF_REF;
    }
    method->this_parameter = self;
    return self;
}

/* Resolves the names of namespaces and types, and the syntax of types. */
#include "compiler/bind/declare.h"

enum { HIGHEST_RANK = 32 };

RefKind symbol_ref_kind_of(uint32_t modifiers) {
    if (modifiers & MODIFIER_REF_READONLY) return REF_READONLY;
    if (modifiers & MODIFIER_REF) return REF_REF;
    if (modifiers & MODIFIER_OUT) return REF_OUT;
    return modifiers & MODIFIER_IN ? REF_IN : REF_NONE;
}

/* ---- Lookup ---- */

static bool has_arity(const Symbol *symbol, uint32_t arity) {
    if (symbol->kind == SYMBOL_NAMESPACE) return arity == 0;
    return symbol->kind == SYMBOL_TYPE && as_type(symbol)->arity == arity;
}

/* The program's own types hide the library's, and a file's own types hide both. */
static int precedence(const Symbol *symbol) {
    if (symbol->kind == SYMBOL_NAMESPACE) return as_namespace(symbol)->is_declared ? 2 : 0;
    return SYMBOL_IS(symbol, SYMBOL_FILE_LOCAL) ? 3 : SYMBOL_IS(symbol, SYMBOL_IMPORTED) ? 1 : 2;
}

static Symbol *lookup_in_namespace(Compiler *compiler, NameScope scope, NamespaceSymbol *space,
                                   Name name, uint32_t arity) {
    Symbol *best = NULL;
    for (Symbol *member = symbol_members_named(compiler, &space->symbol, name); member;
         member = member->next_named)
        if (has_arity(member, arity) && symbol_is_visible_from(member, scope.imports) &&
            (!best || precedence(member) > precedence(best)))
            best = member;
    return best;
}

static Symbol *own_nested_type(Compiler *compiler, TypeSymbol *type, Name name, uint32_t arity) {
    if (!type->declaration || !type->declaration->has_nested_types) return NULL;
    for (Symbol *member = symbol_members_named(compiler, type->symbol.definition, name); member;
         member = member->next_named)
        if (has_arity(member, arity)) return symbol_as_member_of(compiler, member, type);
    return NULL;
}

/* The nearest that is accessible; else NULL, with the nearest other one in `*hidden`. */
static Symbol *lookup_nested(Compiler *compiler, NameScope scope, TypeSymbol *type, Name name,
                             uint32_t arity, Symbol **hidden) {
    for (TypeSymbol *level = type; level; level = symbol_base_type(compiler, level)) {
        Symbol *nested = own_nested_type(compiler, level, name, arity);
        if (!nested) continue;
        if (symbol_is_accessible(compiler, nested->definition, scope.symbol, NULL)) return nested;
        if (!*hidden) *hidden = nested;
    }
    if (type->kind != TYPE_SYMBOL_INTERFACE) return NULL;
    TypeSymbols inherited = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < inherited.count; i++) {
        Symbol *nested = own_nested_type(compiler, inherited.items[i], name, arity);
        if (nested) return nested;
    }
    return NULL;
}

static Symbol *lookup_in_declarations(Compiler *compiler, NameScope scope, Name name,
                                      uint32_t arity, Symbol **hidden) {
    for (Symbol *symbol = scope.symbol; symbol; symbol = symbol->container) {
        MethodSymbol *method = as_method(symbol);
        TypeSymbol *type = as_type(symbol);
        Symbol *found = NULL;
        if (method && arity == 0)
            found = symbol_find_type_parameter(method->type_parameters,
                                               method->type_parameters.count, name);
        if (type && arity == 0)
            found = symbol_find_type_parameter(type->arguments, type->arity, name);
        /* A type's members are not in scope in its own list of bases. */
        if (!found && type && type->declaration &&
            !(symbol == scope.symbol && type->base_state == RESOLVING))
            found = lookup_nested(compiler, scope, type, name, arity, hidden);
        if (found) return found;
    }
    return NULL;
}

static const char *full_display(Compiler *compiler, const Symbol *symbol) {
    return as_type(symbol) ? symbol_qualified_name(compiler, as_type(symbol))
                           : symbol_display(compiler, symbol);
}

static Symbol *lookup_in_usings(Compiler *compiler, NameScope scope, Imports *imports, Name name,
                                uint32_t arity, Location location) {
    Symbol *found = arity == 0 ? map_get(&imports->aliases, map_key(name)) : NULL;
    if (found) return found;
    uint32_t namespace_count = imports->namespaces.count;
    for (uint32_t i = 0; i < namespace_count + imports->static_types.count; i++) {
        Symbol *other =
            i < namespace_count
                ? lookup_in_namespace(compiler, scope, imports->namespaces.items[i], name, arity)
                : own_nested_type(compiler, imports->static_types.items[i - namespace_count], name,
                                  arity);
        if (!as_type(other) || other == found) continue;
        if (found) {
            REPORT(compiler, location, "CS0104",
                   "'%s' is an ambiguous reference between '%s' and '%s'", name,
                   full_display(compiler, found), full_display(compiler, other));
            return &compiler->error_type->symbol;
        }
        found = other;
    }
    return found;
}

Symbol *symbol_lookup_namespace_or_type(Compiler *compiler, NameScope scope, Name name,
                                        uint32_t arity, Location location) {
    Symbol *hidden = NULL;
    Symbol *found = lookup_in_declarations(compiler, scope, name, arity, &hidden);
    for (Imports *imports = scope.imports; imports && !found; imports = imports->parent) {
        found = lookup_in_namespace(compiler, scope, imports->space, name, arity);
        if (!imports_resolve(compiler, imports)) continue;
        if (!found) found = lookup_in_usings(compiler, scope, imports, name, arity, location);
        else if (arity == 0 && map_get(&imports->aliases, map_key(name)))
            REPORT(compiler, location, "CS0576",
                   "Namespace '%s' contains a definition conflicting with alias '%s'",
                   symbol_display(compiler, &imports->space->symbol), name);
    }
    return found;
}

/* A namespace that .NET has may be named even if the library has nothing in it. */
static Symbol *framework_namespace(Compiler *compiler, NamespaceSymbol *parent, Name name) {
    const char *dot = parent->symbol.container ? "." : "";
    if (!framework_has_namespace(
            text_format(compiler->arena, "%s%s%s", parent->full_name, dot, name)))
        return NULL;
    return &symbol_add_namespace(compiler, parent, name)->symbol;
}

Symbol *symbol_lookup_qualified(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                                uint32_t arity) {
    NamespaceSymbol *space = as_namespace(container);
    Symbol *hidden = NULL;
    if (!space) return lookup_nested(compiler, scope, as_type(container), name, arity, &hidden);
    Symbol *found = lookup_in_namespace(compiler, scope, space, name, arity);
    return found || arity ? found : framework_namespace(compiler, space, name);
}

Symbol *symbol_lookup_inaccessible(Compiler *compiler, NameScope scope, Symbol *container,
                                   Name name, uint32_t arity) {
    Symbol *hidden = NULL;
    if (!container) lookup_in_declarations(compiler, scope, name, arity, &hidden);
    else if (as_type(container))
        lookup_nested(compiler, scope, as_type(container), name, arity, &hidden);
    return hidden;
}

/* ---- Syntax ---- */

TypeSymbol *symbol_apply_type_arguments(Compiler *compiler, TypeSymbol *type,
                                        TypeSymbol *const *arguments, Location location) {
    if (type->arity == 0) return type;
    uint32_t outer_count = type->arguments.count - type->arity;
    if (outer_count) {
        TypeSymbol **all = arena_copy(compiler->arena, type->arguments.items,
                                      type->arguments.count * sizeof(TypeSymbol *));
        memcpy(all + outer_count, arguments, type->arity * sizeof(TypeSymbol *));
        arguments = all;
    }
    TypeSymbol *constructed = symbol_construct(compiler, type, arguments);
    constraints_check_type(compiler, constructed, location);
    return constructed;
}

static TypeSymbol *resolve_part(Compiler *compiler, NameScope scope, Syntax *syntax) {
    bool was_in_typeof = compiler->is_in_typeof;
    compiler->is_in_typeof = false;
    TypeSymbol *type = symbol_resolve_type(compiler, scope, syntax);
    compiler->is_in_typeof = was_in_typeof;
    if (type->known != KNOWN_VOID) return type;
    REPORT(compiler, syntax_location(syntax), "CS1547",
           "Keyword 'void' cannot be used in this context");
    return compiler->error_type;
}

static Symbol *with_type_arguments(Compiler *compiler, NameScope scope, Symbol *found,
                                   Syntax *syntax) {
    Syntax *written = syntax->member.type_arguments;
    symbol_check_obsolete(compiler, found, scope.symbol, syntax_location(syntax));
    if (!written || (written->kind == SYNTAX_OMITTED_TYPE && compiler->is_in_typeof)) return found;
    TypeSymbols arguments = {0};
    SYNTAX_EACH (argument, written)
        VECTOR_PUSH(compiler->arena, &arguments, resolve_part(compiler, scope, argument));
    /* A signature's type arguments are blamed on the name that it declares. */
    bool is_signature = compiler->is_declaring && scope.symbol->syntax;
    Location location = is_signature ? scope.symbol->location : syntax_focus(syntax);
    return &symbol_apply_type_arguments(compiler, as_type(found), arguments.items, location)
                ->symbol;
}

TypeSymbol *symbol_native_integer(Compiler *compiler, Name name) {
    if (string_equal(name, "nint")) return symbol_known_type(compiler, KNOWN_INTPTR);
    return string_equal(name, "nuint") ? symbol_known_type(compiler, KNOWN_UINTPTR) : NULL;
}

/* Words that name types only where nothing else has their name. */
static Symbol *contextual_type(Compiler *compiler, NameScope scope, Syntax *syntax) {
    if (syntax->member.type_arguments) return NULL;
    TypeSymbol *native = symbol_native_integer(compiler, syntax->name);
    if (native) return &native->symbol;
    if (syntax->token == TOKEN_DYNAMIC)
        REPORT(compiler, syntax_location(syntax), "HOIST1103", "hoist does not support 'dynamic'");
    else if (syntax->token == TOKEN_VAR)
        REPORT(compiler, syntax_location(syntax), "CS0825",
               "The contextual keyword 'var' may only appear within a local variable declaration");
    else if (scope.symbol->kind == SYMBOL_NAMESPACE)
        return framework_namespace(compiler, compiler->global_namespace, syntax->name);
    else return NULL;
    return &compiler->error_type->symbol;
}

static Symbol *resolve_alias(Compiler *compiler, NameScope scope, Syntax *alias) {
    if (alias->token == TOKEN_GLOBAL) return &compiler->global_namespace->symbol;
    for (Imports *imports = scope.imports; imports; imports = imports->parent) {
        if (!imports_resolve(compiler, imports)) continue;
        Symbol *target = map_get(&imports->aliases, map_key(alias->name));
        if (as_namespace(target)) return target;
        if (!target) continue;
        REPORT(compiler, syntax_location(alias), "CS0431",
               "Cannot use alias '%s' with '::' since it names a type; use '.'", alias->name);
        return &compiler->error_type->symbol;
    }
    REPORT(compiler, syntax_location(alias), "CS0432", "Alias '%s' not found", alias->name);
    return &compiler->error_type->symbol;
}

Symbol *symbol_resolve_qualifier(Compiler *compiler, NameScope scope, Syntax *syntax) {
    if (syntax->kind == SYNTAX_NAME) return NULL;
    if (syntax->kind == SYNTAX_ALIAS_MEMBER)
        return resolve_alias(compiler, scope, syntax->member.target);
    return symbol_resolve_namespace_or_type(compiler, scope, syntax->member.target);
}

static Symbol *resolve_name(Compiler *compiler, NameScope scope, Syntax *syntax) {
    Symbol *error = &compiler->error_type->symbol;
    uint32_t arity = syntax_count(syntax->member.type_arguments);
    Location location = syntax_focus(syntax);
    Symbol *container = symbol_resolve_qualifier(compiler, scope, syntax);
    TypeSymbol *outer = as_type(container);
    if (container == error) return error;
    if (outer && outer->kind == TYPE_SYMBOL_PARAMETER) {
        REPORT(compiler, syntax_location(syntax), "CS0704",
               "Cannot look up a member in '%s' because it is a type parameter", container->name);
        return error;
    }
    Symbol *found =
        container ? symbol_lookup_qualified(compiler, scope, container, syntax->name, arity)
                  : symbol_lookup_namespace_or_type(compiler, scope, syntax->name, arity, location);
    if (!found && !container) found = contextual_type(compiler, scope, syntax);
    if (found) return with_type_arguments(compiler, scope, found, syntax);
    const char *code = outer                                              ? "CS0426"
                       : !container                                       ? "CS0246"
                       : container == &compiler->global_namespace->symbol ? "CS0400"
                                                                          : "CS0234";
    symbol_report_missing(compiler, scope, container, syntax->name, arity, location, code);
    return error;
}

static TypeSymbol *resolve_predefined(Compiler *compiler, TokenKind token) {
    static const uint8_t known[] = {KNOWN_BOOLEAN, KNOWN_BYTE,   KNOWN_CHAR,   KNOWN_DECIMAL,
                                    KNOWN_DOUBLE,  KNOWN_SINGLE, KNOWN_INT32,  KNOWN_INT64,
                                    KNOWN_OBJECT,  KNOWN_SBYTE,  KNOWN_INT16,  KNOWN_STRING,
                                    KNOWN_UINT32,  KNOWN_UINT64, KNOWN_UINT16, KNOWN_VOID};
    _Static_assert(COUNT_OF(known) == TOKEN_VOID - TOKEN_BOOL + 1, "one for each keyword");
    return symbol_known_type(compiler, known[token - TOKEN_BOOL]);
}

static TypeSymbol *resolve_array(Compiler *compiler, NameScope scope, Syntax *syntax) {
    TypeSymbol *element = resolve_part(compiler, scope, syntax->element.type);
    Location location = syntax_location(syntax);
    if (SYMBOL_IS(element, SYMBOL_STATIC))
        REPORT(compiler, location, "CS0719", "'%s': array elements cannot be of static type",
               symbol_display_type(compiler, element));
    else if (SYMBOL_IS(element, SYMBOL_REF_STRUCT) ||
             element->generic_flags & GENERIC_ALLOWS_REF_STRUCT)
        REPORT(compiler, location, "CS0611", "Array elements cannot be of type '%s'",
               symbol_display_type(compiler, element));
    if (syntax->rank <= HIGHEST_RANK) return symbol_array_of(compiler, element, syntax->rank);
    REPORT(compiler, location, "HOIST1104", "An array can have at most %d dimensions",
           HIGHEST_RANK);
    return compiler->error_type;
}

static TypeSymbol *resolve_nullable(Compiler *compiler, NameScope scope, Syntax *syntax) {
    TypeSymbol *type = resolve_part(compiler, scope, syntax->element.type);
    if (!symbol_is_value_type(compiler, type)) return type;
    return symbol_apply_type_arguments(compiler, symbol_known_type(compiler, KNOWN_NULLABLE), &type,
                                       syntax_location(syntax));
}

static TypeSymbol *resolve_tuple(Compiler *compiler, NameScope scope, Syntax *syntax) {
    uint32_t count = syntax_count(syntax->list.items), position = 0;
    TypeSymbol **types = ARENA_ARRAY(compiler->arena, TypeSymbol *, count);
    Name *names = ARENA_ARRAY(compiler->arena, Name, count);
    SYNTAX_EACH (element, syntax->list.items) {
        for (uint32_t i = 0; element->name && i < position; i++)
            if (names[i] == element->name)
                REPORT(compiler, syntax_focus(element), "CS8127",
                       "Tuple element names must be unique");
        Location location = syntax_focus(element);
        if (element->name) symbol_is_reserved_element(compiler, element->name, position, &location);
        names[position] = element->name;
        types[position++] = resolve_part(compiler, scope, element->element.type);
    }
    TypeSymbol *tuple = symbol_tuple_of(compiler, types, names, count);
    constraints_check_type(compiler, tuple, syntax_location(syntax));
    return tuple;
}

Symbol *symbol_resolve_namespace_or_type(Compiler *compiler, NameScope scope, Syntax *syntax) {
    switch (syntax->kind) {
    case SYNTAX_NAME:
    case SYNTAX_MEMBER:
    case SYNTAX_ALIAS_MEMBER: return resolve_name(compiler, scope, syntax);
    case SYNTAX_PREDEFINED_TYPE: return &resolve_predefined(compiler, syntax->token)->symbol;
    case SYNTAX_ARRAY_TYPE: return &resolve_array(compiler, scope, syntax)->symbol;
    case SYNTAX_NULLABLE_TYPE: return &resolve_nullable(compiler, scope, syntax)->symbol;
    case SYNTAX_TUPLE_TYPE: return &resolve_tuple(compiler, scope, syntax)->symbol;
    case SYNTAX_OMITTED_TYPE:
        REPORT(compiler, syntax_location(syntax), "CS7003",
               "Type arguments can be left out only in typeof and nameof");
        return &compiler->error_type->symbol;
    default:
        REPORT(compiler, syntax_location(syntax), "CS1031", "Type expected");
        return &compiler->error_type->symbol;
    }
}

TypeSymbol *symbol_resolve_type(Compiler *compiler, NameScope scope, Syntax *syntax) {
    Symbol *found = symbol_resolve_namespace_or_type(compiler, scope, syntax);
    if (found->kind == SYMBOL_TYPE) return as_type(found);
    REPORT(compiler, syntax_location(syntax), "CS0118",
           "'%s' is a namespace but is used like a type", symbol_display(compiler, found));
    return compiler->error_type;
}

TypeSymbol *symbol_resolve_unbound_type(Compiler *compiler, NameScope scope, Syntax *syntax) {
    compiler->is_in_typeof = true;
    TypeSymbol *type = symbol_resolve_type(compiler, scope, syntax);
    compiler->is_in_typeof = false;
    return type;
}

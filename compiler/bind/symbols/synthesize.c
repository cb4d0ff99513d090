/* Makes symbols and puts them in their containers. */
#include "compiler/bind/declare.h"

void *symbol_new(Compiler *compiler, size_t size, SymbolKind kind, Symbol *container, Name name) {
    Arena *arena = kind == SYMBOL_LOCAL ? compiler->body_arena : compiler->arena;
    Symbol *symbol = arena_allocate(arena, size);
    symbol->kind = kind;
    symbol->name = name;
    symbol->container = container;
    symbol->definition = symbol;
    symbol->access = ACCESS_PUBLIC;
    if (container) {
        symbol->imports = container->imports;
        symbol->location = container->location;
    }
    return symbol;
}

void symbol_set_syntax(Symbol *symbol, Syntax *syntax, Imports *imports) {
    symbol->syntax = syntax;
    symbol->location = syntax_focus(syntax);
    symbol->imports = imports;
}

void symbols_start(Compiler *compiler) {
    Name empty = compiler_name(compiler, "");
    compiler->constructor_name = compiler_name(compiler, ".ctor");
    compiler->indexer_name = compiler_name(compiler, "this[]");
    compiler->global_namespace =
        SYMBOL_NEW(compiler, NamespaceSymbol, SYMBOL_NAMESPACE, NULL, empty);
    compiler->global_namespace->full_name = empty;
    compiler->global_imports = imports_new(compiler, NULL, compiler->global_namespace, NULL);

    TypeSymbol *error = symbol_new_type(compiler, &compiler->global_namespace->symbol,
                                        TYPE_SYMBOL_ERROR, compiler_name(compiler, "?"));
    error->has_error = true;
    error->base_state = RESOLVED;
    compiler->error_type = error;
    compiler->is_declaring = true;
}

static Map *members_of(Symbol *container) {
    NamespaceSymbol *space = as_namespace(container);
    return space ? &space->members : &as_type(container)->members;
}

void symbol_publish(Compiler *compiler, Symbol *member) {
    Map *members = members_of(member->container);
    Symbol *last = map_get(members, map_key(member->name));
    if (!last) {
        map_put(compiler->arena, members, map_key(member->name), member);
        return;
    }
    while (last->next_named) last = last->next_named;
    last->next_named = member;
}

void symbol_enlist_unnumbered(Compiler *compiler, Symbol *member) {
    VECTOR_PUSH(compiler->arena, &as_type(member->container)->declaration->members, member);
    if (!SYMBOL_IS(member->container, SYMBOL_IMPORTED))
        VECTOR_PUSH(compiler->arena, &compiler->new_members, member);
}

void symbol_enlist(Compiler *compiler, Symbol *member) {
    member->ordinal = as_type(member->container)->declaration->next_ordinal++;
    symbol_enlist_unnumbered(compiler, member);
}

void symbol_attach(Compiler *compiler, Symbol *member) {
    if (!SYMBOL_IS(member, SYMBOL_EXPLICIT)) symbol_publish(compiler, member);
    if (member->container->kind == SYMBOL_TYPE) symbol_enlist(compiler, member);
}

NamespaceSymbol *symbol_add_namespace(Compiler *compiler, NamespaceSymbol *parent, Name name) {
    for (Symbol *old = map_get(&parent->members, map_key(name)); old; old = old->next_named)
        if (old->kind == SYMBOL_NAMESPACE) return as_namespace(old);
    NamespaceSymbol *space =
        SYMBOL_NEW(compiler, NamespaceSymbol, SYMBOL_NAMESPACE, &parent->symbol, name);
    space->full_name = name;
    if (parent->symbol.container) {
        char *full_name =
            arena_allocate(compiler->arena, strlen(parent->full_name) + strlen(name) + 2);
        stpcpy(stpcpy(stpcpy(full_name, parent->full_name), "."), name);
        space->full_name = full_name;
    }
    symbol_publish(compiler, &space->symbol);
    return space;
}

TypeSymbol *symbol_new_type(Compiler *compiler, Symbol *container, TypeSymbolKind kind, Name name) {
    TypeSymbol *type = SYMBOL_NEW(compiler, TypeSymbol, SYMBOL_TYPE, container, name);
    type->kind = kind;
    type->plain = type;
    type->declaration = ARENA_NEW(compiler->arena, TypeDeclaration);
    TypeSymbol *outer = as_type(container);
    if (outer && outer->arguments.count) {
        type->arguments = outer->arguments;
        type->arguments.capacity = type->arguments.count; /* so that a push copies them */
        type->is_open = true;
    }
    return type;
}

void symbol_add_type_parameter(Compiler *compiler, TypeSymbol *type, TypeSymbol *parameter) {
    VECTOR_PUSH(compiler->arena, &type->arguments, parameter);
    type->arity++;
    type->is_open = true;
}

static KnownType usual_base(TypeSymbolKind kind) {
    switch (kind) {
    case TYPE_SYMBOL_STRUCT: return KNOWN_VALUE_TYPE;
    case TYPE_SYMBOL_ENUM: return KNOWN_ENUM;
    case TYPE_SYMBOL_DELEGATE: return KNOWN_MULTICAST_DELEGATE;
    default: return KNOWN_OBJECT;
    }
}

void symbol_set_usual_base(Compiler *compiler, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_INTERFACE || type->known == KNOWN_OBJECT) return;
    type->base = symbol_known_type(compiler, usual_base(type->kind));
}

TypeSymbol *symbol_add_type(Compiler *compiler, Symbol *container, TypeSymbolKind kind, Name name,
                            Accessibility access, uint32_t flags, TypeSymbols type_parameters) {
    /* Pasted, decompiled code may have taken the name. */
    for (const Symbol *other; (other = symbol_members_named(compiler, container, name)) &&
                              !(other->flags & SYMBOL_IMPLICIT);)
        name = names_format(compiler->names, "%s_", name);
    TypeSymbol *type = symbol_new_type(compiler, container, kind, name);
    type->symbol.access = access;
    type->symbol.flags = flags | SYMBOL_IMPLICIT;
    if (kind != TYPE_SYMBOL_CLASS && kind != TYPE_SYMBOL_INTERFACE)
        type->symbol.flags |= SYMBOL_SEALED;
    for (uint32_t i = 0; i < type_parameters.count; i++)
        symbol_add_type_parameter(compiler, type, type_parameters.items[i]);
    symbol_set_usual_base(compiler, type);
    type->base_state = RESOLVED;
    type->declaration->has_all_members = true;
    symbol_attach(compiler, &type->symbol);
    VECTOR_PUSH(compiler->arena, &compiler->types, type);
    return type;
}

void symbol_add_interface(Compiler *compiler, TypeSymbol *type, TypeSymbol *interface) {
    VECTOR_PUSH(compiler->arena, &type->interfaces, interface);
    type->all_interfaces = NULL;
}

FieldSymbol *symbol_add_field(Compiler *compiler, TypeSymbol *owner, Name name, TypeSymbol *type,
                              Accessibility access, uint32_t flags) {
    FieldSymbol *field = SYMBOL_NEW(compiler, FieldSymbol, SYMBOL_FIELD, &owner->symbol, name);
    field->symbol.type = type;
    field->symbol.access = access;
    field->symbol.flags = flags | SYMBOL_IMPLICIT;
    symbol_attach(compiler, &field->symbol);
    return field;
}

MethodSymbol *symbol_new_method(Compiler *compiler, Symbol *container, MethodSymbolKind kind,
                                Name name) {
    MethodSymbol *method = SYMBOL_NEW(compiler, MethodSymbol, SYMBOL_METHOD, container, name);
    method->kind = kind;
    method->unconstructed = method;
    return method;
}

MethodSymbol *symbol_add_method(Compiler *compiler, TypeSymbol *owner, MethodSymbolKind kind,
                                Name name, TypeSymbol *result, Accessibility access,
                                uint32_t flags) {
    MethodSymbol *method = symbol_new_method(compiler, &owner->symbol, kind, name);
    method->symbol.type = result;
    method->symbol.access = access;
    method->symbol.flags = flags | SYMBOL_IMPLICIT;
    if (kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR) owner->declaration->static_constructor = method;
    symbol_attach(compiler, &method->symbol);
    return method;
}

PropertySymbol *symbol_add_property(Compiler *compiler, TypeSymbol *owner, Name name,
                                    MethodSymbol *getter) {
    PropertySymbol *property =
        SYMBOL_NEW(compiler, PropertySymbol, SYMBOL_PROPERTY, &owner->symbol, name);
    property->symbol.type = getter->symbol.type;
    property->symbol.access = getter->symbol.access;
    property->symbol.flags = getter->symbol.flags & ~(uint32_t)SYMBOL_GENERATED;
    property->parameters = getter->parameters;
    property->getter = getter;
    getter->associated = &property->symbol;
    symbol_attach(compiler, &property->symbol);
    return property;
}

MethodSymbol *symbol_add_delegate_members(Compiler *compiler, TypeSymbol *type,
                                          TypeSymbol *result) {
    MethodSymbol *constructor =
        symbol_add_method(compiler, type, METHOD_SYMBOL_CONSTRUCTOR, compiler->constructor_name,
                          symbol_known_type(compiler, KNOWN_VOID), ACCESS_PUBLIC, 0);
    symbol_add_parameter(compiler, constructor, compiler_name(compiler, "object"),
                         symbol_known_type(compiler, KNOWN_OBJECT), REF_NONE);
    symbol_add_parameter(compiler, constructor, compiler_name(compiler, "method"),
                         symbol_known_type(compiler, KNOWN_INTPTR), REF_NONE);
    return symbol_add_method(compiler, type, METHOD_SYMBOL_ORDINARY,
                             compiler_name(compiler, "Invoke"), result, ACCESS_PUBLIC,
                             SYMBOL_VIRTUAL);
}

ParameterSymbol *symbol_add_parameter(Compiler *compiler, MethodSymbol *method, Name name,
                                      TypeSymbol *type, RefKind ref_kind) {
    ParameterSymbol *parameter =
        SYMBOL_NEW(compiler, ParameterSymbol, SYMBOL_PARAMETER, &method->symbol, name);
    parameter->symbol.type = type;
    parameter->symbol.ref_kind = ref_kind;
    parameter->symbol.ordinal = method->parameters.count;
    VECTOR_PUSH(compiler->arena, &method->parameters, parameter);
    return parameter;
}

void symbol_set_type_parameters(MethodSymbol *method, TypeSymbols type_parameters) {
    method->type_parameters = method->type_arguments = type_parameters;
}

TypeSymbol *symbol_new_type_parameter(Compiler *compiler, Symbol *owner, Name name,
                                      uint32_t position) {
    TypeSymbol *parameter = SYMBOL_NEW(compiler, TypeSymbol, SYMBOL_TYPE, owner, name);
    parameter->kind = TYPE_SYMBOL_PARAMETER;
    parameter->plain = parameter;
    parameter->is_open = true;
    parameter->symbol.ordinal = position;
    return parameter;
}

LocalSymbol *symbol_new_local(Compiler *compiler, MethodSymbol *method, Name name,
                              TypeSymbol *type) {
    LocalSymbol *local = SYMBOL_NEW(compiler, LocalSymbol, SYMBOL_LOCAL, (Symbol *)method, name);
    local->symbol.type = type;
    return local;
}

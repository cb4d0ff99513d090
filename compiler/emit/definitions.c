/* Writes the rows that define types and their members. */
#include <stdlib.h>

#include "compiler/emit/emitter.h"
#include "vm/image/code.h"

enum {
    CONSTRUCTOR_FLAGS =
        METHOD_FLAG_HIDE_BY_SIG | METHOD_FLAG_SPECIAL_NAME | METHOD_FLAG_RUNTIME_SPECIAL_NAME
};

static uint32_t member_access(const Symbol *member) {
    _Static_assert(ACCESS_PUBLIC + 1 == MEMBER_ACCESS_PUBLIC, "both run from private to public");
    return (uint32_t)member->access + MEMBER_ACCESS_PRIVATE;
}

/* ---- Type parameters ---- */

static void define_type_parameter(Emitter *emitter, Token owner, uint32_t position,
                                  TypeSymbol *parameter, bool may_vary) {
    Compiler *compiler = emitter->compiler;
    ImageBuilder *builder = emitter->builder;
    uint32_t flags = parameter->generic_flags & ~(uint32_t)GENERIC_UNMANAGED;
    if (!may_vary) flags &= ~(uint32_t)GENERIC_VARIANCE_MASK;
    if (flags & GENERIC_STRUCT) flags |= GENERIC_NEW;
    Token row =
        builder_generic_param(builder, owner, position, flags, name_text(parameter->symbol.name));
    TypeSymbols constraints = symbol_constraint_types(compiler, parameter);
    for (uint32_t i = 0; i < constraints.count; i++)
        BUILDER_ADD(builder, TABLE_CONSTRAINT, row, emit_type_token(emitter, constraints.items[i]));
    if (flags & GENERIC_STRUCT)
        BUILDER_ADD(builder, TABLE_CONSTRAINT, row,
                    emit_type_token(emitter, symbol_known_type(compiler, KNOWN_VALUE_TYPE)));
    emit_attributes(emitter, row, &parameter->symbol);
}

static void define_type_parameters(Emitter *emitter, const Symbol *owner, TypeSymbols parameters) {
    const TypeSymbol *type = as_type(owner);
    bool may_vary =
        type && (type->kind == TYPE_SYMBOL_INTERFACE || type->kind == TYPE_SYMBOL_DELEGATE);
    for (uint32_t i = 0; i < parameters.count; i++)
        define_type_parameter(emitter, owner->token, i, parameters.items[i], may_vary);
}

/* ---- Methods ---- */

static bool is_omitted(const MethodSymbol *method) {
    return SYMBOL_IS(method, SYMBOL_PARTIAL) && !SYMBOL_IS(method, SYMBOL_EXTERN) &&
           method->body_kind == BODY_NONE;
}

/* An override whose result differs takes a slot of its own, and fills the old one explicitly. */
static MethodSymbol *covariantly_overridden(Compiler *compiler, MethodSymbol *method) {
    Symbol *older = symbol_overridden(compiler, &method->symbol);
    if (!older || symbol_same_type(method->symbol.type,
                                   symbol_comparable_type(compiler, &method->symbol, older)))
        return NULL;
    return as_method(older);
}

static uint32_t virtual_flags(Compiler *compiler, MethodSymbol *method) {
    bool in_interface = as_type(method->symbol.container)->kind == TYPE_SYMBOL_INTERFACE;
    uint32_t flags = METHOD_FLAG_VIRTUAL;
    if (SYMBOL_IS(method, SYMBOL_ABSTRACT)) flags |= METHOD_FLAG_ABSTRACT;
    if (SYMBOL_IS(method, SYMBOL_STATIC))
        return METHOD_FLAG_STATIC | (SYMBOL_IS(method, SYMBOL_OVERRIDABLE) ? flags : 0);
    if (!emit_is_virtual(method)) return 0;
    if (in_interface && SYMBOL_IS(method, SYMBOL_EXPLICIT)) return flags | METHOD_FLAG_FINAL;
    if (SYMBOL_IS(method, SYMBOL_SEALED) || !SYMBOL_IS(method, SYMBOL_OVERRIDABLE))
        flags |= METHOD_FLAG_FINAL;
    if (!SYMBOL_IS(method, SYMBOL_OVERRIDE) || covariantly_overridden(compiler, method))
        flags |= METHOD_FLAG_NEW_SLOT;
    return flags;
}

static void define_method(Emitter *emitter, Token owner, MethodSymbol *method) {
    Symbol *symbol = &method->symbol;
    uint32_t flags =
        member_access(symbol) | METHOD_FLAG_HIDE_BY_SIG | virtual_flags(emitter->compiler, method);
    if (method->kind == METHOD_SYMBOL_CONSTRUCTOR ||
        method->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR)
        flags |= CONSTRUCTOR_FLAGS;
    if (method->kind >= METHOD_SYMBOL_OPERATOR && method->kind <= METHOD_SYMBOL_REMOVER)
        flags |= METHOD_FLAG_SPECIAL_NAME;
    uint32_t implementation = as_type(symbol->container)->kind == TYPE_SYMBOL_DELEGATE
                                  ? IMPL_FLAG_RUNTIME
                              : SYMBOL_IS(method, SYMBOL_EXTERN) ? IMPL_FLAG_INTERNAL_CALL
                                                                 : IMPL_FLAG_IL;
    uint32_t signature = emit_member_signature(emitter, symbol);
    symbol->token = builder_method(emitter->builder, owner, flags, implementation,
                                   name_text(symbol->name), signature);
}

static void define_parameter(Emitter *emitter, Token method, uint32_t position,
                             ParameterSymbol *parameter) {
    Symbol *symbol = &parameter->symbol;
    uint32_t flags = symbol->ref_kind == REF_OUT  ? PARAM_FLAG_OUT
                     : symbol->ref_kind >= REF_IN ? PARAM_FLAG_IN
                                                  : 0;
    if (SYMBOL_IS(parameter, SYMBOL_OPTIONAL)) flags |= PARAM_FLAG_OPTIONAL;
    Token row = builder_param(emitter->builder, method, flags, position + 1,
                              symbol->name ? name_text(symbol->name) : TEXT(""));
    if (SYMBOL_IS(parameter, SYMBOL_OPTIONAL))
        emit_constant_row(emitter, row, symbol_default_value(emitter->compiler, parameter));
    emit_attributes(emitter, row, symbol);
}

static void add_method_impl(Emitter *emitter, const MethodSymbol *method,
                            MethodSymbol *declaration) {
    BUILDER_ADD(emitter->builder, TABLE_METHOD_IMPL, method->symbol.container->token,
                method->symbol.token, emit_declared_method_token(emitter, declaration));
}

static void link_state_machine(Emitter *emitter, const MethodSymbol *kickoff) {
    Symbols members = kickoff->state_machine->declaration->members;
    for (uint32_t i = 0; i < members.count; i++)
        if (string_equal(members.items[i]->name, "MoveNext") && as_method(members.items[i]))
            builder_state_machine(emitter->builder, members.items[i]->token, kickoff->symbol.token);
}

static void complete_method(Emitter *emitter, MethodSymbol *method) {
    Compiler *compiler = emitter->compiler;
    Token token = method->symbol.token;
    define_type_parameters(emitter, &method->symbol, method->type_parameters);
    if (emit_result_has_attributes(emitter, method))
        emit_result_attributes(emitter, builder_param(emitter->builder, token, 0, 0, TEXT("")),
                               method);
    for (uint32_t i = 0; i < method->parameters.count; i++)
        define_parameter(emitter, token, i, method->parameters.items[i]);

    for (uint32_t i = 0; i < method->explicitly_implemented.count; i++)
        add_method_impl(emitter, method, method->explicitly_implemented.items[i]);
    MethodSymbol *covariant = covariantly_overridden(compiler, method);
    if (covariant) {
        add_method_impl(emitter, method, covariant);
        emit_marker(emitter, token, "PreserveBaseOverridesAttribute");
    }
    if (method->kind == METHOD_SYMBOL_DESTRUCTOR && SYMBOL_IS(method, SYMBOL_OVERRIDE))
        add_method_impl(
            emitter, method,
            symbol_known_method(compiler, symbol_known_type(compiler, KNOWN_OBJECT), "Finalize"));
    if (method->state_machine) link_state_machine(emitter, method);
}

/* The core library's spans need the constructor that stackalloc calls, but it cannot spell `void*`.
 */
static void define_pointer_constructor(Emitter *emitter, Token span) {
    builder_method(emitter->builder, span, MEMBER_ACCESS_PUBLIC | CONSTRUCTOR_FLAGS,
                   IMPL_FLAG_INTERNAL_CALL, TEXT(".ctor"),
                   emit_pointer_constructor_signature(emitter));
}

/* ---- Fields, properties and events ---- */

static void define_field(Emitter *emitter, Token owner, FieldSymbol *field) {
    Symbol *symbol = &field->symbol;
    uint32_t flags = member_access(symbol);
    if (SYMBOL_IS(field, SYMBOL_STATIC)) flags |= FIELD_FLAG_STATIC;
    if (SYMBOL_IS(field, SYMBOL_CONST) && symbol->type->known != KNOWN_DECIMAL)
        flags |= FIELD_FLAG_LITERAL;
    else if (SYMBOL_IS(field, SYMBOL_CONST | SYMBOL_READONLY)) flags |= FIELD_FLAG_INIT_ONLY;
    uint32_t signature = emit_member_signature(emitter, symbol);
    symbol->token =
        builder_field(emitter->builder, owner, flags, name_text(symbol->name), signature);
    if (field->data.length) builder_field_data(emitter->builder, symbol->token, field->data);
}

static void define_enum_value(Emitter *emitter, TypeSymbol *type) {
    Signature signature = {SIGNATURE_FIELD,
                           .result = emit_signature_type(emitter, type->element, REF_NONE)};
    builder_field(emitter->builder, type->symbol.token,
                  MEMBER_ACCESS_PUBLIC | FIELD_FLAG_SPECIAL_NAME | FIELD_FLAG_RUNTIME_SPECIAL_NAME,
                  TEXT("value__"), builder_signature(emitter->builder, &signature));
}

static void link_accessor(Emitter *emitter, const Symbol *owner, uint32_t kind,
                          const MethodSymbol *accessor) {
    if (accessor)
        BUILDER_ADD(emitter->builder, TABLE_SEMANTICS, kind, accessor->symbol.token, owner->token);
}

Text emit_property_name(Emitter *emitter, const PropertySymbol *property) {
    if (!property->parameters.count) return name_text(property->symbol.name);
    const char *name = (property->getter ? property->getter : property->setter)->symbol.name;
    const char *own = symbol_indexer_name(property);
    return text_of(
        text_format(&emitter->scratch, "%.*s%s", (int)(own - name - strlen("get_")), name, own));
}

static void define_property(Emitter *emitter, PropertySymbol *property) {
    Symbol *symbol = &property->symbol;
    uint32_t signature = emit_member_signature(emitter, symbol);
    symbol->token = builder_property(emitter->builder, symbol->container->token, 0,
                                     emit_property_name(emitter, property), signature);
    link_accessor(emitter, symbol, SEMANTICS_GETTER, property->getter);
    link_accessor(emitter, symbol, SEMANTICS_SETTER, property->setter);
}

static void define_event(Emitter *emitter, EventSymbol *event) {
    Symbol *symbol = &event->symbol;
    Token handler = emit_type_token(emitter, symbol->type);
    symbol->token = builder_event(emitter->builder, symbol->container->token, 0,
                                  name_text(symbol->name), handler);
    link_accessor(emitter, symbol, SEMANTICS_ADD, event->adder);
    link_accessor(emitter, symbol, SEMANTICS_REMOVE, event->remover);
}

/* ---- Types ---- */

static uint32_t type_flags(const TypeSymbol *type) {
    static const uint8_t nested[] = {
        [ACCESS_PRIVATE] = TYPE_FLAG_NESTED_PRIVATE,
        [ACCESS_PRIVATE_PROTECTED] = TYPE_FLAG_NESTED_FAMILY_AND_ASSEMBLY,
        [ACCESS_INTERNAL] = TYPE_FLAG_NESTED_ASSEMBLY,
        [ACCESS_PROTECTED] = TYPE_FLAG_NESTED_FAMILY,
        [ACCESS_PROTECTED_INTERNAL] = TYPE_FLAG_NESTED_FAMILY_OR_ASSEMBLY,
        [ACCESS_PUBLIC] = TYPE_FLAG_NESTED_PUBLIC};
    const Symbol *symbol = &type->symbol;
    uint32_t flags = as_type(symbol->container)        ? nested[symbol->access]
                     : symbol->access == ACCESS_PUBLIC ? TYPE_FLAG_PUBLIC
                                                       : TYPE_FLAG_NOT_PUBLIC;
    if (SYMBOL_IS(type, SYMBOL_ABSTRACT | SYMBOL_STATIC)) flags |= TYPE_FLAG_ABSTRACT;
    if (SYMBOL_IS(type, SYMBOL_SEALED | SYMBOL_STATIC)) flags |= TYPE_FLAG_SEALED;
    if (type->kind == TYPE_SYMBOL_INTERFACE) flags |= TYPE_FLAG_INTERFACE;
    if (type->kind == TYPE_SYMBOL_ENUM || type->kind == TYPE_SYMBOL_DELEGATE) return flags;
    if (type->declaration->explicit_size) return flags | TYPE_FLAG_EXPLICIT;
    if (type->kind == TYPE_SYMBOL_STRUCT && !SYMBOL_IS(type, SYMBOL_GENERATED))
        flags |= TYPE_FLAG_SEQUENTIAL;

    /* Only a static constructor that was written makes the time of initialization precise. */
    const MethodSymbol *initializer = type->declaration->static_constructor;
    if (!initializer || SYMBOL_IS(initializer, SYMBOL_IMPLICIT))
        flags |= TYPE_FLAG_BEFORE_FIELD_INIT;
    return flags;
}

static void define_type(Emitter *emitter, TypeSymbol *type) {
    const Symbol *container = type->symbol.container;
    const NamespaceSymbol *space = as_namespace(container);
    type->symbol.token =
        builder_type(emitter->builder, space ? 0 : container->token, type_flags(type),
                     text_of(space ? space->full_name : ""), emit_type_name(emitter, type), 0);
    VECTOR_PUSH(emitter->compiler->arena, &emitter->types, type);
    if (type->kind == TYPE_SYMBOL_ENUM) define_enum_value(emitter, type);
}

/* A type lists the interfaces that its own inherit as well. */
static void define_bases(Emitter *emitter, TypeSymbol *type) {
    Compiler *compiler = emitter->compiler;
    Token token = type->symbol.token;
    if (type->base)
        builder_set(emitter->builder, token, COLUMN_TYPE_DEF_EXTENDS,
                    emit_type_token(emitter, type->base));
    if (!type->interfaces.count) return;
    TypeSymbols all = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < all.count; i++) {
        if (!symbol_lists_interface(compiler, type, all.items[i])) continue;
        Token row = BUILDER_ADD(emitter->builder, TABLE_INTERFACE_IMPL, token,
                                emit_type_token(emitter, all.items[i]));
        emit_tuple_names(emitter, row, all.items[i]);
    }
}

static void define_member(Emitter *emitter, Symbol *member) {
    if (!member->container->token) return; /* an extension block: static methods stand for it */
    MethodSymbol *method = as_method(member);
    emit_enter(emitter, member->container);
    if (method && !is_omitted(method)) define_method(emitter, member->container->token, method);
    if (as_field(member)) define_field(emitter, member->container->token, as_field(member));
}

static void define_size(Emitter *emitter, TypeSymbol *type) {
    Compiler *compiler = emitter->compiler;
    uint32_t size = type->declaration->explicit_size;
    if (size) BUILDER_ADD(emitter->builder, TABLE_CLASS_LAYOUT, 1, size, type->symbol.token);
    else if (!symbol_instance_field_types(compiler, type).count &&
             !element_of_known_type(type->known) &&
             !symbol_find_attribute(compiler, &type->symbol, "StructLayoutAttribute"))
        BUILDER_ADD(emitter->builder, TABLE_CLASS_LAYOUT, 0, 1, type->symbol.token);
}

static void complete_member(Emitter *emitter, Symbol *member) {
    if (member->kind == SYMBOL_TYPE || (as_method(member) && is_omitted(as_method(member)))) return;
    emit_enter(emitter, member);
    if (as_method(member)) complete_method(emitter, as_method(member));
    else if (as_property(member)) define_property(emitter, as_property(member));
    else if (as_event(member)) define_event(emitter, as_event(member));
    else if (SYMBOL_IS(member, SYMBOL_CONST))
        emit_constant_row(emitter, member->token,
                          symbol_field_constant(emitter->compiler, as_field(member)));
    emit_attributes(emitter, member->token, member);
}

static void complete_type(Emitter *emitter, TypeSymbol *type) {
    emit_enter(emitter, &type->symbol);
    define_bases(emitter, type);
    define_type_parameters(emitter, &type->symbol, type->arguments);
    if (type->kind == TYPE_SYMBOL_STRUCT) define_size(emitter, type);
    if (type->known == KNOWN_SPAN || type->known == KNOWN_READ_ONLY_SPAN)
        define_pointer_constructor(emitter, type->symbol.token);
    emit_attributes(emitter, type->symbol.token, &type->symbol);
    Symbols members = type->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) complete_member(emitter, members.items[i]);
}

static void define_module_initializer(Emitter *emitter) {
    MethodSymbols methods = emitter->compiler->module_initializers;
    if (!methods.count) return;
    Code *code = code_new(&emitter->scratch, emitter->builder, CODE_SHORTEST);
    for (uint32_t i = 0; i < methods.count; i++)
        code_emit_token(code, OP_CALL, methods.items[i]->symbol.token);
    code_emit(code, OP_RET);
    Token method =
        builder_method(emitter->builder, GLOBAL_TYPE_TOKEN,
                       MEMBER_ACCESS_PRIVATE | METHOD_FLAG_STATIC | CONSTRUCTOR_FLAGS, IMPL_FLAG_IL,
                       TEXT(".cctor"), emit_member_signature(emitter, &methods.items[0]->symbol));
    code_finish(code, method, (CodeHeader){0});
}

static bool is_exported(const TypeSymbol *type) {
    return type->symbol.access == ACCESS_PUBLIC && as_namespace(type->symbol.container);
}

static int compare_full_names(const void *left, const void *right) {
    const TypeSymbol *a = *(TypeSymbol *const *)left, *b = *(TypeSymbol *const *)right;
    int order = strcmp(as_namespace(a->symbol.container)->full_name,
                       as_namespace(b->symbol.container)->full_name);
    if (!order) order = strcmp(a->symbol.name, b->symbol.name);
    return order ? order : (int)a->arity - (int)b->arity;
}

/* The core library has its public types first and sorted, so that importing needs no index. */
static TypeSymbols in_library_order(Compiler *compiler) {
    TypeSymbols all = compiler->types, ordered = {0};
    for (uint32_t i = 0; i < all.count; i++)
        if (is_exported(all.items[i])) VECTOR_PUSH(compiler->arena, &ordered, all.items[i]);
    if (ordered.count)
        qsort(ordered.items, ordered.count, sizeof *ordered.items, compare_full_names);
    for (uint32_t i = 0; i < all.count; i++)
        if (!is_exported(all.items[i])) VECTOR_PUSH(compiler->arena, &ordered, all.items[i]);
    return ordered;
}

Emitter *emit_start(Compiler *compiler, ImageBuilder *builder) {
    Emitter *emitter = ARENA_NEW(compiler->arena, Emitter);
    *emitter = (Emitter){.compiler = compiler, .builder = builder};
    TypeSymbols types = compiler->importer ? (TypeSymbols){0} : in_library_order(compiler);
    for (uint32_t i = 0; i < types.count; i++) define_type(emitter, types.items[i]);
    return emitter;
}

static void emit_and_forget_body(Emitter *emitter, MethodSymbol *method) {
    emit_enter(emitter, &method->symbol);
    emit_body(emitter, method);
    method->body = NULL;
}

/* Each step makes the tokens that the next one refers to. */
void emit_bodies(Emitter *emitter, MethodSymbol *member) {
    Compiler *compiler = emitter->compiler;
    while (emitter->types.count < compiler->types.count)
        define_type(emitter, compiler->types.items[emitter->types.count]);
    Symbols *added = &compiler->new_members;
    for (uint32_t i = 0; i < added->count; i++) define_member(emitter, added->items[i]);
    if (member && member->body) emit_and_forget_body(emitter, member);
    for (uint32_t i = 0; i < added->count; i++) {
        MethodSymbol *method = as_method(added->items[i]);
        if (method && method->body && method->body_kind == BODY_NONE)
            emit_and_forget_body(emitter, method);
    }
    added->count = 0;
}

void emit_finish(Emitter *emitter) {
    emit_bodies(emitter, NULL);
    for (uint32_t i = 0; i < emitter->types.count; i++)
        complete_type(emitter, emitter->types.items[i]);
    define_module_initializer(emitter);
    emit_module_attributes(emitter);
    MethodSymbol *entry_point = emitter->compiler->entry_point;
    if (entry_point) builder_set_entry_point(emitter->builder, entry_point->symbol.token);
}

void emit_free(Emitter *emitter) {
    buffer_free(&emitter->blob);
    arena_free(&emitter->scratch);
}

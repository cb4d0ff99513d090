/* Signatures, and the tokens by which code and metadata refer to symbols. */
#include "compiler/emit/emitter.h"

static GenericContext context_of(const Symbol *definition) {
    const MethodSymbol *method = as_method(definition);
    return (GenericContext){symbol_enclosing_type(definition)->arguments,
                            method ? method->type_parameters : (TypeSymbols){0}};
}

void emit_enter(Emitter *emitter, const Symbol *definition) {
    arena_reset(&emitter->scratch);
    emitter->open_tokens = (Map){0};
    emitter->context = context_of(definition);
    if (definition->location.source) emitter->compiler->location = definition->location;
}

static Token cached(const Emitter *emitter, const void *symbol, bool is_open) {
    return (Token)map_get_number(is_open ? &emitter->open_tokens : &emitter->tokens,
                                 map_key(symbol));
}

static Token cache(Emitter *emitter, const void *symbol, bool is_open, Token token) {
    if (is_open) map_put_number(&emitter->scratch, &emitter->open_tokens, map_key(symbol), token);
    else map_put_number(emitter->compiler->arena, &emitter->tokens, map_key(symbol), token);
    return token;
}

/* ---- Types ---- */

Text emit_type_name(Emitter *emitter, const TypeSymbol *type) {
    const char *name = type->symbol.name;
    if (SYMBOL_IS(type, SYMBOL_FILE_LOCAL)) {
        uint32_t file = 0;
        while (emitter->compiler->units.items[file]->source != type->symbol.location.source) file++;
        name = text_format(&emitter->scratch, "<>F%u__%s", file, name);
    }
    if (type->arity) name = text_format(&emitter->scratch, "%s`%u", name, type->arity);
    return text_of(name);
}

Token emit_definition_token(Emitter *emitter, TypeSymbol *type) {
    type = symbol_type_definition(type);
    if (!SYMBOL_IS(type, SYMBOL_IMPORTED)) return type->symbol.token;
    Token token = (Token)map_get_number(&emitter->type_refs, map_key(type));
    if (token) return token;
    const NamespaceSymbol *space = as_namespace(type->symbol.container);
    Token scope = space ? builder_assembly_ref(emitter->builder,
                                               text_of(import_assembly_of(emitter->compiler, type)))
                        : emit_definition_token(emitter, as_type(type->symbol.container));
    token = builder_type_ref(emitter->builder, scope, text_of(space ? space->full_name : ""),
                             emit_type_name(emitter, type));
    map_put_number(emitter->compiler->arena, &emitter->type_refs, map_key(type), token);
    return token;
}

static SigType describe_parameter(const Emitter *emitter, const TypeSymbol *parameter) {
    GenericContext context = emitter->context;
    for (uint32_t i = 0; i < context.of_method.count; i++)
        if (context.of_method.items[i] == parameter) return (SigType){ELEMENT_MVAR, .number = i};
    uint32_t position = 0;
    while (position < context.of_type.count && context.of_type.items[position] != parameter)
        position++;
    assert(position < context.of_type.count);
    return (SigType){ELEMENT_VAR, .number = position};
}

static const SigType *value_type_of(Emitter *emitter, TypeSymbol *type);

static const SigType **value_types_of(Emitter *emitter, Arena *arena, TypeSymbols types) {
    const SigType **described = ARENA_ARRAY(arena, const SigType *, types.count);
    for (uint32_t i = 0; i < types.count; i++)
        described[i] = value_type_of(emitter, types.items[i]);
    return described;
}

static SigType describe(Emitter *emitter, Arena *arena, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return describe_parameter(emitter, type);
    if (type->kind == TYPE_SYMBOL_ARRAY) {
        SigType array = {ELEMENT_SZARRAY, .inner = value_type_of(emitter, type->element)};
        if (type->rank == 1) return array;
        ArrayShape *shape = ARENA_NEW(arena, ArrayShape);
        shape->rank = shape->bound_count = type->rank;
        return (SigType){ELEMENT_ARRAY, .inner = array.inner, .shape = shape};
    }
    bool is_value = type->kind == TYPE_SYMBOL_STRUCT || type->kind == TYPE_SYMBOL_ENUM;
    SigType named = {is_value ? ELEMENT_VALUETYPE : ELEMENT_CLASS,
                     .token = emit_definition_token(emitter, type)};
    if (!type->arguments.count) return named;
    return (SigType){ELEMENT_GENERICINST, .inner = sig_type_new(arena, named),
                     .argument_count = type->arguments.count,
                     .arguments = value_types_of(emitter, arena, type->arguments)};
}

static const SigType *value_type_of(Emitter *emitter, TypeSymbol *type) {
    ElementType element = element_of_known_type(type->known);
    if (element) return sig_type_primitive(element);
    if (type->is_open)
        return sig_type_new(&emitter->scratch, describe(emitter, &emitter->scratch, type));
    const SigType *described = map_get(&emitter->closed_types, map_key(type->plain));
    if (described) return described;
    Arena *arena = emitter->compiler->arena;
    described = sig_type_new(arena, describe(emitter, arena, type->plain));
    map_put(arena, &emitter->closed_types, map_key(type->plain), (void *)described);
    return described;
}

const SigType *emit_signature_type(Emitter *emitter, TypeSymbol *type, RefKind ref_kind) {
    const SigType *value = value_type_of(emitter, type);
    return ref_kind ? sig_type_new(&emitter->scratch, (SigType){ELEMENT_BYREF, .inner = value})
                    : value;
}

Token emit_type_token(Emitter *emitter, TypeSymbol *type) {
    if (type->declaration && !type->arguments.count) return emit_definition_token(emitter, type);
    Token token = cached(emitter, type, type->is_open);
    if (token) return token;
    return cache(emitter, type, type->is_open,
                 builder_type_spec(emitter->builder, value_type_of(emitter, type)));
}

/* ---- Members ---- */

bool emit_is_virtual(const MethodSymbol *method) {
    return SYMBOL_IS(method, SYMBOL_OVERRIDABLE | SYMBOL_IMPLEMENTS) ||
           method->explicitly_implemented.count;
}

static const SigType *modified(Emitter *emitter, const SigType *type, KnownType modifier) {
    Token token = emit_definition_token(emitter, symbol_known_type(emitter->compiler, modifier));
    return sig_type_new(&emitter->scratch,
                        (SigType){ELEMENT_MODREQ, .token = token, .inner = type});
}

static const SigType *result_of(Emitter *emitter, const Symbol *member) {
    const SigType *type = emit_signature_type(emitter, member->type, member->ref_kind);
    if (SYMBOL_IS(member, SYMBOL_VOLATILE)) return modified(emitter, type, KNOWN_IS_VOLATILE);
    if (SYMBOL_IS(member, SYMBOL_INIT_ONLY)) return modified(emitter, type, KNOWN_IS_EXTERNAL_INIT);
    if (member->ref_kind == REF_READONLY && member->kind != SYMBOL_FIELD)
        return modified(emitter, type, KNOWN_IN_ATTRIBUTE);
    return type;
}

static Signature describe_member(Emitter *emitter, const Symbol *member) {
    const MethodSymbol *method = as_method(member);
    ParameterSymbols parameters = symbol_parameters(member);
    Signature signature = {.kind = method             ? SIGNATURE_METHOD
                                   : as_field(member) ? SIGNATURE_FIELD
                                                      : SIGNATURE_PROPERTY,
                           .has_this = !as_field(member) && !SYMBOL_IS(member, SYMBOL_STATIC),
                           .generic_count = method ? method->type_parameters.count : 0,
                           .count = parameters.count,
                           .types =
                               ARENA_ARRAY(&emitter->scratch, const SigType *, parameters.count),
                           .result = result_of(emitter, member)};
    for (uint32_t i = 0; i < parameters.count; i++) {
        const Symbol *parameter = &parameters.items[i]->symbol;
        signature.types[i] = emit_signature_type(emitter, parameter->type, parameter->ref_kind);
        if (parameter->ref_kind >= REF_IN && method && emit_is_virtual(method))
            signature.types[i] = modified(emitter, signature.types[i], KNOWN_IN_ATTRIBUTE);
    }
    return signature;
}

uint32_t emit_member_signature(Emitter *emitter, Symbol *definition) {
    if (definition->token && !SYMBOL_IS(definition, SYMBOL_IMPORTED))
        return builder_get(emitter->builder, definition->token,
                           as_field(definition) ? COLUMN_FIELD_SIGNATURE : COLUMN_METHOD_SIGNATURE);
    GenericContext outer = emitter->context;
    emitter->context = context_of(definition);
    Signature signature = describe_member(emitter, definition);
    emitter->context = outer;
    return builder_signature(emitter->builder, &signature);
}

static Token member_token(Emitter *emitter, Symbol *member) {
    TypeSymbol *owner = as_type(member->container);
    Symbol *definition = member->definition;
    if (!owner->arguments.count && !SYMBOL_IS(definition, SYMBOL_IMPORTED)) {
        assert(definition->token);
        return definition->token;
    }
    Token token = cached(emitter, member, owner->is_open);
    if (token) return token;
    Token parent = emit_type_token(emitter, owner);
    uint32_t signature = emit_member_signature(emitter, definition);
    return cache(
        emitter, member, owner->is_open,
        builder_member_ref(emitter->builder, parent, name_text(definition->name), signature));
}

Token emit_field_token(Emitter *emitter, FieldSymbol *field) {
    return member_token(emitter, &field->symbol);
}

Token emit_declared_method_token(Emitter *emitter, MethodSymbol *method) {
    return member_token(emitter, &method->unconstructed->symbol);
}

Token emit_method_token(Emitter *emitter, MethodSymbol *method) {
    Token generic = emit_declared_method_token(emitter, method);
    if (!method->type_arguments.count) return generic;
    return builder_method_spec(emitter->builder, generic,
                               value_types_of(emitter, &emitter->scratch, method->type_arguments),
                               method->type_arguments.count);
}

uint32_t emit_instance_signature(Emitter *emitter, const SigType *result,
                                 const SigType **parameters, uint32_t count) {
    Signature signature = {SIGNATURE_METHOD, .has_this = true, .count = count, .types = parameters,
                           .result = result};
    return builder_signature(emitter->builder, &signature);
}

uint32_t emit_pointer_constructor_signature(Emitter *emitter) {
    const SigType *nothing = sig_type_primitive(ELEMENT_VOID);
    const SigType *parameters[] = {&(SigType){ELEMENT_PTR, .inner = nothing},
                                   sig_type_primitive(ELEMENT_I4)};
    return emit_instance_signature(emitter, nothing, parameters, COUNT_OF(parameters));
}

Token emit_unlisted_method(Emitter *emitter, TypeSymbol *owner, const char *name,
                           uint32_t signature) {
    return builder_member_ref(emitter->builder, emit_type_token(emitter, owner), text_of(name),
                              signature);
}

/* Declares anonymous types and delegate types. Each shape has one generic definition, with a type
   parameter for every property, or every parameter and result. Lowering writes the bodies. */
#include "compiler/bind/constant.h"
#include "compiler/bind/members.h"
#include "compiler/bind/synthesize.h"

enum { MOST_FUNC_PARAMETERS = 16 };

static TypeSymbol *add_definition(Compiler *compiler, const char *shape, TypeSymbolKind kind,
                                  Name name, TypeSymbols type_parameters) {
    TypeSymbol *type =
        symbol_add_type(compiler, &compiler->global_namespace->symbol, kind, name, ACCESS_INTERNAL,
                        SYMBOL_SEALED | SYMBOL_ANONYMOUS | SYMBOL_GENERATED, type_parameters);
    for (uint32_t i = 0; i < type_parameters.count; i++)
        type_parameters.items[i]->symbol.container = &type->symbol;
    text_map_put(compiler->arena, &compiler->anonymous_types, text_of(shape), type);
    return type;
}

static TypeSymbol *add_type_parameter(Compiler *compiler, TypeSymbols *parameters, Name name) {
    VECTOR_PUSH(compiler->arena, parameters,
                symbol_new_type_parameter(compiler, NULL, name, parameters->count));
    return VECTOR_LAST(parameters);
}

/* ---- Anonymous classes ---- */

static void add_property(Compiler *compiler, TypeSymbol *owner, Name name, TypeSymbol *type) {
    FieldSymbol *field =
        symbol_add_field(compiler, owner, names_format(compiler->names, "<%s>i__Field", name), type,
                         ACCESS_PRIVATE, SYMBOL_READONLY);
    MethodSymbol *getter =
        symbol_add_method(compiler, owner, METHOD_SYMBOL_GETTER,
                          names_format(compiler->names, "get_%s", name), type, ACCESS_PUBLIC, 0);
    getter->body_kind = BODY_AUTO_ACCESSOR;
    PropertySymbol *property = symbol_add_property(compiler, owner, name, getter);
    property->backing_field = field;
    field->associated = &property->symbol;
}

static MethodSymbol *add_override(Compiler *compiler, TypeSymbol *owner, const char *name,
                                  KnownType result, BodyKind body) {
    MethodSymbol *method =
        symbol_add_method(compiler, owner, METHOD_SYMBOL_ORDINARY, compiler_name(compiler, name),
                          symbol_known_type(compiler, result), ACCESS_PUBLIC, SYMBOL_OVERRIDE);
    method->body_kind = body;
    return method;
}

static TypeSymbol *define_class(Compiler *compiler, const char *shape, const Name *names,
                                uint32_t count) {
    TypeSymbols parameters = {0};
    for (uint32_t i = 0; i < count; i++)
        add_type_parameter(compiler, &parameters,
                           names_format(compiler->names, "<%s>j__TPar", names[i]));
    Name name =
        names_format(compiler->names, "<>f__AnonymousType%u", compiler->anonymous_class_count++);
    TypeSymbol *type = add_definition(compiler, shape, TYPE_SYMBOL_CLASS, name, parameters);

    MethodSymbol *constructor =
        symbol_add_method(compiler, type, METHOD_SYMBOL_CONSTRUCTOR, compiler->constructor_name,
                          symbol_known_type(compiler, KNOWN_VOID), ACCESS_PUBLIC, 0);
    constructor->body_kind = BODY_ANONYMOUS_CONSTRUCTOR;
    for (uint32_t i = 0; i < count; i++) {
        add_property(compiler, type, names[i], parameters.items[i]);
        symbol_add_parameter(compiler, constructor, names[i], parameters.items[i], REF_NONE);
    }
    MethodSymbol *equals =
        add_override(compiler, type, "Equals", KNOWN_BOOLEAN, BODY_ANONYMOUS_EQUALS);
    symbol_add_parameter(compiler, equals, compiler_name(compiler, "value"),
                         symbol_known_type(compiler, KNOWN_OBJECT), REF_NONE);
    add_override(compiler, type, "GetHashCode", KNOWN_INT32, BODY_ANONYMOUS_GET_HASH_CODE);
    add_override(compiler, type, "ToString", KNOWN_STRING, BODY_ANONYMOUS_TO_STRING);
    return type;
}

TypeSymbol *symbol_anonymous_type(Compiler *compiler, const Name *names, TypeSymbol *const *types,
                                  uint32_t count) {
    Buffer buffer = {0};
    buffer_string(&buffer, "new");
    for (uint32_t i = 0; i < count; i++) buffer_format(&buffer, " %s", names[i]);
    const char *shape = buffer_finish(&buffer, compiler->arena);
    TypeSymbol *definition = text_map_get(&compiler->anonymous_types, text_of(shape));
    if (!definition) definition = define_class(compiler, shape, names, count);
    return count ? symbol_construct(compiler, definition, types) : definition;
}

/* ---- Delegates ---- */

static bool returns_value(const MethodSymbol *signature) {
    return signature->symbol.type->known != KNOWN_VOID;
}

static bool has_parameter_with(const MethodSymbol *signature, uint32_t flags) {
    for (uint32_t i = 0; i < signature->parameters.count; i++)
        if (SYMBOL_IS(signature->parameters.items[i], flags)) return true;
    return false;
}

static bool fits_func(const MethodSymbol *signature) {
    for (uint32_t i = 0; i < signature->parameters.count; i++)
        if (signature->parameters.items[i]->symbol.ref_kind != REF_NONE) return false;
    return signature->symbol.ref_kind == REF_NONE &&
           signature->parameters.count <= MOST_FUNC_PARAMETERS &&
           !has_parameter_with(signature, SYMBOL_OPTIONAL | SYMBOL_PARAMS | SYMBOL_SCOPED);
}

/* A `params` array is generic in its element, so that the definition still has an array. */
static bool is_params_array(const ParameterSymbol *parameter) {
    return SYMBOL_IS(parameter, SYMBOL_PARAMS) && parameter->symbol.type->kind == TYPE_SYMBOL_ARRAY;
}

static const char *delegate_shape(Compiler *compiler, const MethodSymbol *signature) {
    Buffer shape = {0};
    buffer_format(&shape, "delegate %d %d", returns_value(signature), signature->symbol.ref_kind);
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        ParameterSymbol *parameter = signature->parameters.items[i];
        buffer_format(&shape, ", %d %d %d %d", parameter->symbol.ref_kind,
                      SYMBOL_IS(parameter, SYMBOL_PARAMS), is_params_array(parameter),
                      SYMBOL_IS(parameter, SYMBOL_SCOPED));
        if (!SYMBOL_IS(parameter, SYMBOL_OPTIONAL)) continue;
        const Constant *value = symbol_default_value(compiler, parameter);
        buffer_format(&shape, " = %d %s", value->kind, constant_display(compiler->arena, value));
    }
    return buffer_finish(&shape, compiler->arena);
}

/* Roslyn's name says which parameters are references, in three bits each. */
static Name delegate_name(Compiler *compiler, const MethodSymbol *signature) {
    enum { MOST_IN_ONE_WORD = 10 };
    uint32_t bits = 0, count = signature->parameters.count;
    bool is_numbered =
        has_parameter_with(signature, SYMBOL_OPTIONAL | SYMBOL_PARAMS | SYMBOL_SCOPED);
    for (uint32_t i = 0; i <= count; i++) {
        RefKind kind =
            (i < count ? signature->parameters.items[i]->symbol : signature->symbol).ref_kind;
        if (i == count && kind == REF_READONLY) kind = REF_IN;
        if (i < MOST_IN_ONE_WORD) bits |= (uint32_t)kind << 3 * i;
        else is_numbered |= kind != REF_NONE;
    }
    if (is_numbered)
        return names_format(compiler->names, "<>f__AnonymousDelegate%u",
                            compiler->anonymous_delegate_count++);
    char letter = returns_value(signature) ? 'F' : 'A';
    return bits ? names_format(compiler->names, "<>%c{%08x}", letter, bits)
                : names_format(compiler->names, "<>%c", letter);
}

static TypeSymbol *define_delegate(Compiler *compiler, const char *shape,
                                   const MethodSymbol *signature) {
    TypeSymbols types = {0};
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        TypeSymbol *type =
            add_type_parameter(compiler, &types, names_format(compiler->names, "T%u", i + 1));
        if (!is_params_array(signature->parameters.items[i]))
            type->generic_flags = GENERIC_ALLOWS_REF_STRUCT;
    }
    TypeSymbol *result = signature->symbol.type;
    if (returns_value(signature)) {
        result = add_type_parameter(compiler, &types, compiler_name(compiler, "TResult"));
        result->generic_flags = GENERIC_ALLOWS_REF_STRUCT;
    }
    TypeSymbol *type = add_definition(compiler, shape, TYPE_SYMBOL_DELEGATE,
                                      delegate_name(compiler, signature), types);
    MethodSymbol *invoke = symbol_add_delegate_members(compiler, type, result);
    invoke->symbol.ref_kind = signature->symbol.ref_kind;
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        ParameterSymbol *model = signature->parameters.items[i];
        Name name = signature->parameters.count == 1
                        ? compiler_name(compiler, "arg")
                        : names_format(compiler->names, "arg%u", i + 1);
        ParameterSymbol *parameter = symbol_add_parameter(
            compiler, invoke, name,
            is_params_array(model) ? symbol_array_of(compiler, types.items[i], 1) : types.items[i],
            model->symbol.ref_kind);
        parameter->symbol.flags =
            model->symbol.flags & (SYMBOL_OPTIONAL | SYMBOL_PARAMS | SYMBOL_SCOPED);
        if (SYMBOL_IS(model, SYMBOL_OPTIONAL))
            parameter->default_value = symbol_default_value(compiler, model);
    }
    return type;
}

TypeSymbol *symbol_delegate_for(Compiler *compiler, MethodSymbol *signature) {
    TypeSymbols arguments = {0};
    for (uint32_t i = 0; i < signature->parameters.count; i++) {
        ParameterSymbol *parameter = signature->parameters.items[i];
        TypeSymbol *type = parameter->symbol.type;
        VECTOR_PUSH(compiler->arena, &arguments, is_params_array(parameter) ? type->element : type);
    }
    if (returns_value(signature)) VECTOR_PUSH(compiler->arena, &arguments, signature->symbol.type);

    TypeSymbol *definition = NULL;
    if (fits_func(signature))
        definition = symbol_find_type(
            compiler, "System", returns_value(signature) ? "Func" : "Action", arguments.count);
    if (!definition) {
        const char *shape = delegate_shape(compiler, signature);
        definition = text_map_get(&compiler->anonymous_types, text_of(shape));
        if (!definition) definition = define_delegate(compiler, shape, signature);
    }
    return arguments.count ? symbol_construct(compiler, definition, arguments.items) : definition;
}

/* Binds the expressions in declarations: constants, default values and attribute arguments. */
#include "compiler/bind/expressions.h"

Binder bind_start(Compiler *compiler, Symbol *member, MethodSymbol *method) {
    Binder binder = {
        .compiler = compiler,
        .arena = compiler->body_arena,
        .member = member,
        .type = symbol_enclosing_type(member),
        .names = symbol_scope(member),
        .function = ARENA_NEW(compiler->body_arena, FunctionContext),
        .within = method ? 0 : WITHIN_CONSTANT,
    };
    binder.function->method =
        method ? method : symbol_new_method(compiler, member, METHOD_SYMBOL_ORDINARY, member->name);
    if (!method) scope_open(&binder);
    return binder;
}

Name bind_name_in(Binder *binder, const Constant *string) {
    Buffer text = {0};
    if (string->kind == KNOWN_STRING) buffer_utf16(&text, string->string);
    Name name = names_intern(binder->compiler->names, buffer_as_text(&text));
    buffer_free(&text);
    return name;
}

static bool is_zeroed_struct(const Bound *value) {
    while (value->kind == BOUND_CONVERT && value->op == CONVERT_IDENTITY) value = value->value;
    return value->kind == BOUND_DEFAULT;
}

static const Constant *constant_value(Binder *binder, Symbol *owner, TypeSymbol *type,
                                      Syntax *expression) {
    Arena *arena = binder->compiler->arena;
    bool is_parameter = owner->kind == SYMBOL_PARAMETER;
    Bound *value = bind_operand(binder, expression);
    if (is_parameter && value->constant && value->type) type = bind_strip_nullable(type);
    if (is_parameter && value->constant &&
        !conversion_standard(binder, value, value->type, type).kind) {
        bind_error_at_focus(binder, owner->syntax, "CS1750",
                            "A '%s' cannot be the default value of a '%s'",
                            bind_describe(binder, value), bind_type_name(binder, type));
        return NULL;
    }
    bool was_constant = value->constant != NULL;
    value = bind_convert(binder, value, type);
    if (value->constant || bound_has_error(value)) return constant_copy(arena, value->constant);
    if (is_parameter && is_zeroed_struct(value)) return constant_zero(arena, KNOWN_OBJECT);
    if (was_constant)
        bind_error_at_focus(
            binder, is_parameter ? owner->syntax : expression, is_parameter ? "CS1763" : "CS0134",
            "'%s' is of a reference type other than string, so its value can only be null",
            owner->name);
    else
        bind_error(binder, expression, is_parameter ? "CS1736" : "CS0133",
                   "The value of '%s' must be a compile-time constant%s", owner->name,
                   is_parameter ? "" : "; use 'static readonly' for anything else");
    return NULL;
}

const Constant *bind_constant_value(Compiler *compiler, Symbol *owner, TypeSymbol *type,
                                    Syntax *expression) {
    Binder binder =
        bind_start(compiler, owner->kind == SYMBOL_PARAMETER ? owner->container : owner, NULL);
    return constant_value(&binder, owner, type, expression);
}

void bind_local_defaults(Binder *binder, MethodSymbol *method) {
    for (uint32_t i = 0; i < method->parameters.count; i++) {
        ParameterSymbol *parameter = method->parameters.items[i];
        if (!parameter->default_syntax || parameter->default_value) continue;
        Binder inner = *binder;
        inner.names.symbol = &method->symbol;
        const Constant *value = constant_value(&inner, &parameter->symbol, parameter->symbol.type,
                                               parameter->default_syntax);
        parameter->default_value =
            value ? value : constant_zero(binder->compiler->arena, KNOWN_OBJECT);
    }
}

/* ---- Attributes ---- */

static bool encode(Binder *binder, Bound *value, AttributeArgument *argument) {
    while (value->kind == BOUND_CONVERT && value->op != CONVERT_NUMERIC) value = value->value;
    Arena *arena = binder->compiler->arena;
    argument->type = value->type;
    argument->constant = constant_copy(arena, value->constant);
    if (value->constant || bound_has_error(value)) return value->constant != NULL;
    if (value->kind == BOUND_TYPEOF) {
        argument->type_value = value->operand_type;
        return true;
    }
    const Bound *items = value->kind == BOUND_COLLECTION  ? value
                         : value->kind == BOUND_NEW_ARRAY ? value->initializer
                                                          : NULL;
    if (!items || !bind_is_vector(value->type)) {
        bind_error(binder, value->syntax, "CS0182",
                   "An attribute's argument must be a constant, a typeof or an array of those");
        return false;
    }
    argument->element_count = items->list.count;
    argument->elements = ARENA_ARRAY(arena, AttributeArgument, items->list.count + 1);
    for (uint32_t i = 0; i < items->list.count; i++)
        if (!encode(binder, items->list.items[i], &argument->elements[i])) return false;
    return true;
}

static bool bind_named_argument(Binder *binder, Syntax *syntax, Attribute *attribute) {
    Bound *object = bound_new(bind_site(binder, syntax), BOUND_DEFAULT, attribute->type);
    Lookup lookup = lookup_members(binder, attribute->type, (MemberQuery){.name = syntax->name});
    Bound *target = bind_lookup_result(binder, syntax, object, &lookup, (TypeSymbols){0});
    if (!target)
        target = bind_error(binder, syntax, "CS0246", "'%s' has no field or property named '%s'",
                            bind_type_name(binder, attribute->type), syntax->name);
    const Symbol *member = lookup.found.count ? lookup.found.items[0] : NULL;
    if (member &&
        (member->access != ACCESS_PUBLIC || SYMBOL_IS(member, SYMBOL_STATIC | SYMBOL_READONLY) ||
         (!as_field(member) &&
          !(as_property(member) && symbol_setter(binder->compiler, as_property(member))))))
        target = bind_error(binder, syntax, "CS0617",
                            "'%s' is not a public field or property that can be set", syntax->name);
    target = bind_as_target(binder, target, USE_INITIALIZE);
    AttributeArgument argument = {.member = target->symbol};
    if (!encode(binder, bind_converted(binder, syntax->unary.operand, target->type), &argument))
        return false;
    VECTOR_PUSH(binder->compiler->arena, &attribute->arguments, argument);
    return true;
}

bool bind_attribute_arguments(Compiler *compiler, NameScope scope, Syntax *syntax,
                              Attribute *attribute) {
    Binder binder = bind_start(
        compiler, scope.symbol ? scope.symbol : &compiler->global_namespace->symbol, NULL);
    binder.names = scope;
    Arguments arguments = {0};
    SYNTAX_EACH (argument, syntax->call.arguments)
        if (argument->token != TOKEN_EQUAL)
            VECTOR_PUSH(binder.arena, &arguments,
                        (Argument){bind_operand(&binder, argument->unary.operand), argument->name,
                                   REF_NONE});
    Bound *created = bind_constructor_call(&binder, syntax, attribute->type, NULL, arguments);
    if (created->kind != BOUND_NEW) return false;
    attribute->constructor = created->method;
    for (uint32_t i = 0; i < created->list.count; i++)
        VECTOR_PUSH(compiler->arena, &attribute->arguments, (AttributeArgument){0});
    for (uint32_t i = 0; i < created->list.count; i++)
        if (!encode(
                &binder, created->list.items[i],
                &attribute->arguments.items[created->parameter_of ? created->parameter_of[i] : i]))
            return false;
    SYNTAX_EACH (argument, syntax->call.arguments)
        if (argument->token == TOKEN_EQUAL && !bind_named_argument(&binder, argument, attribute))
            return false;
    return true;
}

/* Applies conversions: builds the code for each kind, folds constants and reports failures. */
#include "compiler/bind/expressions.h"

static Bound *fold_number(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *to) {
    KnownType kind = symbol_enum_underlying(to)->known;
    const Constant *constant = constant_convert(binder->arena, value->constant, kind,
                                                binder->overflow != OVERFLOW_UNCHECKED);
    if (constant) return bound_literal(bind_site(binder, syntax), to, constant);
    const char *text = constant_display(binder->arena, value->constant);
    if (kind == KNOWN_DECIMAL || value->constant->kind == KNOWN_DECIMAL)
        return bind_error(binder, syntax, "CS0031", "The constant %s does not fit in '%s'", text,
                          bind_type_name(binder, to));
    return bind_error(binder, syntax, "CS0221",
                      "The constant %s does not fit in '%s'; write unchecked(...) to cut it", text,
                      bind_type_name(binder, to));
}

static Bound *convert_primitive(Binder *binder, Site at, Bound *value, TypeSymbol *to) {
    if (value->type == to) return value;
    Bound *node = bound_convert(at, CONVERT_NUMERIC, to, value);
    node->flags = bind_checked_flag(binder);
    return node;
}

/* The type for which Decimal declares the conversion. */
static TypeSymbol *decimal_partner(Binder *binder, TypeSymbol *type) {
    type = symbol_enum_underlying(type);
    if (type->known == KNOWN_INTPTR) return bind_known(binder, KNOWN_INT64);
    return type->known == KNOWN_UINTPTR ? bind_known(binder, KNOWN_UINT64) : type;
}

static Bound *convert_decimal(Binder *binder, Site at, Bound *value, TypeSymbol *to) {
    TypeSymbol *source = decimal_partner(binder, value->type),
               *target = decimal_partner(binder, to);
    Name name = compiler_name(binder->compiler,
                              known_is_integral(source->known) ? "op_Implicit" : "op_Explicit");
    for (Symbol *member = symbol_members_named(binder->compiler,
                                               &bind_known(binder, KNOWN_DECIMAL)->symbol, name);
         member; member = member->next_named) {
        MethodSymbol *method = as_method(member);
        if (member->type != target || method->parameters.items[0]->symbol.type != source) continue;
        Bound *operand = convert_primitive(binder, at, value, source);
        return convert_primitive(binder, at, bound_call(at, NULL, method, BOUND_LIST(at, operand)),
                                 to);
    }
    return bind_error(binder, at.syntax, "CS0656",
                      "hoist's library lacks the conversion from '%s' to '%s'",
                      bind_type_name(binder, source), bind_type_name(binder, target));
}

static Bound *convert_number(Binder *binder, Site at, Bound *value, TypeSymbol *to) {
    if (value->constant) return fold_number(binder, at.syntax, value, to);
    if (value->type->known == KNOWN_DECIMAL || to->known == KNOWN_DECIMAL)
        return convert_decimal(binder, at, value, to);
    return convert_primitive(binder, at, value, to);
}

static bool is_plain_reference(Binder *binder, TypeSymbol *type) {
    return type->kind != TYPE_SYMBOL_PARAMETER && symbol_is_reference_type(binder->compiler, type);
}

/* Reference, boxing and unboxing conversions. A type parameter is boxed and unboxed even when it
   is known to be a reference. */
static Bound *convert_object(Binder *binder, Site at, Bound *value, TypeSymbol *to,
                             bool is_explicit) {
    bool needs_unboxing = !is_plain_reference(binder, to);
    if (constant_is_null(value->constant) && !needs_unboxing)
        return bound_literal(at, to, value->constant);
    if (!is_plain_reference(binder, value->type)) {
        if (!is_explicit && !needs_unboxing) return bound_convert(at, CONVERT_BOX, to, value);
        value = bound_convert(at, CONVERT_BOX, bind_known(binder, KNOWN_OBJECT), value);
    }
    ConvertForm form = is_explicit ? CONVERT_CAST : CONVERT_IDENTITY;
    return bound_convert(at, needs_unboxing ? CONVERT_UNBOX : form, to, value);
}

Bound *bind_lift_operand(Binder *binder, Bound *lifted, Bound *operand) {
    Site at = bind_site(binder, operand->syntax);
    LocalSymbol *unwrapped = bound_temporary(at, bind_strip_nullable(operand->type));
    VECTOR_PUSH(binder->arena, &lifted->locals, unwrapped);
    bound_append(at, lifted, operand);
    return bound_local(at, unwrapped);
}

static Bound *convert_nullable(Binder *binder, Site at, Bound *value, TypeSymbol *to,
                               bool is_explicit) {
    TypeSymbol *target = bind_strip_nullable(to);
    bool may_be_null = bound_is_nullable(value);
    Bound *lifted = NULL;
    if (may_be_null && target == to) {
        value = bound_call_known(at, value->type, "get_Value", value, BOUND_NO_LIST);
    } else if (may_be_null) {
        lifted = bound_new(at, BOUND_LIFTED, to);
        value = bind_lift_operand(binder, lifted, value);
    }
    value = bind_apply_conversion(binder, at.syntax, value,
                                  conversion_classify(binder, value, target, is_explicit), target);
    if (target != to) value = bound_nullable(at, to, value);
    if (!lifted) return value;
    lifted->result = value;
    return lifted;
}

static Bound *convert_inline_array(Binder *binder, Site at, Bound *array, TypeSymbol *to) {
    Compiler *compiler = binder->compiler;
    bool is_writable = to->known == KNOWN_SPAN;
    if (!bound_is_variable(compiler, array) ||
        (is_writable && bound_is_readonly(compiler, at.function, array)))
        return bind_error(binder, at.syntax, is_writable ? "CS9164" : "CS9165",
                          "Only a %svariable can be used as a '%s'", is_writable ? "writable " : "",
                          bind_type_name(binder, to));
    return bound_convert(at, CONVERT_INLINE_ARRAY, to,
                         bound_ref(at, is_writable ? REF_REF : REF_READONLY, array));
}

Bound *bind_inline_array_as_span(Binder *binder, Bound *value) {
    Compiler *compiler = binder->compiler;
    TypeSymbol *element = value->type ? symbol_inline_element(compiler, value->type) : NULL;
    if (!element) return value;
    Site at = bind_site(binder, value->syntax);
    bool is_writable =
        bound_is_variable(compiler, value) && !bound_is_readonly(compiler, at.function, value);
    return bound_convert(
        at, CONVERT_INLINE_ARRAY,
        symbol_construct_known(compiler, is_writable ? KNOWN_SPAN : KNOWN_READ_ONLY_SPAN, element),
        bound_ref(at, is_writable ? REF_REF : REF_READONLY, value));
}

static Bound *convert_span(Binder *binder, Site at, Bound *value, TypeSymbol *to) {
    Compiler *compiler = binder->compiler;
    TypeSymbol *from = value->type, *element = to->arguments.items[0];
    if (symbol_inline_element(compiler, from)) return convert_inline_array(binder, at, value, to);
    if (from->known == KNOWN_STRING)
        return bound_call_known(at, from, "op_Implicit(string)", NULL, BOUND_LIST(at, value));
    if (bind_is_vector(from)) {
        value = bind_coerce(binder, value, symbol_array_of(compiler, element, 1));
        return bound_call_known(at, to, "op_Implicit(T[])", NULL, BOUND_LIST(at, value));
    }
    if (from->known == KNOWN_SPAN)
        value = bound_call_known(at, from, "op_Implicit(Span<T>)", NULL, BOUND_LIST(at, value));
    if (symbol_same_type(value->type, to)) return value;
    MethodSymbol *cast_up = symbol_known_method(compiler, to, "CastUp");
    return bound_call(at, NULL, symbol_construct_method(compiler, cast_up, from->arguments.items),
                      BOUND_LIST(at, value));
}

static Bound *convert_by_operator(Binder *binder, Site at, Bound *value, Conversion conversion,
                                  TypeSymbol *to) {
    MethodSymbol *method = operator_checked_form(binder, conversion.method);
    ParameterSymbol *parameter = method->parameters.items[0];
    Bound *lifted = conversion.is_lifted ? bound_new(at, BOUND_LIFTED, to) : NULL;
    if (lifted) value = bind_lift_operand(binder, lifted, value);
    value = bind_pass(binder, bind_coerce(binder, value, parameter->symbol.type), parameter);
    Bound *call = bound_call(at, NULL, method, BOUND_LIST(at, value));
    if (as_type(method->symbol.container)->kind == TYPE_SYMBOL_INTERFACE)
        call->operand_type =
            call->type->kind == TYPE_SYMBOL_PARAMETER ? call->type : parameter->symbol.type;
    call = bind_coerce(binder, call, to);
    if (!lifted) return call;
    lifted->result = call;
    return lifted;
}

static Bound *convert_to_target(Binder *binder, Bound *value, TypeSymbol *to) {
    if (bound_is_function(value) && to->kind != TYPE_SYMBOL_DELEGATE)
        return bind_convert(binder, bind_as_value(binder, value), to);
    switch (value->kind) {
    case BOUND_UNBOUND_LAMBDA: return lambda_convert(value, to);
    case BOUND_METHOD_GROUP: return delegate_from_group(binder, value, to);
    case BOUND_UNTYPED_COLLECTION: return collection_convert(binder, value, to);
    case BOUND_INTERPOLATED: return interpolation_convert(binder, value, to, (Arguments){0});
    case BOUND_UNTYPED_NEW:
        return bind_convert(binder, bind_new_as(value, bind_strip_nullable(to)), to);
    default: return choice_convert(binder, value, to);
    }
}

Bound *bind_apply_conversion(Binder *binder, Syntax *syntax, Bound *value, Conversion conversion,
                             TypeSymbol *to) {
    Site at = bind_site(binder, syntax);
    if (to->has_error && value->kind == BOUND_UNBOUND_LAMBDA) lambda_abandon(value);
    if (bound_has_error(value) || to->has_error) return bind_failed(binder, syntax);
    switch (conversion.kind) {
    case CONVERSION_TARGET: return convert_to_target(binder, value, to);
    case CONVERSION_USER: return convert_by_operator(binder, at, value, conversion, to);
    case CONVERSION_TUPLE: return bind_tuple_conversion(binder, value, to, conversion.is_explicit);
    case CONVERSION_NULL:
        if (value->kind != BOUND_THROW) return bound_default(at, to);
        value->type = to;
        return value;
    case CONVERSION_NULLABLE:
        if (value->kind != BOUND_TUPLE) value = bind_as_value(binder, value);
        return convert_nullable(binder, at, value, to, conversion.is_explicit);
    default: break;
    }
    value = bind_as_value(binder, value);
    if (bound_has_error(value)) return value;
    switch (conversion.kind) {
    case CONVERSION_IDENTITY: return value;
    case CONVERSION_NUMERIC: return convert_number(binder, at, value, to);
    case CONVERSION_SPAN: return convert_span(binder, at, value, to);
    default: return convert_object(binder, at, value, to, conversion.is_explicit);
    }
}

/* ---- Failures ---- */

static Bound *report_function(Binder *binder, Bound *value, TypeSymbol *to) {
    Compiler *compiler = binder->compiler;
    if (to->kind == TYPE_SYMBOL_DELEGATE) return convert_to_target(binder, value, to);
    if (conversion_is_reference(compiler, bind_known(binder, KNOWN_MULTICAST_DELEGATE), to))
        return bind_as_value(binder, value);
    if (value->kind == BOUND_UNBOUND_LAMBDA)
        return bind_error_at_focus(binder, value->syntax, "CS1660",
                                   "A %s cannot be converted to '%s', which is not a delegate type",
                                   bind_describe(binder, value), bind_type_name(binder, to));
    return bind_error_at_focus(binder, value->syntax, "CS0428",
                               "The method '%s' cannot be converted to '%s'; add () to call it",
                               ((MethodGroup *)value->symbol)->name, bind_type_name(binder, to));
}

static Bound *report_explicit_only(Binder *binder, Bound *value, TypeSymbol *to) {
    Syntax *syntax = value->syntax;
    const char *target = bind_type_name(binder, to);
    KnownType from = value->constant ? value->type->known : KNOWN_NONE;
    if (from == KNOWN_DOUBLE && syntax->kind == SYNTAX_LITERAL &&
        (to->known == KNOWN_SINGLE || to->known == KNOWN_DECIMAL))
        return bind_error(binder, syntax, "CS0664",
                          "This literal is a double; add the suffix '%c' to make it a '%s'",
                          to->known == KNOWN_SINGLE ? 'F' : 'M', target);
    if ((from == KNOWN_INT32 || (from == KNOWN_INT64 && to->known == KNOWN_UINT64)) &&
        known_is_integral(to->known) && to->known != KNOWN_CHAR)
        return bind_error(binder, syntax, "CS0031", "The constant %s does not fit in '%s'",
                          constant_display(binder->arena, value->constant), target);
    return bind_error(binder, syntax, "CS0266",
                      "Cannot implicitly convert type '%s' to '%s'; write a cast, (%s)",
                      bind_describe(binder, value), target, target);
}

static Bound *report_failure(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *to,
                             bool is_cast) {
    const char *source = bind_describe(binder, value), *target = bind_type_name(binder, to);
    if (bind_is_partly_unknown(binder, value)) return bind_failed(binder, syntax);
    if (bound_is_function(value)) return report_function(binder, value, to);
    if (value->kind == BOUND_UNTYPED_COLLECTION ||
        (value->kind == BOUND_UNTYPED_CHOICE && !value->type))
        return convert_to_target(binder, value, to);
    if (value->kind == BOUND_TUPLE && symbol_is_tuple(bind_strip_nullable(to)) &&
        symbol_tuple_elements(binder->compiler, bind_strip_nullable(to)).count == value->list.count)
        return bind_tuple_conversion(binder, value, bind_strip_nullable(to), is_cast);
    if (value->kind == BOUND_TUPLE && !value->type)
        return bind_error(binder, syntax, "CS8135",
                          "A tuple with %u elements cannot be converted to '%s'", value->list.count,
                          target);
    if (bound_is_null_literal(value) && to->kind == TYPE_SYMBOL_PARAMETER)
        return bind_error(binder, syntax, "CS0403",
                          "'%s' could be a value type, so it cannot be null; use 'default'",
                          target);
    if (bound_is_null_literal(value))
        return bind_error(binder, syntax, "CS0037",
                          "'%s' is a value type and cannot be null; use '%s?'", target, target);
    if (conversion_classify(binder, value, to, is_cast).is_ambiguous)
        return bind_error(binder, syntax, "CS0457",
                          "Several user-defined conversions lead from '%s' to '%s'; cast to the "
                          "type that one of them takes or gives",
                          source, target);
    if (is_cast)
        return bind_error(binder, syntax, "CS0030", "Cannot convert type '%s' to '%s'", source,
                          target);
    if (conversion_classify(binder, value, to, true).kind)
        return report_explicit_only(binder, value, to);
    return bind_error(binder, syntax, "CS0029", "Cannot implicitly convert type '%s' to '%s'",
                      source, target);
}

static Bound *convert(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *to, bool is_cast) {
    value = bind_readable(binder, value);
    Conversion conversion = conversion_classify(binder, value, to, is_cast);
    if (!conversion.kind) return report_failure(binder, syntax, value, to, is_cast);
    return bind_apply_conversion(binder, syntax, value, conversion, to);
}

Bound *bind_convert(Binder *binder, Bound *value, TypeSymbol *to) {
    return convert(binder, value->syntax, value, to, false);
}

Bound *bind_coerce(Binder *binder, Bound *value, TypeSymbol *to) {
    return convert(binder, value->syntax, value, to, true);
}

Bound *bind_cast(Binder *binder, Syntax *syntax, Bound *value, TypeSymbol *to) {
    Site at = bind_site(binder, syntax);
    Bound *result = convert(binder, syntax, value, to, true);
    if (bound_has_error(result)) return result;
    if (result->constant) return bound_literal(at, to, result->constant);
    bool is_unchanged = result == value || bound_is_variable(binder->compiler, result);
    return is_unchanged || result->type != to ? bound_convert(at, CONVERT_IDENTITY, to, result)
                                              : result;
}

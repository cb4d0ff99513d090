/* Reports the binder's errors, and describes expressions for them. */
#include "compiler/bind/expressions.h"

Bound *bind_failed(Binder *binder, Syntax *syntax) {
    return bound_new(bind_site(binder, syntax), BOUND_ERROR, binder->compiler->error_type);
}

static PRINTF_LIKE(4, 0) void report(Binder *binder, Location location, const char *code,
                                     const char *format, va_list arguments) {
    diagnostics_error(binder->compiler->diagnostics, location, code, "%s",
                      text_format_list(binder->arena, format, arguments));
}

Bound *bind_error(Binder *binder, Syntax *syntax, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(binder, syntax_location(syntax), code, format, arguments);
    va_end(arguments);
    return bind_failed(binder, syntax);
}

Bound *bind_error_at_focus(Binder *binder, Syntax *syntax, const char *code, const char *format,
                           ...) {
    va_list arguments;
    va_start(arguments, format);
    report(binder, syntax_focus(syntax), code, format, arguments);
    va_end(arguments);
    return bind_failed(binder, syntax);
}

Bound *bind_end_attempt(Binder *binder, uint32_t how, uint32_t mark, Bound *result) {
    if (!(how & INVOKE_QUIETLY)) return result;
    Diagnostics *diagnostics = binder->compiler->diagnostics;
    bool failed = diagnostics->list.count > mark || bound_has_error(result);
    diagnostics_truncate(diagnostics, mark);
    return failed ? NULL : result;
}

const char *bind_type_name(const Binder *binder, const TypeSymbol *type) {
    return symbol_display_type(binder->compiler, type);
}

static const char *describe_tuple(const Binder *binder, const Bound *tuple) {
    Buffer text = {0};
    for (uint32_t i = 0; i < tuple->list.count; i++)
        buffer_format(&text, "%s%s", i ? ", " : "(", bind_describe(binder, tuple->list.items[i]));
    buffer_byte(&text, ')');
    return buffer_finish(&text, binder->arena);
}

const char *bind_describe(const Binder *binder, const Bound *value) {
    if (value->type) return bind_type_name(binder, value->type);
    switch (value->kind) {
    case BOUND_LITERAL: return "<null>";
    case BOUND_DEFAULT: return "default";
    case BOUND_THROW: return "<throw expression>";
    case BOUND_METHOD_GROUP: return "method group";
    case BOUND_UNBOUND_LAMBDA:
        return value->syntax->kind == SYNTAX_LAMBDA ? "lambda expression" : "anonymous method";
    case BOUND_TUPLE: return describe_tuple(binder, value);
    case BOUND_UNTYPED_COLLECTION: return "collection expression";
    case BOUND_UNTYPED_NEW: return "new()";
    case BOUND_UNTYPED_VARIABLE: return "var";
    default: return "target-typed expression";
    }
}

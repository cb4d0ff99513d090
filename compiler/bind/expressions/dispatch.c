/* Sends each kind of expression to its binder, and binds the kinds that need no file of their own.
 */
#include "compiler/bind/expressions.h"

TypeSymbol *bind_type(Binder *binder, Syntax *syntax) {
    Symbol *variable = syntax->kind == SYNTAX_NAME && !syntax->member.type_arguments
                           ? scope_lookup(binder, syntax->name)
                           : NULL;
    if (variable && !symbol_lookup_namespace_or_type(binder->compiler, binder->names, syntax->name,
                                                     0, syntax_location(syntax)))
        return bind_error(binder, syntax, "CS0118", "'%s' is a variable, but is used like a type",
                          syntax->name)
            ->type;
    return symbol_resolve_type(binder->compiler, binder->names, syntax);
}

bool bind_is_var(Binder *binder, Syntax *type) {
    return syntax_is_var(type) &&
           !as_type(symbol_lookup_namespace_or_type(binder->compiler, binder->names, type->name, 0,
                                                    syntax_location(type)));
}

/* ---- Literals ---- */

static Bound *bind_utf8_literal(Binder *binder, Site at, Utf16 text) {
    TypeSymbol *byte = bind_known(binder, KNOWN_BYTE);
    Bound *bytes = bound_new(at, BOUND_UNTYPED_COLLECTION, NULL);
    Buffer encoded = {0};
    buffer_utf16(&encoded, text);
    for (size_t i = 0; i < encoded.length; i++)
        bound_append(
            at, bytes,
            bound_literal(at, byte, constant_integer(binder->arena, KNOWN_BYTE, encoded.chars[i])));
    buffer_free(&encoded);
    return collection_convert(binder, bytes,
                              symbol_construct_known(binder->compiler, KNOWN_READ_ONLY_SPAN, byte));
}

static Bound *bind_literal(Binder *binder, Syntax *syntax) {
    static const KnownType kinds[] = {
        [LITERAL_NULL] = KNOWN_OBJECT,   [LITERAL_BOOL] = KNOWN_BOOLEAN,
        [LITERAL_CHAR] = KNOWN_CHAR,     [LITERAL_INT] = KNOWN_INT32,
        [LITERAL_UINT] = KNOWN_UINT32,   [LITERAL_LONG] = KNOWN_INT64,
        [LITERAL_ULONG] = KNOWN_UINT64,  [LITERAL_FLOAT] = KNOWN_SINGLE,
        [LITERAL_DOUBLE] = KNOWN_DOUBLE, [LITERAL_DECIMAL] = KNOWN_DECIMAL,
        [LITERAL_STRING] = KNOWN_STRING,
    };
    Site at = bind_site(binder, syntax);
    const Literal *literal = &syntax->literal;
    if (literal->kind == LITERAL_UTF8) return bind_utf8_literal(binder, at, literal->string);
    Constant *constant = ARENA_NEW(binder->arena, Constant);
    constant->kind = kinds[literal->kind];
    switch (literal->kind) {
    case LITERAL_NULL: return bound_literal(at, NULL, constant);
    case LITERAL_FLOAT:
    case LITERAL_DOUBLE: constant->real = literal->real; break;
    case LITERAL_DECIMAL:
        constant->decimal =
            (DecimalValue){literal->decimal.low, literal->decimal.middle, literal->decimal.high,
                           (uint8_t)literal->decimal.scale, false};
        break;
    case LITERAL_STRING: constant->string = literal->string; break;
    default: constant->integer = (int64_t)literal->integer;
    }
    return bound_literal(at, bind_known(binder, constant->kind), constant);
}

/* ---- Operators on types ---- */

static bool find_omitted_type(Syntax *node, void *found) {
    if (node->kind == SYNTAX_OMITTED_TYPE) *(bool *)found = true;
    return true;
}

static Bound *bind_typeof(Binder *binder, Syntax *syntax) {
    Bound *node =
        bound_new(bind_site(binder, syntax), BOUND_TYPEOF, bind_known(binder, KNOWN_TYPE));
    bool is_unbound = false;
    syntax_walk(syntax->element.type, find_omitted_type, &is_unbound);
    node->flags = is_unbound ? FLAG_UNBOUND : 0;
    node->operand_type =
        symbol_resolve_unbound_type(binder->compiler, binder->names, syntax->element.type);
    return node->operand_type->has_error ? bind_failed(binder, syntax) : node;
}

static Bound *bind_sizeof(Binder *binder, Syntax *syntax) {
    static const uint8_t sizes[KNOWN_COUNT] = {
        [KNOWN_BOOLEAN] = 1,  [KNOWN_SBYTE] = 1,  [KNOWN_BYTE] = 1,   [KNOWN_CHAR] = 2,
        [KNOWN_INT16] = 2,    [KNOWN_UINT16] = 2, [KNOWN_INT32] = 4,  [KNOWN_UINT32] = 4,
        [KNOWN_SINGLE] = 4,   [KNOWN_INT64] = 8,  [KNOWN_UINT64] = 8, [KNOWN_DOUBLE] = 8,
        [KNOWN_DECIMAL] = 16,
    };
    Site at = bind_site(binder, syntax);
    TypeSymbol *type = bind_type(binder, syntax->element.type);
    if (type->has_error) return bind_failed(binder, syntax);
    if (sizes[symbol_enum_underlying(type)->known])
        return bound_int(at, sizes[symbol_enum_underlying(type)->known]);
    if (binder->compiler->importer)
        return bind_error(
            binder, syntax, "CS0233",
            "'%s' has no predefined size, and hoist has no unsafe code; use Unsafe.SizeOf",
            bind_type_name(binder, type));
    Bound *node = bound_new(at, BOUND_SIZEOF, bind_known(binder, KNOWN_INT32));
    node->operand_type = type;
    return node;
}

static Bound *bind_default(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    if (!syntax->element.type) return bound_new(at, BOUND_DEFAULT, NULL);
    return bound_default(at, bind_type(binder, syntax->element.type));
}

static Bound *bind_as(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *value = bind_value(binder, syntax->typed.operand);
    TypeSymbol *type = bind_type(binder, syntax->typed.type);
    if (bound_has_error(value) || type->has_error) return bind_failed(binder, syntax);
    if (!bind_admits_null(binder, type))
        return bind_error(
            binder, syntax, type->kind == TYPE_SYMBOL_PARAMETER ? "CS0413" : "CS0077",
            "'as' needs a type that can be null, which '%s' is not; use a cast or 'is'",
            bind_type_name(binder, type));
    if (!value->type) return bound_convert(at, CONVERT_IDENTITY, type, bound_default(at, type));
    Conversion conversion = conversion_builtin(binder->compiler, value->type, type);
    bool changes_number =
        conversion.kind == CONVERSION_NULLABLE &&
        !symbol_same_type(bind_strip_nullable(value->type), bind_strip_nullable(type));
    if (!conversion.kind && !value->type->is_open && !type->is_open)
        return bind_error(binder, syntax, "CS0039", "A '%s' can never be a '%s'",
                          bind_describe(binder, value), bind_type_name(binder, type));
    if (conversion.kind && !conversion.is_explicit && !changes_number)
        return bound_convert(at, CONVERT_IDENTITY, type, bind_convert(binder, value, type));
    return bound_wrap(at, BOUND_AS, type,
                      bind_convert(binder, value, bind_known(binder, KNOWN_OBJECT)));
}

static Bound *bind_cast_expression(Binder *binder, Syntax *syntax) {
    TypeSymbol *type = bind_type(binder, syntax->typed.type);
    if (SYMBOL_IS(type, SYMBOL_STATIC))
        type = bind_error(binder, syntax, "CS0716", "Nothing converts to the static class '%s'",
                          bind_type_name(binder, type))
                   ->type;
    return bind_cast(binder, syntax, bind_expression(binder, syntax->typed.operand), type);
}

static Bound *bind_alias_member(Binder *binder, Syntax *syntax) {
    Symbol *symbol = symbol_resolve_namespace_or_type(binder->compiler, binder->names, syntax);
    Lookup lookup = {.found = {&symbol, 1, 1}};
    return bind_lookup_result(binder, syntax, NULL, &lookup, (TypeSymbols){0});
}

/* ---- await, throw and checked ---- */

static Bound *check_may_await(Binder *binder, Syntax *syntax) {
    const MethodSymbol *function = binder->function->method;
    if (function->kind == METHOD_SYMBOL_LAMBDA && function->symbol.syntax->is_synthetic)
        return bind_error(
            binder, syntax, "CS1995",
            "In a query, 'await' can stand only in the first 'from' or in a 'join's collection");
    if (binder->within & WITHIN_FIELD_INITIALIZER && !binder->function->outer)
        return bind_error(binder, syntax, "CS1992", "An initializer cannot await");
    if (!SYMBOL_IS(function, SYMBOL_ASYNC)) {
        bool is_lambda = function->kind == METHOD_SYMBOL_LAMBDA;
        bool is_void =
            !is_lambda && function->symbol.type && function->symbol.type->known == KNOWN_VOID;
        return bind_error(binder, syntax,
                          is_lambda ? "CS4034"
                          : is_void ? "CS4033"
                                    : "CS4032",
                          "'await' needs an async %s",
                          is_lambda ? "lambda; write 'async' before it"
                                    : "method; mark it 'async' and return a Task");
    }
    if (binder->within & WITHIN_LOCK)
        return bind_error(binder, syntax, "CS1996",
                          "'await' may not be used in the body of a lock");
    if (binder->within & WITHIN_FILTER)
        return bind_error(binder, syntax, "CS7094", "'await' may not be used in a catch filter");
    return NULL;
}

Bound *bind_await(Binder *binder, Syntax *syntax, Bound *value) {
    Site at = bind_site(binder, syntax);
    binder->function->await_count++;
    Bound *error = check_may_await(binder, syntax);
    if (error) return error;
    if (bound_is_void(value))
        return bind_error(binder, syntax, "CS4008",
                          "A void call cannot be awaited; make the method return a Task");
    if (!value->type)
        return bind_error(binder, syntax, "CS4001", "'%s' cannot be awaited",
                          bind_describe(binder, value));
    if (value->type->known == KNOWN_IASYNC_ENUMERABLE &&
        !bind_invoke_member(binder, syntax, value, "GetAwaiter", (Arguments){0}, INVOKE_QUIETLY))
        return bind_error(binder, syntax, "CS9353",
                          "An async stream is not awaited whole; use 'await foreach'");
    Bound *awaiter = bind_invoke_member(binder, syntax, value, "GetAwaiter", (Arguments){0}, 0);
    if (bound_has_error(awaiter)) return awaiter;
    if (!conversion_is_reference_or_boxing(binder->compiler, awaiter->type,
                                           bind_known(binder, KNOWN_INOTIFY_COMPLETION)))
        return bind_error(binder, syntax, "CS4027",
                          "The awaiter '%s' does not implement INotifyCompletion",
                          bind_type_name(binder, awaiter->type));
    Bound *node = bound_wrap(at, BOUND_AWAIT, NULL, awaiter);
    node->local = bound_temporary(at, awaiter->type);
    node->test = bind_convert(binder,
                              bind_member_value(binder, syntax, bound_local(at, node->local),
                                                compiler_name(binder->compiler, "IsCompleted"), 0),
                              bind_known(binder, KNOWN_BOOLEAN));
    node->when_done = bind_invoke_member(binder, syntax, bound_local(at, node->local), "GetResult",
                                         (Arguments){0}, INVOKE_NO_EXTENSIONS);
    node->type = node->when_done->type;
    return node;
}

Bound *bind_throw(Binder *binder, Syntax *syntax, Syntax *operand) {
    Bound *value =
        operand ? bind_converted(binder, operand, bind_known(binder, KNOWN_EXCEPTION)) : NULL;
    return bound_wrap(bind_site(binder, syntax), BOUND_THROW, NULL, value);
}

static Bound *bind_checked(Binder *binder, Syntax *syntax) {
    Overflow outer = binder->overflow;
    binder->overflow = syntax->token == TOKEN_CHECKED ? OVERFLOW_CHECKED : OVERFLOW_UNCHECKED;
    Bound *value = bind_expression(binder, syntax->unary.operand);
    binder->overflow = outer;
    return value;
}

/* The operand of `!`, which means nothing without nullable analysis. */
static Bound *bind_forgiven(Binder *binder, Syntax *operand) {
    Syntax *inner = syntax_skip_parentheses(operand);
    if (inner->kind == SYNTAX_POSTFIX && inner->token == TOKEN_BANG)
        bind_error(binder, inner, "CS8715", "One '!' is enough");
    return bind_expression(binder, operand);
}

/* ---- Dispatch ---- */

static bool is_increment(const Syntax *syntax) {
    return (syntax->kind == SYNTAX_UNARY || syntax->kind == SYNTAX_POSTFIX) &&
           (syntax->token == TOKEN_PLUS_PLUS || syntax->token == TOKEN_MINUS_MINUS);
}

Bound *bind_expression(Binder *binder, Syntax *syntax) {
    if (is_increment(syntax)) return bind_increment(binder, syntax, true);
    switch (syntax->kind) {
    case SYNTAX_NAME: return bind_name(binder, syntax, false);
    case SYNTAX_MEMBER: return bind_member_access(binder, syntax, false);
    case SYNTAX_ALIAS_MEMBER: return bind_alias_member(binder, syntax);
    case SYNTAX_PREDEFINED_TYPE:
    case SYNTAX_ARRAY_TYPE:
    case SYNTAX_NULLABLE_TYPE:
    case SYNTAX_TUPLE_TYPE: return bind_type_node(binder, syntax, bind_type(binder, syntax));
    case SYNTAX_LITERAL: return bind_literal(binder, syntax);
    case SYNTAX_INTERPOLATED_STRING: return bind_interpolated_string(binder, syntax);
    case SYNTAX_THIS: return bind_this(binder, syntax);
    case SYNTAX_BASE:
        return bind_error(binder, syntax, "CS0175",
                          "'base' must be followed by a member or an index");
    case SYNTAX_POSTFIX: return bind_forgiven(binder, syntax->unary.operand);
    case SYNTAX_PARENTHESIZED: return bind_expression(binder, syntax->unary.operand);
    case SYNTAX_TUPLE: return bind_tuple(binder, syntax);
    case SYNTAX_CALL: return bind_call(binder, syntax);
    case SYNTAX_INDEX: return bind_index(binder, syntax);
    case SYNTAX_CONDITIONAL_ACCESS: return bind_conditional_access(binder, syntax);
    case SYNTAX_RECEIVER: return bound_local(bind_site(binder, syntax), binder->tested_receiver);
    case SYNTAX_UNARY:
        return syntax->token == TOKEN_CARET ? bind_from_end(binder, syntax)
                                            : bind_unary(binder, syntax);
    case SYNTAX_BINARY: return bind_binary(binder, syntax);
    case SYNTAX_ASSIGNMENT: return bind_assignment(binder, syntax, true);
    case SYNTAX_RANGE: return bind_range(binder, syntax);
    case SYNTAX_CONDITIONAL: return bind_conditional(binder, syntax);
    case SYNTAX_CAST: return bind_cast_expression(binder, syntax);
    case SYNTAX_AS: return bind_as(binder, syntax);
    case SYNTAX_IS: return bind_is(binder, syntax);
    case SYNTAX_TYPEOF: return bind_typeof(binder, syntax);
    case SYNTAX_SIZEOF: return bind_sizeof(binder, syntax);
    case SYNTAX_DEFAULT: return bind_default(binder, syntax);
    case SYNTAX_CHECKED: return bind_checked(binder, syntax);
    case SYNTAX_AWAIT: return bind_await(binder, syntax, bind_value(binder, syntax->unary.operand));
    case SYNTAX_THROW_EXPRESSION: return bind_throw(binder, syntax, syntax->unary.operand);
    case SYNTAX_NEW: return bind_new(binder, syntax);
    case SYNTAX_NEW_ARRAY: return bind_new_array(binder, syntax);
    case SYNTAX_STACKALLOC: return bind_stackalloc(binder, syntax);
    case SYNTAX_NEW_ANONYMOUS: return bind_anonymous_object(binder, syntax);
    case SYNTAX_WITH: return bind_with(binder, syntax);
    case SYNTAX_COLLECTION: return bind_collection(binder, syntax);
    case SYNTAX_LAMBDA:
    case SYNTAX_ANONYMOUS_METHOD: return bind_lambda(binder, syntax);
    case SYNTAX_SWITCH_EXPRESSION: return bind_switch_expression(binder, syntax);
    case SYNTAX_QUERY: return bind_query(binder, syntax);
    case SYNTAX_DECLARATION:
        return bind_error(binder, syntax, "CS8185", "A declaration is not allowed here");
    case SYNTAX_LIST_INITIALIZER:
        return bind_error(binder, syntax, "CS0623",
                          "An array initializer needs 'new[]' before it here");
    default:
        return bind_error(binder, syntax, "CS1525", "'%.*s' is not a valid expression here",
                          TEXT_ARGS(syntax_text(syntax)));
    }
}

/* ---- Uses ---- */

Bound *bind_operand(Binder *binder, Syntax *syntax) {
    return bind_readable(binder, bind_expression(binder, syntax));
}

static Bound *function_as_value(Binder *binder, Bound *function) {
    TypeSymbol *type = delegate_natural_type(binder, function);
    if (type) return bind_convert(binder, function, type);
    if (function->kind == BOUND_UNBOUND_LAMBDA && lambda_report_body(function))
        return bind_failed(binder, function->syntax);
    return bind_error_at_focus(binder, function->syntax, "CS8917",
                               "The delegate type cannot be inferred; write it, or the types of "
                               "the parameters and result");
}

static Bound *choice_as_value(Binder *binder, Bound *choice) {
    Bound *node = choice->value;
    if (choice->type) return choice_convert(binder, choice, choice->type);
    if (node->kind != BOUND_CONDITIONAL)
        return bind_error_at_focus(binder, node->syntax, "CS8506",
                                   "The arms of this switch have no common type; cast one of them");
    return bind_error(
        binder, node->syntax, "CS0173",
        "This conditional has no type, since neither '%s' nor '%s' converts to the other; cast one",
        bind_describe(binder, node->when_true), bind_describe(binder, node->when_false));
}

Bound *bind_as_value(Binder *binder, Bound *expression) {
    Syntax *syntax = expression->syntax;
    TypeSymbol *type = expression->type;
    switch (expression->kind) {
    case BOUND_UNBOUND_LAMBDA:
    case BOUND_METHOD_GROUP: return function_as_value(binder, expression);
    case BOUND_INTERPOLATED: return interpolation_convert(binder, expression, type, (Arguments){0});
    case BOUND_UNTYPED_CHOICE: return choice_as_value(binder, expression);
    case BOUND_TUPLE:
        return type ? bind_tuple_conversion(binder, expression, type, false)
                    : bind_error(binder, syntax, "CS0815",
                                 "The tuple %s has no type; cast the elements that have none",
                                 bind_describe(binder, expression));
    case BOUND_UNTYPED_COLLECTION:
        return bind_error(binder, syntax, "CS9176",
                          "A collection expression needs a type to build; write one in place of "
                          "'var', or cast it");
    case BOUND_UNTYPED_NEW:
        return bind_error(binder, syntax, "CS8754",
                          "'new()' has no type to create here; write it after 'new'");
    case BOUND_DEFAULT:
        return type ? expression
                    : bind_error(binder, syntax, "CS8716",
                                 "'default' has no type here; write default(T)");
    case BOUND_THROW:
        return type
                   ? expression
                   : bind_error(binder, syntax, "CS8115", "A throw expression is not allowed here");
    default: return bind_readable(binder, expression);
    }
}

Bound *bind_value(Binder *binder, Syntax *syntax) {
    return bind_as_value(binder, bind_expression(binder, syntax));
}

Bound *bind_converted(Binder *binder, Syntax *syntax, TypeSymbol *type) {
    return bind_convert(binder, bind_expression(binder, syntax), type);
}

Bound *bind_condition(Binder *binder, Syntax *syntax) {
    return bind_as_condition(binder, bind_expression(binder, syntax), false);
}

Bound *bind_initializer(Binder *binder, Syntax *syntax, TypeSymbol *type, RefKind ref_kind) {
    if ((syntax->kind == SYNTAX_REF) != (ref_kind != REF_NONE))
        return bind_error(binder, syntax, ref_kind ? "CS8172" : "CS8171",
                          ref_kind ? "A ref variable is initialized with '= ref'"
                                   : "Only a ref variable is initialized with '= ref'");
    if (ref_kind)
        return bind_reference(binder, bind_expression(binder, syntax->unary.operand), ref_kind,
                              type);
    if (syntax->kind == SYNTAX_LIST_INITIALIZER)
        return bind_array_initializer(binder, syntax, type);
    return bind_converted(binder, syntax, type);
}

Bound *bind_inferred_initializer(Binder *binder, Syntax *variable) {
    Syntax *syntax = variable->variable.value;
    if (syntax->kind == SYNTAX_LIST_INITIALIZER)
        return bind_error(binder, variable, "CS0820",
                          "'var' cannot take an array initializer; write 'new[]' before it");
    if (syntax->kind == SYNTAX_STACKALLOC)
        return bind_error(
            binder, syntax, "CS0214",
            "With 'var' this is a pointer, which hoist does not support; write Span<T>");
    Bound *value = bind_expression(binder, syntax);
    if (value->kind != BOUND_TUPLE || value->type) value = bind_as_value(binder, value);
    if (value->type && !bound_is_void(value)) return value;
    return bind_error(binder, variable, "CS0815", "'var' cannot take its type from '%s'",
                      bind_describe(binder, value));
}

bool bind_is_statement_expression(const Syntax *syntax) {
    while (syntax->kind == SYNTAX_CONDITIONAL_ACCESS) syntax = syntax->binary.right;
    return syntax->kind == SYNTAX_CALL || syntax->kind == SYNTAX_NEW ||
           syntax->kind == SYNTAX_ASSIGNMENT || syntax->kind == SYNTAX_AWAIT ||
           syntax->kind == SYNTAX_THROW_EXPRESSION || is_increment(syntax);
}

Bound *bind_as_statement(Binder *binder, Syntax *syntax, Bound *value) {
    if (value->kind == BOUND_THROW) return value;
    if (!bind_is_statement_expression(syntax) && !bound_has_error(value))
        value = bind_error(
            binder, syntax, "CS0201",
            "Only an assignment, call, increment, decrement, await or new can be a statement");
    return bound_statement(bind_site(binder, syntax), bind_as_value(binder, value));
}

Bound *bind_expression_statement(Binder *binder, Syntax *expression) {
    Bound *value = expression->kind == SYNTAX_ASSIGNMENT
                       ? bind_assignment(binder, expression, false)
                   : is_increment(expression) ? bind_increment(binder, expression, false)
                                              : bind_expression(binder, expression);
    return bind_as_statement(binder, expression, value);
}

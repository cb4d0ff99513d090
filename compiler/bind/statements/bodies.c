/* Binds whole functions: methods, local functions, constructors with their initializers, and what
   they return. */
#include "compiler/bind/expressions.h"

/* ---- Results ---- */

TypeSymbol *bind_returned_type(Binder *binder, TypeSymbol *result, bool is_async) {
    if (!is_async || result->known == KNOWN_VOID || result->has_error) return result;
    bool is_task = (result->known >= KNOWN_TASK && result->known <= KNOWN_VALUE_TASK_T) ||
                   (result->declaration && result->arity <= 1 &&
                    symbol_find_attribute(binder->compiler, result->symbol.definition,
                                          "AsyncMethodBuilderAttribute"));
    if (!is_task) return NULL;
    return result->arity ? VECTOR_LAST(&result->arguments) : bind_known(binder, KNOWN_VOID);
}

static TypeSymbol *own_returned_type(Binder *binder) {
    MethodSymbol *method = binder->function->method;
    TypeSymbol *type =
        bind_returned_type(binder, method->symbol.type, SYMBOL_IS(method, SYMBOL_ASYNC));
    return type ? type : binder->compiler->error_type;
}

Bound *bind_return_operand(Binder *binder, Syntax *operand) {
    if (operand->kind != SYNTAX_REF) return bind_operand(binder, operand);
    return bind_reference(binder, bind_expression(binder, operand->unary.operand), REF_READONLY,
                          NULL);
}

static Bound *report_unwanted_value(Binder *binder, Syntax *syntax) {
    const MethodSymbol *method = binder->function->method;
    bool is_void = method->symbol.type->known == KNOWN_VOID;
    static const char codes[2][2][8] = {{"CS1997", "CS0127"}, {"CS8031", "CS8030"}};
    return bind_error(binder, syntax, codes[method->kind == METHOD_SYMBOL_LAMBDA][is_void],
                      "This function returns '%s', so 'return' takes no value",
                      bind_type_name(binder, method->symbol.type));
}

static Bound *convert_returned(Binder *binder, Syntax *syntax, Bound *value) {
    RefKind ref_kind = binder->function->method->symbol.ref_kind;
    TypeSymbol *type = own_returned_type(binder);
    if (type->has_error || (value && bound_has_error(value))) return bind_failed(binder, syntax);
    if (type->known == KNOWN_VOID) return value ? report_unwanted_value(binder, syntax) : NULL;
    if (!value)
        return bind_error(binder, syntax, "CS0126", "'return' needs a value of type '%s' here",
                          bind_type_name(binder, type));
    if ((value->kind == BOUND_REF) != (ref_kind != REF_NONE))
        return bind_error(
            binder, syntax, ref_kind ? "CS8150" : "CS8149",
            ref_kind ? "This function returns by reference; write 'ref' before the variable"
                     : "This function returns by value; remove 'ref'");
    if (ref_kind && !symbol_same_type(value->type, type))
        return bind_error(binder, value->syntax, "CS8151",
                          "This function returns a reference to a '%s', not to a '%s'",
                          bind_type_name(binder, type), bind_describe(binder, value));
    if (value->type == binder->function->method->symbol.type &&
        !conversion_exists(binder, value, type))
        return bind_error(
            binder, value->syntax, "CS4016",
            "An async function returns the '%s' itself, not a task; write 'await' before it",
            bind_type_name(binder, type));
    return ref_kind ? bind_reference(binder, value->value, ref_kind, type)
                    : bind_convert(binder, value, type);
}

void bind_finish_return(Binder *binder, Bound *statement) {
    statement->value = convert_returned(binder, statement->syntax, statement->value);
}

Bound *bind_return(Binder *binder, Syntax *syntax, Syntax *operand) {
    FunctionContext *function = binder->function;
    if (SYMBOL_IS(function->method, SYMBOL_ITERATOR))
        return bind_error(binder, syntax, "CS1622",
                          "An iterator cannot use 'return'; write 'yield return' or 'yield break'");
    if (binder->within & WITHIN_FINALLY)
        return bind_error(binder, syntax, "CS0157", "'return' cannot leave a finally block");
    Bound *statement = bound_wrap(bind_site(binder, syntax), BOUND_RETURN, NULL,
                                  operand ? bind_return_operand(binder, operand) : NULL);
    if (function->method->kind == METHOD_SYMBOL_LAMBDA)
        VECTOR_PUSH(binder->arena, &function->returns, statement);
    else bind_finish_return(binder, statement);
    return statement;
}

Bound *bind_expression_body(Binder *binder, Bound *operand, Syntax *syntax) {
    if (operand->kind == BOUND_THROW || own_returned_type(binder)->known == KNOWN_VOID)
        return bind_as_statement(binder, syntax, operand);
    return bound_wrap(bind_site(binder, syntax), BOUND_RETURN, NULL,
                      convert_returned(binder, syntax, operand));
}

/* ---- Functions ---- */

Binder bind_enter_function(const Binder *outer, MethodSymbol *method) {
    Binder binder = *outer;
    binder.function = ARENA_NEW(binder.arena, FunctionContext);
    binder.function->method = method;
    binder.function->outer = outer->function;
    binder.names.symbol = &method->symbol;
    binder.within &= ~(uint32_t)(WITHIN_LOCK | WITHIN_FILTER | WITHIN_CATCH | WITHIN_FINALLY);
    scope_open(&binder);
    scope_declare_parameters(&binder, method);
    return binder;
}

/* A scope for the variables that expressions declare where there is no block. */
static Bound *open_block(Binder *binder, Syntax *syntax) {
    scope_open(binder);
    scope_reserve(binder, syntax);
    return bound_new(bind_site(binder, syntax), BOUND_BLOCK, NULL);
}

static Bound *bind_body(Binder *binder, Syntax *body) {
    if (body->kind == SYNTAX_BLOCK) return bind_function_block(binder, body);
    Bound *block = open_block(binder, body);
    VECTOR_PUSH(binder->arena, &block->list,
                own_returned_type(binder)->known == KNOWN_VOID
                    ? bind_expression_statement(binder, body)
                    : bind_expression_body(binder, bind_return_operand(binder, body), body));
    scope_close(binder, block);
    return block;
}

Bound *bind_local_function(Binder *binder, Syntax *syntax) {
    MethodSymbol *method = as_method(scope_lookup(binder, syntax->name));
    Bound *node = bound_new(bind_site(binder, syntax), BOUND_LOCAL_FUNCTION, NULL);
    if (!method || method->symbol.syntax != syntax) return bind_failed(binder, syntax);
    if (!syntax->function.body)
        return bind_error_at_focus(binder, syntax, "CS8112", "The local function '%s' needs a body",
                                   syntax->name);
    bind_local_defaults(binder, method);
    Binder inner = bind_enter_function(binder, method);
    node->method = method;
    node->body = bind_body(&inner, syntax->function.body);
    return node;
}

/* ---- Constructors ---- */

static Bound *assign_field(Binder *binder, Syntax *syntax, FieldSymbol *field, Bound *value) {
    Site at = bind_site(binder, syntax);
    Bound *receiver =
        SYMBOL_IS(field, SYMBOL_STATIC) ? NULL : bound_new(at, BOUND_THIS, binder->type);
    return bound_statement(at, bound_assign(at, bound_field(at, receiver, field), value));
}

static Bound *bind_member_initializer(Binder binder, Symbol *member) {
    FieldSymbol *field = as_field(member);
    PropertySymbol *property = as_property(member);
    Syntax *value = field      ? field->initializer
                    : property ? property->initializer
                               : as_event(member)->initializer;
    if (!field) field = property ? property->backing_field : as_event(member)->backing_field;
    if (!field) return bind_failed(&binder, member->syntax);
    if (!value)
        return assign_field(
            &binder, member->syntax, field,
            bound_parameter(bind_site(&binder, member->syntax), property->positional));
    binder.member = member;
    binder.names.imports = member->imports;
    binder.within = WITHIN_FIELD_INITIALIZER;
    Bound *block = open_block(&binder, value);
    Bound *initial = SYMBOL_IS(field, SYMBOL_CONST)
                         ? bound_literal(bind_site(&binder, value), member->type,
                                         symbol_field_constant(binder.compiler, field))
                         : bind_initializer(&binder, value, member->type, member->ref_kind);
    VECTOR_PUSH(binder.arena, &block->list, assign_field(&binder, member->syntax, field, initial));
    scope_close(&binder, block);
    return block;
}

static void add_member_initializers(Binder *binder, Bound *block) {
    Symbols members = binder->type->declaration->initialized;
    for (uint32_t i = 0; i < members.count; i++) {
        bool is_static = SYMBOL_IS(members.items[i], SYMBOL_STATIC | SYMBOL_CONST);
        if (is_static == SYMBOL_IS(binder->member, SYMBOL_STATIC))
            VECTOR_PUSH(binder->arena, &block->list,
                        bind_member_initializer(*binder, members.items[i]));
    }
}

/* Binding the other members tells which of a primary constructor's parameters become fields. */
static void add_captures(Binder *binder, Bound *block, MethodSymbol *constructor) {
    Symbols *members = &binder->type->declaration->members;
    for (uint32_t i = 0; i < members->count; i++)
        if (as_method(members->items[i]) && members->items[i] != &constructor->symbol)
            bind_method_body(binder->compiler, as_method(members->items[i]));
    for (uint32_t i = 0; i < constructor->parameters.count; i++) {
        ParameterSymbol *parameter = constructor->parameters.items[i];
        Syntax *syntax = parameter->symbol.syntax;
        if (parameter->capture_field)
            VECTOR_PUSH(binder->arena, &block->list,
                        assign_field(binder, syntax, parameter->capture_field,
                                     bound_parameter(bind_site(binder, syntax), parameter)));
    }
}

/* `call` is NULL for the implicit `base()`. Returns NULL if there is nothing to call. */
static Bound *bind_chained_constructor(Binder *binder, Syntax *place, Syntax *call) {
    Site at = bind_site(binder, call ? call : place);
    bool is_own = call && call->token == TOKEN_THIS,
         is_struct = binder->type->kind == TYPE_SYMBOL_STRUCT;
    Bound *self = bound_new(
        at, BOUND_THIS, is_own ? binder->type : symbol_base_type(binder->compiler, binder->type));
    if (is_struct && call && !is_own)
        return bind_error(binder, call, "CS0522", "A struct has no base constructor to call");
    if (!self->type || self->type->has_error || (is_struct && !is_own)) return NULL;
    if (is_struct && !call->call.arguments &&
        !symbol_find_method(binder->compiler, binder->type, ".ctor/0"))
        return bound_assign(at, self, bound_default(at, binder->type));
    self->flags = is_own ? 0 : FLAG_BASE;
    binder->within |= WITHIN_CONSTRUCTOR_CALL;
    Bound *chained =
        bind_constructor_call(binder, at.syntax, self->type, self,
                              bind_arguments(binder, call ? call->call.arguments : NULL));
    binder->within &= ~(uint32_t)WITHIN_CONSTRUCTOR_CALL;
    Bound *outcome = chained->kind == BOUND_SEQUENCE ? chained->result : chained;
    if (!is_own || outcome->kind != BOUND_CALL) return chained;
    MethodSymbol *method = binder->function->method;
    for (MethodSymbol *next = outcome->method; next; next = next->chained)
        if (next == method)
            return bind_error(binder, at.syntax, outcome->method == method ? "CS0516" : "CS0768",
                              "A constructor cannot call itself, directly or through others");
    method->chained = outcome->method;
    return chained;
}

static bool is_copy_constructor(const MethodSymbol *method) {
    return symbol_is_copy_constructor(method) && method->body_kind == BODY_SYNTAX;
}

static bool runs_initializers(Binder *binder, const MethodSymbol *method, const Syntax *call) {
    if (is_copy_constructor(method)) return false;
    if (!call || call->token != TOKEN_THIS) return true;
    return binder->type->kind == TYPE_SYMBOL_STRUCT && !call->call.arguments &&
           !symbol_find_method(binder->compiler, binder->type, ".ctor/0");
}

/* An implicit constructor stands where its type does. */
static Syntax *place_of(const Binder *binder, const MethodSymbol *constructor) {
    const TypeDeclaration *type = binder->type->declaration;
    if (constructor->symbol.syntax) return constructor->symbol.syntax;
    return type->parts.count ? type->parts.items[0].syntax : binder->compiler->units.items[0];
}

static Bound *bind_constructor(Binder *binder, MethodSymbol *method) {
    bool is_primary = method->body_kind == BODY_PRIMARY_CONSTRUCTOR;
    Syntax *place = place_of(binder, method);
    Syntax *call = is_primary                         ? place->type.base_call
                   : method->body_kind == BODY_SYNTAX ? place->function.constructor_call
                                                      : NULL;
    Site at = bind_site(binder, place);
    Bound *block = bound_new(at, BOUND_BLOCK, NULL),
          *initializers = bound_new(at, BOUND_BLOCK, NULL);
    scope_open(binder);
    if (is_primary) {
        scope_declare_parameters(binder, method);
        add_captures(binder, block, method);
    }
    if (runs_initializers(binder, method, call)) add_member_initializers(binder, initializers);
    scope_declare_parameters(binder, method);
    scope_open(binder);
    scope_reserve(binder, call);
    Bound *chained =
        SYMBOL_IS(method, SYMBOL_STATIC) ? NULL : bind_chained_constructor(binder, place, call);
    /* A struct's `: this()` clears it, which must come before the initializers. */
    bool clears = chained && chained->kind == BOUND_ASSIGN;
    if (clears) bound_append(at, block, bound_statement(at, chained));
    for (uint32_t i = 0; i < initializers->list.count; i++)
        bound_append(at, block, initializers->list.items[i]);
    if (chained && !clears)
        bound_append(at, block, bound_statement(bind_site(binder, chained->syntax), chained));
    if (method->body_syntax) bound_append(at, block, bind_body(binder, method->body_syntax));
    scope_close(binder, block);
    return block;
}

/* A destructor ends by running its base's. */
static Bound *chain_destructor(Binder *binder, Bound *body) {
    Site at = bind_site(binder, body->syntax);
    TypeSymbol *base = symbol_base_type(binder->compiler, binder->type);
    MethodSymbol *inherited = NULL;
    for (TypeSymbol *type = base; type && !inherited;
         type = symbol_base_type(binder->compiler, type))
        inherited = symbol_find_method(binder->compiler, type, "Finalize/0");
    if (!inherited) return body;
    Bound *self = bound_new(at, BOUND_THIS, base), *attempt = bound_wrap(at, BOUND_TRY, NULL, body);
    self->flags = FLAG_BASE;
    attempt->cleanup = bound_new(at, BOUND_BLOCK, NULL);
    bound_append(at, attempt->cleanup,
                 bound_statement(at, bound_call(at, self, inherited, BOUND_NO_LIST)));
    Bound *block = bound_new(at, BOUND_BLOCK, NULL);
    bound_append(at, block, attempt);
    return block;
}

/* Only now, since an error inside a trial would merely rule out an overload. */
static void report_overtried_lambda(Compiler *compiler) {
    if (!compiler->overtried_lambda) return;
    diagnostics_error(compiler->diagnostics, syntax_location(compiler->overtried_lambda),
                      "HOIST1110",
                      "Overloads make this lambda be tried in more than %d ways; give the "
                      "lambdas around it parameter types",
                      MOST_LAMBDA_TRIALS);
    compiler->overtried_lambda = NULL;
}

static Bound *bind_whole_body(Binder *binder, MethodSymbol *method) {
    if (method->kind == METHOD_SYMBOL_CONSTRUCTOR ||
        method->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR)
        return bind_constructor(binder, method);
    scope_open(binder);
    scope_declare_parameters(binder, method);
    Bound *body = method->body_kind == BODY_TOP_LEVEL ? bind_top_level_statements(binder)
                                                      : bind_body(binder, method->body_syntax);
    return method->kind == METHOD_SYMBOL_DESTRUCTOR ? chain_destructor(binder, body) : body;
}

void bind_method_body(Compiler *compiler, MethodSymbol *method) {
    if (method->body || method->body_kind == BODY_NONE || method->body_kind >= BODY_AUTO_ACCESSOR)
        return;
    Binder binder = bind_start(compiler, &method->symbol, method);
    method->body = bind_whole_body(&binder, method);
    report_overtried_lambda(compiler);
}

/* Binds the statements that guard a body: try, using and lock. */
#include "compiler/bind/statements/statements.h"

static Bound *bind_block_within(Binder *binder, Syntax *block, uint32_t within,
                                StatementContext context) {
    uint32_t outer = binder->within;
    binder->within |= within;
    statement_enter(binder, &context);
    Bound *bound = bind_block(binder, block);
    statement_leave(binder);
    binder->within = outer;
    return bound;
}

/* ---- try ---- */

static TypeSymbol *bind_caught_type(Binder *binder, Syntax *syntax) {
    TypeSymbol *type = bind_type(binder, syntax);
    if (type->has_error ||
        symbol_derives_from(binder->compiler, type, bind_known(binder, KNOWN_EXCEPTION)))
        return type;
    return bind_error(binder, syntax, "CS0155",
                      "Only exceptions can be caught, and '%s' is not one",
                      bind_type_name(binder, type))
        ->type;
}

static void check_catch_order(Binder *binder, const Bound *attempt, const Bound *handler) {
    for (uint32_t i = 0; i < attempt->list.count; i++) {
        const Bound *earlier = attempt->list.items[i];
        if (earlier->guard) continue;
        if (!earlier->operand_type) {
            bind_error(binder, handler->syntax, "CS1017",
                       "No catch can follow one that takes everything");
            return;
        }
        if (handler->operand_type && !handler->operand_type->has_error &&
            symbol_derives_from(binder->compiler, handler->operand_type, earlier->operand_type)) {
            bind_error(binder, handler->syntax->handler.type, "CS0160",
                       "An earlier catch already takes every '%s'; put this one before it",
                       bind_type_name(binder, earlier->operand_type));
            return;
        }
    }
}

static Bound *bind_catch(Binder *binder, Syntax *syntax) {
    Bound *node = statement_new(binder, syntax, BOUND_CATCH);
    scope_open(binder);
    if (syntax->handler.type) node->operand_type = bind_caught_type(binder, syntax->handler.type);
    if (syntax->name)
        node->value = bound_local(bind_site(binder, syntax),
                                  scope_declare_local(binder, syntax, node->operand_type));
    if (syntax->handler.filter) {
        uint32_t outer = binder->within;
        binder->within |= WITHIN_FILTER;
        scope_reserve(binder, syntax->handler.filter);
        node->guard = bind_condition(binder, syntax->handler.filter);
        binder->within = outer;
    }
    node->body = bind_block_within(binder, syntax->handler.body, WITHIN_CATCH,
                                   (StatementContext){.is_catch = true});
    scope_close(binder, node);
    return node;
}

Bound *bind_try(Binder *binder, Syntax *syntax) {
    Bound *node = statement_new(binder, syntax, BOUND_TRY);
    node->value =
        bind_block_within(binder, syntax->attempt.body, 0,
                          (StatementContext){.has_catches = syntax->attempt.catches != NULL});
    SYNTAX_EACH (clause, syntax->attempt.catches) {
        Bound *handler = bind_catch(binder, clause);
        check_catch_order(binder, node, handler);
        statement_append(binder, node, handler);
    }
    if (syntax->attempt.finally)
        node->cleanup = bind_block_within(binder, syntax->attempt.finally, WITHIN_FINALLY,
                                          (StatementContext){.is_finally = true});
    return node;
}

Bound *bind_rethrow(Binder *binder, Syntax *syntax) {
    const StatementContext *handler = binder->function->statements;
    while (handler && !handler->is_catch && !handler->is_finally) handler = handler->outer;
    if (!(binder->within & WITHIN_CATCH))
        bind_error(binder, syntax, "CS0156",
                   "Outside a catch block, 'throw' needs an exception to throw");
    else if (handler && handler->is_finally)
        bind_error(binder, syntax, "CS0724",
                   "A finally block cannot rethrow for the catch block around it");
    return bind_throw(binder, syntax, NULL);
}

/* ---- using ---- */

/* NULL if there is no such call. Only ref structs and `await using` go by the method's name. */
static Bound *bind_dispose_call(Binder *binder, Syntax *syntax, Bound *resource, bool is_async) {
    const char *name = is_async ? "DisposeAsync" : "Dispose";
    if (is_async || SYMBOL_IS(resource->type, SYMBOL_REF_STRUCT)) {
        Bound *call = bind_invoke_member(binder, syntax, resource, name, (Arguments){0},
                                         INVOKE_QUIETLY | INVOKE_NO_EXTENSIONS);
        if (call && (is_async || bound_is_void(call))) return call;
    }
    TypeSymbol *interface =
        bind_known(binder, is_async ? KNOWN_IASYNC_DISPOSABLE : KNOWN_IDISPOSABLE);
    if (resource->type != interface &&
        !symbol_implements(binder->compiler, resource->type, interface))
        return NULL;
    return bound_call_known(bind_site(binder, syntax), interface, name, resource, BOUND_NO_LIST);
}

/* NULL if the value cannot be null. */
static Bound *bind_presence(Binder *binder, Site at, Bound *value) {
    TypeSymbol *object = bind_known(binder, KNOWN_OBJECT);
    if (value->type->known == KNOWN_NULLABLE)
        return bound_call_known(at, value->type, "get_HasValue", value, BOUND_NO_LIST);
    if (symbol_is_value_type(binder->compiler, value->type)) return NULL;
    if (value->type->kind == TYPE_SYMBOL_PARAMETER)
        value = bound_convert(at, CONVERT_BOX, object, value);
    return bound_binary(at, OPERATOR_NOT_EQUAL, value, bound_default(at, object));
}

Bound *bind_disposal(Binder *binder, Syntax *syntax, LocalSymbol *resource, bool is_async) {
    Site at = bind_site(binder, syntax);
    Bound *receiver = bound_local(at, resource);
    if (receiver->type->known == KNOWN_NULLABLE)
        receiver =
            bound_call_known(at, receiver->type, "GetValueOrDefault/0", receiver, BOUND_NO_LIST);
    Bound *call = bind_dispose_call(binder, syntax, receiver, is_async);
    if (!call) return NULL;
    Bound *disposal = statement_generated(
        bound_statement(at, is_async ? bind_await(binder, syntax, call) : call));
    Bound *presence = bind_presence(binder, at, bound_local(at, resource));
    if (!presence) return disposal;
    Bound *test = statement_generated(bound_wrap(at, BOUND_IF, NULL, presence));
    test->when_true = disposal;
    return test;
}

static void report_not_disposable(Binder *binder, Syntax *syntax, TypeSymbol *type, bool is_async) {
    static const char codes[2][2][8] = {{"CS1674", "CS8418"}, {"CS8410", "CS8417"}};
    bool suits_other = symbol_implements(
        binder->compiler, type,
        bind_known(binder, is_async ? KNOWN_IDISPOSABLE : KNOWN_IASYNC_DISPOSABLE));
    const char *advice = !suits_other ? ""
                         : is_async   ? "; remove 'await'"
                                      : "; write 'await using'";
    bind_error(binder, syntax, codes[is_async][suits_other],
               "'%s' cannot be used in '%s': it does not implement %s%s",
               bind_type_name(binder, type), is_async ? "await using" : "using",
               is_async ? "IAsyncDisposable" : "IDisposable", advice);
}

/* Appends the declaration and a `try` that disposes of its variable; returns the `try`'s block. */
static Bound *guard_resource(Binder *binder, Syntax *syntax, Bound *declaration, bool is_async,
                             Bound *block) {
    TypeSymbol *type = declaration->local->symbol.type;
    statement_append(binder, block, declaration);
    if (type->has_error) return block;
    Bound *disposal = bind_disposal(binder, syntax, declaration->local, is_async);
    if (!disposal) {
        report_not_disposable(binder, syntax, type, is_async);
        return block;
    }
    Bound *attempt = statement_new(binder, syntax, BOUND_TRY);
    attempt->value = statement_new(binder, syntax, BOUND_BLOCK);
    attempt->cleanup = statement_new(binder, syntax, BOUND_BLOCK);
    statement_append(binder, attempt->cleanup, disposal);
    statement_append(binder, block, attempt);
    return attempt->value;
}

Bound *bind_resources_into(Binder *binder, Syntax *locals, bool is_async, Bound *block) {
    TypeSymbol *type = bind_type_of_locals(binder, locals);
    SYNTAX_EACH (variable, locals->variables.variables) {
        Bound *declaration = bind_declarator(binder, locals, variable, type);
        if (!declaration->value)
            declaration->value =
                bind_error(binder, variable, "CS0210", "A 'using' variable needs a value");
        declaration->local->symbol.flags |= SYMBOL_READONLY;
        if (++binder->function->statements->resource_count == SYNTAX_DEEPEST)
            bind_error(binder, variable, "HOIST1403",
                       "A block may have fewer than %d 'using' variables", SYNTAX_DEEPEST);
        if (binder->function->statements->resource_count < SYNTAX_DEEPEST)
            block = guard_resource(binder, locals, declaration, is_async, block);
    }
    return block;
}

static Bound *guard_value(Binder *binder, Syntax *syntax, Bound *value, bool is_async,
                          Bound *block) {
    Bound *declaration = statement_new(binder, syntax, BOUND_DECLARE);
    declaration->local = bound_temporary(bind_site(binder, syntax), value->type);
    declaration->value = value;
    VECTOR_PUSH(binder->arena, &block->locals, declaration->local);
    return guard_resource(binder, syntax, declaration, is_async, block);
}

Bound *bind_using(Binder *binder, Syntax *syntax) {
    Syntax *resource = syntax->guarded.resource;
    bool is_async = syntax->modifiers & MODIFIER_AWAIT;
    Bound *block = statement_new(binder, syntax, BOUND_BLOCK), *guarded = block;
    StatementContext context = {0};
    statement_enter(binder, &context);
    scope_open(binder);
    scope_reserve(binder, resource);
    if (resource->kind == SYNTAX_LOCALS) {
        guarded = bind_resources_into(binder, resource, is_async, block);
    } else {
        Bound *value = bind_value(binder, resource);
        if (value->type) guarded = guard_value(binder, resource, value, is_async, block);
    }
    statement_append(binder, guarded, bind_embedded(binder, syntax->guarded.body));
    scope_close(binder, block);
    statement_leave(binder);
    return block;
}

/* ---- lock ---- */

Bound *bind_lock(Binder *binder, Syntax *syntax) {
    Syntax *resource = syntax->guarded.resource;
    Bound *value = bind_operand(binder, resource);
    if (bound_is_function(value))
        value = bind_error(binder, resource, "CS0185", "lock needs an object, not a %s",
                           bind_describe(binder, value));
    value = bind_as_value(binder, value);
    if (value->type && !bound_has_error(value) &&
        symbol_is_value_type(binder->compiler, value->type))
        value =
            bind_error(binder, resource, "CS0185", "lock needs an object, and '%s' is a value type",
                       bind_type_name(binder, value->type));
    uint32_t outer = binder->within;
    binder->within |= WITHIN_LOCK;
    Bound *body = bind_embedded(binder, syntax->guarded.body);
    binder->within = outer;
    if (value->type && value->type->known == KNOWN_LOCK) {
        Bound *block = statement_new(binder, syntax, BOUND_BLOCK);
        Bound *scope = bind_invoke_member(binder, resource, value, "EnterScope", (Arguments){0}, 0);
        statement_append(binder, guard_value(binder, resource, scope, false, block), body);
        return block;
    }
    Bound *node = statement_new(binder, syntax, BOUND_LOCK);
    node->value = bind_convert(binder, value, bind_known(binder, KNOWN_OBJECT));
    node->body = body;
    return node;
}

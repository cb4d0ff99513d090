/* Binds blocks, local variables, `if` and the plain loops, and dispatches the other statements. */
#include "compiler/bind/declare.h"
#include "compiler/bind/statements/statements.h"

/* A longer chain of `else if` is bound flat, so that no pass recurses along it. */
enum { DEEPEST_ELSE_CHAIN = 32 };

/* ---- Local variables ---- */

TypeSymbol *bind_type_of_locals(Binder *binder, Syntax *locals) {
    Syntax *syntax = locals->variables.type;
    if (bind_is_var(binder, syntax)) {
        if (locals->modifiers & MODIFIER_CONST)
            bind_error(binder, syntax, "CS0822", "A constant needs its type written out");
        else if (locals->variables.variables->next)
            bind_error(binder, syntax, "CS0819", "'var' declares one variable at a time");
        return NULL;
    }
    TypeSymbol *type = bind_type(binder, syntax);
    if (type->known == KNOWN_VOID)
        return bind_error(binder, syntax, "CS1547", "A variable cannot have the type 'void'")->type;
    if (type->kind == TYPE_SYMBOL_CLASS && SYMBOL_IS(type, SYMBOL_STATIC))
        bind_error(binder, syntax, "CS0723", "A variable cannot have the static type '%s'",
                   bind_type_name(binder, type));
    return type;
}

static void make_constant(Binder *binder, Syntax *locals, LocalSymbol *local, Bound *value) {
    TypeSymbol *type = local->symbol.type;
    KnownType kind = symbol_enum_underlying(type)->known;
    bool is_primitive = kind == KNOWN_STRING || kind == KNOWN_BOOLEAN || known_is_numeric(kind);
    if (value->constant && !bound_has_error(value)) {
        local->symbol.flags |= SYMBOL_CONST;
        local->constant = value->constant;
        return;
    }
    local->symbol.type = binder->compiler->error_type;
    if (bound_has_error(value)) return;
    if (!is_primitive && !symbol_is_reference_type(binder->compiler, type))
        bind_error(binder, locals->variables.type, "CS0283", "A '%s' cannot be a constant",
                   bind_type_name(binder, type));
    else if (!is_primitive && value->kind == BOUND_CONVERT && value->value->constant)
        bind_error(binder, value->syntax, "CS0134", "A constant of type '%s' can only be null",
                   bind_type_name(binder, type));
    else
        bind_error(binder, value->syntax, "CS0133", "The value given to '%s' must be constant",
                   local->symbol.name);
}

static Bound *report_missing_value(Binder *binder, Syntax *variable, uint32_t modifiers,
                                   bool is_var) {
    if (is_var)
        return bind_error(binder, variable, "CS0818",
                          "A 'var' variable needs a value to take its type from");
    if (modifiers & MODIFIER_CONST)
        return bind_error(binder, variable, "CS0145", "A constant needs a value");
    if (modifiers & MODIFIER_REF)
        return bind_error(binder, variable, "CS8174", "A ref variable needs something to refer to");
    return NULL;
}

Bound *bind_declarator(Binder *binder, Syntax *locals, Syntax *variable, TypeSymbol *type) {
    bool is_constant = locals->modifiers & MODIFIER_CONST;
    Bound *node = statement_new(binder, variable, BOUND_DECLARE);
    LocalSymbol *local = node->local = scope_declare_local(binder, variable, type);
    local->symbol.ref_kind = symbol_ref_kind_of(locals->modifiers);
    if (locals->modifiers & MODIFIER_SCOPED) local->symbol.flags |= SYMBOL_SCOPED;
    Syntax *value = variable->variable.value;
    RefKind ref_kind = local->symbol.ref_kind;
    if (!value) node->value = report_missing_value(binder, variable, locals->modifiers, !type);
    else if (!type && !ref_kind && value->kind != SYNTAX_REF)
        node->value = bind_inferred_initializer(binder, variable);
    else node->value = bind_initializer(binder, value, type, ref_kind);
    if (!type) local->symbol.type = node->value->type;
    if (SYMBOL_IS(local, SYMBOL_SCOPED) && !symbol_may_be_scoped(&local->symbol))
        bind_error(binder, locals->variables.type, "CS9048",
                   "Only references and ref structs can be 'scoped'");
    if (is_constant) make_constant(binder, locals, local, node->value);
    return node;
}

static void bind_locals_into(Binder *binder, Syntax *locals, Bound *block) {
    TypeSymbol *type = bind_type_of_locals(binder, locals);
    SYNTAX_EACH (variable, locals->variables.variables) {
        Bound *declaration = bind_declarator(binder, locals, variable, type);
        if (!SYMBOL_IS(declaration->local, SYMBOL_CONST))
            statement_append(binder, block, declaration);
    }
}

/* ---- Blocks ---- */

void statement_reserve(Binder *binder, Syntax *syntax) {
    scope_reserve(binder, syntax);
    for (; syntax->kind == SYNTAX_LABELED; syntax = syntax->unary.operand)
        label_reserve(binder, syntax);
    if (syntax->kind != SYNTAX_LOCALS || !(syntax->modifiers & MODIFIER_USING)) return;
    StatementContext *block = binder->function->statements;
    if (block->cases)
        bind_error(binder, syntax, "CS8647",
                   "A using declaration in a switch section needs braces around it");
    VECTOR_PUSH(binder->arena, &block->using_declarations, syntax->start);
}

Bound *bind_block(Binder *binder, Syntax *syntax) {
    Bound *block = statement_new(binder, syntax, BOUND_BLOCK), *innermost = block;
    StatementContext context = {0};
    statement_enter(binder, &context);
    scope_open(binder);
    SYNTAX_EACH (statement, syntax->list.items) statement_reserve(binder, statement);
    SYNTAX_EACH (statement, syntax->list.items)
        innermost = bind_statement_into(binder, statement, innermost);
    scope_close(binder, block);
    statement_leave(binder);
    return block;
}

Bound *bind_function_block(Binder *binder, Syntax *block) {
    bind_check_iterator(binder);
    return bind_block(binder, block);
}

Bound *bind_top_level_statements(Binder *binder) {
    Syntax **statements = binder->compiler->top_level_statements.items;
    uint32_t count = binder->compiler->top_level_statements.count;
    Bound *block = statement_new(binder, statements[0], BOUND_BLOCK), *innermost = block;
    StatementContext context = {0};
    statement_enter(binder, &context);
    scope_open(binder);
    for (uint32_t i = 0; i < count; i++) statement_reserve(binder, statements[i]);
    for (uint32_t i = 0; i < count; i++)
        innermost = bind_statement_into(binder, statements[i], innermost);
    scope_close(binder, block);
    statement_leave(binder);
    return block;
}

/* A block that declares nothing around one statement is that statement. */
static Bound *simplify(Bound *block) {
    return block->locals.count == 0 && block->list.count == 1 ? block->list.items[0] : block;
}

Bound *bind_embedded(Binder *binder, Syntax *syntax) {
    if (syntax->kind == SYNTAX_BLOCK) return bind_block(binder, syntax);
    Bound *block = statement_new(binder, syntax, BOUND_BLOCK);
    scope_open(binder);
    scope_reserve(binder, syntax);
    bind_statement_into(binder, syntax, block);
    scope_close(binder, block);
    return simplify(block);
}

static Bound *bind_checked_block(Binder *binder, Syntax *syntax) {
    Overflow outer = binder->overflow;
    binder->overflow = syntax->token == TOKEN_CHECKED ? OVERFLOW_CHECKED : OVERFLOW_UNCHECKED;
    Bound *block = bind_block(binder, syntax->unary.operand);
    binder->overflow = outer;
    return block;
}

/* ---- if ---- */

static Bound *bind_branch(Binder *binder, Syntax *syntax) {
    Bound *node = statement_new(binder, syntax, BOUND_IF);
    node->condition = bind_condition(binder, syntax->conditional.condition);
    node->when_true = bind_embedded(binder, syntax->conditional.when_true);
    return node;
}

static bool is_if(const Syntax *syntax) {
    return syntax && syntax->kind == SYNTAX_IF;
}

/* { if (a) { A; goto end; } if (b) { B; goto end; } otherwise; end: } */
static Bound *bind_flat_chain(Binder *binder, Syntax *syntax) {
    Bound *block = statement_new(binder, syntax, BOUND_BLOCK);
    LabelSymbol *end = label_new(binder);
    scope_open(binder);
    for (; is_if(syntax); syntax = syntax->conditional.when_false) {
        scope_reserve(binder, syntax);
        Bound *branch = bind_branch(binder, syntax),
              *taken = statement_new(binder, syntax, BOUND_BLOCK);
        statement_append(binder, taken, branch->when_true);
        statement_append(binder, taken,
                         statement_generated(label_statement(binder, syntax, BOUND_GOTO, end)));
        branch->when_true = taken;
        statement_append(binder, block, branch);
    }
    if (syntax) statement_append(binder, block, bind_embedded(binder, syntax));
    statement_append(binder, block, label_statement(binder, block->syntax, BOUND_LABEL, end));
    scope_close(binder, block);
    return block;
}

static Bound *bind_if(Binder *binder, Syntax *syntax) {
    Bound *node = bind_branch(binder, syntax);
    Syntax *otherwise = syntax->conditional.when_false;
    uint32_t length = 0;
    for (Syntax *link = otherwise; is_if(link); link = link->conditional.when_false) length++;
    if (length > DEEPEST_ELSE_CHAIN) node->when_false = bind_flat_chain(binder, otherwise);
    else if (otherwise) node->when_false = bind_embedded(binder, otherwise);
    return node;
}

/* ---- Loops ---- */

Bound *bind_loop_body(Binder *binder, Syntax *syntax, Bound *loop) {
    StatementContext context = {.break_label = loop->label, .continue_label = loop->continue_label};
    statement_enter(binder, &context);
    Bound *body = bind_embedded(binder, syntax);
    statement_leave(binder);
    return body;
}

static Bound *bind_steps(Binder *binder, Syntax *steps) {
    Bound *block = statement_new(binder, steps, BOUND_BLOCK);
    scope_open(binder);
    SYNTAX_EACH (step, steps) scope_reserve(binder, step);
    SYNTAX_EACH (step, steps)
        statement_append(binder, block, bind_expression_statement(binder, step));
    scope_close(binder, block);
    return simplify(block);
}

static Bound *bind_loop(Binder *binder, Syntax *syntax) {
    Bound *loop = statement_new(binder, syntax, BOUND_LOOP);
    loop->label = label_new(binder);
    loop->continue_label = label_new(binder);
    if (syntax->kind == SYNTAX_DO) loop->flags |= FLAG_TEST_LAST;
    scope_open(binder);
    scope_reserve(binder, syntax->loop.condition);
    if (syntax->loop.condition) loop->condition = bind_condition(binder, syntax->loop.condition);
    if (syntax->loop.steps) loop->step = bind_steps(binder, syntax->loop.steps);
    loop->body = bind_loop_body(binder, syntax->loop.body, loop);
    scope_close(binder, loop);
    return loop;
}

static Bound *bind_for(Binder *binder, Syntax *syntax) {
    Bound *block = statement_new(binder, syntax, BOUND_BLOCK);
    scope_open(binder);
    SYNTAX_EACH (initializer, syntax->loop.initializers) scope_reserve(binder, initializer);
    SYNTAX_EACH (initializer, syntax->loop.initializers) {
        if (initializer->kind == SYNTAX_LOCALS) bind_locals_into(binder, initializer, block);
        else statement_append(binder, block, bind_expression_statement(binder, initializer));
    }
    statement_append(binder, block, bind_loop(binder, syntax));
    scope_close(binder, block);
    return block;
}

/* ---- Any statement ---- */

static Bound *bind_single_statement(Binder *binder, Syntax *syntax) {
    switch (syntax->kind) {
    case SYNTAX_BLOCK: return bind_block(binder, syntax);
    case SYNTAX_EXPRESSION_STATEMENT:
        return bind_expression_statement(binder, syntax->unary.operand);
    case SYNTAX_LOCAL_FUNCTION: return bind_local_function(binder, syntax);
    case SYNTAX_IF: return bind_if(binder, syntax);
    case SYNTAX_WHILE:
    case SYNTAX_DO: return bind_loop(binder, syntax);
    case SYNTAX_FOR: return bind_for(binder, syntax);
    case SYNTAX_FOREACH: return bind_foreach(binder, syntax);
    case SYNTAX_SWITCH: return bind_switch(binder, syntax);
    case SYNTAX_BREAK:
    case SYNTAX_CONTINUE: return bind_break_or_continue(binder, syntax);
    case SYNTAX_GOTO: return bind_goto(binder, syntax);
    case SYNTAX_RETURN: return bind_return(binder, syntax, syntax->unary.operand);
    case SYNTAX_THROW:
        return syntax->unary.operand ? bind_throw(binder, syntax, syntax->unary.operand)
                                     : bind_rethrow(binder, syntax);
    case SYNTAX_YIELD_RETURN:
    case SYNTAX_YIELD_BREAK: return bind_yield(binder, syntax);
    case SYNTAX_TRY: return bind_try(binder, syntax);
    case SYNTAX_CHECKED_BLOCK: return bind_checked_block(binder, syntax);
    case SYNTAX_LOCK: return bind_lock(binder, syntax);
    case SYNTAX_USING: return bind_using(binder, syntax);
    default:
        assert(syntax->kind == SYNTAX_EMPTY);
        return statement_new(binder, syntax, BOUND_BLOCK);
    }
}

Bound *bind_statement_into(Binder *binder, Syntax *syntax, Bound *block) {
    binder->compiler->location = syntax_location(syntax);
    for (; syntax->kind == SYNTAX_LABELED; syntax = syntax->unary.operand)
        statement_append(binder, block, bind_label(binder, syntax));
    if (syntax->kind != SYNTAX_LOCALS)
        statement_append(binder, block, bind_single_statement(binder, syntax));
    else if (syntax->modifiers & MODIFIER_USING)
        return bind_resources_into(binder, syntax, syntax->modifiers & MODIFIER_AWAIT, block);
    else bind_locals_into(binder, syntax, block);
    return block;
}

/* Binds labels, goto, break, continue and yield. */
#include "compiler/bind/statements/statements.h"

LabelSymbol *label_new(Binder *binder) {
    return ARENA_NEW(binder->arena, LabelSymbol);
}

Bound *label_statement(Binder *binder, Syntax *syntax, BoundKind kind, LabelSymbol *label) {
    Bound *node = statement_new(binder, syntax, kind);
    node->label = label;
    return node;
}

/* Whether the context holds what the statement jumps to. */
static bool is_target_of(const StatementContext *context, const Syntax *jump) {
    if (jump->kind == SYNTAX_BREAK) return context->break_label != NULL;
    if (jump->kind == SYNTAX_CONTINUE) return context->continue_label != NULL;
    return jump->name ? map_get(&context->labels, map_key(jump->name)) != NULL
                      : context->cases != NULL;
}

static StatementContext *find_target(StatementContext *context, const Syntax *jump) {
    while (context && !is_target_of(context, jump)) context = context->outer;
    return context;
}

void label_reserve(Binder *binder, Syntax *labeled) {
    StatementContext *block = binder->function->statements, *owner = find_target(block, labeled);
    if (owner)
        bind_error(binder, labeled, owner == block ? "CS0140" : "CS0158",
                   "There is already a label '%s' here; rename one of them", labeled->name);
    LabelSymbol *label = label_new(binder);
    *label = (LabelSymbol){labeled->name, labeled};
    map_put(binder->arena, &block->labels, map_key(labeled->name), label);
}

Bound *bind_label(Binder *binder, Syntax *labeled) {
    StatementContext *block = find_target(binder->function->statements, labeled);
    return label_statement(binder, labeled, BOUND_LABEL,
                           map_get(&block->labels, map_key(labeled->name)));
}

static void report_no_target(Binder *binder, Syntax *jump) {
    FunctionContext *function = binder->function;
    if (jump->name)
        bind_error_at_focus(binder, jump, "CS0159", "No label '%s' is in reach of this goto",
                            jump->name);
    else if (jump->kind == SYNTAX_GOTO)
        bind_error(binder, jump, "CS0153", "'goto case' works only inside a switch statement");
    else if (function->method->kind == METHOD_SYMBOL_LAMBDA && function->outer &&
             find_target(function->outer->statements, jump))
        bind_error(binder, jump, "CS1632", "Control cannot leave a lambda this way; use 'return'");
    else bind_error(binder, jump, "CS0139", "There is no loop here to break out of or continue");
}

/* NULL after reporting that the jump is impossible. */
static StatementContext *resolve_target(Binder *binder, Syntax *jump) {
    StatementContext *context = binder->function->statements, *target = find_target(context, jump);
    if (!target) report_no_target(binder, jump);
    for (; target && context != target; context = context->outer) {
        if (!context->is_finally) continue;
        bind_error(binder, jump, "CS0157", "Control cannot leave a finally block");
        return NULL;
    }
    return target;
}

Bound *bind_break_or_continue(Binder *binder, Syntax *syntax) {
    StatementContext *target = resolve_target(binder, syntax);
    if (!target) return bind_failed(binder, syntax);
    return label_statement(binder, syntax, BOUND_GOTO,
                           syntax->kind == SYNTAX_BREAK ? target->break_label
                                                        : target->continue_label);
}

static void check_using_declarations(Binder *binder, Syntax *jump, const StatementContext *block,
                                     uint32_t destination) {
    for (uint32_t i = 0; i < block->using_declarations.count; i++) {
        uint32_t declaration = block->using_declarations.items[i];
        if ((jump->start < declaration) == (destination < declaration)) continue;
        bind_error(binder, jump, jump->start < destination ? "CS8648" : "CS8649",
                   "A goto cannot jump over a using declaration");
        return;
    }
}

static Bound *bind_goto_case(Binder *binder, Syntax *syntax, SwitchTargets *cases) {
    const Constant *constant = NULL;
    if (syntax->unary.operand) {
        Bound *value = bind_operand(binder, syntax->unary.operand);
        if (value->constant && value->type &&
            bind_strip_nullable(cases->type)->kind == TYPE_SYMBOL_ENUM)
            value = bind_cast(binder, syntax, value, bind_strip_nullable(cases->type));
        Bound *test =
            bind_constant_test(binder, syntax->unary.operand, value, OPERATOR_EQUAL, cases->type);
        if (test->kind != BOUND_PATTERN_CONSTANT) return bind_failed(binder, syntax);
        constant = test->value->constant;
    }
    return label_statement(binder, syntax, BOUND_GOTO,
                           switch_target(binder, cases, constant, syntax)->label);
}

Bound *bind_goto(Binder *binder, Syntax *syntax) {
    StatementContext *target = resolve_target(binder, syntax);
    if (!target) return bind_failed(binder, syntax);
    if (!syntax->name) return bind_goto_case(binder, syntax, target->cases);
    LabelSymbol *label = map_get(&target->labels, map_key(syntax->name));
    check_using_declarations(binder, syntax, target, label->syntax->start);
    return label_statement(binder, syntax, BOUND_GOTO, label);
}

/* ---- Iterators ---- */

/* NULL if no iterator can return this type. */
static TypeSymbol *yielded_type(Binder *binder, TypeSymbol *result) {
    switch (result->known) {
    case KNOWN_IENUMERABLE:
    case KNOWN_IENUMERATOR: return bind_known(binder, KNOWN_OBJECT);
    case KNOWN_IENUMERABLE_T:
    case KNOWN_IENUMERATOR_T:
    case KNOWN_IASYNC_ENUMERABLE:
    case KNOWN_IASYNC_ENUMERATOR: return result->arguments.items[0];
    default: return NULL;
    }
}

void bind_check_iterator(Binder *binder) {
    MethodSymbol *method = binder->function->method;
    if (!SYMBOL_IS(method, SYMBOL_ITERATOR) || method->kind == METHOD_SYMBOL_LAMBDA) return;
    TypeSymbol *result = method->symbol.type;
    Diagnostics *diagnostics = binder->compiler->diagnostics;
    bool is_async =
        result->known == KNOWN_IASYNC_ENUMERABLE || result->known == KNOWN_IASYNC_ENUMERATOR;
    if (!yielded_type(binder, result) && !result->has_error)
        diagnostics_error(
            diagnostics, method->symbol.location, "CS1624",
            "'%s' uses yield, so it must return IEnumerable<T> or IEnumerator<T>, not '%s'",
            bind_symbol_name(binder, method), bind_type_name(binder, result));
    if (is_async && !SYMBOL_IS(method, SYMBOL_ASYNC))
        diagnostics_error(diagnostics, method->symbol.location, "CS8403",
                          "An iterator that returns '%s' must be 'async'",
                          bind_type_name(binder, result));
    for (uint32_t i = 0; i < method->parameters.count; i++)
        if (method->parameters.items[i]->symbol.ref_kind != REF_NONE)
            diagnostics_error(diagnostics, method->parameters.items[i]->symbol.location, "CS1623",
                              "An iterator cannot have ref, in or out parameters");
}

static bool is_in_try_with_catches(const Binder *binder) {
    for (const StatementContext *context = binder->function->statements; context;
         context = context->outer)
        if (context->has_catches) return true;
    return false;
}

Bound *bind_yield(Binder *binder, Syntax *syntax) {
    MethodSymbol *method = binder->function->method;
    if (method->kind == METHOD_SYMBOL_LAMBDA)
        return bind_error(binder, syntax, "CS1621",
                          "A lambda cannot use yield; use a local function");
    if (method->body_kind == BODY_TOP_LEVEL)
        return bind_error(binder, syntax, "CS1624", "Top-level statements cannot use yield");
    if (binder->within & WITHIN_FINALLY)
        return bind_error(binder, syntax, "CS1625", "A finally block cannot yield");
    if (syntax->kind == SYNTAX_YIELD_BREAK) return statement_new(binder, syntax, BOUND_YIELD_BREAK);
    if (is_in_try_with_catches(binder))
        bind_error(binder, syntax, "CS1626", "A try block that has a catch cannot yield a value");
    else if (binder->within & WITHIN_CATCH)
        bind_error(binder, syntax, "CS1631", "A catch block cannot yield a value");
    TypeSymbol *type = yielded_type(binder, method->symbol.type);
    Bound *node = statement_new(binder, syntax, BOUND_YIELD_RETURN);
    node->value =
        bind_converted(binder, syntax->unary.operand, type ? type : binder->compiler->error_type);
    return node;
}

/* Finds a method's scopes, the functions written in each, and the variables that they capture. */
#include "compiler/lower/closure_scopes.h"

typedef struct Variable {
    ClosureScope *scope;
    Capture *capture;
} Variable;

/* Where a label stands: a jump back to it repeats the scopes that have started since. */
typedef struct Mark {
    ClosureScope *scope;
    uint32_t first_child;
} Mark;

typedef struct Reference {
    NestedFunction *from, *to;
} Reference;

typedef struct Finder {
    Compiler *compiler;
    Arena *arena;
    MethodSymbol *method;
    ClosureScopeTree tree;
    ClosureScope *scope;
    NestedFunction *function;
    const Syntax *repeater;
    const Bound *dropped; /* the latest expression whose value is not used */
    uint32_t function_count;
    Map variables, marks, uses;
    VECTOR(Reference) references;
} Finder;

static void visit(void *context, Bound *node);

bool closures_add_once(Arena *arena, Map *seen, const ClosureScope *scope, NestedFunctions *list,
                       NestedFunction *function) {
    uint64_t key = (uint64_t)(scope->id + 1) << 32 | function->id;
    if (map_get(seen, key)) return false;
    map_put(arena, seen, key, function);
    VECTOR_PUSH(arena, list, function);
    return true;
}

/* ---- Scopes and variables ---- */

static void open_scope(Finder *finder, Bound *node) {
    ClosureScope *parent = finder->scope;
    if (parent && parent->node == node) return;
    ClosureScope *scope = ARENA_NEW(finder->arena, ClosureScope);
    *scope = (ClosureScope){.id = finder->tree.scopes.count,
                            .parent = parent,
                            .node = node,
                            .syntax = node->syntax,
                            .owner = finder->function};
    VECTOR_PUSH(finder->arena, &finder->tree.scopes, scope);
    if (parent) VECTOR_PUSH(finder->arena, &parent->children, scope);
    finder->scope = scope;
}

static void declare(Finder *finder, Symbol *symbol) {
    Variable *variable = ARENA_NEW(finder->arena, Variable);
    variable->scope = finder->scope;
    map_put(finder->arena, &finder->variables, map_key(symbol), variable);
}

static void declare_locals(Finder *finder, const Bound *node) {
    bool is_numbered = node->kind == BOUND_SECTION || node->kind == BOUND_ARM;
    for (uint32_t i = 0; i < node->locals.count; i++) {
        Symbol *local = &node->locals.items[i]->symbol;
        declare(finder, local);
        if (is_numbered)
            map_put(finder->arena, &finder->tree.numbered_variables, map_key(local), local);
    }
}

static void use(Finder *finder, Symbol *symbol) {
    Variable *variable = map_get(&finder->variables, map_key(symbol));
    if (!variable || variable->scope->owner == finder->function) return;
    ClosureScope *scope = variable->scope;
    if (!variable->capture) {
        variable->capture = ARENA_NEW(finder->arena, Capture);
        variable->capture->variable = symbol;
        VECTOR_PUSH(finder->arena, &scope->captures, variable->capture);
    }
    for (NestedFunction *user = finder->function; user != scope->owner; user = user->scope->owner)
        if (!closures_add_once(finder->arena, &finder->uses, scope, &scope->users, user)) break;
}

static Mark mark_here(const Finder *finder) {
    return (Mark){finder->scope, finder->scope->children.count};
}

static void jump_back(Mark *mark) {
    while (mark->first_child < mark->scope->children.count)
        mark->scope->children.items[mark->first_child++]->is_repeated = true;
}

/* ---- The walk ---- */

static NestedFunction *function_of(Finder *finder, const MethodSymbol *method) {
    uint64_t key = map_key(method->symbol.definition);
    NestedFunction *function = map_get(&finder->tree.function_of, key);
    if (!function) {
        function = ARENA_NEW(finder->arena, NestedFunction);
        function->id = finder->function_count++;
        map_put(finder->arena, &finder->tree.function_of, key, function);
    }
    return function;
}

/* Field initializers are a scope of their own, after all the rest. Each is a BLOCK of the body. */
static void visit_constructor(Finder *finder, Bound *body) {
    Bound *initializers = ARENA_NEW(finder->arena, Bound);
    declare_locals(finder, body);
    for (uint32_t i = 0; i < body->list.count; i++) {
        Bound *statement = body->list.items[i];
        if (statement->kind == BOUND_BLOCK && statement->syntax != finder->method->body_syntax)
            VECTOR_PUSH(finder->arena, &initializers->list, statement);
        else visit(finder, statement);
    }
    open_scope(finder, initializers);
    bound_visit_children(initializers, visit, finder);
}

/* Roslyn puts a body that awaits in a handler in a further block, which parts its locals from the
   parameters. Says whether this is such a body. */
static bool nest_if_handler_awaits(Finder *finder, MethodSymbol *method, Bound *body) {
    if (!SYMBOL_IS(method, SYMBOL_ASYNC) || !closures_awaits_in_handler(body)) return false;
    if (body->flags & FLAG_GENERATED) return true;
    Bound *inner = arena_copy(finder->arena, body, sizeof *body);
    *body = (Bound){.kind = BOUND_BLOCK, .flags = FLAG_GENERATED, .syntax = inner->syntax};
    VECTOR_PUSH(finder->arena, &body->list, inner);
    return true;
}

static void visit_body(Finder *finder, MethodSymbol *method, Bound *body) {
    open_scope(finder, body);
    if (nest_if_handler_awaits(finder, method, body) || method == finder->method)
        finder->scope->syntax = NULL;
    for (uint32_t i = 0; i < method->parameters.count; i++)
        declare(finder, &method->parameters.items[i]->symbol);
    bool is_constructor = method->kind == METHOD_SYMBOL_CONSTRUCTOR ||
                          method->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR;
    if (is_constructor && method->body_kind == BODY_SYNTAX) visit_constructor(finder, body);
    else visit(finder, body);
}

/* The lambdas of a query have no text but their bodies. */
static bool is_written_lambda(const Syntax *syntax) {
    return syntax->kind == SYNTAX_LAMBDA && syntax->start != syntax->function.body->start;
}

static void visit_function(Finder *finder, Bound *node) {
    NestedFunction *outer = finder->function, *function = function_of(finder, node->method);
    function->closure.node = node;
    function->closure.outer = outer ? &outer->closure : NULL;
    function->scope = finder->scope;
    function->repeater = finder->repeater;
    function->needs_heap |=
        node->kind == BOUND_LAMBDA || SYMBOL_IS(node->method, SYMBOL_ASYNC | SYMBOL_ITERATOR);
    VECTOR_PUSH(finder->arena, &finder->scope->functions, function);
    if (is_written_lambda(node->syntax)) finder->repeater = node->syntax;
    finder->function = function;
    if (node->body) visit_body(finder, node->method, node->body);
    finder->function = outer;
}

static void visit_reference(Finder *finder, const Bound *node) {
    if (node->method->kind != METHOD_SYMBOL_LOCAL_FUNCTION) return;
    NestedFunction *target = function_of(finder, node->method);
    target->needs_heap |= node->kind == BOUND_NEW_DELEGATE;
    if (finder->function)
        VECTOR_PUSH(finder->arena, &finder->references, (Reference){finder->function, target});
}

/* A child of a statement. An `await` that is the whole statement needs no temporary. */
static void visit_part(void *context, Bound *node) {
    Finder *finder = context;
    ClosureScope *outer = finder->scope;
    if (!bound_is_statement(node) && closures_becomes_statements(node)) open_scope(finder, node);
    visit(finder, node);
    finder->scope = outer;
}

/* A Debug build keeps the value of each condition in a temporary. */
static void visit_condition(Finder *finder, Bound *node) {
    ClosureScope *outer = finder->scope;
    if (!node) return;
    if (finder->compiler->options.debug) open_scope(finder, node);
    visit_part(finder, node);
    finder->scope = outer;
}

static void visit_if(Finder *finder, Bound *node) {
    for (; node && node->kind == BOUND_IF; node = node->when_false) {
        visit_condition(finder, node->condition);
        visit(finder, node->when_true);
    }
    if (node) visit(finder, node);
}

/* The test comes after the body, unless it declares variables that the body sees. */
static void visit_loop(Finder *finder, Bound *node) {
    bool tests_first = node->locals.count && !(node->flags & FLAG_TEST_LAST);
    if (tests_first) visit_condition(finder, node->condition);
    visit_part(finder, node->body);
    if (node->step) visit_part(finder, node->step);
    if (!tests_first) visit_condition(finder, node->condition);
}

/* The variables of every section or arm belong to the whole switch. */
static void visit_cases(Finder *finder, Bound *node) {
    if (node->kind == BOUND_SWITCH) visit_condition(finder, node->value);
    else visit(finder, node->value);
    for (uint32_t i = 0; i < node->list.count; i++) {
        declare_locals(finder, node->list.items[i]);
        bound_visit_children(node->list.items[i], visit, finder);
    }
}

/* The variables of a catch that awaits and has a filter serve code on both sides of the `try`'s
 * end, so Roslyn puts them in a block around it. */
static void hoist_filter_variables(Finder *finder, Bound *node) {
    LocalSymbols hoisted = {0};
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *handler = node->list.items[i];
        if (!handler->guard || !closures_awaits(handler)) continue;
        for (uint32_t j = 0; j < handler->locals.count; j++)
            VECTOR_PUSH(finder->arena, &hoisted, handler->locals.items[j]);
        handler->locals.count = 0;
    }
    if (!hoisted.count) return;
    Bound *attempt = arena_copy(finder->arena, node, sizeof *node);
    *node = (Bound){.kind = BOUND_BLOCK, .syntax = attempt->syntax, .locals = hoisted};
    VECTOR_PUSH(finder->arena, &node->list, attempt);
}

/* Roslyn moves a catch that awaits behind the others. */
/* Roslyn moves the body of a catch that awaits behind the other catches. Its filter stays. */
static void visit_try(Finder *finder, Bound *node) {
    ClosureScope *outer = finder->scope;
    BoundList moved = {0};
    visit(finder, node->value);
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *handler = node->list.items[i];
        if (!closures_awaits(handler)) {
            visit(finder, handler);
            continue;
        }
        VECTOR_PUSH(finder->arena, &moved, handler->guard ? handler->body : handler);
        if (!handler->guard) continue;
        open_scope(finder, handler);
        visit_condition(finder, handler->guard);
        finder->scope = outer;
    }
    for (uint32_t i = 0; i < moved.count; i++) visit(finder, moved.items[i]);
    if (node->cleanup) visit(finder, node->cleanup);
}

static void visit_sequence(Finder *finder, Bound *node) {
    const Bound *dropped_result = node == finder->dropped ? node->result : NULL;
    for (uint32_t i = 0; i < node->list.count; i++) {
        finder->dropped = node->list.items[i];
        visit(finder, node->list.items[i]);
    }
    finder->dropped = dropped_result;
    if (node->result) visit(finder, node->result);
}

static bool is_loop_syntax(const Syntax *syntax) {
    return syntax && syntax->kind >= SYNTAX_WHILE && syntax->kind <= SYNTAX_FOREACH;
}

static void visit_content(Finder *finder, Bound *node) {
    Mark mark = mark_here(finder), *target;
    switch (node->kind) {
    case BOUND_LOCAL: use(finder, &node->local->symbol); break;
    case BOUND_PARAMETER: use(finder, &node->parameter->symbol); break;
    case BOUND_THIS: use(finder, &finder->method->this_parameter->symbol); break;
    case BOUND_LAMBDA:
    case BOUND_LOCAL_FUNCTION: visit_function(finder, node); break;
    case BOUND_CALL:
    case BOUND_NEW_DELEGATE:
        visit_reference(finder, node);
        bound_visit_children(node, visit, finder);
        break;
    case BOUND_CASE:
    case BOUND_LABEL:
        bound_visit_children(node, visit_part, finder);
        mark = mark_here(finder);
        map_put(finder->arena, &finder->marks, map_key(node->label),
                arena_copy(finder->arena, &mark, sizeof mark));
        break;
    case BOUND_GOTO:
        target = map_get(&finder->marks, map_key(node->label));
        if (target) jump_back(target);
        break;
    case BOUND_IF: visit_if(finder, node); break;
    case BOUND_BINARY:
        visit(finder, node->left);
        if (node->op == OPERATOR_LOGICAL_AND || node->op == OPERATOR_LOGICAL_OR)
            visit_part(finder, node->right);
        else visit(finder, node->right);
        break;
    case BOUND_CONDITIONAL:
    case BOUND_COALESCE:
        /* An operand that may not run has a block of its own, if it becomes statements. */
        visit(finder, node->kind == BOUND_COALESCE ? node->value : node->condition);
        visit_part(finder, node->when_true);
        visit_part(finder, node->when_false);
        break;
    case BOUND_LOOP: visit_loop(finder, node); break;
    case BOUND_TRY: visit_try(finder, node); break;
    case BOUND_CATCH:
        visit_condition(finder, node->guard);
        visit(finder, node->body);
        break;
    case BOUND_FOREACH:
        visit_part(finder, node->value);
        mark = mark_here(finder);
        visit(finder, node->body);
        jump_back(&mark);
        break;
    case BOUND_SWITCH:
    case BOUND_SWITCH_EXPRESSION: visit_cases(finder, node); break;
    case BOUND_SEQUENCE: visit_sequence(finder, node); break;
    case BOUND_EXPRESSION:
        finder->dropped = node->value;
        bound_visit_children(node->value->kind == BOUND_AWAIT ? node->value : node, visit_part,
                             finder);
        break;
    default: bound_visit_children(node, bound_is_statement(node) ? visit_part : visit, finder);
    }
}

static void visit(void *context, Bound *node) {
    Finder *finder = context;
    if (node->constant) return;
    if (node->kind == BOUND_TRY) hoist_filter_variables(finder, node);
    ClosureScope *outer = finder->scope;
    const Syntax *repeater = finder->repeater;
    Mark start = mark_here(finder);
    if (bound_is_statement(node) && is_loop_syntax(node->syntax)) finder->repeater = node->syntax;
    if (closures_is_scope(finder->compiler, node, node == finder->dropped))
        open_scope(finder, node);
    declare_locals(finder, node);
    visit_content(finder, node);
    if (node->kind == BOUND_LOOP) jump_back(&start);
    finder->scope = outer;
    finder->repeater = repeater;
}

/* A function that names a local function is its caller, and so is each function around that one,
   up to where the local function is declared. */
static void connect_callers(Finder *finder) {
    for (uint32_t i = 0; i < finder->references.count; i++) {
        Reference reference = finder->references.items[i];
        for (NestedFunction *caller = reference.from; caller != reference.to->scope->owner;
             caller = caller->scope->owner)
            VECTOR_PUSH(finder->arena, &reference.to->callers, caller);
    }
}

ClosureScopeTree closures_find_scopes(Compiler *compiler, MethodSymbol *method) {
    Finder finder = {.compiler = compiler, .arena = compiler->body_arena, .method = method};
    if (!closures_has_function(method->body)) return finder.tree;

    open_scope(&finder, method->body);
    ParameterSymbol *instance = symbol_this_parameter(compiler, method);
    if (instance) declare(&finder, &instance->symbol);
    visit_body(&finder, method, method->body);
    connect_callers(&finder);
    return finder.tree;
}

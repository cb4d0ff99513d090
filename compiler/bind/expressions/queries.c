/* Binds a query expression as the calls that it stands for. */
#include "compiler/syntax/queries.h"
#include "compiler/bind/statements/statements.h"

static void check_range_variable(Binder *binder, Map *declared, Syntax *clause) {
    Symbol *outer = scope_lookup(binder, clause->name);
    if (map_get(declared, map_key(clause->name)))
        bind_error_at_focus(binder, clause, "CS1930",
                            "This query already has a range variable '%s'", clause->name);
    else if (outer && outer->container == &binder->function->method->symbol)
        bind_error_at_focus(binder, clause, "CS1931",
                            "The range variable '%s' has the name of another variable; rename it",
                            clause->name);
    map_put(binder->arena, declared, map_key(clause->name), clause);
}

typedef struct RangeVariables {
    Binder *binder;
    const Map *declared;
} RangeVariables;

/* They become parameters, which nothing else would keep from being written. */
static bool reject_writes(Syntax *node, void *context) {
    RangeVariables *variables = context;
    bool steps = node->token == TOKEN_PLUS_PLUS || node->token == TOKEN_MINUS_MINUS;
    bool is_passed =
        node->kind == SYNTAX_ARGUMENT && node->modifiers & (MODIFIER_REF | MODIFIER_OUT);
    Syntax *target =
        node->kind == SYNTAX_ASSIGNMENT || steps || is_passed ? node->children[0] : NULL;
    if (target && target->kind == SYNTAX_NAME &&
        map_get(variables->declared, map_key(target->name)))
        bind_error(variables->binder, target, is_passed ? "CS1939" : "CS1947",
                   "The range variable '%s' is read-only", target->name);
    return node->kind != SYNTAX_LAMBDA && node->kind != SYNTAX_ANONYMOUS_METHOD &&
           node->kind != SYNTAX_QUERY && node->kind != SYNTAX_OBJECT_INITIALIZER;
}

static void check_range_variables(Binder *binder, Syntax *query) {
    Map declared = {0};
    SYNTAX_EACH (clause, query->list.items) {
        syntax_walk(clause, reject_writes, &(RangeVariables){binder, &declared});
        if (clause->kind == SYNTAX_INTO_CLAUSE) declared = (Map){0};
        if (clause->kind == SYNTAX_JOIN_CLAUSE && clause->clause.into)
            check_range_variable(binder, &declared, clause->clause.into);
        else if (clause->name) check_range_variable(binder, &declared, clause);
    }
}

static void reword(Binder *binder, Diagnostic *error, Location location, const char *code,
                   const char *opening) {
    error->code = code;
    error->location = location;
    error->message =
        text_format(binder->compiler->diagnostics->arena, "%s: %s", opening, error->message);
}

/* The errors of the calls are at a clause's keyword, where the user wrote no call. */
static void explain_error(Binder *binder, Diagnostic *error, Syntax *query, Syntax *clause) {
    bool is_at_keyword = error->location.offset == clause->start;
    if (is_at_keyword && string_equal(error->code, "CS1061"))
        reword(binder, error, syntax_location(query->list.items->clause.value), "CS1936",
               "A query cannot range over this");
    else if (clause->kind == SYNTAX_LET_CLAUSE &&
             error->location.offset == clause->clause.value->start &&
             string_equal(error->code, "CS0828"))
        reword(binder, error, syntax_focus(clause), "CS1932",
               "A range variable needs a value with a type");
    else if (is_at_keyword && clause->kind == SYNTAX_FROM_CLAUSE &&
             string_equal(error->code, "CS0411"))
        reword(binder, error, syntax_location(clause->clause.value), "CS1943",
               "This 'from' cannot range over such a value");
    else if (is_at_keyword && string_equal(error->code, "CS0411"))
        reword(binder, error, error->location,
               clause->kind == SYNTAX_JOIN_CLAUSE ? "CS1941" : "CS1942",
               "An expression of this clause has the wrong type");
}

static Syntax *expand(Compiler *compiler, Syntax *query) {
    Syntax *calls = map_get(&compiler->expanded_queries, map_key(query));
    if (!calls)
        calls = query_translate(compiler->arena, compiler->names, query, TRANSPARENT_IDENTIFIER);
    map_put(compiler->arena, &compiler->expanded_queries, map_key(query), calls);
    return calls;
}

Bound *bind_query(Binder *binder, Syntax *syntax) {
    Diagnostics *diagnostics = binder->compiler->diagnostics;
    uint32_t mark = diagnostics->list.count, earlier_errors = diagnostics->error_count;
    check_range_variables(binder, syntax);
    if (diagnostics->error_count > earlier_errors) return bind_failed(binder, syntax);
    Bound *result = bind_expression(binder, expand(binder->compiler, syntax));
    for (uint32_t i = mark; i < diagnostics->list.count; i++)
        SYNTAX_EACH (clause, syntax->list.items)
            if (diagnostics->list.items[i].code)
                explain_error(binder, &diagnostics->list.items[i], syntax, clause);
    return result;
}

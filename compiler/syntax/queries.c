#include "compiler/syntax/queries.h"

typedef struct Query {
    Arena *arena;
    Names *names;
    const char *transparent_prefix;
    uint32_t transparent_count;
    Syntax *clause;   /* the one being rewritten */
    Syntax *source;   /* the calls so far */
    Syntax *variable; /* names each element of `source` */
} Query;

static Syntax *make(Query *query, SyntaxKind kind) {
    Syntax *node = syntax_new(query->arena, kind, query->clause);
    node->focus = node->start;
    return node;
}

static Syntax *make_named(Query *query, SyntaxKind kind, const Syntax *variable) {
    Syntax *node = syntax_new(query->arena, kind, variable);
    node->name = variable->name;
    return node;
}

static Syntax *make_argument(Query *query, Syntax *value, Syntax *next) {
    Syntax *argument = syntax_new(query->arena, SYNTAX_ARGUMENT, value);
    argument->unary.operand = value;
    argument->next = next;
    return argument;
}

/* An argument `(first, second) => body`; `second` may be NULL. */
static Syntax *make_lambda(Query *query, Syntax *first, Syntax *second, Syntax *body,
                           Syntax *next) {
    Syntax *lambda = syntax_new(query->arena, SYNTAX_LAMBDA, body);
    lambda->function.parameters = make_named(query, SYNTAX_PARAMETER, first);
    if (second) lambda->function.parameters->next = make_named(query, SYNTAX_PARAMETER, second);
    lambda->function.body = body;
    return make_argument(query, lambda, next);
}

static Syntax *make_selector(Query *query, Syntax *body, Syntax *next) {
    return make_lambda(query, query->variable, NULL, body, next);
}

static Syntax *make_call(Query *query, Syntax *receiver, const char *method, Syntax *arguments) {
    Syntax *call = make(query, SYNTAX_CALL),
           *member = call->call.target = make(query, SYNTAX_MEMBER);
    member->name = names_of(query->names, method);
    member->member.target = receiver;
    call->call.arguments = arguments;
    return call;
}

static void apply(Query *query, const char *method, Syntax *arguments) {
    query->source = make_call(query, query->source, method, arguments);
}

/* What a `from` or `join` ranges over. */
static Syntax *range_of(Query *query, Syntax *clause) {
    if (!clause->clause.type) return clause->clause.value;
    Syntax *cast = make_call(query, clause->clause.value, "Cast", NULL);
    cast->call.target->member.type_arguments = clause->clause.type;
    return cast;
}

/* new { variable, name = value } */
static Syntax *make_pair(Query *query, Name name, Syntax *value) {
    Syntax *pair = make(query, SYNTAX_NEW_ANONYMOUS), *second = make_argument(query, value, NULL);
    second->name = name;
    pair->list.items =
        make_argument(query, make_named(query, SYNTAX_NAME, query->variable), second);
    return pair;
}

static void make_variable_transparent(Query *query) {
    query->variable = make(query, SYNTAX_NAME);
    query->variable->name =
        names_format(query->names, "%s%u", query->transparent_prefix, query->transparent_count++);
}

/* A `from` or `join` that a `select` follows does that too. Returns the last clause that it did. */
static Syntax *translate_product(Query *query, Syntax *clause) {
    Syntax *added = clause->clause.into ? clause->clause.into : clause;
    bool selects = clause->next->kind == SYNTAX_SELECT_CLAUSE;
    Syntax *body = selects ? clause->next->clause.value
                           : make_pair(query, added->name, make_named(query, SYNTAX_NAME, added));
    Syntax *result = make_lambda(query, query->variable, added, body, NULL);
    if (clause->kind == SYNTAX_FROM_CLAUSE) {
        apply(query, "SelectMany", make_selector(query, range_of(query, clause), result));
    } else {
        Syntax *inner_key = make_lambda(query, clause, NULL, clause->clause.inner_key, result);
        apply(query, clause->clause.into ? "GroupJoin" : "Join",
              make_argument(query, range_of(query, clause),
                            make_selector(query, clause->clause.key, inner_key)));
    }
    if (selects) return clause->next;
    make_variable_transparent(query);
    return clause;
}

static bool is_the_variable(const Query *query, const Syntax *value) {
    return value->kind == SYNTAX_NAME && value->name == query->variable->name &&
           !value->member.type_arguments;
}

static const char *ordering_method(const Syntax *clause) {
    bool descends = clause->modifiers & MODIFIER_DESCENDING;
    if (clause->token == TOKEN_ORDERBY) return descends ? "OrderByDescending" : "OrderBy";
    return descends ? "ThenByDescending" : "ThenBy";
}

static Syntax *translate_clause(Query *query, Syntax *clause) {
    query->clause = clause;
    if (clause->kind == SYNTAX_INTO_CLAUSE) return query->variable = clause;
    Syntax *value = clause->clause.value;
    switch (clause->kind) {
    case SYNTAX_WHERE_CLAUSE: apply(query, "Where", make_selector(query, value, NULL)); break;
    case SYNTAX_ORDER_CLAUSE:
        apply(query, ordering_method(clause), make_selector(query, value, NULL));
        break;
    case SYNTAX_LET_CLAUSE:
        apply(query, "Select", make_selector(query, make_pair(query, clause->name, value), NULL));
        make_variable_transparent(query);
        break;
    case SYNTAX_SELECT_CLAUSE:
        /* `select x` is needed only where the query would otherwise be its own source. */
        if (!is_the_variable(query, value) || query->variable->next == clause)
            apply(query, "Select", make_selector(query, value, NULL));
        break;
    case SYNTAX_GROUP_CLAUSE:
        apply(query, "GroupBy",
              make_selector(query, clause->clause.key,
                            is_the_variable(query, value) ? NULL
                                                          : make_selector(query, value, NULL)));
        break;
    default: return translate_product(query, clause);
    }
    return clause;
}

Syntax *query_translate(Arena *arena, Names *names, Syntax *syntax,
                        const char *transparent_prefix) {
    Syntax *first = syntax->list.items;
    Query query = {arena, names, transparent_prefix, .clause = first, .variable = first};
    query.source = range_of(&query, first);
    for (Syntax *clause = first->next; clause;) clause = translate_clause(&query, clause)->next;
    query.source->start = syntax->start;
    query.source->end = syntax->end;
    return query.source;
}

/* Query expressions. */
#include "compiler/syntax/parser.h"

bool is_query_word(const Token *token) {
    switch (token->word) {
    case TOKEN_FROM:
    case TOKEN_LET:
    case TOKEN_WHERE:
    case TOKEN_JOIN:
    case TOKEN_ON:
    case TOKEN_EQUALS:
    case TOKEN_INTO:
    case TOKEN_ORDERBY:
    case TOKEN_ASCENDING:
    case TOKEN_DESCENDING:
    case TOKEN_SELECT:
    case TOKEN_GROUP:
    case TOKEN_BY: return true;
    default: return false;
    }
}

static bool is_range_variable(const Token *token) {
    return token && token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_IN;
}

bool is_query(Parser *parser) {
    if (!parser_is_at(parser, TOKEN_FROM)) return false;
    Token *next = parser->token + 1;
    return is_range_variable(next) || is_range_variable(skip_type(parser, next, TYPE_ANYWHERE));
}

static void expect_word(Parser *parser, TokenKind word, const char *code) {
    if (!parser_accept(parser, word))
        parser_error(parser, parser_missing_offset(parser), code, "'%s' expected",
                     token_text(word));
}

/* from|join type? name in value */
static Syntax *parse_source_clause(Parser *parser, SyntaxKind kind) {
    Syntax *clause = parser_begin_with_token(parser, kind);
    if (!is_range_variable(parser->token)) clause->clause.type = parse_type(parser);
    parse_identifier(parser, clause);
    parser_expect(parser, TOKEN_IN);
    clause->clause.value = parse_expression(parser);
    return clause;
}

static Syntax *parse_into(Parser *parser) {
    Syntax *into = parser_begin_with_token(parser, SYNTAX_INTO_CLAUSE);
    parse_identifier(parser, into);
    return parser_finish(parser, into);
}

static Syntax *parse_join(Parser *parser) {
    Syntax *join = parse_source_clause(parser, SYNTAX_JOIN_CLAUSE);
    expect_word(parser, TOKEN_ON, "CS0743");
    join->clause.key = parse_expression(parser);
    expect_word(parser, TOKEN_EQUALS, "CS0744");
    join->clause.inner_key = parse_expression(parser);
    if (parser_is_at(parser, TOKEN_INTO)) join->clause.into = parse_into(parser);
    return join;
}

static Syntax *parse_value_clause(Parser *parser, SyntaxKind kind) {
    Syntax *clause = parser_begin_with_token(parser, kind);
    if (kind == SYNTAX_LET_CLAUSE) {
        parse_identifier(parser, clause);
        parser_expect(parser, TOKEN_EQUAL);
    }
    clause->clause.value = parse_expression(parser);
    if (kind == SYNTAX_GROUP_CLAUSE) {
        expect_word(parser, TOKEN_BY, "CS0745");
        clause->clause.key = parse_expression(parser);
    }
    if (kind == SYNTAX_ORDER_CLAUSE && !parser_accept(parser, TOKEN_ASCENDING) &&
        parser_accept(parser, TOKEN_DESCENDING))
        clause->modifiers = MODIFIER_DESCENDING;
    return clause;
}

/* NULL if no clause is next. */
static Syntax *parse_clause(Parser *parser, const Syntax *previous) {
    if (previous &&
        (previous->kind == SYNTAX_SELECT_CLAUSE || previous->kind == SYNTAX_GROUP_CLAUSE))
        return parser_is_at(parser, TOKEN_INTO) ? parse_into(parser) : NULL;
    if (previous && previous->kind == SYNTAX_ORDER_CLAUSE && parser_is_at(parser, TOKEN_COMMA))
        return parse_value_clause(parser, SYNTAX_ORDER_CLAUSE);
    switch (parser->token->word) {
    case TOKEN_FROM: return parse_source_clause(parser, SYNTAX_FROM_CLAUSE);
    case TOKEN_JOIN: return parse_join(parser);
    case TOKEN_LET: return parse_value_clause(parser, SYNTAX_LET_CLAUSE);
    case TOKEN_WHERE: return parse_value_clause(parser, SYNTAX_WHERE_CLAUSE);
    case TOKEN_ORDERBY: return parse_value_clause(parser, SYNTAX_ORDER_CLAUSE);
    case TOKEN_SELECT: return parse_value_clause(parser, SYNTAX_SELECT_CLAUSE);
    case TOKEN_GROUP: return parse_value_clause(parser, SYNTAX_GROUP_CLAUSE);
    default:
        parser_error(parser, parser_missing_offset(parser), "CS0742",
                     "a query must end with a 'select' or 'group' clause");
        return NULL;
    }
}

Syntax *parse_query(Parser *parser) {
    Syntax *query = parser_begin(parser, SYNTAX_QUERY);
    bool was_in_query = parser->is_in_query;
    parser->is_in_query = true;
    SyntaxList clauses = {0};
    for (Syntax *clause = parse_clause(parser, NULL); clause; clause = parse_clause(parser, clause))
        syntax_list_add(&clauses, parser_finish(parser, clause));
    parser->is_in_query = was_in_query;
    query->list.items = clauses.head;
    return parser_finish(parser, query);
}

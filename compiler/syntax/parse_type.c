/* Types and qualified names: looking past them, and reading them. */
#include "compiler/syntax/parser.h"

/* A `<` remembers in `partner` what skip_type_arguments found, so that no token is scanned twice.
 */
static const uint32_t NOT_TYPE_ARGUMENTS = UINT32_MAX;

static Token *find_closing_angle(Parser *parser, Token *token) {
    if (token[1].kind == TOKEN_COMMA || token[1].kind == TOKEN_GREATER) {
        do token++;
        while (token->kind == TOKEN_COMMA);
    } else {
        do token = skip_type(parser, token + 1, TYPE_ANYWHERE);
        while (token && token->kind == TOKEN_COMMA);
    }
    return token && token->kind == TOKEN_GREATER ? token : NULL;
}

Token *skip_type_arguments(Parser *parser, Token *less) {
    if (less->kind != TOKEN_LESS) return NULL;
    if (!less->partner) {
        Token *greater = find_closing_angle(parser, less);
        less->partner = greater ? (uint32_t)(greater - parser->tokens) : NOT_TYPE_ARGUMENTS;
    }
    return less->partner == NOT_TYPE_ARGUMENTS ? NULL : skip_brackets(parser, less);
}

static bool continues_name(const Token *token) {
    return (token->kind == TOKEN_DOT || token->kind == TOKEN_COLON_COLON) &&
           token[1].kind == TOKEN_IDENTIFIER;
}

static Token *skip_name(Parser *parser, Token *token) {
    for (;; token++) {
        Token *after_arguments = skip_type_arguments(parser, ++token);
        if (after_arguments) token = after_arguments;
        if (!continues_name(token)) return token;
    }
}

static Token *skip_tuple_type(Parser *parser, Token *token) {
    uint32_t count = 0;
    do {
        token = skip_type(parser, token + 1, TYPE_ANYWHERE);
        if (!token) return NULL;
        token += token->kind == TOKEN_IDENTIFIER;
        count++;
    } while (token->kind == TOKEN_COMMA);
    return count > 1 && token->kind == TOKEN_RIGHT_PAREN ? token + 1 : NULL;
}

static bool is_rank(const Token *token) {
    return token->kind == TOKEN_LEFT_BRACKET &&
           (token[1].kind == TOKEN_COMMA || token[1].kind == TOKEN_RIGHT_BRACKET);
}

static bool is_nullable_mark(Parser *parser, const Token *token, TypeContext context) {
    if (token->kind != TOKEN_QUESTION) return false;
    if (context != TYPE_IN_TEST) return true;
    if (is_rank(token + 1)) return skip_brackets(parser, token + 1)->kind != TOKEN_COLON;
    if (token[1].kind == TOKEN_IDENTIFIER) return parser->is_in_query && is_query_word(token + 1);
    return !starts_expression(token + 1);
}

static Token *skip_suffixes(Parser *parser, Token *token, TypeContext context) {
    for (;;) {
        token += is_nullable_mark(parser, token, context);
        if (context == TYPE_AFTER_NEW || !is_rank(token)) return token;
        token = skip_brackets(parser, token);
    }
}

Token *skip_type(Parser *parser, Token *token, TypeContext context) {
    if (parser->depth > 2 * SYNTAX_DEEPEST) return NULL;
    parser->depth++;
    if (token_is_predefined_type(token)) token++;
    else if (token->kind == TOKEN_IDENTIFIER) token = skip_name(parser, token);
    else token = token->kind == TOKEN_LEFT_PAREN ? skip_tuple_type(parser, token) : NULL;
    parser->depth--;
    return token ? skip_suffixes(parser, token, context) : NULL;
}

bool is_only_a_type(const Token *first, const Token *after) {
    if (first->kind == TOKEN_LEFT_PAREN && after[-1].kind == TOKEN_RIGHT_PAREN)
        return token_is_predefined_type(first + 1);
    return after[-1].kind != TOKEN_IDENTIFIER;
}

static Syntax *parse_type_argument(Parser *parser) {
    if (parser_is_at(parser, TOKEN_COMMA) || parser_is_at(parser, TOKEN_GREATER))
        return parser_begin(parser, SYNTAX_OMITTED_TYPE);
    return parse_type(parser);
}

Syntax *parse_type_arguments(Parser *parser) {
    if (!parser_accept(parser, TOKEN_LESS)) return NULL;
    Syntax *arguments = parse_separated(parser, parse_type_argument);
    parser_expect(parser, TOKEN_GREATER);
    return arguments;
}

Syntax *parse_simple_name(Parser *parser) {
    Syntax *name = parser_begin(parser, SYNTAX_NAME);
    name->token = parser->token->word == TOKEN_FIELD ? TOKEN_NONE : parser->token->word;
    parse_identifier(parser, name);
    return parser_finish(parser, name);
}

static Syntax *parse_name_in(Parser *parser, TypeContext context) {
    Syntax *name = parse_simple_name(parser);
    for (;;) {
        if (context != TYPE_IN_TEST || skip_type_arguments(parser, parser->token))
            name->member.type_arguments = parse_type_arguments(parser);
        parser_finish(parser, name);
        if (!continues_name(parser->token)) return name;
        bool is_alias = name->kind == SYNTAX_NAME && parser_accept(parser, TOKEN_COLON_COLON);
        if (!is_alias && !parser_expect(parser, TOKEN_DOT)) return name;
        name = parser_begin_after(parser, is_alias ? SYNTAX_ALIAS_MEMBER : SYNTAX_MEMBER, name);
        parse_identifier(parser, name);
    }
}

Syntax *parse_qualified_name(Parser *parser) {
    return parse_name_in(parser, TYPE_ANYWHERE);
}

static Syntax *parse_tuple_type_element(Parser *parser) {
    Syntax *element = parser_begin_after(parser, SYNTAX_TUPLE_TYPE_ELEMENT, parse_type(parser));
    if (parser_is_at(parser, TOKEN_IDENTIFIER)) parse_identifier(parser, element);
    return parser_finish(parser, element);
}

static Syntax *parse_tuple_type(Parser *parser) {
    Syntax *tuple = parser_begin(parser, SYNTAX_TUPLE_TYPE);
    tuple->list.items = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_tuple_type_element);
    if (syntax_count(tuple->list.items) < 2)
        parser_error(parser, tuple->start, "CS8124", "a tuple needs at least two elements");
    return parser_finish(parser, tuple);
}

Syntax *parse_ranks(Parser *parser, Syntax *element) {
    if (!is_rank(parser->token)) return element;
    parser_enter(parser);
    Syntax *array = parser_begin_after(parser, SYNTAX_ARRAY_TYPE, element);
    Token *open = parser_advance(parser);
    for (array->rank = 1; array->rank < UINT8_MAX && parser_accept(parser, TOKEN_COMMA);)
        array->rank++;
    parser_close(parser, open, TOKEN_RIGHT_BRACKET);
    array->element.type = parse_ranks(parser, element);
    return parser_leave(parser, parser_finish(parser, array));
}

static Syntax *parse_unsuffixed_type(Parser *parser, TypeContext context) {
    Token *token = parser->token;
    if (token_is_predefined_type(token))
        return parser_finish(parser, parser_begin_with_token(parser, SYNTAX_PREDEFINED_TYPE));
    if (token->kind == TOKEN_IDENTIFIER) return parse_name_in(parser, context);
    if (token->kind == TOKEN_LEFT_PAREN) return parse_tuple_type(parser);
    if (token->kind == TOKEN_DELEGATE && token[1].kind == TOKEN_STAR)
        return parser_refuse_unsafe(parser);
    parser_error(parser, parser_missing_offset(parser), "CS1031", "a type is expected");
    return parser_begin(parser, SYNTAX_ERROR);
}

Syntax *parse_type_in(Parser *parser, TypeContext context) {
    parser_enter(parser);
    Syntax *type = parse_unsuffixed_type(parser, context);
    for (;;) {
        if (is_nullable_mark(parser, parser->token, context)) {
            parser_advance(parser);
            type = parser_finish(parser, parser_begin_after(parser, SYNTAX_NULLABLE_TYPE, type));
        }
        if (context == TYPE_AFTER_NEW || !is_rank(parser->token)) break;
        type = parse_ranks(parser, type);
    }
    if (context != TYPE_IN_TEST && parser_is_at(parser, TOKEN_STAR)) parser_refuse_unsafe(parser);
    if (context == TYPE_ANYWHERE && parser_is_at(parser, TOKEN_LEFT_BRACKET))
        parser_error(parser, parser->token->start, "CS0270",
                     "an array's size belongs in its 'new' expression, not in its type");
    return parser_leave(parser, type);
}

Syntax *parse_type(Parser *parser) {
    return parse_type_in(parser, TYPE_ANYWHERE);
}

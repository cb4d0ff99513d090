/* Patterns, designations and switch expressions. */
#include "compiler/syntax/parser.h"

static bool starts_pattern(const Token *token) {
    return starts_expression(token) || token->kind == TOKEN_LEFT_BRACE ||
           (token->kind >= TOKEN_LESS && token->kind <= TOKEN_GREATER_EQUAL);
}

bool is_free_identifier(const Parser *parser, const Token *token) {
    if (token->kind != TOKEN_IDENTIFIER) return false;
    switch (token->word) {
    case TOKEN_WHEN:
    case TOKEN_AND:
    case TOKEN_OR: return !starts_pattern(token + 1);
    case TOKEN_WITH: return token[1].kind != TOKEN_LEFT_BRACE;
    default: return !parser->is_in_query || !is_query_word(token);
    }
}

Syntax *parse_designation(Parser *parser) {
    if (parser_is_at(parser, TOKEN_UNDERSCORE))
        return parser_finish(parser, parser_begin_with_token(parser, SYNTAX_DISCARD_DESIGNATION));
    parser_enter(parser);
    bool is_tuple = parser_is_at(parser, TOKEN_LEFT_PAREN);
    Syntax *node =
        parser_begin(parser, is_tuple ? SYNTAX_TUPLE_DESIGNATION : SYNTAX_SINGLE_DESIGNATION);
    if (is_tuple) node->list.items = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_designation);
    else parse_identifier(parser, node);
    return parser_leave(parser, parser_finish(parser, node));
}

static Syntax *parse_optional_designation(Parser *parser) {
    return is_free_identifier(parser, parser->token) ? parse_designation(parser) : NULL;
}

static Syntax *parse_inner_pattern(Parser *parser) {
    return parse_pattern(parser, PRECEDENCE_COALESCE);
}

static Syntax *parse_subpattern(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_SUBPATTERN);
    Token *token = parser->token;
    while (token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_DOT) token += 2;
    if (token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_COLON) {
        node->is.operand = parse_qualified_name(parser);
        parser_advance(parser);
    }
    node->is.pattern = parse_inner_pattern(parser);
    return parser_finish(parser, node);
}

/* type? (positional)? {properties}? designation?, or a pattern in parentheses. */
static Syntax *parse_recursive_pattern(Parser *parser, Syntax *type) {
    Syntax *node = type ? parser_begin_after(parser, SYNTAX_RECURSIVE_PATTERN, type)
                        : parser_begin(parser, SYNTAX_RECURSIVE_PATTERN);
    if (parser_is_at(parser, TOKEN_LEFT_PAREN)) {
        node->modifiers = MODIFIER_HAS_PARAMETER_LIST;
        node->recursive.positional = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_subpattern);
    }
    bool has_properties = parser_is_at(parser, TOKEN_LEFT_BRACE);
    if (has_properties)
        node->recursive.properties = parse_bracketed(parser, TOKEN_LEFT_BRACE, parse_subpattern);
    node->recursive.designation = parse_optional_designation(parser);
    Syntax *only = node->recursive.positional;
    if (!type && !has_properties && !node->recursive.designation && only && !only->next &&
        !only->is.operand)
        return only->is.pattern;
    return parser_finish(parser, node);
}

static Syntax *parse_list_pattern(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_LIST_PATTERN);
    node->recursive.positional = parse_collection_items(parser, parse_inner_pattern);
    node->recursive.designation = parse_optional_designation(parser);
    return parser_finish(parser, node);
}

/* Whether what is next can only be a type; a lone name is left for the binder to judge. */
static bool starts_with_type(Parser *parser) {
    Token *first = parser->token, *after = skip_type(parser, first, TYPE_IN_TEST);
    if (!after || after->kind == TOKEN_DOT) return false;
    if (first->kind == TOKEN_LEFT_PAREN) return after[-1].kind != TOKEN_RIGHT_PAREN;
    if (after->kind == TOKEN_LEFT_PAREN) return first->word != TOKEN_NAMEOF;
    return is_only_a_type(first, after) || after->kind == TOKEN_LEFT_BRACE ||
           is_free_identifier(parser, after);
}

static Syntax *parse_typed_pattern(Parser *parser) {
    Syntax *type = parse_type_in(parser, TYPE_IN_TEST);
    bool is_var = syntax_is_var(type);
    if (!is_var &&
        (parser_is_at(parser, TOKEN_LEFT_PAREN) || parser_is_at(parser, TOKEN_LEFT_BRACE)))
        return parse_recursive_pattern(parser, type);
    Syntax *node =
        parser_begin_after(parser, is_var ? SYNTAX_VAR_PATTERN : SYNTAX_TYPE_PATTERN, type);
    node->declaration.designation =
        is_var ? parse_designation(parser) : parse_optional_designation(parser);
    if (!is_var && node->declaration.designation && parser_is_at(parser, TOKEN_LEFT_BRACE) &&
        skip_brackets(parser, parser->token)->kind == TOKEN_RIGHT_PAREN)
        parser_error(parser, node->declaration.designation->start, "CS8525",
                     "a pattern's variable comes after its braces");
    return parser_finish(parser, node);
}

/* Whether the parentheses hold `a ? b : c`, which is an expression but no pattern. */
static bool holds_conditional(Parser *parser, Token *open) {
    Token *end = skip_brackets(parser, open);
    bool has_question = false;
    for (Token *token = open + 1; token < end;) {
        if (token->kind == TOKEN_COMMA) return false;
        if (token->kind == TOKEN_COLON) return has_question;
        has_question |= token->kind == TOKEN_QUESTION;
        bool opens = token->kind == TOKEN_LEFT_PAREN || token->kind == TOKEN_LEFT_BRACKET ||
                     token->kind == TOKEN_LEFT_BRACE;
        token = opens ? skip_brackets(parser, token) : token + 1;
    }
    return false;
}

static bool is_parenthesized_constant(Parser *parser, Precedence lowest) {
    Token *after = skip_brackets(parser, parser->token);
    bool continues_pattern = after->kind == TOKEN_IDENTIFIER && !is_free_identifier(parser, after);
    return (!continues_pattern && is_cast(parser, parser->token)) ||
           holds_conditional(parser, parser->token) || precedence_of(after) >= lowest;
}

static Syntax *parse_primary_pattern(Parser *parser, Precedence lowest) {
    Token *token = parser->token;
    Syntax *node;
    if (token->word == TOKEN_NOT && starts_pattern(token + 1)) {
        parser_enter(parser);
        node = parser_begin_with_token(parser, SYNTAX_NOT_PATTERN);
        node->unary.operand = parser_leave(parser, parse_primary_pattern(parser, lowest));
    } else if (token->kind >= TOKEN_LESS && token->kind <= TOKEN_GREATER_EQUAL) {
        node = parser_begin_with_token(parser, SYNTAX_RELATIONAL_PATTERN);
        node->unary.operand = parse_binary(parser, PRECEDENCE_SHIFT);
    } else if (token->kind == TOKEN_DOT_DOT) {
        node = parser_begin_with_token(parser, SYNTAX_SLICE_PATTERN);
        if (starts_pattern(parser->token)) node->unary.operand = parse_pattern(parser, lowest);
    } else if (token->word == TOKEN_UNDERSCORE) {
        node = parser_begin_with_token(parser, SYNTAX_DISCARD_PATTERN);
    } else if (token->kind == TOKEN_LEFT_BRACKET) {
        return parse_list_pattern(parser);
    } else if (starts_with_type(parser)) {
        return parse_typed_pattern(parser);
    } else if (token->kind == TOKEN_LEFT_BRACE ||
               (token->kind == TOKEN_LEFT_PAREN && !is_parenthesized_constant(parser, lowest))) {
        return parse_recursive_pattern(parser, NULL);
    } else {
        if (token->kind == TOKEN_EQUAL_EQUAL)
            parser_error(parser, token->start, "CS9344",
                         "a pattern needs no '=='; write the constant alone");
        else if (token->kind == TOKEN_BANG_EQUAL)
            parser_error(parser, token->start, "CS9345", "in a pattern, '!=' is written 'not'");
        else if (token->kind == TOKEN_CASE)
            parser_error(parser, token->start, "CS9134",
                         "the arms of a switch expression have no 'case'");
        else if (!starts_expression(token))
            parser_error(parser, parser_missing_offset(parser), "CS8504", "a pattern is expected");
        node = parser_begin(parser, SYNTAX_CONSTANT_PATTERN);
        node->unary.operand = parse_binary(parser, lowest);
    }
    return parser_finish(parser, node);
}

static Syntax *parse_combination(Parser *parser, TokenKind word, Precedence lowest) {
    for (Syntax *left = NULL;;) {
        Syntax *operand = word == TOKEN_OR ? parse_combination(parser, TOKEN_AND, lowest)
                                           : parse_primary_pattern(parser, lowest);
        if (left) left->binary.right = operand;
        left = left ? parser_finish(parser, left) : operand;
        if (!parser_is_at(parser, word)) return left;
        left = parser_begin_after(parser, SYNTAX_BINARY_PATTERN, left);
        left->token = parser_advance(parser)->word;
    }
}

Syntax *parse_pattern(Parser *parser, Precedence lowest) {
    parser_enter(parser);
    return parser_leave(parser, parse_combination(parser, TOKEN_OR, lowest));
}

static Syntax *parse_switch_arm(Parser *parser) {
    Syntax *arm = parser_begin(parser, SYNTAX_SWITCH_ARM);
    arm->arm.pattern = parse_inner_pattern(parser);
    if (parser_accept(parser, TOKEN_WHEN))
        arm->arm.guard = parse_binary(parser, PRECEDENCE_COALESCE);
    parser_expect(parser, TOKEN_ARROW);
    arm->arm.value = parse_expression(parser);
    return parser_finish(parser, arm);
}

Syntax *parse_switch_expression(Parser *parser, Syntax *value) {
    Syntax *node = parser_begin_after(parser, SYNTAX_SWITCH_EXPRESSION, value);
    parser_advance(parser);
    node->selection.cases = parse_bracketed(parser, TOKEN_LEFT_BRACE, parse_switch_arm);
    return parser_finish(parser, node);
}

/* Expressions made with operators, from assignments down to casts. */
#include "compiler/syntax/parser.h"

bool starts_expression(const Token *token) {
    switch (token->kind) {
    case TOKEN_IDENTIFIER:
    case TOKEN_LITERAL:
    case TOKEN_INTERPOLATED_START:
    case TOKEN_LEFT_PAREN:
    case TOKEN_LEFT_BRACKET:
    case TOKEN_DOT_DOT:
    case TOKEN_BANG:
    case TOKEN_TILDE:
    case TOKEN_PLUS_PLUS:
    case TOKEN_MINUS_MINUS:
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_CARET:
    case TOKEN_BASE:
    case TOKEN_CHECKED:
    case TOKEN_DEFAULT:
    case TOKEN_DELEGATE:
    case TOKEN_FALSE:
    case TOKEN_NEW:
    case TOKEN_NULL:
    case TOKEN_REF:
    case TOKEN_SIZEOF:
    case TOKEN_STACKALLOC:
    case TOKEN_STATIC:
    case TOKEN_THIS:
    case TOKEN_THROW:
    case TOKEN_TRUE:
    case TOKEN_TYPEOF:
    case TOKEN_UNCHECKED: return true;
    default: return token_is_predefined_type(token);
    }
}

static bool is_joined_to(const Token *token, TokenKind kind) {
    return token[1].kind == kind && token[1].start == token->end;
}

TokenKind operator_at(const Token *token, uint32_t *length) {
    *length = 1;
    if (token->kind != TOKEN_GREATER) return token->kind;
    if (is_joined_to(token, TOKEN_GREATER)) ++*length;
    const Token *last = token + *length - 1;
    if (is_joined_to(last, TOKEN_GREATER_EQUAL))
        return ++*length == 2 ? TOKEN_SHIFT_RIGHT_EQUAL : TOKEN_SHIFT_RIGHT_UNSIGNED_EQUAL;
    if (is_joined_to(last, TOKEN_GREATER)) ++*length;
    return *length == 1   ? TOKEN_GREATER
           : *length == 2 ? TOKEN_SHIFT_RIGHT
                          : TOKEN_SHIFT_RIGHT_UNSIGNED;
}

Precedence precedence_of(const Token *token) {
    uint32_t length;
    switch (operator_at(token, &length)) {
    case TOKEN_QUESTION_QUESTION: return PRECEDENCE_COALESCE;
    case TOKEN_BAR_BAR: return PRECEDENCE_OR_ELSE;
    case TOKEN_AMPERSAND_AMPERSAND: return PRECEDENCE_AND_ALSO;
    case TOKEN_BAR: return PRECEDENCE_OR;
    case TOKEN_CARET: return PRECEDENCE_XOR;
    case TOKEN_AMPERSAND: return PRECEDENCE_AND;
    case TOKEN_EQUAL_EQUAL:
    case TOKEN_BANG_EQUAL: return PRECEDENCE_EQUALITY;
    case TOKEN_LESS:
    case TOKEN_GREATER:
    case TOKEN_LESS_EQUAL:
    case TOKEN_GREATER_EQUAL:
    case TOKEN_IS:
    case TOKEN_AS: return PRECEDENCE_RELATIONAL;
    case TOKEN_SHIFT_LEFT:
    case TOKEN_SHIFT_RIGHT:
    case TOKEN_SHIFT_RIGHT_UNSIGNED: return PRECEDENCE_SHIFT;
    case TOKEN_PLUS:
    case TOKEN_MINUS: return PRECEDENCE_ADDITIVE;
    case TOKEN_STAR:
    case TOKEN_SLASH:
    case TOKEN_PERCENT: return PRECEDENCE_MULTIPLICATIVE;
    case TOKEN_DOT_DOT: return PRECEDENCE_RANGE;
    default:
        if (token->kind != TOKEN_SWITCH && token->word != TOKEN_WITH) return PRECEDENCE_NONE;
        return token[1].kind == TOKEN_LEFT_BRACE ? PRECEDENCE_SWITCH : PRECEDENCE_NONE;
    }
}

static Syntax *begin_operation(Parser *parser, SyntaxKind kind, Syntax *left) {
    Syntax *node = parser_begin_after(parser, kind, left);
    uint32_t length;
    node->token = operator_at(parser->token, &length);
    while (length-- > 0) parser_advance(parser);
    return node;
}

/* ECMA-334 12.9.7: `(x)y` is a cast if x can only be a type, or y cannot continue `(x)`. */
bool is_cast(Parser *parser, Token *open) {
    Token *close = skip_type(parser, open + 1, TYPE_ANYWHERE);
    if (!close || close->kind != TOKEN_RIGHT_PAREN) return false;
    Token *next = close + 1;
    if (is_only_a_type(open + 1, close)) return starts_expression(next);
    switch (next->kind) {
    case TOKEN_IDENTIFIER: return is_free_identifier(parser, next);
    case TOKEN_BANG: return starts_expression(next + 1);
    case TOKEN_LEFT_BRACKET: return next[1].kind == TOKEN_RIGHT_BRACKET;
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_CARET:
    case TOKEN_DOT_DOT: return false;
    case TOKEN_PLUS_PLUS:
    case TOKEN_MINUS_MINUS: return next[1].kind == TOKEN_IDENTIFIER;
    default: return starts_expression(next);
    }
}

/* Outside async functions `await` is a name, unless what follows cannot follow a name. */
bool is_await(const Parser *parser, const Token *token) {
    if (token->word != TOKEN_AWAIT) return false;
    if (parser->function.is_async) return true;
    TokenKind next = token[1].kind;
    return starts_expression(token + 1) && (next < TOKEN_LEFT_BRACE || next >= TOKEN_BOOL);
}

static Syntax *parse_unary(Parser *parser);

static Syntax *parse_prefix(Parser *parser, SyntaxKind kind, ParseItem *parse_operand) {
    parser_enter(parser);
    Syntax *node = parser_begin_with_token(parser, kind);
    node->unary.operand = parse_operand(parser);
    return parser_leave(parser, parser_finish(parser, node));
}

static Syntax *parse_cast(Parser *parser) {
    parser_enter(parser);
    Syntax *cast = parser_begin(parser, SYNTAX_CAST);
    Token *open = parser_advance(parser);
    cast->typed.type = parse_type(parser);
    parser_close(parser, open, TOKEN_RIGHT_PAREN);
    cast->typed.operand = parse_unary(parser);
    return parser_leave(parser, parser_finish(parser, cast));
}

static Syntax *parse_thrown(Parser *parser) {
    return parse_binary(parser, PRECEDENCE_COALESCE);
}

static Syntax *parse_unary(Parser *parser) {
    switch (parser->token->kind) {
    case TOKEN_PLUS:
    case TOKEN_MINUS:
    case TOKEN_BANG:
    case TOKEN_TILDE:
    case TOKEN_CARET:
    case TOKEN_PLUS_PLUS:
    case TOKEN_MINUS_MINUS: return parse_prefix(parser, SYNTAX_UNARY, parse_unary);
    case TOKEN_STAR:
    case TOKEN_AMPERSAND:
        if (parser->token[1].start != parser->token->end) break;
        return parser_refuse_unsafe(parser);
    case TOKEN_THROW: return parse_prefix(parser, SYNTAX_THROW_EXPRESSION, parse_thrown);
    case TOKEN_LEFT_PAREN:
        if (is_cast(parser, parser->token)) return parse_cast(parser);
        break;
    case TOKEN_IDENTIFIER:
        if (is_query(parser)) return parse_query(parser);
        if (!is_await(parser, parser->token)) break;
        parser->function.has_await = true;
        return parse_prefix(parser, SYNTAX_AWAIT, parse_unary);
    default: break;
    }
    return parse_postfix(parser);
}

static Syntax *parse_range(Parser *parser, Syntax *left) {
    Syntax *range = parser_begin_with_token(parser, SYNTAX_RANGE);
    if (left) range->start = left->start;
    range->binary.left = left;
    if (starts_expression(parser->token) && !parser_is_at(parser, TOKEN_DOT_DOT))
        range->binary.right = parse_unary(parser);
    return parser_finish(parser, range);
}

static Syntax *parse_operation(Parser *parser, Syntax *left, Precedence precedence) {
    Syntax *node;
    switch (parser->token->kind) {
    case TOKEN_DOT_DOT: return parse_range(parser, left);
    case TOKEN_SWITCH: return parse_switch_expression(parser, left);
    case TOKEN_IDENTIFIER:
        node = begin_operation(parser, SYNTAX_WITH, left);
        node->binary.right = parse_initializer(parser);
        break;
    case TOKEN_IS:
        node = begin_operation(parser, SYNTAX_IS, left);
        node->is.pattern = parse_pattern(parser, PRECEDENCE_SHIFT);
        break;
    case TOKEN_AS:
        node = begin_operation(parser, SYNTAX_AS, left);
        node->typed.operand = left;
        node->typed.type = parse_type_in(parser, TYPE_IN_TEST);
        break;
    default:
        node = begin_operation(parser, SYNTAX_BINARY, left);
        node->binary.right = parse_binary(parser, precedence + (precedence != PRECEDENCE_COALESCE));
    }
    return parser_finish(parser, node);
}

Syntax *parse_binary(Parser *parser, Precedence lowest) {
    parser_enter(parser);
    Syntax *left =
        parser_is_at(parser, TOKEN_DOT_DOT) ? parse_range(parser, NULL) : parse_unary(parser);
    while (precedence_of(parser->token) >= lowest)
        left = parse_operation(parser, left, precedence_of(parser->token));
    return parser_leave(parser, left);
}

static Syntax *parse_conditional(Parser *parser, Syntax *condition) {
    Syntax *node = begin_operation(parser, SYNTAX_CONDITIONAL, condition);
    parser->open_conditionals++;
    node->conditional.when_true = parse_expression(parser);
    parser->open_conditionals--;
    if (parser_is_at(parser, TOKEN_HOLE_FORMAT))
        parser_error(parser, node->start, "CS8361",
                     "put this conditional in parentheses: ':' starts an interpolation's format");
    parser_expect(parser, TOKEN_COLON);
    node->conditional.when_false = parse_expression(parser);
    return parser_finish(parser, node);
}

/* Returns `left` itself if no assignment operator follows. */
Syntax *parse_assignment_to(Parser *parser, Syntax *left) {
    uint32_t length;
    TokenKind kind = operator_at(parser->token, &length);
    if (kind < TOKEN_EQUAL || kind > TOKEN_QUESTION_QUESTION_EQUAL) return left;
    Syntax *node = begin_operation(parser, SYNTAX_ASSIGNMENT, left);
    node->binary.right = parse_expression(parser);
    return parser_finish(parser, node);
}

Syntax *parse_expression(Parser *parser) {
    if (is_lambda(parser)) return parse_lambda(parser);
    if (parser_is_at(parser, TOKEN_REF)) return parse_prefix(parser, SYNTAX_REF, parse_expression);
    parser_enter(parser);
    Syntax *left = parse_binary(parser, PRECEDENCE_COALESCE);
    if (parser_is_at(parser, TOKEN_QUESTION))
        return parser_leave(parser, parse_conditional(parser, left));
    return parser_leave(parser, parse_assignment_to(parser, left));
}

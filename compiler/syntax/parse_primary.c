/* Primary expressions: literals, names, creations, and what follows them (calls, members). */
#include "compiler/syntax/parser.h"

/* ECMA-334 6.2.5: in an expression, the token after the > decides whether < began arguments. */
static bool has_type_arguments(Parser *parser) {
    Token *next = skip_type_arguments(parser, parser->token);
    if (!next) return false;
    if (next->kind == TOKEN_IDENTIFIER) return !is_free_identifier(parser, next);
    if (next->kind == TOKEN_GREATER) return false;
    return !starts_expression(next) || next->kind == TOKEN_LEFT_PAREN ||
           next->kind == TOKEN_LEFT_BRACKET || next->kind == TOKEN_CARET;
}

static Syntax *finish_name(Parser *parser, Syntax *name) {
    if (has_type_arguments(parser)) name->member.type_arguments = parse_type_arguments(parser);
    return parser_finish(parser, name);
}

/* After the dot. */
static Syntax *parse_member(Parser *parser, SyntaxKind kind, Syntax *target) {
    Syntax *member = parser_begin_after(parser, kind, target);
    parse_identifier(parser, member);
    return finish_name(parser, member);
}

static Syntax *parse_name(Parser *parser) {
    bool is_backing_field = parser->property && parser_is_at(parser, TOKEN_FIELD);
    Syntax *name = parse_simple_name(parser);
    if (is_backing_field) {
        name->token = TOKEN_FIELD;
        parser->property->modifiers |= MODIFIER_USES_FIELD;
    }
    if (parser_accept(parser, TOKEN_COLON_COLON))
        return parse_member(parser, SYNTAX_ALIAS_MEMBER, name);
    return finish_name(parser, name);
}

Syntax *parse_declaration_expression(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_DECLARATION);
    node->modifiers = parse_modifiers(parser, MODIFIERS_OF_RESULTS | MODIFIER_SCOPED);
    node->declaration.type = parse_type(parser);
    node->focus = parser->token->start;
    node->declaration.designation = parse_designation(parser);
    return parser_finish(parser, node);
}

static bool is_designation_list(const Parser *parser, const Token *open) {
    if (open->kind != TOKEN_LEFT_PAREN || !open->partner) return false;
    for (const Token *token = open; token < &parser->tokens[open->partner]; token++)
        if (token->kind != TOKEN_IDENTIFIER && token->kind != TOKEN_COMMA &&
            token->kind != TOKEN_LEFT_PAREN && token->kind != TOKEN_RIGHT_PAREN)
            return false;
    return open[1].kind != TOKEN_RIGHT_PAREN;
}

/* The token after `int x` or `var (x, y)`; NULL if no declaration is next. */
static Token *skip_declaration(Parser *parser) {
    Token *first = parser->token;
    if (first->word == TOKEN_VAR && first[1].kind == TOKEN_LEFT_PAREN)
        return is_designation_list(parser, first + 1) ? skip_brackets(parser, first + 1) : NULL;
    if (is_await(parser, first)) return NULL;
    first += modifier_at(parser, first) == MODIFIER_SCOPED;
    Token *name = skip_type(parser, first, TYPE_ANYWHERE);
    return name && name->kind == TOKEN_IDENTIFIER ? name + 1 : NULL;
}

static Syntax *begin_argument(Parser *parser, TokenKind after_name) {
    Syntax *argument = parser_begin(parser, SYNTAX_ARGUMENT);
    if (parser_is_at(parser, TOKEN_IDENTIFIER) && parser->token[1].kind == after_name) {
        parse_identifier(parser, argument);
        parser_advance(parser);
    }
    return argument;
}

Syntax *parse_argument(Parser *parser) {
    Syntax *argument = begin_argument(parser, TOKEN_COLON);
    if (parser_accept(parser, TOKEN_OUT)) argument->modifiers = MODIFIER_OUT;
    else if (parser_accept(parser, TOKEN_IN)) argument->modifiers = MODIFIER_IN;
    else if (!is_lambda(parser) && parser_accept(parser, TOKEN_REF))
        argument->modifiers = MODIFIER_REF;
    if (parser_is_at(parser, TOKEN_COMMA))
        parser_error(parser, parser->token->start, "CS0839", "an argument is missing here");
    bool declares = argument->modifiers == MODIFIER_OUT && skip_declaration(parser);
    argument->unary.operand =
        declares ? parse_declaration_expression(parser) : parse_expression(parser);
    return parser_finish(parser, argument);
}

Syntax *parse_arguments(Parser *parser) {
    return parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_argument);
}

static Syntax *parse_tuple_element(Parser *parser) {
    bool is_first = parser->token[-1].kind == TOKEN_LEFT_PAREN;
    Syntax *element = begin_argument(parser, TOKEN_COLON);
    Token *after = skip_declaration(parser);
    bool declares =
        after && (after->kind == TOKEN_COMMA || (after->kind == TOKEN_RIGHT_PAREN && !is_first));
    element->unary.operand =
        declares ? parse_declaration_expression(parser) : parse_expression(parser);
    return parser_finish(parser, element);
}

static Syntax *parse_parenthesized(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_TUPLE);
    Token *open = parser_advance(parser);
    Syntax *first = node->list.items = parse_separated(parser, parse_tuple_element);
    parser_close(parser, open, TOKEN_RIGHT_PAREN);
    if (!first->next) {
        if (first->name)
            parser_error(parser, node->start, "CS8124", "a tuple needs at least two elements");
        node->kind = SYNTAX_PARENTHESIZED;
        node->unary.operand = first->unary.operand;
    }
    return parser_finish(parser, node);
}

static Syntax *parse_literal(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_LITERAL);
    if (node->token == TOKEN_TRUE || node->token == TOKEN_FALSE)
        node->literal = (Literal){LITERAL_BOOL, .integer = node->token == TOKEN_TRUE};
    else if (node->token != TOKEN_NULL) node->literal = *parser->token[-1].literal;
    return parser_finish(parser, node);
}

static Syntax *parse_interpolation(Parser *parser) {
    Syntax *hole = parser_begin_with_token(parser, SYNTAX_INTERPOLATION);
    if (parser_is_at(parser, TOKEN_HOLE_END))
        parser_error(parser, parser->token->start, "CS1733", "an expression is expected");
    hole->interpolation.value = parse_expression(parser);
    if (parser_accept(parser, TOKEN_COMMA))
        hole->interpolation.alignment = parse_expression(parser);
    if (parser_is_at(parser, TOKEN_HOLE_FORMAT)) hole->interpolation.format = parse_literal(parser);
    if (!parser_is_at(parser, TOKEN_HOLE_END))
        parser_error(parser, parser->token->start, "CS1073", "this cannot continue the expression");
    while (parser->token != parser->last && !parser_accept(parser, TOKEN_HOLE_END))
        parser_advance(parser);
    return parser_finish(parser, hole);
}

static Syntax *parse_interpolated_string(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_INTERPOLATED_STRING);
    SyntaxList parts = {0};
    while (parser_is_at(parser, TOKEN_INTERPOLATED_TEXT)) {
        Syntax *text = parse_literal(parser);
        if (text->literal.string.length) syntax_list_add(&parts, text);
        if (parser_is_at(parser, TOKEN_HOLE_START))
            syntax_list_add(&parts, parse_interpolation(parser));
    }
    parser_expect(parser, TOKEN_INTERPOLATED_END);
    node->list.items = parts.head;
    return parser_finish(parser, node);
}

Syntax *parse_variable_value(Parser *parser) {
    if (!parser_is_at(parser, TOKEN_LEFT_BRACE)) return parse_expression(parser);
    parser_enter(parser);
    Syntax *list = parser_begin(parser, SYNTAX_LIST_INITIALIZER);
    list->list.items = parse_bracketed(parser, TOKEN_LEFT_BRACE, parse_variable_value);
    return parser_leave(parser, parser_finish(parser, list));
}

static bool is_member_initializer(const Parser *parser, const Token *token) {
    if (token->kind == TOKEN_LEFT_BRACKET) return skip_brackets(parser, token)->kind == TOKEN_EQUAL;
    return token->kind == TOKEN_IDENTIFIER && token[1].kind == TOKEN_EQUAL;
}

static Syntax *parse_member_initializer(Parser *parser) {
    if (!is_member_initializer(parser, parser->token)) {
        parser_error(parser, parser->token->start, "CS0747", "write 'Member = value' here");
        return parse_variable_value(parser);
    }
    Syntax *target;
    if (parser_is_at(parser, TOKEN_IDENTIFIER)) {
        target = parse_simple_name(parser);
    } else {
        target = parser_begin(parser, SYNTAX_INDEX);
        target->call.arguments = parse_bracketed(parser, TOKEN_LEFT_BRACKET, parse_argument);
    }
    Syntax *node = parser_begin_after(parser, SYNTAX_ASSIGNMENT, parser_finish(parser, target));
    node->token = parser_advance(parser)->kind;
    node->binary.right = parser_is_at(parser, TOKEN_LEFT_BRACE) ? parse_initializer(parser)
                                                                : parse_expression(parser);
    return parser_finish(parser, node);
}

Syntax *parse_initializer(Parser *parser) {
    Token *first = parser->token + (parser->token != parser->last);
    if (first->kind != TOKEN_RIGHT_BRACE && !is_member_initializer(parser, first))
        return parse_variable_value(parser);
    parser_enter(parser);
    Syntax *node = parser_begin(parser, SYNTAX_OBJECT_INITIALIZER);
    node->list.items = parse_bracketed(parser, TOKEN_LEFT_BRACE, parse_member_initializer);
    return parser_leave(parser, parser_finish(parser, node));
}

static Syntax *parse_anonymous_member(Parser *parser) {
    Syntax *member = begin_argument(parser, TOKEN_EQUAL);
    member->unary.operand = parse_expression(parser);
    return parser_finish(parser, member);
}

/* At the bracket after `new element`, or after `new` if `element` is NULL. */
static Syntax *parse_array_creation(Parser *parser, Syntax *node, Syntax *element) {
    Token *open = parser->token;
    if (open[1].kind == TOKEN_COMMA || open[1].kind == TOKEN_RIGHT_BRACKET) {
        Syntax *array = parse_ranks(parser, element ? element : node);
        node->rank = array->rank;
        if (element) node->creation.type = array;
    } else {
        Syntax *sizes = parse_bracketed(parser, TOKEN_LEFT_BRACKET, parse_expression);
        if (!element) {
            parser_error(parser, open->start, "CS0178", "'new[]' takes no size; name the type");
            return parser_finish(parser, node);
        }
        Syntax *array = parser_begin_after(parser, SYNTAX_ARRAY_TYPE, parse_ranks(parser, element));
        uint32_t rank = syntax_count(sizes);
        node->rank = array->rank = rank < UINT8_MAX ? (uint8_t)rank : UINT8_MAX;
        node->creation.type = parser_finish(parser, array);
        node->creation.arguments = sizes;
    }
    if (parser_is_at(parser, TOKEN_LEFT_BRACKET))
        parser_error(parser, parser->token[1].start, "CS0178",
                     "only the first brackets of a new array take sizes");
    if (parser_is_at(parser, TOKEN_LEFT_BRACE))
        node->creation.initializer = parse_variable_value(parser);
    else if (!element) parser_expect(parser, TOKEN_LEFT_BRACE);
    else if (!node->creation.arguments)
        parser_error(parser, open->start, "CS1586", "a new array needs a size or an initializer");
    return parser_finish(parser, node);
}

/* `new (a, b)` has arguments, but `new (A, B)[2]` has a type. */
static bool has_type_after_new(Parser *parser) {
    if (parser_is_at(parser, TOKEN_LEFT_BRACKET)) return false;
    if (!parser_is_at(parser, TOKEN_LEFT_PAREN)) return true;
    Token *after = skip_type(parser, parser->token, TYPE_AFTER_NEW);
    return after && (after->kind == TOKEN_LEFT_BRACKET || after->kind == TOKEN_LEFT_PAREN);
}

static Syntax *parse_creation(Parser *parser) {
    bool is_new = parser_is_at(parser, TOKEN_NEW);
    Syntax *node = parser_begin_with_token(parser, is_new ? SYNTAX_NEW : SYNTAX_STACKALLOC);
    if (is_new && parser_is_at(parser, TOKEN_LEFT_BRACE)) {
        node->kind = SYNTAX_NEW_ANONYMOUS;
        node->list.items = parse_bracketed(parser, TOKEN_LEFT_BRACE, parse_anonymous_member);
        return parser_finish(parser, node);
    }
    if (is_new && !parser_is_at(parser, TOKEN_LEFT_PAREN) &&
        !parser_is_at(parser, TOKEN_LEFT_BRACKET) && !parser_is_at(parser, TOKEN_IDENTIFIER) &&
        !token_is_predefined_type(parser->token))
        parser_error(parser, parser_missing_offset(parser), "CS1526",
                     "'new' needs a type, or (), [] or {}");
    Syntax *type = has_type_after_new(parser) ? parse_type_in(parser, TYPE_AFTER_NEW) : NULL;
    if (parser_is_at(parser, TOKEN_LEFT_BRACKET)) {
        if (is_new) node->kind = SYNTAX_NEW_ARRAY;
        return parse_array_creation(parser, node, type);
    }
    node->creation.type = type;
    if (!is_new) parser_error(parser, node->start, "CS1575", "stackalloc needs [] after its type");
    if (parser_is_at(parser, TOKEN_LEFT_PAREN)) node->creation.arguments = parse_arguments(parser);
    else if (!parser_is_at(parser, TOKEN_LEFT_BRACE))
        parser_error(parser, parser_missing_offset(parser), "CS1526",
                     "'new' needs (), [] or {} after the type");
    if (parser_is_at(parser, TOKEN_LEFT_BRACE))
        node->creation.initializer = parse_initializer(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_collection_element(Parser *parser) {
    if (!parser_is_at(parser, TOKEN_DOT_DOT)) return parse_expression(parser);
    Syntax *spread = parser_begin_with_token(parser, SYNTAX_SPREAD);
    spread->unary.operand = parse_expression(parser);
    return parser_finish(parser, spread);
}

static Syntax *parse_collection(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_COLLECTION);
    node->list.items = parse_collection_items(parser, parse_collection_element);
    return parser_finish(parser, node);
}

/* keyword(operand) */
static Syntax *parse_keyword_call(Parser *parser, SyntaxKind kind, ParseItem *parse_operand) {
    Syntax *node = parser_begin_with_token(parser, kind);
    Token *open = parser->token;
    if (kind == SYNTAX_DEFAULT && open->kind != TOKEN_LEFT_PAREN)
        return parser_finish(parser, node);
    parser_expect(parser, TOKEN_LEFT_PAREN);
    node->children[0] = parse_operand(parser);
    parser_close(parser, open, TOKEN_RIGHT_PAREN);
    return parser_finish(parser, node);
}

static Syntax *reject_term(Parser *parser) {
    const Token *token = parser->token;
    if (token->kind == TOKEN_END)
        parser_error(parser, parser->previous_end, "CS1733", "an expression is expected");
    else if (token->kind == TOKEN_ARROW)
        parser_error(parser, token->start, "CS1001",
                     "a lambda needs its parameters, or (), before '=>'");
    else if (token_is_predefined_type(token) && token[1].kind == TOKEN_STAR)
        return parser_refuse_unsafe(parser);
    else
        parser_error(parser,
                     token_is_predefined_type(token) ? token->start : parser_missing_offset(parser),
                     "CS1525", "an expression is expected, not '%s'", token_text(token->kind));
    return parser_begin(parser, SYNTAX_ERROR);
}

static Syntax *parse_primary(Parser *parser) {
    Token *token = parser->token;
    if (is_anonymous_method(parser)) return parse_anonymous_method(parser);
    switch (token->kind) {
    case TOKEN_IDENTIFIER:
        if (token->word == TOKEN_VAR && token[1].kind == TOKEN_LEFT_PAREN &&
            skip_brackets(parser, token + 1)->kind == TOKEN_EQUAL)
            return parse_declaration_expression(parser);
        return parse_name(parser);
    case TOKEN_LITERAL:
    case TOKEN_TRUE:
    case TOKEN_FALSE:
    case TOKEN_NULL: return parse_literal(parser);
    case TOKEN_INTERPOLATED_START: return parse_interpolated_string(parser);
    case TOKEN_LEFT_PAREN: return parse_parenthesized(parser);
    case TOKEN_LEFT_BRACKET: return parse_collection(parser);
    case TOKEN_THIS: return parser_finish(parser, parser_begin_with_token(parser, SYNTAX_THIS));
    case TOKEN_BASE: return parser_finish(parser, parser_begin_with_token(parser, SYNTAX_BASE));
    case TOKEN_NEW:
    case TOKEN_STACKALLOC: return parse_creation(parser);
    case TOKEN_TYPEOF: return parse_keyword_call(parser, SYNTAX_TYPEOF, parse_type);
    case TOKEN_SIZEOF: return parse_keyword_call(parser, SYNTAX_SIZEOF, parse_type);
    case TOKEN_DEFAULT: return parse_keyword_call(parser, SYNTAX_DEFAULT, parse_type);
    case TOKEN_CHECKED:
    case TOKEN_UNCHECKED: return parse_keyword_call(parser, SYNTAX_CHECKED, parse_expression);
    default:
        if (token_is_predefined_type(token) && token[1].kind == TOKEN_DOT)
            return parse_type(parser);
        return reject_term(parser);
    }
}

/* `a?[i]` indexes, but `a ? [i] : b` chooses a collection. */
static bool is_conditional_access(const Parser *parser) {
    const Token *next = parser->token + 1;
    if (next->kind != TOKEN_LEFT_BRACKET) return next->kind == TOKEN_DOT;
    if (next[1].kind == TOKEN_RIGHT_BRACKET) return false;
    TokenKind after = skip_brackets(parser, next)->kind;
    if (next->start == parser->token->end)
        return parser->open_conditionals > 0 || after != TOKEN_COLON;
    /* With a space, it indexes only where no colon can come. */
    return after == TOKEN_SEMICOLON || after == TOKEN_COMMA || after == TOKEN_RIGHT_PAREN ||
           after == TOKEN_QUESTION_QUESTION;
}

static Syntax *parse_suffixes(Parser *parser, Syntax *node, bool is_conditional);

static Syntax *parse_conditional_access(Parser *parser, Syntax *left) {
    parser_enter(parser);
    Syntax *node = parser_begin_after(parser, SYNTAX_CONDITIONAL_ACCESS, left);
    parser_advance(parser);
    Syntax *access = parse_suffixes(parser, parser_begin(parser, SYNTAX_RECEIVER), true);
    node->binary.right = parse_assignment_to(parser, access);
    return parser_leave(parser, parser_finish(parser, node));
}

static Syntax *parse_suffixes(Parser *parser, Syntax *node, bool is_conditional) {
    for (;;) {
        TokenKind kind = parser->token->kind;
        if (parser_accept(parser, TOKEN_DOT)) {
            node = parse_member(parser, SYNTAX_MEMBER, node);
        } else if (kind == TOKEN_LEFT_PAREN || kind == TOKEN_LEFT_BRACKET) {
            node = parser_begin_after(parser, kind == TOKEN_LEFT_PAREN ? SYNTAX_CALL : SYNTAX_INDEX,
                                      node);
            node->call.arguments = parse_bracketed(parser, kind, parse_argument);
            if (node->kind == SYNTAX_INDEX && !node->call.arguments)
                parser_error(parser, node->focus + 1, "CS0443", "an index is expected");
            parser_finish(parser, node);
        } else if (kind == TOKEN_BANG ||
                   (!is_conditional && (kind == TOKEN_PLUS_PLUS || kind == TOKEN_MINUS_MINUS))) {
            node = parser_begin_after(parser, SYNTAX_POSTFIX, node);
            node->token = parser_advance(parser)->kind;
            parser_finish(parser, node);
        } else if (kind == TOKEN_QUESTION && is_conditional_access(parser)) {
            node = parse_conditional_access(parser, node);
        } else {
            if (kind == TOKEN_POINTER_ARROW)
                parser_error(parser, parser->token->start, "HOIST1401",
                             "a lambda is written with '=>'; '->' is for pointers, which hoist "
                             "does not support");
            return node;
        }
    }
}

Syntax *parse_postfix(Parser *parser) {
    return parse_suffixes(parser, parse_primary(parser), false);
}

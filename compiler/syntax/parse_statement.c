/* Statements. */
#include "compiler/syntax/parser.h"

enum {
    LOCAL_MODIFIERS = MODIFIERS_OF_RESULTS | MODIFIER_CONST | MODIFIER_SCOPED,
    FUNCTION_MODIFIERS = MODIFIERS_OF_RESULTS | MODIFIER_STATIC | MODIFIER_ASYNC | MODIFIER_EXTERN,
};

Syntax *parse_variable(Parser *parser) {
    Syntax *variable = parser_begin(parser, SYNTAX_VARIABLE);
    const Token *name = parser->token;
    parse_identifier(parser, variable);
    if (parser_is_at(parser, TOKEN_LEFT_BRACKET))
        parser_error(parser, parser->token->start, "CS0650",
                     "the brackets of an array go after its type, as in 'int[] numbers'");
    if (parser->function.is_async && name->word == TOKEN_AWAIT)
        parser_error(parser, variable->start, "CS4003",
                     "in async code, 'await' is no name; write '@await'");
    if (parser->property && name->word == TOKEN_FIELD)
        parser_error(
            parser, variable->start, "CS9273",
            "in an accessor, 'field' is the backing field; rename this, or write '@field'");
    if (parser_accept(parser, TOKEN_EQUAL)) variable->variable.value = parse_variable_value(parser);

    return parser_finish(parser, variable);
}

static bool is_local_declaration(Parser *parser) {
    Token *first = parser->token;
    if (modifier_at(parser, first) & ~(MODIFIER_NEW | MODIFIER_THIS | MODIFIER_IN | MODIFIER_OUT))
        return true;
    if (token_is_predefined_type(first)) return first[1].kind != TOKEN_DOT;
    if (is_await(parser, first) &&
        (parser->function.is_async || first[1].kind != TOKEN_IDENTIFIER ||
         first[2].kind != TOKEN_EQUAL))
        return false;
    Token *name = skip_type(parser, first, TYPE_ANYWHERE);
    if (!name) return false;
    if (name->kind == TOKEN_STAR)
        return name[1].kind == TOKEN_IDENTIFIER && name[2].kind == TOKEN_EQUAL;
    if (name->kind != TOKEN_IDENTIFIER) return false;
    Token *next = name + 1;
    if (name[-1].kind == TOKEN_QUESTION && next->kind == TOKEN_LEFT_PAREN)
        return skip_brackets(parser, next)->kind != TOKEN_COLON;
    if (name[-1].kind == TOKEN_QUESTION || name->starts_line)
        return next->kind != TOKEN_COLON && next->kind != TOKEN_DOT;
    return true;
}

static void check_modifiers(Parser *parser, const Syntax *node, uint32_t allowed) {
    if (node->modifiers & ~allowed)
        parser_error(parser, node->start, "CS0106", "the modifier '%s' is not valid here",
                     modifier_text(node->modifiers & ~allowed));
}

static Syntax *parse_locals(Parser *parser) {
    Syntax *locals = parser_begin(parser, SYNTAX_LOCALS);
    locals->modifiers = parse_modifiers(parser, UINT32_MAX);
    check_modifiers(parser, locals, LOCAL_MODIFIERS);
    locals->variables.type = parse_type(parser);
    locals->variables.variables = parse_separated(parser, parse_variable);
    return parser_finish(parser, locals);
}

static bool is_local_function(Parser *parser) {
    Token *token = parser->token;
    if (token->kind == TOKEN_LEFT_BRACKET) return true;
    while (modifier_at(parser, token) || token->kind == TOKEN_UNSAFE) token++;
    Token *name = skip_type(parser, token, TYPE_ANYWHERE);
    return name && name->kind == TOKEN_IDENTIFIER &&
           (name[1].kind == TOKEN_LEFT_PAREN || name[1].kind == TOKEN_LESS);
}

static Syntax *parse_local_function(Parser *parser) {
    Syntax *function = parser_begin(parser, SYNTAX_LOCAL_FUNCTION);
    function->function.attributes = parse_attributes(parser);
    function->modifiers = parse_modifiers(parser, UINT32_MAX);
    check_modifiers(parser, function, FUNCTION_MODIFIERS);
    function->function.type = parse_type(parser);
    parse_identifier(parser, function);
    parse_signature(parser, function);
    parse_function_body(parser, function);
    return parser_finish(parser, function);
}

static Syntax *finish_with_semicolon(Parser *parser, Syntax *statement) {
    parser_expect(parser, TOKEN_SEMICOLON);
    return parser_finish(parser, statement);
}

/* Roslyn takes a declaration to go on unless a statement follows, and at the top level even then.
 */
static Syntax *finish_locals(Parser *parser, Syntax *locals) {
    TokenKind next = parser->token->kind;
    bool is_statement = starts_expression(parser->token) || next >= TOKEN_BOOL ||
                        next == TOKEN_LEFT_BRACE || next == TOKEN_RIGHT_BRACE;
    if (next != TOKEN_SEMICOLON && next != TOKEN_END && (!is_statement || parser->depth == 1))
        parser_error(parser, parser_missing_offset(parser), "CS1003", "',' or ';' expected");
    return finish_with_semicolon(parser, locals);
}

static Syntax *parse_embedded(Parser *parser) {
    Syntax *statement = parse_statement(parser);
    if (statement->kind == SYNTAX_LOCALS || statement->kind == SYNTAX_LOCAL_FUNCTION ||
        statement->kind == SYNTAX_LABELED)
        parser_error(parser, statement->start, "CS1023",
                     "a declaration or label needs braces around it here");
    return statement;
}

static Syntax *parse_in_parentheses(Parser *parser, ParseItem *parse_content) {
    Token *open = parser->token;
    parser_expect(parser, TOKEN_LEFT_PAREN);
    Syntax *content = parse_content(parser);
    parser_close(parser, open, TOKEN_RIGHT_PAREN);
    return content;
}

static bool is_switch_label(const Token *token) {
    return token->kind == TOKEN_CASE ||
           (token->kind == TOKEN_DEFAULT && token[1].kind == TOKEN_COLON);
}

/* What can only start a member means that a brace is missing before it. */
static bool ends_statements(Parser *parser) {
    Token *token = parser->token;
    if (token->kind == TOKEN_RIGHT_BRACE || token->kind == TOKEN_END) return true;
    if (token->kind == TOKEN_CLASS || token->kind == TOKEN_STRUCT || token->kind == TOKEN_ENUM)
        return true;
    return modifier_at(parser, token) & MODIFIERS_ACCESS;
}

static Syntax *parse_statements(Parser *parser, bool is_section) {
    SyntaxList statements = {0};
    while (!ends_statements(parser) && !(is_section && is_switch_label(parser->token))) {
        Token *first = parser->token;
        syntax_list_add(&statements, parse_statement(parser));
        parser_recover(parser, first);
    }
    return statements.head;
}

Syntax *parse_block(Parser *parser) {
    Syntax *block = parser_begin(parser, SYNTAX_BLOCK);
    Token *open = parser->token;
    if (!parser_expect(parser, TOKEN_LEFT_BRACE)) return block;
    block->list.items = parse_statements(parser, false);
    /* Braces that balance show that the member was meant to be inside the block. */
    if (parser->has_unclosed_brace) parser_expect(parser, TOKEN_RIGHT_BRACE);
    else parser_close(parser, open, TOKEN_RIGHT_BRACE);
    return parser_finish(parser, block);
}

/* A loop, since a chain of `else if` may be long. */
static Syntax *parse_if(Parser *parser) {
    Syntax *inner = NULL, *last_else = NULL;
    for (bool continues = true; continues;) {
        Syntax *node = parser_begin_with_token(parser, SYNTAX_IF);
        node->conditional.condition = parse_in_parentheses(parser, parse_expression);
        node->conditional.when_true = parse_embedded(parser);
        node->conditional.when_false = inner;
        inner = node;
        if (!parser_accept(parser, TOKEN_ELSE)) break;
        continues = parser_is_at(parser, TOKEN_IF);
        if (!continues) last_else = parse_embedded(parser);
    }
    /* So far each `if` points to the one before it. */
    while (inner) {
        Syntax *outer = inner->conditional.when_false;
        inner->conditional.when_false = last_else;
        last_else = parser_finish(parser, inner);
        inner = outer;
    }
    return last_else;
}

static Syntax *parse_while(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_WHILE);
    node->loop.condition = parse_in_parentheses(parser, parse_expression);
    node->loop.body = parse_embedded(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_do(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_DO);
    node->loop.body = parse_embedded(parser);
    parser_expect(parser, TOKEN_WHILE);
    node->loop.condition = parse_in_parentheses(parser, parse_expression);
    return finish_with_semicolon(parser, node);
}

static Syntax *parse_for(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_FOR);
    Token *open = parser->token;
    parser_expect(parser, TOKEN_LEFT_PAREN);
    if (is_local_declaration(parser)) node->loop.initializers = parse_locals(parser);
    else if (!parser_is_at(parser, TOKEN_SEMICOLON))
        node->loop.initializers = parse_separated(parser, parse_expression);
    if (parser_is_at(parser, TOKEN_IN))
        parser_error(parser, node->start, "CS1003", "a loop with 'in' is written 'foreach'");
    parser_expect(parser, TOKEN_SEMICOLON);
    if (!parser_is_at(parser, TOKEN_SEMICOLON)) node->loop.condition = parse_expression(parser);
    parser_expect(parser, TOKEN_SEMICOLON);
    if (!parser_is_at(parser, TOKEN_RIGHT_PAREN))
        node->loop.steps = parse_separated(parser, parse_expression);
    parser_close(parser, open, TOKEN_RIGHT_PAREN);
    node->loop.body = parse_embedded(parser);
    return parser_finish(parser, node);
}

/* Reads `await` if it is there, and the keyword. */
static Syntax *begin_awaitable(Parser *parser, SyntaxKind kind) {
    Syntax *node = parser_begin_with_token(parser, kind);
    if (node->token != TOKEN_AWAIT) return node;
    node->modifiers = MODIFIER_AWAIT;
    parser->function.has_await = true;
    parser_advance(parser);
    return node;
}

static Syntax *parse_foreach(Parser *parser) {
    Syntax *node = begin_awaitable(parser, SYNTAX_FOREACH);
    Token *open = parser->token;
    parser_expect(parser, TOKEN_LEFT_PAREN);
    Token *first = parser->token;
    if (first->kind == TOKEN_IDENTIFIER && first[1].kind == TOKEN_IN)
        parser_error(parser, first[1].start, "CS0230", "foreach needs both a type and a name");
    if (modifier_at(parser, first) & ~(MODIFIER_REF | MODIFIER_SCOPED))
        parser_error(parser, first->start, "CS1525", "a foreach variable cannot be '%s'",
                     first->name);
    bool is_tuple =
        first->kind == TOKEN_LEFT_PAREN && skip_brackets(parser, first)->kind == TOKEN_IN;
    node->foreach.variable =
        is_tuple ? parse_postfix(parser) : parse_declaration_expression(parser);
    node->modifiers |= node->foreach.variable->modifiers;
    if (!parser_accept(parser, TOKEN_IN))
        parser_error(parser, parser_missing_offset(parser), "CS1515", "'in' expected");
    node->foreach.collection = parse_expression(parser);
    parser_close(parser, open, TOKEN_RIGHT_PAREN);
    node->foreach.body = parse_embedded(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_resource(Parser *parser) {
    return is_local_declaration(parser) ? parse_locals(parser) : parse_expression(parser);
}

static Syntax *parse_using(Parser *parser) {
    Syntax *node = begin_awaitable(parser, SYNTAX_USING);
    if (!parser_is_at(parser, TOKEN_LEFT_PAREN)) {
        Syntax *locals = parse_locals(parser);
        if (locals->modifiers & MODIFIER_CONST)
            parser_error(parser, locals->start, "CS9229", "a using declaration takes no modifiers");
        locals->start = node->start;
        locals->modifiers |= node->modifiers | MODIFIER_USING;
        return finish_locals(parser, locals);
    }
    node->guarded.resource = parse_in_parentheses(parser, parse_resource);
    node->guarded.body = parse_embedded(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_lock(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_LOCK);
    node->guarded.resource = parse_in_parentheses(parser, parse_expression);
    node->guarded.body = parse_embedded(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_switch_section(Parser *parser) {
    Syntax *section = parser_begin(parser, SYNTAX_SWITCH_SECTION);
    SyntaxList labels = {0};
    while (parser_is_at(parser, TOKEN_CASE) ||
           (labels.head ? is_switch_label(parser->token) : parser_is_at(parser, TOKEN_DEFAULT))) {
        Syntax *label = parser_begin_with_token(parser, SYNTAX_CASE_LABEL);
        if (label->token == TOKEN_CASE)
            label->arm.pattern = parse_pattern(parser, PRECEDENCE_COALESCE);
        parser->open_conditionals++;
        if (label->token == TOKEN_CASE && parser_accept(parser, TOKEN_WHEN))
            label->arm.guard = parse_expression(parser);
        parser->open_conditionals--;
        parser_expect(parser, TOKEN_COLON);
        syntax_list_add(&labels, parser_finish(parser, label));
    }
    section->section.labels = labels.head;
    section->section.statements = parse_statements(parser, true);
    return parser_finish(parser, section);
}

static Syntax *parse_switch(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_SWITCH);
    if (!parser_is_at(parser, TOKEN_LEFT_PAREN))
        parser_error(parser, parser->token->start, "CS8515", "this value needs parentheses");
    Syntax *value = parse_expression(parser);
    node->selection.value = value->kind == SYNTAX_PARENTHESIZED ? value->unary.operand : value;
    Token *open = parser->token;
    parser_expect(parser, TOKEN_LEFT_BRACE);
    SyntaxList sections = {0};
    while (parser_is_at(parser, TOKEN_CASE) || parser_is_at(parser, TOKEN_DEFAULT))
        syntax_list_add(&sections, parse_switch_section(parser));
    parser_close(parser, open, TOKEN_RIGHT_BRACE);
    node->selection.cases = sections.head;
    return parser_finish(parser, node);
}

static Syntax *parse_catch(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_CATCH);
    Token *open = parser->token;
    if (parser_accept(parser, TOKEN_LEFT_PAREN)) {
        node->handler.type = parse_type(parser);
        if (parser_is_at(parser, TOKEN_IDENTIFIER)) parse_identifier(parser, node);
        parser_close(parser, open, TOKEN_RIGHT_PAREN);
    }
    if (parser_accept(parser, TOKEN_WHEN))
        node->handler.filter = parse_in_parentheses(parser, parse_expression);
    node->handler.body = parse_block(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_try(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_TRY);
    node->attempt.body = parse_block(parser);
    SyntaxList catches = {0};
    while (parser_is_at(parser, TOKEN_CATCH)) syntax_list_add(&catches, parse_catch(parser));
    node->attempt.catches = catches.head;
    if (parser_accept(parser, TOKEN_FINALLY)) node->attempt.finally = parse_block(parser);
    else if (!catches.head)
        parser_error(parser, parser->previous_end - 1, "CS1524", "'catch' or 'finally' expected");
    return parser_finish(parser, node);
}

static Syntax *parse_goto(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_GOTO);
    node->token = parser->token->kind;
    if (parser_accept(parser, TOKEN_CASE)) node->unary.operand = parse_expression(parser);
    else if (!parser_accept(parser, TOKEN_DEFAULT)) parse_identifier(parser, node);
    return finish_with_semicolon(parser, node);
}

static Syntax *parse_exit(Parser *parser, SyntaxKind kind) {
    Syntax *node = parser_begin_with_token(parser, kind);
    if (!parser_is_at(parser, TOKEN_SEMICOLON)) node->unary.operand = parse_expression(parser);
    return finish_with_semicolon(parser, node);
}

static Syntax *parse_yield(Parser *parser) {
    bool returns = parser->token[1].kind == TOKEN_RETURN;
    Syntax *node =
        parser_begin_with_token(parser, returns ? SYNTAX_YIELD_RETURN : SYNTAX_YIELD_BREAK);
    Token *keyword = parser_advance(parser);
    parser->function.has_yield = true;
    if (returns && parser_is_at(parser, TOKEN_SEMICOLON))
        parser_error(parser, keyword->start, "CS1627", "'yield return' needs a value");
    if (returns) node->unary.operand = parse_expression(parser);
    return finish_with_semicolon(parser, node);
}

static Syntax *parse_labeled(Parser *parser) {
    Syntax *node = parser_begin(parser, SYNTAX_LABELED);
    parse_identifier(parser, node);
    parser_advance(parser);
    node->unary.operand = parse_statement(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_checked_block(Parser *parser) {
    Syntax *node = parser_begin_with_token(parser, SYNTAX_CHECKED_BLOCK);
    node->unary.operand = parse_block(parser);
    return parser_finish(parser, node);
}

static Syntax *parse_simple_statement(Parser *parser) {
    Token *token = parser->token;
    if (token->kind == TOKEN_LEFT_BRACKET && skip_brackets(parser, token)->kind != TOKEN_DOT)
        return parse_local_function(parser);
    if (is_local_declaration(parser)) {
        if (is_local_function(parser)) return parse_local_function(parser);
        return finish_locals(parser, parse_locals(parser));
    }
    if (!starts_expression(token) && token->kind != TOKEN_RIGHT_BRACE &&
        token->kind != TOKEN_STAR && token->kind != TOKEN_END &&
        precedence_of(token) == PRECEDENCE_NONE)
        parser_expect(parser, TOKEN_RIGHT_BRACE);
    Syntax *node = parser_begin(parser, SYNTAX_EXPRESSION_STATEMENT);
    node->unary.operand = parse_expression(parser);
    return finish_with_semicolon(parser, node);
}

static Syntax *parse_word_statement(Parser *parser) {
    TokenKind word = parser->token->word, next = parser->token[1].kind;
    if (next == TOKEN_COLON) return parse_labeled(parser);
    if (word == TOKEN_YIELD && (next == TOKEN_RETURN || next == TOKEN_BREAK))
        return parse_yield(parser);
    if (word == TOKEN_AWAIT && next == TOKEN_FOREACH) return parse_foreach(parser);
    if (word == TOKEN_AWAIT && next == TOKEN_USING) return parse_using(parser);
    return parse_simple_statement(parser);
}

static Syntax *parse_any_statement(Parser *parser) {
    switch (parser->token->kind) {
    case TOKEN_IDENTIFIER: return parse_word_statement(parser);
    case TOKEN_LEFT_BRACE: return parse_block(parser);
    case TOKEN_SEMICOLON:
        return parser_finish(parser, parser_begin_with_token(parser, SYNTAX_EMPTY));
    case TOKEN_IF: return parse_if(parser);
    case TOKEN_WHILE: return parse_while(parser);
    case TOKEN_DO: return parse_do(parser);
    case TOKEN_FOR: return parse_for(parser);
    case TOKEN_FOREACH: return parse_foreach(parser);
    case TOKEN_USING: return parse_using(parser);
    case TOKEN_LOCK: return parse_lock(parser);
    case TOKEN_SWITCH: return parse_switch(parser);
    case TOKEN_TRY: return parse_try(parser);
    case TOKEN_GOTO: return parse_goto(parser);
    case TOKEN_RETURN: return parse_exit(parser, SYNTAX_RETURN);
    case TOKEN_THROW: return parse_exit(parser, SYNTAX_THROW);
    case TOKEN_BREAK:
        return finish_with_semicolon(parser, parser_begin_with_token(parser, SYNTAX_BREAK));
    case TOKEN_CONTINUE:
        return finish_with_semicolon(parser, parser_begin_with_token(parser, SYNTAX_CONTINUE));
    case TOKEN_UNSAFE:
    case TOKEN_FIXED: return parser_refuse_unsafe(parser);
    case TOKEN_ELSE:
        parser_error(parser, parser_missing_offset(parser), "CS8641", "this 'else' has no 'if'");
        parser_advance(parser);
        return parse_statement(parser);
    case TOKEN_CHECKED:
    case TOKEN_UNCHECKED:
        if (parser->token[1].kind == TOKEN_LEFT_BRACE) return parse_checked_block(parser);
        return parse_simple_statement(parser);
    default: return parse_simple_statement(parser);
    }
}

Syntax *parse_statement(Parser *parser) {
    parser_enter(parser);
    return parser_leave(parser, parse_any_statement(parser));
}

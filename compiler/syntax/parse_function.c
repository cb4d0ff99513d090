/* What all kinds of function share (attributes, modifiers, parameters, bodies), and lambdas. */
#include "compiler/syntax/parser.h"

static Syntax *parse_attribute_argument(Parser *parser) {
    if (!parser_is_at(parser, TOKEN_IDENTIFIER) || parser->token[1].kind != TOKEN_EQUAL) {
        Syntax *positional = parse_argument(parser);
        if (positional->modifiers)
            parser_error(parser, positional->start,
                         positional->modifiers == MODIFIER_REF ? "CS1525" : "CS1041",
                         "an attribute's argument cannot be 'in', 'out' or 'ref'");
        return positional;
    }
    Syntax *argument = parser_begin(parser, SYNTAX_ARGUMENT);
    parse_identifier(parser, argument);
    argument->token = parser_advance(parser)->kind;
    argument->unary.operand = parse_expression(parser);
    return parser_finish(parser, argument);
}

static Syntax *parse_attribute(Parser *parser) {
    Syntax *attribute = parser_begin(parser, SYNTAX_ATTRIBUTE);
    TokenKind first = parser->token->kind;
    if ((first == TOKEN_IDENTIFIER || first >= TOKEN_BOOL) &&
        parser->token[1].kind == TOKEN_COLON) {
        attribute->name = parser_advance(parser)->name;
        parser_advance(parser);
    }
    attribute->call.target = parse_qualified_name(parser);
    attribute->start = attribute->focus = attribute->call.target->start;
    if (parser_is_at(parser, TOKEN_LEFT_PAREN))
        attribute->call.arguments =
            parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_attribute_argument);
    return parser_finish(parser, attribute);
}

Syntax *parse_attribute_section(Parser *parser) {
    Syntax *first = parse_collection_items(parser, parse_attribute);
    if (!first) parser_error(parser, parser->previous_end - 1, "CS1001", "identifier expected");
    SYNTAX_EACH (attribute, first) attribute->name = first->name;
    return first;
}

Syntax *parse_attributes(Parser *parser) {
    Syntax *head = NULL, **link = &head;
    while (parser_is_at(parser, TOKEN_LEFT_BRACKET)) {
        *link = parse_attribute_section(parser);
        while (*link) link = &(*link)->next;
    }
    return head;
}

/* A contextual word is a modifier only if a declaration still follows it. */
static bool precedes_declaration(Parser *parser, Token *word) {
    Token *next = word + 1, *after = skip_type(parser, next, TYPE_ANYWHERE);
    if (next->kind >= TOKEN_BOOL)
        return next->kind != TOKEN_IS && next->kind != TOKEN_AS && next->kind != TOKEN_SWITCH &&
               next->kind != TOKEN_IN && next->kind != TOKEN_OPERATOR;
    if (!after) return false;
    if (after->kind == TOKEN_LEFT_PAREN) return word->word == TOKEN_PARTIAL;
    return after->kind == TOKEN_IDENTIFIER ||
           (after->kind >= TOKEN_BOOL && after->kind != TOKEN_IN);
}

Modifier modifier_at(Parser *parser, Token *token) {
    static const uint32_t modifiers[TOKEN_KIND_COUNT] = {
#define WORD(word) [TOKEN_##word] = MODIFIER_##word
        WORD(PUBLIC),  WORD(PRIVATE),  WORD(PROTECTED), WORD(INTERNAL), WORD(FILE),
        WORD(STATIC),  WORD(ABSTRACT), WORD(VIRTUAL),   WORD(OVERRIDE), WORD(SEALED),
        WORD(NEW),     WORD(READONLY), WORD(CONST),     WORD(VOLATILE), WORD(EXTERN),
        WORD(PARTIAL), WORD(ASYNC),    WORD(REQUIRED),  WORD(REF),      WORD(OUT),
        WORD(IN),      WORD(PARAMS),   WORD(THIS),      WORD(SCOPED),
#undef WORD
    };
    if (!modifiers[token->word]) return modifiers[token->kind];
    return precedes_declaration(parser, token) ? modifiers[token->word] : 0;
}

static void check_modifier_order(Parser *parser, const Token *token, Modifier modifier) {
    if (token[-1].word == TOKEN_PARTIAL && modifier != MODIFIER_ASYNC && modifier != MODIFIER_REF)
        parser_error(parser, token[-1].start, "CS0267", "'partial' must be the last modifier");
    else if (token[-1].kind == TOKEN_REF &&
             modifier & MODIFIERS_OF_MEMBERS & ~(MODIFIER_PARTIAL | MODIFIER_READONLY))
        parser_error(parser, token->start, "CS1031", "a type is expected; put '%s' before 'ref'",
                     token->name);
}

uint32_t parse_modifiers(Parser *parser, uint32_t possible) {
    for (uint32_t modifiers = 0;; parser_advance(parser)) {
        Token *token = parser->token;
        if (token->kind == TOKEN_UNSAFE || token->kind == TOKEN_FIXED) parser_refuse_unsafe(parser);
        Modifier modifier = modifier_at(parser, parser->token);
        if (modifier == MODIFIER_READONLY && modifiers && token[-1].kind == TOKEN_REF)
            modifier = MODIFIER_REF_READONLY;
        if (!(modifier & possible)) return modifiers;
        if (modifiers & modifier)
            parser_error(parser, token->start, "CS1004", "'%s' is written twice", token->name);
        if (modifiers) check_modifier_order(parser, token, modifier);
        modifiers |= modifier;
    }
}

static Syntax *parse_parameter_of(Parser *parser, bool needs_type) {
    Syntax *parameter = parser_begin(parser, SYNTAX_PARAMETER);
    parameter->variable.attributes = parse_attributes(parser);
    parameter->modifiers = parse_modifiers(parser, MODIFIERS_OF_PARAMETERS);
    if (needs_type) parameter->variable.type = parse_type(parser);
    parse_identifier(parser, parameter);
    if (parser_accept(parser, TOKEN_EQUAL)) parameter->variable.value = parse_expression(parser);
    return parser_finish(parser, parameter);
}

Syntax *parse_parameter(Parser *parser) {
    return parse_parameter_of(parser, true);
}

static Syntax *parse_lambda_parameter(Parser *parser) {
    Token *token = parser->token;
    while (token->kind == TOKEN_LEFT_BRACKET) token = skip_brackets(parser, token);
    while (modifier_at(parser, token)) token++;
    bool is_bare = token->kind == TOKEN_IDENTIFIER &&
                   (token[1].kind == TOKEN_COMMA || token[1].kind == TOKEN_RIGHT_PAREN ||
                    token[1].kind == TOKEN_ARROW || token[1].kind == TOKEN_EQUAL);
    return parse_parameter_of(parser, !is_bare);
}

static Syntax *parse_type_parameter(Parser *parser) {
    Syntax *parameter = parser_begin(parser, SYNTAX_TYPE_PARAMETER);
    parameter->variables.attributes = parse_attributes(parser);
    if (parser_accept(parser, TOKEN_IN)) parameter->modifiers = MODIFIER_IN;
    else if (parser_accept(parser, TOKEN_OUT)) parameter->modifiers = MODIFIER_OUT;
    parse_identifier(parser, parameter);
    return parser_finish(parser, parameter);
}

Syntax *parse_type_parameters(Parser *parser) {
    if (!parser_accept(parser, TOKEN_LESS)) return NULL;
    Syntax *parameters = parse_separated(parser, parse_type_parameter);
    parser_expect(parser, TOKEN_GREATER);
    return parameters;
}

static Syntax *parse_constraint(Parser *parser) {
    const Token *token = parser->token;
    bool is_word = token->kind == TOKEN_CLASS || token->kind == TOKEN_STRUCT ||
                   token->kind == TOKEN_NEW || token->kind == TOKEN_DEFAULT ||
                   token->word == TOKEN_UNMANAGED || token->word == TOKEN_NOTNULL ||
                   (token->word == TOKEN_ALLOWS && token[1].kind == TOKEN_REF);
    if (!is_word) return parse_type(parser);
    Syntax *constraint = parser_begin_with_token(parser, SYNTAX_CONSTRAINT);
    if (constraint->token == TOKEN_CLASS) parser_accept(parser, TOKEN_QUESTION);
    if (constraint->token == TOKEN_NEW && parser_expect(parser, TOKEN_LEFT_PAREN))
        parser_expect(parser, TOKEN_RIGHT_PAREN);
    if (constraint->token == TOKEN_ALLOWS && parser_expect(parser, TOKEN_REF))
        parser_expect(parser, TOKEN_STRUCT);
    return parser_finish(parser, constraint);
}

Syntax *parse_constraints(Parser *parser) {
    SyntaxList clauses = {0};
    while (parser_is_at(parser, TOKEN_WHERE)) {
        Syntax *clause = parser_begin_with_token(parser, SYNTAX_CONSTRAINT_CLAUSE);
        parse_identifier(parser, clause);
        parser_expect(parser, TOKEN_COLON);
        clause->list.items = parse_separated(parser, parse_constraint);
        syntax_list_add(&clauses, parser_finish(parser, clause));
    }
    return clauses.head;
}

void parse_signature(Parser *parser, Syntax *function) {
    function->function.type_parameters = parse_type_parameters(parser);
    function->function.parameters = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_parameter);
    function->function.constraints = parse_constraints(parser);
}

static void parse_body_with(Parser *parser, Syntax *function, ParseItem *parse_body) {
    FunctionContext outer = parser->function;
    parser->function = (FunctionContext){.is_async = function->modifiers & MODIFIER_ASYNC};
    function->function.body = parse_body(parser);
    if (parser->function.has_yield) function->modifiers |= MODIFIER_IS_ITERATOR;
    parser->function = outer;
}

void parse_function_body(Parser *parser, Syntax *function) {
    if (parser_is_at(parser, TOKEN_LEFT_BRACE)) {
        parse_body_with(parser, function, parse_block);
        if (parser_is_at(parser, TOKEN_ARROW))
            parser_error(parser, function->start, "CS8057",
                         "a function has either a block or '=>', not both");
        return;
    }
    if (parser_accept(parser, TOKEN_ARROW)) parse_body_with(parser, function, parse_expression);
    parser_expect(parser, TOKEN_SEMICOLON);
}

static Token *skip_lambda_modifiers(Token *token) {
    while (token->kind == TOKEN_STATIC ||
           (token->word == TOKEN_ASYNC && token[1].kind != TOKEN_ARROW))
        token++;
    return token;
}

static bool starts_lambda_parameters(const Parser *parser, const Token *token) {
    if (token->kind == TOKEN_IDENTIFIER) return token[1].kind == TOKEN_ARROW;
    return token->kind == TOKEN_LEFT_PAREN && skip_brackets(parser, token)->kind == TOKEN_ARROW;
}

bool is_lambda(Parser *parser) {
    Token *token = parser->token;
    while (token->kind == TOKEN_LEFT_BRACKET) token = skip_brackets(parser, token);
    token = skip_lambda_modifiers(token);
    if (starts_lambda_parameters(parser, token)) return true;
    if (token->kind == TOKEN_REF) token += token[1].kind == TOKEN_READONLY ? 2 : 1;
    Token *open = skip_type(parser, token, TYPE_ANYWHERE);
    if (!open || open->kind != TOKEN_LEFT_PAREN) return false;
    /* `a ? () => 1 : null` is a conditional. */
    if (open[-1].kind == TOKEN_QUESTION && !is_only_a_type(token, open - 1)) return false;
    return starts_lambda_parameters(parser, open);
}

bool is_anonymous_method(const Parser *parser) {
    return skip_lambda_modifiers(parser->token)->kind == TOKEN_DELEGATE;
}

static Syntax *begin_lambda(Parser *parser, SyntaxKind kind) {
    Syntax *lambda = parser_begin(parser, kind);
    lambda->function.attributes = parse_attributes(parser);
    for (Token *end = skip_lambda_modifiers(parser->token); parser->token < end;) {
        Token *token = parser_advance(parser);
        Modifier modifier = token->word ? MODIFIER_ASYNC : MODIFIER_STATIC;
        if (lambda->modifiers & modifier)
            parser_error(parser, token->start, "CS1004", "'%s' is written twice", token->name);
        lambda->modifiers |= modifier;
    }
    return lambda;
}

Syntax *parse_lambda(Parser *parser) {
    parser_enter(parser);
    Syntax *lambda = begin_lambda(parser, SYNTAX_LAMBDA);
    if (!starts_lambda_parameters(parser, parser->token)) {
        lambda->modifiers |= parse_modifiers(parser, MODIFIERS_OF_RESULTS);
        lambda->function.type = parse_type(parser);
    }
    lambda->function.parameters =
        parser_is_at(parser, TOKEN_LEFT_PAREN)
            ? parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_lambda_parameter)
            : parse_lambda_parameter(parser);
    SYNTAX_EACH (parameter, lambda->function.parameters)
        if (!parameter->variable.type != !lambda->function.parameters->variable.type)
            parser_error(parser, parameter->start, "CS0748",
                         "give types to all of a lambda's parameters, or to none");
    lambda->focus = parser->token->start;
    parser_expect(parser, TOKEN_ARROW);
    parse_body_with(parser, lambda,
                    parser_is_at(parser, TOKEN_LEFT_BRACE) ? parse_block : parse_expression);
    return parser_leave(parser, parser_finish(parser, lambda));
}

Syntax *parse_anonymous_method(Parser *parser) {
    Syntax *method = begin_lambda(parser, SYNTAX_ANONYMOUS_METHOD);
    method->focus = parser_advance(parser)->start;
    if (parser_is_at(parser, TOKEN_STAR)) return parser_refuse_unsafe(parser);
    if (parser_is_at(parser, TOKEN_LEFT_PAREN)) {
        method->modifiers |= MODIFIER_HAS_PARAMETER_LIST;
        method->function.parameters = parse_bracketed(parser, TOKEN_LEFT_PAREN, parse_parameter);
    }
    parse_body_with(parser, method, parse_block);
    return parser_finish(parser, method);
}

/* The parser's entry point, and its handling of tokens, nodes, lists and errors. */
#include "compiler/syntax/parser.h"

static void abandon(Parser *parser) {
    parser->is_abandoned = true;
    parser->token = parser->last;
}

void parser_error(Parser *parser, uint32_t offset, const char *code, const char *format, ...) {
    bool is_cascade = parser->is_recovering || parser->is_abandoned || parser->token->is_faulty;
    parser->is_recovering = true;
    if (is_cascade) return;
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(parser->arena, format, arguments);
    va_end(arguments);
    diagnostics_error(parser->diagnostics, (Location){parser->source, offset}, code, "%s", message);
}

uint32_t parser_missing_offset(const Parser *parser) {
    return parser->token->starts_line ? parser->previous_end : parser->token->start;
}

bool parser_expect(Parser *parser, TokenKind kind) {
    if (parser_accept(parser, kind)) return true;
    const char *code = kind == TOKEN_SEMICOLON     ? "CS1002"
                       : kind == TOKEN_RIGHT_PAREN ? "CS1026"
                       : kind == TOKEN_RIGHT_BRACE ? "CS1513"
                       : kind == TOKEN_LEFT_BRACE  ? "CS1514"
                                                   : "CS1003";
    parser_error(parser, parser_missing_offset(parser), code, "'%s' expected", token_text(kind));
    return false;
}

void parser_close(Parser *parser, const Token *open, TokenKind closer) {
    if (parser_expect(parser, closer) || open->kind != closer - 1) return;
    if (&parser->tokens[open->partner] <= parser->token) return;
    parser->token = &parser->tokens[open->partner];
    parser_advance(parser);
}

Syntax *parser_refuse_unsafe(Parser *parser) {
    parser_error(parser, parser->token->start, "HOIST1401",
                 "hoist does not support unsafe code or pointers");
    Syntax *node = parser_begin(parser, SYNTAX_ERROR);
    abandon(parser);
    return node;
}

void parser_refuse_depth(Parser *parser, uint32_t offset) {
    parser->is_recovering = false;
    parser_error(parser, offset, "HOIST1403",
                 "the code nests more than %d levels deep here; split it up", SYNTAX_DEEPEST);
    abandon(parser);
}

static bool is_between_statements(const Token *token) {
    if (token->kind == TOKEN_END || token->kind == TOKEN_RIGHT_BRACE) return true;
    if (token[-1].kind == TOKEN_SEMICOLON) return true;
    return token->starts_line && (token->kind == TOKEN_IDENTIFIER || token->kind >= TOKEN_BOOL);
}

void parser_recover(Parser *parser, const Token *first) {
    if (parser->token == first) parser_advance(parser);
    if (!parser->is_recovering) return;
    while (!is_between_statements(parser->token)) {
        TokenKind kind = parser->token->kind;
        if (kind != TOKEN_LESS && parser->token->partner)
            parser->token = &parser->tokens[parser->token->partner];
        parser_advance(parser);
    }
    parser->is_recovering = parser->token == parser->last;
}

Syntax *parser_begin(Parser *parser, SyntaxKind kind) {
    Syntax *node = arena_allocate(parser->arena, syntax_size(kind));
    node->kind = kind;
    node->source = parser->source;
    node->start = node->end = node->focus = parser->token->start;
    return node;
}

Syntax *parser_begin_after(Parser *parser, SyntaxKind kind, Syntax *first_child) {
    Syntax *node = parser_begin(parser, kind);
    node->start = first_child->start;
    node->children[0] = first_child;
    return node;
}

Syntax *parser_begin_with_token(Parser *parser, SyntaxKind kind) {
    Syntax *node = parser_begin(parser, kind);
    Token *token = parser_advance(parser);
    node->token = token->word ? token->word : token->kind;
    return node;
}

/* Passes loop along chains of operators and of `else if`, so those links add no height. */
static bool continues_chain(const Syntax *node, uint32_t index, const Syntax *child) {
    if (child->kind != node->kind) return false;
    if (node->kind == SYNTAX_IF) return index == 2;
    return index == 0 && (node->kind == SYNTAX_BINARY || node->kind == SYNTAX_BINARY_PATTERN);
}

Syntax *parser_finish(Parser *parser, Syntax *node) {
    if (parser->previous_end > node->end) node->end = parser->previous_end;
    uint32_t height = node->height;
    bool declares_nothing = node->kind != SYNTAX_SINGLE_DESIGNATION;
    for (uint32_t i = 0, count = syntax_child_count(node->kind); i < count; i++) {
        SYNTAX_EACH (child, node->children[i]) {
            uint32_t above_child = child->height + !continues_chain(node, i, child);
            if (above_child > height) height = above_child;
            declares_nothing &= child->declares_nothing;
        }
    }
    /* Each clause of a query will become a call around the ones before it. */
    if (node->kind == SYNTAX_QUERY) height += 2 * syntax_count(node->list.items);
    if (height > SYNTAX_DEEPEST) parser_refuse_depth(parser, node->start);
    node->height = (uint16_t)(height > SYNTAX_DEEPEST ? SYNTAX_DEEPEST + 1 : height);
    node->declares_nothing = declares_nothing;
    return node;
}

void parse_identifier(Parser *parser, Syntax *node) {
    Token *token = parser->token;
    node->focus = token->start;
    node->name = token->kind == TOKEN_IDENTIFIER ? token->name : names_of(parser->names, "");
    if (parser_accept(parser, TOKEN_IDENTIFIER)) return;
    if (token->kind >= TOKEN_BOOL && !token->starts_line)
        parser_error(parser, token->start, "CS1001",
                     "identifier expected; '%s' is a keyword, but '@%s' is a name", token->name,
                     token->name);
    else parser_error(parser, parser_missing_offset(parser), "CS1001", "identifier expected");
}

Syntax *parse_separated(Parser *parser, ParseItem *parse_item) {
    SyntaxList items = {0};
    do syntax_list_add(&items, parse_item(parser));
    while (parser_accept(parser, TOKEN_COMMA));
    return items.head;
}

static Syntax *parse_list(Parser *parser, TokenKind opener, ParseItem *parse_item,
                          bool allows_last_comma) {
    Token *open = parser->token;
    TokenKind closer = (TokenKind)(opener + 1);
    if (!parser_expect(parser, opener) || parser_accept(parser, closer)) return NULL;
    uint32_t open_conditionals = parser->open_conditionals;
    parser->open_conditionals = 0;
    SyntaxList items = {0};
    if (!parser_is_at(parser, TOKEN_SEMICOLON)) {
        do syntax_list_add(&items, parse_item(parser));
        while (parser_accept(parser, TOKEN_COMMA) &&
               !(allows_last_comma && parser_is_at(parser, closer)));
    }
    if (starts_expression(parser->token) ||
        (opener == TOKEN_LEFT_BRACE && parser_is_at(parser, TOKEN_SEMICOLON)))
        parser_error(parser, parser_missing_offset(parser), "CS1003", "',' or '%s' expected",
                     token_text(closer));
    parser_close(parser, open, closer);
    parser->open_conditionals = open_conditionals;
    return items.head;
}

Syntax *parse_bracketed(Parser *parser, TokenKind opener, ParseItem *parse_item) {
    return parse_list(parser, opener, parse_item, opener == TOKEN_LEFT_BRACE);
}

Syntax *parse_collection_items(Parser *parser, ParseItem *parse_item) {
    return parse_list(parser, TOKEN_LEFT_BRACKET, parse_item, true);
}

static Syntax *list_defines(const Lexer *lexer, const Syntax *unit) {
    SyntaxList defines = {0};
    for (uint32_t i = 0; i < lexer->symbols.count; i++) {
        Name symbol = lexer->symbols.items[i];
        if (map_get_number(&lexer->symbol_states, map_key(symbol)) != SYMBOL_DEFINED) continue;
        syntax_list_add(&defines, syntax_new(lexer->arena, SYNTAX_NAME, unit));
        defines.tail->name = symbol;
    }
    return defines.head;
}

Syntax *syntax_parse(Arena *arena, Names *names, Diagnostics *diagnostics, const Source *source,
                     bool debug) {
    uint32_t earlier_errors = diagnostics->error_count;
    Lexer lexer = {.arena = arena, .names = names, .diagnostics = diagnostics, .source = source};
    preprocessor_define(&lexer, names_of(names, "TRACE"));
    preprocessor_define(&lexer, names_of(names, debug ? "DEBUG" : "RELEASE"));
    lexer_run(&lexer);
    Parser parser = {.arena = arena,
                     .names = names,
                     .diagnostics = diagnostics,
                     .source = source,
                     .has_unclosed_brace = lexer.open_braces > 0,
                     .tokens = lexer.tokens,
                     .token = lexer.tokens,
                     .last = &lexer.tokens[lexer.token_count - 1]};
    Syntax *unit = parse_unit(&parser);
    unit->unit.defines = list_defines(&lexer, unit);
    if (diagnostics->error_count == earlier_errors)
        snippet_complete(&parser, unit, lexer.generated_name);
    memory_free(lexer.tokens);
    return unit;
}

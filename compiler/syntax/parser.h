/* The recursive-descent parser's state and helpers. Private to this folder.

   Where C# is ambiguous the parser looks ahead with skip_ and is_ functions, which take a token and
   build nothing, so it never backtracks. After an error it reports nothing more until the next
   statement or member. */
#ifndef COMPILER_SYNTAX_PARSER_H
#define COMPILER_SYNTAX_PARSER_H

#include "compiler/syntax/lexer.h"

/* What is particular to the function being read. */
typedef struct FunctionContext {
    bool is_async, has_yield, has_await;
} FunctionContext;

typedef struct Parser {
    Arena *arena;
    Names *names;
    Diagnostics *diagnostics;
    const Source *source;
    Token *tokens, *token; /* `token` is the next one to read */
    Token *last;           /* END */
    uint32_t previous_end, depth;
    uint32_t open_conditionals; /* how many ?: still want their colon */
    bool is_recovering, is_abandoned, is_in_query, has_unclosed_brace;
    FunctionContext function;
    Syntax *property; /* whose accessors are being read */
} Parser;

typedef struct SyntaxList {
    Syntax *head, *tail;
} SyntaxList;

typedef enum Precedence {
    PRECEDENCE_NONE,
    PRECEDENCE_COALESCE,
    PRECEDENCE_OR_ELSE,
    PRECEDENCE_AND_ALSO,
    PRECEDENCE_OR,
    PRECEDENCE_XOR,
    PRECEDENCE_AND,
    PRECEDENCE_EQUALITY,
    PRECEDENCE_RELATIONAL,
    PRECEDENCE_SHIFT,
    PRECEDENCE_ADDITIVE,
    PRECEDENCE_MULTIPLICATIVE,
    PRECEDENCE_SWITCH,
    PRECEDENCE_RANGE,
} Precedence;

typedef enum TypeContext {
    TYPE_ANYWHERE,
    TYPE_IN_TEST,  /* after `is` or `as`, where a ? may begin a conditional */
    TYPE_AFTER_NEW /* where brackets are not part of the type */
} TypeContext;

typedef Syntax *ParseItem(Parser *parser);

static inline void syntax_list_add(SyntaxList *list, Syntax *node) {
    if (list->tail) list->tail->next = node;
    else list->head = node;
    list->tail = node;
}

/* Contextual words match too. */
static inline bool token_is(const Token *token, TokenKind kind) {
    return token->kind == kind || token->word == kind;
}

static inline bool token_is_predefined_type(const Token *token) {
    return token->kind >= TOKEN_BOOL && token->kind <= TOKEN_VOID;
}

static inline bool parser_is_at(const Parser *parser, TokenKind kind) {
    return token_is(parser->token, kind);
}

/* The token after this bracket's partner; END if it has none. */
static inline Token *skip_brackets(const Parser *parser, const Token *open) {
    return open->partner ? &parser->tokens[open->partner + 1] : parser->last;
}

static inline Token *parser_advance(Parser *parser) {
    Token *token = parser->token;
    if (token->is_faulty) parser->is_recovering = true;
    if (token == parser->last) return token;
    parser->previous_end = token->end;
    return parser->token++;
}

static inline bool parser_accept(Parser *parser, TokenKind kind) {
    if (!parser_is_at(parser, kind)) return false;
    parser_advance(parser);
    return true;
}

/* parser.c */
bool parser_expect(Parser *parser, TokenKind kind);

/* Expects the partner of `open`; after an error, goes on from there. */
void parser_close(Parser *parser, const Token *open, TokenKind closer);

void parser_error(Parser *parser, uint32_t offset, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Where something that is missing is reported: at the end of the line that lacks it. */
uint32_t parser_missing_offset(const Parser *parser);

/* Reports, skips the rest of the file and returns an ERROR. */
Syntax *parser_refuse_unsafe(Parser *parser);

/* Reports and ends the parse, so that all calls return. */
void parser_refuse_depth(Parser *parser, uint32_t offset);

/* These count one level of recursion. */
static inline void parser_enter(Parser *parser) {
    if (++parser->depth > 2 * SYNTAX_DEEPEST) parser_refuse_depth(parser, parser->token->start);
}

static inline Syntax *parser_leave(Parser *parser, Syntax *result) {
    parser->depth--;
    return result;
}

/* After a statement or member that began at `first`: moves on to where the next one may start. */
void parser_recover(Parser *parser, const Token *first);

/* A node that starts at the next token, or at its first child, and is focused on the next token. */
Syntax *parser_begin(Parser *parser, SyntaxKind kind);
Syntax *parser_begin_after(Parser *parser, SyntaxKind kind, Syntax *first_child);

/* As parser_begin, and reads that token into the node's `token`. */
Syntax *parser_begin_with_token(Parser *parser, SyntaxKind kind);
Syntax *parser_finish(Parser *parser, Syntax *node);

/* Reads an identifier into the node's name and focus. */
void parse_identifier(Parser *parser, Syntax *node);

/* Items separated by commas, with no brackets. */
Syntax *parse_separated(Parser *parser, ParseItem *parse_item);

/* The same in brackets. The list may be empty; in braces a comma may end it. */
Syntax *parse_bracketed(Parser *parser, TokenKind opener, ParseItem *parse_item);

/* The same in square brackets, where a comma may end the list. */
Syntax *parse_collection_items(Parser *parser, ParseItem *parse_item);

/* parse_type.c. These return the token after, or NULL if there is no such thing at `token`. */
Token *skip_type(Parser *parser, Token *token, TypeContext context);
Token *skip_type_arguments(Parser *parser, Token *less);

/* Whether the type in [first, after) could not also be read as an expression. */
bool is_only_a_type(const Token *first, const Token *after);
Syntax *parse_type(Parser *parser);
Syntax *parse_type_in(Parser *parser, TypeContext context);
Syntax *parse_type_arguments(Parser *parser);
Syntax *parse_simple_name(Parser *parser);
Syntax *parse_qualified_name(Parser *parser);

/* Reads any number of [,] and returns the array of `element` that they make. */
Syntax *parse_ranks(Parser *parser, Syntax *element);

/* parse_expression.c */
bool starts_expression(const Token *token);
bool is_cast(Parser *parser, Token *open);
bool is_await(const Parser *parser, const Token *token);

/* The operator at `token`, with >> and the like joined from `*length` tokens. */
TokenKind operator_at(const Token *token, uint32_t *length);
Precedence precedence_of(const Token *token);
Syntax *parse_expression(Parser *parser);
Syntax *parse_binary(Parser *parser, Precedence lowest);
Syntax *parse_assignment_to(Parser *parser, Syntax *left);

/* parse_primary.c */
Syntax *parse_postfix(Parser *parser);
Syntax *parse_argument(Parser *parser);
Syntax *parse_arguments(Parser *parser);
Syntax *parse_declaration_expression(Parser *parser);
Syntax *parse_initializer(Parser *parser);
Syntax *parse_variable_value(Parser *parser);

/* parse_function.c */
bool is_lambda(Parser *parser);
bool is_anonymous_method(const Parser *parser);
Syntax *parse_lambda(Parser *parser);
Syntax *parse_anonymous_method(Parser *parser);
Syntax *parse_attributes(Parser *parser);
Syntax *parse_attribute_section(Parser *parser);
Syntax *parse_parameter(Parser *parser);
Syntax *parse_type_parameters(Parser *parser);
Syntax *parse_constraints(Parser *parser);

/* The modifier that `token` is, or 0. */
Modifier modifier_at(Parser *parser, Token *token);

/* Reads modifiers for as long as they are among `possible`. */
uint32_t parse_modifiers(Parser *parser, uint32_t possible);

/* All that follows a function's name, up to its body. */
void parse_signature(Parser *parser, Syntax *function);

/* A block, `=> value;` or `;`. */
void parse_function_body(Parser *parser, Syntax *function);

/* parse_pattern.c. `lowest` bounds the operators of constants. */
Syntax *parse_pattern(Parser *parser, Precedence lowest);
Syntax *parse_designation(Parser *parser);
Syntax *parse_switch_expression(Parser *parser, Syntax *value);

/* An identifier that can name a variable here, unlike `when` in a pattern or `select` in a query.
 */
bool is_free_identifier(const Parser *parser, const Token *token);

/* parse_query.c */
bool is_query(Parser *parser);
bool is_query_word(const Token *token);
Syntax *parse_query(Parser *parser);

/* parse_statement.c */
Syntax *parse_statement(Parser *parser);
Syntax *parse_block(Parser *parser);
Syntax *parse_variable(Parser *parser);

/* parse_declaration.c */
Syntax *parse_unit(Parser *parser);

/* snippet.c: supplies what pasted code lacks, with a note for each thing. */
void snippet_complete(Parser *parser, Syntax *unit, const char *generated_name);

#endif

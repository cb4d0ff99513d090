/* Turns a file into tokens. Private to this folder. */
#ifndef COMPILER_SYNTAX_LEXER_H
#define COMPILER_SYNTAX_LEXER_H

#include "compiler/syntax/syntax.h"

typedef struct Token {
    TokenKind kind;
    TokenKind word;   /* an IDENTIFIER's contextual word */
    bool starts_line; /* nothing but spaces and comments precede it on its line */
    bool is_faulty;   /* an error was reported in it or just before it */
    uint32_t start, end;
    uint32_t partner; /* index of the token that closes this bracket; 0 if none does */
    union {
        Name name;
        Literal *literal;
    };
} Token;

/* An #if or #region that is still open. */
typedef struct Section {
    bool is_region, was_taken, has_else;
} Section;

typedef enum SymbolState { SYMBOL_NOT_MENTIONED, SYMBOL_DEFINED, SYMBOL_UNDEFINED } SymbolState;

typedef struct Lexer {
    Arena *arena;
    Names *names;
    Diagnostics *diagnostics;
    const Source *source;
    const char *chars;
    uint32_t offset, depth;
    bool at_line_start, is_faulty, is_abandoned;
    Token *tokens; /* the last is END; the caller frees them with memory_free */
    uint32_t token_count, token_capacity;
    VECTOR(uint32_t) open_brackets;
    uint32_t open_braces;
    VECTOR(Section) sections;
    Map symbol_states;
    VECTOR(Name) symbols;       /* all that are or were defined */
    const char *generated_name; /* where the first name such as <>c is */
} Lexer;

void lexer_run(Lexer *lexer);

/* Steps over spaces, comments and directives. */
void lexer_skip_trivia(Lexer *lexer);

/* Reads the token at `offset`, which is not the end of the file. */
void lexer_read_token(Lexer *lexer);

/* Adds a token that ends at `offset`. The pointer lasts until the next one is added. */
Token *lexer_add(Lexer *lexer, TokenKind kind, uint32_t start);

void lexer_error(Lexer *lexer, uint32_t offset, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* These give a length in bytes, which is 0 if there is no such thing at `offset`. */
uint32_t lexer_space_at(const Lexer *lexer, uint32_t offset);
uint32_t lexer_line_break_at(const Lexer *lexer, uint32_t offset);

uint32_t lexer_line_end(const Lexer *lexer, uint32_t offset);

/* Reads an identifier with no @; NULL if there is none at `offset`. */
Name lexer_read_name(Lexer *lexer);

/* Reads \u, \U or \x and its digits at `*offset`; false if they are malformed. */
bool lexer_read_hex_escape(const Lexer *lexer, uint32_t *offset, uint32_t *code_point);

void lexer_read_number(Lexer *lexer);
void lexer_read_character(Lexer *lexer);

/* False, with nothing read, if no string starts at `offset`. */
bool lexer_read_string(Lexer *lexer);

void preprocessor_define(Lexer *lexer, Name symbol);
void preprocessor_read_directive(Lexer *lexer);
void preprocessor_finish(Lexer *lexer);

static inline bool lexer_is_at_end(const Lexer *lexer) {
    return lexer->offset >= lexer->source->text.length;
}

static inline bool is_decimal_digit(char c) {
    return c >= '0' && c <= '9';
}

/* 16 if it is not a digit. */
static inline uint32_t hex_digit_value(char c) {
    if (is_decimal_digit(c)) return (uint32_t)(c - '0');
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'f' ? (uint32_t)((c | 0x20) - 'a' + 10) : 16;
}

#endif

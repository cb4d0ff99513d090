/* The lexer's main loop: spaces, comments, identifiers and punctuation. */
#include "compiler/syntax/lexer.h"

enum { LONGEST_GENERATED_PREFIX = 256, HORIZONTAL_ELLIPSIS = 0x2026 };

typedef struct CodeRange {
    uint16_t first, last;
} CodeRange;

static bool is_in_ranges(uint32_t code_point, const CodeRange *ranges, size_t count) {
    for (size_t i = 0; i < count; i++)
        if (code_point >= ranges[i].first && code_point <= ranges[i].last) return true;
    return false;
}

/* Invisible characters, which are no part of the identifier they stand in. */
static bool is_formatting(uint32_t code_point) {
    static const CodeRange ranges[] = {{0xAD, 0xAD},     {0x200B, 0x200F}, {0x202A, 0x202E},
                                       {0x2060, 0x2064}, {0x2066, 0x206F}, {0xFEFF, 0xFEFF}};
    return is_in_ranges(code_point, ranges, COUNT_OF(ranges));
}

static bool is_ascii_name_character(char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || is_decimal_digit(c) || c == '_';
}

/* Outside Unicode's blocks of spaces, punctuation and symbols, everything counts as a letter. */
static bool is_name_character(uint32_t code_point) {
    static const CodeRange others[] = {
        {0x80, 0xA9},     {0xAB, 0xB4},     {0xB6, 0xB9},     {0xBB, 0xBF},     {0xD7, 0xD7},
        {0xF7, 0xF7},     {0x37E, 0x37E},   {0x1680, 0x1680}, {0x2000, 0x203E}, {0x2041, 0x2070},
        {0x2074, 0x207E}, {0x2080, 0x208F}, {0x20A0, 0x20CF}, {0x2190, 0x2BFF}, {0x2E00, 0x2E7F},
        {0x3000, 0x3004}, {0x3008, 0x3020}, {0xD800, 0xF8FF}, {0xFE10, 0xFE1F}, {0xFE50, 0xFE6F},
        {0xFEFF, 0xFF0F}, {0xFF1A, 0xFF20}, {0xFF3B, 0xFF3E}, {0xFF5B, 0xFF65}, {0xFFE0, 0xFFFF}};
    if (code_point < 0x80) return is_ascii_name_character((char)code_point);
    return code_point <= 0xFFFF && !is_in_ranges(code_point, others, COUNT_OF(others));
}

static uint32_t read_code_point(const Lexer *lexer, uint32_t *offset) {
    size_t next = *offset;
    uint32_t code_point = utf8_next(lexer->source->text, &next);
    *offset = (uint32_t)next;
    return code_point;
}

uint32_t lexer_space_at(const Lexer *lexer, uint32_t offset) {
    static const CodeRange spaces[] = {{0xA0, 0xA0},     {0x1680, 0x1680}, {0x2000, 0x200A},
                                       {0x202F, 0x202F}, {0x205F, 0x205F}, {0x3000, 0x3000}};
    uint8_t first = (uint8_t)lexer->chars[offset];
    if (first < 0x80)
        return first == ' ' || first == '\t' || first == '\v' || first == '\f' || first == 0x1A;
    uint32_t next = offset, code_point = read_code_point(lexer, &next);
    bool is_space = is_in_ranges(code_point, spaces, COUNT_OF(spaces)) || is_formatting(code_point);
    return is_space ? next - offset : 0;
}

uint32_t lexer_line_break_at(const Lexer *lexer, uint32_t offset) {
    const uint8_t *at = (const uint8_t *)lexer->chars + offset;
    if (at[0] == '\n') return 1;
    if (at[0] == '\r') return at[1] == '\n' ? 2 : 1;
    if (at[0] == 0xC2 && at[1] == 0x85) return 2;
    return at[0] == 0xE2 && at[1] == 0x80 && (at[2] == 0xA8 || at[2] == 0xA9) ? 3 : 0;
}

uint32_t lexer_line_end(const Lexer *lexer, uint32_t offset) {
    while (offset < lexer->source->text.length && !lexer_line_break_at(lexer, offset)) offset++;
    return offset;
}

void lexer_error(Lexer *lexer, uint32_t offset, const char *code, const char *format, ...) {
    if (lexer->is_faulty || lexer->is_abandoned) return;
    lexer->is_faulty = true;
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(lexer->arena, format, arguments);
    va_end(arguments);
    diagnostics_error(lexer->diagnostics, (Location){lexer->source, offset}, code, "%s", message);
}

static void close_bracket(Lexer *lexer, TokenKind opener) {
    if (lexer->open_brackets.count == 0) return;
    Token *open = &lexer->tokens[VECTOR_LAST(&lexer->open_brackets)];
    if (open->kind != opener) return;
    open->partner = lexer->token_count - 1;
    lexer->open_brackets.count--;
}

/* Braces win over the other brackets, so that a missing parenthesis upsets one block only. */
static void pair_bracket(Lexer *lexer, TokenKind kind) {
    switch (kind) {
    case TOKEN_RIGHT_PAREN: close_bracket(lexer, TOKEN_LEFT_PAREN); return;
    case TOKEN_RIGHT_BRACKET: close_bracket(lexer, TOKEN_LEFT_BRACKET); return;
    case TOKEN_RIGHT_BRACE:
        if (lexer->open_braces == 0) return;
        lexer->open_braces--;
        while (lexer->tokens[VECTOR_LAST(&lexer->open_brackets)].kind != TOKEN_LEFT_BRACE)
            lexer->open_brackets.count--;
        close_bracket(lexer, TOKEN_LEFT_BRACE);
        return;
    default:
        lexer->open_braces += kind == TOKEN_LEFT_BRACE;
        VECTOR_PUSH(lexer->arena, &lexer->open_brackets, lexer->token_count - 1);
    }
}

static void grow_tokens(Lexer *lexer) {
    lexer->token_capacity += lexer->token_capacity + (uint32_t)lexer->source->text.length / 4 + 16;
    lexer->tokens = memory_resize(lexer->tokens, lexer->token_capacity * sizeof(Token));
}

Token *lexer_add(Lexer *lexer, TokenKind kind, uint32_t start) {
    if (lexer->token_count == lexer->token_capacity) grow_tokens(lexer);
    Token *token = &lexer->tokens[lexer->token_count++];
    *token = (Token){.kind = kind,
                     .starts_line = lexer->at_line_start,
                     .is_faulty = lexer->is_faulty,
                     .start = start,
                     .end = lexer->offset};
    lexer->at_line_start = lexer->is_faulty = false;
    if (kind >= TOKEN_LEFT_BRACE && kind <= TOKEN_RIGHT_PAREN) pair_bracket(lexer, kind);
    return token;
}

static void skip_block_comment(Lexer *lexer) {
    uint32_t start = lexer->offset;
    for (lexer->offset += 2; !lexer_is_at_end(lexer); lexer->offset++) {
        if (lexer->chars[lexer->offset] == '*' && lexer->chars[lexer->offset + 1] == '/') {
            lexer->offset += 2;
            return;
        }
    }
    lexer_error(lexer, start, "CS1035", "this comment is never closed; add '*/'");
}

void lexer_skip_trivia(Lexer *lexer) {
    for (;;) {
        const char *at = lexer->chars + lexer->offset;
        uint32_t length;
        if (at[0] == ' ') {
            lexer->offset++;
        } else if (at[0] > '#' && at[0] != '/' && (uint8_t)at[0] < 0x80) {
            return;
        } else if ((length = lexer_line_break_at(lexer, lexer->offset)) != 0) {
            lexer->offset += length;
            lexer->at_line_start = true;
        } else if (at[0] == '/' && at[1] == '/') {
            lexer->offset = lexer_line_end(lexer, lexer->offset);
        } else if (at[0] == '/' && at[1] == '*') {
            skip_block_comment(lexer);
        } else if (at[0] == '#' && lexer->at_line_start) {
            preprocessor_read_directive(lexer);
        } else {
            length = lexer_space_at(lexer, lexer->offset);
            if (length == 0) return;
            lexer->offset += length;
        }
    }
}

bool lexer_read_hex_escape(const Lexer *lexer, uint32_t *offset, uint32_t *code_point) {
    char letter = lexer->chars[*offset + 1];
    if (letter != 'u' && letter != 'U' && letter != 'x') return false;
    uint32_t wanted = letter == 'U' ? 8 : 4, count = 0;
    *offset += 2;
    for (*code_point = 0; count < wanted && hex_digit_value(lexer->chars[*offset]) < 16; count++)
        *code_point = *code_point * 16 + hex_digit_value(lexer->chars[(*offset)++]);
    return (letter == 'x' ? count > 0 : count == wanted) && *code_point <= 0x10FFFF;
}

static Name read_unicode_name(Lexer *lexer) {
    Buffer spelling = {0};
    while (!lexer_is_at_end(lexer)) {
        uint32_t next = lexer->offset, code_point;
        if (lexer->chars[next] != '\\') code_point = read_code_point(lexer, &next);
        else if (lexer->chars[next + 1] == 'x' || !lexer_read_hex_escape(lexer, &next, &code_point))
            break;
        if (is_name_character(code_point) && !is_formatting(code_point))
            buffer_code_point(&spelling, code_point);
        else if (!is_formatting(code_point) || spelling.length == 0) break;
        lexer->offset = next;
    }
    Name name = spelling.length ? names_intern(lexer->names, buffer_as_text(&spelling)) : NULL;
    buffer_free(&spelling);
    return name;
}

Name lexer_read_name(Lexer *lexer) {
    const char *start = lexer->chars + lexer->offset, *end = start;
    if (is_decimal_digit(*start)) return NULL;
    while (is_ascii_name_character(*end)) end++;
    if (*end == '\\' || (uint8_t)*end >= 0x80) return read_unicode_name(lexer);
    if (end == start) return NULL;
    lexer->offset += (uint32_t)(end - start);
    return names_intern(lexer->names, (Text){start, (size_t)(end - start)});
}

/* Past the <Main> of <Main>b__0, or NULL if what is at `start` is not of that form. */
static const char *skip_generated_prefix(const char *start) {
    const char *at = start + 1;
    for (uint32_t depth = 1; depth > 0; at++) {
        if (at - start > LONGEST_GENERATED_PREFIX) return NULL;
        if (*at == '<') depth++;
        else if (*at == '>') depth--;
        else if (!*at || (!is_ascii_name_character(*at) && !strchr(".$|-", *at))) return NULL;
    }
    if (at == start + 2) return is_ascii_name_character(*at) ? at : NULL;
    if (at[0] == '$') return at[1] == '(' ? at : NULL;
    if (is_decimal_digit(start[1])) return at[0] == '_' && at[1] == '_' ? at : NULL;
    return is_ascii_name_character(at[0]) && at[1] == '_' && at[2] == '_' ? at : NULL;
}

/* The names that decompilers print: <>c, <Main>b__0, <Main>g__Local|0_0, CS$<>8__locals0. */
static bool read_generated_name(Lexer *lexer) {
    const char *start = lexer->chars + lexer->offset, *at = start;
    if (start[0] == 'C' && start[1] == 'S' && start[2] == '$') at += 3;
    else if (*at != '<' || (lexer->offset > 0 && is_ascii_name_character(at[-1]))) return false;
    if (*at == '<') at = skip_generated_prefix(at);
    if (!at) return false;
    bool is_local_function = *at == 'g';
    while (is_ascii_name_character(*at) || *at == '$' || (is_local_function && *at == '|')) at++;
    uint32_t offset = lexer->offset;
    lexer->offset += (uint32_t)(at - start);
    lexer_add(lexer, TOKEN_IDENTIFIER, offset)->name =
        names_intern(lexer->names, (Text){start, (size_t)(at - start)});
    if (!lexer->generated_name) lexer->generated_name = start;
    return true;
}

static bool read_word(Lexer *lexer) {
    uint32_t start = lexer->offset;
    lexer->offset += lexer->chars[start] == '@';
    Name name = lexer_read_name(lexer);
    if (!name) {
        lexer->offset = start;
        return false;
    }
    TokenKind keyword = (TokenKind)name_entry(name)->keyword;
    if (keyword &&
        (lexer->chars[start] == '@' || memchr(lexer->chars + start, '\\', lexer->offset - start)))
        keyword = TOKEN_NONE;
    bool is_reserved = keyword != TOKEN_NONE && keyword < TOKEN_ADD;
    Token *token = lexer_add(lexer, is_reserved ? keyword : TOKEN_IDENTIFIER, start);
    token->word = is_reserved ? TOKEN_NONE : keyword;
    token->name = name;
    return true;
}

static TokenKind maybe_compound(TokenKind operation, char next) {
    return next == '=' ? (TokenKind)(operation - TOKEN_PLUS + TOKEN_PLUS_EQUAL) : operation;
}

/* The parser joins >> and >>>, which may also close type arguments. */
static TokenKind punctuation_at(const char *at) {
    bool doubled = at[1] == at[0];
    switch (at[0]) {
    case '{': return TOKEN_LEFT_BRACE;
    case '}': return TOKEN_RIGHT_BRACE;
    case '[': return TOKEN_LEFT_BRACKET;
    case ']': return TOKEN_RIGHT_BRACKET;
    case '(': return TOKEN_LEFT_PAREN;
    case ')': return TOKEN_RIGHT_PAREN;
    case ',': return TOKEN_COMMA;
    case ';': return TOKEN_SEMICOLON;
    case '~': return TOKEN_TILDE;
    case '.': return !doubled ? TOKEN_DOT : at[2] == '.' ? TOKEN_NONE : TOKEN_DOT_DOT;
    case ':': return doubled ? TOKEN_COLON_COLON : TOKEN_COLON;
    case '?': return doubled ? maybe_compound(TOKEN_QUESTION_QUESTION, at[2]) : TOKEN_QUESTION;
    case '=': return doubled ? TOKEN_EQUAL_EQUAL : at[1] == '>' ? TOKEN_ARROW : TOKEN_EQUAL;
    case '!': return at[1] == '=' ? TOKEN_BANG_EQUAL : TOKEN_BANG;
    case '>': return at[1] == '=' ? TOKEN_GREATER_EQUAL : TOKEN_GREATER;
    case '<':
        if (doubled && !skip_generated_prefix(at + 1))
            return maybe_compound(TOKEN_SHIFT_LEFT, at[2]); /* but List<<>c> */
        return at[1] == '=' ? TOKEN_LESS_EQUAL : TOKEN_LESS;
    case '+': return doubled ? TOKEN_PLUS_PLUS : maybe_compound(TOKEN_PLUS, at[1]);
    case '-':
        if (at[1] == '>') return TOKEN_POINTER_ARROW;
        return doubled ? TOKEN_MINUS_MINUS : maybe_compound(TOKEN_MINUS, at[1]);
    case '&': return doubled ? TOKEN_AMPERSAND_AMPERSAND : maybe_compound(TOKEN_AMPERSAND, at[1]);
    case '|': return doubled ? TOKEN_BAR_BAR : maybe_compound(TOKEN_BAR, at[1]);
    case '*': return maybe_compound(TOKEN_STAR, at[1]);
    case '/': return maybe_compound(TOKEN_SLASH, at[1]);
    case '%': return maybe_compound(TOKEN_PERCENT, at[1]);
    case '^': return maybe_compound(TOKEN_CARET, at[1]);
    default: return TOKEN_NONE;
    }
}

static bool is_curly_quote(uint32_t code_point) {
    return (code_point >= 0x2018 && code_point <= 0x201F) || code_point == 0x2033;
}

/* What is between curly quotes was meant as a literal, so it is not read as code. */
static void reject_curly_quotes(Lexer *lexer, uint32_t start, uint32_t quote) {
    lexer_error(lexer, start, "CS1056",
                "this is a curly quote, as web pages and word processors print it; type %s instead",
                quote <= 0x201B ? "'" : "\"");
    while (!lexer_is_at_end(lexer) && !lexer_line_break_at(lexer, lexer->offset)) {
        uint32_t next = read_code_point(lexer, &lexer->offset);
        if (next == '"' || (is_curly_quote(next) && (next <= 0x201B) == (quote <= 0x201B))) break;
    }
    lexer_add(lexer, TOKEN_LITERAL, start)->literal = ARENA_NEW(lexer->arena, Literal);
}

static void reject_character(Lexer *lexer) {
    uint32_t start = lexer->offset, character = read_code_point(lexer, &lexer->offset);
    if (character == '.' || character == HORIZONTAL_ELLIPSIS) {
        while (lexer->chars[lexer->offset] == '.') lexer->offset++;
        lexer_error(lexer, start, "HOIST1402",
                    "'...' stands for omitted code; write that code, or remove the dots");
    } else if (is_curly_quote(character)) {
        reject_curly_quotes(lexer, start, character);
    } else if (character == '#') {
        lexer_error(lexer, start, "CS1040", "a preprocessor directive must start its line");
        lexer->offset = lexer_line_end(lexer, start);
    } else if (character == '@') {
        lexer_error(lexer, start, "CS1646", "a keyword, identifier or string must follow '@'");
    } else if (character == 0) {
        lexer_error(lexer, start, "CS2015",
                    "this is a binary file, or UTF-16 with no byte-order mark; save it as UTF-8");
        lexer->is_abandoned = true;
    } else if (character == REPLACEMENT_CHARACTER) {
        lexer_error(lexer, start, "CS1056", "this text is not UTF-8; save the file as UTF-8");
    } else if ((character >= 0x2010 && character <= 0x2015) || character == 0x2212) {
        lexer_error(lexer, start, "CS1056", "this is a typographic dash; type '-' instead");
    } else if (character > 0xFF00 && character < 0xFF5F) {
        lexer_error(lexer, start, "CS1056", "this is a full-width character; type '%c' instead",
                    (char)(character - 0xFF00 + ' '));
    } else if (character > ' ' && character < 0x7F) {
        lexer_error(lexer, start, "CS1056", "unexpected character '%c'", (char)character);
    } else {
        lexer_error(lexer, start, "CS1056", "unexpected character U+%04X", character);
    }
}

static bool read_punctuation(Lexer *lexer) {
    static const uint8_t lengths[TOKEN_KIND_COUNT] = {
#define TOKEN(id, text) sizeof(text) - 1,
#include "compiler/syntax/tokens.def"
#undef TOKEN
    };
    uint32_t start = lexer->offset;
    TokenKind kind = punctuation_at(lexer->chars + start);
    if (kind == TOKEN_NONE) return false;
    lexer->offset += lengths[kind];
    lexer_add(lexer, kind, start);
    return true;
}

void lexer_read_token(Lexer *lexer) {
    const char *at = lexer->chars + lexer->offset;
    if (is_decimal_digit(at[0]) || (at[0] == '.' && is_decimal_digit(at[1])))
        lexer_read_number(lexer);
    else if (at[0] == '\'') lexer_read_character(lexer);
    else if (!read_generated_name(lexer) && !read_punctuation(lexer) && !read_word(lexer) &&
             !lexer_read_string(lexer))
        reject_character(lexer);
}

static void learn_keywords(Names *names) {
    for (int kind = TOKEN_BOOL; kind < TOKEN_KIND_COUNT; kind++)
        name_entry(names_of(names, token_text((TokenKind)kind)))->keyword = (uint8_t)kind;
    names->knows_keywords = true;
}

void lexer_run(Lexer *lexer) {
    if (!lexer->names->knows_keywords) learn_keywords(lexer->names);
    lexer->chars = lexer->source->text.chars;
    lexer->at_line_start = true;
    for (lexer_skip_trivia(lexer); !lexer_is_at_end(lexer) && !lexer->is_abandoned;
         lexer_skip_trivia(lexer))
        lexer_read_token(lexer);
    preprocessor_finish(lexer);
    if (lexer->is_abandoned) lexer->token_count = 0;
    lexer_add(lexer, TOKEN_END, lexer->offset);
}

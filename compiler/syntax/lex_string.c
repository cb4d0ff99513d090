/* Character and string literals: regular, verbatim, raw and interpolated. A string is first cut
   into pieces of text and holes; the pieces are decoded at its end, which gives a raw string's
   indentation. */
#include "compiler/syntax/lexer.h"

typedef struct StringForm {
    uint32_t start;
    uint32_t dollars, quotes; /* `quotes` is 1 unless the string is raw */
    bool is_verbatim, is_raw, is_multiline;
    Text indentation;
} StringForm;

typedef struct Piece {
    uint32_t start, end;
    Literal *literal;
} Piece;

static uint32_t run_length(const Lexer *lexer, char c) {
    uint32_t length = 0;
    while (lexer->chars[lexer->offset + length] == c) length++;
    return length;
}

static uint32_t skip_spaces(const Lexer *lexer, uint32_t offset) {
    while (lexer_space_at(lexer, offset)) offset += lexer_space_at(lexer, offset);
    return offset;
}

static uint32_t read_escape(Lexer *lexer, uint32_t *offset) {
    static const char letters[] = "'\"\\0abefnrtv", values[] = "'\"\\\0\a\b\033\f\n\r\t\v";
    uint32_t start = *offset, code_point = 0;
    const char *letter = memchr(letters, lexer->chars[start + 1], sizeof letters - 1);
    if (letter) {
        *offset += 2;
        return (uint8_t)values[letter - letters];
    }
    if (lexer_read_hex_escape(lexer, offset, &code_point)) return code_point;
    lexer_error(lexer, start, "CS1009", "unknown escape sequence; write \\\\ for a backslash");
    *offset = start + 1;
    return '\\';
}

static uint32_t read_plain(Lexer *lexer, uint32_t *offset) {
    size_t next = *offset;
    uint32_t code_point = utf8_next(lexer->source->text, &next);
    if (code_point == REPLACEMENT_CHARACTER && next == *offset + 1)
        lexer_error(lexer, *offset, "HOIST1404",
                    "this text is in an old code page; save the file as UTF-8");
    *offset = (uint32_t)next;
    return code_point;
}

/* At the start of a line of a multi-line raw string. Blank lines may be shorter. */
static uint32_t skip_indentation(Lexer *lexer, const StringForm *form, uint32_t offset) {
    uint32_t same = 0;
    while (same < form->indentation.length &&
           lexer->chars[offset + same] == form->indentation.chars[same])
        same++;
    if (same < form->indentation.length &&
        !lexer_line_break_at(lexer, skip_spaces(lexer, offset + same)))
        lexer_error(lexer, offset, lexer_space_at(lexer, offset + same) ? "CS9003" : "CS8999",
                    "this line must start with the same white space as the closing quotes");
    return offset + same;
}

static void decode(Lexer *lexer, const StringForm *form, Piece piece, bool starts_line) {
    uint16_t *units = ARENA_ARRAY(lexer->arena, uint16_t, piece.end - piece.start);
    size_t length = 0;
    uint32_t offset = starts_line ? skip_indentation(lexer, form, piece.start) : piece.start;
    while (offset < piece.end) {
        char c = lexer->chars[offset];
        bool ends_line = form->is_multiline && lexer_line_break_at(lexer, offset);
        bool is_escape = c == '\\' && !form->is_raw && !form->is_verbatim;
        bool is_doubled = c == '"' || (form->dollars && (c == '{' || c == '}'));
        if (is_doubled && !form->is_raw && offset + 1 < piece.end) offset++;
        uint32_t code_point = is_escape ? read_escape(lexer, &offset) : read_plain(lexer, &offset);
        length += utf16_encode(code_point, units + length);
        if (ends_line && !(c == '\r' && lexer->chars[offset] == '\n'))
            offset = skip_indentation(lexer, form, offset);
    }
    *piece.literal = (Literal){LITERAL_STRING, .string = {units, length}};
}

static bool is_cut_short(const Lexer *lexer, const StringForm *form) {
    if (lexer_is_at_end(lexer)) return true;
    return !form->is_verbatim && !form->is_multiline && lexer_line_break_at(lexer, lexer->offset);
}

/* Steps over a run of braces in an interpolated string; true if it stopped at a hole. */
static bool scan_braces(Lexer *lexer, const StringForm *form) {
    char brace = lexer->chars[lexer->offset];
    uint32_t start = lexer->offset, run = run_length(lexer, brace);
    bool is_text = form->is_raw ? run < form->dollars : run % 2 == 0;
    lexer->offset += run;
    if (is_text) return false;
    if (brace == '}') {
        if (form->is_raw) lexer_error(lexer, start, "CS9007", "this many '}' need more '$'");
        else lexer_error(lexer, start, "CS8086", "write '}}' for a '}' in an interpolated string");
        return false;
    }
    if (form->is_raw && run >= 2 * form->dollars)
        lexer_error(lexer, start, "CS9006", "this many '{' need more '$' before the string");
    lexer->offset -= form->dollars;
    return true;
}

typedef enum TextEnd { TEXT_AT_HOLE, TEXT_AT_QUOTE, TEXT_CUT_SHORT } TextEnd;

static TextEnd scan_text(Lexer *lexer, const StringForm *form) {
    while (!is_cut_short(lexer, form)) {
        const char *at = lexer->chars + lexer->offset;
        if (at[0] == '"' && form->is_raw) {
            uint32_t run = run_length(lexer, '"');
            if (run >= form->quotes) return TEXT_AT_QUOTE;
            lexer->offset += run;
        } else if (at[0] == '"') {
            if (!form->is_verbatim || at[1] != '"') return TEXT_AT_QUOTE;
            lexer->offset += 2;
        } else if (form->dollars && (at[0] == '{' || at[0] == '}')) {
            if (scan_braces(lexer, form)) return TEXT_AT_HOLE;
        } else {
            bool escapes = at[0] == '\\' && !form->is_raw && !form->is_verbatim;
            lexer->offset += escapes && (at[1] == '"' || at[1] == '\\') ? 2 : 1;
        }
    }
    return TEXT_CUT_SHORT;
}

static void read_format(Lexer *lexer, const StringForm *form) {
    Piece piece = {++lexer->offset, 0, ARENA_NEW(lexer->arena, Literal)};
    for (; !is_cut_short(lexer, form); lexer->offset++) {
        const char *at = lexer->chars + lexer->offset;
        char escape = form->is_verbatim ? '"' : '\\';
        if (!form->is_raw && at[0] == escape && (at[1] == '"' || at[1] == escape)) lexer->offset++;
        else if (at[0] == '}' || (at[0] == '"' && !form->is_raw)) break;
    }
    piece.end = lexer->offset;
    if (piece.end == piece.start)
        lexer_error(lexer, piece.start - 1, "CS8089", "a format must follow ':'");
    decode(lexer, form, piece, false);
    lexer_add(lexer, TOKEN_HOLE_FORMAT, piece.start)->literal = piece.literal;
}

/* Whether the quote at `offset` is more likely the end of the string around an unclosed hole. */
static bool is_last_quote_on_line(const Lexer *lexer) {
    const char *rest = lexer->chars + lexer->offset + 1;
    return rest[-1] == '"' && rest[strcspn(rest, "\"\r\n")] != '"';
}

static void read_hole(Lexer *lexer, const StringForm *form) {
    uint32_t start = lexer->offset, depth = 0;
    lexer->offset += form->dollars;
    lexer_add(lexer, TOKEN_HOLE_START, start);
    for (lexer_skip_trivia(lexer); !lexer_is_at_end(lexer); lexer_skip_trivia(lexer)) {
        char c = lexer->chars[lexer->offset];
        if (depth == 0 && c == ':') read_format(lexer, form);
        if ((depth == 0 && (c == ':' || c == '}')) || is_last_quote_on_line(lexer)) break;
        if (c == '(' || c == '[' || c == '{') depth++;
        else if (depth > 0 && (c == ')' || c == ']' || c == '}')) depth--;
        lexer_read_token(lexer);
    }
    uint32_t end = lexer->offset, braces = 0;
    while (braces < form->dollars && lexer->chars[end + braces] == '}') braces++;
    lexer->offset += braces;
    if (braces < form->dollars)
        lexer_error(lexer, start, braces ? "CS9005" : "CS8076", "this '{' is never closed");
    lexer_add(lexer, TOKEN_HOLE_END, end);
}

/* Takes the line of the closing quotes off the last piece; its spaces are the indentation. */
static void cut_closing_line(Lexer *lexer, StringForm *form, Piece *last) {
    uint32_t line = last->end;
    while (line > last->start && lexer->chars[line - 1] != '\n' && lexer->chars[line - 1] != '\r')
        line--;
    if (skip_spaces(lexer, line) != last->end || lexer->chars[line - 1] == '}') {
        lexer_error(lexer, last->end, "CS9000", "these closing quotes need a line of their own");
    } else if (line == last->start) {
        lexer_error(lexer, last->end, "CS9002", "a multi-line raw string needs a line of content");
    } else {
        form->indentation = (Text){lexer->chars + line, last->end - line};
        last->end = line - 1;
        if (last->end > last->start && lexer_line_break_at(lexer, last->end - 1) == 2) last->end--;
    }
}

static void read_closing_quotes(Lexer *lexer, StringForm *form, TextEnd end, Piece *last) {
    if (end == TEXT_CUT_SHORT) {
        const char *code = form->is_raw ? "CS8997" : form->is_verbatim ? "CS1039" : "CS1010";
        lexer_error(lexer, form->start, code, "this string has no closing quote");
        return;
    }
    uint32_t quotes = form->is_raw ? run_length(lexer, '"') : 1;
    if (quotes > form->quotes)
        lexer_error(lexer, lexer->offset + form->quotes, "CS8998",
                    "a raw string must start with more quotes than it contains in a row");
    lexer->offset += quotes;
    if (form->is_multiline) cut_closing_line(lexer, form, last);
}

static Piece read_piece(Lexer *lexer, StringForm *form, TextEnd *end) {
    Piece piece = {lexer->offset, 0, ARENA_NEW(lexer->arena, Literal)};
    *end = scan_text(lexer, form);
    piece.end = lexer->offset;
    if (*end != TEXT_AT_HOLE) read_closing_quotes(lexer, form, *end, &piece);
    return piece;
}

static void read_interpolated(Lexer *lexer, StringForm *form) {
    if (++lexer->depth > SYNTAX_DEEPEST) {
        lexer_error(lexer, form->start, "HOIST1403", "strings nest more than %d deep here",
                    SYNTAX_DEEPEST);
        lexer->is_abandoned = true;
        lexer->offset = (uint32_t)lexer->source->text.length;
    }
    lexer_add(lexer, TOKEN_INTERPOLATED_START, form->start);
    VECTOR(Piece) pieces = {0};
    for (TextEnd end = TEXT_AT_HOLE; end == TEXT_AT_HOLE;) {
        Piece piece = read_piece(lexer, form, &end);
        VECTOR_PUSH(lexer->arena, &pieces, piece);
        Token *token = lexer_add(lexer, TOKEN_INTERPOLATED_TEXT, piece.start);
        token->end = piece.end;
        token->literal = piece.literal;
        if (end == TEXT_AT_HOLE) read_hole(lexer, form);
    }
    for (uint32_t i = 0; i < pieces.count; i++)
        decode(lexer, form, pieces.items[i], i == 0 && form->is_multiline);
    lexer_add(lexer, TOKEN_INTERPOLATED_END, VECTOR_LAST(&pieces).end);
    lexer->depth--;
}

static void read_opening_quotes(Lexer *lexer, StringForm *form) {
    form->quotes = run_length(lexer, '"');
    form->is_raw = form->quotes >= 3 && !form->is_verbatim;
    if (!form->is_raw) form->quotes = 1;
    lexer->offset += form->quotes;
    if (!form->is_raw && form->dollars > 1) {
        lexer_error(lexer, form->start, "CS9009", "only a raw string may start with several '$'");
        form->dollars = 1;
    }
    if (!form->is_raw) return;
    uint32_t line_end = skip_spaces(lexer, lexer->offset);
    form->is_multiline = lexer_line_break_at(lexer, line_end) != 0;
    if (form->is_multiline) lexer->offset = line_end + lexer_line_break_at(lexer, line_end);
}

bool lexer_read_string(Lexer *lexer) {
    StringForm form = {.start = lexer->offset};
    uint32_t quote = form.start;
    for (; lexer->chars[quote] != '"'; quote++) {
        if (lexer->chars[quote] == '$' && form.dollars < SYNTAX_DEEPEST) form.dollars++;
        else if (lexer->chars[quote] == '@' && !form.is_verbatim) form.is_verbatim = true;
        else return false;
    }
    lexer->offset = quote;
    read_opening_quotes(lexer, &form);
    if (form.dollars) {
        read_interpolated(lexer, &form);
        return true;
    }
    TextEnd end;
    Piece piece = read_piece(lexer, &form, &end);
    decode(lexer, &form, piece, form.is_multiline);
    if ((lexer->chars[lexer->offset] | 0x20) == 'u' && lexer->chars[lexer->offset + 1] == '8') {
        lexer->offset += 2;
        piece.literal->kind = LITERAL_UTF8;
    }
    lexer_add(lexer, TOKEN_LITERAL, form.start)->literal = piece.literal;
    return true;
}

void lexer_read_character(Lexer *lexer) {
    StringForm form = {.start = lexer->offset++};
    Literal *literal = ARENA_NEW(lexer->arena, Literal);
    uint32_t units = 0;
    literal->kind = LITERAL_CHAR;
    while (!is_cut_short(lexer, &form) && lexer->chars[lexer->offset] != '\'') {
        literal->integer = lexer->chars[lexer->offset] == '\\' ? read_escape(lexer, &lexer->offset)
                                                               : read_plain(lexer, &lexer->offset);
        units += literal->integer > 0xFFFF ? 2 : 1;
    }
    if (is_cut_short(lexer, &form))
        lexer_error(lexer, form.start, "CS1010", "this character literal has no closing quote");
    else lexer->offset++;
    if (units == 0) lexer_error(lexer, form.start, "CS1011", "this character literal is empty");
    if (units > 1)
        lexer_error(lexer, form.start, "CS1012",
                    "a character literal holds one character; use double quotes for a string");
    lexer_add(lexer, TOKEN_LITERAL, form.start)->literal = literal;
}

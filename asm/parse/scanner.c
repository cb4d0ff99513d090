#include "asm/parse/scanner.h"

#include <ctype.h>

enum { LONGEST_ANGLED_NAME = 1024 };

/* ---- Characters ---- */

static bool starts(const char *at, const char *prefix) {
    while (*prefix && *at == *prefix) at++, prefix++;
    return !*prefix;
}

static bool is_line_end(char c) {
    return c == '\n' || c == '\r' || !c;
}

/* The size of a space from outside ASCII, as web pages have them; else 0. */
static size_t wide_space_size(const char *at) {
    const uint8_t *bytes = (const uint8_t *)at;
    if (bytes[0] == 0xC2) return bytes[1] == 0xA0 ? 2 : 0;
    if (bytes[0] == 0xE2 && bytes[1] == 0x80)
        return (bytes[2] >= 0x80 && bytes[2] <= 0x8B) || bytes[2] == 0xAF ? 3 : 0;
    return starts(at, "\xE3\x80\x80") || starts(at, "\xEF\xBB\xBF") ? 3 : 0;
}

static bool is_curly_quote(const char *at) {
    return starts(at, "‘") || starts(at, "’") || starts(at, "“") || starts(at, "”");
}

static bool is_ellipsis(const char *at) {
    if (*at == '[' || *at == '(' || *at == '<') at++;
    return starts(at, "...") || starts(at, "…") || starts(at, ". . .") || starts(at, "⋮");
}

static inline bool is_letter(const char *at) {
    uint8_t c = (uint8_t)*at;
    if (c >= 0x80) return !wide_space_size(at) && !is_curly_quote(at) && !is_ellipsis(at);
    return (uint8_t)((c | 0x20) - 'a') < 26 || scan_is_digit(*at) || c == '_' || c == '`' ||
           c == '$' || c == '@' || c == '?';
}

static inline bool is_word_part(const char *at) {
    return *at == '.' ? !starts(at, "...") : is_letter(at);
}

static const char *line_end(const char *at) {
    return at + strcspn(at, "\r\n");
}

static const char *file_end(const Scanner *scanner) {
    return scanner->source->text.chars + scanner->source->text.length;
}

static const char *skip_space(Scanner *scanner, const char *at) {
    for (;;) {
        while (*at == ' ' || (*at >= '\t' && *at <= '\r')) at++;
        if ((at[0] == '/' && at[1] == '/') || starts(at, "```")) { /* or Markdown's fence */
            at = line_end(at);
        } else if (at[0] == '/' && at[1] == '*') {
            const char *end = at + 2;
            while (*end && !starts(end, "*/")) end++;
            if (!*end) {
                scanner->at = at;
                scan_fail(scanner, scan_location(scanner), LISTING_SYNTAX_ERROR,
                          "this comment has no closing */");
            }
            at = end + 2;
        } else if ((uint8_t)*at >= 0x80 && wide_space_size(at)) {
            at += wide_space_size(at);
        } else if ((uint8_t)*at == 0xA0) { /* the same space, saved in a Windows code page */
            at++;
        } else {
            return at;
        }
    }
}

void scan_move_to(Scanner *scanner, const char *place) {
    scanner->last_end = place;
    scanner->at = skip_space(scanner, place);
}

bool scan_starts_line(const Scanner *scanner) {
    for (const char *at = scanner->last_end; at <= scanner->at; at++)
        if (is_line_end(*at)) return true;
    return false;
}

/* ---- Failing ---- */

void scan_fail(Scanner *scanner, Location location, const char *code, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *message = text_format_list(scanner->arena, format, arguments);
    va_end(arguments);
    diagnostics_error(scanner->listing->diagnostics, location, code, "%s", message);
    longjmp(*scanner->on_error, 1);
}

static const char *describe_next(const Scanner *scanner) {
    const char *at = scanner->at;
    if (at == file_end(scanner)) return "the end of the file";
    if (!at[0] || (!at[1] && at + 1 < file_end(scanner)))
        return "a binary file, or UTF-16 with no byte-order mark; save it as UTF-8";
    if (is_curly_quote(at)) return "a curly quote: write ' or \" instead";
    if (*at == '\033') return "a terminal's colour code";
    if ((uint8_t)*at < ' ') return text_format(scanner->arena, "the control character %d", *at);
    Text word = scan_peek_word(scanner);
    return text_format(scanner->arena, "'%.*s'", word.length ? (int)word.length : 1, at);
}

void scan_expected(Scanner *scanner, const char *what) {
    if (is_ellipsis(scanner->at)) longjmp(*scanner->on_ellipsis, 1);
    const char *found = describe_next(scanner);
    if (scanner->at == file_end(scanner)) scanner->at = scanner->last_end;
    scan_fail(scanner, scan_location(scanner), LISTING_SYNTAX_ERROR, "expected %s, but found %s",
              what, found);
}

void scan_descend(Scanner *scanner) {
    if (++scanner->depth > DEEPEST_LISTING)
        scan_fail(scanner, scan_location(scanner), LISTING_OUT_OF_RANGE,
                  "this is nested more than %d deep", DEEPEST_LISTING);
}

static void skip_elision(Scanner *scanner) {
    listing_add_gap(scanner->listing, scan_location(scanner), "what '...' leaves out");
    scanner->is_cut_short = true;
    scanner->blob.length = 0;
    const char *at = scanner->at;
    for (int open = 0; !is_line_end(*at) && !starts(at, "//") && (*at != '}' || open); at++)
        open += (*at == '{') - (*at == '}');
    scan_move_to(scanner, at);
    scan_accept(scanner, ')');
}

bool scan_block(Scanner *scanner, const Location *opening, void (*read_item)(void *),
                void *context) {
    jmp_buf here, *outer = scanner->on_ellipsis;
    scan_descend(scanner);
    const uint32_t depth = scanner->depth, gap_count = scanner->listing->gaps.count;
    if (setjmp(here)) skip_elision(scanner);
    scanner->on_ellipsis = &here;
    scanner->depth = depth;
    while (scanner->at != file_end(scanner) && !(opening && *scanner->at == '}')) {
        if (is_ellipsis(scanner->at)) skip_elision(scanner);
        else if (!scan_accept(scanner, ';')) read_item(context);
    }
    if (opening && !scan_accept(scanner, '}') && !scanner->is_cut_short)
        scan_fail(scanner, *opening, LISTING_SYNTAX_ERROR, "this '{' is never closed");
    scanner->on_ellipsis = outer;
    scanner->depth--;
    return scanner->listing->gaps.count != gap_count;
}

/* ---- Punctuation and words ---- */

bool scan_accept(Scanner *scanner, char mark) {
    if (*scanner->at != mark) return false;
    scan_move_to(scanner, scanner->at + 1);
    return true;
}

bool scan_accept_marks(Scanner *scanner, const char *marks) {
    if (!starts(scanner->at, marks)) return false;
    scan_move_to(scanner, scanner->at + strlen(marks));
    return true;
}

void scan_expect(Scanner *scanner, char mark) {
    if (!scan_accept(scanner, mark)) scan_expected(scanner, (char[]){'\'', mark, '\'', 0});
}

Text scan_peek_word(const Scanner *scanner) {
    const char *end = scanner->at;
    while (is_word_part(end)) end++;
    return (Text){scanner->at, (size_t)(end - scanner->at)};
}

bool scan_accept_word(Scanner *scanner, const char *phrase) {
    const char *at = scanner->at;
    if (*at != *phrase) return false;
    for (; *phrase; phrase++) {
        if (*phrase == ' ' && !is_word_part(at)) at = skip_space(scanner, at);
        else if (*at++ != *phrase) return false;
    }
    if (is_word_part(phrase - 1) && is_word_part(at)) return false;
    scan_move_to(scanner, at);
    return true;
}

void scan_expect_word(Scanner *scanner, const char *phrase) {
    if (!scan_accept_word(scanner, phrase))
        scan_expected(scanner, text_format(scanner->arena, "'%s'", phrase));
}

bool scan_keyword(Scanner *scanner, const Keyword *keywords, uint32_t *flags) {
    for (const Keyword *keyword = keywords; keyword->text[0]; keyword++) {
        if (keyword->text[0] != *scanner->at || !scan_accept_word(scanner, keyword->text)) continue;
        *flags = (*flags & ~keyword_mask(keyword)) | keyword->value;
        return true;
    }
    return false;
}

void scan_flags(Scanner *scanner, const Keyword *keywords, uint32_t *flags) {
    for (;;) {
        if (scan_accept_word(scanner, "flags (")) {
            *flags |= (uint32_t)scan_integer_between(scanner, 0, UINT32_MAX);
            scan_expect(scanner, ')');
        } else if (!scan_keyword(scanner, keywords, flags)) {
            return;
        }
    }
}

/* ---- Quoted text ---- */

static int digit_value(char c) {
    if (scan_is_digit(c)) return c - '0';
    return isxdigit((uint8_t)c) ? (c | 0x20) - 'a' + 10 : 16;
}

static bool read_digits(const char **at, int count, int base, uint32_t *value) {
    *value = 0;
    for (int i = 0; i < count; i++) {
        if (digit_value((*at)[i]) >= base) return false;
        *value = *value * (uint32_t)base + (uint32_t)digit_value((*at)[i]);
    }
    *at += count;
    return true;
}

/* `*at` is after the backslash. */
static uint32_t read_escape(const char **at) {
    static const char letters[] = "tnrabfv0", meanings[] = "\t\n\r\a\b\f\v";
    uint32_t value;
    if (read_digits(at, 3, 8, &value)) return value;
    char c = *(*at)++;
    if ((c == 'u' || c == 'x') && read_digits(at, 4, 16, &value)) return value;
    if (c == 'x' && read_digits(at, 2, 16, &value)) return value;
    if (c == 'U' && read_digits(at, 8, 16, &value) && value <= 0x10FFFF) return value;
    const char *letter = strchr(letters, c);
    return (uint8_t)(letter ? meanings[letter - letters] : c);
}

/* A page that makes the space before a literal non-breaking does the same inside it. */
static bool follows_wide_space(const Scanner *scanner) {
    for (const char *at = scanner->last_end; at < scanner->at; at++)
        if (wide_space_size(at)) return true;
    return false;
}

/* Appends the UTF-16 units to `text`, and returns the place after the closing quote. */
static const char *read_quoted(Scanner *scanner, const char *at) {
    const char quote = *at++;
    bool is_from_page = follows_wide_space(scanner);
    while (*at != quote) {
        if (is_line_end(*at) || (*at == '\\' && !at[1]))
            scan_fail(scanner, scan_location(scanner), LISTING_SYNTAX_ERROR,
                      "the closing %c is missing from this line", quote);
        uint32_t code_point;
        if (*at == '\\' && is_line_end(at[1])) {
            at += 1 + strspn(at + 1, "\r\n \t");
            continue;
        }
        if (*at == '\\' && (uint8_t)at[1] < 0x80) {
            at++;
            code_point = read_escape(&at);
        } else {
            size_t size = 0;
            code_point = utf8_next((Text){at, (size_t)(file_end(scanner) - at)}, &size);
            if (code_point == REPLACEMENT_CHARACTER && size == 1)
                scan_fail(scanner, scan_location(scanner), LISTING_SYNTAX_ERROR,
                          "this text is in an old code page; save the file as UTF-8");
            if (code_point == 0xA0 && is_from_page) code_point = ' ';
            at += size;
        }
        uint16_t units[2] = {(uint16_t)code_point};
        size_t count = code_point > UINT16_MAX ? utf16_encode(code_point, units) : 1;
        buffer_append(&scanner->text, units, count * sizeof *units);
    }
    return at + 1;
}

static Bytes take_bytes(Scanner *scanner, Buffer *buffer) {
    Text bytes = buffer_as_text(buffer);
    buffer->length = 0;
    return (Bytes){arena_copy(scanner->arena, bytes.chars, bytes.length), bytes.length};
}

static Utf16 take_units(Scanner *scanner) {
    Bytes bytes = take_bytes(scanner, &scanner->text);
    return (Utf16){(const void *)bytes.data, bytes.length / 2};
}

static Text to_utf8(Scanner *scanner, Utf16 units) {
    buffer_utf16(&scanner->text, units);
    return (Text){text_copy(scanner->arena, buffer_as_text(&scanner->text)), scanner->text.length};
}

Utf16 scan_string(Scanner *scanner) {
    scanner->text.length = 0;
    do {
        if (*scanner->at != '"' && *scanner->at != '\'') scan_expected(scanner, "a string");
        scan_move_to(scanner, read_quoted(scanner, scanner->at));
    } while (scan_accept(scanner, '+'));
    return take_units(scanner);
}

Text scan_utf8_string(Scanner *scanner) {
    return to_utf8(scanner, scan_string(scanner));
}

/* ---- Names ---- */

/* The place after the '>' that matches this '<', if a name could lie between them; else NULL. */
static const char *angle_end(const char *start) {
    int depth = 0;
    for (const char *at = start; at < start + LONGEST_ANGLED_NAME; at++) {
        depth += (*at == '<') - (*at == '>');
        if (!depth) return at + 1;
        if (is_line_end(*at) || *at == '!' || *at == '\'' || (*at == ' ' && at[-1] != ',')) break;
    }
    return NULL;
}

bool scan_at_angled_name(const Scanner *scanner) {
    const char *end = *scanner->at == '<' ? angle_end(scanner->at) : NULL;
    return end && (is_letter(end) || *end == '/' || *end == ':' ||
                   starts(scanner->at, "<PrivateImplementationDetails>"));
}

/* Reflector quotes nothing: CS$<>8__locals2, <Main>g__Add|2_0, IEnumerable<T>.GetEnumerator,
   $$method0x6000001-1, __StaticArrayInitTypeSize=12, <PrivateImplementationDetails>{GUID}. */
static const char *unquoted_end(const char *start) {
    const char *at = start;
    for (bool is_generated = *at == '$' || starts(at, "__StaticArray");;) {
        while (is_word_part(at)) at++;
        const char *end = *at == '<' ? angle_end(at) : NULL;
        if (end && (at == start || at[-1] == '$' || at[-1] == '.' ||
                    (*end == '.' && is_letter(end + 1)))) {
            at = end;
            is_generated = true;
        } else if (is_generated && (*at == '|' || *at == '-' || *at == '=') && is_letter(at + 1)) {
            at++;
        } else if (is_generated && *at == '{' && at[-1] == '>' && isxdigit((uint8_t)at[1])) {
            at += 1 + strspn(at + 1, "0123456789abcdefABCDEF-");
            at += *at == '}';
        } else {
            return at;
        }
    }
}

bool scan_at_name(const Scanner *scanner) {
    const char *at = scanner->at;
    return is_word_part(at) || *at == '\'' || (*at == '<' && angle_end(at));
}

static Text read_name_part(Scanner *scanner, const char **at) {
    const char *start = *at;
    if (*start != '\'') {
        *at = unquoted_end(start);
        return (Text){start, (size_t)(*at - start)};
    }
    const char *end = start + 1 + strcspn(start + 1, "'\\\r\n");
    if (*end == '\'') {
        *at = end + 1;
        return (Text){start + 1, (size_t)(end - start) - 1};
    }
    scanner->text.length = 0;
    *at = read_quoted(scanner, start);
    return to_utf8(scanner, take_units(scanner));
}

static bool continues_name(const char *at) {
    return at[-1] == '\'' ? *at == '.' && is_word_part(at) : at[-1] == '.' && *at == '\'';
}

Text scan_name(Scanner *scanner, const char *what) {
    if (!scan_at_name(scanner)) scan_expected(scanner, what);
    const char *at = scanner->at;
    Text name = read_name_part(scanner, &at);
    for (int parts = 1; continues_name(at); parts++) {
        if (parts == DEEPEST_LISTING) scan_expected(scanner, "a name of fewer parts");
        Text part = read_name_part(scanner, &at);
        name = text_of(text_format(scanner->arena, "%.*s%.*s", TEXT_ARGS(name), TEXT_ARGS(part)));
    }
    scan_move_to(scanner, at);
    return name;
}

/* ---- Numbers ---- */

bool scan_at_number(const Scanner *scanner) {
    const char *at = scanner->at;
    return scan_is_digit(at[*at == '-' || *at == '+']);
}

int64_t scan_integer(Scanner *scanner) {
    if (!scan_at_number(scanner)) scan_expected(scanner, "a number");
    const char *at = scanner->at;
    bool is_negative = *at == '-', overflows = false;
    at += !scan_is_digit(*at);
    int base = at[0] == '0' && (at[1] | 0x20) == 'x' && digit_value(at[2]) < 16 ? 16 : 10;
    uint64_t value = 0;
    for (at += base == 16 ? 2 : 0; digit_value(*at) < base; at++) {
        overflows |= __builtin_mul_overflow(value, (uint64_t)base, &value);
        overflows |= __builtin_add_overflow(value, (uint64_t)digit_value(*at), &value);
    }
    if (is_word_part(at)) scan_expected(scanner, "a whole number");
    if (overflows || (is_negative && value > (uint64_t)INT64_MAX + 1))
        scan_fail(scanner, scan_location(scanner), LISTING_OUT_OF_RANGE,
                  "this number does not fit in 64 bits");
    scan_move_to(scanner, at);
    return (int64_t)(is_negative ? 0 - value : value);
}

int64_t scan_integer_between(Scanner *scanner, int64_t least, int64_t most) {
    Location location = scan_location(scanner);
    int64_t value = scan_integer(scanner);
    if (value < least || value > most)
        scan_fail(scanner, location, LISTING_OUT_OF_RANGE,
                  "this number must be between %lld and %lld", (long long)least, (long long)most);
    return value;
}

Bytes scan_bytes(Scanner *scanner) {
    char closing = scan_accept(scanner, '{') ? '}' : ')';
    if (closing == ')') scan_expect(scanner, '(');
    scanner->text.length = 0;
    while (!scan_accept(scanner, closing)) {
        const char *at = scanner->at;
        uint32_t byte;
        if (!read_digits(&at, 2, 16, &byte) && !read_digits(&at, 1, 16, &byte))
            scan_expected(scanner, "two hexadecimal digits or ')'");
        buffer_byte(&scanner->text, (int)byte);
        scan_move_to(scanner, at);
    }
    return take_bytes(scanner, &scanner->text);
}

Bytes scan_take_blob(Scanner *scanner) {
    return take_bytes(scanner, &scanner->blob);
}

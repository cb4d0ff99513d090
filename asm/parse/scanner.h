/* Reads a listing's words, names, numbers and strings on demand. There is no token stream, since
   what `0A` or `<` means depends on what the grammar expects. Each function leaves the scanner
   after any space and comments that follow what it read. */
#ifndef ASM_PARSE_SCANNER_H
#define ASM_PARSE_SCANNER_H

#include <setjmp.h>

#include "asm/parse/keywords.h"
#include "asm/parse/listing.h"

enum { DEEPEST_LISTING = 200 };

typedef struct Scanner {
    Listing *listing;
    Arena *arena;
    Arena method_arena; /* lasts for one body */
    const Source *source;
    const char *at;
    const char *last_end; /* of what was read last */
    uint32_t depth;
    bool is_cut_short;
    Buffer text, blob; /* scratch: for names and strings, and for binary values */
    jmp_buf *on_error, *on_ellipsis;
} Scanner;

static inline Location scan_location(const Scanner *scanner) {
    return (Location){scanner->source, (uint32_t)(scanner->at - scanner->source->text.chars)};
}

static inline bool scan_is_digit(char c) {
    return c >= '0' && c <= '9';
}

/* ---- Failing ---- */

/* Reports an error and gives up the file. */
_Noreturn void scan_fail(Scanner *scanner, Location location, const char *code, const char *format,
                         ...) PRINTF_LIKE(4, 5);

/* The same, unless an ellipsis stands there: that goes to `on_ellipsis`. */
_Noreturn void scan_expected(Scanner *scanner, const char *what);

/* Counts a level of nesting, which the caller takes off `depth` again. */
void scan_descend(Scanner *scanner);

/* Reads items up to the brace that closes a block opened at `opening`, or to the end of the file
   if that is NULL. What an ellipsis cuts short becomes a gap. Returns whether any did. */
bool scan_block(Scanner *scanner, const Location *opening, void (*read_item)(void *),
                void *context);

/* ---- Punctuation and words ---- */

void scan_move_to(Scanner *scanner, const char *place);
bool scan_starts_line(const Scanner *scanner);

bool scan_accept(Scanner *scanner, char mark);
bool scan_accept_marks(Scanner *scanner, const char *marks);
void scan_expect(Scanner *scanner, char mark);

/* The run of letters, digits and dots that stands next; it may be empty. */
Text scan_peek_word(const Scanner *scanner);

/* A space in `phrase` stands for any. */
bool scan_accept_word(Scanner *scanner, const char *phrase);
void scan_expect_word(Scanner *scanner, const char *phrase);

/* Apply one keyword, or all that stand next, to `*flags`. */
bool scan_keyword(Scanner *scanner, const Keyword *keywords, uint32_t *flags);
void scan_flags(Scanner *scanner, const Keyword *keywords, uint32_t *flags);

/* ---- Names and literals ---- */

bool scan_at_name(const Scanner *scanner);

/* Whether a '<' here starts a compiler's unquoted name, and not a list of type arguments. */
bool scan_at_angled_name(const Scanner *scanner);

/* Dotted, with any part in quotes. */
Text scan_name(Scanner *scanner, const char *what);

bool scan_at_number(const Scanner *scanner);

/* Any 64 bits, signed or not. */
int64_t scan_integer(Scanner *scanner);
int64_t scan_integer_between(Scanner *scanner, int64_t least, int64_t most);

/* Quoted pieces joined by '+'. */
Utf16 scan_string(Scanner *scanner);
Text scan_utf8_string(Scanner *scanner);

/* Hexadecimal pairs in parentheses or braces. */
Bytes scan_bytes(Scanner *scanner);

/* Copies `blob` into the arena and empties it. */
Bytes scan_take_blob(Scanner *scanner);

#endif

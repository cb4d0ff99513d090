/* Text and bytes: borrowed slices, growing buffers and the Unicode encodings. */
#ifndef VM_BASE_TEXT_H
#define VM_BASE_TEXT_H

#include <stdarg.h>

#include "vm/base/memory.h"

/* Borrowed UTF-8, not necessarily terminated. Print it with "%.*s" and TEXT_ARGS. */
typedef struct Text {
    const char *chars;
    size_t length;
} Text;

/* Borrowed binary data. */
typedef struct Bytes {
    const uint8_t *data;
    size_t length;
} Bytes;

/* Borrowed UTF-16, as .NET strings are: lone surrogates are allowed. */
typedef struct Utf16 {
    const uint16_t *units;
    size_t length;
} Utf16;

#define TEXT(literal) ((Text){"" literal, sizeof(literal) - 1})
#define TEXT_ARGS(text) (int)(text).length, (text).chars

static inline Text text_of(const char *string) {
    return (Text){string, strlen(string)};
}

static inline bool text_equal(Text a, Text b) {
    return a.length == b.length && (a.length == 0 || memcmp(a.chars, b.chars, a.length) == 0);
}

static inline bool text_is(Text text, const char *string) {
    return text_equal(text, text_of(string));
}

static inline bool string_equal(const char *a, const char *b) {
    return strcmp(a, b) == 0;
}

bool text_starts_with(Text text, const char *prefix);
bool text_ends_with(Text text, const char *suffix);

/* In either case; `extension` starts with its dot. */
bool path_has_extension(const char *path, const char *extension);

/* These return terminated strings that the arena owns. */
char *text_copy(Arena *arena, Text text);
char *text_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
char *text_format_list(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Finds the nearest candidate for "did you mean". Start from `{.wanted = word}`; `best` stays
   NULL unless a candidate is close enough to be a likely slip. */
typedef struct Suggestion {
    Text wanted;
    const char *best;
    size_t distance;
} Suggestion;

void suggestion_consider(Suggestion *suggestion, const char *candidate);

/* Growing text or bytes. A zeroed Buffer is empty; its user calls buffer_free. */
typedef struct Buffer {
    char *chars;
    size_t length, capacity;
} Buffer;

void buffer_reserve(Buffer *buffer, size_t extra);
void buffer_free(Buffer *buffer);

static inline void buffer_append(Buffer *buffer, const void *bytes, size_t size) {
    if (size >= buffer->capacity - buffer->length) buffer_reserve(buffer, size);
    if (size) memcpy(buffer->chars + buffer->length, bytes, size);
    buffer->length += size;
}

static inline void buffer_byte(Buffer *buffer, int byte) {
    char narrowed = (char)byte;
    buffer_append(buffer, &narrowed, 1);
}

static inline void buffer_text(Buffer *buffer, Text text) {
    buffer_append(buffer, text.chars, text.length);
}

static inline void buffer_string(Buffer *buffer, const char *string) {
    buffer_append(buffer, string, strlen(string));
}

static inline Text buffer_as_text(const Buffer *buffer) {
    return (Text){buffer->chars ? buffer->chars : "", buffer->length};
}

static inline Bytes buffer_as_bytes(const Buffer *buffer) {
    return (Bytes){(const uint8_t *)buffer->chars, buffer->length};
}

void buffer_repeat(Buffer *buffer, int byte, size_t count);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Appends the low `size` bytes of `value`, least significant first. */
static inline void buffer_integer(Buffer *buffer, uint64_t value, size_t size) {
    if (sizeof value >= buffer->capacity - buffer->length) buffer_reserve(buffer, sizeof value);
    char *end = buffer->chars + buffer->length;
#pragma GCC unroll 8 /* all eight become one store */
    for (size_t i = 0; i < sizeof value; i++) end[i] = (char)(value >> (8 * i));
    buffer->length += size;
}

/* Moves the content into the arena as a terminated string, and frees the buffer. */
char *buffer_finish(Buffer *buffer, Arena *arena);

enum { REPLACEMENT_CHARACTER = 0xFFFD };

/* Decodes the code point at `*offset`, which is inside the text, and steps over it. A byte that
   starts no well-formed sequence gives REPLACEMENT_CHARACTER and a step of one. */
uint32_t utf8_next(Text text, size_t *offset);
void buffer_code_point(Buffer *buffer, uint32_t code_point);

/* In a terminal's cells. */
size_t code_point_width(uint32_t code_point);

/* Appends UTF-8. A lone surrogate becomes REPLACEMENT_CHARACTER. */
void buffer_utf16(Buffer *buffer, Utf16 text);

/* Writes one or two units and returns how many. */
size_t utf16_encode(uint32_t code_point, uint16_t *units);
Utf16 utf16_from_text(Arena *arena, Text text);

#endif

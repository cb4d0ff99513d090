#include "vm/base/text.h"

#include <ctype.h>
#include <stdio.h>
#include <strings.h>

bool text_starts_with(Text text, const char *prefix) {
    size_t length = strlen(prefix);
    return text.length >= length && text_is((Text){text.chars, length}, prefix);
}

bool text_ends_with(Text text, const char *suffix) {
    size_t length = strlen(suffix);
    return text.length >= length &&
           text_is((Text){text.chars + text.length - length, length}, suffix);
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && strcasecmp(dot, extension) == 0;
}

char *text_copy(Arena *arena, Text text) {
    char *copy = arena_allocate(arena, text.length + 1);
    return text.length ? memcpy(copy, text.chars, text.length) : copy;
}

char *text_format_list(Arena *arena, const char *format, va_list arguments) {
    Buffer buffer = {0};
    buffer_format_list(&buffer, format, arguments);
    return buffer_finish(&buffer, arena);
}

char *text_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = text_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}

enum { LONGEST_SUGGESTED = 127 };

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours count one each; case is free. */
static size_t edit_distance(Text a, Text b) {
    size_t rows[3][LONGEST_SUGGESTED + 1] = {{0}};
    for (size_t j = 0; j <= b.length; j++) rows[0][j] = j;
    for (size_t i = 1; i <= a.length; i++) {
        size_t *row = rows[i % 3], *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        row[0] = i;
        for (size_t j = 1; j <= b.length; j++) {
            bool differ = tolower((uint8_t)a.chars[i - 1]) != tolower((uint8_t)b.chars[j - 1]);
            row[j] = smaller(smaller(above[j], row[j - 1]) + 1, above[j - 1] + differ);
            if (i > 1 && j > 1 && a.chars[i - 1] == b.chars[j - 2] &&
                a.chars[i - 2] == b.chars[j - 1])
                row[j] = smaller(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a.length % 3][b.length];
}

void suggestion_consider(Suggestion *suggestion, const char *candidate) {
    Text wanted = suggestion->wanted, text = text_of(candidate);
    if (wanted.length > LONGEST_SUGGESTED || text.length > LONGEST_SUGGESTED) return;
    size_t distance = edit_distance(wanted, text);
    if (distance > (wanted.length + 1) / 3) return;
    if (suggestion->best && distance >= suggestion->distance) return;
    suggestion->best = candidate;
    suggestion->distance = distance;
}

/* Always leaves room for a terminator too. */
void buffer_reserve(Buffer *buffer, size_t extra) {
    if (extra < buffer->capacity - buffer->length) return;
    buffer->capacity = buffer->capacity * 2 + extra + 64;
    buffer->chars = memory_resize(buffer->chars, buffer->capacity);
}

void buffer_free(Buffer *buffer) {
    memory_free(buffer->chars);
    *buffer = (Buffer){0};
}

void buffer_repeat(Buffer *buffer, int byte, size_t count) {
    buffer_reserve(buffer, count);
    memset(buffer->chars + buffer->length, byte, count);
    buffer->length += count;
}

void buffer_format_list(Buffer *buffer, const char *format, va_list arguments) {
    for (size_t needed = 0;;) {
        buffer_reserve(buffer, needed);
        size_t room = buffer->capacity - buffer->length;
        va_list copy;
        va_copy(copy, arguments);
        int written = vsnprintf(buffer->chars + buffer->length, room, format, copy);
        va_end(copy);
        if (written < 0) memory_exhausted();
        needed = (size_t)written;
        if (needed < room) {
            buffer->length += needed;
            return;
        }
    }
}

void buffer_format(Buffer *buffer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(buffer, format, arguments);
    va_end(arguments);
}

char *buffer_finish(Buffer *buffer, Arena *arena) {
    char *text = text_copy(arena, buffer_as_text(buffer));
    buffer_free(buffer);
    return text;
}

static bool is_surrogate(uint32_t code_point) {
    return code_point >= 0xD800 && code_point <= 0xDFFF;
}

uint32_t utf8_next(Text text, size_t *offset) {
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t)text.chars[(*offset)++];
    if (lead < 0x80) return lead;
    size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC0 || lead > 0xF4 || following > text.length - *offset)
        return REPLACEMENT_CHARACTER;
    uint32_t code_point = lead & (0x3FU >> following);
    for (size_t i = 0; i < following; i++) {
        uint8_t byte = (uint8_t)text.chars[*offset + i];
        if ((byte & 0xC0) != 0x80) return REPLACEMENT_CHARACTER;
        code_point = code_point << 6 | (byte & 0x3FU);
    }
    if (code_point < smallest[following] || code_point > 0x10FFFF || is_surrogate(code_point))
        return REPLACEMENT_CHARACTER;
    *offset += following;
    return code_point;
}

/* After the main ranges of Unicode's East Asian Width property. */
size_t code_point_width(uint32_t code_point) {
    static const uint32_t wide[][2] = {{0x1100, 0x115F}, {0x2E80, 0xA4CF},   {0xAC00, 0xD7A3},
                                       {0xF900, 0xFAFF}, {0xFE30, 0xFE6F},   {0xFF00, 0xFF60},
                                       {0xFFE0, 0xFFE6}, {0x1F300, 0x1FAFF}, {0x20000, 0x3FFFD}};
    if (code_point >= 0x300 && code_point <= 0x36F) return 0;
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (code_point >= wide[i][0] && code_point <= wide[i][1]) return 2;
    return 1;
}

void buffer_code_point(Buffer *buffer, uint32_t code_point) {
    static const uint8_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int following = (code_point >= 0x80) + (code_point >= 0x800) + (code_point >= 0x10000);
    buffer_byte(buffer, (int)(leads[following] | code_point >> (6 * following)));
    while (following--) buffer_byte(buffer, (int)(0x80 | (code_point >> (6 * following) & 0x3F)));
}

void buffer_utf16(Buffer *buffer, Utf16 text) {
    for (size_t i = 0; i < text.length; i++) {
        uint32_t code_point = text.units[i];
        if ((code_point & 0xFC00) == 0xD800 && i + 1 < text.length &&
            (text.units[i + 1] & 0xFC00) == 0xDC00)
            code_point = 0x10000 + ((code_point & 0x3FF) << 10) + (text.units[++i] & 0x3FFU);
        buffer_code_point(buffer, is_surrogate(code_point) ? REPLACEMENT_CHARACTER : code_point);
    }
}

size_t utf16_encode(uint32_t code_point, uint16_t *units) {
    if (code_point < 0x10000) {
        units[0] = (uint16_t)code_point;
        return 1;
    }
    units[0] = (uint16_t)(0xD800 + ((code_point - 0x10000) >> 10));
    units[1] = (uint16_t)(0xDC00 + (code_point & 0x3FF));
    return 2;
}

Utf16 utf16_from_text(Arena *arena, Text text) {
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, text.length);
    size_t length = 0;
    for (size_t offset = 0; offset < text.length;)
        length += utf16_encode(utf8_next(text, &offset), units + length);
    return (Utf16){units, length};
}

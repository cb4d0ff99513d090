/* The ways that ECMA-335 writes numbers: little-endian, and compressed (II.23.2). */
#ifndef VM_IMAGE_ENCODING_H
#define VM_IMAGE_ENCODING_H

#include "vm/base/text.h"

enum { LARGEST_COMPRESSED = 0x1FFFFFFF };

static inline uint32_t load_u16(const uint8_t *bytes) {
    return bytes[0] | (uint32_t)bytes[1] << 8;
}

static inline uint32_t load_u32(const uint8_t *bytes) {
    return load_u16(bytes) | load_u16(bytes + 2) << 16;
}

static inline void store_u32(uint8_t *bytes, uint32_t value) {
    for (int i = 0; i < 4; i++) bytes[i] = (uint8_t)(value >> 8 * i);
}

/* Reads bytes in order. Past the end it gives zeros and sets `failed`, which stays set. */
typedef struct Cursor {
    Bytes rest;
    bool failed;
} Cursor;

static inline Cursor cursor_at(Bytes bytes, size_t offset) {
    if (offset > bytes.length) return (Cursor){.failed = true};
    return (Cursor){{offset ? bytes.data + offset : bytes.data, bytes.length - offset}, false};
}

static inline void cursor_fail(Cursor *cursor) {
    *cursor = (Cursor){.failed = true};
}

static inline Bytes cursor_bytes(Cursor *cursor, size_t length) {
    Bytes taken = {cursor->rest.data, length};
    if (length > cursor->rest.length) {
        cursor_fail(cursor);
        return (Bytes){0};
    }
    if (length) cursor->rest = (Bytes){taken.data + length, cursor->rest.length - length};
    return taken;
}

static inline uint64_t cursor_integer(Cursor *cursor, size_t size) {
    Bytes bytes = cursor_bytes(cursor, size);
    uint64_t value = 0;
    for (size_t i = 0; i < bytes.length; i++) value |= (uint64_t)bytes.data[i] << 8 * i;
    return value;
}

static inline uint32_t cursor_u8(Cursor *cursor) {
    return (uint32_t)cursor_integer(cursor, 1);
}

static inline uint32_t cursor_u16(Cursor *cursor) {
    return (uint32_t)cursor_integer(cursor, 2);
}

static inline uint32_t cursor_u32(Cursor *cursor) {
    return (uint32_t)cursor_integer(cursor, 4);
}

/* Steps over the next byte if it is `byte`. */
bool cursor_accept(Cursor *cursor, uint8_t byte);

int64_t cursor_signed(Cursor *cursor, size_t size);
double cursor_real(Cursor *cursor, size_t size);
uint32_t cursor_compressed(Cursor *cursor);
int32_t cursor_compressed_signed(Cursor *cursor);

/* A compressed length and that many bytes. */
Bytes cursor_blob(Cursor *cursor);

void buffer_compressed(Buffer *buffer, uint32_t value);
void buffer_compressed_signed(Buffer *buffer, int32_t value);
void buffer_blob(Buffer *buffer, Bytes blob);

/* Pads with zeros to a multiple of `alignment`. */
void buffer_align(Buffer *buffer, size_t alignment);

/* Copies little-endian UTF-16, which in an image is not aligned. */
Utf16 utf16_from_bytes(Arena *arena, Bytes bytes);

#endif

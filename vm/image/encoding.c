#include "vm/image/encoding.h"

bool cursor_accept(Cursor *cursor, uint8_t byte) {
    if (!cursor->rest.length || cursor->rest.data[0] != byte) return false;
    cursor_bytes(cursor, 1);
    return true;
}

int64_t cursor_signed(Cursor *cursor, size_t size) {
    uint64_t sign = (uint64_t)1 << (8 * size - 1);
    return (int64_t)((cursor_integer(cursor, size) ^ sign) - sign);
}

double cursor_real(Cursor *cursor, size_t size) {
    union {
        uint32_t bits;
        float value;
    } narrow;
    union {
        uint64_t bits;
        double value;
    } wide = {cursor_integer(cursor, size)};
    narrow.bits = (uint32_t)wide.bits;
    return size == sizeof(float) ? narrow.value : wide.value;
}

uint32_t cursor_compressed(Cursor *cursor) {
    uint32_t first = cursor_u8(cursor);
    if (first < 0x80) return first;
    if (first >= 0xE0) cursor_fail(cursor);
    uint32_t value = first & 0x3F;
    for (int more = first < 0xC0 ? 1 : 3; more; more--) value = value << 8 | cursor_u8(cursor);
    return cursor->failed ? 0 : value;
}

/* The sign is rotated into the lowest of 7, 14 or 29 bits. */
int32_t cursor_compressed_signed(Cursor *cursor) {
    size_t before = cursor->rest.length;
    uint32_t value = cursor_compressed(cursor);
    size_t size = before - cursor->rest.length;
    int32_t bias = size == 1 ? 0x40 : size == 2 ? 0x2000 : 0x10000000;
    return (int32_t)(value >> 1) - (value & 1 ? bias : 0);
}

Bytes cursor_blob(Cursor *cursor) {
    return cursor_bytes(cursor, cursor_compressed(cursor));
}

static void append_compressed(Buffer *buffer, uint32_t value, int size) {
    value |= size == 1 ? 0 : size == 2 ? 0x8000 : 0xC0000000;
    while (size--) buffer_byte(buffer, (uint8_t)(value >> 8 * size));
}

void buffer_compressed(Buffer *buffer, uint32_t value) {
    append_compressed(buffer, value, value < 0x80 ? 1 : value < 0x4000 ? 2 : 4);
}

void buffer_compressed_signed(Buffer *buffer, int32_t value) {
    uint32_t rotated = (uint32_t)value << 1 | (value < 0);
    if (value >= -0x40 && value < 0x40) append_compressed(buffer, rotated & 0x7F, 1);
    else if (value >= -0x2000 && value < 0x2000) append_compressed(buffer, rotated & 0x3FFF, 2);
    else append_compressed(buffer, rotated & LARGEST_COMPRESSED, 4);
}

void buffer_blob(Buffer *buffer, Bytes blob) {
    buffer_compressed(buffer, (uint32_t)blob.length);
    buffer_append(buffer, blob.data, blob.length);
}

void buffer_align(Buffer *buffer, size_t alignment) {
    buffer_repeat(buffer, 0, align_up(buffer->length, alignment) - buffer->length);
}

Utf16 utf16_from_bytes(Arena *arena, Bytes bytes) {
    size_t length = bytes.length / 2;
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, length);
    for (size_t i = 0; i < length; i++) units[i] = (uint16_t)load_u16(bytes.data + 2 * i);
    return (Utf16){units, length};
}

/* Compressed integers, signatures and DEFLATE. The DEFLATE streams were made by zlib. */
#include "tests/unit/image_sample.h"
#include "vm/image/inflate.h"

static void check_signed(int32_t value, Bytes encoded) {
    Buffer buffer = {0};
    buffer_compressed_signed(&buffer, value);
    CHECK(buffer.length == encoded.length &&
          memcmp(buffer.chars, encoded.data, buffer.length) == 0);
    CHECK(cursor_compressed_signed(&(Cursor){.rest = encoded}) == value);
    buffer_free(&buffer);
}

static const Signature *decode_and_encode(Arena *arena, Bytes blob) {
    const Signature *signature = signature_decode(arena, NULL, blob);
    CHECK(signature);
    Buffer buffer = {0};
    signature_encode(&buffer, signature);
    CHECK(buffer.length == blob.length && memcmp(buffer.chars, blob.data, blob.length) == 0);
    buffer_free(&buffer);
    while (blob.length--) CHECK(!signature_decode(arena, NULL, blob));
    return signature;
}

static void check_signatures(void) {
    Arena arena = {0};
    /* vararg void modreq(TypeRef 1) (int32[-1...3,], ..., class TypeDef 2<!!0>) */
    Bytes call =
        BYTES(5, 2, 0x1F, 5, 1, 0x14, 8, 2, 1, 5, 1, 0x7F, 0x41, 0x15, 0x12, 8, 1, 0x1E, 0);
    const Signature *signature = decode_and_encode(&arena, call);
    CHECK(signature->extra_count == 1 && !signature_summary(call).returns_value);
    CHECK(sig_type_unmodified(signature->result)->element == ELEMENT_VOID);
    CHECK(signature->types[0]->shape->lower_bounds[0] == -1);
    CHECK(signature->types[1]->inner->token == token_make(TABLE_TYPE_DEF, 2));
    /* Locals: a pinned reference, and a function pointer. */
    signature = decode_and_encode(&arena, BYTES(7, 2, 0x45, 0x10, 3, 0x1B, 0, 1, 8, 0x0E));
    CHECK(signature->types[1]->method->types[0]->element == ELEMENT_STRING);
    arena_free(&arena);
}

static void check_inflate(Bytes stream, size_t size) {
    uint8_t output[601];
    CHECK(inflate_exactly(stream, output, size));
    for (size_t i = 0; i < size; i++) CHECK(output[i] == 'a' + i * i / 61 % 3);
    CHECK(!inflate_exactly(stream, output, size - 1) && !inflate_exactly(stream, output, size + 1));
    while (stream.length--) CHECK(!inflate_exactly(stream, output, size));
}

int main(void) {
    check_signed(3, BYTES(0x06));
    check_signed(-64, BYTES(0x01));
    check_signed(64, BYTES(0x80, 0x80));
    check_signed(-8192, BYTES(0x80, 0x01));
    check_signed(268435455, BYTES(0xDF, 0xFF, 0xFF, 0xFE));
    check_signed(-268435456, BYTES(0xC0, 0x00, 0x00, 0x01));
    check_signatures();
    /* A stored block, a fixed code and a dynamic one. */
    check_inflate(
        BYTES(0x01, 0x09, 0x00, 0xF6, 0xFF, 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, 0x61, 0x62),
        9);
    check_inflate(BYTES(0x4B, 0x4C, 0x84, 0x80, 0x24, 0x20, 0x48, 0x4E, 0x06, 0xD1, 0x40, 0x12,
                        0x48, 0x24, 0x82, 0x69, 0x00),
                  30);
    check_inflate(BYTES(0xED, 0xCE, 0xC1, 0x15, 0x00, 0x20, 0x08, 0x02, 0xD0, 0x59, 0x85, 0xFD,
                        0x77, 0x48, 0x31, 0xCD, 0x36, 0xE8, 0x90, 0x11, 0xDE, 0xFE, 0xD3, 0x2C,
                        0x07, 0x3E, 0x64, 0x6C, 0x6F, 0x2F, 0xD3, 0x56, 0xAA, 0xFA, 0x11, 0x8C,
                        0x3A, 0xC9, 0x4F, 0xA8, 0x19, 0x14, 0x6C, 0xB8, 0x4E, 0x95, 0x1C, 0xD4,
                        0x66, 0x2B, 0xB8, 0x68, 0x89, 0x25, 0x6B, 0xA1, 0xE5, 0xE9, 0xFE, 0xB3,
                        0xDF, 0x3E, 0x7B, 0x01),
                  600);
    return 0;
}

/* Instructions as bytes. */
#include "vm/x64/assembler.h"

enum { LONGEST_INSTRUCTION = 24 }; /* with room to write any field as eight bytes */

static uint8_t *begin(Assembler *code) {
    Buffer *bytes = &code->section->bytes;
    if (bytes->capacity - bytes->length <= LONGEST_INSTRUCTION) buffer_reserve(bytes, 1024);
    return (uint8_t *)bytes->chars + bytes->length;
}

static void end(Assembler *code, const uint8_t *next) {
    code->section->bytes.length = (size_t)((const char *)next - code->section->bytes.chars);
}

static uint8_t *put(uint8_t *next, uint64_t bytes, uint32_t count) {
    memcpy(next, &bytes, sizeof bytes);
    return next + count;
}

void x64_bytes(Assembler *code, uint64_t bytes, uint32_t count) {
    end(code, put(begin(code), bytes, count));
}

static bool fits_8(int64_t number) {
    return number >= INT8_MIN && number <= INT8_MAX;
}

/* The R, X and B bits of a REX prefix. NO_REGISTER has none. */
static uint32_t high_bits(uint32_t reg, Place other) {
    return (reg & 8) >> 1 | (other.index & 8U) >> 2 | (other.base & 8U) >> 3;
}

static void end_with_operands(Assembler *code, uint8_t *next, uint32_t reg, Place other) {
    uint32_t field = (reg & 7) << 3, base = other.base & 7U;
    if (other.kind == IN_REGISTER) {
        end(code, put(next, 0xC0 | field | base, 1));
        return;
    }
    if (other.kind == AT_LABEL) {
        end(code, put(next, field | RBP, 1));
        x64_distance(code, (Label)other.number, 0);
        return;
    }
    assert(other.kind != IMMEDIATE && fits_32(other.number));
    uint32_t length = !other.number && base != RBP ? 0 : fits_8(other.number) ? 1 : 4;
    field |= length == 4 ? 0x80 : length << 6;
    if (other.index == NO_REGISTER && base != RSP) {
        next = put(next, field | base, 1);
    } else {
        uint32_t index = other.index == NO_REGISTER ? RSP : other.index & 7U;
        next = put(next, field | RSP, 1);
        next = put(next, (uint32_t)__builtin_ctz(other.scale) << 6 | index << 3 | base, 1);
    }
    end(code, put(next, (uint64_t)other.number, length));
}

void x64_encode(Assembler *code, Opcode64 opcode, uint32_t size, uint32_t reg, Place other) {
    uint8_t *next = begin(code);
    if (size == 2) *next++ = 0x66;
    if (opcode >> 16) *next++ = (uint8_t)(opcode >> 16);
    uint32_t rex = (size & 8) | high_bits(reg, other);
    /* Without the prefix, byte registers 4 to 7 would be ah to bh. */
    bool names_new_byte =
        size == 1 && (reg >= RSP || (other.kind == IN_REGISTER && other.base >= RSP));
    if (rex || names_new_byte) *next++ = (uint8_t)(0x40 | rex);
    if (opcode & 0xFF00) *next++ = 0x0F;
    *next++ = (uint8_t)opcode;
    end_with_operands(code, next, reg, other);
}

/* Most of the oldest opcodes have their form for bytes just below them. */
static void encode_sized(Assembler *code, uint32_t opcode, uint32_t size, uint32_t reg,
                         Place other) {
    x64_encode(code, (Opcode64)(opcode - (size == 1)), size, reg, other);
}

static void put_immediate(Assembler *code, uint32_t size, int64_t number) {
    x64_bytes(code, (uint64_t)number, size < 4 ? size : 4);
}

static void encode_short(Assembler *code, uint32_t opcode, bool is_wide, Register reg) {
    uint32_t rex = (is_wide ? 8 : 0) | reg >> 3;
    if (rex) x64_bytes(code, 0x40 | rex, 1);
    x64_bytes(code, opcode | (reg & 7), 1);
}

static void load_immediate(Assembler *code, Register to, int64_t number) {
    bool is_small = (uint64_t)number <= UINT32_MAX;
    if (!number) {
        x64_alu(code, ALU_XOR, 4, in_register(to), in_register(to));
    } else if (!is_small && fits_32(number)) {
        x64_encode(code, X_STORE_IMMEDIATE, 8, 0, in_register(to));
        put_immediate(code, 4, number);
    } else {
        encode_short(code, 0xB8, !is_small, to);
        x64_bytes(code, (uint64_t)number, is_small ? 4 : 8);
    }
}

static void load_float(Assembler *code, uint32_t size, Register to, Place from) {
    if (from.kind == IN_REGISTER) {
        if (is_xmm(from.base)) x64_encode(code, X_MOVAPS, 4, to, from);
        else x64_encode(code, X_TO_XMM, size, to, from);
    } else if (from.kind == IMMEDIATE && !from.number) {
        x64_encode(code, X_XORPS, 4, to, in_register(to));
    } else {
        if (from.kind == IMMEDIATE) from = x64_constant(code, from.number);
        x64_encode(code, float_opcode(X_FLOAT_LOAD, size), 4, to, from);
    }
}

void x64_load(Assembler *code, uint32_t size, Register to, Place from) {
    if (place_is(from, to)) return;
    if (is_xmm(to)) load_float(code, size, to, from);
    else if (from.kind == IMMEDIATE) load_immediate(code, to, from.number);
    else if (from.kind == ADDRESS) x64_encode(code, X_LEA, size, to, from);
    else if (is_xmm(from.base)) x64_encode(code, X_FROM_XMM, size, from.base, in_register(to));
    else x64_encode(code, X_LOAD, from.kind == IN_REGISTER ? 8 : size, to, from);
}

void x64_store(Assembler *code, uint32_t size, Place to, Place from) {
    if (from.kind == IMMEDIATE && (size < 8 || fits_32(from.number))) {
        encode_sized(code, X_STORE_IMMEDIATE, size, 0, to);
        put_immediate(code, size, from.number);
    } else if (from.kind != IN_REGISTER) {
        x64_load(code, size < 4 ? 4 : size, RAX, from);
        encode_sized(code, X_STORE, size, RAX, to);
    } else if (is_xmm(from.base)) {
        x64_encode(code, float_opcode(X_FLOAT_STORE, size), 4, from.base, to);
    } else {
        encode_sized(code, X_STORE, size, from.base, to);
    }
}

void x64_move(Assembler *code, Place to, Place from) {
    if (to.kind == IN_REGISTER) x64_load(code, 8, to.base, from);
    else x64_store(code, 8, to, from);
}

void x64_alu(Assembler *code, Alu alu, uint32_t size, Place to, Place from) {
    if (from.kind == IN_REGISTER) {
        encode_sized(code, alu << 3 | 1, size, from.base, to);
    } else if (from.kind != IMMEDIATE) {
        encode_sized(code, alu << 3 | 3, size, to.base, from);
    } else if (size > 1 && fits_8((int32_t)from.number)) {
        x64_encode(code, (Opcode64)0x83, size, alu, to);
        put_immediate(code, 1, from.number);
    } else {
        encode_sized(code, 0x81, size, alu, to);
        put_immediate(code, size, from.number);
    }
}

void x64_test(Assembler *code, uint32_t size, Place a, Place b) {
    if (b.kind == IMMEDIATE) {
        encode_sized(code, X_GROUP3, size, GROUP3_TEST, a);
        put_immediate(code, size, b.number);
    } else if (b.kind == IN_REGISTER) {
        encode_sized(code, X_TEST, size, b.base, a);
    } else {
        encode_sized(code, X_TEST, size, a.base, b);
    }
}

void x64_multiply(Assembler *code, uint32_t size, Register to, Place from, int64_t factor) {
    x64_encode(code, X_IMUL_IMMEDIATE, size, to, from);
    put_immediate(code, 4, factor);
}

/* A count that is no immediate is in rcx. */
void x64_shift(Assembler *code, Shift shift, uint32_t size, Register reg, Place count) {
    x64_encode(code, (Opcode64)(count.kind == IMMEDIATE ? 0xC1 : 0xD3), size, shift,
               in_register(reg));
    if (count.kind == IMMEDIATE) put_immediate(code, 1, count.number & (size * 8 - 1));
}

void x64_shift_by_any(Assembler *code, Shift shift, uint32_t size, Register to, Place from,
                      Register count) {
    uint32_t prefix = shift == SHIFT_SHL ? 1 : shift == SHIFT_SAR ? 2 : 3;
    uint8_t *next = begin(code);
    *next++ = 0xC4;
    *next++ = (uint8_t)(~high_bits(to, from) << 5 | 2);
    *next++ = (uint8_t)((size & 8) << 4 | (~count & 15U) << 3 | prefix);
    *next++ = 0xF7;
    end_with_operands(code, next, to, from);
}

void x64_push(Assembler *code, Register reg) {
    encode_short(code, 0x50, false, reg);
}

void x64_pop(Assembler *code, Register reg) {
    encode_short(code, 0x58, false, reg);
}

void x64_call(Assembler *code, Label target) {
    x64_bytes(code, 0xE8, 1);
    x64_distance(code, target, 0);
}

void x64_call_indirect(Assembler *code, Place target) {
    x64_encode(code, X_GROUP5, 4, GROUP5_CALL, target);
}

void x64_jump_indirect(Assembler *code, Place target) {
    x64_encode(code, X_GROUP5, 4, GROUP5_JUMP, target);
}

void x64_jump_if_null(Assembler *code, Register reg, Label target) {
    x64_test(code, 8, in_register(reg), in_register(reg));
    x64_jump(code, IF_EQUAL, target);
}

void x64_return(Assembler *code) {
    x64_bytes(code, 0xC3, 1);
}

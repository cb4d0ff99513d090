/* Encoding x86-64 instructions, and laying them out with the shortest jumps. */
#ifndef VM_X64_ASSEMBLER_H
#define VM_X64_ASSEMBLER_H

#include "vm/base/text.h"

// clang-format off
typedef enum Register {
    RAX, RCX, RDX, RBX, RSP, RBP, RSI, RDI, R8, R9, R10, R11, R12, R13, R14, R15,
    XMM0, XMM15 = XMM0 + 15, REGISTER_COUNT, NO_REGISTER = REGISTER_COUNT
} Register;

/* In the processor's order, where flipping the low bit negates. */
typedef enum Flag {
    IF_OVERFLOW, IF_NO_OVERFLOW, IF_BELOW, IF_NOT_BELOW, IF_EQUAL, IF_NOT_EQUAL, IF_NOT_ABOVE,
    IF_ABOVE, IF_SIGN, IF_NO_SIGN, IF_PARITY, IF_NO_PARITY, IF_LESS, IF_NOT_LESS, IF_NOT_GREATER,
    IF_GREATER, ALWAYS
} Flag;

typedef enum Alu { ALU_ADD, ALU_OR, ALU_AND = 4, ALU_SUB, ALU_XOR, ALU_CMP } Alu;
typedef enum Shift { SHIFT_ROL, SHIFT_SHL = 4, SHIFT_SHR, SHIFT_SAR = 7 } Shift;

/* A mandatory prefix, the 0F escape and the opcode, a byte each. */
typedef enum Opcode64 {
    X_MOVSXD = 0x63, X_IMUL_IMMEDIATE = 0x69, X_TEST = 0x85, X_STORE = 0x89, X_LOAD = 0x8B,
    X_LEA = 0x8D, X_STORE_IMMEDIATE = 0xC7, X_GROUP3 = 0xF7, X_GROUP5 = 0xFF,
    X_CMOV = 0x0F40, X_SET = 0x0F90, X_IMUL = 0x0FAF, X_POPCNT = 0xF30FB8, X_LZCNT = 0xF30FBD,
    X_MOVZX8 = 0x0FB6, X_MOVZX16 = 0x0FB7, X_MOVSX8 = 0x0FBE, X_MOVSX16 = 0x0FBF,
    X_MOVAPS = 0x0F28, X_XORPS = 0x0F57, X_UCOMISS = 0x0F2E, X_UCOMISD = 0x660F2E,
    X_TO_XMM = 0x660F6E, X_FROM_XMM = 0x660F7E,
    /* These take one of the two prefixes that follow them. */
    X_FLOAT_LOAD = 0x0F10, X_FLOAT_STORE = 0x0F11, X_FROM_INTEGER = 0x0F2A, X_TRUNCATE = 0x0F2C,
    X_SQRT = 0x0F51, X_FLOAT_ADD = 0x0F58, X_FLOAT_MUL = 0x0F59, X_OTHER_FLOAT = 0x0F5A,
    X_FLOAT_SUB = 0x0F5C, X_FLOAT_DIV = 0x0F5E, X_FLOAT_COMPARE = 0x0FC2,
    X_SINGLE = 0xF30000, X_DOUBLE = 0xF20000,
} Opcode64;

/* What stands in the register field of the two groups. */
enum { GROUP3_TEST, GROUP3_NOT = 2, GROUP3_NEG, GROUP3_MUL, GROUP3_IMUL, GROUP3_DIV, GROUP3_IDIV };
enum { GROUP5_INC, GROUP5_DEC, GROUP5_CALL, GROUP5_JUMP = 4, GROUP5_PUSH = 6 };
// clang-format on

typedef uint32_t RegisterSet;
#define ONLY(reg) ((RegisterSet)1 << (reg))
#define EACH_REGISTER(reg, set)                                             \
    for (uint32_t reg##_left = (set), reg;                                  \
         reg##_left && ((reg) = (uint32_t)__builtin_ctz(reg##_left), true); \
         reg##_left &= reg##_left - 1)

/* A place in the code being assembled or, with INSTALLED, an offset in code memory. Never 0. */
typedef uint32_t Label;
#define INSTALLED ((Label)1 << 31)

typedef enum PlaceKind {
    IN_REGISTER,
    IN_MEMORY,
    AT_LABEL,  /* in memory there */
    IMMEDIATE, /* all 64 bits that a register would hold */
    ADDRESS,   /* of what IN_MEMORY would name */
} PlaceKind;

typedef struct Place {
    uint8_t kind; /* a PlaceKind */
    uint8_t base, index, scale;
    int64_t number; /* a displacement, a label or an immediate */
} Place;

static inline Place in_register(Register reg) {
    return (Place){IN_REGISTER, (uint8_t)reg, NO_REGISTER, 1, 0};
}

static inline Place at_indexed(Register base, Register index, uint32_t scale, int64_t offset) {
    return (Place){IN_MEMORY, (uint8_t)base, (uint8_t)index, (uint8_t)scale, offset};
}

static inline Place at(Register base, int64_t offset) {
    return at_indexed(base, NO_REGISTER, 1, offset);
}

static inline Place at_label(Label label) {
    return (Place){AT_LABEL, NO_REGISTER, NO_REGISTER, 1, label};
}

static inline Place immediate(int64_t number) {
    return (Place){IMMEDIATE, NO_REGISTER, NO_REGISTER, 1, number};
}

static inline Place address_of(Place memory) {
    memory.kind = ADDRESS;
    return memory;
}

static inline bool place_is(Place place, Register reg) {
    return place.kind == IN_REGISTER && place.base == reg;
}

static inline bool place_uses(Place place, Register reg) {
    return place.base == reg || place.index == reg;
}

static inline bool is_xmm(Register reg) {
    return reg >= XMM0 && reg <= XMM15;
}

static inline bool fits_32(int64_t number) {
    return number >= INT32_MIN && number <= INT32_MAX;
}

static inline Flag flag_negate(Flag flag) {
    return (Flag)(flag ^ 1);
}

static inline Opcode64 float_opcode(Opcode64 opcode, uint32_t size) {
    return (Opcode64)(opcode | (size == 4 ? X_SINGLE : X_DOUBLE));
}

/* Sections are written side by side, and laid out one after the other. */
typedef enum SectionName { SECTION_MAIN, SECTION_ASIDE, SECTION_DATA, SECTION_COUNT } SectionName;

typedef enum FixupKind { FIXUP_JUMP, FIXUP_ALIGN, FIXUP_DISTANCE } FixupKind;

/* Bytes that depend on the layout. They go before the section's byte at `offset`. */
typedef struct Fixup {
    uint8_t kind; /* a FixupKind */
    uint8_t size;
    uint32_t offset;
    Label label;
    int32_t detail; /* a jump's Flag, the alignment, or what to add to the distance */
    uint32_t shift; /* the size of the section's fixups up to and with this one */
} Fixup;

typedef struct Section {
    Buffer bytes;
    VECTOR(Fixup) fixups;
    uint32_t start;
} Section;

typedef struct Mark {
    uint32_t section, offset, fixup_count;
} Mark;

/* A zeroed one needs x64_reset. It keeps its memory from one use to the next. */
typedef struct Assembler {
    Arena arena;
    Section sections[SECTION_COUNT], *section;
    VECTOR(Mark) marks; /* by label */
} Assembler;

/* ---- layout.c ---- */

void x64_reset(Assembler *code);
void x64_free_assembler(Assembler *code);

static inline void x64_section(Assembler *code, SectionName name) {
    code->section = &code->sections[name];
}

Label x64_label(Assembler *code);
void x64_bind(Assembler *code, Label label);
Label x64_here(Assembler *code);
void x64_jump(Assembler *code, Flag flag, Label target);
void x64_align(Assembler *code, uint32_t alignment);

/* Four bytes: `addend` plus the distance from their end to the label. */
void x64_distance(Assembler *code, Label target, int32_t addend);

/* Eight bytes of data. */
Place x64_constant(Assembler *code, int64_t bits);

/* Places the code at an offset in code memory, and returns the offset of its end. */
uint32_t x64_lay_out(Assembler *code, uint32_t start);
uint32_t x64_offset_of(const Assembler *code, Label label);
void x64_write(const Assembler *code, uint8_t *memory);

/* ---- encode.c. A `size` is that of the operands, in bytes. ---- */

void x64_bytes(Assembler *code, uint64_t bytes, uint32_t count);

/* Any instruction with a ModRM byte. Size 1 is for byte registers; it changes no opcode. */
void x64_encode(Assembler *code, Opcode64 opcode, uint32_t size, uint32_t reg, Place other);

/* Each takes any kind of source, and may change the flags if that is 0. A store uses rax for what
   cannot go to memory directly. A copy between registers is always whole. */
void x64_load(Assembler *code, uint32_t size, Register to, Place from);
void x64_store(Assembler *code, uint32_t size, Place to, Place from);
void x64_move(Assembler *code, Place to, Place from);

/* At most one operand is in memory, and an immediate fits in 32 bits. */
void x64_alu(Assembler *code, Alu alu, uint32_t size, Place to, Place from);
void x64_test(Assembler *code, uint32_t size, Place a, Place b);
void x64_multiply(Assembler *code, uint32_t size, Register to, Place from, int64_t factor);
void x64_shift(Assembler *code, Shift shift, uint32_t size, Register reg, Place count);

/* Needs BMI2. */
void x64_shift_by_any(Assembler *code, Shift shift, uint32_t size, Register to, Place from,
                      Register count);

void x64_push(Assembler *code, Register reg);
void x64_pop(Assembler *code, Register reg);
void x64_call(Assembler *code, Label target);
void x64_call_indirect(Assembler *code, Place target);
void x64_jump_indirect(Assembler *code, Place target);
void x64_jump_if_null(Assembler *code, Register reg, Label target);
void x64_return(Assembler *code);

#endif

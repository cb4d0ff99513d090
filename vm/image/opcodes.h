/* The instruction set, expanded from opcodes.def. */
#ifndef VM_IMAGE_OPCODES_H
#define VM_IMAGE_OPCODES_H

#include "vm/image/signature.h"

typedef enum Opcode {
#define OP(id, text, code, operand, pops, pushes, flow, canonical, implied, element) OP_##id,
#include "vm/image/opcodes.def"
#undef OP
    OP_COUNT
} Opcode;

typedef enum OperandKind {
    OPERAND_NONE,
    OPERAND_INT8,
    OPERAND_UINT8,
    OPERAND_INT32,
    OPERAND_INT64,
    OPERAND_REAL32,
    OPERAND_REAL64,
    OPERAND_ARGUMENT8,
    OPERAND_ARGUMENT16,
    OPERAND_LOCAL8,
    OPERAND_LOCAL16,
    OPERAND_TARGET8,
    OPERAND_TARGET32,
    OPERAND_SWITCH,
    OPERAND_METHOD, /* this and the rest are tokens */
    OPERAND_FIELD,
    OPERAND_TYPE,
    OPERAND_TOKEN,
    OPERAND_STRING,
    OPERAND_SIGNATURE,
} OperandKind;

typedef enum OpFlow {
    OP_FLOW_NEXT,
    OP_FLOW_PREFIX,
    OP_FLOW_BRANCH, /* to a target or to the next instruction */
    OP_FLOW_JUMP,   /* br and leave */
    OP_FLOW_RETURN, /* ret, jmp, endfinally and endfilter */
    OP_FLOW_THROW,
} OpFlow;

enum { OP_STACK_0, OP_STACK_1, OP_STACK_2, OP_STACK_3, OP_STACK_VAR };

enum { TWO_BYTE_OPCODE = 0xFE };

/* The canonical opcode of ldloc.0 and ldloc.s is ldloc, of ldc.i4.5 ldc.i4, of br.s br. With an
   element: of ldind.* it is ldobj, of stind.* stobj, of ldelem.* ldelem, of stelem.* stelem (.ref
   is ELEMENT_OBJECT), of conv.* conv.i, of conv.ovf.* conv.ovf.i, of conv.ovf.*.un conv.ovf.i.un.
 */
typedef struct OpInfo {
    char text[15];
    int8_t implied;
    uint16_t code;
    uint8_t operand; /* OperandKind */
    uint8_t pops, pushes;
    uint8_t flow;      /* OpFlow */
    uint8_t canonical; /* Opcode */
    uint8_t element;   /* ElementType, or ELEMENT_END for none */
} OpInfo;

extern const OpInfo op_info[OP_COUNT];

static inline bool opcode_falls_through(Opcode opcode) {
    return op_info[opcode].flow <= OP_FLOW_BRANCH;
}

static inline bool operand_is_token(OperandKind operand) {
    return operand >= OPERAND_METHOD;
}

/* For a switch, the size of its count alone. */
static inline uint32_t operand_size(OperandKind operand) {
    switch (operand) {
    case OPERAND_NONE: return 0;
    case OPERAND_INT8:
    case OPERAND_UINT8:
    case OPERAND_ARGUMENT8:
    case OPERAND_LOCAL8:
    case OPERAND_TARGET8: return 1;
    case OPERAND_ARGUMENT16:
    case OPERAND_LOCAL16: return 2;
    case OPERAND_INT64:
    case OPERAND_REAL64: return 8;
    default: return 4;
    }
}

/* These give OP_COUNT when there is no such instruction. */
Opcode opcode_from_code(uint32_t code);

/* The form of a canonical opcode for an element: (OP_LDOBJ, ELEMENT_CHAR) gives ldind.u2. */
Opcode opcode_for_element(Opcode canonical, ElementType element);

/* Every spelling, with the standard's aliases (brnull, ldind.u8, endfault...), for finding
   instructions by their text. */
typedef struct OpcodeNames OpcodeNames;

const OpcodeNames *opcode_names(Arena *arena);
Opcode opcode_from_text(const OpcodeNames *names, Text text);

#endif

/* Arithmetic, conversions and comparisons. A result may have the home of an operand that dies, so
   each sequence reads all that it needs before it first writes its target. */
#include "vm/x64/generator.h"

Alu x64_alu_of(const IrValue *value) {
    if (ir_is_float(value->type)) return ALU_CMP;
    switch (value->op) {
    case IR_ADD: return ALU_ADD;
    case IR_SUB: return ALU_SUB;
    case IR_AND: return ALU_AND;
    case IR_OR: return ALU_OR;
    case IR_XOR: return ALU_XOR;
    default: return ALU_CMP;
    }
}

/* ---- Two operands, of which the instruction overwrites the first ---- */

typedef struct Pair {
    Register target;
    Place source;
} Pair;

/* Loads one operand into a register that can take the result, and leaves the other readable. */
static Pair load_pair(Generator *generator, const IrValue *value, bool commutes) {
    uint32_t size = size_of(value);
    Place source = x64_operand(generator, value->operands[1], size, R11);
    Place first = x64_place(generator, value->operands[0]);
    Register target = x64_target(generator, value);
    if (place_uses(source, target) && !place_is(first, target)) {
        if (commutes && first.kind <= IN_MEMORY) {
            x64_load(generator->code, size, target, source);
            return (Pair){target, first};
        }
        target = is_xmm(target) ? XMM15 : RAX;
    }
    x64_load(generator->code, size, target, first);
    return (Pair){target, source};
}

static Register emit_alu(Generator *generator, const IrValue *value, Alu alu) {
    Pair pair = load_pair(generator, value, alu != ALU_SUB);
    x64_alu(generator->code, alu, size_of(value), in_register(pair.target), pair.source);
    return pair.target;
}

static Register emit_lea(Generator *generator, const IrValue *value, Place sum) {
    Register target = x64_target(generator, value);
    x64_encode(generator->code, X_LEA, size_of(value), target, sum);
    return target;
}

static Register emit_add(Generator *generator, const IrValue *value) {
    const IrValue *a = value->operands[0], *b = value->operands[1];
    if (is_fused(generator, b) && b->op == IR_SHL) {
        Register base = x64_register(generator, a, RAX);
        Register index = x64_register(generator, b->operands[0], R11);
        return emit_lea(generator, value,
                        at_indexed(base, index, 1U << b->operands[1]->integer, 0));
    }
    if (is_fused(generator, b)) return emit_alu(generator, value, ALU_ADD);
    Place first = x64_place(generator, a), second = x64_place(generator, b);
    Register target = x64_target(generator, value);
    if (first.kind == IN_REGISTER && first.base != target && second.base != target) {
        if (second.kind == IN_REGISTER)
            return emit_lea(generator, value, at_indexed(first.base, second.base, 1, 0));
        if (b->op == IR_CONST && fits_32(b->integer))
            return emit_lea(generator, value, at(first.base, b->integer));
    }
    return emit_alu(generator, value, ALU_ADD);
}

static Register emit_multiply(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    const IrValue *a = value->operands[0], *b = value->operands[1];
    if (b->op != IR_CONST || !fits_32(b->integer)) {
        Pair pair = load_pair(generator, value, true);
        x64_encode(code, X_IMUL, size_of(value), pair.target, pair.source);
        return pair.target;
    }
    if (value->op == IR_MUL && (b->integer == 3 || b->integer == 5 || b->integer == 9)) {
        Register reg = x64_register(generator, a, RAX);
        return emit_lea(generator, value, at_indexed(reg, reg, (uint32_t)b->integer - 1, 0));
    }
    Register target = x64_target(generator, value);
    x64_multiply(code, size_of(value), target, x64_register_or_memory(generator, a, RAX),
                 b->integer);
    return target;
}

/* The instructions that work on rdx and rax. The allocator keeps rdx free for them. */
static Register emit_wide(Generator *generator, const IrValue *value, uint32_t operation,
                          Register result) {
    Assembler *code = generator->code;
    uint32_t size = size_of(value);
    Place source = x64_register_or_memory(generator, value->operands[1], R11);
    x64_load(code, size, RAX, x64_place(generator, value->operands[0]));
    if (operation == GROUP3_DIV) x64_load(code, 4, RDX, immediate(0));
    if (operation == GROUP3_IDIV) { /* cqo or cdq */
        if (size == 8) x64_bytes(code, 0x48, 1);
        x64_bytes(code, 0x99, 1);
    }
    x64_encode(code, X_GROUP3, size, operation, source);
    return result;
}

static Register load_first(Generator *generator, const IrValue *value, const IrValue *operand) {
    Register target = x64_target(generator, value);
    x64_load(generator->code, size_of(operand), target, x64_place(generator, operand));
    return target;
}

static Register emit_shift(Generator *generator, const IrValue *value, const IrValue *shifting,
                           Shift shift) {
    Assembler *code = generator->code;
    const IrValue *a = shifting->operands[0], *count = shifting->operands[1];
    uint32_t size = size_of(value);
    if (count->op == IR_CONST) {
        Register target = load_first(generator, value, a);
        x64_shift(code, shift, size, target, immediate(count->integer));
        return target;
    }
    if (generator->optimizes && x64_has_bmi2(generator->machine)) {
        Register target = x64_target(generator, value), by = x64_register(generator, count, R11);
        x64_shift_by_any(code, shift, size, target, x64_register_or_memory(generator, a, RAX), by);
        return target;
    }
    x64_load(code, size, RAX, x64_place(generator, a));
    x64_load(code, 8, R11, in_register(RCX));
    x64_load(code, 4, RCX, x64_place(generator, count));
    x64_shift(code, shift, size, RAX, in_register(RCX));
    x64_load(code, 8, RCX, in_register(R11));
    return RAX;
}

static Register emit_checked(Generator *generator, const IrValue *value) {
    Register result;
    if (value->op == IR_MUL_CHECKED) result = emit_multiply(generator, value);
    else if (value->op == IR_UMUL_CHECKED) result = emit_wide(generator, value, GROUP3_MUL, RAX);
    else if (value->op == IR_ADD_CHECKED || value->op == IR_UADD_CHECKED)
        result = emit_alu(generator, value, ALU_ADD);
    else result = emit_alu(generator, value, ALU_SUB);
    bool carries = value->op == IR_UADD_CHECKED || value->op == IR_USUB_CHECKED;
    x64_emit_fault_if(generator, carries ? IF_BELOW : IF_OVERFLOW, value, FAULT_OVERFLOW);
    return result;
}

/* ---- One operand ---- */

static Register emit_unary(Generator *generator, const IrValue *value, Opcode64 opcode,
                           uint32_t size) {
    Place source = x64_register_or_memory(generator, value->operands[0], RAX);
    Register target = x64_target(generator, value);
    /* These write only part of their target, and would wait for its old value. */
    if (is_xmm(target) && !place_is(source, target))
        x64_load(generator->code, 8, target, immediate(0));
    x64_encode(generator->code, opcode, size, target, source);
    return target;
}

static Register emit_negate(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    Register target = x64_target(generator, value);
    if (!is_xmm(target)) {
        load_first(generator, value, value->operands[0]);
        x64_encode(code, X_GROUP3, size_of(value), GROUP3_NEG, in_register(target));
    } else if (target == XMM15) {
        x64_load(code, 8, RAX, x64_place(generator, value->operands[0]));
        x64_load(code, 8, R11, immediate(value->type == IR_F32 ? 1LL << 31 : INT64_MIN));
        x64_alu(code, ALU_XOR, 8, in_register(RAX), in_register(R11));
        return RAX;
    } else {
        load_first(generator, value, value->operands[0]);
        x64_load(code, 8, XMM15, immediate(value->type == IR_F32 ? 1LL << 31 : INT64_MIN));
        x64_encode(code, X_XORPS, 4, target, in_register(XMM15));
    }
    return target;
}

static Register emit_to_float(Generator *generator, const IrValue *value) {
    const IrValue *from = value->operands[0];
    if (from->type == value->type) return load_first(generator, value, from);
    if (ir_is_float(from->type))
        return emit_unary(generator, value, float_opcode(X_OTHER_FLOAT, size_of(from)), 4);
    return emit_unary(generator, value, float_opcode(X_FROM_INTEGER, size_of(value)),
                      size_of(from));
}

static Register emit_float_binary(Generator *generator, const IrValue *value) {
    static const Opcode64 opcodes[] = {X_FLOAT_ADD, X_FLOAT_SUB, X_FLOAT_MUL, X_FLOAT_DIV};
    Pair pair = load_pair(generator, value, ir_has(value, TRAIT_COMMUTES));
    x64_encode(generator->code, float_opcode(opcodes[value->op - IR_ADD], size_of(value)), 4,
               pair.target, pair.source);
    return pair.target;
}

/* ---- Conditions ---- */

static const uint8_t integer_flags[] = {
    [IR_EQ] = IF_EQUAL,   [IR_NE] = IF_NOT_EQUAL,   [IR_LT] = IF_LESS,   [IR_GE] = IF_NOT_LESS,
    [IR_GT] = IF_GREATER, [IR_LE] = IF_NOT_GREATER, [IR_ULT] = IF_BELOW, [IR_UGE] = IF_NOT_BELOW,
    [IR_UGT] = IF_ABOVE,  [IR_ULE] = IF_NOT_ABOVE,
};

/* NaN compares as below and equal at once. So `above` is right for the conditions that NaN fails,
   and `below` for those that it meets; the other four swap their operands. */
static Flag compare_floats(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    IrCondition condition = value->condition;
    const IrValue *a = value->operands[0], *b = value->operands[1];
    uint32_t size = size_of(a);
    if (condition <= IR_NE) {
        x64_load(code, size, XMM15, x64_place(generator, b));
        Place other = x64_operand(generator, a, size, R11);
        x64_encode(code, float_opcode(X_FLOAT_COMPARE, size), 4, XMM15, other);
        if (other.kind == AT_LABEL) VECTOR_LAST(&code->section->fixups).detail--;
        x64_bytes(code, 0, 1); /* for equality */
        x64_load(code, 4, RAX, in_register(XMM15));
        x64_test(code, 4, in_register(RAX), in_register(RAX));
        return flag_negate(integer_flags[condition]);
    }
    bool swaps =
        condition == IR_LT || condition == IR_LE || condition == IR_UGT || condition == IR_UGE;
    if (swaps) condition = ir_swap(condition);
    Register first = x64_register(generator, swaps ? b : a, XMM15);
    x64_encode(code, size == 4 ? X_UCOMISS : X_UCOMISD, 4, first,
               x64_operand(generator, swaps ? a : b, size, R11));
    return condition == IR_GT   ? IF_ABOVE
           : condition == IR_GE ? IF_NOT_BELOW
                                : integer_flags[condition];
}

/* Two operands that one instruction can take: at most one in memory, and the first no immediate. */
static void place_both(Generator *generator, const IrValue *value, uint32_t size, Place *first,
                       Place *second) {
    const IrValue *a = value->operands[0], *b = value->operands[1];
    if (is_fused(generator, a)) {
        *first = x64_place(generator, a);
        *second = x64_operand(generator, b, size, RAX);
        if (second->kind == IN_MEMORY) *second = in_register(x64_register(generator, b, RAX));
    } else {
        *second = x64_operand(generator, b, size, R11);
        *first = second->kind == IN_MEMORY ? in_register(x64_register(generator, a, RAX))
                                           : x64_register_or_memory(generator, a, RAX);
    }
}

Flag x64_emit_condition(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    const IrValue *a = value->operands[0];
    if (ir_is_float(a->type)) return compare_floats(generator, value);
    bool is_part = is_fused(generator, a), tests_bits = is_part && a->op == IR_AND;
    uint32_t size = is_part && !tests_bits ? ir_storage_size(a->storage) : size_of(a);
    Place first, second;
    place_both(generator, tests_bits ? a : value, size, &first, &second);
    if (tests_bits) x64_test(code, size, first, second);
    else if (first.kind == IN_REGISTER && second.kind == IMMEDIATE && !second.number)
        x64_test(code, size, first, first);
    else x64_alu(code, ALU_CMP, size, first, second);
    return integer_flags[value->condition];
}

static Register emit_compare(Generator *generator, const IrValue *value) {
    Flag flag = x64_emit_condition(generator, value);
    Register target = x64_target(generator, value);
    x64_encode(generator->code, (Opcode64)(X_SET + flag), 1, 0, in_register(target));
    x64_encode(generator->code, X_MOVZX8, 1, target, in_register(target));
    return target;
}

static void load_keeping_flags(Assembler *code, Register to, Place from) {
    if (from.kind != IMMEDIATE || from.number) {
        x64_load(code, 8, to, from);
        return;
    }
    x64_encode(code, X_STORE_IMMEDIATE, 4, 0, in_register(to));
    x64_bytes(code, 0, 4);
}

static Register emit_select(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    Flag flag = x64_emit_condition(generator, value);
    Register target = x64_target(generator, value);
    Place chosen = x64_place(generator, value->operands[2]);
    Place other = x64_place(generator, value->operands[3]);
    if (place_is(chosen, target) || (chosen.kind > IN_MEMORY && !place_is(other, target))) {
        Place first = chosen;
        chosen = other;
        other = first;
        flag = flag_negate(flag);
    }
    if (chosen.kind > IN_MEMORY) {
        load_keeping_flags(code, R11, chosen);
        chosen = in_register(R11);
    }
    load_keeping_flags(code, target, other);
    x64_encode(code, (Opcode64)(X_CMOV + flag), size_of(value), target, chosen);
    return target;
}

static Register compute(Generator *generator, const IrValue *value) {
    const IrValue *a = value->operands[0];
    if (value->op <= IR_DIV && ir_is_float(value->type)) return emit_float_binary(generator, value);
    switch (value->op) {
    case IR_ADD: return emit_add(generator, value);
    case IR_OR:
        if (is_fused(generator, a)) return emit_shift(generator, value, a, SHIFT_ROL);
        return emit_alu(generator, value, ALU_OR);
    case IR_SUB:
    case IR_AND:
    case IR_XOR: return emit_alu(generator, value, x64_alu_of(value));
    case IR_MUL: return emit_multiply(generator, value);
    case IR_DIV: return emit_wide(generator, value, GROUP3_IDIV, RAX);
    case IR_UDIV: return emit_wide(generator, value, GROUP3_DIV, RAX);
    case IR_REM: return emit_wide(generator, value, GROUP3_IDIV, RDX);
    case IR_UREM: return emit_wide(generator, value, GROUP3_DIV, RDX);
    case IR_MUL_HIGH: return emit_wide(generator, value, GROUP3_IMUL, RDX);
    case IR_UMUL_HIGH: return emit_wide(generator, value, GROUP3_MUL, RDX);
    case IR_SHL: return emit_shift(generator, value, value, SHIFT_SHL);
    case IR_SHR: return emit_shift(generator, value, value, SHIFT_SHR);
    case IR_SAR: return emit_shift(generator, value, value, SHIFT_SAR);
    case IR_NEG: return emit_negate(generator, value);
    case IR_SQRT: return emit_unary(generator, value, float_opcode(X_SQRT, 8), 4);
    case IR_EXTEND8: return emit_unary(generator, value, X_MOVSX8, 1);
    case IR_EXTEND16: return emit_unary(generator, value, X_MOVSX16, 4);
    case IR_WIDEN: return emit_unary(generator, value, X_MOVSXD, 8);
    case IR_NARROW: return emit_unary(generator, value, X_LOAD, 4);
    case IR_COUNT_ONES: return emit_unary(generator, value, X_POPCNT, 8);
    case IR_LEADING_ZEROS: return emit_unary(generator, value, X_LZCNT, 8);
    case IR_TO_FLOAT: return emit_to_float(generator, value);
    case IR_TRUNCATE:
        return emit_unary(generator, value, float_opcode(X_TRUNCATE, size_of(a)), size_of(value));
    case IR_UWIDEN:
    case IR_BITCAST: return load_first(generator, value, a);
    case IR_COMPARE: return emit_compare(generator, value);
    case IR_SELECT: return emit_select(generator, value);
    default: return emit_checked(generator, value);
    }
}

void x64_emit_arithmetic(Generator *generator, const IrValue *value) {
    x64_define(generator, value, compute(generator, value));
}

/* Folding of arithmetic: constants, identities, ranges, and cheaper forms of the same sum. */
#include <math.h>

#include "vm/ir/fold.h"

enum { RANGE_DEPTH = 4 };

__extension__ typedef unsigned __int128 Wide;

static int width_of(const IrValue *value) {
    return value->type == IR_I32 ? 32 : 64;
}

static uint64_t unsigned_of(const IrValue *constant) {
    return constant->type == IR_I32 ? (uint32_t)constant->integer : (uint64_t)constant->integer;
}

static Range storage_range(Storage storage, IrType type) {
    switch (storage) {
    case STORAGE_I8: return (Range){INT8_MIN, INT8_MAX};
    case STORAGE_U8: return (Range){0, UINT8_MAX};
    case STORAGE_I16: return (Range){INT16_MIN, INT16_MAX};
    case STORAGE_U16: return (Range){0, UINT16_MAX};
    default: return type == IR_I32 ? (Range){INT32_MIN, INT32_MAX} : (Range){INT64_MIN, INT64_MAX};
    }
}

static bool is_within(Range inner, Range outer) {
    return inner.low >= outer.low && inner.high <= outer.high;
}

static Range range_of(const IrValue *value, int depth) {
    Range whole = storage_range(value->storage, value->type);
    if (value->op == IR_CONST) return (Range){value->integer, value->integer};
    if (value->op == IR_COMPARE) return (Range){0, 1};
    if (value->is_natural) return (Range){0, whole.high};
    if (!depth || value->op < IR_ADD || value->op > IR_NARROW) return whole;
    Range a = range_of(value->operands[0], depth - 1), result = whole;
    Range b = value->operand_count > 1 ? range_of(value->operands[1], depth - 1) : whole;
    bool is_small = is_within(a, storage_range(STORAGE_I32, IR_I32)) &&
                    is_within(b, storage_range(STORAGE_I32, IR_I32));
    int shift = b.low == b.high ? (int)(b.low & (width_of(value) - 1)) : 0;
    switch (value->op) {
    case IR_ADD:
        if (is_small) result = (Range){a.low + b.low, a.high + b.high};
        break;
    case IR_SUB:
        if (is_small) result = (Range){a.low - b.high, a.high - b.low};
        break;
    case IR_MUL:
        if (is_small && a.low >= 0 && b.low >= 0) result = (Range){a.low * b.low, a.high * b.high};
        break;
    case IR_AND:
        if (a.low >= 0) result = (Range){0, a.high};
        if (b.low >= 0 && b.high <= result.high) result = (Range){0, b.high};
        break;
    case IR_OR:
    case IR_XOR:
        if (a.low >= 0 && b.low >= 0)
            result = (Range){0, (int64_t)(UINT64_MAX >> __builtin_clzll(a.high | b.high | 1))};
        break;
    case IR_SHR:
        if (shift && a.low < 0) result = (Range){0, whole.high >> (shift - 1)};
        else if (a.low >= 0) result = (Range){0, a.high >> shift};
        break;
    case IR_SAR:
        if (shift) result = (Range){a.low >> shift, a.high >> shift};
        break;
    case IR_REM:
    case IR_UREM:
        if (b.low > 0)
            result = (Range){a.low >= 0 || value->op == IR_UREM ? 0 : -b.high, b.high - 1};
        break;
    case IR_EXTEND8: return storage_range(STORAGE_I8, IR_I32);
    case IR_EXTEND16: return storage_range(STORAGE_I16, IR_I32);
    case IR_COUNT_ONES:
    case IR_LEADING_ZEROS: return (Range){0, 64};
    case IR_UWIDEN: return a.low >= 0 ? a : (Range){0, UINT32_MAX};
    case IR_WIDEN:
    case IR_NARROW: result = a; break;
    default: break;
    }
    return is_within(result, whole) ? result : whole;
}

Range fold_range(const IrValue *integer) {
    return range_of(integer, RANGE_DEPTH);
}

/* Folds a new instruction that goes before `anchor`. */
static IrValue *make(IrFunction *function, IrValue *anchor, IrOp op, IrType type, IrValue *a,
                     IrValue *b) {
    IrValue *value = ir_new_value(function, op, type, b ? 2 : 1, (IrValue *[]){a, b});
    IrValue *folded = fold_arithmetic(function, ir_insert_before(anchor, value));
    if (folded != value) ir_remove(function, value);
    return folded;
}

static IrValue *make_with(IrFunction *function, IrValue *anchor, IrOp op, IrValue *a, int64_t b) {
    IrType type = op >= IR_SHL && op <= IR_SAR ? IR_I32 : a->type;
    return make(function, anchor, op, a->type, a, ir_constant(function, type, b));
}

IrValue *fold_to_storage(IrFunction *function, IrValue *anchor, IrValue *value, Storage storage) {
    switch (storage) {
    case STORAGE_I8: return make(function, anchor, IR_EXTEND8, IR_I32, value, NULL);
    case STORAGE_I16: return make(function, anchor, IR_EXTEND16, IR_I32, value, NULL);
    case STORAGE_U8: return make_with(function, anchor, IR_AND, value, UINT8_MAX);
    case STORAGE_U16: return make_with(function, anchor, IR_AND, value, UINT16_MAX);
    default: return value;
    }
}

static IrValue *fold_integer_constants(IrFunction *function, IrValue *value) {
    const IrValue *left = value->operands[0], *right = value->operands[value->operand_count - 1];
    uint64_t a = unsigned_of(left), b = unsigned_of(right), result;
    int shift = (int)(b & (unsigned)(width_of(value) - 1));
    bool divides = b != 0 && right->integer != -1;
    switch (value->op) {
    case IR_ADD: result = a + b; break;
    case IR_SUB: result = a - b; break;
    case IR_MUL: result = a * b; break;
    case IR_NEG: result = -a; break;
    case IR_AND: result = a & b; break;
    case IR_OR: result = a | b; break;
    case IR_XOR: result = a ^ b; break;
    case IR_SHL: result = a << shift; break;
    case IR_SHR: result = a >> shift; break;
    case IR_SAR: result = (uint64_t)(left->integer >> shift); break;
    case IR_EXTEND8: result = ((a & 0xFF) ^ 0x80) - 0x80; break;
    case IR_EXTEND16: result = ((a & 0xFFFF) ^ 0x8000) - 0x8000; break;
    case IR_WIDEN:
    case IR_NARROW: result = (uint64_t)left->integer; break;
    case IR_UWIDEN: result = a; break;
    case IR_DIV:
        return divides ? ir_constant(function, value->type, left->integer / right->integer) : value;
    case IR_REM:
        return divides ? ir_constant(function, value->type, left->integer % right->integer) : value;
    case IR_UDIV: return b ? ir_constant(function, value->type, (int64_t)(a / b)) : value;
    case IR_UREM: return b ? ir_constant(function, value->type, (int64_t)(a % b)) : value;
    default: return value;
    }
    return ir_constant(function, value->type, (int64_t)result);
}

/* A double has enough bits that rounding these results twice gives the right float. A NaN is left
   for the processor, which picks its sign. */
static IrValue *fold_real_constants(IrFunction *function, IrValue *value) {
    const IrValue *left = value->operands[0];
    if (!ir_is_float(left->type))
        return ir_real(function, value->type,
                       value->type == IR_F32 ? (float)left->integer : (double)left->integer);
    double a = ir_real_of(left), b = ir_real_of(value->operands[value->operand_count - 1]), result;
    switch (value->op) {
    case IR_ADD: result = a + b; break;
    case IR_SUB: result = a - b; break;
    case IR_MUL: result = a * b; break;
    case IR_DIV: result = a / b; break;
    case IR_NEG: result = -a; break;
    case IR_TO_FLOAT: result = a; break;
    default: return value;
    }
    return isnan(result) ? value : ir_real(function, value->type, result);
}

static bool is_power_of_two(uint64_t number) {
    return number && !(number & (number - 1));
}

/* Division by multiplication (Granlund and Montgomery), for a divisor above 2 that is no power of
   two. The multiplier has one bit more than the dividend, so an unsigned one needs the longer form.
 */
static IrValue *divide_by_multiplying(IrFunction *f, IrValue *at, IrValue *a, uint64_t divisor,
                                      bool is_signed) {
    int bits = 64 - __builtin_clzll(divisor - 1);
    bool is_natural = fold_range(a).low >= 0;
    IrValue *quotient;
    if (a->type == IR_I32 && (is_signed || is_natural)) {
        int64_t multiplier = (int64_t)(((uint64_t)1 << (31 + bits)) / divisor + 1);
        IrValue *product =
            make_with(f, at, IR_MUL, make(f, at, IR_WIDEN, IR_I64, a, NULL), multiplier);
        quotient =
            make(f, at, IR_NARROW, IR_I32, make_with(f, at, IR_SAR, product, 31 + bits), NULL);
    } else if (a->type == IR_I32) {
        IrValue *wide = make(f, at, IR_UWIDEN, IR_I64, a, NULL);
        IrValue *high = make_with(f, at, IR_UMUL_HIGH, wide, (int64_t)(UINT64_MAX / divisor + 1));
        return make(f, at, IR_NARROW, IR_I32, high, NULL);
    } else if (is_signed) {
        int64_t multiplier = (int64_t)(uint64_t)(((Wide)1 << (63 + bits)) / divisor + 1);
        IrValue *high =
            make(f, at, IR_ADD, IR_I64, make_with(f, at, IR_MUL_HIGH, a, multiplier), a);
        quotient = make_with(f, at, IR_SAR, high, bits - 1);
    } else {
        int64_t multiplier =
            (int64_t)(uint64_t)(((((Wide)1 << bits) - divisor) << 64) / divisor + 1);
        IrValue *high = make_with(f, at, IR_UMUL_HIGH, a, multiplier);
        IrValue *half = make_with(f, at, IR_SHR, make(f, at, IR_SUB, IR_I64, a, high), 1);
        return make_with(f, at, IR_SHR, make(f, at, IR_ADD, IR_I64, half, high), bits - 1);
    }
    if (is_natural) return quotient;
    return make(f, at, IR_SUB, a->type, quotient, make_with(f, at, IR_SAR, a, width_of(a) - 1));
}

static IrValue *fold_division(IrFunction *f, IrValue *value, IrValue *a, int64_t divisor) {
    bool wants_remainder = value->op == IR_REM || value->op == IR_UREM;
    bool is_signed = value->op == IR_DIV || value->op == IR_REM;
    if (divisor <= 0 || f->tier == TIER_BASELINE) return value;
    IrValue *quotient;
    if (is_power_of_two((uint64_t)divisor)) {
        int shift = __builtin_ctzll((uint64_t)divisor);
        if (!is_signed || fold_range(a).low >= 0 || !shift)
            return wants_remainder ? make_with(f, value, IR_AND, a, divisor - 1)
                                   : make_with(f, value, IR_SHR, a, shift);
        IrValue *sign = shift == 1 ? a : make_with(f, value, IR_SAR, a, width_of(a) - 1);
        IrValue *bias = make_with(f, value, IR_SHR, sign, width_of(a) - shift);
        quotient = make_with(f, value, IR_SAR, make(f, value, IR_ADD, a->type, a, bias), shift);
    } else {
        quotient = divide_by_multiplying(f, value, a, (uint64_t)divisor, is_signed);
    }
    if (!wants_remainder) return quotient;
    return make(f, value, IR_SUB, a->type, a, make_with(f, value, IR_MUL, quotient, divisor));
}

static IrValue *fold_with_constant(IrFunction *function, IrValue *value, IrValue *a, IrValue *b) {
    int64_t constant = b->integer;
    bool associates =
        ir_has(value, TRAIT_COMMUTES) && value->op != IR_MUL_HIGH && value->op != IR_UMUL_HIGH;
    if (associates && a->op == value->op && a->operands[1]->op == IR_CONST) {
        IrValue *both = make(function, value, value->op, value->type, a->operands[1], b);
        return make(function, value, value->op, value->type, ir_resolve(a->operands[0]), both);
    }
    switch (value->op) {
    case IR_ADD_CHECKED:
    case IR_SUB_CHECKED: return constant ? value : a;
    case IR_SUB: return make_with(function, value, IR_ADD, a, (int64_t)(0 - (uint64_t)constant));
    case IR_ADD:
    case IR_OR:
    case IR_XOR: return constant ? value : a;
    case IR_SHL:
    case IR_SHR:
    case IR_SAR: return constant & (width_of(value) - 1) ? value : a;
    case IR_MUL:
        if (!is_power_of_two(unsigned_of(b))) return constant ? value : b;
        return make_with(function, value, IR_SHL, a, __builtin_ctzll(unsigned_of(b)));
    case IR_AND:
        if (constant == 0) return b;
        if (constant == -1) return a;
        return is_power_of_two((uint64_t)constant + 1) &&
                       is_within(fold_range(a), (Range){0, constant})
                   ? a
                   : value;
    case IR_DIV:
    case IR_UDIV:
    case IR_REM:
    case IR_UREM: return fold_division(function, value, a, constant);
    default: return value;
    }
}

static IrValue *fold_conversion(IrValue *value, IrValue *a) {
    switch (value->op) {
    case IR_EXTEND8:
    case IR_EXTEND16: return is_within(fold_range(a), fold_range(value)) ? a : value;
    case IR_NARROW:
        return a->op == IR_WIDEN || a->op == IR_UWIDEN ? ir_resolve(a->operands[0]) : value;
    case IR_WIDEN:
        /* Widening without a sign is free on x86-64. */
        if (fold_range(a).low >= 0) value->op = IR_UWIDEN;
        return value;
    case IR_TO_FLOAT:
        if (a->op == IR_TO_FLOAT && a->type == IR_F64 && value->type == IR_F32 &&
            a->operands[0]->type == IR_F32)
            return ir_resolve(a->operands[0]);
        return value;
    default: return value;
    }
}

IrValue *fold_arithmetic(IrFunction *function, IrValue *value) {
    IrValue **operands = value->operands;
    if (ir_has(value, TRAIT_COMMUTES) && operands[0]->op == IR_CONST) {
        IrValue *constant = operands[0];
        operands[0] = operands[1];
        operands[1] = constant;
    }
    IrValue *a = operands[0], *b = operands[value->operand_count - 1];
    if (value->op == IR_BITCAST || value->op == IR_TRUNCATE) return value;
    if (a->op == IR_CONST && b->op == IR_CONST)
        return ir_is_float(value->type) ? fold_real_constants(function, value)
                                        : fold_integer_constants(function, value);
    if (value->operand_count == 1) return fold_conversion(value, a);
    if (ir_is_float(value->type)) return value;
    return b->op == IR_CONST ? fold_with_constant(function, value, a, b) : value;
}

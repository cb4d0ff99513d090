/* Folds conversions and operators over constants, with the results that .NET gives at run time. */
#include "compiler/bind/constant.h"

#include <inttypes.h>
#include <math.h>

/* Holds every integer of C# exactly. */
__extension__ typedef __int128 Exact;

static Exact exact_value(const Constant *constant) {
    return known_is_unsigned(constant->kind) ? (Exact)(uint64_t)constant->integer
                                             : (Exact)constant->integer;
}

static Constant *constant_new(Arena *arena, KnownType kind) {
    Constant *constant = ARENA_NEW(arena, Constant);
    constant->kind = kind;
    return constant;
}

const Constant *constant_zero(Arena *arena, KnownType kind) {
    return constant_new(arena, kind);
}

static int64_t cut_to_fit(KnownType kind, int64_t value) {
    switch (kind) {
    case KNOWN_BOOLEAN: return value != 0;
    case KNOWN_SBYTE: return (int8_t)value;
    case KNOWN_BYTE: return (uint8_t)value;
    case KNOWN_INT16: return (int16_t)value;
    case KNOWN_CHAR:
    case KNOWN_UINT16: return (uint16_t)value;
    case KNOWN_INT32: return (int32_t)value;
    case KNOWN_UINT32: return (uint32_t)value;
    default: return value;
    }
}

const Constant *constant_integer(Arena *arena, KnownType kind, int64_t value) {
    Constant *constant = constant_new(arena, kind);
    constant->integer = cut_to_fit(kind, value);
    return constant;
}

const Constant *constant_real(Arena *arena, KnownType kind, double value) {
    Constant *constant = constant_new(arena, kind);
    constant->real = kind == KNOWN_SINGLE ? (float)value : value;
    return constant;
}

const Constant *constant_string(Arena *arena, Utf16 value) {
    Constant *constant = constant_new(arena, KNOWN_STRING);
    constant->string = value;
    return constant;
}

uint64_t constant_bits(const Constant *number) {
    if (number->kind != KNOWN_SINGLE) return (uint64_t)number->integer;
    return element_bits_of_real(number->real, ELEMENT_R4);
}

const Constant *constant_copy(Arena *arena, const Constant *constant) {
    if (!constant) return NULL;
    Constant *copy = arena_copy(arena, constant, sizeof *constant);
    if (constant->kind == KNOWN_STRING)
        copy->string.units =
            arena_copy(arena, constant->string.units, constant->string.length * sizeof(uint16_t));
    return copy;
}

static const Constant *constant_decimal(Arena *arena, DecimalValue value) {
    Constant *constant = constant_new(arena, KNOWN_DECIMAL);
    constant->decimal = value;
    return constant;
}

static const Constant *from_exact(Arena *arena, KnownType kind, Exact value, bool is_checked) {
    const Constant *constant = constant_integer(arena, kind, (int64_t)(uint64_t)value);
    return is_checked && exact_value(constant) != value ? NULL : constant;
}

bool constant_equal(const Constant *a, const Constant *b) {
    if (a->kind != b->kind) return false;
    if (a->kind == KNOWN_OBJECT) return true;
    if (known_is_real(a->kind)) return a->real == b->real || (isnan(a->real) && isnan(b->real));
    if (a->kind == KNOWN_DECIMAL) return decimal_compare(a->decimal, b->decimal) == 0;
    if (a->kind != KNOWN_STRING) return a->integer == b->integer;
    size_t length = a->string.length;
    return length == b->string.length &&
           (length == 0 || memcmp(a->string.units, b->string.units, 2 * length) == 0);
}

const char *constant_display(Arena *arena, const Constant *constant) {
    Buffer text = {0};
    switch (constant->kind) {
    case KNOWN_OBJECT: return "null";
    case KNOWN_BOOLEAN: return constant->integer ? "true" : "false";
    case KNOWN_SINGLE: return text_format(arena, "%.7G", constant->real);
    case KNOWN_DOUBLE: return text_format(arena, "%.15G", constant->real);
    case KNOWN_DECIMAL: return decimal_display(arena, constant->decimal);
    case KNOWN_UINT64:
    case KNOWN_UINTPTR: return text_format(arena, "%" PRIu64, (uint64_t)constant->integer);
    case KNOWN_CHAR:
        if (constant->integer >= ' ' && constant->integer <= '~')
            return text_format(arena, "'%c'", (int)constant->integer);
        return text_format(arena, "'\\u%04X'", (unsigned)constant->integer);
    case KNOWN_STRING:
        buffer_byte(&text, '"');
        buffer_utf16(&text, constant->string);
        buffer_byte(&text, '"');
        return buffer_finish(&text, arena);
    default: return text_format(arena, "%" PRId64, constant->integer);
    }
}

/* ---- Conversions ---- */

static const Constant *convert_integer(Arena *arena, Exact value, KnownType kind, bool is_checked) {
    if (kind == KNOWN_SINGLE) return constant_real(arena, kind, (float)value);
    if (kind == KNOWN_DOUBLE) return constant_real(arena, kind, (double)value);
    if (kind != KNOWN_DECIMAL) return from_exact(arena, kind, value, is_checked);
    uint64_t magnitude = (uint64_t)(value < 0 ? -value : value);
    return constant_decimal(arena, (DecimalValue){.low = (uint32_t)magnitude,
                                                  .middle = (uint32_t)(magnitude >> 32),
                                                  .is_negative = value < 0});
}

static const Constant *convert_real(Arena *arena, const Constant *value, KnownType kind,
                                    bool is_checked) {
    if (known_is_real(kind)) return constant_real(arena, kind, value->real);
    if (kind == KNOWN_DECIMAL) {
        DecimalValue decimal;
        bool fits = decimal_from_real(value->real, value->kind == KNOWN_SINGLE ? 7 : 15, &decimal);
        return fits ? constant_decimal(arena, decimal) : NULL;
    }
    const Constant *result =
        fabs(value->real) < 0x1p65 ? from_exact(arena, kind, (Exact)value->real, true) : NULL;
    /* The standard leaves an unchecked result that is out of range open; Roslyn's is zero. */
    return result || is_checked ? result : constant_zero(arena, kind);
}

const Constant *constant_convert(Arena *arena, const Constant *value, KnownType kind,
                                 bool is_checked) {
    if (value->kind == kind) return value;
    if (known_is_real(value->kind)) return convert_real(arena, value, kind, is_checked);
    if (value->kind != KNOWN_DECIMAL)
        return convert_integer(arena, exact_value(value), kind, is_checked);
    if (known_is_real(kind)) return constant_real(arena, kind, decimal_to_real(value->decimal));
    uint64_t magnitude;
    if (!decimal_truncate(value->decimal, &magnitude)) return NULL;
    return from_exact(arena, kind, value->decimal.is_negative ? -(Exact)magnitude : magnitude,
                      true);
}

/* ---- Operators ---- */

const Constant *constant_unary(Arena *arena, Operator op, const Constant *value, bool is_checked) {
    KnownType kind = value->kind;
    if (op == OPERATOR_PLUS) return value;
    if (op == OPERATOR_NOT) return constant_integer(arena, kind, !value->integer);
    if (op == OPERATOR_COMPLEMENT) return constant_integer(arena, kind, ~value->integer);
    if (known_is_real(kind)) return constant_real(arena, kind, -value->real);
    if (kind != KNOWN_DECIMAL) return from_exact(arena, kind, -exact_value(value), is_checked);
    DecimalValue negated = value->decimal;
    negated.is_negative = !negated.is_negative;
    return constant_decimal(arena, negated);
}

static bool compare(Operator op, const Constant *left, const Constant *right) {
    int order;
    if (known_is_real(left->kind)) {
        if (isunordered(left->real, right->real)) return op == OPERATOR_NOT_EQUAL;
        order = (left->real > right->real) - (left->real < right->real);
    } else if (left->kind == KNOWN_DECIMAL) {
        order = decimal_compare(left->decimal, right->decimal);
    } else if (known_is_integral(left->kind)) {
        order = (exact_value(left) > exact_value(right)) - (exact_value(left) < exact_value(right));
    } else {
        order = !constant_equal(left, right);
    }
    switch (op) {
    case OPERATOR_EQUAL: return order == 0;
    case OPERATOR_NOT_EQUAL: return order != 0;
    case OPERATOR_LESS: return order < 0;
    case OPERATOR_LESS_EQUAL: return order <= 0;
    case OPERATOR_GREATER: return order > 0;
    default: return order >= 0;
    }
}

static double fold_real(Operator op, double left, double right) {
    switch (op) {
    case OPERATOR_ADD: return left + right;
    case OPERATOR_SUBTRACT: return left - right;
    case OPERATOR_MULTIPLY: return left * right;
    case OPERATOR_DIVIDE: return left / right;
    default: return fmod(left, right);
    }
}

static bool fold_decimal(Operator op, DecimalValue left, DecimalValue right, DecimalValue *result) {
    if (op == OPERATOR_SUBTRACT) right.is_negative = !right.is_negative;
    switch (op) {
    case OPERATOR_MULTIPLY: return decimal_multiply(left, right, result);
    case OPERATOR_DIVIDE: return !decimal_is_zero(right) && decimal_divide(left, right, result);
    case OPERATOR_REMAINDER:
        return !decimal_is_zero(right) && decimal_remainder(left, right, result);
    default: return decimal_add(left, right, result);
    }
}

static int64_t fold_shift(Operator op, const Constant *value, int64_t count) {
    bool is_narrow = value->kind == KNOWN_INT32 || value->kind == KNOWN_UINT32;
    uint64_t bits = is_narrow ? (uint32_t)value->integer : (uint64_t)value->integer;
    count &= is_narrow ? 31 : 63;
    if (op == OPERATOR_SHIFT_LEFT) return (int64_t)(bits << count);
    if (op == OPERATOR_SHIFT_RIGHT && !known_is_unsigned(value->kind))
        return value->integer >> count;
    return (int64_t)(bits >> count);
}

static const Constant *fold_integer(Arena *arena, Operator op, const Constant *left,
                                    const Constant *right, bool is_checked) {
    Exact a = exact_value(left), b = exact_value(right), result;
    if (b == 0 && (op == OPERATOR_DIVIDE || op == OPERATOR_REMAINDER)) return NULL;
    switch (op) {
    case OPERATOR_ADD: result = a + b; break;
    case OPERATOR_SUBTRACT: result = a - b; break;
    case OPERATOR_MULTIPLY:
        if (known_is_unsigned(left->kind) && a != 0 && b > (Exact)UINT64_MAX / a) {
            if (is_checked) return NULL;
            uint64_t wrapped = (uint64_t)a * (uint64_t)b;
            result = wrapped;
        } else {
            result = a * b;
        }
        break;
    case OPERATOR_DIVIDE: result = a / b; break;
    case OPERATOR_REMAINDER: result = a % b; break;
    case OPERATOR_AND:
    case OPERATOR_LOGICAL_AND: result = a & b; break;
    case OPERATOR_OR:
    case OPERATOR_LOGICAL_OR: result = a | b; break;
    case OPERATOR_XOR: result = a ^ b; break;
    default: return constant_integer(arena, left->kind, fold_shift(op, left, right->integer));
    }
    return from_exact(arena, left->kind, result, is_checked);
}

const Constant *constant_binary(Arena *arena, Operator op, const Constant *left,
                                const Constant *right, bool is_checked) {
    if (operator_compares(op))
        return constant_integer(arena, KNOWN_BOOLEAN, compare(op, left, right));
    if (known_is_real(left->kind))
        return constant_real(arena, left->kind, fold_real(op, left->real, right->real));
    if (left->kind != KNOWN_DECIMAL) return fold_integer(arena, op, left, right, is_checked);
    DecimalValue result;
    return fold_decimal(op, left->decimal, right->decimal, &result)
               ? constant_decimal(arena, result)
               : NULL;
}

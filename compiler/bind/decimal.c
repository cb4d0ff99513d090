/* Decimal arithmetic: each result is computed exactly in a wide integer, and rounded once. */
#include "compiler/bind/decimal.h"

#include <math.h>
#include <stdlib.h>

enum { LARGEST_SCALE = 28, WIDE_WORDS = 10 };

/* Holds a 96-bit number times 10^57. */
typedef struct Wide {
    uint32_t words[WIDE_WORDS];
} Wide;

static void wide_multiply_add(Wide *wide, uint32_t factor, uint64_t carry) {
    for (int i = 0; i < WIDE_WORDS; i++, carry >>= 32) {
        carry += (uint64_t)wide->words[i] * factor;
        wide->words[i] = (uint32_t)carry;
    }
}

/* Returns the digit that it drops. */
static uint32_t wide_drop_digit(Wide *wide) {
    uint64_t rest = 0;
    for (int i = WIDE_WORDS - 1; i >= 0; i--) {
        rest = rest << 32 | wide->words[i];
        wide->words[i] = (uint32_t)(rest / 10);
        rest %= 10;
    }
    return (uint32_t)rest;
}

static bool wide_fits(const Wide *wide, int word_count) {
    for (int i = word_count; i < WIDE_WORDS; i++)
        if (wide->words[i]) return false;
    return true;
}

static int wide_compare(const Wide *left, const Wide *right) {
    for (int i = WIDE_WORDS - 1; i >= 0; i--)
        if (left->words[i] != right->words[i]) return left->words[i] < right->words[i] ? -1 : 1;
    return 0;
}

static void wide_add(Wide *wide, const Wide *other, bool subtract) {
    uint64_t carry = subtract;
    for (int i = 0; i < WIDE_WORDS; i++, carry >>= 32) {
        carry += (uint64_t)wide->words[i] + (subtract ? ~other->words[i] : other->words[i]);
        wide->words[i] = (uint32_t)carry;
    }
}

static Wide wide_divide(const Wide *dividend, const Wide *divisor, Wide *remainder) {
    Wide quotient = {0};
    *remainder = quotient;
    for (int bit = WIDE_WORDS * 32 - 1; bit >= 0; bit--) {
        wide_multiply_add(remainder, 2, dividend->words[bit / 32] >> bit % 32 & 1);
        if (wide_compare(remainder, divisor) < 0) continue;
        wide_add(remainder, divisor, true);
        quotient.words[bit / 32] |= 1U << bit % 32;
    }
    return quotient;
}

/* The value's digits, with zeros added to reach `scale`. */
static Wide widen(DecimalValue value, int scale) {
    Wide wide = {{value.low, value.middle, value.high}};
    for (int i = value.scale; i < scale; i++) wide_multiply_add(&wide, 10, 0);
    return wide;
}

/* Drops digits until it fits, rounding half to even. `is_inexact`: the true value is greater. */
static bool narrow(Wide wide, int scale, bool is_negative, bool is_inexact, DecimalValue *result) {
    do {
        uint32_t dropped = 0;
        for (; scale > LARGEST_SCALE || !wide_fits(&wide, 3); scale--) {
            if (scale == 0) return false;
            is_inexact |= dropped != 0;
            dropped = wide_drop_digit(&wide);
        }
        if (dropped > 5 || (dropped == 5 && (is_inexact || wide.words[0] % 2)))
            wide_multiply_add(&wide, 1, 1);
    } while (!wide_fits(&wide, 3));
    *result =
        (DecimalValue){wide.words[0], wide.words[1], wide.words[2], (uint8_t)scale, is_negative};
    return true;
}

static void trim_zeros(DecimalValue *value, int least_scale) {
    Wide wide = widen(*value, 0);
    while (value->scale > least_scale && value->scale > 0 && wide_drop_digit(&wide) == 0)
        narrow(wide, value->scale - 1, value->is_negative, false, value);
}

static int common_scale(DecimalValue left, DecimalValue right) {
    return left.scale > right.scale ? left.scale : right.scale;
}

bool decimal_is_zero(DecimalValue value) {
    return (value.low | value.middle | value.high) == 0;
}

int decimal_compare(DecimalValue left, DecimalValue right) {
    if (decimal_is_zero(left) && decimal_is_zero(right)) return 0;
    int sign = left.is_negative ? -1 : 1;
    if (left.is_negative != right.is_negative) return sign;
    Wide a = widen(left, right.scale), b = widen(right, left.scale);
    return sign * wide_compare(&a, &b);
}

bool decimal_add(DecimalValue left, DecimalValue right, DecimalValue *result) {
    int scale = common_scale(left, right);
    Wide a = widen(left, scale), b = widen(right, scale);
    bool right_is_larger = wide_compare(&a, &b) < 0;
    Wide sum = right_is_larger ? b : a;
    wide_add(&sum, right_is_larger ? &a : &b, left.is_negative != right.is_negative);
    return narrow(sum, scale, (right_is_larger ? right : left).is_negative, false, result);
}

bool decimal_multiply(DecimalValue left, DecimalValue right, DecimalValue *result) {
    const uint32_t factors[] = {right.low, right.middle, right.high};
    Wide product = {0};
    for (int i = 0; i < 3; i++) {
        Wide part = {0};
        part.words[i] = left.low;
        part.words[i + 1] = left.middle;
        part.words[i + 2] = left.high;
        wide_multiply_add(&part, factors[i], 0);
        wide_add(&product, &part, false);
    }
    return narrow(product, left.scale + right.scale, left.is_negative != right.is_negative, false,
                  result);
}

bool decimal_divide(DecimalValue left, DecimalValue right, DecimalValue *result) {
    int scale = LARGEST_SCALE + 1;
    Wide dividend = widen(left, scale + right.scale), divisor = widen(right, 0), remainder;
    Wide quotient = wide_divide(&dividend, &divisor, &remainder);
    bool is_inexact = !wide_fits(&remainder, 0);
    if (!narrow(quotient, scale, left.is_negative != right.is_negative, is_inexact, result))
        return false;
    /* Only a quotient that needed no further digits keeps its zeros. */
    dividend = widen(left, 0);
    wide_divide(&dividend, &divisor, &remainder);
    trim_zeros(result, wide_fits(&remainder, 0) ? left.scale - right.scale : 0);
    return true;
}

bool decimal_remainder(DecimalValue left, DecimalValue right, DecimalValue *result) {
    int scale = common_scale(left, right);
    Wide dividend = widen(left, scale), divisor = widen(right, scale), remainder;
    *result = left;
    if (wide_compare(&dividend, &divisor) < 0) return true;
    wide_divide(&dividend, &divisor, &remainder);
    return narrow(remainder, scale, left.is_negative, false, result);
}

bool decimal_from_real(double value, int digits, DecimalValue *result) {
    if (!(fabs(value) < 1e29)) return false;
    char text[32];
    snprintf(text, sizeof text, "%.*e", digits - 1, fabs(value));
    Wide wide = {0};
    const char *next = text;
    for (; *next != 'e'; next++)
        if (*next != '.') wide_multiply_add(&wide, 10, (uint64_t)(*next - '0'));
    int scale = digits - 1 - (int)strtol(next + 1, NULL, 10);
    for (; scale < 0; scale++) wide_multiply_add(&wide, 10, 0);
    if (!narrow(wide, scale, value < 0, false, result)) return false;
    trim_zeros(result, 0);
    return true;
}

double decimal_to_real(DecimalValue value) {
    double digits = (double)((uint64_t)value.middle << 32 | value.low) + value.high * 0x1p64;
    return (value.is_negative ? -digits : digits) / pow(10, value.scale);
}

bool decimal_truncate(DecimalValue value, uint64_t *magnitude) {
    Wide wide = widen(value, 0);
    for (int i = 0; i < value.scale; i++) wide_drop_digit(&wide);
    *magnitude = (uint64_t)wide.words[1] << 32 | wide.words[0];
    return wide_fits(&wide, 2);
}

const char *decimal_display(Arena *arena, DecimalValue value) {
    char text[40] = {0}, *start = text + sizeof text - 1;
    Wide wide = widen(value, 0);
    for (int place = 0; place <= value.scale || !wide_fits(&wide, 0); place++) {
        if (place > 0 && place == value.scale) *--start = '.';
        *--start = (char)('0' + wide_drop_digit(&wide));
    }
    return text_format(arena, "%s%sM", value.is_negative ? "-" : "", start);
}

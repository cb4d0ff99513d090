/* Decimal arithmetic: each result is computed exactly in a wide integer, and rounded once. */
#include "vm/base/decimal.h"

#include <math.h>

enum { WIDE_WORDS = 10, VANISHING_PRODUCT_SCALE = 48 };

#define LOG10_OF_2 0.30103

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

/* Returns the remainder. */
static inline uint32_t wide_divide_by_word(Wide *wide, uint32_t divisor) {
    uint64_t rest = 0;
    for (int i = WIDE_WORDS - 1; i >= 0; i--) {
        rest = rest << 32 | wide->words[i];
        if (rest == 0) continue;
        wide->words[i] = (uint32_t)(rest / divisor);
        rest %= divisor;
    }
    return (uint32_t)rest;
}

static uint32_t wide_drop_digit(Wide *wide) {
    return wide_divide_by_word(wide, 10);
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

static Wide wide_remainder(Wide dividend, const Wide *divisor) {
    if (wide_fits(divisor, 1)) return (Wide){{wide_divide_by_word(&dividend, divisor->words[0])}};
    Wide remainder = {0};
    for (int bit = WIDE_WORDS * 32 - 1; bit >= 0; bit--) {
        wide_multiply_add(&remainder, 2, dividend.words[bit / 32] >> bit % 32 & 1);
        if (wide_compare(&remainder, divisor) >= 0) wide_add(&remainder, divisor, true);
    }
    return remainder;
}

enum { STEP_DIGITS = 9 };

static const uint32_t steps[STEP_DIGITS + 1] = {1,      10,      100,      1000,      10000,
                                                100000, 1000000, 10000000, 100000000, 1000000000};

/* Ten to the power `count`, or as much of that as a word holds. */
static uint32_t step_towards(int count) {
    return steps[count < STEP_DIGITS ? count : STEP_DIGITS];
}

/* The value's digits, with zeros added to reach `scale`. */
static Wide widen(DecimalValue value, int scale) {
    Wide wide = {{value.low, value.middle, value.high}};
    for (int count = scale - value.scale; count > 0; count -= STEP_DIGITS)
        wide_multiply_add(&wide, step_towards(count), 0);
    return wide;
}

/* Most operands, scaled alike, and their results fit 128 bits, which is ten times as fast. */
__extension__ typedef unsigned __int128 Short;

#define DIGITS_LIMIT ((Short)1 << 96)

static Short digits_of(DecimalValue value) {
    return (Short)value.high << 64 | (uint64_t)value.middle << 32 | value.low;
}

/* As widen; false if that might pass 127 bits. */
static bool widen_short(DecimalValue value, int scale, Short *digits) {
    *digits = digits_of(value);
    for (int count = scale - value.scale; count > 0; count -= STEP_DIGITS) {
        if (*digits >= 2 * DIGITS_LIMIT) return false;
        *digits *= step_towards(count);
    }
    return true;
}

/* How many digits must go, to leave a number of 96 bits and a valid scale. */
static int surplus_digits(Short digits, int scale) {
    int count = 0;
    while (count <= STEP_DIGITS && digits >> 96 >= steps[count]) count++;
    return count > scale - DECIMAL_LARGEST_SCALE ? count : scale - DECIMAL_LARGEST_SCALE;
}

/* Drops digits until it fits, rounding half to even. `is_inexact`: the true value is greater. */
static bool narrow_short(Short digits, int scale, bool is_negative, bool is_inexact,
                         DecimalValue *result) {
    while (digits >= DIGITS_LIMIT || scale > DECIMAL_LARGEST_SCALE) {
        int count = surplus_digits(digits, scale);
        if (count > scale) return false;
        uint32_t unit = step_towards(count);
        Short kept = digits / unit, twice_rest = 2 * (digits - kept * unit);
        bool is_last = count <= STEP_DIGITS;
        digits = kept + (is_last && twice_rest + (is_inexact || kept % 2) > unit);
        is_inexact |= twice_rest != 0;
        scale -= is_last ? count : STEP_DIGITS;
    }
    uint64_t low = (uint64_t)digits;
    *result = (DecimalValue){(uint32_t)low, (uint32_t)(low >> 32), (uint32_t)(digits >> 64),
                             (uint8_t)scale, is_negative};
    return true;
}

/* A step leaves more than 96 of over 128 bits, so the digit that decides the rounding stays. */
static bool narrow(Wide wide, int scale, bool is_negative, DecimalValue *result) {
    bool is_inexact = false;
    for (; !wide_fits(&wide, 4); scale -= STEP_DIGITS)
        is_inexact |= wide_divide_by_word(&wide, steps[STEP_DIGITS]) != 0;
    Short digits = 0;
    for (int i = 3; i >= 0; i--) digits = digits << 32 | wide.words[i];
    return narrow_short(digits, scale, is_negative, is_inexact, result);
}

static void trim_zeros(DecimalValue *value, int least_scale) {
    Short digits = digits_of(*value);
    int scale = value->scale;
    for (; scale > least_scale && scale > 0; scale--) {
        Short tenth = digits >> 64 ? digits / 10 : (uint64_t)digits / 10;
        if (tenth * 10 != digits) break;
        digits = tenth;
    }
    narrow_short(digits, scale, value->is_negative, false, value);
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
    Short x, y;
    if (widen_short(left, right.scale, &x) && widen_short(right, left.scale, &y))
        return sign * ((x > y) - (x < y));
    Wide a = widen(left, right.scale), b = widen(right, left.scale);
    return sign * wide_compare(&a, &b);
}

bool decimal_add(DecimalValue left, DecimalValue right, DecimalValue *result) {
    int scale = common_scale(left, right);
    bool subtracts = left.is_negative != right.is_negative;
    bool right_is_larger = decimal_is_zero(left) && left.scale < scale;
    Short x, y;
    if (widen_short(left, scale, &x) && widen_short(right, scale, &y)) {
        right_is_larger |= x < y;
        Short difference = right_is_larger ? y - x : x - y;
        return narrow_short(subtracts ? difference : x + y, scale,
                            (right_is_larger ? right : left).is_negative, false, result);
    }
    Wide a = widen(left, scale), b = widen(right, scale);
    right_is_larger |= wide_compare(&a, &b) < 0;
    Wide sum = right_is_larger ? b : a;
    wide_add(&sum, right_is_larger ? &a : &b, subtracts);
    return narrow(sum, scale, (right_is_larger ? right : left).is_negative, result);
}

bool decimal_multiply(DecimalValue left, DecimalValue right, DecimalValue *result) {
    /* Whether a zero product keeps its scale and sign depends, in .NET, on the factors' width. */
    bool are_narrow = !(left.middle | left.high | right.middle | right.high);
    *result = (DecimalValue){0};
    if (are_narrow ? left.scale + right.scale >= VANISHING_PRODUCT_SCALE
                   : decimal_is_zero(left) || decimal_is_zero(right))
        return true;
    if (!(left.high | right.high))
        return narrow_short(digits_of(left) * digits_of(right), left.scale + right.scale,
                            left.is_negative != right.is_negative, false, result);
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
    return narrow(product, left.scale + right.scale, left.is_negative != right.is_negative, result);
}

bool decimal_divide(DecimalValue left, DecimalValue right, DecimalValue *result) {
    Short divisor = digits_of(right), quotient = digits_of(left) / divisor;
    Short rest = digits_of(left) - quotient * divisor;
    int scale = left.scale - right.scale;
    /* Only a quotient that needs no further digits keeps its zeros. */
    int least_scale = rest ? 0 : scale;
    while (quotient < DIGITS_LIMIT && (scale < 0 || (rest && scale <= DECIMAL_LARGEST_SCALE))) {
        rest *= steps[STEP_DIGITS];
        Short next = rest / divisor;
        quotient = quotient * steps[STEP_DIGITS] + next;
        rest -= next * divisor;
        scale += STEP_DIGITS;
    }
    if (scale < 0 ||
        !narrow_short(quotient, scale, left.is_negative != right.is_negative, rest != 0, result))
        return false;
    trim_zeros(result, least_scale);
    return true;
}

bool decimal_remainder(DecimalValue left, DecimalValue right, DecimalValue *result) {
    int scale = common_scale(left, right);
    *result = left;
    Short x, y;
    if (widen_short(left, scale, &x) && widen_short(right, scale, &y))
        return x < y || narrow_short(x % y, scale, left.is_negative, false, result);
    Wide dividend = widen(left, scale), divisor = widen(right, scale);
    return wide_compare(&dividend, &divisor) < 0 ||
           narrow(wide_remainder(dividend, &divisor), scale, left.is_negative, result);
}

DecimalValue decimal_round(DecimalValue value, int places, Rounding rounding) {
    if (value.scale <= places) return value;
    Short unit = 1;
    for (int count = value.scale - places; count > 0; count -= STEP_DIGITS)
        unit *= step_towards(count);
    Short kept = digits_of(value) / unit, twice_rest = 2 * (digits_of(value) - kept * unit);
    bool grows;
    if (rounding == ROUND_HALF_TO_EVEN) grows = twice_rest + kept % 2 > unit;
    else if (rounding == ROUND_HALF_AWAY) grows = twice_rest >= unit;
    else grows = twice_rest && rounding == (value.is_negative ? ROUND_DOWN : ROUND_UP);
    narrow_short(kept + grows, places, value.is_negative, false, &value);
    return value;
}

DecimalValue decimal_without_zeros(DecimalValue value) {
    trim_zeros(&value, 0);
    return value;
}

bool decimal_from_digits(Text digits, int64_t scale, DecimalValue *result) {
    Wide wide = {0};
    for (size_t i = 0; i < digits.length; i++)
        wide_multiply_add(&wide, 10, (uint64_t)(digits.chars[i] - '0'));
    if (scale < 0 && wide_fits(&wide, 0)) scale = 0;
    for (; scale < 0; scale++) {
        if (!wide_fits(&wide, 3)) return false;
        wide_multiply_add(&wide, 10, 0);
    }
    /* From this scale on, every digit is dropped and none rounds up. */
    int64_t vanishing = DECIMAL_LARGEST_SCALE + (int64_t)digits.length + 1;
    return narrow(wide, (int)(scale < vanishing ? scale : vanishing), false, result);
}

int decimal_digits(DecimalValue value, char *digits) {
    char text[DECIMAL_LARGEST_SCALE + 1], *end = text + sizeof text, *start = end;
    for (Wide wide = widen(value, 0); !wide_fits(&wide, 0);)
        *--start = (char)('0' + wide_drop_digit(&wide));
    memcpy(digits, start, (size_t)(end - start));
    return (int)(end - start);
}

/* Not pow, which is a bit off for 1e23. */
static const double powers_of_ten[DECIMAL_LARGEST_SCALE + 1] = {
    1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14,
    1e15, 1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22, 1e23, 1e24, 1e25, 1e26, 1e27, 1e28};

/* .NET scales in floating point and then rounds, so the last digit is not always the nearest. */
bool decimal_from_real(double value, int digits, DecimalValue *result) {
    double scaled = fabs(value);
    if (!(scaled < 0x1p96)) return false;
    int exponent;
    frexp(scaled, &exponent);
    int scale = digits - 1 - (int)floor(exponent * LOG10_OF_2);
    if (scale > DECIMAL_LARGEST_SCALE) scale = DECIMAL_LARGEST_SCALE;
    if (scale == -1 && scaled < powers_of_ten[digits]) scale = 0;
    scaled = scale < 0 ? scaled / powers_of_ten[-scale] : scaled * powers_of_ten[scale];
    if (scaled < powers_of_ten[digits - 1] && scale < DECIMAL_LARGEST_SCALE) {
        scaled *= 10;
        scale++;
    }
    Wide wide = {0};
    wide_multiply_add(&wide, 1, (uint64_t)nearbyint(scaled));
    *result = (DecimalValue){0};
    if (wide_fits(&wide, 0)) return true;
    for (; scale < 0; scale++) wide_multiply_add(&wide, 10, 0);
    if (!narrow(wide, scale, value < 0, result)) return false;
    trim_zeros(result, scale - (digits - 1));
    return true;
}

double decimal_to_real(DecimalValue value) {
    double digits = (double)((uint64_t)value.middle << 32 | value.low) + value.high * 0x1p64;
    return (value.is_negative ? -digits : digits) / powers_of_ten[value.scale];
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

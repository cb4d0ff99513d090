/* Between binary floating point and decimal digits. The C library rounds both ways exactly, with
   ties to even, as .NET does. */
#include <float.h>
#include <math.h>
#include <stdlib.h>

#include "vm/corlib/native/native.h"

enum {
    MOST_SIGNIFICANT_DIGITS = 767, /* that any double has */
    MOST_PLACES = 1074,            /* after the point, in any double */
    TEXT_SIZE = DBL_MAX_10_EXP + MOST_PLACES + 16,
};

/* Takes the digits out of what %e or %f wrote, and returns the position of the point. */
static int extract_digits(const char *text, char *digits) {
    int point = (int)strcspn(text, ".e"), count = 0, significant = 0;
    for (; *text && *text != 'e'; text++) {
        if (*text == '.') continue;
        if (*text == '0' && count == 0) point--;
        else if (count < MOST_SIGNIFICANT_DIGITS) digits[count++] = *text;
        if (*text != '0') significant = count;
    }
    digits[significant] = 0;
    if (*text) point += (int)strtol(text + 1, NULL, 10);
    return significant ? point : 0;
}

/* ---- Up to 18 digits, exactly; the C library takes ten times as long ---- */

__extension__ typedef unsigned __int128 Wide;

enum {
    WORD_BITS = 64,
    WORD_DIGITS = 18,
    WORD_FIVES = 27,    /* the largest power of five in a word */
    PRODUCT_WORDS = 16, /* enough for any mantissa times 5^LARGEST_PLACES */
    LARGEST_PLACES = 345,
    LARGEST_EXACT_POWER = 22,
};

#define LOG10_OF_2 0.30103

/* For an exponent of at most WORD_FIVES. */
static uint64_t power_of_five(int exponent) {
    uint64_t power = 1;
    for (uint64_t factor = 5; exponent; exponent >>= 1, factor *= factor)
        if (exponent & 1) power *= factor;
    return power;
}

/* The number mantissa * 2^exponent. */
typedef struct Binary {
    uint64_t mantissa;
    int exponent;
} Binary;

static Binary to_binary(double value, bool is_single) {
    int bits = is_single ? FLT_MANT_DIG : DBL_MANT_DIG;
    int least = is_single ? FLT_MIN_EXP : DBL_MIN_EXP, exponent;
    uint64_t mantissa = (uint64_t)(frexp(value, &exponent) * (double)(1ULL << bits));
    int lost = exponent < least ? least - exponent : 0;
    return (Binary){mantissa >> lost, exponent + lost - bits};
}

/* A long integer, least significant word first. */
typedef struct Product {
    uint64_t words[PRODUCT_WORDS];
    int count;
} Product;

static void multiply(Product *product, uint64_t factor) {
    Wide carry = 0;
    for (int i = 0; i < product->count; i++, carry >>= WORD_BITS) {
        carry += (Wide)product->words[i] * factor;
        product->words[i] = (uint64_t)carry;
    }
    if (carry) product->words[product->count++] = (uint64_t)carry;
}

/* Returns whether it came out even. */
static bool divide(Product *product, uint64_t divisor) {
    uint64_t rest = 0;
    for (int i = product->count - 1; i >= 0; i--) {
        Wide dividend = (Wide)rest << WORD_BITS | product->words[i];
        product->words[i] = (uint64_t)(dividend / divisor);
        rest = (uint64_t)dividend - product->words[i] * divisor;
    }
    if (product->count > 1 && !product->words[product->count - 1]) product->count--;
    return rest == 0;
}

static uint64_t word_at(const Product *product, int index) {
    return index < product->count ? product->words[index] : 0;
}

static int at_most(int value, int limit) {
    return value < limit ? value : limit;
}

typedef struct Floor {
    uint64_t whole;
    bool is_exact;
} Floor;

/* The whole part of a number times 10^places, which must fit a word. */
static Floor scale(Binary number, int places) {
    Product product;
    product.words[0] = number.mantissa;
    product.count = 1;
    int twos = number.exponent + places, shift = twos < 0 ? -twos : 0;
    bool is_exact = __builtin_ctzll(number.mantissa) >= shift;
    for (; twos > 0; twos -= WORD_BITS - 1)
        multiply(&product, 1ULL << at_most(twos, WORD_BITS - 1));
    for (int fives = places; fives > 0; fives -= WORD_FIVES)
        multiply(&product, power_of_five(at_most(fives, WORD_FIVES)));
    for (int fives = -places; fives > 0; fives -= WORD_FIVES)
        is_exact &= divide(&product, power_of_five(at_most(fives, WORD_FIVES)));
    int first = shift / WORD_BITS;
    Wide top = (Wide)word_at(&product, first + 1) << WORD_BITS | word_at(&product, first);
    return (Floor){(uint64_t)(top >> shift % WORD_BITS), is_exact};
}

static Floor scale_twice(Binary number, int places) {
    return scale((Binary){number.mantissa, number.exponent + 1}, places);
}

/* Half of `twice` over `unit`, to the nearest integer. */
static uint64_t round_half(Floor twice, uint64_t unit) {
    uint64_t whole = twice.whole / (2 * unit), rest = twice.whole % (2 * unit);
    return whole + (rest > unit || (rest == unit && (!twice.is_exact || whole % 2)));
}

/* How many digits come before the point, or one fewer. */
static int estimate_point(double value) {
    return (int)floor(ilogb(value) * LOG10_OF_2) + 1;
}

/* Writes the digits of integer / 10^places, and returns the position of the point. */
static int write_digits(uint64_t integer, int places, char *digits) {
    char text[sizeof "18446744073709551615"], *end = text + sizeof text, *start = end;
    for (; integer; integer /= 10) *--start = (char)('0' + integer % 10);
    int point = start < end ? (int)(end - start) - places : 0;
    while (end > start && end[-1] == '0') end--;
    while (start < end) *digits++ = *start++;
    *digits = 0;
    return point;
}

/* Below a power of two the neighbour is half as far. .NET overlooks that in its slower algorithm,
   and of all the powers that shows in these two, whose digits there do not read back. */
static bool has_near_neighbour(double value, Binary number, bool is_single) {
    if (!is_single && (value == 0x1p-25 || value == 0x1p-958)) return false;
    return number.mantissa == 1ULL << ((is_single ? FLT_MANT_DIG : DBL_MANT_DIG) - 1);
}

/* Drops digits for as long as a number remains between the midpoints to the two neighbours. The
   midpoints themselves read back as the even mantissa. */
DEFINE_NATIVE(shortest_digits) {
    double value = args[0].f64;
    bool is_single = args[1].i32;
    int places = (is_single ? FLT_DECIMAL_DIG : DBL_DECIMAL_DIG) - estimate_point(value);
    Binary number = to_binary(value, is_single);
    uint64_t quarters = 4 * number.mantissa;
    uint64_t gap_below = has_near_neighbour(value, number, is_single) ? 1 : 2;
    Floor low = scale((Binary){quarters - gap_below, number.exponent - 2}, places);
    Floor high = scale((Binary){quarters + 2, number.exponent - 2}, places);
    Floor twice = scale_twice(number, places);
    bool is_odd = number.mantissa % 2;
    uint64_t below = low.whole - (low.is_exact && !is_odd);
    uint64_t above = high.whole - (high.is_exact && is_odd), unit = 1;
    for (; below / 10 < above / 10; below /= 10, above /= 10, places--) unit *= 10;
    uint64_t nearest = round_half(twice, unit);
    return (Value){
        .i32 = write_digits(nearest > below ? nearest : below + 1, places, args[2].pointer)};
}

static bool find_rounded(double value, int count, bool after_point, char *digits, int *point) {
    int estimate = estimate_point(value), places = after_point ? count : count - estimate;
    if (places > LARGEST_PLACES || estimate + places >= WORD_DIGITS) return false;
    Floor twice = scale_twice(to_binary(value, false), places);
    bool has_extra_digit = !after_point && twice.whole / 2 >= power_of_five(count) << count;
    *point =
        write_digits(round_half(twice, has_extra_digit ? 10 : 1), places - has_extra_digit, digits);
    return true;
}

/* If the digits and the power of ten are both exact doubles, one operation rounds correctly. */
static bool find_exact(Text digits, int exponent, double *value) {
    if (digits.length > DBL_DIG || abs(exponent) > LARGEST_EXACT_POWER) return false;
    uint64_t integer = 0;
    for (size_t i = 0; i < digits.length; i++)
        integer = integer * 10 + (uint64_t)(digits.chars[i] - '0');
    double power = (double)power_of_five(abs(exponent)) * (double)(1U << abs(exponent));
    *value = exponent < 0 ? (double)integer / power : (double)integer * power;
    return true;
}

/* ---- Any number ---- */

DEFINE_NATIVE(rounded_digits) {
    int count = at_most(args[1].i32, MOST_PLACES), point;
    if (find_rounded(args[0].f64, count, args[2].i32, args[3].pointer, &point))
        return (Value){.i32 = point};
    char text[TEXT_SIZE];
    if (args[2].i32) snprintf(text, sizeof text, "%.*f", count, args[0].f64);
    else snprintf(text, sizeof text, "%.*e", count - 1, args[0].f64);
    return (Value){.i32 = extract_digits(text, args[3].pointer)};
}

DEFINE_NATIVE(digits_to_double) {
    Text digits = {args[0].pointer, (size_t)args[1].i32};
    double value;
    if (!args[3].i32 && find_exact(digits, args[2].i32 - args[1].i32, &value))
        return (Value){.f64 = value};
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "0.%.*se%d", TEXT_ARGS(digits), args[2].i32);
    return (Value){.f64 = args[3].i32 ? strtof(text, NULL) : strtod(text, NULL)};
}

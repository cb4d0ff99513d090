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

/* ---- Numbers of ordinary size, exactly, in 128 bits; the C library takes ten times as long ----
 */

__extension__ typedef unsigned __int128 Wide;

enum { LARGEST_PLACES = 27, LARGEST_EXACT_POWER = 22 };

#define LOG10_OF_2 0.30103

/* For an exponent of at most LARGEST_PLACES. */
static uint64_t power_of_five(int exponent) {
    uint64_t power = 1;
    for (uint64_t factor = 5; exponent; exponent >>= 1, factor *= factor)
        if (exponent & 1) power *= factor;
    return power;
}

/* A number times ten to the power `places`, as mantissa * factor / 2^shift. */
typedef struct Scaled {
    uint64_t mantissa, factor;
    int shift;
} Scaled;

static bool scale(double value, int mantissa_bits, int places, Scaled *scaled) {
    if (places < 0 || places > LARGEST_PLACES) return false;
    int exponent;
    scaled->mantissa = (uint64_t)(frexp(value, &exponent) * (double)(1ULL << mantissa_bits));
    scaled->factor = power_of_five(places);
    scaled->shift = mantissa_bits - exponent - places;
    return scaled->shift > 0 && scaled->shift < 120 &&
           (Wide)scaled->mantissa * scaled->factor >> scaled->shift < INT64_MAX;
}

/* How many digits come before the point, or one fewer. */
static int estimate_point(double value) {
    return (int)floor(ilogb(value) * LOG10_OF_2) + 1;
}

/* The scaled number over `unit`, to the nearest integer. */
static uint64_t round_scaled(Scaled scaled, uint64_t unit) {
    Wide exact = (Wide)scaled.mantissa * scaled.factor;
    uint64_t whole = (uint64_t)(exact >> scaled.shift) / unit;
    Wide twice_rest = 2 * (exact - ((Wide)(whole * unit) << scaled.shift));
    Wide divisor = (Wide)unit << scaled.shift;
    return whole + (twice_rest > divisor || (twice_rest == divisor && whole % 2));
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

/* Drops digits for as long as a number remains between the midpoints to the two neighbours. In
   quarters of the gap those are never whole, so it does not matter whether they belong. */
static bool find_shortest(double value, bool is_single, char *digits, int *point) {
    int bits = is_single ? FLT_MANT_DIG : DBL_MANT_DIG;
    int places = (is_single ? FLT_DECIMAL_DIG : DBL_DECIMAL_DIG) - estimate_point(value);
    Scaled scaled;
    if (!scale(value, bits, places, &scaled)) return false;
    uint64_t quarters = 4 * scaled.mantissa,
             gap_below = scaled.mantissa == 1ULL << (bits - 1) ? 1 : 2;
    uint64_t below = (uint64_t)((Wide)(quarters - gap_below) * scaled.factor >> (scaled.shift + 2));
    uint64_t above = (uint64_t)((Wide)(quarters + 2) * scaled.factor >> (scaled.shift + 2));
    uint64_t unit = 1;
    for (; below / 10 < above / 10; below /= 10, above /= 10, places--) unit *= 10;
    uint64_t nearest = round_scaled(scaled, unit);
    *point = write_digits(nearest > below ? nearest : below + 1, places, digits);
    return true;
}

static bool find_rounded(double value, int count, bool after_point, char *digits, int *point) {
    int places = after_point ? count : count - estimate_point(value);
    Scaled scaled;
    if ((!after_point && count > DBL_DECIMAL_DIG) || !scale(value, DBL_MANT_DIG, places, &scaled))
        return false;
    bool has_extra_digit = !after_point && (Wide)scaled.mantissa * scaled.factor >> scaled.shift >=
                                               power_of_five(count) << count;
    *point = write_digits(round_scaled(scaled, has_extra_digit ? 10 : 1), places - has_extra_digit,
                          digits);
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

static double read_back(const char *text, bool is_single) {
    return is_single ? strtof(text, NULL) : strtod(text, NULL);
}

/* At a power of two the gap above is twice the gap below, so the digits just above the value can
   read back although the nearest do not. */
static bool reads_back(char *text, double value, bool is_single) {
    double read = read_back(text, is_single);
    char *last = strchr(text, 'e') - 1;
    int exponent;
    if (read >= value || frexp(value, &exponent) != 0.5 || *last == '9') return read == value;
    ++*last;
    return read_back(text, is_single) == value;
}

DEFINE_NATIVE(shortest_digits) {
    double value = args[0].f64;
    bool is_single = args[1].i32;
    int point;
    if (find_shortest(value, is_single, args[2].pointer, &point)) return (Value){.i32 = point};
    /* That many digits of a normal number are its shortest form followed by zeros, if it is no
     * longer. */
    int count = value < (is_single ? FLT_MIN : DBL_MIN) ? 1 : is_single ? FLT_DIG : DBL_DIG;
    char text[32];
    do snprintf(text, sizeof text, "%.*e", count++ - 1, value);
    while (!reads_back(text, value, is_single));
    return (Value){.i32 = extract_digits(text, args[2].pointer)};
}

DEFINE_NATIVE(rounded_digits) {
    int count = args[1].i32 < MOST_PLACES ? args[1].i32 : MOST_PLACES, point;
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
    return (Value){.f64 = read_back(text, args[3].i32)};
}

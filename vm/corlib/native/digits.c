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

/* Most numbers that programs print are an integer of at most 15 digits over a power of ten. Both
   are then exact doubles, so dividing them rounds as parsing would. */
static bool find_short_digits(double value, char *digits, int *point) {
    double scale = 1;
    for (int places = 0; places <= DBL_DIG && value * scale < 1e15; places++) {
        double scaled = nearbyint(value * scale);
        if (scaled / scale == value) {
            char text[DBL_DIG + 2] = {0}, *start = text + DBL_DIG + 1;
            for (uint64_t rest = (uint64_t)scaled; rest; rest /= 10)
                *--start = (char)('0' + rest % 10);
            *point = extract_digits(start, digits) - places;
            return true;
        }
        scale *= 10;
    }
    return false;
}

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
    if (!is_single && find_short_digits(value, args[2].pointer, &point))
        return (Value){.i32 = point};
    /* That many digits of a normal number are its shortest form followed by zeros, if it is no
     * longer. */
    int count = value < (is_single ? FLT_MIN : DBL_MIN) ? 1 : is_single ? FLT_DIG : DBL_DIG;
    char text[32];
    do snprintf(text, sizeof text, "%.*e", count++ - 1, value);
    while (!reads_back(text, value, is_single));
    return (Value){.i32 = extract_digits(text, args[2].pointer)};
}

DEFINE_NATIVE(rounded_digits) {
    int count = args[1].i32 < MOST_PLACES ? args[1].i32 : MOST_PLACES;
    char text[TEXT_SIZE];
    if (args[2].i32) snprintf(text, sizeof text, "%.*f", count, args[0].f64);
    else snprintf(text, sizeof text, "%.*e", count - 1, args[0].f64);
    return (Value){.i32 = extract_digits(text, args[3].pointer)};
}

DEFINE_NATIVE(digits_to_double) {
    char text[TEXT_SIZE];
    snprintf(text, sizeof text, "0.%.*se%d", args[1].i32, (const char *)args[0].pointer,
             args[2].i32);
    return (Value){.f64 = read_back(text, args[3].i32)};
}

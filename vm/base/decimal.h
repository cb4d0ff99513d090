/* System.Decimal's arithmetic, for the compiler and the core library. A false result is an
 * overflow. */
#ifndef VM_BASE_DECIMAL_H
#define VM_BASE_DECIMAL_H

#include "vm/base/text.h"

enum { DECIMAL_LARGEST_SCALE = 28 };

typedef struct DecimalValue {
    uint32_t low, middle, high;
    uint8_t scale;
    bool is_negative;
} DecimalValue;

bool decimal_is_zero(DecimalValue value);
int decimal_compare(DecimalValue left, DecimalValue right);

bool decimal_add(DecimalValue left, DecimalValue right, DecimalValue *result);
bool decimal_multiply(DecimalValue left, DecimalValue right, DecimalValue *result);

/* `right` is not zero. */
bool decimal_divide(DecimalValue left, DecimalValue right, DecimalValue *result);
bool decimal_remainder(DecimalValue left, DecimalValue right, DecimalValue *result);

/* Keeps `digits` significant digits: 7 of a float, 15 of a double. */
bool decimal_from_real(double value, int digits, DecimalValue *result);
double decimal_to_real(DecimalValue value);

/* The magnitude of the whole part. */
bool decimal_truncate(DecimalValue value, uint64_t *magnitude);

/* In the order of System.MidpointRounding. */
typedef enum Rounding {
    ROUND_HALF_TO_EVEN,
    ROUND_HALF_AWAY,
    ROUND_TO_ZERO,
    ROUND_DOWN,
    ROUND_UP,
} Rounding;

DecimalValue decimal_round(DecimalValue value, int places, Rounding rounding);
DecimalValue decimal_without_zeros(DecimalValue value);

/* The nearest to `digits`, of which there are at most 64, over ten to the power `scale`. */
bool decimal_from_digits(Text digits, int64_t scale, DecimalValue *result);

/* Writes the digits of the 96-bit integer, at most 29 and none for zero, and returns how many. */
int decimal_digits(DecimalValue value, char *digits);

const char *decimal_display(Arena *arena, DecimalValue value);

#endif

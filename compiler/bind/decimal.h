/* System.Decimal's arithmetic, for folding constants. A false result is an overflow. */
#ifndef COMPILER_BIND_DECIMAL_H
#define COMPILER_BIND_DECIMAL_H

#include "compiler/bind/symbols.h"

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

const char *decimal_display(Arena *arena, DecimalValue value);

#endif

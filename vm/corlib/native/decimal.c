/* The natives of System.Decimal. Each takes its decimals by reference. */
#include "vm/base/decimal.h"

#include "vm/corlib/native/native.h"

/* The fields of System.Decimal. */
typedef struct __attribute__((packed)) Decimal {
    uint32_t flags, high;
    uint64_t low;
} Decimal;

enum { SCALE_SHIFT = 16, SIGN_SHIFT = 31 };

static DecimalValue load(Value argument) {
    /* Field by field, as they were just written: a wider load would wait for the stores. */
    const volatile Decimal *fields = argument.pointer;
    Decimal decimal = {fields->flags, fields->high, fields->low};
    /* Overlapping fields can give a decimal any bits, and the arithmetic needs a valid scale. */
    uint8_t scale = (uint8_t)(decimal.flags >> SCALE_SHIFT);
    return (DecimalValue){(uint32_t)decimal.low, (uint32_t)(decimal.low >> 32), decimal.high,
                          scale < DECIMAL_LARGEST_SCALE ? scale : DECIMAL_LARGEST_SCALE,
                          decimal.flags >> SIGN_SHIFT};
}

static void store(Value argument, DecimalValue value) {
    Decimal decimal = {(uint32_t)value.is_negative << SIGN_SHIFT | (uint32_t)value.scale
                                                                       << SCALE_SHIFT,
                       value.high, (uint64_t)value.middle << 32 | value.low};
    memcpy(argument.pointer, &decimal, sizeof decimal);
}

static Value store_if(bool fits, Value argument, const DecimalValue *value) {
    if (fits) store(argument, *value);
    return (Value){.i32 = fits};
}

static Value apply(bool operation(DecimalValue, DecimalValue, DecimalValue *), const Value *args) {
    DecimalValue result;
    return store_if(operation(load(args[0]), load(args[1]), &result), args[2], &result);
}

DEFINE_NATIVE(decimal_add) {
    return apply(decimal_add, args);
}

DEFINE_NATIVE(decimal_multiply) {
    return apply(decimal_multiply, args);
}

DEFINE_NATIVE(decimal_divide) {
    return apply(decimal_divide, args);
}

DEFINE_NATIVE(decimal_remainder) {
    return apply(decimal_remainder, args);
}

DEFINE_NATIVE(decimal_compare) {
    return (Value){.i32 = decimal_compare(load(args[0]), load(args[1]))};
}

DEFINE_NATIVE(decimal_round) {
    store(args[0], decimal_round(load(args[0]), args[1].i32, (Rounding)args[2].i32));
    return NO_VALUE;
}

DEFINE_NATIVE(decimal_trim) {
    store(args[0], decimal_without_zeros(load(args[0])));
    return NO_VALUE;
}

DEFINE_NATIVE(decimal_digits) {
    return (Value){.i32 = decimal_digits(load(args[0]), args[1].pointer)};
}

DEFINE_NATIVE(digits_to_decimal) {
    DecimalValue result;
    Text digits = {args[0].pointer, (size_t)args[1].i32};
    int64_t scale = (int64_t)args[1].i32 - args[2].i32;
    return store_if(decimal_from_digits(digits, scale, &result), args[3], &result);
}

DEFINE_NATIVE(decimal_from_real) {
    DecimalValue result;
    return store_if(decimal_from_real(args[0].f64, args[1].i32, &result), args[2], &result);
}

DEFINE_NATIVE(decimal_to_real) {
    return (Value){.f64 = decimal_to_real(load(args[0]))};
}

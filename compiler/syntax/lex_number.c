/* Numeric literals. */
#include <math.h>
#include <stdlib.h>

#include "compiler/syntax/lexer.h"

enum { LARGEST_DECIMAL_SCALE = 28 };

/* Appends the digits at `offset` without their separators. */
static void read_digits(Lexer *lexer, uint32_t start, uint32_t base, Buffer *digits) {
    size_t before = digits->length;
    for (;; lexer->offset++) {
        char c = lexer->chars[lexer->offset];
        if (hex_digit_value(c) < base) buffer_byte(digits, c);
        else if (c != '_') break;
    }
    if (digits->length == before || lexer->chars[lexer->offset - 1] == '_')
        lexer_error(lexer, start, "CS1013", "this is not a valid number");
}

static bool accept_letter(Lexer *lexer, char lowercase) {
    bool is_there = (lexer->chars[lexer->offset] | 0x20) == lowercase;
    lexer->offset += is_there;
    return is_there;
}

static void finish_integer(Lexer *lexer, uint32_t start, Text digits, uint32_t base, Literal *out) {
    uint64_t value = 0;
    for (size_t i = 0; i < digits.length; i++)
        if (__builtin_mul_overflow(value, base, &value) ||
            __builtin_add_overflow(value, hex_digit_value(digits.chars[i]), &value))
            lexer_error(lexer, start, "CS1021", "this integer is too large even for a ulong");
    bool is_unsigned = accept_letter(lexer, 'u'), is_long = accept_letter(lexer, 'l');
    is_unsigned = is_unsigned || accept_letter(lexer, 'u');
    out->integer = value;
    if (!is_long && value <= UINT32_MAX)
        out->kind = is_unsigned || value > INT32_MAX ? LITERAL_UINT : LITERAL_INT;
    else out->kind = is_unsigned || value > INT64_MAX ? LITERAL_ULONG : LITERAL_LONG;
    out->negates_to_minimum =
        !is_unsigned && (value == (uint64_t)1 << 63 || (value == 1U << 31 && !is_long));
}

/* words = words * factor + addend over 96 bits; false, with no change, if that overflows. */
static bool multiply_add(uint32_t words[3], uint32_t factor, uint32_t addend) {
    uint32_t result[3];
    uint64_t carry = addend;
    for (int i = 0; i < 3; i++) {
        carry += (uint64_t)words[i] * factor;
        result[i] = (uint32_t)carry;
        carry >>= 32;
    }
    if (carry == 0) memcpy(words, result, sizeof result);
    return carry == 0;
}

/* Whether dropping the digits at `rest` rounds up, with ties going to even. */
static bool rounds_up(const char *rest, bool is_odd) {
    if (*rest != '5') return *rest > '5';
    return is_odd || rest[1 + strspn(rest + 1, "0")] != 0;
}

/* The value is digits / 10^scale. Keeps as many digits as 96 bits and 28 places hold. */
static bool make_decimal(Text digits, int64_t scale, Literal *out) {
    uint32_t words[3] = {0};
    int64_t count = (int64_t)digits.length, kept = 0, wanted = count;
    if (scale > LARGEST_DECIMAL_SCALE) wanted -= scale - LARGEST_DECIMAL_SCALE;
    while (kept < wanted && multiply_add(words, 10, hex_digit_value(digits.chars[kept]))) kept++;
    scale = wanted < 0 ? LARGEST_DECIMAL_SCALE : scale - (count - kept);
    if (wanted >= 0 && rounds_up(digits.chars + kept, words[0] & 1) && !multiply_add(words, 1, 1)) {
        memcpy(words, (uint32_t[]){0x9999999A, 0x99999999, 0x19999999}, sizeof words); /* 2^96/10 */
        scale--;
    }
    if ((words[0] | words[1] | words[2]) == 0 && scale < 0) scale = 0;
    for (; scale < 0; scale++)
        if (kept < count || !multiply_add(words, 10, 0)) return false;
    *out = (Literal){LITERAL_DECIMAL, .decimal = {words[0], words[1], words[2], (uint32_t)scale}};
    return true;
}

static int64_t read_exponent(Lexer *lexer, uint32_t start) {
    char sign = lexer->chars[lexer->offset];
    lexer->offset += sign == '+' || sign == '-';
    if (!is_decimal_digit(lexer->chars[lexer->offset]))
        lexer_error(lexer, start, "CS0595", "this exponent has no digits");
    Buffer digits = {0};
    read_digits(lexer, start, 10, &digits);
    int64_t exponent = 0;
    for (size_t i = 0; i < digits.length && exponent < INT32_MAX; i++)
        exponent = exponent * 10 + hex_digit_value(digits.chars[i]);
    buffer_free(&digits);
    return sign == '-' ? -exponent : exponent;
}

static void finish_real(Lexer *lexer, uint32_t start, Buffer *digits, int64_t scale, Literal *out) {
    const char *type = "decimal";
    bool fits;
    if (accept_letter(lexer, 'm')) {
        buffer_byte(digits, 0);
        fits = make_decimal((Text){digits->chars, digits->length - 1}, scale, out);
    } else {
        buffer_format(digits, "e%lld%c", (long long)-scale, 0);
        bool is_float = accept_letter(lexer, 'f');
        if (!is_float) accept_letter(lexer, 'd');
        type = is_float ? "float" : "double";
        out->kind = is_float ? LITERAL_FLOAT : LITERAL_DOUBLE;
        out->real = is_float ? strtof(digits->chars, NULL) : strtod(digits->chars, NULL);
        fits = !isinf(out->real);
    }
    if (!fits) lexer_error(lexer, start, "CS0594", "this number is outside the range of %s", type);
}

static void read_base_ten(Lexer *lexer, Buffer *digits, Literal *out) {
    uint32_t start = lexer->offset;
    if (lexer->chars[start] != '.') read_digits(lexer, start, 10, digits);
    size_t whole_digits = digits->length;
    if (lexer->chars[lexer->offset] == '.' && is_decimal_digit(lexer->chars[lexer->offset + 1])) {
        lexer->offset++;
        read_digits(lexer, start, 10, digits);
    }
    int64_t scale = (int64_t)(digits->length - whole_digits);
    bool has_exponent = accept_letter(lexer, 'e'), is_real = scale > 0 || has_exponent;
    if (has_exponent) scale -= read_exponent(lexer, start);
    int suffix = lexer->chars[lexer->offset] | 0x20;
    if (is_real || suffix == 'f' || suffix == 'd' || suffix == 'm')
        finish_real(lexer, start, digits, scale, out);
    else finish_integer(lexer, start, buffer_as_text(digits), 10, out);
}

void lexer_read_number(Lexer *lexer) {
    uint32_t start = lexer->offset;
    int prefix = lexer->chars[start] == '0' ? lexer->chars[start + 1] | 0x20 : 0;
    Literal *literal = ARENA_NEW(lexer->arena, Literal);
    Buffer digits = {0};
    if (prefix == 'x' || prefix == 'b') {
        uint32_t base = prefix == 'x' ? 16 : 2;
        lexer->offset += 2;
        read_digits(lexer, start, base, &digits);
        finish_integer(lexer, start, buffer_as_text(&digits), base, literal);
    } else {
        read_base_ten(lexer, &digits, literal);
    }
    buffer_free(&digits);
    lexer_add(lexer, TOKEN_LITERAL, start)->literal = literal;
}

/* The arithmetic of values known at compile time. */
#ifndef COMPILER_BIND_CONSTANT_H
#define COMPILER_BIND_CONSTANT_H

#include "compiler/bind/types.h"

typedef enum Operator {
    OPERATOR_ADD,
    OPERATOR_SUBTRACT,
    OPERATOR_MULTIPLY,
    OPERATOR_DIVIDE,
    OPERATOR_REMAINDER,
    OPERATOR_AND,
    OPERATOR_OR,
    OPERATOR_XOR,
    OPERATOR_SHIFT_LEFT,
    OPERATOR_SHIFT_RIGHT,
    OPERATOR_SHIFT_RIGHT_UNSIGNED,
    OPERATOR_EQUAL,
    OPERATOR_NOT_EQUAL,
    OPERATOR_LESS,
    OPERATOR_LESS_EQUAL,
    OPERATOR_GREATER,
    OPERATOR_GREATER_EQUAL,
    OPERATOR_LOGICAL_AND,
    OPERATOR_LOGICAL_OR,
    OPERATOR_PLUS,
    OPERATOR_NEGATE,
    OPERATOR_NOT,
    OPERATOR_COMPLEMENT,
    OPERATOR_INCREMENT,
    OPERATOR_DECREMENT,
} Operator;

static inline bool operator_compares(Operator op) {
    return op >= OPERATOR_EQUAL && op <= OPERATOR_GREATER_EQUAL;
}

static inline bool operator_shifts(Operator op) {
    return op >= OPERATOR_SHIFT_LEFT && op <= OPERATOR_SHIFT_RIGHT_UNSIGNED;
}

static inline bool constant_is_null(const Constant *constant) {
    return constant && constant->kind == KNOWN_OBJECT;
}

/* The value is cut or rounded to fit `kind`. */
const Constant *constant_integer(Arena *arena, KnownType kind, int64_t value);
const Constant *constant_real(Arena *arena, KnownType kind, double value);
const Constant *constant_string(Arena *arena, Utf16 value);

/* A primitive as an image stores it. */
uint64_t constant_bits(const Constant *number);

/* With its text. NULL is fine. */
const Constant *constant_copy(Arena *arena, const Constant *constant);

/* KNOWN_OBJECT gives null. */
const Constant *constant_zero(Arena *arena, KnownType kind);

/* The same value, as `case` labels compare: NaN equals NaN, and 1.0m equals 1m. */
bool constant_equal(const Constant *a, const Constant *b);

/* As the user would write it, for messages. */
const char *constant_display(Arena *arena, const Constant *constant);

/* These return NULL on overflow or division by zero. Operands have one kind, shift counts aside.
   Integers wrap unless `is_checked`. */
const Constant *constant_convert(Arena *arena, const Constant *value, KnownType kind,
                                 bool is_checked);
const Constant *constant_unary(Arena *arena, Operator op, const Constant *value, bool is_checked);
const Constant *constant_binary(Arena *arena, Operator op, const Constant *left,
                                const Constant *right, bool is_checked);

#endif

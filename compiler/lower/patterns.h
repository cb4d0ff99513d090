/* Lowers patterns to conditions. */
#ifndef COMPILER_LOWER_PATTERNS_H
#define COMPILER_LOWER_PATTERNS_H

#include "compiler/lower/lowering.h"

/* The patterns of one `is` or `switch`. They share what they read of the input, so that each
   property or Deconstruct is called at most once. Start from `{lowering, steps}`. */
typedef struct Matcher {
    Lowering *lowering;
    Steps steps; /* declares the temporaries, and runs before any pattern */
    VECTOR(struct Evaluation *) evaluations;
} Matcher;

/* Evaluates what the patterns are to match. The result may be copied. */
Bound *pattern_input(Matcher *matcher, Bound *value);

/* A lowered condition that also assigns the pattern's variables, or NULL if it is always true. */
Bound *pattern_test(Matcher *matcher, Bound *pattern, const Bound *input);

/* An integral, char or enum value as one of the types that operators take. */
Bound *pattern_widen(Site at, Bound *value);

#endif

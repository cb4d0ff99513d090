/* The phrases that all of explain's reports share. Results are in the arena. */
#ifndef BENCH_EXPLAIN_WORDS_H
#define BENCH_EXPLAIN_WORDS_H

#include "bench/explain/model.h"

/* Lists of variables stop after this many, so that no report grows as closures times variables. */
enum { LONGEST_LIST = 8 };

/* "24 bytes", or "at least 24 bytes". */
const char *words_bytes(Arena *arena, Layout layout);

/* "lambda", "local function Add" or "method group Parse". */
const char *words_closure(Arena *arena, const Closure *closure);

/* When its delegate is allocated. */
const char *words_caching(const Closure *closure);

/* "a, b and c"; typed, "a (int), b (byte[]) and c (string)". */
const char *words_variables(Arena *arena, Variables variables, bool are_typed);

/* The variable's name, or where a link leads. */
const char *words_field(Arena *arena, const Variable *variable);

/* "app.cs(14,9)" or, with no PDB, the assembly's path. */
const char *words_place(Arena *arena, const Function *function, Place place);

/* What the closure holds but does not use: at most one more than LONGEST_LIST. */
Variables words_held_besides(Arena *arena, const Closure *closure);

/* Remarks that are no hazards; NULL where there is nothing to say. */
const char *words_closure_note(Arena *arena, const Closure *closure);
const char *words_environment_note(Arena *arena, const Environment *environment);

#endif

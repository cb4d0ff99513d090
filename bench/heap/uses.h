/* Which fields a closure's IL uses. */
#ifndef BENCH_HEAP_USES_H
#define BENCH_HEAP_USES_H

#include "vm/ir/runtime.h"

/* What a closure's code touches, with the lambdas, local functions and state machines in it. */
typedef struct Uses {
    Map fields;            /* as a set, by uses_field_key */
    bool needs_whole_this; /* it does more with the user's object than use its fields */
    VECTOR(const Field *) fields_of_this;
} Uses;

/* The same for a field in every instance of a generic type, and never 0. */
static inline uint64_t uses_field_key(const Field *field) {
    return (uint64_t)field->owner->definition->handle << 32 | field->token;
}

Uses uses_of_closure(Arena *arena, Runtime *runtime, Method *method);

#endif

/* Which of a frame's variables its method may still read. */
#ifndef BENCH_HEAP_LIVENESS_H
#define BENCH_HEAP_LIVENESS_H

#include "vm/ir/flow.h"

/* The code that can still run from an offset on. */
typedef struct Future {
    const Flow *flow;
    uint32_t offset, block;
    Bitset read, written; /* the variables */
} Future;

Future future_of(Arena *arena, const Flow *flow, uint32_t offset);

/* Whether it may read an argument or a local before writing it. */
bool future_reads(const Future *future, uint32_t variable);

#endif

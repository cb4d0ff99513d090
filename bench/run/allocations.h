/* `hoist run --allocs`: what each line of the program allocated. */
#ifndef BENCH_RUN_ALLOCATIONS_H
#define BENCH_RUN_ALLOCATIONS_H

#include "vm/ir/runtime.h"

typedef struct ClosureCounts {
    uint64_t environments, delegates;
} ClosureCounts;

/* Both need CodeOptions.counts_sites. */
ClosureCounts allocations_count_closures(const Runtime *runtime);
void allocations_report(Runtime *runtime, Buffer *out);

#endif

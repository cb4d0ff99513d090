/* The schedule of a measurement, which is the same on every runtime. */
#ifndef BENCH_MEASURE_SAMPLING_H
#define BENCH_MEASURE_SAMPLING_H

#include "bench/measure/benchmark.h"

#define MILLISECOND UINT64_C(1000000)

/* Calls the benchmark, or an empty method, that many times. Returns the nanoseconds that it took.
 */
typedef uint64_t Repeat(void *context, bool is_idle, uint64_t calls);

typedef struct Sampler {
    Job job;
    uint32_t operations_per_call;
    Repeat *repeat;
    void *context;
} Sampler;

/* The pilot, the warm-up and the samples, which it summarizes. */
void sampler_run(Arena *arena, Sampler sampler, Timing *timing);

#endif

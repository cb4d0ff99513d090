/* The checks that make bench fail a build. */
#ifndef BENCH_MEASURE_GATES_H
#define BENCH_MEASURE_GATES_H

#include "bench/measure/benchmark.h"

/* From `--json`. */
typedef struct SavedResults {
    TextMap rows;     /* each a Json, by its full name */
    bool is_of_hoist; /* and not of BenchmarkDotNet */
} SavedResults;

/* Empty for a NULL path, or after an error. */
SavedResults saved_results_load(Arena *arena, const char *path, Diagnostics *diagnostics);

/* Reports each of hoist's rows that is over the limit, or worse than it was. */
void benchmark_check(Benchmarks benchmarks, const BenchOptions *options, const SavedResults *saved,
                     const char *path, Diagnostics *diagnostics);

#endif

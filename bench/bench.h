/* `hoist bench`: measures a program's [Benchmark] methods, or the built-in catalogue. */
#ifndef BENCH_BENCH_H
#define BENCH_BENCH_H

#include "bench/measure/options.h"

/* The C# source of the catalogue. */
Bytes bench_catalogue(void);

/* `verified` holds the program, and does not run. Returns the exit status. */
int bench_run(Arena *arena, Vm *verified, const BenchOptions *options, Buffer *report,
              Diagnostics *diagnostics);

#endif

/* Measuring on .NET. */
#ifndef BENCH_MEASURE_DOTNET_H
#define BENCH_MEASURE_DOTNET_H

#include "bench/measure/benchmark.h"

typedef struct Dotnet {
    Arena *arena;
    const Image *program;
    const BenchOptions *options;
    Diagnostics *diagnostics;
    const char *folder; /* set by dotnet_begin */
} Dotnet;

/* Saves what .NET needs; false after an error. Either way, dotnet_end must follow to remove it. */
bool dotnet_begin(Dotnet *dotnet);
void dotnet_end(Dotnet *dotnet);

/* Returns the exit status, which is 0 if all went well. */
int dotnet_measure(const Dotnet *dotnet, Benchmark *benchmark);

#endif

/* One row of a benchmark run, from its discovery to its report. */
#ifndef BENCH_MEASURE_BENCHMARK_H
#define BENCH_MEASURE_BENCHMARK_H

#include "bench/measure/options.h"
#include "vm/image/attribute.h"

/* A value for a [Params] field or property, or for a parameter of the method. */
typedef struct Setting {
    const char *name, *shown;
    Token member; /* the field, or the property's setter; 0 for a parameter */
    const AttributeValue *value;
} Setting;

/* Nanoseconds for each operation, with the harness's own time taken off. */
typedef struct Timing {
    VECTOR(double) samples; /* ascending, without outliers */
    double mean, median, deviation;
    double error; /* half of the 99.9% confidence interval */
} Timing;

/* For each operation. */
typedef struct Costs {
    double allocated, kept, environments, delegates;
    double in_library; /* the part of `allocated` that comes from hoist's core library */
    uint64_t operations;
} Costs;

typedef struct Benchmark {
    Token type, method, setup, cleanup;
    const char *type_name, *method_name, *title, *category;
    const char *parameters; /* "Size=10&Name=a" */
    const char *full_name;  /* "Shop.Orders.Sum(Size: 10, Name: a)" */
    VECTOR(Setting) settings;
    uint32_t operations_per_call;
    bool is_baseline;
    bool is_on_dotnet; /* then `allocated` is the only cost that is known */

    const char *runtime; /* "hoist" or ".NET 10.0.1" */
    Timing time, time_allocating;
    Costs costs;
    const struct Benchmark *baseline; /* of its group, or NULL */
} Benchmark;

typedef VECTOR(Benchmark *) Benchmarks;

/* Every combination of method and values. Reports what cannot be run. */
Benchmarks benchmark_discover(Arena *arena, const Image *program, Diagnostics *diagnostics);

/* A verified program. Its methods that need something that is missing are known, so that no
   measurement has to verify it again. */
typedef struct Subject {
    const Image *image;
    VECTOR(const Method *) lacking;
} Subject;

Subject benchmark_subject(Arena *arena, Vm *verified);

/* Each measurement has a VM of its own. Returns the exit status, which is 0 if all went well. */
int benchmark_measure(Arena *arena, const Subject *program, const BenchOptions *options,
                      Benchmark *benchmark, Diagnostics *diagnostics);

/* Fills in the rest from the samples, which it sorts and rids of outliers. */
void benchmark_summarize(Timing *timing);

void benchmark_print(Arena *arena, Benchmarks benchmarks, const BenchOptions *options, Buffer *out);
void benchmark_print_legend(Benchmarks benchmarks, const BenchOptions *options, Buffer *out);

/* As an HTML page. */
void benchmark_chart(Arena *arena, Benchmarks benchmarks, const BenchOptions *options, Buffer *out);

#endif

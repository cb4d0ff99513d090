/* What the user chooses about a benchmark run. */
#ifndef BENCH_MEASURE_OPTIONS_H
#define BENCH_MEASURE_OPTIONS_H

#include "vm/vm.h"

typedef enum Job { JOB_DEFAULT, JOB_SHORT, JOB_DRY } Job;
typedef enum Runtimes { RUNTIMES_HOIST, RUNTIMES_DOTNET, RUNTIMES_BOTH } Runtimes;
typedef enum BenchFormat { BENCH_MARKDOWN, BENCH_CSV, BENCH_JSON } BenchFormat;

typedef struct BenchOptions {
    VmOptions vm;
    Job job;
    Runtimes runtimes;
    BenchFormat format;
    const char *filter;
    bool only_lists;
    bool is_catalogue; /* also times each benchmark with every allocation kept */
    bool has_limit;
    size_t most_allocated;
    const char *saved_results; /* a JSON file to compare with, or NULL */
    const char *html_path;     /* where charts go, or NULL */
} BenchOptions;

#endif

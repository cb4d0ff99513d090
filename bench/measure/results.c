/* The results of a run as a table, or as JSON in BenchmarkDotNet's shape. */
#include <math.h>

#include "bench/measure/benchmark.h"
#include "bench/report/format.h"

typedef struct Results {
    Grid grid;
    const BenchOptions *options;
    bool has_types, has_ratios;
    bool is_blank;                 /* the next numbers do not apply to their row */
    VECTOR(const char *) settings; /* the names of those that any benchmark has */
    const char *unit;
    double unit_size;
} Results;

static void plan_columns(Results *results, Benchmarks benchmarks) {
    static const char *const units[] = {"ns", "us", "ms", "s"};
    double least = INFINITY;
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        const Benchmark *benchmark = benchmarks.items[i];
        least = fmin(least, benchmark->time.mean);
        results->has_types |= benchmark->type != benchmarks.items[0]->type;
        results->has_ratios |= benchmark->baseline && !results->options->is_catalogue;
        for (uint32_t j = 0; j < benchmark->settings.count; j++) {
            uint32_t known = 0;
            while (known < results->settings.count &&
                   !string_equal(results->settings.items[known], benchmark->settings.items[j].name))
                known++;
            if (known == results->settings.count)
                VECTOR_PUSH(results->grid.arena, &results->settings,
                            benchmark->settings.items[j].name);
        }
    }
    size_t unit = 0;
    while (results->options->format != BENCH_CSV && unit + 1 < COUNT_OF(units) &&
           least >= pow(1000, (double)unit + 1))
        unit++;
    results->unit = units[unit];
    results->unit_size = pow(1000, (double)unit);
}

/* The first row brings the headings, and so is added twice. CSV has bare numbers, and units in the
 * headings. */
static void add_cell(Results *results, bool is_heading, const char *heading, const char *unit,
                     double number, int decimals) {
    Arena *arena = results->grid.arena;
    bool is_csv = results->options->format == BENCH_CSV;
    if (is_heading)
        grid_add_column(&results->grid,
                        is_csv && *unit ? text_format(arena, "%s [%s]", heading, unit) : heading,
                        true);
    else if (results->is_blank) grid_add(&results->grid, "");
    else if (!isfinite(number)) grid_add(&results->grid, "NA");
    else if (is_csv) grid_add(&results->grid, text_format(arena, "%.*f", decimals, number));
    else
        grid_add(&results->grid,
                 text_format(arena, "%s%s%s", format_number(arena, number, decimals),
                             *unit ? " " : "", unit));
}

static void add_text(Results *results, bool is_heading, const char *heading, const char *text) {
    if (is_heading) grid_add_column(&results->grid, heading, false);
    else grid_add(&results->grid, text);
}

static void add_time(Results *results, bool is_heading, const char *heading, double nanoseconds) {
    add_cell(results, is_heading, heading, results->unit, nanoseconds / results->unit_size,
             results->options->is_catalogue ? 1 : 2);
}

static void add_count(Results *results, bool is_heading, const char *heading, double count) {
    add_cell(results, is_heading, heading, "", count, count == round(count) ? 0 : 2);
}

static const char *setting_of(const Benchmark *benchmark, const char *name) {
    for (uint32_t i = 0; i < benchmark->settings.count; i++)
        if (string_equal(benchmark->settings.items[i].name, name))
            return benchmark->settings.items[i].shown;
    return "?";
}

static void add_row(Results *results, const Benchmark *benchmark, bool is_heading) {
    const Benchmark *baseline = benchmark->baseline;
    const Costs *costs = &benchmark->costs;
    bool has_spread = benchmark->time.samples.count > 1;
    if (results->has_types) add_text(results, is_heading, "Type", benchmark->type_name);
    add_text(results, is_heading, "Method", benchmark->title);
    if (results->options->runtimes != RUNTIMES_HOIST)
        add_text(results, is_heading, "Runtime", benchmark->runtime);
    for (uint32_t i = 0; i < results->settings.count; i++)
        add_text(results, is_heading, results->settings.items[i],
                 setting_of(benchmark, results->settings.items[i]));
    add_time(results, is_heading, "Mean", benchmark->time.mean);
    if (results->options->is_catalogue) {
        results->is_blank = benchmark->is_on_dotnet;
        add_time(results, is_heading, "Allocating", benchmark->time_allocating.mean);
        results->is_blank = false;
    } else {
        add_time(results, is_heading, "Error", has_spread ? benchmark->time.error : NAN);
        add_time(results, is_heading, "StdDev", has_spread ? benchmark->time.deviation : NAN);
    }
    if (results->has_ratios)
        add_cell(results, is_heading, "Ratio", "",
                 baseline ? benchmark->time.mean / baseline->time.mean : NAN, 2);
    add_cell(results, is_heading, "Allocated", "B", costs->allocated, 0);
    if (results->has_ratios)
        add_cell(results, is_heading, "Alloc Ratio", "",
                 baseline ? costs->allocated / baseline->costs.allocated : NAN, 2);
    if (results->options->runtimes == RUNTIMES_DOTNET) return;
    results->is_blank = benchmark->is_on_dotnet;
    add_count(results, is_heading, "Environments", costs->environments);
    add_count(results, is_heading, "Delegates", costs->delegates);
    add_cell(results, is_heading, "Kept", "B", costs->kept, 0);
    results->is_blank = false;
}

void benchmark_print_legend(Benchmarks benchmarks, const BenchOptions *options, Buffer *out) {
    buffer_string(out, "\nAll figures are for one operation.");
    if (options->runtimes != RUNTIMES_HOIST)
        buffer_format(out,
                      "\nOn .NET's rows, the times and bytes are what .NET itself measured, %s.\n",
                      options->job == JOB_DRY ? "before it optimized the code"
                                              : "after a warm-up for its JIT");
    if (options->runtimes == RUNTIMES_DOTNET) return;
    buffer_string(out, options->runtimes == RUNTIMES_BOTH
                           ? "A ratio compares rows of one runtime. The rest is about hoist's "
                             "rows, whose times say nothing of .NET's.\n"
                           : " The times are hoist's own, and say nothing of .NET's.\n");
    if (options->is_catalogue)
        buffer_string(
            out, "Allocating: the time when hoist's optimizer is told to remove no allocation.\n");
    buffer_string(out, "Allocated: what the IL asks for, at 64-bit .NET's sizes and before its "
                       "escape analysis, which can\n"
                       "  drop a delegate that is invoked in place (88 bytes become 24).\n"
                       "Kept: what hoist's heap really handed out, at its own sizes.\n");
    const char *lead = "Some bytes come from hoist's own core library, which may allocate "
                       "differently from .NET's:";
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        if (benchmarks.items[i]->costs.in_library < 0.5) continue;
        buffer_format(out, "%s\n  %.0f B in %s", lead, benchmarks.items[i]->costs.in_library,
                      benchmarks.items[i]->full_name);
        lead = "";
    }
    if (!*lead) buffer_byte(out, '\n');
}

static void print_member(Buffer *out, const char *name, const char *text) {
    buffer_format(out, "      \"%s\"", name);
    format_json_string(out, ": ", text);
    buffer_string(out, ",\n");
}

static void print_json_benchmark(Arena *arena, const Benchmark *benchmark, Buffer *out) {
    const Timing *time = &benchmark->time;
    const Costs *costs = &benchmark->costs;
    const char *dot = strrchr(benchmark->type_name, '.');
    print_member(
        out, "Namespace",
        dot ? text_copy(arena, (Text){benchmark->type_name, (size_t)(dot - benchmark->type_name)})
            : NULL);
    print_member(out, "Type", dot ? dot + 1 : benchmark->type_name);
    print_member(out, "Method", benchmark->method_name);
    print_member(out, "MethodTitle", benchmark->title + strspn(benchmark->title, " "));
    print_member(out, "Parameters", benchmark->parameters);
    print_member(out, "FullName", benchmark->full_name);
    print_member(out, "Runtime", benchmark->runtime);
    buffer_string(out, "      \"Statistics\": {\"OriginalValues\": [");
    for (uint32_t i = 0; i < time->samples.count; i++)
        buffer_format(out, "%s%.4f", i ? ", " : "", time->samples.items[i]);
    buffer_format(
        out,
        "], \"N\": %u, \"Min\": %.4f, \"Median\": %.4f, \"Mean\": %.4f, \"Max\": %.4f, "
        "\"StandardError\": %.4f, \"StandardDeviation\": %.4f,"
        " \"ConfidenceInterval\": {\"Margin\": %.4f, \"Lower\": %.4f, \"Upper\": %.4f}},\n",
        time->samples.count, time->samples.items[0], time->median, time->mean,
        VECTOR_LAST(&time->samples), time->deviation / sqrt(time->samples.count), time->deviation,
        time->error, time->mean - time->error, time->mean + time->error);
    if (benchmark->time_allocating.samples.count)
        buffer_format(out, "      \"MeanAllocating\": %.4f,\n", benchmark->time_allocating.mean);
    buffer_format(
        out, "      \"Memory\": {\"TotalOperations\": %llu, \"BytesAllocatedPerOperation\": %.0f",
        (unsigned long long)costs->operations, costs->allocated);
    if (!benchmark->is_on_dotnet)
        buffer_format(
            out,
            ", \"BytesInCoreLibraryPerOperation\": %.0f, \"BytesKeptPerOperation\": %.0f, "
            "\"EnvironmentsPerOperation\": %.10g, \"DelegatesPerOperation\": %.10g",
            costs->in_library, costs->kept, costs->environments, costs->delegates);
    buffer_string(out, "}\n");
}

static void print_json(Arena *arena, Benchmarks benchmarks, Buffer *out) {
    buffer_string(
        out, "{\n  \"HostEnvironmentInfo\": {\"RuntimeVersion\": \"hoist\"},\n  \"Benchmarks\": [");
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        buffer_string(out, i ? ",\n    {\n" : "\n    {\n");
        print_json_benchmark(arena, benchmarks.items[i], out);
        buffer_string(out, "    }");
    }
    buffer_string(out, "\n  ]\n}\n");
}

void benchmark_print(Arena *arena, Benchmarks benchmarks, const BenchOptions *options,
                     Buffer *out) {
    if (options->format == BENCH_JSON) {
        print_json(arena, benchmarks, out);
        return;
    }
    Results results = {.grid = {.arena = arena}, .options = options};
    plan_columns(&results, benchmarks);
    add_row(&results, benchmarks.items[0], true);
    for (uint32_t i = 0; i < benchmarks.count; i++) add_row(&results, benchmarks.items[i], false);
    grid_print(&results.grid, options->format == BENCH_CSV ? GRID_CSV : GRID_MARKDOWN, out);
    if (options->format == BENCH_MARKDOWN) benchmark_print_legend(benchmarks, options, out);
}

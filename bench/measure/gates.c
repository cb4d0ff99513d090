#include "bench/measure/gates.h"

#include <math.h>

#include "bench/report/json.h"

/* A benchmark counts as slower only beyond this factor, and beyond both runs' errors. */
#define TOLERATED_SLOWDOWN 1.2

SavedResults saved_results_load(Arena *arena, const char *path, Diagnostics *diagnostics) {
    SavedResults saved = {0};
    const Json *root = path ? json_load(arena, path, diagnostics) : NULL;
    if (!root) return saved;
    const Json *rows = json_member(root, "Benchmarks");
    if (rows->kind != JSON_ARRAY)
        diagnostics_file_error(diagnostics, path, "HOIST9004",
                               "these are not results of `hoist bench --json`");
    for (const Json *row = rows->first; row; row = row->next) {
        Text name = text_of(json_member(row, "FullName")->text);
        if (!text_starts_with(text_of(json_member(row, "Runtime")->text), ".NET") &&
            !text_map_get(&saved.rows, name))
            text_map_put(arena, &saved.rows, name, (void *)row);
    }
    saved.is_of_hoist = string_equal(
        json_member(json_member(root, "HostEnvironmentInfo"), "RuntimeVersion")->text, "hoist");
    return saved;
}

static void check_limit(const Benchmark *benchmark, const BenchOptions *options, const char *path,
                        Diagnostics *diagnostics) {
    if (options->has_limit && round(benchmark->costs.allocated) > (double)options->most_allocated)
        diagnostics_file_error(diagnostics, path, "HOIST4002",
                               "%s allocates %.0f B, and the limit is %zu B", benchmark->full_name,
                               benchmark->costs.allocated, options->most_allocated);
}

/* Times are compared only with hoist's own, from runs that had several samples. */
static void check_against(const Benchmark *benchmark, const SavedResults *saved, const char *path,
                          Diagnostics *diagnostics) {
    const Json *old = text_map_get(&saved->rows, text_of(benchmark->full_name));
    if (!old) {
        diagnostics_add(diagnostics,
                        (Diagnostic){SEVERITY_NOTE, .path = path,
                                     .message = text_format(diagnostics->arena,
                                                            "%s is not in the saved results",
                                                            benchmark->full_name)});
        return;
    }
    const Json *bytes = json_member(json_member(old, "Memory"), "BytesAllocatedPerOperation"),
               *time = json_member(old, "Statistics");
    if (bytes->kind == JSON_NUMBER && round(benchmark->costs.allocated) > bytes->number)
        diagnostics_file_error(diagnostics, path, "HOIST4003",
                               "%s allocates %.0f B, up from %.0f B", benchmark->full_name,
                               benchmark->costs.allocated, bytes->number);
    bool is_comparable = saved->is_of_hoist && json_member(time, "N")->number > 1 &&
                         benchmark->time.samples.count > 1;
    double slowest =
        json_member(json_member(time, "ConfidenceInterval"), "Upper")->number * TOLERATED_SLOWDOWN +
        1;
    if (is_comparable && benchmark->time.mean - benchmark->time.error > slowest)
        diagnostics_file_error(diagnostics, path, "HOIST4003", "%s takes %.1f ns, up from %.1f ns",
                               benchmark->full_name, benchmark->time.mean,
                               json_member(time, "Mean")->number);
}

void benchmark_check(Benchmarks benchmarks, const BenchOptions *options, const SavedResults *saved,
                     const char *path, Diagnostics *diagnostics) {
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        if (benchmarks.items[i]->is_on_dotnet) continue;
        check_limit(benchmarks.items[i], options, path, diagnostics);
        if (options->saved_results) check_against(benchmarks.items[i], saved, path, diagnostics);
    }
}

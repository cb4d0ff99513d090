#include "bench/bench.h"

#include <fnmatch.h>
#include <math.h>
#include <stdlib.h>

#include "bench/measure/benchmark.h"
#include "bench/measure/dotnet.h"
#include "bench/report/json.h"
#include "bench/report/page.h"
#include "vm/base/embed.h"
#include "vm/base/system.h"

/* A benchmark counts as slower only beyond this factor, and beyond both runs' errors. */
#define TOLERATED_SLOWDOWN 1.2

EMBED_FILE(catalogue_source, "bench/catalogue.cs")

Bytes bench_catalogue(void) {
    return catalogue_source();
}

/* A part of the name, or a pattern such as `*Sum*`. */
static Benchmarks keep_matching(Benchmarks all, const char *filter) {
    Benchmarks kept = {all.items, 0, all.capacity};
    for (uint32_t i = 0; i < all.count; i++) {
        const char *name = all.items[i]->full_name;
        if (!filter || strstr(name, filter) || fnmatch(filter, name, 0) == 0)
            kept.items[kept.count++] = all.items[i];
    }
    return kept;
}

static Benchmarks rows_for(Arena *arena, Benchmarks benchmarks, Runtimes runtimes) {
    Benchmarks rows = {0};
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        Benchmark *own = benchmarks.items[i], *peer = arena_copy(arena, own, sizeof *own);
        own->runtime = "hoist";
        peer->is_on_dotnet = true;
        if (runtimes != RUNTIMES_DOTNET) VECTOR_PUSH(arena, &rows, own);
        if (runtimes != RUNTIMES_HOIST) VECTOR_PUSH(arena, &rows, peer);
    }
    return rows;
}

/* A baseline serves its class at the same values on the same runtime; one in the same category
 * comes first. */
static void find_baselines(Benchmarks benchmarks) {
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        const Benchmark *baseline = benchmarks.items[i];
        for (uint32_t j = 0; baseline->is_baseline && j < benchmarks.count; j++) {
            Benchmark *other = benchmarks.items[j];
            if (other->type != baseline->type || other->is_on_dotnet != baseline->is_on_dotnet ||
                !string_equal(other->parameters, baseline->parameters))
                continue;
            if (!other->baseline || string_equal(other->category, baseline->category))
                other->baseline = baseline;
        }
    }
}

/* Those for `dotnet` if it is given, and otherwise hoist's. */
static int measure_rows(Arena *arena, const Image *program, const BenchOptions *options,
                        const Dotnet *dotnet, Benchmarks benchmarks, Diagnostics *diagnostics) {
    bool shows_progress = system_is_terminal(stderr);
    uint32_t done = 0, total = benchmarks.count / (options->runtimes == RUNTIMES_BOTH ? 2 : 1);
    int status = EXIT_SUCCESS;
    for (uint32_t i = 0; i < benchmarks.count && !status; i++) {
        Benchmark *benchmark = benchmarks.items[i];
        if (benchmark->is_on_dotnet != (dotnet != NULL)) continue;
        if (shows_progress)
            fprintf(stderr, "[%s%u/%u] %.60s", dotnet ? ".NET " : "", ++done, total,
                    benchmark->method_name);
        status = dotnet ? dotnet_measure(dotnet, benchmark)
                        : benchmark_measure(arena, program, options, benchmark, diagnostics);
        if (shows_progress) fputs("\r\033[K", stderr);
        if (status && !diagnostics->error_count)
            diagnostics_file_error(diagnostics, program->path, "HOIST4001", "%s failed",
                                   benchmark->full_name);
    }
    return status;
}

/* .NET comes first, so that nobody waits to learn that it is missing. */
static int measure_all(Arena *arena, const Image *program, const BenchOptions *options,
                       Benchmarks benchmarks, Diagnostics *diagnostics) {
    if (options->runtimes != RUNTIMES_HOIST) {
        Dotnet dotnet = {arena, program, options, diagnostics, NULL};
        int status = dotnet_begin(&dotnet)
                         ? measure_rows(arena, program, options, &dotnet, benchmarks, diagnostics)
                         : STATUS_REFUSED;
        dotnet_end(&dotnet);
        if (status) return status;
    }
    return measure_rows(arena, program, options, NULL, benchmarks, diagnostics);
}

static void check_limit(const Benchmark *benchmark, const BenchOptions *options, const char *path,
                        Diagnostics *diagnostics) {
    if (options->has_limit && round(benchmark->costs.allocated) > (double)options->most_allocated)
        diagnostics_file_error(diagnostics, path, "HOIST4002",
                               "%s allocates %.0f B, and the limit is %zu B", benchmark->full_name,
                               benchmark->costs.allocated, options->most_allocated);
}

static bool is_saved_row_of(const Json *row, const Benchmark *benchmark) {
    return string_equal(json_member(row, "FullName")->text, benchmark->full_name) &&
           !text_starts_with(text_of(json_member(row, "Runtime")->text), ".NET");
}

/* Times are compared only with hoist's own, from runs that had several samples. */
static void check_against(const Benchmark *benchmark, const Json *saved, const char *path,
                          Diagnostics *diagnostics) {
    const Json *old = json_member(saved, "Benchmarks")->first;
    while (old && !is_saved_row_of(old, benchmark)) old = old->next;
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
    bool is_comparable =
        string_equal(json_member(json_member(saved, "HostEnvironmentInfo"), "RuntimeVersion")->text,
                     "hoist") &&
        json_member(time, "N")->number > 1 && benchmark->time.samples.count > 1;
    double slowest =
        json_member(json_member(time, "ConfidenceInterval"), "Upper")->number * TOLERATED_SLOWDOWN +
        1;
    if (is_comparable && benchmark->time.mean - benchmark->time.error > slowest)
        diagnostics_file_error(diagnostics, path, "HOIST4003", "%s takes %.1f ns, up from %.1f ns",
                               benchmark->full_name, benchmark->time.mean,
                               json_member(time, "Mean")->number);
}

int bench_run(Arena *arena, const Image *program, const BenchOptions *options, Buffer *report,
              Diagnostics *diagnostics) {
    const Json *saved =
        options->saved_results ? json_load(arena, options->saved_results, diagnostics) : NULL;
    if (saved && json_member(saved, "Benchmarks")->kind != JSON_ARRAY)
        diagnostics_file_error(diagnostics, options->saved_results, "HOIST9004",
                               "these are not results of `hoist bench --json`");
    Benchmarks all = benchmark_discover(arena, program, diagnostics),
               benchmarks = keep_matching(all, options->filter);
    if (!benchmarks.count)
        diagnostics_file_error(diagnostics, program->path, "HOIST4001", "%s",
                               all.count
                                   ? "no benchmark matches the filter; --list shows their names"
                                   : "no method is marked [Benchmark]");
    if (diagnostics->error_count) return STATUS_REFUSED;
    for (uint32_t i = 0; options->only_lists && i < benchmarks.count; i++)
        buffer_format(report, "%s\n", benchmarks.items[i]->full_name);
    if (options->only_lists) return EXIT_SUCCESS;
    benchmarks = rows_for(arena, benchmarks, options->runtimes);
    int status = measure_all(arena, program, options, benchmarks, diagnostics);
    if (status) return status;
    find_baselines(benchmarks);
    benchmark_print(arena, benchmarks, options, report);
    if (options->html_path) {
        Buffer page = {0};
        benchmark_chart(arena, benchmarks, options, &page);
        page_save(&page, options->html_path, diagnostics);
    }
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        if (benchmarks.items[i]->is_on_dotnet) continue;
        check_limit(benchmarks.items[i], options, program->path, diagnostics);
        if (saved) check_against(benchmarks.items[i], saved, program->path, diagnostics);
    }
    return diagnostics->error_count ? STATUS_REFUSED : EXIT_SUCCESS;
}

#include "bench/bench.h"

#include <fnmatch.h>
#include <stdlib.h>

#include "bench/measure/dotnet.h"
#include "bench/measure/gates.h"
#include "bench/report/page.h"
#include "vm/base/embed.h"
#include "vm/base/system.h"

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
   comes first. */
static Text group_of(Arena *arena, const Benchmark *benchmark, bool in_category) {
    return text_of(text_format(arena, "%u %d %d %s\n%s", benchmark->type, benchmark->is_on_dotnet,
                               in_category, in_category ? benchmark->category : "",
                               benchmark->parameters));
}

static void find_baselines(Arena *arena, Benchmarks benchmarks) {
    TextMap baselines = {0};
    for (uint32_t i = benchmarks.count; i-- > 0;) {
        Benchmark *benchmark = benchmarks.items[i];
        if (!benchmark->is_baseline) continue;
        text_map_put(arena, &baselines, group_of(arena, benchmark, true), benchmark);
        text_map_put(arena, &baselines, group_of(arena, benchmark, false), benchmark);
    }
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        Benchmark *benchmark = benchmarks.items[i];
        benchmark->baseline = text_map_get(&baselines, group_of(arena, benchmark, true));
        if (!benchmark->baseline)
            benchmark->baseline = text_map_get(&baselines, group_of(arena, benchmark, false));
    }
}

/* Those for `dotnet` if it is given, and otherwise hoist's. */
static int measure_rows(Arena *arena, const Subject *program, const BenchOptions *options,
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
            diagnostics_file_error(diagnostics, program->image->path, "HOIST4001", "%s failed",
                                   benchmark->full_name);
    }
    return status;
}

/* .NET comes first, so that nobody waits to learn that it is missing. */
static int measure_all(Arena *arena, const Subject *program, const BenchOptions *options,
                       Benchmarks benchmarks, Diagnostics *diagnostics) {
    if (options->runtimes != RUNTIMES_HOIST) {
        Dotnet dotnet = {arena, program->image, options, diagnostics, NULL};
        int status = dotnet_begin(&dotnet)
                         ? measure_rows(arena, program, options, &dotnet, benchmarks, diagnostics)
                         : STATUS_REFUSED;
        dotnet_end(&dotnet);
        if (status) return status;
    }
    return measure_rows(arena, program, options, NULL, benchmarks, diagnostics);
}

static Benchmarks choose(Arena *arena, const Image *program, const char *filter,
                         Diagnostics *diagnostics) {
    Benchmarks all = benchmark_discover(arena, program, diagnostics),
               chosen = keep_matching(all, filter);
    if (!chosen.count && !diagnostics->error_count)
        diagnostics_file_error(diagnostics, program->path, "HOIST4001", "%s",
                               all.count
                                   ? "no benchmark matches the filter; --list shows their names"
                                   : "no method is marked [Benchmark]");
    return chosen;
}

int bench_run(Arena *arena, Vm *verified, const BenchOptions *options, Buffer *report,
              Diagnostics *diagnostics) {
    Subject program = benchmark_subject(arena, verified);
    Benchmarks benchmarks = choose(arena, program.image, options->filter, diagnostics);
    SavedResults saved = saved_results_load(arena, options->saved_results, diagnostics);
    if (diagnostics->error_count) return STATUS_REFUSED;
    for (uint32_t i = 0; options->only_lists && i < benchmarks.count; i++)
        buffer_format(report, "%s\n", benchmarks.items[i]->full_name);
    if (options->only_lists) return EXIT_SUCCESS;
    benchmarks = rows_for(arena, benchmarks, options->runtimes);
    int status = measure_all(arena, &program, options, benchmarks, diagnostics);
    if (status) return status;
    find_baselines(arena, benchmarks);
    benchmark_print(arena, benchmarks, options, report);
    if (options->html_path) {
        Buffer page = {0};
        benchmark_chart(arena, benchmarks, options, &page);
        page_save(&page, options->html_path, diagnostics);
    }
    benchmark_check(benchmarks, options, &saved, program.image->path, diagnostics);
    return diagnostics->error_count ? STATUS_REFUSED : EXIT_SUCCESS;
}

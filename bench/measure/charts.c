/* The results of a run as a page with bar charts of time and bytes. */
#include <math.h>

#include "bench/measure/benchmark.h"
#include "bench/report/format.h"
#include "bench/report/page.h"

static const char style[] =
    "table { width: 100%; }\n"
    "td:first-child { white-space: pre; }\n"
    "td.chart { width: 36%; }\n"
    ".bar { display: flex; align-items: center; gap: 6px; font-size: 12px; white-space: nowrap; }\n"
    ".bar i { flex: none; height: 11px; border-radius: 2px; background: var(--accent); }\n"
    ".bar.second i { background: var(--warning); }\n";

static const char *show_time(Arena *arena, double nanoseconds) {
    static const char *const units[] = {"ns", "us", "ms", "s"};
    size_t unit = 0;
    for (; unit + 1 < COUNT_OF(units) && nanoseconds >= 1000; unit++) nanoseconds /= 1000;
    return text_format(arena, "%s %s", format_number(arena, nanoseconds, 1), units[unit]);
}

/* The longest bar leaves room for its label. */
static void write_bar(Buffer *out, bool is_second, double value, double largest, const char *label,
                      const char *suffix) {
    buffer_format(out, "<div class=\"bar%s\"><i style=\"width: %.1f%%\"></i>%s%s</div>",
                  is_second ? " second" : "", largest > 0 ? 64 * fmax(value, 0) / largest : 0,
                  label, suffix);
}

static void write_row(Arena *arena, const Benchmark *benchmark, bool names_runtime, double slowest,
                      double largest, Buffer *out) {
    const Timing *time = &benchmark->time, *allocating = &benchmark->time_allocating;
    const Costs *costs = &benchmark->costs;
    buffer_string(out, "<tr>");
    page_element(out, "td", NULL,
                 *benchmark->parameters
                     ? text_format(arena, "%s (%s)", benchmark->title, benchmark->parameters)
                     : benchmark->title);
    if (names_runtime) page_element(out, "td", NULL, benchmark->runtime);
    buffer_string(out, "<td class=\"chart\">");
    write_bar(out, false, time->mean, slowest, show_time(arena, time->mean),
              time->samples.count > 1
                  ? text_format(arena, " &plusmn; %s", show_time(arena, time->error))
                  : "");
    if (allocating->samples.count)
        write_bar(out, true, allocating->mean, slowest, show_time(arena, allocating->mean),
                  " allocating");
    buffer_string(out, "</td><td class=\"chart\">");
    write_bar(out, false, costs->allocated, largest, format_number(arena, costs->allocated, 0),
              " B allocated");
    if (!benchmark->is_on_dotnet)
        write_bar(out, true, costs->kept, largest, format_number(arena, costs->kept, 0), " B kept");
    buffer_string(out, "</td></tr>\n");
}

void benchmark_chart(Arena *arena, Benchmarks benchmarks, const BenchOptions *options,
                     Buffer *out) {
    double slowest = 0, largest = 0;
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        const Benchmark *benchmark = benchmarks.items[i];
        slowest = fmax(slowest, fmax(benchmark->time.mean, benchmark->time_allocating.mean));
        largest = fmax(largest, fmax(benchmark->costs.allocated, benchmark->costs.kept));
    }
    bool names_runtime = options->runtimes != RUNTIMES_HOIST;
    page_begin(out, "Time and bytes for each operation", style);
    buffer_string(out, "<table>\n");
    for (uint32_t i = 0; i < benchmarks.count; i++) {
        if (!i || benchmarks.items[i]->type != benchmarks.items[i - 1]->type) {
            buffer_string(out, "<tr>");
            page_element(out, "th", NULL, benchmarks.items[i]->type_name);
            buffer_string(out, names_runtime ? "<th>Runtime</th><th>Mean time</th>"
                                             : "<th>Mean time on hoist</th>");
            buffer_string(out, "<th>Bytes</th></tr>\n");
        }
        write_row(arena, benchmarks.items[i], names_runtime, slowest, largest, out);
    }
    buffer_string(out, "</table>\n<pre class=\"faint\">");
    Buffer legend = {0};
    benchmark_print_legend(benchmarks, options, &legend);
    format_html_text(out, buffer_as_text(&legend));
    buffer_free(&legend);
    buffer_string(out, "</pre>\n");
    page_end(out, "");
}

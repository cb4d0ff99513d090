#include "bench/run/allocations.h"

#include <stdlib.h>

#include "bench/report/format.h"
#include "bench/report/names.h"
#include "bench/report/points.h"
#include "vm/image/generated.h"

typedef struct Row {
    const char *where, *what;
    uint32_t line;
    uint64_t count, bytes;
} Row;

typedef VECTOR(Row *) Rows;

ClosureCounts allocations_count_closures(const Runtime *runtime) {
    ClosureCounts counts = {0};
    for (uint32_t i = 0; i < runtime->allocation_sites.count; i++) {
        const AllocationSite *site = runtime->allocation_sites.items[i];
        if (site->type->is_environment) counts.environments += site->count;
        if (site->type->is_delegate) counts.delegates += site->count;
    }
    return counts;
}

static Row describe(PointIndex *points, Loader *loader, const AllocationSite *site) {
    Arena *arena = points->arena;
    SourceRange range = (site->type->is_environment ? points_after : points_at)(
        points, site->method->module->image, site->method->token, site->offset);
    Row row = {.where = names_place(arena, site->method, range), .line = range.line};
    const char *method = names_method(arena, loader, site->method);
    row.where = row.where ? text_format(arena, "%s in %s", row.where, method) : method;
    if (site->closure_method)
        row.what = text_format(arena, "delegate for %s",
                               names_callee(arena, loader, site->closure_method));
    else if (site->type->is_environment)
        row.what = text_format(arena, "environment of %s", names_captured(arena, site->type));
    else if (generated_name(text_of(site->type->name)).kind == GENERATED_SINGLETON_CLASS)
        row.what = "the target of all lambdas that capture nothing";
    else
        row.what = text_format(arena, "%s%s", type_is_value(site->type) ? "boxed " : "",
                               names_type(arena, site->type));
    return row;
}

static int compare_rows(const void *left, const void *right) {
    const Row *a = *(Row *const *)left, *b = *(Row *const *)right;
    if (a->bytes != b->bytes) return a->bytes < b->bytes ? 1 : -1;
    if (a->line != b->line) return a->line < b->line ? -1 : 1;
    int order = strcmp(a->where, b->where);
    return order ? order : strcmp(a->what, b->what);
}

/* Instances of a generic method share a row where they read the same. */
static Rows collect_rows(Arena *arena, Runtime *runtime) {
    Rows rows = {0};
    TextMap by_text = {0};
    PointIndex points = {.arena = arena};
    for (uint32_t i = 0; i < runtime->allocation_sites.count; i++) {
        const AllocationSite *site = runtime->allocation_sites.items[i];
        if (!site->count || site->method->module->is_core) continue;
        Row described = describe(&points, &runtime->loader, site);
        Text key = text_of(text_format(arena, "%s\n%s", described.where, described.what));
        Row *row = text_map_get(&by_text, key);
        if (!row) {
            text_map_put(arena, &by_text, key,
                         row = arena_copy(arena, &described, sizeof described));
            VECTOR_PUSH(arena, &rows, row);
        }
        row->count += site->count;
        row->bytes += site->bytes;
    }
    if (rows.count) qsort(rows.items, rows.count, sizeof(Row *), compare_rows);
    return rows;
}

static const char *number(Arena *arena, uint64_t count) {
    return format_number(arena, (double)count, 0);
}

void allocations_report(Runtime *runtime, Buffer *out) {
    Arena arena = {0};
    Rows rows = collect_rows(&arena, runtime);
    Grid grid = {.arena = &arena};
    grid_add_column(&grid, "Bytes", true);
    grid_add_column(&grid, "Count", true);
    grid_add_column(&grid, "Where", false);
    grid_add_column(&grid, "What", false);
    uint64_t own_bytes = 0;
    for (uint32_t i = 0; i < rows.count; i++) {
        const Row *row = rows.items[i];
        grid_add(&grid, number(&arena, row->bytes));
        grid_add(&grid, number(&arena, row->count));
        grid_add(&grid, row->where);
        grid_add(&grid, row->what);
        own_bytes += row->bytes;
    }
    ClosureCounts closures = allocations_count_closures(runtime);
    buffer_format(out,
                  "\nAllocated, at 64-bit .NET's sizes and before its escape analysis: %s bytes, "
                  "with %s and %s.\n",
                  number(&arena, runtime->allocated),
                  format_counted(&arena, closures.environments, "environment"),
                  format_counted(&arena, closures.delegates, "delegate"));
    if (rows.count) grid_print(&grid, GRID_PLAIN, out);
    if (runtime->allocated > own_bytes)
        buffer_format(out,
                      "%s of those bytes come from hoist's own core library, which may allocate "
                      "differently from .NET's.\n",
                      number(&arena, runtime->allocated - own_bytes));
    arena_free(&arena);
}

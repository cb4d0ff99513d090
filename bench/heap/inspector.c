#include "bench/heap/inspector.h"

#include <stdlib.h>

#include "bench/heap/snapshot.h"
#include "bench/report/names.h"
#include "bench/report/page.h"
#include "vm/base/system_signal.h"

enum { STATUS_INTERRUPTED = 130 };

/* Tallies by type, and for closures by lambda. */
typedef struct Census {
    Arena *arena;
    Map positions; /* plus one */
    Tallies tallies;
} Census;

struct Inspector {
    Arena *arena;
    Runtime *runtime; /* NULL unless the program is running */
    Snapshots snapshots;
    bool has_ended;
    Census cycles;
};

static const void *kind_of(Runtime *runtime, const Object *object) {
    const Method *callee = closures_callee(runtime, object);
    return callee ? (const void *)callee->definition : object_type(&runtime->heap, object);
}

static const char *name_of_kind(Arena *arena, Runtime *runtime, const Object *object) {
    Method *callee = closures_callee(runtime, object);
    const Type *type = object_type(&runtime->heap, object);
    if (callee) return names_callee(arena, &runtime->loader, callee);
    if (type->is_environment)
        return text_format(arena, "environment of %s", names_captured(arena, type));
    return names_type(arena, type);
}

static void count_object(Census *census, Runtime *runtime, const Object *object) {
    uint64_t key = map_key(kind_of(runtime, object)),
             position = map_get_number(&census->positions, key);
    if (!position) {
        VECTOR_PUSH(census->arena, &census->tallies,
                    (Tally){name_of_kind(census->arena, runtime, object), 0, 0});
        position = census->tallies.count;
        map_put_number(census->arena, &census->positions, key, position);
    }
    census->tallies.items[position - 1].count++;
    census->tallies.items[position - 1].bytes +=
        (int64_t)heap_dotnet_size_of(&runtime->heap, object);
}

static int compare_tallies(const void *left, const void *right) {
    const Tally *a = left, *b = right;
    return a->bytes != b->bytes ? (a->bytes < b->bytes ? 1 : -1) : strcmp(a->name, b->name);
}

static Tallies sorted_copy(Arena *arena, Tallies tallies) {
    tallies.items = arena_copy(arena, tallies.items, tallies.count * sizeof(Tally));
    tallies.capacity = tallies.count;
    qsort(tallies.items, tallies.count, sizeof(Tally), compare_tallies);
    return tallies;
}

static void note_death(void *context, Object *object, bool is_collected) {
    Inspector *inspector = context;
    Runtime *runtime = inspector->runtime;
    if (!is_collected || !runtime) return;
    const Type *type = object_type(&runtime->heap, object);
    bool is_users = closures_callee(runtime, object) ||
                    (!type_is_array(type) && !type->module->is_core && !type->is_environment);
    if (is_users && cycles_include(&runtime->heap, object))
        count_object(&inspector->cycles, runtime, object);
}

/* ---- Snapshots ---- */

static Tallies find_growth(Arena *arena, Tallies before, Tallies after) {
    Tallies changes = {0}, growth = {0};
    TextMap positions = {0};
    for (uint32_t i = 0; i < after.count + before.count; i++) {
        Tally tally = i < after.count ? after.items[i] : before.items[i - after.count];
        uintptr_t position = (uintptr_t)text_map_get(&positions, text_of(tally.name));
        if (!position) {
            VECTOR_PUSH(arena, &changes, (Tally){tally.name, 0, 0});
            position = changes.count;
            text_map_put(arena, &positions, text_of(tally.name), (void *)position);
        }
        changes.items[position - 1].count += i < after.count ? tally.count : -tally.count;
        changes.items[position - 1].bytes += i < after.count ? tally.bytes : -tally.bytes;
    }
    for (uint32_t i = 0; i < changes.count; i++)
        if (changes.items[i].bytes > 0) VECTOR_PUSH(arena, &growth, changes.items[i]);
    return sorted_copy(arena, growth);
}

/* Literals, and the library's caches and scheduler, are no growth of the program's own. */
static bool is_bookkeeping(const Graph *graph, uint32_t node) {
    RootKind root = graph_root(graph, node)->kind;
    const Type *type = graph_type(graph, node);
    if (!type_is_array(type) && type->module->is_core && string_equal(type->space, "Hoist"))
        return true;
    if (root != ROOT_LIBRARY && root != ROOT_RUNNING) return false;
    if (type_is_array(type) && type->element->storage <= STORAGE_F64) return false;
    while (type_is_array(type)) type = type->element;
    return type->module->is_core &&
           !closures_callee(runtime_of(graph->vm), graph_object(graph, node));
}

static void take_snapshot(Inspector *inspector, Vm *vm, const char *reason, const char *title) {
    Arena *arena = inspector->arena, scratch = {0};
    Runtime *runtime = runtime_of(vm);
    heap_collect(&runtime->heap);
    const Graph *graph = graph_build(&scratch, vm);
    Snapshot snapshot = {.reason = reason, .title = title, .live_objects = graph->live.count};
    Census census = {.arena = arena};
    for (uint32_t i = 0; i < graph->live.count; i++) {
        snapshot.live_bytes += graph_bytes(graph, graph->live.items[i]);
        if (!is_bookkeeping(graph, graph->live.items[i]))
            count_object(&census, runtime, graph_object(graph, graph->live.items[i]));
    }
    snapshot.totals = census.tallies;
    snapshot.cycles = sorted_copy(arena, inspector->cycles.tallies);
    if (inspector->snapshots.count)
        snapshot.growth =
            find_growth(arena, VECTOR_LAST(&inspector->snapshots).totals, snapshot.totals);
    closures_measure(graph, arena, &snapshot);
    boxes_draw(graph, arena, &snapshot);
    VECTOR_PUSH(arena, &inspector->snapshots, snapshot);
    arena_free(&scratch);
}

static bool find_users_site(void *context, const Frame *frame) {
    const Site **found = context;
    if (frame->site && !frame->site->method->module->is_core) *found = frame->site;
    return !*found;
}

static void on_break(Vm *vm, void *context) {
    Inspector *inspector = context;
    const Site *site = NULL;
    Engine *engine = runtime_of(vm)->engine;
    engine->walk(engine, engine->stack, find_users_site, &site);
    SourceRange range = {0};
    if (site) pdb_locate(site->method->module->image, site->method->token, site->offset, &range);
    const char *place = site ? names_place(inspector->arena, site->method, range) : NULL;
    take_snapshot(inspector, vm, "break",
                  place ? text_format(inspector->arena, "at Debugger.Break() in %s", place)
                        : "at Debugger.Break()");
}

static void on_poll(Vm *vm, void *context) {
    Inspector *inspector = context;
    Interruption interruption = system_interruption();
    if (!interruption) return;
    system_ignore_time_limit();
    bool is_timed = interruption == INTERRUPTION_TIME;
    take_snapshot(inspector, vm, is_timed ? "time" : "interrupt",
                  is_timed ? "when the time was up" : "on Ctrl-C");
    inspector->has_ended = true;
    vm_exit(vm, is_timed ? EXIT_SUCCESS : STATUS_INTERRUPTED);
}

static void on_main_returning(Vm *vm, void *context, const Step *step, const Value *stack) {
    (void)step, (void)stack;
    Inspector *inspector = context;
    if (!inspector->has_ended) take_snapshot(inspector, vm, "end", "at the end of Main");
    inspector->has_ended = true;
}

Inspector *inspector_new(Arena *arena, VmOptions *options) {
    Inspector *inspector = ARENA_NEW(arena, Inspector);
    inspector->arena = inspector->cycles.arena = arena;
    options->code.observes = options->code.polls = options->code.counts_sites = true;
    options->on_break = on_break;
    options->on_poll = on_poll;
    options->on_step = on_main_returning;
    options->heap.on_death = note_death;
    options->context = options->heap.context = inspector;
    return inspector;
}

static int run_program(Inspector *inspector, Vm *vm, const InspectorOptions *options) {
    inspector->runtime = runtime_of(vm);
    system_await_interruption(options->seconds);
    int status = vm_run_main(vm, options->argument_count, options->arguments);
    system_ignore_time_limit();
    if (!inspector->has_ended && inspector->runtime->engine->stack)
        take_snapshot(inspector, vm, "exit", "when the program ended");
    inspector->runtime = NULL;
    return status;
}

int inspector_run(Inspector *inspector, Vm *vm, const InspectorOptions *options, Buffer *report,
                  Diagnostics *diagnostics) {
    int status = run_program(inspector, vm, options);
    Snapshots snapshots = inspector->snapshots;
    if (!snapshots.count) return status;
    if (options->is_json) snapshots_print_json(snapshots, report);
    else snapshots_print_text(inspector->arena, snapshots, report);
    if (!options->html_path) return status;
    Buffer page = {0};
    snapshots_print_page(inspector->arena, snapshots, options->program, &page);
    return page_save(&page, options->html_path, diagnostics) ? status : STATUS_REFUSED;
}

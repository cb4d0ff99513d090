/* The roots that have names: static fields, and the variables of the program's frames. */
#include "bench/heap/graph.h"
#include "bench/heap/liveness.h"
#include "bench/report/names.h"
#include "vm/image/generated.h"

static void add_root(Graph *graph, RootKind kind, const char *name, const Object *object) {
    if (object)
        VECTOR_PUSH(graph->arena, &graph->roots, (Root){kind, name, graph_node_of(graph, object)});
}

static void add_variable(Graph *graph, RootKind kind, const char *name, const Type *type,
                         const char *address) {
    if (type_is_reference(type)) {
        add_root(graph, kind, name, *(Object *const *)address);
    } else if (type->storage == STORAGE_BYREF) {
        add_root(graph, kind, name, heap_owner(graph->heap, *(void *const *)address));
    } else {
        for (uint32_t i = 0; i < type->references.count; i++)
            add_root(graph, kind, name, *(Object *const *)(address + type->references.items[i]));
        for (uint32_t i = 0; i < type->byrefs.count; i++)
            add_root(graph, kind, name,
                     heap_owner(graph->heap, *(void *const *)(address + type->byrefs.items[i])));
    }
}

static void add_static(Graph *graph, const Field *field) {
    Arena *arena = graph->arena;
    const char *name = values_field_name(arena, field);
    bool is_library = field->owner->module->is_core;
    if (is_library)
        name = string_equal(field->owner->name, "Scheduler") ||
                       string_equal(field->owner->name, "Alarm")
                   ? "a thread, task or timer"
                   : text_format(arena, "static state of %s", names_type(arena, field->owner));
    else if (!name || generated_name(text_of(field->owner->name)).kind != GENERATED_NONE)
        name = "the compiler's delegate cache";
    else name = text_format(arena, "static %s.%s", names_type(arena, field->owner), name);
    add_variable(graph, is_library ? ROOT_LIBRARY : ROOT_NAMED, name, field->type,
                 loader_address(graph->heap->loader, field->offset));
}

/* What all the frames that stopped at one site have in common. */
typedef struct Stop {
    Method *method;
    Future future;
    const char **local_names; /* by variable */
    Root *roots;              /* likewise, without their nodes; described when first needed */
} Stop;

typedef struct Walk {
    Graph *graph;
    Map stops; /* by Site */
} Walk;

static const char *frame_name(Graph *graph, Method *method) {
    GeneratedKind kind = generated_name(text_of(method->name)).kind;
    if (kind == GENERATED_LAMBDA || kind == GENERATED_LOCAL_FUNCTION)
        return names_callee(graph->arena, graph->heap->loader, method);
    return names_method(graph->arena, graph->heap->loader, method);
}

static Stop *find_stop(Walk *walk, const Site *site) {
    Stop *stop = map_get(&walk->stops, map_key(site));
    if (stop) return stop;
    Arena *arena = walk->graph->arena;
    const Flow *flow = flow_of(runtime_of(walk->graph->vm), site->method);
    map_put(arena, &walk->stops, map_key(site), stop = ARENA_NEW(arena, Stop));
    *stop = (Stop){site->method, future_of(arena, flow, site->offset),
                   ARENA_ARRAY(arena, const char *, flow->variable_count),
                   ARENA_ARRAY(arena, Root, flow->variable_count)};
    /* A slot may serve several scopes in turn, and keeps its value after its scope has ended. */
    PdbLocals locals = pdb_locals(arena, site->method->module->image, site->method->token);
    for (uint32_t i = 0; i < locals.count; i++) {
        const PdbLocal *local = &locals.items[i];
        uint32_t variable = flow->argument_count + local->slot;
        bool is_in_scope = site->offset >= local->start && site->offset < local->end;
        if (variable < flow->variable_count && *local->name &&
            (is_in_scope || !stop->local_names[variable]))
            stop->local_names[variable] = local->name;
    }
    return stop;
}

static Root describe_variable(Graph *graph, const Stop *stop, const FrameSlot *slot) {
    uint32_t variable = (uint32_t)slot->variable;
    Method *method = stop->method;
    bool is_argument = variable < stop->future.flow->argument_count;
    const char *name =
        is_argument ? values_variable_name(method, variable, 0) : stop->local_names[variable];
    const char *where = frame_name(graph, method);
    bool is_generated =
        !name || generated_name(text_of(name)).kind != GENERATED_NONE ||
        generated_name(
            text_of((slot->type->kind == TYPE_KIND_BYREF ? slot->type->element : slot->type)->name))
                .kind != GENERATED_NONE;
    RootKind unread = is_generated ? ROOT_SPENT : ROOT_UNREAD;
    return (Root){future_reads(&stop->future, variable) ? ROOT_NAMED : unread,
                  is_generated ? text_format(graph->arena, "the frame of %s", where)
                               : text_format(graph->arena, "%s %s in %s",
                                             is_argument ? "argument" : "local", name, where),
                  NO_NODE};
}

/* A struct that the compiler made, as an environment or a state machine, holds locals of the
 * user's. */
static void add_hoisted(Graph *graph, const Root *root, Method *method, const Type *type,
                        const char *address) {
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = type->fields[i];
        const char *name = values_field_name(graph->arena, field), *value = address + field->offset;
        if (field->type->storage == STORAGE_STRUCT && field->type->is_environment)
            add_hoisted(graph, root, method, field->type, value);
        else if (type_holds_references(field->type))
            add_variable(
                graph, root->kind,
                name ? text_format(graph->arena, "local %s in %s", name, frame_name(graph, method))
                     : root->name,
                field->type, value);
    }
}

static bool add_frame(void *context, const Frame *frame) {
    Walk *walk = context;
    Graph *graph = walk->graph;
    const Site *site = frame->site;
    if (!site || site->caller || site->method->module->is_core) return true;
    for (uint32_t i = 0; i < frame->layout->counted_slot_count; i++) {
        const FrameSlot *slot = &frame->layout->slots[i];
        const char *address = frame->slots + slot->offset;
        if (slot->variable == NO_VARIABLE ||
            (type_is_reference(slot->type) && !*(Object *const *)address))
            continue;
        Stop *stop = find_stop(walk, site);
        Root *root = &stop->roots[slot->variable];
        if (!root->name) *root = describe_variable(graph, stop, slot);
        if (type_is_value(slot->type) &&
            generated_name(text_of(slot->type->name)).kind != GENERATED_NONE)
            add_hoisted(graph, root, site->method, slot->type, address);
        else add_variable(graph, root->kind, root->name, slot->type, address);
    }
    return true;
}

void roots_find(Graph *graph) {
    const Loader *loader = graph->heap->loader;
    for (uint32_t i = 0; i < loader->statics.count; i++)
        add_static(graph, loader->statics.items[i]);
    Walk walk = {.graph = graph};
    for (uint32_t fiber = 0; vm_walk_fiber(graph->vm, fiber, add_frame, &walk); fiber++) {
    }
}

/* The roots that have names: static fields, and the variables of the program's frames. */
#include "bench/heap/graph.h"
#include "bench/heap/uses.h"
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

typedef struct Walk {
    Graph *graph;
    Map known; /* from a Site and a variable to its Root, without the node */
} Walk;

static const char *frame_name(Graph *graph, Method *method) {
    GeneratedKind kind = generated_name(text_of(method->name)).kind;
    if (kind == GENERATED_LAMBDA || kind == GENERATED_LOCAL_FUNCTION)
        return names_callee(graph->arena, graph->heap->loader, method);
    return names_method(graph->arena, graph->heap->loader, method);
}

static Root describe_variable(Graph *graph, const Site *site, const FrameSlot *slot) {
    uint32_t variable = (uint32_t)slot->variable;
    Method *method = site->method;
    const char *name = values_variable_name(method, variable, site->offset);
    if (!name) name = values_variable_name(method, variable, PDB_ANY_OFFSET);
    const char *where = frame_name(graph, method);
    bool is_generated =
        !name || generated_name(text_of(name)).kind != GENERATED_NONE ||
        generated_name(
            text_of((slot->type->kind == TYPE_KIND_BYREF ? slot->type->element : slot->type)->name))
                .kind != GENERATED_NONE;
    bool is_read = uses_reads_later(runtime_of(graph->vm), method, variable, site->offset);
    const char *role =
        variable < method->parameters.count + !method->is_static ? "argument" : "local";
    return (Root){is_read ? ROOT_NAMED : ROOT_UNREAD,
                  is_generated ? text_format(graph->arena, "the frame of %s", where)
                               : text_format(graph->arena, "%s %s in %s", role, name, where),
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
        if (slot->variable == NO_VARIABLE) continue;
        uint64_t key = map_key(site) << 16 ^ (uint64_t)slot->variable;
        const Root *root = map_get(&walk->known, key);
        if (!root) {
            Root described = describe_variable(graph, site, slot);
            root = arena_copy(graph->arena, &described, sizeof described);
            map_put(graph->arena, &walk->known, key, (void *)root);
        }
        const char *address = frame->slots + slot->offset;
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

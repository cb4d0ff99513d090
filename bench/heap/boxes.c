/* A small heap as boxes and arrows: roots, closures, environments with their values, and the
   objects that those hold. */
#include "bench/heap/snapshot.h"
#include "vm/image/generated.h"

enum { MOST_CLOSURES_DRAWN = 40, MOST_BOXES = 200 };

typedef struct Drawing {
    const Graph *graph;
    Arena *arena;
    ValueWriter values;
    Snapshot *snapshot;
    Map box_of;               /* from an object to its box's position plus one */
    VECTOR(Object *) objects; /* by box */
    uint32_t environment_count;
    TextMap roots;
} Drawing;

static uint32_t add_box(Drawing *drawing, Box box, Object *object) {
    VECTOR_PUSH(drawing->arena, &drawing->snapshot->boxes, box);
    VECTOR_PUSH(drawing->graph->arena, &drawing->objects, object);
    return drawing->objects.count - 1;
}

static uint32_t box_for(Drawing *drawing, Object *object) {
    const Graph *graph = drawing->graph;
    uint64_t known = map_get_number(&drawing->box_of, map_key(object));
    if (known) return (uint32_t)known - 1;
    Box box = {BOX_OBJECT,
               values_object(&drawing->values, object),
               heap_dotnet_size_of(graph->heap, object),
               {0}};
    if (closures_callee(runtime_of(graph->vm), object)) box.kind = BOX_CLOSURE;
    if (object_type(graph->heap, object)->is_environment) {
        box.kind = BOX_ENVIRONMENT;
        box.title = text_format(drawing->arena, "env#%u", ++drawing->environment_count);
    }
    map_put_number(graph->arena, &drawing->box_of, map_key(object), drawing->objects.count + 1);
    return add_box(drawing, box, object);
}

static void add_line(Drawing *drawing, uint32_t box, BoxLine line) {
    VECTOR_PUSH(drawing->arena, &drawing->snapshot->boxes.items[box].lines, line);
}

static void add_pointer(Drawing *drawing, uint32_t box, const char *name, Object *object) {
    uint32_t target = box_for(drawing, object);
    add_line(drawing, box, (BoxLine){name, drawing->snapshot->boxes.items[target].title, target});
}

static void add_root(Drawing *drawing, uint32_t closure) {
    const Graph *graph = drawing->graph;
    Text name = text_of(graph_root(graph, closure)->name);
    uintptr_t known = (uintptr_t)text_map_get(&drawing->roots, name);
    if (!known) {
        known = add_box(drawing, (Box){.kind = BOX_ROOT, .title = text_copy(drawing->arena, name)},
                        NULL) +
                1U;
        text_map_put(graph->arena, &drawing->roots, name, (void *)known);
    }
    add_pointer(drawing, (uint32_t)known - 1, NULL, graph_object(graph, closure));
}

static void fill_environment(Drawing *drawing, uint32_t box, const Object *environment) {
    const Type *type = object_type(drawing->graph->heap, environment);
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = type->fields[i];
        const char *name =
            field->type->is_environment ? "(outer)" : values_field_name(drawing->arena, field);
        const void *value = (const char *)environment + field->offset;
        bool points = type_is_reference(field->type) && field->type->known != KNOWN_STRING &&
                      *(Object *const *)value;
        if (name && points) add_pointer(drawing, box, name, *(Object *const *)value);
        else if (name)
            add_line(
                drawing, box,
                (BoxLine){name, values_variable(&drawing->values, field->type, value), NO_BOX});
    }
}

static void fill_box(Drawing *drawing, uint32_t box) {
    Object *object = drawing->objects.items[box];
    BoxKind kind = drawing->snapshot->boxes.items[box].kind;
    if (kind == BOX_ENVIRONMENT) fill_environment(drawing, box, object);
    Object *target = kind == BOX_CLOSURE ? ((Closure *)object)->target : NULL;
    if (target && generated_name(text_of(object_type(drawing->graph->heap, target)->name)).kind !=
                      GENERATED_SINGLETON_CLASS)
        add_pointer(drawing, box, NULL, target);
}

void boxes_draw(const Graph *graph, Arena *arena, Snapshot *snapshot) {
    uint64_t count = 0;
    for (uint32_t i = 0; i < snapshot->closures.count; i++)
        count += snapshot->closures.items[i].count;
    if (count > MOST_CLOSURES_DRAWN) return;
    Runtime *runtime = runtime_of(graph->vm);
    Drawing drawing = {.graph = graph,
                       .arena = arena,
                       .values = {arena, runtime, NULL, NULL},
                       .snapshot = snapshot};
    /* In a small program, the order of addresses is mostly that of making. */
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (graph->nodes.items[i].holders && closures_callee(runtime, graph_object(graph, i)))
            add_root(&drawing, i);
    for (uint32_t box = 0; box < snapshot->boxes.count && box < MOST_BOXES; box++)
        fill_box(&drawing, box);
    if (snapshot->boxes.count > MOST_BOXES) snapshot->boxes.count = 0;
}

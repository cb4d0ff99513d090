/* A chain of references in source names:
   `static Bus.Handlers -> List<Action>[0] -> lambda at app.cs:14 -> this (Report)`. */
#include "bench/heap/graph.h"
#include "bench/report/format.h"
#include "bench/report/names.h"
#include "vm/ir/compile.h"

enum { STEPS_KEPT_AT_EACH_END = 6 };

#define MANY_MORE "(many more)"

typedef struct SlotSearch {
    const Object *wanted;
    Object **found;
} SlotSearch;

static void match_slot(void *context, Object **slot) {
    SlotSearch *search = context;
    if (!search->found && *slot == search->wanted) search->found = slot;
}

static uint32_t offset_of_reference(const Graph *graph, uint32_t holder, uint32_t held) {
    if (graph->nodes.items[held].parent == holder) return graph->nodes.items[held].offset;
    SlotSearch search = {graph_object(graph, held), NULL};
    heap_each_reference(graph->heap, graph_object(graph, holder), match_slot, &search);
    return (uint32_t)((char *)search.found - (char *)graph_object(graph, holder));
}

/* The field in which each of a type's references lies, by offset. */
static Map *index_fields(Arena *arena, const Type *type) {
    Map *fields = ARENA_NEW(arena, Map);
    for (; type; type = type->base)
        for (uint32_t i = 0; i < type->field_count; i++) {
            Field *field = type->fields[i];
            if (type_is_reference(field->type)) map_put(arena, fields, field->offset, field);
            for (uint32_t k = 0; type_is_value(field->type) && k < field->type->references.count;
                 k++)
                map_put(arena, fields, field->offset + field->type->references.items[k], field);
        }
    return fields;
}

static const Field *field_at(const Graph *graph, const Type *type, uint32_t offset) {
    if (!map_get(graph->fields, map_key(type)))
        map_put(graph->arena, graph->fields, map_key(type), index_fields(graph->arena, type));
    return map_get(map_get(graph->fields, map_key(type)), offset);
}

/* The program's own fields on the way to an offset, joined by dots; NULL if there is none. */
static const char *label_at(const Graph *graph, Arena *arena, const Type *type, uint32_t offset) {
    const char *label = NULL;
    for (const Field *field; (field = field_at(graph, type, offset)); type = field->type) {
        const char *name = field->owner->module->is_core ? NULL : values_field_name(arena, field);
        if (name) label = label ? text_format(arena, "%s.%s", label, name) : name;
        if (field->type->storage != STORAGE_STRUCT) break;
        offset -= field->offset;
    }
    return label;
}

static bool is_librarys_own(const Type *type) {
    while (type_is_array(type)) type = type->element;
    for (uint32_t i = 0; type->module->is_core && i < type->arguments.count; i++)
        if (is_librarys_own(type->arguments.items[i])) return true;
    uint32_t visibility = type->flags & TYPE_VISIBILITY_MASK;
    return type->module->is_core && visibility != TYPE_FLAG_PUBLIC &&
           visibility != TYPE_FLAG_NESTED_PUBLIC;
}

static bool is_plumbing(const Graph *graph, uint32_t node, const Type *holder) {
    const Type *type = graph_type(graph, node);
    if (type_is_array(type)) return holder && !type_is_array(holder) && holder->module->is_core;
    if (values_state_machine(type)) return false;
    if (!type->is_delegate) return type->is_environment || is_librarys_own(type);
    const Method *callee =
        ir_closure_method(runtime_of(graph->vm), (Closure *)graph_object(graph, node));
    return callee->module->is_core && callee->kind != METHOD_KIND_DELEGATE_INVOKE;
}

static Steps merge_repeats(Arena *arena, Steps steps) {
    Steps merged = {0};
    for (uint32_t start = 0, end = 0; start < steps.count; start = end) {
        while (end < steps.count && string_equal(steps.items[end], steps.items[start])) end++;
        const char *step = steps.items[start];
        if (end - start > 1)
            step = text_format(arena, "%s (%s times)", step, format_number(arena, end - start, 0));
        VECTOR_PUSH(arena, &merged, step);
    }
    return merged;
}

static Steps shorten(Arena *arena, Steps steps) {
    if (steps.count <= 2 * STEPS_KEPT_AT_EACH_END + 1) return steps;
    uint32_t unknown = steps.count - 1;
    while (unknown && !string_equal(steps.items[unknown], MANY_MORE)) unknown--;
    uint32_t kept = unknown && unknown < STEPS_KEPT_AT_EACH_END ? unknown : STEPS_KEPT_AT_EACH_END;
    uint32_t dropped = steps.count - kept - STEPS_KEPT_AT_EACH_END;
    const char **gap = steps.items + kept;
    *gap = unknown ? MANY_MORE : text_format(arena, "(%s more)", format_number(arena, dropped, 0));
    memmove(gap + 1, gap + dropped, STEPS_KEPT_AT_EACH_END * sizeof *gap);
    steps.count -= dropped - 1;
    return steps;
}

/* Adds an array's index to the last step, and returns the name of the field that is followed. */
static const char *follow(const Graph *graph, Arena *arena, Steps *steps, uint32_t holder,
                          uint32_t held) {
    const Type *type = graph_type(graph, holder);
    uint32_t offset = offset_of_reference(graph, holder, held);
    if (type->is_delegate) return type_is_array(graph_type(graph, held)) ? NULL : "this";
    if (!type_is_array(type))
        return label_at(graph, arena, type,
                        offset - (type_is_value(type) ? OBJECT_HEADER_SIZE : 0));
    offset -= type->instance_size;
    if (type_is_value(type->element) || !is_librarys_own(type))
        VECTOR_LAST(steps) =
            text_format(arena, "%s[%u]", VECTOR_LAST(steps), offset / type->element->size);
    return type_is_value(type->element)
               ? label_at(graph, arena, type->element, offset % type->element->size)
               : NULL;
}

static void add_step(const Graph *graph, Arena *arena, Steps *steps, uint32_t holder, uint32_t node,
                     bool is_last) {
    const Type *type = graph_type(graph, node);
    const char *label = holder == NO_NODE ? NULL : follow(graph, arena, steps, holder, node);
    if (!is_last &&
        is_plumbing(graph, node, holder == NO_NODE ? NULL : graph_type(graph, holder))) {
        if (label && !type->is_environment) VECTOR_PUSH(arena, steps, label);
        return;
    }
    ValueWriter values = {.arena = arena, .runtime = runtime_of(graph->vm)};
    const char *text = type_is_array(type) && !is_last
                           ? names_type(arena, type->element)
                           : values_object(&values, graph_object(graph, node));
    if (label)
        text = text_format(arena, string_equal(label, "this") ? "%s (%s)" : "%s: %s", label, text);
    VECTOR_PUSH(arena, steps, text);
}

Steps path_describe(const Graph *graph, Arena *arena, const Root *root, NodeList nodes) {
    Arena scratch = {0};
    Steps steps = {0}, lasting = {0};
    VECTOR_PUSH(&scratch, &steps, root->name);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (nodes.items[i] == NO_NODE) VECTOR_PUSH(&scratch, &steps, MANY_MORE);
        else
            add_step(graph, &scratch, &steps, i ? nodes.items[i - 1] : NO_NODE, nodes.items[i],
                     i + 1 == nodes.count);
    steps = shorten(&scratch, merge_repeats(&scratch, steps));
    for (uint32_t i = 0; i < steps.count; i++)
        VECTOR_PUSH(arena, &lasting, text_copy(arena, text_of(steps.items[i])));
    arena_free(&scratch);
    return lasting;
}

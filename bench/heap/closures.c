/* For the closures of each lambda: what dropping them all would free, and which captured variable
   holds it. The work for a lambda is in proportion to what lies behind its closures on
   the shortest paths from the roots, since nothing else can depend on them. Far along a chain of
   other lambdas, what is sealed counts as one object. */
#include <stdlib.h>

#include "bench/heap/snapshot.h"
#include "bench/heap/uses.h"
#include "bench/report/names.h"
#include "bench/report/points.h"
#include "vm/image/generated.h"
#include "vm/ir/compile.h"

Method *closures_callee(Runtime *runtime, const Object *object) {
    const Closure *closure = (const Closure *)object;
    if (!object_type(&runtime->heap, object)->is_delegate || !closure->method) return NULL;
    Method *callee = ir_closure_method(runtime, closure);
    return callee->module->is_core || callee->kind == METHOD_KIND_DELEGATE_INVOKE ? NULL : callee;
}

typedef enum Fate { FATE_DROPPED, FATE_FREED, FATE_SURVIVES, FATE_CLAIMED } Fate;

/* Valid while `group` is the one being measured. */
typedef struct Mark {
    uint32_t group;
    Fate fate;
    uint32_t inner_holders; /* references from what lies behind the group */
    uint32_t parent;        /* through which it was claimed; NO_NODE for a closure */
    uint32_t heaviest;      /* of those claimed through it */
    uint64_t weight;        /* its bytes and theirs */
} Mark;

/* A reference that a captured variable holds. */
typedef struct Holding {
    uint32_t holder, held;
} Holding;

typedef struct Captured {
    const Field *field; /* NULL where the closure's target is `this` */
    const Type *type;
    VECTOR(Holding) holdings;
} Captured;

typedef struct Measure {
    const Graph *graph;
    Arena *lasting, scratch;
    Mark *marks;
    const Link *links;
    uint32_t last_level; /* that a path can show */
    bool is_near_root;   /* it may free what sealed nodes share */
    const Map *sites;    /* by the method of a method group */
    PointIndex *points;
    uint32_t group;
    NodeList reached, claimed;
    VECTOR(Captured *) variables;
    Map variable_of_field;
} Measure;

/* ---- What would be freed ---- */

static bool is_summed(const Measure *measure, uint32_t node) {
    return !measure->is_near_root && measure->links[node].is_sealed &&
           measure->links[node].level > measure->last_level;
}

static uint64_t bytes_of(const Measure *measure, uint32_t node) {
    return is_summed(measure, node) ? measure->links[node].bytes
                                    : graph_bytes(measure->graph, node);
}

static void touch(Measure *measure, uint32_t node, Fate fate) {
    if (measure->marks[node].group == measure->group) return;
    measure->marks[node] = (Mark){measure->group, fate, 0, NO_NODE, NO_NODE, 0};
    VECTOR_PUSH(&measure->scratch, &measure->reached, node);
}

static bool is_freed(const Measure *measure, uint32_t node) {
    return measure->marks[node].group == measure->group && measure->marks[node].fate == FATE_FREED;
}

static void spare(Measure *measure, uint32_t node, NodeList *pending) {
    if (!is_freed(measure, node)) return;
    measure->marks[node].fate = FATE_SURVIVES;
    VECTOR_PUSH(&measure->scratch, pending, node);
}

/* Of what lies behind the closures, that survives which is held from elsewhere, with all that it
   holds. */
static uint64_t find_freed(Measure *measure, NodeList closures) {
    const Graph *graph = measure->graph;
    for (uint32_t i = 0; i < closures.count; i++) touch(measure, closures.items[i], FATE_DROPPED);
    for (uint32_t i = 0; i < measure->reached.count; i++)
        EACH_EDGE (held, graph, measure->reached.items[i])
            if (graph->nodes.items[held].parent == measure->reached.items[i] &&
                !is_summed(measure, measure->reached.items[i]))
                touch(measure, held, FATE_FREED);
    for (uint32_t i = 0; i < measure->reached.count; i++)
        EACH_EDGE (held, graph, measure->reached.items[i])
            if (is_freed(measure, held) &&
                graph_counts_for(graph, graph_root(graph, measure->reached.items[i]), held))
                measure->marks[held].inner_holders++;
    NodeList pending = {0};
    for (uint32_t i = 0; i < measure->reached.count; i++) {
        uint32_t node = measure->reached.items[i];
        if (measure->marks[node].inner_holders < graph->nodes.items[node].holders)
            spare(measure, node, &pending);
    }
    for (uint32_t i = 0; i < pending.count; i++)
        EACH_EDGE (held, graph, pending.items[i])
            if (graph_counts_for(graph, graph_root(graph, pending.items[i]), held))
                spare(measure, held, &pending);
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < measure->reached.count; i++)
        if (measure->marks[measure->reached.items[i]].fate != FATE_SURVIVES)
            bytes += bytes_of(measure, measure->reached.items[i]);
    return bytes;
}

/* ---- Which variable holds it ---- */

static bool claim(Measure *measure, uint32_t node, uint32_t parent) {
    Mark *mark = &measure->marks[node];
    if (!is_freed(measure, node)) return false;
    mark->fate = FATE_CLAIMED;
    mark->parent = parent;
    VECTOR_PUSH(&measure->scratch, &measure->claimed, node);
    return true;
}

static Captured *captured(Measure *measure, const Field *field, const Type *type) {
    uint64_t key = field ? uses_field_key(field) : 0;
    Captured *variable = map_get(&measure->variable_of_field, key);
    if (variable) return variable;
    variable = ARENA_NEW(&measure->scratch, Captured);
    *variable = (Captured){.field = field, .type = type};
    map_put(&measure->scratch, &measure->variable_of_field, key, variable);
    VECTOR_PUSH(&measure->scratch, &measure->variables, variable);
    return variable;
}

static void note_reference(Measure *measure, uint32_t holder, const Field *field,
                           const Object *object) {
    if (!object) return;
    const Graph *graph = measure->graph;
    uint32_t held = graph_node_of(graph, object);
    const Type *type = graph_type(graph, held);
    if (type->is_environment) claim(measure, held, holder);
    else if (field ? values_field_name(&measure->scratch, field) != NULL
                   : generated_name(text_of(type->name)).kind == GENERATED_NONE) {
        Captured *variable = captured(measure, field, field ? field->type : type);
        VECTOR_PUSH(&measure->scratch, &variable->holdings, (Holding){holder, held});
    }
}

/* Claims the environments that would be freed, and lists their variables that hold references. */
static void find_variables(Measure *measure, NodeList closures) {
    const Graph *graph = measure->graph;
    for (uint32_t i = 0; i < closures.count; i++)
        note_reference(measure, closures.items[i], NULL,
                       ((const Closure *)graph_object(graph, closures.items[i]))->target);
    for (uint32_t i = 0; i < measure->claimed.count; i++) {
        uint32_t environment = measure->claimed.items[i];
        const Type *type = graph_type(graph, environment);
        for (uint32_t j = 0; j < type->field_count; j++) {
            const Field *field = type->fields[j];
            const char *value = (const char *)graph_object(graph, environment) + field->offset;
            if (type_is_reference(field->type))
                note_reference(measure, environment, field, *(Object *const *)value);
            for (uint32_t k = 0; type_is_value(field->type) && k < field->type->references.count;
                 k++)
                note_reference(measure, environment, field,
                               *(Object *const *)(value + field->type->references.items[k]));
        }
    }
}

static uint64_t claim_holdings(Measure *measure, const Captured *variable) {
    uint32_t next = measure->claimed.count;
    for (uint32_t i = 0; i < variable->holdings.count; i++)
        claim(measure, variable->holdings.items[i].held, variable->holdings.items[i].holder);
    uint64_t bytes = 0;
    for (; next < measure->claimed.count; next++) {
        uint32_t holder = measure->claimed.items[next];
        bytes += bytes_of(measure, holder);
        EACH_EDGE (held, measure->graph, holder) claim(measure, held, holder);
    }
    return bytes;
}

static const char *used_fields_of_this(Arena *arena, const Uses *uses) {
    if (uses->needs_whole_this || !uses->fields_of_this.count) return NULL;
    Buffer list = {0};
    for (uint32_t i = 0; i < uses->fields_of_this.count; i++) {
        const Field *field = uses->fields_of_this.items[i];
        const char *name = values_field_name(arena, field);
        buffer_format(&list, "%s%s", i ? ", " : "", name ? name : field->name);
    }
    return buffer_finish(&list, arena);
}

static int compare_variables(const void *left, const void *right) {
    const HeldVariable *a = left, *b = right;
    return a->bytes != b->bytes ? (a->bytes < b->bytes ? 1 : -1) : strcmp(a->name, b->name);
}

/* Used variables claim first: an unused one is blamed only for what would go if it went. */
static void weigh_variables(Measure *measure, Method *callee, ClosureGroup *group) {
    if (!measure->variables.count) return;
    Arena *arena = measure->lasting;
    Uses uses = uses_of_closure(&measure->scratch, runtime_of(measure->graph->vm), callee);
    for (int wants_used = 1; wants_used >= 0; wants_used--)
        for (uint32_t i = 0; i < measure->variables.count; i++) {
            const Captured *variable = measure->variables.items[i];
            bool is_used =
                !variable->field || map_get(&uses.fields, uses_field_key(variable->field));
            if (is_used != wants_used) continue;
            HeldVariable held = {variable->field ? values_field_name(arena, variable->field)
                                                 : "this",
                                 names_type(arena, variable->type),
                                 claim_holdings(measure, variable), is_used, NULL};
            if (string_equal(held.name, "this"))
                held.used_fields = used_fields_of_this(arena, &uses);
            if (held.bytes) VECTOR_PUSH(arena, &group->variables, held);
        }
    if (group->variables.count)
        qsort(group->variables.items, group->variables.count, sizeof(HeldVariable),
              compare_variables);
}

/* ---- The path ---- */

/* Returns the closure through which most was claimed. */
static uint32_t weigh_claims(Measure *measure, NodeList closures) {
    Mark *marks = measure->marks;
    for (uint32_t i = measure->claimed.count; i-- > 0;) {
        uint32_t node = measure->claimed.items[i];
        Mark *parent = &marks[marks[node].parent];
        marks[node].weight += bytes_of(measure, node);
        parent->weight += marks[node].weight;
        if (parent->heaviest == NO_NODE || marks[node].weight >= marks[parent->heaviest].weight)
            parent->heaviest = node;
    }
    uint32_t best = closures.items[0];
    for (uint32_t i = 1; i < closures.count; i++)
        if (marks[closures.items[i]].weight > marks[best].weight) best = closures.items[i];
    return best;
}

/* From the root to the closure, with NO_NODE for the middle of a long chain of lambdas. */
static NodeList nodes_before(Measure *measure, uint32_t closure) {
    const Link *links = measure->links;
    NodeList upward = {0}, nodes = {0};
    for (uint32_t node = closure; node != NO_NODE;
         node = measure->graph->nodes.items[node].parent) {
        if (links[node].level > 1 && links[node].level + LEVELS_FOLLOWED < links[closure].level) {
            VECTOR_PUSH(&measure->scratch, &upward, NO_NODE);
            node = links[node].first_closure;
        }
        VECTOR_PUSH(&measure->scratch, &upward, node);
    }
    while (upward.count) VECTOR_PUSH(&measure->scratch, &nodes, VECTOR_POP(&upward));
    return nodes;
}

static Steps find_path(Measure *measure, uint32_t closure) {
    const Graph *graph = measure->graph;
    const Mark *marks = measure->marks;
    NodeList nodes = nodes_before(measure, closure);
    /* It goes on into a variable, and then for as long as one object holds most of the bytes. */
    uint64_t whole = 0;
    for (uint32_t node = marks[closure].heaviest; node != NO_NODE && marks[node].weight * 2 > whole;
         node = marks[node].heaviest) {
        if (measure->links[node].level > measure->last_level) break;
        VECTOR_PUSH(&measure->scratch, &nodes, node);
        if (!whole && !graph_type(graph, node)->is_environment) whole = marks[node].weight;
        if (marks[node].heaviest != NO_NODE && whole &&
            graph_type(graph, marks[node].heaviest) == graph_type(graph, node))
            break;
    }
    while (graph_type(graph, VECTOR_LAST(&nodes))->is_environment) nodes.count--;
    return path_describe(graph, measure->lasting, graph_root(graph, closure), nodes);
}

/* ---- Groups ---- */

static Map find_method_groups(const Graph *graph) {
    const Runtime *runtime = runtime_of(graph->vm);
    Map sites = {0};
    for (uint32_t i = runtime->allocation_sites.count; i-- > 0;) {
        AllocationSite *site = runtime->allocation_sites.items[i];
        if (site->count && site->closure_method &&
            generated_name(text_of(site->closure_method->name)).kind == GENERATED_NONE)
            map_put(graph->arena, &sites, map_key(site->closure_method), site);
    }
    return sites;
}

/* A method group is known by the place where the program makes its delegate. */
static void find_place(const Measure *measure, const Method *callee, ClosureGroup *group) {
    const AllocationSite *site = map_get(measure->sites, map_key(callee));
    const Method *method = site ? site->method : callee;
    SourceRange range =
        site ? points_at(measure->points, method->module->image, method->token, site->offset)
             : names_start(callee);
    group->place = names_place(measure->lasting, method, range);
    group->line = range.line;
}

static void note_levels(Measure *measure, NodeList closures) {
    for (uint32_t i = 0; i < closures.count; i++) {
        uint32_t level = measure->links[closures.items[i]].level;
        if (level + LEVELS_FOLLOWED > measure->last_level)
            measure->last_level = level + LEVELS_FOLLOWED;
        measure->is_near_root |= level <= LEVELS_FOLLOWED;
    }
}

static ClosureGroup measure_group(Measure *measure, NodeList closures) {
    const Graph *graph = measure->graph;
    Arena *arena = measure->lasting;
    Runtime *runtime = runtime_of(graph->vm);
    Method *callee = closures_callee(runtime, graph_object(graph, closures.items[0]));
    note_levels(measure, closures);
    ClosureGroup group = {.name = names_callee(arena, &runtime->loader, callee),
                          .method = names_method(arena, &runtime->loader, callee),
                          .count = closures.count,
                          .retained_bytes = find_freed(measure, closures)};
    find_place(measure, callee, &group);
    find_variables(measure, closures);
    weigh_variables(measure, callee, &group);
    uint32_t heaviest = weigh_claims(measure, closures);
    group.path = find_path(measure, heaviest);
    group.is_held_by_unread = graph_root(graph, heaviest)->kind >= ROOT_UNREAD;
    return group;
}

static int compare_groups(const void *left, const void *right) {
    const ClosureGroup *a = left, *b = right;
    if (a->retained_bytes != b->retained_bytes)
        return a->retained_bytes < b->retained_bytes ? 1 : -1;
    return a->line != b->line ? (a->line < b->line ? -1 : 1) : strcmp(a->name, b->name);
}

void closures_measure(const Graph *graph, Arena *arena, Snapshot *snapshot) {
    VECTOR(NodeList *) groups = {0};
    Map by_callee = {0};
    for (uint32_t i = 0; i < graph->live.count; i++) {
        const Method *callee =
            closures_callee(runtime_of(graph->vm), graph_object(graph, graph->live.items[i]));
        if (!callee) continue;
        NodeList *group = map_get(&by_callee, map_key(callee->definition));
        if (!group) {
            group = ARENA_NEW(graph->arena, NodeList);
            map_put(graph->arena, &by_callee, map_key(callee->definition), group);
            VECTOR_PUSH(graph->arena, &groups, group);
        }
        VECTOR_PUSH(graph->arena, group, graph->live.items[i]);
    }
    Mark *marks = ARENA_ARRAY(graph->arena, Mark, graph->nodes.count);
    const Link *links = chains_find(graph);
    Map sites = find_method_groups(graph);
    PointIndex points = {.arena = graph->arena};
    for (uint32_t i = 0; i < groups.count; i++) {
        Measure measure = {.graph = graph,
                           .lasting = arena,
                           .marks = marks,
                           .links = links,
                           .sites = &sites,
                           .points = &points,
                           .group = i + 1};
        VECTOR_PUSH(arena, &snapshot->closures, measure_group(&measure, *groups.items[i]));
        arena_free(&measure.scratch);
    }
    if (groups.count)
        qsort(snapshot->closures.items, groups.count, sizeof(ClosureGroup), compare_groups);
}

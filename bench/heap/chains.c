/* Sums up the tree of shortest paths once, so that the lambdas along a chain need not each walk
   the whole of it. */
#include "bench/heap/snapshot.h"

/* A node's place in a depth-first order of the tree. */
typedef struct Extent {
    uint32_t number, size; /* it and the nodes behind it have the numbers from its own on */
    uint32_t next;         /* for the next of its children */
    uint32_t low, high;    /* of all that those nodes hold or are held by, its parent aside */
} Extent;

static void find_levels(const Graph *graph, Link *links) {
    Runtime *runtime = runtime_of(graph->vm);
    for (uint32_t i = 0; i < graph->live.count; i++) {
        uint32_t node = graph->live.items[i], parent = graph->nodes.items[node].parent;
        Link *link = &links[node];
        if (parent != NO_NODE) *link = links[parent];
        const Method *callee = closures_callee(runtime, graph_object(graph, node));
        if (!callee || callee->definition == link->lambda) continue;
        link->lambda = callee->definition;
        if (!link->level++) link->first_closure = node;
    }
}

static Extent *number_nodes(const Graph *graph, Arena *arena) {
    Extent *extents = ARENA_ARRAY(arena, Extent, graph->nodes.count);
    for (uint32_t i = graph->live.count; i-- > 0;) {
        uint32_t node = graph->live.items[i], parent = graph->nodes.items[node].parent;
        extents[node].size++;
        if (parent != NO_NODE) extents[parent].size += extents[node].size;
    }
    uint32_t next_of_roots = 1;
    for (uint32_t i = 0; i < graph->live.count; i++) {
        uint32_t node = graph->live.items[i], parent = graph->nodes.items[node].parent;
        uint32_t *next = parent == NO_NODE ? &next_of_roots : &extents[parent].next;
        extents[node] = (Extent){*next, extents[node].size, *next + 1, *next, *next};
        *next += extents[node].size;
    }
    return extents;
}

static void widen(Extent *extent, uint32_t number) {
    if (number < extent->low) extent->low = number;
    if (number > extent->high) extent->high = number;
}

/* A root has the number 0. What is in the first levels is behind no later closure, so the links of
   a chain may share it. */
static void note_crossings(const Graph *graph, const Link *links, Extent *extents) {
    for (const Root *root = graph->roots.items; root < graph->roots.items + graph->roots.count;
         root++)
        if (graph_counts_for(graph, root, root->node)) widen(&extents[root->node], 0);
    for (uint32_t i = 0; i < graph->live.count; i++) {
        uint32_t holder = graph->live.items[i];
        EACH_EDGE (held, graph, holder) {
            if (graph->nodes.items[held].parent == holder ||
                !graph_counts_for(graph, graph_root(graph, holder), held))
                continue;
            if (links[held].level > LEVELS_FOLLOWED) widen(&extents[holder], extents[held].number);
            widen(&extents[held], extents[holder].number);
        }
    }
}

Link *chains_find(const Graph *graph) {
    Arena scratch = {0};
    Link *links = ARENA_ARRAY(graph->arena, Link, graph->nodes.count);
    find_levels(graph, links);
    Extent *extents = number_nodes(graph, &scratch);
    note_crossings(graph, links, extents);
    for (uint32_t i = graph->live.count; i-- > 0;) {
        uint32_t node = graph->live.items[i], parent = graph->nodes.items[node].parent;
        Extent extent = extents[node];
        links[node].bytes += graph_bytes(graph, node);
        links[node].is_sealed = graph->nodes.items[node].holders == 1 &&
                                extent.low == extent.number &&
                                extent.high < extent.number + extent.size;
        if (parent == NO_NODE) continue;
        links[parent].bytes += links[node].bytes;
        widen(&extents[parent], extent.low);
        widen(&extents[parent], extent.high);
    }
    arena_free(&scratch);
    return links;
}

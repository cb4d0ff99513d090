#include "bench/heap/graph.h"

static void add_node(void *context, Object *object) {
    Graph *graph = context;
    VECTOR_PUSH(graph->arena, &graph->nodes, (Node){.object = object});
}

uint32_t graph_node_of(const Graph *graph, const Object *object) {
    uint32_t low = 0, high = graph->nodes.count - 1;
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (graph_object(graph, middle) <= object) low = middle;
        else high = middle;
    }
    return low;
}

static void add_edge(void *context, Object **slot) {
    Graph *graph = context;
    VECTOR_PUSH(graph->arena, &graph->edges, graph_node_of(graph, *slot));
}

static void note_holder(void *context, Object *object) {
    Graph *graph = context;
    graph->nodes.items[graph_node_of(graph, object)].holders++;
}

/* A count that no object, variable or weak handle accounts for is held by code that is running. */
static void add_unnamed_roots(Graph *graph) {
    Node *nodes = graph->nodes.items;
    for (uint32_t i = 0; i < graph->edges.count; i++) nodes[graph->edges.items[i]].holders++;
    for (uint32_t i = 0; i < graph->roots.count; i++) nodes[graph->roots.items[i].node].holders++;
    heap_each_watched(graph->heap, note_holder, graph);
    for (uint32_t i = 0; i + 1 < graph->nodes.count; i++) {
        if (nodes[i].object->count > nodes[i].holders)
            VECTOR_PUSH(graph->arena, &graph->roots, (Root){ROOT_RUNNING, "running code", i});
        nodes[i].holders = 0;
    }
}

static void reach(Graph *graph, uint32_t index, uint32_t parent, uint32_t offset, uint32_t root) {
    Node *node = &graph->nodes.items[index];
    if (node->holders) {
        node->holders += graph_counts_for(graph, &graph->roots.items[root], index);
        return;
    }
    node->holders = 1;
    node->parent = parent;
    node->offset = offset;
    node->root = root;
    VECTOR_PUSH(graph->arena, &graph->live, index);
}

/* An object's references come in the order of its edges. */
typedef struct Expansion {
    Graph *graph;
    uint32_t holder, edge;
} Expansion;

static void reach_slot(void *context, Object **slot) {
    Expansion *expansion = context;
    Graph *graph = expansion->graph;
    const Node *holder = &graph->nodes.items[expansion->holder];
    reach(graph, graph->edges.items[expansion->edge++], expansion->holder,
          (uint32_t)((char *)slot - (char *)holder->object), holder->root);
}

static void find_paths(Graph *graph) {
    uint32_t next = 0;
    for (RootKind kind = 0; kind < ROOT_KIND_COUNT; kind++) {
        for (uint32_t i = 0; i < graph->roots.count; i++)
            if (graph->roots.items[i].kind == kind)
                reach(graph, graph->roots.items[i].node, NO_NODE, 0, i);
        for (; next < graph->live.count; next++) {
            uint32_t holder = graph->live.items[next];
            Expansion expansion = {graph, holder, graph->nodes.items[holder].first_edge};
            heap_each_reference(graph->heap, graph_object(graph, holder), reach_slot, &expansion);
        }
    }
}

Graph *graph_build(Arena *arena, Vm *vm) {
    Graph *graph = ARENA_NEW(arena, Graph);
    *graph = (Graph){.arena = arena, .vm = vm, .heap = &runtime_of(vm)->heap};
    graph->fields = ARENA_NEW(arena, Map);
    heap_each_object(graph->heap, add_node, graph);
    add_node(graph, NULL);
    for (Node *node = graph->nodes.items; node->object; node++) {
        heap_each_reference(graph->heap, node->object, add_edge, graph);
        node[1].first_edge = graph->edges.count;
    }
    roots_find(graph);
    add_unnamed_roots(graph);
    find_paths(graph);
    return graph;
}

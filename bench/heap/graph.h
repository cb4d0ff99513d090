/* The heap at one moment as a graph, with the shortest path from a root to each live object. */
#ifndef BENCH_HEAP_GRAPH_H
#define BENCH_HEAP_GRAPH_H

#include "bench/report/values.h"
#include "vm/vm.h"

/* A path starts at the first kind that reaches its object. */
typedef enum RootKind {
    ROOT_NAMED,   /* a static field of the program's, or a variable that is still to be read */
    ROOT_LIBRARY, /* a static field of the core library's */
    ROOT_RUNNING, /* a temporary, a frame of the library's, or the VM itself */
    ROOT_UNREAD,  /* a variable that nothing reads again */
    ROOT_SPENT,   /* the same, but the compiler's, such as that of a scope's environment */
    ROOT_KIND_COUNT
} RootKind;

typedef struct Root {
    RootKind kind;
    const char *name;
    uint32_t node;
} Root;

#define NO_NODE UINT32_MAX

typedef struct Node {
    Object *object;
    uint32_t first_edge; /* its edges end where the next node's start */
    uint32_t holders;    /* the live objects and roots that count for it; 0 if it is dead */
    uint32_t parent;     /* on its shortest path; NO_NODE if a root holds it */
    uint32_t offset;     /* of the reference in that parent */
    uint32_t root;       /* where that path starts */
} Node;

typedef VECTOR(uint32_t) NodeList;

typedef struct Graph {
    Arena *arena;
    Vm *vm;
    Heap *heap;
    VECTOR(Node) nodes; /* by address, and then one more that ends the edges */
    NodeList edges;
    VECTOR(Root) roots;
    Map *fields;   /* for each type that a path has passed; see path.c */
    NodeList live; /* nearest to a root first */
} Graph;

#define EACH_EDGE(target, graph, node)                                         \
    for (uint32_t target##_at = (graph)->nodes.items[node].first_edge, target; \
         target##_at < (graph)->nodes.items[(node) + 1].first_edge &&          \
         ((target) = (graph)->edges.items[target##_at], true);                 \
         target##_at++)

/* Everything is in the arena. The program must not run while the graph is in use. */
Graph *graph_build(Arena *arena, Vm *vm);

uint32_t graph_node_of(const Graph *graph, const Object *object);

static inline Object *graph_object(const Graph *graph, uint32_t node) {
    return graph->nodes.items[node].object;
}

static inline const Root *graph_root(const Graph *graph, uint32_t node) {
    return &graph->roots.items[graph->nodes.items[node].root];
}

/* Whether a reference by way of this root keeps a live object alive. A Release build would have
   dropped an unread variable, so that counts only for what nothing better holds. */
static inline bool graph_counts_for(const Graph *graph, const Root *root, uint32_t held) {
    return root->kind < ROOT_UNREAD || root->kind == graph_root(graph, held)->kind;
}

static inline Type *graph_type(const Graph *graph, uint32_t node) {
    return object_type(graph->heap, graph_object(graph, node));
}

static inline uint64_t graph_bytes(const Graph *graph, uint32_t node) {
    return heap_dotnet_size_of(graph->heap, graph_object(graph, node));
}

/* roots.c: adds the static fields, and the variables of every frame of the program's. */
void roots_find(Graph *graph);

/* cycles.c: whether the object is on a short cycle that counting could not free. */
bool cycles_include(Heap *heap, Object *object);

/* path.c */

typedef VECTOR(const char *) Steps;

/* In source names: the root, and then each of the nodes, which hold one another in turn. What the
   compiler and the library put in between is left out, and NO_NODE stands for many nodes. The text
   is in `arena`. */
Steps path_describe(const Graph *graph, Arena *arena, const Root *root, NodeList nodes);

#endif

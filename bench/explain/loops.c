/* Finds loops, inner ones first. A loop is the target of an edge back to an ancestor in a
   depth-first search, with those of its descendants that reach the edge (Havlak, 1997). */
#include "bench/explain/flow.h"

typedef struct Visit {
    Block *block;
    uint32_t edge;
} Visit;

/* Returns the reachable blocks in the order of entry. */
static Blocks number_blocks(Arena *arena, Block *entry) {
    Blocks order = {0};
    VECTOR(Visit) path = {0};
    uint32_t clock = 0;
    for (Block *next = entry; next || path.count;) {
        if (next && !next->enter) {
            next->enter = ++clock;
            VECTOR_PUSH(arena, &order, next);
            VECTOR_PUSH(arena, &path, (Visit){next, 0});
        }
        Block *block = VECTOR_LAST(&path).block;
        uint32_t edge = VECTOR_LAST(&path).edge++, normal = block->successors.count;
        next = edge < normal                           ? block->successors.items[edge]
               : edge - normal < block->handlers.count ? block->handlers.items[edge - normal]
                                                       : NULL;
        if (!next) VECTOR_POP(&path).block->exit = ++clock;
    }
    return order;
}

static bool descends_from(const Block *block, const Block *ancestor) {
    return block->enter >= ancestor->enter && block->exit <= ancestor->exit;
}

static void push_predecessors(Arena *arena, Blocks *pending, const Block *block,
                              const Block *header) {
    for (uint32_t i = 0; i < block->predecessors.count; i++)
        if (descends_from(block->predecessors.items[i], header))
            VECTOR_PUSH(arena, pending, block->predecessors.items[i]);
}

static void find_loop(Arena *arena, Block *header) {
    Blocks pending = {0};
    push_predecessors(arena, &pending, header, header);
    if (!pending.count) return;
    Loop *loop = header->loop = ARENA_NEW(arena, Loop);
    loop->header = header;
    while (pending.count) {
        Block *block = VECTOR_POP(&pending);
        Loop *inner = block->loop;
        while (inner && inner->outer) inner = inner->outer;
        if (inner == loop) continue;
        if (inner) inner->outer = loop;
        else block->loop = loop;
        loop->tests_at_bottom |= block->first < header->first;
        push_predecessors(arena, &pending, inner ? inner->header : block, header);
    }
}

void flow_find_loops(Flow *flow) {
    Arena *arena = flow->function->assembly->model->arena;
    Blocks order = number_blocks(arena, flow->entry);
    for (uint32_t i = order.count; i-- > 0;) find_loop(arena, order.items[i]);
}

bool loop_contains(const Loop *loop, const Block *block) {
    const Loop *around = block->loop;
    while (around && around != loop) around = around->outer;
    return around != NULL;
}

/* Whether some pass goes round without throwing, and without `avoided`. */
static bool can_go_round(Model *model, const Loop *loop, const Block *avoided) {
    uint32_t mark = ++model->mark;
    Blocks pending = {0};
    VECTOR_PUSH(&model->scratch, &pending, loop->header);
    while (pending.count) {
        const Block *block = VECTOR_POP(&pending);
        for (uint32_t i = 0; block != avoided && i < block->successors.count; i++) {
            Block *next = block->successors.items[i];
            if (next == loop->header) return true;
            if (next->mark == mark || !loop_contains(loop, next)) continue;
            next->mark = mark;
            VECTOR_PUSH(&model->scratch, &pending, next);
        }
    }
    return false;
}

const Loop *loop_always_passing(Flow *flow, const Step *step) {
    flow_find_blocks(flow);
    const Loop *loop = step->block->loop;
    while (loop && can_go_round(flow->function->assembly->model, loop, step->block))
        loop = loop->outer;
    return loop;
}

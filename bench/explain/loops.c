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

/* A `finally` is in the innermost loop that goes on after it. */
static void place_finally(const Finally *finally) {
    Loop *around = NULL;
    for (uint32_t i = 0; i < finally->exits.count; i++) {
        Loop *loop = finally->exits.items[i]->loop;
        if (loop && (!around || loop->header->enter > around->header->enter)) around = loop;
    }
    for (const Step *step = finally->first; around && step < finally->end; step++) {
        Loop *own = step->block->loop;
        if (!own) step->block->loop = around;
        else if (!own->outer && own->header->enter > around->header->enter) own->outer = around;
    }
}

void flow_find_loops(Flow *flow) {
    Arena *arena = flow->function->assembly->model->arena;
    Blocks order = number_blocks(arena, flow->entry);
    for (uint32_t i = order.count; i-- > 0;) find_loop(arena, order.items[i]);
    for (uint32_t i = 0; i < flow->finallies.count; i++) place_finally(flow->finallies.items[i]);
}

bool loop_contains(const Loop *loop, const Block *block) {
    const Loop *around = block->loop;
    while (around && around != loop) around = around->outer;
    return around != NULL;
}

/* ---- The blocks that every pass comes to ---- */

/* One pass that does not throw, from the header on; empty if there is none. */
static Blocks find_pass(Model *model, const Loop *loop) {
    uint32_t mark = ++model->mark;
    VECTOR(Visit) path = {0};
    VECTOR_PUSH(&model->scratch, &path, (Visit){loop->header, 0});
    while (path.count) {
        Visit *last = &VECTOR_LAST(&path);
        if (last->edge == last->block->successors.count) {
            path.count--;
            continue;
        }
        Block *next = last->block->successors.items[last->edge++];
        if (next == loop->header) break;
        if (next->mark == mark || !loop_contains(loop, next)) continue;
        next->mark = mark;
        VECTOR_PUSH(&model->scratch, &path, (Visit){next, 0});
    }
    Blocks pass = {0};
    for (uint32_t i = 0; i < path.count; i++)
        VECTOR_PUSH(&model->scratch, &pass, path.items[i].block);
    return pass;
}

/* A block of one pass is on all of them unless a detour from before it rejoins after it. */
static void survey(Model *model, Loop *loop) {
    Blocks pass = find_pass(model, loop), pending = {0};
    loop->is_surveyed = true;
    loop->can_go_round = pass.count > 0;
    uint32_t on_detour = ++model->mark, first = model->mark + 1, farthest = 0;
    for (uint32_t i = 0; i < pass.count; i++) pass.items[i]->mark = ++model->mark;
    for (uint32_t i = 0; i < pass.count; i++) {
        if (farthest <= i)
            map_put_number(model->arena, &loop->always_passed, map_key(pass.items[i]), 1);
        VECTOR_PUSH(&model->scratch, &pending, pass.items[i]);
        while (pending.count) {
            Blocks successors = VECTOR_POP(&pending)->successors;
            for (uint32_t k = 0; k < successors.count; k++) {
                Block *next = successors.items[k];
                if (next == loop->header) farthest = pass.count;
                if (next->mark >= first && next->mark - first > farthest)
                    farthest = next->mark - first;
                if (next->mark >= on_detour || !loop_contains(loop, next)) continue;
                next->mark = on_detour;
                VECTOR_PUSH(&model->scratch, &pending, next);
            }
        }
    }
}

bool loop_always_passes(const Flow *flow, const Loop *loop, const Block *block) {
    if (!loop->is_surveyed) survey(flow->function->assembly->model, loop->header->loop);
    for (; block->finally && !finally_contains(block->finally, loop->header->first);
         block = block->finally->guarded->block)
        if (finally_can_skip(flow, block)) return false;
    return !loop->can_go_round || map_get(&loop->always_passed, map_key(block));
}

const Loop *loop_always_passing(Flow *flow, const Step *step) {
    flow_find_blocks(flow);
    const Loop *loop = step->block->loop;
    while (loop && !loop_always_passes(flow, loop, step->block)) loop = loop->outer;
    return loop;
}

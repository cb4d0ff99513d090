/* Searches for a path from an environment's allocation that makes no closure over it. */
#include "bench/explain/flow.h"

typedef struct Path {
    Arena *arena;
    const Block *start;
    uint32_t making, seen; /* marks of blocks */
    Map entered;           /* loops */
    Blocks pending;
    bool is_found;
} Path;

static void arrive(Path *path, Block *block) {
    if (block == path->start) path->is_found = true;
    if (block->mark == path->making || block->mark == path->seen) return;
    block->mark = path->seen;
    VECTOR_PUSH(path->arena, &path->pending, block);
}

static bool is_in_test(const Loop *loop, const Block *block) {
    return loop->tests_at_bottom ? block->first >= loop->header->first : block == loop->header;
}

/* A loop counts as entered: the first time, its test leads only to its body. */
static void enter_loop(Path *path, const Loop *loop) {
    Blocks tests = {0};
    VECTOR_PUSH(path->arena, &tests, loop->header);
    while (tests.count) {
        Block *block = VECTOR_POP(&tests);
        if (block->mark == path->making || map_get(&path->entered, map_key(block))) continue;
        map_put(path->arena, &path->entered, map_key(block), block);
        for (uint32_t i = 0; i < block->successors.count; i++) {
            Block *next = block->successors.items[i];
            if (!loop_contains(loop, next)) continue;
            if (next != loop->header && is_in_test(loop, next))
                VECTOR_PUSH(path->arena, &tests, next);
            else if (next->loop != loop) enter_loop(path, next->loop);
            else arrive(path, next);
        }
    }
}

static void leave_block(Path *path, const Block *block) {
    if (block->last->opcode == OP_RET && !block->successors.count) path->is_found = true;
    for (uint32_t i = 0; i < block->successors.count; i++) {
        Block *next = block->successors.items[i];
        if (next != path->start && next->loop && !loop_contains(next->loop, block) &&
            !loop_contains(next->loop, path->start))
            enter_loop(path, next->loop);
        else arrive(path, next);
    }
}

/* Marks where the closure is made or taken from its cache, or where the local function that makes
   it is called. Returns false if the search cannot tell which paths pass there. */
static bool mark_making(const Path *path, const Closure *closure, const Function *home) {
    Function *function = closure->maker;
    while (function && function != home && function->parent != home) function = function->parent;
    if (function == home) {
        bool is_cached = closure->caching != CACHING_NONE && closure->caching != CACHING_BY_HAND;
        Block *block = (is_cached ? closure->cache_test : closure->creation)->block;
        block->mark = path->making;
        return !block->is_in_finally;
    }
    if (!function || function->closure) return true;
    for (uint32_t i = 0; i < function->calls.count; i++) {
        Call call = function->calls.items[i];
        if (call.caller == home) call.step->block->mark = path->making;
        else if (call.caller != function) return false;
    }
    return true;
}

bool environment_is_early(const Environment *environment) {
    Model *model = environment->home->assembly->model;
    flow_find_blocks(function_flow(environment->home));
    Path path = {.arena = &model->scratch, .start = environment->allocation->block};
    path.making = ++model->mark;
    path.seen = ++model->mark;
    for (uint32_t i = 0; i < environment->closures.count; i++)
        if (!mark_making(&path, environment->closures.items[i], environment->home)) return false;
    if (path.start->mark == path.making) return false;
    leave_block(&path, path.start);
    while (path.pending.count && !path.is_found) leave_block(&path, VECTOR_POP(&path.pending));
    return path.is_found;
}

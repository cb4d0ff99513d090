/* Searches for paths through the life of an environment. */
#include "bench/explain/flow.h"

/* ---- One that makes no closure over it ---- */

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
    return function->calls.count > 0;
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

/* ---- One that both sets a variable and makes a closure ---- */

/* A pattern stores its variable before it tests it, and it is null where the test fails. */
static const Block *branch_when_null(const Step *store) {
    const Block *block = store->block;
    const Step *test = block->last;
    if ((test->opcode != OP_BRTRUE && test->opcode != OP_BRFALSE) || block->successors.count != 2)
        return NULL;
    const Step *tested = test->operands[0];
    bool is_same = store->slot && (tested == step_last_operand(store) ||
                                   (tested > store && tested->slot == store->slot));
    return is_same ? block->successors.items[test->opcode == OP_BRFALSE] : NULL;
}

/* Marks the blocks that follow any of the steps before `renewal` comes round again. */
static uint32_t mark_following(Model *model, Steps steps, const Step *renewal) {
    uint32_t mark = ++model->mark;
    Blocks pending = {0};
    for (uint32_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        const Block *skipped = step->role == ROLE_STORE ? branch_when_null(step) : NULL;
        step->block->mark = mark;
        for (uint32_t k = 0; k < step->block->successors.count; k++)
            if (step->block->successors.items[k] != skipped)
                VECTOR_PUSH(&model->scratch, &pending, step->block->successors.items[k]);
    }
    while (pending.count) {
        Block *block = VECTOR_POP(&pending);
        if (block->mark == mark || block == renewal->block) continue;
        block->mark = mark;
        for (uint32_t i = 0; i < block->successors.count; i++)
            VECTOR_PUSH(&model->scratch, &pending, block->successors.items[i]);
        for (uint32_t i = 0; i < block->handlers.count; i++)
            VECTOR_PUSH(&model->scratch, &pending, block->handlers.items[i]);
    }
    return mark;
}

bool variable_is_set_for(const Variable *variable, const Closure *closure) {
    const Environment *environment = variable->environment;
    if (environment->home != closure->maker || !environment->allocation ||
        variable->is_set_elsewhere)
        return true;
    Model *model = closure->maker->assembly->model;
    Flow *flow = function_flow(closure->maker);
    const Slot *slot = flow_slot_of(flow, variable);
    if (!slot) return false;
    flow_find_blocks(flow);
    Steps writes = {0};
    for (uint32_t i = 0; i < slot->stores.count; i++)
        if (step_last_operand(slot->stores.items[i])->opcode != OP_LDNULL)
            VECTOR_PUSH(&model->scratch, &writes, slot->stores.items[i]);
    for (uint32_t i = 0; i < slot->loads.count; i++)
        if (slot->loads.items[i]->role == ROLE_ADDRESS)
            VECTOR_PUSH(&model->scratch, &writes, slot->loads.items[i]);
    uint32_t after_writes = mark_following(model, writes, environment->allocation);
    if (closure->creation->block->mark == after_writes) return true;
    Step *creation = closure->creation;
    uint32_t after_creation =
        mark_following(model, (Steps){&creation, 1, 1}, environment->allocation);
    for (uint32_t i = 0; i < writes.count; i++)
        if (writes.items[i]->block->mark == after_creation) return true;
    return false;
}

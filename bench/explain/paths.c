/* Searches for paths through a method. One that gives up takes the usual answer. */
#include "bench/explain/flow.h"

/* So that a huge method costs no more for each closure than a large one. */
enum { MOST_BLOCKS_SEARCHED = 2048 };

typedef struct Path {
    Assembly *assembly;
    Arena *arena;
    const Block *start;             /* coming round to it again is a find */
    uint32_t wanted, avoided, seen; /* marks of blocks */
    uint32_t searched;
    Map entered; /* loops */
    Blocks pending;
    bool is_found;
} Path;

static Path start_path(const Flow *flow, const Step *start) {
    Model *model = flow->function->assembly->model;
    Path path = {flow->function->assembly, &model->scratch, .start = start ? start->block : NULL};
    path.wanted = ++model->mark;
    path.avoided = ++model->mark;
    path.seen = ++model->mark;
    return path;
}

static void arrive(Path *path, Block *block) {
    if (block == path->start || block->mark == path->wanted) path->is_found = true;
    if (block->mark == path->avoided || block->mark == path->seen) return;
    block->mark = path->seen;
    VECTOR_PUSH(path->arena, &path->pending, block);
}

static void arrive_at_all(Path *path, Blocks blocks) {
    for (uint32_t i = 0; i < blocks.count; i++) arrive(path, blocks.items[i]);
}

/* NULL once the search has found its path, run out of blocks or given up. */
static const Block *next_block(Path *path) {
    if (path->is_found || !path->pending.count || ++path->searched > MOST_BLOCKS_SEARCHED)
        return NULL;
    return VECTOR_POP(&path->pending);
}

static bool returns(const Block *block) {
    return block->last->opcode == OP_RET && !block->successors.count;
}

/* ---- One that avoids a step ---- */

bool step_always_follows(Flow *flow, const Step *step, const Step *later) {
    flow_find_blocks(flow);
    if (later->block == step->block) return later > step;
    for (; later->block->finally; later = later->block->finally->guarded)
        if (finally_guards(later->block->finally, step)) return true;
    Path path = start_path(flow, step);
    later->block->mark = path.avoided;
    if (step->block->mark == path.avoided) return true;
    for (const Block *block = step->block; block; block = next_block(&path)) {
        path.is_found |= returns(block);
        arrive_at_all(&path, block->successors);
    }
    return !path.is_found;
}

/* ---- One that makes no closure over an environment ---- */

/* A loop counts as entered: the first time, its test leads only to its body. Compilers put the test
   after the body and jump to it, so a loop that starts at its top has none to pass. */
static void enter_loop(Path *path, const Loop *loop) {
    if (!loop->tests_at_bottom) {
        arrive(path, loop->header);
        return;
    }
    Blocks tests = {0};
    VECTOR_PUSH(path->arena, &tests, loop->header);
    while (tests.count) {
        Block *block = VECTOR_POP(&tests);
        if (block->mark == path->avoided || map_get(&path->entered, map_key(block))) continue;
        map_put(path->arena, &path->entered, map_key(block), block);
        for (uint32_t i = 0; i < block->successors.count; i++) {
            Block *next = block->successors.items[i];
            if (!loop_contains(loop, next)) continue;
            if (next->first >= loop->header->first) VECTOR_PUSH(path->arena, &tests, next);
            else if (next->loop != loop) enter_loop(path, next->loop);
            else arrive(path, next);
        }
    }
}

/* As in `Fail(); return 0;`, where Fail has nothing to do but throw. */
static bool calls_thrower(Assembly *assembly, const Block *block) {
    for (const Step *step = block->first; step <= block->last; step++) {
        Function *callee = step->opcode == OP_CALL ? model_function(assembly, step->token) : NULL;
        const Flow *flow = callee ? function_flow(callee) : NULL;
        if (!flow || !flow->step_count) continue;
        const Step *exit = flow->steps, *last = flow->steps + flow->step_count - 1;
        while (exit < last && op_info[exit->opcode].flow < OP_FLOW_BRANCH) exit++;
        if (exit->opcode == OP_THROW) return true;
    }
    return false;
}

static bool finds_way_out(Path *path, const Block *from);

/* A search of its own, since each exit from the `try` goes on to a different place. */
static bool gets_through(Path *path, const Finally *finally) {
    Path inner = {path->assembly,
                  path->arena,
                  path->start,
                  path->wanted,
                  path->avoided,
                  .seen = ++path->assembly->model->mark,
                  .searched = path->searched};
    arrive(&inner, finally->first->block);
    bool is_found = finds_way_out(&inner, next_block(&inner));
    path->searched = inner.searched;
    return is_found;
}

static void leave_block(Path *path, const Block *block) {
    for (uint32_t i = 0; i < block->finallies.count; i++)
        if (!gets_through(path, block->finallies.items[i])) return;
    path->is_found |= returns(block) || block->last->opcode == OP_ENDFINALLY;
    for (uint32_t i = 0; i < block->successors.count; i++) {
        Block *next = block->successors.items[i];
        if (next != path->start && next->loop && !loop_contains(next->loop, block) &&
            !loop_contains(next->loop, path->start))
            enter_loop(path, next->loop);
        else arrive(path, next);
    }
}

/* Out of the method, or of the `finally` that it starts in. */
static bool finds_way_out(Path *path, const Block *from) {
    for (const Block *block = from; block; block = next_block(path))
        if (!calls_thrower(path->assembly, block)) leave_block(path, block);
    return path->is_found;
}

bool finally_can_skip(const Flow *flow, const Block *block) {
    Path path = start_path(flow, block->finally->guarded);
    block->first->block->mark = path.avoided;
    return gets_through(&path, block->finally) || path.searched > MOST_BLOCKS_SEARCHED;
}

/* Marks where the closure is made or taken from its cache, or where the local function that makes
   it is called. Returns false if the search cannot tell which paths pass there. */
static bool mark_making(const Path *path, const Closure *closure, const Function *home) {
    Function *function = closure->maker;
    while (function && function != home && function->parent != home) function = function->parent;
    if (function == home) {
        bool is_cached = closure->caching != CACHING_NONE && closure->caching != CACHING_BY_HAND;
        (is_cached ? closure->cache_test : closure->creation)->block->mark = path->avoided;
        return true;
    }
    if (!function || function->closure) return true;
    for (uint32_t i = 0; i < function->calls.count; i++) {
        Call call = function->calls.items[i];
        if (call.caller == home) call.step->block->mark = path->avoided;
        else if (call.caller != function) return false;
    }
    return function->calls.count > 0;
}

bool environment_is_early(const Environment *environment) {
    Flow *flow = function_flow(environment->home);
    flow_find_blocks(flow);
    Path path = start_path(flow, environment->allocation);
    for (uint32_t i = 0; i < environment->closures.count; i++)
        if (!mark_making(&path, environment->closures.items[i], environment->home)) return false;
    return path.start->mark != path.avoided && finds_way_out(&path, path.start);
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

/* Whether one of the goals shares a block with one of the steps, or follows it before `renewal`
   comes round again. */
static bool leads_to(Flow *flow, Steps steps, Steps goals, const Step *renewal) {
    flow_find_blocks(flow);
    Path path = start_path(flow, NULL);
    renewal->block->mark = path.avoided;
    for (uint32_t i = 0; i < steps.count; i++)
        for (uint32_t k = 0; k < goals.count; k++)
            if (steps.items[i]->block == goals.items[k]->block) return true;
    for (uint32_t i = 0; i < goals.count; i++)
        if (goals.items[i]->block != renewal->block) goals.items[i]->block->mark = path.wanted;
    for (uint32_t i = 0; i < steps.count; i++) {
        const Step *step = steps.items[i];
        const Block *skipped = step->role == ROLE_STORE ? branch_when_null(step) : NULL;
        for (uint32_t k = 0; k < step->block->successors.count; k++)
            if (step->block->successors.items[k] != skipped)
                arrive(&path, step->block->successors.items[k]);
        const Finally *finally = step->block->finally;
        for (uint32_t k = 0; finally && k < finally->exits.count; k++)
            arrive_at_all(&path, finally->exits.items[k]->successors);
    }
    for (const Block *block; (block = next_block(&path));) {
        arrive_at_all(&path, block->successors);
        arrive_at_all(&path, block->handlers);
    }
    return path.is_found || path.searched > MOST_BLOCKS_SEARCHED;
}

bool variable_is_set_for(const Variable *variable, const Closure *closure) {
    enum { MOST_STORES = 64 };
    const Environment *environment = variable->environment;
    if (environment->home != closure->maker || !environment->allocation ||
        variable->is_set_elsewhere)
        return true;
    Arena *scratch = &closure->maker->assembly->model->scratch;
    Flow *flow = function_flow(closure->maker);
    const Slot *slot = flow_slot_of(flow, variable);
    if (!slot || slot->stores.count > MOST_STORES) return slot != NULL;
    Steps writes = {0}, making = {0};
    VECTOR_PUSH(scratch, &making, closure->creation);
    for (uint32_t i = 0; i < slot->stores.count; i++)
        if (step_last_operand(slot->stores.items[i])->opcode != OP_LDNULL)
            VECTOR_PUSH(scratch, &writes, slot->stores.items[i]);
    for (uint32_t i = 0; slot->has_address && i < slot->loads.count && writes.count < MOST_STORES;
         i++)
        if (slot->loads.items[i]->role == ROLE_ADDRESS)
            VECTOR_PUSH(scratch, &writes, slot->loads.items[i]);
    return leads_to(flow, writes, making, environment->allocation) ||
           leads_to(flow, making, writes, environment->allocation);
}

/* Which captured variables each loop of a method changes. */
#include "bench/explain/framework.h"

static void note_change(Arena *arena, const Step *step, Variable *variable) {
    for (Loop *loop = step->block->loop; loop && !map_get(&loop->changed, map_key(variable));
         loop = loop->outer)
        map_put(arena, &loop->changed, map_key(variable), variable);
}

static void note_called(Arena *arena, const Step *call, Function *function) {
    if (!function || !function->kind) return;
    if (!function->written) {
        function->written = ARENA_NEW(arena, Variables);
        *function->written = uses_of_function(arena, function, ACCESS_WRITE);
    }
    for (uint32_t i = 0; i < function->written->count; i++)
        note_change(arena, call, function->written->items[i]);
}

/* A framework method that does not keep a delegate is given it to call it. */
static void note_call(Arena *arena, const Flow *flow, const Step *call) {
    Callee callee = callee_of(flow->function->assembly, call);
    note_called(arena, call, callee.function);
    if (callee.function || (callee.effect != EFFECT_NONE && callee.effect != EFFECT_INVOKE)) return;
    for (uint32_t i = 0; i < call->operand_count; i++)
        note_called(arena, call, step_delegate_function(flow, call->operands[i]));
}

static void find_changes(const Flow *flow) {
    Arena *arena = flow->function->assembly->model->arena;
    for (const Step *step = flow->steps; step < flow->steps + flow->step_count; step++) {
        if (!step->block->loop) continue;
        if (step_is_call(step)) note_call(arena, flow, step);
        else if (step_variable(step) && step_accesses(flow, step) & ACCESS_WRITE)
            note_change(arena, step, step_variable(step));
    }
}

bool loop_changes(Flow *flow, const Loop *loop, const Variable *variable) {
    if (!flow->knows_changes) find_changes(flow);
    flow->knows_changes = true;
    return map_get(&loop->changed, map_key(variable));
}

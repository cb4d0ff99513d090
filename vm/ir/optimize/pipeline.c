/* The order of the passes. Inlining shows what a closure is, that lets objects go, and that shows
   more calls to inline; so those take turns until nothing changes. */
#include "vm/ir/cache.h"
#include "vm/ir/compile.h"
#include "vm/ir/optimize.h"
#include "vm/ir/optimize/optimizer.h"

enum { MOST_ROUNDS = 24, MOST_CLEANUPS = 4 };

const char *ir_pass_name(uint32_t pass) {
    static const char *const names[PASS_COUNT] = {
#define X(id, name) name,
        PASSES(X)
#undef X
    };
    return pass < PASS_COUNT ? names[pass] : NULL;
}

static void tidy(IrFunction *function, const char *pass) {
    ssa_construct(function);
    dead_code_remove(function);
    if (function->runtime->options.checks_ir) ir_check(function, pass);
}

static bool run(IrFunction *function, Pass pass, bool (*apply)(IrFunction *)) {
    arena_reset(function->scratch);
    if (!pass_is_on(function, pass) || !apply(function)) return false;
    tidy(function, ir_pass_name(pass));
    return true;
}

/* Returns whether another turn might find more. */
static bool clean_up(IrFunction *function) {
    bool changed = run(function, PASS_SIMPLIFY, simplify_values);
    run(function, PASS_MERGE, merge_blocks);
    changed |= run(function, PASS_ESCAPE, escape_remove_locals);
    changed |= run(function, PASS_THREAD, duplicate_settled_branches);
    return changed;
}

static void settle(IrFunction *function) {
    for (int turn = 0; turn < MOST_CLEANUPS && clean_up(function);) turn++;
}

void optimize_function(IrFunction *function) {
    for (int round = 0; round < MOST_ROUNDS; round++) {
        clean_up(function);
        layout_find_cold_blocks(function);
        if (run(function, PASS_INLINE, inline_calls)) continue;
        /* A guess is the last resort: first see what can be known. */
        settle(function);
        layout_find_cold_blocks(function);
        if (!run(function, PASS_INLINE, inline_calls) &&
            !run(function, PASS_GUARD, inline_guard_calls))
            break;
    }
    if (run(function, PASS_LEND, lend_copies)) settle(function);
    for (int turn = 0; turn < MOST_CLEANUPS && run(function, PASS_DEFER, escape_defer_objects);
         turn++)
        settle(function);
    if (cache_expand(function)) {
        tidy(function, "caches");
        clean_up(function);
    }
    run(function, PASS_SELECT, select_choices);
    run(function, PASS_MERGE, merge_blocks);
    if (run(function, PASS_PEEL, peel_loops)) clean_up(function);
    run(function, PASS_ROTATE, duplicate_loop_tests);
    run(function, PASS_SIMPLIFY, simplify_values);
    run(function, PASS_MERGE, merge_blocks);
    if (run(function, PASS_HOIST, hoist_invariants)) run(function, PASS_SIMPLIFY, simplify_values);
}

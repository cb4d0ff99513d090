/* The pipeline from a method to the IR that an engine takes. */
#include <stdio.h>

#include "vm/ir/flow.h"
#include "vm/ir/optimize.h"
#include "vm/ir/passes.h"
#include "vm/ir/translate.h"

static bool stays_at_baseline(const Runtime *runtime, const Method *method) {
    return runtime->options.tiering == TIERING_BASELINE ||
           (runtime->options.observes && !method->module->is_core);
}

Tier ir_first_tier(Runtime *runtime, Method *method) {
    Method *origin = state_of(runtime, method)->origin;
    if (stays_at_baseline(runtime, origin)) return TIER_BASELINE;
    if (runtime->options.tiering == TIERING_OPTIMIZED || method->state->role == ROLE_REPEAT)
        return TIER_OPTIMIZED;
    /* Its loops could not move on to optimized code later. */
    bool is_stuck = method == origin && method_load_signature(&runtime->loader, method) &&
                    translate_pins_variables(runtime, method) && flow_of(runtime, method)->has_loop;
    return is_stuck ? TIER_OPTIMIZED : TIER_BASELINE;
}

static void check(IrFunction *function, const char *pass) {
    if (function->runtime->options.checks_ir) ir_check(function, pass);
}

static void show(const IrFunction *function, const char *wanted) {
    if (!strstr(method_describe(&function->runtime->loader, function->method), wanted)) return;
    Buffer text = {0};
    ir_print(function, &text);
    fprintf(stderr, "%.*s\n", TEXT_ARGS(buffer_as_text(&text)));
    buffer_free(&text);
}

IrFunction *ir_compile(Runtime *runtime, Arena *arena, Method *method, Tier tier, bool is_preview) {
    MethodState *state = state_of(runtime, method);
    IrFunction *function = ARENA_NEW(arena, IrFunction);
    *function = (IrFunction){.runtime = runtime,
                             .arena = arena,
                             .scratch = &runtime->shared->scratch,
                             .method = method,
                             .tier = tier};
    function->measures =
        tier == TIER_BASELINE && !is_preview && !stays_at_baseline(runtime, state->origin);
    translate_function(function);
    ssa_construct(function);
    dead_code_remove(function);
    check(function, "translation");
    if (tier == TIER_OPTIMIZED) optimize_function(function);
    layout_frame(function);
    counting_insert(function);
    check(function, "counting");
    layout_blocks(function);

    if (tier == TIER_OPTIMIZED && runtime->options.shown_methods)
        show(function, runtime->options.shown_methods);
    arena_reset(function->scratch);
    if (!is_preview) state->is_final = !function->measures;
    return function;
}

/* What a method does with an argument that holds a closure. Each answer is kept. */
#include "bench/explain/trail.h"

enum { MOST_OVERRIDES = 8, MOST_SUMMARIES = 64 };

typedef struct Summary {
    Given given;
    Fate fate;
    struct Summary *next;
} Summary;

static Trail start_summary(Function *function, Given given) {
    Trail trail = trail_start(function);
    trail.is_summary = true;
    trail.fate.carrier = given.carrier;
    return trail;
}

static bool is_iterator(const Function *move_next) {
    const Image *image = move_next->assembly->image;
    return signature_summary(image_signature(image, move_next->token)).returns_value;
}

Fate summary_of_result(const Function *function, Fate fate) {
    if (function->kind != GENERATED_STATE_MACHINE) return fate;
    fate.returned = is_iterator(function) && fate.flags & YIELDED ? 1U << AS_CONTAINER : 0;
    fate.flags &= ~(uint32_t)YIELDED;
    return fate;
}

/* The machine holds its arguments for as long as it runs. */
static Fate summarize_machine(Function *function, Given given) {
    Trail trail = start_summary(function->machine, given);
    const Flow *starter = function_flow(function);
    for (const Step *step = starter->steps; step < starter->steps + starter->step_count; step++) {
        const Variable *variable = step->role == ROLE_STORE ? step_variable(step) : NULL;
        if (variable && variable->argument == (int)given.argument)
            trail_hold_loads(&trail, flow_slot_of(trail.flow, variable), given.manner);
    }
    Fate fate = summary_of_result(function->machine, trail_finish(&trail));
    if (!is_iterator(function->machine)) {
        fate.flags |= RETURNS_TASK;
        if (!fate.task_name) fate.task_name = callee_label(function->assembly, function->token);
    } else if (!fate.returned) {
        fate.returned = 1U << AS_SEQUENCE;
    }
    return fate;
}

static const Tokens *overrides_named(Assembly *assembly, const char *name) {
    const Image *image = assembly->image;
    Arena *arena = assembly->model->arena;
    if (assembly->overrides.table.count) return text_map_get(&assembly->overrides, text_of(name));
    text_map_put(arena, &assembly->overrides, TEXT(""), ARENA_NEW(arena, Tokens));
    TOKEN_EACH (method, image_rows(image, TABLE_METHOD)) {
        if (!(image_flags(image, method) & METHOD_FLAG_VIRTUAL) ||
            !image_cell(image, method, COLUMN_METHOD_RVA))
            continue;
        const char *full = image_name(image, method), *dot = strrchr(full, '.');
        Text key = text_of(dot ? dot + 1 : full);
        if (!text_map_get(&assembly->overrides, key))
            text_map_put(arena, &assembly->overrides, key, ARENA_NEW(arena, Tokens));
        Tokens *methods = text_map_get(&assembly->overrides, key);
        VECTOR_PUSH(arena, methods, method);
    }
    return text_map_get(&assembly->overrides, text_of(name));
}

/* An abstract method, or a virtual one that has no use for the argument, does what all the methods
   that could override it agree on. */
static Fate summarize_overrides(Function *function, Given given) {
    const Image *image = function->assembly->image;
    uint32_t flags = image_flags(image, function->token);
    if (!(flags & METHOD_FLAG_VIRTUAL) ||
        !(flags & (METHOD_FLAG_NEW_SLOT | METHOD_FLAG_ABSTRACT)) || flags & METHOD_FLAG_FINAL)
        return (Fate){0};
    const Tokens *candidates =
        overrides_named(function->assembly, image_name(image, function->token));
    uint32_t count = signature_summary(image_signature(image, function->token)).count, found = 0;
    Fate agreed = {0};
    for (uint32_t i = 0; candidates && candidates->count <= MOST_OVERRIDES && i < candidates->count;
         i++) {
        if (candidates->items[i] == function->token ||
            signature_summary(image_signature(image, candidates->items[i])).count != count)
            continue;
        Fate fate = summary_of(model_function(function->assembly, candidates->items[i]), given);
        if (!found++) agreed = fate;
        agreed.flags &= fate.flags;
        agreed.returned &= fate.returned;
        agreed.kept_in &= fate.kept_in;
        agreed.events_of &= fate.events_of;
        if (found > 1) agreed.field = (Definition){0};
    }
    return agreed;
}

static Fate summarize_body(Function *function, Given given) {
    Trail trail = start_summary(function, given);
    const Flow *flow = trail.flow;
    if (!flow_argument(flow, given.argument)) return summarize_overrides(function, given);
    if (function->machine) return summarize_machine(function, given);
    trail_hold_loads(&trail, flow_argument(flow, given.argument), given.manner);
    return trail_finish(&trail);
}

/* A recursive call sees an empty summary. There is no end to the fields that could be carriers, so
   only the first few get summaries of their own. */
Fate summary_of(Function *function, Given given) {
    Model *model = function->assembly->model;
    uint32_t count = 0;
    for (const Summary *known = function->summaries; known; known = known->next, count++)
        if (known->given.argument == given.argument && known->given.manner == given.manner &&
            definition_equal(known->given.carrier, given.carrier))
            return known->fate;
    if (given.manner == AS_OWNER && count >= MOST_SUMMARIES)
        return summary_of(function, (Given){given.argument, .manner = AS_OBJECT});
    if (model->depth >= DEEPEST_SUMMARY) return (Fate){0};
    Summary *summary = ARENA_NEW(model->arena, Summary);
    *summary = (Summary){given, .next = function->summaries};
    function->summaries = summary;
    model->depth++;
    summary->fate = summarize_body(function, given);
    model->depth--;
    return summary->fate;
}

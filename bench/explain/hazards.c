/* One function for each hazard. */
#include "bench/explain/hazards.h"

#include "bench/explain/fate.h"
#include "bench/explain/words.h"

const HazardInfo hazard_info[HAZARD_KIND_COUNT] = {
    {"shared-loop-variable", "HOIST6001",
     "A closure outlives its pass of a loop, and reads a variable that all passes share and the "
     "loop changes.",
     10},
    {"keeps-this", "HOIST6002",
     "A closure holds this, and is kept by a static field, another object's event or a task.", 6},
    {"unused-capture", "HOIST6003",
     "A closure outlives its method and, through a shared environment, keeps alive an object that "
     "it never uses.",
     5},
    {"allocates-in-loop", "HOIST6004",
     "A closure allocates an environment or an uncached delegate on every pass of a loop.", 3},
    {"early-environment", "HOIST6005",
     "An environment is allocated on a path that makes no closure over it.", 2},
    {"cycle", "HOIST6006",
     "A closure is stored in a captured variable of an environment that it holds.", 1},
};

/* A closure under judgement. */
typedef struct Case {
    Arena *arena;
    const Closure *closure;
    const char *noun;
    Fate fate;
    Map *early, *repeated; /* the answers for each environment of the member */
} Case;

static void add_cost(Layout *total, Layout part) {
    total->size += part.size;
    total->is_lower_bound |= part.is_lower_bound;
}

/* The delegate and all the environments behind it. */
static Layout whole_cost(const Closure *closure) {
    Layout cost = {.size = DELEGATE_BYTES};
    for (uint32_t i = 0; i < closure->environments.count; i++)
        add_cost(&cost, closure->environments.items[i]->layout);
    return cost;
}

static Variables captured_in(Arena *arena, const Environment *environment) {
    Variables found = {0};
    for (uint32_t i = 0; i < environment->variables.count && found.count <= LONGEST_LIST; i++)
        if (environment->variables.items[i]->kind == VARIABLE_CAPTURED)
            VECTOR_PUSH(arena, &found, environment->variables.items[i]);
    return found;
}

/* ---- shared-loop-variable ---- */

static bool is_shared_and_changed(Flow *flow, const Variable *variable, const Loop *loop) {
    const Environment *environment = variable->environment;
    if (environment->home == flow->function && environment->allocation &&
        loop_contains(loop, environment->allocation->block))
        return false;
    return function_is_inside(flow->function, environment->home) &&
           loop_changes(flow, loop, variable);
}

static Variables stale_in_loops_around(const Case *judged, Call site) {
    Flow *flow = function_flow(site.caller);
    flow_find_blocks(flow);
    for (const Loop *loop = site.step->block->loop; loop; loop = loop->outer) {
        Variables changed = {0}, reads = judged->closure->reads;
        for (uint32_t i = 0; i < reads.count; i++)
            if (is_shared_and_changed(flow, reads.items[i], loop))
                VECTOR_PUSH(judged->arena, &changed, reads.items[i]);
        if (changed.count && fate_outlives_pass(judged->closure, judged->fate, site, loop))
            return changed;
    }
    return (Variables){0};
}

/* The loop may be around a lambda, or the call of a local function, in which it is written. */
static Variables stale_variables(const Case *judged) {
    enum { MOST_SITES = 32 };
    Call sites[MOST_SITES] = {{judged->closure->maker, judged->closure->creation}};
    Variables stale = {0};
    for (uint32_t next = 0, count = 1; next < count && !stale.count; next++) {
        stale = stale_in_loops_around(judged, sites[next]);
        const Function *function = function_as_written(sites[next].caller);
        if (function->closure && count < MOST_SITES)
            sites[count++] = (Call){function->closure->maker, function->closure->creation};
        for (uint32_t i = 0; i < function->calls.count && count < MOST_SITES; i++)
            if (function->calls.items[i].caller == function->parent)
                sites[count++] = function->calls.items[i];
    }
    return stale;
}

static bool find_shared_loop_variable(const Case *judged, Hazard *hazard) {
    Variables stale = judged->closure->reads.count ? stale_variables(judged) : (Variables){0};
    if (!stale.count) return false;
    hazard->subject = words_variables(judged->arena, stale, false);
    hazard->cost = stale.items[0]->environment->layout;
    hazard->message =
        text_format(judged->arena,
                    "this %s outlives its pass but reads %s, which the loop goes on changing: all "
                    "passes share one environment of %s",
                    judged->noun, hazard->subject, words_bytes(judged->arena, hazard->cost));
    hazard->rewrite = text_format(judged->arena,
                                  "copy %s to a local inside the loop's body, and capture the copy",
                                  hazard->subject);
    return true;
}

/* ---- keeps-this ---- */

static const char *keeper_of(Arena *arena, Fate fate) {
    if (fate.flags & KEPT_BY_EVENT) return text_format(arena, "the event %s", fate.event_name);
    if (fate.flags & KEPT_BY_STATIC) return text_format(arena, "the static %s", fate.static_name);
    return text_format(arena, "the work that %s starts", fate.task_name);
}

static bool find_keeps_this(const Case *judged, Hazard *hazard) {
    const Closure *closure = judged->closure;
    Arena *arena = judged->arena;
    if (!closure->holds_this) return false;
    Fate fate = fate_with_keeper(closure, judged->fate,
                                 KEPT_BY_EVENT | KEPT_BY_STATIC | KEPT_BY_TASK | DETACHED);
    if (!fate.flags) return false;
    hazard->subject = "this";
    hazard->cost = whole_cost(closure);
    hazard->message =
        text_format(arena, "%s keeps this %s (%s), and with it the whole instance%s",
                    keeper_of(arena, fate), judged->noun, words_bytes(arena, hazard->cost),
                    closure->uses_this ? "" : ", which only a neighbour uses");
    if (!closure->uses_this)
        hazard->rewrite = "move it, or the closure that uses this, to a method of its own";
    else if (closure->only_field)
        hazard->rewrite =
            text_format(arena, "copy %s to a local, and capture the copy", closure->only_field);
    else if (fate.flags & (KEPT_BY_EVENT | KEPT_BY_STATIC))
        hazard->rewrite =
            "remove it when the instance is done with, or capture copies of only what it needs";
    else hazard->rewrite = "capture copies of only what it needs, or make sure that the work ends";
    return true;
}

/* ---- unused-capture ---- */

/* Keeping alive what keeps the closure alive loses nothing. */
static bool is_own_keeper(const Case *judged, const Variable *variable) {
    Fate fate = judged->fate;
    if (variable == fate.ring) return true;
    if (fate.returned || fate.flags & (KEPT_BY_STATIC | DETACHED | YIELDED | RETURNS_TASK))
        return false;
    return variable->is_this ? fate.kept_in == 1 && !(fate.flags & KEPT_BY_EVENT)
                             : variable == fate.keeper;
}

/* A local function's parameter often takes the name of the variable that it is given. */
static bool has_used_namesake(const Closure *closure, const Variable *variable) {
    for (uint32_t i = 0; i < closure->uses.count; i++)
        if (string_equal(closure->uses.items[i]->name, variable->name)) return true;
    return variable->is_this && closure->uses_this;
}

static Variables unused_objects(const Case *judged) {
    const Closure *closure = judged->closure;
    uint32_t used = uses_mark(closure);
    Variables unused = {0};
    for (uint32_t i = 0; used && i < closure->environments.count; i++) {
        Variables objects = closure->environments.items[i]->objects;
        for (uint32_t k = 0; k < objects.count && unused.count <= LONGEST_LIST; k++) {
            Variable *variable = objects.items[k];
            if (variable->mark != used && !variable->is_cleared &&
                !has_used_namesake(closure, variable) && !is_own_keeper(judged, variable))
                VECTOR_PUSH(judged->arena, &unused, variable);
        }
    }
    return unused;
}

static bool find_unused_capture(const Case *judged, Hazard *hazard) {
    const Closure *closure = judged->closure;
    Variables candidates = unused_objects(judged), unused = {0};
    if (!candidates.count || !fate_outlives_method(closure)) return false;
    for (uint32_t i = 0; i < candidates.count; i++)
        if (variable_is_set_for(candidates.items[i], closure))
            VECTOR_PUSH(judged->arena, &unused, candidates.items[i]);
    if (!unused.count) return false;
    hazard->subject = words_variables(judged->arena, unused, false);
    hazard->cost = whole_cost(closure);
    hazard->message = text_format(
        judged->arena, "this %s (%s) outlives its method and keeps alive %s, which it never uses",
        judged->noun, words_bytes(judged->arena, hazard->cost),
        words_variables(judged->arena, unused, true));
    hazard->rewrite = text_format(
        judged->arena, "move the closures that use %s to a method of their own", hazard->subject);
    return true;
}

/* ---- allocates-in-loop ---- */

typedef bool Question(const Environment *environment);

static bool remember(const Case *judged, Map *answers, Question *ask,
                     const Environment *environment) {
    enum { NO = 1, YES };
    if (!environment->allocation) return false;
    if (!map_get(answers, map_key(environment)))
        map_put_number(judged->arena, answers, map_key(environment), ask(environment) ? YES : NO);
    return map_get_number(answers, map_key(environment)) == YES;
}

static bool is_repeated(const Environment *environment) {
    return loop_always_passing(function_flow(environment->home), environment->allocation);
}

static bool needs_environment(const Closure *closure, const Environment *environment) {
    for (uint32_t i = 0; i < closure->uses.count; i++)
        if (closure->uses.items[i]->environment == environment) return true;
    return closure->environments.items[0] == environment;
}

/* An environment that is made outside the lambda around a closure is that lambda's concern. */
static bool is_allocated_for(const Closure *closure, const Environment *environment) {
    return (environment->home == closure->maker || !function_as_written(closure->maker)->closure) &&
           needs_environment(closure, environment);
}

static bool find_allocates_in_loop(const Case *judged, Hazard *hazard) {
    const Closure *closure = judged->closure;
    bool repeats_delegate = closure->caching == CACHING_NONE &&
                            loop_always_passing(function_flow(closure->maker), closure->creation);
    const Environment *repeated = NULL;
    for (uint32_t i = 0; i < closure->environments.count; i++) {
        const Environment *environment = closure->environments.items[i];
        if (!remember(judged, judged->repeated, is_repeated, environment) ||
            !is_allocated_for(closure, environment))
            continue;
        add_cost(&hazard->cost, environment->layout);
        if (!repeated) repeated = environment;
    }
    if (!repeats_delegate && !repeated) return false;
    hazard->cost.size += repeats_delegate ? DELEGATE_BYTES : 0;
    hazard->subject =
        repeated ? words_variables(judged->arena, captured_in(judged->arena, repeated), false) : "";
    const char *what =
        !repeated ? "a delegate"
                  : text_format(judged->arena, "%san environment for %s",
                                repeats_delegate ? "a delegate and " : "", hazard->subject);
    hazard->message =
        text_format(judged->arena, "every pass of the loop allocates %s for this %s: %s",
                    words_bytes(judged->arena, hazard->cost), judged->noun, what);
    hazard->rewrite =
        repeated
            ? text_format(
                  judged->arena,
                  "pass %s as an argument to a static lambda, or call a local function directly",
                  hazard->subject)
            : "make the delegate once, in a local before the loop";
    return true;
}

/* ---- early-environment ---- */

static bool find_early_environment(const Case *judged, Hazard *hazard) {
    const Closure *closure = judged->closure;
    const Environment *early = NULL;
    for (uint32_t i = 0; i < closure->environments.count && !early; i++) {
        const Environment *environment = closure->environments.items[i];
        if (is_allocated_for(closure, environment) &&
            remember(judged, judged->early, environment_is_early, environment))
            early = environment;
    }
    if (!early) return false;
    hazard->subject = words_variables(judged->arena, captured_in(judged->arena, early), false);
    hazard->cost = early->layout;
    hazard->message = text_format(
        judged->arena,
        "the environment for %s (%s) is allocated even on paths that never make this %s",
        hazard->subject, words_bytes(judged->arena, hazard->cost), judged->noun);
    hazard->rewrite = text_format(
        judged->arena,
        "move the %s to a method of its own, or capture copies of %s declared in its block",
        judged->noun, hazard->subject);
    return true;
}

/* ---- cycle ---- */

static bool find_cycle(const Case *judged, Hazard *hazard) {
    if (!judged->fate.ring) return false;
    hazard->subject = judged->fate.ring->name;
    hazard->cost = whole_cost(judged->closure);
    hazard->message =
        text_format(judged->arena,
                    "this %s is stored in %s, in an environment that it holds: a ring of %s that "
                    "counting alone cannot free",
                    judged->noun, hazard->subject, words_bytes(judged->arena, hazard->cost));
    hazard->rewrite =
        text_format(judged->arena, "make %s a local function, or declare it in an inner block",
                    hazard->subject);
    return true;
}

void hazards_find(UserMethod *member) {
    static bool (*const finders[HAZARD_KIND_COUNT])(const Case *, Hazard *) = {
        find_shared_loop_variable, find_keeps_this,        find_unused_capture,
        find_allocates_in_loop,    find_early_environment, find_cycle};
    Model *model = member->function->assembly->model;
    Map early = {0}, repeated = {0};
    for (uint32_t i = 0; i < member->closures.count; i++) {
        const Closure *closure = member->closures.items[i];
        Case judged = {model->arena, closure, words_closure(model->arena, closure), .early = &early,
                       .repeated = &repeated};
        if (closure->holds_this || closure->environments.count)
            judged.fate = fate_of_closure(closure);
        for (HazardKind kind = 0; kind < HAZARD_KIND_COUNT; kind++) {
            Hazard hazard = {.kind = kind, .closure = closure};
            if (!finders[kind](&judged, &hazard)) continue;
            hazard.fingerprint = text_format(model->arena, "%s|%s|%s|%s", hazard_info[kind].name,
                                             member->full_name, judged.noun, hazard.subject);
            VECTOR_PUSH(model->arena, &member->hazards,
                        arena_copy(model->arena, &hazard, sizeof hazard));
        }
        arena_reset(&model->scratch);
    }
}

/* How long a closure lives: its fate where it is made, and then in each function that it reaches by
   a captured variable, a return or a field. */
#include "bench/explain/trail.h"

enum { MOST_FUNCTIONS_VISITED = 64 };

static Fate follow_closure(Trail trail, const Closure *closure) {
    trail.closure = closure;
    trail_hold(&trail, closure->creation, AS_DELEGATE);
    return trail_finish(&trail);
}

Fate fate_of_closure(const Closure *closure) {
    Trail trail = trail_start(closure->maker);
    Fate fate = follow_closure(trail, closure);
    if (fate.ring) {
        /* A loop may carry it into a later environment of the same class, which makes no ring. */
        trail.barrier = fate.ring->environment;
        fate.ring = follow_closure(trail, closure).ring;
    }
    return fate;
}

static bool is_kept(Fate fate) {
    return fate.kept_in || fate.flags & (KEPT_BY_STATIC | DETACHED);
}

/* A closure in an object's own fields lives no longer than that object, whoever holds it. */
static Fate without_receiver(const Function *function, Fate fate) {
    if (!(image_flags(function->assembly->image, function->token) & METHOD_FLAG_STATIC))
        fate.kept_in &= ~(uint64_t)1;
    return fate;
}

/* Whether a local function's argument keeps it for long is up to the callers. */
static bool is_kept_whoever_calls(Function *function, Fate fate) {
    const Function *written = function_as_written(function);
    if (written->calls.count) fate.kept_in &= ~without_receiver(written, fate).kept_in;
    return is_kept(fate);
}

/* ---- Beyond its function ---- */

typedef struct Inquiry {
    const Closure *blamed;
    uint32_t keepers; /* the flags that are looked for; 0 to ask if it outlives the user's method */
    uint32_t visited;
    Fate answer;
} Inquiry;

static bool inquire(Inquiry *inquiry, Function *function, Fate fate);

static Trail start_in(const Inquiry *inquiry, Function *function) {
    Trail trail = trail_start(function);
    trail.blamed = inquiry->blamed;
    return trail;
}

static bool go_on(Inquiry *inquiry, Trail *trail) {
    return inquire(inquiry, trail->flow->function, trail_finish(trail));
}

static bool inquire_of_variable(Inquiry *inquiry, Variable *variable) {
    if (!variable || !variable->environment->home) return false;
    Trail trail = start_in(inquiry, variable->environment->home);
    trail_keep_in_variable(&trail, variable);
    trail_hold_loads(&trail, flow_slot_of(trail.flow, variable), AS_CONTAINER);
    return go_on(inquiry, &trail);
}

static bool inquire_of_field(Inquiry *inquiry, Definition field) {
    Calls loads = field.assembly ? mentions_of(field.assembly, field.token) : (Calls){0};
    for (uint32_t i = 0; i < loads.count; i++) {
        Trail trail = start_in(inquiry, loads.items[i].caller);
        trail_hold(&trail, loads.items[i].step, AS_DELEGATE);
        Fate fate = trail_finish(&trail);
        if (fate.field.token == field.token) fate.field = (Definition){0};
        if (inquire(inquiry, loads.items[i].caller, fate)) return true;
    }
    return false;
}

/* What a lambda returns is taken to outlive the method if the lambda does. */
static bool inquire_of_lambda(Inquiry *inquiry, const Closure *lambda, Fate fate) {
    Trail trail = start_in(inquiry, lambda->maker);
    trail_return_from_lambda(&trail, lambda, fate);
    return go_on(inquiry, &trail) ||
           (!inquiry->keepers && inquire(inquiry, lambda->maker, fate_of_closure(lambda)));
}

static bool inquire_of_callers(Inquiry *inquiry, const Function *function, Fate fate) {
    Calls calls =
        function->parent ? function->calls : mentions_of(function->assembly, function->token);
    for (uint32_t i = 0; i < calls.count && inquiry->visited < MOST_FUNCTIONS_VISITED; i++) {
        if (calls.items[i].caller == function) continue;
        Trail trail = start_in(inquiry, calls.items[i].caller);
        trail_return(&trail, calls.items[i].step, function, fate);
        if (go_on(inquiry, &trail)) return true;
    }
    return false;
}

static bool inquire(Inquiry *inquiry, Function *function, Fate fate) {
    inquiry->answer = fate;
    if (inquiry->keepers ? fate.flags & inquiry->keepers : is_kept_whoever_calls(function, fate))
        return true;
    if (++inquiry->visited > MOST_FUNCTIONS_VISITED) return false;
    if (inquire_of_variable(inquiry, fate.outer) || inquire_of_field(inquiry, fate.field))
        return true;
    bool is_result = fate.returned || fate.flags & (YIELDED | RETURNS_TASK);
    Function *written = function_as_written(function);
    fate = without_receiver(written, summary_of_result(function, fate));
    if (!is_result && !fate.kept_in) return false;
    if (!written->parent && !inquiry->keepers) return true;
    return written->closure ? inquire_of_lambda(inquiry, written->closure, fate)
                            : inquire_of_callers(inquiry, written, fate);
}

bool fate_outlives_method(const Closure *closure) {
    Inquiry inquiry = {.blamed = closure};
    return inquire(&inquiry, closure->maker,
                   follow_closure(start_in(&inquiry, closure->maker), closure));
}

Fate fate_with_keeper(const Closure *closure, Fate fate, uint32_t flags) {
    Inquiry inquiry = {.keepers = flags};
    return inquire(&inquiry, closure->maker, fate) ? inquiry.answer : (Fate){0};
}

/* ---- Beyond its pass ---- */

static void hold_what_comes_out(Trail *trail, const Closure *closure, Fate fate, Step *site) {
    const Function *maker = function_as_written(closure->maker);
    if (fate.outer) trail_keep_in_variable(trail, fate.outer);
    fate = summary_of_result(closure->maker, fate);
    if (maker->closure && maker->closure->creation == site)
        trail_return_from_lambda(trail, maker->closure, fate);
    else if (model_function(trail->assembly, site->token) == maker)
        trail_return(trail, site, maker, fate);
}

bool fate_outlives_pass(const Closure *closure, Fate fate, Call site, const Loop *loop) {
    if (is_kept_whoever_calls(closure->maker, fate)) return true;
    Trail trail = trail_start(site.caller);
    trail.loop = loop;
    if (site.step == closure->creation) {
        fate = follow_closure(trail, closure);
    } else {
        hold_what_comes_out(&trail, closure, fate, site.step);
        fate = trail_finish(&trail);
    }
    return is_kept(fate) || fate.outer || fate.flags & (YIELDED | OUTLIVES_PASS);
}

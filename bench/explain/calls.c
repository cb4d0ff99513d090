/* Follows a closure into a call, and out of it again. */
#include "bench/explain/trail.h"

/* ---- Tasks ---- */

/* A task needs its delegate until it ends, so what matters is whether anything waits for it. */
static void keep_until_done(Trail *trail, Step *task, const char *name) {
    if (!trail->fate.task_name) trail->fate.task_name = name;
    if (trail->task_depth >= DEEPEST_SUMMARY) return;
    uint64_t key = map_key(task) + 1;
    if (map_get(&trail->seen, key)) return;
    map_put_number(trail->arena, &trail->seen, key, 1);
    Trail inner = trail_start(trail->flow->function);
    inner.loop = trail->loop;
    inner.task_depth = trail->task_depth + 1;
    trail_hold(&inner, task, AS_OBJECT);
    Fate fate = trail_finish(&inner);
    trail->fate.flags |= fate.flags & OUTLIVES_PASS;
    if (fate.flags & AWAITED) trail->fate.flags |= trail->task_depth ? AWAITED : 0;
    else trail->fate.flags |= fate.returned || fate.flags & RETURNS_TASK ? RETURNS_TASK : DETACHED;
}

/* ---- Methods that can be seen ---- */

static void apply_to_argument(Trail *trail, Step *call, Fate summary, uint32_t argument) {
    bool is_new = call->opcode == OP_NEWOBJ;
    Definition field = argument == 0 ? summary.field : (Definition){0};
    if (argument - is_new >= call->operand_count) {
        if (is_new && argument == 0) trail_hold(trail, call, trail_carry(trail, call, field));
        return;
    }
    Step *operand = call->operands[argument - is_new];
    if (summary.events_of >> argument & 1) trail_keep_in_event(trail, operand, summary.event_name);
    else trail_keep_in_field(trail, call, operand, field);
}

void trail_return(Trail *trail, Step *call, const Function *function, Fate fate) {
    if (fate.flags & RETURNS_TASK) keep_until_done(trail, call, fate.task_name);
    for (Manner returned = 0; returned < MANNER_COUNT; returned++)
        if (fate.returned >> returned & 1)
            trail_hold(trail, call,
                       returned == AS_OWNER ? trail_carry(trail, call, fate.carrier) : returned);
    if (function->environment) {
        trail->fate.kept_in |= fate.kept_in & 1;
        fate.kept_in &= ~(uint64_t)1;
    }
    for (uint32_t i = 0; i < MOST_ARGUMENTS && fate.kept_in >> i; i++)
        if (fate.kept_in >> i & 1) apply_to_argument(trail, call, fate, i);
}

/* Takes over all of a summary that does not depend on the call's operands and result. */
static void adopt_keepers(Trail *trail, Fate summary) {
    Fate *fate = &trail->fate;
    fate->flags |= summary.flags & (KEPT_BY_EVENT | KEPT_BY_TASK | DETACHED | AWAITED);
    if (summary.flags & KEPT_BY_STATIC) trail_keep_in_static(trail, summary.static_name);
    if (!fate->event_name) fate->event_name = summary.event_name;
    if (!fate->task_name) fate->task_name = summary.task_name;
    if (summary.outer) trail_keep_in_variable(trail, summary.outer);
}

static void pass_to_function(Trail *trail, const Use *use, Function *function, Manner manner) {
    Step *call = use->step;
    uint32_t argument = use->operand + (call->opcode == OP_NEWOBJ);
    Given given = {argument, .manner = manner};
    if (manner == AS_OWNER && trail_is_carried(trail, use)) given.carrier = trail->fate.carrier;
    else if (manner == AS_OWNER) given.manner = AS_OBJECT;
    Fate summary = summary_of(function, given);
    adopt_keepers(trail, summary);
    if (summary.field.assembly && call->opcode != OP_NEWOBJ &&
        step_is_this(trail->flow, call->operands[0]))
        trail->fate.field = summary.field;
    if (argument < MOST_ARGUMENTS) summary.kept_in &= ~((uint64_t)1 << argument);
    trail_return(trail, call, function, summary);
}

/* ---- Lambdas ---- */

/* Only an instance method numbers its arguments as Invoke does. */
static Function *lambda_in(const Trail *trail, const Step *delegate) {
    Function *function = step_delegate_function(trail->flow, delegate);
    bool fits = function && function->kind &&
                !(image_flags(function->assembly->image, function->token) & METHOD_FLAG_STATIC);
    return fits ? function : NULL;
}

/* Whether the call makes a collection or a sequence of what its lambda returns. */
static bool is_projection(Callee callee) {
    Text name = text_of(callee.name);
    return !callee.function && (text_starts_with(name, "Select") || text_is(name, "ConvertAll") ||
                                text_is(name, "ToDictionary"));
}

/* As in `handlers.ForEach(h => ...)`. Returns whether the lambda returns the element. */
static bool pass_elements(Trail *trail, const Step *call) {
    Function *lambda = call->operand_count > 1 ? lambda_in(trail, step_last_operand(call)) : NULL;
    if (!lambda) return false;
    Fate summary = summary_of(lambda, (Given){1, .manner = AS_DELEGATE});
    adopt_keepers(trail, summary);
    return summary.returned != 0;
}

void trail_return_from_lambda(Trail *trail, const Closure *lambda, Fate fate) {
    Uses calls = {0};
    Trail search = trail_start(lambda->maker);
    search.calls = &calls;
    trail_hold(&search, lambda->creation, AS_DELEGATE);
    trail_finish(&search);
    bool is_element = fate.returned & ~(1U << AS_SEQUENCE);
    for (uint32_t i = 0; i < calls.count; i++) {
        Step *call = calls.items[i]->step;
        Callee callee = callee_of(trail->assembly, call);
        if (callee.effect == EFFECT_INVOKE && calls.items[i]->operand == 0)
            trail_return(trail, call, lambda->function, fate);
        else if (is_element && is_projection(callee)) trail_hold(trail, call, AS_CONTAINER);
        else if (is_element && string_equal(callee.name, "GetOrAdd"))
            trail_keep_in(trail, call->operands[0], AS_CONTAINER);
    }
}

/* ---- The framework's methods ---- */

static void keep_in_result(Trail *trail, Step *call, Callee callee, Manner manner) {
    bool is_in_place = callee.has_receiver && string_equal(callee.name, ".ctor");
    if (is_in_place) trail_keep_in(trail, call->operands[0], manner);
    else trail_hold(trail, call, manner);
}

static void pass_to_linq(Trail *trail, const Use *use, Callee callee, Manner manner) {
    bool is_element =
        manner == AS_DELEGATE && !callee_takes_callback(trail->assembly, callee, use->operand);
    if (manner == AS_CONTAINER)
        is_element = !is_projection(callee) || pass_elements(trail, use->step);
    if (manner != AS_OBJECT) trail_hold(trail, use->step, is_element ? AS_CONTAINER : AS_SEQUENCE);
}

static void pass_to_copy(Trail *trail, const Use *use, Callee callee, Manner manner) {
    if (manner == AS_CONTAINER) keep_in_result(trail, use->step, callee, manner);
    else if (callee_takes_comparer(trail->assembly, callee, use->operand))
        keep_in_result(trail, use->step, callee, AS_OBJECT);
}

static void pass_to_store(Trail *trail, const Use *use, Callee callee, Manner manner) {
    bool is_factory =
        (string_equal(callee.name, "GetOrAdd") || string_equal(callee.name, "AddOrUpdate")) &&
        callee_takes_callback(trail->assembly, callee, use->operand);
    bool is_collection =
        string_equal(callee.name, "set_Item") || !text_starts_with(text_of(callee.name), "set_");
    if (use->operand == 0 || is_factory) return;
    if (callee.effect == EFFECT_STORE || manner == AS_CONTAINER)
        trail_keep_in(trail, use->step->operands[0], is_collection ? AS_CONTAINER : AS_OBJECT);
}

static void pass_to_framework(Trail *trail, const Use *use, Callee callee, Manner manner) {
    Step *call = use->step;
    bool is_receiver = callee.has_receiver && use->operand == 0;
    switch (callee.effect) {
    case EFFECT_NONE:
        if (manner == AS_CONTAINER && use->operand == 0 && pass_elements(trail, call) &&
            is_projection(callee))
            trail_hold(trail, call, AS_CONTAINER);
        break;
    case EFFECT_INVOKE:
        if (!is_receiver && lambda_in(trail, call->operands[0]))
            pass_to_function(trail, use, lambda_in(trail, call->operands[0]), manner);
        break;
    case EFFECT_STORE:
    case EFFECT_STORE_ALL: pass_to_store(trail, use, callee, manner); break;
    case EFFECT_EVENT:
    case EFFECT_PUBLISH:
        if (!callee.has_receiver)
            trail_keep_in_static(trail, callee_label(trail->assembly, callee.method));
        else if (!is_receiver)
            trail_keep_in_event(trail, call->operands[0],
                                callee_label(trail->assembly, callee.method));
        break;
    case EFFECT_START:
    case EFFECT_THREAD:
        if (callee.effect == EFFECT_START && !is_receiver) trail->fate.flags |= KEPT_BY_TASK;
        keep_until_done(trail, call, callee_label(trail->assembly, callee.method));
        break;
    case EFFECT_DETACH:
        if (is_receiver) break;
        trail->fate.flags |= DETACHED;
        trail->fate.task_name = callee_label(trail->assembly, callee.method);
        break;
    case EFFECT_WAIT: trail->fate.flags |= AWAITED; break;
    case EFFECT_DEFER: pass_to_linq(trail, use, callee, manner); break;
    case EFFECT_COPY: pass_to_copy(trail, use, callee, manner); break;
    case EFFECT_ELEMENT:
        if (manner == AS_CONTAINER && use->operand == 0) trail_hold(trail, call, AS_DELEGATE);
        break;
    case EFFECT_FETCH:
        if (manner == AS_CONTAINER && is_receiver && step_last_operand(call)->role == ROLE_ADDRESS)
            trail_store(trail, step_last_operand(call), AS_DELEGATE);
        break;
    case EFFECT_PASS: trail_hold(trail, call, manner); break;
    case EFFECT_WRAP:
        if (!is_receiver) keep_in_result(trail, call, callee, AS_OBJECT);
        break;
    case EFFECT_RETURN:
        if (!is_receiver) trail->fate.returned |= 1U << manner;
        break;
    }
}

void trail_pass(Trail *trail, const Use *use, Manner manner) {
    Callee callee = callee_of(trail->assembly, use->step);
    if (callee.function) pass_to_function(trail, use, callee.function, manner);
    else pass_to_framework(trail, use, callee, manner == AS_OWNER ? AS_OBJECT : manner);
}

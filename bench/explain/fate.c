/* Follows a closure forwards, through every value that comes to hold it. A call is answered by a
   summary: the fate, in the called method, of the argument that holds the closure. */
#include "bench/explain/fate.h"

/* A search gives up after so many values, so that a huge method costs no more for each closure
   than a large one. */
enum { MOST_HOLDERS = 512, MOST_OVERRIDES = 8 };

typedef struct Holder {
    Step *value;
    Manner manner;
} Holder;

typedef struct Trace {
    Flow *flow;
    Assembly *assembly;
    Arena *arena;
    const Closure *closure;     /* NULL in a summary */
    const Loop *loop;           /* whose passes it may outlive */
    const Environment *barrier; /* a new one of these ends the search */
    const Closure *blamed; /* closures that share an environment with it do not count as holders */
    uint32_t task_depth;
    Map seen;
    VECTOR(Holder) pending;
    Fate fate;
} Trace;

typedef struct Summary {
    uint32_t argument;
    Manner manner;
    Fate fate;
    struct Summary *next;
} Summary;

static Fate finish(Trace *trace);

static Trace start(Function *function) {
    Assembly *assembly = function->assembly;
    return (Trace){function_flow(function), assembly, .arena = &assembly->model->scratch};
}

static void hold(Trace *trace, Step *value, Manner manner) {
    uint64_t manners = map_get_number(&trace->seen, map_key(value));
    if (manners >> manner & 1 || trace->seen.table.count >= MOST_HOLDERS) return;
    map_put_number(trace->arena, &trace->seen, map_key(value), manners | 1U << manner);
    VECTOR_PUSH(trace->arena, &trace->pending, (Holder){value, manner});
}

/* Of a slot's many loads the last matter most: they return or publish what was built. */
static uint32_t first_followed(const Slot *slot) {
    return slot->loads.count > MOST_HOLDERS / 2 ? slot->loads.count - MOST_HOLDERS / 2 : 0;
}

static bool is_cleared_in_each_pass(const Trace *trace, const Slot *slot) {
    for (uint32_t i = first_followed(slot); i < slot->loads.count; i++)
        for (const Use *use = slot->loads.items[i]->uses; use; use = use->next)
            if (step_is_call(use->step) &&
                string_equal(callee_of(trace->assembly, use->step).name, "Clear") &&
                loop_always_passing(trace->flow, use->step) == trace->loop)
                return true;
    return false;
}

/* For a value that came to hold the closure some time after it was made. */
static void hold_existing(Trace *trace, Step *value, Manner manner) {
    if (trace->loop && !loop_contains(trace->loop, value->block)) {
        for (const Use *use = value->uses; use; use = use->next)
            if (use->step->role == ROLE_STORE && is_cleared_in_each_pass(trace, use->step->slot))
                return;
        trace->fate.flags |= OUTLIVES_PASS;
    } else {
        hold(trace, value, manner);
    }
}

static void keep_in_static(Trace *trace, const char *name) {
    trace->fate.flags |= KEPT_BY_STATIC;
    if (!trace->fate.static_name) trace->fate.static_name = name;
}

/* ---- Slots ---- */

static void hold_loads(Trace *trace, const Slot *slot, Manner manner) {
    if (!slot) return;
    for (uint32_t i = first_followed(slot); i < slot->loads.count; i++)
        hold(trace, slot->loads.items[i], manner);
}

/* Returns whether the slot's value lasts to the end of the block. */
static bool scan_block(Trace *trace, Step *from, const Slot *slot, Manner manner,
                       bool is_later_pass) {
    const Variable *variable = slot->variable;
    const Step *renewal =
        variable && variable->environment ? variable->environment->allocation : NULL;
    for (Step *step = from; step <= from->block->last; step++) {
        if (step == renewal || (trace->barrier && step == trace->barrier->allocation)) return false;
        if (step->slot != slot) continue;
        if (step->role == ROLE_STORE || step_accesses(trace->flow, step) == ACCESS_WRITE)
            return false;
        if (is_later_pass) trace->fate.flags |= OUTLIVES_PASS;
        hold(trace, step, manner);
    }
    return true;
}

/* Holds the loads that see what the slot has after `store`. */
static void hold_reached_loads(Trace *trace, Step *store, Manner manner) {
    bool is_simple = !trace->loop && !trace->barrier && store->slot->stores.count <= 1;
    if (is_simple || !store->slot->loads.count) {
        hold_loads(trace, store->slot, manner);
        return;
    }
    flow_find_blocks(trace->flow);
    Blocks passes[2] = {0}; /* this one, and later ones */
    if (store == store->block->last || scan_block(trace, store + 1, store->slot, manner, false))
        VECTOR_PUSH(trace->arena, &passes[0], store->block);
    const Block *header = trace->loop ? trace->loop->header : NULL;
    for (int pass = 0; pass < 2; pass++) {
        uint32_t mark = ++trace->assembly->model->mark;
        while (passes[pass].count) {
            const Block *block = VECTOR_POP(&passes[pass]);
            uint32_t normal = block->successors.count;
            for (uint32_t i = 0; i < normal + block->handlers.count; i++) {
                Block *next =
                    i < normal ? block->successors.items[i] : block->handlers.items[i - normal];
                if (next->mark == mark) continue;
                next->mark = mark;
                bool is_later = pass || next == header;
                if (scan_block(trace, next->first, store->slot, manner, is_later))
                    VECTOR_PUSH(trace->arena, &passes[is_later], next);
            }
        }
    }
}

static bool share_environment(const Closure *a, const Closure *b) {
    for (uint32_t i = 0; i < a->environments.count; i++)
        if (closure_holds(b, a->environments.items[i])) return true;
    return false;
}

/* The closures that read a captured variable take what it holds wherever they go. */
static void hold_readers(Trace *trace, const Variable *variable) {
    const Closures readers = variable->readers;
    for (uint32_t i = 0; i < readers.count && i < MOST_HOLDERS; i++) {
        const Closure *reader = readers.items[i];
        if (reader->maker != trace->flow->function) continue;
        if (trace->blamed && share_environment(reader, trace->blamed)) continue;
        hold_existing(trace, reader->creation, AS_DELEGATE);
    }
}

static void store_in_captured(Trace *trace, Variable *variable, Manner manner) {
    if (trace->closure && manner == AS_DELEGATE &&
        closure_holds(trace->closure, variable->environment))
        trace->fate.ring = variable;
    if (variable->environment->home != trace->flow->function) trace->fate.outer = variable;
    hold_readers(trace, variable);
}

static void store_in_slot(Trace *trace, Step *store, Manner manner) {
    Variable *variable = store->slot->variable;
    if (trace->closure && store == trace->closure->cache_store &&
        trace->closure->caching == CACHING_LOCAL) {
        hold_loads(trace, store->slot, manner);
        return;
    }
    if (variable && variable->kind == VARIABLE_CURRENT) trace->fate.flags |= YIELDED;
    if (variable && variable->kind == VARIABLE_CACHE) hold_loads(trace, store->slot, manner);
    else hold_reached_loads(trace, store, manner);
    if (variable && variable->kind == VARIABLE_CAPTURED) store_in_captured(trace, variable, manner);
}

/* ---- Containers ---- */

static void keep_in_origins(Trace *trace, Origins origins, Manner manner) {
    if (origins.is_part) manner = AS_OBJECT;
    if (origins.static_name) keep_in_static(trace, origins.static_name);
    if (origins.outer) trace->fate.outer = origins.outer;
    if (origins.variable) trace->fate.keeper = origins.variable;
    trace->fate.kept_in |= origins.arguments;
    for (uint32_t i = 0; i < origins.fresh.count; i++)
        hold_existing(trace, origins.fresh.items[i], manner);
    for (uint32_t i = 0; i < origins.addresses.count; i++)
        store_in_slot(trace, origins.addresses.items[i], manner);
}

static void keep_in(Trace *trace, Step *container, Manner manner) {
    keep_in_origins(trace, origins_of(trace->flow, container), manner);
}

/* What a local function keeps in a variable of its caller's. */
static void keep_in_variable(Trace *trace, Variable *variable) {
    const Slot *slot = flow_slot_of(trace->flow, variable);
    if (slot) keep_in_origins(trace, origins_of_slot(trace->flow, slot), AS_CONTAINER);
    else if (variable->environment->home != trace->flow->function) trace->fate.outer = variable;
}

static void keep_in_event(Trace *trace, Step *source, const char *name) {
    Origins origins = origins_of(trace->flow, source);
    if (!trace->fate.event_name) trace->fate.event_name = name;
    if (step_is_this(trace->flow, source)) trace->fate.events_of |= 1;
    else if (!trace->closure && !origins.is_part && origins.arguments)
        trace->fate.events_of |= origins.arguments;
    else trace->fate.flags |= KEPT_BY_EVENT;
    keep_in_origins(trace, origins, AS_OBJECT);
}

/* ---- Tasks ---- */

/* A task needs its delegate until it ends, so what matters is whether anything waits for it. */
static void keep_until_done(Trace *trace, Step *task, const char *name) {
    if (!trace->fate.task_name) trace->fate.task_name = name;
    if (trace->task_depth >= DEEPEST_SUMMARY) return;
    uint64_t key = map_key(task) + 1;
    if (map_get(&trace->seen, key)) return;
    map_put_number(trace->arena, &trace->seen, key, 1);
    Trace inner = start(trace->flow->function);
    inner.loop = trace->loop;
    inner.task_depth = trace->task_depth + 1;
    hold(&inner, task, AS_OBJECT);
    Fate fate = finish(&inner);
    trace->fate.flags |= fate.flags & OUTLIVES_PASS;
    if (fate.flags & AWAITED) trace->fate.flags |= trace->task_depth ? AWAITED : 0;
    else trace->fate.flags |= fate.returned || fate.flags & RETURNS_TASK ? RETURNS_TASK : DETACHED;
}

/* ---- Summaries ---- */

static Fate summarize(Function *function, uint32_t argument, Manner manner);

static Fate summarize_machine(Function *function, uint32_t argument, Manner manner) {
    Trace trace = start(function->machine);
    const Flow *starter = function_flow(function);
    for (const Step *step = starter->steps; step < starter->steps + starter->step_count; step++) {
        const Variable *variable = step->role == ROLE_STORE ? step_variable(step) : NULL;
        if (variable && variable->argument == (int)argument)
            hold_loads(&trace, flow_slot_of(trace.flow, variable), manner);
    }
    Fate fate = finish(&trace);
    const Image *image = function->assembly->image;
    if (signature_summary(image_signature(image, function->machine->token)).returns_value) {
        fate.returned = 1U << (fate.flags & YIELDED ? AS_CONTAINER : AS_SEQUENCE);
    } else {
        fate.flags |= RETURNS_TASK;
        fate.returned = 0;
        if (!fate.task_name) fate.task_name = callee_label(function->assembly, function->token);
    }
    fate.flags &= ~(uint32_t)YIELDED;
    return fate;
}

typedef VECTOR(Token) Tokens;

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

/* An abstract method does what all the methods that could implement it agree on. */
static Fate summarize_abstract(Function *function, uint32_t argument, Manner manner) {
    const Image *image = function->assembly->image;
    if (!(image_flags(image, function->token) & METHOD_FLAG_ABSTRACT)) return (Fate){0};
    const Tokens *candidates =
        overrides_named(function->assembly, image_name(image, function->token));
    uint32_t count = signature_summary(image_signature(image, function->token)).count, found = 0;
    Fate agreed = {0};
    for (uint32_t i = 0; candidates && candidates->count <= MOST_OVERRIDES && i < candidates->count;
         i++) {
        if (signature_summary(image_signature(image, candidates->items[i])).count != count)
            continue;
        Fate fate =
            summarize(model_function(function->assembly, candidates->items[i]), argument, manner);
        if (!found++) agreed = fate;
        agreed.flags &= fate.flags;
        agreed.returned &= fate.returned;
        agreed.kept_in &= fate.kept_in;
        agreed.events_of &= fate.events_of;
    }
    return agreed;
}

static Fate summarize_body(Function *function, uint32_t argument, Manner manner) {
    Trace trace = start(function);
    const Flow *flow = trace.flow;
    if (!flow->step_count) return summarize_abstract(function, argument, manner);
    if (function->machine) return summarize_machine(function, argument, manner);
    hold_loads(&trace, flow_argument(flow, argument), manner);
    return finish(&trace);
}

/* A recursive call sees an empty summary. */
static Fate summarize(Function *function, uint32_t argument, Manner manner) {
    Model *model = function->assembly->model;
    for (const Summary *known = function->summaries; known; known = known->next)
        if (known->argument == argument && known->manner == manner) return known->fate;
    if (model->depth >= DEEPEST_SUMMARY) return (Fate){0};
    Summary *summary = ARENA_NEW(model->arena, Summary);
    *summary = (Summary){argument, manner, .next = function->summaries};
    function->summaries = summary;
    model->depth++;
    summary->fate = summarize_body(function, argument, manner);
    model->depth--;
    return summary->fate;
}

/* ---- Calls ---- */

static void apply_to_argument(Trace *trace, Step *call, Fate summary, uint32_t argument) {
    bool is_new = call->opcode == OP_NEWOBJ;
    if (argument - is_new >= call->operand_count) {
        if (is_new && argument == 0) hold(trace, call, AS_OBJECT);
        return;
    }
    Step *operand = call->operands[argument - is_new];
    if (summary.events_of >> argument & 1) keep_in_event(trace, operand, summary.event_name);
    else keep_in(trace, operand, AS_OBJECT);
}

static void pass_to_function(Trace *trace, const Use *use, Function *function, Manner manner) {
    Step *call = use->step;
    uint32_t argument = use->operand + (call->opcode == OP_NEWOBJ);
    Fate summary = summarize(function, argument, manner), *fate = &trace->fate;
    fate->flags |= summary.flags & (KEPT_BY_EVENT | KEPT_BY_TASK | DETACHED | AWAITED);
    if (summary.flags & KEPT_BY_STATIC) keep_in_static(trace, summary.static_name);
    if (!fate->event_name) fate->event_name = summary.event_name;
    if (!fate->task_name) fate->task_name = summary.task_name;
    if (summary.flags & RETURNS_TASK) keep_until_done(trace, call, summary.task_name);
    if (summary.outer) keep_in_variable(trace, summary.outer);
    for (Manner returned = 0; returned < MANNER_COUNT; returned++)
        if (summary.returned >> returned & 1) hold(trace, call, returned);
    if (function->environment) {
        fate->kept_in |= summary.kept_in & 1;
        summary.kept_in &= ~(uint64_t)1;
    }
    for (uint32_t i = 0; i < MOST_ARGUMENTS && summary.kept_in >> i; i++)
        if (summary.kept_in >> i & 1 && i != argument) apply_to_argument(trace, call, summary, i);
}

static void keep_in_result(Trace *trace, Step *call, Callee callee, Manner manner) {
    bool is_in_place = callee.has_receiver && string_equal(callee.name, ".ctor");
    if (is_in_place) keep_in(trace, call->operands[0], manner);
    else hold(trace, call, manner);
}

static void pass_to_linq(Trace *trace, const Use *use, Callee callee, Manner manner) {
    bool is_element =
        manner == AS_DELEGATE && !callee_takes_callback(trace->assembly, callee, use->operand);
    if (manner != AS_OBJECT)
        hold(trace, use->step, is_element || manner == AS_CONTAINER ? AS_CONTAINER : AS_SEQUENCE);
}

static void pass_to_store(Trace *trace, const Use *use, Callee callee, Manner manner) {
    bool is_factory = callee.has_receiver && !text_starts_with(text_of(callee.name), "set_") &&
                      callee_takes_callback(trace->assembly, callee, use->operand);
    bool is_collection =
        string_equal(callee.name, "set_Item") || !text_starts_with(text_of(callee.name), "set_");
    if (use->operand == 0 || is_factory) return;
    if (callee.effect == EFFECT_STORE || manner == AS_CONTAINER)
        keep_in(trace, use->step->operands[0], is_collection ? AS_CONTAINER : AS_OBJECT);
}

static void pass_to_framework(Trace *trace, const Use *use, Callee callee, Manner manner) {
    Step *call = use->step;
    bool is_receiver = callee.has_receiver && use->operand == 0;
    switch (callee.effect) {
    case EFFECT_NONE: break;
    case EFFECT_STORE:
    case EFFECT_STORE_ALL: pass_to_store(trace, use, callee, manner); break;
    case EFFECT_EVENT:
    case EFFECT_PUBLISH:
        if (!callee.has_receiver)
            keep_in_static(trace, callee_label(trace->assembly, callee.method));
        else if (!is_receiver)
            keep_in_event(trace, call->operands[0], callee_label(trace->assembly, callee.method));
        break;
    case EFFECT_START:
    case EFFECT_THREAD:
        if (callee.effect == EFFECT_START && !is_receiver) trace->fate.flags |= KEPT_BY_TASK;
        keep_until_done(trace, call, callee_label(trace->assembly, callee.method));
        break;
    case EFFECT_DETACH:
        if (is_receiver) break;
        trace->fate.flags |= DETACHED;
        trace->fate.task_name = callee_label(trace->assembly, callee.method);
        break;
    case EFFECT_WAIT: trace->fate.flags |= AWAITED; break;
    case EFFECT_DEFER: pass_to_linq(trace, use, callee, manner); break;
    case EFFECT_COPY:
        if (manner == AS_CONTAINER) keep_in_result(trace, call, callee, manner);
        break;
    case EFFECT_ELEMENT:
        if (manner == AS_CONTAINER && use->operand == 0) hold(trace, call, AS_DELEGATE);
        break;
    case EFFECT_PASS: hold(trace, call, manner); break;
    case EFFECT_WRAP:
        if (!is_receiver) keep_in_result(trace, call, callee, AS_OBJECT);
        break;
    case EFFECT_RETURN:
        if (!is_receiver) trace->fate.returned |= 1U << manner;
        break;
    }
}

/* ---- Any use ---- */

/* As in `saved = field; field = closure; ...; field = saved;`. */
static bool is_temporary(const Trace *trace, const Step *store) {
    if (store->opcode != OP_STFLD && store->opcode != OP_STSFLD) return false;
    const Step *restoration = map_get(&trace->flow->restorations, store->token);
    return restoration && restoration > store;
}

static void follow(Trace *trace, const Use *use, Manner manner) {
    Step *step = use->step;
    bool is_value = use->operand == step->operand_count - 1;
    if (step->role == ROLE_JOIN) hold(trace, step, manner);
    if (step->role == ROLE_STORE && is_value) store_in_slot(trace, step, manner);
    if (step->role != ROLE_OTHER || is_temporary(trace, step)) return;
    switch (step->opcode) {
    case OP_RET: trace->fate.returned |= 1U << manner; break;
    case OP_CASTCLASS:
    case OP_ISINST:
    case OP_BOX:
    case OP_UNBOX_ANY:
    case OP_LDOBJ: hold(trace, step, manner); break;
    case OP_LDELEM:
        if (manner == AS_CONTAINER) hold(trace, step, AS_DELEGATE);
        break;
    case OP_STSFLD: keep_in_static(trace, callee_label(trace->assembly, step->token)); break;
    case OP_STFLD:
    case OP_STELEM:
    case OP_STOBJ:
        if (is_value)
            keep_in(trace, step->operands[0], step->opcode == OP_STFLD ? AS_OBJECT : AS_CONTAINER);
        break;
    case OP_CALL:
    case OP_CALLVIRT:
    case OP_NEWOBJ: {
        Callee callee = callee_of(trace->assembly, step);
        if (callee.function) pass_to_function(trace, use, callee.function, manner);
        else pass_to_framework(trace, use, callee, manner);
        break;
    }
    default: break;
    }
}

static Fate finish(Trace *trace) {
    while (trace->pending.count) {
        Holder holder = VECTOR_POP(&trace->pending);
        for (const Use *use = holder.value->uses; use; use = use->next)
            follow(trace, use, holder.manner);
    }
    return trace->fate;
}

/* ---- Questions ---- */

static Fate follow_closure(Trace trace, const Closure *closure) {
    trace.closure = closure;
    hold(&trace, closure->creation, AS_DELEGATE);
    return finish(&trace);
}

Fate fate_of_closure(const Closure *closure) {
    Trace trace = start(closure->maker);
    Fate fate = follow_closure(trace, closure);
    if (fate.ring) {
        /* A loop may carry it into a later environment of the same class, which makes no ring. */
        trace.barrier = fate.ring->environment;
        fate.ring = follow_closure(trace, closure).ring;
    }
    return fate;
}

static bool is_kept(Fate fate) {
    return fate.kept_in || fate.flags & (KEPT_BY_STATIC | DETACHED);
}

/* Whether a closure with this fate in `function` outlives the user's method around that. */
static bool leaves_method(const Closure *blamed, Function *function, Fate fate, int depth) {
    if (is_kept(fate)) return true;
    if (depth == DEEPEST_SUMMARY) return false;
    if (fate.outer && fate.outer->environment->home) {
        Trace trace = start(fate.outer->environment->home);
        trace.blamed = blamed;
        keep_in_variable(&trace, fate.outer);
        hold_loads(&trace, flow_slot_of(trace.flow, fate.outer), AS_CONTAINER);
        if (leaves_method(blamed, trace.flow->function, finish(&trace), depth + 1)) return true;
    }
    if (!fate.returned && !(fate.flags & (YIELDED | RETURNS_TASK))) return false;
    function = function_as_written(function);
    if (!function->parent) return true;
    if (function->closure)
        return leaves_method(blamed, function->closure->maker, fate_of_closure(function->closure),
                             depth + 1);
    for (uint32_t i = 0; i < function->calls.count; i++) {
        Call call = function->calls.items[i];
        if (call.caller != function->parent) continue;
        Trace trace = start(call.caller);
        trace.blamed = blamed;
        Manner manner = fate.returned ? (Manner)__builtin_ctz(fate.returned) : AS_SEQUENCE;
        if (fate.flags & RETURNS_TASK) keep_until_done(&trace, call.step, NULL);
        else hold(&trace, call.step, manner);
        if (leaves_method(blamed, call.caller, finish(&trace), depth + 1)) return true;
    }
    return false;
}

bool fate_outlives_method(const Closure *closure) {
    Trace trace = start(closure->maker);
    trace.blamed = closure;
    return leaves_method(closure, closure->maker, follow_closure(trace, closure), 0);
}

bool fate_outlives_pass(const Closure *closure, Fate fate, const Closure *site, const Loop *loop) {
    if (is_kept(fate)) return true;
    Trace trace = start(site->maker);
    trace.loop = loop;
    if (site == closure) {
        fate = follow_closure(trace, closure);
    } else {
        if (fate.outer) keep_in_variable(&trace, fate.outer);
        fate = finish(&trace);
    }
    return is_kept(fate) || fate.outer || fate.flags & (YIELDED | OUTLIVES_PASS);
}

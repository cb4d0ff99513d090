/* Follows a closure from a store in a variable to the loads that see it. */
#include "bench/explain/trail.h"

/* Of a slot's many loads the last matter most: they return or publish what was built. */
static uint32_t first_followed(const Slot *slot) {
    return slot->loads.count > MOST_HOLDERS / 2 ? slot->loads.count - MOST_HOLDERS / 2 : 0;
}

/* By `Clear`, or by an inner loop that takes the elements out. */
static bool empties(const Trail *trail, const Step *call) {
    Text name = text_of(callee_of(trail->assembly, call).name);
    if (text_is(name, "Clear")) return loop_always_passing(trail->flow, call) == trail->loop;
    if (!text_ends_with(name, "Dequeue") && !text_ends_with(name, "Pop")) return false;
    const Loop *inner = loop_always_passing(trail->flow, call);
    return inner && inner->outer == trail->loop &&
           loop_always_passes(trail->flow, trail->loop, inner->header);
}

bool trail_is_emptied(const Trail *trail, const Slot *slot) {
    for (uint32_t i = first_followed(slot); i < slot->loads.count; i++)
        for (const Use *use = slot->loads.items[i]->uses; use; use = use->next)
            if (step_is_call(use->step) && empties(trail, use->step)) return true;
    return false;
}

void trail_hold_loads(Trail *trail, const Slot *slot, Manner manner) {
    if (!slot) return;
    for (uint32_t i = first_followed(slot); i < slot->loads.count; i++)
        trail_hold(trail, slot->loads.items[i], manner);
}

/* Returns whether the slot's value lasts to the end of the block. */
static bool scan_block(Trail *trail, Step *from, const Slot *slot, Manner manner,
                       bool is_later_pass) {
    const Variable *variable = slot->variable;
    const Step *renewal =
        variable && variable->environment ? variable->environment->allocation : NULL;
    for (Step *step = from; step <= from->block->last; step++) {
        if (++trail->scanned > MOST_STEPS_SCANNED) return false;
        if (step == renewal || (trail->barrier && step == trail->barrier->allocation)) return false;
        if (step->slot != slot) continue;
        if (step->role == ROLE_STORE || step_accesses(trail->flow, step) == ACCESS_WRITE)
            return false;
        if (is_later_pass) trail->fate.flags |= OUTLIVES_PASS;
        trail_hold(trail, step, manner);
    }
    return true;
}

/* What a `finally` stores is there after every exit from its `try`. */
static void push_exits(Arena *arena, Blocks *pending, const Block *block, const Step *store) {
    const Finally *finally = block->finally;
    if (block->last->opcode != OP_ENDFINALLY || !finally || !finally_contains(finally, store))
        return;
    for (uint32_t i = 0; i < finally->exits.count; i++)
        VECTOR_PUSH(arena, pending, finally->exits.items[i]);
}

/* Holds the loads that see what the slot has after `store`. */
static void hold_reached_loads(Trail *trail, Step *store, Manner manner) {
    bool is_simple = !trail->loop && !trail->barrier && store->slot->stores.count <= 1;
    if (is_simple || !store->slot->loads.count) {
        trail_hold_loads(trail, store->slot, manner);
        return;
    }
    flow_find_blocks(trail->flow);
    Blocks passes[2] = {0}; /* this one, and later ones */
    if (store == store->block->last || scan_block(trail, store + 1, store->slot, manner, false))
        VECTOR_PUSH(trail->arena, &passes[0], store->block);
    const Block *header = trail->loop ? trail->loop->header : NULL;
    for (int pass = 0; pass < 2; pass++) {
        uint32_t mark = ++trail->assembly->model->mark;
        while (passes[pass].count) {
            const Block *block = VECTOR_POP(&passes[pass]);
            push_exits(trail->arena, &passes[pass], block, store);
            uint32_t normal = block->successors.count;
            for (uint32_t i = 0; i < normal + block->handlers.count; i++) {
                Block *next =
                    i < normal ? block->successors.items[i] : block->handlers.items[i - normal];
                if (next->mark == mark) continue;
                next->mark = mark;
                bool is_later = pass || next == header;
                if (scan_block(trail, next->first, store->slot, manner, is_later))
                    VECTOR_PUSH(trail->arena, &passes[is_later], next);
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
static void hold_readers(Trail *trail, const Variable *variable) {
    const Closures readers = variable->readers;
    for (uint32_t i = 0; i < readers.count && i < MOST_HOLDERS; i++) {
        const Closure *reader = readers.items[i];
        if (reader->maker != trail->flow->function) continue;
        if (trail->blamed && share_environment(reader, trail->blamed)) continue;
        trail_hold_existing(trail, reader->creation, AS_DELEGATE);
    }
}

static void store_in_captured(Trail *trail, Variable *variable, Manner manner) {
    if (trail->closure && manner == AS_DELEGATE &&
        closure_holds(trail->closure, variable->environment))
        trail->fate.ring = variable;
    if (variable->environment->home != trail->flow->function) trail->fate.outer = variable;
    hold_readers(trail, variable);
}

void trail_store(Trail *trail, Step *store, Manner manner) {
    Variable *variable = store->slot->variable;
    if (trail->closure && store == trail->closure->cache_store &&
        trail->closure->caching == CACHING_LOCAL) {
        trail_hold_loads(trail, store->slot, manner);
        return;
    }
    if (variable && variable->kind == VARIABLE_CURRENT) trail->fate.flags |= YIELDED;
    if (variable && variable->kind == VARIABLE_CACHE) trail_hold_loads(trail, store->slot, manner);
    else hold_reached_loads(trail, store, manner);
    if (variable && variable->kind == VARIABLE_CAPTURED) store_in_captured(trail, variable, manner);
}

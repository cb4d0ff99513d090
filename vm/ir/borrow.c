/* Which references need a count of their own.

   Arguments, constants and slots outlive the frame. New objects and results are owned. A loaded
   reference can be borrowed from the object that it was loaded from, back along a chain to an owned
   root, whose life it extends. No release can break such a chain: only a store to one of its links,
   or code that may do anything. A value that is live across one of those is owned instead. */
#include "vm/ir/live_set.h"
#include "vm/ir/passes.h"

/* Kinds of store, as bits: places share the low ones, and slots the high ones. */
enum { PLACE_BITS = 48, SLOT_BITS = 16 };

#define EVERY_STORE UINT64_MAX
#define EVERY_SLOT (EVERY_STORE << PLACE_BITS)

static uint64_t slot_bit(const IrValue *slot) {
    return (uint64_t)1 << (PLACE_BITS + slot->id % SLOT_BITS);
}

static uint64_t place_bits(const IrFunction *function, const IrValue *access) {
    if (!access->place) return ~EVERY_SLOT;
    const Field *field = ir_field_of(function, access);
    return field ? (uint64_t)2 << field->token % (PLACE_BITS - 1) : 1;
}

static uint64_t stores_made(const IrFunction *function, const IrValue *value) {
    if (ir_writes_anything(value)) return EVERY_STORE;
    if (!ir_is_counted_store(value) || value->initializes) return 0;
    const IrValue *holder = borrow_holder(value->operands[0]);
    return holder->op == IR_SLOT ? slot_bit(holder) : place_bits(function, value);
}

static uint64_t stores_feared(const IrFunction *function, const IrValue *load) {
    if (load->is_immutable || load->is_stable) return 0;
    const IrValue *holder = borrow_holder(load->operands[0]);
    if (holder->type == IR_REF || holder->op == IR_CONST) return place_bits(function, load);
    return place_bits(function, load) | (holder->op == IR_SLOT ? slot_bit(holder) : EVERY_SLOT);
}

static bool can_be_borrowed(const IrValue *value) {
    return value->op == IR_PHI || value->op == IR_ADDRESS || (ir_is_load(value) && !value->is_weak);
}

/* For each value, the stores that it is live across. A use of an address is a use of its holder. */
static uint64_t *find_threats(IrFunction *function, IrValue *const *tracked) {
    uint64_t *threats = ARENA_ARRAY(function->scratch, uint64_t, function->value_count);
    ir_find_liveness_of(function, tracked);
    LiveSet live = live_set_new(function, tracked);
    IR_EACH_BLOCK (block, function->blocks) {
        live_set_start(&live, block);
        for (IrValue *value = block->last; value && value->op != IR_PHI; value = value->previous) {
            live_set_remove(&live, value);
            uint64_t stores = stores_made(function, value);
            for (uint32_t i = 0; stores && i < live.count; i++)
                threats[live.values[i]->id] |= stores;
            for (uint32_t i = 0; i < value->operand_count; i++)
                live_set_use(&live, value->operands[i]);
        }
    }
    return threats;
}

/* A phi can be borrowed if one root, which is older than the phi, serves all its operands. */
static Ownership merge(const Ownership *all, IrValue *phi) {
    Ownership merged = {0};
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const Ownership *operand = &all[phi->operands[i]->id];
        merged.fragile |= operand->fragile;
        if (!operand->root) continue;
        /* A result does not exist in its instruction's landing. */
        const IrBlock *home = ir_landing(operand->root) ? operand->root->block->successors.items[0]
                                                        : operand->root->block;
        if ((merged.root && merged.root != operand->root) || home == phi->block ||
            !ir_dominates(home, phi->block))
            return (Ownership){true, phi, 0};
        merged.root = operand->root;
    }
    return merged;
}

static Ownership decide(const IrFunction *function, const Ownership *all, IrValue *value,
                        uint64_t threats) {
    Ownership ownership = value->op == IR_PHI ? merge(all, value) : all[value->operands[0]->id];
    if (value->op != IR_PHI) ownership.is_owned = false;
    if (value->op == IR_ADDRESS) return ownership;
    if (value->op != IR_PHI) ownership.fragile |= stores_feared(function, value);
    if (!ownership.is_owned) ownership.fragile |= all[value->id].fragile;
    return ownership.fragile & threats ? (Ownership){true, value, 0} : ownership;
}

Ownership *borrow_analyze(IrFunction *function) {
    Ownership *all = ARENA_ARRAY(function->scratch, Ownership, function->value_count);
    IrValue **tracked = ARENA_ARRAY(function->scratch, IrValue *, function->value_count);
    IrValues candidates = {0};
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (value, block) {
            if (!ir_is_counted(value->type) || value->op == IR_PARAM) continue;
            if (!can_be_borrowed(value)) {
                all[value->id] = (Ownership){true, value, 0};
                continue;
            }
            tracked[value->id] = value->op == IR_ADDRESS ? tracked[value->operands[0]->id] : value;
            VECTOR_PUSH(function->scratch, &candidates, value);
        }
    }
    const uint64_t *threats = candidates.count ? find_threats(function, tracked) : NULL;
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 0; i < candidates.count; i++) {
            IrValue *value = candidates.items[i];
            Ownership *old = &all[value->id];
            if (old->is_owned) continue;
            Ownership now = decide(function, all, value, threats[value->id]);
            changed |= now.root != old->root || now.fragile != old->fragile;
            *old = now;
        }
    }
    return all;
}

/* Follows a closure into a field of an object other than `this`, so that it can be read back. */
#include "bench/explain/trail.h"

Manner trail_carry(Trail *trail, const Step *step, Definition field) {
    if (!field.assembly) return AS_OBJECT;
    if (!trail->fate.carrier.assembly) {
        trail->fate.carrier = field;
        trail->carried_from = step;
    }
    return definition_equal(trail->fate.carrier, field) ? AS_OWNER : AS_OBJECT;
}

void trail_keep_in_field(Trail *trail, const Step *step, Step *owner, Definition field) {
    Manner manner = step_is_this(trail->flow, owner) ? AS_OBJECT : trail_carry(trail, step, field);
    trail_keep_in(trail, owner, manner);
    /* The object need not have been made here. */
    if (manner == AS_OWNER && owner->slot && owner->slot->stores.count <= 1 && !trail->loop)
        trail_hold_loads(trail, owner->slot, AS_OWNER);
}

/* By a store, or by the same setter that put the closure there. */
static bool overwrites(const Trail *trail, const Step *step, const Step *owner) {
    const Step *store = trail->carried_from;
    if (step->opcode != store->opcode || step->token != store->token || step->operand_count != 2)
        return false;
    return step->operands[0] == owner || (owner->slot && step->operands[0]->slot == owner->slot);
}

bool trail_is_carried(Trail *trail, const Use *use) {
    if (!trail->carried_from) return true;
    for (const Step *step = trail->carried_from + 1; step < use->step; step++)
        if (++trail->scanned > MOST_STEPS_SCANNED ||
            overwrites(trail, step, use->step->operands[use->operand]))
            return false;
    return use->step > trail->carried_from;
}

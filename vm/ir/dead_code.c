#include "vm/base/bitset.h"
#include "vm/ir/passes.h"

static bool has_effect(const IrFunction *function, const IrValue *value) {
    if (value->op == IR_CALL_NATIVE) return value->native->effect != NATIVE_PURE;
    if (value->op == IR_CHECK)
        return !(value->condition == IR_NE && value->operands[0]->never_null &&
                 ir_is_constant(value->operands[1], 0));
    if (ir_is_new(value) || value->op == IR_NEW_CLOSURE)
        return function->tier == TIER_BASELINE || function->runtime->options.keeps_allocations;
    return ir_has(value, TRAIT_WRITES | TRAIT_THROWS | TRAIT_ENDS | TRAIT_KEEP);
}

static Bitset find_needed(IrFunction *function) {
    Bitset needed = bitset_new(function->scratch, function->value_count);
    IrValue **pending = ARENA_ARRAY(function->scratch, IrValue *, function->value_count);
    uint32_t count = 0;
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (value, block) {
            if (!has_effect(function, value)) continue;
            bitset_add(needed, value->id);
            pending[count++] = value;
        }
    }
    while (count) {
        const IrValue *user = pending[--count];
        for (uint32_t i = 0; i < user->operand_count; i++) {
            IrValue *operand = user->operands[i];
            if (bitset_has(needed, operand->id)) continue;
            bitset_add(needed, operand->id);
            pending[count++] = operand;
        }
    }
    return needed;
}

bool dead_code_remove(IrFunction *function) {
    Bitset needed = find_needed(function);
    bool found = false, lost_edge = false;
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH_SAFE (value, block) {
            if (bitset_has(needed, value->id)) continue;
            found = true;
            lost_edge |= ir_landing(value) != NULL;
            ir_remove(function, value);
        }
    }
    uint32_t kept = 0;
    for (uint32_t i = 0; i < function->slots.count; i++) {
        IrSlot *slot = function->slots.items[i];
        if (slot->is_pinned || bitset_has(needed, slot->address->id))
            function->slots.items[kept++] = slot;
    }
    function->slots.count = kept;
    if (lost_edge) ir_order(function);
    return found;
}

/* Liveness, one value at a time: from each use, walk back to the definition. The work is the total
   length of the live ranges, where sets of all values for all blocks would be quadratic. */
#include "vm/ir/graph.h"

typedef struct Use {
    IrBlock *block;
    struct Use *next;
} Use;

typedef struct Uses {
    IrFunction *function;
    IrValue *const *tracked;
    Use **of_value;
} Uses;

static void note_use(Uses *uses, IrValue *value, IrBlock *block) {
    if (uses->tracked) value = uses->tracked[value->id];
    if (!value || !value->block || value->block == block) return;
    Use **list = &uses->of_value[value->id];
    if (*list && (*list)->block == block) return;
    Use *use = ARENA_NEW(uses->function->arena, Use);
    *use = (Use){block, *list};
    *list = use;
}

static void spread(IrFunction *function, IrValue *value, const Use *use, IrBlocks *pending) {
    for (; use; use = use->next) VECTOR_PUSH(function->arena, pending, use->block);
    while (pending->count) {
        IrBlock *block = VECTOR_POP(pending);
        if (block == value->block) continue;
        if (block->live_in.count && VECTOR_LAST(&block->live_in) == value) continue;
        VECTOR_PUSH(function->arena, &block->live_in, value);
        IR_EACH_BLOCK (predecessor, block->predecessors)
            VECTOR_PUSH(function->arena, pending, predecessor);
    }
}

void ir_find_liveness_of(IrFunction *function, IrValue *const *tracked) {
    Uses uses = {function, tracked, ARENA_ARRAY(function->arena, Use *, function->value_count)};
    IR_EACH_BLOCK (block, function->blocks) {
        block->live_in.count = 0;
        IR_EACH (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++)
                note_use(&uses, value->operands[i],
                         value->op == IR_PHI ? block->predecessors.items[i] : block);
            for (uint32_t i = 0; i < value->owned.count; i++)
                note_use(&uses, value->owned.items[i], block);
        }
    }
    IrBlocks pending = {0};
    IR_EACH_BLOCK (block, function->blocks)
        IR_EACH (value, block) spread(function, value, uses.of_value[value->id], &pending);
}

void ir_find_liveness(IrFunction *function) {
    ir_find_liveness_of(function, NULL);
}

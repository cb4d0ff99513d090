/* Regions: parts of a function whose values get homes of their own, with moves on the edges between
   them. This is how live ranges are split. */
#include "vm/x64/generator.h"

enum { MOST_PROLOGUES = 8 };

static bool uses_slot(const IrBlock *block) {
    IR_EACH (value, block)
        for (uint32_t i = 0; i < value->operand_count; i++)
            if (value->operands[i]->op == IR_SLOT) return true;
    return false;
}

static bool has_pinned_slot(const IrFunction *function) {
    for (uint32_t i = 0; i < function->slots.count; i++)
        if (function->slots.items[i]->is_pinned) return true;
    return false;
}

/* Once there is a frame, it stays until the function returns. */
static void spread_frame(Generator *generator, uint32_t *regions) {
    IrFunction *function = generator->function;
    IrBlocks pending = {0};
    IR_EACH_BLOCK (block, function->blocks) {
        regions[block->id] = REGION_FRAMELESS;
        if (block_info(generator, block)->needs_frame ||
            (function->frame->size && uses_slot(block)))
            VECTOR_PUSH(generator->arena, &pending, block);
    }
    while (pending.count) {
        IrBlock *block = VECTOR_POP(&pending);
        if (regions[block->id] == REGION_MAIN) continue;
        regions[block->id] = REGION_MAIN;
        IR_EACH_BLOCK (successor, block->successors)
            VECTOR_PUSH(generator->arena, &pending, successor);
    }
}

/* The blocks that run before anything needs a frame, if the function often returns from them: the
   base case of a recursion, or all but the throwing paths of a leaf. */
bool x64_find_frameless_region(Generator *generator, uint32_t *regions) {
    IrFunction *function = generator->function;
    if (has_pinned_slot(function)) return false;
    spread_frame(generator, regions);
    uint32_t prologues = 0;
    bool returns = false;
    IR_EACH_BLOCK (block, function->blocks) {
        if (regions[block->id] != REGION_FRAMELESS) continue;
        returns |= block->last->op == IR_RETURN && !block->is_cold;
        IR_EACH_BLOCK (successor, block->successors)
            prologues += regions[successor->id] != REGION_FRAMELESS;
    }
    return returns && prologues <= MOST_PROLOGUES;
}

bool x64_find_loop_regions(Generator *generator, uint32_t *regions) {
    bool has_found = false;
    IR_EACH_BLOCK (block, generator->function->blocks) {
        if (!block->loop || block->loop->is_cold || regions[block->id] != REGION_MAIN) continue;
        regions[block->id] = REGION_FRAMELESS + 1 + block->loop->id;
        has_found = true;
    }
    return has_found;
}

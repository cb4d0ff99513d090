/* Fewer blocks: joins straight lines, steps over empty blocks, and drops handlers that do nothing.
 */
#include "vm/ir/optimize/optimizer.h"

enum { LONGEST_IDLE_HANDLER = 16 };

/* Whether the landing only passes its exception on, as a `finally` that came to nothing does. */
static bool is_idle(const IrBlock *landing) {
    const IrValue *exception = landing->first, *next = exception->next;
    for (int steps = 0; next->op == IR_JUMP && steps < LONGEST_IDLE_HANDLER; steps++) {
        const IrBlock *from = next->block, *to = from->successors.items[0];
        uint32_t index = ir_predecessor_index(to, from);
        next = ir_body_of(to);
        const IrValue *carrier = exception;
        IR_EACH_PHI (phi, to)
            if (ir_resolve(phi->operands[index]) == exception) carrier = phi;
        exception = carrier;
    }
    return next->op == IR_RESUME && !ir_landing(next) && ir_resolve(next->operands[0]) == exception;
}

static bool drop_idle_landing(IrFunction *function, IrBlock *block) {
    const IrBlock *landing = ir_landing(block->last);
    if (!landing || !is_idle(landing)) return false;
    ir_unlink(block, block->successors.count - 1);
    if (block->successors.count)
        ir_append(block, ir_new_value(function, IR_JUMP, IR_VOID, NO_OPERANDS));
    return true;
}

static bool absorb_successor(IrFunction *function, IrBlock *block) {
    if (block->last->op != IR_JUMP) return false;
    IrBlock *next = block->successors.items[0];
    if (next->predecessors.count != 1 || next == block) return false;
    while (next->first->op == IR_PHI) ir_replace(function, next->first, next->first->operands[0]);
    ir_remove(function, block->last);
    ir_move_tail(next->first, block);
    next->predecessors.count = 0;
    return true;
}

/* A loop's header keeps the block before it: without that, nested loops could become one. */
static bool step_over(IrFunction *function, IrBlock *block, uint32_t successor) {
    IrBlock *empty = block->successors.items[successor];
    if (empty->first->op != IR_JUMP || ir_landing(block->last)) return false;
    IrBlock *target = empty->successors.items[0];
    if (target->is_loop_header || (target->first->op == IR_PHI && block->last->op != IR_JUMP) ||
        empty->is_cold > target->is_cold)
        return false;
    uint32_t index = ir_predecessor_index(target, empty);
    IR_EACH_PHI (phi, target) ir_extend_phi(function, phi, phi->operands[index]);
    ir_redirect(function, block, successor, target);
    return true;
}

static IrBlock *destination(IrBlock *block) {
    bool is_empty = block->first->op == IR_JUMP && block->successors.items[0]->first->op != IR_PHI;
    return is_empty ? block->successors.items[0] : block;
}

static bool drop_idle_branch(IrFunction *function, IrBlock *block) {
    if (block->last->op != IR_BRANCH) return false;
    IrBlock **successors = block->successors.items;
    if (destination(successors[0]) != destination(successors[1])) return false;
    ir_keep_successor(function, block, successors[0]->is_cold);
    return true;
}

bool merge_blocks(IrFunction *function) {
    bool changed = false;
    IR_EACH_BLOCK (block, function->blocks) {
        if (block->id && !block->predecessors.count) continue;
        while (drop_idle_landing(function, block) || drop_idle_branch(function, block) ||
               absorb_successor(function, block))
            changed = true;
        for (uint32_t i = 0; i < block->successors.count; i++)
            changed |= step_over(function, block, i);
    }
    return changed;
}

/* Moves what is the same on every pass to before its loop. Arithmetic can always go. A load or a
   check can only from the start of the header, where it was sure to run, and to run first. */
#include "vm/ir/optimize/optimizer.h"

/* NULL unless one block, which leads nowhere else, enters the loop. */
static IrBlock *preheader_of(const IrBlock *header) {
    IrBlock *found = NULL;
    IR_EACH_BLOCK (from, header->predecessors) {
        if (ir_dominates(header, from)) continue;
        if (found || from->last->op != IR_JUMP) return NULL;
        found = from;
    }
    return found;
}

static bool make_preheaders(IrFunction *function) {
    uint32_t count = function->blocks.count;
    for (uint32_t i = 0; i < count; i++) {
        IrBlock *block = function->blocks.items[i];
        for (uint32_t j = 0; block->last->op != IR_JUMP && j < block->successors.count; j++) {
            const IrBlock *header = block->successors.items[j];
            if (header->is_loop_header && !ir_dominates(header, block))
                ir_split_edge(function, block, j);
        }
    }
    if (function->blocks.count == count) return false;
    ir_order(function);
    return true;
}

static bool is_invariant(const IrBlock *header, const IrValue *value) {
    for (uint32_t i = 0; i < value->operand_count; i++)
        if (value->operands[i]->block && ir_loop_contains(header, value->operands[i]->block))
            return false;
    return true;
}

/* Division can trap, and what a register holds for free is not worth another. */
static bool is_worth_speculating(const IrValue *value) {
    bool divides = value->op == IR_DIV || (value->op >= IR_UDIV && value->op <= IR_UREM);
    return value->op >= IR_ADD && value->op <= IR_TO_FLOAT && ir_has(value, TRAIT_PURE) &&
           (!divides || ir_is_float(value->type)) && value->op != IR_UWIDEN &&
           value->op != IR_NARROW;
}

static bool can_lead(const Memory *memory, const IrBlock *header, const IrValue *value) {
    if (ir_is_load(value))
        return value->is_immutable ||
               (!value->is_weak && !memory_loop_changes(memory, header, value));
    return (value->op == IR_CHECK && value->next) || value->op == IR_ASK;
}

static bool hoist_from(IrFunction *function, const Memory *memory, IrBlock *block) {
    IrBlock *header = block->loop, *preheader = header ? preheader_of(header) : NULL;
    if (!preheader || block->is_cold || block->frequency < header->frequency / 2) return false;
    bool leads = block == header, changed = false;
    IR_EACH_SAFE (value, block) {
        if (value->op != IR_PHI && is_invariant(header, value) &&
            (is_worth_speculating(value) || (leads && can_lead(memory, header, value)))) {
            ir_remove(function, value);
            value->only_grows = false; /* a test in the loop may have shown that */
            ir_insert_before(preheader->last, value);
            changed = true;
        } else if (ir_has(value, TRAIT_WRITES | TRAIT_THROWS | TRAIT_KEEP)) {
            leads = false;
        }
    }
    return changed;
}

bool hoist_invariants(IrFunction *function) {
    bool changed = make_preheaders(function);
    const Memory *memory = memory_knowledge_new(function);
    IR_EACH_BLOCK (block, function->blocks) changed |= hoist_from(function, memory, block);
    return changed;
}

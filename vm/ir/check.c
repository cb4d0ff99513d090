/* The IR checker: the rules of ir.h, which every pass must keep. */
#include <stdio.h>
#include <stdlib.h>

#include "vm/base/bitset.h"
#include "vm/ir/graph.h"

static const char *check_types(const IrValue *value) {
    IrValue *const *operands = value->operands;
    bool is_shift = value->op >= IR_SHL && value->op <= IR_SAR;
    if (value->op == IR_PHI || (value->op >= IR_ADD && value->op <= IR_UMUL_CHECKED)) {
        for (uint32_t i = 0; i < value->operand_count; i++)
            if (operands[i]->type != (is_shift && i == 1 ? IR_I32 : value->type))
                return "an operand has the wrong type";
    }
    if ((value->op >= IR_COMPARE && value->op <= IR_CHECK) || value->op == IR_BRANCH) {
        if (operands[0]->type != operands[1]->type &&
            !(ir_is_counted(operands[0]->type) && ir_is_counted(operands[1]->type)))
            return "it compares different types";
    }
    if (ir_is_load(value) || ir_is_store(value)) {
        if (!ir_is_counted(operands[0]->type)) return "its base is no reference or pointer";
        if ((ir_is_load(value) ? value : operands[1])->type != ir_type_of(value->storage))
            return "the value does not fit the storage";
    }
    return NULL;
}

/* Other code may be dead, and name any field; but what makes a deferred object is sure to run. */
static const char *check_bounds(const IrValue *value) {
    if (!ir_is_store(value)) return NULL;
    const IrValue *object = value->operands[0];
    bool fills_object = ir_is_new(object) && object->is_deferred && object->block == value->block;
    return fills_object && !ir_is_inside(value, object) ? "a store past the end of its object"
                                                        : NULL;
}

static bool is_available(const IrValue *value, const IrBlock *at, Bitset seen) {
    if (value->op == IR_CONST || value->op == IR_SLOT) return true;
    if (!value->block || value->replacement || value->type == IR_VOID) return false;
    if (ir_landing(value)) return ir_dominates(value->block->successors.items[0], at);
    return value->block == at ? bitset_has(seen, value->id) : ir_dominates(value->block, at);
}

static const char *check_operands(const IrValue *value, Bitset seen) {
    const IrBlock *block = value->block;
    if (value->op == IR_PHI && value->operand_count != block->predecessors.count)
        return "the phi does not match the predecessors";
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        const IrBlock *at = value->op == IR_PHI ? block->predecessors.items[i] : block;
        if (value->op == IR_PHI && operand->block == at) continue;
        if (!is_available(operand, at, seen)) return "an operand does not dominate it";
    }
    for (uint32_t i = 0; i < value->owned.count; i++)
        if (!is_available(value->owned.items[i], block, seen)) return "it owns what is not there";
    return NULL;
}

static const char *check_position(const IrValue *value) {
    const IrBlock *block = value->block, *landing = ir_landing(value);
    if (value->op == IR_GET || value->op == IR_SET) return "a variable is left";
    if (value->op == IR_PHI && value->previous && value->previous->op != IR_PHI)
        return "the phi does not open its block";
    if ((value == block->last) != (ir_has(value, TRAIT_ENDS) || landing))
        return "a block must end in, and only in, a transfer of control";
    if (value->op == IR_CATCH && (value != block->first || block->predecessors.count != 1 ||
                                  ir_landing(block->predecessors.items[0]->last) != block))
        return "the catch does not open a landing";
    if (landing &&
        (landing->first->op != IR_CATCH || block->successors.items[0]->predecessors.count != 1))
        return "a successor of what can throw is shared, or is no landing";
    if (value->op == IR_JUMP && block->successors.count != 1) return "a jump has one successor";
    if (value->op == IR_BRANCH && block->successors.count != 2)
        return "a branch has two successors";
    return NULL;
}

void ir_check(IrFunction *function, const char *pass) {
    ir_order(function);
    Bitset seen = bitset_new(function->scratch, function->value_count);
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (value, block) {
            const char *fault = value->block == block ? check_position(value) : "it is misfiled";
            if (!fault) fault = check_operands(value, seen);
            if (!fault) fault = check_types(value);
            if (!fault) fault = check_bounds(value);
            bitset_add(seen, value->id);
            if (!fault) continue;
            Buffer dump = {0};
            ir_print(function, &dump);
            fprintf(stderr, "%.*shoist: internal error after %s, in b%u at `%s`: %s\n",
                    TEXT_ARGS(buffer_as_text(&dump)), pass, block->id, ir_op_info[value->op].text,
                    fault);
            abort();
        }
    }
}

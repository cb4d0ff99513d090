/* Turns a short choice between integers into SELECT, unless the branch was easy to predict. */
#include "vm/ir/optimize/optimizer.h"

enum { MOST_SPECULATED = 2, MOST_CHOSEN = 2 };

#define PREDICTABLE_SHARE 0.03F

static bool is_integer(const IrValue *value) {
    return value->type == IR_I32 || value->type == IR_I64;
}

/* A minimum or maximum goes by its data, which a short profile of a shared method says little of.
 */
static bool picks_extreme(const IrValue *branch, const IrBlock *arm) {
    const IrValue *phi = arm->successors.items[0]->first;
    if (arm->first != arm->last || phi->op != IR_PHI || phi->next->op == IR_PHI ||
        phi->operand_count != 2)
        return false;
    IrValue *const *compared = branch->operands, *const *chosen = phi->operands;
    return (chosen[0] == compared[0] && chosen[1] == compared[1]) ||
           (chosen[0] == compared[1] && chosen[1] == compared[0]);
}

/* The block that the arm joins, if the arm is cheap and safe to run regardless. */
static IrBlock *join_of(const IrBlock *head, const IrBlock *arm) {
    if (arm->predecessors.count != 1 || arm->last->op != IR_JUMP) return NULL;
    bool is_predictable = arm->is_cold || arm->frequency < head->frequency * PREDICTABLE_SHARE ||
                          arm->frequency > head->frequency * (1 - PREDICTABLE_SHARE);
    if (is_predictable && !picks_extreme(head->last, arm)) return NULL;
    int left = MOST_SPECULATED;
    for (const IrValue *value = arm->first; value != arm->last; value = value->next) {
        bool is_cheap = value->op == IR_ADD || value->op == IR_SUB || value->op == IR_NEG ||
                        (value->op >= IR_AND && value->op <= IR_SAR) ||
                        (value->op >= IR_EXTEND8 && value->op <= IR_NARROW) ||
                        value->op == IR_COMPARE;
        if (!is_cheap || !is_integer(value) || !left--) return NULL;
    }
    return arm->successors.items[0];
}

static bool can_choose(const IrBlock *join, const uint32_t *edges) {
    int left = MOST_CHOSEN;
    IR_EACH_PHI (phi, join)
        if (phi->operands[edges[0]] != phi->operands[edges[1]] && (!is_integer(phi) || !left--))
            return false;
    return true;
}

static IrValue *choice_between(IrFunction *function, IrValue *branch, IrValue *yes, IrValue *no) {
    if (yes == no) return yes;
    bool is_flag = yes->type == IR_I32 && yes->op == IR_CONST && no->op == IR_CONST &&
                   (yes->integer | no->integer) == 1;
    IrValue *operands[] = {branch->operands[0], branch->operands[1], yes, no};
    IrValue *choice = ir_new_value(function, is_flag ? IR_COMPARE : IR_SELECT, yes->type,
                                   is_flag ? 2 : 4, operands);
    choice->condition =
        is_flag && no->integer ? ir_negate(branch->condition, IR_I32) : branch->condition;
    return ir_insert_before(branch, choice);
}

static bool select_at(IrFunction *function, IrBlock *head) {
    IrValue *branch = head->last;
    if (branch->op != IR_BRANCH || ir_is_float(branch->operands[0]->type)) return false;
    IrBlock *arms[] = {head->successors.items[0], head->successors.items[1]};
    IrBlock *joins[] = {join_of(head, arms[0]), join_of(head, arms[1])},
            *join = joins[0] == arms[1] ? arms[1] : joins[1];
    if (!join || (joins[0] != join && arms[0] != join) || join->is_loop_header) return false;
    uint32_t edges[2];
    for (int i = 0; i < 2; i++)
        edges[i] = ir_predecessor_index(join, arms[i] == join ? head : arms[i]);
    if (!can_choose(join, edges)) return false;
    for (int i = 0; i < 2; i++) {
        while (arms[i] != join && arms[i]->first != arms[i]->last) {
            IrValue *value = arms[i]->first;
            ir_remove(function, value);
            value->only_grows = false;
            ir_insert_before(branch, value);
        }
    }
    IR_EACH_PHI (phi, join)
        phi->operands[edges[0]] =
            choice_between(function, branch, phi->operands[edges[0]], phi->operands[edges[1]]);
    arms[0]->frequency = arms[0] == join ? join->frequency : head->frequency;
    arms[0]->is_cold = head->is_cold;
    ir_keep_successor(function, head, 0);
    return true;
}

bool select_choices(IrFunction *function) {
    bool changed = false;
    IR_EACH_BLOCK (block, function->blocks) changed |= select_at(function, block);
    return changed;
}

/* Copies a small block that ends in a branch onto one of the edges into it. Where that edge settles
   the branch, as after an inlined `return false`, the copy just jumps. Copying a loop's test onto
   the loop's entry leaves the original as the test at its end. */
#include "vm/ir/optimize/duplicate.h"

enum { LARGEST_THREADED = 6, LONGEST_RELAY = 3, LARGEST_ROTATED = 10, MOST_THREADED_EDGES = 16 };

Duplication duplication_start(IrFunction *function) {
    return (Duplication){function, function->value_count,
                         ARENA_ARRAY(function->scratch, uint32_t, function->value_count),
                         ARENA_ARRAY(function->scratch, IrValue *, function->value_count), false};
}

bool duplication_finish(Duplication *duplication) {
    if (duplication->changed)
        ssa_read_variables(duplication->function, duplication->variables, duplication->value_count);
    return duplication->changed;
}

static bool can_copy(const IrBlock *block, int most) {
    if (block->last->op != IR_BRANCH || block->predecessors.count < 2) return false;
    for (const IrValue *value = ir_body_of(block); value != block->last; value = value->next)
        if (!most-- || ir_is_new(value) || value->op == IR_NEW_CLOSURE || ir_writes_anything(value))
            return false;
    return true;
}

void duplication_publish(Duplication *duplication, IrBlock *block) {
    IrFunction *function = duplication->function;
    IR_EACH (value, block) {
        if (value->type == IR_VOID || duplication->variables[value->id]) continue;
        IrVariable variable = {value->type, value->storage, value->known_type};
        duplication->variables[value->id] = ir_new_variable(function, variable) + 1;
        ir_insert_before(block->last,
                         ir_new_set(function, duplication->variables[value->id] - 1, value));
    }
}

static IrValue *copy_of(const Duplication *duplication, const IrBlock *block, IrValue *value) {
    return value->block == block ? duplication->copies[value->id] : value;
}

static void link_copy(Duplication *duplication, IrBlock *block, IrBlock *copy, uint32_t successor) {
    IrBlock *target = block->successors.items[successor];
    uint32_t index = ir_predecessor_index(target, block);
    IR_EACH_PHI (phi, target)
        ir_extend_phi(duplication->function, phi,
                      copy_of(duplication, block, phi->operands[index]));
    ir_link(duplication->function, copy, target);
}

/* The edge must not be one that the block dominates. */
static void copy_onto_edge(Duplication *duplication, IrBlock *block, uint32_t edge, Truth outcome) {
    IrFunction *function = duplication->function;
    duplication_publish(duplication, block);
    IrBlock *from = block->predecessors.items[edge];
    float frequency = from->frequency < block->frequency ? from->frequency : block->frequency;
    IrBlock *copy = ir_new_block(function, frequency, from->is_cold || block->is_cold);
    if (from->successors.count == 1) block->frequency -= frequency;
    IR_EACH (value, block) {
        if (value->op == IR_PHI) {
            duplication->copies[value->id] = value->operands[edge];
            continue;
        }
        IrValue *clone = ir_clone(function, value);
        for (uint32_t i = 0; i < clone->operand_count; i++)
            clone->operands[i] = copy_of(duplication, block, clone->operands[i]);
        if (value->id < duplication->value_count) duplication->copies[value->id] = clone;
        ir_append(copy, clone);
    }
    for (uint32_t i = 0; i < block->successors.count; i++) link_copy(duplication, block, copy, i);
    if (outcome != TRUTH_UNKNOWN) ir_keep_successor(function, copy, outcome == TRUTH_FALSE);
    uint32_t successor = 0;
    while (from->successors.items[successor] != block) successor++;
    ir_redirect(function, from, successor, copy);
    duplication->changed = true;
}

static IrValue *operand_on_edge(const IrValue *branch, uint32_t operand, uint32_t edge) {
    IrValue *value = branch->operands[operand];
    if (value->block != branch->block) return value;
    return value->op == IR_PHI ? value->operands[edge] : NULL;
}

static Truth outcome_on_edge(const Conditions *known, const IrBlock *block, uint32_t edge) {
    const IrValue *branch = block->last, *a = operand_on_edge(branch, 0, edge),
                  *b = operand_on_edge(branch, 1, edge);
    const IrBlock *from = block->predecessors.items[edge];
    if (!a || !b) return TRUTH_UNKNOWN;
    /* A copy made in this pass has no place in the dominator tree. */
    if (!from->dominator) return fold_comparison(known->function, branch->condition, a, b);
    return conditions_decide(known, from, branch->condition, a, b);
}

/* The phi that a block with nothing else passes on to a branch, through at most `steps` more such
   blocks, as nested returns do. */
static const IrValue *relayed_phi(const IrBlock *block, int steps) {
    if (ir_body_of(block)->op != IR_JUMP || block->predecessors.count < 2) return NULL;
    const IrBlock *next = block->successors.items[0];
    if (next->is_loop_header) return NULL;
    const IrValue *phi = can_copy(next, LARGEST_THREADED) ? next->last->operands[0]
                         : steps                          ? relayed_phi(next, steps - 1)
                                                          : NULL;
    if (phi && phi->op == IR_PHI && phi->block == next)
        phi = phi->operands[ir_predecessor_index(next, block)];
    return phi && phi->block == block ? phi : NULL;
}

static void thread_through(Duplication *duplication, const Conditions *known, IrBlock *block) {
    const IrValue *relayed = relayed_phi(block, LONGEST_RELAY);
    if (!relayed && !can_copy(block, LARGEST_THREADED)) return;
    for (uint32_t edge = block->predecessors.count; edge--;) {
        Truth outcome = relayed ? TRUTH_UNKNOWN : outcome_on_edge(known, block, edge);
        if (relayed ? relayed->operands[edge]->op == IR_CONST || relayed->operands[edge]->never_null
                    : outcome != TRUTH_UNKNOWN)
            copy_onto_edge(duplication, block, edge, outcome);
    }
}

bool duplicate_settled_branches(IrFunction *function) {
    Duplication duplication = duplication_start(function);
    Conditions known = conditions_new(function);
    uint32_t count = function->blocks.count;
    for (uint32_t i = 0; i < count; i++) {
        IrBlock *block = function->blocks.items[i];
        conditions_enter(&known, block);
        IR_EACH (value, block)
            if (value->op == IR_CHECK && value->next)
                conditions_assume(&known, block, value->condition, value->operands[0],
                                  value->operands[1]);
    }
    for (uint32_t i = 0; i < count; i++) {
        IrBlock *block = function->blocks.items[i];
        if (!block->is_loop_header && block->predecessors.count <= MOST_THREADED_EDGES)
            thread_through(&duplication, &known, block);
    }
    return duplication_finish(&duplication);
}

typedef struct Rotation {
    IrBlock *header;
    uint32_t entry;
} Rotation;

/* The one edge from outside, if no pass of the loop ends in a test already. */
static bool find_rotation_edge(const IrBlock *header, uint32_t *entry) {
    uint32_t entries = 0;
    for (uint32_t edge = 0; edge < header->predecessors.count; edge++) {
        const IrBlock *from = header->predecessors.items[edge];
        if (!ir_dominates(header, from)) *entry = edge, entries++;
        else if (from->last->op != IR_JUMP && !from->is_cold) return false;
    }
    const IrBlock *first = header->successors.items[0], *second = header->successors.items[1];
    return entries == 1 && ir_loop_contains(header, first) != ir_loop_contains(header, second);
}

bool duplicate_loop_tests(IrFunction *function) {
    Duplication duplication = duplication_start(function);
    VECTOR(Rotation) rotations = {0};
    IR_EACH_BLOCK (header, function->blocks) {
        uint32_t entry = 0;
        if (header->is_loop_header && !header->is_cold && can_copy(header, LARGEST_ROTATED) &&
            find_rotation_edge(header, &entry))
            VECTOR_PUSH(function->scratch, &rotations, (Rotation){header, entry});
    }
    for (uint32_t i = 0; i < rotations.count; i++)
        copy_onto_edge(&duplication, rotations.items[i].header, rotations.items[i].entry,
                       TRUTH_UNKNOWN);
    return duplication_finish(&duplication);
}

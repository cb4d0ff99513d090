/* With its first pass written out before it, what a loop repeats is found to be known already. */
#include "vm/base/bitset.h"
#include "vm/ir/optimize/duplicate.h"

#define FEWEST_PEELED_PASSES 4

enum { LARGEST_PEELED = 120, PEELED_SIZE_PER_GAIN = 12 };

static bool is_invariant(const IrBlock *header, const IrValue *value, Bitset invariants) {
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        if (operand->block && operand->block->loop == header &&
            !bitset_has(invariants, operand->id))
            return false;
    }
    return value->op != IR_PHI;
}

/* The blocks of a small, hot, innermost loop with checks or loads that every pass repeats. */
static IrBlocks find_peelable(IrFunction *function, const Memory *memory, IrBlock *header,
                              Bitset invariants) {
    IrBlocks blocks = {0};
    uint32_t size = 0, gains = 0, entries = 0;
    float entered = 0;
    IR_EACH_BLOCK (from, header->predecessors)
        if (!ir_dominates(header, from)) entries++, entered = from->frequency;
    if (entries != 1 || header->is_cold || header->frequency < entered * FEWEST_PEELED_PASSES)
        return (IrBlocks){0};
    for (uint32_t i = header->id; i < function->blocks.count && size <= LARGEST_PEELED; i++) {
        IrBlock *block = function->blocks.items[i];
        if (!ir_loop_contains(header, block)) continue;
        if (block->loop != header) return (IrBlocks){0};
        VECTOR_PUSH(function->scratch, &blocks, block);
        IR_EACH (value, block) {
            size += ir_landing(value) ? LARGEST_PEELED : 1;
            bool repeats = ir_is_load(value)
                               ? value->is_immutable || !memory_loop_changes(memory, header, value)
                               : value->op == IR_CHECK;
            if ((!repeats && !ir_has(value, TRAIT_PURE)) ||
                !is_invariant(header, value, invariants))
                continue;
            bitset_add(invariants, value->id);
            gains += repeats && block->frequency > header->frequency / 2;
        }
    }
    return size <= LARGEST_PEELED && gains * PEELED_SIZE_PER_GAIN >= size ? blocks : (IrBlocks){0};
}

static IrValue *peeled_copy(const Duplication *duplication, const IrBlock *header, IrValue *value) {
    return value->block && value->block->loop == header ? duplication->copies[value->id] : value;
}

static void peel(Duplication *duplication, IrBlocks blocks, IrBlock **copies) {
    IrFunction *function = duplication->function;
    IrBlock *header = blocks.items[0];
    uint32_t entry = 0;
    while (header->predecessors.items[entry]->loop == header) entry++;
    IrBlock *from = header->predecessors.items[entry];
    IR_EACH_BLOCK (block, blocks) {
        duplication_publish(duplication, block);
        copies[block->id] = ir_new_block(
            function, block->frequency * from->frequency / header->frequency, block->is_cold);
        IR_EACH (value, block) {
            IrValue *clone = block == header && value->op == IR_PHI ? value->operands[entry]
                                                                    : ir_clone(function, value);
            if (value->id < duplication->value_count) duplication->copies[value->id] = clone;
            if (block == header && value->op == IR_PHI) continue;
            if (clone->op == IR_PHI)
                clone = duplication->copies[value->id] =
                    ir_new_value(function, IR_PHI, value->type, NO_OPERANDS);
            for (uint32_t i = 0; i < clone->operand_count; i++)
                clone->operands[i] = peeled_copy(duplication, header, clone->operands[i]);
            ir_append(copies[block->id], clone);
        }
    }
    IR_EACH_BLOCK (block, blocks) {
        IR_EACH_BLOCK (target, block->successors) {
            bool is_copied = target->loop == header && target != header;
            uint32_t index = ir_predecessor_index(target, block);
            IR_EACH_PHI (phi, target)
                ir_extend_phi(function, is_copied ? duplication->copies[phi->id] : phi,
                              peeled_copy(duplication, header, phi->operands[index]));
            ir_link(function, copies[block->id], is_copied ? copies[target->id] : target);
        }
    }
    uint32_t successor = 0;
    while (from->successors.items[successor] != header) successor++;
    ir_redirect(function, from, successor, copies[header->id]);
    duplication->changed = true;
}

bool peel_loops(IrFunction *function) {
    Duplication duplication = duplication_start(function);
    const Memory *memory = memory_knowledge_new(function);
    Bitset invariants = bitset_new(function->scratch, function->value_count);
    IrBlock **copies = ARENA_ARRAY(function->scratch, IrBlock *, function->blocks.count);
    VECTOR(IrBlocks) loops = {0};
    IR_EACH_BLOCK (header, function->blocks) {
        IrBlocks blocks = header->is_loop_header
                              ? find_peelable(function, memory, header, invariants)
                              : (IrBlocks){0};
        if (blocks.count) VECTOR_PUSH(function->scratch, &loops, blocks);
    }
    /* Last first: a loop that leads straight into another gives it a second entry. */
    while (loops.count) peel(&duplication, VECTOR_POP(&loops), copies);
    return duplication_finish(&duplication);
}

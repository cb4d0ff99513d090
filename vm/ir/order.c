/* The order of blocks, their dominators and their loops. No walk recurses: a method may have
   tens of thousands of blocks in a chain. */
#include "vm/ir/graph.h"

enum { UNREACHED = UINT32_MAX };

typedef struct Visit {
    IrBlock *block;
    uint32_t successors_left;
} Visit;

/* Successors are entered last to first, so that successor 0 tends to come right after its block. */
static void sort_blocks(IrFunction *function) {
    IrBlocks old = function->blocks;
    IR_EACH_BLOCK (block, old) block->id = UNREACHED;
    IrBlock **sorted = ARENA_ARRAY(function->scratch, IrBlock *, old.count);
    Visit *path = ARENA_ARRAY(function->scratch, Visit, old.count);
    uint32_t start = old.count, depth = 0;
    old.items[0]->id = 0;
    path[depth++] = (Visit){old.items[0], old.items[0]->successors.count};
    while (depth) {
        Visit *visit = &path[depth - 1];
        if (!visit->successors_left) {
            sorted[--start] = path[--depth].block;
            continue;
        }
        IrBlock *next = visit->block->successors.items[--visit->successors_left];
        if (next->id != UNREACHED) continue;
        next->id = 0;
        path[depth++] = (Visit){next, next->successors.count};
    }
    IR_EACH_BLOCK (block, old)
        while (block->id == UNREACHED && block->successors.count)
            ir_unlink(block, block->successors.count - 1);
    function->blocks.count = old.count - start;
    for (uint32_t i = 0; i < function->blocks.count; i++) {
        IrBlock *block = function->blocks.items[i] = sorted[start + i];
        block->id = i;
        block->dominator = block->first_dominated = block->loop = block->outer_loop = NULL;
        block->is_loop_header = false;
    }
}

static IrBlock *common_dominator(IrBlock *a, IrBlock *b) {
    while (a != b) {
        if (a->id > b->id) a = a->dominator;
        else b = b->dominator;
    }
    return a;
}

/* Cooper, Harvey and Kennedy's iteration. */
static void find_dominators(IrFunction *function) {
    for (bool changed = true; changed;) {
        changed = false;
        for (uint32_t i = 1; i < function->blocks.count; i++) {
            IrBlock *block = function->blocks.items[i], *dominator = NULL;
            /* Latest first: the end of an `else if` chain then climbs it only once. */
            for (uint32_t j = block->predecessors.count; j--;) {
                IrBlock *predecessor = block->predecessors.items[j];
                if (predecessor->id != 0 && !predecessor->dominator) continue;
                dominator = dominator ? common_dominator(dominator, predecessor) : predecessor;
            }
            changed |= block->dominator != dominator;
            block->dominator = dominator;
        }
    }
}

static void number_dominator_tree(IrFunction *function) {
    IrBlock **blocks = function->blocks.items;
    /* `last_descendant` first holds the number of descendants. */
    IR_EACH_BLOCK (block, function->blocks) block->last_descendant = 0;
    for (uint32_t i = function->blocks.count; --i;) {
        IrBlock *block = blocks[i], *dominator = block->dominator;
        dominator->last_descendant += block->last_descendant + 1;
        block->next_dominated = dominator->first_dominated;
        dominator->first_dominated = block;
    }
    blocks[0]->preorder = 0;
    IR_EACH_BLOCK (block, function->blocks) {
        uint32_t next = block->preorder + 1;
        for (IrBlock *child = block->first_dominated; child; child = child->next_dominated) {
            child->preorder = next;
            next += child->last_descendant + 1;
        }
        block->last_descendant += block->preorder;
    }
}

/* Inner loops are known already, and are stepped over whole. */
static void fill_loop(IrFunction *function, IrBlock *header, IrBlocks *pending) {
    header->loop = header;
    while (pending->count) {
        IrBlock *block = VECTOR_POP(pending);
        if (block->loop) {
            for (block = block->loop; block->outer_loop;) block = block->outer_loop;
            if (block == header) continue;
            block->outer_loop = header;
        } else {
            block->loop = header;
        }
        IR_EACH_BLOCK (predecessor, block->predecessors)
            VECTOR_PUSH(function->scratch, pending, predecessor);
    }
}

/* A cycle with several entries is no loop here, and has no header. */
static void find_loops(IrFunction *function) {
    IrBlocks pending = {0};
    for (uint32_t i = function->blocks.count; i--;) {
        IrBlock *header = function->blocks.items[i];
        IR_EACH_BLOCK (latch, header->predecessors)
            if (ir_dominates(header, latch)) VECTOR_PUSH(function->scratch, &pending, latch);
        header->is_loop_header = pending.count > 0;
        if (header->is_loop_header) fill_loop(function, header, &pending);
    }
}

void ir_order(IrFunction *function) {
    sort_blocks(function);
    find_dominators(function);
    number_dominator_tree(function);
    find_loops(function);
}

bool ir_loop_contains(const IrBlock *header, const IrBlock *block) {
    const IrBlock *loop = block->loop;
    while (loop && loop != header) loop = loop->outer_loop;
    return loop != NULL;
}

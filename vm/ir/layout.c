/* Where things go: blocks in the code, so that the likely path falls through, and slots in the
 * frame. */
#include "vm/base/bitset.h"
#include "vm/ir/passes.h"

/* An edge or a block with less than this share of the traffic goes out of line. */
#define MINOR_SHARE 0.15F

enum { LOOP_LOOKAHEAD = 200 };

/* No stack holds this much, so such a frame's code never runs, and its size can stop growing. */
enum { OVERSIZED_FRAME = 1 << 29 };

static Bitset find_doomed_blocks(IrFunction *function) {
    Bitset doomed = bitset_new(function->scratch, function->blocks.count);
    for (uint32_t i = function->blocks.count; i--;) {
        IrBlock *block = function->blocks.items[i];
        bool is_doomed = block->last->op != IR_RETURN;
        IR_EACH_BLOCK (successor, block->successors)
            if (successor != ir_landing(block->last))
                is_doomed &= bitset_has(doomed, successor->id);
        if (is_doomed) bitset_add(doomed, i);
    }
    return doomed;
}

void layout_find_cold_blocks(IrFunction *function) {
    Bitset doomed = find_doomed_blocks(function);
    /* What leads to a loop that has run has run too, if only in optimized code, which counts
     * nothing. */
    for (uint32_t i = function->blocks.count; --i;) {
        const IrBlock *block = function->blocks.items[i];
        IrBlock *above = block->dominator;
        if (block->is_cold || !above->is_cold || !(block->is_loop_header || block->was_missed))
            continue;
        above->is_cold = false;
        above->was_missed = true;
        above->frequency = above->loop ? above->loop->frequency : 1;
    }
    IR_EACH_BLOCK (block, function->blocks) {
        block->is_cold = block->dominator && (block->is_cold || block->dominator->is_cold ||
                                              bitset_has(doomed, block->id));
        if (block->is_cold) continue;
        IrBlock *way_on = NULL;
        IR_EACH_BLOCK (successor, block->successors) {
            if (successor == ir_landing(block->last) || bitset_has(doomed, successor->id)) continue;
            if (!way_on || !successor->is_cold) way_on = successor;
        }
        if (!way_on || !way_on->is_cold) continue;
        way_on->is_cold = false;
        way_on->frequency = block->frequency;
    }
}

static bool is_needless(const IrBlock *block) {
    if (block->first->op != IR_JUMP || block->predecessors.count != 1) return false;
    const IrValue *source = block->predecessors.items[0]->last;
    return !ir_landing(source) && block->successors.items[0]->first->op != IR_PHI;
}

static void bypass_empty_blocks(IrFunction *function) {
    bool changed = false;
    IR_EACH_BLOCK (block, function->blocks) {
        for (uint32_t i = 0; i < block->successors.count; i++) {
            if (!is_needless(block->successors.items[i])) continue;
            ir_redirect(function, block, i, block->successors.items[i]->successors.items[0]);
            changed = true;
        }
    }
    if (changed) ir_order(function);
}

typedef struct Layout {
    IrBlocks source; /* in reverse postorder */
    IrBlocks placed;
    Bitset is_placed;
} Layout;

static bool is_minor(const IrBlock *block, const IrBlock *beside) {
    return block->is_cold || block->frequency < beside->frequency * MINOR_SHARE;
}

static bool can_place(const Layout *layout, const IrBlock *block) {
    return !bitset_has(layout->is_placed, block->id) &&
           (!block->dominator || bitset_has(layout->is_placed, block->dominator->id));
}

/* A join waits for its major forward edges. */
static bool is_ready(const Layout *layout, const IrBlock *block) {
    if (!can_place(layout, block) || block->is_cold) return false;
    for (uint32_t i = block->predecessors.count; i--;) {
        const IrBlock *from = block->predecessors.items[i];
        if (from->id < block->id && !bitset_has(layout->is_placed, from->id) &&
            !is_minor(from, block))
            return false;
    }
    return true;
}

static IrBlock *rest_of_loop(const Layout *layout, const IrBlock *header) {
    for (uint32_t i = header->id; i < layout->source.count && i < header->id + LOOP_LOOKAHEAD;
         i++) {
        IrBlock *block = layout->source.items[i];
        if (is_ready(layout, block) && !is_minor(block, header) && ir_loop_contains(header, block))
            return block;
    }
    return NULL;
}

static IrBlock *choose_next(const Layout *layout, const IrBlock *block) {
    IrBlock *best = NULL;
    IR_EACH_BLOCK (successor, block->successors)
        if (is_ready(layout, successor) && (!best || successor->frequency > best->frequency))
            best = successor;
    if (!block->loop || (best && ir_loop_contains(block->loop, best) && !is_minor(best, block)))
        return best;
    IrBlock *inside = rest_of_loop(layout, block->loop);
    return inside ? inside : best;
}

static void place(IrFunction *function, Layout *layout, IrBlock *block) {
    VECTOR_PUSH(function->arena, &layout->placed, block);
    bitset_add(layout->is_placed, block->id);
}

void layout_blocks(IrFunction *function) {
    bypass_empty_blocks(function);
    layout_find_cold_blocks(function);
    Layout layout = {function->blocks, {0}, bitset_new(function->scratch, function->blocks.count)};
    bool follows_traces = function->tier == TIER_OPTIMIZED;
    for (int takes_minor = !follows_traces; takes_minor <= 1; takes_minor++) {
        IR_EACH_BLOCK (start, layout.source) {
            if (start->is_cold || !can_place(&layout, start)) continue;
            if (!takes_minor && start->loop && is_minor(start, start->loop)) continue;
            for (IrBlock *block = start; block;
                 block = follows_traces ? choose_next(&layout, block) : NULL)
                place(function, &layout, block);
        }
    }
    IR_EACH_BLOCK (block, layout.source)
        if (block->is_cold) place(function, &layout, block);
    function->blocks = layout.placed;
    for (uint32_t i = 0; i < function->blocks.count; i++) function->blocks.items[i]->id = i;
}

void layout_frame(IrFunction *function) {
    static const FrameLayout empty;
    function->frame = &empty;
    if (!function->slots.count) return;
    Arena *lasting = &function->runtime->arena;
    FrameLayout *frame = ARENA_NEW(lasting, FrameLayout);
    FrameSlot *slots = ARENA_ARRAY(lasting, FrameSlot, function->slots.count);
    /* Pinned slots were made first, and so they come first. */
    for (int is_zeroed = 1; is_zeroed >= 0; is_zeroed--) {
        frame->counted_size = frame->size;
        for (uint32_t i = 0; i < function->slots.count; i++) {
            IrSlot *slot = function->slots.items[i];
            if ((slot->is_pinned || ir_slot_is_counted(slot->type)) != is_zeroed) continue;
            slot->offset = frame->size;
            if (frame->size < OVERSIZED_FRAME) frame->size += ir_slot_size(slot->type);
        }
    }
    for (int is_counted = 1; is_counted >= 0; is_counted--) {
        frame->counted_slot_count = frame->slot_count;
        for (uint32_t i = 0; i < function->slots.count; i++) {
            const IrSlot *slot = function->slots.items[i];
            if (ir_slot_is_counted(slot->type) == is_counted)
                slots[frame->slot_count++] = (FrameSlot){slot->type, slot->offset, slot->variable};
        }
    }
    frame->slots = slots;
    function->frame = frame;
}

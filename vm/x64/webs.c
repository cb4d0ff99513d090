/* Where each value is live, how much it is used, and which values would like to share a home.
   Blocks and instructions are visited last to first, so a new range goes in front of its list. */
#include "vm/x64/generator.h"

/* Bounds the work of merging, which is then linear in the size of the function. */
enum { MOST_MERGED_RANGES = 128 };

static void start_web(Generator *generator, Web *web, const IrValue *value, uint32_t region) {
    web->home = NO_HOME;
    web->wanted = NO_REGISTER;
    web->is_float = ir_is_float(value->type);
    web->is_frameless = region == REGION_FRAMELESS;
    VECTOR_PUSH(generator->arena, &generator->allocation.webs, web);
}

Web *x64_foreign_web(Generator *generator, const IrValue *value, uint32_t region) {
    Allocation *allocation = &generator->allocation;
    uint64_t key = (uint64_t)region << 32 | value->id;
    Web *web = map_get(&allocation->other_webs, key);
    if (!web) {
        web = ARENA_NEW(generator->arena, Web);
        start_web(generator, web, value, region);
        map_put(generator->arena, &allocation->other_webs, key, web);
    }
    return web_leader(web);
}

/* Makes the web live from the start of the block to `to`. */
static void reach(Generator *generator, Web *web, const IrBlock *block, uint32_t to) {
    uint32_t from = block_info(generator, block)->from;
    Range *first = web->ranges;
    if (first && first->from <= to) {
        first->from = from;
        if (to > first->to) first->to = to;
        return;
    }
    web->ranges = ARENA_NEW(generator->arena, Range);
    *web->ranges = (Range){from, to, first};
    web->range_count++;
}

static void count_access(Web *web, const IrBlock *block) {
    web->weight += frequency_of(block);
    web->is_used = true;
}

static void use_operands(Generator *generator, const IrValue *value, uint32_t position) {
    for (uint32_t i = 0; i < value->operand_count; i++) {
        const IrValue *operand = value->operands[i];
        Web *web = x64_web(generator, operand, value->block);
        if (web) {
            reach(generator, web, value->block, position + 1);
            count_access(web, value->block);
        } else if (is_fused(generator, operand)) {
            use_operands(generator, operand, position);
        }
    }
}

static void want(Web *web, Register reg, float frequency) {
    if (!web || reg == NO_REGISTER || frequency <= web->wanted_weight) return;
    web->wanted = reg;
    web->wanted_weight = frequency;
}

static void attract(Generator *generator, Web *web, Web *other, float frequency) {
    Affinity *affinity = ARENA_NEW(generator->arena, Affinity);
    *affinity = (Affinity){other, frequency, web->affinities};
    web->affinities = affinity;
}

static void befriend(Generator *generator, Web *a, Web *b, float frequency) {
    if (!a || !b || a->is_float != b->is_float) return;
    attract(generator, a, b, frequency);
    attract(generator, b, a, frequency);
}

static void note_preferences(Generator *generator, const IrValue *value, Web *web) {
    const IrBlock *block = value->block;
    float frequency = frequency_of(block);
    if (ir_is_managed_call(value)) {
        ArgumentCursor cursor = {0};
        for (uint32_t i = 0; i < argument_count(value); i++)
            want(x64_web(generator, value->operands[i], block),
                 next_argument(&cursor, value->operands[i]->type), frequency);
        if (web && web->is_float) want(web, XMM0, frequency);
    } else if (value->op == IR_RETURN && ir_is_float(generator->function->result)) {
        want(x64_web(generator, value->operands[0], block), XMM0, frequency);
    } else if (value->op == IR_SELECT) {
        for (uint32_t i = 2; i < 4; i++)
            befriend(generator, web, x64_web(generator, value->operands[i], block), frequency / 2);
    } else if (value->op >= IR_ADD && value->op <= IR_UMUL_CHECKED) {
        /* The instruction overwrites an operand, so a result elsewhere costs a move. */
        befriend(generator, web, x64_web(generator, value->operands[0], block), frequency / 2);
        if (ir_has(value, TRAIT_COMMUTES))
            befriend(generator, web, x64_web(generator, value->operands[1], block), frequency / 4);
    }
}

static void visit_instruction(Generator *generator, const IrValue *value) {
    const IrBlock *block = value->block;
    const ValueInfo *info = info_of(generator, value);
    if (info->is_fused || generator->holders[value->id] != value) return;
    Web *web = x64_web(generator, value, block);
    if (web) {
        reach(generator, web, block, info->position + 2);
        web->ranges->from = info->position + 1;
        if (value->op != IR_PHI) count_access(web, block);
    }
    if (value->op == IR_PHI) return;
    for (uint32_t i = 0; i < value->owned.count; i++) {
        Web *owned = x64_web(generator, value->owned.items[i], block);
        if (owned) reach(generator, owned, block, info->position + 2);
    }
    use_operands(generator, value, info->position);
    note_preferences(generator, value, web);
}

/* What the next instruction returns need not leave rax. */
static void place_returned(Generator *generator, const IrValue *exit) {
    if (exit->op != IR_RETURN || !exit->operand_count) return;
    const IrValue *result = exit->operands[0];
    if (result != exit->previous || result->op <= IR_PHI ||
        generator->holders[result->id] != result || ir_is_float(result->type))
        return;
    x64_web(generator, result, exit->block)->home = RAX;
}

static void add_copy(Generator *generator, Copy copy) {
    if (!copy.to) return;
    copy.to->weight += copy.frequency;
    if (!copy.from) return;
    copy.from->weight += copy.frequency;
    befriend(generator, copy.from, copy.to, copy.frequency);
    VECTOR_PUSH(generator->arena, &generator->allocation.copies, copy);
}

static void visit_edge(Generator *generator, const IrBlock *from, const IrBlock *to) {
    uint32_t end = block_info(generator, from)->to;
    bool joins_regions = region_of(generator, from) != region_of(generator, to);
    float frequency = edge_frequency(from, to);
    for (uint32_t i = 0; i < to->live_in.count; i++) {
        const IrValue *value = to->live_in.items[i];
        Web *web = x64_web(generator, value, from);
        reach(generator, web, from, end);
        if (joins_regions)
            add_copy(generator, (Copy){web, x64_web(generator, value, to), frequency, true});
    }
    IR_EACH_PHI (phi, to) {
        Web *web = x64_web(generator, phi_operand(generator, phi, from), from);
        if (web) reach(generator, web, from, end);
        add_copy(generator, (Copy){web, x64_web(generator, phi, to), frequency, joins_regions});
    }
    if (!has_frame(generator, from) && has_frame(generator, to))
        generator->allocation.prologue_frequency += frequency;
}

static void want_parameters(Generator *generator) {
    const IrBlock *entry = generator->function->blocks.items[0];
    ArgumentCursor cursor = {0};
    for (const IrValue *value = entry->first; value->op == IR_PARAM; value = value->next)
        want(x64_web(generator, value, entry), next_argument(&cursor, value->type),
             frequency_of(entry) * 2);
    if (has_frame(generator, entry)) generator->allocation.prologue_frequency = frequency_of(entry);
}

void x64_build_webs(Generator *generator) {
    IrBlocks blocks = generator->function->blocks;
    Allocation *allocation = &generator->allocation;
    allocation->own_webs = ARENA_ARRAY(generator->arena, Web, generator->web_count);
    allocation->webs.items = ARENA_ARRAY(generator->arena, Web *, generator->web_count);
    allocation->webs.capacity = generator->web_count;
    IR_EACH_BLOCK (block, blocks) {
        allocation->has_regions |= region_of(generator, block) != allocation->regions[0];
        IR_EACH (value, block) {
            uint32_t number = info_of(generator, value)->web;
            if (number)
                start_web(generator, &allocation->own_webs[number - 1], value,
                          region_of(generator, block));
        }
    }
    for (uint32_t i = blocks.count; i--;) {
        const IrBlock *block = blocks.items[i];
        IR_EACH_BLOCK (successor, block->successors) visit_edge(generator, block, successor);
        for (const IrValue *value = block->last; value; value = value->previous)
            visit_instruction(generator, value);
        place_returned(generator, block->last);
    }
    want_parameters(generator);
}

static bool overlap(const Range *a, const Range *b) {
    while (a && b) {
        if (a->to <= b->from) a = a->next;
        else if (b->to <= a->from) b = b->next;
        else return true;
    }
    return false;
}

/* Ranges that touch stay apart: a call between them is crossed by neither. */
static Range *interleave(Range *a, Range *b) {
    Range *first, **tail = &first;
    while (a && b) {
        Range **earlier = a->from < b->from ? &a : &b;
        *tail = *earlier;
        tail = &(*earlier)->next;
        *earlier = *tail;
    }
    *tail = a ? a : b;
    return first;
}

bool x64_merge_webs(Web *a, Web *b) {
    if (a->range_count + b->range_count > MOST_MERGED_RANGES || overlap(a->ranges, b->ranges))
        return false;
    Web *kept = a->range_count >= b->range_count ? a : b, *gone = kept == a ? b : a;
    kept->ranges = interleave(a->ranges, b->ranges);
    kept->range_count += gone->range_count;
    kept->weight += gone->weight;
    kept->is_used |= gone->is_used;
    want(kept, gone->wanted, gone->wanted_weight);
    Affinity **tail = &gone->affinities;
    while (*tail) tail = &(*tail)->next;
    *tail = kept->affinities;
    kept->affinities = gone->affinities;
    gone->merged = kept;
    return true;
}

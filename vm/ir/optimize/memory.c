/* What memory is known to hold: the last loads and stores, and the new objects that only this
   function has seen, whose unwritten fields are zero. */
#include "vm/ir/optimize/optimizer.h"

enum { MOST_CONTENTS = 40, MOST_FRESH = 6, MOST_LOOP_STORES = 64, FRESH_BYTES = 256 };

typedef struct Content {
    const IrValue *access;
    IrValue *value;
} Content;

typedef struct Fresh {
    const IrValue *object;
    uint64_t written; /* a bit for every four bytes */
} Fresh;

typedef struct Knowledge {
    Content contents[MOST_CONTENTS];
    Fresh fresh[MOST_FRESH];
    uint32_t content_count, fresh_count;
} Knowledge;

typedef struct LoopWrites {
    IrValues stores;
    bool writes_anything;
} LoopWrites;

struct Memory {
    IrFunction *function;
    Knowledge **at_end; /* by block; NULL until it is visited */
    LoopWrites *loops;  /* by header */
    Knowledge *now;
};

static bool is_allocation(const IrValue *value) {
    return ir_is_new(value) || value->op == IR_NEW_CLOSURE;
}

static bool spans_overlap(const IrValue *a, const IrValue *b, int64_t distance) {
    int64_t from_a = a->offset, from_b = b->offset + distance;
    return from_a < from_b + ir_storage_size(b->storage) &&
           from_b < from_a + ir_storage_size(a->storage);
}

/* One way round; neither is the other. */
static bool holders_differ(const IrValue *a, const IrValue *b) {
    bool is_static = b->op == IR_CONST && b->type == IR_PTR;
    if (a->op == IR_SLOT)
        return b->op == IR_SLOT || b->type == IR_REF || is_static || b->op == IR_PARAM;
    if (is_allocation(a) && (is_allocation(b) || b->op == IR_PARAM || b->op == IR_CONST))
        return true;
    return a->type == IR_REF && is_static;
}

static bool memory_may_overlap(const IrValue *a, const IrValue *b) {
    IrValue *base_a = ir_resolve(a->operands[0]), *base_b = ir_resolve(b->operands[0]);
    bool same_index = ir_index(a) == ir_index(b) && a->scale == b->scale;
    if (same_index && base_a == base_b) return spans_overlap(a, b, 0);
    if (a->place && b->place && a->place != b->place) return false;
    if (same_index && !ir_index(a) && base_a->type == IR_REF && base_b->type == IR_REF &&
        !spans_overlap(a, b, 0))
        return false;
    if (same_index && base_a->op == IR_CONST && base_b->op == IR_CONST)
        return spans_overlap(a, b, base_b->integer - base_a->integer);
    if (a->place != b->place && (a->storage >= STORAGE_OBJECT) != (b->storage >= STORAGE_OBJECT))
        return false;
    const IrValue *holder_a = borrow_holder(base_a), *holder_b = borrow_holder(base_b);
    return holder_a == holder_b ||
           !(holders_differ(holder_a, holder_b) || holders_differ(holder_b, holder_a));
}

static bool is_same_place(const IrValue *a, const IrValue *b) {
    return a->operands[0] == b->operands[0] && a->offset == b->offset && a->storage == b->storage &&
           ir_index(a) == ir_index(b) && a->scale == b->scale;
}

static void note_loop_write(Memory *memory, IrValue *value) {
    for (const IrBlock *loop = value->block->loop; loop; loop = loop->outer_loop) {
        LoopWrites *writes = &memory->loops[loop->id];
        if (writes->writes_anything) return;
        writes->writes_anything = !ir_is_store(value) || writes->stores.count == MOST_LOOP_STORES;
        VECTOR_PUSH(memory->function->scratch, &writes->stores, value);
    }
}

Memory *memory_knowledge_new(IrFunction *function) {
    Memory *memory = ARENA_NEW(function->scratch, Memory);
    memory->function = function;
    memory->at_end = ARENA_ARRAY(function->scratch, Knowledge *, function->blocks.count);
    memory->loops = ARENA_ARRAY(function->scratch, LoopWrites, function->blocks.count);
    IR_EACH_BLOCK (block, function->blocks)
        for (IrValue *value = block->loop ? block->first : NULL; value; value = value->next)
            if (ir_is_store(value) || ir_writes_anything(value)) note_loop_write(memory, value);
    return memory;
}

bool memory_loop_changes(const Memory *memory, const IrBlock *header, const IrValue *load) {
    const LoopWrites *writes = &memory->loops[header->id];
    for (uint32_t i = 0; !writes->writes_anything && i < writes->stores.count; i++)
        if (memory_may_overlap(writes->stores.items[i], load)) return true;
    return writes->writes_anything;
}

static void forget_content(Knowledge *knowledge, uint32_t index) {
    knowledge->contents[index] = knowledge->contents[--knowledge->content_count];
}

static Content *find_content(Knowledge *knowledge, const IrValue *access) {
    for (uint32_t i = 0; i < knowledge->content_count; i++)
        if (is_same_place(knowledge->contents[i].access, access)) return &knowledge->contents[i];
    return NULL;
}

static void remember(Knowledge *knowledge, const IrValue *access, IrValue *value) {
    if (knowledge->content_count == MOST_CONTENTS)
        forget_content(knowledge, access->id % MOST_CONTENTS);
    knowledge->contents[knowledge->content_count++] = (Content){access, value};
}

static Fresh *find_fresh(Knowledge *knowledge, const IrValue *object) {
    for (uint32_t i = 0; i < knowledge->fresh_count; i++)
        if (knowledge->fresh[i].object == object) return &knowledge->fresh[i];
    return NULL;
}

static void let_escape(Knowledge *knowledge, const IrValue *object) {
    Fresh *fresh = is_allocation(object) ? find_fresh(knowledge, object) : NULL;
    if (fresh) *fresh = knowledge->fresh[--knowledge->fresh_count];
}

static void intersect(Knowledge *knowledge, Knowledge *other) {
    for (uint32_t i = knowledge->content_count; i--;) {
        const Content *theirs = find_content(other, knowledge->contents[i].access);
        if (!theirs || theirs->value != knowledge->contents[i].value) forget_content(knowledge, i);
    }
    for (uint32_t i = knowledge->fresh_count; i--;) {
        const Fresh *theirs = find_fresh(other, knowledge->fresh[i].object);
        if (theirs) knowledge->fresh[i].written |= theirs->written;
        else let_escape(knowledge, knowledge->fresh[i].object);
    }
}

void memory_enter(Memory *memory, IrBlock *block) {
    IrBlock *only = block->predecessors.count == 1 ? block->predecessors.items[0] : NULL;
    bool inherits = only && only->successors.count == 1 && memory->at_end[only->id];
    Knowledge *now =
        inherits ? memory->at_end[only->id] : ARENA_NEW(memory->function->scratch, Knowledge);
    bool is_first = true, is_known = true;
    IR_EACH_BLOCK (from, block->predecessors) {
        if (inherits || ir_dominates(block, from)) continue;
        if (!memory->at_end[from->id]) is_known = false;
        else if (is_first) *now = *memory->at_end[from->id];
        else intersect(now, memory->at_end[from->id]);
        is_first = false;
    }
    if (!is_known) now->content_count = 0;
    if (!is_known || block->is_loop_header) now->fresh_count = 0;
    for (uint32_t i = block->is_loop_header ? now->content_count : 0; i--;)
        if (memory_loop_changes(memory, block, now->contents[i].access)) forget_content(now, i);
    memory->at_end[block->id] = memory->now = now;
}

/* All ones if the access is not to one known part. */
static uint64_t words_of(const IrValue *access) {
    if (ir_index(access) || access->offset < 0 || access->offset + 8 > FRESH_BYTES)
        return UINT64_MAX;
    uint32_t first = (uint32_t)access->offset / 4,
             last = ((uint32_t)access->offset + ir_storage_size(access->storage) - 1) / 4;
    return ((uint64_t)2 << last) - ((uint64_t)1 << first);
}

static IrValue *visit_load(Memory *memory, IrValue *load) {
    const Fresh *fresh = find_fresh(memory->now, load->operands[0]);
    if (fresh && !(fresh->written & words_of(load)))
        return ir_constant(memory->function, load->type, 0);
    const Content *content = find_content(memory->now, load);
    if (content)
        return fold_to_storage(memory->function, load, ir_resolve(content->value), load->storage);
    remember(memory->now, load, load);
    return load;
}

static IrValue *visit_store(Memory *memory, IrValue *store) {
    Knowledge *now = memory->now;
    IrValue *stored = store->operands[1];
    const Content *content = find_content(now, store);
    if (content && content->value == stored && !store->is_weak) return NULL;
    Fresh *fresh = find_fresh(now, store->operands[0]);
    if (fresh && !(fresh->written & words_of(store))) {
        if (ir_is_constant(stored, 0)) return NULL;
        store->initializes = true;
    }
    if (fresh) fresh->written |= words_of(store);
    for (uint32_t i = now->content_count; i--;) {
        const IrValue *known = now->contents[i].access;
        bool is_apart = known->operands[0] != store->operands[0] &&
                        (fresh || find_fresh(now, known->operands[0]));
        if (!is_apart && memory_may_overlap(known, store)) forget_content(now, i);
    }
    let_escape(now, stored);
    remember(now, store, stored);
    return store;
}

IrValue *memory_visit(Memory *memory, IrValue *value) {
    Knowledge *now = memory->now;
    if (ir_is_load(value)) return value->is_immutable ? value : visit_load(memory, value);
    if (ir_is_store(value)) return visit_store(memory, value);
    for (uint32_t i = 0; now->fresh_count && i < value->operand_count; i++)
        let_escape(now, value->operands[i]);
    for (uint32_t i = ir_writes_anything(value) ? now->content_count : 0; i--;)
        if (!find_fresh(now, now->contents[i].access->operands[0])) forget_content(now, i);
    if (is_allocation(value)) {
        if (now->fresh_count == MOST_FRESH) let_escape(now, now->fresh[0].object);
        int filled = value->op == IR_NEW_CLOSURE ? DELEGATE_CACHE_OFFSET : OBJECT_HEADER_SIZE;
        now->fresh[now->fresh_count++] = (Fresh){value, ((uint64_t)1 << filled / 4) - 1};
    }
    return value;
}

#include "bench/heap/liveness.h"

typedef enum Access { ACCESS_NONE, ACCESS_READ, ACCESS_WRITE } Access;

/* Visits each block that can still run, the first one only from the future's offset on. */
typedef struct Walk {
    Arena *arena;
    Bitset seen;
    VECTOR(uint32_t) pending;
    const IlBlock *block;
    uint32_t offset;
} Walk;

static Walk start_walk(Arena *arena, const Future *future) {
    return (Walk){arena, bitset_new(arena, future->flow->block_count),
                  .block = &future->flow->blocks[future->block], .offset = future->offset};
}

static bool next_block(Walk *walk, const Flow *flow, bool goes_on_from_this) {
    for (uint32_t i = 0; goes_on_from_this && i < walk->block->successors.count; i++) {
        uint32_t next = walk->block->successors.items[i];
        if (!bitset_has(walk->seen, next)) VECTOR_PUSH(walk->arena, &walk->pending, next);
        bitset_add(walk->seen, next);
    }
    if (!walk->pending.count) return false;
    walk->block = &flow->blocks[VECTOR_POP(&walk->pending)];
    walk->offset = walk->block->start;
    return true;
}

/* Steps to the block's next use of any variable. */
static Access next_access(Walk *walk, const Flow *flow, uint32_t *variable) {
    IlInstruction instruction;
    while (walk->offset < walk->block->end &&
           !body_decode(&flow->body, walk->offset, &instruction)) {
        walk->offset = instruction.next;
        int32_t named = flow_variable_of(flow, &instruction);
        if (named == NO_VARIABLE) continue;
        *variable = (uint32_t)named;
        return instruction.canonical == OP_STLOC || instruction.canonical == OP_STARG ? ACCESS_WRITE
                                                                                      : ACCESS_READ;
    }
    return ACCESS_NONE;
}

Future future_of(Arena *arena, const Flow *flow, uint32_t offset) {
    Future future = {flow, offset, 0, bitset_new(arena, flow->variable_count),
                     bitset_new(arena, flow->variable_count)};
    while (flow->blocks[future.block].end <= offset) future.block++;
    Walk walk = start_walk(arena, &future);
    do {
        uint32_t variable;
        for (Access access; (access = next_access(&walk, flow, &variable));)
            bitset_add(access == ACCESS_READ ? future.read : future.written, variable);
    } while (next_block(&walk, flow, true));
    return future;
}

static bool reads_before_writing(Arena *arena, const Future *future, uint32_t wanted) {
    Walk walk = start_walk(arena, future);
    Access access;
    do {
        uint32_t variable;
        do access = next_access(&walk, future->flow, &variable);
        while (access && variable != wanted);
    } while (access != ACCESS_READ && next_block(&walk, future->flow, access == ACCESS_NONE));
    return access == ACCESS_READ;
}

bool future_reads(const Future *future, uint32_t variable) {
    const Flow *flow = future->flow;
    /* .NET too keeps a variable whose address is taken until its method returns. */
    if (flow_has(flow, flow->addressed, variable)) return true;
    if (!flow_has(flow, future->read, variable)) return false;
    if (!flow_has(flow, future->written, variable)) return true;
    Arena arena = {0};
    bool is_read = reads_before_writing(&arena, future, variable);
    arena_free(&arena);
    return is_read;
}

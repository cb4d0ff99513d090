#include "vm/ir/flow.h"

/* Beyond these, the work on a method would grow with the square of its size. */
enum { MOST_LIVENESS_BITS = 4000000, FAR = 2000 /* bytes of IL */, MOST_FAR_VARIABLES = 48 };

int32_t flow_variable_of(const Flow *flow, const IlInstruction *instruction) {
    switch (instruction->canonical) {
    case OP_LDARG:
    case OP_LDARGA:
    case OP_STARG: return (int32_t)instruction->integer;
    case OP_LDLOC:
    case OP_LDLOCA:
    case OP_STLOC: return (int32_t)(instruction->integer + flow->argument_count);
    default: return NO_VARIABLE;
    }
}

uint32_t flow_block_at(const Flow *flow, uint32_t offset) {
    uint32_t low = 0, high = flow->block_count - 1;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (flow->blocks[middle].start < offset) low = middle + 1;
        else high = middle;
    }
    return low;
}

const ExceptionClause *flow_clause_at(const Flow *flow, uint32_t offset) {
    const IlBlock *block = &flow->blocks[flow_block_at(flow, offset)];
    return (block->start > offset ? block - 1 : block)->clause;
}

static bool next_instruction(const Flow *flow, uint32_t end, IlInstruction *instruction) {
    return instruction->next < end && !body_decode(&flow->body, instruction->next, instruction);
}

static bool is_store(const IlInstruction *instruction) {
    return instruction->canonical == OP_STLOC || instruction->canonical == OP_STARG;
}

static void find_blocks(Arena *arena, Flow *flow) {
    uint32_t size = (uint32_t)flow->body.code.length;
    Bitset starts = bitset_new(arena, size + 1);
    bitset_add(starts, 0);
    for (uint32_t i = 0; i < flow->body.clause_count; i++) {
        const ExceptionClause *clause = &flow->clauses[i];
        bitset_add(starts, clause->try_start);
        bitset_add(starts, clause->handler_start);
        if (clause->kind == CLAUSE_FILTER) bitset_add(starts, clause->filter_start);
    }
    for (IlInstruction instruction = {0}; next_instruction(flow, size, &instruction);) {
        uint32_t variables = (uint32_t)(flow_variable_of(flow, &instruction) + 1);
        if (variables > flow->variable_count) flow->variable_count = variables;
        for (uint32_t i = 0; i < instruction.target_count; i++)
            bitset_add(starts, il_target(&instruction, i));
        if (op_info[instruction.opcode].flow >= OP_FLOW_BRANCH)
            bitset_add(starts, instruction.next);
    }
    bitset_remove(starts, size);
    BITSET_EACH (start, starts) flow->block_count++;
    IlBlock *block = flow->blocks = ARENA_ARRAY(arena, IlBlock, flow->block_count);
    BITSET_EACH (start, starts) {
        if (start) block[-1].end = start;
        *block++ = (IlBlock){.start = start, .end = size};
    }
}

/* Inner clauses come first, so going backwards paints the inner over the outer. */
static void nest_clauses(Arena *arena, Flow *flow) {
    flow->outer_clauses = ARENA_ARRAY(arena, const ExceptionClause *, flow->body.clause_count);
    for (uint32_t i = flow->body.clause_count; i--;) {
        IlBlock *block = &flow->blocks[flow_block_at(flow, flow->clauses[i].try_start)];
        flow->outer_clauses[i] = block->clause;
        for (; block < flow->blocks + flow->block_count && block->start < flow->clauses[i].try_end;
             block++)
            block->clause = &flow->clauses[i];
    }
}

static void find_far_reaching(Arena *arena, Flow *flow) {
    flow->far_reaching = bitset_new(arena, flow->variable_count);
    if (flow->variable_count <= MOST_FAR_VARIABLES) return;
    uint32_t *first_end = ARENA_ARRAY(arena, uint32_t, flow->variable_count), kept = 0;
    for (IlInstruction instruction = {0};
         next_instruction(flow, (uint32_t)flow->body.code.length, &instruction);) {
        int32_t variable = flow_variable_of(flow, &instruction);
        if (variable < (int32_t)flow->argument_count) continue;
        if (!first_end[variable]) first_end[variable] = instruction.next;
        else if (instruction.next > first_end[variable] + FAR)
            bitset_add(flow->far_reaching, variable);
    }
    BITSET_EACH (variable, flow->far_reaching)
        if (kept++ < MOST_FAR_VARIABLES) bitset_remove(flow->far_reaching, variable);
}

static void add_edge(Arena *arena, Flow *flow, IlBlock *from, uint32_t offset) {
    uint32_t to = flow_block_at(flow, offset);
    VECTOR_PUSH(arena, &from->successors, to);
    flow->blocks[to].predecessor_count++;
}

static void scan_block(Arena *arena, Flow *flow, IlBlock *block) {
    IlInstruction instruction = {.next = block->start};
    while (next_instruction(flow, block->end, &instruction)) {
        Opcode opcode = instruction.canonical;
        uint32_t variable = (uint32_t)flow_variable_of(flow, &instruction);
        if (opcode == OP_LDARGA || opcode == OP_LDLOCA) bitset_add(flow->addressed, variable);
        if (is_store(&instruction)) bitset_add(flow->assigned, variable);
        flow->has_tail_call |= opcode == OP_TAIL;
        flow->returns |= opcode == OP_RET;
    }
    if (opcode_falls_through(instruction.opcode) && block->end < flow->body.code.length)
        add_edge(arena, flow, block, block->end);
    for (uint32_t i = 0; i < instruction.target_count; i++)
        add_edge(arena, flow, block, il_target(&instruction, i));
    for (const ExceptionClause *clause = block->clause; clause;
         clause = flow_outer_clause(flow, clause)) {
        add_edge(arena, flow, block, clause->handler_start);
        if (clause->kind == CLAUSE_FILTER) add_edge(arena, flow, block, clause->filter_start);
    }
}

/* A loop's header is where a depth-first walk meets its own path. */
static void find_loops(Arena *arena, Flow *flow) {
    uint32_t *path = ARENA_ARRAY(arena, uint32_t, flow->block_count);
    uint32_t *edges_taken = ARENA_ARRAY(arena, uint32_t, flow->block_count);
    Bitset entered = bitset_new(arena, flow->block_count);
    bitset_add(entered, 0);
    for (uint32_t depth = 1, finished = 0; depth;) {
        uint32_t index = path[depth - 1];
        IlBlock *block = &flow->blocks[index];
        if (edges_taken[index] == block->successors.count) {
            block->postorder = ++finished;
            depth--;
            continue;
        }
        uint32_t next = block->successors.items[edges_taken[index]++];
        if (!bitset_has(entered, next)) path[depth++] = next;
        else if (!flow->blocks[next].postorder)
            flow->has_loop = flow->blocks[next].is_loop_header = true;
        bitset_add(entered, next);
    }
}

static void estimate_loop_depths(Arena *arena, Flow *flow) {
    uint32_t *last_latch = ARENA_ARRAY(arena, uint32_t, flow->block_count);
    int32_t *change = ARENA_ARRAY(arena, int32_t, flow->block_count + 1);
    for (uint32_t i = 0; i < flow->block_count; i++)
        for (uint32_t j = 0; j < flow->blocks[i].successors.count; j++)
            if (flow->blocks[i].successors.items[j] <= i)
                last_latch[flow->blocks[i].successors.items[j]] = i + 1;
    int32_t depth = 0;
    for (uint32_t i = 0; i < flow->block_count; i++) {
        if (last_latch[i]) change[i]++, change[last_latch[i]]--;
        depth += change[i];
        flow->blocks[i].loop_depth = (uint32_t)depth;
    }
}

/* In a protected block no store ends a variable's life, since the handler may run before it. */
static void find_liveness(Arena *arena, Flow *flow) {
    Bitset *stored = ARENA_ARRAY(arena, Bitset, flow->block_count);
    for (uint32_t i = 0; i < flow->block_count; i++) {
        IlBlock *block = &flow->blocks[i];
        block->live_in = bitset_new(arena, flow->variable_count);
        stored[i] = bitset_new(arena, flow->variable_count);
        bool stores_count = !block->clause;
        IlInstruction instruction = {.next = block->start};
        while (next_instruction(flow, block->end, &instruction)) {
            int32_t variable = flow_variable_of(flow, &instruction);
            if (variable == NO_VARIABLE || bitset_has(stored[i], variable)) continue;
            if (!is_store(&instruction)) bitset_add(block->live_in, variable);
            else if (stores_count) bitset_add(stored[i], variable);
        }
    }
    for (uint64_t gained = 1; gained;) {
        gained = 0;
        for (uint32_t i = flow->block_count; i--;) {
            IlBlock *block = &flow->blocks[i];
            for (uint32_t j = 0; j < block->successors.count; j++) {
                Bitset after = flow->blocks[block->successors.items[j]].live_in;
                for (uint32_t word = 0; word < after.word_count; word++) {
                    uint64_t live = after.words[word] & ~stored[i].words[word];
                    gained |= live & ~block->live_in.words[word];
                    block->live_in.words[word] |= live;
                }
            }
        }
    }
}

const Flow *flow_of(Runtime *runtime, Method *method) {
    if (method->kind != METHOD_KIND_IL) return NULL;
    MethodState *state = state_of(runtime, method->definition);
    if (state->flow) return state->flow;
    Arena *arena = &runtime->arena;
    Flow *flow = ARENA_NEW(arena, Flow);
    if (!body_read(method->module->image, method->token, &flow->body) || !flow->body.code.length)
        return NULL;
    flow->argument_count = method->parameters.count + !method->is_static;
    flow->clauses = ARENA_ARRAY(arena, ExceptionClause, flow->body.clause_count);
    for (uint32_t i = 0; i < flow->body.clause_count; i++) {
        flow->clauses[i] = body_clause(&flow->body, i);
        flow->has_filter |= flow->clauses[i].kind == CLAUSE_FILTER;
    }
    find_blocks(arena, flow);
    nest_clauses(arena, flow);
    find_far_reaching(arena, flow);
    flow->addressed = bitset_new(arena, flow->variable_count);
    flow->assigned = bitset_new(arena, flow->variable_count);
    flow->blocks[0].predecessor_count = 1;
    for (uint32_t i = 0; i < flow->block_count; i++) scan_block(arena, flow, &flow->blocks[i]);
    find_loops(arena, flow);
    if (flow->has_loop) estimate_loop_depths(arena, flow);
    flow->knows_liveness =
        flow->has_loop && (uint64_t)flow->block_count * flow->variable_count <= MOST_LIVENESS_BITS;
    if (flow->knows_liveness) find_liveness(arena, flow);
    return state->flow = flow;
}

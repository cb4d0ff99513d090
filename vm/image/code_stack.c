/* Computes a method's .maxstack. Code that is wrong gets some answer, and the verifier's error. */
#include "vm/image/code_state.h"

typedef struct Walk {
    const Code *code;
    uint32_t *depths; /* before each instruction, plus 1; 0 until it is reached */
    VECTOR(uint32_t) pending;
    uint32_t deepest;
} Walk;

static SignatureSummary callee_summary(const ImageBuilder *builder, Token callee) {
    if (token_table(callee) == TABLE_METHOD_SPEC)
        callee = builder_get(builder, callee, COLUMN_METHOD_SPEC_METHOD);
    uint32_t blob = builder_get(builder, callee, image_signature_column(token_table(callee)));
    return signature_summary(heap_blob_at(buffer_as_bytes(&builder->heaps.blobs.bytes), blob));
}

static uint32_t depth_after(const Code *code, const CodeInstruction *instruction, uint32_t depth) {
    const OpInfo *info = &op_info[instruction->opcode];
    if (info->canonical == OP_LEAVE || info->flow == OP_FLOW_RETURN) return 0;
    uint32_t pops = info->pops, pushes = info->pushes;
    if (pops == OP_STACK_VAR) {
        SignatureSummary callee = callee_summary(code->builder, (Token)instruction->operand);
        bool makes_this = instruction->opcode == OP_NEWOBJ;
        pops = callee.count + (callee.has_this && !callee.explicit_this && !makes_this) +
               (instruction->opcode == OP_CALLI);
        pushes = makes_this || callee.returns_value;
    }
    return (depth > pops ? depth - pops : 0) + pushes;
}

/* Whether this is the first path that gets to the instruction. */
static bool arrive(Walk *walk, uint32_t index, uint32_t depth) {
    if (depth > walk->deepest) walk->deepest = depth;
    if (index == walk->code->instructions.count || walk->depths[index]) return false;
    walk->depths[index] = depth + 1;
    return true;
}

static void reach(Walk *walk, uint32_t index, uint32_t depth) {
    if (arrive(walk, index, depth)) VECTOR_PUSH(walk->code->arena, &walk->pending, index);
}

static void follow(Walk *walk, uint32_t index) {
    const Code *code = walk->code;
    for (uint32_t depth = walk->depths[index] - 1;;) {
        const CodeInstruction *instruction = &code->instructions.items[index];
        depth = depth_after(code, instruction, depth);
        for (uint32_t i = 0; i < code_target_count(instruction); i++)
            reach(walk, code_target_place(code, instruction, i), depth);
        if (!opcode_falls_through(instruction->opcode) || !arrive(walk, ++index, depth)) return;
    }
}

uint32_t code_max_stack(const Code *code) {
    Walk walk = {.code = code, .depths = ARENA_ARRAY(code->arena, uint32_t, code_count(code))};
    for (uint32_t i = 0; i < code->clauses.count; i++) {
        const ExceptionClause *clause = &code->clauses.items[i];
        bool gets_exception = clause->kind == CLAUSE_CATCH || clause->kind == CLAUSE_FILTER;
        reach(&walk, code_label_place(code, clause->handler_start), gets_exception);
        if (clause->kind == CLAUSE_FILTER)
            reach(&walk, code_label_place(code, clause->filter_start), 1);
    }
    /* Code that nothing reaches starts with an empty stack (III.1.7.5). */
    for (uint32_t index = 0; index < code->instructions.count; index++) {
        if (!walk.depths[index]) reach(&walk, index, 0);
        while (walk.pending.count) follow(&walk, VECTOR_POP(&walk.pending));
    }
    return walk.deepest;
}

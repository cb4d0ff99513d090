/* The inside of a Code, shared by the files that collect, measure and write a method. */
#ifndef VM_IMAGE_CODE_STATE_H
#define VM_IMAGE_CODE_STATE_H

#include "vm/image/code.h"
#include "vm/image/draft.h"

typedef struct CodeInstruction {
    Opcode opcode;
    uint32_t offset;
    union {
        uint64_t operand;
        struct {
            uint32_t first, count; /* in Code.targets */
        } targets;
    };
} CodeInstruction;

/* Here and in CodeScope, places are counted in instructions. */
typedef struct CodeMark {
    uint32_t start;
    SourceRange range;
} CodeMark;

typedef struct CodeLocal {
    uint32_t slot, name;
} CodeLocal;

typedef struct CodeScope {
    uint32_t parent, start, end;
    VECTOR(CodeLocal) locals;
} CodeScope;

struct Code {
    Arena *arena;
    ImageBuilder *builder;
    CodeForms forms;
    VECTOR(CodeInstruction) instructions;
    VECTOR(uint32_t) label_places;
    VECTOR(CodeLabel) targets;
    VECTOR(ExceptionClause) clauses;
    VECTOR(CodeMark) marks;
    VECTOR(CodeScope) scopes; /* in the order opened; the first is the whole method */
    uint32_t open_scope, size;
    bool allocates_on_stack;
};

#define CODE_UNPLACED UINT32_MAX

static inline uint32_t code_label_place(const Code *code, CodeLabel label) {
    uint32_t place = code->label_places.items[label - 1];
    assert(place != CODE_UNPLACED);
    return place;
}

static inline uint32_t code_target_count(const CodeInstruction *instruction) {
    OpFlow flow = op_info[instruction->opcode].flow;
    return flow == OP_FLOW_BRANCH || flow == OP_FLOW_JUMP ? instruction->targets.count : 0;
}

static inline uint32_t code_target_place(const Code *code, const CodeInstruction *instruction,
                                         uint32_t index) {
    return code_label_place(code, code->targets.items[instruction->targets.first + index]);
}

uint32_t code_max_stack(const Code *code);
void code_write_debug(const Code *code, Token method, Token locals);

#endif

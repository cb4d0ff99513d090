/* What the stages that turn one function into machine code share. */
#ifndef VM_X64_GENERATOR_H
#define VM_X64_GENERATOR_H

#include "vm/ir/graph.h"
#include "vm/x64/machine.h"

/* A Register or, from REGISTER_COUNT on, a word of the frame's spill area. */
typedef uint32_t Home;
#define NO_HOME UINT32_MAX

/* Instruction number n reads its operands at position 2n, and writes its result at 2n + 1. */
typedef struct Range {
    uint32_t from, to; /* `to` is excluded */
    struct Range *next;
} Range;

/* A reason for two webs to have the same home, and how often it counts. */
typedef struct Affinity {
    struct Web *other;
    float frequency;
    struct Affinity *next;
} Affinity;

/* What gets a home: a value within one region, with the values that phis join it to. */
typedef struct Web {
    Range *ranges; /* ascending */
    Affinity *affinities;
    struct Web *merged; /* the web that has taken this one in, or NULL */
    uint32_t range_count;
    float weight;        /* how often it is read or written */
    float wanted_weight; /* how often it arrives or leaves in the `wanted` register */
    Home home;
    Home saved_at; /* where a volatile register is kept during calls, or 0 */
    uint8_t wanted;
    bool is_float, is_frameless, is_used;
} Web;

typedef VECTOR(Web *) Webs;

/* A move on an edge, unless the two get the same home. */
typedef struct Copy {
    Web *from, *to;
    float frequency;
    bool joins_regions;
} Copy;

/* A value has a home in each region in which it is live. The others are loops. */
enum { REGION_MAIN, REGION_FRAMELESS };

/* One way to give every value a home. */
typedef struct Allocation {
    uint32_t *regions; /* by block */
    bool has_regions;  /* more than one */
    Web *own_webs;     /* by ValueInfo.web: in the region that defines the value */
    Map other_webs;    /* by value and region */
    Webs webs;
    VECTOR(Copy) copies;
    RegisterSet pushed;
    float prologue_frequency;
    float cost; /* of its moves, spills and saves, in accesses to memory */
} Allocation;

typedef struct ValueInfo {
    uint32_t use_count;
    uint32_t position;
    uint32_t web;       /* counted from 1; 0 if the value needs no home */
    uint32_t epoch;     /* the number of changes to memory before it */
    bool is_fused;      /* its one user computes it */
    bool fills_word;    /* a store that also zeroes the next four bytes */
    bool is_in_header;  /* a RETAIN that the allocation has done */
    Label drop;         /* of a RELEASE */
    struct Save *saves; /* of a call */
} ValueInfo;

/* A web in a volatile register that is live across a call. */
typedef struct Save {
    const Web *web;
    struct Save *next;
} Save;

typedef struct BlockInfo {
    uint32_t from, to;  /* positions */
    uint32_t phi_index; /* its place among the predecessors of a successor with phis */
    bool needs_frame;
    bool is_aligned;
    Label label;
    IrBlock *forward; /* where jumps go instead, if it has no code */
} BlockInfo;

typedef struct Move {
    Home to, from; /* `from` is NO_HOME if the source is no home */
    Place source;
} Move;

/* Moves that happen at once. */
typedef struct Moves {
    VECTOR(Move) list;
    uint32_t *readers, *writers; /* by home; all zero between uses */
} Moves;

typedef struct Generator {
    Machine *machine;
    Assembler *code;
    IrFunction *function;
    Arena *arena;
    bool optimizes;

    /* From selection. */
    ValueInfo *values;
    BlockInfo *blocks;
    IrValue **holders; /* by value: the one whose home it shares; NULL outside blocks */
    uint32_t web_count, position_count;
    IrValues calls, divisions;
    uint32_t outgoing_words;

    Allocation allocation;
    uint32_t spill_words;
    Routine routine;

    /* While emitting. */
    IrBlock *block, *next_block;
    Label start;
    Moves moves;
    VECTOR(Stop) stops[SECTION_DATA];
} Generator;

static inline ValueInfo *info_of(const Generator *generator, const IrValue *value) {
    return &generator->values[value->id];
}

static inline BlockInfo *block_info(const Generator *generator, const IrBlock *block) {
    return &generator->blocks[block->id];
}

static inline bool is_fused(const Generator *generator, const IrValue *value) {
    return info_of(generator, value)->is_fused;
}

static inline bool is_call(const IrValue *value) {
    return ir_is_managed_call(value) || value->op == IR_CALL_NATIVE;
}

/* An indirect call's last operand is no argument. */
static inline uint32_t argument_count(const IrValue *call) {
    return call->operand_count - (call->op == IR_CALL_INDIRECT);
}

static inline uint32_t size_of(const IrValue *value) {
    return value->type == IR_I32 || value->type == IR_F32 ? 4 : 8;
}

/* Cold code may still turn out to run, so its loops count for more than the rest of it. */
static inline float frequency_of(const IrBlock *block) {
    if (block->is_cold) {
        const IrBlock *loop = block->loop;
        if (!loop || !loop->is_cold) return 1.0F / 4096;
        return loop->outer_loop && loop->outer_loop->is_cold ? 1.0F / 256 : 1.0F / 1024;
    }
    return block->frequency > 1.0F / 256 ? block->frequency : 1.0F / 256;
}

static inline float edge_frequency(const IrBlock *from, const IrBlock *to) {
    return frequency_of(from) < frequency_of(to) ? frequency_of(from) : frequency_of(to);
}

static inline IrValue *phi_operand(const Generator *generator, const IrValue *phi,
                                   const IrBlock *from) {
    return phi->operands[phi->operand_count == 1 ? 0 : block_info(generator, from)->phi_index];
}

static inline uint32_t region_of(const Generator *generator, const IrBlock *block) {
    return generator->allocation.regions[block->id];
}

static inline bool has_frame(const Generator *generator, const IrBlock *block) {
    return region_of(generator, block) != REGION_FRAMELESS;
}

static inline Web *web_leader(Web *web) {
    while (web->merged) web = web->merged;
    return web;
}

/* ---- The stages, in order ---- */

/* select.c: numbers the instructions, and decides which become part of their users. */
void x64_select(Generator *generator);

/* regions.c. Each returns false if it finds no such region. */
bool x64_find_frameless_region(Generator *generator, uint32_t *regions);
bool x64_find_loop_regions(Generator *generator, uint32_t *regions);

/* webs.c: fills in the webs and copies of an Allocation that has its regions. */
void x64_build_webs(Generator *generator);

/* Makes one of two webs, unless they are ever live together. */
bool x64_merge_webs(Web *a, Web *b);

/* A value's web in a region that does not define it. */
Web *x64_foreign_web(Generator *generator, const IrValue *value, uint32_t region);

/* The value's web in that block; NULL if it needs no home. */
static inline Web *x64_web(Generator *generator, const IrValue *value, const IrBlock *block) {
    value = generator->holders[value->id];
    uint32_t number = value ? info_of(generator, value)->web : 0;
    if (!number) return NULL;
    if (generator->allocation.has_regions &&
        region_of(generator, block) != region_of(generator, value->block))
        return x64_foreign_web(generator, value, region_of(generator, block));
    return web_leader(&generator->allocation.own_webs[number - 1]);
}

/* allocate.c: gives every web a home, and every call its saves. */
void x64_allocate(Generator *generator);

/* frame.c */
void x64_plan_frame(Generator *generator);
void x64_record_routine(Generator *generator, Label start);

/* control.c */
void x64_emit_function(Generator *generator);

/* ---- operands.c: where values are, in the current block ---- */

Place x64_place_of_home(const Generator *generator, Home home);

/* Any kind of place. That of a fused load may take r11, and rax for a moment. */
Place x64_place(Generator *generator, const IrValue *value);

/* A register, memory, or an immediate that an instruction of that size takes. */
Place x64_operand(Generator *generator, const IrValue *value, uint32_t size, Register scratch);
Place x64_register_or_memory(Generator *generator, const IrValue *value, Register scratch);
Register x64_register(Generator *generator, const IrValue *value, Register scratch);

/* What a load, a store or an ADDRESS names. It may take r11, and rax for a moment. */
Place x64_address(Generator *generator, const IrValue *access);

/* The register in which to compute a value: its home, or else rax or xmm15. */
Register x64_target(Generator *generator, const IrValue *value);

/* Brings a computed value to its home. */
void x64_define(Generator *generator, const IrValue *value, Register reg);

/* ---- moves.c ---- */

void x64_add_move(Generator *generator, Home to, const IrValue *value, const IrBlock *block);
void x64_add_move_from(Generator *generator, Home to, Place source);

/* Emits the moves that were added. It changes r11, and rax only to move into the frame. */
void x64_emit_moves(Generator *generator);

/* ---- frame.c ---- */

void x64_emit_prologue(Generator *generator);
void x64_emit_epilogue(Generator *generator);
void x64_emit_parameters(Generator *generator);
void x64_emit_return(Generator *generator, const IrValue *value);

/* Makes the address after the call just emitted a place where `value` may throw or be seen. */
void x64_add_stop(Generator *generator, const IrValue *value);

/* Raises the fault here; or out of line, if the flag is set. */
void x64_emit_fault(Generator *generator, const IrValue *value, Fault fault);
void x64_emit_fault_if(Generator *generator, Flag flag, const IrValue *value, Fault fault);

/* ---- calls.c ---- */

void x64_emit_call(Generator *generator, const IrValue *call);
void x64_emit_throw(Generator *generator, const IrValue *value);

/* Reloads the volatile registers that were live across the call. */
void x64_emit_restores(Generator *generator, const IrValue *call);

/* ---- arithmetic.c ---- */

/* Anything from ADD to SELECT. */
void x64_emit_arithmetic(Generator *generator, const IrValue *value);

/* Compares the first two operands, and returns the flag that says the condition holds. */
Flag x64_emit_condition(Generator *generator, const IrValue *value);

/* The instruction for an integer operation that can update memory; else ALU_CMP. */
Alu x64_alu_of(const IrValue *value);

/* ---- objects.c ---- */

/* The quick way for a call of support_new_vector, once the volatile registers are saved: it leaves
   a small array in rax and jumps to `made`, or else falls through with nothing changed. */
void x64_emit_small_vector(Generator *generator, const IrValue *call, Label made);

/* Anything from ADDRESS to NEW_CLOSURE, ASK, RETAIN and RELEASE. */
void x64_emit_object_operation(Generator *generator, const IrValue *value);

#endif

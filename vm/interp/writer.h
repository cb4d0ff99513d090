/* Writing register code: what translate.c, control.c and fuse.c share. */
#ifndef VM_INTERP_WRITER_H
#define VM_INTERP_WRITER_H

#include "vm/interp/code.h"
#include "vm/interp/registers.h"

/* A word that is to hold the distance from `origin` to a block. */
typedef struct Reference {
    uint32_t word, origin;
    const IrBlock *block;
} Reference;

typedef struct Writer {
    Interpreter *interpreter;
    IrFunction *function;
    Arena *arena;
    Registers registers;
    uint32_t slots_offset, frame_size;
    const IrBlock *block, *next_block; /* the one being written, and the one that follows it */

    VECTOR(Word) words;
    uint32_t instruction; /* where the newest starts */
    VECTOR(Stop) stops;   /* a landing is its block's id until all are placed */
    VECTOR(Reference) references;
    VECTOR(uint32_t) frame_size_words;

    VECTOR(Word) scratch; /* registers that last for one IR operation */
    uint32_t scratch_used;
    IrValues hoisted; /* constants that loops use, which are loaded once, on entry */
    Word *hoisted_in; /* by id */
} Writer;

/* An instruction's operands for some Place. */
typedef struct Memory {
    Place place;
    uint32_t count;
    Word words[4];
} Memory;

#define WORDS(...) COUNT_OF(((Word[]){__VA_ARGS__})), ((Word[]){__VA_ARGS__})

/* writer.c */

void writer_begin(Writer *writer, Instruction instruction);
void writer_words(Writer *writer, size_t count, const Word *words);
void writer_wide(Writer *writer, Wide wide);

/* `writer_emit(writer, DO_MOVE, WORDS(to, from))`. Evaluating an operand may itself emit. */
void writer_emit(Writer *writer, Instruction instruction, size_t count, const Word *words);

/* Records that the newest instruction is where `value` can throw, or be seen. */
void writer_stop(Writer *writer, const IrValue *value);

/* Makes operand `operand` of the newest instruction a target. */
void writer_aim(Writer *writer, uint32_t operand, const IrBlock *block);

/* The register of a value that has one, else 0. */
Word writer_register(const Writer *writer, const IrValue *value);
Word writer_scratch(Writer *writer);

/* A register that holds the value, even if that is a constant or a slot's address. */
Word writer_use(Writer *writer, IrValue *value);

/* For an instruction's second form: an immediate if the value fits one, else as writer_use. */
Word writer_use_either(Writer *writer, IrValue *value);
void writer_load(Writer *writer, Word to, const IrValue *value);

static inline bool is_immediate(const IrValue *value) {
    return value->op == IR_CONST && value->integer == (Word)value->integer;
}

static inline Instruction test_instruction(Test test, IrCondition condition) {
    return (Instruction)(DO_COMPARE_EQ + (int)condition * TEST_COUNT + (int)test);
}

/* translate.c */

/* Writes `a condition b` of a COMPARE, SELECT, CHECK or BRANCH. */
void translate_test(Writer *writer, Test test, IrCondition condition, Word first,
                    const IrValue *value);

/* A load or a store. With `is_checked` its base must be in a register, with no index. */
void translate_access(Writer *writer, const IrValue *access, bool is_checked);

/* control.c */

/* The first block with any code that control reaches from this one. */
const IrBlock *control_destination(const Writer *writer, const IrBlock *block);

/* Which way to write a BRANCH: jump to `taken` if `condition` holds, then go to `otherwise`. */
typedef struct Fork {
    IrCondition condition;
    const IrBlock *taken, *otherwise;
} Fork;

Fork control_fork(const Writer *writer, const IrValue *branch);

/* Ends a fork whose test is the newest instruction. */
void control_end_fork(Writer *writer, Fork fork);

/* The BRANCH that comes straight after `value`, perhaps by a jump that needs no moves; or NULL. */
const IrValue *control_branch_after(const Writer *writer, const IrValue *value);

void control_go_to(Writer *writer, const IrBlock *block);
void control_translate(Writer *writer, const IrValue *end);

/* fuse.c */

/* Writes one instruction for a run of operations from `first` on, and returns the last of them;
   or writes nothing and returns NULL. */
const IrValue *fuse_operations(Writer *writer, const IrValue *first);

#endif

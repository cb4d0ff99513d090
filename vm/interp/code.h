/* Register code and its frames: what the translator makes and the interpreter runs. */
#ifndef VM_INTERP_CODE_H
#define VM_INTERP_CODE_H

#include "vm/interp/interp.h"

typedef enum Instruction {
#define INSTRUCTION(name) DO_##name,
#include "vm/interp/instructions.def"
    INSTRUCTION_COUNT
} Instruction;

/* The instructions of one condition, as distances from its first. */
typedef enum Test {
    TEST_COMPARE = 0,
    TEST_BRANCH = DO_BRANCH_EQ - DO_COMPARE_EQ,
    TEST_CHECK = DO_CHECK_EQ - DO_COMPARE_EQ,
    TEST_STEP = DO_STEP_EQ - DO_COMPARE_EQ,
    TEST_COUNT = DO_COMPARE_NE - DO_COMPARE_EQ,
} Test;

/* How an instruction names memory. */
typedef enum Place {
    PLACE_FIELD,   /* base, offset */
    PLACE_CHECKED, /* the same, but a null base raises FAULT_NULL_REFERENCE */
    PLACE_ELEMENT, /* base, offset, index, scale */
    PLACE_FRAME,   /* offset */
    PLACE_REGION,  /* offset from the base of the loader's region */
} Place;

typedef enum Raising { RAISING_THROW, RAISING_RETHROW, RAISING_RESUME } Raising;

/* An instruction is the address of its handler, in two words, and then its operands. */
typedef int32_t Word;

typedef union __attribute__((packed, aligned(4))) Wide {
    const void *handler;
    Native *function;
    uint64_t *counter;
    int64_t integer;
} Wide;

enum { WIDE_WORDS = sizeof(Wide) / sizeof(Word) };

/* A reference or managed pointer that a frame lets go of when an exception leaves it. */
typedef struct Owned {
    void *constant;
    uint32_t in_register; /* 0 for a constant */
    bool is_pointer;
} Owned;

/* An instruction at which a frame can be seen, or left by an exception. */
typedef struct Stop {
    uint32_t position, landing; /* in words; no landing is 0 */
    const Site *site;
    const Owned *owned;
    uint32_t owned_count;
} Stop;

/* A method's `entry`. */
typedef struct Code {
    uint32_t frame_size, slots_offset;
    const FrameLayout *layout;
    const Stop *stops; /* by position */
    uint32_t stop_count;
    Word words[];
} Code;

/* Opens a frame: then come the arguments, the other registers, the slots, and registers for
   constants. Frames rise from the stack's `low` while C code comes down from its `high`.

   Stack.top is such a record with no frame behind it. Engine.invoke starts with one that has no
   code, and whose `caller` is the earlier top. */
typedef struct Record {
    const Word *return_to;
    struct Record *caller;
    const Code *code;
    Value registers[];
} Record;

typedef struct Interpreter {
    Engine engine;
    Runtime *runtime;
    const void *const *handlers;
    Word halt[1 + WIDE_WORDS]; /* the end of a call, and a HALT */
} Interpreter;

/* Where the interpreter goes on. */
typedef struct Resumption {
    Record *frame;
    const Word *at;
} Resumption;

/* run.c */

/* Runs until a HALT, and returns the exception that got there, if any. With no frame, it only
   fills in `handlers`. */
Object *interp_run(Interpreter *interpreter, Record *frame, const Word *at);

/* engine.c. Each takes a position inside, or at the end of, the instruction that is running. */

void interp_publish(Interpreter *interpreter, Record *frame, const Word *at);
Resumption interp_unwind(Interpreter *interpreter, Record *frame, const Word *at);

/* translate.c */

const Code *interp_translate(Interpreter *interpreter, IrFunction *function);

#endif

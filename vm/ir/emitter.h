/* Writes instructions at the end of a block, folding them as they come. */
#ifndef VM_IR_EMITTER_H
#define VM_IR_EMITTER_H

#include "vm/ir/graph.h"

/* Where an exception goes, in `variable`. With no block, it leaves the function. */
typedef struct Handler {
    IrBlock *block;
    uint32_t variable;
} Handler;

typedef struct Emitter {
    IrFunction *function;
    IrBlock *block; /* NULL after a transfer of control */
    Handler handler;
    Site here;        /* with no method, the code passes for its caller's */
    const Site *site; /* `here` made lasting, on first need; clear it when `here` changes */
} Emitter;

/* Memory at base + index * scale + offset. */
typedef struct Address {
    IrValue *base, *index;
    int32_t offset;
    uint8_t scale;
    bool is_captured, is_immutable;
    const void *place;
} Address;

/* Where code goes on after an instruction that was taken out. */
typedef struct Opening {
    IrBlock *continuation;
    uint32_t result; /* the variable to set first, if the instruction had a result */
} Opening;

/* Takes an instruction that can throw out of its block, and leaves an emitter in its place. */
Emitter ir_open(IrFunction *function, IrValue *value, Opening *gap);

/* Returns what the value folds to, which may be another value or, for a check, NULL. */
IrValue *ir_emit(Emitter *emitter, IrValue *value);

IrValue *ir_unary(Emitter *emitter, IrOp op, IrType type, IrValue *a);
IrValue *ir_binary(Emitter *emitter, IrOp op, IrValue *a, IrValue *b);

/* The same, with a constant of a's type; a shift's count is an I32. */
IrValue *ir_binary_with(Emitter *emitter, IrOp op, IrValue *a, int64_t b);

IrValue *ir_compare(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b);
void ir_require(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b, Fault fault);
void ir_require_object(Emitter *emitter, IrValue *value);

IrValue *ir_get(Emitter *emitter, uint32_t variable);
void ir_set(Emitter *emitter, uint32_t variable, IrValue *value);

IrValue *ir_address(Emitter *emitter, Address address);
IrValue *ir_new_load(IrFunction *function, Address address, Storage storage);
IrValue *ir_new_store(IrFunction *function, Address address, Storage storage, IrValue *value);
IrValue *ir_load(Emitter *emitter, Address address, Storage storage);
void ir_store(Emitter *emitter, Address address, Storage storage, IrValue *value);

/* A field that the VM sets once: of an object, which is not null. */
IrValue *ir_load_fixed(Emitter *emitter, IrValue *object, int32_t offset, Storage storage);
IrValue *ir_load_type(Emitter *emitter, IrValue *object);
IrValue *ir_ask(Emitter *emitter, IrValue *object, uint32_t question);
void ir_tally(Emitter *emitter, uint64_t *counter, int64_t amount);

/* `op` is any kind of managed call; `method` gives its signature. */
IrValue *ir_new_call(IrFunction *function, IrOp op, Method *method, uint32_t count,
                     IrValue *const *operands);
IrValue *ir_call(Emitter *emitter, Method *method, uint32_t count, IrValue *const *arguments);
IrValue *ir_call_native(Emitter *emitter, const NativeInfo *native, IrType result, uint32_t count,
                        IrValue *const *arguments);

/* These end the block. */
void ir_jump(Emitter *emitter, IrBlock *to);
void ir_branch(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b, IrBlock *yes,
               IrBlock *no);
void ir_end(Emitter *emitter, IrOp op, IrValue *operand_or_null);

#define RARELY 0.0F

/* Structured choices: begin_if, then perhaps begin_else, then end_if, each taking what the last
   returned. `chance` is how often the condition holds. */
IrBlock *ir_begin_if(Emitter *emitter, IrCondition condition, IrValue *a, IrValue *b, float chance);
IrBlock *ir_begin_else(Emitter *emitter, IrBlock *otherwise, float chance);
void ir_end_if(Emitter *emitter, IrBlock *join);

#endif

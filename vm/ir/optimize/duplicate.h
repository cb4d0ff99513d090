/* What the passes that copy blocks share: keeping SSA form for the values that are copied. */
#ifndef VM_IR_OPTIMIZE_DUPLICATE_H
#define VM_IR_OPTIMIZE_DUPLICATE_H

#include "vm/ir/optimize/optimizer.h"

typedef struct Duplication {
    IrFunction *function;
    uint32_t value_count; /* at the start */
    uint32_t *variables;  /* as ssa_read_variables wants them */
    IrValue **copies;     /* of the values of the block in hand */
    bool changed;
} Duplication;

Duplication duplication_start(IrFunction *function);

/* Later code finds the block's values in variables, which the original and each copy set. */
void duplication_publish(Duplication *duplication, IrBlock *block);

/* Returns whether anything was copied. */
bool duplication_finish(Duplication *duplication);

#endif

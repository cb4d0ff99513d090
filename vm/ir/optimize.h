/* The optimizer. It works before any counting is written. */
#ifndef VM_IR_OPTIMIZE_H
#define VM_IR_OPTIMIZE_H

#include "vm/ir/ir.h"

/* Needs an ordered function in SSA form, and leaves one with no dead code. */
void optimize_function(IrFunction *function);

#endif

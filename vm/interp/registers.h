/* Gives each IR value a register, shared with others that are never live at the same time. */
#ifndef VM_INTERP_REGISTERS_H
#define VM_INTERP_REGISTERS_H

#include "vm/ir/ir.h"

/* Registers are numbered from 1, and the first ones receive the arguments. */
typedef struct Registers {
    uint32_t *of_value;  /* by id; 0 for a constant, a slot's address or no result */
    uint32_t *use_count; /* by id */
    uint32_t count;
} Registers;

Registers interp_assign_registers(IrFunction *function);

#endif

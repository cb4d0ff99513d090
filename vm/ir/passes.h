/* The passes that every function goes through. Each needs SSA form and keeps it. */
#ifndef VM_IR_PASSES_H
#define VM_IR_PASSES_H

#include "vm/ir/graph.h"

/* Whether the instruction may change any variable, and so free any object. */
static inline bool ir_writes_anything(const IrValue *value) {
    if (value->op == IR_CALL_NATIVE) return value->native->effect == NATIVE_WRITES;
    return ir_is_managed_call(value) || value->op == IR_CATCH;
}

/* Whether the instruction stores a reference or pointer that its place is to own. */
static inline bool ir_is_counted_store(const IrValue *value) {
    return ir_is_store(value) && ir_is_counted(value->operands[1]->type) && !value->is_weak;
}

/* Removes what nothing needs, and the slots that nothing names. Returns whether it found any. */
bool dead_code_remove(IrFunction *function);

/* How a REF or PTR is kept alive. */
typedef struct Ownership {
    bool is_owned;
    IrValue *root;    /* the owned value that keeps it alive: itself, another, or NULL for none */
    uint64_t fragile; /* the kinds of store that could cut it off from the root */
} Ownership;

/* Decides what can do without a count. The result is indexed by id. Needs ir_order. */
Ownership *borrow_analyze(IrFunction *function);

/* What a pointer points into, as far as the IR shows; any other value itself. */
static inline IrValue *borrow_holder(IrValue *value) {
    while (value->op == IR_ADDRESS) value = value->operands[0];
    return value;
}

/* Adds every RETAIN and RELEASE, and fills each `owned` list. Needs the frame; splits critical
 * edges. */
void counting_insert(IrFunction *function);

/* Marks what only leads to a throw as cold, and what cannot be avoided as not. Needs ir_order. */
void layout_find_cold_blocks(IrFunction *function);

/* Orders the blocks for an engine, and gives the slots their offsets. */
void layout_blocks(IrFunction *function);
void layout_frame(IrFunction *function);

#endif

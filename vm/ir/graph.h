/* Making and editing the IR's graph. */
#ifndef VM_IR_GRAPH_H
#define VM_IR_GRAPH_H

#include "vm/ir/ir.h"

/* The operands of a new value, as a count and an array: `ir_new_value(..., OPERANDS(a, b))`. */
#define OPERANDS(...) COUNT_OF(((IrValue *[]){__VA_ARGS__})), ((IrValue *[]){__VA_ARGS__})
#define NO_OPERANDS 0, NULL

IrType ir_type_of(Storage storage);
uint32_t ir_storage_size(Storage storage);

/* Whether a load or store at a fixed offset stays within the object that an instruction makes. */
static inline bool ir_is_inside(const IrValue *access, const IrValue *object) {
    return access->offset + (int64_t)ir_storage_size(access->storage) <=
           object->class->instance_size;
}

static inline bool ir_is_counted(IrType type) {
    return type == IR_REF || type == IR_PTR;
}

/* ---- Values ---- */

IrValue *ir_new_value(IrFunction *function, IrOp op, IrType type, uint32_t count,
                      IrValue *const *operands);
IrValue *ir_clone(IrFunction *function, const IrValue *value);

/* An I32 is kept sign-extended. A REF must be null or outlive the VM's code. */
IrValue *ir_constant(IrFunction *function, IrType type, int64_t integer);
IrValue *ir_real(IrFunction *function, IrType type, double real);
double ir_real_of(const IrValue *constant);

static inline IrValue *ir_int(IrFunction *function, int64_t integer) {
    return ir_constant(function, IR_I32, integer);
}

static inline IrValue *ir_pointer(IrFunction *function, const void *address) {
    return ir_constant(function, IR_PTR, (intptr_t)address);
}

static inline IrValue *ir_type_handle(IrFunction *function, const Type *type) {
    IrValue *handle = ir_int(function, type->handle);
    handle->is_type_handle = true;
    return handle;
}

static inline bool ir_is_constant(const IrValue *value, int64_t integer) {
    return value->op == IR_CONST && value->integer == integer;
}

/* The field that an access names, or NULL. Other places lie outside the loader's region. */
static inline const Field *ir_field_of(const IrFunction *function, const IrValue *access) {
    const Loader *loader = &function->runtime->loader;
    return (uintptr_t)access->place - (uintptr_t)loader->base < loader->size ? access->place : NULL;
}

/* A slot's type is a reference type, or is laid out. */
static inline uint32_t ir_slot_size(const Type *type) {
    return type->storage == STORAGE_STRUCT ? (uint32_t)align_up(type->size, 8) : 8;
}

static inline bool ir_slot_is_counted(const Type *type) {
    if (type->storage != STORAGE_STRUCT) return ir_is_counted(ir_type_of(type->storage));
    return type->references.count || type->byrefs.count;
}

IrSlot *ir_new_slot(IrFunction *function, Type *type);
uint32_t ir_new_variable(IrFunction *function, IrVariable variable);
IrValue *ir_new_get(IrFunction *function, uint32_t variable);
IrValue *ir_new_set(IrFunction *function, uint32_t variable, IrValue *value);

void ir_append(IrBlock *block, IrValue *value);
IrValue *ir_insert_before(IrValue *anchor, IrValue *value);

/* The first instruction that does not open the block: where new ones can go first. */
IrValue *ir_body_of(const IrBlock *block);

/* The first instruction that runs once `value` has its result. */
IrValue *ir_following(const IrValue *value);

/* Takes an instruction out of its block. One with a landing leaves a jump in its place. */
void ir_remove(IrFunction *function, IrValue *value);

/* Removes `value`; its uses become `by` when their operands are next resolved. */
void ir_replace(IrFunction *function, IrValue *value, IrValue *by);
IrValue *ir_resolve(IrValue *value);
void ir_resolve_operands(IrValue *value);
void ir_resolve_all(IrFunction *function);

/* ---- Blocks ---- */

IrBlock *ir_new_block(IrFunction *function, float frequency, bool is_cold);

/* Adds a last successor. Phis of `to` need an operand from ir_extend_phi. */
void ir_link(IrFunction *function, IrBlock *from, IrBlock *to);
void ir_extend_phi(IrFunction *function, IrValue *phi, IrValue *operand);

/* Removes a successor, with its phis' operands. */
void ir_unlink(IrBlock *from, uint32_t successor);

/* Makes the block end in a jump to one of its present successors. */
void ir_keep_successor(IrFunction *function, IrBlock *block, uint32_t successor);

/* Sends an edge elsewhere. The phis of `to` need an operand from ir_extend_phi. */
void ir_redirect(IrFunction *function, IrBlock *from, uint32_t successor, IrBlock *to);

/* Puts a new, empty block on an edge. */
IrBlock *ir_split_edge(IrFunction *function, IrBlock *from, uint32_t successor);

/* Moves `first`, the instructions after it and its block's successors to the end of `to`. */
void ir_move_tail(IrValue *first, IrBlock *to);

/* ---- Order ---- */

/* Drops unreachable blocks, lists the rest in reverse postorder, and finds dominators and loops.
   Any change to the edges outdates all that. */
void ir_order(IrFunction *function);

static inline bool ir_dominates(const IrBlock *a, const IrBlock *b) {
    return a->preorder <= b->preorder && b->preorder <= a->last_descendant;
}

bool ir_loop_contains(const IrBlock *header, const IrBlock *block);

/* Like ir_find_liveness, but a use of a value counts as one of `tracked[value->id]`, if any. */
void ir_find_liveness_of(IrFunction *function, IrValue *const *tracked);

/* ---- SSA form ---- */

/* Orders the function, and turns its variables into values and phis. */
void ssa_construct(IrFunction *function);

/* Makes every use that is outside the defining block of a value with `variables[id]` != 0 read
   variable `variables[id] - 1` instead. `count` is the array's length. */
void ssa_read_variables(IrFunction *function, const uint32_t *variables, uint32_t count);

/* Stops the process, with a dump, if the function breaks a rule of ir.h. `pass` is blamed. */
void ir_check(IrFunction *function, const char *pass);

#endif

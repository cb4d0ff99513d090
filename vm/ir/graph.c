#include "vm/ir/graph.h"

#define PURE TRAIT_PURE
#define COMMUTES TRAIT_COMMUTES
#define READS TRAIT_READS
#define WRITES TRAIT_WRITES
#define THROWS TRAIT_THROWS
#define ENDS TRAIT_ENDS
#define KEEP TRAIT_KEEP
#define CALLS (READS | WRITES | THROWS)

const IrOpInfo ir_op_info[IR_OP_COUNT] = {
#define OP(id, text, traits) [IR_##id] = {text, traits},
#include "vm/ir/ops.def"
};

IrType ir_type_of(Storage storage) {
    switch (storage) {
    case STORAGE_NONE: return IR_VOID;
    case STORAGE_I64: return IR_I64;
    case STORAGE_F32: return IR_F32;
    case STORAGE_F64: return IR_F64;
    case STORAGE_OBJECT: return IR_REF;
    case STORAGE_BYREF:
    case STORAGE_STRUCT: return IR_PTR;
    default: return IR_I32;
    }
}

uint32_t ir_storage_size(Storage storage) {
    if (storage <= STORAGE_U8) return 1;
    if (storage <= STORAGE_U16) return 2;
    return storage == STORAGE_I32 || storage == STORAGE_F32 ? 4 : 8;
}

IrCondition ir_negate(IrCondition condition, IrType operands) {
    unsigned negated = condition ^ 1U;
    if (!ir_is_float(operands) || condition <= IR_NE) return negated;
    return negated >= IR_ULT ? negated - (IR_ULT - IR_LT) : negated + (IR_ULT - IR_LT);
}

IrCondition ir_swap(IrCondition condition) {
    static const uint8_t swapped[] = {IR_EQ, IR_NE,  IR_GT,  IR_LE,  IR_LT,
                                      IR_GE, IR_UGT, IR_ULE, IR_ULT, IR_UGE};
    return swapped[condition];
}

/* A phi's array has room up to a power of two, so that adding predecessors is linear. */
static uint32_t phi_capacity(uint32_t count) {
    uint32_t capacity = 2;
    while (capacity < count) capacity *= 2;
    return capacity;
}

IrValue *ir_new_value(IrFunction *function, IrOp op, IrType type, uint32_t count,
                      IrValue *const *operands) {
    uint32_t capacity = op == IR_PHI ? phi_capacity(count) : count;
    IrValue *value = arena_allocate(function->arena, sizeof(IrValue) + capacity * sizeof(void *));
    value->op = op;
    value->type = type;
    value->id = function->value_count++;
    value->operand_count = count;
    value->operands = (IrValue **)(value + 1);
    for (uint32_t i = 0; operands && i < count; i++) value->operands[i] = operands[i];
    return value;
}

/* The spare operand is for an index, which folding may add to an access. */
IrValue *ir_clone(IrFunction *function, const IrValue *value) {
    IrValue *clone = ir_new_value(function, value->op, value->type, value->operand_count + 1, NULL);
    memcpy(clone->operands, value->operands, value->operand_count * sizeof(void *));
    IrValue fresh = *clone;
    *clone = *value;
    clone->id = fresh.id;
    clone->operands = fresh.operands;
    return clone;
}

IrValue *ir_constant(IrFunction *function, IrType type, int64_t integer) {
    if (type == IR_I32) integer = (int32_t)integer;
    IrValue *constant = map_get(&function->constants[type], (uint64_t)integer);
    if (constant) return constant;
    constant = ir_new_value(function, IR_CONST, type, NO_OPERANDS);
    constant->integer = integer;
    constant->never_null = ir_is_counted(type) && integer != 0;
    if (type == IR_REF && integer) {
        constant->known_type = object_type(&function->runtime->heap, (Object *)(intptr_t)integer);
        constant->is_exact = true;
    }
    map_put(function->arena, &function->constants[type], (uint64_t)integer, constant);
    return constant;
}

IrValue *ir_real(IrFunction *function, IrType type, double real) {
    if (type == IR_F64) return ir_constant(function, type, ((Value){.f64 = real}).i64);
    return ir_constant(function, type, (uint32_t)((Value){.f32 = (float)real}).i32);
}

double ir_real_of(const IrValue *constant) {
    if (constant->type == IR_F64) return ((Value){.i64 = constant->integer}).f64;
    return ((Value){.i32 = (int32_t)constant->integer}).f32;
}

IrSlot *ir_new_slot(IrFunction *function, Type *type) {
    IrSlot *slot = ARENA_NEW(function->arena, IrSlot);
    slot->type = type;
    slot->variable = NO_VARIABLE;
    slot->address = ir_new_value(function, IR_SLOT, IR_PTR, NO_OPERANDS);
    slot->address->slot = slot;
    slot->address->never_null = true;
    VECTOR_PUSH(function->arena, &function->slots, slot);
    return slot;
}

uint32_t ir_new_variable(IrFunction *function, IrVariable variable) {
    VECTOR_PUSH(function->arena, &function->variables, variable);
    return function->variables.count - 1;
}

IrValue *ir_new_get(IrFunction *function, uint32_t variable) {
    IrVariable declared = function->variables.items[variable];
    IrValue *get = ir_new_value(function, IR_GET, declared.type, NO_OPERANDS);
    get->index = variable;
    get->storage = declared.storage;
    get->known_type = declared.known_type;
    return get;
}

IrValue *ir_new_set(IrFunction *function, uint32_t variable, IrValue *value) {
    IrValue *set = ir_new_value(function, IR_SET, IR_VOID, OPERANDS(value));
    set->index = variable;
    return set;
}

void ir_append(IrBlock *block, IrValue *value) {
    value->block = block;
    value->previous = block->last;
    value->next = NULL;
    *(block->last ? &block->last->next : &block->first) = value;
    block->last = value;
}

IrValue *ir_insert_before(IrValue *anchor, IrValue *value) {
    value->block = anchor->block;
    value->previous = anchor->previous;
    value->next = anchor;
    *(anchor->previous ? &anchor->previous->next : &anchor->block->first) = value;
    anchor->previous = value;
    return value;
}

IrValue *ir_body_of(const IrBlock *block) {
    IrValue *value = block->first;
    while (value->op == IR_PHI || value->op == IR_PARAM || value->op == IR_CATCH)
        value = value->next;
    return value;
}

IrValue *ir_following(const IrValue *value) {
    if (!value->next) return ir_body_of(value->block->successors.items[0]);
    return value->op == IR_PHI || value->op == IR_PARAM ? ir_body_of(value->block) : value->next;
}

static void detach(IrValue *value) {
    *(value->previous ? &value->previous->next : &value->block->first) = value->next;
    *(value->next ? &value->next->previous : &value->block->last) = value->previous;
    value->block = NULL;
}

void ir_remove(IrFunction *function, IrValue *value) {
    if (ir_landing(value) && !ir_has(value, TRAIT_ENDS))
        ir_keep_successor(function, value->block, 0);
    else detach(value);
}

void ir_replace(IrFunction *function, IrValue *value, IrValue *by) {
    value->replacement = by;
    ir_remove(function, value);
}

IrValue *ir_resolve(IrValue *value) {
    IrValue *final = value;
    while (final->replacement) final = final->replacement;
    while (value != final) {
        IrValue *next = value->replacement;
        value->replacement = final;
        value = next;
    }
    return final;
}

void ir_resolve_operands(IrValue *value) {
    for (uint32_t i = 0; i < value->operand_count; i++)
        if (value->operands[i]->replacement) value->operands[i] = ir_resolve(value->operands[i]);
}

void ir_resolve_all(IrFunction *function) {
    IR_EACH_BLOCK (block, function->blocks)
        IR_EACH (value, block) ir_resolve_operands(value);
}

IrBlock *ir_new_block(IrFunction *function, float frequency, bool is_cold) {
    IrBlock *block = ARENA_NEW(function->arena, IrBlock);
    block->id = function->blocks.count;
    block->frequency = frequency;
    block->is_cold = is_cold;
    VECTOR_PUSH(function->arena, &function->blocks, block);
    return block;
}

uint32_t ir_predecessor_index(const IrBlock *block, const IrBlock *predecessor) {
    uint32_t index = predecessor->place_in_join;
    if (index < block->predecessors.count && block->predecessors.items[index] == predecessor)
        return index;
    for (index = 0; block->predecessors.items[index] != predecessor;) index++;
    return index;
}

/* All that can throw in a long `try` block leads to one place, too many edges to search. */
static void set_predecessor(IrBlock *block, uint32_t index, IrBlock *predecessor) {
    enum { MOST_SEARCHED = 8 };
    block->predecessors.items[index] = predecessor;
    if (index >= MOST_SEARCHED) predecessor->place_in_join = index;
}

static void add_predecessor(IrFunction *function, IrBlock *block, IrBlock *predecessor) {
    VECTOR_PUSH(function->arena, &block->predecessors, NULL);
    set_predecessor(block, block->predecessors.count - 1, predecessor);
}

void ir_link(IrFunction *function, IrBlock *from, IrBlock *to) {
    VECTOR_PUSH(function->arena, &from->successors, to);
    add_predecessor(function, to, from);
}

void ir_extend_phi(IrFunction *function, IrValue *phi, IrValue *operand) {
    uint32_t capacity = phi_capacity(phi->operand_count);
    if (phi->operand_count == capacity)
        phi->operands = vector_grow(function->arena, phi->operands, &capacity, sizeof(void *));
    phi->operands[phi->operand_count++] = operand;
}

static void forget_predecessor(IrBlock *block, const IrBlock *predecessor) {
    uint32_t index = ir_predecessor_index(block, predecessor);
    IrBlock *moved = VECTOR_POP(&block->predecessors);
    set_predecessor(block, index, moved);
    IR_EACH_PHI (phi, block) phi->operands[index] = phi->operands[--phi->operand_count];
}

void ir_unlink(IrBlock *from, uint32_t successor) {
    IrBlock **successors = from->successors.items;
    forget_predecessor(successors[successor], from);
    from->successors.count--;
    for (uint32_t i = successor; i < from->successors.count; i++) successors[i] = successors[i + 1];
}

void ir_keep_successor(IrFunction *function, IrBlock *block, uint32_t successor) {
    for (uint32_t i = 0; i < block->successors.count; i++)
        if (i != successor) forget_predecessor(block->successors.items[i], block);
    block->successors.items[0] = block->successors.items[successor];
    block->successors.count = 1;
    detach(block->last);
    ir_append(block, ir_new_value(function, IR_JUMP, IR_VOID, NO_OPERANDS));
}

void ir_redirect(IrFunction *function, IrBlock *from, uint32_t successor, IrBlock *to) {
    forget_predecessor(from->successors.items[successor], from);
    from->successors.items[successor] = to;
    add_predecessor(function, to, from);
}

IrBlock *ir_split_edge(IrFunction *function, IrBlock *from, uint32_t successor) {
    IrBlock *to = from->successors.items[successor];
    float frequency = from->frequency < to->frequency ? from->frequency : to->frequency;
    /* What the other side of a branch takes, this side does not. */
    if (from->last->op == IR_BRANCH) {
        const IrBlock *other = from->successors.items[!successor];
        float rest = from->frequency - other->frequency;
        if (other->predecessors.count == 1 && rest >= 0 && rest < frequency) frequency = rest;
    }
    IrBlock *middle = ir_new_block(function, frequency, from->is_cold || to->is_cold);
    ir_append(middle, ir_new_value(function, IR_JUMP, IR_VOID, NO_OPERANDS));
    set_predecessor(to, ir_predecessor_index(to, from), middle);
    from->successors.items[successor] = middle;
    VECTOR_PUSH(function->arena, &middle->predecessors, from);
    VECTOR_PUSH(function->arena, &middle->successors, to);
    return middle;
}

void ir_move_tail(IrValue *first, IrBlock *to) {
    IrBlock *from = first->block;
    from->last = first->previous;
    *(from->last ? &from->last->next : &from->first) = NULL;
    for (IrValue *value = first, *next; value; value = next) {
        next = value->next;
        ir_append(to, value);
    }
    to->successors = from->successors;
    from->successors = (IrBlocks){0};
    IR_EACH_BLOCK (successor, to->successors)
        set_predecessor(successor, ir_predecessor_index(successor, from), to);
}

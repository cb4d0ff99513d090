/* A struct would stay in memory for the sake of one rare call that takes its address, such as the
   one that suspends an async method. Such a call gets a copy instead, which is read back after it.
   The struct itself can then become values. */
#include "vm/ir/emitter.h"
#include "vm/ir/optimize/optimizer.h"

enum { MOST_LOANS = 6 };

#define RARE_SHARE 0.1F

typedef struct Lender {
    IrValues calls;
    float used, lent; /* how often */
    bool is_stuck;    /* something else needs its address */
} Lender;

static bool is_part_address(const IrValue *value) {
    return value->op == IR_ADDRESS && !ir_index(value) && value->operands[0]->op == IR_SLOT;
}

static IrValue *slot_behind(IrValue *pointer) {
    if (is_part_address(pointer)) return pointer->operands[0];
    return pointer->op == IR_SLOT ? pointer : NULL;
}

/* A pointer outlives a call only in its result, or in a ref struct that the callee can write. */
static bool may_keep_pointer(const IrValue *call, uint32_t operand) {
    const Method *callee = call->method;
    if (call->op != IR_CALL || callee->kind != METHOD_KIND_IL) return true;
    if (callee->result->kind == TYPE_KIND_BYREF || callee->result->is_ref_struct) return true;
    for (uint32_t i = 0; i < callee->parameters.count; i++) {
        const Type *type = callee->parameters.items[i];
        if (type->kind == TYPE_KIND_BYREF && type->element->is_ref_struct) return true;
    }
    return operand && !callee->is_static && callee->owner->is_ref_struct;
}

static void note_use(IrFunction *function, Lender *lender, IrValue *user, uint32_t operand) {
    float frequency = user->block->is_cold ? 0 : user->block->frequency;
    if (operand == 0 && (ir_is_load(user) || ir_is_store(user)) && !ir_index(user)) {
        lender->used += frequency;
    } else if (may_keep_pointer(user, operand)) {
        lender->is_stuck = true;
    } else if (!lender->calls.count || VECTOR_LAST(&lender->calls) != user) {
        VECTOR_PUSH(function->scratch, &lender->calls, user);
        lender->lent += frequency;
    }
}

/* By the id of a slot's address. */
static Lender **find_lenders(IrFunction *function) {
    Lender **lenders = ARENA_ARRAY(function->scratch, Lender *, function->value_count);
    for (uint32_t i = 0; i < function->slots.count; i++)
        lenders[function->slots.items[i]->address->id] = ARENA_NEW(function->scratch, Lender);
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (user, block) {
            for (uint32_t i = 0; !is_part_address(user) && i < user->operand_count; i++) {
                const IrValue *slot = slot_behind(user->operands[i]);
                if (slot) note_use(function, lenders[slot->id], user, i);
            }
        }
    }
    return lenders;
}

/* A slot that holds references costs every call of the function, even if only cold code uses it. */
static bool is_worth_lending(const IrSlot *slot, const Lender *lender) {
    const Type *type = slot->type;
    if (slot->is_pinned || slot->stays || lender->is_stuck || !lender->calls.count ||
        lender->calls.count > MOST_LOANS || (type->storage == STORAGE_STRUCT && !type->leaves))
        return false;
    float copied = lender->lent * (float)(type->storage == STORAGE_STRUCT ? type->leaf_count : 1);
    return copied < (lender->used + (float)ir_slot_is_counted(type)) * RARE_SHARE;
}

/* A loan is empty between calls: it is filled without releasing, and emptied when it is read. */
static void move_part(IrFunction *function, IrSlot *to, IrSlot *from, Leaf part, IrValue *before) {
    Address address = {from->address, .offset = (int32_t)part.offset};
    IrValue *value = ir_insert_before(before, ir_new_load(function, address, part.storage));
    if (value->type == IR_REF) value->known_type = part.field ? part.field->type : from->type;
    if (from->is_loan && ir_is_counted(value->type))
        ir_insert_before(before, ir_new_store(function, address, part.storage,
                                              ir_constant(function, value->type, 0)));
    address.base = to->address;
    IrValue *store = ir_insert_before(before, ir_new_store(function, address, part.storage, value));
    store->initializes = to->is_loan && ir_is_counted(value->type);
}

static void move(IrFunction *function, IrSlot *to, IrSlot *from, IrValue *before) {
    const Type *type = from->type;
    if (type->storage != STORAGE_STRUCT)
        move_part(function, to, from, (Leaf){.storage = type->storage}, before);
    else
        for (uint32_t i = 0; i < type->leaf_count; i++)
            move_part(function, to, from, type->leaves[i], before);
}

static void lend_to(IrFunction *function, IrSlot *slot, IrSlot *loan, IrValue *call) {
    move(function, loan, slot, call);
    for (uint32_t i = 0; i < call->operand_count; i++) {
        IrValue **pointer = &call->operands[i];
        if (slot_behind(*pointer) != slot->address) continue;
        if (is_part_address(*pointer))
            pointer = (*pointer = ir_insert_before(call, ir_clone(function, *pointer)))->operands;
        *pointer = loan->address;
    }
    move(function, slot, loan, ir_following(call));
    if (ir_landing(call)) move(function, slot, loan, ir_body_of(ir_landing(call)));
}

bool lend_copies(IrFunction *function) {
    uint32_t count = function->slots.count;
    Lender **lenders = count ? find_lenders(function) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        IrSlot *slot = function->slots.items[i];
        const Lender *lender = lenders[slot->address->id];
        if (!is_worth_lending(slot, lender)) continue;
        IrSlot *loan = ir_new_slot(function, slot->type);
        loan->stays = loan->is_loan = true;
        for (uint32_t j = 0; j < lender->calls.count; j++)
            lend_to(function, slot, loan, lender->calls.items[j]);
    }
    return function->slots.count > count;
}

/* Writes the counting. Until now the IR has read as if a collector kept every object alive.

   An owned value is released right after its last use, or that of anything borrowed from it. Where
   that last use consumes it, the count moves instead. */
#include "vm/ir/emitter.h"
#include "vm/ir/live_set.h"
#include "vm/ir/passes.h"
#include "vm/ir/support.h"

enum { MOST_INLINE_DROPS = 16 };

typedef struct Counting {
    IrFunction *function;
    const Ownership *ownership;
    LiveSet live;   /* of owned values */
    LiveSet ahead;  /* on an edge, what the successor keeps */
    IrValues loans; /* counts taken just for one instruction */
} Counting;

static bool is_owned(const Counting *counting, const IrValue *value) {
    return counting->ownership[value->id].is_owned;
}

static void count(IrFunction *function, IrOp op, IrValue *value, IrValue *before) {
    IrValue *instruction = ir_new_value(function, op, IR_VOID, OPERANDS(value));
    instruction->never_null = value->never_null;
    value->is_exact |= value->known_type && question_type_is_exact(value->known_type);
    ir_insert_before(before, instruction);
}

/* Returns what it retained: NULL for null, statics and slots, which have no count. */
static IrValue *retain(IrFunction *function, IrValue *value, IrValue *before) {
    value = borrow_holder(value);
    if (value->op == IR_SLOT ||
        (value->op == IR_CONST && (value->type == IR_PTR || !value->integer)))
        return NULL;
    count(function, IR_RETAIN, value, before);
    return value;
}

static IrValue *consumed_by(const IrValue *value) {
    if (ir_is_counted_store(value)) return value->operands[1];
    bool consumes =
        value->op == IR_NEW_CLOSURE || (value->op >= IR_RETURN && value->op <= IR_RESUME);
    return consumes && value->operand_count && ir_is_counted(value->operands[0]->type)
               ? value->operands[0]
               : NULL;
}

static void release_old_content(IrFunction *function, IrValue *store) {
    Address address = {store->operands[0],
                       ir_index(store),
                       store->offset,
                       store->scale,
                       .is_captured = store->op == IR_STORE_CAPTURED,
                       .place = store->place};
    IrValue *old = ir_insert_before(store, ir_new_load(function, address, store->storage));
    old->known_type = store->known_type;
    count(function, IR_RELEASE, old, store->next);
}

static void drop_parts(IrFunction *function, IrSlot *slot, OffsetList offsets, Storage storage,
                       IrValue *before) {
    for (uint32_t i = 0; i < offsets.count; i++) {
        Address address = {.base = slot->address, .offset = (int32_t)offsets.items[i]};
        count(function, IR_RELEASE,
              ir_insert_before(before, ir_new_load(function, address, storage)), before);
    }
}

static uint32_t count_held_parts(const IrSlot *slot) {
    const Type *type = slot->type;
    if (slot->is_loan || !ir_slot_is_counted(type)) return 0;
    return type->storage == STORAGE_STRUCT ? type->references.count + type->byrefs.count : 1;
}

static void drop_slot(IrFunction *function, IrSlot *slot, IrValue *before) {
    static const uint32_t start = 0;
    const Type *type = slot->type;
    if (!count_held_parts(slot)) return;
    if (type->storage == STORAGE_STRUCT) {
        drop_parts(function, slot, type->references, STORAGE_OBJECT, before);
        drop_parts(function, slot, type->byrefs, STORAGE_BYREF, before);
    } else {
        drop_parts(function, slot, (OffsetList){&start, 1}, type->storage, before);
    }
}

static void drop_frame(IrFunction *function, IrValue *before) {
    uint32_t parts = 0;
    for (uint32_t i = 0; i < function->slots.count && parts <= MOST_INLINE_DROPS; i++)
        parts += count_held_parts(function->slots.items[i]);
    if (parts <= MOST_INLINE_DROPS) {
        for (uint32_t i = 0; parts && i < function->slots.count; i++)
            drop_slot(function, function->slots.items[i], before);
        return;
    }
    const IrSlot *any = function->slots.items[0];
    IrValue *clear = ir_new_value(function, IR_CALL_NATIVE, IR_VOID,
                                  OPERANDS(ir_pointer(function, function->frame), any->address,
                                           ir_int(function, any->offset)));
    clear->native = &support_clear_frame;
    ir_insert_before(before, clear);
}

/* A callee may cut off an argument that is only borrowed, so that gets a count for the call. */
static void lend_arguments(Counting *counting, IrValue *call) {
    for (uint32_t i = 0; i < call->operand_count; i++) {
        if (!counting->ownership[call->operands[i]->id].fragile) continue;
        IrValue *held = retain(counting->function, call->operands[i], call);
        if (held) VECTOR_PUSH(counting->function->arena, &counting->loans, held);
    }
}

/* Returns the operand whose count moves into the instruction, if any. */
static IrValue *supply_operands(Counting *counting, IrValue *value) {
    counting->loans.count = 0;
    if (ir_writes_anything(value)) lend_arguments(counting, value);
    IrValue *consumed = consumed_by(value), *moved = NULL;
    if (!consumed) return NULL;
    if (is_owned(counting, consumed) && !live_set_has(&counting->live, consumed)) moved = consumed;
    else consumed = retain(counting->function, consumed, value);
    if (value->op != IR_NEW_CLOSURE || !consumed) return moved;
    if (ir_landing(value))
        count(counting->function, IR_RELEASE, consumed, ir_body_of(ir_landing(value)));
    else VECTOR_PUSH(counting->function->arena, &value->owned, consumed);
    return moved;
}

static void list_owned(Counting *counting, IrValue *thrower, const IrValue *moved) {
    Arena *arena = counting->function->arena;
    for (uint32_t i = 0; i < counting->live.count; i++)
        if (counting->live.values[i] != moved)
            VECTOR_PUSH(arena, &thrower->owned, counting->live.values[i]);
    for (uint32_t i = 0; i < counting->loans.count; i++)
        VECTOR_PUSH(arena, &thrower->owned, counting->loans.items[i]);
}

static void return_loans(Counting *counting, IrValue *before) {
    for (uint32_t i = 0; i < counting->loans.count; i++)
        count(counting->function, IR_RELEASE, counting->loans.items[i], before);
}

static void count_instruction(Counting *counting, IrValue *value) {
    IrFunction *function = counting->function;
    IrValue *after = value->next;
    if (is_owned(counting, value)) {
        if (ir_is_load(value)) retain(function, value, after);
        if (!live_set_has(&counting->live, value)) count(function, IR_RELEASE, value, after);
        live_set_remove(&counting->live, value);
    }
    IrValue *moved = supply_operands(counting, value);
    return_loans(counting, after);
    for (uint32_t i = 0; i < value->operand_count; i++) {
        IrValue *dying = live_set_use(&counting->live, value->operands[i]);
        if (dying && dying != moved) count(function, IR_RELEASE, dying, after);
    }
    if (ir_has(value, TRAIT_THROWS)) list_owned(counting, value, moved);
    if (ir_is_counted_store(value) && !value->initializes) release_old_content(function, value);
}

/* Of what is held at the end of `block`, releases what the successor has no use for. */
static void count_edge(Counting *counting, IrBlock *block, IrBlock *successor,
                       const IrValue *moved) {
    IrValue *last = block->last, *before = last->op == IR_JUMP ? last : ir_body_of(successor);
    LiveSet *ahead = &counting->ahead;
    ahead->count = 0;
    for (uint32_t i = 0; i < successor->live_in.count; i++)
        live_set_use(ahead, successor->live_in.items[i]);
    uint32_t index = successor->first->op == IR_PHI ? ir_predecessor_index(successor, block) : 0;
    IR_EACH_PHI (phi, successor) {
        IrValue *operand = phi->operands[index];
        if (!is_owned(counting, phi)) continue;
        if (!is_owned(counting, operand) || !live_set_use(ahead, operand))
            retain(counting->function, operand, before);
    }
    return_loans(counting, before);
    for (uint32_t i = 0; i < counting->live.count; i++) {
        IrValue *held = counting->live.values[i];
        if (held == moved || live_set_has(ahead, held) ||
            (held == last && successor == ir_landing(last)))
            continue;
        count(counting->function, IR_RELEASE, held, before);
    }
}

static void count_exit(Counting *counting, IrBlock *block) {
    IrFunction *function = counting->function;
    IrValue *last = block->last, *moved = supply_operands(counting, last);
    for (uint32_t i = 0; i < last->operand_count; i++) {
        IrValue *dying = live_set_use(&counting->live, last->operands[i]);
        if (dying && dying != moved && !block->successors.count)
            count(function, IR_RELEASE, dying, last);
    }
    live_set_use(&counting->live, last);
    IR_EACH_BLOCK (successor, block->successors) count_edge(counting, block, successor, moved);
    live_set_remove(&counting->live, last);
    if (last->op == IR_RETURN) drop_frame(function, last);
}

static void count_block(Counting *counting, IrBlock *block, uint32_t original_count) {
    live_set_start(&counting->live, block);
    IrValue *previous = block->last->previous;
    count_exit(counting, block);
    for (IrValue *value = previous; value; value = previous) {
        previous = value->previous;
        if (value->id >= original_count) continue;
        if (value->op != IR_PHI) count_instruction(counting, value);
        else if (is_owned(counting, value) && !live_set_has(&counting->live, value))
            count(counting->function, IR_RELEASE, value, ir_body_of(block));
    }
}

/* Counting on an edge needs a block of its own, and a phi an edge that only jumps. */
static void split_edges(IrFunction *function) {
    uint32_t count = function->blocks.count;
    for (uint32_t i = 0; i < count; i++) {
        IrBlock *block = function->blocks.items[i];
        for (uint32_t j = 0; block->last->op != IR_JUMP && j < block->successors.count; j++) {
            const IrBlock *successor = block->successors.items[j];
            if (successor->predecessors.count > 1 || successor->first->op == IR_PHI)
                ir_split_edge(function, block, j);
        }
    }
    if (function->blocks.count != count) ir_order(function);
}

static IrValue *null_checked_by(const IrValue *test) {
    bool is_null_test = (test->op == IR_CHECK || test->op == IR_BRANCH) &&
                        test->condition <= IR_NE && ir_is_counted(test->operands[0]->type) &&
                        ir_is_constant(test->operands[1], 0);
    return is_null_test && (test->op == IR_BRANCH || test->condition == IR_NE) ? test->operands[0]
                                                                               : NULL;
}

/* `retain v; check v` becomes `check v; retain v`, which needs no test of its own. */
static void check_before_retaining(IrFunction *function, IrValue *check) {
    IrValue *retained = check->previous, *value = check->operands[0];
    if (!retained || retained->op != IR_RETAIN || retained->operands[0] != value) return;
    uint32_t i = 0;
    while (check->owned.items[i] != value)
        if (++i == check->owned.count) return;
    IrValue *moved = VECTOR_POP(&check->owned);
    check->owned.items[i] = moved;
    ir_remove(function, retained);
    ir_insert_before(check->next, retained);
}

static void spread_null_checks(IrFunction *function) {
    IrBlock **checked_from = ARENA_ARRAY(function->arena, IrBlock *, function->value_count);
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (value, block) {
            IrValue *checked = null_checked_by(value);
            if (value->op == IR_RETAIN || value->op == IR_RELEASE) checked = value->operands[0];
            if (!checked) continue;
            IrBlock **from = &checked_from[checked->id];
            bool is_known = *from && ir_dominates(*from, block);
            if (value->op == IR_RETAIN || value->op == IR_RELEASE) value->never_null |= is_known;
            else if (is_known) continue;
            else if (value->next) *from = block;
            else *from = block->successors.items[value->condition == IR_EQ];
            if (value->op == IR_CHECK && value->owned.count)
                check_before_retaining(function, value);
        }
    }
}

static void plant_miscount(IrFunction *function, Miscount miscount) {
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (value, block) {
            if (value->op != IR_RELEASE || !value->never_null || block->is_cold) continue;
            if (miscount == MISCOUNT_MISSING_RELEASE) ir_remove(function, value);
            else count(function, IR_RELEASE, value->operands[0], value);
            return;
        }
    }
}

void counting_insert(IrFunction *function) {
    split_edges(function);
    Counting counting = {.function = function, .ownership = borrow_analyze(function)};
    uint32_t original_count = function->value_count;
    IrValue **roots = ARENA_ARRAY(function->arena, IrValue *, original_count);
    for (uint32_t i = 0; i < original_count; i++) roots[i] = counting.ownership[i].root;
    ir_find_liveness_of(function, roots);
    counting.live = live_set_new(function, roots);
    counting.ahead = live_set_new(function, roots);
    IR_EACH_BLOCK (block, function->blocks) count_block(&counting, block, original_count);
    spread_null_checks(function);
    const Runtime *runtime = function->runtime;
    if (runtime->options.miscount && function->method == runtime->entry_point)
        plant_miscount(function, runtime->options.miscount);
}

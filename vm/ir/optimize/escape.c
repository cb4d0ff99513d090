/* An object or a slot that is only ever loaded from and stored to, at fixed offsets, need not
   exist: each part becomes a variable. One that is held only by another such goes in the next turn.

   An object that is needed whole only on rare paths is made there, the first time that one is
   taken. A further variable holds it, or null, and accesses that may come later ask that first. */
#include "vm/base/bitset.h"
#include "vm/ir/emitter.h"
#include "vm/ir/optimize/optimizer.h"

enum { MOST_PARTS = 64, MOST_RARE_USES = 8 };

#define RARE_SHARE 0.2F

typedef struct Part {
    const IrValue *access; /* the first, which gives the offset and storage */
    uint32_t variable;
} Part;

typedef struct Use {
    IrValue *user;
    uint32_t operand;
} Use;

typedef struct Local {
    IrValue *value;
    VECTOR(Part) parts;
    VECTOR(Use) escapes;
    IrValues accesses;
    bool is_irregular; /* its accesses overlap, or are too many */
} Local;

typedef VECTOR(Local *) Locals;

static bool is_candidate(const IrFunction *function, const IrValue *value) {
    if (value->op == IR_SLOT) return !value->slot->is_pinned && !value->slot->stays;
    return (ir_is_new(value) || value->op == IR_NEW_CLOSURE) &&
           !function->runtime->options.keeps_allocations;
}

/* Signed and unsigned reads of the same bytes are one part. */
static Part *find_part(Local *local, const IrValue *access) {
    int32_t size = (int32_t)ir_storage_size(access->storage);
    for (uint32_t i = 0; i < local->parts.count; i++) {
        const IrValue *first = local->parts.items[i].access;
        int32_t part_size = (int32_t)ir_storage_size(first->storage);
        if (first->offset >= access->offset + size || access->offset >= first->offset + part_size)
            continue;
        local->is_irregular |= first->offset != access->offset || part_size != size ||
                               ir_type_of(first->storage) != ir_type_of(access->storage);
        return &local->parts.items[i];
    }
    return NULL;
}

static void note_use(IrFunction *function, Local *local, IrValue *user, uint32_t operand) {
    if (operand != 0 || !(ir_is_load(user) || ir_is_store(user)) || ir_index(user) ||
        user->is_immutable || local->value->op == IR_NEW_CLOSURE) {
        VECTOR_PUSH(function->scratch, &local->escapes, (Use){user, operand});
        return;
    }
    local->is_irregular |= local->parts.count == MOST_PARTS || user->is_weak;
    VECTOR_PUSH(function->scratch, &local->accesses, user);
    if (!local->is_irregular && !find_part(local, user))
        VECTOR_PUSH(function->scratch, &local->parts, (Part){user, 0});
}

static Locals find_locals(IrFunction *function) {
    Local **by_id = ARENA_ARRAY(function->scratch, Local *, function->value_count);
    Locals locals = {0};
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (user, block) {
            for (uint32_t i = 0; i < user->operand_count; i++) {
                if (!is_candidate(function, user->operands[i])) continue;
                Local **local = &by_id[user->operands[i]->id];
                if (!*local)
                    VECTOR_PUSH(function->scratch, &locals,
                                *local = ARENA_NEW(function->scratch, Local));
                (*local)->value = user->operands[i];
                note_use(function, *local, user, i);
            }
        }
    }
    return locals;
}

static uint32_t declare_zero(IrFunction *function, IrVariable declared, IrValue *local) {
    uint32_t variable = ir_new_variable(function, declared);
    if (local->block)
        ir_insert_before(local,
                         ir_new_set(function, variable, ir_constant(function, declared.type, 0)));
    return variable;
}

static void declare_parts(IrFunction *function, Local *local) {
    for (uint32_t i = 0; i < local->parts.count; i++) {
        Storage storage = local->parts.items[i].access->storage;
        local->parts.items[i].variable =
            declare_zero(function, (IrVariable){ir_type_of(storage), storage, NULL}, local->value);
    }
}

static void replace_access(IrFunction *function, const Part *part, IrValue *access) {
    IrValue *value = NULL;
    if (ir_is_store(access))
        ir_insert_before(access, ir_new_set(function, part->variable,
                                            fold_to_storage(function, access, access->operands[1],
                                                            part->access->storage)));
    else
        value = fold_to_storage(function, access,
                                ir_insert_before(access, ir_new_get(function, part->variable)),
                                access->storage);
    ir_replace(function, access, value);
}

bool escape_remove_locals(IrFunction *function) {
    Locals locals = find_locals(function);
    for (uint32_t i = 0; i < locals.count; i++) {
        Local *local = locals.items[i];
        if (local->is_irregular || local->escapes.count) continue;
        declare_parts(function, local);
        for (uint32_t j = 0; j < local->accesses.count; j++)
            replace_access(function, find_part(local, local->accesses.items[j]),
                           local->accesses.items[j]);
    }
    return function->variables.count > 0;
}

/* ---- Objects that are seldom needed ---- */

/* Where the use needs its operand. */
static IrValue *point_of(Use use) {
    return use.user->op == IR_PHI ? use.user->block->predecessors.items[use.operand]->last
                                  : use.user;
}

/* Code behind a test for another class, which has not been found dead yet, may name fields that
   this object lacks. Making the object would write them. */
static bool has_foreign_part(const Local *local) {
    for (uint32_t i = 0; i < local->parts.count; i++)
        if (!ir_is_inside(local->parts.items[i].access, local->value)) return true;
    return false;
}

static bool is_seldom_needed(const Local *local, Bitset is_busy) {
    const IrValue *object = local->value;
    if (!object->block || object->block->is_cold || object->is_deferred || local->is_irregular ||
        !local->escapes.count || local->escapes.count > MOST_RARE_USES ||
        bitset_has(is_busy, object->id) || has_foreign_part(local))
        return false;
    float needed = 0;
    for (uint32_t i = 0; i < local->escapes.count; i++) {
        Use use = local->escapes.items[i];
        if (bitset_has(is_busy, use.user->id) ||
            (ir_is_store(use.user) && use.user->operands[0] == object))
            return false;
        needed += point_of(use)->block->is_cold ? 0 : point_of(use)->block->frequency;
    }
    return needed < object->block->frequency * RARE_SHARE;
}

/* Opens code before `at` that runs only if the object has, or has not, been made. */
static Emitter open_test(IrFunction *function, IrValue *at, uint32_t made, IrCondition condition,
                         IrBlock **rest) {
    Emitter emitter = {.function = function, .block = at->block};
    IrBlock *tail = ir_new_block(function, 0, false);
    ir_move_tail(at, tail);
    *rest = ir_begin_if(&emitter, condition, ir_get(&emitter, made),
                        ir_constant(function, IR_REF, 0), condition == IR_EQ ? 1 : RARELY);
    ir_move_tail(at, *rest);
    return emitter;
}

/* Running out of memory here is not put down to any site, and so to no handler of this frame. */
static void make_before(IrFunction *function, const Local *local, Use use, uint32_t made) {
    IrBlock *rest;
    IrValue *at = point_of(use);
    Emitter emitter = open_test(function, at, made, IR_EQ, &rest);
    IrValue *object = ir_clone(function, local->value);
    object->is_deferred = true;
    ir_emit(&emitter, object);
    for (uint32_t i = 0; i < local->parts.count; i++) {
        const IrValue *access = local->parts.items[i].access;
        Address address = {object, .offset = access->offset,
                           .is_captured = object->op == IR_NEW_ENV, .place = access->place};
        ir_store(&emitter, address, access->storage,
                 ir_get(&emitter, local->parts.items[i].variable));
    }
    ir_set(&emitter, made, object);
    ir_jump(&emitter, rest);
    use.user->operands[use.operand] = ir_insert_before(at, ir_new_get(function, made));
}

/* Once there is an object, others may read and write it, so each access goes to it as well. */
static void mirror_access(IrFunction *function, const Part *part, IrValue *access, uint32_t made) {
    IrBlock *rest;
    Emitter emitter = open_test(function, access, made, IR_NE, &rest);
    IrValue *real = ir_clone(function, access);
    real->operands[0] = ir_get(&emitter, made);
    real->initializes = false;
    real->storage = part->access->storage;
    ir_append(emitter.block, real);
    if (ir_is_load(real)) ir_set(&emitter, part->variable, real);
    ir_jump(&emitter, rest);
}

static void defer(IrFunction *function, Local *local) {
    declare_parts(function, local);
    uint32_t made = declare_zero(
        function, (IrVariable){IR_REF, STORAGE_NONE, local->value->known_type}, local->value);
    for (uint32_t i = 0; i < local->escapes.count; i++)
        make_before(function, local, local->escapes.items[i], made);
    for (uint32_t i = 0; i < local->accesses.count; i++) {
        IrValue *access = local->accesses.items[i];
        mirror_access(function, find_part(local, access), access, made);
        replace_access(function, find_part(local, access), access);
    }
}

bool escape_defer_objects(IrFunction *function) {
    /* With a limit, programs catch OutOfMemoryException where they expect it. */
    const HeapOptions *heap = &function->runtime->heap.options;
    if (heap->limit || heap->last_failure) return false;
    Locals locals = find_locals(function), chosen = {0};
    /* An instruction is copied or rewritten for one object only in each turn. */
    Bitset is_busy = bitset_new(function->scratch, function->value_count);
    for (uint32_t i = locals.count; i--;) {
        Local *local = locals.items[i];
        bool is_free = is_seldom_needed(local, is_busy);
        for (uint32_t j = 0; j < local->accesses.count; j++)
            is_free &= !bitset_has(is_busy, local->accesses.items[j]->id);
        if (!is_free) continue;
        VECTOR_PUSH(function->scratch, &chosen, local);
        bitset_add(is_busy, local->value->id);
        for (uint32_t j = 0; j < local->accesses.count; j++)
            bitset_add(is_busy, local->accesses.items[j]->id);
        for (uint32_t j = 0; j < local->escapes.count; j++)
            bitset_add(is_busy, local->escapes.items[j].user->id);
    }
    for (uint32_t i = 0; i < chosen.count; i++) defer(function, chosen.items[i]);
    return chosen.count > 0;
}

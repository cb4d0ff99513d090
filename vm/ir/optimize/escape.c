/* An object or a slot that is only ever loaded from and stored to, at fixed offsets, need not
   exist: each part becomes a variable. One that is held only by another such goes in the next turn.
 */
#include "vm/ir/optimize/optimizer.h"

enum { MOST_PARTS = 64 };

typedef struct Part {
    int32_t offset;
    Storage storage;
    uint32_t variable;
} Part;

typedef struct Local {
    VECTOR(Part) parts;
    bool escapes;
} Local;

static bool is_candidate(const IrFunction *function, const IrValue *value) {
    if (value->op == IR_SLOT) return !value->slot->is_pinned;
    return ir_is_new(value) && !function->runtime->options.keeps_allocations;
}

static bool is_access(const IrValue *value) {
    return ir_is_load(value) || ir_is_store(value);
}

/* Signed and unsigned reads of the same bytes are one part. */
static Part *find_part(Local *local, const IrValue *access) {
    int32_t size = (int32_t)ir_storage_size(access->storage);
    for (uint32_t i = 0; i < local->parts.count; i++) {
        Part *part = &local->parts.items[i];
        int32_t part_size = (int32_t)ir_storage_size(part->storage);
        if (part->offset >= access->offset + size || access->offset >= part->offset + part_size)
            continue;
        local->escapes |= part->offset != access->offset || part_size != size ||
                          ir_type_of(part->storage) != ir_type_of(access->storage);
        return part;
    }
    return NULL;
}

static void note_use(IrFunction *function, Local *local, const IrValue *user, uint32_t operand) {
    local->escapes |= operand != 0 || !is_access(user) || ir_index(user) || user->is_immutable ||
                      local->parts.count == MOST_PARTS;
    if (local->escapes || find_part(local, user)) return;
    VECTOR_PUSH(function->arena, &local->parts, (Part){user->offset, user->storage, 0});
}

static void declare_parts(IrFunction *function, Local *local) {
    for (uint32_t i = 0; i < local->parts.count; i++) {
        Part *part = &local->parts.items[i];
        part->variable =
            ir_new_variable(function, (IrVariable){ir_type_of(part->storage), part->storage, NULL});
    }
}

static void zero_parts(IrFunction *function, const Local *local, IrValue *before) {
    for (uint32_t i = 0; i < local->parts.count; i++) {
        const Part *part = &local->parts.items[i];
        ir_insert_before(before, ir_new_set(function, part->variable,
                                            ir_constant(function, ir_type_of(part->storage), 0)));
    }
}

static void replace_access(IrFunction *function, const Part *part, IrValue *access) {
    if (ir_is_store(access)) {
        IrValue *value = fold_to_storage(function, access, access->operands[1], part->storage);
        ir_insert_before(access, ir_new_set(function, part->variable, value));
        ir_remove(function, access);
        return;
    }
    IrValue *value = ir_insert_before(access, ir_new_get(function, part->variable));
    ir_replace(function, access, fold_to_storage(function, access, value, access->storage));
}

bool escape_remove_locals(IrFunction *function) {
    Local **locals = ARENA_ARRAY(function->arena, Local *, function->value_count);
    VECTOR(Local *) all = {0};
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH (user, block) {
            for (uint32_t i = 0; i < user->operand_count; i++) {
                if (!is_candidate(function, user->operands[i])) continue;
                Local **local = &locals[user->operands[i]->id];
                if (!*local)
                    VECTOR_PUSH(function->arena, &all, *local = ARENA_NEW(function->arena, Local));
                note_use(function, *local, user, i);
            }
        }
    }
    for (uint32_t i = 0; i < all.count; i++)
        if (!all.items[i]->escapes) declare_parts(function, all.items[i]);
    if (!function->variables.count) return false;
    IR_EACH_BLOCK (block, function->blocks) {
        IR_EACH_SAFE (value, block) {
            Local *local = locals[(is_access(value) ? value->operands[0] : value)->id];
            if (!local || local->escapes) continue;
            if (is_access(value)) replace_access(function, find_part(local, value), value);
            else zero_parts(function, local, value);
        }
    }
    return true;
}

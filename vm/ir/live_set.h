/* The values that are live at a point of a backward walk through a block. */
#ifndef VM_IR_LIVE_SET_H
#define VM_IR_LIVE_SET_H

#include "vm/ir/graph.h"

/* It holds only values that existed when it was made. */
typedef struct LiveSet {
    IrValue **values;
    uint32_t *positions; /* by id; right only for members */
    uint32_t count;
    IrValue *const *tracked; /* as for ir_find_liveness_of */
} LiveSet;

static inline LiveSet live_set_new(IrFunction *function, IrValue *const *tracked) {
    return (LiveSet){ARENA_ARRAY(function->scratch, IrValue *, function->value_count),
                     ARENA_ARRAY(function->scratch, uint32_t, function->value_count), 0, tracked};
}

static inline bool live_set_has(const LiveSet *live, const IrValue *value) {
    uint32_t position = live->positions[value->id];
    return position < live->count && live->values[position] == value;
}

/* Notes a use. Returns the tracked value if this made it live, else NULL. */
static inline IrValue *live_set_use(LiveSet *live, const IrValue *used) {
    IrValue *value = live->tracked[used->id];
    if (!value || live_set_has(live, value)) return NULL;
    live->positions[value->id] = live->count;
    return live->values[live->count++] = value;
}

static inline void live_set_remove(LiveSet *live, const IrValue *value) {
    if (!live_set_has(live, value)) return;
    IrValue *moved = live->values[--live->count];
    live->positions[moved->id] = live->positions[value->id];
    live->values[live->positions[moved->id]] = moved;
}

/* Starts a walk, with what is live on leaving the block. */
static inline void live_set_start(LiveSet *live, const IrBlock *block) {
    live->count = 0;
    IR_EACH_BLOCK (successor, block->successors) {
        for (uint32_t i = 0; i < successor->live_in.count; i++)
            live_set_use(live, successor->live_in.items[i]);
        uint32_t index =
            successor->first->op == IR_PHI ? ir_predecessor_index(successor, block) : 0;
        IR_EACH_PHI (phi, successor) live_set_use(live, phi->operands[index]);
    }
}

#endif

/* Which types can be part of a cycle, so that the collector may skip the rest. */
#include "vm/types/internal.h"

enum { DEEPEST_CYCLE_SEARCH = 16 };

static bool may_cycle(Loader *loader, Type *type, uint32_t depth);

/* Whether what a variable of this type holds may be, or lead to, a cycle. */
static bool may_hold_cycle(Loader *loader, Type *type, uint32_t depth) {
    if (!type_is_reference(type) && type->storage != STORAGE_STRUCT) return false;
    return !type->is_sealed || depth == DEEPEST_CYCLE_SEARCH || !type_lay_out(loader, type) ||
           may_cycle(loader, type, depth + 1);
}

/* STAGE_DONE means that it cannot. A type met again while it is being judged does. */
static bool may_cycle(Loader *loader, Type *type, uint32_t depth) {
    if (type->cycle_stage != STAGE_PENDING) return type->cycle_stage != STAGE_DONE;
    type->cycle_stage = STAGE_FAILED;
    if (type_is_array(type) && may_hold_cycle(loader, type->element, depth)) return true;
    for (const Type *part = type; part; part = part->base)
        for (uint32_t i = 0; i < part->field_count; i++)
            if (may_hold_cycle(loader, part->fields[i]->type, depth)) return true;
    type->cycle_stage = STAGE_DONE;
    return false;
}

bool type_may_cycle(Loader *loader, Type *type) {
    return may_cycle(loader, type, 0);
}

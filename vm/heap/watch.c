/* Weak handles and finalizable objects. Each holds a count that only a collection gives up, so
   programs see what they see on .NET: nothing dies between collections. */
#include "vm/heap/internal.h"

/* A program's first handle or finalizable object postpones the next collection. */
static void start_watching(Heap *heap, bool was_active) {
    if (!was_active) collector_schedule(heap, false);
}

/* ---- Weak handles ---- */

static WeakHandle *weak_handle(const Heap *heap, uint32_t handle) {
    return &heap->state->weak_handles.items[handle - 1];
}

uint32_t heap_weak_new(Heap *heap, Object *owner, bool tracks_resurrection) {
    HeapState *state = heap->state;
    bool was_active = watch_is_active(heap);
    uint32_t handle = state->first_free_handle;
    if (handle) {
        state->first_free_handle = weak_handle(heap, handle)->next_free;
    } else {
        VECTOR_PUSH(&state->arena, &state->weak_handles, (WeakHandle){0});
        handle = state->weak_handles.count;
    }
    *weak_handle(heap, handle) =
        (WeakHandle){heap_retain(owner), .tracks_resurrection = tracks_resurrection};
    start_watching(heap, was_active);
    return handle;
}

Object *heap_weak_target(const Heap *heap, uint32_t handle) {
    return weak_handle(heap, handle)->target;
}

void heap_weak_set(Heap *heap, uint32_t handle, Object *target) {
    heap_store(heap, &weak_handle(heap, handle)->target, heap_retain(target));
}

static void settle_handles(Heap *heap, bool tracks_resurrection) {
    for (uint32_t i = 0; i < heap->state->weak_handles.count; i++) {
        WeakHandle *handle = &heap->state->weak_handles.items[i];
        if (!handle->target || handle->tracks_resurrection != tracks_resurrection) continue;
        if (collector_found_dead(handle->target)) handle->target = NULL;
        else handle->target->count++;
    }
}

/* By now a target that is left is held by something else too. */
static void free_orphaned_handles(HeapState *state) {
    for (uint32_t i = state->weak_handles.count; i-- > 0;) {
        WeakHandle *handle = &state->weak_handles.items[i];
        if (!handle->owner) continue;
        if (!collector_found_dead(handle->owner)) {
            handle->owner->count++;
            continue;
        }
        if (handle->target) handle->target->count--;
        *handle = (WeakHandle){.next_free = state->first_free_handle};
        state->first_free_handle = i + 1;
    }
}

/* ---- Finalizers ---- */

static void add_finalizable(HeapState *state, Finalizable entry) {
    VECTOR_PUSH(&state->arena, &state->finalizables, entry);
    map_put_number(&state->index_arena, &state->finalizable_index, map_key(entry.object),
                   state->finalizables.count);
}

void heap_set_finalizable(Heap *heap, Object *object, bool is_wanted) {
    HeapState *state = heap->state;
    if (!object_type(heap, object)->has_finalizer) return;
    uint64_t position = map_get_number(&state->finalizable_index, map_key(object));
    if (position && state->finalizables.items[position - 1].object == object) {
        state->finalizables.items[position - 1].is_wanted = is_wanted;
    } else if (is_wanted) {
        bool was_active = watch_is_active(heap);
        add_finalizable(state, (Finalizable){heap_retain(object), .is_wanted = true});
        start_watching(heap, was_active);
    }
}

Object *heap_next_finalizable(Heap *heap) {
    HeapState *state = heap->state;
    while (state->next_due < state->finalizables.count) {
        Finalizable *entry = &state->finalizables.items[state->next_due++];
        if (!entry->is_due) continue;
        Finalizable taken = *entry;
        *entry = (Finalizable){0};
        if (taken.is_wanted) return taken.object;
        heap_release(heap, taken.object);
    }
    return NULL;
}

/* All are judged before any is kept, since the dead may hold each other. */
static void settle_finalizables(Heap *heap) {
    HeapState *state = heap->state;
    uint32_t count = state->finalizables.count;
    Finalizable *entries = state->finalizables.items;
    for (Finalizable *entry = entries; count && entry < entries + count; entry++) {
        if (!entry->object || entry->is_due) continue;
        if (!entry->is_wanted) entry->object = NULL;
        else if (collector_found_dead(entry->object)) entry->is_due = true;
        else entry->object->count++;
    }
    arena_reset(&state->index_arena);
    state->finalizable_index = (Map){0};
    state->finalizables.count = state->next_due = 0;
    for (uint32_t i = 0; i < count; i++)
        if (entries[i].object) add_finalizable(state, entries[i]);
}

/* ---- In a collection ---- */

void heap_each_watched(Heap *heap, ObjectVisitor *visit, void *context) {
    HeapState *state = heap->state;
    for (uint32_t i = 0; i < state->weak_handles.count; i++) {
        const WeakHandle *handle = &state->weak_handles.items[i];
        if (handle->owner) visit(context, handle->owner);
        if (handle->target) visit(context, handle->target);
    }
    for (uint32_t i = 0; i < state->finalizables.count; i++)
        if (state->finalizables.items[i].object)
            visit(context, state->finalizables.items[i].object);
}

static void discount(void *context, Object *object) {
    (void)context;
    collector_discount(object);
}

void watch_discount(Heap *heap) {
    heap_each_watched(heap, discount, NULL);
    for (uint32_t i = 0; i < heap->state->finalizables.count; i++)
        heap->state->finalizables.items[i].is_due = false;
}

void watch_settle(Heap *heap) {
    HeapState *state = heap->state;
    if (!watch_is_active(heap)) return;
    settle_handles(heap, false);
    settle_finalizables(heap);
    for (uint32_t i = 0; i < state->finalizables.count; i++)
        if (state->finalizables.items[i].is_due)
            collector_keep(heap, state->finalizables.items[i].object);
    settle_handles(heap, true);
    free_orphaned_handles(state);
}

void watch_release_all(Heap *heap) {
    HeapState *state = heap->state;
    while (state->weak_handles.count) {
        WeakHandle handle = VECTOR_POP(&state->weak_handles);
        heap_release(heap, handle.owner);
        heap_release(heap, handle.target);
    }
    while (state->finalizables.count) heap_release(heap, VECTOR_POP(&state->finalizables).object);
}

/* The cycle collector. It takes off every count that one object holds on another; whatever keeps
   a count is held from outside, and gives their counts back to all that it reaches. The rest is
   garbage, whose references have been released already. A sweep then rebuilds the free lists. */
#include "vm/heap/internal.h"

enum {
    LEAST_GROWTH = 256 << 10, /* short-lived cycles stay in the processor's cache */
    /* Programs can tell when weak targets die, and expect .NET's patience. The checker wants freed
       cells to rest. */
    LEAST_PATIENT_GROWTH = 32 << 20,
};

static Shape find_traced_shape(Heap *heap, Type *type) {
    Shape shape = shape_of(type);
    Failure failure = heap->loader->failure;
    if (shape != SHAPE_LEAF && !type_may_cycle(heap->loader, type)) shape = SHAPE_UNTRACED;
    heap->loader->failure = failure;
    return type->traced_shape = (uint8_t)shape;
}

/* A weak handle must be cleared by the first collection after its target is out of reach, so where
   there are any, nothing is left untraced. */
static ALWAYS_INLINE Shape traced_shape_of(Heap *heap, Type *type) {
    Shape shape = type->traced_shape;
    if (shape == SHAPE_UNKNOWN) shape = find_traced_shape(heap, type);
    return shape == SHAPE_UNTRACED && watch_is_active(heap) ? type->heap_shape : shape;
}

/* ---- Taking counts off ---- */

static ALWAYS_INLINE void discount_slot(void *context, Object **slot) {
    (void)context;
    collector_discount(*slot);
}

static void discount_page(Heap *heap, Page *page) {
    char *types = heap->loader->base;
    uint32_t needs_care = false;
    EACH_CELL (object, heap, page) {
        if (!object->count) continue;
        Type *type = (Type *)(types + object->type);
        if (type->traced_shape == SHAPE_CLOSURE) {
            needs_care |= ((Closure *)object)->cache_offset;
            visit_references(heap, object, type, SHAPE_CLOSURE, discount_slot, NULL);
        } else if (type->traced_shape == SHAPE_FIELDS) {
            visit_references(heap, object, type, SHAPE_FIELDS, discount_slot, NULL);
        } else if (type->traced_shape != SHAPE_LEAF) {
            Shape shape = traced_shape_of(heap, type);
            needs_care |= shape == SHAPE_UNTRACED || shape == SHAPE_CLOSURE;
            visit_references(heap, object, type, shape, discount_slot, NULL);
        }
    }
    page->needs_care = needs_care != 0;
    page->survivors = 0;
}

/* ---- Giving them back ---- */

/* The heap is scanned in the order of addresses, and a survivor gives its references' counts back
   when the scan gets to it. Only one that the scan has passed as dead needs the gray stack. */
typedef struct Scan {
    Heap *heap;
    const Object *position;
} Scan;

static void revive(Heap *heap, Object *object, Objects *list) {
    object->count = 1;
    page_of(heap, object)->survivors++;
    VECTOR_PUSH(&heap->state->arena, list, object);
}

static ALWAYS_INLINE void restore_slot(void *context, Object **slot) {
    const Scan *scan = context;
    Object *object = *slot;
    if (object->count++ == SUSPECT && object < scan->position)
        revive(scan->heap, object, &scan->heap->state->gray);
}

static ALWAYS_INLINE void restore_from(Scan *scan, Object *object) {
    Heap *heap = scan->heap;
    Objects *gray = &heap->state->gray;
    for (;; object = VECTOR_POP(gray)) {
        Type *type = object_type(heap, object);
        if (type->traced_shape != SHAPE_LEAF)
            visit_references(heap, object, type, traced_shape_of(heap, type), restore_slot, scan);
        if (!gray->count) return;
    }
}

static void restore_page(Heap *heap, Page *page) {
    EACH_CELL (object, heap, page) {
        if (!(object->count & ~SUSPECT)) continue;
        object->count &= ~SUSPECT;
        page->survivors++;
        restore_from(&(Scan){heap, object}, object);
    }
}

void collector_keep(Heap *heap, Object *object) {
    Scan scan = {heap, (const Object *)(heap->base + heap->extent)};
    restore_slot(&scan, &object);
    if (heap->state->gray.count) restore_from(&scan, VECTOR_POP(&heap->state->gray));
}

/* ---- Sweeping ---- */

/* A dead object that was not traced still holds its references, so it is freed by counting once
   the sweep is over. */
static void attend_to_dead(Heap *heap, const Page *page) {
    EACH_CELL (object, heap, page) {
        if (!collector_found_dead(object)) continue;
        Shape shape = traced_shape_of(heap, object_type(heap, object));
        if (shape == SHAPE_CLOSURE) closure_leave_cache((Closure *)object);
        if (shape == SHAPE_UNTRACED) revive(heap, object, &heap->state->revived);
    }
}

static void announce_dead(Heap *heap) {
    EACH_USED_PAGE (page, heap)
        EACH_CELL (object, heap, page)
            if (collector_found_dead(object) &&
                traced_shape_of(heap, object_type(heap, object)) != SHAPE_UNTRACED)
                heap->options.on_death(heap->options.context, object, true);
}

static void count_survivors(Heap *heap, Page *page) {
    page->survivors = 0;
    EACH_CELL (object, heap, page) page->survivors += object->count != 0;
}

/* Appends the page's dead and free cells to a list, and returns the list's new end. */
static FreeCell **sweep_page(Heap *heap, const Page *page, FreeCell **end) {
    EACH_CELL (object, heap, page) {
        if (object->count & ~SUSPECT) continue;
        object->count = 0;
        *end = (FreeCell *)object;
        end = &(*end)->next;
    }
    return end;
}

/* Returns the bytes that survive. */
static size_t sweep(Heap *heap) {
    FreeCell **ends[SIZE_CLASS_COUNT];
    for (int i = 0; i < SIZE_CLASS_COUNT; i++) ends[i] = &heap->free_cells[i];
    size_t live = 0;
    EACH_USED_PAGE (page, heap) {
        size_t surviving = (size_t)page->survivors * page->cell_size;
        live += surviving * page->length;
        if (!surviving) pages_give_back(heap, page);
        else if (surviving < page->carved)
            ends[page->size_class] = sweep_page(heap, page, ends[page->size_class]);
    }
    for (int i = 0; i < SIZE_CLASS_COUNT; i++) *ends[i] = NULL;
    return live;
}

/* Growth in proportion to the heap keeps the total work linear. A heap that only grows is left
   alone for longer. */
void collector_schedule(Heap *heap, bool was_productive) {
    HeapState *state = heap->state;
    size_t growth = was_productive ? state->used : state->used * 3;
    size_t least = was_productive ? LEAST_GROWTH : LEAST_GROWTH * 4;
    if (heap->options.checks || watch_is_active(heap)) least = LEAST_PATIENT_GROWTH;
    state->next_collection = state->used + (growth > least ? growth : least);
}

void heap_collect(Heap *heap) {
    HeapState *state = heap->state;
    if (heap->options.checks) checker_verify(heap);
    if (heap->options.skips_cycles) {
        EACH_USED_PAGE (page, heap) count_survivors(heap, page);
    } else {
        EACH_USED_PAGE (page, heap) discount_page(heap, page);
        watch_discount(heap);
        EACH_USED_PAGE (page, heap) restore_page(heap, page);
        watch_settle(heap);
        if (heap->options.on_death) announce_dead(heap);
        EACH_USED_PAGE (page, heap)
            if (page->needs_care && page->survivors * page->cell_size < page->carved)
                attend_to_dead(heap, page);
    }
    size_t before = state->used, live = sweep(heap);
    while (state->revived.count) heap_release(heap, VECTOR_POP(&state->revived));
    collector_schedule(heap, before - live > before / 4);
}

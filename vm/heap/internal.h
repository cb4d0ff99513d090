/* What the files of the heap share. docs/heap.md explains the design. */
#ifndef VM_HEAP_INTERNAL_H
#define VM_HEAP_INTERNAL_H

#include "vm/heap/heap.h"

#define ALWAYS_INLINE inline __attribute__((always_inline))

enum { PAGE_SHIFT = 15, PAGE_BYTES = 1 << PAGE_SHIFT, RUN_BIN_COUNT = 20 };

typedef enum PageKind { PAGE_FREE, PAGE_CELLS, PAGE_LARGE, PAGE_LARGE_REST } PageKind;

/* Pages come in runs: one page of cells, a large object, or free space. Page 0 is never used. */
typedef struct Page {
    uint8_t kind; /* a PageKind */
    uint8_t size_class;
    bool is_dirty;   /* free, and not known to be zero */
    bool needs_care; /* in a collection: has an object that a sweep cannot simply forget */
    uint32_t length; /* of the run that starts here */
    uint32_t head;   /* of the run, in a large object's pages and in a free run's last */
    /* Cells are made as they are needed. A large object is one cell the size of a page. */
    uint16_t cell_size, carved;
    uint32_t reciprocal;     /* of cell_size, times 2^32 */
    uint32_t survivors;      /* in a collection */
    uint32_t previous, next; /* free runs of about this length */
} Page;

typedef struct WeakHandle {
    Object *owner, *target; /* each holds a count, which only a collection gives up */
    uint32_t next_free;
    bool tracks_resurrection;
} WeakHandle;

typedef struct Finalizable {
    Object *object; /* holds a count; NULL once taken off the queue */
    bool is_wanted, is_due;
} Finalizable;

typedef VECTOR(Object *) Objects;

typedef struct HeapState {
    Arena arena;
    char *mapping;
    size_t mapping_size, capacity;

    uint32_t free_runs[RUN_BIN_COUNT]; /* by the logarithm of their length */
    uint32_t dirty_pages;
    uint32_t carving[SIZE_CLASS_COUNT]; /* the page that gives a class its next new cells */
    size_t used, next_collection;
    uint64_t allocation_count;

    Objects gray, revived; /* in a collection */

    Table interned;
    Objects kept;

    VECTOR(WeakHandle) weak_handles;
    uint32_t first_free_handle;
    VECTOR(Finalizable) finalizables;
    uint32_t next_due; /* none before this index is due */
    Arena index_arena;
    Map finalizable_index; /* from an object to its position plus one */

    uint32_t *notes; /* the checker's word for each cell */
    Buffer problems;
    uint32_t problem_count;
} HeapState;

/* ---- Pages ---- */

static inline uint32_t page_count(const Heap *heap) {
    return (uint32_t)(heap->extent >> PAGE_SHIFT);
}

static inline Page *page_of(const Heap *heap, const void *address) {
    return &heap->pages[((const char *)address - heap->base) >> PAGE_SHIFT];
}

static inline char *page_start(const Heap *heap, const Page *page) {
    return heap->base + ((size_t)(page - heap->pages) << PAGE_SHIFT);
}

/* The first page of each run that holds objects. The body may give that run back. */
#define EACH_USED_PAGE(page, heap)                           \
    for (Page *page = (heap)->pages + 1, *page##_following;  \
         (page) < (heap)->pages + page_count(heap) &&        \
         (page##_following = (page) + (page)->length, true); \
         (page) = page##_following)                          \
        if ((page)->kind != PAGE_FREE)

#define EACH_CELL(cell, heap, page)                                            \
    for (size_t cell##_step = (page)->cell_size; cell##_step; cell##_step = 0) \
        for (Object *cell = (Object *)page_start(heap, page),                  \
                    *cell##_end = (Object *)((char *)(cell) + (page)->carved); \
             (cell) < cell##_end; (cell) = (Object *)((char *)(cell) + cell##_step))

/* A run whose first `zeroed` bytes are zero, or NULL when the address space is used up. */
Page *pages_take(Heap *heap, uint32_t length, size_t zeroed);

/* Gives back a page of cells, none of which is on a free list, or a large object's run. */
void pages_give_back(Heap *heap, Page *page);

/* ---- References ---- */

/* Where a type's objects keep their references. */
typedef enum Shape {
    SHAPE_UNKNOWN,
    SHAPE_LEAF,
    SHAPE_CLOSURE,
    SHAPE_FIELDS,
    SHAPE_CACHING_FIELDS, /* some may be delegate caches that hold no count */
    SHAPE_BOX,
    SHAPE_REFERENCE_ARRAY,
    SHAPE_STRUCT_ARRAY,
    SHAPE_UNTRACED, /* only as a traced_shape: it has references, but none leads to a cycle */
} Shape;

Shape shape_find(Type *type);

static inline Shape shape_of(Type *type) {
    return type->heap_shape ? type->heap_shape : shape_find(type);
}

static inline bool is_uncounted_cache(const Heap *heap, const Object *holder, uint32_t offset,
                                      const Object *content) {
    const Closure *closure = (const Closure *)content;
    return object_type(heap, content)->is_delegate && closure->target == holder &&
           closure->cache_offset == offset;
}

/* Empties the cache field that names a dying closure without holding a count. */
static inline void closure_leave_cache(Closure *closure) {
    if (!closure->cache_offset || !closure->target) return;
    Object **field = (Object **)((char *)closure->target + closure->cache_offset);
    if (*field == &closure->header) *field = NULL;
}

static ALWAYS_INLINE void visit_offsets(char *start, OffsetList offsets, SlotVisitor *visit,
                                        void *context) {
    for (uint32_t i = 0; i < offsets.count; i++) {
        Object **slot = (Object **)(start + offsets.items[i]);
        if (*slot) visit(context, slot);
    }
}

/* heap_each_reference, to be specialised for a constant `visit`. */
static ALWAYS_INLINE void visit_references(const Heap *heap, Object *object, const Type *type,
                                           Shape shape, SlotVisitor *visit, void *context) {
    char *start = (char *)object;
    if (shape == SHAPE_CLOSURE) {
        if (((Closure *)object)->target) visit(context, &((Closure *)object)->target);
    } else if (shape == SHAPE_FIELDS) {
        visit_offsets(start, type->references, visit, context);
    } else if (shape == SHAPE_CACHING_FIELDS) {
        for (uint32_t i = 0; i < type->references.count; i++) {
            uint32_t offset = type->references.items[i];
            Object **slot = (Object **)(start + offset);
            if (*slot && !is_uncounted_cache(heap, object, offset, *slot)) visit(context, slot);
        }
    } else if (shape == SHAPE_REFERENCE_ARRAY) {
        Object **slot = (Object **)(start + type->instance_size);
        for (Object **end = slot + ((Array *)object)->length; slot < end; slot++)
            if (*slot) visit(context, slot);
    } else if (shape == SHAPE_STRUCT_ARRAY) {
        char *element = start + type->instance_size;
        for (int32_t left = ((Array *)object)->length; left; left--, element += type->element->size)
            visit_offsets(element, type->element->references, visit, context);
    } else if (shape == SHAPE_BOX) {
        visit_offsets(start + OBJECT_HEADER_SIZE, type->references, visit, context);
    }
}

/* ---- The collector, as weak handles and finalizers need it ---- */

/* Set in the count of an object that some other holds, until it is known to be reachable. It keeps
   a count that has been brought down to nothing apart from the 0 of a free cell. */
#define SUSPECT ((uint32_t)1 << 31)

static inline void collector_discount(Object *object) {
    object->count = (object->count - 1) | SUSPECT;
}

static inline bool collector_found_dead(const Object *object) {
    return object->count == SUSPECT;
}

/* Gives a count back, and so keeps the object and all that it reaches. */
void collector_keep(Heap *heap, Object *object);

/* Sets the amount of growth that starts the next collection. */
void collector_schedule(Heap *heap, bool was_productive);

static inline bool watch_is_active(const Heap *heap) {
    return heap->state->weak_handles.count || heap->state->finalizables.count;
}

/* Before tracing, takes off the counts that handles and the finalizer list hold. */
void watch_discount(Heap *heap);

/* After tracing, clears the handles of the dead and queues those that have finalizers. */
void watch_settle(Heap *heap);
void watch_release_all(Heap *heap);

/* ---- The checker ---- */

bool checker_start(Heap *heap);
void checker_stop(Heap *heap);
void checker_note_allocated(Heap *heap, const Object *object);

/* False, with a problem recorded, if the object was already freed. */
bool checker_note_freed(Heap *heap, const Object *object);

/* Records and repairs counts that are too low, so that collecting is safe. */
void checker_verify(Heap *heap);

#endif

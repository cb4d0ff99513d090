/* Freeing by counting, and the stores and copies that keep counts right. */
#include "vm/heap/internal.h"

/* Objects whose last reference has gone, linked through their counts: so freeing a structure of
   any depth takes no memory. A link is an offset from the heap's base, divided by 8. */
typedef struct Dying {
    char *base;
    uint32_t first;
} Dying;

static ALWAYS_INLINE void let_go(Dying *dying, Object *object) {
    if (--object->count) return;
    object->count = dying->first;
    dying->first = (uint32_t)((size_t)((char *)object - dying->base) / 8);
}

static ALWAYS_INLINE void let_go_of_slot(void *dying, Object **slot) {
    let_go(dying, *slot);
}

static ALWAYS_INLINE Object *next_dying(Dying *dying) {
    if (!dying->first) return NULL;
    Object *object = (Object *)(dying->base + (size_t)dying->first * 8);
    dying->first = object->count;
    object->count = 0;
    return object;
}

static ALWAYS_INLINE void let_go_of_content(Heap *heap, Dying *dying, Object *object) {
    if (heap->options.on_death) heap->options.on_death(heap->options.context, object, false);
    Type *type = object_type(heap, object);
    Shape shape = shape_of(type);
    if (shape == SHAPE_CLOSURE) closure_leave_cache((Closure *)object);
    /* A cache that holds no count is empty by now, since its closure held this object. */
    if (shape == SHAPE_CACHING_FIELDS) shape = SHAPE_FIELDS;
    if (shape != SHAPE_LEAF) visit_references(heap, object, type, shape, let_go_of_slot, dying);
}

/* The cells stay as they are until the next collection has checked and swept them. */
static void free_checked(Heap *heap, Object *object, Dying dying) {
    for (; object; object = next_dying(&dying))
        if (checker_note_freed(heap, object)) let_go_of_content(heap, &dying, object);
}

static ALWAYS_INLINE void recycle(Heap *heap, Object *object, uint32_t size_class) {
    ((FreeCell *)object)->next = heap->free_cells[size_class];
    heap->free_cells[size_class] = (FreeCell *)object;
}

static __attribute__((noinline)) void free_all(Heap *heap, Object *object, Dying dying) {
    if (heap->options.checks) {
        free_checked(heap, object, dying);
        return;
    }
    for (; object; object = next_dying(&dying)) {
        let_go_of_content(heap, &dying, object);
        Page *page = page_of(heap, object);
        if (page->kind == PAGE_LARGE) pages_give_back(heap, page);
        else recycle(heap, object, page->size_class);
    }
}

/* Closures and small objects are most of what dies. This loop calls nothing, so it saves no
   registers, and hands over to free_all at the first object of another kind. */
void heap_free(Heap *heap, Object *object) {
    Dying dying = {heap->base, 0};
    char *types = heap->loader->base;
    object->count = 0;
    while (heap->uses_free_lists) {
        const Type *type = (const Type *)(types + object->type);
        if (type->heap_shape == SHAPE_CLOSURE) {
            Object *target = ((Closure *)object)->target;
            closure_leave_cache((Closure *)object);
            recycle(heap, object, sizeof(Closure) / 8);
            if (target && --target->count == 0) {
                object = target;
                continue;
            }
        } else if (type->small_class) {
            visit_offsets((char *)object, type->references, let_go_of_slot, &dying);
            recycle(heap, object, type->small_class);
        } else {
            break;
        }
        object = next_dying(&dying);
        if (!object) return;
    }
    free_all(heap, object, dying);
}

static void free_dying(Heap *heap, Dying dying) {
    Object *first = next_dying(&dying);
    if (first) free_all(heap, first, dying);
}

void heap_store_cached(Heap *heap, Object *holder, uint32_t offset, Object *closure) {
    Object **field = (Object **)((char *)holder + offset), *old = *field;
    if (old == closure) return;
    if (old && is_uncounted_cache(heap, holder, offset, old)) {
        ((Closure *)old)->cache_offset = 0;
        old = NULL;
    }
    /* One that is in no cache yet has the offset 0. */
    if (closure && is_uncounted_cache(heap, holder, 0, closure))
        ((Closure *)closure)->cache_offset = offset;
    else heap_retain(closure);
    *field = closure;
    heap_release(heap, old);
}

/* ---- Values ---- */

/* Where a variable of some type has things that are counted. */
typedef struct Counted {
    OffsetList references, byrefs;
    size_t size;
} Counted;

static Counted counted_in(const Type *type) {
    static const uint32_t zero = 0;
    if (type->storage == STORAGE_OBJECT) return (Counted){.references = {&zero, 1}, .size = 8};
    if (type->storage == STORAGE_BYREF) return (Counted){.byrefs = {&zero, 1}, .size = 8};
    return (Counted){type->references, type->byrefs, type->size};
}

static ALWAYS_INLINE void visit_values(const Heap *heap, const Counted *counted, const char *values,
                                       size_t size, SlotVisitor *visit, void *context) {
    if (!counted->references.count && !counted->byrefs.count) return;
    if (counted->size == sizeof(Object *) && counted->references.count) {
        for (Object **slot = (Object **)values; slot < (Object **)(values + size); slot++)
            if (*slot) visit(context, slot);
        return;
    }
    for (const char *value = values; value < values + size; value += counted->size) {
        visit_offsets((char *)value, counted->references, visit, context);
        for (uint32_t i = 0; i < counted->byrefs.count; i++) {
            Object *owner = heap_owner(heap, *(void *const *)(value + counted->byrefs.items[i]));
            if (owner) visit(context, &owner);
        }
    }
}

static ALWAYS_INLINE void hold_slot(void *context, Object **slot) {
    (void)context;
    (*slot)->count++;
}

void heap_copy_values(Heap *heap, const Type *type, void *to, const void *from, size_t count) {
    Counted counted = counted_in(type);
    size_t size = count * counted.size, changed = size;
    const char *gained = from, *lost = to;
    /* What lies in both ranges only moves, and keeps its count. */
    if ((uintptr_t)from - (uintptr_t)to < size) {
        changed = (uintptr_t)from - (uintptr_t)to;
        gained += size - changed;
    } else if ((uintptr_t)to - (uintptr_t)from < size) {
        changed = (uintptr_t)to - (uintptr_t)from;
        lost += size - changed;
    }
    Dying dying = {heap->base, 0};
    visit_values(heap, &counted, gained, changed, hold_slot, NULL);
    visit_values(heap, &counted, lost, changed, let_go_of_slot, &dying);
    if (size) memmove(to, from, size);
    free_dying(heap, dying);
}

void heap_clear_values(Heap *heap, const Type *type, void *values, size_t count) {
    Counted counted = counted_in(type);
    size_t size = count * counted.size;
    Dying dying = {heap->base, 0};
    visit_values(heap, &counted, values, size, let_go_of_slot, &dying);
    if (size) memset(values, 0, size);
    free_dying(heap, dying);
}

/* Counted objects. "Owned" means you release it; "borrowed" lasts while its owner holds it.

   Releasing never runs managed code and never recurses without bound. Any allocation may run the
   cycle collector, which needs no roots: so at an allocation every count must be right. */
#ifndef VM_HEAP_HEAP_H
#define VM_HEAP_HEAP_H

#include "vm/types/types.h"

typedef struct Object {
    uint32_t count; /* 0 in a free cell */
    Handle type;
} Object;

typedef struct String {
    Object header;
    int32_t length;
    uint16_t chars[];
} String;

typedef struct Array {
    Object header;
    int32_t length, unused;
    char data[];
} Array;

/* A delegate. Roslyn caches some in a `<>9__N` field of their own target, which would be a cycle.
   Such a field holds no count when its delegate's `target` is the object and `cache_offset` is
   the field's offset; freeing that delegate sets the field to null. */
typedef struct Closure {
    Object header;
    Object *target;
    Handle method;
    uint32_t cache_offset;
} Closure;

typedef struct FreeCell {
    Object header;
    struct FreeCell *next;
} FreeCell;

enum { SMALLEST_CELL = 16, LARGEST_INLINE_CELL = 256 };

typedef struct HeapOptions {
    size_t limit;         /* in bytes; 0 for none */
    bool checks;          /* freed cells are never reused, so that a wrong count shows */
    bool skips_cycles;    /* no collector: only counting frees */
    bool collects_always; /* a collection before every allocation, for tests */
} HeapOptions;

typedef struct Heap {
    /* By size / 8. Engines pop and push these inline, and call heap_take_cell when one is empty,
       unless `uses_free_lists` is false: then they only call. */
    FreeCell *free_cells[LARGEST_INLINE_CELL / 8 + 1];
    bool uses_free_lists;
    Loader *loader;
    HeapOptions options;
    struct HeapPages *pages;
} Heap;

static inline Type *object_type(const Heap *heap, const Object *object) {
    return loader_address(heap->loader, object->type);
}

/* The cell that holds an instance of a laid-out class or a boxed value. */
static inline uint32_t heap_cell_size(const Type *type) {
    return type->instance_size < SMALLEST_CELL ? SMALLEST_CELL : type->instance_size;
}

/* Refills the free list and takes one cell from it, with any content; NULL when memory is out.
   The caller fills it in before anything else touches the heap. */
FreeCell *heap_take_cell(Heap *heap, uint32_t size);

/* Each returns an owned, zeroed object of a laid-out type, or NULL when memory is out. heap_new
   registers an object that has a finalizer, so engines do not allocate those inline. */
Object *heap_new(Heap *heap, Type *type);
Array *heap_new_array(Heap *heap, Type *type, int64_t length); /* all elements, for any rank */
String *heap_new_string(Heap *heap, int64_t length);

/* The one string with that content. Borrowed: it lives as long as the heap. NULL if out. */
String *heap_intern(Heap *heap, Utf16 text);

/* Makes the object live as long as the heap, for code that holds its address. */
void heap_keep(Heap *heap, Object *object);

/* Frees an object whose count has just reached zero, and releases what it holds. */
void heap_free(Heap *heap, Object *object);

static inline Object *heap_retain(Object *object) {
    if (object) object->count++;
    return object;
}

static inline void heap_release(Heap *heap, Object *object) {
    if (object && --object->count == 0) heap_free(heap, object);
}

/* Consumes `value`. Releases the old content last, since that may free the holder of `slot`. */
static inline void heap_store(Heap *heap, Object **slot, Object *value) {
    Object *old = *slot;
    *slot = value;
    heap_release(heap, old);
}

/* Stores the borrowed `closure` in a delegate cache field, without a count where Closure allows. */
void heap_store_cached(Heap *heap, Object *holder, uint32_t offset, Object *closure);

/* The object that a managed pointer points into or just past; NULL for null, stacks and statics.
   A managed pointer is counted by counting its owner. */
Object *heap_owner(const Heap *heap, const void *address);

/* Assign or zero `count` variables of a laid-out type, of any storage, counting the references
   and managed pointers in them. The ranges may overlap. */
void heap_copy_values(Heap *heap, const Type *type, void *to, const void *from, size_t count);
void heap_clear_values(Heap *heap, const Type *type, void *values, size_t count);

#endif

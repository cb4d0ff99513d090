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

/* Zeros follow the characters up to a multiple of 8 bytes: the core library reads whole words. */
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

enum {
    SMALLEST_CELL = 16,
    LARGEST_INLINE_CELL = 256,
    LARGEST_CELL = 16 * 1024, /* a larger object has pages of its own */
    SIZE_CLASS_COUNT = LARGEST_INLINE_CELL / 8 + 1 + 24,
};

/* Sees an object while it and what it holds are still whole. It may not allocate or free. */
typedef void DeathWatcher(void *context, Object *object, bool is_collected);

typedef struct HeapOptions {
    size_t limit;         /* in bytes; 0 for none */
    bool checks;          /* a freed cell rests until it has been checked, so a wrong count shows */
    bool counts_kept;     /* keep Heap.kept */
    bool skips_cycles;    /* no collector: only counting frees */
    bool collects_always; /* a collection before every allocation, for tests */
    uint64_t first_failure, last_failure; /* allocations that fail, counted from 1, for tests */
    DeathWatcher *on_death;               /* may be NULL */
    void *context;
} HeapOptions;

typedef struct Heap {
    /* By size / 8. Engines pop and push these inline, and call heap_take_cell when one is empty,
       unless `uses_free_lists` is false: then they only call. */
    FreeCell *free_cells[SIZE_CLASS_COUNT];
    bool uses_free_lists;
    bool ignores_limit; /* set while the VM allocates for itself */
    Loader *loader;
    HeapOptions options;
    uint64_t kept;                  /* bytes handed out so far */
    uint32_t requested_collections; /* by the program, which is told of no others */
    char *base;                     /* every object lies in the `extent` bytes from here */
    size_t extent;
    struct Page *pages;
    struct HeapState *state;
} Heap;

/* Starts a zeroed Heap. False if the system gives no address space. */
bool heap_start(Heap *heap, Loader *loader, const HeapOptions *options);
void heap_destroy(Heap *heap);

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

/* The interned string equal to this one, borrowed. If there is none, `adds` makes it that one. */
String *heap_find_interned(Heap *heap, String *string, bool adds);

/* An owned shallow copy of anything but a string, or NULL. */
Object *heap_clone(Heap *heap, const Object *object);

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

/* ---- Collections ---- */

/* Frees cycles, clears weak handles, queues dead finalizable objects and gives empty pages back. */
void heap_collect(Heap *heap);

/* A handle is never 0, and is freed with its borrowed owner. Its target, which may be NULL, is
   borrowed both ways. */
uint32_t heap_weak_new(Heap *heap, Object *owner, bool tracks_resurrection);
Object *heap_weak_target(const Heap *heap, uint32_t handle);
void heap_weak_set(Heap *heap, uint32_t handle, Object *target);

/* Says whether an object whose type has a finalizer is to be queued when it dies. */
void heap_set_finalizable(Heap *heap, Object *object, bool is_wanted);

/* Takes an owned object off the queue, or gives NULL. */
Object *heap_next_finalizable(Heap *heap);

/* ---- Looking at the heap ---- */

/* Neither kind of visitor may allocate or free. */
typedef void ObjectVisitor(void *context, Object *object);
typedef void SlotVisitor(void *context, Object **slot);

void heap_each_object(Heap *heap, ObjectVisitor *visit, void *context);

/* Visits the object's references that are not null and hold a count. */
void heap_each_reference(Heap *heap, Object *object, SlotVisitor *visit, void *context);

/* Visits an object once for each count that a weak handle or the finalizer list holds on it. */
void heap_each_watched(Heap *heap, ObjectVisitor *visit, void *context);

/* What the object takes here, and what it would take on 64-bit .NET. */
size_t heap_size_of(const Heap *heap, const Object *object);
uint64_t heap_dotnet_size_of(const Heap *heap, const Object *object);

size_t heap_live_bytes(Heap *heap);

/* The bytes of cells and large objects that exist, free or not: what the limit bounds. */
size_t heap_used_bytes(const Heap *heap);

/* Ends the heap's use: lets go of what it holds itself, collects, and then describes each wrong
   count and leaked object in `report`, a line each. Returns whether there was none. An object that
   a word in one of the `stacks` points to may be held from outside. Needs `options.checks`. */
bool heap_check(Heap *heap, const Bytes *stacks, size_t stack_count, Buffer *report);

#endif

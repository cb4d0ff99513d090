/* Making objects: size classes, new cells, large objects, and when to collect first. */
#include "vm/heap/internal.h"

enum {
    FIRST_COARSE_CLASS = LARGEST_INLINE_CELL / 8 + 1,
    FIRST_COARSE_SHIFT = 6,
    FIRST_CARVING = 4096, /* a small program touches one system page for each class */
    LONGEST_STRING = 0x3FFFFFDF,
    LONGEST_ARRAY = 0x7FFFFFC7,
};

/* Classes go up in steps of 8 bytes, and then in four steps for each doubling. */
static uint32_t class_of_size(uint32_t size) {
    if (size <= LARGEST_INLINE_CELL) return (size + 7) / 8;
    uint32_t shift = 29 - (uint32_t)__builtin_clz(size - 1);
    return FIRST_COARSE_CLASS + (shift - FIRST_COARSE_SHIFT) * 4 + ((size - 1) >> shift) - 4;
}

static uint32_t size_of_class(uint32_t size_class) {
    if (size_class < FIRST_COARSE_CLASS) return size_class * 8;
    uint32_t step = size_class - FIRST_COARSE_CLASS;
    return (5 + step % 4) << (FIRST_COARSE_SHIFT + step / 4);
}

static bool is_within_limit(const Heap *heap, size_t growth) {
    size_t limit = heap->options.limit;
    return !limit || heap->ignores_limit || heap->state->used + growth <= limit;
}

static bool is_time_to_collect(const Heap *heap, size_t growth) {
    return heap->state->used + growth > heap->state->next_collection;
}

static Page *page_to_carve(Heap *heap, uint32_t size_class, uint32_t size) {
    uint32_t *carving = &heap->state->carving[size_class];
    if (*carving && heap->pages[*carving].carved + size <= PAGE_BYTES)
        return &heap->pages[*carving];
    Page *page = pages_take(heap, 1, 0);
    if (!page) return NULL;
    page->kind = PAGE_CELLS;
    page->size_class = (uint8_t)size_class;
    page->cell_size = (uint16_t)size;
    page->reciprocal = UINT32_MAX / size + 1;
    *carving = page->head;
    return page;
}

/* Puts new cells on the class's empty free list, in the order of their addresses. */
static bool carve_cells(Heap *heap, uint32_t size_class) {
    uint32_t size = size_of_class(size_class);
    if (!is_within_limit(heap, size)) return false;
    Page *page = page_to_carve(heap, size_class, size);
    if (!page) return false;
    size_t end = align_up(page->carved + size, FIRST_CARVING) / size * size;
    char *start = page_start(heap, page), *cell = start + page->carved;
    heap->free_cells[size_class] = (FreeCell *)cell;
    for (char *last = start + end - size; cell < last; cell += size)
        *(FreeCell *)cell = (FreeCell){.next = (FreeCell *)(cell + size)};
    *(FreeCell *)cell = (FreeCell){0};
    heap->state->used += end - page->carved;
    page->carved = (uint16_t)end;
    return true;
}

static bool refill(Heap *heap, uint32_t size_class) {
    if (!is_time_to_collect(heap, 0) && carve_cells(heap, size_class)) return true;
    heap_collect(heap);
    return heap->free_cells[size_class] || carve_cells(heap, size_class);
}

/* What the options for tests and reports add to each allocation. False makes it fail. */
static bool observe_allocation(Heap *heap, size_t size) {
    const HeapOptions *options = &heap->options;
    uint64_t number = ++heap->state->allocation_count;
    if (number >= options->first_failure && number <= options->last_failure && !heap->ignores_limit)
        return false;
    if (options->collects_always) heap_collect(heap);
    heap->kept += size;
    return true;
}

static ALWAYS_INLINE FreeCell *take_cell(Heap *heap, uint32_t size_class) {
    if (!heap->uses_free_lists && !observe_allocation(heap, size_of_class(size_class))) return NULL;
    if (!heap->free_cells[size_class] && !refill(heap, size_class)) return NULL;
    FreeCell *cell = heap->free_cells[size_class];
    heap->free_cells[size_class] = cell->next;
    if (heap->options.checks) checker_note_allocated(heap, &cell->header);
    return cell;
}

static Object *take_zeroed_run(Heap *heap, size_t size) {
    size_t bytes = align_up(size, PAGE_BYTES);
    if (!is_within_limit(heap, bytes)) return NULL;
    Page *page = pages_take(heap, (uint32_t)(bytes >> PAGE_SHIFT), size);
    if (!page) return NULL;
    page->kind = PAGE_LARGE;
    page->cell_size = page->carved = PAGE_BYTES;
    heap->state->used += bytes;
    return (Object *)page_start(heap, page);
}

static Object *take_large(Heap *heap, size_t size) {
    if (size > heap->state->capacity) return NULL;
    if (!heap->uses_free_lists && !observe_allocation(heap, size)) return NULL;
    Object *object = is_time_to_collect(heap, 0) ? NULL : take_zeroed_run(heap, size);
    if (!object) {
        heap_collect(heap);
        object = take_zeroed_run(heap, size);
    }
    if (object && heap->options.checks) checker_note_allocated(heap, object);
    return object;
}

FreeCell *heap_take_cell(Heap *heap, uint32_t size) {
    if (size > LARGEST_CELL) return (FreeCell *)take_large(heap, size);
    return take_cell(heap, class_of_size(size));
}

/* Two stores that may overlap clear any cell up to twice their size, with no call. */
static ALWAYS_INLINE void clear_cell(char *cell, size_t size) {
    if (size <= 32) memset(cell, 0, 16), memset(cell + size - 16, 0, 16);
    else if (size <= 64) memset(cell, 0, 32), memset(cell + size - 32, 0, 32);
    else memset(cell, 0, size);
}

static __attribute__((noinline)) Object *allocate_slowly(Heap *heap, const Type *type,
                                                         size_t size) {
    Object *object;
    if (size > LARGEST_CELL) {
        object = take_large(heap, size);
    } else {
        object = (Object *)take_cell(heap, class_of_size((uint32_t)size));
        if (object) memset(object, 0, size);
    }
    if (object) *object = (Object){1, type->handle};
    return object;
}

static ALWAYS_INLINE Object *allocate(Heap *heap, const Type *type, size_t size) {
    size = size < SMALLEST_CELL ? SMALLEST_CELL : align_up(size, 8);
    FreeCell *cell =
        size <= LARGEST_INLINE_CELL && heap->uses_free_lists ? heap->free_cells[size / 8] : NULL;
    if (!cell) return allocate_slowly(heap, type, size);
    heap->free_cells[size / 8] = cell->next;
    clear_cell((char *)cell, size);
    cell->header = (Object){1, type->handle};
    return &cell->header;
}

Object *heap_new(Heap *heap, Type *type) {
    Object *object = allocate(heap, type, type->instance_size);
    if (object && type->has_finalizer) heap_set_finalizable(heap, object, true);
    return object;
}

static size_t array_size(const Type *type, int64_t length) {
    return type->instance_size + (size_t)length * type->element->size;
}

Array *heap_new_array(Heap *heap, Type *type, int64_t length) {
    if (length < 0 || length > LONGEST_ARRAY) return NULL;
    Array *array = (Array *)allocate(heap, type, array_size(type, length));
    if (array) array->length = (int32_t)length;
    return array;
}

static size_t string_size(int64_t length) {
    return STRING_CHARS_OFFSET + (size_t)length * sizeof(uint16_t);
}

String *heap_new_string(Heap *heap, int64_t length) {
    if (length < 0 || length > LONGEST_STRING) return NULL;
    Type *type = heap->loader->known[KNOWN_STRING];
    if (!type || !type->instance_size) {
        type = loader_known_type(heap->loader, KNOWN_STRING);
        type_lay_out(heap->loader, type);
    }
    String *string = (String *)allocate(heap, type, string_size(length));
    if (string) string->length = (int32_t)length;
    return string;
}

static size_t content_size(const Heap *heap, const Object *object) {
    const Type *type = object_type(heap, object);
    if (type_is_array(type)) return array_size(type, ((const Array *)object)->length);
    if (type->known == KNOWN_STRING) return string_size(((const String *)object)->length);
    return type->instance_size;
}

size_t heap_size_of(const Heap *heap, const Object *object) {
    const Page *page = page_of(heap, object);
    return page->kind == PAGE_CELLS ? page->cell_size : align_up(content_size(heap, object), 8);
}

static void retain_slot(void *context, Object **slot) {
    (void)context;
    (*slot)->count++;
}

Object *heap_clone(Heap *heap, const Object *object) {
    Type *type = object_type(heap, object);
    size_t size = content_size(heap, object);
    Object *copy = allocate(heap, type, size);
    if (!copy) return NULL;
    memcpy(copy + 1, object + 1, size - sizeof *copy);
    if (type->is_delegate) ((Closure *)copy)->cache_offset = 0;
    heap_each_reference(heap, copy, retain_slot, NULL);
    if (type->has_finalizer) heap_set_finalizable(heap, copy, true);
    return copy;
}

/* The heap's address space: one reservation, handed out in runs of pages. */
#include "vm/base/system.h"
#include "vm/heap/internal.h"

/* With no more room than this, no count can reach SUSPECT and an offset / 8 fits a count. */
#define LARGEST_HEAP ((size_t)16 << 30)

enum {
    HUGE_PAGE_BYTES = 2 << 20,
    SMALL_HEAP_BYTES = 4 << 20, /* beyond this, huge pages save more faults than they waste room */
    SPARE_DIRTY_BYTES = 32 << 20,
    RESERVED_BYTES = 1 << 20, /* for the exception that says that there is no more */
    MOST_RUNS_TRIED = 8,
};

bool heap_start(Heap *heap, Loader *loader, const HeapOptions *options) {
    HeapState *state = heap->state = memory_resize(NULL, sizeof *state);
    *state = (HeapState){.capacity = system_address_share(LARGEST_HEAP, 3)};
    heap->loader = loader;
    heap->options = *options;
    heap->uses_free_lists = !options->checks && !options->counts_kept &&
                            !options->collects_always && !options->first_failure &&
                            !options->on_death;
    size_t table_size = ((state->capacity >> PAGE_SHIFT) + 1) * sizeof(Page);
    state->mapping_size = HUGE_PAGE_BYTES + state->capacity + table_size;
    state->mapping = system_map_pages(state->mapping_size, PAGES_WRITABLE);
    if (!state->mapping) return false;
    heap->base = (char *)align_up((uintptr_t)state->mapping, HUGE_PAGE_BYTES);
    heap->pages = (Page *)(heap->base + state->capacity);
    heap->extent = PAGE_BYTES;
    collector_schedule(heap, false);
    return !options->checks || checker_start(heap);
}

void heap_destroy(Heap *heap) {
    HeapState *state = heap->state;
    if (!state) return;
    checker_stop(heap);
    if (state->mapping) system_unmap_pages(state->mapping, state->mapping_size);
    arena_free(&state->index_arena);
    arena_free(&state->arena);
    memory_free(state);
    *heap = (Heap){0};
}

/* ---- Free runs ---- */

static uint32_t bin_of(uint32_t length) {
    return 31 - (uint32_t)__builtin_clz(length);
}

static void link_run(Heap *heap, uint32_t first, uint32_t length) {
    uint32_t *bin = &heap->state->free_runs[bin_of(length)];
    Page *run = &heap->pages[first];
    run->length = length;
    run->previous = 0;
    run->next = *bin;
    if (*bin) heap->pages[*bin].previous = first;
    *bin = run[length - 1].head = first;
}

static void unlink_run(Heap *heap, const Page *run) {
    if (run->previous) heap->pages[run->previous].next = run->next;
    else heap->state->free_runs[bin_of(run->length)] = run->next;
    if (run->next) heap->pages[run->next].previous = run->previous;
}

/* Unlinks the free run that ends just before `end`, and returns its start; else returns `end`. */
static uint32_t absorb_run_before(Heap *heap, uint32_t end) {
    if (end == 1 || heap->pages[end - 1].kind != PAGE_FREE) return end;
    uint32_t first = heap->pages[end - 1].head;
    unlink_run(heap, &heap->pages[first]);
    return first;
}

static void discard_dirty_pages(Heap *heap) {
    for (uint32_t first = 1, end = 1; first < page_count(heap); first = ++end) {
        for (; heap->pages[end].is_dirty; end++) heap->pages[end].is_dirty = false;
        if (end == first) continue;
        system_discard_pages(page_start(heap, &heap->pages[first]), (size_t)(end - first)
                                                                        << PAGE_SHIFT);
    }
    heap->state->dirty_pages = 0;
}

static uint32_t take_free_run(Heap *heap, uint32_t length) {
    for (uint32_t bin = bin_of(length); bin < RUN_BIN_COUNT; bin++) {
        uint32_t first = heap->state->free_runs[bin];
        for (int tried = 0; first && tried < MOST_RUNS_TRIED; tried++) {
            const Page *run = &heap->pages[first];
            if (run->length >= length) {
                unlink_run(heap, run);
                if (run->length > length) link_run(heap, first + length, run->length - length);
                return first;
            }
            first = run->next;
        }
    }
    return 0;
}

static uint32_t take_new_run(Heap *heap, uint32_t length) {
    size_t capacity = heap->state->capacity;
    uint32_t end = page_count(heap), first = absorb_run_before(heap, end);
    size_t extent = ((size_t)first + length) << PAGE_SHIFT;
    if (extent + (heap->ignores_limit ? 0 : RESERVED_BYTES) > capacity) {
        if (first < end) link_run(heap, first, end - first);
        return 0;
    }
    if (first + length < end) link_run(heap, first + length, end - first - length);
    if (heap->extent <= SMALL_HEAP_BYTES && extent > SMALL_HEAP_BYTES)
        system_prefer_huge_pages(heap->base + SMALL_HEAP_BYTES, capacity - SMALL_HEAP_BYTES);
    if (extent > heap->extent) heap->extent = extent;
    return first;
}

Page *pages_take(Heap *heap, uint32_t length, size_t zeroed) {
    uint32_t first = take_free_run(heap, length);
    if (!first) first = take_new_run(heap, length);
    if (!first) return NULL;
    Page *run = &heap->pages[first];
    for (Page *page = run; page < run + length; page++) {
        size_t part = zeroed < PAGE_BYTES ? zeroed : PAGE_BYTES;
        if (page->is_dirty) memset(page_start(heap, page), 0, part);
        heap->state->dirty_pages -= page->is_dirty;
        zeroed -= part;
        *page = (Page){.kind = PAGE_LARGE_REST, .head = first};
    }
    run->length = length;
    return run;
}

void pages_give_back(Heap *heap, Page *page) {
    HeapState *state = heap->state;
    uint32_t first = (uint32_t)(page - heap->pages), end = first + page->length;
    state->used -= page->kind == PAGE_CELLS ? page->carved : (size_t)page->length << PAGE_SHIFT;
    if (state->carving[page->size_class] == first) state->carving[page->size_class] = 0;
    state->dirty_pages += page->length;
    for (uint32_t i = first; i < end; i++) {
        heap->pages[i].kind = PAGE_FREE;
        heap->pages[i].is_dirty = true;
    }
    if (end < page_count(heap) && heap->pages[end].kind == PAGE_FREE) {
        unlink_run(heap, &heap->pages[end]);
        end += heap->pages[end].length;
    }
    first = absorb_run_before(heap, first);
    link_run(heap, first, end - first);
    if ((size_t)state->dirty_pages << PAGE_SHIFT > SPARE_DIRTY_BYTES + state->used)
        discard_dirty_pages(heap);
}

Object *heap_owner(const Heap *heap, const void *address) {
    size_t offset = (uintptr_t)address - 1 - (uintptr_t)heap->base;
    if (offset >= heap->extent) return NULL;
    const Page *page = &heap->pages[offset >> PAGE_SHIFT];
    if (page->kind == PAGE_FREE) return NULL;
    if (page->kind != PAGE_CELLS)
        return (Object *)(heap->base + ((size_t)page->head << PAGE_SHIFT));
    size_t within = offset & (PAGE_BYTES - 1);
    return (Object *)(heap->base + offset - within +
                      (within * page->reciprocal >> 32) * page->cell_size);
}

/* The checker behind --check-heap. It keeps a note beside each cell: FREED, or else how many
   references to the object it has found. */
#include "vm/base/system.h"
#include "vm/heap/internal.h"

#define FREED UINT32_MAX

enum { MOST_PROBLEMS_SHOWN = 20 };

static size_t notes_size(const Heap *heap) {
    return heap->state->capacity / SMALLEST_CELL * sizeof(uint32_t);
}

bool checker_start(Heap *heap) {
    heap->state->notes = system_map_pages(notes_size(heap), PAGES_WRITABLE);
    return heap->state->notes != NULL;
}

void checker_stop(Heap *heap) {
    if (heap->state->notes) system_unmap_pages(heap->state->notes, notes_size(heap));
    buffer_free(&heap->state->problems);
}

static uint32_t *note_of(const Heap *heap, const Object *object) {
    return &heap->state->notes[((const char *)object - heap->base) / SMALLEST_CELL];
}

static PRINTF_LIKE(3, 4) void complain(Heap *heap, const Object *object, const char *format, ...) {
    Buffer *problems = &heap->state->problems;
    if (heap->state->problem_count++ >= MOST_PROBLEMS_SHOWN) return;
    buffer_string(problems, "an object of type ");
    type_write_name(object_type(heap, object), NAME_LISTING, problems);
    buffer_byte(problems, ' ');
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(problems, format, arguments);
    va_end(arguments);
    buffer_byte(problems, '\n');
}

void checker_note_allocated(Heap *heap, const Object *object) {
    *note_of(heap, object) = 0;
}

bool checker_note_freed(Heap *heap, const Object *object) {
    bool is_first = *note_of(heap, object) != FREED;
    if (!is_first) complain(heap, object, "was used after it was freed");
    *note_of(heap, object) = FREED;
    return is_first;
}

static void check_if_freed(void *heap, Object *object) {
    uint32_t *note = note_of(heap, object);
    if (*note != FREED && object->count < SUSPECT) {
        *note = 0;
        return;
    }
    complain(heap, object, "was %s after it was freed",
             object->count < SUSPECT ? "retained" : "released");
    object->count = 0;
}

static void count_reference(void *heap, Object **slot) {
    if ((*slot)->count) {
        ++*note_of(heap, *slot);
        return;
    }
    complain(heap, *slot, "was freed while another object referred to it");
    *slot = NULL;
}

static void count_references(void *heap, Object *object) {
    heap_each_reference(heap, object, count_reference, heap);
}

static void check_not_too_low(void *heap, Object *object) {
    uint32_t found = *note_of(heap, object);
    if (object->count >= found) return;
    complain(heap, object, "has a count of %u, but %u references to it", object->count, found);
    object->count = found;
}

void checker_verify(Heap *heap) {
    heap_each_object(heap, check_if_freed, heap);
    heap_each_object(heap, count_references, heap);
    heap_each_object(heap, check_not_too_low, heap);
}

/* A stopped frame does not say what it owns, so any word that looks like a reference may be one. */
__attribute__((no_sanitize_address)) static void excuse_stack(Heap *heap, Bytes stack) {
    const char *const *words = (const char *const *)stack.data;
    for (size_t i = 0; i < stack.length / sizeof *words; i++) {
        /* A reference points at its object, and a managed pointer may point just past it. */
        for (uintptr_t past = 0; past <= 1; past++) {
            const Object *object = heap_owner(heap, (const void *)((uintptr_t)words[i] + past));
            if (object) *note_of(heap, object) = object->count;
        }
    }
}

static void check_not_leaked(void *heap, Object *object) {
    uint32_t found = *note_of(heap, object);
    if (object->count > found)
        complain(heap, object, "leaked: it has a count of %u, but %u references to it",
                 object->count, found);
}

bool heap_check(Heap *heap, const Bytes *stacks, size_t stack_count, Buffer *report) {
    HeapState *state = heap->state;
    assert(heap->options.checks);
    watch_release_all(heap);
    state->interned = (Table){0};
    while (state->kept.count) heap_release(heap, VECTOR_POP(&state->kept));
    heap_collect(heap);
    checker_verify(heap);
    for (size_t i = 0; i < stack_count; i++) excuse_stack(heap, stacks[i]);
    heap_each_object(heap, check_not_leaked, heap);
    buffer_text(report, buffer_as_text(&state->problems));
    if (state->problem_count > MOST_PROBLEMS_SHOWN)
        buffer_format(report, "and %u more\n", state->problem_count - MOST_PROBLEMS_SHOWN);
    return state->problem_count == 0;
}

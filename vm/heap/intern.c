/* Objects that live as long as the heap: interned strings, and those that code holds. */
#include "vm/heap/internal.h"

void heap_keep(Heap *heap, Object *object) {
    VECTOR_PUSH(&heap->state->arena, &heap->state->kept, heap_retain(object));
}

static uint64_t hash_units(Utf16 text) {
    return hash_bytes(text.units, text.length * sizeof(uint16_t));
}

static bool has_units(const void *item, const void *wanted) {
    const String *string = item;
    const Utf16 *text = wanted;
    return (size_t)string->length == text->length &&
           (!text->length || !memcmp(string->chars, text->units, text->length * sizeof(uint16_t)));
}

String *heap_find_interned(Heap *heap, String *string, bool adds) {
    HeapState *state = heap->state;
    Utf16 text = {string->chars, (size_t)string->length};
    uint64_t hash = hash_units(text);
    String *found = table_find(&state->interned, hash, has_units, &text);
    if (found || !adds) return found;
    table_add(&state->arena, &state->interned, hash, string);
    heap_keep(heap, &string->header);
    return string;
}

String *heap_intern(Heap *heap, Utf16 text) {
    String *string = table_find(&heap->state->interned, hash_units(text), has_units, &text);
    if (string) return string;
    /* A literal is part of the code, which must be able to run when memory is out. */
    bool ignored_limit = heap->ignores_limit;
    heap->ignores_limit = true;
    string = heap_new_string(heap, (int64_t)text.length);
    heap->ignores_limit = ignored_limit;
    if (!string) return NULL;
    if (text.length) memcpy(string->chars, text.units, text.length * sizeof(uint16_t));
    heap_find_interned(heap, string, true);
    heap_release(heap, &string->header);
    return string;
}

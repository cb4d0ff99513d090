#include "vm/base/memory.h"

#include <stdio.h>
#include <stdlib.h>

#include "vm/base/system.h"

enum { FIRST_CHUNK_SIZE = 16 * 1024, HUGE_CHUNK_SIZE = 4 << 20, LARGEST_CHUNK_SIZE = 16 << 20 };

typedef struct ArenaChunk {
    struct ArenaChunk *older;
    size_t size;
    char bytes[];
} ArenaChunk;

_Noreturn void memory_exhausted(void) {
    fputs("hoist: error: out of memory\n", stderr);
    exit(1);
}

void *memory_resize(void *block, size_t size) {
    void *resized = realloc(block, size ? size : 1);
    if (!resized) memory_exhausted();
    return resized;
}

void memory_free(void *block) {
    free(block);
}

/* Page faults are otherwise a quarter of the time that a large compilation takes. */
static void prefer_huge_pages(char *bytes, size_t size) {
    size_t skipped = align_up((uintptr_t)bytes, system_page_size()) - (uintptr_t)bytes;
    system_prefer_huge_pages(bytes + skipped, size - skipped);
}

void arena_add_chunk(Arena *arena, size_t size) {
    size_t usual = arena->chunks ? arena->chunks->size * 2 : FIRST_CHUNK_SIZE;
    if (usual > LARGEST_CHUNK_SIZE) usual = LARGEST_CHUNK_SIZE;
    if (size < usual) size = usual;
    ArenaChunk *chunk = memory_resize(NULL, sizeof(ArenaChunk) + size);
    if (size >= HUGE_CHUNK_SIZE) prefer_huge_pages(chunk->bytes, size);
    ASAN_POISON_MEMORY_REGION(chunk->bytes, size);
    *chunk = (ArenaChunk){.older = arena->chunks, .size = size};
    *arena = (Arena){.next = chunk->bytes, .end = chunk->bytes + size, .chunks = chunk};
}

static void free_chunks(ArenaChunk *chunk) {
    while (chunk) {
        ArenaChunk *older = chunk->older;
        memory_free(chunk);
        chunk = older;
    }
}

void arena_free(Arena *arena) {
    free_chunks(arena->chunks);
    *arena = (Arena){0};
}

void arena_reset(Arena *arena) {
    if (ARENA_GAP) arena_free(arena); /* so that the sanitizer catches a pointer into it */
    if (!arena->chunks) return;
    free_chunks(arena->chunks->older);
    arena->chunks->older = NULL;
    arena->next = arena->chunks->bytes;
}

void *arena_copy(Arena *arena, const void *bytes, size_t size) {
    void *copy = arena_allocate(arena, size);
    return size ? memcpy(copy, bytes, size) : copy;
}

void *vector_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size) {
    if (*capacity > UINT32_MAX / 2) memory_exhausted();
    size_t used = *capacity * item_size;
    *capacity = *capacity ? *capacity * 2 : 4;
    void *grown = arena_allocate(arena, *capacity * item_size);
    return used ? memcpy(grown, items, used) : grown;
}

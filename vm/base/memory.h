/* Memory for hoist's own data: the one allocation function, arenas and growing arrays. */
#ifndef VM_BASE_MEMORY_H
#define VM_BASE_MEMORY_H

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_index, first) __attribute__((format(printf, format_index, first)))

/* `alignment` is a power of two. */
static inline size_t align_up(size_t size, size_t alignment) {
    return (size + alignment - 1) & ~(alignment - 1);
}

/* As realloc, but a failure ends the process with a message and status 1. */
void *memory_resize(void *block, size_t size);
void memory_free(void *block);
_Noreturn void memory_exhausted(void);

/* AddressSanitizer is told where each block of an arena ends, and a gap follows each. */
#if defined(__SANITIZE_ADDRESS__) || defined(SANITIZE_ARENAS)
#include <sanitizer/asan_interface.h>
#define ARENA_GAP 8
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)0)
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)0)
#define ARENA_GAP 0
#endif

/* Everything in an arena is freed together. A zeroed Arena is empty and ready. */
typedef struct Arena {
    char *next, *end;
    struct ArenaChunk *chunks;
} Arena;

void arena_add_chunk(Arena *arena, size_t size);
void arena_free(Arena *arena);

/* Empties the arena but keeps its newest chunk, so that the next use touches no new pages. */
void arena_reset(Arena *arena);

/* Returns zeroed memory, aligned to 8 bytes. */
static inline void *arena_allocate(Arena *arena, size_t size) {
    size_t taken = align_up(size, 8) + ARENA_GAP;
    if (taken >= (uintptr_t)arena->end - (uintptr_t)arena->next) arena_add_chunk(arena, taken);
    char *block = arena->next;
    arena->next += taken;
    ASAN_UNPOISON_MEMORY_REGION(block, size);
    return memset(block, 0, ARENA_GAP ? size : taken);
}

void *arena_copy(Arena *arena, const void *bytes, size_t size);

#define ARENA_NEW(arena, Type) ((Type *)arena_allocate(arena, sizeof(Type)))
#define ARENA_ARRAY(arena, Type, count) ((Type *)arena_allocate(arena, sizeof(Type) * (count)))

/* A growing array in an arena: `typedef VECTOR(Token) Tokens;`. A zeroed one is empty. */
#define VECTOR(Type)              \
    struct {                      \
        Type *items;              \
        uint32_t count, capacity; \
    }

void *vector_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size);

/* `vector` is a pointer and is evaluated more than once. The item is evaluated first, once, so
   computing it may itself push. */
#define VECTOR_PUSH(arena, vector, ...)                                                       \
    do {                                                                                      \
        __typeof__(*(vector)->items) pushed_item = (__VA_ARGS__);                             \
        if ((vector)->count == (vector)->capacity)                                            \
            (vector)->items =                                                                 \
                vector_grow(arena, (vector)->items, &(vector)->capacity, sizeof pushed_item); \
        (vector)->items[(vector)->count++] = pushed_item;                                     \
    } while (0)

#define VECTOR_LAST(vector) ((vector)->items[(vector)->count - 1])
#define VECTOR_POP(vector) ((vector)->items[--(vector)->count])

#endif

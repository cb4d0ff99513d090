/* Sets of small integers, of a size fixed when they are made. */
#ifndef VM_BASE_BITSET_H
#define VM_BASE_BITSET_H

#include "vm/base/memory.h"

typedef struct Bitset {
    uint64_t *words;
    uint32_t word_count;
} Bitset;

#define BITSET_END UINT32_MAX

static inline Bitset bitset_new(Arena *arena, uint32_t size) {
    uint32_t word_count = (size + 63) / 64;
    return (Bitset){ARENA_ARRAY(arena, uint64_t, word_count), word_count};
}

static inline bool bitset_has(Bitset set, uint32_t member) {
    return set.words[member / 64] >> (member % 64) & 1;
}

static inline void bitset_add(Bitset set, uint32_t member) {
    set.words[member / 64] |= (uint64_t)1 << (member % 64);
}

static inline void bitset_remove(Bitset set, uint32_t member) {
    set.words[member / 64] &= ~((uint64_t)1 << (member % 64));
}

static inline void bitset_assign(Bitset set, Bitset other) {
    memcpy(set.words, other.words, set.word_count * sizeof(uint64_t));
}

/* Returns whether `set` gained a member. */
static inline bool bitset_unite(Bitset set, Bitset other) {
    uint64_t gained = 0;
    for (uint32_t i = 0; i < set.word_count; i++) {
        gained |= other.words[i] & ~set.words[i];
        set.words[i] |= other.words[i];
    }
    return gained != 0;
}

/* The least member that is at least `from`, or BITSET_END. */
static inline uint32_t bitset_next(Bitset set, uint32_t from) {
    uint64_t mask = ~(uint64_t)0 << (from % 64);
    for (uint32_t i = from / 64; i < set.word_count; i++, mask = ~(uint64_t)0)
        if (set.words[i] & mask) return i * 64 + (uint32_t)__builtin_ctzll(set.words[i] & mask);
    return BITSET_END;
}

#define BITSET_EACH(member, set)                                        \
    for (uint32_t member = bitset_next(set, 0); (member) != BITSET_END; \
         (member) = bitset_next(set, (member) + 1))

#endif

/* Hash tables in an arena. A zeroed table is empty. Entries are never removed, and values are
   never NULL, which means "absent". */
#ifndef VM_BASE_TABLE_H
#define VM_BASE_TABLE_H

#include "vm/base/text.h"

uint64_t hash_bytes(const void *bytes, size_t size);

static inline uint64_t hash_combine(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 32;
}

typedef struct TableEntry {
    uint64_t key;
    void *value;
} TableEntry;

/* Holds items that contain their own keys, such as interned types. */
typedef struct Table {
    TableEntry *entries;
    uint32_t count, capacity;
} Table;

typedef bool TableMatch(const void *item, const void *wanted);

void *table_find(const Table *table, uint64_t hash, TableMatch *matches, const void *wanted);
void table_add(Arena *arena, Table *table, uint64_t hash, void *item);

/* Keyed by an integer or, through map_key, by an address. */
typedef struct Map {
    Table table;
} Map;

static inline uint64_t map_key(const void *address) {
    return (uintptr_t)address;
}

void *map_get(const Map *map, uint64_t key);
void map_put(Arena *arena, Map *map, uint64_t key, void *value);

/* A map may hold numbers instead of addresses; 0 means "absent". */
uint64_t map_get_number(const Map *map, uint64_t key);
void map_put_number(Arena *arena, Map *map, uint64_t key, uint64_t value);

/* Keyed by text or bytes, which must outlive the map. */
typedef struct TextMap {
    Table table;
} TextMap;

void *text_map_get(const TextMap *map, Text key);
void text_map_put(Arena *arena, TextMap *map, Text key, void *value);

#endif

#include "vm/base/table.h"

uint64_t hash_bytes(const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    uint64_t hash = size, word = 0;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hash_combine(hash, word);
    }
    for (word = 0; size; size--) word = word << 8 | *next++;
    return hash_combine(hash, word);
}

/* Returns the entry that matches or else the empty one where it belongs. With no `matches`, equal
   keys are enough. */
static inline TableEntry *probe(const Table *table, uint64_t key, TableMatch *matches,
                                const void *wanted) {
    uint32_t mask = table->capacity - 1;
    for (uint32_t index = (uint32_t)hash_combine(0, key);; index++) {
        TableEntry *entry = &table->entries[index & mask];
        if (!entry->value) return entry;
        if (entry->key == key && (!matches || matches(entry->value, wanted))) return entry;
    }
}

static bool matches_nothing(const void *item, const void *wanted) {
    (void)item, (void)wanted;
    return false;
}

static void make_room(Arena *arena, Table *table) {
    if (table->count < table->capacity / 2) return;
    if (table->capacity > UINT32_MAX / 2) memory_exhausted();
    Table old = *table;
    table->capacity = old.capacity ? old.capacity * 2 : 8;
    table->entries = ARENA_ARRAY(arena, TableEntry, table->capacity);
    for (uint32_t i = 0; i < old.capacity; i++)
        if (old.entries[i].value)
            *probe(table, old.entries[i].key, matches_nothing, NULL) = old.entries[i];
}

void *table_find(const Table *table, uint64_t hash, TableMatch *matches, const void *wanted) {
    return table->count ? probe(table, hash, matches, wanted)->value : NULL;
}

void table_add(Arena *arena, Table *table, uint64_t hash, void *item) {
    make_room(arena, table);
    *probe(table, hash, matches_nothing, NULL) = (TableEntry){hash, item};
    table->count++;
}

void *map_get(const Map *map, uint64_t key) {
    return map->table.count ? probe(&map->table, key, NULL, NULL)->value : NULL;
}

void map_put(Arena *arena, Map *map, uint64_t key, void *value) {
    assert(value);
    make_room(arena, &map->table);
    TableEntry *entry = probe(&map->table, key, NULL, NULL);
    map->table.count += !entry->value;
    *entry = (TableEntry){key, value};
}

uint64_t map_get_number(const Map *map, uint64_t key) {
    return (uintptr_t)map_get(map, key);
}

void map_put_number(Arena *arena, Map *map, uint64_t key, uint64_t value) {
    map_put(arena, map, key, (void *)(uintptr_t)value);
}

typedef struct TextPair {
    Text key;
    void *value;
} TextPair;

static bool pair_has_key(const void *item, const void *wanted) {
    return text_equal(((const TextPair *)item)->key, *(const Text *)wanted);
}

void *text_map_get(const TextMap *map, Text key) {
    TextPair *pair = table_find(&map->table, hash_bytes(key.chars, key.length), pair_has_key, &key);
    return pair ? pair->value : NULL;
}

void text_map_put(Arena *arena, TextMap *map, Text key, void *value) {
    uint64_t hash = hash_bytes(key.chars, key.length);
    TextPair *pair = table_find(&map->table, hash, pair_has_key, &key);
    if (!pair) {
        pair = ARENA_NEW(arena, TextPair);
        table_add(arena, &map->table, hash, pair);
    }
    *pair = (TextPair){key, value};
}

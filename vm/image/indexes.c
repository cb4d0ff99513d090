/* The lookups that no sorted table serves. Each index is built when it is first needed. */
#include "vm/image/format.h"

static Token *new_row_array(const Image *image) {
    return ARENA_ARRAY(image->arena, Token, image_row_count(image, TABLE_TYPE_DEF) + 1);
}

static const ImageIndexes *index_nesting(const Image *image) {
    ImageIndexes *indexes = image->indexes;
    if (indexes->first_nested) return indexes;
    indexes->first_nested = new_row_array(image);
    indexes->next_nested = new_row_array(image);
    TokenRange rows = image_rows(image, TABLE_NESTED_CLASS);
    for (Token row = rows.end; row-- > rows.first;) {
        Token nested = image_cell(image, row, COLUMN_NESTED_CLASS_NESTED);
        Token enclosing = image_cell(image, row, COLUMN_NESTED_CLASS_ENCLOSING);
        indexes->next_nested[token_row(nested)] = indexes->first_nested[token_row(enclosing)];
        indexes->first_nested[token_row(enclosing)] = nested;
    }
    return indexes;
}

static uint32_t type_def_row(const Image *image, Token type) {
    return token_table(type) == TABLE_TYPE_DEF && image_has_row(image, type) ? token_row(type) : 0;
}

Token image_first_nested(const Image *image, Token type) {
    return index_nesting(image)->first_nested[type_def_row(image, type)];
}

Token image_next_nested(const Image *image, Token nested) {
    return index_nesting(image)->next_nested[type_def_row(image, nested)];
}

/* A type's name, and what it stands in: a namespace, or an enclosing type. */
typedef struct TypeKey {
    const Image *image;
    const ImageNamespace *space;
    Token enclosing;
    Text name;
} TypeKey;

static uint64_t hash_type_key(const TypeKey *key) {
    uint64_t container = key->space ? map_key(key->space) : key->enclosing;
    return hash_combine(hash_bytes(key->name.chars, key->name.length), container);
}

static bool type_has_key(const void *item, const void *wanted) {
    const TypeKey *key = wanted;
    Token type = (Token)(uintptr_t)item;
    return text_is(key->name, image_name(key->image, type)) &&
           image_enclosing_type(key->image, type) == key->enclosing &&
           (!key->space || string_equal(key->space->name, image_namespace(key->image, type)));
}

static Token find_type(TypeKey key) {
    const Table *types = &key.image->indexes->types;
    return (Token)(uintptr_t)table_find(types, hash_type_key(&key), type_has_key, &key);
}

/* Of two types with one name, the first is kept. */
static void add_type(TypeKey key, Token type) {
    key.name = text_of(image_string(key.image, type, COLUMN_TYPE_DEF_NAME));
    Table *types = &key.image->indexes->types;
    uint64_t hash = hash_type_key(&key);
    if (!table_find(types, hash, type_has_key, &key))
        table_add(key.image->arena, types, hash, (void *)(uintptr_t)type);
}

static ImageNamespace *namespace_named(const Image *image, const char *name) {
    ImageIndexes *indexes = image->indexes;
    ImageNamespace *space = text_map_get(&indexes->namespaces_by_name, text_of(name));
    if (space) return space;
    space = ARENA_NEW(image->arena, ImageNamespace);
    space->name = name;
    text_map_put(image->arena, &indexes->namespaces_by_name, text_of(name), space);
    return space;
}

static const ImageIndexes *index_namespaces(const Image *image) {
    if (image->indexes->namespaces_by_name.table.count) return image->indexes;
    Token nesting = token_make(TABLE_NESTED_CLASS, 1);
    ImageNamespace *space = NULL;
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_DEF)) {
        if (image_cell(image, nesting, COLUMN_NESTED_CLASS_NESTED) == type) {
            nesting++;
            continue;
        }
        const char *name = image_string(image, type, COLUMN_TYPE_DEF_NAMESPACE);
        if (!space || space->name != name) space = namespace_named(image, name);
        VECTOR_PUSH(image->arena, &space->types, type);
    }
    return image->indexes;
}

const ImageNamespace *image_find_namespace(const Image *image, Text name) {
    return text_map_get(&index_namespaces(image)->namespaces_by_name, name);
}

/* Names are hashed one container at a time: a small program looks into few of the library's. */
static bool is_first_search(const Image *image, uint64_t container) {
    if (map_get(&image->indexes->searched, container)) return false;
    map_put_number(image->arena, &image->indexes->searched, container, true);
    return true;
}

Token image_find_type(const Image *image, Text namespace_name, Text name) {
    TypeKey key = {image, image_find_namespace(image, namespace_name), 0, name};
    if (!key.space) return 0;
    /* Its first type, with a bit above any token, stands for the namespace. */
    if (is_first_search(image, (uint64_t)1 << 32 | key.space->types.items[0]))
        for (uint32_t i = 0; i < key.space->types.count; i++)
            add_type(key, key.space->types.items[i]);
    return find_type(key);
}

Token image_find_nested(const Image *image, Token enclosing, Text name) {
    TypeKey key = {image, NULL, enclosing, name};
    Token first = image_first_nested(image, enclosing);
    if (!first) return 0;
    if (is_first_search(image, enclosing))
        for (Token type = first; type; type = image_next_nested(image, type)) add_type(key, type);
    return find_type(key);
}

/* The standard does not require the property and event maps to be sorted. */
static TokenRange mapped_members(const Image *image, Token **maps, Column parent, Column list,
                                 Token type) {
    if (!*maps) {
        *maps = new_row_array(image);
        TOKEN_EACH (map, image_rows(image, column_info[parent].table)) {
            (*maps)[image_raw_cell(image, map, parent)] = map;
        }
    }
    return image_list(image, (*maps)[type_def_row(image, type)], list);
}

TokenRange image_properties(const Image *image, Token type) {
    return mapped_members(image, &image->indexes->property_maps, COLUMN_PROPERTY_MAP_PARENT,
                          COLUMN_PROPERTY_MAP_PROPERTIES, type);
}

TokenRange image_events(const Image *image, Token type) {
    return mapped_members(image, &image->indexes->event_maps, COLUMN_EVENT_MAP_PARENT,
                          COLUMN_EVENT_MAP_EVENTS, type);
}

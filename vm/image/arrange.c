/* Puts a builder's rows into the order that the format requires. */
#include <stdlib.h>

#include "vm/image/draft.h"

Token builder_final_token(const ImageBuilder *builder, Token token) {
    TableId table = token_table(token);
    if (table >= TABLE_COUNT || !builder->tables[table].final_rows) return token;
    return token_make(table, builder->tables[table].final_rows[token_row(token)]);
}

Token draft_added_token(const ImageBuilder *builder, TableId table, uint32_t final_row) {
    const uint32_t *added_rows = builder->tables[table].added_rows;
    return token_make(table, added_rows ? added_rows[final_row] : final_row);
}

uint32_t draft_stored_cell(const ImageBuilder *builder, Token row, Column column) {
    uint32_t value = builder_get(builder, row, column);
    ColumnInfo info = column_info[column];
    if (column == COLUMN_METHOD_RVA || column == COLUMN_FIELD_RVA_RVA)
        return value ? SECTION_RVA + value : 0;
    if (info.kind != CELL_ROW && info.kind != CELL_CODED) return value;
    Token target = builder_final_token(builder, value);
    assert(target || info.rule == CELL_RULE_OPTIONAL);
    assert(!target || info.kind == CELL_CODED || token_table(target) == info.target);
    value = info.kind == CELL_ROW ? token_row(target) : coding_encode(info.target, target);
    assert(value != UINT32_MAX);
    return value;
}

typedef struct Place {
    uint64_t key;
    uint32_t row;
} Place;

static int compare_places(const void *first, const void *second) {
    const Place *a = first, *b = second;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return (a->row > b->row) - (a->row < b->row);
}

/* With no key column, rows go by their owner. */
static uint64_t sort_key(const ImageBuilder *builder, Token row, Column key) {
    uint64_t major = key == COLUMN_COUNT
                         ? builder_final_token(builder, draft_row(builder, row)->owner)
                         : draft_stored_cell(builder, row, key);
    uint32_t minor = 0;
    if (token_table(row) == TABLE_PARAM) minor = builder_get(builder, row, COLUMN_PARAM_SEQUENCE);
    if (token_table(row) == TABLE_GENERIC_PARAM)
        minor = builder_get(builder, row, COLUMN_GENERIC_PARAM_NUMBER);
    return major << 32 | minor;
}

static void sort_table(ImageBuilder *builder, TableId id) {
    DraftTable *table = &builder->tables[id];
    if (table->count < 2) return;
    Column key = table_key(id);
    Place *places = memory_resize(NULL, table->count * sizeof *places);
    bool is_sorted = true;
    for (uint32_t i = 0; i < table->count; i++) {
        places[i] = (Place){sort_key(builder, token_make(id, i + 1), key), i + 1};
        if (i && places[i].key < places[i - 1].key) is_sorted = false;
    }
    if (!is_sorted) {
        qsort(places, table->count, sizeof *places, compare_places);
        table->final_rows = ARENA_ARRAY(builder->arena, uint32_t, table->count + 1);
        table->added_rows = ARENA_ARRAY(builder->arena, uint32_t, table->count + 1);
        for (uint32_t i = 0; i < table->count; i++) {
            table->final_rows[places[i].row] = i + 1;
            table->added_rows[i + 1] = places[i].row;
        }
    }
    memory_free(places);
}

/* A type owns its properties or events through a row of a map, which takes over as their owner. */
static void add_maps(ImageBuilder *builder, TableId members, TableId maps) {
    Token type = 0, map = 0;
    for (uint32_t row = 1; row <= builder_row_count(builder, members); row++) {
        DraftRow *member = draft_row(builder, draft_added_token(builder, members, row));
        if (member->owner != type) map = BUILDER_ADD(builder, maps, member->owner);
        type = member->owner;
        member->owner = map;
    }
}

static void fill_lists(ImageBuilder *builder, Column column) {
    TableId owners = column_info[column].table, members = column_info[column].target;
    uint32_t next = 1, count = builder_row_count(builder, members);
    for (uint32_t row = 1; row <= builder_row_count(builder, owners); row++) {
        Token owner = draft_added_token(builder, owners, row);
        builder_set(builder, owner, column, next);
        while (next <= count &&
               draft_row(builder, draft_added_token(builder, members, next))->owner == owner)
            next++;
    }
    assert(next == count + 1);
}

static void correct_operands(ImageBuilder *builder) {
    for (uint32_t i = 0; i < builder->member_operands.count; i++) {
        uint8_t *operand = (uint8_t *)builder->section.chars + builder->member_operands.items[i];
        store_u32(operand, builder_final_token(builder, load_u32(operand)));
    }
}

/* Each table comes after those that its key refers to. */
static const uint8_t sorting_order[] = {
    TABLE_FIELD,         TABLE_METHOD,         TABLE_PARAM,         TABLE_EVENT,
    TABLE_PROPERTY,      TABLE_INTERFACE_IMPL, TABLE_CONSTANT,      TABLE_FIELD_MARSHAL,
    TABLE_SECURITY,      TABLE_CLASS_LAYOUT,   TABLE_FIELD_LAYOUT,  TABLE_SEMANTICS,
    TABLE_METHOD_IMPL,   TABLE_IMPL_MAP,       TABLE_FIELD_RVA,     TABLE_NESTED_CLASS,
    TABLE_GENERIC_PARAM, TABLE_CONSTRAINT,     TABLE_ATTRIBUTE,     TABLE_METHOD_DEBUG,
    TABLE_LOCAL_SCOPE,   TABLE_LOCAL_VARIABLE, TABLE_STATE_MACHINE, TABLE_DEBUG_RECORD,
};

void draft_arrange(ImageBuilder *builder) {
    for (size_t i = 0; i < COUNT_OF(sorting_order); i++) sort_table(builder, sorting_order[i]);
    add_maps(builder, TABLE_PROPERTY, TABLE_PROPERTY_MAP);
    add_maps(builder, TABLE_EVENT, TABLE_EVENT_MAP);
    for (Column column = 0; column < COLUMN_COUNT; column++)
        if (column_info[column].kind == CELL_LIST) fill_lists(builder, column);
    correct_operands(builder);
}

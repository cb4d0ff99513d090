#include "vm/image/tables.h"

enum { NO_TABLE = 0xFF };

const ColumnInfo column_info[COLUMN_COUNT + 1] = {
#define TABLE(id, number, name)
#define COLUMN(table, id, kind, target, rule) \
    {TABLE_##table, CELL_##kind, target, CELL_RULE_##rule},
#include "vm/image/tables.def"
#undef TABLE
#undef COLUMN
    {.table = NO_TABLE},
};

/* Counts the columns again, stepping back after each table's mark so that it takes no number. */
enum {
#define TABLE(id, number, name) FIRST_OF_##id, BEFORE_##id = FIRST_OF_##id - 1,
#define COLUMN(table, id, kind, target, rule) COUNTED_##table##_##id,
#include "vm/image/tables.def"
#undef TABLE
#undef COLUMN
};

const TableInfo table_info[TABLE_COUNT] = {
#define TABLE(id, number, name) [number] = {name, FIRST_OF_##id},
#define COLUMN(table, id, kind, target, rule)
#include "vm/image/tables.def"
#undef TABLE
#undef COLUMN
};

typedef struct CodingInfo {
    uint8_t tag_bits, count;
    uint8_t tables[27];
} CodingInfo;

#define CHOICES(tag_bits, ...)                        \
    {                                                 \
        tag_bits, sizeof((uint8_t[]){__VA_ARGS__}), { \
            __VA_ARGS__                               \
        }                                             \
    }

#define ATTRIBUTE_OWNERS                                                                          \
    TABLE_METHOD, TABLE_FIELD, TABLE_TYPE_REF, TABLE_TYPE_DEF, TABLE_PARAM, TABLE_INTERFACE_IMPL, \
        TABLE_MEMBER_REF, TABLE_MODULE, TABLE_SECURITY, TABLE_PROPERTY, TABLE_EVENT,              \
        TABLE_SIGNATURE, TABLE_MODULE_REF, TABLE_TYPE_SPEC, TABLE_ASSEMBLY, TABLE_ASSEMBLY_REF,   \
        TABLE_FILE, TABLE_EXPORTED_TYPE, TABLE_RESOURCE, TABLE_GENERIC_PARAM, TABLE_CONSTRAINT,   \
        TABLE_METHOD_SPEC

static const CodingInfo codings[CODING_COUNT] = {
    [CODING_TYPE_DEF_OR_REF] = CHOICES(2, TABLE_TYPE_DEF, TABLE_TYPE_REF, TABLE_TYPE_SPEC),
    [CODING_HAS_CONSTANT] = CHOICES(2, TABLE_FIELD, TABLE_PARAM, TABLE_PROPERTY),
    [CODING_HAS_ATTRIBUTE] = CHOICES(5, ATTRIBUTE_OWNERS),
    [CODING_HAS_MARSHAL] = CHOICES(1, TABLE_FIELD, TABLE_PARAM),
    [CODING_HAS_SECURITY] = CHOICES(2, TABLE_TYPE_DEF, TABLE_METHOD, TABLE_ASSEMBLY),
    [CODING_MEMBER_REF_PARENT] =
        CHOICES(3, TABLE_TYPE_DEF, TABLE_TYPE_REF, TABLE_MODULE_REF, TABLE_METHOD, TABLE_TYPE_SPEC),
    [CODING_HAS_SEMANTICS] = CHOICES(1, TABLE_EVENT, TABLE_PROPERTY),
    [CODING_METHOD_DEF_OR_REF] = CHOICES(1, TABLE_METHOD, TABLE_MEMBER_REF),
    [CODING_MEMBER_FORWARDED] = CHOICES(1, TABLE_FIELD, TABLE_METHOD),
    [CODING_IMPLEMENTATION] = CHOICES(2, TABLE_FILE, TABLE_ASSEMBLY_REF, TABLE_EXPORTED_TYPE),
    [CODING_ATTRIBUTE_TYPE] = CHOICES(3, NO_TABLE, NO_TABLE, TABLE_METHOD, TABLE_MEMBER_REF),
    [CODING_RESOLUTION_SCOPE] =
        CHOICES(2, TABLE_MODULE, TABLE_MODULE_REF, TABLE_ASSEMBLY_REF, TABLE_TYPE_REF),
    [CODING_TYPE_OR_METHOD_DEF] = CHOICES(1, TABLE_TYPE_DEF, TABLE_METHOD),
    [CODING_HAS_DEBUG_RECORD] =
        CHOICES(5, ATTRIBUTE_OWNERS, TABLE_DOCUMENT, TABLE_LOCAL_SCOPE, TABLE_LOCAL_VARIABLE,
                TABLE_LOCAL_CONSTANT, TABLE_IMPORT_SCOPE),
};

uint32_t coding_encode(Coding coding, Token token) {
    const CodingInfo *info = &codings[coding];
    if (!token) return 0;
    for (uint32_t tag = 0; tag < info->count; tag++)
        if (info->tables[tag] == token_table(token))
            return token_row(token) << info->tag_bits | tag;
    return UINT32_MAX;
}

Token coding_decode(Coding coding, uint32_t value) {
    const CodingInfo *info = &codings[coding];
    uint32_t row = value >> info->tag_bits, tag = value - (row << info->tag_bits);
    if (!row) return 0;
    if (row > LAST_ROW || tag >= info->count || info->tables[tag] == NO_TABLE) return UINT32_MAX;
    return token_make(info->tables[tag], row);
}

Column table_key(TableId table) {
    COLUMN_EACH(column, table) {
        if (column_info[column].rule == CELL_RULE_KEY) return column;
    }
    return COLUMN_COUNT;
}

static bool coding_is_wide(Coding coding, const uint32_t *row_counts) {
    const CodingInfo *info = &codings[coding];
    for (uint32_t tag = 0; tag < info->count; tag++)
        if (info->tables[tag] != NO_TABLE && row_counts[info->tables[tag]] >> (16 - info->tag_bits))
            return true;
    return false;
}

static bool column_is_wide(ColumnInfo column, const uint32_t *row_counts, unsigned wide_heaps) {
    switch ((CellKind)column.kind) {
    case CELL_U16: return false;
    case CELL_U32: return true;
    case CELL_STRING: return wide_heaps & WIDE_STRINGS;
    case CELL_GUID: return wide_heaps & WIDE_GUIDS;
    case CELL_BLOB: return wide_heaps & WIDE_BLOBS;
    case CELL_CODED: return coding_is_wide(column.target, row_counts);
    default: return row_counts[column.target] > UINT16_MAX;
    }
}

void table_column_widths(const uint32_t *row_counts, unsigned wide_heaps, uint8_t *widths) {
    for (Column column = 0; column < COLUMN_COUNT; column++)
        widths[column] = column_is_wide(column_info[column], row_counts, wide_heaps) ? 4 : 2;
}

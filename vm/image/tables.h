/* Tokens, and the shape of the metadata tables, which drives both the reader and the writer. */
#ifndef VM_IMAGE_TABLES_H
#define VM_IMAGE_TABLES_H

#include "vm/base/text.h"

typedef enum TableId {
#define TABLE(id, number, name) TABLE_##id = number,
#define COLUMN(table, id, kind, target, rule)
#include "vm/image/tables.def"
#undef TABLE
#undef COLUMN
    TABLE_COUNT,
    TABLE_USER_STRING = 0x70, /* not a table: the "row" is an offset in the #US heap */
} TableId;

/* COLUMN_TYPE_DEF_NAME, COLUMN_METHOD_FLAGS and so on. */
typedef enum Column {
#define TABLE(id, number, name)
#define COLUMN(table, id, kind, target, rule) COLUMN_##table##_##id,
#include "vm/image/tables.def"
#undef TABLE
#undef COLUMN
    COLUMN_COUNT
} Column;

/* A table in the top byte and a row, counted from 1, below it. 0 is "none". */
typedef uint32_t Token;

enum {
    LAST_ROW = 0xFFFFFF,
    MOST_COLUMNS = 9,
    MODULE_TOKEN = TABLE_MODULE << 24 | 1,
    ASSEMBLY_TOKEN = TABLE_ASSEMBLY << 24 | 1,
    GLOBAL_TYPE_TOKEN = TABLE_TYPE_DEF << 24 | 1, /* <Module> */
};

static inline Token token_make(TableId table, uint32_t row) {
    return (uint32_t)table << 24 | row;
}

static inline TableId token_table(Token token) {
    return (TableId)(token >> 24);
}

static inline uint32_t token_row(Token token) {
    return token & LAST_ROW;
}

/* Consecutive rows of one table. */
typedef struct TokenRange {
    Token first, end;
} TokenRange;

static inline uint32_t token_range_count(TokenRange range) {
    return range.end - range.first;
}

/* The range is evaluated once. */
#define TOKEN_EACH(token, range)                                                                  \
    for (Token token##_end, token = token_range_open(range, &token##_end); (token) < token##_end; \
         (token)++)

static inline Token token_range_open(TokenRange range, Token *end) {
    *end = range.end;
    return range.first;
}

/* The sets of tables that a coded index chooses from (II.24.2.6). */
typedef enum Coding {
    CODING_TYPE_DEF_OR_REF,
    CODING_HAS_CONSTANT,
    CODING_HAS_ATTRIBUTE,
    CODING_HAS_MARSHAL,
    CODING_HAS_SECURITY,
    CODING_MEMBER_REF_PARENT,
    CODING_HAS_SEMANTICS,
    CODING_METHOD_DEF_OR_REF,
    CODING_MEMBER_FORWARDED,
    CODING_IMPLEMENTATION,
    CODING_ATTRIBUTE_TYPE,
    CODING_RESOLUTION_SCOPE,
    CODING_TYPE_OR_METHOD_DEF,
    CODING_HAS_DEBUG_RECORD,
    CODING_COUNT
} Coding;

/* Both give 0 for 0, and UINT32_MAX for what the coding cannot express. */
uint32_t coding_encode(Coding coding, Token token);
Token coding_decode(Coding coding, uint32_t value);

typedef enum CellKind {
    CELL_U16,
    CELL_U32,
    CELL_STRING,
    CELL_GUID,
    CELL_BLOB,
    CELL_ROW,
    CELL_LIST, /* the first of a run of rows that ends where the next row's run starts */
    CELL_CODED,
} CellKind;

typedef enum CellRule { CELL_RULE_PLAIN, CELL_RULE_OPTIONAL, CELL_RULE_KEY } CellRule;

typedef struct ColumnInfo {
    uint8_t table, kind, target, rule;
} ColumnInfo;

typedef struct TableInfo {
    char name[24]; /* empty for a number that hoist does not know */
    uint8_t first_column;
} TableInfo;

extern const ColumnInfo column_info[COLUMN_COUNT + 1];
extern const TableInfo table_info[TABLE_COUNT];

#define COLUMN_EACH(column, table_id)                       \
    for (Column column = table_info[table_id].first_column; \
         column_info[column].table == (table_id); (column)++)

/* The column that a table is sorted by, or COLUMN_COUNT. */
Column table_key(TableId table);

enum { WIDE_STRINGS = 1, WIDE_GUIDS = 2, WIDE_BLOBS = 4 };

/* 2 or 4 for each column, given each table's row count and the WIDE_ bits. */
void table_column_widths(const uint32_t *row_counts, unsigned wide_heaps, uint8_t *widths);

#endif

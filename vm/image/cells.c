/* Reads cells and heaps, and searches the sorted columns. */
#include "vm/image/format.h"

static uint32_t cell_at(const Image *image, Column column, uint32_t row) {
    const ImageTable *table = &image->tables[column_info[column].table];
    const uint8_t *cell =
        table->rows + (size_t)(row - 1) * table->row_size + image->offsets[column];
    return image->widths[column] == 2 ? load_u16(cell) : load_u32(cell);
}

static bool has_cell(const Image *image, Token row, Column column) {
    return token_table(row) == column_info[column].table && image_has_row(image, row);
}

uint32_t image_raw_cell(const Image *image, Token row, Column column) {
    return has_cell(image, row, column) ? cell_at(image, column, token_row(row)) : 0;
}

uint32_t image_cell(const Image *image, Token row, Column column) {
    uint32_t value = image_raw_cell(image, row, column);
    ColumnInfo info = column_info[column];
    if (info.kind < CELL_ROW || !value) return value;
    if (info.kind == CELL_CODED) return coding_decode(info.target, value);
    return value > LAST_ROW ? UINT32_MAX : token_make(info.target, value);
}

const char *image_string(const Image *image, Token row, Column column) {
    uint32_t offset = image_raw_cell(image, row, column);
    return offset && offset < image->strings.length ? (const char *)image->strings.data + offset
                                                    : "";
}

Bytes heap_blob_at(Bytes heap, uint32_t offset) {
    Cursor cursor = cursor_at(heap, offset);
    return cursor_blob(&cursor);
}

Bytes image_blob(const Image *image, Token row, Column column) {
    uint32_t offset = image_raw_cell(image, row, column);
    return offset ? heap_blob_at(image->blobs, offset) : (Bytes){(const uint8_t *)"", 0};
}

Bytes image_guid(const Image *image, Token row, Column column) {
    size_t number = image_raw_cell(image, row, column);
    if (!number) return (Bytes){0};
    Cursor cursor = cursor_at(image->guids, (number - 1) * GUID_SIZE);
    return cursor_bytes(&cursor, GUID_SIZE);
}

Bytes image_user_string(const Image *image, Token token) {
    if (token_table(token) != TABLE_USER_STRING) return (Bytes){0};
    Bytes string = heap_blob_at(image->user_strings, token_row(token));
    string.length -= string.length % 2; /* a last byte says whether any character is unusual */
    return string;
}

TokenRange image_list(const Image *image, Token row, Column column) {
    TableId members = column_info[column].target;
    uint32_t first = image_raw_cell(image, row, column);
    if (!first) return (TokenRange){0};
    uint32_t end = has_cell(image, row + 1, column) ? cell_at(image, column, token_row(row) + 1)
                                                    : image_row_count(image, members) + 1;
    return (TokenRange){token_make(members, first), token_make(members, end)};
}

/* The first row whose cell is at least `value`, or one past the last. */
static Token lower_bound(const Image *image, Column column, uint32_t value) {
    TableId table = column_info[column].table;
    uint32_t low = 1, high = image_row_count(image, table) + 1;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (cell_at(image, column, middle) < value) low = middle + 1;
        else high = middle;
    }
    return token_make(table, low);
}

Token image_list_owner(const Image *image, Column column, Token member) {
    if (token_table(member) != column_info[column].target || !image_has_row(image, member))
        return 0;
    return lower_bound(image, column, token_row(member) + 1) - 1;
}

Token image_row_with(const Image *image, Column column, Token key) {
    ColumnInfo info = column_info[column];
    assert(info.rule == CELL_RULE_KEY);
    if (!token_row(key) || (info.kind == CELL_ROW && token_table(key) != info.target)) return 0;
    uint32_t value = info.kind == CELL_ROW ? token_row(key) : coding_encode(info.target, key);
    Token row = lower_bound(image, column, value);
    return image_raw_cell(image, row, column) == value ? row : 0;
}

TokenRange image_rows_with(const Image *image, Column column, Token key) {
    Token first = image_row_with(image, column, key);
    if (!first) return (TokenRange){0};
    uint32_t value = cell_at(image, column, token_row(first));
    return (TokenRange){first, lower_bound(image, column, value + 1)};
}

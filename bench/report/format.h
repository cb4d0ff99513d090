/* How reports write things: numbers, tables, and users' text inside JSON, CSV, Markdown and HTML.
 */
#ifndef BENCH_REPORT_FORMAT_H
#define BENCH_REPORT_FORMAT_H

#include "vm/base/text.h"

/* "1,234,567", with that many decimals. */
const char *format_number(Arena *arena, double number, int decimals);

/* "1 byte", "1,024 bytes". */
const char *format_counted(Arena *arena, uint64_t count, const char *noun);

/* Writes `before` as it is, and then the text with its quotes; NULL gives null. Bytes that are not
 * UTF-8 become U+FFFD. */
void format_json_string(Buffer *out, const char *before, const char *text);

/* Safe between tags, and in an attribute's quotes. */
void format_html_text(Buffer *out, Text text);

typedef enum GridStyle { GRID_PLAIN, GRID_MARKDOWN, GRID_CSV } GridStyle;

/* A table. Start from `{.arena = arena}`, add the columns, and then the cells row by row. */
typedef struct Grid {
    Arena *arena;
    VECTOR(bool) is_numeric;
    VECTOR(const char *) cells; /* the headings first */
} Grid;

void grid_add_column(Grid *grid, const char *heading, bool is_numeric);
void grid_add(Grid *grid, const char *cell);
void grid_print(const Grid *grid, GridStyle style, Buffer *out);

#endif

#include "bench/report/format.h"

const char *format_number(Arena *arena, double number, int decimals) {
    const char *plain = text_format(arena, "%.*f", decimals, number);
    size_t whole = strcspn(plain, "."), first = *plain == '-';
    Buffer grouped = {0};
    for (size_t i = 0; plain[i]; i++) {
        if (i > first && i < whole && (whole - i) % 3 == 0) buffer_byte(&grouped, ',');
        buffer_byte(&grouped, plain[i]);
    }
    return buffer_finish(&grouped, arena);
}

const char *format_counted(Arena *arena, uint64_t count, const char *noun) {
    return text_format(arena, "%s %s%s", format_number(arena, (double)count, 0), noun,
                       count == 1 ? "" : "s");
}

void format_json_string(Buffer *out, const char *before, const char *text) {
    buffer_string(out, before);
    if (!text) {
        buffer_string(out, "null");
        return;
    }
    buffer_byte(out, '"');
    Text rest = text_of(text);
    for (size_t offset = 0; offset < rest.length;) {
        uint32_t code_point = utf8_next(rest, &offset);
        if (code_point == '"' || code_point == '\\') buffer_byte(out, '\\');
        if (code_point < ' ') buffer_format(out, "\\u%04x", code_point);
        else buffer_code_point(out, code_point);
    }
    buffer_byte(out, '"');
}

void format_html_text(Buffer *out, Text text) {
    for (size_t offset = 0; offset < text.length;) {
        uint32_t code_point = utf8_next(text, &offset);
        if (code_point == '<') buffer_string(out, "&lt;");
        else if (code_point == '>') buffer_string(out, "&gt;");
        else if (code_point == '&') buffer_string(out, "&amp;");
        else if (code_point == '"' || code_point == '\'') buffer_format(out, "&#%u;", code_point);
        else buffer_code_point(out, code_point ? code_point : REPLACEMENT_CHARACTER);
    }
}

void grid_add_column(Grid *grid, const char *heading, bool is_numeric) {
    VECTOR_PUSH(grid->arena, &grid->is_numeric, is_numeric);
    grid_add(grid, heading);
}

void grid_add(Grid *grid, const char *cell) {
    VECTOR_PUSH(grid->arena, &grid->cells, cell);
}

/* RFC 4180. A spreadsheet would run a text that starts as a formula does, so that gets a quote
 * mark. */
static void print_csv_cell(Buffer *out, const char *cell, bool is_numeric) {
    bool is_quoted = cell[strcspn(cell, ",\"\r\n")] != '\0';
    if (is_quoted) buffer_byte(out, '"');
    if (!is_numeric && *cell && strchr("=+-@\t\r", *cell) && cell[strspn(cell, "-0123456789.")])
        buffer_byte(out, '\'');
    for (; *cell; cell++) buffer_repeat(out, *cell, *cell == '"' ? 2 : 1);
    if (is_quoted) buffer_byte(out, '"');
}

static const char *escape(Arena *arena, const char *cell, GridStyle style) {
    Buffer escaped = {0};
    for (; *cell; cell++) {
        if (style == GRID_MARKDOWN && strchr("\\|<*`[", *cell)) buffer_byte(&escaped, '\\');
        buffer_byte(&escaped, (uint8_t)*cell < ' ' ? ' ' : *cell);
    }
    return buffer_finish(&escaped, arena);
}

static size_t width_of(const char *cell) {
    Text text = text_of(cell);
    size_t width = 0;
    for (size_t offset = 0; offset < text.length;)
        width += code_point_width(utf8_next(text, &offset));
    return width;
}

static void print_rule(const Grid *grid, const size_t *widths, Buffer *out) {
    for (uint32_t column = 0; column < grid->is_numeric.count; column++) {
        buffer_byte(out, '|');
        buffer_repeat(out, '-', widths[column] + 1);
        buffer_byte(out, grid->is_numeric.items[column] ? ':' : '-');
    }
    buffer_string(out, "|\n");
}

static void print_aligned(const Grid *grid, GridStyle style, Buffer *out) {
    uint32_t columns = grid->is_numeric.count;
    const char **cells = ARENA_ARRAY(grid->arena, const char *, grid->cells.count);
    size_t *widths = ARENA_ARRAY(grid->arena, size_t, columns);
    for (uint32_t i = 0; i < grid->cells.count; i++) {
        cells[i] = escape(grid->arena, grid->cells.items[i], style);
        if (width_of(cells[i]) > widths[i % columns]) widths[i % columns] = width_of(cells[i]);
    }
    for (uint32_t i = 0; i < grid->cells.count; i++) {
        uint32_t column = i % columns;
        bool is_last = column == columns - 1, is_numeric = grid->is_numeric.items[column];
        size_t padding = widths[column] - width_of(cells[i]);
        buffer_string(out, style == GRID_PLAIN ? "  " : column ? " | " : "| ");
        buffer_repeat(out, ' ', is_numeric ? padding : 0);
        buffer_string(out, cells[i]);
        buffer_repeat(out, ' ', is_numeric || (is_last && style == GRID_PLAIN) ? 0 : padding);
        if (is_last) buffer_string(out, style == GRID_PLAIN ? "\n" : " |\n");
        if (i == columns - 1 && style == GRID_MARKDOWN) print_rule(grid, widths, out);
    }
}

void grid_print(const Grid *grid, GridStyle style, Buffer *out) {
    uint32_t columns = grid->is_numeric.count;
    if (style != GRID_CSV) print_aligned(grid, style, out);
    for (uint32_t i = 0; style == GRID_CSV && i < grid->cells.count; i++) {
        print_csv_cell(out, grid->cells.items[i], grid->is_numeric.items[i % columns]);
        buffer_byte(out, i % columns == columns - 1 ? '\n' : ',');
    }
}

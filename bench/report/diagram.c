#include "bench/report/diagram.h"

#include "bench/report/format.h"
#include "bench/report/page.h"

/* In pixels, but for the widest text, which is in cells of 7.3. */
enum { ROW_HEIGHT = 18, PADDING = 8, BOX_GAP = 12, COLUMN_GAP = 56, WIDEST_TEXT = 48 };

DiagramBox *diagram_add_box(Diagram *diagram, uint32_t column, const char *class_name,
                            const char *title) {
    DiagramBox *box = ARENA_NEW(diagram->arena, DiagramBox);
    *box = (DiagramBox){.title = title, .class_name = class_name, .column = column};
    VECTOR_PUSH(diagram->arena, &diagram->boxes, box);
    return box;
}

void diagram_add_row(Diagram *diagram, DiagramBox *box, DiagramRow row) {
    VECTOR_PUSH(diagram->arena, &box->rows, row);
}

/* The part of the text that is shown. Raises `*width` to make room for it. */
static Text fit(const char *whole, int *width) {
    Text text = text_of(whole);
    size_t offset = 0, cells = 0;
    while (offset < text.length && cells < WIDEST_TEXT)
        cells += code_point_width(utf8_next(text, &offset));
    int needed = (int)(cells + (offset < text.length)) * 73 / 10 + 2 * PADDING;
    if (needed > *width) *width = needed;
    return (Text){whole, offset};
}

typedef struct Extent {
    int x, width, height;
} Extent;

static Extent arrange(const Diagram *diagram) {
    VECTOR(Extent) columns = {0};
    for (uint32_t i = 0; i < diagram->boxes.count; i++) {
        DiagramBox *box = diagram->boxes.items[i];
        while (columns.count <= box->column)
            VECTOR_PUSH(diagram->arena, &columns, (Extent){.height = 1});
        Extent *column = &columns.items[box->column];
        fit(box->title, &column->width);
        for (uint32_t row = 0; row < box->rows.count; row++)
            fit(box->rows.items[row].text, &column->width);
        box->y = column->height;
        box->height = ROW_HEIGHT * (int)(box->rows.count + 1) + PADDING;
        column->height += box->height + BOX_GAP;
    }
    Extent whole = {.width = 1};
    for (uint32_t i = 0; i < columns.count; i++) {
        columns.items[i].x = whole.width;
        if (columns.items[i].width) whole.width += columns.items[i].width + COLUMN_GAP;
        if (columns.items[i].height > whole.height) whole.height = columns.items[i].height;
    }
    for (uint32_t i = 0; i < diagram->boxes.count; i++) {
        DiagramBox *box = diagram->boxes.items[i];
        box->x = columns.items[box->column].x;
        box->width = columns.items[box->column].width;
    }
    return whole;
}

/* Row 0 is the title. */
static int middle_of_row(const DiagramBox *box, uint32_t row) {
    return box->y + PADDING / 2 + ROW_HEIGHT * (int)row + ROW_HEIGHT / 2;
}

static void draw_text(const DiagramBox *box, uint32_t row, const char *class_name, const char *text,
                      Buffer *out) {
    int width = 0;
    Text shown = fit(text, &width);
    buffer_format(out, "<text class=\"%s\" x=\"%d\" y=\"%d\">", class_name, box->x + PADDING,
                  middle_of_row(box, row) + 4);
    format_html_text(out, shown);
    if (text[shown.length]) {
        buffer_string(out, "&#8230;");
        page_element(out, "title", NULL, text);
    }
    buffer_string(out, "</text>");
}

/* From a row to the nearer side of its target's title. */
static void draw_arrow(const DiagramBox *box, uint32_t row, Buffer *out) {
    const DiagramBox *target = box->rows.items[row].target;
    int side = target->column > box->column ? -1 : 1, bend = COLUMN_GAP * 2 / 3;
    int from_x = box->x + box->width, from_y = middle_of_row(box, row + 1);
    int to_x = side < 0 ? target->x : target->x + target->width, to_y = middle_of_row(target, 0);
    if (target->column < box->column) from_x = box->x;
    buffer_format(out, "<path class=\"arrow%s\" d=\"M%d %dC%d %d %d %d %d %dm%d -4l%d 4l%d 4\"/>\n",
                  box->rows.items[row].is_warning ? " warning" : "", from_x, from_y,
                  from_x + (target->column < box->column ? -bend : bend), from_y,
                  to_x + side * bend, to_y, to_x, to_y, side * 7, side * -7, side * 7);
}

static void draw_box(const DiagramBox *box, Buffer *out) {
    buffer_format(out, "<g class=\"%s\"", box->class_name);
    if (box->line) buffer_format(out, " data-line=\"%u\"", box->line);
    buffer_format(out, "><rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"6\"/>", box->x,
                  box->y, box->width, box->height);
    draw_text(box, 0, "title", box->title, out);
    for (uint32_t i = 0; i < box->rows.count; i++)
        draw_text(box, i + 1, box->rows.items[i].is_warning ? "warning" : "",
                  box->rows.items[i].text, out);
    buffer_string(out, "</g>\n");
}

void diagram_draw(const Diagram *diagram, Buffer *out) {
    Extent whole = arrange(diagram);
    buffer_format(out, "<div class=\"scroll\"><svg width=\"%d\" height=\"%d\">\n", whole.width,
                  whole.height);
    for (uint32_t i = 0; i < diagram->boxes.count; i++)
        for (uint32_t row = 0; row < diagram->boxes.items[i]->rows.count; row++)
            if (diagram->boxes.items[i]->rows.items[row].target)
                draw_arrow(diagram->boxes.items[i], row, out);
    for (uint32_t i = 0; i < diagram->boxes.count; i++) draw_box(diagram->boxes.items[i], out);
    buffer_string(out, "</svg></div>\n");
}

/* One self-contained HTML page, light or dark as the reader's system is. Its policy lets it load
   nothing. page.css has the colours (--text, --faint, --line, --panel, --accent, --warning, and the
   fills --closure, --environment, --root) and the classes (card, warning, faint, scroll). */
#ifndef BENCH_REPORT_PAGE_H
#define BENCH_REPORT_PAGE_H

#include "vm/base/diagnostics.h"

/* `style` and `script` are the page's own CSS and JavaScript, and may be "". */
void page_begin(Buffer *out, const char *title, const char *style);
void page_end(Buffer *out, const char *script);

/* `<tag class="class_name">text</tag>`, with the text escaped. `class_name` may be NULL. */
void page_element(Buffer *out, const char *tag, const char *class_name, const char *text);

/* Writes any report to a file, whole or not at all, and frees the buffer. */
bool page_save(Buffer *content, const char *path, Diagnostics *diagnostics);

/* ---- Boxes and arrows ---- */

typedef struct DiagramRow {
    const char *text;
    struct DiagramBox *target; /* of its arrow, or NULL */
    bool is_warning;
} DiagramRow;

typedef struct DiagramBox {
    const char *title;
    const char *class_name; /* "closure", "environment", "root" or "object" */
    uint32_t column;        /* arrows look best when they lead to a higher one */
    uint32_t line;          /* becomes data-line, unless it is 0 */
    VECTOR(DiagramRow) rows;
    int x, y, width, height; /* set when it is drawn */
} DiagramBox;

/* Start from `{.arena = arena}`. Boxes are stacked in their columns in the order of adding. */
typedef struct Diagram {
    Arena *arena;
    VECTOR(DiagramBox *) boxes;
} Diagram;

DiagramBox *diagram_add_box(Diagram *diagram, uint32_t column, const char *class_name,
                            const char *title);
void diagram_add_row(Diagram *diagram, DiagramBox *box, DiagramRow row);

/* As inline SVG. Long texts are cut short, and shown whole on hovering. */
void diagram_draw(const Diagram *diagram, Buffer *out);

#endif

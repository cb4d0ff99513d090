/* Boxes and arrows for a page. */
#ifndef BENCH_REPORT_DIAGRAM_H
#define BENCH_REPORT_DIAGRAM_H

#include "vm/base/text.h"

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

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

#endif

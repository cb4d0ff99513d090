#include "bench/report/page.h"

#include <errno.h>

#include "bench/report/format.h"
#include "vm/base/embed.h"
#include "vm/base/system.h"

EMBED_FILE(shared_style, "bench/report/page.css")

void page_begin(Buffer *out, const char *title, const char *style) {
    buffer_string(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; "
                       "style-src 'unsafe-inline'; script-src 'unsafe-inline'\">\n");
    page_element(out, "title", NULL, title);
    buffer_format(out, "<style>\n%s%s</style>\n</head>\n<body>\n",
                  (const char *)shared_style().data, style);
    page_element(out, "h1", NULL, title);
}

void page_end(Buffer *out, const char *script) {
    if (*script) buffer_format(out, "<script>\n%s</script>\n", script);
    buffer_string(out, "</body>\n</html>\n");
}

void page_element(Buffer *out, const char *tag, const char *class_name, const char *text) {
    buffer_format(out, "<%s", tag);
    if (class_name) buffer_format(out, " class=\"%s\"", class_name);
    buffer_byte(out, '>');
    format_html_text(out, text_of(text));
    buffer_format(out, "</%s>\n", tag);
}

bool page_save(Buffer *content, const char *path, Diagnostics *diagnostics) {
    bool is_saved = system_write_file(path, buffer_as_bytes(content));
    if (!is_saved)
        diagnostics_file_error(diagnostics, path, "HOIST9002", "cannot write the file: %s",
                               strerror(errno));
    buffer_free(content);
    return is_saved;
}

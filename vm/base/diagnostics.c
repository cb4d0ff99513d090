#include "vm/base/diagnostics.h"

#include <errno.h>
#include <stdlib.h>

#include "vm/base/system.h"

enum { MOST_PRINTED = 100, EXCERPT_MARGIN = 120 };

void diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic) {
    if (diagnostic.location.source) diagnostic.path = diagnostic.location.source->path;
    if (!diagnostic.path) diagnostic.path = "hoist";
    diagnostic.sequence = diagnostics->list.count;
    VECTOR_PUSH(diagnostics->arena, &diagnostics->list, diagnostic);
    diagnostics->error_count += diagnostic.severity == SEVERITY_ERROR;
}

#define ADD_FORMATTED(diagnostics, format, ...)                                      \
    va_list arguments;                                                               \
    va_start(arguments, format);                                                     \
    const char *message = text_format_list((diagnostics)->arena, format, arguments); \
    va_end(arguments);                                                               \
    diagnostics_add(diagnostics, (Diagnostic){.message = message, __VA_ARGS__})

void diagnostics_error(Diagnostics *diagnostics, Location location, const char *code,
                       const char *format, ...) {
    ADD_FORMATTED(diagnostics, format, .location = location, .code = code);
}

void diagnostics_note(Diagnostics *diagnostics, Location location, const char *format, ...) {
    ADD_FORMATTED(diagnostics, format, .location = location, .severity = SEVERITY_NOTE);
}

void diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *code,
                            const char *format, ...) {
    ADD_FORMATTED(diagnostics, format, .path = path, .code = code);
}

void diagnostics_cannot_read(Diagnostics *diagnostics, const char *path) {
    const char *reason = errno == EISDIR ? "it is a folder" : strerror(errno);
    if (errno == EFBIG)
        reason =
            text_format(diagnostics->arena, "it is larger than %d MB", LARGEST_INPUT_FILE >> 20);
    diagnostics_file_error(diagnostics, path, "HOIST9001", "cannot read this file: %s", reason);
}

void diagnostics_truncate(Diagnostics *diagnostics, uint32_t count) {
    while (diagnostics->list.count > count)
        diagnostics->error_count -= VECTOR_POP(&diagnostics->list).severity == SEVERITY_ERROR;
}

static int compare_places(const Diagnostic *a, const Diagnostic *b) {
    int order = strcmp(a->path, b->path);
    if (order) return order;
    return (a->location.offset > b->location.offset) - (a->location.offset < b->location.offset);
}

static int compare_diagnostics(const void *left, const void *right) {
    const Diagnostic *a = left, *b = right;
    int order = compare_places(a, b);
    return order ? order : (a->sequence > b->sequence) - (a->sequence < b->sequence);
}

/* Control characters are replaced, so that a pasted file cannot drive the terminal. */
static void append_excerpt(Buffer *out, Location location, uint32_t line_number) {
    Text line = source_line(location.source, line_number);
    size_t caret = location.offset - (size_t)(line.chars - location.source->text.chars);
    Buffer under = {0};
    buffer_string(out, "    ");
    for (size_t offset = 0; offset < line.length && offset < caret + EXCERPT_MARGIN;) {
        size_t start = offset;
        uint32_t code_point = utf8_next(line, &offset);
        if (start + EXCERPT_MARGIN < caret) continue;
        if ((code_point < ' ' && code_point != '\t') || (code_point >= 0x7F && code_point < 0xA0))
            code_point = REPLACEMENT_CHARACTER;
        buffer_code_point(out, code_point);
        if (start < caret)
            buffer_repeat(&under, code_point == '\t' ? '\t' : ' ', code_point_width(code_point));
    }
    buffer_format(out, "\n    %.*s^\n", TEXT_ARGS(buffer_as_text(&under)));
    buffer_free(&under);
}

static void append_diagnostic(Buffer *out, const Diagnostic *diagnostic, bool colour) {
    static const char *const names[] = {"error", "warning", "note"};
    static const char *const colours[] = {"\033[1;31m", "\033[1;33m", "\033[1;36m"};
    LineColumn place = {0};
    buffer_string(out, diagnostic->path);
    if (diagnostic->location.source) {
        place = location_line_column(diagnostic->location);
        buffer_format(out, "(%u,%u)", place.line, place.column);
    }
    buffer_format(out, ": %s%s", colour ? colours[diagnostic->severity] : "",
                  names[diagnostic->severity]);
    if (diagnostic->code) buffer_format(out, " %s", diagnostic->code);
    buffer_format(out, "%s: %s\n", colour ? "\033[0m" : "", diagnostic->message);
    if (place.line) append_excerpt(out, diagnostic->location, place.line);
}

void diagnostics_flush(Diagnostics *diagnostics, FILE *stream) {
    Diagnostic *list = diagnostics->list.items;
    uint32_t count = diagnostics->list.count, next = 0;
    if (count == 0) return;
    qsort(list, count, sizeof *list, compare_diagnostics);
    bool colour = system_wants_colour(stream);
    Buffer out = {0};
    uint32_t most = diagnostics->prints_all ? count : MOST_PRINTED;
    for (uint32_t printed = 0; next < count && printed < most; next++) {
        if (next > 0 && compare_places(&list[next - 1], &list[next]) == 0 &&
            string_equal(list[next - 1].message, list[next].message))
            continue;
        append_diagnostic(&out, &list[next], colour);
        printed++;
    }
    if (next < count) buffer_format(&out, "hoist: and %u more\n", count - next);
    fwrite(out.chars, 1, out.length, stream);
    buffer_free(&out);
    diagnostics_truncate(diagnostics, 0);
}

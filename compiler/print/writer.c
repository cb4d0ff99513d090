/* Output, and the indentation of text that is copied to a new place. */
#include "compiler/print/printer.h"

static bool is_blank(char c) {
    return c == ' ' || c == '\t';
}

void write_format(Printer *printer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(printer->out, format, arguments);
    va_end(arguments);
}

/* Text that has been taken back loses its origins. */
void writer_note_origin(Printer *printer, Location location) {
    PrintedOrigins *origins = printer->origins;
    if (!origins) return;
    while (origins->count && VECTOR_LAST(origins).offset >= printer->out->length) origins->count--;
    VECTOR_PUSH(printer->arena, origins, (PrintedOrigin){printer->out->length, location});
}

void write_source(Printer *printer, const Source *source, uint32_t start, uint32_t end) {
    const char *chars = source->text.chars;
    for (uint32_t offset = start; offset < end;) {
        bool starts_word =
            (uint8_t)chars[offset] > ' ' && (offset == start || (uint8_t)chars[offset - 1] <= ' ');
        if (starts_word) writer_note_origin(printer, (Location){source, offset});
        char c = chars[offset++];
        if (c == '\r' && chars[offset] == '\n') continue;
        buffer_byte(printer->out, c);
        if (c != '\n') continue;
        for (uint32_t i = 0; i < printer->shift.removed && offset < end && is_blank(chars[offset]);
             i++)
            offset++;
        if (chars[offset] != '\n' && chars[offset] != '\r')
            buffer_repeat(printer->out, ' ', printer->shift.added);
    }
}

/* Looking no further back keeps a program on one long line from taking quadratic time. */
enum { LONGEST_LINE = 1000 };

static Text indentation_at(Text text, size_t offset) {
    size_t start = offset, length = 0;
    while (start > 0 && text.chars[start - 1] != '\n' && offset - start < LONGEST_LINE) start--;
    while (start + length < offset && is_blank(text.chars[start + length])) length++;
    return (Text){text.chars + start, length};
}

const char *writer_indentation(Printer *printer) {
    return text_copy(printer->arena,
                     indentation_at(buffer_as_text(printer->out), printer->out->length));
}

void write_new_line(Printer *printer, const char *indentation, uint32_t extra) {
    write_format(printer, "\n%s%*s", indentation, (int)extra, "");
}

Shift writer_align(Printer *printer, const Syntax *syntax) {
    Shift previous = printer->shift;
    printer->shift =
        (Shift){(uint32_t)indentation_at(syntax->source->text, syntax->start).length, 0};
    for (const char *c = writer_indentation(printer); *c; c++)
        printer->shift.added += *c == '\t' ? INDENT : 1;
    return previous;
}

bool writer_starts_line(const Syntax *syntax) {
    Text indentation = indentation_at(syntax->source->text, syntax->start);
    return indentation.chars + indentation.length == syntax->source->text.chars + syntax->start;
}

void writer_trim(Printer *printer) {
    Buffer *out = printer->out;
    while (out->length > 0 &&
           (is_blank(out->chars[out->length - 1]) || out->chars[out->length - 1] == '\n'))
        out->length--;
}

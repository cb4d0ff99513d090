/* Prints the smallest parts of a listing: keywords, names, numbers, strings and bytes. */
#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "asm/dis/printer.h"

enum { BYTES_IN_LINE = 16 };

void dis_start(Disassembler *dis, const Image *image, DisassemblerOptions options, Buffer *output) {
    *dis = (Disassembler){image, options, .output = output};
    dis->opcodes = opcode_names(&dis->arena);
    for (const char *at = keywords_reserved; *at;) {
        Text word = {at, strcspn(at, " ")};
        text_map_put(&dis->arena, &dis->reserved, word, dis);
        at += word.length + 1;
    }
}

void dis_finish(Disassembler *dis) {
    arena_free(&dis->arena);
    arena_free(&dis->scratch);
}

/* ---- Layout ---- */

void dis_paint(Disassembler *dis, Paint paint) {
    static const char codes[][8] = {"\033[0m", "\033[35m", "\033[1;34m", "\033[32m", "\033[2m"};
    if (dis->options.has_colour) dis_put(dis, codes[paint]);
}

void dis_directive(Disassembler *dis, const char *directive) {
    dis_indent(dis);
    dis_paint(dis, PAINT_DIRECTIVE);
    dis_put(dis, directive);
    dis_paint(dis, PAINT_NONE);
    dis_put(dis, " ");
}

void dis_comment(Disassembler *dis, const char *format, ...) {
    Buffer *output = dis->output;
    dis_paint(dis, PAINT_COMMENT);
    dis_put(dis, "// ");
    size_t start = output->length;
    va_list arguments;
    va_start(arguments, format);
    buffer_format_list(output, format, arguments);
    va_end(arguments);
    /* A name from the file must not end the comment, or command the terminal. */
    for (size_t i = start; i < output->length; i++)
        if ((uint8_t)output->chars[i] < ' ') output->chars[i] = ' ';
    dis_paint(dis, PAINT_NONE);
    dis_put(dis, "\n");
}

void dis_open(Disassembler *dis) {
    Buffer *output = dis->output;
    output->length -= output->chars[output->length - 1] == ' ';
    dis_put(dis, "\n");
    dis_indent(dis);
    dis_put(dis, "{\n");
    dis->depth++;
}

void dis_close(Disassembler *dis) {
    dis->depth--;
    dis_indent(dis);
    dis_put(dis, "}");
}

uint32_t dis_keywords(Disassembler *dis, const Keyword *keywords, uint32_t flags) {
    uint32_t rest = flags;
    for (const Keyword *keyword = keywords; keyword->text[0]; keyword++) {
        if (keyword->is_alias || (flags & keyword_mask(keyword)) != keyword->value) continue;
        dis_put(dis, keyword->text);
        dis_put(dis, " ");
        rest &= ~keyword->value;
    }
    return rest;
}

void dis_flags(Disassembler *dis, const Keyword *keywords, uint32_t flags, uint32_t implied) {
    uint32_t rest = dis_keywords(dis, keywords, flags) & ~implied;
    if (rest) buffer_format(dis->output, "flags(0x%X) ", rest);
}

/* ---- Names and strings ---- */

static bool is_plain_word(const Disassembler *dis, Text word) {
    if (!word.length || isdigit((uint8_t)word.chars[0]) || word.chars[0] == '`') return false;
    for (size_t i = 0; i < word.length; i++) {
        char c = word.chars[i];
        if (!isalnum((uint8_t)c) && c != '_' && c != '`') return false;
    }
    return !islower((uint8_t)word.chars[0]) || (!text_map_get(&dis->reserved, word) &&
                                                opcode_from_text(dis->opcodes, word) == OP_COUNT);
}

static bool needs_quotes(const Disassembler *dis, const char *name) {
    if (*name == '.') return !string_equal(name, ".ctor") && !string_equal(name, ".cctor");
    for (const char *part = name;;) {
        Text word = {part, strcspn(part, ".")};
        if (!is_plain_word(dis, word)) return true;
        if (!part[word.length]) return false;
        part += word.length + 1;
    }
}

void dis_name(Disassembler *dis, const char *name) {
    if (needs_quotes(dis, name)) dis_quoted(dis, text_of(name), '\'');
    else dis_put(dis, name);
}

void dis_quoted(Disassembler *dis, Text text, char quote) {
    Buffer *output = dis->output;
    buffer_byte(output, quote);
    for (size_t i = 0; i < text.length; i++) {
        char c = text.chars[i];
        if (c == quote || c == '\\') buffer_byte(output, '\\');
        if (c == '\t' || c == '\n' || c == '\r')
            dis_put(dis, c == '\t' ? "\\t" : c == '\n' ? "\\n" : "\\r");
        else if ((uint8_t)c < ' ' || c == 0x7F) buffer_format(output, "\\%03o", c);
        else buffer_byte(output, c);
    }
    buffer_byte(output, quote);
}

void dis_bytes(Disassembler *dis, Bytes bytes) {
    static const char digits[] = "0123456789ABCDEF";
    bool is_long = bytes.length > BYTES_IN_LINE;
    dis_put(dis, "(");
    for (size_t i = 0; i < bytes.length; i++) {
        if (is_long && i % BYTES_IN_LINE == 0) {
            dis_put(dis, "\n   ");
            dis_indent(dis);
        }
        buffer_append(dis->output,
                      (char[]){' ', digits[bytes.data[i] >> 4], digits[bytes.data[i] & 15]}, 3);
    }
    dis_put(dis, " )");
}

/* Not what is invisible, or what an editor or a web page might change. */
static bool is_printable(uint32_t unit) {
    return unit < 0x80 || (unit > 0xA0 && unit < 0x2000 && unit != 0xAD) ||
           (unit >= 0x2010 && unit < 0x2028) || (unit >= 0x2070 && unit < 0xD800);
}

void dis_string(Disassembler *dis, Bytes units) {
    Utf16 text = utf16_from_bytes(&dis->scratch, units);
    size_t printable = 0;
    while (printable < text.length && is_printable(text.units[printable])) printable++;
    if (printable < text.length) {
        dis_put(dis, "bytearray ");
        dis_bytes(dis, units);
        return;
    }
    Buffer utf8 = {0};
    buffer_utf16(&utf8, text);
    dis_paint(dis, PAINT_STRING);
    dis_quoted(dis, buffer_as_text(&utf8), '"');
    dis_paint(dis, PAINT_NONE);
    buffer_free(&utf8);
}

/* ---- Numbers ---- */

void dis_integer(Disassembler *dis, int64_t value) {
    char digits[20], *start = digits + sizeof digits;
    uint64_t rest = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do *--start = (char)('0' + rest % 10);
    while (rest /= 10);
    if (value < 0) dis_put(dis, "-");
    buffer_append(dis->output, start, (size_t)(digits + sizeof digits - start));
}

static double real_of(Bytes bytes) {
    return cursor_real(&(Cursor){.rest = bytes}, bytes.length);
}

void dis_real(Disassembler *dis, Bytes bytes) {
    double value = real_of(bytes);
    if (!isfinite(value)) {
        dis_bytes(dis, bytes);
        return;
    }
    char text[32];
    for (int digits = bytes.length == 4 ? 6 : 15;; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, value);
        if (value == (bytes.length == 4 ? strtof(text, NULL) : strtod(text, NULL))) break;
    }
    int whole = (int)strcspn(text, ".e");
    buffer_format(dis->output, "%.*s%s%s", whole, text, text[whole] == '.' ? "" : ".0",
                  text + whole);
}

static void print_scalar(Disassembler *dis, ElementType element, Bytes value) {
    Cursor cursor = {.rest = value};
    bool is_real = element == ELEMENT_R4 || element == ELEMENT_R8;
    bool is_signed =
        element >= ELEMENT_I1 && element <= ELEMENT_I8 && element % 2 == ELEMENT_I1 % 2;
    if (element == ELEMENT_BOOLEAN) dis_put(dis, cursor_u8(&cursor) ? "true" : "false");
    else if (is_real && isfinite(real_of(value))) dis_real(dis, value);
    else if (is_signed) dis_integer(dis, cursor_signed(&cursor, value.length));
    else
        buffer_format(dis->output, is_real || element == ELEMENT_CHAR ? "0x%04llX" : "%llu",
                      (unsigned long long)cursor_integer(&cursor, value.length));
}

void dis_constant(Disassembler *dis, Token owner) {
    Token row = image_constant(dis->image, owner);
    if (!row) return;
    ElementType element = image_cell(dis->image, row, COLUMN_CONSTANT_ELEMENT) & UINT8_MAX;
    Bytes value = image_blob(dis->image, row, COLUMN_CONSTANT_VALUE);
    dis_put(dis, " = ");
    if (element == ELEMENT_STRING) {
        dis_string(dis, value);
    } else if (element_is_scalar(element)) {
        buffer_format(dis->output, "%s(", element_info[element].ilasm);
        print_scalar(dis, element, value);
        dis_put(dis, ")");
    } else {
        dis_put(dis, "nullref");
    }
}

void dis_marshalling(Disassembler *dis, Token owner) {
    Token row = image_row_with(dis->image, COLUMN_FIELD_MARSHAL_PARENT, owner);
    Bytes type = image_blob(dis->image, row, COLUMN_FIELD_MARSHAL_NATIVE_TYPE);
    if (!type.length) return;
    dis_put(dis, "marshal(");
    if (type.length == 1 && type.data[0] &&
        !dis_keywords(dis, keywords_of_native_type, type.data[0])) {
        dis->output->length--;
    } else {
        dis_put(dis, "{");
        for (size_t i = 0; i < type.length; i++) buffer_format(dis->output, " %02X", type.data[i]);
        dis_put(dis, " }");
    }
    dis_put(dis, ") ");
}

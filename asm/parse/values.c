/* Reads literals: numbers, strings, constants and the bytes of `.data`. */
#include <math.h>
#include <stdlib.h>

#include "asm/parse/grammar.h"

enum { LARGEST_DATA = 256 * 1024 * 1024 };

/* ---- Numbers and strings ---- */

/* strtod reads "inf", "Infinity" and "NaN"; ildasm has its own names for them. */
static double read_decimal(Scanner *scanner, ElementType element) {
    char *end;
    double value = element == ELEMENT_R4 ? strtof(scanner->at, &end) : strtod(scanner->at, &end);
    if (end == scanner->at) scan_expected(scanner, "a number");
    if (*end == '#') {
        value = strncmp(end, "#INF", 4) == 0 ? value * INFINITY : NAN;
        end += strspn(end, "#INFDQAS0");
    }
    scan_move_to(scanner, end);
    return isnan(value) ? -NAN : value; /* .NET's NaN has its sign set */
}

/* In `float64(...)` a whole number gives the bits. Decompilers also write 5.0 as 5 there, so a
   decimal one that could only be the bits of a denormal is taken as a value. */
static uint64_t read_real_or_bits(Scanner *scanner, ElementType element) {
    const char *digits = scanner->at + (*scanner->at == '-');
    bool is_hexadecimal = digits[0] == '0' && (digits[1] | 0x20) == 'x';
    size_t count = strspn(digits, "0123456789");
    bool is_whole = count && digits[count] != '.' && (digits[count] | 0x20) != 'e';
    if (is_hexadecimal || (is_whole && count > (element == ELEMENT_R4 ? 7 : 15)))
        return (uint64_t)scan_integer(scanner);
    return element_bits_of_real(read_decimal(scanner, element), element);
}

uint64_t grammar_real(Scanner *scanner, ElementType element) {
    scan_accept_word(scanner, "bytearray");
    Bytes bytes;
    if (*scanner->at == '(') {
        Location location = scan_location(scanner);
        bytes = scan_bytes(scanner);
        if (bytes.length != 4 && bytes.length != 8)
            scan_fail(scanner, location, LISTING_OUT_OF_RANGE, "a real number has 4 or 8 bytes");
    } else {
        ElementType written = scan_accept_word(scanner, "float32 (")   ? ELEMENT_R4
                              : scan_accept_word(scanner, "float64 (") ? ELEMENT_R8
                                                                       : ELEMENT_END;
        if (!written) return element_bits_of_real(read_decimal(scanner, element), element);
        buffer_integer(&scanner->blob, read_real_or_bits(scanner, written),
                       element_info[written].size);
        scan_expect(scanner, ')');
        bytes = scan_take_blob(scanner);
    }
    Cursor cursor = {.rest = bytes};
    return bytes.length == element_info[element].size
               ? cursor_integer(&cursor, bytes.length)
               : element_bits_of_real(cursor_real(&cursor, bytes.length), element);
}

Utf16 grammar_string_operand(Scanner *scanner) {
    if (!scan_accept_word(scanner, "bytearray")) return scan_string(scanner);
    Bytes bytes = scan_bytes(scanner);
    buffer_append(&scanner->blob, bytes.data, bytes.length);
    buffer_align(&scanner->blob, 2);
    return utf16_from_bytes(scanner->arena, scan_take_blob(scanner));
}

static uint64_t read_scalar(Scanner *scanner, ElementType element) {
    if (element == ELEMENT_R4 || element == ELEMENT_R8) return read_real_or_bits(scanner, element);
    if (scan_accept_word(scanner, "true")) return 1;
    if (scan_accept_word(scanner, "false")) return 0;
    if (element != ELEMENT_CHAR || *scanner->at != '\'') return (uint64_t)scan_integer(scanner);
    Utf16 text = scan_string(scanner);
    return text.length ? text.units[0] : 0;
}

void grammar_append_scalar(Scanner *scanner, ElementType element) {
    buffer_integer(&scanner->blob, read_scalar(scanner, element), element_info[element].size);
}

void grammar_append_units(Scanner *scanner, Utf16 text) {
    for (size_t i = 0; i < text.length; i++) buffer_integer(&scanner->blob, text.units[i], 2);
}

void grammar_append_counted(Scanner *scanner, Text text) {
    buffer_blob(&scanner->blob, (Bytes){(const uint8_t *)text.chars, text.length});
}

uint32_t grammar_count(Scanner *scanner) {
    return (uint32_t)scan_integer_between(scanner, 0, LARGEST_COMPRESSED);
}

IlConstant grammar_constant(Scanner *scanner) {
    ElementType element = grammar_primitive(scanner);
    if (element) scan_expect(scanner, '(');
    IlConstant constant = {.element = element};
    if (element_is_scalar(element)) {
        grammar_append_scalar(scanner, element);
    } else if (scan_accept_word(scanner, "nullref") || scan_accept_word(scanner, "null")) {
        constant.element = ELEMENT_CLASS;
        buffer_integer(&scanner->blob, 0, 4);
    } else {
        constant.element = ELEMENT_STRING;
        grammar_append_units(scanner, grammar_string_operand(scanner));
    }
    if (element) scan_expect(scanner, ')');
    constant.value = scan_take_blob(scanner);
    return constant;
}

/* ---- Data ---- */

static Bytes read_data_item(Scanner *scanner) {
    if (scan_accept_word(scanner, "bytearray")) return scan_bytes(scanner);
    if (*scanner->at == '&')
        scan_fail(scanner, scan_location(scanner), LISTING_UNSUPPORTED,
                  "addresses in .data are not supported");
    if (scan_accept_word(scanner, "char * (")) {
        grammar_append_units(scanner, scan_string(scanner));
        scan_expect(scanner, ')');
        return scan_take_blob(scanner);
    }
    ElementType element = grammar_primitive(scanner);
    if (!element_is_scalar(element))
        scan_expected(scanner, "data, such as bytearray (01 02) or int32(3)");
    if (scan_accept(scanner, '(')) {
        grammar_append_scalar(scanner, element);
        scan_expect(scanner, ')');
    } else {
        buffer_repeat(&scanner->blob, 0, element_info[element].size);
    }
    return scan_take_blob(scanner);
}

static void append_data_item(Scanner *scanner) {
    Buffer *data = &scanner->listing->data;
    Location location = scan_location(scanner);
    Bytes item = read_data_item(scanner);
    size_t count = 1;
    if (scan_accept(scanner, '[')) {
        count = grammar_count(scanner);
        scan_expect(scanner, ']');
    }
    if (data->length + count * item.length > LARGEST_DATA)
        scan_fail(scanner, location, LISTING_OUT_OF_RANGE, "there is more than 256 MB of data");
    while (item.length && count--) buffer_append(data, item.data, item.length);
}

/* ['cil' | 'tls'] [label '='] (item | '{' item {',' item} '}') */
void grammar_data(Scanner *scanner) {
    Listing *listing = scanner->listing;
    if (!scan_accept_word(scanner, "cil")) scan_accept_word(scanner, "tls");
    IlData *data = ARENA_NEW(scanner->arena, IlData);
    data->start = data->end = (uint32_t)listing->data.length;
    const char *before = scanner->last_end;
    Location location = scan_location(scanner);
    Text label = scan_at_name(scanner) ? scan_name(scanner, "a label") : TEXT("");
    if (!scan_accept(scanner, '=')) scan_move_to(scanner, before);
    else if (!text_map_get(&listing->data_labels, label))
        text_map_put(scanner->arena, &listing->data_labels, label, data);
    else
        scan_fail(scanner, location, LISTING_DUPLICATE, "the data label '%.*s' is defined twice",
                  TEXT_ARGS(label));
    bool is_list = scan_accept(scanner, '{');
    do append_data_item(scanner);
    while (is_list && scan_accept(scanner, ','));
    if (is_list) scan_expect(scanner, '}');
    data->end = (uint32_t)listing->data.length;
}

/* The listing itself is the source that the PDB points into, so these are passed over. */
bool grammar_source_position(Scanner *scanner) {
    if (scan_accept_word(scanner, ".language")) {
        do scan_string(scanner);
        while (scan_accept(scanner, ','));
        return true;
    }
    if (!scan_accept_word(scanner, ".line") && !scan_accept_word(scanner, "#line")) return false;
    do scan_integer(scanner);
    while (scan_accept(scanner, ',') || scan_accept(scanner, ':'));
    if (*scanner->at == '\'' || *scanner->at == '"') scan_string(scanner);
    return true;
}

/* Reads literals and the directives that turn them into blobs: constants, attributes, permissions,
   marshalling and data. */
#include <math.h>
#include <stdlib.h>

#include "asm/parse/grammar.h"
#include "vm/image/attribute.h"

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

static bool is_scalar(uint32_t element) {
    return element >= ELEMENT_BOOLEAN && element <= ELEMENT_R8;
}

static uint64_t read_scalar(Scanner *scanner, ElementType element) {
    if (element == ELEMENT_R4 || element == ELEMENT_R8) return read_real_or_bits(scanner, element);
    if (scan_accept_word(scanner, "true")) return 1;
    if (scan_accept_word(scanner, "false")) return 0;
    if (element != ELEMENT_CHAR || *scanner->at != '\'') return (uint64_t)scan_integer(scanner);
    Utf16 text = scan_string(scanner);
    return text.length ? text.units[0] : 0;
}

static void append_scalar(Scanner *scanner, ElementType element) {
    buffer_integer(&scanner->blob, read_scalar(scanner, element), element_info[element].size);
}

static void append_units(Scanner *scanner, Utf16 text) {
    for (size_t i = 0; i < text.length; i++) buffer_integer(&scanner->blob, text.units[i], 2);
}

IlConstant grammar_constant(Scanner *scanner) {
    ElementType element = grammar_primitive(scanner);
    if (element) scan_expect(scanner, '(');
    IlConstant constant = {.element = element};
    if (is_scalar(element)) {
        append_scalar(scanner, element);
    } else if (scan_accept_word(scanner, "nullref") || scan_accept_word(scanner, "null")) {
        constant.element = ELEMENT_CLASS;
        buffer_integer(&scanner->blob, 0, 4);
    } else {
        constant.element = ELEMENT_STRING;
        append_units(scanner, grammar_string_operand(scanner));
    }
    if (element) scan_expect(scanner, ')');
    constant.value = scan_take_blob(scanner);
    return constant;
}

/* ---- Attributes, spelled out (II.23.3) ---- */

static void append_counted(Scanner *scanner, Text text) {
    buffer_blob(&scanner->blob, (Bytes){(const uint8_t *)text.chars, text.length});
}

/* As reflection spells it. */
static void append_type_name(Scanner *scanner) {
    if (scan_accept_word(scanner, "class") && *scanner->at == '\'') {
        append_counted(scanner, scan_utf8_string(scanner));
        return;
    }
    ElementType primitive = grammar_primitive(scanner);
    const IlTypeName *name = primitive ? NULL : grammar_type_name(scanner);
    Buffer *text = &scanner->text;
    text->length = 0;
    if (name) listing_append_type_name(text, name, '+');
    else buffer_format(text, "System.%s", element_info[primitive].system_name);
    if (name && name->scope.length) buffer_format(text, ", %.*s", TEXT_ARGS(name->scope));
    append_counted(scanner, buffer_as_text(text));
}

static uint32_t read_argument_code(Scanner *scanner) {
    if (scan_accept_word(scanner, "type")) return ATTRIBUTE_CODE_TYPE;
    ElementType element = grammar_primitive(scanner);
    if (element == ELEMENT_OBJECT) return ATTRIBUTE_CODE_BOXED;
    if (!is_scalar(element) && element != ELEMENT_STRING)
        scan_expected(scanner, "an argument, such as int32(1)");
    return element;
}

static void append_argument(Scanner *scanner, bool is_boxed);

static void append_item(Scanner *scanner, uint32_t code) {
    if (is_scalar(code)) append_scalar(scanner, code);
    else if (code == ATTRIBUTE_CODE_BOXED) append_argument(scanner, true);
    else if (scan_accept_word(scanner, "nullref"))
        buffer_byte(&scanner->blob, ATTRIBUTE_NULL_STRING);
    else if (code == ELEMENT_STRING) append_counted(scanner, scan_utf8_string(scanner));
    else append_type_name(scanner);
}

/* kind ['[' count ']'] '(' items ')' */
static void append_argument(Scanner *scanner, bool is_boxed) {
    scan_descend(scanner);
    uint32_t code = read_argument_code(scanner), count = 1;
    bool is_array = scan_accept(scanner, '[');
    if (is_boxed && is_array) buffer_byte(&scanner->blob, ELEMENT_SZARRAY);
    if (is_boxed) buffer_byte(&scanner->blob, (int)code);
    if (is_array) {
        count = (uint32_t)scan_integer_between(scanner, 0, INT32_MAX);
        buffer_integer(&scanner->blob, count, 4);
        scan_expect(scanner, ']');
    }
    scan_expect(scanner, '(');
    for (uint32_t i = 0; i < count; i++) append_item(scanner, code);
    scan_expect(scanner, ')');
    scanner->depth--;
}

static bool at_named_argument(const Scanner *scanner) {
    Text word = scan_peek_word(scanner);
    return text_is(word, "field") || text_is(word, "property");
}

/* ('field' | 'property') type name '=' argument */
static void append_named_argument(Scanner *scanner) {
    Buffer *blob = &scanner->blob;
    bool is_field = scan_accept_word(scanner, "field");
    if (!is_field) scan_expect_word(scanner, "property");
    buffer_byte(blob, is_field ? ATTRIBUTE_CODE_FIELD : ATTRIBUTE_CODE_PROPERTY);
    size_t start = blob->length;
    if (scan_accept_word(scanner, "enum")) {
        buffer_byte(blob, ATTRIBUTE_CODE_ENUM);
        append_type_name(scanner);
    } else {
        buffer_byte(blob, (int)read_argument_code(scanner));
    }
    if (scan_accept_word(scanner, "[ ]")) {
        buffer_byte(blob, 0);
        memmove(blob->chars + start + 1, blob->chars + start, blob->length - start - 1);
        blob->chars[start] = ELEMENT_SZARRAY;
    }
    append_counted(scanner, scan_name(scanner, "a name"));
    scan_expect(scanner, '=');
    append_argument(scanner, false);
}

/* Up to the closing brace. `blob` is empty before and after. */
static Bytes read_named_arguments(Scanner *scanner, uint32_t *count) {
    for (*count = 0; !scan_accept(scanner, '}'); ++*count) append_named_argument(scanner);
    return scan_take_blob(scanner);
}

static Bytes read_arguments(Scanner *scanner) {
    buffer_integer(&scanner->blob, ATTRIBUTE_PROLOG, 2);
    while (*scanner->at != '}' && !at_named_argument(scanner)) append_argument(scanner, false);
    uint32_t count;
    Bytes fixed = scan_take_blob(scanner), named = read_named_arguments(scanner, &count);
    buffer_append(&scanner->blob, fixed.data, fixed.length);
    buffer_integer(&scanner->blob, count, 2);
    buffer_append(&scanner->blob, named.data, named.length);
    return scan_take_blob(scanner);
}

/* ['(' owner ')'] constructor ['=' (bytes | '{' arguments '}')] */
void grammar_custom(Scanner *scanner, IlAttributes *attributes) {
    static const uint8_t no_arguments[] = {ATTRIBUTE_PROLOG, 0, 0, 0};
    IlAttribute attribute = {0};
    if (scan_accept(scanner, '(')) {
        attribute.owner = grammar_type(scanner);
        scan_expect(scanner, ')');
    }
    attribute.constructor = grammar_method_reference(scanner);
    if (scan_accept(scanner, '='))
        attribute.value = scan_accept(scanner, '{') ? read_arguments(scanner) : scan_bytes(scanner);
    else if (!attribute.constructor->signature.parameters.count)
        attribute.value = (Bytes){no_arguments, sizeof no_arguments};
    VECTOR_PUSH(scanner->arena, attributes, attribute);
}

/* ---- Permissions (II.22.11) ---- */

/* type '=' '{' arguments '}' {',' ...} '}' */
/* For each attribute, its type's name and then its properties. */
typedef VECTOR(Bytes) PermissionParts;

static void add_properties(Scanner *scanner, PermissionParts *parts, uint32_t count, Bytes named) {
    buffer_compressed(&scanner->blob, count);
    buffer_append(&scanner->blob, named.data, named.length);
    VECTOR_PUSH(scanner->arena, parts, scan_take_blob(scanner));
}

static Bytes join_permissions(Scanner *scanner, PermissionParts parts) {
    buffer_byte(&scanner->blob, '.');
    buffer_compressed(&scanner->blob, parts.count / 2);
    for (uint32_t i = 0; i < parts.count; i += 2) {
        buffer_append(&scanner->blob, parts.items[i].data, parts.items[i].length);
        buffer_blob(&scanner->blob, parts.items[i + 1]);
    }
    return scan_take_blob(scanner);
}

/* type '=' '{' arguments '}' {',' ...} '}' */
static Bytes read_permission_set(Scanner *scanner) {
    PermissionParts parts = {0};
    for (; !scan_accept(scanner, '}'); scan_accept(scanner, ',')) {
        append_type_name(scanner);
        VECTOR_PUSH(scanner->arena, &parts, scan_take_blob(scanner));
        scan_expect(scanner, '=');
        scan_expect(scanner, '{');
        uint32_t count;
        Bytes named = read_named_arguments(scanner, &count);
        add_properties(scanner, &parts, count, named);
    }
    return join_permissions(scanner, parts);
}

/* name '=' (true | false | integer | string) */
static void append_permission_property(Scanner *scanner) {
    Text name = *scanner->at == '"' ? scan_utf8_string(scanner) : scan_name(scanner, "a property");
    scan_expect(scanner, '=');
    ElementType element = scan_at_number(scanner) ? ELEMENT_I4
                          : *scanner->at == '"'   ? ELEMENT_STRING
                                                  : ELEMENT_BOOLEAN;
    buffer_byte(&scanner->blob, ATTRIBUTE_CODE_PROPERTY);
    buffer_byte(&scanner->blob, element);
    append_counted(scanner, name);
    append_item(scanner, element);
}

/* type ['(' property {',' property} ')'] */
static Bytes read_permission(Scanner *scanner) {
    PermissionParts parts = {0};
    append_type_name(scanner);
    VECTOR_PUSH(scanner->arena, &parts, scan_take_blob(scanner));
    uint32_t count = 0;
    if (scan_accept(scanner, '('))
        for (; !scan_accept(scanner, ')'); scan_accept(scanner, ','), count++)
            append_permission_property(scanner);
    add_properties(scanner, &parts, count, scan_take_blob(scanner));
    return join_permissions(scanner, parts);
}

bool grammar_security(Scanner *scanner, IlPermissions *permissions) {
    bool is_single = scan_accept_word(scanner, ".permission");
    if (!is_single && !scan_accept_word(scanner, ".permissionset")) return false;
    IlPermission permission = {0};
    if (scan_at_number(scanner))
        permission.action = (uint32_t)scan_integer_between(scanner, 0, UINT16_MAX);
    else if (!scan_keyword(scanner, keywords_of_security, &permission.action))
        scan_expected(scanner, "a security action, such as reqmin");
    scan_accept(scanner, '=');
    scan_accept_word(scanner, "bytearray");
    if (is_single) {
        permission.value = read_permission(scanner);
    } else if (*scanner->at == '(') {
        permission.value = scan_bytes(scanner);
    } else if (scan_accept(scanner, '{')) {
        permission.value = read_permission_set(scanner);
    } else {
        append_units(scanner, scan_string(scanner));
        permission.value = scan_take_blob(scanner);
    }
    VECTOR_PUSH(scanner->arena, permissions, permission);
    return true;
}

/* ---- Marshalling (II.23.4) ---- */

enum {
    NATIVE_FIXED_STRING = 0x17,
    NATIVE_SAFE_ARRAY = 0x1D,
    NATIVE_FIXED_ARRAY = 0x1E,
    NATIVE_ARRAY = 0x2A,
    NATIVE_CUSTOM = 0x2C,
    NATIVE_UNSTATED = 0x50,
};

static uint32_t read_count(Scanner *scanner) {
    return (uint32_t)scan_integer_between(scanner, 0, LARGEST_COMPRESSED);
}

/* After '[': [size] ['+' parameter] ']' */
static void append_native_array(Scanner *scanner, uint32_t element) {
    bool has_size = scan_is_digit(*scanner->at);
    uint32_t size = has_size ? read_count(scanner) : 0;
    bool has_parameter = scan_accept(scanner, '+');
    uint32_t parameter = has_parameter ? read_count(scanner) : 0;
    scan_expect(scanner, ']');
    buffer_byte(&scanner->blob, NATIVE_ARRAY);
    buffer_byte(&scanner->blob, (int)element);
    if (has_size || has_parameter) buffer_compressed(&scanner->blob, parameter);
    if (!has_size) return;
    buffer_compressed(&scanner->blob, size);
    buffer_byte(&scanner->blob, has_parameter);
}

static void append_custom_marshaller(Scanner *scanner) {
    VECTOR(Text) strings = {0};
    do VECTOR_PUSH(scanner->arena, &strings, scan_utf8_string(scanner));
    while (scan_accept(scanner, ','));
    scan_expect(scanner, ')');
    buffer_byte(&scanner->blob, NATIVE_CUSTOM);
    if (strings.count < 4) buffer_repeat(&scanner->blob, 0, 4 - strings.count);
    for (uint32_t i = 0; i < strings.count; i++) append_counted(scanner, strings.items[i]);
}

static void append_native_type(Scanner *scanner) {
    uint32_t code = NATIVE_UNSTATED;
    bool is_fixed_array = scan_accept_word(scanner, "fixed array [");
    if (is_fixed_array || scan_accept_word(scanner, "fixed sysstring [")) {
        buffer_byte(&scanner->blob, is_fixed_array ? NATIVE_FIXED_ARRAY : NATIVE_FIXED_STRING);
        buffer_compressed(&scanner->blob, read_count(scanner));
        scan_expect(scanner, ']');
    } else if (scan_accept_word(scanner, "custom (")) {
        append_custom_marshaller(scanner);
    }
    bool is_named = scan_keyword(scanner, keywords_of_native_type, &code);
    if (scan_accept(scanner, '[')) append_native_array(scanner, code);
    else if (is_named) buffer_byte(&scanner->blob, (int)code);
    if (code == NATIVE_SAFE_ARRAY && *scanner->at != ')')
        scan_fail(
            scanner, scan_location(scanner), LISTING_UNSUPPORTED,
            "COM's variant types are not supported; give the bytes, as in marshal({ 1D 08 })");
}

Bytes grammar_marshalling(Scanner *scanner) {
    if (!scan_accept_word(scanner, "marshal (")) return (Bytes){0};
    Bytes bytes;
    if (*scanner->at == '{') {
        bytes = scan_bytes(scanner);
    } else {
        append_native_type(scanner);
        bytes = scan_take_blob(scanner);
    }
    scan_expect(scanner, ')');
    return bytes;
}

/* ---- Data ---- */

static Bytes read_data_item(Scanner *scanner) {
    if (scan_accept_word(scanner, "bytearray")) return scan_bytes(scanner);
    if (*scanner->at == '&')
        scan_fail(scanner, scan_location(scanner), LISTING_UNSUPPORTED,
                  "addresses in .data are not supported");
    if (scan_accept_word(scanner, "char * (")) {
        append_units(scanner, scan_string(scanner));
        scan_expect(scanner, ')');
        return scan_take_blob(scanner);
    }
    ElementType element = grammar_primitive(scanner);
    if (!is_scalar(element)) scan_expected(scanner, "data, such as bytearray (01 02) or int32(3)");
    if (scan_accept(scanner, '(')) {
        append_scalar(scanner, element);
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
        count = read_count(scanner);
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

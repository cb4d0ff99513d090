/* Reads custom attributes and permissions into their blobs. */
#include "asm/parse/grammar.h"
#include "vm/image/attribute.h"

/* ---- Attributes, spelled out (II.23.3) ---- */

/* As reflection spells it. */
static void append_type_name(Scanner *scanner) {
    if (scan_accept_word(scanner, "class") && *scanner->at == '\'') {
        grammar_append_counted(scanner, scan_utf8_string(scanner));
        return;
    }
    ElementType primitive = grammar_primitive(scanner);
    const IlTypeName *name = primitive ? NULL : grammar_type_name(scanner);
    Buffer *text = &scanner->text;
    text->length = 0;
    if (name) listing_append_type_name(text, name, '+');
    else buffer_format(text, "System.%s", element_info[primitive].system_name);
    if (name && name->scope.length) buffer_format(text, ", %.*s", TEXT_ARGS(name->scope));
    grammar_append_counted(scanner, buffer_as_text(text));
}

static uint32_t read_argument_code(Scanner *scanner) {
    if (scan_accept_word(scanner, "type")) return ATTRIBUTE_CODE_TYPE;
    ElementType element = grammar_primitive(scanner);
    if (element == ELEMENT_OBJECT) return ATTRIBUTE_CODE_BOXED;
    if (!element_is_scalar(element) && element != ELEMENT_STRING)
        scan_expected(scanner, "an argument, such as int32(1)");
    return element;
}

static void append_argument(Scanner *scanner, bool is_boxed);

static void append_item(Scanner *scanner, uint32_t code) {
    if (element_is_scalar(code)) grammar_append_scalar(scanner, code);
    else if (code == ATTRIBUTE_CODE_BOXED) append_argument(scanner, true);
    else if (scan_accept_word(scanner, "nullref"))
        buffer_byte(&scanner->blob, ATTRIBUTE_NULL_STRING);
    else if (code == ELEMENT_STRING) grammar_append_counted(scanner, scan_utf8_string(scanner));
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
    grammar_append_counted(scanner, scan_name(scanner, "a name"));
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
    grammar_append_counted(scanner, name);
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
        grammar_append_units(scanner, scan_string(scanner));
        permission.value = scan_take_blob(scanner);
    }
    VECTOR_PUSH(scanner->arena, permissions, permission);
    return true;
}

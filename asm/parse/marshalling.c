/* Reads `marshal(...)` into its blob (ECMA-335 II.23.4). */
#include "asm/parse/grammar.h"

enum {
    NATIVE_FIXED_STRING = 0x17,
    NATIVE_SAFE_ARRAY = 0x1D,
    NATIVE_FIXED_ARRAY = 0x1E,
    NATIVE_ARRAY = 0x2A,
    NATIVE_CUSTOM = 0x2C,
    NATIVE_UNSTATED = 0x50,
};

/* After '[': [size] ['+' parameter] ']' */
static void append_native_array(Scanner *scanner, uint32_t element) {
    bool has_size = scan_is_digit(*scanner->at);
    uint32_t size = has_size ? grammar_count(scanner) : 0;
    bool has_parameter = scan_accept(scanner, '+');
    uint32_t parameter = has_parameter ? grammar_count(scanner) : 0;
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
    for (uint32_t i = 0; i < strings.count; i++) grammar_append_counted(scanner, strings.items[i]);
}

static void append_native_type(Scanner *scanner) {
    uint32_t code = NATIVE_UNSTATED;
    bool is_fixed_array = scan_accept_word(scanner, "fixed array [");
    if (is_fixed_array || scan_accept_word(scanner, "fixed sysstring [")) {
        buffer_byte(&scanner->blob, is_fixed_array ? NATIVE_FIXED_ARRAY : NATIVE_FIXED_STRING);
        buffer_compressed(&scanner->blob, grammar_count(scanner));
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

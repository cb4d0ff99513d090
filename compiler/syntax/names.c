#include "compiler/syntax/names.h"

static bool is_spelled(const void *item, const void *wanted) {
    const NameEntry *entry = item;
    return text_equal((Text){entry->chars, entry->length}, *(const Text *)wanted);
}

Name names_intern(Names *names, Text text) {
    uint64_t hash = hash_bytes(text.chars, text.length);
    NameEntry *entry = table_find(&names->table, hash, is_spelled, &text);
    if (entry) return entry->chars;
    entry = arena_allocate(names->arena, sizeof(NameEntry) + text.length + 1);
    entry->length = (uint32_t)text.length;
    if (text.length) memcpy(entry->chars, text.chars, text.length);
    table_add(names->arena, &names->table, hash, entry);
    return entry->chars;
}

Name names_format(Names *names, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Buffer text = {0};
    buffer_format_list(&text, format, arguments);
    va_end(arguments);
    Name name = names_intern(names, buffer_as_text(&text));
    buffer_free(&text);
    return name;
}

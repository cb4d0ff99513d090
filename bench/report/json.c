#include "bench/report/json.h"

#include <ctype.h>
#include <stdlib.h>

#include "vm/base/system.h"

enum { DEEPEST_JSON = 100 };

/* The text ends in a NUL, which nothing accepts. */
typedef struct JsonReader {
    Arena *arena;
    const char *next;
} JsonReader;

static bool accept(JsonReader *reader, const char *word) {
    reader->next += strspn(reader->next, " \t\r\n");
    bool is_there = strncmp(reader->next, word, strlen(word)) == 0;
    if (is_there) reader->next += strlen(word);
    return is_there;
}

/* Consecutive ones are read together, since two may be a surrogate pair. */
static bool read_unicode_escapes(JsonReader *reader, Buffer *text) {
    VECTOR(uint16_t) units = {0};
    for (; reader->next[0] == '\\' && reader->next[1] == 'u'; reader->next += 6) {
        char digits[5] = {0};
        for (int i = 0; i < 4; i++)
            if (!isxdigit((uint8_t)(digits[i] = reader->next[2 + i]))) return false;
        VECTOR_PUSH(reader->arena, &units, (uint16_t)strtoul(digits, NULL, 16));
    }
    buffer_utf16(text, (Utf16){units.items, units.count});
    return units.count > 0;
}

static const char *read_string(JsonReader *reader) {
    static const char escapes[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
    Buffer text = {0};
    while ((uint8_t)*reader->next >= ' ' && *reader->next != '"') {
        const char *escape =
            *reader->next == '\\' && reader->next[1] ? strchr(escapes, reader->next[1]) : NULL;
        if (escape) buffer_byte(&text, meanings[escape - escapes]), reader->next += 2;
        else if (*reader->next != '\\') buffer_byte(&text, *reader->next++);
        else if (!read_unicode_escapes(reader, &text)) break;
    }
    const char *string = buffer_finish(&text, reader->arena);
    return *reader->next == '"' && reader->next++ ? string : NULL;
}

static Json *read_value(JsonReader *reader, int depth);

static bool read_children(JsonReader *reader, Json *parent, const char *closer, int depth) {
    if (accept(reader, closer)) return true;
    const Json **link = &parent->first;
    do {
        const char *name = "";
        if (parent->kind == JSON_OBJECT &&
            !(accept(reader, "\"") && (name = read_string(reader)) && accept(reader, ":")))
            return false;
        Json *child = read_value(reader, depth + 1);
        if (!child) return false;
        child->name = name;
        *link = child;
        link = &child->next;
    } while (accept(reader, ","));
    return accept(reader, closer);
}

static Json *read_value(JsonReader *reader, int depth) {
    Json *value = ARENA_NEW(reader->arena, Json);
    value->text = "";
    bool is_read = depth < DEEPEST_JSON;
    if (accept(reader, "{"))
        value->kind = JSON_OBJECT, is_read = is_read && read_children(reader, value, "}", depth);
    else if (accept(reader, "["))
        value->kind = JSON_ARRAY, is_read = is_read && read_children(reader, value, "]", depth);
    else if (accept(reader, "\""))
        value->kind = JSON_STRING, is_read = (value->text = read_string(reader)) != NULL;
    else if (accept(reader, "true")) value->kind = JSON_BOOLEAN, value->number = 1;
    else if (accept(reader, "false")) value->kind = JSON_BOOLEAN;
    else if (!accept(reader, "null")) {
        char *end;
        value->kind = JSON_NUMBER;
        value->number = strtod(reader->next, &end);
        is_read = end != reader->next;
        reader->next = end;
    }
    return is_read ? value : NULL;
}

const Json *json_load(Arena *arena, const char *path, Diagnostics *diagnostics) {
    Buffer content = {0};
    const Source *source = system_read_file(path, &content)
                               ? source_new(arena, path, buffer_as_bytes(&content))
                               : NULL;
    if (!source) diagnostics_cannot_read(diagnostics, path);
    buffer_free(&content);
    if (!source) return NULL;
    JsonReader reader = {arena, source->text.chars};
    const Json *root = read_value(&reader, 0);
    if (root && accept(&reader, "") && !*reader.next) return root;
    diagnostics_error(diagnostics, (Location){source, (uint32_t)(reader.next - source->text.chars)},
                      "HOIST9004", "this is not JSON");
    return NULL;
}

const Json *json_member(const Json *object, const char *name) {
    static const Json absent = {.text = ""};
    for (const Json *member = object->first; member; member = member->next)
        if (string_equal(member->name, name)) return member;
    return &absent;
}

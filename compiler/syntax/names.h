/* Interned names: two names with the same spelling are the same pointer. */
#ifndef COMPILER_SYNTAX_NAMES_H
#define COMPILER_SYNTAX_NAMES_H

#include "vm/base/table.h"

/* Terminated UTF-8 that came from names_intern. Compare with ==, print with %s. */
typedef const char *Name;

/* Start from `{.arena = arena}`. One compilation has one, for its sources and its imports. */
typedef struct Names {
    Arena *arena;
    Table table;
    bool knows_keywords;
} Names;

/* What is stored in front of a name's characters. */
typedef struct NameEntry {
    uint32_t length;
    uint8_t keyword; /* the TokenKind of the reserved or contextual word so spelled, or 0 */
    char chars[];
} NameEntry;

/* These copy the text. */
Name names_intern(Names *names, Text text);
Name names_format(Names *names, const char *format, ...) PRINTF_LIKE(2, 3);

static inline Name names_of(Names *names, const char *string) {
    return names_intern(names, text_of(string));
}

static inline NameEntry *name_entry(Name name) {
    return (NameEntry *)(name - offsetof(NameEntry, chars));
}

static inline Text name_text(Name name) {
    return (Text){name, name_entry(name)->length};
}

#endif

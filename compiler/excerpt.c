#include "compiler/excerpt.h"

#include <stdlib.h>

enum { MOST_LISTED = 20 };

/* An error that goes on to give advice, such as a using directive to add, stays as it is. */
static bool is_unknown_name(const Diagnostic *diagnostic) {
    return diagnostic->code && diagnostic->location.source && !strchr(diagnostic->message, ';') &&
           (string_equal(diagnostic->code, "CS0103") || string_equal(diagnostic->code, "CS0246"));
}

static Name quoted_name(Compiler *compiler, const Diagnostic *diagnostic) {
    const char *start = strchr(diagnostic->message, '\'') + 1;
    return names_intern(compiler->names, (Text){start, strcspn(start, "'")});
}

static int compare_places(const void *left, const void *right) {
    const Diagnostic *a = left, *b = right;
    int order = strcmp(a->path, b->path);
    return order ? order
                 : (a->location.offset > b->location.offset) -
                       (a->location.offset < b->location.offset);
}

/* NULL if they are all about one name. */
static const char *list_names(Compiler *compiler, const Diagnostic *errors, uint32_t count) {
    Map seen = {0};
    Buffer message = {0};
    buffer_string(&message, "This looks like an excerpt; add the declarations that it lacks: ");
    for (uint32_t i = 0; i < count; i++) {
        Name name = quoted_name(compiler, &errors[i]);
        if (map_get_number(&seen, map_key(name))) continue;
        map_put_number(compiler->arena, &seen, map_key(name), 1);
        if (seen.table.count <= MOST_LISTED) buffer_format(&message, "%s'%s'", i ? ", " : "", name);
    }
    if (seen.table.count > MOST_LISTED)
        buffer_format(&message, " and %u more", seen.table.count - MOST_LISTED);
    const char *text = buffer_finish(&message, compiler->arena);
    return seen.table.count > 1 ? text : NULL;
}

void excerpt_merge_errors(Compiler *compiler) {
    Diagnostics *diagnostics = compiler->diagnostics;
    VECTOR(Diagnostic) unknown = {0}, others = {0};
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        Diagnostic diagnostic = diagnostics->list.items[i];
        if (is_unknown_name(&diagnostic)) VECTOR_PUSH(compiler->arena, &unknown, diagnostic);
        else VECTOR_PUSH(compiler->arena, &others, diagnostic);
    }
    if (unknown.count < 2) return;
    qsort(unknown.items, unknown.count, sizeof(Diagnostic), compare_places);
    const char *message = list_names(compiler, unknown.items, unknown.count);
    if (message) unknown.items[0].message = message;
    diagnostics_truncate(diagnostics, 0);
    diagnostics_add(diagnostics, unknown.items[0]);
    for (uint32_t i = 0; i < others.count; i++) diagnostics_add(diagnostics, others.items[i]);
}

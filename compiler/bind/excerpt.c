/* Code pasted from a larger program lacks many names. One message serves better than dozens. */
#include "compiler/bind/declare.h"

enum { FEWEST_LACKING_NAMES = 3, MOST_NAMES_LISTED = 40 };

/* The name that an error finds nowhere and has no advice for; else empty. */
static Text lacking_name(const Diagnostic *diagnostic) {
    const char *code = diagnostic->code;
    if (!code || (!string_equal(code, "CS0103") && !string_equal(code, "CS0246"))) return (Text){0};
    const char *quote = strchr(diagnostic->message, '\'');
    if (!quote || strchr(quote, ';')) return (Text){0};
    return (Text){quote + 1, strcspn(quote + 1, "'")};
}

static bool comes_before(const Diagnostic *a, const Diagnostic *b) {
    return a->location.source == b->location.source && a->location.offset < b->location.offset;
}

static void keep_only(Diagnostics *diagnostics, const Diagnostic *summary, const char *message) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        Diagnostic diagnostic = diagnostics->list.items[i];
        if (&diagnostics->list.items[i] == summary) diagnostic.message = message;
        else if (lacking_name(&diagnostic).length) continue;
        diagnostics->list.items[kept++] = diagnostic;
    }
    diagnostics->error_count -= diagnostics->list.count - kept;
    diagnostics->list.count = kept;
}

void excerpt_summarize(Compiler *compiler) {
    Diagnostics *diagnostics = compiler->diagnostics;
    Diagnostic *first = NULL;
    TextMap seen = {0};
    Buffer message = {0};
    uint32_t count = 0;
    buffer_string(&message, "This looks like an excerpt. It uses names that it does not declare:");
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = &diagnostics->list.items[i];
        Text name = lacking_name(diagnostic);
        if (!name.length) continue;
        if (!first || comes_before(diagnostic, first)) first = diagnostic;
        if (text_map_get(&seen, name)) continue;
        text_map_put(compiler->arena, &seen, name, diagnostic);
        if (count++ < MOST_NAMES_LISTED)
            buffer_format(&message, "%s '%.*s'", count > 1 ? "," : "", TEXT_ARGS(name));
    }
    if (count > MOST_NAMES_LISTED)
        buffer_format(&message, " and %u more", count - MOST_NAMES_LISTED);
    const char *text = buffer_finish(&message, compiler->arena);
    if (count >= FEWEST_LACKING_NAMES) keep_only(diagnostics, first, text);
}

/* Matches methods against the names that people paste. */
#include <fnmatch.h>

#include "bench/explain/flow.h"
#include "bench/explain/report.h"

/* Runtimes and tools differ in how they write nesting, type parameters and modules:
   "at App!Shop`1+<>c::<Order>b__0[T](Int32)" becomes "Shop.<>c.<Order>b__0". */
static const char *normalize(Arena *arena, Text name) {
    const char *next = text_copy(arena, name);
    next += strspn(next, " \t");
    if (strncmp(next, "at ", 3) == 0) next += 3;
    if (next[strcspn(next, "!([")] == '!') next = strchr(next, '!') + 1;
    Buffer plain = {0};
    for (int brackets = 0; *next && *next != '(' && (*next != ' ' || brackets); next++) {
        brackets += *next == '[';
        if (brackets) brackets -= *next == ']';
        else if (*next == '`') next += strspn(next + 1, "0123456789");
        else if (*next != ':' || next[1] != ':')
            buffer_byte(&plain, strchr("+/:", *next) ? '.' : *next);
    }
    return buffer_finish(&plain, arena);
}

Patterns patterns_parse(Arena *arena, const char *text) {
    Patterns patterns = {0};
    int depth = 0;
    for (const char *start = text, *end = text; start; end++) {
        depth += (*end == '(' || *end == '[') - (*end == ')' || *end == ']');
        if (*end && (*end != ',' || depth > 0)) continue;
        VECTOR_PUSH(arena, &patterns, normalize(arena, (Text){start, (size_t)(end - start)}));
        start = *end ? end + 1 : NULL;
    }
    return patterns;
}

static bool matches(const char *pattern, const char *name) {
    if (!strchr(pattern, '*')) return strstr(name, pattern) != NULL;
    for (const char *part = name; *part; part++)
        if ((part == name || part[-1] == '.') && fnmatch(pattern, part, 0) == 0) return true;
    return false;
}

bool pattern_matches_method(const char *pattern, Assembly *assembly, Token method) {
    Arena *scratch = &assembly->model->scratch;
    const Image *image = assembly->image;
    const char *name = text_format(scratch, "%s.%s",
                                   image_type_name(scratch, image, image_owner(image, method), '.'),
                                   image_name(image, method));
    bool is_match = matches(pattern, normalize(scratch, text_of(name)));
    arena_reset(scratch);
    return is_match;
}

static bool matches_member(const char *pattern, const UserMethod *member) {
    Assembly *assembly = member->function->assembly;
    if (matches(pattern, member->full_name)) return true;
    for (uint32_t i = 0; i < member->functions.count; i++)
        if (pattern_matches_method(pattern, assembly, member->functions.items[i]->token))
            return true;
    for (uint32_t i = 0; i < member->environments.count; i++) {
        const Step *allocation = member->environments.items[i]->allocation;
        if (allocation && pattern_matches_method(pattern, assembly,
                                                 model_member(assembly, allocation->token).token))
            return true;
    }
    return false;
}

bool patterns_match_member(Patterns patterns, const UserMethod *member) {
    for (uint32_t i = 0; i < patterns.count; i++)
        if (matches_member(patterns.items[i], member)) return true;
    return false;
}

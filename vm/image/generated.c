#include "vm/image/generated.h"

/* What the text between the angle brackets names. */
typedef enum Bracketed { NAMES_NOTHING, NAMES_METHOD, NAMES_SOURCE } Bracketed;

/* What follows the brackets: '#' stands for a number, and '*' for the rest. The first match
   holds. */
static const struct {
    char suffix[36];
    GeneratedKind kind;
    Bracketed bracketed;
} patterns[] = {
    {"c__DisplayClass*", GENERATED_ENVIRONMENT, NAMES_NOTHING},
    {"c__AnonStorey*", GENERATED_ENVIRONMENT, NAMES_METHOD},
    {"c__Iterator*", GENERATED_STATE_MACHINE, NAMES_METHOD},
    {"c__async*", GENERATED_STATE_MACHINE, NAMES_METHOD},
    {"d__*", GENERATED_STATE_MACHINE, NAMES_METHOD},
    {"d", GENERATED_STATE_MACHINE, NAMES_METHOD},
    {"d`*", GENERATED_STATE_MACHINE, NAMES_METHOD},
    {"c", GENERATED_SINGLETON_CLASS, NAMES_NOTHING},
    {"c__#*", GENERATED_SINGLETON_CLASS, NAMES_NOTHING},
    {"9", GENERATED_SINGLETON_FIELD, NAMES_NOTHING},
    {"O", GENERATED_CACHE_CLASS, NAMES_NOTHING},
    {"O__*", GENERATED_CACHE_CLASS, NAMES_METHOD},
    {"b__*", GENERATED_LAMBDA, NAMES_METHOD},
    {"m__#*", GENERATED_LAMBDA, NAMES_METHOD},
    {"g__*", GENERATED_LOCAL_FUNCTION, NAMES_METHOD},
    {"9__*", GENERATED_DELEGATE_CACHE, NAMES_NOTHING},
    {"f__am$cache*", GENERATED_DELEGATE_CACHE, NAMES_NOTHING},
    {"f__mg$cache*", GENERATED_DELEGATE_CACHE, NAMES_NOTHING},
    {"4__this", GENERATED_THIS, NAMES_NOTHING},
    {"f__this", GENERATED_THIS, NAMES_NOTHING},
    {"8__*", GENERATED_ENVIRONMENT_LINK, NAMES_NOTHING},
    {"f__ref$*", GENERATED_ENVIRONMENT_LINK, NAMES_NOTHING},
    {"5__*", GENERATED_HOISTED_LOCAL, NAMES_SOURCE},
    {"__#*", GENERATED_HOISTED_LOCAL, NAMES_SOURCE},
    {"3__*", GENERATED_PARAMETER, NAMES_NOTHING},
    {"P", GENERATED_PARAMETER, NAMES_SOURCE},
    {"k__BackingField", GENERATED_BACKING_FIELD, NAMES_SOURCE},
    {"$", GENERATED_TOP_LEVEL, NAMES_METHOD},
    {"*", GENERATED_OTHER, NAMES_NOTHING},
};

static bool is_digit(Text text, size_t index) {
    return index < text.length && text.chars[index] >= '0' && text.chars[index] <= '9';
}

static Text after(Text text, size_t count) {
    return (Text){text.chars + count, text.length - count};
}

static bool matches(Text text, const char *pattern) {
    size_t index = 0;
    for (; *pattern && *pattern != '*'; pattern++, index++) {
        if (index == text.length) return false;
        if (*pattern == '#' ? !is_digit(text, index) : *pattern != text.chars[index]) return false;
    }
    return *pattern || index == text.length;
}

static uint32_t number_in(Text suffix) {
    size_t index = 0;
    while (index < suffix.length && suffix.chars[index] != '_' && suffix.chars[index] != '|')
        index++;
    while (index < suffix.length && !is_digit(suffix, index)) index++;
    uint32_t number = 0;
    for (; is_digit(suffix, index); index++)
        number = number * 10 + (uint32_t)(suffix.chars[index] - '0');
    return number;
}

/* The index of the '>' that closes the '<' at the start, or 0. */
static size_t closing_bracket(Text name) {
    size_t depth = 0;
    for (size_t index = 0; index < name.length; index++) {
        depth += name.chars[index] == '<';
        if (!depth) break;
        if (name.chars[index] == '>' && --depth == 0) return index;
    }
    return 0;
}

static GeneratedName unbracketed_name(Text name) {
    if (text_is(name, "$this")) return (GeneratedName){.kind = GENERATED_THIS};
    if (text_starts_with(name, "$") || text_starts_with(name, "CS$"))
        return (GeneratedName){.kind = GENERATED_OTHER};
    return (GeneratedName){.kind = GENERATED_NONE, .source = name};
}

static GeneratedName match_suffix(Text bracketed, Text suffix) {
    size_t index = 0;
    while (!matches(suffix, patterns[index].suffix)) index++;
    GeneratedName result = {.kind = patterns[index].kind, .number = number_in(suffix)};
    if (patterns[index].bracketed == NAMES_METHOD) result.method = bracketed;
    if (patterns[index].bracketed == NAMES_SOURCE) result.source = bracketed;
    if (matches(suffix, "3__*") || matches(suffix, "g__*")) {
        result.source = after(suffix, 3);
        const char *bar = memchr(result.source.chars, '|', result.source.length);
        if (bar) result.source.length = (size_t)(bar - result.source.chars);
        result.number = number_in(after(suffix, 3 + result.source.length));
    }
    return result;
}

GeneratedName generated_name(Text name) {
    Text rest = text_starts_with(name, "CS$<") ? after(name, 3) : name;
    size_t closing = closing_bracket(rest);
    if (!closing) return unbracketed_name(name);
    Text bracketed = {rest.chars + 1, closing - 1}, suffix = after(rest, closing + 1);
    if (text_is(bracketed, "$"))
        return (GeneratedName){.kind = GENERATED_PARAMETER, .source = suffix};
    if (is_digit(bracketed, 0) && matches(suffix, "__*"))
        return (GeneratedName){.kind = GENERATED_DELEGATE_CACHE, .source = after(suffix, 2)};
    return match_suffix(bracketed, suffix);
}

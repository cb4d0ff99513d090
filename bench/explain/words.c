#include "bench/explain/words.h"

#include "bench/explain/fate.h"
#include "bench/report/format.h"

const char *words_bytes(Arena *arena, Layout layout) {
    return text_format(arena, "%s%s bytes", layout.is_lower_bound ? "at least " : "",
                       format_number(arena, layout.size, 0));
}

const char *words_closure(Arena *arena, const Closure *closure) {
    if (closure->kind == CLOSURE_LAMBDA) return "lambda";
    if (closure->kind == CLOSURE_METHOD_GROUP)
        return text_format(arena, "method group %s", closure->name);
    return text_format(arena, "local function %.*s",
                       TEXT_ARGS(generated_name(text_of(closure->name)).source));
}

const char *words_caching(const Closure *closure) {
    static const char *const phrases[] = {[CACHING_NONE] = "each time",
                                          [CACHING_STATIC] = "once, then cached",
                                          [CACHING_ENVIRONMENT] = "once for each environment",
                                          [CACHING_LOCAL] = "once for each call",
                                          [CACHING_BY_HAND] = "when its variable is null"};
    return phrases[closure->caching];
}

const char *words_variables(Arena *arena, Variables variables, bool are_typed) {
    Buffer list = {0};
    for (uint32_t i = 0; i < variables.count && i < LONGEST_LIST; i++) {
        if (i) buffer_string(&list, i == variables.count - 1 ? " and " : ", ");
        buffer_string(&list, variables.items[i]->name);
        if (are_typed) buffer_format(&list, " (%s)", variables.items[i]->type_name);
    }
    if (variables.count > LONGEST_LIST) buffer_string(&list, " and more");
    return buffer_finish(&list, arena);
}

const char *words_field(Arena *arena, const Variable *variable) {
    if (variable->kind == VARIABLE_CACHE) return "cached delegate";
    if (variable->link) return text_format(arena, "link to environment %u", variable->link->number);
    return variable->kind == VARIABLE_LINK ? "link to the state machine" : variable->name;
}

const char *words_place(Arena *arena, const Function *function, Place place) {
    if (!place.path) return function->assembly->image->path;
    return text_format(arena, "%s(%u,%u)", place.path, place.line, place.column);
}

Variables words_held_besides(Arena *arena, const Closure *closure) {
    uint32_t mark = ++closure->maker->assembly->model->mark;
    for (uint32_t i = 0; i < closure->uses.count; i++) closure->uses.items[i]->mark = mark;
    Variables held = {0};
    for (uint32_t i = 0; i < closure->environments.count; i++) {
        Variables variables = closure->environments.items[i]->variables;
        for (uint32_t k = 0; k < variables.count && held.count <= LONGEST_LIST; k++)
            if (variables.items[k]->kind <= VARIABLE_THIS && variables.items[k]->mark != mark)
                VECTOR_PUSH(arena, &held, variables.items[k]);
    }
    return held;
}

const char *words_closure_note(Arena *arena, const Closure *closure) {
    if (!closure->only_field || !fate_of_closure(closure).returned) return NULL;
    return text_format(arena,
                       "it is returned, and holds all of this for the sake of %s; a local copy of "
                       "that would do, unless it changes",
                       closure->only_field);
}

const char *words_environment_note(Arena *arena, const Environment *environment) {
    if (environment->scope_count < 2) return NULL;
    Variables *scopes = ARENA_ARRAY(arena, Variables, environment->scope_count + 1);
    for (uint32_t i = 0; i < environment->variables.count; i++)
        VECTOR_PUSH(arena, &scopes[environment->variables.items[i]->scope],
                    environment->variables.items[i]);
    Buffer note = {0};
    buffer_format(&note, "Release merged %u scopes that Debug keeps apart",
                  environment->scope_count);
    for (uint32_t i = 1; i <= environment->scope_count; i++)
        buffer_format(&note, "%s%s", i == 1 ? ": " : "; ",
                      words_variables(arena, scopes[i], false));
    return buffer_finish(&note, arena);
}

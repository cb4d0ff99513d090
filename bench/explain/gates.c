/* The checks that make explain fail a build. */
#include "bench/explain/report.h"
#include "bench/explain/words.h"
#include "bench/report/json.h"
#include "vm/base/options.h"

static uint32_t kind_bit(Text name) {
    if (text_is(name, "all")) return UINT32_MAX;
    Suggestion suggestion = {.wanted = name};
    for (HazardKind kind = 0; kind < HAZARD_KIND_COUNT; kind++) {
        if (text_is(name, hazard_info[kind].name)) return 1U << kind;
        suggestion_consider(&suggestion, hazard_info[kind].name);
    }
    if (suggestion.best)
        options_fail("there is no hazard '%.*s'; did you mean %s?", TEXT_ARGS(name),
                     suggestion.best);
    Buffer kinds = {0};
    for (HazardKind kind = 0; kind < HAZARD_KIND_COUNT; kind++)
        buffer_format(&kinds, "%s, ", hazard_info[kind].name);
    options_fail("there is no hazard '%.*s'; choose from %.*sall", TEXT_ARGS(name),
                 TEXT_ARGS(buffer_as_text(&kinds)));
}

uint32_t gate_kinds(const char *list) {
    uint32_t kinds = 0;
    while (list) {
        list += strspn(list, " ");
        Text name = {list, strcspn(list, ",")};
        kinds |= kind_bit(name);
        list = list[name.length] ? list + name.length + 1 : NULL;
    }
    return kinds;
}

/* Hazards with the same fingerprint are told apart by their number alone. */
void gate_read_baseline(const Report *report, Diagnostics *diagnostics) {
    const char *path = report->options->baseline;
    const Json *saved = json_load(report->arena, path, diagnostics);
    if (!saved) return;
    const Json *hazards = json_member(saved, "hazards");
    if (hazards->kind != JSON_ARRAY)
        diagnostics_file_error(diagnostics, path, "HOIST6100",
                               "this is not a report of hoist explain --json");
    Map counts = {0};
    for (const Json *item = hazards->first; item; item = item->next) {
        const char *fingerprint = json_member(item, "fingerprint")->text;
        uint64_t key = hash_bytes(fingerprint, strlen(fingerprint));
        map_put_number(report->arena, &counts, key,
                       (map_get(&counts, key) ? map_get_number(&counts, key) : 1) + 1);
    }
    for (uint32_t i = 0; i < report->hazards.count; i++) {
        Hazard *hazard = report->hazards.items[i];
        uint64_t key = hash_bytes(hazard->fingerprint, strlen(hazard->fingerprint));
        hazard->is_known = map_get_number(&counts, key) > 1;
        if (hazard->is_known)
            map_put_number(report->arena, &counts, key, map_get_number(&counts, key) - 1);
    }
}

static void fail_at(const Report *report, const Function *function, Place place, const char *code,
                    const char *message, Diagnostics *diagnostics) {
    diagnostics_file_error(diagnostics, words_place(report->arena, function, place), code, "%s",
                           message);
}

void gate_hazards(const Report *report, uint32_t kinds, Diagnostics *diagnostics) {
    for (uint32_t i = 0; i < report->hazards.count; i++) {
        const Hazard *hazard = report->hazards.items[i];
        const Closure *closure = hazard->closure;
        if (hazard->is_known || !(kinds >> hazard->kind & 1)) continue;
        const char *message = text_format(
            report->arena, "%s in %s is %s", hazard_info[hazard->kind].name,
            closure->maker->member->name,
            report->options->baseline ? "not in the baseline" : "forbidden by --fail-on");
        fail_at(report, closure->maker, closure->place, "HOIST6101", message, diagnostics);
    }
}

/* A misspelt pattern would otherwise pass for ever. */
static bool matches_any_method(const Model *model, const char *pattern) {
    for (uint32_t i = 0; i < model->assemblies.count; i++) {
        Assembly *assembly = model->assemblies.items[i];
        TOKEN_EACH (method, image_rows(assembly->image, TABLE_METHOD))
            if (assembly->is_reported && pattern_matches_method(pattern, assembly, method))
                return true;
    }
    return false;
}

void gate_closures(const Report *report, Diagnostics *diagnostics) {
    Patterns patterns = patterns_parse(report->arena, report->options->no_closures);
    for (uint32_t i = 0; i < patterns.count; i++)
        if (!matches_any_method(report->model, patterns.items[i]))
            diagnostics_file_error(diagnostics, NULL, "HOIST6103",
                                   "no method matches --no-closures %s", patterns.items[i]);
    for (uint32_t i = 0; i < report->model->members.count; i++) {
        const UserMethod *member = report->model->members.items[i];
        if (!member->function->assembly->is_reported || !patterns_match_member(patterns, member))
            continue;
        uint32_t errors = diagnostics->error_count;
        for (uint32_t k = 0; k < member->closures.count; k++) {
            const Closure *closure = member->closures.items[k];
            bool is_free = closure->caching == CACHING_STATIC ||
                           (closure->caching == CACHING_BY_HAND && !closure->environments.count);
            if (!is_free)
                fail_at(report, closure->maker, closure->place, "HOIST6102",
                        text_format(report->arena,
                                    "%s allocates for this %s, which --no-closures forbids",
                                    member->name, words_closure(report->arena, closure)),
                        diagnostics);
        }
        for (uint32_t k = 0; k < member->environments.count && errors == diagnostics->error_count;
             k++)
            if (!member->environments.items[k]->is_struct)
                fail_at(report, member->function, member->environments.items[k]->place, "HOIST6102",
                        text_format(report->arena,
                                    "%s allocates an environment, which --no-closures forbids",
                                    member->name),
                        diagnostics);
    }
}

/* The reports for programs: hoist's own JSON, and SARIF 2.1.0. */
#include <ctype.h>

#include "bench/explain/report.h"
#include "bench/explain/words.h"
#include "bench/report/format.h"

static void start_item(Buffer *out, uint32_t index, const char *indent) {
    buffer_format(out, "%s\n%s{", index ? "," : "", indent);
}

static void write_place(Buffer *out, Place place) {
    format_json_string(out, ", \"file\": ", place.path);
    if (place.path) buffer_format(out, ", \"line\": %u, \"column\": %u", place.line, place.column);
    else buffer_string(out, ", \"line\": null, \"column\": null");
}

static void write_size(Buffer *out, Layout layout) {
    buffer_format(out, ", \"bytes\": %u, \"isLowerBound\": %s", layout.size,
                  layout.is_lower_bound ? "true" : "false");
}

static void write_names(Buffer *out, const char *key, Variables variables, bool adds_this) {
    buffer_format(out, ", \"%s\": [%s", key, adds_this ? "\"this\"" : "");
    for (uint32_t i = 0; i < variables.count; i++)
        format_json_string(out, i || adds_this ? ", " : "", variables.items[i]->name);
    buffer_byte(out, ']');
}

static void write_environment(Arena *arena, const Environment *environment, Buffer *out) {
    buffer_format(out, "\"number\": %u", environment->number);
    format_json_string(out, ", \"name\": ", environment->name);
    buffer_format(out, ", \"isStruct\": %s", environment->is_struct ? "true" : "false");
    write_place(out, environment->place);
    write_size(out, environment->layout);
    format_json_string(out, ", \"note\": ", words_environment_note(arena, environment));
    buffer_string(out, ", \"fields\": [");
    for (uint32_t i = 0; i < environment->variables.count; i++) {
        static const char *const kinds[] = {"variable", "this", "link", "cache"};
        const Variable *variable = environment->variables.items[i];
        start_item(out, i, "        ");
        format_json_string(out, "\"name\": ", variable->name);
        format_json_string(out, ", \"kind\": ", kinds[variable->kind]);
        format_json_string(out, ", \"type\": ", variable->type_name);
        write_size(out, variable->layout);
        if (variable->link) buffer_format(out, ", \"environment\": %u", variable->link->number);
        buffer_byte(out, '}');
    }
    buffer_string(out, "]}");
}

static void write_closure(Arena *arena, const Closure *closure, Buffer *out) {
    static const char *const kinds[] = {"lambda", "local-function", "method-group"};
    static const char *const caches[] = {NULL, "static", "environment", "local", "by-hand"};
    format_json_string(out, "\"name\": ", closure->name);
    format_json_string(out, ", \"kind\": ", kinds[closure->kind]);
    write_place(out, closure->place);
    format_json_string(out, ", \"cache\": ", caches[closure->caching]);
    buffer_format(out, ", \"bytes\": %d, \"environments\": [", DELEGATE_BYTES);
    for (uint32_t i = 0; i < closure->environments.count; i++)
        buffer_format(out, "%s%u", i ? ", " : "", closure->environments.items[i]->number);
    buffer_byte(out, ']');
    write_names(out, "uses", closure->uses, closure->targets_this);
    write_names(out, "alsoHolds", words_held_besides(arena, closure), false);
    format_json_string(out, ", \"note\": ", words_closure_note(arena, closure));
    buffer_byte(out, '}');
}

static void write_member(Arena *arena, const UserMethod *member, Buffer *out) {
    format_json_string(out, "\"name\": ", member->full_name);
    format_json_string(out,
                       ", \"assembly\": ", image_assembly_name(member->function->assembly->image));
    write_place(out, member->place);
    buffer_string(out, ",\n     \"environments\": [");
    for (uint32_t i = 0; i < member->environments.count; i++) {
        start_item(out, i, "      ");
        write_environment(arena, member->environments.items[i], out);
    }
    buffer_string(out, "],\n     \"closures\": [");
    for (uint32_t i = 0; i < member->closures.count; i++) {
        start_item(out, i, "      ");
        write_closure(arena, member->closures.items[i], out);
    }
    buffer_string(out, "]}");
}

static void write_hazard(const Report *report, const Hazard *hazard, Buffer *out) {
    format_json_string(out, "\"kind\": ", hazard_info[hazard->kind].name);
    write_place(out, hazard->closure->place);
    format_json_string(out, ", \"method\": ", hazard->closure->maker->member->full_name);
    format_json_string(out, ", \"closure\": ", hazard->closure->name);
    write_size(out, hazard->cost);
    format_json_string(out, ",\n     \"message\": ", hazard->message);
    format_json_string(out, ",\n     \"fix\": ", hazard->rewrite);
    format_json_string(out, ",\n     \"fingerprint\": ", hazard->fingerprint);
    if (report->options->baseline)
        buffer_format(out, ", \"isNew\": %s", hazard->is_known ? "false" : "true");
    buffer_byte(out, '}');
}

void report_json(const Report *report, Buffer *out) {
    buffer_string(out, "{\n  \"hazards\": [");
    for (uint32_t i = 0; i < report->hazards.count; i++) {
        start_item(out, i, "    ");
        write_hazard(report, report->hazards.items[i], out);
    }
    buffer_string(out, "],\n  \"methods\": [");
    for (uint32_t i = 0; i < report->members.count; i++) {
        start_item(out, i, "    ");
        write_member(report->arena, report->members.items[i], out);
    }
    buffer_string(out, "]\n}\n");
}

/* ---- SARIF ---- */

/* A URI reference (RFC 3986) for a path of Unix or of Windows. */
static void write_uri(Buffer *out, const char *path) {
    bool has_drive = isalpha((uint8_t)path[0]) && path[1] == ':';
    buffer_format(out, "\"%s", has_drive ? "file:///" : *path == '/' ? "file://" : "");
    for (const char *next = path; *next; next++) {
        if (isalnum((uint8_t)*next) || strchr("-._~/", *next) || (has_drive && next == path + 1))
            buffer_byte(out, *next);
        else if (*next == '\\') buffer_byte(out, '/');
        else buffer_format(out, "%%%02X", (uint8_t)*next);
    }
    buffer_byte(out, '"');
}

static void write_result(const Report *report, const Hazard *hazard, Buffer *out) {
    const Closure *closure = hazard->closure;
    Place place = closure->place;
    buffer_format(out, "\"ruleId\": \"%s\", \"ruleIndex\": %d, \"level\": \"warning\"",
                  hazard_info[hazard->kind].code, hazard->kind);
    if (report->options->baseline)
        format_json_string(out, ", \"baselineState\": ", hazard->is_known ? "unchanged" : "new");
    format_json_string(out, ",\n       \"message\": {\"text\": ",
                       text_format(report->arena, "%c%s. To fix it, %s.", toupper(*hazard->message),
                                   hazard->message + 1, hazard->rewrite));
    buffer_string(
        out, "},\n       \"locations\": [{\"physicalLocation\": {\"artifactLocation\": {\"uri\": ");
    write_uri(out, place.path ? place.path : closure->maker->assembly->image->path);
    buffer_byte(out, '}');
    if (place.path)
        buffer_format(out, ", \"region\": {\"startLine\": %u, \"startColumn\": %u}", place.line,
                      place.column ? place.column : 1);
    format_json_string(out, "}, \"logicalLocations\": [{\"fullyQualifiedName\": ",
                       closure->maker->member->full_name);
    format_json_string(
        out, "}]}],\n       \"partialFingerprints\": {\"hoist/v1\": ", hazard->fingerprint);
    buffer_string(out, "}}");
}

void report_sarif(const Report *report, Buffer *out) {
    buffer_string(out, "{\n  \"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\",\n  "
                       "\"version\": \"2.1.0\",\n");
    format_json_string(
        out, "  \"runs\": [{\n    \"tool\": {\"driver\": {\"name\": \"hoist\", \"version\": ",
        report->options->version);
    buffer_string(out, ", \"rules\": [");
    for (HazardKind kind = 0; kind < HAZARD_KIND_COUNT; kind++) {
        start_item(out, kind, "      ");
        format_json_string(out, "\"id\": ", hazard_info[kind].code);
        format_json_string(out, ", \"name\": ", hazard_info[kind].name);
        format_json_string(out,
                           ", \"shortDescription\": {\"text\": ", hazard_info[kind].definition);
        buffer_string(out, "}}");
    }
    buffer_string(out, "]}},\n    \"columnKind\": \"utf16CodeUnits\",\n    \"results\": [");
    for (uint32_t i = 0; i < report->hazards.count; i++) {
        start_item(out, i, "      ");
        write_result(report, report->hazards.items[i], out);
    }
    buffer_string(out, "]\n  }]\n}\n");
}

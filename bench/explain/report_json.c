/* The reports for programs: hoist's own JSON, and SARIF 2.1.0. */
#include <ctype.h>

#include "bench/explain/report.h"
#include "bench/explain/words.h"
#include "bench/report/format.h"

static void write_text(Buffer *out, const char *before, const char *text) {
    buffer_string(out, before);
    format_json_string(out, text);
}

static void start_item(Buffer *out, uint32_t index, const char *indent) {
    buffer_format(out, "%s\n%s{", index ? "," : "", indent);
}

static void write_place(Buffer *out, Place place) {
    write_text(out, ", \"file\": ", place.path);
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
        write_text(out, i || adds_this ? ", " : "", variables.items[i]->name);
    buffer_byte(out, ']');
}

static void write_environment(Arena *arena, const Environment *environment, Buffer *out) {
    buffer_format(out, "\"number\": %u", environment->number);
    write_text(out, ", \"name\": ", environment->name);
    buffer_format(out, ", \"isStruct\": %s", environment->is_struct ? "true" : "false");
    write_place(out, environment->place);
    write_size(out, environment->layout);
    write_text(out, ", \"note\": ", words_environment_note(arena, environment));
    buffer_string(out, ", \"fields\": [");
    for (uint32_t i = 0; i < environment->variables.count; i++) {
        static const char *const kinds[] = {"variable", "this", "link", "cache"};
        const Variable *variable = environment->variables.items[i];
        start_item(out, i, "        ");
        write_text(out, "\"name\": ", variable->name);
        write_text(out, ", \"kind\": ", kinds[variable->kind]);
        write_text(out, ", \"type\": ", variable->type_name);
        write_size(out, variable->layout);
        if (variable->link) buffer_format(out, ", \"environment\": %u", variable->link->number);
        buffer_byte(out, '}');
    }
    buffer_string(out, "]}");
}

static void write_closure(Arena *arena, const Closure *closure, Buffer *out) {
    static const char *const kinds[] = {"lambda", "local-function", "method-group"};
    static const char *const caches[] = {NULL, "static", "environment", "local", "by-hand"};
    write_text(out, "\"name\": ", closure->name);
    write_text(out, ", \"kind\": ", kinds[closure->kind]);
    write_place(out, closure->place);
    write_text(out, ", \"cache\": ", caches[closure->caching]);
    buffer_format(out, ", \"bytes\": %d, \"environments\": [", DELEGATE_BYTES);
    for (uint32_t i = 0; i < closure->environments.count; i++)
        buffer_format(out, "%s%u", i ? ", " : "", closure->environments.items[i]->number);
    buffer_byte(out, ']');
    write_names(out, "uses", closure->uses, closure->targets_this);
    write_names(out, "alsoHolds", words_held_besides(arena, closure), false);
    write_text(out, ", \"note\": ", words_closure_note(arena, closure));
    buffer_byte(out, '}');
}

static void write_member(Arena *arena, const UserMethod *member, Buffer *out) {
    write_text(out, "\"name\": ", member->full_name);
    write_text(out, ", \"assembly\": ", image_assembly_name(member->function->assembly->image));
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
    write_text(out, "\"kind\": ", hazard_info[hazard->kind].name);
    write_place(out, hazard->closure->place);
    write_text(out, ", \"method\": ", hazard->closure->maker->member->full_name);
    write_text(out, ", \"closure\": ", hazard->closure->name);
    write_size(out, hazard->cost);
    write_text(out, ",\n     \"message\": ", hazard->message);
    write_text(out, ",\n     \"fix\": ", hazard->rewrite);
    write_text(out, ",\n     \"fingerprint\": ", hazard->fingerprint);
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
        write_text(out, ", \"baselineState\": ", hazard->is_known ? "unchanged" : "new");
    write_text(out, ",\n       \"message\": {\"text\": ",
               text_format(report->arena, "%c%s. To fix it, %s.", toupper(*hazard->message),
                           hazard->message + 1, hazard->rewrite));
    buffer_string(
        out, "},\n       \"locations\": [{\"physicalLocation\": {\"artifactLocation\": {\"uri\": ");
    write_uri(out, place.path ? place.path : closure->maker->assembly->image->path);
    buffer_byte(out, '}');
    if (place.path)
        buffer_format(out, ", \"region\": {\"startLine\": %u, \"startColumn\": %u}", place.line,
                      place.column ? place.column : 1);
    write_text(out, "}, \"logicalLocations\": [{\"fullyQualifiedName\": ",
               closure->maker->member->full_name);
    write_text(out, "}]}],\n       \"partialFingerprints\": {\"hoist/v1\": ", hazard->fingerprint);
    buffer_string(out, "}}");
}

void report_sarif(const Report *report, Buffer *out) {
    buffer_string(out, "{\n  \"$schema\": \"https://json.schemastore.org/sarif-2.1.0.json\",\n  "
                       "\"version\": \"2.1.0\",\n");
    write_text(out,
               "  \"runs\": [{\n    \"tool\": {\"driver\": {\"name\": \"hoist\", \"version\": ",
               report->options->version);
    buffer_string(out, ", \"rules\": [");
    for (HazardKind kind = 0; kind < HAZARD_KIND_COUNT; kind++) {
        start_item(out, kind, "      ");
        write_text(out, "\"id\": ", hazard_info[kind].code);
        write_text(out, ", \"name\": ", hazard_info[kind].name);
        write_text(out, ", \"shortDescription\": {\"text\": ", hazard_info[kind].definition);
        buffer_string(out, "}}");
    }
    buffer_string(out, "]}},\n    \"columnKind\": \"utf16CodeUnits\",\n    \"results\": [");
    for (uint32_t i = 0; i < report->hazards.count; i++) {
        start_item(out, i, "      ");
        write_result(report, report->hazards.items[i], out);
    }
    buffer_string(out, "]\n  }]\n}\n");
}

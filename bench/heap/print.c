/* Snapshots as text and as JSON. */
#include "bench/heap/snapshot.h"
#include "bench/report/format.h"

enum { MOST_GROUPS_SHOWN = 20, MOST_VARIABLES_SHOWN = 4, MOST_TALLIES_SHOWN = 8 };

/* ---- Text ---- */

const char *snapshot_heading(Arena *arena, Snapshots snapshots, uint32_t index) {
    const Snapshot *snapshot = &snapshots.items[index];
    return text_format(arena, "Snapshot %u, %s: %s in %s", index + 1, snapshot->title,
                       format_counted(arena, snapshot->live_bytes, "byte"),
                       format_counted(arena, snapshot->live_objects, "object"));
}

const char *snapshot_group_heading(Arena *arena, const ClosureGroup *group) {
    Buffer text = {0};
    buffer_string(&text, group->name);
    if (!text_starts_with(text_of(group->name), "method "))
        buffer_format(&text, " in %s", group->method);
    if (group->place && !strstr(group->name, group->place))
        buffer_format(&text, ", at %s", group->place);
    buffer_format(&text, ": %s, retaining %s", format_counted(arena, group->count, "closure"),
                  format_counted(arena, group->retained_bytes, "byte"));
    return buffer_finish(&text, arena);
}

const char *snapshot_variable_text(Arena *arena, const HeldVariable *variable) {
    const char *use = !variable->is_used      ? ", and the closure never uses it"
                      : variable->used_fields ? ", and the closure uses only "
                                              : "";
    return text_format(arena, "%s (%s) holds %s%s%s", variable->name, variable->type,
                       format_counted(arena, variable->bytes, "byte"), use,
                       variable->is_used && variable->used_fields ? variable->used_fields : "");
}

static void print_group(Arena *arena, const ClosureGroup *group, Buffer *out) {
    buffer_format(out, "\n  %s\n", snapshot_group_heading(arena, group));
    for (uint32_t i = 0; i < group->variables.count && i < MOST_VARIABLES_SHOWN; i++)
        buffer_format(out, "    %s\n", snapshot_variable_text(arena, &group->variables.items[i]));
    for (uint32_t i = 0; i < group->path.count; i++)
        buffer_format(out, "%s%s", i ? " -> " : "    ", group->path.items[i]);
    buffer_string(out, group->is_held_by_unread ? "\n    " UNREAD_NOTE "\n" : "\n");
}

static void print_tallies(Arena *arena, const char *heading, Tallies tallies, Buffer *out) {
    if (!tallies.count) return;
    buffer_format(out, "\n  %s:\n", heading);
    for (uint32_t i = 0; i < tallies.count && i < MOST_TALLIES_SHOWN; i++) {
        const Tally *tally = &tallies.items[i];
        buffer_format(out, "    %s: %s%s, %s\n", tally->name, tally->count < 0 ? "-" : "",
                      format_counted(arena,
                                     (uint64_t)(tally->count < 0 ? -tally->count : tally->count),
                                     "object"),
                      format_counted(arena, (uint64_t)tally->bytes, "byte"));
    }
}

static bool points_at(const Box *closure, uint32_t box) {
    return closure->kind == BOX_CLOSURE && closure->lines.count &&
           closure->lines.items[0].target == box;
}

/* "<- 10 x lambda at app.cs:7", for each lambda that has closures over the environment. */
static void print_holders(const Snapshot *snapshot, uint32_t environment, Buffer *out) {
    const Box *boxes = snapshot->boxes.items;
    const char *separator = "  <- ";
    for (uint32_t i = 0; i < snapshot->boxes.count; i++) {
        uint32_t count = 0, earlier = 0;
        for (uint32_t j = 0; points_at(&boxes[i], environment) && j < snapshot->boxes.count; j++)
            if (points_at(&boxes[j], environment) && string_equal(boxes[i].title, boxes[j].title))
                count++, earlier += j < i;
        if (!count || earlier) continue;
        buffer_string(out, separator);
        if (count > 1) buffer_format(out, "%u x ", count);
        buffer_string(out, boxes[i].title);
        separator = ", ";
    }
}

static void print_environments(const Snapshot *snapshot, Buffer *out) {
    const char *heading = "\n  Environments:\n";
    for (uint32_t i = 0; i < snapshot->boxes.count; i++) {
        const Box *box = &snapshot->boxes.items[i];
        if (box->kind != BOX_ENVIRONMENT) continue;
        buffer_format(out, "%s    %s {", heading, box->title);
        for (uint32_t j = 0; j < box->lines.count; j++)
            buffer_format(out, "%s %s = %s", j ? "," : "", box->lines.items[j].name,
                          box->lines.items[j].value);
        buffer_string(out, " }");
        print_holders(snapshot, i, out);
        buffer_byte(out, '\n');
        heading = "";
    }
}

static const char *describe_closures(Arena *arena, const Snapshot *snapshot) {
    Buffer text = {0};
    if (!snapshot->closures.count) buffer_string(&text, "\n  No closure is alive.\n");
    for (uint32_t i = 0; i < snapshot->closures.count && i < MOST_GROUPS_SHOWN; i++)
        print_group(arena, &snapshot->closures.items[i], &text);
    if (snapshot->closures.count > MOST_GROUPS_SHOWN)
        buffer_format(&text, "\n  %u more retain less; --json lists them all.\n",
                      snapshot->closures.count - MOST_GROUPS_SHOWN);
    print_environments(snapshot, &text);
    print_tallies(arena, CYCLES_HEADING, snapshot->cycles, &text);
    return buffer_finish(&text, arena);
}

void snapshots_print_text(Arena *arena, Snapshots snapshots, Buffer *out) {
    const char *earlier = "";
    for (uint32_t i = 0; i < snapshots.count; i++) {
        const Snapshot *snapshot = &snapshots.items[i];
        buffer_format(out, "\n%s\n", snapshot_heading(arena, snapshots, i));
        const char *closures = describe_closures(arena, snapshot);
        bool is_same = snapshot->closures.count && string_equal(closures, earlier);
        buffer_string(out, is_same ? "\n  The closures are as before.\n" : closures);
        earlier = closures;
        print_tallies(arena, GROWTH_HEADING, snapshot->growth, out);
    }
    buffer_string(out, "\n" SIZES_NOTE "\n");
}

/* ---- JSON ---- */

static void json_number(Buffer *out, const char *before, int64_t number) {
    buffer_format(out, "%s%lld", before, (long long)number);
}

static void json_flag(Buffer *out, const char *before, bool flag) {
    buffer_format(out, "%s%s", before, flag ? "true" : "false");
}

static void json_group(const ClosureGroup *group, Buffer *out) {
    format_json_string(out, "\n      {\"name\": ", group->name);
    format_json_string(out, ", \"method\": ", group->method);
    if (group->line) json_number(out, ", \"line\": ", group->line);
    else buffer_string(out, ", \"line\": null");
    json_number(out, ", \"count\": ", (int64_t)group->count);
    json_number(out, ", \"retainedBytes\": ", (int64_t)group->retained_bytes);
    buffer_string(out, ",\n       \"variables\": [");
    for (uint32_t i = 0; i < group->variables.count; i++) {
        const HeldVariable *variable = &group->variables.items[i];
        format_json_string(out, i ? ", {\"name\": " : "{\"name\": ", variable->name);
        format_json_string(out, ", \"type\": ", variable->type);
        json_number(out, ", \"bytes\": ", (int64_t)variable->bytes);
        json_flag(out, ", \"used\": ", variable->is_used);
        buffer_byte(out, '}');
    }
    buffer_string(out, "],\n       \"path\": [");
    for (uint32_t i = 0; i < group->path.count; i++)
        format_json_string(out, i ? ", " : "", group->path.items[i]);
    json_flag(out, "], \"rootIsUnread\": ", group->is_held_by_unread);
    buffer_byte(out, '}');
}

static void json_tallies(const char *name, Tallies tallies, Buffer *out) {
    buffer_format(out, ",\n   \"%s\": [", name);
    for (uint32_t i = 0; i < tallies.count; i++) {
        format_json_string(
            out, i ? ",\n      {\"name\": " : "\n      {\"name\": ", tallies.items[i].name);
        json_number(out, ", \"count\": ", tallies.items[i].count);
        json_number(out, ", \"bytes\": ", tallies.items[i].bytes);
        buffer_byte(out, '}');
    }
    buffer_byte(out, ']');
}

void snapshots_print_json(Snapshots snapshots, Buffer *out) {
    buffer_string(out, "{\"snapshots\": [");
    for (uint32_t i = 0; i < snapshots.count; i++) {
        const Snapshot *snapshot = &snapshots.items[i];
        format_json_string(out, i ? ",\n  {\"reason\": " : "\n  {\"reason\": ", snapshot->reason);
        format_json_string(out, ", \"title\": ", snapshot->title);
        json_number(out, ", \"liveObjects\": ", (int64_t)snapshot->live_objects);
        json_number(out, ", \"liveBytes\": ", (int64_t)snapshot->live_bytes);
        buffer_string(out, ",\n   \"closures\": [");
        for (uint32_t j = 0; j < snapshot->closures.count; j++) {
            if (j) buffer_byte(out, ',');
            json_group(&snapshot->closures.items[j], out);
        }
        buffer_byte(out, ']');
        json_tallies("cycles", snapshot->cycles, out);
        json_tallies("growth", snapshot->growth, out);
        buffer_byte(out, '}');
    }
    buffer_string(out, "]}\n");
}

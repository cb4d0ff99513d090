/* Snapshots as a page: for each, the closures by retained bytes, and the graph of roots, closures
   and environments. */
#include "bench/report/page.h"
#include "bench/heap/snapshot.h"
#include "bench/report/diagram.h"
#include "bench/report/format.h"

enum { MOST_GROUPS_DRAWN = 12, MOST_TALLIES_SHOWN = 12, MOST_COLUMNS_DRAWN = 8 };

static const char style[] =
    ".bar { height: 6px; margin: 6px 0; border-radius: 3px; background: var(--accent); min-width: "
    "2px }"
    ".card h3 { margin: 8px 0 0; font-size: 15px } h2 { margin-top: 32px } svg { margin: 12px 0 }"
    "td + td, th + th { text-align: right; }";

static const char *number(Arena *arena, int64_t value) {
    return format_number(arena, (double)value, 0);
}

/* ---- The graph ---- */

static const char *row_text(Arena *arena, const BoxLine *line) {
    return line->name ? text_format(arena, "%s = %s", line->name, line->value) : line->value;
}

/* A box goes one column to the right of the first that points at it. */
static void add_objects(Diagram *diagram, const Snapshot *snapshot) {
    static const char *const classes[] = {"root", "closure", "environment", "object"};
    Arena *arena = diagram->arena;
    const Box *boxes = snapshot->boxes.items;
    uint32_t *columns = ARENA_ARRAY(arena, uint32_t, snapshot->boxes.count);
    DiagramBox **drawn = ARENA_ARRAY(arena, DiagramBox *, snapshot->boxes.count);
    for (uint32_t i = 0; i < snapshot->boxes.count; i++) {
        drawn[i] = diagram_add_box(diagram, columns[i], classes[boxes[i].kind], boxes[i].title);
        for (uint32_t j = 0; j < boxes[i].lines.count; j++) {
            uint32_t target = boxes[i].lines.items[j].target;
            if (target != NO_BOX && !columns[target])
                columns[target] = columns[i] + (columns[i] + 1 < MOST_COLUMNS_DRAWN);
        }
    }
    for (uint32_t i = 0; i < snapshot->boxes.count; i++) {
        for (uint32_t j = 0; j < boxes[i].lines.count; j++) {
            const BoxLine *line = &boxes[i].lines.items[j];
            DiagramBox *target = line->target == NO_BOX ? NULL : drawn[line->target];
            const char *text = boxes[i].kind == BOX_CLOSURE ? "target" : row_text(arena, line);
            diagram_add_row(diagram, drawn[i], (DiagramRow){text, target, false});
        }
        if (boxes[i].kind == BOX_ROOT) continue;
        const char *size = text_format(arena, "%s%s", format_counted(arena, boxes[i].bytes, "byte"),
                                       boxes[i].kind == BOX_OBJECT ? " by itself" : "");
        diagram_add_row(diagram, drawn[i], (DiagramRow){.text = size});
    }
}

/* With too many closures to draw, all those of one lambda share a box. */
static void add_groups(Diagram *diagram, const Snapshot *snapshot) {
    Arena *arena = diagram->arena;
    TextMap roots = {0};
    for (uint32_t i = 0; i < snapshot->closures.count && i < MOST_GROUPS_DRAWN; i++) {
        const ClosureGroup *group = &snapshot->closures.items[i];
        const char *root_name = group->path.items[0];
        DiagramBox *root = text_map_get(&roots, text_of(root_name));
        if (!root)
            text_map_put(arena, &roots, text_of(root_name),
                         root = diagram_add_box(diagram, 0, "root", root_name));
        DiagramBox *closures = diagram_add_box(diagram, 1, "closure", group->name);
        diagram_add_row(
            diagram, root,
            (DiagramRow){format_counted(arena, group->count, "closure"), closures, false});
        DiagramBox *held =
            group->variables.count ? diagram_add_box(diagram, 2, "environment", "captured") : NULL;
        diagram_add_row(
            diagram, closures,
            (DiagramRow){format_counted(arena, group->retained_bytes, "byte"), held, false});
        for (uint32_t j = 0; j < group->variables.count; j++) {
            const HeldVariable *variable = &group->variables.items[j];
            const char *text = text_format(arena, "%s: %s", variable->name,
                                           format_counted(arena, variable->bytes, "byte"));
            diagram_add_row(diagram, held, (DiagramRow){text, NULL, !variable->is_used});
        }
    }
}

/* ---- The page ---- */

static void write_group(Arena *arena, const Snapshot *snapshot, const ClosureGroup *group,
                        Buffer *out) {
    buffer_string(out, "<div class=\"card\">");
    page_element(out, "h3", NULL, snapshot_group_heading(arena, group));
    buffer_format(out, "<div class=\"bar\" style=\"width: %.1f%%\"></div>",
                  100.0 * (double)group->retained_bytes / (double)snapshot->live_bytes);
    for (uint32_t i = 0; i < group->variables.count; i++)
        page_element(out, "p", group->variables.items[i].is_used ? NULL : "warning",
                     snapshot_variable_text(arena, &group->variables.items[i]));
    buffer_string(out, "<p class=\"path\">");
    for (uint32_t i = 0; i < group->path.count; i++) {
        if (i) buffer_string(out, " &rarr; ");
        page_element(out, "code", NULL, group->path.items[i]);
    }
    buffer_string(out, "</p>");
    if (group->is_held_by_unread) page_element(out, "p", "faint", UNREAD_NOTE);
    buffer_string(out, "</div>\n");
}

static void write_tallies(Arena *arena, const char *heading, Tallies tallies, Buffer *out) {
    if (!tallies.count) return;
    page_element(out, "h3", NULL, heading);
    buffer_string(out, "<table><tr><th>What</th><th>Objects</th><th>Bytes</th></tr>");
    for (uint32_t i = 0; i < tallies.count && i < MOST_TALLIES_SHOWN; i++) {
        buffer_string(out, "<tr>");
        page_element(out, "td", NULL, tallies.items[i].name);
        page_element(out, "td", NULL, number(arena, tallies.items[i].count));
        page_element(out, "td", NULL, number(arena, tallies.items[i].bytes));
        buffer_string(out, "</tr>\n");
    }
    buffer_string(out, "</table>");
}

void snapshots_print_page(Arena *arena, Snapshots snapshots, const char *program, Buffer *out) {
    const char *title = text_format(arena, "What closures keep alive in %s", program);
    page_begin(out, title, style);
    page_element(out, "p", "faint", SIZES_NOTE);
    for (uint32_t i = 0; i < snapshots.count; i++) {
        const Snapshot *snapshot = &snapshots.items[i];
        page_element(out, "h2", NULL, snapshot_heading(arena, snapshots, i));
        if (!snapshot->closures.count) page_element(out, "p", NULL, "No closure is alive.");
        for (uint32_t j = 0; j < snapshot->closures.count; j++)
            write_group(arena, snapshot, &snapshot->closures.items[j], out);
        Diagram diagram = {.arena = arena};
        if (snapshot->boxes.count) add_objects(&diagram, snapshot);
        else add_groups(&diagram, snapshot);
        if (diagram.boxes.count) diagram_draw(&diagram, out);
        write_tallies(arena, CYCLES_HEADING, snapshot->cycles, out);
        write_tallies(arena, GROWTH_HEADING, snapshot->growth, out);
    }
    page_end(out, "");
}

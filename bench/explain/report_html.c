/* The page: source, lowered C# and IL side by side, over each method's boxes and arrows. The lines
   of all files are numbered as one sequence, which links the views. */
#include "asm/dis/disassembler.h"
#include "bench/explain/report.h"
#include "bench/explain/words.h"
#include "bench/report/diagram.h"
#include "bench/report/format.h"
#include "bench/report/page.h"
#include "vm/base/embed.h"
#include "vm/base/system.h"

EMBED_FILE(page_style, "bench/explain/page.css")
EMBED_FILE(page_script, "bench/explain/page.js")

/* Beyond this a browser is slow, and the reader is better served by --filter. */
enum { MOST_METHODS = 200 };

typedef struct Document {
    const Source *source; /* NULL if it cannot be read */
    uint32_t first_line;
} Document;

typedef struct Page {
    const Report *report;
    Arena *arena;
    Buffer *out;
    UserMethods members;
    TextMap documents;
    VECTOR(const Document *) shown;
    uint32_t line_count;
    Map warned; /* lines */
} Page;

/* ---- Lines ---- */

static void add_document(Page *page, const char *path, const Source *source) {
    Document *document = ARENA_NEW(page->arena, Document);
    *document = (Document){source, page->line_count};
    text_map_put(page->arena, &page->documents, text_of(path), document);
    if (!source) return;
    page->line_count += source->line_starts.count;
    VECTOR_PUSH(page->arena, &page->shown, document);
}

/* A PDB may name any path, and only C# belongs on the page. */
static void read_document(Page *page, const char *path) {
    if (!path || text_map_get(&page->documents, text_of(path))) return;
    Buffer content = {0};
    bool is_read = text_ends_with(text_of(path), ".cs") && system_read_file(path, &content);
    add_document(page, path,
                 is_read ? source_new(page->arena, path, buffer_as_bytes(&content)) : NULL);
    buffer_free(&content);
}

static uint32_t line_of(const Page *page, Place place) {
    const Document *document =
        place.path ? text_map_get(&page->documents, text_of(place.path)) : NULL;
    bool is_shown =
        document && document->source && place.line <= document->source->line_starts.count;
    return is_shown ? document->first_line + place.line : 0;
}

static void write_line(Page *page, uint32_t line, uint32_t number, Text text) {
    buffer_string(page->out,
                  number && map_get(&page->warned, line) ? "<span class=\"warning\"" : "<span");
    if (line) buffer_format(page->out, " data-line=\"%u\"", line);
    if (number) buffer_format(page->out, " data-number=\"%u\"", number);
    buffer_byte(page->out, '>');
    format_html_text(page->out, text);
    buffer_string(page->out, "</span>");
}

/* ---- Panes ---- */

static void write_sources(Page *page) {
    for (uint32_t i = 0; i < page->shown.count; i++) {
        const Document *document = page->shown.items[i];
        if (page->shown.count > 1)
            write_line(
                page, 0, 0,
                text_of(text_format(page->arena, "// ---- %s ----", document->source->path)));
        for (uint32_t line = 1; line <= document->source->line_starts.count; line++)
            write_line(page, document->first_line + line, line,
                       source_line(document->source, line));
    }
}

static void write_lowered(Page *page) {
    Text text = page->report->input->lowered;
    PrintedOrigins origins = page->report->input->lowered_origins;
    uint32_t next = 0;
    for (size_t start = 0; start < text.length;) {
        const char *line_break = memchr(text.chars + start, '\n', text.length - start);
        size_t end = line_break ? (size_t)(line_break - text.chars) : text.length;
        Place place = {0};
        for (; next < origins.count && origins.items[next].offset < end; next++)
            if (!place.path)
                place = (Place){origins.items[next].location.source->path,
                                location_line(origins.items[next].location), 0};
        write_line(page, line_of(page, place), 0, (Text){text.chars + start, end - start});
        start = end + 1;
    }
}

static void write_function(Page *page, Function *function) {
    DisassembledLines lines =
        disassembler_method(page->arena, function->assembly->image, function->token);
    for (uint32_t i = 0; i < lines.count; i++) {
        DisassembledLine line = lines.items[i];
        Place place = line.offset == DISASSEMBLER_NO_OFFSET
                          ? (Place){0}
                          : place_of_offset(function, line.offset);
        write_line(page, line_of(page, place), 0, text_of(line.text));
    }
    write_line(page, 0, 0, TEXT(""));
}

static void write_il(Page *page) {
    for (uint32_t i = 0; i < page->members.count; i++)
        for (uint32_t k = 0; k < page->members.items[i]->functions.count; k++)
            write_function(page, page->members.items[i]->functions.items[k]);
}

static void write_pane(Page *page, const char *title, void (*write)(Page *)) {
    buffer_format(page->out, "<section><h2>%s</h2><pre tabindex=\"0\">", title);
    write(page);
    buffer_string(page->out, "</pre></section>\n");
}

/* ---- Methods ---- */

static void add_row(Diagram *diagram, DiagramBox *box, const char *text, DiagramBox *target) {
    diagram_add_row(diagram, box, (DiagramRow){.text = text, .target = target});
}

static uint32_t longest_chain(const UserMethod *member) {
    uint32_t longest = 1;
    for (uint32_t i = 0; i < member->closures.count; i++)
        if (member->closures.items[i]->environments.count > longest)
            longest = member->closures.items[i]->environments.count;
    return longest;
}

typedef struct Drawing {
    Diagram diagram;
    Map boxes; /* by Closure and Environment */
    DiagramBox *instance;
    uint32_t last_column;
} Drawing;

static DiagramBox *instance_box(Drawing *drawing) {
    if (!drawing->instance)
        drawing->instance =
            diagram_add_box(&drawing->diagram, drawing->last_column + 1, "root", "this");
    return drawing->instance;
}

/* Outer environments stand further to the right. */
static void add_environment_box(Page *page, Drawing *drawing, const Environment *environment) {
    uint32_t column = drawing->last_column;
    for (const Environment *inner = environment; inner->links.count && column > 1;
         inner = inner->links.items[0])
        column--;
    const char *size =
        environment->is_struct ? "on the stack" : words_bytes(page->arena, environment->layout);
    DiagramBox *box =
        diagram_add_box(&drawing->diagram, column, "environment",
                        text_format(page->arena, "environment %u: %s", environment->number, size));
    box->line = line_of(page, environment->place);
    map_put(page->arena, &drawing->boxes, map_key(environment), box);
}

static void add_closure_box(Page *page, Drawing *drawing, const Closure *closure) {
    Arena *arena = page->arena;
    const char *noun = words_closure(arena, closure);
    DiagramBox *box = diagram_add_box(
        &drawing->diagram, 0, "closure",
        closure->place.path ? text_format(arena, "%s, line %u", noun, closure->place.line)
                            : closure->name);
    box->line = line_of(page, closure->place);
    map_put(arena, &drawing->boxes, map_key(closure), box);
    DiagramBox *target = closure->environments.count
                             ? map_get(&drawing->boxes, map_key(closure->environments.items[0]))
                         : closure->targets_this ? instance_box(drawing)
                                                 : NULL;
    add_row(&drawing->diagram, box,
            text_format(arena, "%d bytes %s", DELEGATE_BYTES, words_caching(closure)), target);
    if (closure->uses.count)
        add_row(&drawing->diagram, box,
                text_format(arena, "uses %s", words_variables(arena, closure->uses, false)), NULL);
    Variables besides = words_held_besides(arena, closure);
    if (besides.count)
        diagram_add_row(&drawing->diagram, box,
                        (DiagramRow){text_format(arena, "also holds %s",
                                                 words_variables(arena, besides, false)),
                                     .is_warning = true});
}

static void add_fields(Page *page, Drawing *drawing, const Environment *environment) {
    for (uint32_t i = 0; i < environment->variables.count; i++) {
        const Variable *variable = environment->variables.items[i];
        const void *held =
            variable->closures.count ? (void *)variable->closures.items[0] : variable->link;
        const char *text =
            variable->kind <= VARIABLE_THIS
                ? text_format(page->arena, "%s: %s", variable->name, variable->type_name)
                : words_field(page->arena, variable);
        add_row(&drawing->diagram, map_get(&drawing->boxes, map_key(environment)), text,
                variable->is_this ? instance_box(drawing)
                                  : map_get(&drawing->boxes, map_key(held)));
    }
}

static void draw_member(Page *page, const UserMethod *member) {
    Drawing drawing = {{.arena = page->arena}, .last_column = longest_chain(member)};
    for (uint32_t i = 0; i < member->environments.count; i++)
        add_environment_box(page, &drawing, member->environments.items[i]);
    for (uint32_t i = 0; i < member->closures.count; i++)
        add_closure_box(page, &drawing, member->closures.items[i]);
    for (uint32_t i = 0; i < member->environments.count; i++)
        add_fields(page, &drawing, member->environments.items[i]);
    diagram_draw(&drawing.diagram, page->out);
}

static void write_hazard(Page *page, const Hazard *hazard) {
    Place place = hazard->closure->place;
    uint32_t line = line_of(page, place);
    if (line) buffer_format(page->out, "<p data-line=\"%u\">", line);
    else buffer_string(page->out, "<p>");
    page_element(page->out, "b", "warning", hazard_info[hazard->kind].name);
    if (place.path) buffer_format(page->out, "at line %u: ", place.line);
    format_html_text(page->out, text_of(text_format(page->arena, "%s. ", hazard->message)));
    page_element(page->out, "span", "faint", text_format(page->arena, "Fix: %s.", hazard->rewrite));
    buffer_string(page->out, "</p>\n");
}

static void write_note(Page *page, const char *note) {
    if (note) page_element(page->out, "p", "faint", text_format(page->arena, "Note: %s.", note));
}

static void write_member(Page *page, const UserMethod *member) {
    buffer_string(page->out, "<div class=\"card\">");
    page_element(page->out, "h2", NULL, member->name);
    draw_member(page, member);
    for (uint32_t i = 0; i < member->hazards.count; i++)
        write_hazard(page, member->hazards.items[i]);
    for (uint32_t i = 0; i < member->environments.count; i++)
        write_note(page, words_environment_note(page->arena, member->environments.items[i]));
    for (uint32_t i = 0; i < member->closures.count; i++)
        write_note(page, words_closure_note(page->arena, member->closures.items[i]));
    buffer_string(page->out, "</div>\n");
}

static void gather_lines(Page *page) {
    const Report *report = page->report;
    for (uint32_t i = 0; i < report->input->source_count; i++)
        add_document(page, report->input->sources[i]->path, report->input->sources[i]);
    for (uint32_t i = 0; i < page->members.count; i++)
        read_document(page, page->members.items[i]->place.path);
    for (uint32_t i = 0; i < report->hazards.count; i++)
        map_put_number(page->arena, &page->warned,
                       line_of(page, report->hazards.items[i]->closure->place), 1);
}

void report_html(const Report *report, Buffer *out) {
    Page page = {report, report->arena, out, .members = report->members};
    if (page.members.count > MOST_METHODS) {
        page.members = report_ranking(report);
        page.members.count = MOST_METHODS;
    }
    gather_lines(&page);
    page_begin(out,
               text_format(page.arena, "Closures in %s",
                           image_assembly_name(report->input->images.items[0])),
               (const char *)page_style().data);
    page_element(out, "p", "faint",
                 text_format(page.arena,
                             "%s. %sBytes are 64-bit .NET's, before its escape analysis. Click a "
                             "line or a box to follow it.",
                             report_totals(report),
                             page.members.count < report->members.count
                                 ? "Only the highest ranked are shown; --filter shows others. "
                                 : ""));
    buffer_string(out, "<div id=\"panes\">\n");
    if (page.shown.count) write_pane(&page, "Source", write_sources);
    if (report->input->lowered.length) write_pane(&page, "Lowered C#", write_lowered);
    write_pane(&page, "IL", write_il);
    buffer_string(out, "</div>\n<main>\n");
    for (uint32_t i = 0; i < page.members.count; i++) write_member(&page, page.members.items[i]);
    buffer_string(out, "</main>\n");
    page_end(out, (const char *)page_script().data);
}

/* The report for people, editors and build logs. */
#include <stdlib.h>

#include "bench/explain/report.h"
#include "bench/explain/words.h"
#include "bench/report/format.h"

enum { LONG_REPORT = 40, RANKED_METHODS = 15 };

const char *report_totals(const Report *report) {
    Arena *arena = report->arena;
    return text_format(arena, "%s and %s in %s, with %s",
                       format_counted(arena, report->closure_count, "closure"),
                       format_counted(arena, report->environment_count, "environment"),
                       format_counted(arena, report->members.count, "method"),
                       format_counted(arena, report->hazards.count, "hazard"));
}

/* ---- The summary ---- */

static uint32_t score_of(const UserMethod *member) {
    uint32_t score = 0;
    for (uint32_t i = 0; i < member->hazards.count; i++)
        score += hazard_info[member->hazards.items[i]->kind].weight;
    return score;
}

static int compare_scores(const void *left, const void *right) {
    const UserMethod *a = *(UserMethod *const *)left, *b = *(UserMethod *const *)right;
    return score_of(a) != score_of(b) ? (score_of(a) < score_of(b) ? 1 : -1)
                                      : strcmp(a->full_name, b->full_name);
}

UserMethods report_ranking(const Report *report) {
    UserMethods ranked = report->members;
    if (!ranked.count) return ranked;
    ranked.items = arena_copy(report->arena, ranked.items, ranked.count * sizeof(UserMethod *));
    qsort(ranked.items, ranked.count, sizeof(UserMethod *), compare_scores);
    return ranked;
}

static const char *kinds_in(Arena *arena, Hazard *const *hazards, uint32_t count) {
    uint32_t counts[HAZARD_KIND_COUNT] = {0};
    for (uint32_t i = 0; i < count; i++) counts[hazards[i]->kind]++;
    Buffer list = {0};
    for (HazardKind kind = 0; kind < HAZARD_KIND_COUNT; kind++)
        if (counts[kind])
            buffer_format(&list, "%s%u %s", list.length ? ", " : "", counts[kind],
                          hazard_info[kind].name);
    return buffer_finish(&list, arena);
}

static void print_summary(const Report *report, Buffer *out) {
    Arena *arena = report->arena;
    uint32_t count = report->input->images.count;
    buffer_format(out, "%u %s: %s.\n", count, count == 1 ? "assembly" : "assemblies",
                  report_totals(report));
    if (report->input->libraries.count)
        buffer_format(out, "Left out for having no PDB: %u more. Name one to explain it.\n",
                      report->input->libraries.count);
    buffer_byte(out, '\n');
    if (!report->hazards.count) return;
    UserMethods ranked = report_ranking(report);
    Grid grid = {.arena = arena};
    grid_add_column(&grid, "Rank", true);
    grid_add_column(&grid, "Method", false);
    grid_add_column(&grid, "Assembly", false);
    grid_add_column(&grid, "Hazards", false);
    for (uint32_t i = 0; i < ranked.count && i < RANKED_METHODS && ranked.items[i]->hazards.count;
         i++) {
        const UserMethod *member = ranked.items[i];
        grid_add(&grid, format_number(arena, i + 1, 0));
        grid_add(&grid, member->name);
        grid_add(&grid, image_assembly_name(member->function->assembly->image));
        grid_add(&grid, kinds_in(arena, member->hazards.items, member->hazards.count));
    }
    grid_print(&grid, GRID_PLAIN, out);
    buffer_format(out, "\nIn all: %s.\nTo see one method, add --filter NAME.\n\n",
                  kinds_in(arena, report->hazards.items, report->hazards.count));
}

/* ---- Methods ---- */

static void print_note(const char *note, Buffer *out) {
    if (note) buffer_format(out, "    note: %s\n", note);
}

static void print_environment(Arena *arena, const Environment *environment, Buffer *out) {
    buffer_format(out, "  environment %u, %s: ", environment->number, environment->name);
    if (environment->is_struct) buffer_string(out, "a struct on the stack, never allocated");
    else buffer_string(out, words_bytes(arena, environment->layout));
    if (environment->place.path)
        buffer_format(out, ", allocated at line %u", environment->place.line);
    buffer_byte(out, '\n');
    for (uint32_t i = 0; i < environment->variables.count; i++) {
        const Variable *variable = environment->variables.items[i];
        buffer_format(out, "    %4u%c %s", variable->layout.size,
                      variable->layout.is_lower_bound ? '+' : ' ', words_field(arena, variable));
        if (variable->kind <= VARIABLE_THIS) buffer_format(out, ": %s", variable->type_name);
        buffer_byte(out, '\n');
    }
    print_note(words_environment_note(arena, environment), out);
}

static void print_closure(Arena *arena, const Closure *closure, Buffer *out) {
    buffer_format(out, "  %s", words_closure(arena, closure));
    if (closure->place.path) buffer_format(out, " at line %u", closure->place.line);
    if (closure->kind != CLOSURE_METHOD_GROUP) buffer_format(out, ", %s", closure->name);
    buffer_format(out, ": %d bytes %s", DELEGATE_BYTES, words_caching(closure));
    if (closure->environments.count)
        buffer_format(out, ", on environment %u", closure->environments.items[0]->number);
    buffer_byte(out, '\n');
    if (closure->targets_this) buffer_string(out, "    uses this\n");
    if (closure->uses.count)
        buffer_format(out, "    uses %s\n", words_variables(arena, closure->uses, false));
    Variables besides = words_held_besides(arena, closure);
    if (besides.count)
        buffer_format(out, "    also holds %s\n", words_variables(arena, besides, false));
    print_note(words_closure_note(arena, closure), out);
}

static void print_member(Arena *arena, const UserMethod *member, Buffer *out) {
    buffer_format(out, "%s, in %s\n", member->name,
                  member->place.path ? member->place.path
                                     : member->function->assembly->image->path);
    for (uint32_t i = 0; i < member->environments.count; i++)
        print_environment(arena, member->environments.items[i], out);
    for (uint32_t i = 0; i < member->closures.count; i++)
        print_closure(arena, member->closures.items[i], out);
    buffer_byte(out, '\n');
}

static void print_hazard(Arena *arena, const Hazard *hazard, Buffer *out) {
    const Closure *closure = hazard->closure;
    buffer_format(out, "%s: warning %s: ", words_place(arena, closure->maker, closure->place),
                  hazard_info[hazard->kind].code);
    if (!closure->place.path)
        buffer_format(out, "in %s, %s: ", closure->maker->member->name, closure->name);
    buffer_format(out, "%s [%s]\n    fix: %s\n", hazard->message, hazard_info[hazard->kind].name,
                  hazard->rewrite);
}

void report_text(const Report *report, Buffer *out) {
    if (!report->members.count && report->options->filter) {
        buffer_format(out, "No method that matches %s makes a closure.\n", report->options->filter);
        return;
    }
    if (report->input->images.count + report->input->libraries.count > 1 ||
        report->members.count > LONG_REPORT)
        print_summary(report, out);
    for (uint32_t i = 0; i < report->members.count; i++)
        print_member(report->arena, report->members.items[i], out);
    uint32_t known = 0;
    for (uint32_t i = 0; i < report->hazards.count; i++) {
        known += report->hazards.items[i]->is_known;
        if (!report->hazards.items[i]->is_known)
            print_hazard(report->arena, report->hazards.items[i], out);
    }
    buffer_format(out, "%s%s", known < report->hazards.count ? "\n" : "", report_totals(report));
    if (known) buffer_format(out, " (%u in the baseline)", known);
    buffer_string(out, ".\n");
    if (report->closure_count)
        buffer_string(out,
                      "Bytes are Allocated: 64-bit .NET's sizes, before its escape analysis.\n");
}

/* Prints whole files. */
#include "compiler/print/printer.h"

void print_refuse(Printer *printer, const Syntax *syntax, const char *what) {
    diagnostics_error(
        printer->compiler->diagnostics, syntax_location(syntax), "HOIST1405",
        "'hoist lower' cannot write %s as plain C#; 'hoist explain' and 'hoist dis' show it", what);
}

/* Where the lines of comment directly above the node start. */
static uint32_t start_with_comments(const Syntax *node) {
    if (!writer_starts_line(node)) return node->start;
    uint32_t line = location_line(syntax_location(node));
    for (; line > 1; line--) {
        Text above = source_line(node->source, line - 1);
        if (strncmp(above.chars + strspn(above.chars, " \t"), "//", 2) != 0) break;
    }
    return node->source->line_starts.items[line - 1];
}

/* Whether the file is pasted code whose parts must be put in another order to be C#. */
static bool needs_reordering(const Syntax *unit) {
    bool has_seen_type = false;
    SYNTAX_EACH (member, unit->unit.members) {
        if (member->is_synthetic || (has_seen_type && syntax_is_statement(member))) return true;
        has_seen_type = has_seen_type || !syntax_is_statement(member);
    }
    return false;
}

static void print_members_apart(Printer *printer, Syntax *unit, bool wants_statements) {
    SYNTAX_EACH (member, unit->unit.members) {
        if (syntax_is_statement(member) != wants_statements) continue;
        if (!wants_statements && printer->out->length) write_format(printer, "\n");
        if (!member->is_synthetic)
            write_source(printer, unit->source, start_with_comments(member), member->start);
        print_node(printer, member);
        write_format(printer, "\n");
    }
}

static void print_unit(Printer *printer, Syntax *unit) {
    Syntax *first = unit->unit.members;
    uint32_t length = (uint32_t)unit->source->text.length, start = length;
    SYNTAX_EACH (member, first)
        if (member->start < start) start = member->start;
    bool is_reordered = needs_reordering(unit);
    Syntax origin = {.source = unit->source, .start = start};
    write_source(printer, unit->source, 0, is_reordered ? start_with_comments(&origin) : start);
    Lines prologue = print_prologue(printer, unit, ANCHOR_INSIDE);
    for (uint32_t i = 0; i < prologue.count; i++) write_format(printer, "%s;\n", prologue.items[i]);
    if (is_reordered) {
        print_members_apart(printer, unit, true);
        print_members_apart(printer, unit, false);
    } else {
        print_range(printer, unit, start, length);
    }
    writer_trim(printer);
    write_format(printer, "\n");
}

static void print_program(Printer *printer) {
    Compiler *compiler = printer->compiler;
    printer->host = &printer->top_level;
    printer->scope = printer->top_level.type ? printer->top_level.scope
                                             : (NameScope){&compiler->global_namespace->symbol,
                                                           compiler->all_imports.items[0]};
    for (uint32_t i = 0; i < compiler->units.count; i++) {
        Syntax *unit = compiler->units.items[i];
        if (compiler->units.count > 1)
            write_format(printer, "%s// ---- File %u of %u ----\n", i ? "\n" : "", i + 1,
                         compiler->units.count);
        print_unit(printer, unit);
        if (!printer->top_level.type ||
            compiler->top_level_statements.items[0]->source != unit->source)
            continue;
        write_format(printer,
                     "\n// The class of the top-level statements.\npartial class Program\n{");
        print_additions(printer, &printer->top_level, NULL, "");
        write_format(printer, "\n");
    }
    print_unspeakable_types(printer);
}

bool print_lowered(Compiler *compiler, PrintedNames names, Buffer *out, PrintedOrigins *origins) {
    Buffer text = {0};
    Printer printer = {.compiler = compiler,
                       .arena = compiler->arena,
                       .style = names,
                       .out = &text,
                       .origins = origins};
    survey_program(&printer);
    /* Printing finds the anonymous types that need names, and their earlier uses must have them. */
    uint32_t known_count;
    do {
        known_count = printer.unspeakable.count;
        text.length = 0;
        print_program(&printer);
    } while (printer.unspeakable.count > known_count);
    if (!compiler->diagnostics->error_count) buffer_text(out, buffer_as_text(&text));
    buffer_free(&text);
    return !compiler->diagnostics->error_count;
}

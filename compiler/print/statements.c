/* Rewrites the statements that make an environment or declare a captured variable. */
#include "compiler/print/printer.h"

Lines print_prologue(Printer *printer, const Syntax *syntax, Anchor anchor) {
    Environments environments = survey_environments_at(printer, syntax, anchor);
    Lines lines = {0};
    for (uint32_t i = 0; i < environments.count; i++)
        VECTOR_PUSH(printer->arena, &lines,
                    text_format(printer->arena, "var %s = %s",
                                naming_variable(printer, environments.items[i]),
                                print_creation(printer, environments.items[i], true)));
    return lines;
}

static Lines concatenate(Printer *printer, Lines first, Lines second) {
    for (uint32_t i = 0; i < second.count; i++)
        VECTOR_PUSH(printer->arena, &first, second.items[i]);
    return first;
}

static bool is_anchor(const Printer *printer, const Syntax *syntax, Anchor anchor) {
    return syntax && survey_environments_at(printer, syntax, anchor).count > 0;
}

/* Each is followed by `suffix`. */
static void print_creation_tests(Printer *printer, const Syntax *syntax, const char *prefix,
                                 const char *suffix) {
    Environments environments = survey_environments_at(printer, syntax, ANCHOR_EXPRESSION);
    for (uint32_t i = 0; i < environments.count; i++)
        write_format(printer, "%s%s is var %s%s", prefix,
                     print_creation(printer, environments.items[i], true),
                     naming_variable(printer, environments.items[i]), suffix);
}

/* An expression has no room for a declaration, but `is var` declares a variable and is true. */
void print_anchored(Printer *printer, Syntax *expression, bool is_condition) {
    uint32_t count = survey_environments_at(printer, expression, ANCHOR_EXPRESSION).count;
    print_creation_tests(printer, expression, "", is_condition ? " && " : " ? ");
    if (count) write_format(printer, "(");
    print_node(printer, expression);
    if (count) write_format(printer, ")");
    for (uint32_t i = 0; i < count && !is_condition; i++) write_format(printer, " : default");
}

/* ---- Bodies ---- */

static void print_block_with(Printer *printer, Syntax *block, Lines first) {
    const Syntax *item = block->list.items;
    const char *indentation = writer_indentation(printer);
    bool has_lines = item && writer_starts_line(item);
    first = concatenate(printer, first, print_prologue(printer, block, ANCHOR_INSIDE));
    write_format(printer, "{");
    for (uint32_t i = 0; i < first.count; i++) {
        if (has_lines) write_new_line(printer, indentation, INDENT);
        write_format(printer, has_lines ? "%s;" : " %s;", first.items[i]);
    }
    print_range(printer, block, block->start + 1, block->end);
}

static bool is_embedded(const Printer *printer, const Syntax *statement) {
    SyntaxKind parent = survey_parent(printer, statement)->kind;
    return parent != SYNTAX_BLOCK && parent != SYNTAX_SWITCH_SECTION && parent != SYNTAX_UNIT &&
           parent != SYNTAX_LABELED;
}

/* Opens a block around a statement that had none, and returns its indentation. */
static const char *open_braces(Printer *printer, const Syntax *statement, Shift *shift) {
    const char *indentation = writer_indentation(printer);
    size_t length = strlen(indentation);
    if (is_embedded(printer, statement) && writer_starts_line(statement) && length >= INDENT &&
        indentation[length - INDENT] == ' ') {
        printer->out->length -= INDENT; /* it was indented as a body already */
        indentation = writer_indentation(printer);
    }
    write_format(printer, "{");
    write_new_line(printer, indentation, INDENT);
    *shift = writer_align(printer, statement);
    return indentation;
}

static void close_braces(Printer *printer, const char *indentation, Shift shift) {
    printer->shift = shift;
    write_new_line(printer, indentation, 0);
    write_format(printer, "}");
}

/* Each is followed by a new line like the current one. */
static void print_lines(Printer *printer, Lines lines) {
    const char *indentation = writer_indentation(printer);
    for (uint32_t i = 0; i < lines.count; i++) {
        write_format(printer, "%s;", lines.items[i]);
        write_new_line(printer, indentation, 0);
    }
}

void print_body_with(Printer *printer, Syntax *body, Lines first) {
    if (body->kind == SYNTAX_BLOCK) {
        print_block_with(printer, body, first);
    } else if (first.count == 0) {
        print_node(printer, body);
    } else {
        Shift shift;
        const char *indentation = open_braces(printer, body, &shift);
        print_lines(printer, first);
        print_node(printer, body);
        close_braces(printer, indentation, shift);
    }
}

/* ---- Declarations ---- */

static uint32_t count_captured(const Printer *printer, const Syntax *locals) {
    uint32_t count = 0;
    SYNTAX_EACH (variable, locals->variables.variables)
        count += survey_declared(printer, variable) != NULL;
    return count;
}

static void print_store(Printer *printer, Syntax *variable, const Capture *capture) {
    Syntax *value = variable->variable.value;
    write_format(printer, "%s =", print_captured(printer, capture));
    if (value->kind == SYNTAX_LIST_INITIALIZER)
        write_format(printer, " new %s", spell_type(printer, capture->variable->type));
    if (writer_starts_line(value))
        write_new_line(printer, writer_indentation(printer),
                       value->kind == SYNTAX_LIST_INITIALIZER ? 0 : INDENT);
    else write_format(printer, " ");
    print_node(printer, value);
}

/* A statement that comes to nothing takes its line along. */
static void print_nothing(Printer *printer, const Syntax *statement) {
    const char *rest = statement->source->text.chars + statement->end;
    if (survey_parent(printer, statement)->kind == SYNTAX_LABELED) write_format(printer, ";");
    else if (strchr("\r\n", rest[strspn(rest, " \t")])) writer_trim(printer);
}

/* Each variable becomes a statement. Returns whether there were any. */
static bool print_locals_apart(Printer *printer, Syntax *locals) {
    const char *indentation = writer_indentation(printer);
    bool has_printed = false;
    SYNTAX_EACH (variable, locals->variables.variables) {
        const Capture *capture = survey_declared(printer, variable);
        if (capture && !variable->variable.value) continue;
        if (has_printed) write_new_line(printer, indentation, 0);
        if (capture) {
            print_store(printer, variable, capture);
        } else {
            write_format(printer, "%.*s ", TEXT_ARGS(syntax_text(locals->variables.type)));
            print_node(printer, variable);
        }
        write_format(printer, ";");
        has_printed = true;
    }
    return has_printed;
}

/* A `using` variable stays, to be disposed of, and is stored as it is initialized. */
static void print_resources(Printer *printer, Syntax *locals) {
    uint32_t position = locals->start;
    SYNTAX_EACH (variable, locals->variables.variables) {
        const Capture *capture = survey_declared(printer, variable);
        if (!capture) continue;
        TypeSymbol *type = capture->variable->type;
        if (type->kind == TYPE_SYMBOL_STRUCT && type->known != KNOWN_NULLABLE &&
            !SYMBOL_IS(type, SYMBOL_READONLY))
            print_refuse(printer, variable, "a captured 'using' variable that is a mutable struct");
        print_range(printer, locals, position, variable->variable.value->start);
        write_format(printer, "%s = ", print_captured(printer, capture));
        position = variable->variable.value->start;
    }
    print_range(printer, locals, position, locals->end);
}

static void print_locals(Printer *printer, Syntax *locals) {
    if (!count_captured(printer, locals)) print_range(printer, locals, locals->start, locals->end);
    else if (locals->modifiers & MODIFIER_USING ||
             survey_parent(printer, locals)->kind == SYNTAX_USING)
        print_resources(printer, locals);
    else if (!print_locals_apart(printer, locals)) print_nothing(printer, locals);
}

/* ---- Loops ---- */

static Syntax *captured_loop_variables(const Printer *printer, const Syntax *loop) {
    Syntax *locals = loop->kind == SYNTAX_FOR ? loop->loop.initializers : NULL;
    return locals && locals->kind == SYNTAX_LOCALS && count_captured(printer, locals) ? locals
                                                                                      : NULL;
}

/* One `for` cannot both declare variables and assign to fields. */
static bool has_mixed_variables(const Printer *printer, const Syntax *loop) {
    const Syntax *locals = captured_loop_variables(printer, loop);
    return locals && count_captured(printer, locals) < syntax_count(locals->variables.variables);
}

/* Returns how far it has printed. */
static uint32_t print_loop_variables(Printer *printer, Syntax *loop, Syntax *locals) {
    bool is_mixed = has_mixed_variables(printer, loop);
    if (is_mixed) {
        const char *indentation = writer_indentation(printer);
        print_locals_apart(printer, locals);
        write_new_line(printer, indentation, 0);
    }
    print_range(printer, loop, loop->start, locals->start);
    const char *separator = "";
    SYNTAX_EACH (variable, locals->variables.variables) {
        if (is_mixed || !variable->variable.value) continue;
        write_format(printer, "%s", separator);
        print_store(printer, variable, survey_declared(printer, variable));
        separator = ", ";
    }
    return locals->end;
}

static void print_loop(Printer *printer, Syntax *loop) {
    Syntax *locals = captured_loop_variables(printer, loop), *condition = loop->loop.condition,
           *steps = loop->loop.steps;
    uint32_t position = locals ? print_loop_variables(printer, loop, locals) : loop->start;
    if (condition) {
        print_range(printer, loop, position, condition->start);
        print_anchored(printer, condition, true);
        position = condition->end;
    }
    if (steps) {
        print_range(printer, loop, position, steps->start);
        print_creation_tests(printer, steps, "_ = ", ", ");
        position = steps->start;
    }
    print_range(printer, loop, position, loop->end);
}

/* The scope of a `do` condition includes the body, so its environment is made as each pass starts.
 */
static void print_do(Printer *printer, Syntax *loop) {
    Environments environments = survey_environments_at(printer, loop, ANCHOR_INSIDE);
    Syntax *body = loop->loop.body, *condition = loop->loop.condition;
    Lines declarations = {0}, creations = {0};
    for (uint32_t i = 0; i < environments.count; i++) {
        const Environment *environment = environments.items[i];
        Name variable = naming_variable(printer, environment);
        VECTOR_PUSH(printer->arena, &declarations,
                    text_format(printer->arena, "%s %s", spell_environment(printer, environment),
                                variable));
        VECTOR_PUSH(printer->arena, &creations,
                    text_format(printer->arena, "%s = %s", variable,
                                print_creation(printer, environment, true)));
    }
    print_lines(printer, declarations);
    write_source(printer, loop->source, loop->start, body->start);
    print_body_with(printer, body, creations);
    write_source(printer, loop->source, body->end, condition->start);
    print_anchored(printer, condition, true);
    write_source(printer, loop->source, condition->end, loop->end);
}

static void print_foreach(Printer *printer, Syntax *loop) {
    Syntax *variable = loop->foreach.variable, *body = loop->foreach.body;
    write_source(printer, loop->source, loop->start, variable->end);
    print_range(printer, loop, variable->end, body->start);
    print_body_with(printer, body,
                    concatenate(printer, print_prologue(printer, loop, ANCHOR_INSIDE),
                                print_pattern_copies(printer, variable)));
}

/* ---- Catches and cases ---- */

static void print_catch(Printer *printer, Syntax *node) {
    Syntax *filter = node->handler.filter, *body = node->handler.body;
    Lines copies = print_pattern_copies(printer, node);
    if (!filter) {
        print_range(printer, node, node->start, body->start);
        print_body_with(printer, body,
                        concatenate(printer, print_prologue(printer, node, ANCHOR_INSIDE), copies));
        return;
    }
    print_range(printer, node, node->start, filter->start);
    print_creation_tests(printer, filter, "", " && ");
    print_copies_as_condition(printer, copies);
    write_format(printer, "%s(", copies.count ? " && " : "");
    print_node(printer, filter);
    write_format(printer, ")");
    print_range(printer, node, filter->end, node->end);
}

/* A guard would change which cases count as covered, so a case without one copies in its body. */
static void print_section(Printer *printer, Syntax *section) {
    Syntax *label = section->section.labels, *first = section->section.statements;
    print_range(printer, section, section->start, first->start);
    if (!label->next && !label->arm.guard)
        print_lines(printer, print_pattern_copies(printer, label->arm.pattern));
    print_range(printer, section, first->start, section->end);
}

/* ---- Any statement ---- */

static bool has_copies(Printer *printer, Syntax *syntax) {
    return print_pattern_copies(printer, syntax).count > 0;
}

bool statement_is_rewritten(Printer *printer, Syntax *node) {
    if (is_anchor(printer, node, ANCHOR_BEFORE) || is_anchor(printer, node, ANCHOR_INSIDE))
        return true;
    switch (node->kind) {
    case SYNTAX_LOCAL_FUNCTION:
    case SYNTAX_DO: return true; /* its condition is a child before its body, and comes after it */
    case SYNTAX_LOCALS: return count_captured(printer, node) > 0;
    case SYNTAX_WHILE:
    case SYNTAX_FOR:
        return captured_loop_variables(printer, node) ||
               is_anchor(printer, node->loop.condition, ANCHOR_EXPRESSION) ||
               is_anchor(printer, node->loop.steps, ANCHOR_EXPRESSION);
    case SYNTAX_FOREACH: return has_copies(printer, node->foreach.variable);
    case SYNTAX_CATCH:
        return has_copies(printer, node) ||
               is_anchor(printer, node->handler.filter, ANCHOR_EXPRESSION);
    case SYNTAX_SWITCH_SECTION: return has_copies(printer, node->section.labels->arm.pattern);
    case SYNTAX_CASE_LABEL: return has_copies(printer, node->arm.pattern);
    default: return false;
    }
}

static void print_without_prologue(Printer *printer, Syntax *node) {
    switch (node->kind) {
    case SYNTAX_BLOCK: print_block_with(printer, node, (Lines){0}); break;
    case SYNTAX_LOCAL_FUNCTION: print_nothing(printer, node); break;
    case SYNTAX_LOCALS: print_locals(printer, node); break;
    case SYNTAX_DO: print_do(printer, node); break;
    case SYNTAX_WHILE:
    case SYNTAX_FOR: print_loop(printer, node); break;
    case SYNTAX_FOREACH: print_foreach(printer, node); break;
    case SYNTAX_CATCH: print_catch(printer, node); break;
    case SYNTAX_SWITCH_SECTION: print_section(printer, node); break;
    case SYNTAX_CASE_LABEL: print_alternative(printer, node, node->arm.guard != NULL); break;
    default: print_range(printer, node, node->start, node->end);
    }
}

void print_statement(Printer *printer, Syntax *node) {
    Lines prologue = print_prologue(printer, node, ANCHOR_BEFORE);
    bool is_preceded =
        prologue.count || (node->kind == SYNTAX_DO && is_anchor(printer, node, ANCHOR_INSIDE));
    bool needs_braces =
        has_mixed_variables(printer, node) || (is_preceded && is_embedded(printer, node));
    Shift shift = printer->shift;
    const char *indentation = needs_braces ? open_braces(printer, node, &shift) : NULL;
    print_lines(printer, prologue);
    print_without_prologue(printer, node);
    if (needs_braces) close_braces(printer, indentation, shift);
}

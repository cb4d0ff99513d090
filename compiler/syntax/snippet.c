/* Makes pasted code a whole file: members get a class around them, and a decompiler's listing gets
   the namespaces of its attributes. Only files that Roslyn would refuse, or run to no effect, are
   changed. */
#include "compiler/syntax/parser.h"

typedef struct Survey {
    Syntax *first_member, *first_statement, *late_statement, *constructor;
    bool has_main, has_variables, has_program_type;
    bool has_actions; /* statements that could not be members of a class */
} Survey;

static bool is_type(const Syntax *node) {
    return node->kind == SYNTAX_TYPE_DECLARATION || node->kind == SYNTAX_DELEGATE ||
           node->kind == SYNTAX_NAMESPACE;
}

static bool could_be_member(const Syntax *statement) {
    if (statement->kind != SYNTAX_LOCALS) return statement->kind == SYNTAX_LOCAL_FUNCTION;
    return !syntax_is_var(statement->variables.type) && !(statement->modifiers & ~MODIFIER_CONST);
}

static Survey survey_unit(Syntax *unit) {
    Survey survey = {0};
    bool has_seen_type = false;
    SYNTAX_EACH (node, unit->unit.members) {
        if (is_type(node)) {
            has_seen_type = true;
            survey.has_program_type |= node->name && string_equal(node->name, "Program") &&
                                       !(node->modifiers & MODIFIER_PARTIAL);
        } else if (!syntax_is_statement(node)) {
            if (!survey.first_member) survey.first_member = node;
            if (node->kind == SYNTAX_CONSTRUCTOR) survey.constructor = node;
        } else {
            if (!survey.first_statement) survey.first_statement = node;
            if (has_seen_type && !survey.late_statement) survey.late_statement = node;
            survey.has_actions |= !could_be_member(node);
            survey.has_variables |= node->kind == SYNTAX_LOCALS;
            survey.has_main |=
                node->kind == SYNTAX_LOCAL_FUNCTION && string_equal(node->name, "Main");
        }
    }
    return survey;
}

/* Whether the node moves into the supplied class, made fit for it. */
static bool adopt(Syntax *node, bool beside_statements) {
    if (is_type(node))
        return node->kind != SYNTAX_NAMESPACE &&
               node->modifiers & (MODIFIER_PRIVATE | MODIFIER_PROTECTED);
    if (syntax_is_statement(node)) {
        if (beside_statements) return false;
        node->kind = node->kind == SYNTAX_LOCALS ? SYNTAX_FIELD : SYNTAX_METHOD;
    } else if (beside_statements && node->kind != SYNTAX_CONSTRUCTOR &&
               !(node->modifiers & MODIFIER_CONST)) {
        node->modifiers |= MODIFIER_STATIC; /* the statements have no instance to use it on */
    }
    return true;
}

/* Extension methods must be in a static class, and then all else must be static too. */
static bool needs_static_class(Syntax *members) {
    bool has_extension = false;
    SYNTAX_EACH (member, members) {
        Syntax *first = member->kind == SYNTAX_METHOD ? member->function.parameters : NULL;
        has_extension = has_extension || (first && first->modifiers & MODIFIER_THIS);
        if (!is_type(member) && !(member->modifiers & (MODIFIER_STATIC | MODIFIER_CONST)))
            return false;
    }
    return has_extension;
}

static void supply_class(Parser *parser, Syntax *unit, const Survey *survey) {
    Syntax *first = survey->first_member ? survey->first_member : survey->first_statement;
    Syntax *class = syntax_new(parser->arena, SYNTAX_TYPE_DECLARATION, first);
    class->token = TOKEN_CLASS;
    class->modifiers = MODIFIER_PARTIAL;

    class->name = survey->constructor && !survey->has_actions
                      ? survey->constructor->name
                      : names_of(parser->names, survey->has_program_type ? "Snippet" : "Program");
    SyntaxList outside = {0}, inside = {0};
    for (Syntax *node = unit->unit.members, *next; node; node = next) {
        next = node->next;
        node->next = NULL;
        syntax_list_add(adopt(node, survey->has_actions) ? &inside : &outside, node);
    }
    class->type.members = inside.head;
    class->start = class->end = class->focus = inside.head->start;
    if (needs_static_class(inside.head)) class->modifiers |= MODIFIER_STATIC;
    syntax_list_add(&outside, class);
    unit->unit.members = outside.head;
    diagnostics_note(parser->diagnostics, syntax_location(first),
                     "these members have no class, so hoist put them in 'class %s'", class->name);
}

static void supply_using(Parser *parser, Syntax *unit, const char *path) {
    Syntax *using = syntax_new(parser->arena, SYNTAX_USING_DIRECTIVE, unit), *name = NULL;
    using->end = using->start;
    for (size_t length; *path; path += length + (path[length] == '.')) {
        length = strcspn(path, ".");
        Syntax *part = syntax_new(parser->arena, name ? SYNTAX_MEMBER : SYNTAX_NAME, using);
        part->name = names_intern(parser->names, (Text){path, length});
        part->member.target = name;
        name = part;
    }
    using->element.type = name;
    using->next = unit->unit.usings;
    unit->unit.usings = using;
}

void snippet_complete(Parser *parser, Syntax *unit, const char *generated_name) {
    Survey survey = survey_unit(unit);
    bool is_idle =
        survey.first_statement && !survey.has_actions && (survey.has_main || !survey.has_variables);
    bool needs_class = survey.first_member || is_idle;
    if (needs_class) supply_class(parser, unit, &survey);
    if (survey.late_statement && (survey.has_actions || !needs_class))
        diagnostics_note(
            parser->diagnostics, syntax_location(survey.late_statement),
            "C# wants statements before types; hoist runs these as if they came first");
    if (!generated_name) return;
    Location place = {parser->source, (uint32_t)(generated_name - parser->source->text.chars)};
    diagnostics_note(parser->diagnostics, place,
                     "hoist reads a decompiler's names like this one as ordinary identifiers");
    if (unit->unit.usings) return;
    supply_using(parser, unit, "System.Diagnostics");
    supply_using(parser, unit, "System.Runtime.CompilerServices");
}

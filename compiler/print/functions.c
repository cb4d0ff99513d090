/* Prints functions: the user's, with their environments made first, and those that closures become.
 */
#include "compiler/print/printer.h"

/* ---- Bodies ---- */

static bool returns_value(const MethodSymbol *method) {
    const TypeSymbol *result = method->symbol.type;
    return SYMBOL_IS(method, SYMBOL_ASYNC) ? result->arity > 0 : result->known != KNOWN_VOID;
}

static void print_value(Printer *printer, Syntax *value) {
    Shift shift = value->is_synthetic ? printer->shift : writer_align(printer, value);
    print_node(printer, value);
    printer->shift = shift;
    write_format(printer, ";");
}

/* After the signature. An expression becomes a block if something must come before it. */
static void print_body(Printer *printer, Syntax *function, const MethodSymbol *method,
                       Lines first) {
    Syntax *body = function->function.body;
    const char *indentation = writer_indentation(printer);
    if (body->kind != SYNTAX_BLOCK && first.count == 0) {
        write_format(printer, " => ");
        print_value(printer, body);
        return;
    }
    if (body->kind == SYNTAX_BLOCK && !(body->list.items && writer_starts_line(body->list.items)))
        write_format(printer, " ");
    else write_new_line(printer, indentation, 0);
    if (body->kind == SYNTAX_BLOCK) {
        Shift shift = writer_align(printer, body);
        print_body_with(printer, body, first);
        printer->shift = shift;
        return;
    }
    write_format(printer, "{");
    for (uint32_t i = 0; i <= first.count; i++) {
        write_new_line(printer, indentation, INDENT);
        if (i < first.count) write_format(printer, "%s;", first.items[i]);
    }
    if (returns_value(method) && body->kind != SYNTAX_THROW_EXPRESSION)
        write_format(printer, "return ");
    print_value(printer, body);
    write_new_line(printer, indentation, 0);
    write_format(printer, "}");
}

/* ---- Closures ---- */

typedef struct Mentions {
    Printer *printer;
    Map used, declared;
} Mentions;

static bool note_mention(Syntax *node, void *context) {
    Mentions *mentions = context;
    bool declares = node->kind == SYNTAX_VARIABLE || node->kind == SYNTAX_PARAMETER ||
                    node->kind == SYNTAX_SINGLE_DESIGNATION;
    if (node->kind == SYNTAX_NAME || declares)
        map_put(mentions->printer->arena, declares ? &mentions->declared : &mentions->used,
                map_key(node->name), node);
    return true;
}

static void add_constant_if_used(Mentions *mentions, const Syntax *locals, Syntax *variable,
                                 Lines *reversed) {
    if (variable->next) add_constant_if_used(mentions, locals, variable->next, reversed);
    if (!map_get(&mentions->used, map_key(variable->name)) ||
        map_get(&mentions->declared, map_key(variable->name)))
        return;
    syntax_walk(variable, note_mention, mentions);
    Arena *arena = mentions->printer->arena;
    VECTOR_PUSH(arena, reversed,
                text_format(arena, "const %.*s %.*s",
                            TEXT_ARGS(syntax_text(locals->variables.type)),
                            TEXT_ARGS(syntax_text(variable))));
}

/* Local constants are not captured, so a function that moves takes copies of those that it names.
 */
static Lines constants_for(Printer *printer, Syntax *function) {
    Mentions mentions = {.printer = printer};
    Lines reversed = {0}, lines = {0};
    bool has_looked = false;
    for (const Syntax *outer = function; outer; outer = survey_parent(printer, outer)) {
        const VECTOR(Syntax *) *constants = map_get(&printer->constants_of, map_key(outer));
        if (constants && !has_looked) syntax_walk(function, note_mention, &mentions);
        has_looked = has_looked || constants;
        for (uint32_t i = constants ? constants->count : 0; i-- > 0;)
            add_constant_if_used(&mentions, constants->items[i],
                                 constants->items[i]->variables.variables, &reversed);
    }
    while (reversed.count) VECTOR_PUSH(printer->arena, &lines, VECTOR_POP(&reversed));
    return lines;
}

static bool is_in_checked_code(const Printer *printer, const Syntax *syntax) {
    while (syntax && syntax->kind != SYNTAX_CHECKED && syntax->kind != SYNTAX_CHECKED_BLOCK)
        syntax = survey_parent(printer, syntax);
    return syntax && syntax->token == TOKEN_CHECKED;
}

bool closure_takes_environments_first(const Closure *closure) {
    const ParameterSymbols *parameters = &closure->node->method->parameters;
    return parameters->count && SYMBOL_IS(VECTOR_LAST(parameters), SYMBOL_OPTIONAL | SYMBOL_PARAMS);
}

static void print_closure_signature(Printer *printer, const Closure *closure) {
    MethodSymbol *method = closure->node->method;
    const char *environments = "", *parameters = spell_parameters(printer, method);
    for (uint32_t i = 0; i < closure->struct_environments.count; i++) {
        const Environment *environment = closure->struct_environments.items[i];
        environments = spell_joined(printer, environments,
                                    text_format(printer->arena, "ref %s %s",
                                                spell_environment(printer, environment),
                                                naming_variable(printer, environment)));
    }
    parameters = closure_takes_environments_first(closure)
                     ? spell_joined(printer, environments, parameters)
                     : spell_joined(printer, parameters, environments);
    bool is_in_class =
        closure->home == CLOSURE_ON_ENVIRONMENT || closure->home == CLOSURE_ON_SINGLETON;
    write_format(printer, "%s%s%s%s%s ", is_in_class ? "public " : "private ",
                 closure->home == CLOSURE_STATIC ? "static " : "",
                 SYMBOL_IS(method, SYMBOL_ASYNC) ? "async " : "",
                 symbol_ref_prefix(method->symbol.ref_kind),
                 spell_type(printer, method->symbol.type));
    write_format(printer, "%s%s(%s)%s", naming_of(printer, closure),
                 spell_type_list(printer, closure->type_parameters), parameters,
                 spell_constraints(printer, closure->type_parameters));
}

void print_closure_method(Printer *printer, Closure *closure) {
    Syntax *syntax = closure_syntax(closure);
    printer->function = closure;
    print_closure_signature(printer, closure);
    Lines first = constants_for(printer, syntax),
          prologue = print_prologue(printer, syntax, ANCHOR_INSIDE);
    for (uint32_t i = 0; i < prologue.count; i++)
        VECTOR_PUSH(printer->arena, &first, prologue.items[i]);
    if (is_in_checked_code(printer, syntax)) {
        write_format(printer, " { checked");
        if (!first.count && syntax->function.body->kind != SYNTAX_BLOCK)
            VECTOR_PUSH(printer->arena, &first, "");
    }
    print_body(printer, syntax, closure->node->method, first);
    if (is_in_checked_code(printer, syntax)) write_format(printer, " }");
    printer->function = NULL;
}

/* ---- The user's members ---- */

/* Where the text before the body ends, without its arrow. */
static uint32_t signature_end(const Syntax *function) {
    const char *chars = function->source->text.chars;
    uint32_t end = function->function.body->start;
    if (function->function.body->kind == SYNTAX_BLOCK) return end;
    while (chars[end] != '=' || chars[end + 1] != '>') end--;
    return end;
}

static void print_function(Printer *printer, Syntax *function) {
    MethodSymbol *method =
        ((ClosurePlan *)map_get(&printer->function_plans, map_key(function)))->method;
    Environments environments = survey_environments_at(printer, function, ANCHOR_INSIDE);
    Syntax *call = function->function.constructor_call, *body = function->function.body;
    bool forwards = constructor_needs_environment(printer, call),
         is_bare_getter = signature_end(function) == function->start;
    uint32_t position = function->start;
    if (forwards) {
        position = call->start;
        while (function->source->text.chars[position] != ':') position--;
        print_range(printer, function, function->start, position);
        writer_trim(printer);
        constructor_print_forwarding(printer, method, environments);
        write_format(printer, " ");
    }
    Lines first = forwards ? constructor_instance_stores(printer, environments)
                           : print_prologue(printer, function, ANCHOR_INSIDE);
    print_range(printer, function, position, signature_end(function));
    if (body->kind == SYNTAX_BLOCK) {
        print_body_with(printer, body, first);
        return;
    }
    writer_trim(printer);
    const char *indentation = writer_indentation(printer);
    if (is_bare_getter)
        write_format(printer, "\n%s{\n%s%*sget", indentation, indentation, INDENT, "");
    print_body(printer, function, method, first);
    if (is_bare_getter) write_format(printer, "\n%s}", indentation);
}

/* NULL unless the node is a field's declarator or a property, and has one. */
static Syntax *member_initializer(const Printer *printer, const Syntax *node) {
    if (node->kind == SYNTAX_PROPERTY) return node->property.value;
    return node->kind == SYNTAX_VARIABLE && survey_parent(printer, node)->kind != SYNTAX_LOCALS
               ? node->variable.value
               : NULL;
}

static bool has_moved_to_constructor(const Printer *printer, const Syntax *node) {
    const Syntax *member = node->kind == SYNTAX_VARIABLE ? survey_parent(printer, node) : node;
    return printer->host && printer->host->primary_plan &&
           !(member->modifiers & (MODIFIER_STATIC | MODIFIER_CONST));
}

static void print_without_initializer(Printer *printer, Syntax *node, const Syntax *value) {
    uint32_t end = value ? value->start - 1 : node->end;
    while (value && node->source->text.chars[end] != '=') end--;
    print_range(printer, node, node->start, end);
    writer_trim(printer);
}

static void print_initialized(Printer *printer, Syntax *node, Syntax *value) {
    if (has_moved_to_constructor(printer, node)) {
        print_without_initializer(printer, node, value);
        return;
    }
    print_range(printer, node, node->start, value->start);
    print_anchored(printer, value, false);
    print_range(printer, node, value->end, node->end);
}

/* The declared stand-in for the `field` of a property, or of an accessor with no body; or NULL. */
static const FieldSymbol *declared_field(const Printer *printer, const Syntax *node) {
    if (node->kind == SYNTAX_ACCESSOR && !node->function.body) node = survey_parent(printer, node);
    return map_get(&printer->backing_fields, map_key(node));
}

static void print_automatic_accessor(Printer *printer, Syntax *accessor, const FieldSymbol *field) {
    print_range(printer, accessor, accessor->start, accessor->end - 1);
    write_format(printer, " => %s%s;", naming_of(printer, field),
                 accessor->token == TOKEN_GET ? "" : " = value");
}

static void print_with_field(Printer *printer, Syntax *property, const FieldSymbol *field) {
    const char *indentation = writer_indentation(printer);
    Syntax *value = property->property.value;
    print_without_initializer(printer, property, value);
    write_new_line(printer, indentation, 0);
    write_format(printer, "private %s%s%s %s", SYMBOL_IS(field, SYMBOL_STATIC) ? "static " : "",
                 SYMBOL_IS(field, SYMBOL_READONLY) ? "readonly " : "",
                 spell_type(printer, field->symbol.type), naming_of(printer, field));
    if (value && !has_moved_to_constructor(printer, property)) {
        write_format(printer, " = ");
        print_anchored(printer, value, false);
    }
    write_format(printer, ";");
}

bool member_is_rewritten(Printer *printer, Syntax *node) {
    if (declared_field(printer, node)) return true;
    Syntax *value = member_initializer(printer, node);
    if (value)
        return has_moved_to_constructor(printer, node) ||
               survey_environments_at(printer, value, ANCHOR_EXPRESSION).count > 0;
    return node->kind == SYNTAX_TYPE_DECLARATION ||
           survey_environments_at(printer, node, ANCHOR_INSIDE).count > 0;
}

void print_member(Printer *printer, Syntax *node) {
    const FieldSymbol *field = declared_field(printer, node);
    Syntax *value = member_initializer(printer, node);
    if (field && node->kind == SYNTAX_ACCESSOR) print_automatic_accessor(printer, node, field);
    else if (field) print_with_field(printer, node, field);
    else if (value) print_initialized(printer, node, value);
    else if (node->kind == SYNTAX_TYPE_DECLARATION) print_type_declaration(printer, node);
    else print_function(printer, node);
}

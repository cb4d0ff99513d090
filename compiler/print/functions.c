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
                 spell_ref_kind(method->symbol.ref_kind), spell_type(printer, method->symbol.type));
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

/* ---- Constructors ---- */

/* What gives environments their `this` once it exists. */
static Lines instance_stores(Printer *printer, Environments environments) {
    Lines lines = {0};
    for (uint32_t i = 0; i < environments.count; i++) {
        const Environment *environment = environments.items[i];
        const ClosurePlan *plan = survey_plan_of(printer, environment);
        const Capture *capture = closures_capture_of(plan, (Symbol *)plan->method->this_parameter);
        Name field = capture && capture->environment == environment ? naming_of(printer, capture)
                     : environment->parent                          ? NULL
                                           : naming_link(printer, environment);
        if (field)
            VECTOR_PUSH(printer->arena, &lines,
                        text_format(printer->arena, "%s.%s = this",
                                    naming_variable(printer, environment), field));
    }
    return lines;
}

/* The arguments of `base(...)` may need environments, and no statement can come before them. So the
   constructor makes the environments and hands them to a second one, whose head this ends with. */
static void print_forwarding(Printer *printer, MethodSymbol *constructor,
                             Environments environments) {
    const char *indentation = writer_indentation(printer), *creations = "", *parameters = "";
    for (uint32_t i = 0; i < environments.count; i++) {
        const char *creation = print_creation(printer, environments.items[i], false);
        Name variable = naming_variable(printer, environments.items[i]);
        if (i + 1 < environments.count)
            creation = text_format(printer->arena, "%s is var %s ? %s : default", creation,
                                   variable, variable);
        creations = spell_joined(printer, creations, creation);
        parameters =
            spell_joined(printer, parameters,
                         text_format(printer->arena, "%s %s",
                                     spell_environment(printer, environments.items[i]), variable));
    }
    write_format(printer, " : this(%s) { }\n",
                 spell_joined(printer, creations, spell_arguments(printer, constructor)));
    write_new_line(printer, indentation, 0);
    write_format(printer, "private %s(%s)",
                 naming_identifier(printer, constructor->symbol.container->name),
                 spell_joined(printer, parameters, spell_parameters(printer, constructor)));
}

static bool find_rewritten(Syntax *node, void *context) {
    Mentions *mentions = context;
    const Closure *closure = map_get(&mentions->printer->closures, map_key(node));
    const Reference *reference = map_get(&mentions->printer->references, map_key(node));
    bool is_captured = reference && reference->node->kind == BOUND_PARAMETER &&
                       closures_capture_of(reference->plan, &reference->node->parameter->symbol);
    if (is_captured || node->kind == SYNTAX_QUERY || (closure && closure->environment) ||
        survey_declared(mentions->printer, node))
        map_put(mentions->printer->arena, &mentions->used, map_key(node), node);
    return true;
}

static bool needs_environment(Printer *printer, Syntax *constructor_call) {
    Mentions mentions = {.printer = printer};
    syntax_walk(constructor_call, find_rewritten, &mentions);
    return mentions.used.table.count > 0;
}

static Syntax *initializer_of(const Symbol *member) {
    if (member->kind == SYMBOL_FIELD) return as_field(member)->initializer;
    return member->kind == SYMBOL_PROPERTY ? as_property(member)->initializer
                                           : as_event(member)->initializer;
}

static void print_initializations(Printer *printer, const MethodSymbol *constructor,
                                  const char *indentation) {
    for (uint32_t i = 0; i < constructor->parameters.count; i++) {
        const ParameterSymbol *parameter = constructor->parameters.items[i];
        const char *name = naming_identifier(printer, parameter->symbol.name);
        if (!parameter->capture_field) continue;
        write_new_line(printer, indentation, INDENT);
        write_format(printer, "this.%s = %s;", name, name);
    }
    Symbols initialized = printer->host->type->declaration->initialized;
    for (uint32_t i = 0; i < initialized.count; i++) {
        Symbol *member = initialized.items[i];
        if (SYMBOL_IS(member, SYMBOL_STATIC)) continue;
        write_new_line(printer, indentation, INDENT);
        write_format(printer, "this.%s = ", naming_identifier(printer, member->name));
        if (initializer_of(member)->kind == SYNTAX_LIST_INITIALIZER)
            write_format(printer, "new %s ", spell_type(printer, member->type));
        Shift shift = writer_align(printer, initializer_of(member));
        print_anchored(printer, initializer_of(member), false);
        printer->shift = shift;
        write_format(printer, ";");
    }
}

static bool has_instance_initializers(const TypeSymbol *type) {
    for (uint32_t i = 0; i < type->declaration->initialized.count; i++)
        if (!SYMBOL_IS(type->declaration->initialized.items[i], SYMBOL_STATIC)) return true;
    return false;
}

/* Initializers share no variables and have no `this`, so they move into an ordinary constructor. */
void print_primary_constructor(Printer *printer, Syntax *type, const char *indentation) {
    MethodSymbol *constructor = printer->host->primary_plan->method;
    Environments environments = survey_environments_at(printer, type, ANCHOR_INSIDE);
    Syntax *base_call = type->type.base_call;
    bool has_base = type->token == TOKEN_CLASS &&
                    symbol_base_type(printer->compiler, printer->host->type)->known != KNOWN_OBJECT;
    if (type->modifiers & MODIFIER_RECORD || printer->host->type->declaration->parts.count > 1 ||
        (has_base && has_instance_initializers(printer->host->type)))
        print_refuse(printer, type,
                     "closures over the primary constructor's parameters of a record, a partial "
                     "type or a derived class with initializers");
    write_format(printer, "public %s(%s)", naming_identifier(printer, type->name),
                 spell_parameters(printer, constructor));
    bool forwards = environments.count && needs_environment(printer, base_call);
    if (forwards) print_forwarding(printer, constructor, environments);
    if (base_call) {
        write_format(printer, " : base");
        print_range(printer, base_call, type->type.bases->end, base_call->end);
    }
    Lines first = forwards ? instance_stores(printer, environments)
                           : print_prologue(printer, type, ANCHOR_INSIDE);
    write_new_line(printer, indentation, 0);
    write_format(printer, "{");
    for (uint32_t i = 0; i < first.count; i++) {
        write_new_line(printer, indentation, INDENT);
        write_format(printer, "%s;", first.items[i]);
    }
    print_initializations(printer, constructor, indentation);
    write_new_line(printer, indentation, 0);
    write_format(printer, "}");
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
    bool forwards = needs_environment(printer, call),
         is_bare_getter = signature_end(function) == function->start;
    uint32_t position = function->start;
    if (forwards) {
        position = call->start;
        while (function->source->text.chars[position] != ':') position--;
        print_range(printer, function, function->start, position);
        writer_trim(printer);
        print_forwarding(printer, method, environments);
        write_format(printer, " ");
    }
    Lines first = forwards ? instance_stores(printer, environments)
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

static void print_initialized(Printer *printer, Syntax *node, Syntax *value) {
    if (has_moved_to_constructor(printer, node)) {
        uint32_t equal = value->start - 1;
        while (node->source->text.chars[equal] != '=') equal--;
        print_range(printer, node, node->start, equal);
        writer_trim(printer);
        return;
    }
    print_range(printer, node, node->start, value->start);
    print_anchored(printer, value, false);
    print_range(printer, node, value->end, node->end);
}

bool member_is_rewritten(Printer *printer, Syntax *node) {
    Syntax *value = member_initializer(printer, node);
    if (value)
        return has_moved_to_constructor(printer, node) ||
               survey_environments_at(printer, value, ANCHOR_EXPRESSION).count > 0;
    return node->kind == SYNTAX_TYPE_DECLARATION ||
           survey_environments_at(printer, node, ANCHOR_INSIDE).count > 0;
}

void print_member(Printer *printer, Syntax *node) {
    Syntax *value = member_initializer(printer, node);
    if (value) print_initialized(printer, node, value);
    else if (node->kind == SYNTAX_TYPE_DECLARATION) print_type_declaration(printer, node);
    else print_function(printer, node);
}

/* Constructors whose closures are made before the body starts: in the arguments of `base(...)`, or
   in the initializers of a type with a primary constructor. */
#include "compiler/print/printer.h"

/* What gives environments their `this` once it exists. */
Lines constructor_instance_stores(Printer *printer, Environments environments) {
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

const char *constructor_environment_parameters(Printer *printer, const char *qualifier,
                                               Environments environments) {
    const char *parameters = "";
    for (uint32_t i = 0; i < environments.count; i++)
        parameters = spell_joined(printer, parameters,
                                  text_format(printer->arena, "%s%s %s", qualifier,
                                              spell_environment(printer, environments.items[i]),
                                              naming_variable(printer, environments.items[i])));
    return parameters;
}

static void print_forwarding_call(Printer *printer, const MethodSymbol *constructor,
                                  Environments environments) {
    const char *creations = "";
    for (uint32_t i = 0; i < environments.count; i++) {
        const char *creation = print_creation(printer, environments.items[i], false);
        Name variable = naming_variable(printer, environments.items[i]);
        if (i + 1 < environments.count)
            creation = text_format(printer->arena, "%s is var %s ? %s : default", creation,
                                   variable, variable);
        creations = spell_joined(printer, creations, creation);
    }
    write_format(printer, " : this(%s) { }\n",
                 spell_joined(printer, creations, spell_arguments(printer, constructor)));
}

/* The arguments of `base(...)` may need environments, and no statement can come before them. So the
 * constructor makes the environments and hands them to a second one, whose head this ends with. */
void constructor_print_forwarding(Printer *printer, MethodSymbol *constructor,
                                  Environments environments) {
    const char *indentation = writer_indentation(printer);
    print_forwarding_call(printer, constructor, environments);
    write_new_line(printer, indentation, 0);
    write_format(
        printer, "private %s(%s)", naming_identifier(printer, constructor->symbol.container->name),
        spell_joined(printer, constructor_environment_parameters(printer, "", environments),
                     spell_parameters(printer, constructor)));
}

void print_primary_forwarder(Printer *printer) {
    MethodSymbol *primary = printer->host->type->declaration->primary_constructor;
    write_format(printer, "public %s(%s)",
                 naming_identifier(printer, primary->symbol.container->name),
                 spell_parameters(printer, primary));
    print_forwarding_call(printer, primary, printer->host->primary_environments);
}

typedef struct Search {
    Printer *printer;
    bool is_found;
} Search;

static bool find_environment_use(Syntax *node, void *context) {
    Search *search = context;
    Printer *printer = search->printer;
    if (survey_expanded(printer, node) != node) {
        syntax_walk(survey_expanded(printer, node), find_environment_use, search);
        return false;
    }
    const Closure *closure = map_get(&printer->closures, map_key(node));
    const Reference *reference = map_get(&printer->references, map_key(node));
    if (reference && reference->node->kind == BOUND_PARAMETER)
        search->is_found |=
            closures_capture_of(reference->plan, &reference->node->parameter->symbol) != NULL;
    search->is_found |= (closure && closure->environment) || survey_declared(printer, node);
    return !search->is_found;
}

bool constructor_needs_environment(Printer *printer, Syntax *code) {
    Search search = {printer, false};
    syntax_walk(code, find_environment_use, &search);
    return search.is_found;
}

static Syntax *initializer_of(const Symbol *member) {
    if (member->kind == SYMBOL_FIELD) return as_field(member)->initializer;
    return member->kind == SYMBOL_PROPERTY ? as_property(member)->initializer
                                           : as_event(member)->initializer;
}

Syntax *constructor_sole_user(Printer *printer, const MethodSymbol *primary) {
    Syntax *type = primary->symbol.syntax, *user = NULL;
    if (constructor_instance_stores(printer, survey_environments_at(printer, type, ANCHOR_INSIDE))
            .count ||
        constructor_needs_environment(printer, type->type.base_call))
        return NULL;
    Symbols initialized = as_type(primary->symbol.container)->declaration->initialized;
    for (uint32_t i = 0; i < initialized.count; i++) {
        Syntax *initializer = initializer_of(initialized.items[i]);
        if (SYMBOL_IS(initialized.items[i], SYMBOL_STATIC) ||
            !constructor_needs_environment(printer, initializer))
            continue;
        if (user || initializer->kind == SYNTAX_LIST_INITIALIZER) return NULL;
        user = initializer;
    }
    return user;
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
        FieldSymbol *field = map_get(&printer->backing_fields, map_key(member->syntax));
        write_format(printer, "this.%s = ",
                     field ? naming_of(printer, field) : naming_identifier(printer, member->name));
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

bool constructor_must_stay_primary(Printer *printer, TypeSymbol *type) {
    bool has_base = type->kind == TYPE_SYMBOL_CLASS &&
                    symbol_base_type(printer->compiler, type)->known != KNOWN_OBJECT;
    return SYMBOL_IS(type, SYMBOL_RECORD) || type->declaration->parts.count > 1 ||
           (has_base && has_instance_initializers(type));
}

/* Initializers share no variables and have no `this`, so they move into an ordinary constructor. */
void print_primary_constructor(Printer *printer, Syntax *type, const char *indentation) {
    MethodSymbol *constructor = printer->host->primary_plan->method;
    Environments environments = survey_environments_at(printer, type, ANCHOR_INSIDE);
    Syntax *base_call = type->type.base_call;
    if (constructor_must_stay_primary(printer, printer->host->type))
        print_refuse(printer, type,
                     "closures that share this primary constructor's parameters between "
                     "initializers, or with members");
    write_format(printer, "public %s(%s)", naming_identifier(printer, type->name),
                 spell_parameters(printer, constructor));
    bool forwards = environments.count && constructor_needs_environment(printer, base_call);
    if (forwards) constructor_print_forwarding(printer, constructor, environments);
    if (base_call) {
        write_format(printer, " : base");
        print_range(printer, base_call, type->type.bases->end, base_call->end);
    }
    Lines first = forwards ? constructor_instance_stores(printer, environments)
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

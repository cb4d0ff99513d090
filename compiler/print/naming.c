/* Names for what the printer declares. A readable name is new to the whole program, so it can
   neither hide nor be hidden by one of the user's. */
#include "compiler/bind/binder.h"
#include "compiler/print/printer.h"

/* Every mention makes a count odd, and every declaration adds two. */
enum { MENTIONED = 1, DECLARED = 2 };

static uint64_t count_of(const Printer *printer, Name name) {
    return map_get_number(&printer->name_counts, map_key(name));
}

static bool count_name(Syntax *node, void *context) {
    Printer *printer = context;
    if (!node->name) return true;
    uint64_t count = count_of(printer, node->name) | MENTIONED;
    bool declares = node->kind != SYNTAX_NAME && node->kind != SYNTAX_ARGUMENT;
    map_put_number(printer->arena, &printer->name_counts, map_key(node->name),
                   count + (declares ? DECLARED : 0));
    return true;
}

void naming_count_declarations(Printer *printer) {
    for (uint32_t i = 0; i < printer->compiler->units.count; i++)
        syntax_walk(printer->compiler->units.items[i], count_name, printer);
}

static Name take(Printer *printer, Name name) {
    map_put_number(printer->arena, &printer->name_counts, map_key(name), MENTIONED + 2 * DECLARED);
    return name;
}

Name naming_numbered(Printer *printer, const char *stem) {
    uint64_t key = map_key(compiler_name(printer->compiler, stem));
    uint64_t number = map_get_number(&printer->numbers, key);
    Name name;
    do name = names_format(printer->compiler->names, "%s%u", stem, (unsigned)++number);
    while (count_of(printer, name));
    map_put_number(printer->arena, &printer->numbers, key, number);
    return take(printer, name);
}

Name naming_unique(Printer *printer, const char *wanted) {
    Name name = compiler_name(printer->compiler, wanted);
    return count_of(printer, name) ? naming_numbered(printer, wanted) : take(printer, name);
}

/* The same name at each call with the same word, for members of generated classes and locals. */
static Name shared_name(Printer *printer, const char *wanted) {
    Name key = compiler_name(printer->compiler, wanted);
    if (!naming_of(printer, key)) naming_set(printer, key, naming_unique(printer, wanted));
    return naming_of(printer, key);
}

const char *naming_identifier(Printer *printer, Name name) {
    if (printer->style == PRINTED_NAMES_READABLE &&
        text_starts_with(name_text(name), TRANSPARENT_IDENTIFIER))
        return shared_name(
            printer, text_format(printer->arena, "range%s", name + strlen(TRANSPARENT_IDENTIFIER)));
    uint8_t keyword = name_entry(name)->keyword;
    return keyword && keyword < TOKEN_ADD ? text_format(printer->arena, "@%s", name) : name;
}

const char *naming_parameter(Printer *printer, const MethodSymbol *method, uint32_t index) {
    Name name = method->parameters.items[index]->symbol.name;
    const Syntax *syntax = method->symbol.syntax;
    bool is_nameless = !name || (syntax && syntax->kind == SYNTAX_ANONYMOUS_METHOD &&
                                 !syntax->function.parameters);
    for (uint32_t i = 0; !is_nameless && i < method->parameters.count; i++)
        is_nameless = i != index && method->parameters.items[i]->symbol.name == name;
    if (!is_nameless) return naming_identifier(printer, name);
    return shared_name(printer, text_format(printer->arena, "unused%u", index + 1));
}

Name naming_variable(const Printer *printer, const Environment *environment) {
    return naming_of(printer, &environment->scope);
}

Name naming_link(const Printer *printer, const Environment *environment) {
    return naming_of(printer, &environment->link_name);
}

Name naming_cache(const Printer *printer, const Closure *closure) {
    return naming_of(printer, &closure->cache_name);
}

/* What the user calls the member. */
static const char *stem_of(const MethodSymbol *method) {
    if (method->body_kind == BODY_TOP_LEVEL) return "Main";
    if (method->kind == METHOD_SYMBOL_CONSTRUCTOR ||
        method->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR)
        return method->symbol.container->name;
    if (as_property(method->associated) && as_property(method->associated)->parameters.count)
        return "Item";
    Name name = method->associated ? method->associated->name : method->symbol.name;
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

static void name_captures(Printer *printer, const Environment *environment) {
    Map taken = {0};
    for (uint32_t i = 0; i < environment->captures.count; i++) {
        Capture *capture = environment->captures.items[i];
        ParameterSymbol *parameter = as_parameter(capture->variable);
        Name name = capture->variable->name;
        if (printer->style == PRINTED_NAMES_ROSLYN)
            name = naming_identifier(printer, capture->field_name);
        else if (parameter && parameter->is_this) name = shared_name(printer, "self");
        else if (map_get(&taken, map_key(name))) name = naming_numbered(printer, name);
        else name = naming_identifier(printer, name);
        map_put(printer->arena, &taken, map_key(capture->variable->name), capture);
        naming_set(printer, capture, name);
    }
}

static void name_environment(Printer *printer, Environment *environment, const char *stem) {
    bool is_readable = printer->style == PRINTED_NAMES_READABLE;
    const char *variable = text_format(printer->arena, is_readable ? "env%u" : "CS$<>8__locals%u",
                                       environment->index + is_readable);
    naming_set(printer, environment,
               is_readable ? naming_numbered(printer, text_format(printer->arena, "%sEnv", stem))
                           : environment->name);
    naming_set(printer, &environment->scope, shared_name(printer, variable));
    if (environment->link_name)
        naming_set(printer, &environment->link_name,
                   is_readable ? shared_name(printer, environment->parent ? "outer" : "self")
                               : environment->link_name);
    name_captures(printer, environment);
}

static Name readable_closure_name(Printer *printer, const Closure *closure, const char *stem) {
    if (closure->node->kind == BOUND_LAMBDA)
        return naming_numbered(printer, text_format(printer->arena, "%sLambda", stem));
    Name name = closure->node->method->symbol.name;
    bool is_only_one =
        count_of(printer, name) == MENTIONED + DECLARED && !string_equal(name, "Main");
    return is_only_one ? naming_identifier(printer, take(printer, name))
                       : naming_numbered(printer, name);
}

void naming_plan(Printer *printer, ClosurePlan *plan) {
    bool is_readable = printer->style == PRINTED_NAMES_READABLE;
    const char *stem = stem_of(plan->method);
    for (uint32_t i = 0; i < plan->environments.count; i++)
        name_environment(printer, plan->environments.items[i], stem);
    for (uint32_t i = 0; i < plan->closures.count; i++) {
        Closure *closure = plan->closures.items[i];
        Name name = is_readable ? readable_closure_name(printer, closure, stem) : closure->name;
        naming_set(printer, closure, name);
        if (closure->cache_name)
            naming_set(printer, &closure->cache_name,
                       is_readable
                           ? naming_unique(printer, text_format(printer->arena, "cached%s", name))
                           : closure->cache_name);
    }
    if (plan->method->type_parameters.count)
        naming_set(printer, plan,
                   is_readable
                       ? naming_unique(printer, text_format(printer->arena, "%sLambdas", stem))
                       : plan->singleton_name);
}

/* Prints the generated classes and members, each with a comment that says what it is for. */
#include "compiler/print/printer.h"

static void start_member(Printer *printer, const char *indentation, uint32_t depth) {
    writer_trim(printer);
    if (printer->out->chars[printer->out->length - 1] != '{') write_format(printer, "\n");
    write_new_line(printer, indentation, depth * INDENT);
}

static void write_line(Printer *printer, const char *indentation, uint32_t depth,
                       const char *text) {
    write_new_line(printer, indentation, depth * INDENT);
    write_format(printer, "%s", text);
}

static uint32_t line_of(const Syntax *syntax) {
    return location_line(syntax_location(syntax));
}

static void print_method(Printer *printer, Closure *closure, const char *indentation,
                         uint32_t depth) {
    const Syntax *syntax = closure_syntax(closure);
    const char *kind = syntax->is_synthetic                    ? "query clause"
                       : syntax->kind == SYNTAX_LAMBDA         ? "lambda"
                       : syntax->kind == SYNTAX_LOCAL_FUNCTION ? "local function"
                                                               : "anonymous method";
    start_member(printer, indentation, depth);
    write_format(printer, "// The %s on line %u.", kind, line_of(syntax));
    write_new_line(printer, indentation, depth * INDENT);
    print_closure_method(printer, closure);
}

static void print_field(Printer *printer, const char *indentation, const char *modifiers,
                        const char *type, const char *name) {
    write_line(printer, indentation, 2,
               text_format(printer->arena, "public %s%s %s;", modifiers, type, name));
}

static void print_residents(Printer *printer, Closures closures, const char *indentation,
                            const char *cache_modifiers) {
    for (uint32_t i = 0; i < closures.count; i++)
        if (closures.items[i]->cache_name)
            print_field(printer, indentation, cache_modifiers,
                        spell_type(printer, closures.items[i]->node->type),
                        naming_cache(printer, closures.items[i]));
    for (uint32_t i = 0; i < closures.count; i++)
        print_method(printer, closures.items[i], indentation, 2);
    write_line(printer, indentation, 1, "}");
}

/* ---- Environments ---- */

static bool is_primary_parameter(const Printer *printer, const Environment *environment) {
    Environments parameters = printer->host->primary_environments;
    for (uint32_t i = 0; i < parameters.count; i++)
        if (parameters.items[i] == environment) return true;
    return false;
}

static void print_environment(Printer *printer, const Environment *environment,
                              const char *indentation) {
    const Closures *residents = map_get(&printer->residents, map_key(environment));
    start_member(printer, indentation, 1);
    write_format(printer, "// The captured variables of the scope on line %u: %s.",
                 line_of(environment->scope->syntax),
                 environment->is_struct ? "a struct, passed by reference"
                                        : "one object each time it is entered");
    write_new_line(printer, indentation, INDENT);
    write_format(
        printer, "%s %s %s%s", is_primary_parameter(printer, environment) ? "public" : "private",
        environment->is_struct ? "struct" : "sealed class", spell_environment(printer, environment),
        spell_constraints(printer, environment->type_parameters));
    write_line(printer, indentation, 1, "{");
    for (uint32_t i = 0; i < environment->captures.count; i++) {
        const Capture *capture = environment->captures.items[i];
        print_field(printer, indentation, "", spell_type(printer, capture->variable->type),
                    naming_of(printer, capture));
    }
    if (environment->link_name)
        print_field(printer, indentation, "",
                    environment->parent ? spell_environment(printer, environment->parent)
                                        : spell_type(printer, printer->host->type),
                    naming_link(printer, environment));
    print_residents(printer, residents ? *residents : (Closures){0}, indentation, "");
}

/* ---- Lambdas that capture nothing ---- */

const char *print_singleton(Printer *printer, const Closure *closure) {
    const ClosurePlan *plan = survey_plan_of(printer, closure);
    if (plan->method->type_parameters.count)
        return text_format(printer->arena, "%s%s", naming_of(printer, plan),
                           spell_type_list(printer, plan->method->type_parameters));
    Additions *host = printer->host;
    if (!host->singleton_name)
        host->singleton_name = printer->style == PRINTED_NAMES_ROSLYN
                                   ? plan->singleton_name
                                   : naming_unique(printer, text_format(printer->arena, "%sLambdas",
                                                                        host->type->symbol.name));
    return host->singleton_name;
}

static void print_singleton_class(Printer *printer, Closures closures, const char *indentation) {
    if (closures.count == 0) return;
    const char *name = print_singleton(printer, closures.items[0]);
    start_member(printer, indentation, 1);
    write_format(
        printer,
        "// Lambdas that capture nothing: one instance serves all, and keeps their delegates.");
    write_new_line(printer, indentation, INDENT);
    write_format(printer, "private sealed class %s%s", name,
                 spell_constraints(
                     printer, survey_plan_of(printer, closures.items[0])->method->type_parameters));
    write_line(printer, indentation, 1, "{");
    print_field(printer, indentation, "static readonly ", name,
                printer->style == PRINTED_NAMES_ROSLYN ? "<>9 = new()" : "Instance = new()");
    print_residents(printer, closures, indentation, "static ");
}

/* Each generic method has a singleton of its own; the others share one. */
static void print_singletons(Printer *printer, Closures closures, const char *indentation) {
    Closures shared = {0}, own = {0};
    for (uint32_t i = 0; i < closures.count; i++) {
        const ClosurePlan *plan = survey_plan_of(printer, closures.items[i]);
        if (closures.items[i]->home != CLOSURE_ON_SINGLETON) continue;
        if (own.count && survey_plan_of(printer, own.items[0]) != plan) {
            print_singleton_class(printer, own, indentation);
            own.count = 0;
        }
        VECTOR_PUSH(printer->arena, plan->method->type_parameters.count ? &own : &shared,
                    closures.items[i]);
    }
    print_singleton_class(printer, own, indentation);
    print_singleton_class(printer, shared, indentation);
}

/* ---- Members that let moved code reach the user's class ---- */

static void print_base_method(Printer *printer, MethodSymbol *method, Name name) {
    const char *generics = spell_type_list(printer, method->type_parameters);
    write_format(printer, "private %s %s%s(%s)%s => base.%s%s(%s);",
                 spell_type(printer, method->symbol.type), name, generics,
                 spell_parameters(printer, method),
                 spell_constraints(printer, method->type_parameters),
                 naming_identifier(printer, method->symbol.name), generics,
                 spell_arguments(printer, method));
}

static void print_base_event(Printer *printer, const Symbol *event, Name name) {
    const char *inherited = naming_identifier(printer, event->name);
    write_format(printer,
                 "private event %s %s { add => base.%s += value; remove => base.%s -= value; }",
                 spell_type(printer, event->type), name, inherited, inherited);
}

/* An indexer has no name, so `name` is that of a type which tells it from the user's indexers. */
static void print_base_property(Printer *printer, PropertySymbol *property, Name name) {
    const char *type = spell_type(printer, property->symbol.type), *inherited;
    if (property->parameters.count) {
        MethodSymbol signature = {.parameters = property->parameters};
        write_format(printer, "private struct %s; private %s this[%s _, %s] {", name, type, name,
                     spell_parameters(printer, &signature));
        inherited = text_format(printer->arena, "base[%s]", spell_arguments(printer, &signature));
    } else {
        write_format(printer, "private %s %s {", type, name);
        inherited = text_format(printer->arena, "base.%s",
                                naming_identifier(printer, property->symbol.name));
    }
    MethodSymbol *setter = symbol_setter(printer->compiler, property);
    if (symbol_getter(printer->compiler, property)) write_format(printer, " get => %s;", inherited);
    if (setter && setter->symbol.access != ACCESS_PRIVATE && !SYMBOL_IS(setter, SYMBOL_INIT_ONLY))
        write_format(printer, " set => %s = value;", inherited);
    write_format(printer, " }");
}

static void print_base_access(Printer *printer, BaseAccess access) {
    MethodSymbol *method = as_method(access.member);
    if (!method) print_base_property(printer, as_property(access.member), access.name);
    else if (method->associated) print_base_event(printer, method->associated, access.name);
    else print_base_method(printer, method->unconstructed, access.name);
}

static void print_parameter_field(Printer *printer, const FieldSymbol *field, bool is_initialized) {
    const char *name = naming_identifier(printer, field->associated->name);
    write_format(printer, "private %s%s %s%s%s;",
                 SYMBOL_IS(field, SYMBOL_READONLY) ? "readonly " : "",
                 spell_type(printer, field->symbol.type), name, is_initialized ? " = " : "",
                 is_initialized ? name : "");
}

static void print_primary_members(Printer *printer, Additions *additions, Syntax *type,
                                  const char *indentation) {
    if (additions->primary_environments.count) {
        start_member(printer, indentation, 1);
        print_primary_forwarder(printer);
    }
    if (!additions->primary_plan) {
        for (uint32_t i = 0; i < additions->primary_captures.count; i++) {
            start_member(printer, indentation, 1);
            print_parameter_field(printer, additions->primary_captures.items[i], true);
        }
        return;
    }
    ParameterSymbols parameters = additions->primary_plan->method->parameters;
    for (uint32_t i = 0; i < parameters.count; i++) {
        if (!parameters.items[i]->capture_field) continue;
        start_member(printer, indentation, 1);
        print_parameter_field(printer, parameters.items[i]->capture_field, false);
    }
    start_member(printer, indentation, 1);
    print_primary_constructor(printer, type, writer_indentation(printer));
}

/* C# allows no class inside such a type. */
static bool is_variant(const TypeSymbol *type) {
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (type->arguments.items[i]->generic_flags & (GENERIC_COVARIANT | GENERIC_CONTRAVARIANT))
            return true;
    return false;
}

static bool has_classes(const Additions *additions) {
    for (uint32_t i = 0; i < additions->closures.count; i++)
        if (additions->closures.items[i]->home == CLOSURE_ON_SINGLETON) return true;
    return additions->environments.count > 0;
}

void print_additions(Printer *printer, Additions *additions, Syntax *type,
                     const char *indentation) {
    if (is_variant(additions->type) && has_classes(additions))
        print_refuse(printer, type,
                     "the closures of an interface with 'in' or 'out' type parameters");
    print_primary_members(printer, additions, type, indentation);
    for (uint32_t i = 0; i < additions->base_accesses.count; i++) {
        start_member(printer, indentation, 1);
        print_base_access(printer, additions->base_accesses.items[i]);
    }
    for (uint32_t i = 0; i < additions->closures.count; i++)
        if (additions->closures.items[i]->home != CLOSURE_ON_SINGLETON)
            print_method(printer, additions->closures.items[i], indentation, 1);
    for (uint32_t i = 0; i < additions->environments.count; i++)
        print_environment(printer, additions->environments.items[i], indentation);
    print_singletons(printer, additions->closures, indentation);
    write_line(printer, indentation, 0, "}");
}

/* Copies the head of a type up to its first parameter, and adds the environments; returns how far
 * it got. */
static uint32_t print_head_with_environments(Printer *printer, Syntax *type) {
    uint32_t first = type->type.parameters->start;
    write_source(printer, type->source, type->start, first);
    /* Nested types are not in scope there. */
    const char *qualifier =
        text_format(printer->arena, "%s.", spell_type(printer, printer->host->type));
    write_format(printer, "%s, ",
                 constructor_environment_parameters(printer, qualifier,
                                                    printer->host->primary_environments));
    return first;
}

/* Copies the head of a type without its primary constructor; returns how far it got. */
static uint32_t print_head_without_parameters(Printer *printer, Syntax *type) {
    const char *chars = type->source->text.chars;
    uint32_t open = type->type.parameters->start, close = open;
    while (chars[open] != '(' || open == type->type.parameters->start) open--;
    SYNTAX_EACH (parameter, type->type.parameters) close = parameter->end;
    while (chars[close++] != ')') continue;
    write_source(printer, type->source, type->start, open);
    if (!type->type.base_call) return close;
    write_source(printer, type->source, close, type->type.bases->end);
    return type->type.base_call->end;
}

/* The class that hoist supplied for pasted members has no text of its own. */
static void print_supplied_class(Printer *printer, Syntax *type) {
    write_format(printer, "%spartial class %s\n{",
                 type->modifiers & MODIFIER_STATIC ? "static " : "", type->name);
    SYNTAX_EACH (member, type->type.members) {
        start_member(printer, "", 1);
        Text head = {member->source->text.chars + member->start, member->focus - member->start};
        if (member->modifiers & MODIFIER_STATIC &&
            !strstr(text_copy(printer->arena, head), "static"))
            write_format(printer, "static ");
        Shift shift = writer_align(printer, member);
        print_node(printer, member);
        printer->shift = shift;
    }
}

void print_type_declaration(Printer *printer, Syntax *type) {
    Additions *outer = printer->host,
              *additions = printer->host = map_get(&printer->additions, map_key(type));
    NameScope scope = printer->scope;
    const char *indentation = writer_indentation(printer), *chars = type->source->text.chars;
    TypeSymbol *symbol = map_get(&printer->compiler->declared_types, map_key(type));
    printer->scope = additions ? additions->scope : symbol_scope(&symbol->symbol);
    if (type->is_synthetic) {
        print_supplied_class(printer, type);
        if (!additions) write_format(printer, "\n}");
    } else if (additions) {
        uint32_t start = !type->type.parameters    ? type->start
                         : additions->primary_plan ? print_head_without_parameters(printer, type)
                         : additions->primary_environments.count
                             ? print_head_with_environments(printer, type)
                             : type->start;
        uint32_t end = type->end - 1;
        bool has_braces = type->type.members != NULL || chars[end] == '}';
        while (has_braces && chars[end] != '}') end--;
        print_range(printer, type, start, end);
        if (!has_braces) write_line(printer, indentation, 0, "{");
    } else {
        print_range(printer, type, type->start, type->end);
    }
    if (additions) print_additions(printer, additions, type, indentation);
    printer->host = outer;
    printer->scope = scope;
}

/* ---- Types that C# cannot spell ---- */

static const char *numbered_parameters(Printer *printer, uint32_t count) {
    const char *list = "";
    for (uint32_t i = 1; i <= count; i++)
        list = spell_joined(printer, list, text_format(printer->arena, "T%u", i));
    return count ? text_format(printer->arena, "<%s>", list) : "";
}

static void print_anonymous_class(Printer *printer, TypeSymbol *type) {
    Arena *arena = printer->arena;
    const char *name = text_format(arena, "%s%s", naming_of(printer, type),
                                   numbered_parameters(printer, type->arity));
    const char *parameters = "", *properties = "", *tests = "", *hashes = "0", *parts = "",
               *copies = "";
    bool is_copied = map_get(&printer->copied_types, map_key(type)) != NULL;
    Symbols members = symbol_all_members(printer->compiler, type);
    for (uint32_t i = 0, number = 0; i < members.count; i++) {
        if (members.items[i]->kind != SYMBOL_PROPERTY) continue;
        const char *property = naming_identifier(printer, members.items[i]->name);
        parameters =
            spell_joined(printer, parameters, text_format(arena, "T%u %s", ++number, property));
        properties = text_format(arena, "%s    public T%u %s { get;%s } = %s;\n", properties,
                                 number, property, is_copied ? " init;" : "", property);
        copies = spell_joined(printer, copies, text_format(arena, "original.%s", property));
        tests = text_format(arena, "%s && Equals(this.%s, that.%s)", tests, property, property);
        hashes = text_format(arena, "(%s) * 31 + (this.%s?.GetHashCode() ?? 0)", hashes, property);
        parts = spell_joined(
            printer, parts, text_format(arena, "%s = {this.%s}", members.items[i]->name, property));
    }
    write_format(
        printer,
        "\n// An anonymous type, which needs a name to appear in a field or a signature.\n");
    write_format(printer, "sealed class %s(%s)\n{\n%s\n", name, parameters, properties);
    if (is_copied)
        write_format(printer, "    public %s(%s original) : this(%s) { }\n",
                     naming_of(printer, type), name, copies);
    write_format(printer, "    public override bool Equals(object other) => other is %s that%s;\n",
                 name, tests);
    write_format(printer, "    public override int GetHashCode() => %s;\n", hashes);
    write_format(printer, "    public override string ToString() => $\"{{ %s%s}}\";\n}\n", parts,
                 *parts ? " " : "");
}

static void print_anonymous_delegate(Printer *printer, TypeSymbol *type) {
    TypeSymbol *definition = symbol_type_definition(type);
    MethodSymbol *generic = symbol_delegate_invoke(printer->compiler, definition),
                 *actual = symbol_delegate_invoke(printer->compiler, type);
    MethodSymbol signature = *generic;
    signature.parameters = (ParameterSymbols){0};
    for (uint32_t i = 0; i < generic->parameters.count; i++) {
        const Constant *value =
            SYMBOL_IS(generic->parameters.items[i], SYMBOL_OPTIONAL)
                ? symbol_default_value(printer->compiler, generic->parameters.items[i])
                : NULL;
        VECTOR_PUSH(printer->arena, &signature.parameters,
                    (value && !constant_is_null(value) ? actual : generic)->parameters.items[i]);
    }
    TypeSymbols constrained = {0};
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (SYMBOL_IS(type->arguments.items[i], SYMBOL_REF_STRUCT))
            VECTOR_PUSH(printer->arena, &constrained, definition->arguments.items[i]);
    write_format(printer, "\n// The natural type of a function that no Func or Action fits.\n");
    write_format(printer, "delegate %s%s %s%s(%s)%s;\n",
                 symbol_ref_prefix(generic->symbol.ref_kind),
                 spell_type(printer, generic->symbol.type), naming_of(printer, type),
                 spell_type_list(printer, definition->arguments),
                 spell_parameters(printer, &signature), spell_constraints(printer, constrained));
}

void print_unspeakable_types(Printer *printer) {
    for (uint32_t i = 0; i < printer->unspeakable.count; i++) {
        TypeSymbol *type = printer->unspeakable.items[i];
        if (type->kind == TYPE_SYMBOL_CLASS) print_anonymous_class(printer, type);
        else print_anonymous_delegate(printer, type);
    }
}

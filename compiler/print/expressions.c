/* Copies code, and rewrites the expressions that closures touch. */
#include "compiler/print/printer.h"

/* ---- Reaching environments ---- */

static const char *member_of(Printer *printer, const char *owner, const char *member) {
    return string_equal(owner, "this") ? member
                                       : text_format(printer->arena, "%s.%s", owner, member);
}

static const char *path_to(Printer *printer, const Environment *target) {
    if (target->is_struct || target->function == printer->function)
        return naming_variable(printer, target);
    const char *path = "this";
    for (const Environment *at = printer->function->environment; at != target; at = at->parent)
        path = member_of(printer, path, naming_link(printer, at));
    return path;
}

const char *print_captured(Printer *printer, const Capture *capture) {
    return member_of(printer, path_to(printer, capture->environment), naming_of(printer, capture));
}

/* The user's `this`. */
static const char *path_to_instance(Printer *printer) {
    const Closure *function = printer->function;
    if (!function || function->home == CLOSURE_ON_THIS) return "this";
    const ClosurePlan *plan = survey_plan_of(printer, function);
    const Capture *capture = closures_capture_of(plan, (Symbol *)plan->method->this_parameter);
    if (capture) return print_captured(printer, capture);
    const Environment *outermost = function->environment;
    while (outermost->parent) outermost = outermost->parent;
    return member_of(printer, path_to(printer, outermost), naming_link(printer, outermost));
}

static const char *add_assignment(Printer *printer, const char *list, const char *field,
                                  const char *value) {
    return spell_joined(printer, list, text_format(printer->arena, "%s = %s", field, value));
}

const char *print_creation(Printer *printer, const Environment *environment, bool has_this) {
    const char *values = "";
    if (environment->link_name && (environment->parent || has_this))
        values =
            add_assignment(printer, values, naming_link(printer, environment),
                           environment->parent ? path_to(printer, environment->parent) : "this");
    for (uint32_t i = 0; i < environment->captures.count; i++) {
        const Capture *capture = environment->captures.items[i];
        const ParameterSymbol *parameter = as_parameter(capture->variable);
        if (parameter && (has_this || !parameter->is_this))
            values = add_assignment(
                printer, values, naming_of(printer, capture),
                parameter->is_this ? "this" : naming_identifier(printer, parameter->symbol.name));
    }
    return text_format(printer->arena, *values ? "new %s { %s }" : "new %s()%s",
                       spell_environment(printer, environment), values);
}

/* ---- Closures ---- */

/* The method, with its receiver and type arguments; `used` is how the code constructs it. */
static const char *method_of(Printer *printer, const Closure *closure, const MethodSymbol *used) {
    TypeSymbols arguments = {0};
    for (uint32_t i = 0; i + used->type_arguments.count < closure->type_parameters.count; i++)
        VECTOR_PUSH(printer->arena, &arguments, closure->type_parameters.items[i]);
    for (uint32_t i = 0; i < used->type_arguments.count; i++)
        VECTOR_PUSH(printer->arena, &arguments, used->type_arguments.items[i]);
    const char *name = text_format(printer->arena, "%s%s", naming_of(printer, closure),
                                   spell_type_list(printer, arguments));
    switch (closure->home) {
    case CLOSURE_ON_ENVIRONMENT:
        return member_of(printer, path_to(printer, closure->environment), name);
    case CLOSURE_ON_THIS: return member_of(printer, path_to_instance(printer), name);
    case CLOSURE_ON_SINGLETON:
        return text_format(printer->arena, "%s.%s.%s", print_singleton(printer, closure),
                           printer->style == PRINTED_NAMES_ROSLYN ? "<>9" : "Instance", name);
    default: return name;
    }
}

static bool is_operand(const Printer *printer, const Syntax *syntax) {
    SyntaxKind parent = survey_parent(printer, syntax)->kind;
    return parent == SYNTAX_MEMBER || parent == SYNTAX_LIST_INITIALIZER ||
           (parent >= SYNTAX_CALL && parent <= SYNTAX_IS && parent != SYNTAX_ASSIGNMENT &&
            parent != SYNTAX_CONDITIONAL);
}

static void print_lambda(Printer *printer, Syntax *syntax, const Closure *closure) {
    const char *creation =
        text_format(printer->arena, "new %s(%s)", spell_type(printer, closure->node->type),
                    method_of(printer, closure, closure->node->method));
    if (!closure->cache_name) {
        write_format(printer, "%s", creation);
        return;
    }
    const char *home = closure->environment ? path_to(printer, closure->environment)
                                            : print_singleton(printer, closure);
    write_format(printer, is_operand(printer, syntax) ? "(%s ?\?= %s)" : "%s ?\?= %s",
                 member_of(printer, home, naming_cache(printer, closure)), creation);
}

static bool has_named_argument(const Syntax *call) {
    SYNTAX_EACH (argument, call->call.arguments)
        if (argument->name) return true;
    return false;
}

static void print_local_call(Printer *printer, Syntax *call, const Reference *reference) {
    const Closure *closure = closures_closure_of(reference->plan, reference->node->method);
    bool come_first = closure_takes_environments_first(closure);
    const char *environments = "",
               *separator = call->call.arguments && closure->struct_environments.count ? ", " : "";
    for (uint32_t i = 0; i < closure->struct_environments.count; i++) {
        Name name = naming_variable(printer, closure->struct_environments.items[i]);
        environments = spell_joined(printer, environments,
                                    !come_first && has_named_argument(call)
                                        ? text_format(printer->arena, "%s: ref %s", name, name)
                                        : text_format(printer->arena, "ref %s", name));
    }
    write_format(printer, "%s(", method_of(printer, closure, reference->node->method));
    if (come_first) write_format(printer, "%s%s", environments, separator);
    print_range(printer, call, call->focus + 1, call->end - 1);
    if (!come_first) write_format(printer, "%s%s", separator, environments);
    write_format(printer, ")");
}

/* ---- Names ---- */

static const char *variable_of(Printer *printer, const Bound *node, const ClosurePlan *plan) {
    if (node->kind == BOUND_PROPERTY)
        return text_format(printer->arena, "%s.%s", variable_of(printer, node->receiver, plan),
                           naming_identifier(printer, node->property->symbol.name));
    const Symbol *variable =
        node->kind == BOUND_LOCAL ? &node->local->symbol : &node->parameter->symbol;
    const Capture *capture = closures_capture_of(plan, variable);
    return capture ? print_captured(printer, capture) : naming_identifier(printer, variable->name);
}

static void print_instance_use(Printer *printer, Syntax *syntax) {
    const char *instance = path_to_instance(printer);
    if (string_equal(instance, "this")) {
        print_range(printer, syntax, syntax->start, syntax->end);
    } else if (syntax->kind == SYNTAX_NAME) {
        write_format(printer, "%s.%.*s", instance, TEXT_ARGS(syntax_text(syntax)));
    } else if (syntax->kind == SYNTAX_MEMBER) {
        write_format(printer, "%s.%s", instance, naming_of(printer, syntax));
        print_range(printer, syntax, syntax->focus + (uint32_t)strlen(syntax->name), syntax->end);
    } else if (syntax->kind == SYNTAX_INDEX) {
        write_format(printer, "%s[default(%s), ", instance, naming_of(printer, syntax));
        print_range(printer, syntax, syntax->focus + 1, syntax->end);
    } else {
        write_format(printer, "%s", instance);
    }
}

static void print_backing_field_use(Printer *printer, Syntax *syntax, const FieldSymbol *field) {
    Name name = naming_of(printer, field);
    if (!name) print_range(printer, syntax, syntax->start, syntax->end);
    else
        write_format(printer, "%s",
                     SYMBOL_IS(field, SYMBOL_STATIC)
                         ? name
                         : member_of(printer, path_to_instance(printer), name));
}

static void print_method_group(Printer *printer, Syntax *syntax, const Reference *reference) {
    Bound *creation = reference->node;
    const Closure *closure =
        reference->plan ? closures_closure_of(reference->plan, creation->method) : NULL;
    bool names_type = SYMBOL_IS(creation->type, SYMBOL_ANONYMOUS);
    if (names_type) write_format(printer, "new %s(", spell_type(printer, creation->type));
    if (closure) write_format(printer, "%s", method_of(printer, closure, creation->method));
    else if (syntax->kind == SYNTAX_NAME && creation->receiver) print_instance_use(printer, syntax);
    else print_range(printer, syntax, syntax->start, syntax->end);
    if (names_type) write_format(printer, ")");
}

/* ---- Anonymous objects and the calls of a query ---- */

static void print_list(Printer *printer, Syntax *head) {
    SYNTAX_EACH (item, head) {
        print_node(printer, item->kind == SYNTAX_ARGUMENT ? item->unary.operand : item);
        if (item->next) write_format(printer, ", ");
    }
}

static void print_anonymous_object(Printer *printer, Syntax *syntax, TypeSymbol *type) {
    if (!naming_of(printer, symbol_type_definition(type)) && !syntax->is_synthetic) {
        print_range(printer, syntax, syntax->start, syntax->end);
    } else if (syntax->kind == SYNTAX_WITH) {
        map_put(printer->arena, &printer->copied_types, map_key(symbol_type_definition(type)),
                type);
        write_format(printer, "new %s(", spell_type(printer, type));
        print_node(printer, syntax->binary.left);
        write_format(printer, ") ");
        print_node(printer, syntax->binary.right);
    } else {
        write_format(printer, "new %s(", spell_type(printer, type));
        print_list(printer, syntax->list.items);
        write_format(printer, ")");
    }
}

static bool binds_tightly(const Syntax *syntax) {
    return syntax->kind <= SYNTAX_INDEX || syntax->kind == SYNTAX_NEW ||
           syntax->kind == SYNTAX_NEW_ARRAY;
}

static void print_query_call(Printer *printer, Syntax *call, const char *indentation) {
    Syntax *member = call->call.target, *receiver = member->member.target;
    if (receiver->is_synthetic) {
        print_query_call(printer, receiver, indentation);
    } else {
        write_format(printer, "%s", binds_tightly(receiver) ? "" : "(");
        print_node(printer, receiver);
        write_format(printer, "%s", binds_tightly(receiver) ? "" : ")");
    }
    if (indentation) write_new_line(printer, indentation, INDENT);
    write_format(printer, ".%s", member->name);
    if (member->member.type_arguments)
        write_format(printer, "<%.*s>", TEXT_ARGS(syntax_text(member->member.type_arguments)));
    write_format(printer, "(");
    print_list(printer, call->call.arguments);
    write_format(printer, ")");
}

/* ---- Variables declared in expressions ---- */

typedef struct Copies {
    Printer *printer;
    Lines lines;
} Copies;

static bool add_copy(Syntax *node, void *context) {
    Copies *copies = context;
    Printer *printer = copies->printer;
    const Capture *capture = survey_declared(printer, node);
    if (capture)
        VECTOR_PUSH(printer->arena, &copies->lines,
                    text_format(printer->arena, "%s = %s", print_captured(printer, capture),
                                naming_identifier(printer, capture->variable->name)));
    return node->kind != SYNTAX_CATCH;
}

Lines print_pattern_copies(Printer *printer, Syntax *pattern) {
    Copies copies = {printer, {0}};
    syntax_walk(pattern, add_copy, &copies);
    return copies.lines;
}

void print_copies_as_condition(Printer *printer, Lines copies) {
    for (uint32_t i = 0; i < copies.count; i++)
        write_format(printer, "%s(%s) is var _", i ? " && " : "", copies.items[i]);
}

/* A pattern cannot match into a field, so its variables are copied there once it has matched. */
static void print_is(Printer *printer, Syntax *node) {
    bool is_negated = false;
    for (Syntax *pattern = node->is.pattern; pattern->kind == SYNTAX_NOT_PATTERN;
         pattern = pattern->unary.operand)
        is_negated = !is_negated;
    write_format(printer, "(");
    print_range(printer, node, node->start, node->end);
    write_format(printer, "%s", is_negated ? " || !(" : " && ");
    print_copies_as_condition(printer, print_pattern_copies(printer, node->is.pattern));
    write_format(printer, "%s", is_negated ? "))" : ")");
}

void print_alternative(Printer *printer, Syntax *node, bool copies_in_guard) {
    Lines copies = print_pattern_copies(printer, node->arm.pattern);
    Syntax *guard = node->arm.guard, *value = node->arm.value;
    if (!copies_in_guard || !copies.count) {
        print_range(printer, node, node->start, node->end);
        return;
    }
    uint32_t head_end = guard ? guard->start : value ? value->start : node->end;
    if (!guard) {
        const char *chars = node->source->text.chars;
        while (chars[head_end] != '=' || chars[head_end + 1] != '>') head_end--;
    }
    print_range(printer, node, node->start, head_end);
    if (!guard) write_format(printer, "when ");
    print_copies_as_condition(printer, copies);
    write_format(printer, "%s", guard ? " && (" : " ");
    if (guard) print_node(printer, guard);
    if (guard) write_format(printer, ")");
    print_range(printer, node, guard ? guard->end : head_end, node->end);
}

static void print_designation(Printer *printer, Syntax *designation, const Syntax *type) {
    const Capture *capture = survey_declared(printer, designation);
    if (capture) {
        write_format(printer, "%s", print_captured(printer, capture));
    } else if (designation->kind != SYNTAX_TUPLE_DESIGNATION) {
        write_format(printer, "%.*s %.*s", TEXT_ARGS(syntax_text(type)),
                     TEXT_ARGS(syntax_text(designation)));
    } else {
        write_format(printer, "(");
        SYNTAX_EACH (item, designation->list.items) {
            print_designation(printer, item, type);
            write_format(printer, "%s", item->next ? ", " : ")");
        }
    }
}

/* ---- Any node ---- */

static bool spans_lines(const Syntax *node) {
    return memchr(syntax_text(node).chars, '\n', syntax_text(node).length) != NULL;
}

/* Its operand may be a variable that has moved out of reach. */
static bool is_nameof_near_closures(Printer *printer, Syntax *call) {
    if (call->call.target->kind != SYNTAX_NAME || call->call.target->token != TOKEN_NAMEOF ||
        !call->call.arguments)
        return false;
    if (map_get_number(&printer->name_counts, map_key(call->call.target->name)) > 1) return false;
    while (call && !map_get(&printer->function_plans, map_key(call)))
        call = survey_parent(printer, call);
    return call != NULL;
}

static bool is_rewritten(Printer *printer, Syntax *node) {
    if (syntax_is_statement(node)) return statement_is_rewritten(printer, node);
    if (node->kind >= SYNTAX_UNIT) return member_is_rewritten(printer, node);
    if (map_get(&printer->references, map_key(node)) || map_get(&printer->closures, map_key(node)))
        return true;
    switch (node->kind) {
    case SYNTAX_LAMBDA:
    case SYNTAX_ANONYMOUS_METHOD:
    case SYNTAX_QUERY: return true;
    case SYNTAX_LITERAL:
    case SYNTAX_INTERPOLATED_STRING: return spans_lines(node);
    case SYNTAX_CALL: return node->is_synthetic || is_nameof_near_closures(printer, node);
    case SYNTAX_IS: return print_pattern_copies(printer, node->is.pattern).count > 0;
    case SYNTAX_SWITCH_ARM: return print_pattern_copies(printer, node->arm.pattern).count > 0;
    case SYNTAX_DECLARATION: return print_pattern_copies(printer, node).count > 0;
    default: return false;
    }
}

static void print_reference(Printer *printer, Syntax *syntax, const Reference *reference) {
    switch (reference->node->kind) {
    case BOUND_THIS: print_instance_use(printer, syntax); break;
    case BOUND_FIELD: print_backing_field_use(printer, syntax, reference->node->field); break;
    case BOUND_CALL: print_local_call(printer, syntax, reference); break;
    case BOUND_NEW_DELEGATE: print_method_group(printer, syntax, reference); break;
    case BOUND_NEW: print_anonymous_object(printer, syntax, reference->node->type); break;
    default: write_format(printer, "%s", variable_of(printer, reference->node, reference->plan));
    }
}

/* The lines of a string are part of its value. */
static void print_unshifted(Printer *printer, Syntax *node) {
    Shift shift = printer->shift;
    printer->shift = (Shift){0};
    print_range(printer, node, node->start, node->end);
    printer->shift = shift;
}

static void print_rewritten(Printer *printer, Syntax *node) {
    const Reference *reference = map_get(&printer->references, map_key(node));
    const Closure *closure = map_get(&printer->closures, map_key(node));
    if (syntax_is_statement(node)) print_statement(printer, node);
    else if (node->kind >= SYNTAX_UNIT) print_member(printer, node);
    else if (reference) print_reference(printer, node, reference);
    else if (closure) print_lambda(printer, node, closure);
    else if (node->kind == SYNTAX_QUERY && survey_expanded(printer, node) != node)
        print_query_call(printer, survey_expanded(printer, node),
                         spans_lines(node) ? writer_indentation(printer) : NULL);
    else if (node->kind == SYNTAX_CALL && node->is_synthetic) print_query_call(printer, node, NULL);
    else if (node->kind == SYNTAX_CALL)
        write_format(printer, "\"%s\"", node->call.arguments->unary.operand->name);
    else if (node->kind == SYNTAX_IS) print_is(printer, node);
    else if (node->kind == SYNTAX_SWITCH_ARM) print_alternative(printer, node, true);
    else if (node->kind == SYNTAX_DECLARATION)
        print_designation(printer, node->declaration.designation, node->declaration.type);
    else if (node->kind == SYNTAX_LITERAL || node->kind == SYNTAX_INTERPOLATED_STRING)
        print_unshifted(printer, node);
    else write_format(printer, "default"); /* a function in code that is never compiled */
}

typedef struct Copy {
    Printer *printer;
    Syntax *root;
    uint32_t position, end;
} Copy;

static bool copy_up_to(Syntax *node, void *context) {
    Copy *copy = context;
    if (node->end <= copy->position || node->start >= copy->end) return false;
    if (node == copy->root || node->start < copy->position || node->end > copy->end ||
        !is_rewritten(copy->printer, node))
        return true;
    write_source(copy->printer, node->source, copy->position, node->start);
    print_rewritten(copy->printer, node);
    copy->position = node->end;
    return false;
}

void print_range(Printer *printer, Syntax *node, uint32_t start, uint32_t end) {
    Copy copy = {printer, node, start, end};
    syntax_walk(node, copy_up_to, &copy);
    write_source(printer, node->source, copy.position, end);
}

void print_node(Printer *printer, Syntax *node) {
    writer_note_origin(printer, syntax_location(node));
    if (is_rewritten(printer, node)) print_rewritten(printer, node);
    else print_range(printer, node, node->start, node->end);
}

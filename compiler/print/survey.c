/* Attaches to syntax nodes what the bound trees and closure plans say about them. */
#include "compiler/bind/binder.h"
#include "compiler/print/printer.h"

typedef struct Survey {
    Printer *printer;
    MethodSymbol *method;
    ClosurePlan *plan;
    Closure *function;
    Map *owners; /* the plan that a closure's or a scope's syntax was first met in */
} Survey;

/* The list, of any kind of VECTOR, that a map holds for a key. */
static void *list_in(Printer *printer, Map *map, uint64_t key) {
    if (!map_get(map, key)) map_put(printer->arena, map, key, ARENA_NEW(printer->arena, Lines));
    return map_get(map, key);
}

Environments survey_environments_at(const Printer *printer, const Syntax *syntax, Anchor anchor) {
    const Environments *environments = map_get(&printer->anchors, map_key(syntax) + anchor);
    return environments ? *environments : (Environments){0};
}

Syntax *survey_expanded(const Printer *printer, Syntax *syntax) {
    Syntax *calls = syntax->kind == SYNTAX_QUERY
                        ? map_get(&printer->compiler->expanded_queries, map_key(syntax))
                        : NULL;
    return calls ? calls : syntax;
}

/* ---- The shape of the syntax ---- */

static void note_constants(Printer *printer, Syntax *parent, Syntax *locals) {
    if (parent->kind == SYNTAX_SWITCH_SECTION) parent = survey_parent(printer, parent);
    VECTOR(Syntax *) *constants = list_in(printer, &printer->constants_of, map_key(parent));
    VECTOR_PUSH(printer->arena, constants, locals);
}

static bool link_children(Syntax *node, void *context) {
    Printer *printer = context;
    Syntax *calls = survey_expanded(printer, node);
    if (calls != node) {
        map_put(printer->arena, &printer->parents, map_key(calls), node);
        syntax_walk(calls, link_children, printer);
        return false;
    }
    for (uint32_t i = 0; i < syntax_child_count(node->kind); i++) {
        SYNTAX_EACH (child, node->children[i]) {
            map_put(printer->arena, &printer->parents, map_key(child), node);
            if (child->kind == SYNTAX_LOCALS && child->modifiers & MODIFIER_CONST)
                note_constants(printer, node, child);
        }
    }
    return true;
}

static Additions *additions_for(Survey *survey, Syntax *syntax) {
    Printer *printer = survey->printer;
    while (syntax && syntax->kind != SYNTAX_TYPE_DECLARATION)
        syntax = survey_parent(printer, syntax);
    Additions *additions =
        syntax ? map_get(&printer->additions, map_key(syntax)) : &printer->top_level;
    if (!additions) {
        additions = ARENA_NEW(printer->arena, Additions);
        map_put(printer->arena, &printer->additions, map_key(syntax), additions);
    }
    if (additions->type) return additions;
    additions->type = symbol_enclosing_type(&survey->method->symbol);
    additions->scope = (NameScope){&additions->type->symbol, survey->method->symbol.imports};
    for (uint32_t i = 0; i < additions->type->declaration->parts.count; i++) {
        TypePart part = additions->type->declaration->parts.items[i];
        if (part.syntax == syntax) additions->scope.imports = part.imports;
    }
    return additions;
}

/* ---- Where environments are made ---- */

static bool is_function_syntax(const Syntax *syntax) {
    switch (syntax->kind) {
    case SYNTAX_LAMBDA:
    case SYNTAX_ANONYMOUS_METHOD:
    case SYNTAX_LOCAL_FUNCTION:
    case SYNTAX_METHOD:
    case SYNTAX_CONSTRUCTOR:
    case SYNTAX_DESTRUCTOR:
    case SYNTAX_OPERATOR:
    case SYNTAX_ACCESSOR: return true;
    default: return false;
    }
}

static uint64_t anchor_key(const Syntax *syntax, Anchor anchor) {
    return map_key(syntax) + anchor;
}

/* The nearest place around a piece of code where an environment can be made as often as it runs. */
static uint64_t anchor_around(const Printer *printer, Syntax *syntax) {
    for (Syntax *parent; (parent = survey_parent(printer, syntax)) != NULL; syntax = parent) {
        bool is_loop = parent->kind >= SYNTAX_WHILE && parent->kind <= SYNTAX_FOR;
        if (syntax->kind == SYNTAX_BLOCK)
            return anchor_key(is_function_syntax(parent) ? parent : syntax, ANCHOR_INSIDE);
        if (is_loop && syntax == parent->loop.condition)
            return anchor_key(syntax, ANCHOR_EXPRESSION);
        if (is_loop && parent->loop.steps && syntax->start >= parent->loop.steps->start &&
            syntax != parent->loop.body)
            return anchor_key(parent->loop.steps, ANCHOR_EXPRESSION);
        if (is_loop && syntax != parent->loop.body) continue;
        if (parent->kind == SYNTAX_USING && syntax == parent->guarded.resource) continue;
        if (syntax_is_statement(syntax) && syntax->kind != SYNTAX_SWITCH_SECTION &&
            syntax->kind != SYNTAX_CASE_LABEL)
            return anchor_key(syntax, ANCHOR_BEFORE);
        if (parent->kind == SYNTAX_CATCH) return anchor_key(syntax, ANCHOR_EXPRESSION);
        if (is_function_syntax(parent) || parent->kind == SYNTAX_TYPE_DECLARATION)
            return anchor_key(parent, ANCHOR_INSIDE);
        bool initializes_field = parent->kind == SYNTAX_VARIABLE &&
                                 survey_parent(printer, parent)->kind != SYNTAX_LOCALS;
        if (initializes_field || parent->kind == SYNTAX_PROPERTY)
            return anchor_key(syntax, ANCHOR_EXPRESSION);
    }
    return anchor_key(syntax, ANCHOR_INSIDE);
}

static Syntax *syntax_of_function(const Survey *survey, const Closure *function) {
    if (function) return closure_syntax(function);
    Syntax *syntax = survey->method->symbol.syntax;
    if (survey->method->body_kind == BODY_TOP_LEVEL) return survey_parent(survey->printer, syntax);
    return survey->method->body_syntax ? survey_parent(survey->printer, survey->method->body_syntax)
                                       : syntax;
}

static uint64_t anchor_of(const Survey *survey, const Environment *environment,
                          const Bound *parent) {
    const Bound *scope = environment->scope;
    Syntax *syntax = scope->syntax;
    const Closure *function = environment->function;
    if (!parent || (function && scope == function->node->body))
        return anchor_key(syntax_of_function(survey, function), ANCHOR_INSIDE);
    if (scope->kind == BOUND_LOOP && syntax->kind == SYNTAX_DO)
        return anchor_key(syntax, ANCHOR_INSIDE);
    if (scope->kind == BOUND_LOOP && syntax->loop.condition)
        return anchor_key(syntax->loop.condition, ANCHOR_EXPRESSION);
    if (scope->kind == BOUND_CATCH)
        return syntax->handler.filter ? anchor_key(syntax->handler.filter, ANCHOR_EXPRESSION)
                                      : anchor_key(syntax, ANCHOR_INSIDE);
    if (parent->kind == BOUND_FOREACH && scope == parent->body && syntax->kind == SYNTAX_FOREACH)
        return anchor_key(syntax, ANCHOR_INSIDE);
    if (syntax->kind == SYNTAX_VARIABLE || syntax->kind == SYNTAX_PROPERTY) {
        Syntax *value =
            syntax->kind == SYNTAX_VARIABLE ? syntax->variable.value : syntax->property.value;
        if (value) syntax = value;
    }
    return anchor_around(survey->printer, syntax);
}

/* An initializer is part of each constructor, but is printed once. */
static bool claims(Survey *survey, const Syntax *syntax) {
    if (!map_get(survey->owners, map_key(syntax)))
        map_put(survey->printer->arena, survey->owners, map_key(syntax), survey->plan);
    return map_get(survey->owners, map_key(syntax)) == survey->plan;
}

static void note_environment(Survey *survey, Environment *environment, const Bound *parent) {
    Printer *printer = survey->printer;
    uint64_t key = anchor_of(survey, environment, parent);
    Syntax *anchor = (Syntax *)(uintptr_t)(key & ~(uint64_t)7);
    if (!claims(survey, anchor)) return;
    Environments *anchored = list_in(printer, &printer->anchors, key);
    Additions *additions = additions_for(survey, anchor);
    VECTOR_PUSH(printer->arena, anchored, environment);
    VECTOR_PUSH(printer->arena, &additions->environments, environment);
    map_put(printer->arena, &printer->plans, map_key(environment), survey->plan);

    for (uint32_t i = 0; i < environment->captures.count; i++) {
        Capture *capture = environment->captures.items[i];
        if (capture->variable->kind == SYMBOL_LOCAL)
            map_put(printer->arena, &printer->declared, map_key(capture->variable->syntax),
                    capture);
    }
}

/* False if another constructor has it. */
static bool note_closure(Survey *survey, Closure *closure) {
    Printer *printer = survey->printer;
    Syntax *syntax = closure_syntax(closure);
    if (!claims(survey, syntax)) return false;
    Additions *additions = additions_for(survey, syntax);
    /* `new D(() => ...)` makes one delegate, not two. */
    while (closure->node->flags & FLAG_EXPLICIT && syntax->kind != SYNTAX_NEW)
        syntax = survey_parent(printer, syntax);
    map_put(printer->arena, &printer->closures, map_key(syntax), closure);
    map_put(printer->arena, &printer->plans, map_key(closure), survey->plan);
    Closures *neighbours =
        closure->environment ? list_in(printer, &printer->residents, map_key(closure->environment))
                             : &additions->closures;
    VECTOR_PUSH(printer->arena, neighbours, closure);
    if (closure->home == CLOSURE_ON_THIS && survey->method->body_kind == BODY_PRIMARY_CONSTRUCTOR)
        additions->primary_plan = survey->plan;
    return true;
}

/* ---- What names refer to ---- */

static void refer(Survey *survey, const Syntax *syntax, Bound *node) {
    Printer *printer = survey->printer;
    Reference reference = {node, survey->plan};
    if (!map_get(&printer->references, map_key(syntax)))
        map_put(printer->arena, &printer->references, map_key(syntax),
                arena_copy(printer->arena, &reference, sizeof reference));
}

static bool is_range_variable(const Bound *node) {
    while (node && node->kind == BOUND_PROPERTY) node = node->receiver;
    return node && node->kind == BOUND_PARAMETER && node->parameter->symbol.name &&
           text_starts_with(name_text(node->parameter->symbol.name), TRANSPARENT_IDENTIFIER);
}

/* The name or member access in `M`, `(M)`, `(D)M` or `new D(M)`; or a call's target. */
static Syntax *method_group_in(Syntax *syntax) {
    for (;;) {
        if (syntax->kind == SYNTAX_CALL) syntax = syntax->call.target;
        else if (syntax->kind == SYNTAX_CAST) syntax = syntax->typed.operand;
        else if (syntax->kind == SYNTAX_NEW && syntax->creation.arguments)
            syntax = syntax->creation.arguments;
        else if (syntax->kind == SYNTAX_PARENTHESIZED || syntax->kind == SYNTAX_ARGUMENT)
            syntax = syntax->unary.operand;
        else return syntax;
    }
}

static bool is_in_another_class(const Survey *survey) {
    return survey->function && survey->function->home == CLOSURE_ON_ENVIRONMENT;
}

static void note_base_access(Survey *survey, Bound *node) {
    Printer *printer = survey->printer;
    Syntax *access = survey_parent(printer, node->receiver->syntax);
    if (node->receiver->syntax->kind != SYNTAX_BASE) return;
    if (map_get(&printer->references, map_key(access))) return;
    BaseAccess helper = {
        node->symbol, naming_numbered(printer, text_format(printer->arena, "Base%s",
                                                           access->name ? access->name : "Item"))};
    VECTOR_PUSH(printer->arena, &additions_for(survey, access)->base_accesses, helper);
    naming_set(printer, access, helper.name);
    refer(survey, access, node->receiver);
}

static void note_primary_capture(Survey *survey, Bound *node) {
    Symbol *associated = node->field->associated;
    if (!associated || associated->kind != SYMBOL_PARAMETER ||
        naming_of(survey->printer, node->field))
        return;
    naming_set(survey->printer, node->field, associated->name);
    VECTOR_PUSH(survey->printer->arena, &additions_for(survey, node->syntax)->primary_captures,
                node->field);
}

/* `field` means nothing outside its property, so one that a closure uses is declared. */
static void note_backing_field(Survey *survey, Bound *node) {
    Printer *printer = survey->printer;
    const Symbol *property = node->field->associated;
    if (node->syntax == property->syntax || property->syntax->kind != SYNTAX_PROPERTY ||
        !(property->syntax->modifiers & MODIFIER_USES_FIELD))
        return;
    refer(survey, node->syntax, node);
    if (!survey->function || naming_of(printer, node->field)) return;
    naming_set(
        printer, node->field,
        naming_numbered(printer, text_format(printer->arena, "%sField", property->syntax->name)));
    map_put(printer->arena, &printer->backing_fields, map_key(property->syntax), node->field);
}

static void note_member_use(Survey *survey, Bound *node) {
    if (node->kind == BOUND_FIELD && as_property(node->field->associated))
        note_backing_field(survey, node);
    bool is_method = node->kind == BOUND_CALL || node->kind == BOUND_NEW_DELEGATE;
    if (node->receiver && node->receiver->kind == BOUND_THIS && is_in_another_class(survey)) {
        if (node->kind == BOUND_FIELD) note_primary_capture(survey, node);
        else if (node->receiver->flags & FLAG_BASE) note_base_access(survey, node);
    }
    if (is_method && node->method->kind == METHOD_SYMBOL_LOCAL_FUNCTION)
        refer(survey, node->kind == BOUND_CALL ? node->syntax : method_group_in(node->syntax),
              node);
    else if (node->kind == BOUND_NEW_DELEGATE && SYMBOL_IS(node->type, SYMBOL_ANONYMOUS))
        refer(survey, method_group_in(node->syntax), node);
    else if (node->kind == BOUND_PROPERTY && node->syntax->kind == SYNTAX_NAME &&
             is_range_variable(node))
        refer(survey, node->syntax, node);
}

static void note_reference(Survey *survey, Bound *node) {
    Syntax *syntax = node->syntax;
    switch (node->kind) {
    case BOUND_LOCAL:
    case BOUND_PARAMETER: {
        Symbol *variable =
            node->kind == BOUND_LOCAL ? &node->local->symbol : &node->parameter->symbol;
        if (survey->plan && syntax->kind == SYNTAX_NAME && syntax->name == variable->name)
            refer(survey, syntax, node);
        break;
    }
    case BOUND_THIS:
        if (survey->function && (syntax->kind == SYNTAX_NAME || syntax->kind == SYNTAX_THIS ||
                                 syntax->kind == SYNTAX_BASE))
            refer(survey, syntax, node);
        break;
    case BOUND_NEW:
        if (syntax->kind == SYNTAX_NEW_ANONYMOUS || syntax->kind == SYNTAX_WITH)
            if (SYMBOL_IS(node->type, SYMBOL_ANONYMOUS)) refer(survey, syntax, node);
        break;
    case BOUND_CALL:
    case BOUND_NEW_DELEGATE:
    case BOUND_FIELD:
    case BOUND_PROPERTY: note_member_use(survey, node); break;
    default: break;
    }
}

typedef struct Visit {
    Survey *survey;
    Bound *parent;
} Visit;

static void visit(void *context, Bound *node) {
    Survey *survey = ((Visit *)context)->survey;
    Closure *outer = survey->function;
    Environment *environment = survey->plan ? closures_environment_at(survey->plan, node) : NULL;
    if (environment) note_environment(survey, environment, ((Visit *)context)->parent);
    if (node->kind == BOUND_LAMBDA || node->kind == BOUND_LOCAL_FUNCTION) {
        Closure *closure = closures_closure_of(survey->plan, node->method);
        if (!closure || !note_closure(survey, closure)) return;
        survey->function = closure;
    }
    if (node->syntax) note_reference(survey, node);
    bound_visit_children(node, visit, &(Visit){survey, node});
    survey->function = outer;
}

/* A primary constructor has no body in which to make an environment. */
static void place_primary_environments(Survey *survey) {
    Printer *printer = survey->printer;
    Syntax *type = survey->method->symbol.syntax;
    Environments *outer = map_get(&printer->anchors, anchor_key(type, ANCHOR_INSIDE));
    if (!outer) return;
    Additions *additions = additions_for(survey, type);
    Syntax *user = additions->primary_plan ? NULL : constructor_sole_user(printer, survey->method);
    if (!user) {
        bool needs_this =
            additions->primary_plan || constructor_instance_stores(printer, *outer).count;
        if (!needs_this && type->type.parameters && !SYMBOL_IS(additions->type, SYMBOL_RECORD) &&
            constructor_must_stay_primary(printer, additions->type))
            additions->primary_environments = *outer;
        else additions->primary_plan = survey->plan;
        return;
    }
    Environments inner = survey_environments_at(printer, user, ANCHOR_EXPRESSION);
    for (uint32_t i = 0; i < inner.count; i++) VECTOR_PUSH(printer->arena, outer, inner.items[i]);
    map_put(printer->arena, &printer->anchors, anchor_key(user, ANCHOR_EXPRESSION), outer);
}

static void survey_method(Printer *printer, MethodSymbol *method, Map *owners) {
    Survey survey = {printer, method, closures_analyze(printer->compiler, method), NULL, owners};
    if (survey.plan) {
        naming_plan(printer, survey.plan);
        Syntax *syntax = syntax_of_function(&survey, NULL);
        if (syntax) map_put(printer->arena, &printer->function_plans, map_key(syntax), survey.plan);
    }
    visit(&(Visit){&survey, NULL}, method->body);
    if (method->body_kind == BODY_PRIMARY_CONSTRUCTOR) place_primary_environments(&survey);
}

void survey_program(Printer *printer) {
    Compiler *compiler = printer->compiler;
    Map owners = {0};
    naming_count_declarations(printer);
    for (uint32_t i = 0; i < compiler->units.count; i++)
        syntax_walk(compiler->units.items[i], link_children, printer);
    for (uint32_t i = 0; i < compiler->types.count; i++) {
        Symbols members = compiler->types.items[i]->declaration->members;
        for (uint32_t j = 0; j < members.count; j++) {
            MethodSymbol *method = as_method(members.items[j]);
            if (method && method->body && method->body_kind != BODY_NONE)
                survey_method(printer, method, &owners);
        }
    }
}

/* Carries out a closure plan: declares the environments, turns captured variables into their fields
   and lambdas and local functions into methods, and makes delegates for those. */
#include "compiler/lower/closures.h"
#include "compiler/lower/lowering.h"

typedef struct Frame {
    TypeSymbol *type;
    MethodSymbol *constructor;
    FieldSymbol *link;
    LocalSymbol *instance;              /* in the function that makes it */
    const Environment *reached_through; /* an inner one whose link is used instead of that local */
} Frame;

typedef struct Rewriter {
    Compiler *compiler;
    Arena *arena;
    MethodSymbol *member;
    TypeSymbol *type;
    const ClosurePlan *plan; /* NULL if only method groups may need rewriting */
    Frame *frames;           /* for each environment */
    MethodSymbols methods;   /* for each closure */
    Map fields;              /* for each captured variable */
    const Closure *current;

    /* A constructor may store `this` only once it has called another constructor. */
    bool awaits_constructor_call;
    BoundList deferred;
} Rewriter;

static Bound *rewrite(void *context, Bound *node);

static Site site_of(const Rewriter *rewriter, const Bound *node) {
    const Closure *current = rewriter->current;
    return (Site){rewriter->compiler,
                  current ? rewriter->methods.items[current->index] : rewriter->member,
                  node->syntax};
}

static Frame *frame_of(const Rewriter *rewriter, const Environment *environment) {
    return &rewriter->frames[environment->index];
}

static FieldSymbol *field_of(const Rewriter *rewriter, const Capture *capture) {
    return map_get(&rewriter->fields, map_key(capture));
}

/* ---- Declarations ---- */

static void declare_frame(Rewriter *rewriter, const Environment *environment) {
    Compiler *compiler = rewriter->compiler;
    Frame *frame = frame_of(rewriter, environment);
    frame->type = make_nested_type(compiler, rewriter->type,
                                   environment->is_struct ? TYPE_SYMBOL_STRUCT : TYPE_SYMBOL_CLASS,
                                   environment->name, environment->type_parameters);
    if (!environment->is_struct)
        frame->constructor = make_constructor(compiler, frame->type).at.function;
    for (uint32_t i = 0; i < environment->captures.count; i++) {
        const Capture *capture = environment->captures.items[i];
        map_put(rewriter->arena, &rewriter->fields, map_key(capture),
                symbol_add_field(compiler, frame->type, capture->field_name,
                                 capture->variable->type, ACCESS_PUBLIC, 0));
    }
    if (environment->link_name)
        frame->link = symbol_add_field(
            compiler, frame->type, environment->link_name,
            environment->parent ? frame_of(rewriter, environment->parent)->type : rewriter->type,
            ACCESS_PUBLIC, 0);
    frame->instance = symbol_new_local(
        compiler, rewriter->member,
        names_format(compiler->names, "CS$<>8__locals%u", environment->index), frame->type);
    frame->instance->symbol.flags = SYMBOL_GENERATED;
}

static FieldSymbol *declare_singleton(Rewriter *rewriter) {
    Compiler *compiler = rewriter->compiler;
    TypeSymbol *type =
        make_nested_type(compiler, rewriter->type, TYPE_SYMBOL_CLASS,
                         rewriter->plan->singleton_name, rewriter->member->type_parameters);
    FieldSymbol *instance = symbol_add_field(compiler, type, compiler_name(compiler, "<>9"), type,
                                             ACCESS_PUBLIC, SYMBOL_STATIC | SYMBOL_READONLY);
    Steps body =
        steps_body(compiler, symbol_add_method(compiler, type, METHOD_SYMBOL_STATIC_CONSTRUCTOR,
                                               compiler_name(compiler, ".cctor"),
                                               symbol_known_type(compiler, KNOWN_VOID),
                                               ACCESS_PRIVATE, SYMBOL_STATIC));
    MethodSymbol *constructor = make_constructor(compiler, type).at.function;
    steps_assign(body, bound_field(body.at, NULL, instance),
                 bound_call(body.at, NULL, constructor, BOUND_NO_LIST));
    return instance;
}

/* A type's methods share one, unless they are generic. */
static FieldSymbol *singleton(Rewriter *rewriter) {
    Map *singletons = &rewriter->compiler->lowering_state->singletons;
    uint64_t key = rewriter->member->type_parameters.count ? map_key(rewriter->member)
                                                           : map_key(rewriter->type);
    if (!map_get(singletons, key))
        map_put(rewriter->compiler->arena, singletons, key, declare_singleton(rewriter));
    return map_get(singletons, key);
}

static TypeSymbol *home_type(Rewriter *rewriter, const Closure *closure) {
    if (closure->environment) return frame_of(rewriter, closure->environment)->type;
    return closure->home == CLOSURE_ON_SINGLETON ? singleton(rewriter)->symbol.type
                                                 : rewriter->type;
}

static MethodSymbol *declare_method(Rewriter *rewriter, const Closure *closure) {
    Compiler *compiler = rewriter->compiler;
    MethodSymbol *function = closure->node->method;
    TypeSymbol *home = home_type(rewriter, closure);
    uint32_t flags = function->symbol.flags & (SYMBOL_ASYNC | SYMBOL_ITERATOR);
    if (closure->home == CLOSURE_STATIC) flags |= SYMBOL_STATIC;
    if (home == rewriter->type) flags |= SYMBOL_GENERATED;
    MethodSymbol *method = symbol_add_method(
        compiler, home, METHOD_SYMBOL_ORDINARY, closure->name, function->symbol.type,
        closure->home == CLOSURE_ON_THIS ? ACCESS_PRIVATE : ACCESS_INTERNAL, flags);
    method->symbol.ref_kind = function->symbol.ref_kind;
    method->symbol.syntax = function->symbol.syntax;
    method->symbol.location = function->symbol.location;
    method->symbol.attributes = symbol_attributes(compiler, &function->symbol);
    method->symbol.has_attributes = true;
    symbol_set_type_parameters(method, closure->type_parameters);
    method->parameters = function->parameters;
    method->parameters.capacity = method->parameters.count;
    for (uint32_t i = 0; i < closure->struct_environments.count; i++)
        symbol_add_parameter(compiler, method, compiler_name(compiler, ""),
                             frame_of(rewriter, closure->struct_environments.items[i])->type,
                             REF_REF);
    return method;
}

/* ---- Reaching environments ---- */

/* Follows links from the current function's home, to `wanted` or else to the member's instance. */
static Bound *follow_links(const Rewriter *rewriter, Site at, const Environment *wanted) {
    Bound *reached = make_this(at);
    for (const Environment *environment = rewriter->current->environment; environment != wanted;
         environment = environment->parent)
        reached = bound_field(at, reached, frame_of(rewriter, environment)->link);
    return reached;
}

static Bound *reach_environment(const Rewriter *rewriter, Site at, const Environment *environment) {
    const Closure *current = rewriter->current;
    const Environment *inner = frame_of(rewriter, environment)->reached_through;
    if (environment->function == current && inner)
        return bound_field(at, reach_environment(rewriter, at, inner),
                           frame_of(rewriter, inner)->link);
    if (environment->function == current)
        return bound_local(at, frame_of(rewriter, environment)->instance);
    if (!environment->is_struct) return follow_links(rewriter, at, environment);
    uint32_t position = 0;
    while (current->struct_environments.items[position] != environment) position++;
    return make_argument(at, current->node->method->parameters.count + position);
}

static Bound *reach_capture(const Rewriter *rewriter, Site at, const Capture *capture) {
    return bound_field(at, reach_environment(rewriter, at, capture->environment),
                       field_of(rewriter, capture));
}

static const Capture *capture_of(const Rewriter *rewriter, const void *variable) {
    return rewriter->plan ? closures_capture_of(rewriter->plan, variable) : NULL;
}

static Bound *reach_this(const Rewriter *rewriter, Site at) {
    if (!rewriter->current) return make_this(at);
    const Capture *capture = capture_of(rewriter, rewriter->member->this_parameter);
    return capture ? reach_capture(rewriter, at, capture) : follow_links(rewriter, at, NULL);
}

static Bound *rewrite_this(const Rewriter *rewriter, Bound *node) {
    if (!rewriter->current) return node;
    Site at = site_of(rewriter, node);
    Bound *instance = reach_this(rewriter, at);
    if (!(node->flags & FLAG_BASE)) return instance;
    if (instance->kind == BOUND_THIS) return node;
    Bound *base = bound_convert(at, CONVERT_IDENTITY, node->type, instance);
    base->flags = FLAG_BASE;
    return base;
}

/* ---- Making environments ---- */

static void store_this(Rewriter *rewriter, Steps steps, Bound *field) {
    Bound *instance = reach_this(rewriter, steps.at);
    if (rewriter->awaits_constructor_call && !rewriter->current)
        VECTOR_PUSH(rewriter->arena, &rewriter->deferred, bound_assign(steps.at, field, instance));
    else steps_assign(steps, field, instance);
}

static void make_environment(Rewriter *rewriter, Steps steps, const Environment *environment) {
    Site at = steps.at;
    const Frame *frame = frame_of(rewriter, environment);
    if (frame->constructor)
        steps_assign(steps, bound_local(at, frame->instance),
                     bound_call(at, NULL, frame->constructor, BOUND_NO_LIST));
    if (frame->link) {
        Bound *link = bound_field(at, bound_local(at, frame->instance), frame->link);
        if (environment->parent)
            steps_assign(steps, link, reach_environment(rewriter, at, environment->parent));
        else store_this(rewriter, steps, link);
    }
    for (uint32_t i = 0; i < environment->captures.count; i++) {
        const Capture *capture = environment->captures.items[i];
        ParameterSymbol *parameter = as_parameter(capture->variable);
        if (!parameter) continue;
        Bound *field = reach_capture(rewriter, at, capture);
        if (parameter->is_this) store_this(rewriter, steps, field);
        else steps_assign(steps, field, bound_parameter(at, parameter));
    }
}

static Bound *enter_loop(Steps prologue, Bound *node) {
    if (node->flags & FLAG_TEST_LAST) node->body = steps_then(prologue, node->body);
    else
        node->condition = steps_result(prologue, node->condition ? node->condition
                                                                 : bound_bool(prologue.at, true));
    return node;
}

static bool starts_with_expression(const Bound *node) {
    if (node->kind == BOUND_CATCH) return node->guard != NULL;
    if (node->kind == BOUND_LOOP) return !(node->flags & FLAG_TEST_LAST);
    return !bound_is_statement(node);
}

static Bound *rewrite_content(Rewriter *rewriter, Bound *node);

static Bound *rewrite_scope(Rewriter *rewriter, Bound *node, const Environment *environment) {
    Site at = site_of(rewriter, node);
    Steps prologue = starts_with_expression(node) ? steps_sequence(at) : steps_block(at);
    make_environment(rewriter, prologue, environment);
    /* A state machine then needs a field for the innermost environment only. */
    bool hides_parent = environment->parent &&
                        environment->parent->function == environment->function &&
                        SYMBOL_IS(at.function, SYMBOL_ASYNC | SYMBOL_ITERATOR);
    if (hides_parent) frame_of(rewriter, environment->parent)->reached_through = environment;
    node = rewrite_content(rewriter, node);
    if (hides_parent) frame_of(rewriter, environment->parent)->reached_through = NULL;
    bool keeps_locals = node->kind == BOUND_CATCH || node->kind == BOUND_LOOP;
    steps_declare(keeps_locals ? (Steps){at, node} : prologue,
                  frame_of(rewriter, environment)->instance);
    if (node->kind == BOUND_CATCH) return steps_start_catch(prologue, node);
    if (node->kind == BOUND_LOOP) return enter_loop(prologue, node);
    if (bound_is_statement(node)) return steps_then(prologue, node);
    if (node->kind != BOUND_REF) return steps_result(prologue, node);
    node->value = steps_result(prologue, node->value);
    return node;
}

/* ---- Functions ---- */

static void rewrite_function(Rewriter *rewriter, const Closure *closure) {
    const Closure *outer = rewriter->current;
    rewriter->current = closure;
    if (closure->node->body)
        rewriter->methods.items[closure->index]->body = rewrite(rewriter, closure->node->body);
    rewriter->current = outer;
}

/* Points a CALL or NEW_DELEGATE at the method that its function has become. */
static void redirect(Rewriter *rewriter, Bound *node, const Closure *closure) {
    Site at = site_of(rewriter, node);
    TypeSymbols own = node->method->type_arguments, all = closure->type_parameters;
    node->method = rewriter->methods.items[closure->index];
    if (own.count) {
        TypeSymbol **arguments =
            arena_copy(rewriter->arena, all.items, all.count * sizeof *all.items);
        memcpy(arguments + all.count - own.count, own.items, own.count * sizeof *own.items);
        node->method = symbol_construct_method(rewriter->compiler, node->method, arguments);
    }
    switch (closure->home) {
    case CLOSURE_ON_ENVIRONMENT:
        node->receiver = reach_environment(rewriter, at, closure->environment);
        break;
    case CLOSURE_ON_THIS: node->receiver = reach_this(rewriter, at); break;
    case CLOSURE_ON_SINGLETON: node->receiver = bound_field(at, NULL, singleton(rewriter)); break;
    case CLOSURE_STATIC: node->receiver = NULL; break;
    }
}

static void pass_struct_environments(Rewriter *rewriter, Bound *call, const Closure *closure) {
    Site at = site_of(rewriter, call);
    uint32_t written = call->list.count;
    for (uint32_t i = 0; i < closure->struct_environments.count; i++) {
        Bound *environment = reach_environment(rewriter, at, closure->struct_environments.items[i]);
        bound_append(at, call, bound_ref(at, REF_REF, environment));
    }
    if (!call->parameter_of) return;
    uint16_t *parameter_of = ARENA_ARRAY(rewriter->arena, uint16_t, call->list.count);
    for (uint32_t i = 0; i < call->list.count; i++)
        parameter_of[i] = i < written ? call->parameter_of[i] : (uint16_t)i;
    call->parameter_of = parameter_of;
}

static Bound *rewrite_lambda(Rewriter *rewriter, Bound *node) {
    const Closure *closure = closures_closure_of(rewriter->plan, node->method);
    rewrite_function(rewriter, closure);
    Site at = site_of(rewriter, node);
    Bound *creation = bound_new(at, BOUND_NEW_DELEGATE, node->type);
    creation->method = node->method;
    redirect(rewriter, creation, closure);
    if (!closure->cache_name) return creation;

    bool is_static = closure->home == CLOSURE_ON_SINGLETON;
    FieldSymbol *cache =
        symbol_add_field(rewriter->compiler, home_type(rewriter, closure), closure->cache_name,
                         node->type, ACCESS_PUBLIC, is_static ? SYMBOL_STATIC : 0);
    return make_cached(
        at, bound_field(at, is_static ? NULL : make_copy(at, creation->receiver), cache), creation);
}

static const Closure *closure_named_by(const Rewriter *rewriter, const Bound *node) {
    return node->method->kind == METHOD_SYMBOL_LOCAL_FUNCTION
               ? closures_closure_of(rewriter->plan, node->method)
               : NULL;
}

static Bound *rewrite_call(Rewriter *rewriter, Bound *node) {
    Site at = site_of(rewriter, node);
    const Closure *closure = closure_named_by(rewriter, node);
    if (closure) {
        redirect(rewriter, node, closure);
        pass_struct_environments(rewriter, node, closure);
    }
    if (node->method->kind != METHOD_SYMBOL_CONSTRUCTOR) return node;
    rewriter->awaits_constructor_call = false;
    if (rewriter->deferred.count == 0) return node;
    Steps steps = steps_sequence(at);
    steps_effect(steps, node);
    for (uint32_t i = 0; i < rewriter->deferred.count; i++)
        steps_effect(steps, rewriter->deferred.items[i]);
    return steps_result(steps, NULL);
}

static TypeSymbols type_parameters_in_scope(const Rewriter *rewriter, Site at) {
    TypeSymbols outer = rewriter->type->arguments, all = {0};
    TypeSymbols of_home = symbol_enclosing_type(&at.function->symbol)->arguments;
    for (uint32_t i = outer.count; i < of_home.count; i++)
        VECTOR_PUSH(rewriter->arena, &all, of_home.items[i]);
    for (uint32_t i = 0; i < at.function->type_parameters.count; i++)
        VECTOR_PUSH(rewriter->arena, &all, at.function->type_parameters.items[i]);
    return all;
}

static Bound *rewrite_method_group(Rewriter *rewriter, Bound *node) {
    Site at = site_of(rewriter, node);
    bool is_cached = closures_caches_method_group(rewriter->member, node);
    Name name = node->method->symbol.name;
    const Closure *closure = closure_named_by(rewriter, node);
    if (closure) redirect(rewriter, node, closure);
    if (!is_cached) return node;
    return lower_cached_method_group(at, rewriter->member, node, name,
                                     type_parameters_in_scope(rewriter, at));
}

/* ---- The walk ---- */

static Bound *rewrite_variable(const Rewriter *rewriter, Bound *node, const void *variable) {
    const Capture *capture = capture_of(rewriter, variable);
    return capture ? reach_capture(rewriter, site_of(rewriter, node), capture) : node;
}

static Bound *rewrite_declaration(const Rewriter *rewriter, Bound *node) {
    const Capture *capture = capture_of(rewriter, node->local);
    if (!capture || !node->value) return node;
    Site at = site_of(rewriter, node);
    node->kind = BOUND_EXPRESSION;
    node->value = bound_assign(at, reach_capture(rewriter, at, capture), node->value);
    node->local = NULL;
    return node;
}

static void forget_captured_locals(const Rewriter *rewriter, Bound *node) {
    LocalSymbols all = node->locals;
    node->locals = (LocalSymbols){0};
    for (uint32_t i = 0; i < all.count; i++)
        if (!capture_of(rewriter, all.items[i]))
            VECTOR_PUSH(rewriter->arena, &node->locals, all.items[i]);
}

static Bound *rewrite_content(Rewriter *rewriter, Bound *node) {
    switch (node->kind) {
    case BOUND_LOCAL: return rewrite_variable(rewriter, node, node->local);
    case BOUND_PARAMETER: return rewrite_variable(rewriter, node, node->parameter);
    case BOUND_THIS: return rewrite_this(rewriter, node);
    case BOUND_LAMBDA: return rewrite_lambda(rewriter, node);
    case BOUND_CONCAT: /* Roslyn numbers the cached method groups in these from the right. */
        for (uint32_t i = node->list.count; i-- > 0;)
            node->list.items[i] = rewrite(rewriter, node->list.items[i]);
        return node;
    case BOUND_LOCAL_FUNCTION:
        rewrite_function(rewriter, closures_closure_of(rewriter->plan, node->method));
        return steps_block(site_of(rewriter, node)).node;
    default: break;
    }
    if (rewriter->plan) forget_captured_locals(rewriter, node);
    bound_rewrite_children(node, rewrite, rewriter);
    switch (node->kind) {
    case BOUND_CALL: return rewrite_call(rewriter, node);
    case BOUND_NEW_DELEGATE: return rewrite_method_group(rewriter, node);
    case BOUND_DECLARE: return rewrite_declaration(rewriter, node);
    default: return node;
    }
}

static Bound *rewrite(void *context, Bound *node) {
    Rewriter *rewriter = context;
    if (node->constant) return node;
    const Environment *environment =
        rewriter->plan ? closures_environment_at(rewriter->plan, node) : NULL;
    return environment ? rewrite_scope(rewriter, node, environment)
                       : rewrite_content(rewriter, node);
}

MethodSymbols lower_closures(Compiler *compiler, MethodSymbol *member) {
    const ClosurePlan *plan = closures_analyze(compiler, member);
    Rewriter rewriter = {
        compiler, compiler->body_arena,
        member,   symbol_enclosing_type(&member->symbol),
        plan,     .awaits_constructor_call = member->kind == METHOD_SYMBOL_CONSTRUCTOR};
    if (plan) {
        rewriter.frames = ARENA_ARRAY(rewriter.arena, Frame, plan->environments.count);
        for (uint32_t i = 0; i < plan->environments.count; i++)
            declare_frame(&rewriter, plan->environments.items[i]);
        for (uint32_t i = 0; i < plan->closures.count; i++)
            VECTOR_PUSH(rewriter.arena, &rewriter.methods,
                        declare_method(&rewriter, plan->closures.items[i]));
    }
    member->body = rewrite(&rewriter, member->body);
    return rewriter.methods;
}

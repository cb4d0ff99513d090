/* The second half of closure analysis: from scopes to environments, homes and names. The steps, and
   their order, are those that docs/closures.md describes. */
#include "compiler/lower/closure_scopes.h"

typedef struct Planner {
    Compiler *compiler;
    Arena *arena;
    ClosurePlan *plan;
    ClosureScopeTree tree;
    NestedFunctions functions; /* in the order that Roslyn numbers them */
    ClosureScope *this_scope;  /* the root, if its environment held only `this` and was dropped */
    uint32_t next_field_number;
    bool
        is_variant; /* no function may become a method of the type, whose variance it could break */
} Planner;

static bool has_class(const ClosureScope *scope) {
    return scope->captures.count && !scope->is_struct;
}

/* The nearest scope that has a class environment, from `scope` outwards. */
static ClosureScope *nearest_class(ClosureScope *scope) {
    while (scope && !has_class(scope)) scope = scope->parent;
    return scope;
}

/* A scope's users are the functions that touch its variables, and all that call those. */
static void find_users(Planner *planner) {
    Map seen = {0};
    for (uint32_t i = 0; i < planner->tree.scopes.count; i++) {
        ClosureScope *scope = planner->tree.scopes.items[i];
        NestedFunctions users = {0};
        for (uint32_t j = 0; j < scope->users.count; j++)
            closures_add_once(planner->arena, &seen, scope, &users, scope->users.items[j]);
        scope->is_struct = !planner->is_variant;
        for (uint32_t j = 0; j < users.count; j++) {
            NestedFunction *user = users.items[j];
            scope->is_struct &= !user->needs_heap;
            VECTOR_PUSH(planner->arena, &user->captured, scope);
            for (uint32_t k = 0; k < user->callers.count; k++)
                closures_add_once(planner->arena, &seen, scope, &users, user->callers.items[k]);
        }
        scope->users = users;
    }
}

/* A function lives on the innermost class that it uses, and reaches the others through links. */
static void choose_home(NestedFunction *function) {
    for (uint32_t i = 0; i < function->captured.count; i++)
        if (has_class(function->captured.items[i])) function->home = function->captured.items[i];
    if (!function->home) return;
    const ClosureScope *outermost = function->captured.items[0];
    for (ClosureScope *scope = function->home; scope != outermost;) {
        ClosureScope *next = nearest_class(scope->parent);
        if (!next || next->id < outermost->id) break;
        scope->needs_link = true;
        scope = next;
    }
}

/* ---- Merging ---- */

static void find_holders(Planner *planner, Map *held) {
    for (uint32_t i = 0; i < planner->tree.scopes.count; i++) {
        ClosureScope *used = planner->tree.scopes.items[i];
        for (uint32_t j = 0; j < used->users.count; j++) {
            ClosureScope *scope = used;
            while (scope && closures_add_once(planner->arena, held, scope, &scope->holders,
                                              used->users.items[j]))
                scope = scope->needs_link ? nearest_class(scope->parent) : NULL;
        }
    }
}

static bool same_holders(Planner *planner, const ClosureScope *a, const ClosureScope *b) {
    if (a->holders.count != b->holders.count) return false;
    Map of_a = {0};
    for (uint32_t i = 0; i < a->holders.count; i++)
        map_put(planner->arena, &of_a, map_key(a->holders.items[i]), a->holders.items[i]);
    for (uint32_t i = 0; i < b->holders.count; i++)
        if (!map_get(&of_a, map_key(b->holders.items[i]))) return false;
    return true;
}

/* Merging is invisible if it neither shares a variable between passes nor keeps one alive longer.
 */
static ClosureScope *merge_target(Planner *planner, ClosureScope *scope) {
    ClosureScope *target = NULL;
    for (ClosureScope *inner = scope; inner->parent && !inner->is_repeated; inner = inner->parent) {
        if (inner->parent->owner != scope->owner) break;
        if (!has_class(inner->parent)) continue;
        if (!same_holders(planner, scope, inner->parent)) break;
        target = inner->parent;
    }
    return target;
}

static void merge_scopes(Planner *planner) {
    Map held = {0};
    find_holders(planner, &held);
    for (uint32_t i = 0; i < planner->tree.scopes.count; i++) {
        ClosureScope *scope = planner->tree.scopes.items[i];
        ClosureScope *target = has_class(scope) ? merge_target(planner, scope) : NULL;
        if (!target) continue;
        for (uint32_t j = 0; j < scope->captures.count; j++)
            VECTOR_PUSH(planner->arena, &target->captures, scope->captures.items[j]);
        scope->captures.count = 0;
        scope->merged_into = target;
    }
    for (uint32_t i = 0; i < planner->functions.count; i++) {
        NestedFunction *function = planner->functions.items[i];
        if (function->home && function->home->merged_into)
            function->home = function->home->merged_into;
    }
}

/* The instance itself serves in place of an environment that would hold nothing else. */
static void drop_this_environment(Planner *planner) {
    ClosureScope *root = planner->tree.scopes.items[0];
    if (planner->is_variant || root->captures.count != 1 ||
        root->captures.items[0]->variable != (Symbol *)planner->plan->method->this_parameter)
        return;
    for (uint32_t i = 0; root->is_struct && i < root->users.count; i++)
        if (root->users.items[i]->home) return;
    root->captures.count = 0;
    planner->this_scope = root;
}

/* ---- Results ---- */

static TypeSymbols type_parameters_around(Planner *planner, const Closure *closure) {
    if (!closure) return planner->plan->method->type_parameters;
    TypeSymbols all = type_parameters_around(planner, closure->outer);
    TypeSymbols own = closure->node->method->type_parameters;
    all.capacity = all.count;
    for (uint32_t i = 0; i < own.count; i++) VECTOR_PUSH(planner->arena, &all, own.items[i]);
    return all;
}

static Name field_name(Planner *planner, const Symbol *variable) {
    if (variable == (Symbol *)planner->plan->method->this_parameter)
        return compiler_name(planner->compiler, "<>4__this");
    if (map_get(&planner->tree.numbered_variables, map_key(variable)))
        return names_format(planner->compiler->names, "<%s>5__%u", variable->name,
                            ++planner->next_field_number + 1);
    return variable->name;
}

static void make_environment(Planner *planner, ClosureScope *scope) {
    ClosurePlan *plan = planner->plan;
    Environment *environment = scope->environment = ARENA_NEW(planner->arena, Environment);
    environment->index = plan->environments.count;
    environment->name = names_format(planner->compiler->names, "<>c__DisplayClass%u_%u",
                                     closures_member_ordinal(plan->method), environment->index);
    environment->is_struct = scope->is_struct;
    environment->scope = scope->node;
    environment->function = scope->owner ? &scope->owner->closure : NULL;
    environment->type_parameters = type_parameters_around(planner, environment->function);
    for (uint32_t i = 0; i < scope->captures.count; i++) {
        Capture *capture = scope->captures.items[i];
        capture->environment = environment;
        capture->field_name = field_name(planner, capture->variable);
        VECTOR_PUSH(planner->arena, &environment->captures, capture);
        map_put(planner->arena, &plan->captures, map_key(capture->variable), capture);
    }
    VECTOR_PUSH(planner->arena, &plan->environments, environment);
    map_put(planner->arena, &plan->environment_at, map_key(scope->node), environment);
}

/* A link leads to the nearest class that the same function made, or else to that function's home.
 */
static void link_environment(Planner *planner, const ClosureScope *scope) {
    Environment *environment = scope->environment;
    const ClosureScope *outer = nearest_class(scope->parent);
    const Closure *function = environment->function;
    environment->parent = outer && outer->owner == scope->owner ? outer->environment
                          : function                            ? function->environment
                                                                : NULL;
    if (environment->parent)
        environment->link_name = names_format(planner->compiler->names, "CS$<>8__locals%u",
                                              ++planner->next_field_number);
    else if (!function || function->home == CLOSURE_ON_THIS)
        environment->link_name = compiler_name(planner->compiler, "<>4__this");
}

static ClosureHome home_of(const Planner *planner, const NestedFunction *function) {
    if (function->home && function->home->environment) return CLOSURE_ON_ENVIRONMENT;
    if (function->captured.count && function->captured.items[0] == planner->this_scope)
        return CLOSURE_ON_THIS;
    return function->closure.node->kind == BOUND_LAMBDA || planner->is_variant
               ? CLOSURE_ON_SINGLETON
               : CLOSURE_STATIC;
}

static bool encloses(const Syntax *outer, const Syntax *inner) {
    return inner && outer->source == inner->source && outer->start <= inner->start &&
           inner->end <= outer->end;
}

/* A delegate is cached where it could be made many times over the same target. */
static bool is_cached(const Planner *planner, const NestedFunction *function) {
    const Closure *closure = &function->closure;
    if (closure->node->kind != BOUND_LAMBDA ||
        closures_type_mentions(closure->node->type, closure->type_parameters))
        return false;
    if (closure->home == CLOSURE_ON_SINGLETON)
        return closure->type_parameters.count == 0 &&
               (closure->outer || planner->plan->method->kind != METHOD_SYMBOL_STATIC_CONSTRUCTOR);
    return closure->home == CLOSURE_ON_ENVIRONMENT && function->home != function->scope &&
           function->repeater && !encloses(function->repeater, function->home->syntax);
}

static void name_closure(const Planner *planner, NestedFunction *function) {
    Names *names = planner->compiler->names;
    Closure *closure = &function->closure;
    const Symbol *method = &planner->plan->method->symbol;
    Name number = closure->home == CLOSURE_ON_ENVIRONMENT
                      ? names_format(names, "%u", closure->index)
                      : names_format(names, "%u_%u", closures_member_ordinal(planner->plan->method),
                                     closure->index);
    closure->name = closure->node->kind == BOUND_LAMBDA
                        ? names_format(names, "<%s>b__%s", method->name, number)
                        : names_format(names, "<%s>g__%s|%s", method->name,
                                       closure->node->method->symbol.name, number);
    if (is_cached(planner, function)) closure->cache_name = names_format(names, "<>9__%s", number);
}

static void make_closure(Planner *planner, NestedFunction *function) {
    ClosurePlan *plan = planner->plan;
    Closure *closure = &function->closure;
    closure->index = plan->closures.count;
    closure->home = home_of(planner, function);
    uint32_t inherited = 0;
    if (closure->home == CLOSURE_ON_ENVIRONMENT) {
        closure->environment = function->home->environment;
        inherited = closure->environment->type_parameters.count;
    } else if (closure->home == CLOSURE_ON_SINGLETON) {
        inherited = plan->method->type_parameters.count;
    }
    TypeSymbols all = type_parameters_around(planner, closure);
    for (uint32_t i = inherited; i < all.count; i++)
        VECTOR_PUSH(planner->compiler->arena, &closure->type_parameters, all.items[i]);
    for (uint32_t i = 0; i < function->captured.count; i++) {
        Environment *environment = function->captured.items[i]->environment;
        if (environment && environment->is_struct)
            VECTOR_PUSH(planner->arena, &closure->struct_environments, environment);
    }
    name_closure(planner, function);
    VECTOR_PUSH(planner->arena, &plan->closures, closure);
    map_put(planner->arena, &plan->closure_of, map_key(closure->node->method), closure);
}

static bool has_variance(const TypeSymbol *type) {
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (type->arguments.items[i]->generic_flags & (GENERIC_COVARIANT | GENERIC_CONTRAVARIANT))
            return true;
    return false;
}

ClosurePlan *closures_analyze(Compiler *compiler, MethodSymbol *method) {
    Planner planner = {compiler, compiler->body_arena,
                       .tree = closures_find_scopes(compiler, method)};
    ClosureScopes scopes = planner.tree.scopes;
    if (scopes.count == 0) return NULL;
    ClosurePlan *plan = planner.plan = ARENA_NEW(planner.arena, ClosurePlan);
    plan->method = method;
    planner.is_variant = has_variance(as_type(method->symbol.container));
    plan->singleton_name =
        method->type_parameters.count
            ? names_format(compiler->names, "<>c__%u", closures_member_ordinal(method))
            : compiler_name(compiler, "<>c");
    for (uint32_t i = 0; i < scopes.count; i++)
        for (uint32_t j = 0; j < scopes.items[i]->functions.count; j++)
            VECTOR_PUSH(planner.arena, &planner.functions, scopes.items[i]->functions.items[j]);

    find_users(&planner);
    for (uint32_t i = 0; i < planner.functions.count; i++) choose_home(planner.functions.items[i]);
    if (!compiler->options.debug) merge_scopes(&planner);
    drop_this_environment(&planner);
    for (uint32_t i = 0; i < scopes.count; i++)
        if (scopes.items[i]->captures.count) make_environment(&planner, scopes.items[i]);
    for (uint32_t i = 0; i < planner.functions.count; i++)
        make_closure(&planner, planner.functions.items[i]);
    for (uint32_t i = 0; i < scopes.count; i++)
        if (scopes.items[i]->environment && scopes.items[i]->needs_link)
            link_environment(&planner, scopes.items[i]);
    return plan;
}

/* The fields that hold a primary constructor's parameters count as if they followed it. */
uint32_t closures_member_ordinal(const MethodSymbol *member) {
    const MethodSymbol *primary =
        as_type(member->symbol.container)->declaration->primary_constructor;
    uint32_t ordinal = member->symbol.ordinal;
    if (!primary || member->symbol.ordinal <= primary->symbol.ordinal) return ordinal;
    for (uint32_t i = 0; i < primary->parameters.count; i++)
        ordinal += primary->parameters.items[i]->capture_field != NULL;
    return ordinal;
}

bool closures_type_mentions(const TypeSymbol *type, TypeSymbols type_parameters) {
    if (!type || !type->is_open) return false;
    if (type->kind == TYPE_SYMBOL_ARRAY)
        return closures_type_mentions(type->element, type_parameters);
    for (uint32_t i = 0; i < type_parameters.count; i++)
        if (type == type_parameters.items[i]) return true;
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (closures_type_mentions(type->arguments.items[i], type_parameters)) return true;
    return false;
}

bool closures_caches_method_group(const MethodSymbol *member, const Bound *creation) {
    return SYMBOL_IS(creation->method, SYMBOL_STATIC) && !creation->receiver &&
           !(creation->flags & FLAG_EXPLICIT) && member->kind != METHOD_SYMBOL_STATIC_CONSTRUCTOR;
}

/* What a closure uses: in its own code, in the local functions that it calls and in the closures
   that it makes. */
#include "bench/explain/flow.h"

enum { MOST_INHERITED = 128, MOST_FUNCTIONS_READ = 64, MOST_CLOSURES_FOLLOWED = 512 };

typedef struct Touch {
    Variable *variable;
    int accesses;
} Touch;

/* What a function does to captured variables. A short list takes in those of the inner functions,
   so that no closure has to walk a long chain of calls; long ones would cost more to copy. */
typedef struct Touches {
    VECTOR(Touch) list;
    Map known;
    bool is_partial; /* the inner functions have more */
} Touches;

static void add_touch(Arena *arena, Touches *touches, Touch touch) {
    uint64_t key = map_key(touch.variable), known = map_get_number(&touches->known, key);
    if (!(touch.accesses & ~known)) return;
    map_put_number(arena, &touches->known, key, known | touch.accesses);
    VECTOR_PUSH(arena, &touches->list, touch);
}

static Touches *own_touches(Arena *arena, Function *function) {
    Touches *touches = ARENA_NEW(arena, Touches);
    const Flow *flow = function_flow(function);
    for (const Step *step = flow->steps; step < flow->steps + flow->step_count; step++) {
        Variable *variable = step_variable(step);
        if (variable && variable->environment && variable->kind <= VARIABLE_THIS)
            add_touch(arena, touches, (Touch){variable, step_accesses(flow, step)});
    }
    return touches;
}

/* Returns whether `outer` changed. */
static bool inherit(Arena *arena, Touches *outer, const Touches *inner) {
    if (!outer || outer->is_partial) return false;
    uint32_t before = outer->list.count;
    outer->is_partial = inner->is_partial || before + inner->list.count > MOST_INHERITED;
    for (uint32_t i = 0; !outer->is_partial && i < inner->list.count; i++)
        add_touch(arena, outer, inner->list.items[i]);
    return outer->is_partial || outer->list.count > before;
}

void uses_prepare(Assembly *assembly) {
    Model *model = assembly->model;
    Functions changed = {0};
    TOKEN_EACH (method, image_rows(assembly->image, TABLE_METHOD)) {
        Function *function = assembly->functions[token_row(method)];
        if (!function || (!function->outer.count && !function->environment)) continue;
        function->touches = own_touches(model->arena, function);
        VECTOR_PUSH(&model->scratch, &changed, function);
    }
    for (uint32_t i = 0; i < changed.count; i++) {
        const Function *inner = changed.items[i];
        for (uint32_t k = 0; k < inner->outer.count; k++)
            if (inherit(model->arena, inner->outer.items[k]->touches, inner->touches))
                VECTOR_PUSH(&model->scratch, &changed, inner->outer.items[k]);
    }
}

/* Adds those of the function's inner ones that lack the mark. */
static void add_inner(Functions *found, const Function *function, uint32_t mark) {
    for (uint32_t i = 0; i < function->inner.count; i++) {
        Function *inner = function->inner.items[i];
        if (inner->mark != mark) VECTOR_PUSH(&function->assembly->model->scratch, found, inner);
        inner->mark = mark;
    }
}

Variables uses_of_function(Arena *arena, Function *function, int accesses) {
    Model *model = function->assembly->model;
    uint32_t mark = function->mark = ++model->mark;
    Functions functions = {0};
    Variables found = {0};
    VECTOR_PUSH(&model->scratch, &functions, function);
    for (uint32_t i = 0; i < functions.count; i++) {
        const Touches *touches = functions.items[i]->touches;
        if (!touches) continue;
        if (touches->is_partial) add_inner(&functions, functions.items[i], mark);
        for (uint32_t k = 0; k < touches->list.count; k++) {
            Touch touch = touches->list.items[k];
            if (touch.variable->mark == mark || !(touch.accesses & accesses)) continue;
            touch.variable->mark = mark;
            VECTOR_PUSH(arena, &found, touch.variable);
        }
    }
    return found;
}

/* Drops the closure's own variables, which those inside it capture. */
static Variables held_only(const Closure *closure, Variables variables) {
    uint32_t kept = 0;
    for (uint32_t i = 0; i < variables.count; i++)
        if (closure_holds(closure, variables.items[i]->environment))
            variables.items[kept++] = variables.items[i];
    variables.count = kept;
    return variables;
}

/* The name of the field or automatic property of `this` that the use reads, or NULL. */
static const char *field_read_by(const Flow *flow, const Use *use) {
    Assembly *assembly = flow->function->assembly;
    const Step *step = use->step;
    if (step->opcode == OP_CALL && step->operand_count == 1) {
        Function *getter = model_function(assembly, step->token);
        if (!getter || function_flow(getter)->step_count != 3) return NULL;
        assembly = getter->assembly;
        step = &getter->flow->steps[1];
    }
    if (step->opcode != OP_LDFLD) return NULL;
    Text name = generated_name(text_of(image_name(assembly->image, step->token))).source;
    return name.length ? text_copy(assembly->model->arena, name) : NULL;
}

static const char *only_field(Function *function) {
    Model *model = function->assembly->model;
    uint32_t mark = function->mark = ++model->mark;
    Functions functions = {0};
    VECTOR_PUSH(&model->scratch, &functions, function);
    const char *only = NULL;
    for (uint32_t i = 0; i < functions.count; i++) {
        if (i == MOST_FUNCTIONS_READ) return NULL;
        add_inner(&functions, functions.items[i], mark);
        const Flow *flow = function_flow(functions.items[i]);
        for (const Step *step = flow->steps; step < flow->steps + flow->step_count; step++)
            for (const Use *use = step_is_this(flow, step) ? step->uses : NULL; use;
                 use = use->next) {
                const char *field = field_read_by(flow, use);
                if (!field || (only && !string_equal(only, field))) return NULL;
                only = field;
            }
    }
    return only;
}

void uses_find(Closure *closure) {
    Arena *arena = closure->maker->assembly->model->arena;
    Function *function = closure->function;
    closure->holds_this = closure->uses_this = closure->targets_this;
    for (uint32_t i = 0; i < closure->environments.count; i++)
        closure->holds_this |= closure->environments.items[i]->instance != NULL;
    if (closure->environments.count) {
        closure->uses =
            held_only(closure, uses_of_function(arena, function, ACCESS_READ | ACCESS_WRITE));
        closure->reads = held_only(closure, uses_of_function(arena, function, ACCESS_READ));
    }
    for (uint32_t i = 0; i < closure->uses.count; i++)
        closure->uses_this |= closure->uses.items[i]->is_this;
    for (uint32_t i = 0; i < closure->reads.count; i++)
        VECTOR_PUSH(arena, &closure->reads.items[i]->readers, closure);
    if (closure->uses_this && closure->kind != CLOSURE_METHOD_GROUP)
        closure->only_field = only_field(function);
}

uint32_t uses_mark(const Closure *closure) {
    Model *model = closure->maker->assembly->model;
    uint32_t mark = ++model->mark;
    VECTOR(const Closure *) pending = {0};
    VECTOR_PUSH(&model->scratch, &pending, closure);
    for (uint32_t next = 0; next < pending.count; next++) {
        Variables uses = pending.items[next]->uses;
        for (uint32_t i = 0; i < uses.count; i++) {
            Variable *variable = uses.items[i];
            for (uint32_t k = 0; variable->mark != mark && k < variable->closures.count; k++) {
                if (pending.count > MOST_CLOSURES_FOLLOWED) return 0;
                VECTOR_PUSH(&model->scratch, &pending, variable->closures.items[k]);
            }
            variable->mark = mark;
        }
    }
    return mark;
}

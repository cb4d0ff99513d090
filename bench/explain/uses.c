/* What a closure uses: in its own code, in the local functions that it calls and in the closures
   that it makes. */
#include "bench/explain/flow.h"

typedef VECTOR(Function *) Functions;

static Functions reach(Function *start) {
    Model *model = start->assembly->model;
    uint32_t mark = start->mark = ++model->mark;
    Functions found = {0};
    VECTOR_PUSH(&model->scratch, &found, start);
    for (uint32_t i = 0; i < found.count; i++)
        for (uint32_t k = 0; k < found.items[i]->inner.count; k++) {
            Function *inner = found.items[i]->inner.items[k];
            if (inner->mark != mark) VECTOR_PUSH(&model->scratch, &found, inner);
            inner->mark = mark;
        }
    return found;
}

Variables uses_of_function(Arena *arena, Function *function, int accesses) {
    Functions functions = reach(function);
    uint32_t mark = ++function->assembly->model->mark;
    Variables found = {0};
    for (uint32_t i = 0; i < functions.count; i++) {
        const Flow *flow = function_flow(functions.items[i]);
        for (const Step *step = flow->steps; step < flow->steps + flow->step_count; step++) {
            Variable *variable = step_variable(step);
            if (!variable || !variable->environment || variable->kind > VARIABLE_THIS ||
                variable->mark == mark || !(step_accesses(flow, step) & accesses))
                continue;
            variable->mark = mark;
            VECTOR_PUSH(arena, &found, variable);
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
    Functions functions = reach(function);
    const char *only = NULL;
    for (uint32_t i = 0; i < functions.count; i++) {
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
    while (pending.count) {
        Variables uses = VECTOR_POP(&pending)->uses;
        for (uint32_t i = 0; i < uses.count; i++) {
            Variable *variable = uses.items[i];
            for (uint32_t k = 0; variable->mark != mark && k < variable->closures.count; k++)
                VECTOR_PUSH(&model->scratch, &pending, variable->closures.items[k]);
            variable->mark = mark;
        }
    }
    return mark;
}

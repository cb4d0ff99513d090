/* Exception clauses become plain control flow. Landings lead to a clause's dispatch, which enters
   the handler or goes on to the clause around it. Filters have run by then, in the VM's search,
   and have left their answers in the frame. */
#include "vm/ir/translate/translator.h"

static Copy *copy_around(Copy *copy, uint32_t offset) {
    while (copy->parent && !clause_handles(copy->clause, offset)) copy = copy->parent;
    return copy;
}

static uint32_t clause_index(const Translator *t, const ExceptionClause *clause) {
    return (uint32_t)(clause - t->flow->clauses);
}

/* Returns the entry of a `finally` or `fault` handler that ends by going to `exit`. */
static IrBlock *handler_copy(Translator *t, Copy *parent, const ExceptionClause *clause,
                             IrBlock *exit) {
    uint64_t key = (uint64_t)clause_index(t, clause) << 32 | exit->id;
    Copy *copy = map_get(&parent->children, key);
    if (!copy) {
        copy = ARENA_NEW(t->arena, Copy);
        *copy = (Copy){.parent = parent, .clause = clause, .exit = exit};
        map_put(t->arena, &parent->children, key, copy);
    }
    return translate_edge(t, copy, clause->handler_start, (Items){0});
}

static void pass_on(Translator *t, Handler next, IrValue *exception) {
    t->out.handler = next;
    if (!next.block) {
        ir_end(&t->out, IR_RESUME, exception);
        return;
    }
    ir_set(&t->out, next.variable, exception);
    ir_jump(&t->out, next.block);
}

/* NULL if the clause can catch nothing, because its type is missing. */
static IrValue *accepts(Translator *t, const ExceptionClause *clause, IrValue *exception) {
    if (clause->kind == CLAUSE_FILTER)
        return ir_load(&t->out, (Address){.base = t->filter_answers[clause_index(t, clause)]},
                       STORAGE_I32);
    Type *type = resolve_type(t->loader, t->method, clause->catch_type);
    return type ? translate_type_test(t, exception, type) : NULL;
}

static void fill_dispatch(Translator *t, Copy *copy, const ExceptionClause *clause, Handler next) {
    uint32_t caught = t->first_caught + clause_index(t, clause);
    IrValue *exception = ir_get(&t->out, t->exception), *answer = NULL;
    IrBlock *onward = ir_new_block(t->function, 0, true);
    ir_set(&t->out, caught, exception);
    if (clause->kind == CLAUSE_FINALLY || clause->kind == CLAUSE_FAULT) {
        ir_jump(&t->out, handler_copy(t, copy, clause, onward));
    } else if ((answer = accepts(t, clause, exception))) {
        Item item = {.value = exception};
        IrBlock *handler = translate_edge(t, copy, clause->handler_start, (Items){&item, 1, 1});
        ir_branch(&t->out, IR_NE, answer, ir_int(t->function, 0), handler, onward);
    } else {
        ir_jump(&t->out, onward);
    }
    t->out.block = onward;
    pass_on(t, next, ir_get(&t->out, caught));
}

Handler translate_handler(Translator *t, Copy *copy, const ExceptionClause *clause) {
    if (!clause || t->role == ROLE_FILTER) return t->outer_handler;
    copy = copy_around(copy, clause->try_start);
    IrBlock *dispatch = map_get(&copy->dispatches, clause_index(t, clause));
    if (dispatch) return (Handler){dispatch, t->exception};
    Handler next = translate_handler(t, copy, flow_outer_clause(t->flow, clause));
    map_put(t->arena, &copy->dispatches, clause_index(t, clause),
            dispatch = ir_new_block(t->function, 0, true));
    Emitter saved = t->out;
    Target *current = t->current;
    t->out.block = dispatch;
    t->current = NULL;
    fill_dispatch(t, copy, clause, next);
    t->out = saved;
    t->current = current;
    return (Handler){dispatch, t->exception};
}

/* The entry of the `finally` handlers, from this clause outwards, that lie on the way to `exit`. */
static IrBlock *leave_through(Translator *t, Copy *copy, const ExceptionClause *clause,
                              IrBlock *exit) {
    if (!clause || clause_protects(clause, t->instruction.target)) return exit;
    exit = leave_through(t, copy, flow_outer_clause(t->flow, clause), exit);
    return clause->kind == CLAUSE_FINALLY ? handler_copy(t, copy, clause, exit) : exit;
}

void translate_leave(Translator *t) {
    Target *current = t->current;
    IrBlock *exit = translate_edge(t, current->copy, t->instruction.target, (Items){0});
    t->current = NULL;
    ir_jump(&t->out, leave_through(t, current->copy, current->source->clause, exit));
    t->current = current;
}

void translate_rethrow(Translator *t) {
    const ExceptionClause *innermost = NULL;
    for (uint32_t i = 0; i < t->flow->body.clause_count; i++) {
        const ExceptionClause *clause = &t->flow->clauses[i];
        if (clause->kind > CLAUSE_FILTER || !clause_handles(clause, t->instruction.offset))
            continue;
        if (!innermost || clause->handler_end - clause->handler_start <
                              innermost->handler_end - innermost->handler_start)
            innermost = clause;
    }
    ir_end(&t->out, IR_RETHROW, ir_get(&t->out, t->first_caught + clause_index(t, innermost)));
}

void translate_end_filter(Translator *t) {
    IrValue *verdict = translate_coerce(t, translate_pop(t), STORAGE_I32);
    IrValue *answer = ir_compare(&t->out, IR_EQ, verdict, ir_int(t->function, 1));
    IrValue *place = t->filter_answers[t->function->method->state->detail];
    ir_store(&t->out, (Address){.base = place}, STORAGE_I32, answer);
    ir_end(&t->out, IR_RETURN, answer);
}

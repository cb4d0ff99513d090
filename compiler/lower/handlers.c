/* A method cannot be resumed inside a handler. So a `catch` or `finally` that awaits only notes
   what happened, and its code runs after the `try`. */
#include "compiler/lower/lowering.h"

static bool awaits(const Bound *node) {
    return node && (node->flags & FLAG_AWAITS);
}

/* Throws again, and keeps the stack trace. */
static Bound *rethrow(Site at, const Bound *exception) {
    Bound *captured = make_static_call(at, KNOWN_EXCEPTION_DISPATCH_INFO, "Capture", NULL,
                                       BOUND_LIST(at, make_copy(at, exception)));
    return make_call(at, captured, "Throw/0", BOUND_NO_LIST);
}

static Bound *start_as(Steps steps, Bound *value) {
    Bound *variable = steps_temporary(steps, value->type);
    steps_assign(steps, make_copy(steps.at, variable), value);
    return variable;
}

/* ---- catch ---- */

typedef struct Caught {
    Site at;
    Bound *exception;
} Caught;

static Bound *replace_rethrows(void *context, Bound *node) {
    const Caught *caught = context;
    if (node->kind == BOUND_THROW && !node->value) {
        Steps steps = steps_block(caught->at);
        lower_give_line(steps_effect(steps, rethrow(caught->at, caught->exception)), node);
        steps_throw(steps, make_copy(caught->at, caught->exception)); /* never reached */
        return steps.node;
    }
    if (node->kind != BOUND_CATCH) bound_rewrite_children(node, replace_rethrows, context);
    return node;
}

/* Leaves a handler that only records the exception and its own number. */
static void empty_catch(Steps outer, Bound *handler, const Bound *exception, const Bound *which,
                        int32_t number) {
    Site at = outer.at;
    steps_declare_all(outer, handler->locals);
    handler->locals = (LocalSymbols){0};
    if (!handler->operand_type) handler->operand_type = exception->type;
    if (!handler->value) handler->value = steps_temporary(outer, handler->operand_type);
    Steps note = steps_block(at);
    handler->body = note.node;
    steps_start_catch(steps_for_catch(at, handler), handler);
    Bound *thrown = make_object(at, make_copy(at, handler->value));
    steps_assign(note, make_copy(at, exception),
                 bound_convert(at, CONVERT_CAST, exception->type, thrown));
    steps_assign(note, make_copy(at, which), bound_int(at, number));
}

static Bound *move_catches(Site at, Bound *attempt) {
    Steps steps = steps_block(at);
    Caught caught = {at, steps_temporary(steps, make_type(at, KNOWN_EXCEPTION))};
    Bound *which = start_as(steps, bound_int(at, 0));
    steps_add(steps, attempt);
    LabelSymbol *end = make_label(at);
    for (uint32_t i = 0; i < attempt->list.count; i++) {
        Bound *handler = attempt->list.items[i], *body = handler->body;
        if (!awaits(body)) continue;
        bool has_variable = handler->value != NULL;
        empty_catch(steps, handler, caught.exception, which, (int32_t)i + 1);
        LabelSymbol *next = steps_when(steps, make_equal(at, make_copy(at, which), (int32_t)i + 1));
        /* Roslyn reads it here, which can give its machine a field for it. */
        if (has_variable) steps_effect(steps, make_copy(at, caught.exception));
        steps_add(steps, replace_rethrows(&caught, body));
        steps_goto(steps, end);
        steps_label(steps, next);
    }
    steps_label(steps, end);
    return steps.node;
}

/* ---- finally ---- */

/* Jumps out of a `try`, each sent to a detour that remembers where it was going. */
typedef struct Exits {
    Site at;
    Map destinations; /* a label inside leads to itself, one outside to its detour */
    VECTOR(LabelSymbol *) targets;
} Exits;

static void find_labels(void *context, Bound *node) {
    Exits *exits = context;
    if (node->kind == BOUND_LABEL)
        map_put(exits->at.compiler->body_arena, &exits->destinations, map_key(node->label),
                node->label);
    bound_visit_children(node, find_labels, context);
}

static void redirect_jumps(void *context, Bound *node) {
    Exits *exits = context;
    Arena *arena = exits->at.compiler->body_arena;
    bound_visit_children(node, redirect_jumps, context);
    if (node->kind != BOUND_GOTO) return;
    if (!map_get(&exits->destinations, map_key(node->label))) {
        map_put(arena, &exits->destinations, map_key(node->label), make_label(exits->at));
        VECTOR_PUSH(arena, &exits->targets, node->label);
    }
    node->label = map_get(&exits->destinations, map_key(node->label));
}

static Bound *move_finally(Site at, Bound *guarded, Bound *cleanup) {
    Exits exits = {.at = at};
    find_labels(&exits, guarded);
    redirect_jumps(&exits, guarded);

    Steps steps = steps_block(at);
    Bound *pending = start_as(steps, bound_default(at, make_type(at, KNOWN_EXCEPTION)));
    Bound *which = start_as(steps, bound_int(at, 0));
    Bound *handler = make_catch(at, steps_try(steps, guarded, NULL));
    steps_assign((Steps){at, handler->body}, make_copy(at, pending), make_copy(at, handler->value));
    LabelSymbol *start = make_label(at);
    for (uint32_t i = 0; i < exits.targets.count; i++) {
        steps_goto(steps, start);
        steps_label(steps, map_get(&exits.destinations, map_key(exits.targets.items[i])));
        steps_assign(steps, make_copy(at, which), bound_int(at, (int32_t)i + 1));
    }
    steps_label(steps, start);
    steps_add(steps, cleanup);

    LabelSymbol *next = steps_when(steps, make_has_value(at, make_copy(at, pending)));
    steps_effect(steps, rethrow(at, pending));
    for (uint32_t i = 0; i < exits.targets.count; i++) {
        steps_label(steps, next);
        next = steps_when(steps, make_equal(at, make_copy(at, which), (int32_t)i + 1));
        steps_goto(steps, exits.targets.items[i]);
    }
    steps_label(steps, next);
    steps_effect(steps, which); /* Roslyn's machine has its field even if no jump leaves */
    return steps.node;
}

static Bound *move_handlers(void *site, Bound *node) {
    if (!awaits(node)) return node;
    bool cleanup_awaits = node->kind == BOUND_TRY && awaits(node->cleanup), catch_awaits = false;
    for (uint32_t i = 0; node->kind == BOUND_TRY && i < node->list.count; i++)
        catch_awaits |= awaits(node->list.items[i]);
    bound_rewrite_children(node, move_handlers, site);
    if (!cleanup_awaits && !catch_awaits) return node;

    Site at = *(Site *)site;
    at.syntax = node->syntax;
    Bound *cleanup = node->cleanup;
    node->cleanup = NULL;
    Bound *moved = catch_awaits       ? move_catches(at, node)
                   : node->list.count ? steps_then(steps_block(at), node)
                                      : node->value;
    if (cleanup_awaits) {
        moved = move_finally(at, moved, cleanup);
    } else if (cleanup) {
        Steps steps = steps_block(at);
        steps_try(steps, moved, cleanup);
        moved = steps.node;
    }
    moved->flags |= FLAG_AWAITS;
    return moved;
}

void lower_awaiting_handlers(Compiler *compiler, MethodSymbol *function) {
    Site at = {compiler, function, function->body->syntax};
    lower_mark(function->body);
    function->body = move_handlers(&at, function->body);
}

/* Variables that expressions declare, discards, and deconstruction into both. */
#include "compiler/bind/expressions.h"

bool bind_is_discard(Binder *binder, Syntax *syntax) {
    return syntax->kind == SYNTAX_NAME && syntax->token == TOKEN_UNDERSCORE &&
           !bind_peek_name(binder, syntax->name);
}

Bound *bind_declared_variable(Binder *binder, Syntax *designation, Syntax *type) {
    if (designation->kind == SYNTAX_TUPLE_DESIGNATION)
        return bind_error(binder, designation, "CS8199",
                          "An out argument declares one variable, not a tuple of them");
    Bound *node = bound_new(bind_site(binder, designation), BOUND_UNTYPED_VARIABLE,
                            type && !bind_is_var(binder, type) ? bind_type(binder, type) : NULL);
    if (designation->kind == SYNTAX_SINGLE_DESIGNATION)
        node->local = scope_declare_local(binder, designation, node->type);
    return node;
}

Bound *bind_settle_variable(Binder *binder, Bound *variable, TypeSymbol *type, Bound *sequence) {
    Site at = bind_site(binder, variable->syntax);
    LocalSymbol *local = variable->local;
    if (!local) {
        local = bound_temporary(at, variable->type);
        VECTOR_PUSH(binder->arena, &sequence->locals, local);
    }
    if (!local->symbol.type) local->symbol.type = type;
    return bound_local(at, local);
}

/* ---- Deconstruction ---- */

static Arguments out_variables(Binder *binder, Site at, uint32_t count, LocalSymbols *outputs) {
    Arguments arguments = {0};
    for (uint32_t i = 0; i < count; i++) {
        Bound *variable = bound_new(at, BOUND_UNTYPED_VARIABLE, NULL);
        variable->local = bound_temporary(at, NULL);
        VECTOR_PUSH(binder->arena, outputs, variable->local);
        VECTOR_PUSH(binder->arena, &arguments, (Argument){variable, NULL, REF_OUT});
    }
    return arguments;
}

Bound *bind_deconstruct_call(Binder *binder, Syntax *syntax, Bound *receiver, uint32_t count,
                             LocalSymbols *outputs, uint32_t how) {
    uint32_t first = outputs->count;
    Arguments arguments = out_variables(binder, bind_site(binder, syntax), count, outputs);
    Bound *call = bind_invoke_member(binder, syntax, receiver, "Deconstruct", arguments, how);
    if (!call) outputs->count = first;
    return call;
}

/* The targets form a tree of TUPLE nodes. Their receivers and indices are evaluated first, then
   the values are taken apart, then converted, and only then is anything assigned. */
typedef struct Deconstruction {
    Binder *binder;
    Site at;
    Bound *sequence;
    BoundList conversions, assignments;
    bool is_used, has_failed;
} Deconstruction;

static Bound *bind_designation(Binder *binder, Syntax *designation, Syntax *type) {
    if (designation->kind != SYNTAX_TUPLE_DESIGNATION)
        return bind_declared_variable(binder, designation, type);
    Site at = bind_site(binder, designation);
    if (!bind_is_var(binder, type))
        bind_error(binder, designation, "CS8136",
                   "Write 'var (...)', or give each variable its type inside the parentheses");
    Bound *tuple = bound_new(at, BOUND_TUPLE, NULL);
    SYNTAX_EACH (item, designation->list.items)
        bound_append(at, tuple, bind_designation(binder, item, type));
    return tuple;
}

static Bound *bind_targets(Deconstruction *state, Syntax *syntax) {
    Binder *binder = state->binder;
    Site at = bind_site(binder, syntax);
    if (syntax->kind == SYNTAX_DECLARATION)
        return bind_designation(binder, syntax->declaration.designation, syntax->declaration.type);
    if (bind_is_discard(binder, syntax)) return bind_declared_variable(binder, syntax, NULL);
    if (syntax->kind != SYNTAX_TUPLE)
        return bound_stabilize(at, state->sequence,
                               bind_as_target(binder, bind_expression(binder, syntax), USE_ASSIGN));
    Bound *tuple = bound_new(at, BOUND_TUPLE, NULL);
    SYNTAX_EACH (item, syntax->list.items) {
        if (item->name)
            bind_error(binder, item, "CS8187",
                       "The left side of a deconstruction cannot name its elements");
        bound_append(at, tuple, bind_targets(state, item->unary.operand));
    }
    return tuple;
}

/* After an error, the declared variables get the error type. */
static Bound *abandon(Deconstruction *state, Bound *target) {
    state->has_failed = true;
    for (uint32_t i = 0; target->kind == BOUND_TUPLE && i < target->list.count; i++)
        abandon(state, target->list.items[i]);
    if (target->kind == BOUND_UNTYPED_VARIABLE)
        bind_settle_variable(state->binder, target, state->binder->compiler->error_type,
                             state->sequence);
    return bind_failed(state->binder, target->syntax);
}

/* Converts and saves the elements of a tuple literal in their order, as far as targets go. */
static Bound *evaluate(Deconstruction *state, Bound *target, Bound *value) {
    Binder *binder = state->binder;
    if (target->kind == BOUND_TUPLE && value->kind == BOUND_TUPLE &&
        target->list.count == value->list.count) {
        for (uint32_t i = 0; i < value->list.count; i++)
            value->list.items[i] = evaluate(state, target->list.items[i], value->list.items[i]);
        return value;
    }
    if (target->type) value = bind_convert(binder, value, target->type);
    else if (!bound_is_function(value)) value = bind_as_value(binder, value);
    if (value->type && !bound_is_void(value)) return bound_save(state->at, state->sequence, value);
    if (target->kind == BOUND_TUPLE)
        return bind_error(binder, value->syntax, "CS8131", "'%s' cannot be deconstructed",
                          bind_describe(binder, value));
    return bind_error(binder, target->syntax, "CS8130",
                      "The type of this variable cannot be inferred; write it out");
}

/* The parts of a value that has no effect; none after an error. */
static BoundList take_apart(Deconstruction *state, Bound *value, uint32_t count) {
    Binder *binder = state->binder;
    BoundList parts = {0};
    if (value->kind == BOUND_TUPLE) return value->list;
    if (symbol_is_tuple(value->type)) {
        uint32_t size = bind_tuple_size(binder, value);
        if (size != count)
            bind_error(binder, state->at.syntax, "CS8132",
                       "A tuple of %u elements cannot be deconstructed into %u variables", size,
                       count);
        for (uint32_t i = 0; size == count && i < count; i++)
            VECTOR_PUSH(binder->arena, &parts,
                        bound_tuple_element(state->at, bind_copy(binder, value), i));
        return parts;
    }
    LocalSymbols *locals = &state->sequence->locals;
    Bound *call = bind_deconstruct_call(binder, value->syntax, value, count, locals, 0);
    bound_append(state->at, state->sequence, call);
    for (uint32_t i = locals->count - count; !bound_has_error(call) && i < locals->count; i++)
        VECTOR_PUSH(binder->arena, &parts, bound_local(state->at, locals->items[i]));
    return parts;
}

static Bound *assign_one(Deconstruction *state, Bound *target, Bound *value) {
    Binder *binder = state->binder;
    Site at = bind_site(binder, target->syntax);
    bool is_discard = target->kind == BOUND_UNTYPED_VARIABLE && !target->local;
    if (target->kind == BOUND_UNTYPED_VARIABLE && !is_discard)
        target = bind_settle_variable(binder, target, value->type, state->sequence);
    if (target->type && !symbol_same_type(target->type, value->type)) {
        Bound steps = {.list = state->conversions, .locals = state->sequence->locals};
        value = bound_save(at, &steps, bind_convert(binder, value, target->type));
        state->conversions = steps.list;
        state->sequence->locals = steps.locals;
    }
    if (!is_discard)
        VECTOR_PUSH(binder->arena, &state->assignments,
                    bound_assign(at, target, bind_copy(binder, value)));
    return value;
}

/* Returns what the assignment gives: the converted value, or a TUPLE of them. */
static Bound *assign(Deconstruction *state, Bound *target, Bound *value) {
    if (bound_has_error(value) || bound_has_error(target)) return abandon(state, target);
    if (target->kind != BOUND_TUPLE) return assign_one(state, target, value);
    BoundList parts = take_apart(state, value, target->list.count);
    if (parts.count == 0) return abandon(state, target);
    Bound *result = bound_new(state->at, BOUND_TUPLE, NULL);
    TypeSymbol **types = ARENA_ARRAY(state->binder->arena, TypeSymbol *, parts.count);
    for (uint32_t i = 0; i < parts.count; i++) {
        bound_append(state->at, result, assign(state, target->list.items[i], parts.items[i]));
        types[i] = result->list.items[i]->type;
    }
    Name *names = state->is_used && target->syntax->kind == SYNTAX_TUPLE
                      ? bind_element_names(state->binder, target->syntax)
                      : NULL;
    result->type = symbol_tuple_of(state->binder->compiler, types, names, parts.count);
    return result;
}

/* `source` is the syntax of the value, if that is still to be bound. */
static Bound *deconstruct(Binder *binder, Syntax *syntax, Syntax *left, Syntax *source,
                          Bound *value, bool is_used) {
    Site at = bind_site(binder, syntax);
    Deconstruction state = {
        .binder = binder, .at = at, .sequence = bound_sequence(at), .is_used = is_used};
    Bound *targets = bind_targets(&state, left);
    if (source) value = bind_operand(binder, source);
    if (targets->kind != BOUND_TUPLE) {
        bind_error(binder, left, "CS8185", "A declaration is not allowed here");
        return abandon(&state, targets);
    }
    Bound *result = assign(&state, targets, evaluate(&state, targets, value));
    if (state.has_failed) return bind_failed(binder, syntax);
    for (uint32_t i = 0; i < state.conversions.count; i++)
        bound_append(at, state.sequence, state.conversions.items[i]);
    for (uint32_t i = 0; i < state.assignments.count; i++)
        bound_append(at, state.sequence, state.assignments.items[i]);
    if (is_used) return bound_sequence_end(state.sequence, bind_as_value(binder, result));
    state.sequence->type = bind_known(binder, KNOWN_VOID);
    return state.sequence;
}

Bound *bind_deconstruction(Binder *binder, Syntax *target, Bound *value) {
    return deconstruct(binder, target, target, NULL, value, false);
}

Bound *bind_deconstructing_assignment(Binder *binder, Syntax *syntax, bool is_used) {
    return deconstruct(binder, syntax, syntax->binary.left, syntax->binary.right, NULL, is_used);
}

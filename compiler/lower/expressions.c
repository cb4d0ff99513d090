/* Sends each node to its lowering, and lowers constants, calls, properties and `await`. */
#include "compiler/lower/lowering.h"

static Bound *lower_child(void *lowering, Bound *node) {
    return lower_node(lowering, node);
}

static Bound *lower_children(Lowering *lowering, Bound *node) {
    bound_rewrite_children(node, lower_child, lowering);
    return node;
}

void lower_alias(Lowering *lowering, const LocalSymbol *temporary, Bound *value) {
    map_put(lowering->arena, &lowering->aliases, map_key(temporary), value);
}

static Bound *lower_local(Lowering *lowering, Bound *node) {
    const Bound *alias =
        node->local->symbol.name ? NULL : map_get(&lowering->aliases, map_key(node->local));
    return alias ? bound_copy(lowering->arena, alias) : node;
}

static Bound *make_decimal(Site at, DecimalValue value) {
    Bound *scale =
        bound_literal(at, make_type(at, KNOWN_BYTE),
                      constant_integer(at.compiler->body_arena, KNOWN_BYTE, value.scale));
    return bound_call_known(
        at, make_type(at, KNOWN_DECIMAL), ".ctor(int,int,int,bool,byte)", NULL,
        BOUND_LIST(at, bound_int(at, (int32_t)value.low), bound_int(at, (int32_t)value.middle),
                   bound_int(at, (int32_t)value.high), bound_bool(at, value.is_negative), scale));
}

static Bound *lower_constant(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    if (node->constant->kind == KNOWN_DECIMAL) return make_decimal(at, node->constant->decimal);
    if (constant_is_null(node->constant))
        return bound_default(at, node->type ? node->type : make_type(at, KNOWN_OBJECT));
    return node->kind == BOUND_LITERAL ? node : bound_literal(at, node->type, node->constant);
}

/* ---- Calls. Up to finish_call, these take nodes whose children are lowered. ---- */

static bool has_effects(const Bound *argument) {
    if (argument->kind == BOUND_REF) return argument->value->kind != BOUND_LOCAL;
    return !argument->constant && argument->kind != BOUND_DEFAULT;
}

static Bound *save_argument(Steps steps, Bound *argument) {
    if (!has_effects(argument)) return argument;
    /* No reference can wait in a temporary while a later argument awaits. */
    if (argument->kind == BOUND_REF && SYMBOL_IS(steps.at.function, SYMBOL_ASYNC) &&
        bound_is_variable(steps.at.compiler, argument->value))
        return bound_ref(steps.at, argument->op,
                         bound_stabilize(steps.at, steps.node, argument->value));
    Bound *saved = steps_save(steps, argument);
    return argument->kind == BOUND_REF ? bound_ref(steps.at, argument->op, saved) : saved;
}

static bool reorders_effects(const Bound *call) {
    int last = -1;
    for (uint32_t i = 0; i < call->list.count; i++) {
        if (!has_effects(call->list.items[i])) continue;
        if (call->parameter_of[i] < last) return true;
        last = call->parameter_of[i];
    }
    return false;
}

static Bound *order_arguments(Lowering *lowering, Bound *call) {
    if (!call->parameter_of) return call;
    Steps steps = steps_sequence(lower_site(lowering, call));
    bool needs_saving = reorders_effects(call);
    if (needs_saving && call->receiver && !(call->receiver->flags & FLAG_BASE))
        call->receiver = bound_stabilize_receiver(steps.at, steps.node, call->receiver);
    BoundList written = bound_list(steps.at, call->list.items, call->list.count);
    for (uint32_t i = 0; i < written.count; i++)
        call->list.items[call->parameter_of[i]] =
            needs_saving ? save_argument(steps, written.items[i]) : written.items[i];
    call->parameter_of = NULL;
    return steps_result(steps, call);
}

/* Code that has left the member, or will, for a generated class cannot call `base` directly. */
static void wrap_base_call(Lowering *lowering, Bound *call) {
    Bound *receiver = call->receiver;
    if (!receiver || !(receiver->flags & FLAG_BASE)) return;
    bool is_this = receiver->kind == BOUND_THIS;
    if (is_this && !SYMBOL_IS(lowering->function, SYMBOL_ASYNC | SYMBOL_ITERATOR)) return;
    call->receiver = is_this ? make_this(lower_site(lowering, receiver)) : receiver->value;
    if (SYMBOL_IS(call->method, SYMBOL_VIRTUAL | SYMBOL_OVERRIDE))
        call->method = lower_base_wrapper(lowering->compiler, lowering->member, call->method);
}

static Bound *finish_call(Lowering *lowering, Bound *call) {
    wrap_base_call(lowering, call);
    return order_arguments(lowering, call);
}

static Bound *lower_call(Lowering *lowering, Bound *node) {
    Bound *span = lower_constant_span(lower_site(lowering, node), node);
    return span ? span : finish_call(lowering, lower_children(lowering, node));
}

/* ---- Properties ---- */

static Bound *call_accessor(Lowering *lowering, Bound *access, MethodSymbol *accessor) {
    bool is_base = access->receiver && (access->receiver->flags & FLAG_BASE);
    access->kind = BOUND_CALL;
    access->method = is_base ? accessor : symbol_least_overridden(lowering->compiler, accessor);
    return finish_call(lowering, access);
}

static Bound *lower_property(Lowering *lowering, Bound *node) {
    MethodSymbol *getter = symbol_getter(lowering->compiler, node->property);
    return call_accessor(lowering, lower_children(lowering, node), getter);
}

static Bound *lower_property_assignment(Lowering *lowering, Bound *node, bool is_used) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    Bound *access = lower_children(lowering, node->target);
    Bound *value = lower_node(lowering, node->assigned), *kept = NULL;
    if (is_used) {
        kept = steps_temporary(steps, node->type);
        value = bound_assign(steps.at, make_copy(steps.at, kept), value);
    }
    uint32_t last = access->list.count;
    bound_append(steps.at, access, value);
    if (access->parameter_of) {
        uint16_t *parameter_of = ARENA_ARRAY(lowering->arena, uint16_t, last + 1);
        memcpy(parameter_of, access->parameter_of, last * sizeof *parameter_of);
        parameter_of[last] = (uint16_t)last;
        access->parameter_of = parameter_of;
    }
    access->type = make_type(steps.at, KNOWN_VOID);
    Bound *call =
        call_accessor(lowering, access, symbol_setter(lowering->compiler, access->property));
    if (!is_used) return call;
    steps_effect(steps, call);
    return steps_result(steps, kept);
}

static Bound *lower_sequence(Lowering *lowering, Bound *node, bool is_used) {
    lowering->expression_depth++;
    for (uint32_t i = 0; i < node->list.count; i++)
        node->list.items[i] = lower_effect(lowering, node->list.items[i]);
    if (node->result) {
        node->result = (is_used ? lower_node : lower_effect)(lowering, node->result);
        if (!is_used) node->type = node->result->type;
    }
    lowering->expression_depth--;
    return node;
}

static Bound *lower_assignment(Lowering *lowering, Bound *node, bool is_used) {
    Bound *target = node->target;
    if (target->kind == BOUND_SEQUENCE) {
        node->target = target->result;
        target->result = node;
        return lower_sequence(lowering, target, is_used);
    }
    if (target->kind == BOUND_PROPERTY && target->property->symbol.ref_kind == REF_NONE)
        return lower_property_assignment(lowering, node, is_used);
    return lower_children(lowering, node);
}

/* ---- The rest ---- */

static Bound *lower_await(Lowering *lowering, Bound *node) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    lower_children(lowering, node);
    steps_declare(steps, node->local);
    steps_assign(steps, bound_local(steps.at, node->local), node->value);
    LabelSymbol *completed = steps_goto_if(steps, node->test, make_label(steps.at))->label;
    steps_add(steps, bound_new(steps.at, BOUND_AWAIT, NULL))->local = node->local;
    steps_label(steps, completed);
    return steps_result(steps, node->when_done);
}

Bound *lower_effect(Lowering *lowering, Bound *node) {
    if (node->constant) return lower_constant(lowering, node);
    if (node->kind == BOUND_ASSIGN) return lower_assignment(lowering, node, false);
    if (node->kind == BOUND_SEQUENCE) return lower_sequence(lowering, node, false);
    return lower_node(lowering, node);
}

Bound *lower_node(Lowering *lowering, Bound *node) {
    if (node->constant) return lower_constant(lowering, node);
    if (bound_is_statement(node)) return lower_statement(lowering, node);
    switch (node->kind) {
    case BOUND_LOCAL: return lower_local(lowering, node);
    case BOUND_CALL: return lower_call(lowering, node);
    case BOUND_NEW:
    case BOUND_NEW_DELEGATE: return finish_call(lowering, lower_children(lowering, node));
    case BOUND_NEW_ARRAY:
        return lower_array_data(lower_site(lowering, node), lower_children(lowering, node));
    case BOUND_STACKALLOC: lowering->needs_spilling = true; return lower_children(lowering, node);
    case BOUND_ASSIGN: return lower_assignment(lowering, node, true);
    case BOUND_SEQUENCE: return lower_sequence(lowering, node, true);
    case BOUND_CONVERT:
        if (node->op != CONVERT_INLINE_ARRAY) return lower_children(lowering, node);
        return lower_inline_array(lower_site(lowering, node), lower_children(lowering, node));
    case BOUND_PROPERTY: return lower_property(lowering, node);
    case BOUND_CONCAT: return lower_concatenation(lowering, node);
    case BOUND_LIFTED: return lower_lifted(lowering, node);
    case BOUND_COALESCE: return lower_coalesce(lowering, node);
    case BOUND_CONDITIONAL_ACCESS: return lower_conditional_access(lowering, node);
    case BOUND_AWAIT: return lower_await(lowering, node);
    case BOUND_COLLECTION: return lower_collection(lowering, node);
    case BOUND_SPREAD_ITEM: return lower_spread_item(lowering, node);
    case BOUND_FOREACH_ELEMENT: return bound_copy(lowering->arena, lowering->foreach_element);
    case BOUND_IS_PATTERN: return lower_is_pattern(lowering, node);
    case BOUND_SWITCH_EXPRESSION: return lower_switch_expression(lowering, node);
    default: return lower_children(lowering, node);
    }
}

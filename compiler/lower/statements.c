/* Turns structured statements into labels and jumps. */
#include "compiler/lower/lowering.h"

static Bound *lower_child(void *lowering, Bound *node) {
    return lower_node(lowering, node);
}

static void add_lowered(Lowering *lowering, Steps steps, Bound *statement) {
    if (statement) steps_add(steps, lower_node(lowering, statement));
}

static void jump_on(Lowering *lowering, Steps steps, Bound *condition, bool sense,
                    LabelSymbol *label) {
    Syntax *syntax = condition->syntax;
    Bound *jump =
        (sense ? steps_goto_if : steps_goto_unless)(steps, lower_node(lowering, condition), label);
    jump->syntax = syntax;
    jump->flags &= (uint16_t)~FLAG_GENERATED;
}

static Bound *lower_declaration(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    if (!node->value || node->local->constant) return steps_block(at).node;
    node->kind = BOUND_EXPRESSION;
    node->value = bound_assign(at, bound_local(at, node->local), lower_node(lowering, node->value));
    node->local = NULL;
    return node;
}

/* A chain of `else if` becomes one flat block, however long it is. */
static Bound *lower_if(Lowering *lowering, Bound *node) {
    Steps steps = steps_block(lower_site(lowering, node));
    LabelSymbol *end = make_label(steps.at);
    for (; node && node->kind == BOUND_IF; node = node->when_false) {
        LabelSymbol *otherwise = node->when_false ? make_label(steps.at) : end;
        jump_on(lowering, steps, node->condition, false, otherwise);
        add_lowered(lowering, steps, node->when_true);
        if (!node->when_false) continue;
        steps_goto(steps, end);
        steps_label(steps, otherwise);
    }
    add_lowered(lowering, steps, node);
    steps_label(steps, end);
    return steps.node;
}

static void add_label(Steps steps, LabelSymbol *label) {
    if (label) steps_label(steps, label);
}

/* A loop whose test declares variables starts each pass with the test, inside their scope. Any
   other has its test at the bottom, and so takes one jump a pass. */
static Bound *lower_loop(Lowering *lowering, Bound *node) {
    Steps steps = steps_block(lower_site(lowering, node)), pass = steps_block(steps.at);
    LabelSymbol *top = make_label(steps.at), *test = make_label(steps.at);
    LabelSymbol *end = make_label(steps.at);
    bool tests_first = node->condition && !(node->flags & FLAG_TEST_LAST);
    bool tests_at_top = tests_first && node->locals.count;
    steps_declare_all(pass, node->locals);
    if (tests_at_top) jump_on(lowering, pass, node->condition, false, end);
    else if (tests_first) steps_goto(steps, test);
    add_lowered(lowering, pass, node->body);
    add_label(pass, node->continue_label);
    add_lowered(lowering, pass, node->step);
    steps_label(pass, test);
    if (node->condition && !tests_at_top) jump_on(lowering, pass, node->condition, true, top);
    else steps_goto(pass, top);

    steps_label(steps, top);
    steps_add(steps, pass.node);
    steps_label(steps, end);
    add_label(steps, node->label);
    return steps.node;
}

/* ---- foreach ---- */

typedef struct Counter {
    Bound *index;
    LabelSymbol *top, *test;
} Counter;

static Counter start_counting(Steps steps, Bound *first) {
    Counter counter = {steps_temporary(steps, first->type), make_label(steps.at),
                       make_label(steps.at)};
    steps_assign(steps, make_copy(steps.at, counter.index), first);
    steps_goto(steps, counter.test);
    steps_label(steps, counter.top);
    return counter;
}

static void count_on(Steps steps, Counter counter, Operator comparison, Bound *limit) {
    Site at = steps.at;
    steps_assign(steps, make_copy(at, counter.index),
                 make_sum(at, make_copy(at, counter.index), bound_int(at, 1)));
    steps_label(steps, counter.test);
    steps_goto_if(steps, bound_binary(at, comparison, make_copy(at, counter.index), limit),
                  counter.top);
}

static void add_foreach_body(Lowering *lowering, Steps steps, Bound *loop, Bound *element) {
    Bound *outer = lowering->foreach_element;
    lowering->foreach_element = element;
    add_lowered(lowering, steps, loop->body);
    lowering->foreach_element = outer;
    add_label(steps, loop->continue_label);
}

static void iterate_by_index(Lowering *lowering, Steps steps, Bound *loop) {
    Site at = steps.at;
    Counter counter = start_counting(steps, bound_int(at, 0));
    Bound *items = bound_local(at, loop->local), *element, *length;
    if (loop->op == FOREACH_ARRAY) {
        element = make_element(at, make_copy(at, items), counter.index);
        length = bound_wrap(at, BOUND_ARRAY_LENGTH, counter.index->type, items);
    } else {
        element = make_call(at, make_copy(at, items),
                            loop->op == FOREACH_STRING ? "get_Chars" : "get_Item",
                            BOUND_LIST(at, counter.index));
        length = make_call(at, items, "get_Length", BOUND_NO_LIST);
    }
    add_foreach_body(lowering, steps, loop, element);
    count_on(steps, counter, OPERATOR_LESS, length);
}

static Bound *array_bound(Site at, const Bound *loop, const char *signature, uint32_t dimension) {
    return bound_call_known(at, make_type(at, KNOWN_ARRAY), signature, bound_local(at, loop->local),
                            BOUND_LIST(at, bound_int(at, (int32_t)dimension)));
}

/* `element` has the indices of the dimensions before this one. */
static void iterate_dimension(Lowering *lowering, Steps steps, Bound *loop, Bound *element) {
    uint32_t dimension = element->list.count;
    if (dimension == loop->local->symbol.type->rank) {
        add_foreach_body(lowering, steps, loop, element);
        return;
    }
    Bound *last = steps_save(steps, array_bound(steps.at, loop, "GetUpperBound", dimension));
    Counter counter =
        start_counting(steps, array_bound(steps.at, loop, "GetLowerBound", dimension));
    bound_append(steps.at, element, counter.index);
    iterate_dimension(lowering, steps, loop, element);
    count_on(steps, counter, OPERATOR_LESS_EQUAL, last);
}

static void iterate_by_enumerator(Lowering *lowering, Steps steps, Bound *loop) {
    Steps passes = loop->cleanup ? steps_block(steps.at) : steps;
    LabelSymbol *top = make_label(steps.at), *test = make_label(steps.at);
    steps_goto(passes, test);
    steps_label(passes, top);
    add_foreach_body(lowering, passes, loop, NULL);
    steps_label(passes, test);
    jump_on(lowering, passes, loop->test, true, top);
    if (loop->cleanup) steps_try(steps, passes.node, lower_node(lowering, loop->cleanup));
}

static Bound *lower_foreach(Lowering *lowering, Bound *node) {
    Steps steps = steps_block(lower_site(lowering, node));
    TypeSymbol *type = node->local->symbol.type;
    if (lowering->expression_depth) lowering->needs_spilling = true;
    steps_declare_all(steps, node->locals);
    steps_declare(steps, node->local);
    Bound *value = lower_node(lowering, node->value);
    lower_give_line(steps_assign(steps, bound_local(steps.at, node->local), value), node->value);
    if (node->op == FOREACH_ENUMERATOR) iterate_by_enumerator(lowering, steps, node);
    else if (node->op != FOREACH_ARRAY || type->rank == 1) iterate_by_index(lowering, steps, node);
    else
        iterate_dimension(
            lowering, steps, node,
            bound_wrap(steps.at, BOUND_ELEMENT, type->element, bound_local(steps.at, node->local)));
    add_label(steps, node->label);
    return steps.node;
}

/* ---- lock ---- */

static Bound *lower_lock(Lowering *lowering, Bound *node) {
    Site at = lower_site(lowering, node);
    Steps steps = steps_block(at), guarded = steps_block(at), cleanup = steps_block(at);
    Bound *value = lower_node(lowering, node->value);
    if (value->type->known == KNOWN_LOCK) {
        Bound *scope = steps_save(steps, make_call(at, value, "EnterScope", BOUND_NO_LIST));
        steps_effect(cleanup, make_call(at, scope, "Dispose", BOUND_NO_LIST));
    } else {
        Bound *monitor = steps_temporary(steps, make_type(at, KNOWN_OBJECT));
        Bound *taken = steps_temporary(steps, make_type(at, KNOWN_BOOLEAN));
        steps_assign(steps, make_copy(at, monitor), make_object(at, value));
        steps_assign(steps, make_copy(at, taken), bound_bool(at, false));
        BoundList arguments =
            BOUND_LIST(at, make_copy(at, monitor), bound_ref(at, REF_REF, make_copy(at, taken)));
        Bound *enter =
            make_static_call(at, KNOWN_MONITOR, "Enter(object,ref bool)", NULL, arguments);
        lower_give_line(steps_effect(guarded, enter), node);
        LabelSymbol *end = steps_when(cleanup, taken);
        steps_effect(cleanup,
                     make_static_call(at, KNOWN_MONITOR, "Exit", NULL, BOUND_LIST(at, monitor)));
        steps_label(cleanup, end);
    }
    lower_give_line(steps.node->list.items[0], node);
    add_lowered(lowering, guarded, node->body);
    steps_try(steps, guarded.node, cleanup.node);
    return steps.node;
}

Bound *lower_statement(Lowering *lowering, Bound *node) {
    switch (node->kind) {
    case BOUND_EXPRESSION: node->value = lower_effect(lowering, node->value); return node;
    case BOUND_DECLARE: return lower_declaration(lowering, node);
    case BOUND_IF: return lower_if(lowering, node);
    case BOUND_LOOP: return lower_loop(lowering, node);
    case BOUND_FOREACH: return lower_foreach(lowering, node);
    case BOUND_SWITCH: return lower_switch(lowering, node);
    case BOUND_LOCK: return lower_lock(lowering, node);
    case BOUND_YIELD_BREAK: node->kind = BOUND_RETURN; return node;
    default: bound_rewrite_children(node, lower_child, lowering); return node;
    }
}

/* Lowers switch statements and expressions. Cases are tried in order, but a run of constants is
   searched at once: integers by halving and jump tables, strings by length and then one char. */
#include <stdlib.h>

#include "compiler/lower/patterns.h"

enum { MOST_COMPARED_IN_TURN = 3, MOST_STRINGS_COMPARED_IN_TURN = 6 };

typedef struct Switch {
    Matcher matcher;
    Steps tests;
    Bound *input;
    Choices run; /* constant cases that await their tests */
} Switch;

static int compare_choices(const void *left, const void *right) {
    const Choice *a = left, *b = right;
    if (a->key != b->key) return a->key < b->key ? -1 : 1;
    return (a->order > b->order) - (a->order < b->order);
}

/* ---- Integers. Each search falls through if nothing matches. ---- */

static Bound *compared(Site at, Operator op, const Bound *value, int64_t key) {
    const Constant *constant = constant_integer(at.compiler->body_arena, value->type->known, key);
    return bound_binary(at, op, make_copy(at, value), bound_literal(at, value->type, constant));
}

static void add_jump_table(Steps steps, const Bound *value, const Choice *choices, uint32_t count) {
    Site at = steps.at;
    int64_t first = choices[0].key, last = choices[count - 1].key;
    LabelSymbol *otherwise = make_label(at);
    Bound *index = first ? compared(at, OPERATOR_SUBTRACT, value, first) : make_copy(at, value);
    if (value->type->known > KNOWN_UINT32) {
        steps_goto_if(steps, compared(at, OPERATOR_LESS, value, first), otherwise);
        steps_goto_if(steps, compared(at, OPERATOR_GREATER, value, last), otherwise);
    }
    if (value->type->known != KNOWN_INT32)
        index = bound_convert(at, CONVERT_NUMERIC, make_type(at, KNOWN_INT32), index);
    Steps table = {at, steps_add(steps, bound_wrap(at, BOUND_JUMP_TABLE, NULL, index))};
    table.node->flags = FLAG_GENERATED;
    for (uint32_t i = 0; i < count; i++) {
        while (first + table.node->list.count < choices[i].key) steps_goto(table, otherwise);
        steps_goto(table, choices[i].label);
    }
    steps_label(steps, otherwise);
}

/* The keys are sorted and distinct. */
static void search_integers(Steps steps, const Bound *value, const Choice *choices,
                            uint32_t count) {
    Site at = steps.at;
    if (count <= MOST_COMPARED_IN_TURN) {
        /* The greatest first: in a state machine, that is the state that recurs. */
        for (uint32_t i = count; i-- > 0;)
            steps_goto_if(steps, compared(at, OPERATOR_EQUAL, value, choices[i].key),
                          choices[i].label);
    } else if ((uint64_t)choices[count - 1].key - (uint64_t)choices[0].key < 2 * (uint64_t)count) {
        add_jump_table(steps, value, choices, count);
    } else {
        uint32_t half = count / 2;
        LabelSymbol *upper =
            steps_when(steps, compared(at, OPERATOR_LESS, value, choices[half].key));
        search_integers(steps, value, choices, half);
        LabelSymbol *end = steps_goto(steps, make_label(at))->label;
        steps_label(steps, upper);
        search_integers(steps, value, choices + half, count - half);
        steps_label(steps, end);
    }
}

/* Keys are ordered as signed numbers, so the widest unsigned types are searched as long. */
void lower_dispatch(Steps steps, Bound *value, Choices choices) {
    Site at = steps.at;
    if (choices.count == 0) return;
    value = pattern_widen(at, value);
    if (value->type->known > KNOWN_INT64)
        value = bound_convert(at, CONVERT_NUMERIC, make_type(at, KNOWN_INT64), value);
    qsort(choices.items, choices.count, sizeof(Choice), compare_choices);
    uint32_t distinct = 0;
    for (uint32_t i = 0; i < choices.count; i++)
        if (i == 0 || choices.items[i].key != choices.items[distinct - 1].key)
            choices.items[distinct++] = choices.items[i];
    search_integers(steps, value, choices.items, distinct);
}

/* ---- Strings ---- */

static Utf16 text_of_choice(const Choice *choice) {
    return choice->constant->constant->string;
}

static void compare_strings(Steps steps, const Bound *input, Choices choices) {
    for (uint32_t i = 0; i < choices.count; i++) {
        BoundList operands =
            BOUND_LIST(steps.at, make_copy(steps.at, input), choices.items[i].constant);
        steps_goto_if(steps,
                      make_static_call(steps.at, KNOWN_STRING, "op_Equality", NULL, operands),
                      choices.items[i].label);
    }
}

typedef void GroupSearch(Steps steps, const Bound *input, Choices choices);

/* Jumps by `key` to a search among the choices that have that key. */
static void search_groups(Steps steps, const Bound *input, Bound *key, Choices choices,
                          GroupSearch *search) {
    Arena *arena = steps.at.compiler->body_arena;
    qsort(choices.items, choices.count, sizeof(Choice), compare_choices);
    Choices groups = {0};
    for (uint32_t i = 0; i < choices.count; i++)
        if (i == 0 || choices.items[i].key != choices.items[i - 1].key)
            VECTOR_PUSH(arena, &groups,
                        (Choice){choices.items[i].key, i, NULL, make_label(steps.at)});
    lower_dispatch(steps, steps_save(steps, key), groups);
    LabelSymbol *end = make_label(steps.at);
    for (uint32_t i = 0; i < groups.count; i++) {
        uint32_t start = groups.items[i].order;
        uint32_t past = i + 1 < groups.count ? groups.items[i + 1].order : choices.count;
        steps_goto(steps, end);
        steps_label(steps, groups.items[i].label);
        search(steps, input, (Choices){choices.items + start, past - start, 0});
    }
    steps_label(steps, end);
}

/* Where strings of one length differ most, judged by the low bits of their chars. */
static int32_t most_varied_position(Choices choices) {
    int32_t best = 0, most = 0;
    for (size_t position = 0; position < text_of_choice(choices.items).length; position++) {
        uint64_t seen = 0;
        for (uint32_t i = 0; i < choices.count; i++)
            seen |= (uint64_t)1 << text_of_choice(&choices.items[i]).units[position] % 64;
        if (__builtin_popcountll(seen) <= most) continue;
        most = __builtin_popcountll(seen);
        best = (int32_t)position;
    }
    return best;
}

static void search_same_length(Steps steps, const Bound *input, Choices choices) {
    Site at = steps.at;
    if (choices.count <= MOST_COMPARED_IN_TURN || text_of_choice(choices.items).length == 0) {
        compare_strings(steps, input, choices);
        return;
    }
    int32_t position = most_varied_position(choices);
    for (uint32_t i = 0; i < choices.count; i++)
        choices.items[i].key = text_of_choice(&choices.items[i]).units[position];
    Bound *key =
        make_call(at, make_copy(at, input), "get_Chars", BOUND_LIST(at, bound_int(at, position)));
    search_groups(steps, input, key, choices, compare_strings);
}

static void dispatch_strings(Steps steps, const Bound *input, Choices choices) {
    Site at = steps.at;
    if (choices.count <= MOST_STRINGS_COMPARED_IN_TURN) {
        compare_strings(steps, input, choices);
        return;
    }
    for (uint32_t i = 0; i < choices.count; i++)
        choices.items[i].key = (int64_t)text_of_choice(&choices.items[i]).length;
    LabelSymbol *end = steps_when(steps, make_has_value(at, make_copy(at, input)));
    search_groups(steps, input, make_call(at, make_copy(at, input), "get_Length", BOUND_NO_LIST),
                  choices, search_same_length);
    steps_label(steps, end);
}

/* ---- Cases ---- */

static bool is_searchable(const Switch *selection, const Bound *pattern) {
    if (pattern->kind == BOUND_PATTERN_OR)
        return is_searchable(selection, pattern->left) && is_searchable(selection, pattern->right);
    if (pattern->kind != BOUND_PATTERN_CONSTANT || pattern->op != OPERATOR_EQUAL) return false;
    KnownType kind = pattern->value->constant->kind;
    return (kind == KNOWN_STRING || known_is_integral(kind)) &&
           symbol_same_type(selection->input->type, pattern->value->type);
}

static void extend_run(Switch *selection, Bound *pattern, LabelSymbol *label) {
    if (pattern->kind == BOUND_PATTERN_OR) {
        extend_run(selection, pattern->left, label);
        extend_run(selection, pattern->right, label);
        return;
    }
    Lowering *lowering = selection->matcher.lowering;
    Bound *constant = lower_node(lowering, pattern->value);
    VECTOR_PUSH(lowering->arena, &selection->run,
                (Choice){constant->constant->integer, selection->run.count, constant, label});
}

static void end_run(Switch *selection) {
    if (selection->run.count == 0) return;
    if (selection->input->type->known == KNOWN_STRING)
        dispatch_strings(selection->tests, selection->input, selection->run);
    else lower_dispatch(selection->tests, selection->input, selection->run);
    selection->run.count = 0;
}

/* `item` is a CASE or an ARM. Returns whether it matches whatever reaches it. */
static bool add_case(Switch *selection, Bound *item, LabelSymbol *label) {
    if (!item->guard && is_searchable(selection, item->pattern)) {
        extend_run(selection, item->pattern, label);
        return false;
    }
    end_run(selection);
    Bound *test = pattern_test(&selection->matcher, item->pattern, selection->input);
    if (item->guard)
        test = make_and(selection->tests.at, test,
                        lower_node(selection->matcher.lowering, item->guard));
    if (!test) {
        steps_goto(selection->tests, label);
        return true;
    }
    Bound *jump = steps_goto_if(selection->tests, test, label);
    if (selection->matcher.steps.node->kind == BOUND_BLOCK) lower_give_line(jump, item);
    return false;
}

static Switch start_switch(Lowering *lowering, Steps steps, Bound *node) {
    Switch selection = {.matcher = {lowering, .steps = steps}, .tests = steps_block(steps.at)};
    steps_declare_all(steps, node->locals);
    for (uint32_t i = 0; i < node->list.count; i++)
        steps_declare_all(steps, node->list.items[i]->locals);
    selection.input = pattern_input(&selection.matcher, node->value);
    return selection;
}

/* The tests were kept apart, because patterns add steps that must come before them all. */
static void finish_tests(Switch *selection) {
    end_run(selection);
    const Bound *tests = selection->tests.node;
    steps_declare_all(selection->matcher.steps, tests->locals);
    for (uint32_t i = 0; i < tests->list.count; i++)
        steps_add(selection->matcher.steps, tests->list.items[i]);
}

Bound *lower_switch(Lowering *lowering, Bound *node) {
    Steps steps = steps_block(lower_site(lowering, node));
    Switch selection = start_switch(lowering, steps, node);
    LabelSymbol *otherwise = node->label;
    for (uint32_t i = 0; i < node->list.count; i++) {
        BoundList cases = node->list.items[i]->list;
        for (uint32_t j = 0; j < cases.count; j++)
            if (cases.items[j]->pattern)
                add_case(&selection, cases.items[j], cases.items[j]->label);
            else otherwise = cases.items[j]->label;
    }
    finish_tests(&selection);
    steps_goto(steps, otherwise);
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *section = node->list.items[i];
        for (uint32_t j = 0; j < section->list.count; j++)
            steps_label(steps, section->list.items[j]->label);
        steps_add(steps, lower_node(lowering, section->body));
    }
    steps_label(steps, node->label);
    return steps.node;
}

static void throw_unmatched(Steps steps, Bound *input) {
    Site at = steps.at;
    TypeSymbol *type = make_type(at, KNOWN_SWITCH_EXPRESSION_EXCEPTION);
    steps_throw(steps, SYMBOL_IS(input->type, SYMBOL_REF_STRUCT)
                           ? bound_call_known(at, type, ".ctor/0", NULL, BOUND_NO_LIST)
                           : bound_call_known(at, type, ".ctor(object)", NULL,
                                              BOUND_LIST(at, make_object(at, input))));
}

Bound *lower_switch_expression(Lowering *lowering, Bound *node) {
    Steps steps = steps_sequence(lower_site(lowering, node));
    Site at = steps.at;
    Switch selection = start_switch(lowering, steps, node);
    LabelSymbol *labels = ARENA_ARRAY(lowering->arena, LabelSymbol, node->list.count);
    bool is_total = false;
    for (uint32_t i = 0; i < node->list.count; i++)
        is_total |= add_case(&selection, node->list.items[i], &labels[i]);
    finish_tests(&selection);
    if (!is_total) throw_unmatched(steps, make_copy(at, selection.input));

    Bound *result = steps_temporary(steps, node->type);
    LabelSymbol *end = make_label(at);
    for (uint32_t i = 0; i < node->list.count; i++) {
        steps_label(steps, &labels[i]);
        steps_assign(steps, make_copy(at, result),
                     lower_node(lowering, node->list.items[i]->arm_value));
        steps_goto(steps, end);
    }
    steps_label(steps, end);
    return steps_result(steps, result);
}

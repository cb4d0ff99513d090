/* Whether a lambda's body can run off its end, which decides what it converts to. This is asked
   before the body is finished, so it looks at statements alone; flow analysis comes later. */
#include "compiler/bind/expressions.h"

typedef struct Completion {
    Arena *arena;
    Map reached_labels;
    bool reached_more;
} Completion;

static bool is_reached(const Completion *completion, const LabelSymbol *label) {
    return label && map_get_number(&completion->reached_labels, map_key(label));
}

static bool may_be(const Bound *condition, bool value) {
    return condition ? !condition->constant || condition->constant->integer == value : value;
}

static bool completes(Completion *completion, const Bound *node, bool is_entered);

static bool loop_completes(Completion *completion, const Bound *loop, bool is_entered) {
    bool tests_last = loop->flags & FLAG_TEST_LAST;
    bool repeats = completes(completion, loop->body,
                             is_entered && (tests_last || may_be(loop->condition, true))) ||
                   is_reached(completion, loop->continue_label);
    bool is_tested = repeats || (is_entered && !tests_last);
    return (is_tested && may_be(loop->condition, false)) || is_reached(completion, loop->label);
}

static bool switch_completes(Completion *completion, const Bound *node, bool is_entered) {
    bool takes_all = false;
    for (uint32_t i = 0; i < node->list.count; i++) {
        const Bound *section = node->list.items[i];
        for (uint32_t j = 0; j < section->list.count; j++) {
            const Bound *label = section->list.items[j];
            takes_all |=
                !label->pattern || (label->pattern->kind == BOUND_PATTERN_ANY && !label->guard);
        }
        completes(completion, section->body, is_entered);
    }
    return (is_entered && !takes_all) || is_reached(completion, node->label);
}

static bool completes(Completion *completion, const Bound *node, bool is_entered) {
    if (!node) return is_entered;
    bool result = is_entered;
    switch (node->kind) {
    case BOUND_BLOCK:
        for (uint32_t i = 0; i < node->list.count; i++)
            result = completes(completion, node->list.items[i], result);
        return result;
    case BOUND_GOTO:
        if (is_entered && !is_reached(completion, node->label)) {
            map_put_number(completion->arena, &completion->reached_labels, map_key(node->label), 1);
            completion->reached_more = true;
        }
        return false;
    case BOUND_RETURN:
    case BOUND_THROW: return false;
    case BOUND_LABEL: return is_entered || is_reached(completion, node->label);
    case BOUND_IF:
        for (result = false; node && node->kind == BOUND_IF; node = node->when_false) {
            result |=
                completes(completion, node->when_true, is_entered && may_be(node->condition, true));
            is_entered = is_entered && may_be(node->condition, false);
        }
        return completes(completion, node, is_entered) || result;
    case BOUND_LOOP: return loop_completes(completion, node, is_entered);
    case BOUND_FOREACH: completes(completion, node->body, is_entered); return is_entered;
    case BOUND_SWITCH: return switch_completes(completion, node, is_entered);
    case BOUND_LOCK: return completes(completion, node->body, is_entered);
    case BOUND_TRY:
        result = completes(completion, node->value, is_entered);
        for (uint32_t i = 0; i < node->list.count; i++)
            result |= completes(completion, node->list.items[i]->body, is_entered);
        return completes(completion, node->cleanup, is_entered) && result;
    default: return is_entered;
    }
}

bool bound_can_complete(Arena *arena, Bound *statement) {
    Completion completion = {.arena = arena, .reached_more = true};
    while (completion.reached_more) {
        completion.reached_more = false;
        if (completes(&completion, statement, true)) return true;
    }
    return false;
}

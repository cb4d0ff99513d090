/* Finds the locals that a state machine must keep in fields. A local is stale where the function
   may have been suspended since it was last assigned; one that is read while stale must last. */
#include "compiler/lower/state_machine.h"
#include "vm/base/bitset.h"

typedef struct Liveness {
    Arena *arena;
    Map numbers; /* of each local, from 1 */
    uint32_t count;
    Bitset stale; /* empty where code is unreachable */
    Map at_labels;
    bool changed;
    Map lasting;
} Liveness;

static void flow(void *context, Bound *node);

static void number_locals(void *context, Bound *node) {
    Liveness *liveness = context;
    if (node->kind == BOUND_LOCAL && !map_get_number(&liveness->numbers, map_key(node->local)))
        map_put_number(liveness->arena, &liveness->numbers, map_key(node->local),
                       ++liveness->count);
    bound_visit_children(node, number_locals, context);
}

static uint32_t number_of(const Liveness *liveness, const LocalSymbol *local) {
    return (uint32_t)map_get_number(&liveness->numbers, map_key(local));
}

static Bitset new_set(const Liveness *liveness) {
    return bitset_new(liveness->arena, liveness->count + 1);
}

static Bitset copy_of(const Liveness *liveness, Bitset set) {
    Bitset copy = new_set(liveness);
    bitset_assign(copy, set);
    return copy;
}

static void fill(Bitset set, int byte) {
    memset(set.words, byte, set.word_count * sizeof *set.words);
}

static Bitset *set_at(Liveness *liveness, const LabelSymbol *label) {
    Bitset *set = map_get(&liveness->at_labels, map_key(label));
    if (!set) {
        set = ARENA_NEW(liveness->arena, Bitset);
        *set = new_set(liveness);
        map_put(liveness->arena, &liveness->at_labels, map_key(label), set);
    }
    return set;
}

static void jump(Liveness *liveness, const LabelSymbol *label, Bitset stale) {
    liveness->changed |= bitset_unite(*set_at(liveness, label), stale);
}

static void enter_scope(Liveness *liveness, const Bound *node) {
    for (uint32_t i = 0; i < node->locals.count; i++)
        bitset_remove(liveness->stale, number_of(liveness, node->locals.items[i]));
}

/* Goes on where the condition is `sense`, and gives what is stale where it is not. */
static Bitset branch(Liveness *liveness, Bound *node, bool sense) {
    Bitset other;
    bool is_logical = node->kind == BOUND_BINARY &&
                      (node->op == OPERATOR_LOGICAL_AND || node->op == OPERATOR_LOGICAL_OR);
    if (node->kind == BOUND_UNARY && node->op == OPERATOR_NOT)
        return branch(liveness, node->value, !sense);
    if (node->kind == BOUND_SEQUENCE) {
        enter_scope(liveness, node);
        for (uint32_t i = 0; i < node->list.count; i++) flow(liveness, node->list.items[i]);
        return branch(liveness, node->result, sense);
    }
    bool continues_on = true;
    if (is_logical) {
        continues_on = node->op == OPERATOR_LOGICAL_AND;
        other = branch(liveness, node->left, continues_on);
        bitset_unite(other, branch(liveness, node->right, continues_on));
    } else if (node->constant) {
        continues_on = node->constant->integer != 0;
        other = new_set(liveness);
    } else {
        flow(liveness, node);
        other = copy_of(liveness, liveness->stale);
    }
    if (continues_on == sense) return other;
    Bitset current = liveness->stale;
    liveness->stale = other;
    return current;
}

static void flow_conditional(Liveness *liveness, Bound *node) {
    Bitset otherwise = branch(liveness, node->condition, true);
    flow(liveness, node->when_true);
    Bitset after_first = liveness->stale;
    liveness->stale = otherwise;
    flow(liveness, node->when_false);
    bitset_unite(liveness->stale, after_first);
}

/* A handler can start anywhere in what it guards. */
static void start_handler(Liveness *liveness, Bitset before, const Bound *guarded) {
    liveness->stale = copy_of(liveness, before);
    if (guarded->flags & (FLAG_AWAITS | FLAG_YIELDS)) fill(liveness->stale, 0xFF);
}

static void flow_try(Liveness *liveness, Bound *node) {
    Bitset before = copy_of(liveness, liveness->stale);
    flow(liveness, node->value);
    Bitset after = liveness->stale;
    for (uint32_t i = 0; i < node->list.count; i++) {
        Bound *handler = node->list.items[i];
        start_handler(liveness, before, node->value);
        enter_scope(liveness, handler);
        if (handler->value)
            bitset_remove(liveness->stale, number_of(liveness, handler->value->local));
        if (handler->guard) branch(liveness, handler->guard, true);
        flow(liveness, handler->body);
        bitset_unite(after, liveness->stale);
    }
    if (node->cleanup) {
        start_handler(liveness, before, node);
        flow(liveness, node->cleanup);
    }
    liveness->stale = after;
}

static bool replaces_local(const Bound *variable, bool is_reference) {
    return variable->kind == BOUND_LOCAL &&
           (variable->local->symbol.ref_kind != REF_NONE) == is_reference;
}

static bool is_output(const Bound *argument) {
    return argument->kind == BOUND_REF && argument->op == REF_OUT &&
           replaces_local(argument->value, false);
}

static void flow_call(Liveness *liveness, Bound *node) {
    if (node->receiver) flow(liveness, node->receiver);
    for (uint32_t i = 0; i < node->list.count; i++)
        if (!is_output(node->list.items[i])) flow(liveness, node->list.items[i]);
    for (uint32_t i = 0; i < node->list.count; i++)
        if (is_output(node->list.items[i]))
            bitset_remove(liveness->stale, number_of(liveness, node->list.items[i]->value->local));
}

static void flow_assignment(Liveness *liveness, Bound *node) {
    bool replaces = replaces_local(node->target, node->assigned->kind == BOUND_REF);
    if (!replaces) flow(liveness, node->target);
    flow(liveness, node->assigned);
    if (replaces) bitset_remove(liveness->stale, number_of(liveness, node->target->local));
}

static void flow(void *context, Bound *node) {
    Liveness *liveness = context;
    switch (node->kind) {
    case BOUND_LOCAL:
        if (bitset_has(liveness->stale, number_of(liveness, node->local)) &&
            !map_get(&liveness->lasting, map_key(node->local)))
            map_put(liveness->arena, &liveness->lasting, map_key(node->local), node);
        break;
    case BOUND_ASSIGN: flow_assignment(liveness, node); break;
    case BOUND_CALL:
    case BOUND_NEW: flow_call(liveness, node); break;
    case BOUND_CONDITIONAL: flow_conditional(liveness, node); break;
    case BOUND_BINARY:
        if (node->op == OPERATOR_LOGICAL_AND || node->op == OPERATOR_LOGICAL_OR) {
            Bitset otherwise = branch(liveness, node, true);
            bitset_unite(liveness->stale, otherwise);
        } else {
            bound_visit_children(node, flow, liveness);
        }
        break;
    case BOUND_LABEL: bitset_unite(liveness->stale, *set_at(liveness, node->label)); break;
    case BOUND_GOTO_IF:
        jump(liveness, node->label, branch(liveness, node->condition, node->flags & FLAG_NEGATED));
        break;
    case BOUND_JUMP_TABLE:
        flow(liveness, node->value);
        for (uint32_t i = 0; i < node->list.count; i++)
            jump(liveness, node->list.items[i]->label, liveness->stale);
        break;
    case BOUND_GOTO: jump(liveness, node->label, liveness->stale); /* fall through */
    case BOUND_THROW:
        bound_visit_children(node, flow, liveness);
        fill(liveness->stale, 0);
        break;
    case BOUND_TRY: flow_try(liveness, node); break;
    case BOUND_AWAIT:
    case BOUND_YIELD_RETURN:
        bound_visit_children(node, flow, liveness);
        fill(liveness->stale, 0xFF);
        bitset_remove(liveness->stale, node->local ? number_of(liveness, node->local) : 0);
        break;
    default: enter_scope(liveness, node); bound_visit_children(node, flow, liveness);
    }
}

Map machine_find_lasting_locals(Compiler *compiler, Bound *body) {
    Liveness liveness = {.arena = compiler->body_arena};
    number_locals(&liveness, body);
    do {
        liveness.changed = false;
        liveness.stale = new_set(&liveness);
        flow(&liveness, body);
    } while (liveness.changed);
    return liveness.lasting;
}

/* Facts about integers and references, from the branches and checks that dominate a block. */
#include "vm/ir/optimize/optimizer.h"

/* Only the newest are looked at, which keeps a long `else if` chain linear. */
enum { MOST_FACTS_READ = 24 };

/* The orders that two values may stand in. */
enum { LESS = 1, EQUAL = 2, GREATER = 4, ANY_ORDER = 7 };

typedef struct Fact {
    IrCondition condition; /* between the value that lists it and `other` */
    const IrValue *other;
    const IrBlock *block;
    struct Fact *next;
} Fact;

Conditions conditions_new(IrFunction *function) {
    return (Conditions){function, ARENA_ARRAY(function->scratch, Fact *, function->value_count),
                        function->value_count};
}

static void record(Conditions *known, IrBlock *block, IrCondition condition, IrValue *a,
                   IrValue *b) {
    if (a->op == IR_CONST || a->id >= known->value_count) return;
    Fact *fact = ARENA_NEW(known->function->scratch, Fact);
    *fact = (Fact){condition, b, block, known->facts[a->id]};
    known->facts[a->id] = fact;
}

void conditions_assume(Conditions *known, IrBlock *block, IrCondition condition, IrValue *a,
                       IrValue *b) {
    if (ir_is_float(a->type)) return;
    record(known, block, condition, a, b);
    record(known, block, ir_swap(condition), b, a);
}

void conditions_enter(Conditions *known, IrBlock *block) {
    if (block->predecessors.count != 1) return;
    const IrBlock *from = block->predecessors.items[0];
    const IrValue *test = from->last;
    bool holds = from->successors.items[0] == block;
    if (test->op != IR_BRANCH && !(test->op == IR_CHECK && holds)) return;
    IrCondition condition =
        holds ? test->condition : ir_negate(test->condition, test->operands[0]->type);
    conditions_assume(known, block, condition, test->operands[0], test->operands[1]);
}

#define EACH_FACT(fact, known, value, block)                                                 \
    int fact##_budget = MOST_FACTS_READ;                                                     \
    for (const Fact *fact = (value)->id < (known)->value_count ? (known)->facts[(value)->id] \
                                                               : NULL;                       \
         (fact) && fact##_budget--; (fact) = (fact)->next)                                   \
        if (ir_dominates((fact)->block, block))

static unsigned orders_of(IrCondition condition) {
    static const uint8_t orders[] = {EQUAL,           LESS | GREATER, LESS,
                                     GREATER | EQUAL, GREATER,        LESS | EQUAL};
    return orders[condition >= IR_ULT ? condition - (IR_ULT - IR_LT) : condition];
}

static Range narrow(Range range, const Fact *fact) {
    Range other = fold_range(fact->other);
    unsigned orders = orders_of(fact->condition);
    int64_t strict = !(orders & EQUAL);
    if (fact->condition >= IR_ULT) {
        if (other.low < 0 || (orders & GREATER && range.low < 0)) return range;
        if (range.low < 0) range.low = 0;
    }
    if (!(orders & GREATER) && other.high > INT64_MIN && other.high - strict < range.high)
        range.high = other.high - strict;
    if (!(orders & LESS) && other.low < INT64_MAX && other.low + strict > range.low)
        range.low = other.low + strict;
    if (fact->condition == IR_NE && other.low == other.high && range.low == other.low &&
        range.low < range.high)
        range.low++;
    return range;
}

Range conditions_range(const Conditions *known, const IrBlock *block, const IrValue *value) {
    Range range = fold_range(value);
    EACH_FACT(fact, known, value, block) range = narrow(range, fact);
    return range;
}

static unsigned orders_between(Range a, Range b) {
    return (a.low < b.high ? LESS : 0) | (a.high > b.low ? GREATER : 0) |
           (a.low <= b.high && b.low <= a.high ? EQUAL : 0);
}

Truth conditions_decide(const Conditions *known, const IrBlock *block, IrCondition condition,
                        const IrValue *a, const IrValue *b) {
    Truth truth = fold_comparison(known->function, condition, a, b);
    if (truth != TRUTH_UNKNOWN || ir_is_float(a->type)) return truth;
    unsigned as_signed = ANY_ORDER, as_unsigned = ANY_ORDER;
    EACH_FACT(fact, known, a, block) {
        if (fact->other != b) continue;
        if (fact->condition < IR_ULT) as_signed &= orders_of(fact->condition);
        if (fact->condition >= IR_ULT || fact->condition <= IR_NE)
            as_unsigned &= orders_of(fact->condition);
    }
    if (!ir_is_counted(a->type)) {
        Range left = conditions_range(known, block, a), right = conditions_range(known, block, b);
        as_signed &= orders_between(left, right);
        if (left.low >= 0 && right.low >= 0) as_signed = as_unsigned &= as_signed;
    }
    if (!(as_unsigned & EQUAL)) as_signed &= ~(unsigned)EQUAL;
    unsigned possible = condition >= IR_ULT ? as_unsigned : as_signed,
             wanted = orders_of(condition);
    return !(possible & ~wanted) ? TRUTH_TRUE : possible & wanted ? TRUTH_UNKNOWN : TRUTH_FALSE;
}

/* Decides whether patterns leave any value unmatched. A pattern becomes a formula over tests of
   places (the input, its members, their members...), and a backtracking search looks for a
   consistent choice of outcomes that makes one formula true and the earlier ones false. */
#include "compiler/bind/statements/statements.h"

/* The search is exponential at worst, so each switch has an allowance. */
enum { STEP_ALLOWANCE = 400000, DEEPEST_SEARCH = 1500 };

typedef enum FormulaKind {
    FORMULA_TRUE,
    FORMULA_UNKNOWN, /* a pattern with an error: it may be anything */
    FORMULA_NOT,
    FORMULA_AND,
    FORMULA_OR,
    FORMULA_IS, /* not null, and of `type` */
    FORMULA_COMPARE,
} FormulaKind;

typedef struct Formula {
    FormulaKind kind;
    struct Formula *left, *right;
    uint64_t place; /* a hash of how the tested value is reached */
    TypeSymbol *input, *type;
    Operator op;
    const Constant *constant;
} Formula;

/* A formula and the outcome that is wanted of it, or was chosen for it. */
typedef struct Claim {
    const Formula *formula;
    bool holds;
    const struct Claim *next;
} Claim;

struct Coverage {
    Compiler *compiler;
    const Claim *unmatched; /* that each pattern so far is false, and no length negative */
    Map place_of_temporary;
    uint32_t steps;
    bool has_error;
};

Coverage *coverage_new(Compiler *compiler) {
    Coverage *coverage = ARENA_NEW(compiler->body_arena, Coverage);
    coverage->compiler = compiler;
    return coverage;
}

/* ---- From patterns to formulas ---- */

static Formula *new_formula(Coverage *coverage, Formula formula) {
    return arena_copy(coverage->compiler->body_arena, &formula, sizeof formula);
}

static Formula *connect(Coverage *coverage, FormulaKind kind, Formula *left, Formula *right) {
    return new_formula(coverage, (Formula){kind, .left = left, .right = right});
}

static void set_place(Coverage *coverage, const LocalSymbol *temporary, uint64_t place) {
    map_put_number(coverage->compiler->body_arena, &coverage->place_of_temporary,
                   map_key(temporary), place | 1);
}

typedef struct PlaceHash {
    Coverage *coverage;
    uint64_t hash;
} PlaceHash;

static void hash_place(void *context, Bound *node) {
    PlaceHash *place = context;
    uint64_t detail = map_key(node->symbol);
    if (node->kind == BOUND_LOCAL)
        detail = map_get_number(&place->coverage->place_of_temporary, map_key(node->local));
    if (node->constant)
        detail = node->constant->kind == KNOWN_STRING
                     ? hash_bytes(node->constant->string.units,
                                  node->constant->string.length * sizeof(uint16_t))
                     : (uint64_t)node->constant->integer;
    place->hash = hash_combine(hash_combine(place->hash, node->kind), detail);
    bound_visit_children(node, hash_place, place);
}

static Formula *type_test(Coverage *coverage, uint64_t place, TypeSymbol *input, TypeSymbol *type) {
    bool is_certain = input->known != KNOWN_NULLABLE &&
                      symbol_is_value_type(coverage->compiler, input) &&
                      conversion_is_reference_or_boxing(coverage->compiler, input, type);
    return new_formula(coverage, (Formula){is_certain ? FORMULA_TRUE : FORMULA_IS, .place = place,
                                           .input = bind_strip_nullable(input), .type = type});
}

static void rule_out(Coverage *coverage, const Formula *formula) {
    Claim claim = {formula, false, coverage->unmatched};
    coverage->unmatched = arena_copy(coverage->compiler->body_arena, &claim, sizeof claim);
}

/* C# takes it that the Length or Count of what can be indexed is never negative. */
static bool is_length(Coverage *coverage, TypeSymbol *owner, const Bound *value) {
    if (value->kind == BOUND_ARRAY_LENGTH) return true;
    if (value->kind != BOUND_PROPERTY || value->type->known != KNOWN_INT32) return false;
    Name name = value->property->symbol.name;
    Compiler *compiler = coverage->compiler;
    return (string_equal(name, "Length") || string_equal(name, "Count")) && owner->declaration &&
           symbol_members_named(compiler, &owner->symbol, compiler->indexer_name);
}

static void assume_not_negative(Coverage *coverage, uint64_t place, TypeSymbol *type) {
    static const Constant zero = {.kind = KNOWN_INT32};
    rule_out(coverage,
             new_formula(coverage, (Formula){FORMULA_COMPARE, .place = place, .type = type,
                                             .op = OPERATOR_LESS, .constant = &zero}));
}

static Formula *formula_of(Coverage *coverage, Bound *pattern, uint64_t place);

static Formula *formula_of_type_pattern(Coverage *coverage, Bound *pattern, uint64_t place) {
    Formula *all = type_test(coverage, place, pattern->operand_type, pattern->type);
    set_place(coverage, pattern->local, place);
    for (uint32_t i = 0; i < pattern->list.count; i++) {
        Bound *subpattern = pattern->list.items[i];
        PlaceHash member = {coverage, place};
        hash_place(&member, subpattern->value);
        for (uint32_t j = 0; j < subpattern->locals.count; j++)
            set_place(coverage, subpattern->locals.items[j], hash_combine(member.hash, j));
        if (subpattern->local) set_place(coverage, subpattern->local, member.hash);
        if (is_length(coverage, pattern->type, subpattern->value))
            assume_not_negative(coverage, member.hash, subpattern->value->type);
        if (subpattern->pattern)
            all = connect(coverage, FORMULA_AND, all,
                          formula_of(coverage, subpattern->pattern, member.hash));
    }
    return all;
}

static Formula *formula_of_constant(Coverage *coverage, Bound *pattern, uint64_t place) {
    TypeSymbol *input = pattern->operand_type;
    if (constant_is_null(pattern->value->constant))
        return connect(coverage, FORMULA_NOT,
                       type_test(coverage, place, input, bind_strip_nullable(input)), NULL);
    Formula comparison = {FORMULA_COMPARE, .place = place, .type = pattern->type, .op = pattern->op,
                          .constant = pattern->value->constant};
    return connect(coverage, FORMULA_AND, type_test(coverage, place, input, pattern->type),
                   new_formula(coverage, comparison));
}

static Formula *formula_of(Coverage *coverage, Bound *pattern, uint64_t place) {
    if (bound_has_error(pattern) || pattern->operand_type->has_error) {
        coverage->has_error = true;
        return connect(coverage, FORMULA_UNKNOWN, NULL, NULL);
    }
    switch (pattern->kind) {
    case BOUND_PATTERN_ANY: return connect(coverage, FORMULA_TRUE, NULL, NULL);
    case BOUND_PATTERN_CONSTANT: return formula_of_constant(coverage, pattern, place);
    case BOUND_PATTERN_TYPE: return formula_of_type_pattern(coverage, pattern, place);
    case BOUND_PATTERN_NOT:
        return connect(coverage, FORMULA_NOT, formula_of(coverage, pattern->pattern, place), NULL);
    default:
        return connect(coverage, pattern->kind == BOUND_PATTERN_AND ? FORMULA_AND : FORMULA_OR,
                       formula_of(coverage, pattern->left, place),
                       formula_of(coverage, pattern->right, place));
    }
}

/* ---- Whether chosen outcomes agree ---- */

static bool implies(Coverage *coverage, const Formula *holding, const Formula *other) {
    return conversion_is_reference_or_boxing(coverage->compiler, holding->type, other->type) ||
           conversion_is_reference_or_boxing(coverage->compiler, other->input, other->type);
}

static bool types_agree(Coverage *coverage, const Claim *a, const Claim *b) {
    if (a->holds != b->holds)
        return a->holds ? !implies(coverage, a->formula, b->formula)
                        : !implies(coverage, b->formula, a->formula);
    TypeSymbol *first = a->formula->type, *second = b->formula->type;
    if (!a->holds || first->is_open || second->is_open) return true;
    ConversionKind kind = conversion_builtin(coverage->compiler, first, second).kind;
    return kind != CONVERSION_NONE && kind != CONVERSION_NUMERIC;
}

/* The values that remain for a place, as keys that sort as the values do. */
typedef struct Interval {
    uint64_t low, high;
    bool is_empty;
} Interval;

static const uint64_t SIGN = (uint64_t)1 << 63;

static bool compares_same_value(const Claim *a, const Claim *b) {
    return a->formula->kind == b->formula->kind && a->formula->place == b->formula->place &&
           a->formula->type == b->formula->type;
}

/* A decimal does not fit in a key, but its rank among the claims does, with room on either side. */
static uint64_t rank_among(const Claim *claims, DecimalValue value) {
    uint64_t rank = 1;
    for (const Claim *claim = claims; claim; claim = claim->next)
        if (compares_same_value(claims, claim) &&
            decimal_compare(claim->formula->constant->decimal, value) < 0)
            rank += 2;
    return rank;
}

static uint64_t key_of(const Claim *claims, const Constant *constant) {
    if (constant->kind == KNOWN_DECIMAL) return rank_among(claims, constant->decimal);
    uint64_t bits = (uint64_t)constant->integer;
    if (known_is_real(constant->kind)) return bits > SIGN ? ~bits + 1 : bits | SIGN;
    return known_is_unsigned(constant->kind) || constant->kind == KNOWN_BOOLEAN ? bits
                                                                                : bits ^ SIGN;
}

static Interval all_values(KnownType kind) {
    if (kind == KNOWN_BOOLEAN) return (Interval){0, 1, false};
    int bits = kind == KNOWN_CHAR ? 16 : kind <= KNOWN_UINT32 ? 8 << (kind - KNOWN_SBYTE) / 2 : 64;
    uint64_t span = UINT64_MAX >> (64 - bits),
             low = known_is_unsigned(kind) ? 0 : SIGN - span / 2 - 1;
    return (Interval){low, low + span, false};
}

static void narrow(Interval *interval, const Claim *claim, uint64_t key) {
    Operator op = claim->formula->op;
    if (op == OPERATOR_EQUAL && !claim->holds) return;
    bool is_less = (op == OPERATOR_LESS || op == OPERATOR_LESS_EQUAL) == claim->holds;
    bool is_strict = (op == OPERATOR_LESS || op == OPERATOR_GREATER) == claim->holds;
    if (is_strict && key == (is_less ? 0 : UINT64_MAX)) interval->is_empty = true;
    if ((op == OPERATOR_EQUAL || is_less) && key - is_strict < interval->high)
        interval->high = key - is_strict;
    if ((op == OPERATOR_EQUAL || !is_less) && key + is_strict > interval->low)
        interval->low = key + is_strict;
}

/* For the place that the newest claim compares. No test is among the claims twice. */
static bool has_number(const Claim *claims) {
    KnownType kind = claims->formula->constant->kind;
    Interval interval = all_values(kind);
    bool might_be_nan = known_is_real(kind);
    for (const Claim *claim = claims; claim; claim = claim->next) {
        if (!compares_same_value(claims, claim)) continue;
        narrow(&interval, claim, key_of(claims, claim->formula->constant));
        might_be_nan = might_be_nan && claim->holds == (claim->formula->constant->real !=
                                                        claim->formula->constant->real);
    }
    if (might_be_nan) return true;
    uint64_t excluded = 0;
    for (const Claim *claim = claims; claim; claim = claim->next) {
        if (!compares_same_value(claims, claim) || claim->holds ||
            claim->formula->op != OPERATOR_EQUAL)
            continue;
        uint64_t key = key_of(claims, claim->formula->constant);
        excluded += key >= interval.low && key <= interval.high;
    }
    return !interval.is_empty && interval.low <= interval.high &&
           excluded <= interval.high - interval.low;
}

/* Whether the newest claim agrees with the others. */
static bool is_consistent(Coverage *coverage, const Claim *claims) {
    const Formula *test = claims->formula;
    if (test->kind == FORMULA_COMPARE && test->constant->kind != KNOWN_STRING)
        return has_number(claims);
    for (const Claim *other = claims->next; other; other = other->next) {
        if (other->formula->place != test->place || other->formula->kind != test->kind) continue;
        if (test->kind == FORMULA_IS
                ? !types_agree(coverage, claims, other)
                : claims->holds && other->holds && test->op == OPERATOR_EQUAL &&
                      other->formula->op == OPERATOR_EQUAL)
            return false;
    }
    return true;
}

static const Claim *find_same_test(Coverage *coverage, const Claim *claim, const Claim *chosen) {
    const Formula *test = claim->formula;
    for (; chosen; chosen = chosen->next, coverage->steps++)
        if (compares_same_value(claim, chosen) &&
            (test->kind == FORMULA_IS ||
             (chosen->formula->op == test->op &&
              constant_equal(chosen->formula->constant, test->constant))))
            return chosen;
    return NULL;
}

/* ---- The search ---- */

static bool is_satisfiable(Coverage *coverage, const Claim *goals, const Claim *chosen,
                           uint32_t depth) {
    if (!goals || ++depth > DEEPEST_SEARCH || ++coverage->steps > STEP_ALLOWANCE) return true;
    const Formula *formula = goals->formula;
    Claim first = {formula->left, goals->holds, goals->next},
          second = {formula->right, goals->holds, goals->next};
    switch (formula->kind) {
    case FORMULA_TRUE: return goals->holds && is_satisfiable(coverage, goals->next, chosen, depth);
    case FORMULA_UNKNOWN: return is_satisfiable(coverage, goals->next, chosen, depth);
    case FORMULA_NOT:
        first.holds = !first.holds;
        return is_satisfiable(coverage, &first, chosen, depth);
    case FORMULA_AND:
    case FORMULA_OR:
        /* Either the left side settles it, or it does not and the right side must. */
        if ((formula->kind == FORMULA_AND) != goals->holds) {
            if (is_satisfiable(coverage, &first, chosen, depth)) return true;
            first.holds = !first.holds;
        }
        first.next = &second;
        return is_satisfiable(coverage, &first, chosen, depth);
    default: {
        const Claim *same = find_same_test(coverage, goals, chosen);
        if (same)
            return same->holds == goals->holds &&
                   is_satisfiable(coverage, goals->next, chosen, depth);
        Claim choice = {formula, goals->holds, chosen};
        return is_consistent(coverage, &choice) &&
               is_satisfiable(coverage, goals->next, &choice, depth);
    }
    }
}

bool coverage_includes(Coverage *coverage, Bound *pattern) {
    const Formula *formula = formula_of(coverage, pattern, 0);
    Claim goal = {formula, true, coverage->unmatched};
    return !coverage->has_error && !is_satisfiable(coverage, &goal, NULL, 0);
}

bool coverage_is_complete(Coverage *coverage) {
    coverage->steps = 0;
    return !is_satisfiable(coverage, coverage->unmatched, NULL, 0);
}

void coverage_add(Coverage *coverage, Bound *pattern) {
    rule_out(coverage, formula_of(coverage, pattern, 0));
}

/* One walk in reverse postorder that folds each instruction, with what is known of conditions and
   memory at that point, and finds those that repeat an earlier one. */
#include "vm/base/table.h"
#include "vm/ir/optimize/optimizer.h"
#include "vm/ir/support.h"

enum { MOST_TWINS_READ = 16 };

typedef struct Simplifier {
    IrFunction *function;
    Conditions conditions;
    Memory *memory;    /* NULL if loads are not forwarded */
    IrValue **buckets; /* of numbered values, chained through `twins` */
    IrValue **twins;
    uint32_t bucket_mask;
    bool changed;
} Simplifier;

static bool is_repeatable(const IrValue *value) {
    if (value->op == IR_CALL_NATIVE) return value->native->effect == NATIVE_PURE;
    return ir_has(value, TRAIT_PURE) || (ir_is_load(value) && value->is_immutable);
}

static bool repeats(const IrValue *a, const IrValue *b) {
    return a->op == b->op && a->type == b->type && a->integer == b->integer &&
           a->condition == b->condition && a->scale == b->scale && a->storage == b->storage &&
           a->place == b->place && a->operand_count == b->operand_count &&
           memcmp(a->operands, b->operands, a->operand_count * sizeof(IrValue *)) == 0;
}

static IrValue *find_twin(Simplifier *simplifier, IrValue *value) {
    uint64_t hash = hash_combine(value->op, value->op == IR_CALL_NATIVE ? 0 : value->index);
    for (uint32_t i = 0; i < value->operand_count; i++)
        hash = hash_combine(hash, value->operands[i]->id);
    IrValue **bucket = &simplifier->buckets[hash & simplifier->bucket_mask], *twin = *bucket;
    for (int read = 0; twin && read < MOST_TWINS_READ; read++, twin = simplifier->twins[twin->id])
        if (repeats(twin, value) && ir_dominates(twin->block, value->block)) return twin;
    simplifier->twins[value->id] = *bucket;
    return *bucket = value;
}

/* A counter that starts at zero or above, and is known not to wrap, stays there. */
static bool keeps_natural(const IrValue *phi, const IrValue *operand) {
    return operand == phi || fold_range(operand).low >= 0 ||
           (operand->op == IR_ADD && operand->only_grows &&
            ir_resolve(operand->operands[0]) == phi);
}

static void summarize_operands(Simplifier *simplifier, IrValue *phi) {
    bool never_null = true, is_natural = phi->type == IR_I32 || phi->type == IR_I64,
         is_exact = true;
    bool is_byte = phi->type == IR_I32;
    Type *type = NULL;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        const IrValue *operand = phi->operands[i];
        is_natural = is_natural && keeps_natural(phi, operand);
        if (operand == phi) continue;
        never_null &= operand->never_null;
        is_byte = is_byte && fold_range(operand).low >= 0 && fold_range(operand).high <= UINT8_MAX;
        if (ir_is_constant(operand, 0)) continue;
        is_exact &= operand->is_exact && (!type || type == operand->known_type);
        type = operand->known_type;
    }
    simplifier->changed |=
        (is_natural && !is_byte) > phi->is_natural || never_null > phi->never_null;
    if (is_byte) phi->storage = STORAGE_U8;
    else phi->is_natural |= is_natural;
    phi->never_null |= never_null;
    if (!is_exact || !type) return;
    phi->known_type = type;
    phi->is_exact = true;
}

static IrValue *simplify_phi(Simplifier *simplifier, IrValue *phi) {
    IrValue *only = NULL;
    for (uint32_t i = 0; i < phi->operand_count; i++) {
        IrValue *operand = phi->operands[i];
        if (operand == phi || operand == only) continue;
        only = only ? phi : operand;
        if (only == phi) break;
    }
    /* A later block's value can be the only one just in a cycle that nothing reaches any more. */
    if (only && (!only->block || only->block->id < phi->block->id)) return only;
    summarize_operands(simplifier, phi);
    return phi;
}

static Truth decide(Simplifier *simplifier, IrValue *test) {
    fold_condition(simplifier->function, test);
    return conditions_decide(&simplifier->conditions, test->block, test->condition,
                             test->operands[0], test->operands[1]);
}

static Range range_here(const Simplifier *simplifier, const IrValue *user, uint32_t operand) {
    return conditions_range(&simplifier->conditions, user->block, user->operands[operand]);
}

static IrValue *apply_conditions(Simplifier *simplifier, IrValue *value) {
    IrFunction *function = simplifier->function;
    Truth truth = value->op >= IR_COMPARE && value->op <= IR_CHECK ? decide(simplifier, value)
                                                                   : TRUTH_UNKNOWN;
    if (truth != TRUTH_UNKNOWN && value->op == IR_COMPARE)
        return ir_int(function, truth == TRUTH_TRUE);
    if (truth != TRUTH_UNKNOWN && value->op == IR_SELECT)
        return value->operands[truth == TRUTH_TRUE ? 2 : 3];
    if (truth == TRUTH_TRUE) return NULL;
    if (value->op == IR_ASK) {
        Range type = range_here(simplifier, value, 0);
        if (type.low == type.high) value->operands[0] = ir_int(function, type.low);
    } else if (value->op == IR_ADD && value->type == IR_I32 && value->operands[0]->op == IR_PHI) {
        Range step = range_here(simplifier, value, 1);
        bool grows =
            step.low >= 0 && range_here(simplifier, value, 0).high + step.high <= INT32_MAX;
        simplifier->changed |= grows > value->only_grows;
        value->only_grows |= grows;
    }
    return value;
}

static IrValue *length_of_new_vector(IrFunction *function, IrValue *load) {
    const IrValue *array = load->operands[0];
    if (array->op != IR_CALL_NATIVE || array->native != &support_new_vector ||
        load->offset != ARRAY_LENGTH_OFFSET)
        return load;
    const IrValue *length = array->operands[1];
    if (length->op == IR_CONST) return ir_int(function, length->integer);
    return length->op == IR_WIDEN || length->op == IR_UWIDEN ? ir_resolve(length->operands[0])
                                                             : load;
}

static IrValue *simplify_value(Simplifier *simplifier, IrValue *value) {
    IrFunction *function = simplifier->function;
    if (value->op == IR_PHI) {
        if (simplifier->memory) memory_visit(simplifier->memory, value);
        return simplify_phi(simplifier, value);
    }
    IrOp op = value->op;
    IrValue *result = apply_conditions(simplifier, value);
    if (result == value) result = fold_value(function, value);
    if (result == value && ir_is_load(value) && value->is_immutable)
        result = length_of_new_vector(function, value);
    if (result == value && simplifier->memory) result = memory_visit(simplifier->memory, value);
    if (result == value && is_repeatable(value)) result = find_twin(simplifier, value);
    if (result == value && value->op == IR_CHECK && value->next)
        conditions_assume(&simplifier->conditions, value->block, value->condition,
                          value->operands[0], value->operands[1]);
    simplifier->changed |= op != value->op;
    return result;
}

static void simplify_exit(Simplifier *simplifier, IrBlock *block) {
    IrValue *last = block->last;
    uint32_t count = block->successors.count, taken = count;
    if (last->op == IR_BRANCH) {
        Truth truth = decide(simplifier, last);
        if (truth != TRUTH_UNKNOWN) taken = truth == TRUTH_FALSE;
    } else if (last->op == IR_SWITCH && last->operands[0]->op == IR_CONST) {
        uint32_t selector = (uint32_t)last->operands[0]->integer;
        taken = selector < count ? selector : count - 1;
    }
    if (taken == count) return;
    ir_keep_successor(simplifier->function, block, taken);
    simplifier->changed = true;
}

static bool is_reached(const IrBlock *block) {
    IR_EACH_BLOCK (predecessor, block->predecessors)
        if (!ir_dominates(block, predecessor)) return true;
    return block->id == 0;
}

static void simplify_block(Simplifier *simplifier, IrBlock *block) {
    if (!is_reached(block)) {
        while (block->successors.count) ir_unlink(block, block->successors.count - 1);
        return;
    }
    conditions_enter(&simplifier->conditions, block);
    if (simplifier->memory) memory_enter(simplifier->memory, block);
    IR_EACH_SAFE (value, block) {
        ir_resolve_operands(value);
        IrValue *result = simplify_value(simplifier, value);
        if (result == value) continue;
        ir_replace(simplifier->function, value, result);
        simplifier->changed = true;
    }
    simplify_exit(simplifier, block);
}

bool simplify_values(IrFunction *function) {
    uint32_t bucket_count = 64;
    while (bucket_count < function->value_count / 4) bucket_count *= 2;
    Simplifier simplifier = {
        .function = function,
        .conditions = conditions_new(function),
        .memory = pass_is_on(function, PASS_FORWARD) ? memory_knowledge_new(function) : NULL,
        .buckets = ARENA_ARRAY(function->scratch, IrValue *, bucket_count),
        .twins = ARENA_ARRAY(function->scratch, IrValue *, function->value_count),
        .bucket_mask = bucket_count - 1};
    IR_EACH_BLOCK (block, function->blocks) simplify_block(&simplifier, block);
    return simplifier.changed;
}

/* Writes arithmetic, comparisons, conditions and numeric conversions. */
#include "compiler/emit/function.h"

static bool is_real(KnownType type) {
    return type == KNOWN_SINGLE || type == KNOWN_DOUBLE;
}

static bool is_native(KnownType type) {
    return type == KNOWN_INTPTR || type == KNOWN_UINTPTR;
}

static bool is_long(KnownType type) {
    return type == KNOWN_INT64 || type == KNOWN_UINT64;
}

/* ---- Conversions ---- */

static uint32_t size_of(KnownType type) {
    return element_info[element_of_known_type(type)].size;
}

/* Whether every value of one integral type is one of the other, whatever size a native one has. */
static bool always_fits(KnownType from, KnownType to) {
    if (is_native(from) && is_native(to)) return from == to;
    uint32_t from_size = is_native(from) ? 8 : size_of(from),
             to_size = is_native(to) ? 4 : size_of(to);
    if (known_is_unsigned(from) == known_is_unsigned(to)) return from_size <= to_size;
    return known_is_unsigned(from) && from_size < to_size;
}

static void emit_integer_conversion(FunctionEmitter *function, KnownType from, KnownType to) {
    bool is_from_wide = is_long(from) || is_native(from), is_unsigned = known_is_unsigned(from);
    if (is_long(to)) {
        if (!is_long(from)) emit_op(function, is_unsigned ? OP_CONV_U8 : OP_CONV_I8);
    } else if (is_native(to)) {
        if (!is_native(from)) emit_op(function, is_unsigned ? OP_CONV_U : OP_CONV_I);
    } else if (is_from_wide || (size_of(to) < 4 && !always_fits(from, to))) {
        emit_op(function, opcode_for_element(OP_CONV_I, element_of_known_type(to)));
    }
}

void emit_numeric_conversion(FunctionEmitter *function, KnownType from, KnownType to,
                             bool is_checked) {
    if (from == KNOWN_BOOLEAN || from == KNOWN_CHAR)
        from = from == KNOWN_CHAR ? KNOWN_UINT16 : KNOWN_BYTE;
    if (to == KNOWN_BOOLEAN || to == KNOWN_CHAR) to = to == KNOWN_CHAR ? KNOWN_UINT16 : KNOWN_BYTE;
    if (from == to) return;
    ElementType element = element_of_known_type(to);
    bool is_unsigned = known_is_unsigned(from);
    if (is_real(to) && is_unsigned && from >= KNOWN_UINT32) emit_op(function, OP_CONV_R_UN);
    if (is_checked && !is_real(to) && (is_real(from) || !always_fits(from, to)))
        emit_op(function,
                opcode_for_element(is_unsigned ? OP_CONV_OVF_I_UN : OP_CONV_OVF_I, element));
    else if (is_real(from) || is_real(to))
        emit_op(function, opcode_for_element(OP_CONV_I, element));
    else emit_integer_conversion(function, from, to);
}

/* ---- Comparisons ---- */

static Operator opposite(Operator op) {
    switch (op) {
    case OPERATOR_EQUAL: return OPERATOR_NOT_EQUAL;
    case OPERATOR_NOT_EQUAL: return OPERATOR_EQUAL;
    case OPERATOR_LESS: return OPERATOR_GREATER_EQUAL;
    case OPERATOR_LESS_EQUAL: return OPERATOR_GREATER;
    case OPERATOR_GREATER: return OPERATOR_LESS_EQUAL;
    default: return OPERATOR_LESS;
    }
}

/* The `.un` forms compare integers as unsigned, and are true of NaN. So the opposite of a
   comparison of reals is the `.un` form of the opposite operator. */
static bool takes_un_form(const Bound *comparison, bool is_opposite) {
    KnownType type = comparison->left->type ? primitive_of(comparison->left) : KNOWN_OBJECT;
    return is_real(type) ? is_opposite : known_is_unsigned(type);
}

static bool is_null_or_zero(const Bound *node) {
    if (node->kind != BOUND_LITERAL) return false;
    KnownType kind = node->constant->kind;
    return kind == KNOWN_OBJECT ||
           (kind >= KNOWN_BOOLEAN && kind <= KNOWN_UINTPTR && node->constant->integer == 0);
}

/* x for `x == 0` and `x != null`, either way round; else NULL. */
static Bound *compared_with_zero(const Bound *node) {
    if (node->op != OPERATOR_EQUAL && node->op != OPERATOR_NOT_EQUAL) return NULL;
    return is_null_or_zero(node->right)  ? node->left
           : is_null_or_zero(node->left) ? node->right
                                         : NULL;
}

static void emit_not(FunctionEmitter *function) {
    emit_op_integer(function, OP_LDC_I4, 0);
    emit_op(function, OP_CEQ);
}

static void emit_comparison(FunctionEmitter *function, Bound *node) {
    Operator op = node->op;
    emit_reference(function, node->left);
    emit_reference(function, node->right);
    if (op == OPERATOR_NOT_EQUAL && is_null_or_zero(node->right)) {
        emit_op(function, OP_CGT_UN);
        return;
    }
    bool is_opposite = op != OPERATOR_EQUAL && op != OPERATOR_LESS && op != OPERATOR_GREATER;
    bool is_un = takes_un_form(node, is_opposite);
    if (is_opposite) op = opposite(op);
    emit_op(function, op == OPERATOR_EQUAL  ? OP_CEQ
                      : op == OPERATOR_LESS ? (is_un ? OP_CLT_UN : OP_CLT)
                                            : (is_un ? OP_CGT_UN : OP_CGT));
    if (is_opposite) emit_not(function);
}

static void emit_comparison_branch(FunctionEmitter *function, Bound *node, bool when,
                                   JumpTarget *target) {
    static const uint8_t branches[][2] = {{OP_BEQ, OP_BEQ},    {OP_BNE_UN, OP_BNE_UN},
                                          {OP_BLT, OP_BLT_UN}, {OP_BLE, OP_BLE_UN},
                                          {OP_BGT, OP_BGT_UN}, {OP_BGE, OP_BGE_UN}};
    Operator op = when ? node->op : opposite(node->op);
    Bound *tested = compared_with_zero(node);
    if (tested) {
        emit_reference(function, tested);
        emit_jump(function, op == OPERATOR_EQUAL ? OP_BRFALSE : OP_BRTRUE, target);
        return;
    }
    emit_reference(function, node->left);
    emit_reference(function, node->right);
    emit_jump(function, branches[op - OPERATOR_EQUAL][takes_un_form(node, !when)], target);
}

/* ---- Conditions ---- */

static void emit_logical_branch(FunctionEmitter *function, Bound *node, bool when,
                                JumpTarget *target) {
    bool deciding = node->op == OPERATOR_LOGICAL_OR;
    JumpTarget *past = deciding == when ? NULL : emit_new_target(function);
    emit_branch(function, node->left, deciding, past ? past : target);
    emit_branch(function, node->right, when, target);
    if (past) emit_place(function, past);
}

static void emit_conditional_branch(FunctionEmitter *function, Bound *node, bool when,
                                    JumpTarget *target) {
    JumpTarget *otherwise = emit_new_target(function), *past = emit_new_target(function);
    emit_branch(function, node->condition, false, otherwise);
    emit_branch(function, node->when_true, when, target);
    emit_jump(function, OP_BR, past);
    emit_place(function, otherwise);
    emit_branch(function, node->when_false, when, target);
    emit_place(function, past);
}

static bool is_logical(const Bound *node) {
    return node->op == OPERATOR_LOGICAL_AND || node->op == OPERATOR_LOGICAL_OR;
}

void emit_branch(FunctionEmitter *function, Bound *condition, bool when, JumpTarget *target) {
    BoundKind kind = condition->kind;
    if (kind == BOUND_LITERAL) {
        if ((condition->constant->integer != 0) == when) emit_jump(function, OP_BR, target);
    } else if (kind == BOUND_UNARY) {
        emit_branch(function, condition->value, !when, target);
    } else if (kind == BOUND_SEQUENCE) {
        emit_branch(function, emit_sequence_effects(function, condition), when, target);
    } else if (kind == BOUND_CONDITIONAL && !is_ref_conditional(condition)) {
        emit_conditional_branch(function, condition, when, target);
    } else if (kind == BOUND_BINARY && is_logical(condition)) {
        emit_logical_branch(function, condition, when, target);
    } else if (kind == BOUND_BINARY && operator_compares(condition->op)) {
        emit_comparison_branch(function, condition, when, target);
    } else {
        emit_reference(function, kind == BOUND_IS_TYPE ? condition->value : condition);
        if (kind == BOUND_IS_TYPE) emit_op_type(function, OP_ISINST, condition->operand_type);
        emit_jump(function, when ? OP_BRTRUE : OP_BRFALSE, target);
    }
}

static void emit_logical(FunctionEmitter *function, Bound *node) {
    bool deciding = node->op == OPERATOR_LOGICAL_OR;
    JumpTarget *decided = emit_new_target(function), *end = emit_new_target(function);
    emit_branch(function, node->left, deciding, decided);
    emit_value(function, node->right);
    emit_jump(function, OP_BR, end);
    emit_place(function, decided);
    emit_op_integer(function, OP_LDC_I4, deciding);
    emit_place(function, end);
}

/* ---- Arithmetic ---- */

void emit_unary(FunctionEmitter *function, Bound *node) {
    KnownType type = primitive_of(node);
    bool is_checked = node->op == OPERATOR_NEGATE && node->flags & FLAG_CHECKED && !is_real(type);
    if (is_checked) {
        emit_op_integer(function, OP_LDC_I4, 0);
        emit_numeric_conversion(function, KNOWN_INT32, type, false);
    }
    emit_value(function, node->value);
    if (node->op == OPERATOR_NOT) emit_not(function);
    else if (node->op == OPERATOR_COMPLEMENT) emit_op(function, OP_NOT);
    else if (node->op == OPERATOR_NEGATE) emit_op(function, is_checked ? OP_SUB_OVF : OP_NEG);
}

static void emit_shift_count(FunctionEmitter *function, Bound *count, KnownType shifted) {
    int64_t mask = is_long(shifted) || is_native(shifted) ? 63 : 31;
    if (count->kind == BOUND_LITERAL) {
        emit_op_integer(function, OP_LDC_I4, count->constant->integer & mask);
        return;
    }
    emit_value(function, count);
    emit_op_integer(function, OP_LDC_I4, mask);
    emit_op(function, OP_AND);
}

void emit_binary(FunctionEmitter *function, Bound *node) {
    /* Signed, unsigned, and the same two when checked. */
    static const uint8_t opcodes[][4] = {
        [OPERATOR_ADD] = {OP_ADD, OP_ADD, OP_ADD_OVF, OP_ADD_OVF_UN},
        [OPERATOR_SUBTRACT] = {OP_SUB, OP_SUB, OP_SUB_OVF, OP_SUB_OVF_UN},
        [OPERATOR_MULTIPLY] = {OP_MUL, OP_MUL, OP_MUL_OVF, OP_MUL_OVF_UN},
        [OPERATOR_DIVIDE] = {OP_DIV, OP_DIV_UN, OP_DIV, OP_DIV_UN},
        [OPERATOR_REMAINDER] = {OP_REM, OP_REM_UN, OP_REM, OP_REM_UN},
        [OPERATOR_AND] = {OP_AND, OP_AND, OP_AND, OP_AND},
        [OPERATOR_OR] = {OP_OR, OP_OR, OP_OR, OP_OR},
        [OPERATOR_XOR] = {OP_XOR, OP_XOR, OP_XOR, OP_XOR},
        [OPERATOR_SHIFT_LEFT] = {OP_SHL, OP_SHL, OP_SHL, OP_SHL},
        [OPERATOR_SHIFT_RIGHT] = {OP_SHR, OP_SHR_UN, OP_SHR, OP_SHR_UN},
        [OPERATOR_SHIFT_RIGHT_UNSIGNED] = {OP_SHR_UN, OP_SHR_UN, OP_SHR_UN, OP_SHR_UN},
    };
    if (is_logical(node)) {
        emit_logical(function, node);
    } else if (operator_compares(node->op)) {
        emit_comparison(function, node);
    } else {
        KnownType type = primitive_of(node->left);
        bool is_checked = node->flags & FLAG_CHECKED && !is_real(type);
        emit_value(function, node->left);
        if (operator_shifts(node->op)) emit_shift_count(function, node->right, type);
        else emit_value(function, node->right);
        emit_op(function, opcodes[node->op][2 * is_checked + known_is_unsigned(type)]);
    }
}

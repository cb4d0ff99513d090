/* Arithmetic, comparisons and conversions (ECMA-335 III.1.5). */
#include "vm/ir/fold.h"
#include "vm/ir/translate/translator.h"

static IrValue *constant_like(Translator *t, const IrValue *model, int64_t integer) {
    return ir_constant(t->function, model->type, integer);
}

static IrValue *widen(Translator *t, IrValue *value, bool is_unsigned) {
    if (value->type == IR_PTR) return ir_unary(&t->out, IR_BITCAST, IR_I64, value);
    if (value->type != IR_I32) return value;
    return ir_unary(&t->out, is_unsigned ? IR_UWIDEN : IR_WIDEN, IR_I64, value);
}

static void balance(Translator *t, IrValue **a, IrValue **b, bool is_unsigned) {
    if ((*a)->type == (*b)->type || (ir_is_counted((*a)->type) && ir_is_counted((*b)->type)))
        return;
    bool is_real = ir_is_float((*a)->type);
    *a = is_real ? translate_coerce(t, *a, STORAGE_F64) : widen(t, *a, is_unsigned);
    *b = is_real ? translate_coerce(t, *b, STORAGE_F64) : widen(t, *b, is_unsigned);
}

IrValue *translate_truth(Translator *t, Item item, IrCondition condition) {
    IrValue *value = item.awaits_box ? translate_has_value(t, item) : item.value;
    return ir_compare(&t->out, condition, value, constant_like(t, value, 0));
}

static bool is_null(Item item) {
    return !item.awaits_box && item.value->type == IR_REF && ir_is_constant(item.value, 0);
}

IrValue *translate_comparison(Translator *t, IrCondition condition) {
    Item right = translate_pop_item(t), left = translate_pop_item(t);
    if (left.awaits_box && is_null(right)) return translate_truth(t, left, condition);
    if (right.awaits_box && is_null(left)) return translate_truth(t, right, ir_swap(condition));
    IrValue *a = translate_make_real(t, left).value, *b = translate_make_real(t, right).value;
    balance(t, &a, &b, false);
    return ir_compare(&t->out, condition, a, b);
}

static IrValue *divide(Translator *t, IrOp op, IrValue *a, IrValue *b) {
    Emitter *out = &t->out;
    if (ir_is_float(a->type) && op == IR_REM) {
        IrValue *x = translate_coerce(t, a, STORAGE_F64), *y = translate_coerce(t, b, STORAGE_F64);
        IrValue *remainder = ir_call_native(out, &support_remainder, IR_F64, OPERANDS(x, y));
        return translate_coerce(t, remainder, a->type == IR_F32 ? STORAGE_F32 : STORAGE_F64);
    }
    if (ir_is_float(a->type)) return ir_binary(out, op, a, b);
    ir_require(out, IR_NE, b, constant_like(t, b, 0), FAULT_DIVIDE_BY_ZERO);
    Range divisors = fold_range(b);
    if ((op == IR_DIV || op == IR_REM) && divisors.low < 0 && divisors.high >= -1) {
        IrBlock *join = ir_begin_if(out, IR_EQ, b, constant_like(t, b, -1), RARELY);
        ir_require(out, IR_NE, a, constant_like(t, a, a->type == IR_I32 ? INT32_MIN : INT64_MIN),
                   FAULT_OVERFLOW);
        ir_end_if(out, join);
    }
    return ir_binary(out, op, a, b);
}

static IrValue *unary(Translator *t, IrValue *a) {
    if (t->instruction.canonical == OP_NEG) return ir_unary(&t->out, IR_NEG, a->type, a);
    if (t->instruction.canonical == OP_NOT) return ir_binary_with(&t->out, IR_XOR, a, -1);
    /* ckfinite: only an infinity or a NaN less itself is not zero. */
    ir_require(&t->out, IR_EQ, ir_binary(&t->out, IR_SUB, a, a), constant_like(t, a, 0),
               FAULT_OVERFLOW);
    return a;
}

static IrValue *binary(Translator *t, IrOp op, IrValue *a, IrValue *b) {
    if (op >= IR_SHL && op <= IR_SAR)
        return ir_binary(&t->out, op, a, translate_coerce(t, b, STORAGE_I32));
    if (a->type == IR_PTR && op == IR_ADD)
        return ir_address(&t->out, (Address){.base = a, .index = widen(t, b, false), .scale = 1});
    balance(t, &a, &b, op >= IR_UADD_CHECKED);
    if (op == IR_DIV || (op >= IR_UDIV && op <= IR_UREM)) return divide(t, op, a, b);
    return ir_binary(&t->out, op, a, b);
}

void translate_arithmetic(Translator *t) {
    static const uint8_t ops[OP_COUNT] = {[OP_ADD] = IR_ADD,
                                          [OP_SUB] = IR_SUB,
                                          [OP_MUL] = IR_MUL,
                                          [OP_DIV] = IR_DIV,
                                          [OP_DIV_UN] = IR_UDIV,
                                          [OP_REM] = IR_REM,
                                          [OP_REM_UN] = IR_UREM,
                                          [OP_AND] = IR_AND,
                                          [OP_OR] = IR_OR,
                                          [OP_XOR] = IR_XOR,
                                          [OP_SHL] = IR_SHL,
                                          [OP_SHR] = IR_SAR,
                                          [OP_SHR_UN] = IR_SHR,
                                          [OP_ADD_OVF] = IR_ADD_CHECKED,
                                          [OP_SUB_OVF] = IR_SUB_CHECKED,
                                          [OP_MUL_OVF] = IR_MUL_CHECKED,
                                          [OP_ADD_OVF_UN] = IR_UADD_CHECKED,
                                          [OP_SUB_OVF_UN] = IR_USUB_CHECKED,
                                          [OP_MUL_OVF_UN] = IR_UMUL_CHECKED};
    Opcode opcode = t->instruction.canonical;
    if (opcode == OP_NEG || opcode == OP_NOT || opcode == OP_CKFINITE) {
        translate_push(t, unary(t, translate_pop(t)));
    } else if (ops[opcode]) {
        IrValue *b = translate_pop(t), *a = translate_pop(t);
        translate_push(t, binary(t, ops[opcode], a, b));
    } else {
        translate_failure(t, (Failure){FAILURE_UNSUPPORTED, op_info[opcode].text});
    }
}

/* ---- Conversions ---- */

typedef struct IntegerKind {
    Storage storage;
    int64_t least;
    uint64_t greatest;
} IntegerKind;

static IntegerKind integer_kind(ElementType element) {
    switch (element) {
    case ELEMENT_I1: return (IntegerKind){STORAGE_I8, INT8_MIN, INT8_MAX};
    case ELEMENT_U1: return (IntegerKind){STORAGE_U8, 0, UINT8_MAX};
    case ELEMENT_I2: return (IntegerKind){STORAGE_I16, INT16_MIN, INT16_MAX};
    case ELEMENT_U2: return (IntegerKind){STORAGE_U16, 0, UINT16_MAX};
    case ELEMENT_I4: return (IntegerKind){STORAGE_I32, INT32_MIN, INT32_MAX};
    case ELEMENT_U4: return (IntegerKind){STORAGE_I32, 0, UINT32_MAX};
    case ELEMENT_U8:
    case ELEMENT_U: return (IntegerKind){STORAGE_I64, 0, UINT64_MAX};
    default: return (IntegerKind){STORAGE_I64, INT64_MIN, INT64_MAX};
    }
}

static IrValue *real(Translator *t, double number) {
    return ir_real(t->function, IR_F64, number);
}

static void require_real_fits(Translator *t, IrValue *value, IntegerKind kind) {
    /* One less than the least long is no double. */
    if (kind.least == INT64_MIN)
        ir_require(&t->out, IR_GE, value, real(t, (double)kind.least), FAULT_OVERFLOW);
    else ir_require(&t->out, IR_GT, value, real(t, (double)kind.least - 1), FAULT_OVERFLOW);
    ir_require(&t->out, IR_LT, value, real(t, (double)kind.greatest + 1), FAULT_OVERFLOW);
}

/* .NET saturates, and gives zero for a NaN. To the small types it goes by way of int32. */
static IrValue *saturate(Translator *t, IrValue *value, IntegerKind kind) {
    Emitter *out = &t->out;
    if (kind.storage < STORAGE_I32) kind = integer_kind(ELEMENT_I4);
    double limit = (double)(kind.greatest > INT64_MAX ? INT64_MAX : kind.greatest);
    uint32_t result = ir_new_variable(t->function, (IrVariable){.type = IR_I64});
    IrBlock *here = out->block, *slow = ir_new_block(t->function, 0, true);
    IrBlock *above = ir_new_block(t->function, here->frequency, here->is_cold);
    IrBlock *within = ir_new_block(t->function, here->frequency, here->is_cold);
    IrBlock *join = ir_new_block(t->function, here->frequency, here->is_cold);
    ir_branch(out, IR_GE, value, real(t, (double)kind.least), above, slow);
    out->block = above;
    ir_branch(out, IR_LT, value, real(t, limit), within, slow);
    out->block = within;
    ir_set(out, result, ir_unary(out, IR_TRUNCATE, IR_I64, value));
    ir_jump(out, join);
    out->block = slow;
    IrValue *least = ir_constant(t->function, IR_I64, kind.least);
    IrValue *greatest = ir_constant(t->function, IR_I64, (int64_t)kind.greatest);
    ir_set(out, result,
           ir_call_native(out, &support_saturate, IR_I64, OPERANDS(value, least, greatest)));
    ir_end_if(out, join);
    return ir_get(out, result);
}

static void require_integer_fits(Translator *t, IrValue *wide, IntegerKind kind, bool is_unsigned) {
    IrValue *greatest = constant_like(t, wide, (int64_t)kind.greatest);
    if (!is_unsigned)
        ir_require(&t->out, IR_GE, wide, constant_like(t, wide, kind.least), FAULT_OVERFLOW);
    if (kind.greatest != UINT64_MAX)
        ir_require(&t->out, is_unsigned ? IR_ULE : IR_LE, wide, greatest, FAULT_OVERFLOW);
}

static IrValue *to_integer(Translator *t, IrValue *value, IntegerKind kind) {
    Opcode opcode = t->instruction.canonical;
    bool is_checked = opcode != OP_CONV_I;
    /* The verifier allows this only where stack memory or constant data becomes a span. */
    if (value->type == IR_PTR) return value;
    if (ir_is_float(value->type)) {
        value = translate_coerce(t, value, STORAGE_F64);
        if (is_checked) require_real_fits(t, value, kind);
        value = saturate(t, value, kind);
    } else if (is_checked) {
        value = widen(t, value, opcode == OP_CONV_OVF_I_UN);
        require_integer_fits(t, value, kind, opcode == OP_CONV_OVF_I_UN);
    } else if (kind.storage == STORAGE_I64) {
        value = widen(t, value, kind.least == 0);
    }
    return translate_narrow(t, value, kind.storage);
}

static IrValue *from_unsigned(Translator *t, IrValue *value) {
    if (value->type != IR_I64) return translate_coerce(t, widen(t, value, true), STORAGE_F64);
    /* A float comes from the integer in one rounding, not two. */
    IlInstruction next;
    bool is_single = translate_peek(t, &t->instruction, &next) && next.opcode == OP_CONV_R4;
    return ir_call_native(&t->out, &support_from_unsigned, IR_F64,
                          OPERANDS(value, ir_int(t->function, is_single)));
}

void translate_conversion(Translator *t) {
    IrValue *value = translate_pop(t);
    ElementType element = t->instruction.element;
    if (t->instruction.canonical == OP_CONV_R_UN) value = from_unsigned(t, value);
    else if (element == ELEMENT_R4) value = translate_coerce(t, value, STORAGE_F32);
    else if (element == ELEMENT_R8) value = translate_coerce(t, value, STORAGE_F64);
    else value = to_integer(t, value, integer_kind(element));
    translate_push(t, value);
}

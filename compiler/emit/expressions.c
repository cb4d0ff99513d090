/* Writes expressions for their values or their effects. */
#include "compiler/emit/function.h"

/* ---- Constants ---- */

static void emit_integer(FunctionEmitter *function, KnownType kind, int64_t value) {
    bool is_native = kind == KNOWN_INTPTR || kind == KNOWN_UINTPTR;
    if (!is_native && kind != KNOWN_INT64 && kind != KNOWN_UINT64) {
        emit_op_integer(function, OP_LDC_I4, (int32_t)value);
    } else if (value == (int32_t)value) {
        emit_op_integer(function, OP_LDC_I4, value);
        emit_op(function, is_native ? OP_CONV_I : OP_CONV_I8);
    } else {
        emit_op_integer(function, OP_LDC_I8, value);
        if (is_native) emit_op(function, OP_CONV_I);
    }
}

static void emit_real(FunctionEmitter *function, KnownType kind, double value) {
    if (function->is_reachable)
        code_emit_real(function->code, kind == KNOWN_SINGLE ? OP_LDC_R4 : OP_LDC_R8, value);
}

static void emit_default(FunctionEmitter *function, TypeSymbol *type) {
    KnownType known = type ? symbol_enum_underlying(type)->known : KNOWN_OBJECT;
    if (known == KNOWN_VOID) return;
    if (known >= KNOWN_BOOLEAN && known <= KNOWN_UINTPTR) {
        emit_integer(function, known, 0);
    } else if (known == KNOWN_SINGLE || known == KNOWN_DOUBLE) {
        emit_real(function, known, 0);
    } else if (!type || (type->kind != TYPE_SYMBOL_STRUCT && type->kind != TYPE_SYMBOL_PARAMETER)) {
        emit_op(function, OP_LDNULL);
    } else {
        uint32_t slot = emit_temporary(function, type, REF_NONE);
        emit_op_integer(function, OP_LDLOCA, slot);
        emit_op_type(function, OP_INITOBJ, type);
        emit_op_integer(function, OP_LDLOC, slot);
    }
}

static void emit_literal(FunctionEmitter *function, const Bound *node) {
    const Constant *constant = node->constant;
    assert(constant->kind != KNOWN_DECIMAL);
    if (constant->kind == KNOWN_OBJECT) emit_default(function, node->type);
    else if (constant->kind == KNOWN_STRING)
        emit_op_token(function, OP_LDSTR,
                      builder_user_string(function->emitter->builder, constant->string));
    else if (constant->kind == KNOWN_SINGLE || constant->kind == KNOWN_DOUBLE)
        emit_real(function, constant->kind, constant->real);
    else emit_integer(function, constant->kind, constant->integer);
}

/* ---- Types ---- */

void emit_reference(FunctionEmitter *function, Bound *node) {
    emit_value(function, node);
    if (node->type && node->type->kind == TYPE_SYMBOL_PARAMETER)
        emit_op_type(function, OP_BOX, node->type);
}

static void emit_conversion(FunctionEmitter *function, Bound *node) {
    Bound *operand = node->value;
    switch ((ConvertForm)node->op) {
    case CONVERT_IDENTITY:
        if (node->type->kind == TYPE_SYMBOL_PARAMETER) emit_value(function, operand);
        else emit_reference(function, operand);
        break;
    case CONVERT_NUMERIC:
        emit_value(function, operand);
        emit_numeric_conversion(function, primitive_of(operand), primitive_of(node),
                                node->flags & FLAG_CHECKED);
        break;
    case CONVERT_BOX:
        emit_value(function, operand);
        emit_op_type(function, OP_BOX, operand->type);
        if (node->type->kind == TYPE_SYMBOL_PARAMETER)
            emit_op_type(function, OP_UNBOX_ANY, node->type);
        break;
    case CONVERT_INLINE_ARRAY: assert(!"lowering removes it"); break;
    case CONVERT_CAST:
    case CONVERT_UNBOX: {
        bool is_cast = node->op == CONVERT_CAST && node->type->kind != TYPE_SYMBOL_PARAMETER;
        emit_reference(function, operand);
        emit_op_type(function, is_cast ? OP_CASTCLASS : OP_UNBOX_ANY, node->type);
        break;
    }
    }
}

static void emit_type_test(FunctionEmitter *function, Bound *node) {
    emit_reference(function, node->value);
    emit_op_type(function, OP_ISINST, node->kind == BOUND_AS ? node->type : node->operand_type);
    if (node->kind == BOUND_IS_TYPE) {
        emit_op(function, OP_LDNULL);
        emit_op(function, OP_CGT_UN);
    } else if (node->type->kind == TYPE_SYMBOL_STRUCT ||
               node->type->kind == TYPE_SYMBOL_PARAMETER) {
        emit_op_type(function, OP_UNBOX_ANY, node->type);
    }
}

static void emit_typeof(FunctionEmitter *function, const Bound *node) {
    Compiler *compiler = function->compiler;
    Emitter *emitter = function->emitter;
    emit_op_token(function, OP_LDTOKEN,
                  node->flags & FLAG_UNBOUND ? emit_definition_token(emitter, node->operand_type)
                                             : emit_type_token(emitter, node->operand_type));
    emit_op_method(function, OP_CALL,
                   symbol_known_method(compiler, symbol_known_type(compiler, KNOWN_TYPE),
                                       "GetTypeFromHandle"));
}

/* ---- Choices ---- */

/* Where the arms meet, a verifier finds their common base class, but no common interface. Passing
   through a local tells it the type. */
static void emit_arm(FunctionEmitter *function, const Bound *choice, Bound *arm) {
    emit_value(function, arm);
    TypeSymbol *type = choice->type;
    bool is_converted = arm->kind == BOUND_CONVERT &&
                        (arm->op == CONVERT_IDENTITY || arm->op == CONVERT_BOX) &&
                        arm->value->type && !symbol_same_type(arm->value->type, type);
    if (!is_converted || (type->kind != TYPE_SYMBOL_INTERFACE && type->kind != TYPE_SYMBOL_ARRAY &&
                          type->kind != TYPE_SYMBOL_DELEGATE))
        return;
    uint32_t slot = emit_temporary(function, type, REF_NONE);
    emit_op_integer(function, OP_STLOC, slot);
    emit_op_integer(function, OP_LDLOC, slot);
}

void emit_conditional(FunctionEmitter *function, Bound *node, bool is_used) {
    JumpTarget *otherwise = emit_new_target(function), *end = emit_new_target(function);
    emit_branch(function, node->condition, false, otherwise);
    if (is_used) emit_arm(function, node, node->when_true);
    else emit_effect(function, node->when_true);
    emit_jump(function, OP_BR, end);
    emit_place(function, otherwise);
    if (is_used) emit_arm(function, node, node->when_false);
    else emit_effect(function, node->when_false);
    emit_place(function, end);
}

/* `a ?? b` on references needs no temporary. Returns false for any other sequence. */
static bool emit_coalescence(FunctionEmitter *function, const Bound *sequence) {
    Bound *choice = sequence->result;
    if (!choice || !(choice->flags & FLAG_COALESCES) || choice->kind != BOUND_CONDITIONAL ||
        sequence->list.count != 1 || sequence->list.items[0]->kind != BOUND_EXPRESSION ||
        choice->when_true->kind != BOUND_LOCAL)
        return false;
    const Bound *save = sequence->list.items[0]->value;
    if (save->kind != BOUND_ASSIGN || save->target->kind != BOUND_LOCAL ||
        save->target->local != choice->when_true->local || sequence->locals.count != 1 ||
        sequence->locals.items[0] != save->target->local || save->target->type != choice->type ||
        choice->type->kind == TYPE_SYMBOL_PARAMETER ||
        !symbol_is_reference_type(function->compiler, choice->type))
        return false;
    JumpTarget *end = emit_new_target(function);
    emit_arm(function, choice, save->assigned);
    emit_op(function, OP_DUP);
    emit_jump(function, OP_BRTRUE, end);
    emit_op(function, OP_POP);
    emit_arm(function, choice, choice->when_false);
    emit_place(function, end);
    return true;
}

/* ---- All kinds ---- */

static void emit_throw(FunctionEmitter *function, Bound *node) {
    if (node->value) emit_reference(function, node->value);
    emit_op(function, node->value ? OP_THROW : OP_RETHROW);
}

void emit_value(FunctionEmitter *function, Bound *node) {
    switch (node->kind) {
    case BOUND_LITERAL: emit_literal(function, node); break;
    case BOUND_DEFAULT: emit_default(function, node->type); break;
    case BOUND_LOCAL:
    case BOUND_PARAMETER:
    case BOUND_THIS:
    case BOUND_FIELD:
    case BOUND_ELEMENT: emit_load(function, node); break;
    case BOUND_ARRAY_LENGTH:
        emit_value(function, node->receiver);
        emit_op(function, OP_LDLEN);
        emit_op(function, OP_CONV_I4);
        break;
    case BOUND_CALL:
        emit_call(function, node);
        if (node->method->symbol.ref_kind) emit_op_typed(function, OP_LDOBJ, node->type);
        break;
    case BOUND_NEW: emit_new(function, node); break;
    case BOUND_NEW_ARRAY: emit_new_array(function, node); break;
    case BOUND_NEW_DELEGATE: emit_new_delegate(function, node); break;
    case BOUND_STACKALLOC: emit_stackalloc(function, node); break;
    case BOUND_REF: emit_ref(function, node); break;
    case BOUND_ASSIGN:
        emit_assignment(function, node->target, node->assigned, true);
        if (node->assigned->kind == BOUND_REF)
            emit_op_typed(function, OP_LDOBJ, node->target->type);
        break;
    case BOUND_UNARY: emit_unary(function, node); break;
    case BOUND_BINARY: emit_binary(function, node); break;
    case BOUND_CONVERT: emit_conversion(function, node); break;
    case BOUND_CONDITIONAL:
        emit_conditional(function, node, true);
        if (is_ref_conditional(node)) emit_op_typed(function, OP_LDOBJ, node->type);
        break;
    case BOUND_IS_TYPE:
    case BOUND_AS: emit_type_test(function, node); break;
    case BOUND_TYPEOF: emit_typeof(function, node); break;
    case BOUND_SIZEOF: emit_op_type(function, OP_SIZEOF, node->operand_type); break;
    case BOUND_FIELD_HANDLE:
        emit_op_token(function, OP_LDTOKEN, emit_field_token(function->emitter, node->field));
        break;
    case BOUND_THROW: emit_throw(function, node); break;
    case BOUND_SEQUENCE:
        if (!emit_coalescence(function, node) && emit_sequence_effects(function, node))
            emit_value(function, node->result);
        break;
    default: assert(!"lowering leaves only the kinds above");
    }
}

static bool boxes(const Bound *node) {
    if (node->kind == BOUND_CONDITIONAL) return boxes(node->when_true) || boxes(node->when_false);
    return node->kind == BOUND_CONVERT && node->op == CONVERT_BOX;
}

/* Roslyn's Release code drops a store that nothing reads. That shows only where it saves a box. */
static bool stores_unused_box(const FunctionEmitter *function, const Bound *assignment) {
    const Bound *target = assignment->target;
    return target->kind == BOUND_LOCAL && !target->local->is_read &&
           !function->compiler->options.debug && boxes(assignment->assigned);
}

void emit_effect(FunctionEmitter *function, Bound *node) {
    switch (node->kind) {
    case BOUND_LITERAL:
    case BOUND_DEFAULT:
    case BOUND_LOCAL:
    case BOUND_PARAMETER:
    case BOUND_THIS: return;
    case BOUND_CONVERT:
        if (boxes(node)) {
            emit_effect(function, node->value);
            return;
        }
        emit_value(function, node);
        break;
    case BOUND_ASSIGN:
        if (stores_unused_box(function, node)) emit_effect(function, node->assigned);
        else emit_assignment(function, node->target, node->assigned, false);
        return;
    case BOUND_CONDITIONAL: emit_conditional(function, node, false); return;
    case BOUND_THROW: emit_throw(function, node); return;
    case BOUND_SEQUENCE:
        if (emit_sequence_effects(function, node)) emit_effect(function, node->result);
        return;
    case BOUND_CALL:
        emit_call(function, node);
        if (node->method->symbol.type->known == KNOWN_VOID) return;
        break;
    default: emit_value(function, node); break;
    }
    emit_op(function, OP_POP);
}

/* The operands and results of each instruction (ECMA-335 III.3 and III.4): arithmetic, casts and
   the ends of blocks here, and the way to the rest. */
#include "vm/verify/verifier.h"

static bool is_integer(Value value) {
    return value.kind <= VALUE_INT64;
}

static bool is_number(Value value) {
    return value.kind <= VALUE_FLOAT;
}

static void push_kind(Verifier *verifier, ValueKind kind) {
    value_push(verifier, (Value){.kind = (uint8_t)kind});
}

static void push_known(Verifier *verifier, KnownType known) {
    value_push(verifier, value_of_type(verifier, loader_known_type(verifier->loader, known)));
}

static void require(Verifier *verifier, bool condition, const char *needed) {
    if (!condition) verifier_mismatch(verifier, NULL, needed);
}

static void pop_object(Verifier *verifier) {
    require(verifier, value_is_object(value_pop(verifier)), "an object reference");
}

/* ---- Arithmetic ---- */

/* An int32 may be paired with a native int; otherwise both are of one kind. */
static bool numbers_agree(Value a, Value b) {
    return is_number(a) && (a.kind == b.kind || (value_is_index(a) && value_is_index(b)));
}

static void verify_binary(Verifier *verifier, bool takes_floats) {
    const Value *operands = value_pop_many(verifier, 2);
    Value left = operands[0], right = operands[1];
    if (left.kind == VALUE_STACK_MEMORY && verifier->current->il.opcode == OP_ADD) {
        idiom_advance(verifier, left);
        return;
    }
    require(verifier, numbers_agree(left, right) && (takes_floats || is_integer(left)),
            takes_floats ? "two numbers of one kind" : "two integers of one size");
    push_kind(verifier, left.kind > right.kind ? left.kind : right.kind);
}

static void verify_shift(Verifier *verifier) {
    const Value *operands = value_pop_many(verifier, 2);
    require(verifier, is_integer(operands[0]) && value_is_index(operands[1]),
            "an integer, and an int32 or native int");
    push_kind(verifier, operands[0].kind);
}

static void verify_unary(Verifier *verifier, Opcode opcode) {
    Value operand = value_pop(verifier);
    if (opcode == OP_NOT) require(verifier, is_integer(operand), "an integer");
    else if (opcode == OP_NEG) require(verifier, is_number(operand), "a number");
    else require(verifier, operand.kind == VALUE_FLOAT, "a float");
    push_kind(verifier, operand.kind);
}

static void verify_conversion(Verifier *verifier, const IlInstruction *il) {
    Value operand = value_pop(verifier);
    bool is_address =
        operand.kind == VALUE_POINTER || (operand.kind == VALUE_OBJECT && il->opcode == OP_CONV_U);
    if (is_address && !verifier->is_trusted)
        verifier_refuse(verifier, "%s makes an unmanaged pointer, and pointers are not supported",
                        op_info[il->opcode].text);
    require(verifier, is_number(operand) || operand.kind == VALUE_POINTER, "a number");
    if (il->opcode == OP_CONV_R_UN) require(verifier, is_integer(operand), "an integer");
    push_known(verifier, loader_primitive_of(il->element));
}

static void verify_comparison(Verifier *verifier, Opcode opcode) {
    const Value *operands = value_pop_many(verifier, 2);
    Value left = operands[0], right = operands[1];
    bool is_equality = opcode == OP_CEQ || opcode == OP_BEQ || opcode == OP_BNE_UN;
    bool are_objects = value_is_object(left) && value_is_object(right);
    bool are_pointers = left.kind == VALUE_POINTER && right.kind == VALUE_POINTER;
    require(verifier,
            numbers_agree(left, right) || (is_equality && (are_objects || are_pointers)) ||
                (opcode == OP_CGT_UN && are_objects),
            is_equality ? "two numbers of one kind, or two references" : "two numbers of one kind");
    if (op_info[opcode].flow == OP_FLOW_NEXT) push_kind(verifier, VALUE_INT32);
}

/* ---- Boxes and casts ---- */

static Type *boxable_type(Verifier *verifier, Token token) {
    Type *type = verifier_type(verifier, token);
    if (type->kind == TYPE_KIND_BYREF || type->kind == TYPE_KIND_POINTER ||
        type->known == KNOWN_VOID || (type->is_ref_struct && type->kind != TYPE_KIND_PARAMETER))
        verifier_refuse(verifier, "no object can be a %s", type_describe(verifier->loader, type));
    return type;
}

static void verify_box(Verifier *verifier, Token token) {
    Type *type = boxable_type(verifier, token);
    value_require(verifier, value_pop(verifier), type);
    if (type->is_ref_struct && !verifier->is_trusted && !idiom_only_tests_box(verifier))
        verifier_refuse(verifier, "%s may be a ref struct, so its box can only be tested",
                        type->name);
    value_push(verifier, value_boxed(type));
}

static void verify_unbox(Verifier *verifier, Token token) {
    Type *type = boxable_type(verifier, token);
    pop_object(verifier);
    if (!type_is_value(type))
        verifier_refuse(verifier, "unbox needs a value type, not %s",
                        type_describe(verifier->loader, type));
    /* No box holds a Nullable, so the pointer is to a copy in this frame. */
    Lifetime lifetime = {.pointer = type->known == KNOWN_NULLABLE ? REACH_METHOD : REACH_ANYWHERE};
    value_push(verifier, value_pointer(type, lifetime));
}

static void verify_cast(Verifier *verifier, const IlInstruction *il) {
    Type *type = boxable_type(verifier, il->token);
    pop_object(verifier);
    value_push(verifier,
               il->opcode == OP_UNBOX_ANY ? value_of_type(verifier, type) : value_boxed(type));
}

static void verify_new_array(Verifier *verifier, Token token) {
    Type *element = verifier_type(verifier, token);
    Type *array = verifier_need(verifier, type_vector_of(verifier->loader, element));
    require(verifier, value_is_index(value_pop(verifier)), "an int32 or native int");
    value_push(verifier, value_boxed(array));
}

static void verify_token(Verifier *verifier, Token token) {
    Member member;
    if (!resolve_member(verifier->loader, verifier->method, token, &member))
        verifier_fail(verifier);
    push_known(verifier, member.type    ? KNOWN_RUNTIME_TYPE_HANDLE
                         : member.field ? KNOWN_RUNTIME_FIELD_HANDLE
                                        : KNOWN_RUNTIME_METHOD_HANDLE);
}

/* ---- The ends of blocks ---- */

static void verify_return(Verifier *verifier) {
    const Method *method = verifier->method;
    if (verifier->current->region->kind != REGION_METHOD)
        verifier_refuse(verifier, "ret cannot end a try block or handler; use leave");
    bool has_result = method->result->known != KNOWN_VOID;
    if (verifier->state.stack.count != has_result)
        verifier_mismatch(verifier, NULL,
                          has_result ? text_format(verifier->arena, "just the result, %s",
                                                   type_describe(verifier->loader, method->result))
                                     : "an empty stack");
    if (has_result) {
        Value result = value_pop(verifier);
        value_require(verifier, result, method->result);
        lifetime_check_return(verifier, result);
    }
    /* Object's constructor does nothing, and hand-written listings often leave it out. */
    if (verifier->state.this_bits & THIS_RAW && method->owner->depth > 1)
        verifier_refuse(verifier, "the constructor can return without calling that of %s",
                        type_describe(verifier->loader, method->owner->base));
}

static void verify_end_filter(Verifier *verifier) {
    const Region *region = verifier->current->region;
    if (region->kind != REGION_FILTER || verifier->current->il.next != region->end)
        verifier_refuse(verifier, "endfilter can only be the last instruction of a filter");
    require(verifier, value_pop(verifier).kind == VALUE_INT32 && verifier->state.stack.count == 0,
            "just an int32");
}

static void verify_rethrow(Verifier *verifier) {
    const Region *region = verifier->current->region;
    while (region->kind == REGION_TRY) region = region->parent;
    if (region->kind != REGION_CATCH)
        verifier_refuse(verifier, "rethrow can only be used in a catch handler");
}

/* ---- All of them ---- */

void verify_instruction(Verifier *verifier) {
    const IlInstruction *il = &verifier->current->il;
    Value value;
    // clang-format off
    switch (il->canonical) {
    case OP_NOP: case OP_BREAK: case OP_BR: case OP_LEAVE: break;
    case OP_LDNULL: push_kind(verifier, VALUE_NULL); break;
    case OP_LDC_I4: push_kind(verifier, VALUE_INT32); break;
    case OP_LDC_I8: push_kind(verifier, VALUE_INT64); break;
    case OP_LDC_R4: case OP_LDC_R8: push_kind(verifier, VALUE_FLOAT); break;
    case OP_LDSTR: push_known(verifier, KNOWN_STRING); break;
    case OP_LDTOKEN: verify_token(verifier, il->token); break;
    case OP_SIZEOF:
        value_of_type(verifier, verifier_type(verifier, il->token));
        push_kind(verifier, VALUE_INT32);
        break;
    case OP_POP: value_pop(verifier); break;
    case OP_DUP:
        value = value_pop(verifier);
        value_push(verifier, value);
        value_push(verifier, value);
        break;

    case OP_ADD: case OP_SUB: case OP_MUL: case OP_DIV: case OP_REM:
        verify_binary(verifier, true);
        break;
    case OP_DIV_UN: case OP_REM_UN: case OP_AND: case OP_OR: case OP_XOR:
    case OP_ADD_OVF: case OP_ADD_OVF_UN: case OP_SUB_OVF: case OP_SUB_OVF_UN:
    case OP_MUL_OVF: case OP_MUL_OVF_UN:
        verify_binary(verifier, false);
        break;
    case OP_SHL: case OP_SHR: case OP_SHR_UN: verify_shift(verifier); break;
    case OP_NEG: case OP_NOT: case OP_CKFINITE: verify_unary(verifier, il->canonical); break;
    case OP_CONV_I: case OP_CONV_OVF_I: case OP_CONV_OVF_I_UN: case OP_CONV_R_UN:
        verify_conversion(verifier, il);
        break;
    case OP_CEQ: case OP_CGT: case OP_CGT_UN: case OP_CLT: case OP_CLT_UN:
    case OP_BEQ: case OP_BGE: case OP_BGT: case OP_BLE: case OP_BLT:
    case OP_BNE_UN: case OP_BGE_UN: case OP_BGT_UN: case OP_BLE_UN: case OP_BLT_UN:
        verify_comparison(verifier, il->canonical);
        break;
    case OP_BRTRUE: case OP_BRFALSE:
        value = value_pop(verifier);
        require(verifier, is_integer(value) || value_is_object(value) || value.kind == VALUE_POINTER,
                "an integer or a reference");
        break;
    case OP_SWITCH: require(verifier, value_pop(verifier).kind == VALUE_INT32, "int32"); break;

    case OP_LDARG: case OP_LDARGA: case OP_STARG: case OP_LDLOC: case OP_LDLOCA: case OP_STLOC:
        verify_variable_access(verifier);
        break;
    case OP_LDOBJ: case OP_STOBJ: case OP_CPOBJ: case OP_INITOBJ:
        verify_indirect_access(verifier);
        break;
    case OP_LDFLD: case OP_LDFLDA: case OP_STFLD: case OP_LDSFLD: case OP_LDSFLDA: case OP_STSFLD:
        verify_field_access(verifier);
        break;
    case OP_LDLEN: case OP_LDELEM: case OP_LDELEMA: case OP_STELEM:
        verify_element_access(verifier);
        break;
    case OP_NEWARR: verify_new_array(verifier, il->token); break;
    case OP_BOX: verify_box(verifier, il->token); break;
    case OP_UNBOX: verify_unbox(verifier, il->token); break;
    case OP_UNBOX_ANY: case OP_CASTCLASS: case OP_ISINST: verify_cast(verifier, il); break;

    case OP_CALL: case OP_CALLVIRT: verify_call(verifier); break;
    case OP_NEWOBJ: verify_new_object(verifier); break;
    case OP_LDFTN: case OP_LDVIRTFTN: verify_method_pointer(verifier); break;

    case OP_RET: verify_return(verifier); break;
    case OP_THROW: pop_object(verifier); break;
    case OP_RETHROW: verify_rethrow(verifier); break;
    case OP_ENDFILTER: verify_end_filter(verifier); break;
    case OP_ENDFINALLY:
        if (verifier->current->region->kind != REGION_FINALLY)
            verifier_refuse(verifier, "endfinally can only end a finally or fault handler");
        break;

    case OP_LOCALLOC: idiom_allocate_on_stack(verifier); break;
    case OP_CPBLK: case OP_INITBLK: idiom_fill_block(verifier); break;
    case OP_MKREFANY: case OP_REFANYVAL: case OP_REFANYTYPE: case OP_ARGLIST:
        verifier_refuse(verifier, "%s: typed references and varargs are not supported",
                        op_info[il->opcode].text);
    default: verifier_refuse(verifier, "%s is not supported", op_info[il->opcode].text);
    }
    // clang-format on
}

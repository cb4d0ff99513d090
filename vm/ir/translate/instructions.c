/* One IL instruction: the simple ones here, and the rest by subject. */
#include "vm/ir/translate/translator.h"

static void load_string(Translator *t) {
    Bytes text = image_user_string(t->method->module->image, t->instruction.token);
    String *string = heap_intern(&t->runtime->heap, utf16_from_bytes(t->arena, text));
    if (!string) memory_exhausted();
    translate_push(t, ir_constant(t->function, IR_REF, (intptr_t)string));
}

static void access_variable(Translator *t) {
    const Variable *variable = &t->variables[flow_variable_of(t->flow, &t->instruction)];
    Opcode opcode = t->instruction.canonical;
    if (opcode == OP_STARG || opcode == OP_STLOC)
        translate_write(t, variable, translate_pop_item(t));
    else if (opcode == OP_LDARGA || opcode == OP_LDLOCA) translate_push(t, variable->address);
    else if (variable->address)
        translate_push_load(t, (Address){.base = variable->address}, variable->type);
    else translate_push_item(t, translate_read(t, variable));
}

static void duplicate(Translator *t) {
    Item item = translate_make_real(t, translate_pop_item(t));
    translate_push_item(t, item);
    if (item.type) translate_push_load(t, (Address){.base = item.value}, item.type);
    else translate_push_item(t, item);
}

static Address pop_address(Translator *t) {
    IrValue *pointer = translate_coerce(t, translate_pop(t), STORAGE_BYREF);
    ir_require_object(&t->out, pointer);
    return (Address){.base = pointer};
}

static void access_indirectly(Translator *t, Type *type) {
    Opcode opcode = t->instruction.canonical;
    if (opcode == OP_LDOBJ) {
        translate_push_load(t, pop_address(t), type);
    } else if (opcode == OP_INITOBJ) {
        translate_clear(t, pop_address(t), type);
    } else {
        Item value =
            opcode == OP_CPOBJ ? translate_view(t, pop_address(t), type) : translate_pop_item(t);
        translate_store(t, pop_address(t), type, value);
    }
}

static void access_block(Translator *t, const NativeInfo *routine) {
    IrValue *size = translate_coerce(t, translate_pop(t), STORAGE_I32), *source = translate_pop(t);
    IrValue *target = translate_pop(t);
    ir_call_native(&t->out, routine, IR_VOID, OPERANDS(target, source, size));
}

static void with_type(Translator *t) {
    Type *type = translate_type(t);
    if (!type) return;
    switch (t->instruction.canonical) {
    case OP_SIZEOF: translate_push(t, ir_int(t->function, type->size)); break;
    case OP_LDOBJ:
    case OP_STOBJ:
    case OP_CPOBJ:
    case OP_INITOBJ: access_indirectly(t, type); break;
    default: translate_object_instruction(t, type);
    }
}

static void throw_object(Translator *t) {
    IrValue *exception = translate_pop(t);
    ir_require_object(&t->out, exception);
    ir_end(&t->out, IR_THROW, exception);
}

/* IR_EQ stands for "no comparison" too; only beq and ceq mean it. */
static IrCondition condition_of(Opcode opcode) {
    static const uint8_t conditions[OP_COUNT] = {
        [OP_BNE_UN] = IR_NE,  [OP_BLT] = IR_LT,     [OP_BGE] = IR_GE,     [OP_BGT] = IR_GT,
        [OP_BLE] = IR_LE,     [OP_BLT_UN] = IR_ULT, [OP_BGE_UN] = IR_UGE, [OP_BGT_UN] = IR_UGT,
        [OP_BLE_UN] = IR_ULE, [OP_CLT] = IR_LT,     [OP_CGT] = IR_GT,     [OP_CLT_UN] = IR_ULT,
        [OP_CGT_UN] = IR_UGT, [OP_BRTRUE] = IR_NE};
    return conditions[opcode];
}

static void transfer_control(Translator *t) {
    Opcode opcode = t->instruction.canonical;
    switch (opcode) {
    case OP_BR: {
        IrBlock *target = translate_edge(t, t->current->copy, t->instruction.target, t->stack);
        ir_jump(&t->out, target);
        break;
    }
    case OP_BRTRUE:
    case OP_BRFALSE:
        translate_branch(t, translate_truth(t, translate_pop_item(t), condition_of(opcode)));
        break;
    case OP_SWITCH: translate_switch(t); break;
    case OP_RET: translate_return(t); break;
    case OP_LEAVE: translate_leave(t); break;
    case OP_ENDFINALLY: ir_jump(&t->out, t->current->copy->exit); break;
    case OP_ENDFILTER: translate_end_filter(t); break;
    case OP_THROW: throw_object(t); break;
    case OP_RETHROW: translate_rethrow(t); break;
    default: translate_branch(t, translate_comparison(t, condition_of(opcode)));
    }
}

static void note_prefix(Translator *t) {
    if (t->instruction.canonical == OP_CONSTRAINED) t->constrained = translate_type(t);
    t->is_readonly |= t->instruction.canonical == OP_READONLY;
    t->is_tail |= t->instruction.canonical == OP_TAIL;
}

static void translate_operation(Translator *t) {
    const IlInstruction *instruction = &t->instruction;
    IrFunction *function = t->function;
    switch (instruction->canonical) {
    case OP_NOP:
    case OP_BREAK: break;
    case OP_LDARG:
    case OP_LDARGA:
    case OP_STARG:
    case OP_LDLOC:
    case OP_LDLOCA:
    case OP_STLOC: access_variable(t); break;
    case OP_LDNULL: translate_push(t, ir_constant(function, IR_REF, 0)); break;
    case OP_LDC_I4: translate_push(t, ir_int(function, instruction->integer)); break;
    case OP_LDC_I8: translate_push(t, ir_constant(function, IR_I64, instruction->integer)); break;
    case OP_LDC_R4: translate_push(t, ir_real(function, IR_F32, instruction->real)); break;
    case OP_LDC_R8: translate_push(t, ir_real(function, IR_F64, instruction->real)); break;
    case OP_LDSTR: load_string(t); break;
    case OP_LDTOKEN: translate_token(t); break;
    case OP_DUP: duplicate(t); break;
    case OP_POP: translate_pop_item(t); break;
    case OP_CEQ:
    case OP_CGT:
    case OP_CGT_UN:
    case OP_CLT:
    case OP_CLT_UN:
        translate_push(t, translate_comparison(t, condition_of(instruction->canonical)));
        break;
    case OP_CONV_I:
    case OP_CONV_R_UN:
    case OP_CONV_OVF_I:
    case OP_CONV_OVF_I_UN: translate_conversion(t); break;
    case OP_LDOBJ:
    case OP_STOBJ:
    case OP_CPOBJ:
    case OP_INITOBJ:
    case OP_SIZEOF:
    case OP_BOX:
    case OP_UNBOX:
    case OP_UNBOX_ANY:
    case OP_ISINST:
    case OP_CASTCLASS: with_type(t); break;
    case OP_LDFLD:
    case OP_LDFLDA:
    case OP_STFLD:
    case OP_LDSFLD:
    case OP_LDSFLDA:
    case OP_STSFLD: translate_field_access(t); break;
    case OP_NEWARR:
    case OP_LDLEN:
    case OP_LDELEM:
    case OP_LDELEMA:
    case OP_STELEM: translate_array_instruction(t); break;
    case OP_CALL:
    case OP_CALLVIRT: translate_call_instruction(t); break;
    case OP_NEWOBJ: translate_newobj(t); break;
    case OP_LDFTN:
    case OP_LDVIRTFTN: translate_function_pointer(t); break;
    case OP_LOCALLOC: translate_localloc(t); break;
    case OP_CPBLK: access_block(t, &support_copy_bytes); break;
    case OP_INITBLK: access_block(t, &support_fill_bytes); break;
    default: translate_arithmetic(t);
    }
}

void translate_instruction(Translator *t) {
    OpFlow flow = op_info[t->instruction.opcode].flow;
    if (flow == OP_FLOW_PREFIX) {
        note_prefix(t);
        return;
    }
    if (flow == OP_FLOW_NEXT) translate_operation(t);
    else transfer_control(t);
    t->constrained = NULL;
    t->is_readonly = t->is_tail = false;
}

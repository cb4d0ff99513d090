/* Writes calls, and the making of objects, delegates and stack memory. */
#include "compiler/emit/function.h"

static void emit_arguments(FunctionEmitter *function, BoundList arguments) {
    for (uint32_t i = 0; i < arguments.count; i++) emit_value(function, arguments.items[i]);
}

static bool is_base(const Bound *receiver) {
    while (receiver->kind == BOUND_CONVERT && receiver->op == CONVERT_IDENTITY)
        receiver = receiver->value;
    return receiver->flags & FLAG_BASE;
}

static bool is_never_null(const Bound *receiver) {
    switch (receiver->kind) {
    case BOUND_THIS:
    case BOUND_NEW:
    case BOUND_NEW_ARRAY:
    case BOUND_NEW_DELEGATE: return true;
    case BOUND_LITERAL: return receiver->constant->kind == KNOWN_STRING;
    default: return false;
    }
}

static bool may_change_receiver(const TypeSymbol *type, const MethodSymbol *method) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return true;
    if (method->kind == METHOD_SYMBOL_CONSTRUCTOR || SYMBOL_IS(method, SYMBOL_INIT_ONLY))
        return true;
    if (type->known == KNOWN_NULLABLE) return SYMBOL_IS(method, SYMBOL_OVERRIDABLE);
    return type->kind == TYPE_SYMBOL_STRUCT && !SYMBOL_IS(type, SYMBOL_READONLY) &&
           !SYMBOL_IS(method, SYMBOL_READONLY) && !element_of_known_type(type->known);
}

static void emit_receiver_address(FunctionEmitter *function, Bound *receiver,
                                  const MethodSymbol *method) {
    bool pinned_before = function->pins_addresses;
    function->pins_addresses =
        method->symbol.ref_kind || SYMBOL_IS(method->symbol.type, SYMBOL_REF_STRUCT);
    emit_address(function, receiver,
                 may_change_receiver(receiver->type, method) ? ADDRESS_RECEIVER : ADDRESS_READ);
    function->pins_addresses = pinned_before;
}

typedef struct ChangeSearch {
    const Bound
        *variable; /* a local or parameter that holds its own value, or NULL for any other */
    bool may_change;
} ChangeSearch;

static bool is_same_variable(const Bound *a, const Bound *b) {
    return a->kind == b->kind &&
           (a->kind == BOUND_LOCAL ? a->local == b->local : a->symbol == b->symbol);
}

static void find_change(void *context, Bound *node) {
    ChangeSearch *search = context;
    if (node->kind == BOUND_ASSIGN || node->kind == BOUND_REF)
        search->may_change |= !search->variable || is_same_variable(search->variable, node->first);
    else if (node->kind == BOUND_CALL || node->kind == BOUND_NEW)
        search->may_change |= !search->variable;
    if (!search->may_change) bound_visit_children(node, find_change, search);
}

static bool arguments_may_change_receiver(FunctionEmitter *function, const Bound *call) {
    const Bound *receiver = call->receiver;
    if (!bound_is_variable(function->compiler, receiver)) return false;
    const Symbol *named = receiver->kind == BOUND_LOCAL       ? &receiver->local->symbol
                          : receiver->kind == BOUND_PARAMETER ? &receiver->parameter->symbol
                                                              : NULL;
    ChangeSearch search = {named && !named->ref_kind ? receiver : NULL, false};
    for (uint32_t i = 0; i < call->list.count; i++) find_change(&search, call->list.items[i]);
    return search.may_change;
}

/* If a type parameter turns out to be a class, the receiver is the object that the variable holds
   now, whatever the arguments store there. Replaces the address on the stack by that of a copy. */
static void emit_copy_if_class(FunctionEmitter *function, TypeSymbol *type) {
    uint32_t copy = emit_temporary(function, type, REF_NONE);
    JumpTarget *is_struct = emit_new_target(function);
    emit_op_integer(function, OP_LDLOCA, copy);
    emit_op_type(function, OP_INITOBJ, type);
    emit_op_integer(function, OP_LDLOC, copy);
    emit_op_type(function, OP_BOX, type);
    emit_jump(function, OP_BRTRUE, is_struct);
    emit_op_type(function, OP_LDOBJ, type);
    emit_op_integer(function, OP_STLOC, copy);
    emit_op_integer(function, OP_LDLOCA, copy);
    emit_place(function, is_struct);
}

typedef struct Dispatch {
    Opcode opcode;
    TypeSymbol *constraint;
} Dispatch;

static Dispatch emit_receiver(FunctionEmitter *function, Bound *receiver, MethodSymbol *method) {
    TypeSymbol *type = receiver->type;
    bool is_virtual = SYMBOL_IS(method, SYMBOL_OVERRIDABLE);
    if (symbol_is_reference_type(function->compiler, type)) {
        emit_reference(function, receiver);
        bool is_direct = is_base(receiver) || method->kind == METHOD_SYMBOL_CONSTRUCTOR ||
                         (!is_virtual && is_never_null(receiver));
        return (Dispatch){is_direct ? OP_CALL : OP_CALLVIRT, NULL};
    }
    bool is_own = as_type(method->symbol.container)->kind == TYPE_SYMBOL_STRUCT;
    if (is_own || is_virtual) {
        emit_receiver_address(function, receiver, method);
        return is_own ? (Dispatch){OP_CALL, NULL} : (Dispatch){OP_CALLVIRT, type};
    }
    emit_value(function, receiver);
    emit_op_type(function, OP_BOX, type);
    return (Dispatch){OP_CALLVIRT, NULL};
}

void emit_call(FunctionEmitter *function, Bound *call) {
    Dispatch dispatch = {OP_CALL, call->operand_type};
    if (call->receiver) dispatch = emit_receiver(function, call->receiver, call->method);
    TypeSymbol *type = call->receiver ? dispatch.constraint : NULL;
    if (type && type->kind == TYPE_SYMBOL_PARAMETER &&
        !(type->generic_flags & (GENERIC_STRUCT | GENERIC_ALLOWS_REF_STRUCT)) &&
        arguments_may_change_receiver(function, call))
        emit_copy_if_class(function, type);
    emit_arguments(function, call->list);
    if (dispatch.constraint) emit_op_type(function, OP_CONSTRAINED, dispatch.constraint);
    emit_op_method(function, dispatch.opcode, call->method);
}

void emit_new(FunctionEmitter *function, Bound *node) {
    emit_arguments(function, node->list);
    emit_op_method(function, OP_NEWOBJ, node->method);
}

void emit_new_delegate(FunctionEmitter *function, Bound *node) {
    MethodSymbol *method = node->method;
    bool is_virtual = SYMBOL_IS(method, SYMBOL_OVERRIDABLE) && !SYMBOL_IS(method, SYMBOL_STATIC) &&
                      as_type(method->symbol.container)->kind != TYPE_SYMBOL_DELEGATE &&
                      !is_base(node->receiver);
    if (node->receiver) emit_reference(function, node->receiver);
    else emit_op(function, OP_LDNULL);
    if (is_virtual) emit_op(function, OP_DUP);
    if (node->operand_type) emit_op_type(function, OP_CONSTRAINED, node->operand_type);
    emit_op_method(function, is_virtual ? OP_LDVIRTFTN : OP_LDFTN, method);
    emit_op_method(function, OP_NEWOBJ,
                   symbol_known_method(function->compiler, node->type, ".ctor"));
}

/* ---- stackalloc, in the shapes that Roslyn writes and the verifier knows ---- */

static void emit_allocation(FunctionEmitter *function, Bound *count, TypeSymbol *element) {
    int64_t size = element_info[element_of_known_type(symbol_enum_underlying(element)->known)].size;
    if (element->known == KNOWN_INTPTR || element->known == KNOWN_UINTPTR) size = 0;
    if (count->kind == BOUND_LITERAL && size && count->constant->integer <= INT32_MAX / size) {
        emit_op_integer(function, OP_LDC_I4, count->constant->integer * size);
        emit_op(function, OP_CONV_U);
        emit_op(function, OP_LOCALLOC);
        emit_value(function, count);
        return;
    }
    uint32_t slot = emit_temporary(function, count->type, REF_NONE);
    emit_value(function, count);
    emit_op_integer(function, OP_STLOC, slot);
    emit_op_integer(function, OP_LDLOC, slot);
    emit_op(function, OP_CONV_U);
    if (size > 1) emit_op_integer(function, OP_LDC_I4, size);
    if (size == 0) emit_op_type(function, OP_SIZEOF, element);
    if (size != 1) emit_op(function, OP_MUL_OVF_UN);
    emit_op(function, OP_LOCALLOC);
    emit_op_integer(function, OP_LDLOC, slot);
}

void emit_stackalloc(FunctionEmitter *function, Bound *node) {
    TypeSymbol *element = node->type->arguments.items[0];

    function->has_stackalloc = true;
    emit_allocation(function, node->value, element);
    emit_op_token(function, OP_NEWOBJ,
                  emit_unlisted_method(function->emitter, node->type, ".ctor",
                                       emit_pointer_constructor_signature(function->emitter)));
    if (!node->initializer) return;

    uint32_t span = emit_temporary(function, node->type, REF_NONE);
    MethodSymbol *item = symbol_known_method(function->compiler, node->type, "get_Item(int)");
    emit_op_integer(function, OP_STLOC, span);
    for (uint32_t i = 0; i < node->initializer->list.count; i++) {
        emit_op_integer(function, OP_LDLOCA, span);
        emit_op_integer(function, OP_LDC_I4, i);
        emit_op_method(function, OP_CALL, item);
        emit_value(function, node->initializer->list.items[i]);
        emit_op_typed(function, OP_STOBJ, element);
    }
    emit_op_integer(function, OP_LDLOC, span);
}

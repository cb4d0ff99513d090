/* Loads, stores and addresses of locals, parameters, fields and array elements. */
#include "compiler/emit/function.h"

static const TypeSymbol *own_type(const FunctionEmitter *function) {
    return as_type(function->method->symbol.container);
}

static bool is_struct(const TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_STRUCT;
}

static bool is_this(const Bound *node) {
    return node->kind == BOUND_THIS || (node->kind == BOUND_PARAMETER && node->parameter->is_this);
}

/* ---- Locals and parameters ---- */

/* How a local, parameter or `this` is stored. */
typedef struct Storage {
    Opcode load, load_address, store;
    uint32_t number;
    RefKind ref_kind;
} Storage;

static uint32_t argument_number(const FunctionEmitter *function, const ParameterSymbol *parameter) {
    ParameterSymbols parameters = function->method->parameters;
    uint32_t position = parameter->symbol.ordinal;
    if (position >= parameters.count || parameters.items[position] != parameter)
        for (position = 0; position < parameters.count && parameters.items[position] != parameter;)
            position++;
    assert(position < parameters.count);
    return position + !SYMBOL_IS(function->method, SYMBOL_STATIC);
}

static RefKind this_ref_kind(const FunctionEmitter *function) {
    if (!is_struct(own_type(function))) return REF_NONE;
    return symbol_this_parameter(function->compiler, function->method)->symbol.ref_kind;
}

static Storage storage_of(FunctionEmitter *function, const Bound *node) {
    if (node->kind == BOUND_LOCAL)
        return (Storage){OP_LDLOC, OP_LDLOCA, OP_STLOC, emit_slot_of(function, node->local),
                         node->local->symbol.ref_kind};
    if (is_this(node)) return (Storage){OP_LDARG, OP_LDARGA, OP_STARG, 0, this_ref_kind(function)};
    return (Storage){OP_LDARG, OP_LDARGA, OP_STARG, argument_number(function, node->parameter),
                     node->parameter->symbol.ref_kind};
}

static bool is_named_variable(const Bound *node) {
    return node->kind == BOUND_LOCAL || node->kind == BOUND_PARAMETER || node->kind == BOUND_THIS;
}

/* ---- What has an address ---- */

static bool permits(RefKind ref_kind, AddressUse use) {
    return use != ADDRESS_RECEIVER || ref_kind < REF_IN;
}

static bool is_being_initialized(const FunctionEmitter *function, const Bound *node) {
    const MethodSymbol *method = function->method;
    if (as_type(node->field->symbol.container)->plain != own_type(function)) return false;
    if (!node->receiver) return method->kind == METHOD_SYMBOL_STATIC_CONSTRUCTOR;
    return is_this(node->receiver) &&
           (method->kind == METHOD_SYMBOL_CONSTRUCTOR || SYMBOL_IS(method, SYMBOL_INIT_ONLY));
}

static bool has_address(FunctionEmitter *function, const Bound *node, AddressUse use) {
    switch (node->kind) {
    case BOUND_LOCAL:
    case BOUND_PARAMETER:
    case BOUND_THIS: return permits(storage_of(function, node).ref_kind, use);
    case BOUND_FIELD:
        if (node->field->symbol.ref_kind) return permits(node->field->symbol.ref_kind, use);
        if (use == ADDRESS_RECEIVER && SYMBOL_IS(node->field, SYMBOL_READONLY) &&
            !is_being_initialized(function, node))
            return false;
        return !node->receiver || !is_struct(node->receiver->type) ||
               has_address(function, node->receiver, use);
    case BOUND_ELEMENT: return true;
    case BOUND_CALL:
        return node->method->symbol.ref_kind && permits(node->method->symbol.ref_kind, use);
    case BOUND_CONDITIONAL:
        return is_ref_conditional(node) && has_address(function, node->when_true, use) &&
               has_address(function, node->when_false, use);
    case BOUND_ASSIGN:
        return node->assigned->kind == BOUND_REF && has_address(function, node->target, use);
    case BOUND_SEQUENCE: return has_address(function, node->result, use);
    case BOUND_REF: return use != ADDRESS_RECEIVER || has_address(function, node->value, use);
    default: return node->kind == BOUND_THROW;
    }
}

/* ---- Fields ---- */

static void emit_field_op(FunctionEmitter *function, const Bound *node, Opcode instance,
                          Opcode shared) {
    if (SYMBOL_IS(node->field, SYMBOL_VOLATILE) && instance != OP_LDFLDA)
        emit_op(function, OP_VOLATILE);
    emit_op_token(function, node->receiver ? instance : shared,
                  emit_field_token(function->emitter, node->field));
}

static void emit_field_owner(FunctionEmitter *function, const Bound *node, AddressUse use) {
    if (!node->receiver) return;
    if (is_struct(node->receiver->type)) emit_address(function, node->receiver, use);
    else emit_reference(function, node->receiver);
}

/* What the field itself holds, which for a ref field is an address. */
static void emit_field_content(FunctionEmitter *function, Bound *node) {
    Bound *receiver = node->receiver;
    bool is_at_hand =
        receiver && is_struct(receiver->type) &&
        (is_named_variable(receiver) ? !storage_of(function, receiver).ref_kind
                                     : !has_address(function, receiver, ADDRESS_READ));
    if (is_at_hand) emit_value(function, receiver);
    else emit_field_owner(function, node, ADDRESS_READ);
    emit_field_op(function, node, OP_LDFLD, OP_LDSFLD);
}

/* ---- Arrays ---- */

static void emit_indices(FunctionEmitter *function, BoundList indices) {
    for (uint32_t i = 0; i < indices.count; i++) {
        KnownType type = primitive_of(indices.items[i]);
        emit_value(function, indices.items[i]);
        if (indices.count > 1) emit_numeric_conversion(function, type, KNOWN_INT32, true);
        else if (type == KNOWN_UINT32) emit_op(function, OP_CONV_U);
        else if (type == KNOWN_INT64 || type == KNOWN_UINT64)
            emit_numeric_conversion(function, type, KNOWN_INTPTR, true);
    }
}

/* A multidimensional array has methods in place of the instructions. */
static void emit_array_method(FunctionEmitter *function, Opcode instruction, TypeSymbol *array) {
    Emitter *emitter = function->emitter;
    const SigType **parameters = ARENA_ARRAY(function->arena, const SigType *, array->rank + 1U);
    for (uint32_t i = 0; i < array->rank; i++) parameters[i] = sig_type_primitive(ELEMENT_I4);
    const SigType *element = emit_signature_type(emitter, array->element,
                                                 instruction == OP_LDELEMA ? REF_REF : REF_NONE);
    parameters[array->rank] = element;
    bool is_store = instruction == OP_STELEM, is_new = instruction == OP_NEWARR;
    const char *name = is_new                     ? ".ctor"
                       : is_store                 ? "Set"
                       : instruction == OP_LDELEM ? "Get"
                                                  : "Address";
    const SigType *result = is_new || is_store ? sig_type_primitive(ELEMENT_VOID) : element;
    emit_op_token(function, is_new ? OP_NEWOBJ : OP_CALL,
                  emit_unlisted_method(emitter, array, name,
                                       emit_instance_signature(emitter, result, parameters,
                                                               array->rank + is_store)));
}

static void emit_array_op(FunctionEmitter *function, Opcode instruction, TypeSymbol *array) {
    if (array->rank > 1) emit_array_method(function, instruction, array);
    else if (instruction == OP_LDELEM || instruction == OP_STELEM)
        emit_op_typed(function, instruction, array->element);
    else emit_op_type(function, instruction, array->element);
}

static void emit_array_and_indices(FunctionEmitter *function, const Bound *element) {
    emit_value(function, element->receiver);
    emit_indices(function, element->list);
}

static void emit_item_position(FunctionEmitter *function, BoundList sizes, uint32_t item) {
    uint32_t indices[LARGEST_ARRAY_RANK];
    for (uint32_t i = sizes.count - 1; i > 0; i--) {
        uint32_t size = (uint32_t)sizes.items[i]->constant->integer;
        indices[i] = item % size;
        item /= size;
    }
    indices[0] = item;
    for (uint32_t i = 0; i < sizes.count; i++) emit_op_integer(function, OP_LDC_I4, indices[i]);
}

static bool is_all_zeros(const Bound *node) {
    if (node->kind != BOUND_LITERAL) return node->kind == BOUND_DEFAULT;
    KnownType kind = node->constant->kind;
    return kind == KNOWN_OBJECT || (kind != KNOWN_STRING && node->constant->integer == 0);
}

void emit_new_array(FunctionEmitter *function, Bound *node) {
    emit_indices(function, node->list);
    emit_array_op(function, OP_NEWARR, node->type);
    for (uint32_t i = 0; node->initializer && i < node->initializer->list.count; i++) {
        Bound *item = node->initializer->list.items[i];
        if (is_all_zeros(item)) continue;
        uint32_t held = function->statement_slots.count;
        emit_op(function, OP_DUP);
        emit_item_position(function, node->list, i);
        emit_value(function, item);
        emit_array_op(function, OP_STELEM, node->type);
        emit_free_slots(function, held);
    }
}

/* ---- Loads and addresses ---- */

void emit_load(FunctionEmitter *function, Bound *variable) {
    RefKind ref_kind = REF_NONE;
    if (variable->kind == BOUND_FIELD) {
        emit_field_content(function, variable);
        ref_kind = variable->field->symbol.ref_kind;
    } else if (variable->kind == BOUND_ELEMENT) {
        emit_array_and_indices(function, variable);
        emit_array_op(function, OP_LDELEM, variable->receiver->type);
    } else {
        Storage storage = storage_of(function, variable);
        emit_op_integer(function, storage.load, storage.number);
        ref_kind = storage.ref_kind;
    }
    if (!ref_kind) return;
    bool is_base = variable->kind == BOUND_THIS && variable->flags & FLAG_BASE;
    TypeSymbol *type = is_base ? as_type(function->method->symbol.container) : variable->type;
    emit_op_typed(function, OP_LDOBJ, type);
    if (is_base) emit_op_type(function, OP_BOX, type);
}

static void emit_slot_address(FunctionEmitter *function, uint32_t slot) {
    function->slots.items[slot].is_pinned |= function->pins_addresses;
    emit_op_integer(function, OP_LDLOCA, slot);
}

static void emit_address_of_copy(FunctionEmitter *function, Bound *node) {
    uint32_t slot = emit_temporary(function, node->type, REF_NONE);
    emit_value(function, node);
    emit_op_integer(function, OP_STLOC, slot);
    emit_slot_address(function, slot);
}

static void emit_element_address(FunctionEmitter *function, Bound *node, AddressUse use) {
    emit_array_and_indices(function, node);
    /* Without the prefix, the array must have exactly this type of element. */
    if (use != ADDRESS_WRITE && !symbol_is_value_type(function->compiler, node->type))
        emit_op(function, OP_READONLY);
    emit_array_op(function, OP_LDELEMA, node->receiver->type);
}

void emit_address(FunctionEmitter *function, Bound *node, AddressUse use) {
    if (!has_address(function, node, use)) {
        emit_address_of_copy(function, node);
        return;
    }
    switch (node->kind) {
    case BOUND_FIELD:
        if (node->field->symbol.ref_kind) {
            emit_field_content(function, node);
            break;
        }
        emit_field_owner(function, node, use);
        emit_field_op(function, node, OP_LDFLDA, OP_LDSFLDA);
        break;
    case BOUND_ELEMENT: emit_element_address(function, node, use); break;
    case BOUND_CALL: emit_call(function, node); break;
    case BOUND_CONDITIONAL: emit_conditional(function, node, true); break;
    case BOUND_ASSIGN: emit_assignment(function, node->target, node->assigned, true); break;
    case BOUND_SEQUENCE: emit_address(function, emit_sequence_effects(function, node), use); break;
    case BOUND_REF:
    case BOUND_THROW: emit_value(function, node); break;
    default: {
        Storage storage = storage_of(function, node);
        if (!storage.ref_kind && node->kind == BOUND_LOCAL)
            emit_slot_address(function, storage.number);
        else
            emit_op_integer(function, storage.ref_kind ? storage.load : storage.load_address,
                            storage.number);
    }
    }
}

void emit_ref(FunctionEmitter *function, Bound *ref) {
    bool pinned_before = function->pins_addresses;
    function->pins_addresses = ref->op != REF_OUT;
    emit_address(function, ref->value, ref->op >= REF_IN ? ADDRESS_READ : ADDRESS_WRITE);
    function->pins_addresses = pinned_before;
}

/* ---- Stores ---- */

/* Whether the store goes through an address that the target holds or gives. */
static bool is_indirect(FunctionEmitter *function, const Bound *target) {
    if (is_named_variable(target)) return storage_of(function, target).ref_kind;
    if (target->kind == BOUND_FIELD) return target->field->symbol.ref_kind;
    return target->kind != BOUND_ELEMENT;
}

/* Pushes what the store takes below the value, and returns whether there is any. */
static bool emit_store_operands(FunctionEmitter *function, Bound *target, bool indirect) {
    if (indirect) emit_address(function, target, ADDRESS_WRITE);
    else if (target->kind == BOUND_ELEMENT) emit_array_and_indices(function, target);
    else if (target->kind == BOUND_FIELD) emit_field_owner(function, target, ADDRESS_WRITE);
    return indirect || target->receiver;
}

static void emit_store(FunctionEmitter *function, Bound *target, bool indirect) {
    if (indirect) {
        emit_op_typed(function, OP_STOBJ, target->type);
    } else if (target->kind == BOUND_ELEMENT) {
        emit_array_op(function, OP_STELEM, target->receiver->type);
    } else if (target->kind == BOUND_FIELD) {
        emit_field_op(function, target, OP_STFLD, OP_STSFLD);
    } else {
        Storage storage = storage_of(function, target);
        emit_op_integer(function, storage.store, storage.number);
    }
}

static bool is_cleared_in_place(const Bound *target, const Bound *value) {
    bool is_composite = is_struct(target->type) ? !element_of_known_type(target->type->known)
                                                : target->type->kind == TYPE_SYMBOL_PARAMETER;
    return value->kind == BOUND_DEFAULT && is_composite && target->kind != BOUND_ELEMENT;
}

void emit_assignment(FunctionEmitter *function, Bound *target, Bound *value, bool is_used) {
    while (target->kind == BOUND_SEQUENCE) target = emit_sequence_effects(function, target);
    if (!is_used && is_cleared_in_place(target, value)) {
        emit_address(function, target, ADDRESS_WRITE);
        emit_op_type(function, OP_INITOBJ, target->type);
        return;
    }
    bool repoints = value->kind == BOUND_REF;
    bool indirect = !repoints && is_indirect(function, target);
    bool has_operands = emit_store_operands(function, target, indirect);
    emit_value(function, value);
    if (is_used) emit_op(function, OP_DUP);
    if (!is_used || !has_operands) {
        emit_store(function, target, indirect);
        return;
    }
    uint32_t copy = emit_temporary(function, target->type, repoints ? REF_REF : REF_NONE);
    emit_op_integer(function, OP_STLOC, copy);
    emit_store(function, target, indirect);
    emit_op_integer(function, OP_LDLOC, copy);
}

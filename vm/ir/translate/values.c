/* The evaluation stack, and moving values between it, variables and memory. */
#include "vm/ir/fold.h"
#include "vm/ir/translate/translator.h"

void translate_push_item(Translator *t, Item item) {
    VECTOR_PUSH(t->arena, &t->stack, item);
}

void translate_push(Translator *t, IrValue *scalar) {
    translate_push_item(t, (Item){.value = scalar});
}

Item translate_pop_item(Translator *t) {
    assert(t->stack.count);
    return VECTOR_POP(&t->stack);
}

Item translate_make_real(Translator *t, Item item) {
    return item.awaits_box ? (Item){.value = translate_box(t, item)} : item;
}

IrValue *translate_pop(Translator *t) {
    return translate_make_real(t, translate_pop_item(t)).value;
}

IrValue *translate_coerce(Translator *t, IrValue *value, Storage storage) {
    IrType type = ir_type_of(storage);
    if (value->type == type) return value;
    if (ir_is_float(type)) return ir_unary(&t->out, IR_TO_FLOAT, type, value);
    if (type == IR_I32) return ir_unary(&t->out, IR_NARROW, type, value);
    if (type == IR_I64 && value->type == IR_I32) return ir_unary(&t->out, IR_WIDEN, type, value);
    /* Zero is the one integer that can stand for a reference. */
    return ir_is_constant(value, 0) ? ir_constant(t->function, type, 0) : value;
}

IrValue *translate_narrow(Translator *t, IrValue *value, Storage storage) {
    value = translate_coerce(t, value, storage);
    switch (storage) {
    case STORAGE_I8: return ir_unary(&t->out, IR_EXTEND8, IR_I32, value);
    case STORAGE_I16: return ir_unary(&t->out, IR_EXTEND16, IR_I32, value);
    case STORAGE_U8: return ir_binary_with(&t->out, IR_AND, value, UINT8_MAX);
    case STORAGE_U16: return ir_binary_with(&t->out, IR_AND, value, UINT16_MAX);
    default: return value;
    }
}

/* A primitive's own field, and a field of a union, are other names for memory. */
const void *translate_place(const Field *field) {
    const Type *owner = field->owner;
    if (field->is_static) return field;
    if (type_is_value(owner) && owner->storage != STORAGE_STRUCT) return NULL;
    return (owner->flags & TYPE_LAYOUT_MASK) == TYPE_FLAG_EXPLICIT ? NULL : field;
}

Address translate_leaf(Address whole, const Leaf *leaf) {
    whole.offset += (int32_t)leaf->offset;
    whole.place = translate_place(leaf->field);
    return whole;
}

static IrValue *load_scalar(Translator *t, Address address, Type *type) {
    IrValue *load = ir_new_load(t->function, address, type->storage);
    if (load->type == IR_REF) load->known_type = type;
    return ir_emit(&t->out, load);
}

IrValue *translate_load_leaf(Translator *t, Address whole, const Leaf *leaf) {
    return load_scalar(t, translate_leaf(whole, leaf), leaf->field->type);
}

static IrValue *pointer_to(Translator *t, Address address) {
    address.place = NULL;
    return ir_address(&t->out, address);
}

/* All loads come first: the two may overlap, and a store may free the source. */
static void copy_struct(Translator *t, Address to, Address from, Type *type) {
    if (!type->leaves) {
        ir_call_native(
            &t->out, &support_copy_value, IR_VOID,
            OPERANDS(ir_type_handle(t->function, type), pointer_to(t, to), pointer_to(t, from)));
        return;
    }
    IrValue *values[TYPE_MOST_LEAVES];
    for (uint32_t i = 0; i < type->leaf_count; i++)
        values[i] = translate_load_leaf(t, from, &type->leaves[i]);
    for (uint32_t i = 0; i < type->leaf_count; i++)
        ir_store(&t->out, translate_leaf(to, &type->leaves[i]), type->leaves[i].storage, values[i]);
}

IrValue *translate_temporary(Translator *t, Type *type) {
    return ir_new_slot(t->function, type)->address;
}

Item translate_view(Translator *t, Address address, Type *type) {
    if (type->storage != STORAGE_STRUCT) return (Item){.value = load_scalar(t, address, type)};
    return (Item){.value = pointer_to(t, address), .type = type};
}

Item translate_load(Translator *t, Address address, Type *type) {
    if (type->storage != STORAGE_STRUCT) return translate_view(t, address, type);
    IrValue *copy = translate_temporary(t, type);
    copy_struct(t, (Address){.base = copy}, address, type);
    return (Item){.value = copy, .type = type};
}

static bool is_used_at_once(const Translator *t) {
    IlInstruction next;
    if (!translate_peek(t, &t->instruction, &next)) return false;
    switch (next.canonical) {
    case OP_LDFLD:
    case OP_STLOC:
    case OP_STARG:
    case OP_STOBJ:
    case OP_STFLD:
    case OP_STELEM:
    case OP_POP:
    case OP_RET: return true;
    default: return false;
    }
}

void translate_push_load(Translator *t, Address address, Type *type) {
    bool needs_copy = type->storage == STORAGE_STRUCT && !is_used_at_once(t);
    translate_push_item(t, (needs_copy ? translate_load : translate_view)(t, address, type));
}

void translate_store(Translator *t, Address address, Type *type, Item item) {
    IrValue *value = translate_make_real(t, item).value;
    if (type->storage == STORAGE_STRUCT) {
        copy_struct(t, address, (Address){.base = value}, type);
        return;
    }
    IrValue *store = ir_new_store(t->function, address, type->storage,
                                  translate_coerce(t, value, type->storage));
    if (type_is_reference(type)) store->known_type = type;
    ir_emit(&t->out, store);
}

static void clear_scalar(Translator *t, Address address, Storage storage) {
    ir_store(&t->out, address, storage, ir_constant(t->function, ir_type_of(storage), 0));
}

void translate_clear(Translator *t, Address address, Type *type) {
    if (type->storage != STORAGE_STRUCT) clear_scalar(t, address, type->storage);
    else if (!type->leaves)
        ir_call_native(&t->out, &support_clear_value, IR_VOID,
                       OPERANDS(ir_type_handle(t->function, type), pointer_to(t, address)));
    else
        for (uint32_t i = 0; i < type->leaf_count; i++)
            clear_scalar(t, translate_leaf(address, &type->leaves[i]), type->leaves[i].storage);
}

Variable translate_new_variable(Translator *t, Type *type) {
    if (type->storage == STORAGE_STRUCT)
        return (Variable){.type = type, .address = translate_temporary(t, type)};
    IrVariable declared = {ir_type_of(type->storage), type->storage,
                           type_is_reference(type) ? type : NULL};
    return (Variable){.type = type, .index = ir_new_variable(t->function, declared)};
}

Item translate_read(Translator *t, const Variable *variable) {
    if (variable->value) return (Item){.value = variable->value};
    if (!variable->address) return (Item){.value = ir_get(&t->out, variable->index)};
    return translate_load(t, (Address){.base = variable->address}, variable->type);
}

void translate_write(Translator *t, const Variable *variable, Item item) {
    if (variable->address) {
        translate_store(t, (Address){.base = variable->address}, variable->type, item);
        return;
    }
    IrValue *value = translate_make_real(t, item).value;
    ir_set(&t->out, variable->index, translate_narrow(t, value, variable->type->storage));
}

IrValue *translate_call_runtime(Translator *t, const char *name, uint32_t count,
                                IrValue *const *arguments) {
    return ir_call(&t->out, state_library_method(t->runtime, "Runtime", name), count, arguments);
}

void translate_failure(Translator *t, Failure failure) {
    String *message =
        heap_intern(&t->runtime->heap, utf16_from_text(t->arena, text_of(failure.message)));
    IrValue *text = ir_constant(t->function, IR_REF, (intptr_t)message);
    translate_call_runtime(t, "ThrowLoadFailure",
                           OPERANDS(ir_int(t->function, failure.kind), text));
    ir_end(&t->out, IR_UNREACHABLE, NULL);
}

bool translate_expect(Translator *t, bool succeeded) {
    if (!succeeded) translate_failure(t, t->loader->failure);
    return succeeded;
}

Type *translate_type(Translator *t) {
    KnownType known = loader_primitive_of(t->instruction.element);
    Type *type = known ? loader_known_type(t->loader, known)
                       : resolve_type(t->loader, t->method, t->instruction.token);
    return translate_expect(t, type && type_lay_out(t->loader, type)) ? type : NULL;
}

bool translate_peek(const Translator *t, const IlInstruction *after, IlInstruction *next) {
    return t->current && after->next < t->current->source->end &&
           !body_decode(&t->flow->body, after->next, next);
}

/* Instance and static fields, and the type initializers that statics wait for. */
#include "vm/ir/cache.h"
#include "vm/ir/facts.h"
#include "vm/ir/fold.h"
#include "vm/ir/translate/translator.h"

void translate_initialization(Translator *t, Type *type) {
    if (type->initialization == INITIALIZATION_DONE) return;
    Method *initializer = type_initializer(t->loader, type);
    if (!initializer) type->initialization = INITIALIZATION_DONE;
    if (!initializer || initializer == t->method) return;
    static const char states;
    Address state = {.base = ir_pointer(t->function, &type->initialization), .place = &states};
    IrValue *done = ir_int(t->function, INITIALIZATION_DONE);
    IrBlock *join = ir_begin_if(&t->out, IR_NE, ir_load(&t->out, state, STORAGE_U8), done, RARELY);
    translate_call_runtime(t, "InitializeType", OPERANDS(ir_type_handle(t->function, type)));
    ir_end_if(&t->out, join);
}

static Address address_in(IrValue *base, int32_t offset, const Field *field) {
    bool is_scalar = field->type->storage != STORAGE_STRUCT;
    return (Address){.base = base,
                     .offset = offset,
                     .place = is_scalar ? translate_place(field) : NULL,
                     .is_captured = field->owner->is_environment && !field->is_static};
}

static Address static_address(Translator *t, Field *field) {
    translate_initialization(t, field->owner);
    return address_in(ir_pointer(t->function, loader_address(t->loader, field->offset)), 0, field);
}

/* Pops the holder. IL may name a static field in an instance instruction. */
static Address instance_address(Translator *t, Field *field) {
    IrValue *holder = translate_pop(t);
    if (field->is_static) return static_address(t, field);
    ir_require_object(&t->out, holder);
    bool is_boxed = holder->type == IR_REF && type_is_value(field->owner);
    return address_in(holder, (int32_t)field->offset + (is_boxed ? OBJECT_HEADER_SIZE : 0), field);
}

static bool is_length(const Field *field) {
    return !field->is_static && field->offset == ARRAY_LENGTH_OFFSET &&
           (field->owner->known == KNOWN_STRING || field->owner->known == KNOWN_ARRAY);
}

static IrValue *load_reference(Translator *t, Address address, Field *field) {
    IrValue *load = ir_new_load(t->function, address, STORAGE_OBJECT);
    load->known_type = field->type;
    load->is_weak = facts_is_weak_cache(t->runtime, field);
    load->is_stable = t->function->tier == TIER_OPTIMIZED && !t->out.block->is_cold &&
                      facts_is_stable(t->runtime, field);
    return ir_emit(&t->out, load);
}

static void load_field(Translator *t, Address address, Field *field) {
    Storage storage = field->type->storage;
    if (field->is_static && t->function->tier == TIER_OPTIMIZED && storage != STORAGE_STRUCT &&
        facts_is_constant(t->runtime, field))
        translate_push(t,
                       fold_memory(t->function, loader_address(t->loader, field->offset), storage));
    else if (is_length(field)) translate_push(t, translate_length(t, address.base));
    else if (storage == STORAGE_OBJECT && !field->is_static)
        translate_push(t, load_reference(t, address, field));
    else translate_push_load(t, address, field->type);
}

static void store_field(Translator *t, Address address, Field *field, Item item) {
    if (type_is_reference(field->type) && !field->is_static) {
        facts_note_writer(t->runtime, field, t->method);
        if (facts_is_weak_cache(t->runtime, field)) {
            cache_store(&t->out, address, item.value);
            return;
        }
    }
    translate_store(t, address, field->type, item);
}

/* A primitive or an enum is its own one field. */
static bool is_whole_scalar(const Translator *t, const Field *field) {
    return t->instruction.canonical == OP_LDFLD && !field->is_static &&
           type_is_value(field->owner) && !VECTOR_LAST(&t->stack).awaits_box &&
           !ir_is_counted(VECTOR_LAST(&t->stack).value->type);
}

void translate_field_access(Translator *t) {
    Field *field = resolve_field(t->loader, t->method, t->instruction.token);
    if (!translate_expect(t, field && field_lay_out(t->loader, field)) || is_whole_scalar(t, field))
        return;
    Opcode opcode = t->instruction.canonical;
    bool is_store = opcode == OP_STFLD || opcode == OP_STSFLD;
    Item item = is_store ? translate_make_real(t, translate_pop_item(t)) : (Item){0};
    bool has_holder = opcode == OP_LDFLD || opcode == OP_LDFLDA || opcode == OP_STFLD;
    Address address = has_holder ? instance_address(t, field) : static_address(t, field);
    if (is_store) store_field(t, address, field, item);
    else if (opcode == OP_LDFLD && translate_cached_closure(t, address.base, field)) return;
    else if (opcode == OP_LDFLD || opcode == OP_LDSFLD) load_field(t, address, field);
    else translate_push(t, ir_address(&t->out, address));
}

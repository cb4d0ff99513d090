/* Allocation and its count, boxes, and casts. */
#include "vm/ir/translate/translator.h"

AllocationSite *translate_allocation_site(Translator *t, Type *type, Method *closure_method) {
    Runtime *runtime = t->runtime;
    if (!runtime->options.counts_sites) return NULL;
    uint64_t key = (uint64_t)t->method->handle << 32 | t->instruction.offset;
    key = hash_combine(key, 0) ^ type->handle; /* one instruction may make several boxes */
    AllocationSite *site = map_get(&runtime->shared->allocation_sites, key);
    if (site) return site;
    site = state_allocate(runtime, sizeof *site);
    *site = (AllocationSite){t->method, t->instruction.offset, type, closure_method, 0, 0};
    map_put(&runtime->arena, &runtime->shared->allocation_sites, key, site);
    VECTOR_PUSH(&runtime->arena, &runtime->allocation_sites, site);
    return site;
}

/* The count is an instruction of its own, so it stays when the optimizer removes the object. */
void translate_count_allocation(Translator *t, Type *type, Method *closure_method) {
    if (!t->runtime->options.counts_allocated) return;
    ir_tally(&t->out, &t->runtime->allocated, type->dotnet_instance_size);
    AllocationSite *site = translate_allocation_site(t, type, closure_method);
    if (!site) return;
    ir_tally(&t->out, &site->count, 1);
    ir_tally(&t->out, &site->bytes, type->dotnet_instance_size);
}

IrValue *translate_new_uncounted(Translator *t, Type *type) {
    IrValue *object;
    if (type->has_finalizer) {
        object = ir_call_native(&t->out, &support_new_object, IR_REF,
                                OPERANDS(ir_type_handle(t->function, type)));
        ir_require(&t->out, IR_NE, object, ir_constant(t->function, IR_REF, 0),
                   FAULT_OUT_OF_MEMORY);
    } else {
        object = ir_new_value(t->function, type->is_environment ? IR_NEW_ENV : IR_NEW, IR_REF,
                              NO_OPERANDS);
        object->class = type;
        object->never_null = true;
        ir_emit(&t->out, object);
    }
    object->known_type = type;
    object->is_exact = true;
    return object;
}

IrValue *translate_new_object(Translator *t, Type *type) {
    IrValue *object = translate_new_uncounted(t, type);
    translate_count_allocation(t, type, NULL);
    return object;
}

/* Field 0 of a Nullable is the flag and field 1 the value. */
static Address nullable_part(IrValue *nullable, const Type *type, uint32_t part) {
    const Field *field = type->fields[part];
    return (Address){.base = nullable, .offset = (int32_t)field->offset, .place = field};
}

static Address boxed_value(IrValue *box) {
    return (Address){.base = box, .offset = OBJECT_HEADER_SIZE};
}

IrValue *translate_has_value(Translator *t, Item item) {
    if (!type_nullable_argument(item.type)) return ir_int(t->function, 1);
    return ir_load(&t->out, nullable_part(item.value, item.type, 0), STORAGE_U8);
}

static IrValue *null_object(Translator *t) {
    return ir_constant(t->function, IR_REF, 0);
}

static uint32_t new_null_variable(Translator *t, Type *type) {
    uint32_t variable =
        ir_new_variable(t->function, (IrVariable){.type = IR_REF, .known_type = type});
    ir_set(&t->out, variable, null_object(t));
    return variable;
}

static IrValue *box_value(Translator *t, Type *type, Item item) {
    IrValue *box = translate_new_object(t, type);
    item.awaits_box = false;
    translate_store(t, boxed_value(box), type, item);
    return box;
}

IrValue *translate_box(Translator *t, Item item) {
    Type *inner = type_nullable_argument(item.type);
    if (!inner) return box_value(t, item.type, item);
    uint32_t result = new_null_variable(t, inner);
    IrBlock *join =
        ir_begin_if(&t->out, IR_NE, translate_has_value(t, item), ir_int(t->function, 0), 0.5F);
    ir_set(&t->out, result,
           box_value(t, inner, translate_view(t, nullable_part(item.value, item.type, 1), inner)));
    ir_end_if(&t->out, join);
    return ir_get(&t->out, result);
}

IrValue *translate_type_test(Translator *t, IrValue *object, Type *type) {
    if (type->known == KNOWN_OBJECT) return ir_int(t->function, 1);
    if (question_type_is_exact(type))
        return ir_compare(&t->out, IR_EQ, ir_load_type(&t->out, object),
                          ir_type_handle(t->function, type));
    IrValue *answer = ir_ask(&t->out, object, question_for_cast(t->runtime, type));
    return ir_compare(&t->out, IR_EQ, answer, ir_int(t->function, ANSWER_YES));
}

static void require_cast(Translator *t, IrValue *passes, IrValue *object, Type *type) {
    IrBlock *join = ir_begin_if(&t->out, IR_EQ, passes, ir_int(t->function, 0), RARELY);
    IrValue *fault = ir_int(t->function, FAULT_INVALID_CAST),
            *wanted = ir_type_handle(t->function, type);
    ir_end(&t->out, IR_THROW,
           translate_call_runtime(t, "CreateFault",
                                  OPERANDS(fault, ir_load_type(&t->out, object), wanted)));
    ir_end_if(&t->out, join);
}

static IrBlock *begin_if_object(Translator *t, IrValue *object) {
    return ir_begin_if(&t->out, IR_NE, object, null_object(t), 0.99F);
}

static Type *without_nullable(Type *type) {
    return type_nullable_argument(type) ? type_nullable_argument(type) : type;
}

/* A cast of a box that is yet to be made is settled by its type. */
static bool cast_unmade_box(Translator *t, Type *type, bool throws) {
    Item *item = &VECTOR_LAST(&t->stack);
    if (!item->awaits_box) return false;
    if (type_is_assignable(t->loader, without_nullable(item->type), type)) return true;
    if (!throws) *item = (Item){.value = null_object(t)};
    return !throws;
}

static void test_instance(Translator *t, Type *type) {
    if (cast_unmade_box(t, type, false)) return;
    IrValue *object = translate_pop(t);
    uint32_t result = new_null_variable(t, type);
    IrBlock *join = begin_if_object(t, object);
    IrValue *passes = translate_type_test(t, object, type);
    IrBlock *inner_join = ir_begin_if(&t->out, IR_NE, passes, ir_int(t->function, 0), 0.5F);
    ir_set(&t->out, result, object);
    ir_end_if(&t->out, inner_join);
    ir_end_if(&t->out, join);
    translate_push(t, ir_get(&t->out, result));
}

static void cast_class(Translator *t, Type *type) {
    if (cast_unmade_box(t, type, true)) return;
    IrValue *object = translate_pop(t);
    IrBlock *join = begin_if_object(t, object);
    require_cast(t, translate_type_test(t, object, type), object, type);
    ir_end_if(&t->out, join);
    translate_push(t, object);
}

static Address unbox(Translator *t, IrValue *box, Type *type) {
    ir_require_object(&t->out, box);
    IrValue *actual = ir_load_type(&t->out, box), *wanted = ir_type_handle(t->function, type);
    IrBlock *join = ir_begin_if(&t->out, IR_NE, actual, wanted, RARELY);
    require_cast(t, ir_call_native(&t->out, &support_can_unbox, IR_I32, OPERANDS(actual, wanted)),
                 box, type);
    ir_end_if(&t->out, join);
    return boxed_value(box);
}

static void fill_nullable(Translator *t, IrValue *nullable, Type *type, Item value) {
    ir_store(&t->out, nullable_part(nullable, type, 0), STORAGE_U8, ir_int(t->function, 1));
    translate_store(t, nullable_part(nullable, type, 1), type_nullable_argument(type), value);
}

static IrValue *unbox_nullable(Translator *t, Item item, Type *type) {
    Type *inner = type_nullable_argument(type);
    IrValue *nullable = translate_temporary(t, type);
    if (item.awaits_box && item.type == inner) {
        item.awaits_box = false;
        fill_nullable(t, nullable, type, item);
        return nullable;
    }
    IrValue *box = translate_make_real(t, item).value;
    translate_clear(t, (Address){.base = nullable}, type);
    IrBlock *join = begin_if_object(t, box);
    require_cast(t, translate_type_test(t, box, inner), box, type);
    fill_nullable(t, nullable, type, translate_view(t, boxed_value(box), inner));
    ir_end_if(&t->out, join);
    return nullable;
}

/* A Nullable with no value would have been boxed as null. */
static void push_nullable_value(Translator *t, Item nullable, Type *inner) {
    ir_require(&t->out, IR_NE, translate_has_value(t, nullable), ir_int(t->function, 0),
               FAULT_NULL_REFERENCE);
    translate_push_load(t, nullable_part(nullable.value, nullable.type, 1), inner);
}

static void unbox_any(Translator *t, Type *type) {
    Item item = translate_pop_item(t);
    bool is_struct = type->storage == STORAGE_STRUCT;
    if (item.awaits_box && type_underlying(item.type) == type_underlying(type))
        translate_push_item(t, (Item){.value = item.value, .type = is_struct ? type : NULL});
    else if (item.awaits_box && type_nullable_argument(item.type) == type &&
             t->previous.canonical == OP_BOX) /* after an isinst, .NET does make the box */
        push_nullable_value(t, item, type);
    else if (type_nullable_argument(type))
        translate_push_item(t, (Item){.value = unbox_nullable(t, item, type), .type = type});
    else translate_push_load(t, unbox(t, translate_make_real(t, item).value, type), type);
}

static void await_box(Translator *t, Type *type) {
    Item item = translate_pop_item(t);
    if (type->storage != STORAGE_STRUCT)
        item.value = translate_narrow(t, item.value, type->storage);
    translate_push_item(t, (Item){.value = item.value, .type = type, .awaits_box = true});
}

void translate_object_instruction(Translator *t, Type *type) {
    switch (t->instruction.canonical) {
    case OP_BOX:
        if (type_is_value(type)) await_box(t, type);
        break;
    case OP_ISINST: test_instance(t, without_nullable(type)); break;
    case OP_UNBOX:
        if (type_nullable_argument(type))
            translate_push(t, unbox_nullable(t, translate_pop_item(t), type));
        else translate_push(t, ir_address(&t->out, unbox(t, translate_pop(t), type)));
        break;
    default:
        if (t->instruction.canonical == OP_UNBOX_ANY && type_is_value(type)) unbox_any(t, type);
        else cast_class(t, without_nullable(type));
    }
}

/* Vectors, and arrays of higher rank. */
#include "vm/ir/fold.h"
#include "vm/ir/translate/translator.h"

/* Elements of one size and kind are one place: an int[] can be read as a uint[]. */
static const void *element_place(Storage storage) {
    static const char places[STORAGE_STRUCT];
    if (storage == STORAGE_STRUCT) return NULL;
    return &places[storage == STORAGE_U8 || storage == STORAGE_U16 ? storage - 1 : storage];
}

static IrValue *load_dimension(Translator *t, IrValue *array, int32_t offset) {
    IrValue *length = ir_load_fixed(&t->out, array, offset, STORAGE_I32);
    if (length->op != IR_CONST) length->is_natural = true;
    return length;
}

IrValue *translate_length(Translator *t, IrValue *array_or_string) {
    return load_dimension(t, array_or_string, ARRAY_LENGTH_OFFSET);
}

static Address element_at(Translator *t, IrValue *array, IrValue *index, uint32_t offset,
                          Type *element) {
    uint32_t size =
        element->storage == STORAGE_STRUCT ? element->size : ir_storage_size(element->storage);
    Address address = {array, index, (int32_t)offset, (uint8_t)size,
                       .place = element_place(element->storage)};
    if (size == 1 || size == 2 || size == 4 || size == 8) return address;
    address.scale = size % 8 ? 1 : 8;
    if (index->type == IR_I32) index = ir_unary(&t->out, IR_UWIDEN, IR_I64, index);
    address.index = ir_binary_with(&t->out, IR_MUL, index, size / address.scale);
    return address;
}

static Address pop_element(Translator *t, Type *element) {
    IrValue *index = translate_pop(t), *array = translate_pop(t);
    ir_require_object(&t->out, array);
    IrValue *length = translate_length(t, array);
    if (index->type == IR_I64) length = ir_unary(&t->out, IR_UWIDEN, IR_I64, length);
    ir_require(&t->out, IR_ULT, index, length, FAULT_INDEX_OUT_OF_RANGE);
    return element_at(t, array, index, ARRAY_DATA_OFFSET, element);
}

static Type *known_array_type(const IrValue *array) {
    return array->known_type && type_is_array(array->known_type) ? array->known_type : NULL;
}

/* `ldelem.ref` and `stelem.ref` name no type. */
static Type *best_known(const IrValue *array, Type *element) {
    Type *declared = known_array_type(array);
    return element->known == KNOWN_OBJECT && declared && type_is_reference(declared->element)
               ? declared->element
               : element;
}

/* Arrays are covariant. A value that suits the declared element suits an array of just that type.
 */
static void require_storable(Translator *t, IrValue *array, IrValue *value) {
    if (ir_is_constant(value, 0)) return;
    Emitter *out = &t->out;
    Type *declared = known_array_type(array);
    IrBlock *join = NULL;
    if (declared && (declared->element->known == KNOWN_OBJECT ||
                     fold_type_test(t->function, value, declared->element) == TRUTH_TRUE))
        join = ir_begin_if(out, IR_NE, ir_load_type(&t->out, array),
                           ir_type_handle(t->function, declared), RARELY);
    IrBlock *inner_join = ir_begin_if(out, IR_NE, value, ir_constant(t->function, IR_REF, 0), 1);
    IrValue *fits = ir_call_native(out, &support_can_store, IR_I32, OPERANDS(array, value));
    ir_require(out, IR_NE, fits, ir_int(t->function, 0), FAULT_ARRAY_TYPE_MISMATCH);
    ir_end_if(out, inner_join);
    if (join) ir_end_if(out, join);
}

static void store_element(Translator *t, Address address, Type *element, Item item) {
    if (type_is_reference(element)) require_storable(t, address.base, item.value);
    translate_store(t, address, best_known(address.base, element), item);
}

/* A pointer allows stores with no check, so the array must have exactly the type that it names. */
static void push_element_address(Translator *t, Address address, Type *array_type) {
    if (type_is_reference(array_type->element) && !t->is_readonly)
        ir_require(&t->out, IR_EQ, ir_load_type(&t->out, address.base),
                   ir_type_handle(t->function, array_type), FAULT_ARRAY_TYPE_MISMATCH);
    translate_push(t, ir_address(&t->out, address));
}

static IrValue *require_allocated(Translator *t, IrValue *array, Type *type) {
    array->known_type = type;
    array->is_exact = true;
    ir_require(&t->out, IR_NE, array, ir_constant(t->function, IR_REF, 0), FAULT_OUT_OF_MEMORY);
    return array;
}

static void require_natural(Translator *t, IrValue *size) {
    ir_require(&t->out, IR_GE, size, ir_constant(t->function, size->type, 0), FAULT_OVERFLOW);
}

static IrValue *site_of(Translator *t, Type *type) {
    return ir_pointer(t->function, translate_allocation_site(t, type, NULL));
}

static void new_vector(Translator *t, Type *type) {
    IrValue *length = translate_pop(t);
    require_natural(t, length);
    IrValue *wide = translate_coerce(t, length, STORAGE_I64);
    if (length == wide)
        ir_require(&t->out, IR_LE, wide, ir_constant(t->function, IR_I64, INT32_MAX),
                   FAULT_OVERFLOW);
    IrValue *array =
        ir_call_native(&t->out, &support_new_vector, IR_REF,
                       OPERANDS(ir_type_handle(t->function, type), wide, site_of(t, type)));
    translate_push(t, require_allocated(t, array, type));
}

static Type *vector_of(Translator *t, Type *element) {
    Type *vector = type_vector_of(t->loader, element);
    return translate_expect(t, vector && type_lay_out(t->loader, vector)) ? vector : NULL;
}

void translate_array_instruction(Translator *t) {
    Opcode opcode = t->instruction.canonical;
    if (opcode == OP_LDLEN) {
        IrValue *array = translate_pop(t);
        ir_require_object(&t->out, array);
        translate_push(t, ir_unary(&t->out, IR_UWIDEN, IR_I64, translate_length(t, array)));
        return;
    }
    Type *element = translate_type(t), *vector = NULL;
    if (!element) return;
    if (opcode == OP_STELEM) {
        Item item = translate_make_real(t, translate_pop_item(t));
        store_element(t, pop_element(t, element), element, item);
    } else if (opcode == OP_LDELEM) {
        Address address = pop_element(t, element);
        translate_push_load(t, address, best_known(address.base, element));
    } else if ((vector = vector_of(t, element))) {
        if (opcode == OP_NEWARR) new_vector(t, vector);
        else push_element_address(t, pop_element(t, element), vector);
    }
}

/* The memory is a byte[], which the span that it becomes keeps alive. */
void translate_localloc(Translator *t) {
    IrValue *size = translate_pop(t);
    Type *bytes = vector_of(t, loader_known_type(t->loader, KNOWN_BYTE));
    if (!bytes) return;
    if (size->type == IR_I32) size = ir_unary(&t->out, IR_UWIDEN, IR_I64, size);
    ir_require(&t->out, IR_ULE, size, ir_constant(t->function, IR_I64, INT32_MAX),
               FAULT_OUT_OF_MEMORY);
    IrValue *buffer = ir_call_native(&t->out, &support_new_buffer, IR_REF,
                                     OPERANDS(ir_type_handle(t->function, bytes), size));
    translate_push(t, ir_address(&t->out, (Address){.base = require_allocated(t, buffer, bytes),
                                                    .offset = ARRAY_DATA_OFFSET}));
}

/* ---- Higher ranks ---- */

static void new_array(Translator *t, Method *constructor) {
    Type *type = constructor->owner;
    uint32_t count = constructor->parameters.count;
    bool has_bounds = count > type->rank;
    IrValue **arguments = ARENA_ARRAY(t->arena, IrValue *, count + 3);
    arguments[0] = ir_type_handle(t->function, type);
    arguments[1] = site_of(t, type);
    arguments[2] = ir_int(t->function, has_bounds);
    for (uint32_t i = count; i--;) {
        arguments[3 + i] = translate_coerce(t, translate_pop(t), STORAGE_I32);
        if (!has_bounds || i % 2) require_natural(t, arguments[3 + i]);
    }
    translate_push(
        t, require_allocated(
               t, ir_call_native(&t->out, &support_new_array, IR_REF, count + 3, arguments), type));
}

bool translate_dimension(Translator *t, bool wants_length) {
    const Item *items = &t->stack.items[t->stack.count - 2];
    const Type *type = known_array_type(items[0].value);
    const IrValue *dimension = items[1].value;
    if (!type || type->rank < 2 || dimension->op != IR_CONST ||
        (uint64_t)dimension->integer >= type->rank)
        return false;
    int32_t offset = ARRAY_DATA_OFFSET + 4 * (int32_t)translate_pop(t)->integer;
    IrValue *array = translate_pop(t);
    ir_require_object(&t->out, array);
    IrValue *result = load_dimension(t, array, offset);
    if (!wants_length) {
        IrValue *bound = ir_load_fixed(&t->out, array, offset + 4 * type->rank, STORAGE_I32);
        result = ir_binary_with(&t->out, IR_ADD, ir_binary(&t->out, IR_ADD, bound, result), -1);
    }
    translate_push(t, result);
    return true;
}

static Address pop_cell(Translator *t, Type *type) {
    if (type->kind == TYPE_KIND_VECTOR) return pop_element(t, type->element);
    Emitter *out = &t->out;
    t->stack.count -= type->rank;
    const Item *indexes = t->stack.items + t->stack.count;
    IrValue *array = translate_pop(t), *position = NULL;
    ir_require_object(out, array);
    for (int32_t i = 0; i < type->rank; i++) {
        IrValue *length = load_dimension(t, array, ARRAY_DATA_OFFSET + 4 * i);
        IrValue *bound =
            ir_load_fixed(out, array, ARRAY_DATA_OFFSET + 4 * (type->rank + i), STORAGE_I32);
        IrValue *index =
            ir_binary(out, IR_SUB, translate_coerce(t, indexes[i].value, STORAGE_I32), bound);
        ir_require(out, IR_ULT, index, length, FAULT_INDEX_OUT_OF_RANGE);
        position =
            i ? ir_binary(out, IR_ADD, ir_binary(out, IR_MUL, position, length), index) : index;
    }
    return element_at(t, array, position, type->instance_size, type->element);
}

void translate_array_method(Translator *t, Method *method) {
    Type *type = method->owner;
    if (!translate_expect(t, type_lay_out(t->loader, type))) return;
    if (method->kind == METHOD_KIND_ARRAY_GET) {
        translate_push_load(t, pop_cell(t, type), type->element);
    } else if (method->kind == METHOD_KIND_ARRAY_SET) {
        Item item = translate_make_real(t, translate_pop_item(t));
        store_element(t, pop_cell(t, type), type->element, item);
    } else if (method->kind == METHOD_KIND_ARRAY_ADDRESS) {
        push_element_address(t, pop_cell(t, type), type);
    } else if (type->kind == TYPE_KIND_VECTOR) {
        new_vector(t, type);
    } else {
        new_array(t, method);
    }
}

/* Natives that work on arrays of any element type and rank. */
#include "vm/corlib/native/services.h"

static Type *array_type(Vm *vm, const Array *array) {
    return object_type(heap_of(vm), &array->header);
}

static char *element_at(Vm *vm, Array *array, int32_t index) {
    const Type *type = array_type(vm, array);
    return (char *)array + type->instance_size + (size_t)index * type->element->size;
}

static int32_t *integers_of(Array *array) {
    return (int32_t *)array->data;
}

DEFINE_NATIVE(allocate_vector) {
    return (Value){.array = native_new_array(vm, named_by(vm, args[0]), args[1].i32)};
}

DEFINE_NATIVE(allocate_array) {
    Type *type = named_by(vm, args[0]);
    const int32_t *lengths = integers_of(args[1].array);
    int64_t length = 1;
    for (int i = 0; i < type->rank; i++) {
        length *= lengths[i];
        if (length > INT32_MAX) length = INT32_MAX;
    }
    Array *array = native_new_array(vm, type, length);
    for (int i = 0; array && i < type->rank; i++) {
        integers_of(array)[i] = lengths[i];
        integers_of(array)[type->rank + i] = args[2].array ? integers_of(args[2].array)[i] : 0;
    }
    return (Value){.array = array};
}

DEFINE_NATIVE(array_dimension_length) {
    Array *array = args[0].array;
    bool is_vector = array_type(vm, array)->kind == TYPE_KIND_VECTOR;
    return (Value){.i32 = is_vector ? array->length : integers_of(array)[args[1].i32]};
}

DEFINE_NATIVE(array_lower_bound) {
    const Type *type = array_type(vm, args[0].array);
    if (type->kind == TYPE_KIND_VECTOR) return NO_VALUE;
    return (Value){.i32 = integers_of(args[0].array)[type->rank + args[1].i32]};
}

DEFINE_NATIVE(array_data) {
    heap_retain(args[0].object);
    return (Value){.pointer = element_at(vm, args[0].array, 0)};
}

static bool elements_fit(Loader *loader, Type *source, Type *target) {
    if (source == target) return true;
    Type *from = type_vector_of(loader, source), *to = type_vector_of(loader, target);
    return from && to && type_is_assignable(loader, from, to);
}

DEFINE_NATIVE(array_copy) {
    Array *source = args[0].array, *target = args[2].array;
    Type *element = array_type(vm, target)->element;
    if (!elements_fit(loader_of(vm), array_type(vm, source)->element, element))
        return (Value){.i32 = false};
    heap_copy_values(heap_of(vm), element, element_at(vm, target, args[3].i32),
                     element_at(vm, source, args[1].i32), (size_t)args[4].i32);
    return (Value){.i32 = true};
}

static bool holds_range(const Array *array, int32_t index, int32_t count) {
    return array && (int64_t)(uint32_t)index + (uint32_t)count <= array->length;
}

DEFINE_NATIVE(copy_vector) {
    Array *source = args[0].array, *target = args[2].array;
    int32_t count = args[4].i32;
    if (!holds_range(source, args[1].i32, count) || !holds_range(target, args[3].i32, count) ||
        source->header.type != target->header.type)
        return (Value){.i32 = false};
    const Type *type = array_type(vm, target), *element = type->element;
    if (type->kind != TYPE_KIND_VECTOR) return (Value){.i32 = false};
    char *to = target->data + (size_t)args[3].i32 * element->size;
    const char *from = source->data + (size_t)args[1].i32 * element->size;
    if (element->storage == STORAGE_OBJECT || element->references.count)
        heap_copy_values(heap_of(vm), element, to, from, (size_t)count);
    else memmove(to, from, (size_t)count * element->size);
    return (Value){.i32 = true};
}

DEFINE_NATIVE(array_clear) {
    heap_clear_values(heap_of(vm), array_type(vm, args[0].array)->element,
                      element_at(vm, args[0].array, args[1].i32), (size_t)args[2].i32);
    return NO_VALUE;
}

DEFINE_NATIVE(array_get) {
    Type *element = array_type(vm, args[0].array)->element;
    return (Value){.object = native_box(vm, element, element_at(vm, args[0].array, args[1].i32))};
}

static bool unbox_into(Vm *vm, Type *type, char *variable, Object *value) {
    Heap *heap = heap_of(vm);
    if (!value) {
        heap_clear_values(heap, type, variable, 1);
    } else if (type_is_reference(type)) {
        if (!type_is_assignable(loader_of(vm), object_type(heap, value), type)) return false;
        heap_store(heap, (Object **)variable, heap_retain(value));
    } else if (type_nullable_argument(type)) {
        const Field *field = type->fields[NULLABLE_VALUE];
        if (!unbox_into(vm, field->type, variable + field->offset, value)) return false;
        variable[type->fields[NULLABLE_HAS_VALUE]->offset] = true;
    } else {
        if (type_underlying(object_type(heap, value)) != type_underlying(type)) return false;
        heap_copy_values(heap, type, variable, value + 1, 1);
    }
    return true;
}

DEFINE_NATIVE(array_set) {
    Type *element = array_type(vm, args[0].array)->element;
    char *variable = element_at(vm, args[0].array, args[1].i32);
    return (Value){.i32 = unbox_into(vm, element, variable, args[2].object)};
}

/* ---- Data in the image ---- */

static Bytes data_of(const Field *field) {
    return field->has_data ? image_field_data(field->owner->module->image, field->token)
                           : (Bytes){0};
}

DEFINE_NATIVE(initialize_array) {
    Array *array = args[0].array;
    const Type *element = array_type(vm, array)->element;
    Bytes data = data_of(named_by(vm, args[1]));
    size_t size = (size_t)array->length * element->size;
    if (element->storage > STORAGE_F64 || data.length < size) return (Value){.i32 = false};
    if (size) memcpy(element_at(vm, array, 0), data.data, size);
    return (Value){.i32 = true};
}

DEFINE_NATIVE(field_data_size) {
    Field *field = named_by(vm, args[0]);
    bool has_data = field->has_data && field_lay_out(loader_of(vm), field);
    return (Value){.i32 = has_data ? (int32_t)field->type->size : -1};
}

DEFINE_NATIVE(field_data) {
    Field *field = named_by(vm, args[0]);
    field_lay_out(loader_of(vm), field);
    return (Value){.pointer = loader_address(loader_of(vm), field->offset)};
}

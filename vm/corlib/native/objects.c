/* Natives that make objects, and those of the collector. */
#include "vm/corlib/native/services.h"

static void *count_allocated(Vm *vm, void *object) {
    Runtime *runtime = runtime_of(vm);
    if (object && runtime->options.counts_allocated)
        runtime->allocated += heap_dotnet_size_of(&runtime->heap, object);
    return object;
}

static Object *native_new_object(Vm *vm, Type *type) {
    if (!type_lay_out(loader_of(vm), type)) return NULL;
    return count_allocated(vm, heap_new(heap_of(vm), type));
}

Array *native_new_array(Vm *vm, Type *type, int64_t length) {
    if (!type_lay_out(loader_of(vm), type)) return NULL;
    return count_allocated(vm, heap_new_array(heap_of(vm), type, length));
}

String *native_new_string(Vm *vm, int64_t length) {
    return count_allocated(vm, heap_new_string(heap_of(vm), length));
}

String *native_string_from_text(Vm *vm, Text text) {
    uint16_t ignored[2];
    size_t length = 0;
    for (size_t offset = 0; offset < text.length;)
        length += utf16_encode(utf8_next(text, &offset), ignored);
    String *string = native_new_string(vm, (int64_t)length);
    for (size_t offset = 0, filled = 0; string && filled < length;)
        filled += utf16_encode(utf8_next(text, &offset), string->chars + filled);
    return string;
}

Object *native_box(Vm *vm, Type *type, const void *variable) {
    if (type_is_reference(type)) return heap_retain(*(Object *const *)variable);
    if (type_nullable_argument(type)) {
        const char *nullable = variable;
        if (!nullable[type->fields[NULLABLE_HAS_VALUE]->offset]) return NULL;
        const Field *value = type->fields[NULLABLE_VALUE];
        return native_box(vm, value->type, nullable + value->offset);
    }
    Object *box = type_is_value(type) ? native_new_object(vm, type) : NULL;
    if (box) heap_copy_values(heap_of(vm), type, box + 1, variable, 1);
    return box;
}

DEFINE_NATIVE(allocate_object) {
    return (Value){.object = native_new_object(vm, named_by(vm, args[0]))};
}

DEFINE_NATIVE(allocate_string) {
    return (Value){.string = native_new_string(vm, args[0].i32)};
}

DEFINE_NATIVE(clone_object) {
    return (Value){.object = count_allocated(vm, heap_clone(heap_of(vm), args[0].object))};
}

/* From the object's place in the heap, so that runs repeat. */
DEFINE_NATIVE(identity_hash) {
    uint64_t offset = (uintptr_t)args[0].object - (uintptr_t)heap_of(vm)->base;
    return (Value){.i32 = args[0].object ? (int32_t)(hash_combine(0, offset) >> 38) : 0};
}

DEFINE_NATIVE(struct_field_count) {
    Type *type = named_by(vm, args[0]);
    return (Value){.i32 = type_lay_out(loader_of(vm), type) ? (int32_t)type->field_count : 0};
}

DEFINE_NATIVE(struct_integer_bytes) {
    Type *type = named_by(vm, args[0]);
    if (!type_lay_out(loader_of(vm), type)) return NO_VALUE;
    uint32_t end = 0;
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = type->fields[i];
        if (field->type->storage > STORAGE_I64 || field->offset != end) return NO_VALUE;
        end += field->type->size;
    }
    return (Value){.i32 = end == type->size ? (int32_t)end : 0};
}

static bool has_own_hash(Vm *vm, Type *type) {
    return type->storage == STORAGE_STRUCT &&
           type_nth_method(loader_of(vm), type, "GetHashCode", 0);
}

DEFINE_NATIVE(box_struct_field) {
    const Field *field = object_type(heap_of(vm), args[0].object)->fields[args[1].i32];
    const char *value = (const char *)(args[0].object + 1);
    uint64_t allocated = runtime_of(vm)->allocated;
    Object *box = native_box(vm, field->type, value + field->offset);
    if (args[2].i32 && !has_own_hash(vm, field->type)) runtime_of(vm)->allocated = allocated;
    return (Value){.object = box};
}

DEFINE_NATIVE(intern_string) {
    String *interned = heap_find_interned(heap_of(vm), args[0].string, args[1].i32);
    return (Value){.object = heap_retain((Object *)interned)};
}

/* ---- The collector ---- */

DEFINE_NATIVE(collect) {
    heap_of(vm)->requested_collections++;
    heap_collect(heap_of(vm));
    return NO_VALUE;
}

DEFINE_NATIVE(collection_count) {
    return (Value){.i32 = (int32_t)heap_of(vm)->requested_collections};
}

DEFINE_NATIVE(allocated_bytes) {
    return (Value){.i64 = (int64_t)runtime_of(vm)->allocated};
}

DEFINE_NATIVE(live_bytes) {
    return (Value){.i64 = (int64_t)heap_live_bytes(heap_of(vm))};
}

DEFINE_NATIVE(next_finalizable) {
    return (Value){.object = heap_next_finalizable(heap_of(vm))};
}

DEFINE_NATIVE(set_finalizable) {
    heap_set_finalizable(heap_of(vm), args[0].object, args[1].i32);
    return NO_VALUE;
}

DEFINE_NATIVE(weak_create) {
    return (Value){.i32 = (int32_t)heap_weak_new(heap_of(vm), args[0].object, args[1].i32)};
}

DEFINE_NATIVE(weak_target) {
    return (Value){.object = heap_retain(heap_weak_target(heap_of(vm), (uint32_t)args[0].i32))};
}

DEFINE_NATIVE(weak_set_target) {
    heap_weak_set(heap_of(vm), (uint32_t)args[0].i32, args[1].object);
    return NO_VALUE;
}

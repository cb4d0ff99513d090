#include "vm/ir/support.h"

#include <math.h>

#include "vm/ir/flow.h"

#define SUPPORT(name, effect)                                         \
    static Native name;                                               \
    const NativeInfo support_##name = {#name, name, NATIVE_##effect}; \
    static Value name(__attribute__((unused)) Vm *vm, const Value *args)

static void *address_of(Vm *vm, Value handle) {
    return loader_address(&runtime_of(vm)->loader, (Handle)handle.i32);
}

static Heap *heap_of(Vm *vm) {
    return &runtime_of(vm)->heap;
}

SUPPORT(new_object, READS) {
    return (Value){.object = heap_new(heap_of(vm), address_of(vm, args[0]))};
}

static Array *new_counted_array(Vm *vm, Type *type, int64_t length, AllocationSite *site) {
    Array *array = length <= INT32_MAX ? heap_new_array(heap_of(vm), type, length) : NULL;
    if (!array || !runtime_of(vm)->options.counts_allocated) return array;
    uint64_t bytes = type_dotnet_array_size(type, (uint64_t)length);
    runtime_of(vm)->allocated += bytes;
    if (site) site->count++, site->bytes += bytes;
    return array;
}

SUPPORT(new_vector, READS) {
    Type *type = address_of(vm, args[0]);
    return (Value){.array = new_counted_array(vm, type, args[1].i64, args[2].pointer)};
}

SUPPORT(new_buffer, READS) {
    return (Value){.array = heap_new_array(heap_of(vm), address_of(vm, args[0]), args[1].i64)};
}

SUPPORT(new_array, READS) {
    Type *type = address_of(vm, args[0]);
    ptrdiff_t has_bounds = args[2].i32 != 0, step = has_bounds + 1;
    const Value *sizes = args + 3;
    int64_t length = 1;
    for (int i = 0; i < type->rank; i++) {
        length *= sizes[i * step + has_bounds].i32;
        if (length > INT32_MAX) length = (int64_t)INT32_MAX + 1;
    }
    Array *array = new_counted_array(vm, type, length, args[1].pointer);
    for (int i = 0; array && i < type->rank; i++) {
        int32_t *dimensions = (int32_t *)array->data;
        dimensions[i] = sizes[i * step + has_bounds].i32;
        dimensions[type->rank + i] = has_bounds ? sizes[i * step].i32 : 0;
    }
    return (Value){.array = array};
}

SUPPORT(copy_value, WRITES) {
    heap_copy_values(heap_of(vm), address_of(vm, args[0]), args[1].pointer, args[2].pointer, 1);
    return (Value){0};
}

SUPPORT(clear_value, WRITES) {
    heap_clear_values(heap_of(vm), address_of(vm, args[0]), args[1].pointer, 1);
    return (Value){0};
}

SUPPORT(clear_frame, WRITES) {
    const FrameLayout *frame = args[0].pointer;
    char *area = (char *)args[1].pointer - args[2].i32;
    for (uint32_t i = 0; i < frame->counted_slot_count; i++)
        heap_clear_values(heap_of(vm), frame->slots[i].type, area + frame->slots[i].offset, 1);
    return (Value){0};
}

SUPPORT(copy_bytes, WRITES) {
    return (Value){.pointer = memmove(args[0].pointer, args[1].pointer, (uint32_t)args[2].i32)};
}

SUPPORT(fill_bytes, WRITES) {
    return (Value){.pointer = memset(args[0].pointer, args[1].i32, (uint32_t)args[2].i32)};
}

SUPPORT(store_cached, WRITES) {
    heap_store_cached(heap_of(vm), args[0].object, (uint32_t)args[1].i32, args[2].object);
    return (Value){0};
}

SUPPORT(can_store, PURE) {
    Type *element = object_type(heap_of(vm), args[0].object)->element;
    Type *type = object_type(heap_of(vm), args[1].object);
    if (type == element || element->known == KNOWN_OBJECT) return (Value){.i32 = true};
    return (Value){.i32 = ir_answer(vm, type, question_for_cast(runtime_of(vm), element)) ==
                          ANSWER_YES};
}

/* An enum unboxes as its underlying type, and the other way round (ECMA-335 III.4.32). */
SUPPORT(can_unbox, PURE) {
    Type *boxed = address_of(vm, args[0]), *wanted = address_of(vm, args[1]);
    return (Value){.i32 = type_underlying(boxed) == type_underlying(wanted)};
}

static Value real_remainder(Vm *vm, const Value *args) {
    (void)vm;
    return (Value){.f64 = fmod(args[0].f64, args[1].f64)};
}

const NativeInfo support_remainder = {"remainder", real_remainder, NATIVE_PURE};

SUPPORT(from_unsigned, PURE) {
    uint64_t number = (uint64_t)args[0].i64;
    return (Value){.f64 = args[1].i32 ? (float)number : (double)number};
}

SUPPORT(saturate, PURE) {
    double real = args[0].f64;
    if (isnan(real)) return (Value){0};
    if (real <= (double)args[1].i64) return args[1];
    if (real >= (double)(uint64_t)args[2].i64) return args[2];
    return (Value){.i64 = real < 0 ? (int64_t)real : (int64_t)(uint64_t)real};
}

SUPPORT(note_target, READS) {
    TargetProfile *profile = args[0].pointer;
    Handle target = (Handle)args[1].i32;
    if (profile->total == UINT32_MAX) return (Value){0};
    profile->total++;
    for (int i = 0; i < PROFILED_TARGETS; i++) {
        if (profile->targets[i] && profile->targets[i] != target) continue;
        profile->targets[i] = target;
        profile->counts[i]++;
        break;
    }
    return (Value){0};
}

SUPPORT(optimize, READS) {
    if (ir_entry_is_final(address_of(vm, args[0]))) return (Value){0};
    return runtime_of(vm)->services->optimize(vm, args);
}

SUPPORT(poll, WRITES) {
    return runtime_of(vm)->services->poll(vm, args);
}

SUPPORT(boxed_entry, READS) {
    return (Value){.i32 = (int32_t)ir_boxed_entry(runtime_of(vm), address_of(vm, args[0]))->handle};
}

Method *support_tail_body(Runtime *runtime, Method *method) {
    const Flow *flow = flow_of(runtime, method);
    return flow && flow->has_tail_call ? state_static_form(runtime, method, ROLE_TAIL_BODY)
                                       : method;
}

SUPPORT(tail_entry, READS) {
    return (Value){.i32 =
                       (int32_t)support_tail_body(runtime_of(vm), address_of(vm, args[0]))->handle};
}

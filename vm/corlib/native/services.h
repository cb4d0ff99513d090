/* What the natives of services.def share. */
#ifndef VM_CORLIB_NATIVE_SERVICES_H
#define VM_CORLIB_NATIVE_SERVICES_H

#include "vm/corlib/native/native.h"

/* The fields of Nullable<T>. */
enum { NULLABLE_HAS_VALUE, NULLABLE_VALUE };

static inline Heap *heap_of(Vm *vm) {
    return &runtime_of(vm)->heap;
}

static inline Loader *loader_of(Vm *vm) {
    return &runtime_of(vm)->loader;
}

/* The Type, Method or Field that an argument names. */
static inline void *named_by(Vm *vm, Value handle) {
    return loader_address(loader_of(vm), (Handle)handle.i32);
}

/* The handle of a Type, Method or Field, or 0 for NULL. */
static inline Value handle_of(Vm *vm, const void *item) {
    return (Value){.i32 = item ? (int32_t)loader_handle(loader_of(vm), item) : 0};
}

/* What `box` gives for a variable of that type: owned, and NULL also when memory is out. */
Object *native_box(Vm *vm, Type *type, const void *variable);

#endif

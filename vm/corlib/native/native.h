/* The C side of the core library: one function for each `extern` method of Hoist.Native. */
#ifndef VM_CORLIB_NATIVE_NATIVE_H
#define VM_CORLIB_NATIVE_NATIVE_H

#include <stdio.h>

#include "vm/ir/runtime.h"

/* Arguments narrower than an int arrive, and results leave, as `i32`. */
#define NATIVE(name, function, effect) Native native_##function;
#include "vm/corlib/native/leaves.def"
#include "vm/corlib/native/services.def"
#undef NATIVE

const NativeInfo *native_find(const char *name);

/* The program's standard output. The VM flushes it when the program ends. */
FILE *vm_output(Vm *vm);

/* Ends the program once a write has failed, as on a full disk. The stream's owner reports it. */
void vm_check_output(Vm *vm);

/* For a native with NATIVE_WRITES that has waited, since a signal may be why it stopped. */
void vm_let_observer_act(Vm *vm);

#define NO_VALUE ((Value){0})

/* Defines a native whose body may leave `vm` or `args` unused. */
#define DEFINE_NATIVE(function)                             \
    Value native_##function(__attribute__((unused)) Vm *vm, \
                            __attribute__((unused)) const Value *args)

/* Each gives an owned object, or NULL when memory is out, and adds to Runtime.allocated. */
Array *native_new_array(Vm *vm, Type *type, int64_t length);
String *native_new_string(Vm *vm, int64_t length);
String *native_string_from_text(Vm *vm, Text text);

static inline Utf16 string_units(const String *string) {
    return (Utf16){string->chars, (size_t)string->length};
}

#endif

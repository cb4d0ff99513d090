/* The C side of the core library: one function for each `extern` method of Hoist.Native. */
#ifndef VM_CORLIB_NATIVE_NATIVE_H
#define VM_CORLIB_NATIVE_NATIVE_H

#include "vm/ir/runtime.h"

/* Arguments narrower than an int arrive, and results leave, as `i32`. */
#define NATIVE(name, function, effect) Native native_##function;
#include "vm/corlib/native/leaves.def"
#include "vm/corlib/native/services.def"
#undef NATIVE

const NativeInfo *native_find(const char *name);

#define NO_VALUE ((Value){0})

static inline Utf16 string_units(const String *string) {
    return (Utf16){string->chars, (size_t)string->length};
}

#endif

/* From the name of an `extern` method to its native. */
#include "vm/corlib/native/native.h"

static const NativeInfo natives[] = {
#define NATIVE(name, function, effect) {#name, native_##function, NATIVE_##effect},
#include "vm/corlib/native/leaves.def"
#include "vm/corlib/native/services.def"
#undef NATIVE
};

const NativeInfo *native_find(const char *name) {
    for (const NativeInfo *native = natives; native < natives + COUNT_OF(natives); native++)
        if (native->name[0] == name[0] && string_equal(native->name, name)) return native;
    return NULL;
}

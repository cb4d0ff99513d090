/* The core library's assembly, built before this file and carried in the binary. */
#include "vm/base/embed.h"
#include "vm/vm.h"

EMBED_FILE(core_library, CORLIB_PATH)

Bytes vm_core_library(void) {
    return core_library();
}

/* The engine that turns IR into x86-64 code. docs/native-code.md explains the design. */
#ifndef VM_X64_X64_H
#define VM_X64_X64_H

#include "vm/ir/engine.h"

/* Call once the heap and the loader have started. NULL on other processors, and where executable
   memory is refused. The engine needs 64 KB below a Stack's `low`, besides what C code needs. */
Engine *x64_engine_new(Runtime *runtime);

#endif

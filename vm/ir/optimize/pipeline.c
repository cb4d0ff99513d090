#include "vm/ir/compile.h"
#include "vm/ir/optimize.h"
#include "vm/ir/passes.h"

const char *ir_pass_name(uint32_t pass) {
    return pass == 0 ? "dead-code" : NULL;
}

void optimize_function(IrFunction *function) {
    dead_code_remove(function);
}

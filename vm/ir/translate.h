/* From verified CIL to IR that still uses variables. Counting comes later. */
#ifndef VM_IR_TRANSLATE_H
#define VM_IR_TRANSLATE_H

#include "vm/ir/emitter.h"

/* Fills an empty function from its method. */
void translate_function(IrFunction *function);

/* A call that the callee's own code replaces. */
typedef struct Inlining {
    Method *method;
    IrValue *const *arguments;
    Opening exit;
} Inlining;

/* Writes the callee from the emitter's block on. `emitter->here.caller` is the site of the call. */
void translate_inline(Emitter emitter, const Inlining *inlining);

/* Whether the method's variables must stay in its own frame, where others can see them. */
bool translate_pins_variables(Runtime *runtime, Method *method);

#endif

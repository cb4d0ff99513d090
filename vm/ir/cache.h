/* Roslyn's `<>9__N` fields, which cache a delegate in its own target; see Closure. */
#ifndef VM_IR_CACHE_H
#define VM_IR_CACHE_H

#include "vm/ir/emitter.h"

void cache_store(Emitter *emitter, Address field, IrValue *closure);

/* While a function is optimized, a NEW_CLOSURE that `is_weak` stands for the whole idiom: the one
   in the field `place` of its target, made now if there is none. That lets it be called directly,
   and vanish like any other. This writes out those that are left, and returns whether there were
   any. */
bool cache_expand(IrFunction *function);

#endif

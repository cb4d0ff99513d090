/* What the whole program does with a field. With all its IL in view, these hold for good. */
#ifndef VM_IR_FACTS_H
#define VM_IR_FACTS_H

#include "vm/ir/state.h"

/* Tells which instance of a generic method writes the field. */
void facts_note_writer(Runtime *runtime, Field *field, Method *writer);

/* Once this instance field refers to an object, it does so for as long as its holder lives. */
bool facts_is_stable(Runtime *runtime, Field *field);

/* This instance field caches a delegate, and can do so without a count; see Closure. */
bool facts_is_weak_cache(Runtime *runtime, Field *field);

/* One instruction in the whole program stores into it. */
bool facts_has_one_store(Runtime *runtime, Field *field);

/* What this static field holds now, it will always hold. */
bool facts_is_constant(Runtime *runtime, Field *field);

#endif

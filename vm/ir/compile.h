/* From a method to its finished IR, and what the VM needs to know about that IR. */
#ifndef VM_IR_COMPILE_H
#define VM_IR_COMPILE_H

#include "vm/ir/ir.h"

/* Call once the core library and the program are loaded and the options are set. */
void ir_start(Runtime *runtime);

void ir_stop(Runtime *runtime);

/* The tier in which a method with no code starts. */
Tier ir_first_tier(Runtime *runtime, Method *method);

/* Whether the method has optimized code, or will never have: its `entry` no longer changes. */
bool ir_entry_is_final(const Method *method);

/* Never fails: what cannot be loaded becomes code that throws. The result is in `arena`, and must
   go to the engine next unless `is_preview`. */
IrFunction *ir_compile(Runtime *runtime, Arena *arena, Method *method, Tier tier, bool is_preview);

/* Prints the verified program's methods whose names contain `filter`, which may be NULL. */
void ir_print_program(Runtime *runtime, const char *filter, Buffer *out);

/* The types of the arguments that a method's code takes; returns their number. `types` may be NULL.
 */
uint32_t ir_parameter_types(const Method *method, uint8_t *types);
IrType ir_result_type(const Method *method);

/* Services.answer, for the question with that number. */
uint32_t ir_answer(Vm *vm, Type *type, uint32_t number);

/* The filter of a method's exception clause, as a method that takes the `slots` of the Frame and
   the exception, and returns an I32. If it throws, the answer is no. Its own frames show the
   method's sites, at offsets inside the filter. */
Method *ir_filter_method(Runtime *runtime, Method *method, uint32_t clause);

/* The method of a multicast delegate of this type, whose target is an array of delegates. */
Method *ir_multicast_method(Runtime *runtime, Type *delegate);

/* For measuring: a method that takes an object, an I64 count and then this method's parameters. It
   calls the method that often, never inlined, and waits for each result that can be awaited. */
Method *ir_repeating_method(Runtime *runtime, Method *method);

/* A closure may call a thunk. These give the method and the borrowed target that the user bound. */
Method *ir_closure_method(Runtime *runtime, const Closure *closure);
Object *ir_closure_target(Runtime *runtime, const Closure *closure);

/* A method that takes a boxed receiver, for a value type's own; any other method itself. */
Method *ir_boxed_entry(Runtime *runtime, Method *method);

/* The names of the optimizer's passes, by their bit in `skipped_passes`; NULL past the last. */
const char *ir_pass_name(uint32_t pass);

#endif

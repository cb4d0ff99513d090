/* C routines that the IR calls for what is rare, or too long to spell out in place. */
#ifndef VM_IR_SUPPORT_H
#define VM_IR_SUPPORT_H

#include "vm/ir/state.h"

/* Types are passed as Handles, and a `site` is an AllocationSite or null. */
extern const NativeInfo support_new_object;   /* (type) -> an object or null */
extern const NativeInfo support_new_vector;   /* (type, I64 length, site) -> an array or null */
extern const NativeInfo support_new_array;    /* (type, site, has bounds, sizes...) -> the same */
extern const NativeInfo support_new_buffer;   /* (type, I64 length) -> the same, not in Allocated */
extern const NativeInfo support_copy_value;   /* (type, to, from) */
extern const NativeInfo support_clear_value;  /* (type, address) */
extern const NativeInfo support_clear_frame;  /* (FrameLayout, a slot, its offset) */
extern const NativeInfo support_copy_bytes;   /* (to, from, I32 size) */
extern const NativeInfo support_fill_bytes;   /* (to, byte, I32 size) */
extern const NativeInfo support_store_cached; /* (holder, offset, closure) */
extern const NativeInfo support_can_store;    /* (array, object that is not null) -> I32 */
extern const NativeInfo support_can_unbox;    /* (the box's type, the wanted type) -> I32 */
extern const NativeInfo support_remainder;    /* (F64, F64) -> F64 */
extern const NativeInfo support_from_unsigned; /* (I64, wants F32 precision) -> F64 */
extern const NativeInfo support_saturate;      /* (F64, I64 least, unsigned I64 greatest) -> I64 */
extern const NativeInfo support_note_target;   /* (TargetProfile, Handle) */
extern const NativeInfo support_optimize;      /* (method) */
extern const NativeInfo support_poll;          /* () -> whether to let other fibers run */
extern const NativeInfo support_boxed_entry;   /* (method) -> its ir_boxed_entry */
extern const NativeInfo support_tail_entry;    /* (method) -> the method that a tail call enters */

/* The body of a method that makes tail calls; any other method itself. */
Method *support_tail_body(Runtime *runtime, Method *method);

#endif

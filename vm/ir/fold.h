/* What can be worked out about an instruction from its operands alone. */
#ifndef VM_IR_FOLD_H
#define VM_IR_FOLD_H

#include "vm/ir/graph.h"

typedef enum Truth { TRUTH_UNKNOWN, TRUTH_FALSE, TRUTH_TRUE } Truth;

/* Signed and inclusive. */
typedef struct Range {
    int64_t low, high;
} Range;

Range fold_range(const IrValue *integer);

/* Rewrites an instruction that is in a block, perhaps with new ones before it. Returns it, or the
   value that can take its place, or NULL if it is a check that always passes. */
IrValue *fold_value(IrFunction *function, IrValue *value);

/* The part of fold_value for operations on numbers. */
IrValue *fold_arithmetic(IrFunction *function, IrValue *value);

/* Puts the condition of a COMPARE, SELECT, CHECK or BRANCH in its plainest form. */
Truth fold_condition(IrFunction *function, IrValue *test);
Truth fold_comparison(IrFunction *function, IrCondition condition, const IrValue *a,
                      const IrValue *b);

/* Whether an object, if there is one, is a `type`. */
Truth fold_type_test(IrFunction *function, const IrValue *object, Type *type);

/* What a store of `value` as `storage` would read back as; any new code goes before `anchor`. */
IrValue *fold_to_storage(IrFunction *function, IrValue *anchor, IrValue *value, Storage storage);

/* The constant that is now in memory. An object is then kept for as long as the heap. */
IrValue *fold_memory(IrFunction *function, const void *address, Storage storage);

#endif

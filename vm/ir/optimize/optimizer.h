/* The optimizer's passes. Each takes an ordered function in SSA form, and returns whether it
   changed anything. It may leave variables, replaced operands or changed edges: the pipeline tidies
   up. */
#ifndef VM_IR_OPTIMIZE_OPTIMIZER_H
#define VM_IR_OPTIMIZE_OPTIMIZER_H

#include "vm/ir/fold.h"
#include "vm/ir/passes.h"

// clang-format off
#define PASSES(X) \
    X(SIMPLIFY, "simplify") /* fold, number values, drop checks that are known to pass */ \
    X(FORWARD,  "forward")  /* within simplify: take loads from earlier loads and stores */ \
    X(MERGE,    "merge")    /* join blocks, drop handlers that do nothing */ \
    X(THREAD,   "thread")   /* go past a branch where an edge settles it */ \
    X(ESCAPE,   "escape")   /* turn objects and structs that stay local into values */ \
    X(INLINE,   "inline") \
    X(GUARD,    "guard")    /* test for a call's usual targets, and call those directly */ \
    X(DEFER,    "defer")    /* make an object only on the rare paths that need it */ \
    X(LEND,     "lend")     /* give a rare call a copy of a struct, so that the struct can go */ \
    X(PEEL,     "peel")     /* write out a loop's first pass, so that the rest need fewer checks */ \
    X(ROTATE,   "rotate")   /* move a loop's test to its end */ \
    X(HOIST,    "hoist")    /* move what does not change out of loops */ \
    X(SELECT,   "select")   /* choose without a branch */
// clang-format on

typedef enum Pass {
#define X(id, name) PASS_##id,
    PASSES(X)
#undef X
        PASS_COUNT
} Pass;

static inline bool pass_is_on(const IrFunction *function, Pass pass) {
    return !(function->runtime->options.skipped_passes >> pass & 1);
}

bool simplify_values(IrFunction *function);
bool merge_blocks(IrFunction *function);
bool duplicate_settled_branches(IrFunction *function);
bool duplicate_loop_tests(IrFunction *function);
bool escape_remove_locals(IrFunction *function);
bool escape_defer_objects(IrFunction *function);
bool lend_copies(IrFunction *function);
bool peel_loops(IrFunction *function);
bool inline_calls(IrFunction *function);
bool inline_guard_calls(IrFunction *function);
bool hoist_invariants(IrFunction *function);
bool select_choices(IrFunction *function);

/* ---- conditions.c: what the branches and checks above a block have shown ---- */

typedef struct Conditions {
    IrFunction *function;
    struct Fact **facts; /* by value */
    uint32_t value_count;
} Conditions;

Conditions conditions_new(IrFunction *function);

/* The condition holds in `block`, from here on, and in all that it dominates. */
void conditions_assume(Conditions *known, IrBlock *block, IrCondition condition, IrValue *a,
                       IrValue *b);

/* Assumes what the one edge into the block says, if there is just one. */
void conditions_enter(Conditions *known, IrBlock *block);

Range conditions_range(const Conditions *known, const IrBlock *block, const IrValue *value);
Truth conditions_decide(const Conditions *known, const IrBlock *block, IrCondition condition,
                        const IrValue *a, const IrValue *b);

/* ---- memory.c: what is known to be in memory, during a walk in reverse postorder ---- */

typedef struct Memory Memory;

Memory *memory_knowledge_new(IrFunction *function);
void memory_enter(Memory *memory, IrBlock *block);

/* Returns the instruction, or what a load would give, or NULL for a store that changes nothing. */
IrValue *memory_visit(Memory *memory, IrValue *value);

/* Whether anything in the loop may write what the load reads. */
bool memory_loop_changes(const Memory *memory, const IrBlock *header, const IrValue *load);

#endif

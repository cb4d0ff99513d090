/* A method's IL in a form that can be searched in both directions: each instruction knows which
   made its operands and which use its result, and lies in a block and perhaps in loops.

   An iterator or async method looks as it was written: a suspension leads on to its resumption,
   and the dispatch on the state is gone. Any IL is accepted, however wrong. */
#ifndef BENCH_EXPLAIN_FLOW_H
#define BENCH_EXPLAIN_FLOW_H

#include "bench/explain/model.h"
#include "vm/image/body.h"

typedef VECTOR(Step *) Steps;

/* A local, an argument, or a field that the compiler made for one. */
typedef struct Slot {
    Variable *variable;
    int argument; /* or -1 */
    Steps loads;  /* of its value or address */
    Steps stores;
    bool has_address;
} Slot;

typedef struct Use {
    Step *step;
    uint32_t operand;
    struct Use *next;
} Use;

typedef enum Role {
    ROLE_OTHER,
    ROLE_LOAD,
    ROLE_ADDRESS,
    ROLE_STORE,
    ROLE_JOIN, /* no instruction: either operand, where paths meet */
} Role;

/* An instruction, and the value that it pushes. */
struct Step {
    Opcode opcode; /* canonical */
    Role role;
    uint32_t offset;
    uint32_t operand_count;
    union {
        Token token;
        int32_t number;
        uint32_t target; /* of a branch */
    };
    bool is_target;
    Step **operands;
    Use *uses;
    Slot *slot;
    struct Block *block;
};

typedef struct Loop {
    struct Block *header;
    struct Loop *outer;
    Map changed;                    /* the variables; see changes.c */
    Map always_passed;              /* the blocks, once it is surveyed */
    bool tests_at_bottom;           /* its header comes after its body */
    bool is_surveyed, can_go_round; /* without throwing */
} Loop;

typedef VECTOR(struct Block *) Blocks;

/* No edge leads out of a `finally`, since where it goes on to depends on how it was entered. */
typedef struct Finally {
    const Step *guarded, *guarded_end; /* the steps of its `try` */
    const Step *first, *end;           /* its own, which come later */
    Blocks exits;                      /* that leave the `try`, and so run it */
} Finally;

typedef struct Block {
    Step *first, *last;
    Blocks successors;
    Blocks handlers; /* of the `try` blocks that start or end here */
    Blocks predecessors;
    Loop *loop;                        /* the innermost */
    uint32_t enter, exit;              /* when a depth-first search did; 0 if it is unreachable */
    const Finally *finally;            /* the innermost that it is in */
    VECTOR(const Finally *) finallies; /* that run on the way to its successor */
    uint32_t mark;
} Block;

typedef struct Flow {
    Function *function;
    MethodBody body;
    Step *steps;
    uint32_t step_count;
    VECTOR(const Finally *) finallies; /* inner ones first */
    Map slots;
    Map undoings; /* see undoing.c */
    Block *entry; /* NULL until flow_find_blocks */
    bool knows_undoings, knows_changes;
} Flow;

/* steps.c */

/* A method with no IL has no steps. */
Flow *function_flow(Function *function);

/* The first step at or after an offset; or the end of the steps. */
Step *flow_step_at(const Flow *flow, uint32_t offset);

/* These give NULL for what the method never touches. */
Slot *flow_slot_of(const Flow *flow, const Variable *variable);
Slot *flow_argument(const Flow *flow, uint32_t number);

static inline Step *step_last_operand(const Step *step) {
    return step->operands[step->operand_count - 1];
}

static inline Variable *step_variable(const Step *step) {
    return step->slot ? step->slot->variable : NULL;
}

static inline bool step_is_call(const Step *step) {
    return step->opcode == OP_CALL || step->opcode == OP_CALLVIRT || step->opcode == OP_NEWOBJ;
}

static inline bool step_makes_delegate(const Step *step) {
    return step->opcode == OP_NEWOBJ && step->operand_count == 2 &&
           (step->operands[1]->opcode == OP_LDFTN || step->operands[1]->opcode == OP_LDVIRTFTN);
}

static inline bool finally_contains(const Finally *finally, const Step *step) {
    return step >= finally->first && step < finally->end;
}

static inline bool finally_guards(const Finally *finally, const Step *step) {
    return step >= finally->guarded && step < finally->guarded_end;
}

/* operands.c */

/* The Access bits of a step that has a slot. */
int step_accesses(const Flow *flow, const Step *step);

/* Whether the value is the user's `this` itself. */
bool step_is_this(const Flow *flow, const Step *step);

/* If the value is one delegate whose making can be seen, the method that it calls; or 0. */
Token step_delegate_method(const Step *step);
Function *step_delegate_function(const Flow *flow, const Step *step);

/* blocks.c */

void flow_find_blocks(Flow *flow);

/* loops.c */

void flow_find_loops(Flow *flow);
bool loop_contains(const Loop *loop, const Block *block);

/* Whether the loop cannot go round without passing the block or throwing. */
bool loop_always_passes(const Flow *flow, const Loop *loop, const Block *block);

/* The innermost such loop for a step; or NULL. */
const Loop *loop_always_passing(Flow *flow, const Step *step);

/* changes.c */

/* Whether the loop writes the captured variable, itself or through a function that it calls. */
bool loop_changes(Flow *flow, const Loop *loop, const Variable *variable);

/* undoing.c */

/* Whether the method goes on to take back this store to a field, or this `+=` or `Add`. */
bool step_is_undone(Flow *flow, const Step *step);

/* paths.c */

/* Whether `later` runs after `step`, before the method returns and before `step` runs again. */
bool step_always_follows(Flow *flow, const Step *step, const Step *later);

/* Whether a path, without throwing, allocates it but makes no closure over it. */
bool environment_is_early(const Environment *environment);

/* Whether the block's `finally` can run to its end without passing it. */
bool finally_can_skip(const Flow *flow, const Block *block);

/* False if, on every path that makes the closure, the variable stays null. */
bool variable_is_set_for(const Variable *variable, const Closure *closure);

#endif

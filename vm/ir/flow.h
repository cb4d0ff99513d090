/* The shape of a method's IL: its blocks and loops, and how it uses its variables. */
#ifndef VM_IR_FLOW_H
#define VM_IR_FLOW_H

#include "vm/base/bitset.h"
#include "vm/image/body.h"
#include "vm/ir/state.h"

typedef struct IlBlock {
    uint32_t start, end;
    VECTOR(uint32_t) successors; /* its handlers too */
    uint32_t predecessor_count;
    uint32_t postorder;
    uint32_t loop_depth;           /* the backward branches that span it */
    const ExceptionClause *clause; /* the innermost that protects it, or NULL */
    bool is_loop_header;
    Bitset live_in; /* only with `knows_liveness` */
} IlBlock;

/* Variables are the arguments and then the locals, up to the last that the IL names. */
typedef struct Flow {
    MethodBody body;
    ExceptionClause *clauses;
    const ExceptionClause **outer_clauses; /* for each, the next that protects what it does */
    IlBlock *blocks;
    uint32_t block_count;
    uint32_t argument_count, variable_count;
    Bitset addressed, assigned;
    Bitset far_reaching; /* in a huge method, too many variables to track all the way through it */
    bool knows_liveness; /* if it has loops and is not huge */
    bool has_loop, has_filter, has_tail_call, returns;
} Flow;

/* NULL for a method with no IL. Its signature must be loaded. */
const Flow *flow_of(Runtime *runtime, Method *method);

/* The index of the block that starts at that offset. */
uint32_t flow_block_at(const Flow *flow, uint32_t offset);

/* The innermost clause that protects the instruction at that offset, or NULL. */
const ExceptionClause *flow_clause_at(const Flow *flow, uint32_t offset);

/* The variable that an instruction loads, stores or takes the address of, or NO_VARIABLE. */
int32_t flow_variable_of(const Flow *flow, const IlInstruction *instruction);

static inline bool flow_has(const Flow *flow, Bitset set, uint32_t variable) {
    return variable < flow->variable_count && bitset_has(set, variable);
}

static inline bool flow_is_fixed_argument(const Flow *flow, uint32_t variable) {
    return variable < flow->argument_count && !flow_has(flow, flow->assigned, variable) &&
           !flow_has(flow, flow->addressed, variable);
}

static inline const ExceptionClause *flow_outer_clause(const Flow *flow,
                                                       const ExceptionClause *clause) {
    return flow->outer_clauses[clause - flow->clauses];
}

static inline bool clause_protects(const ExceptionClause *clause, uint32_t offset) {
    return offset >= clause->try_start && offset < clause->try_end;
}

static inline bool clause_handles(const ExceptionClause *clause, uint32_t offset) {
    return offset >= clause->handler_start && offset < clause->handler_end;
}

#endif

/* The state of flow analysis. Private to this folder.

   Nothing ever becomes unassigned, so a loop needs one pass. Only backward jumps and recursive
   local functions, whose effects are used before they are known, make the analysis go round again.
 */
#ifndef COMPILER_FLOW_ANALYSIS_H
#define COMPILER_FLOW_ANALYSIS_H

#include "compiler/flow/flow.h"
#include "vm/base/bitset.h"

/* Where control cannot be, every slot counts as assigned. */
typedef struct FlowState {
    Bitset assigned;
    bool is_reachable;
} FlowState;

/* A variable has one slot, or, if it is a struct that may be filled field by field, one for each.
 */
typedef struct Slots {
    Symbol *variable; /* NULL if the expression is no tracked variable */
    uint32_t first, count;
    bool is_split;   /* its fields have slots of their own */
    bool is_partial; /* the expression is only a part of these slots */
} Slots;

typedef struct JumpTarget {
    FlowState state;
    uint32_t finally_depth; /* how many finally blocks guard it */
    uint32_t passed_in;     /* the last pass that went by it */
    bool is_met;            /* by the survey: at a jump to it, or where it stands */
} JumpTarget;

/* What a call of a local function needs assigned, and what it assigns. */
typedef struct Effects {
    Bitset reads, writes;
    uint32_t used_in; /* the last pass that relied on them */
} Effects;

/* A local function starts from nothing wherever it is written, so it is analysed on its own. */
typedef struct LocalFunction {
    Bound *node;
    VECTOR(struct LocalFunction *) callees;
    bool is_met, is_ordered;
} LocalFunction;

typedef VECTOR(LocalFunction *) LocalFunctions;

typedef enum Exposure { EXPOSED_NEVER = 1, EXPOSED_TO_LOCAL_FUNCTIONS } Exposure;

typedef struct Finally {
    FlowState end;
    struct Finally *outer;
} Finally;

typedef struct FlowFunction {
    MethodSymbol *method;
    FlowState exits;
    uint32_t finally_depth;
    bool has_error;
} FlowFunction;

typedef struct Flow {
    Compiler *compiler;
    Arena *arena;
    FlowState state;
    FlowFunction *function;
    MethodSymbol *local_function; /* the nearest one around the code, or NULL */
    Finally *finally;
    uint32_t finally_depth, pass;
    bool needs_another_pass;
    Map slots, widths, targets, effects, local_function_of;
    LocalFunctions local_functions;
    VECTOR(Symbol *) owners; /* the variable of each slot */
    Bitset reported;

    /* A local that is declared with a value needs no slots, unless control can get round that: in a
   switch, by a jump past it, or by an early call of a local function that uses it. */
    Map initialized; /* the Exposure of each */
    uint32_t switch_depth;
    uint32_t jumps_ahead, calls_ahead; /* to labels and local functions that are still to come */
} Flow;

/* ---- state.c ---- */

FlowState flow_copy(Flow *flow, FlowState state);
FlowState flow_unreachable(Flow *flow);
void flow_assign_all(FlowState *state);
void flow_stop(Flow *flow);

/* Where two paths meet. Returns whether `state` changed. */
bool flow_join(FlowState *state, FlowState other);

/* Where both have happened, one after the other. */
void flow_add(FlowState *state, FlowState other);

/* Gives a named variable its slots, unless it has them. */
void flow_track(Flow *flow, Symbol *variable, bool may_be_split);
Slots flow_slots_of_variable(const Flow *flow, const Symbol *variable);
Slots flow_slots_of(Flow *flow, const Bound *node);
bool flow_is_assigned(const Flow *flow, Slots slots);
void flow_assign(Flow *flow, Slots slots);
void flow_read(Flow *flow, Slots slots, const Bound *use);

Effects *flow_effects_of(Flow *flow, const MethodSymbol *local_function);
bool flow_is_declared_in(const Symbol *variable, const MethodSymbol *function);

/* ---- flow_expressions.c ---- */

/* Any node, or NULL. */
void flow_visit(Flow *flow, Bound *node);

/* Leaves the state for true, and returns the other. */
FlowState flow_visit_condition(Flow *flow, Bound *node);

/* The pattern and guard of a CASE or an ARM, starting from `start`. */
void flow_visit_alternative(Flow *flow, Bound *node, FlowState start);

/* ---- survey.c ---- */

/* Gives slots to the variables that need them, and returns the local functions, callees first. */
LocalFunctions flow_survey(Flow *flow, MethodSymbol *method);

/* ---- flow.c ---- */

JumpTarget *flow_target_of(Flow *flow, const LabelSymbol *label);

void flow_visit_statement(Flow *flow, Bound *node);
void flow_visit_function(Flow *flow, MethodSymbol *method, Bound *body);

#endif

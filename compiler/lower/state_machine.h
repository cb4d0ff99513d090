/* What iterators and async methods share: a type whose MoveNext runs the function's body from one
   suspension to the next, and whose fields keep the variables that must last in between. */
#ifndef COMPILER_LOWER_STATE_MACHINE_H
#define COMPILER_LOWER_STATE_MACHINE_H

#include "compiler/lower/lowering.h"

/* Awaits count up from 0. An iterator's yields count up from 1, an async iterator's down from -4.
 */
enum { STATE_RUNNING = -1, STATE_FINISHED = -2, STATE_ASYNC_ITERATOR_START = -3 };

/* A parameter or `this` that the body uses. */
typedef struct MachineArgument {
    ParameterSymbol *parameter;
    FieldSymbol *field;
    FieldSymbol *original; /* an enumerable keeps the value here, for each new enumerator */
} MachineArgument;

typedef struct Machine Machine;

/* Writes the code of an AWAIT or YIELD_RETURN. */
typedef void SuspensionWriter(Machine *machine, Steps steps, Bound *suspension);

struct Machine {
    Compiler *compiler;
    MethodSymbol *function;
    TypeSymbol *type;
    Site at; /* in MoveNext */
    FieldSymbol *state, *current, *thread;
    FieldSymbol *builder, *promise, *is_disposing, *linked_tokens;
    MethodSymbol *constructor;
    bool is_enumerable;
    VECTOR(MachineArgument) arguments;
    FieldSymbols local_fields;
    Map awaiter_fields;

    LocalSymbol *cached_state; /* STATE_RUNNING, except while MoveNext is entering or leaving */
    LocalSymbol *result;       /* of an async method, once the body has ended */
    LocalSymbol *disposing;    /* stands for `is_disposing` until variables are hoisted */
    LabelSymbol *end;          /* of the body */
    LabelSymbol *yielded;
    SuspensionWriter *write_suspension;
    Choices resumptions; /* of the innermost `try` so far */
    uint32_t await_count, yield_count, finally_depth;
    bool yields_before_finally;
};

/* ---- state_machine.c ---- */

FieldSymbol *machine_add_field(Machine *machine, const char *name, TypeSymbol *type);

/* Adds the interface if need be, and an explicit implementation of one of its methods. */
Steps machine_implement(Machine *machine, TypeSymbol *interface, const char *signature);

/* The function's body, ready for MoveNext. `resumptions` then says where each state goes on. */
Bound *machine_rewrite_body(Machine *machine);

void machine_set_state(Machine *machine, Steps steps, int32_t state);

/* Where the machine goes on from a state. */
void machine_resume_here(Machine *machine, Steps steps, int32_t state);
void machine_dispatch(Machine *machine, Steps steps);

/* Stores the function's arguments in a new machine. */
void machine_pass_arguments(const Machine *machine, Steps steps, const Bound *instance);

/* ---- liveness.c, hoisting.c ---- */

/* The locals whose values are needed after a suspension, each with a LOCAL node that needs it. */
Map machine_find_lasting_locals(Compiler *compiler, Bound *body);

/* Turns those locals, the parameters and `this` into fields. */
Bound *machine_hoist(Machine *machine, Bound *body);

/* Clears the locals' fields that could keep an object alive. */
void machine_release_locals(const Machine *machine, Steps steps);

/* ---- iterators.c, async.c ---- */

void machine_build_iterator(Machine *machine);
void machine_build_async(Machine *machine);

/* The parts of an iterator that an async iterator has too. The second adds steps that choose or
   make the enumerator, and gives it. The third replaces the function's body. */
TypeSymbol *machine_declare_enumerator(Machine *machine);
Bound *machine_get_enumerator(const Machine *machine, Steps body, int32_t first_state);
void machine_start_iterator(const Machine *machine, int32_t first_state);

#endif

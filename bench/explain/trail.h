/* One search for a closure's fate in one function: it goes forwards through every value that comes
   to hold the closure. A call is answered by a summary: the fate, in the called method, of the
   argument that holds the closure. */
#ifndef BENCH_EXPLAIN_TRAIL_H
#define BENCH_EXPLAIN_TRAIL_H

#include "bench/explain/fate.h"
#include "bench/explain/framework.h"

/* A search gives up after so many values or steps, so that a huge method costs no more for each
   closure than a large one. */
enum { MOST_HOLDERS = 512, MOST_STEPS_SCANNED = 16384 };

typedef struct Holder {
    Step *value;
    Manner manner;
} Holder;

typedef VECTOR(const Use *) Uses;

typedef struct Trail {
    Flow *flow;
    Assembly *assembly;
    Arena *arena;
    const Closure *closure;     /* if it is made in this function */
    const Loop *loop;           /* whose passes it may outlive */
    const Environment *barrier; /* a new one of these ends the search */
    const Closure *blamed; /* closures that share an environment with it do not count as holders */
    Uses *calls;           /* if set, calls are listed here and not followed */
    bool is_summary;       /* then only the caller knows whose event an argument has */
    uint32_t task_depth;
    uint32_t scanned;         /* steps, in looking for the loads that a store reaches */
    const Step *carried_from; /* where it enters the fate's carrier; NULL if it came in that */
    Map seen;
    VECTOR(Holder) pending;
    Fate fate;
} Trail;

/* trail.c */

Trail trail_start(Function *function);
void trail_hold(Trail *trail, Step *value, Manner manner);

/* For a value that came to hold the closure some time after it was made. */
void trail_hold_existing(Trail *trail, Step *value, Manner manner);

void trail_keep_in(Trail *trail, Step *container, Manner manner);
void trail_keep_in_static(Trail *trail, const char *name);
void trail_keep_in_event(Trail *trail, Step *source, const char *name);

/* What a local function keeps in a variable of its caller's. */
void trail_keep_in_variable(Trail *trail, Variable *variable);

/* Follows all that is held to its end. */
Fate trail_finish(Trail *trail);

/* slots.c */

/* `slot` may be NULL. */
void trail_hold_loads(Trail *trail, const Slot *slot, Manner manner);
void trail_store(Trail *trail, Step *store, Manner manner);

/* Whether every pass of the trail's loop empties the collection in the slot. */
bool trail_is_emptied(const Trail *trail, const Slot *slot);

/* fields.c */

/* Notes that the step puts the closure in a field of some object, and gives the manner in which
   that object holds it. */
Manner trail_carry(Trail *trail, const Step *step, Definition field);

void trail_keep_in_field(Trail *trail, const Step *step, Step *owner, Definition field);

/* Whether the closure is in the carrier when the use gets an object that holds it AS_OWNER. */
bool trail_is_carried(Trail *trail, const Use *use);

/* calls.c */

void trail_pass(Trail *trail, const Use *use, Manner manner);

/* Goes on after a call of the function, in which the closure had this fate. */
void trail_return(Trail *trail, Step *call, const Function *function, Fate fate);

/* The same wherever the trail's function calls the lambda, or has a query call it. */
void trail_return_from_lambda(Trail *trail, const Closure *lambda, Fate fate);

/* summaries.c */

/* An argument that holds a closure. */
typedef struct Given {
    uint32_t argument;
    Manner manner;
    Definition carrier; /* for AS_OWNER */
} Given;

Fate summary_of(Function *function, Given given);

/* A fate in a MoveNext as the caller of its iterator or async method sees it; any other as it is.
 */
Fate summary_of_result(const Function *function, Fate fate);

/* origins.c */

/* What a container is, or is a part of. */
typedef struct Origins {
    uint64_t arguments;
    const char *static_name;
    Variable *outer, *variable;
    Steps fresh;     /* made here, or by a call */
    Steps addresses; /* of structs in slots */
    bool is_part;
} Origins;

Origins origins_of(Flow *flow, Step *value);
Origins origins_of_slot(Flow *flow, const Slot *slot);

#endif

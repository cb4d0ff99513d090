/* Where a closure goes once it is made: into which objects, and out through which calls. What
   cannot be seen is taken to keep nothing, since a false alarm costs more than a miss. */
#ifndef BENCH_EXPLAIN_FATE_H
#define BENCH_EXPLAIN_FATE_H

#include "bench/explain/flow.h"

enum { MOST_ARGUMENTS = 64, DEEPEST_SUMMARY = 12 };

/* How a value holds the closure. */
typedef enum Manner {
    AS_DELEGATE,  /* it is the closure, or a delegate that calls it */
    AS_SEQUENCE,  /* it calls it when enumerated */
    AS_CONTAINER, /* among its elements */
    AS_OBJECT,    /* somewhere in its fields */
    AS_OWNER,     /* in the one field that the fate calls its carrier */
    MANNER_COUNT
} Manner;

enum {
    KEPT_BY_STATIC = 1 << 0,
    KEPT_BY_EVENT = 1 << 1, /* of an object other than `this` */
    KEPT_BY_TASK = 1 << 2,  /* which may be awaited at once */
    DETACHED = 1 << 3,      /* in a task, thread or timer that nothing here waits for */
    YIELDED = 1 << 4,
    RETURNS_TASK = 1 << 5,
    AWAITED = 1 << 6,
    OUTLIVES_PASS = 1 << 7,
};

/* In these masks bit 0 is `this`, and the other bits are arguments. */
typedef struct Fate {
    uint32_t flags;
    uint32_t returned;  /* a bit for each Manner */
    uint64_t kept_in;   /* the objects, or their parts, that keep it */
    uint64_t events_of; /* those that keep it in an event of their own */
    Variable *outer;    /* a captured variable of an enclosing function that keeps it */
    Variable *keeper;   /* a captured variable in whose object it is stored */
    Variable *ring;     /* a variable that it is stored in, of an environment that it holds */
    Definition field;   /* one of `this` that it is stored in */
    Definition carrier; /* the first of another object's that it is stored in */
    const char *static_name, *event_name, *task_name;
} Fate;

/* lifetime.c */

/* In the function that makes it. */
Fate fate_of_closure(const Closure *closure);

bool fate_outlives_method(const Closure *closure);

/* `loop` is around `site`: the closure's creation, or the making or calling of a function in which
   the closure is written. */
bool fate_outlives_pass(const Closure *closure, Fate fate, Call site, const Loop *loop);

/* Follows it on from there, to callers and through its object's fields, and gives the first fate
   that has any of the flags; or an empty one. */
Fate fate_with_keeper(const Closure *closure, Fate fate, uint32_t flags);

#endif

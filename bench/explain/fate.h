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
    const char *static_name, *event_name, *task_name;
} Fate;

/* What a container is, or is a part of. */
typedef struct Origins {
    uint64_t arguments;
    const char *static_name;
    Variable *outer, *variable;
    Steps fresh;     /* made here, or by a call */
    Steps addresses; /* of structs in slots */
    bool is_part;
} Origins;

/* fate.c */

Fate fate_of_closure(const Closure *closure);
bool fate_outlives_method(const Closure *closure);

/* `loop` is around the closure's creation, or that of a lambda in which it is written. */
bool fate_outlives_pass(const Closure *closure, Fate fate, const Closure *site, const Loop *loop);

/* origins.c */

Origins origins_of(Flow *flow, Step *value);
Origins origins_of_slot(Flow *flow, const Slot *slot);

/* framework.c */

typedef enum Effect {
    EFFECT_NONE,      /* at most calls it */
    EFFECT_STORE,     /* keeps it in the first argument */
    EFFECT_STORE_ALL, /* keeps the elements of it there */
    EFFECT_EVENT,
    EFFECT_PUBLISH, /* keeps it in a static */
    EFFECT_START,   /* returns a task that keeps it */
    EFFECT_THREAD,  /* likewise, but no task */
    EFFECT_DETACH,  /* hands it to the thread pool or a timer */
    EFFECT_WAIT,
    EFFECT_DEFER,   /* returns a lazy sequence */
    EFFECT_COPY,    /* returns a collection of the same elements */
    EFFECT_ELEMENT, /* returns an element */
    EFFECT_PASS,    /* returns it in another guise */
    EFFECT_WRAP,    /* returns an object that keeps it */
    EFFECT_RETURN,  /* completes an async method with it */
} Effect;

/* A call, as explain follows it. */
typedef struct Callee {
    Function *function; /* NULL if the table of framework methods speaks for it */
    Effect effect;
    const char *name;
    Token method; /* in the caller's assembly */
    bool has_receiver;
} Callee;

Callee callee_of(Assembly *assembly, const Step *call);

/* "Task.Run", or "PriceFeed.Posted" for an accessor or a field. */
const char *callee_label(Assembly *assembly, Token member);

/* Whether the parameter is declared as a Func or an Action, rather than as an element. */
bool callee_takes_callback(Assembly *assembly, Callee callee, uint32_t operand);

#endif

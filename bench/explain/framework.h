/* What a call does with a delegate: by its method's code, or by the table in framework.def. */
#ifndef BENCH_EXPLAIN_FRAMEWORK_H
#define BENCH_EXPLAIN_FRAMEWORK_H

#include "bench/explain/flow.h"

typedef enum Effect {
    EFFECT_NONE,      /* at most calls it */
    EFFECT_INVOKE,    /* hands it to a delegate */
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
    EFFECT_FETCH,   /* gives one through its last argument */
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

/* Whether the parameter is declared as a Func or an Action, or as a comparer, rather than as an
   element. */
bool callee_takes_callback(Assembly *assembly, Callee callee, uint32_t operand);
bool callee_takes_comparer(Assembly *assembly, Callee callee, uint32_t operand);

#endif

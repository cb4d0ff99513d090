/* What the VM needs from an engine. A process uses one.

   A method whose `entry` is NULL has no code yet: whoever would call it gets the entry from
   Services.prepare. Baseline code is replaced later, so calls to it go through `entry` each time;
   optimized code is final. Code is never freed before the engine is. */
#ifndef VM_IR_ENGINE_H
#define VM_IR_ENGINE_H

#include "vm/ir/ir.h"

typedef struct Engine Engine;

/* A running function, at the call or throw that it is executing. */
typedef struct Frame {
    const Site *site; /* may be NULL */
    const FrameLayout *layout;
    char *slots;
    bool is_invoked; /* its caller is Engine.invoke, where unwinding stops */
} Frame;

/* Returns false to end the walk. It may call Engine.invoke. */
typedef bool FrameVisitor(void *context, const Frame *frame);

/* One fiber's stack. Managed code and the C code that it calls both run on it. */
typedef struct Stack {
    char *low, *high; /* below `low` is a margin for C code, and then a guard */
    void *top;        /* the engine's record of the newest managed frame; NULL at first */
} Stack;

struct Engine {
    /* Sets the entry of the function's method. False when there is no room for more code. */
    bool (*compile)(Engine *engine, IrFunction *function);

    /* Calls a method with its IR arguments. If it throws, returns false with the owned exception
       in `result`. May be called again while managed code is running. */
    bool (*invoke)(Engine *engine, Method *method, const Value *args, Value *result);

    /* Visits the stack's managed frames, newest first, through any calls of `invoke`. It works
       inside `create_fault`, `search`, `overflow_stack` and natives with NATIVE_WRITES, and on a
       fiber that stopped in such a native. */
    void (*walk)(Engine *engine, const Stack *stack, FrameVisitor *visit, void *context);

    void (*destroy)(Engine *engine);

    /* The running fiber's, set by the VM. Passing its `low` ends in Services.overflow_stack. */
    Stack *stack;

    /* NULL, or tells whether COUNT_ONES and LEADING_ZEROS may be used. */
    bool (*counts_bits)(Engine *engine);
};

#endif

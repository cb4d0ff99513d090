/* Stacks of their own for C functions, and switching between them on one system thread. */
#ifndef VM_BASE_SYSTEM_CONTEXT_H
#define VM_BASE_SYSTEM_CONTEXT_H

#include "vm/base/text.h"

typedef struct SystemContext SystemContext;

/* A record for the stack that is running now, so that it can be switched back to. */
SystemContext *system_context_of_caller(void);

/* A context that calls `start` when it is first switched to, on a stack of up to `size` bytes with
   a guard below it; NULL if there is no room. `start` must not return. */
SystemContext *system_context_new(size_t size, void (*start)(void *), void *argument);
void system_context_free(SystemContext *context);

/* Suspends `from`, which is running, until something switches back to it. */
void system_context_switch(SystemContext *from, SystemContext *to);

/* The whole stack, and the part in use while it is suspended, saved registers included. */
Bytes system_context_stack(const SystemContext *context);
Bytes system_context_frames(const SystemContext *context);

#endif

/* What the files of the VM itself share. */
#ifndef VM_MACHINE_H
#define VM_MACHINE_H

#include "vm/base/system_context.h"
#include "vm/corlib/native/native.h"
#include "vm/vm.h"

/* Why C code has called managed code, which decides what becomes of an exception that gets out. */
typedef enum Invocation {
    INVOCATION_PLAIN,   /* it is unhandled */
    INVOCATION_GUARDED, /* the caller gets it */
    INVOCATION_FILTER,  /* the same, and the handlers around the filter do not apply */
} Invocation;

typedef struct Fiber {
    SystemContext *context;
    Stack stack;
    Invocation invocation; /* the innermost */
    Buffer thread_statics; /* while it is suspended: the values of Loader.thread_statics in turn */
} Fiber;

struct Vm {
    Runtime runtime;
    VmOptions options;
    Diagnostics *diagnostics;
    Arena compile_arena;
    bool may_act_at_exit; /* the program can set an exit code or a handler, for Runtime.Finish */
    int argument_count;
    char *const *arguments;

    SystemContext *host;    /* the caller of vm_enter */
    VECTOR(Fiber *) fibers; /* the main one first */
    Fiber *fiber;           /* the one that is running, or ran last */
    int (*body)(Vm *vm, void *context);
    void *body_context;
    int status;
    bool has_returned; /* from `body`, so that the main fiber holds nothing */

    Method *create_fault;
    uint32_t trace_offset; /* of Exception._trace */
    Type *trace_type;
};

/* program.c */

/* Adds the core library, the program and its libraries, and the options that they call for. */
void program_load(Vm *vm, const Image *program);

/* fiber.c */

/* Releases the [ThreadStatic] values of the fibers that are not running. */
void fiber_clear_thread_statics(Vm *vm);
void fiber_free_all(Vm *vm);

/* exception.c */

Object *exception_create_fault(Vm *vm, Fault fault);
Object *exception_search(Vm *vm, Object *exception, bool is_rethrown);

/* trace.c: a trace is a long[] that holds a number of Sites and then their addresses. */

/* Both may replace the owned trace, which may be NULL, and leave a shared one as it is. */
void trace_clear(Vm *vm, Object **slot);
void trace_append(Vm *vm, Object **slot, const Site *site);

void trace_overflow_stack(Vm *vm);

#endif

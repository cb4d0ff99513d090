/* The virtual machine as its users see it: load a program, verify it, run it. */
#ifndef VM_VM_H
#define VM_VM_H

#include "vm/base/diagnostics.h"
#include "vm/ir/engine.h"

enum {
    STATUS_REFUSED = 1,
    STATUS_USAGE = 2,
    STATUS_WRONG_COUNT = 70,
    STATUS_ABORTED = 134,
};

typedef enum EngineKind { ENGINE_DEFAULT, ENGINE_NATIVE, ENGINE_INTERPRETER } EngineKind;

typedef struct VmOptions {
    EngineKind engine;
    HeapOptions heap;
    CodeOptions code;           /* the VM adds what the program itself turns out to need */
    const char *library_folder; /* where the program's own libraries are, or NULL */
    FILE *output;               /* the program's standard output */

    /* If not NULL, called with `context` at Debugger.Break; each time a loop polls, and when a
       wait has ended; and before each Step, with the values on its stack. */
    void (*on_break)(Vm *vm, void *context);
    void (*on_poll)(Vm *vm, void *context);
    void (*on_step)(Vm *vm, void *context, const Step *step, const Value *stack);
    void *context;
} VmOptions;

/* The embedded core library's assembly. */
Bytes vm_core_library(void);

/* Loads the program, which must outlive the VM. Returns NULL after reporting why it cannot. */
Vm *vm_new(const struct Image *program, const VmOptions *options, Diagnostics *diagnostics);
void vm_free(Vm *vm);

/* Runs `body` on the main fiber's stack, where it may use vm_invoke. Returns its result, or the
   status with which the program ended first: by Environment.Exit, an unhandled exception or a
   stack overflow, which have been reported. The program must have been verified. */
int vm_enter(Vm *vm, int (*body)(Vm *vm, void *context), void *context);

/* Takes the method's IR arguments, borrowed; the result is owned. An exception is unhandled. */
Value vm_invoke(Vm *vm, Method *method, const Value *args);

/* From inside vm_enter: ends the program, so that vm_enter returns `status`. */
_Noreturn void vm_exit(Vm *vm, int status);

/* Visits the managed frames of a fiber, where 0 is the main one. False if there is no such fiber.
 */
bool vm_walk_fiber(Vm *vm, uint32_t fiber, FrameVisitor *visit, void *context);

/* Runs the entry point to its end, and returns the exit status. */
int vm_run_main(Vm *vm, int argument_count, char *const *arguments);

/* After a run: lets go of everything, and reports on `stream` each wrong count and leaked object.
   Needs HeapOptions.checks. */
bool vm_check_heap(Vm *vm, FILE *stream);

#endif

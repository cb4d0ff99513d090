/* `hoist run --trace`: each IL instruction of the user's methods with its evaluation stack, and
   each environment as it is made, written and freed. */
#ifndef BENCH_RUN_TRACE_H
#define BENCH_RUN_TRACE_H

#include "vm/vm.h"

typedef struct Tracer Tracer;

/* Sets the options so that a VM made from them traces, on standard error, the methods whose names
   contain `filter`. The tracer lives in the arena; end it after the program, and before the VM. */
Tracer *trace_begin(Arena *arena, const char *filter, VmOptions *options);
void trace_end(Tracer *tracer);

#endif

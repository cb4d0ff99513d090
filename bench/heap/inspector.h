/* `hoist heap`: runs a program in the observing mode, and takes a snapshot at each Debugger.Break,
   at the end, and on Ctrl-C or after a time limit, either of which also stops the program. */
#ifndef BENCH_HEAP_INSPECTOR_H
#define BENCH_HEAP_INSPECTOR_H

#include "bench/heap/snapshot.h"

typedef struct Inspector Inspector;

/* Sets the options for the VM that is to be inspected. The inspector lives in the arena. */
Inspector *inspector_new(Arena *arena, VmOptions *options);

/* As vm_run_main. With 0 seconds there is no time limit. */
int inspector_run(Inspector *inspector, Vm *vm, double seconds, int argument_count,
                  char *const *arguments);

Snapshots inspector_snapshots(const Inspector *inspector);

#endif

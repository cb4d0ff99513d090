/* `hoist heap`: runs a program in the observing mode, and takes a snapshot at each Debugger.Break,
   at the end, and on Ctrl-C or after a time limit, either of which also stops the program. */
#ifndef BENCH_HEAP_INSPECTOR_H
#define BENCH_HEAP_INSPECTOR_H

#include "vm/vm.h"

typedef struct Inspector Inspector;

/* Sets the options for the VM that is to be inspected. The inspector lives in the arena. */
Inspector *inspector_new(Arena *arena, VmOptions *options);

typedef struct InspectorOptions {
    double seconds; /* 0 for no time limit */
    bool is_json;
    const char *program;   /* its name, for the page */
    const char *html_path; /* or NULL */
    int argument_count;
    char *const *arguments;
} InspectorOptions;

/* Appends the report, and returns the exit status. */
int inspector_run(Inspector *inspector, Vm *vm, const InspectorOptions *options, Buffer *report,
                  Diagnostics *diagnostics);

#endif

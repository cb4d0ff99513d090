/* What the user chooses about a compilation. */
#ifndef COMPILER_BIND_OPTIONS_H
#define COMPILER_BIND_OPTIONS_H

#include <stdbool.h>

typedef struct CompilerOptions {
    const char *assembly_name;
    bool debug;
    bool needs_entry_point;
} CompilerOptions;

#endif

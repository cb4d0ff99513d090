/* `hoist lower`: prints a program as C# in which every lambda and local function is a method, and
   every environment a class. Code that no closure touches is copied as the user wrote it. */
#ifndef COMPILER_PRINT_PRINT_H
#define COMPILER_PRINT_PRINT_H

#include "compiler/compiler.h"

typedef enum PrintedNames {
    PRINTED_NAMES_READABLE, /* legal C# */
    PRINTED_NAMES_ROSLYN,   /* as profilers show them: <>c__DisplayClass0_0 */
} PrintedNames;

/* Printed text at this offset comes from that place in the source. */
typedef struct PrintedOrigin {
    size_t offset;
    Location location;
} PrintedOrigin;

typedef VECTOR(PrintedOrigin) PrintedOrigins;

/* Takes what compiler_analyze returned, and appends to `out`. Returns false after reporting a
   closure that C# has no way to write out. `origins` may be NULL; it gets some for each copied
   line, by rising offset. */
bool print_lowered(Compiler *compiler, PrintedNames names, Buffer *out, PrintedOrigins *origins);

#endif

/* The C# compiler: source files in, an assembly and its PDB out. */
#ifndef COMPILER_COMPILER_H
#define COMPILER_COMPILER_H

#include "compiler/bind/options.h"
#include "vm/base/diagnostics.h"
#include "vm/image/builder.h"

typedef struct Compiler Compiler;

typedef struct CompilerInput {
    const Source *const *sources;
    uint32_t source_count;
    const Image *library; /* the core library; NULL to compile that library itself */
    CompilerOptions options;
} CompilerInput;

/* Parses, declares, binds and checks. Returns NULL after reporting errors; notes may be reported
   either way. The result lives in `arena`: its `units` are the files' syntax, and the methods of
   its `types` have bound bodies. */
Compiler *compiler_analyze(Arena *arena, Diagnostics *diagnostics, CompilerInput input);

/* All of the above, then lowers and emits into `arena`. `pdb_name` is as for builder_write.
   Returns false after reporting errors. */
bool compiler_compile(Arena *arena, Diagnostics *diagnostics, CompilerInput input,
                      const char *pdb_name, ImageFiles *files);

#endif

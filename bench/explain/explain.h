/* `hoist explain`: environments, captures, their cost and their hazards, without running. */
#ifndef BENCH_EXPLAIN_EXPLAIN_H
#define BENCH_EXPLAIN_EXPLAIN_H

#include "compiler/compiler.h"
#include "compiler/print/print.h"
#include "vm/image/image.h"

typedef struct ExplainInput {
    VECTOR(const Image *) images;
    VECTOR(const Image *) libraries; /* followed into, but not reported on */

    /* The rest is known only when the one image was just compiled from C#. */
    const Source *const *sources;
    uint32_t source_count;
    bool is_debug;
    const Image *debug_build; /* shows what Release merged */
    Text lowered;             /* for the page; may be empty */
    PrintedOrigins lowered_origins;
} ExplainInput;

/* Each string may be NULL. */
typedef struct ExplainOptions {
    bool is_json;
    const char *filter;
    const char *html_path, *sarif_path;
    const char *fail_on, *no_closures, *baseline;
    const char *version;
} ExplainOptions;

/* Whether the path is a project or a solution of .NET's. */
bool explain_is_project(const char *path);

/* Whether the path is an assembly, a folder or a project, which explain_load takes. */
bool explain_is_build(const char *path);

/* Adds an assembly, or those of a folder; for a project, reports how to build it. */
void explain_load(ExplainInput *input, const char *path, Diagnostics *diagnostics);

/* Adds what only C# can show of the image that it has just compiled to: the scopes that Release
   merged and, for the page, the lowered program. */
void explain_add_source(ExplainInput *input, Arena *arena, CompilerInput source, bool is_for_page);

/* After C# was refused: if it wants what hoist lacks, notes how to build it with .NET. */
void explain_suggest_build(const char *path, Diagnostics *diagnostics);

/* Appends the report. Returns false if a gate failed, or after another error. */
bool explain_run(const ExplainInput *input, const ExplainOptions *options, Buffer *out,
                 Diagnostics *diagnostics);

#endif

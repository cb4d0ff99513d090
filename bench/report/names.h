/* Loaded types and methods in the terms of the user's source. All results are in the arena. */
#ifndef BENCH_REPORT_NAMES_H
#define BENCH_REPORT_NAMES_H

#include "vm/image/pdb.h"
#include "vm/types/types.h"

/* As C# writes it, without namespaces: `Dictionary<string, int[]>`. */
const char *names_type(Arena *arena, const Type *type);

/* `Shop.Order`; for a lambda or the like, the method that it was written in. */
const char *names_method(Arena *arena, Loader *loader, Method *method);

/* The same two with nothing loaded. `context` is the TypeDef whose type parameters the type may
   name, or 0. A full name has the namespace and the enclosing types. */
const char *names_signature(Arena *arena, const Image *image, const SigType *type, Token context);
const char *names_definition(Arena *arena, const Image *image, Token method, bool is_full);

/* "app.cs:14" for a range in the method; NULL for one with no line. */
const char *names_place(Arena *arena, const Method *method, SourceRange range);

/* Where a lambda or a local function starts. */
SourceRange names_start(const Method *method);

/* What a delegate calls: "lambda at app.cs:14", "local function Add" or "method Shop.Order". */
const char *names_callee(Arena *arena, Loader *loader, Method *method);

/* The variables that an environment holds: "this, total, i". */
const char *names_captured(Arena *arena, const Type *environment);

#endif

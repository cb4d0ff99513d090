/* The verifier: proves, before any of a program runs, that none of it can break memory safety.
   docs/verifier.md lists the rules, and the checks that are left for run time. */
#ifndef VM_VERIFY_VERIFY_H
#define VM_VERIFY_VERIFY_H

#include "vm/base/diagnostics.h"
#include "vm/types/types.h"

#define REFUSAL_CODE "HOIST3100"
#define ABSENCE_CODE "HOIST3101"
#define NO_IL_OFFSET UINT32_MAX

/* A place in the program, and what is to be said about it. */
typedef struct Finding {
    Module *module;
    Token token;     /* a MethodDef, or a TypeDef for a type that cannot be loaded */
    uint32_t offset; /* of the instruction, or NO_IL_OFFSET */
    /* Names the method and offset and gives the reason. Further lines may show the stack that was
       found and what was needed. */
    const char *message;
} Finding;

/* Start from a zeroed one. Its content lives as long as the loader. */
typedef struct Verification {
    VECTOR(Finding) refusals; /* at most one for each method */
    VECTOR(Finding) absences; /* the first use of each thing that is missing; these only throw */
    TextMap absent;

    /* If set, tells the report where a finding lies in a source file, if it lies in one. */
    Location (*locate)(const void *context, const Finding *finding);
    const void *locate_context;
} Verification;

/* Verifies every module but the core library, and their libraries. Returns whether nothing was
   refused. Marks each method as verified, and records its gaps. */
bool verify_program(Loader *loader, Verification *verification);

/* Verifies one module. The core library may use pointers, Unsafe and any lifetime. */
void verify_module(Loader *loader, Module *module, Verification *verification);

/* Reports the refusals as errors, and the absences too if `with_absences`. */
void verification_report(const Verification *verification, bool with_absences,
                         Diagnostics *diagnostics);

#endif

/* Errors, warnings and notes about the user's input, collected and then printed in order. */
#ifndef VM_BASE_DIAGNOSTICS_H
#define VM_BASE_DIAGNOSTICS_H

#include <stdio.h>

#include "vm/base/source.h"

typedef enum Severity { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_NOTE } Severity;

typedef struct Diagnostic {
    Severity severity;
    Location location; /* with no source, `path` stands alone */
    const char *path;
    const char *code; /* "CS0103"; a note may have none */
    const char *message;
    uint32_t sequence;
} Diagnostic;

/* Start from `{.arena = arena}`. */
typedef struct Diagnostics {
    Arena *arena;
    VECTOR(Diagnostic) list;
    uint32_t error_count;
    bool prints_all; /* and not just the first hundred */
} Diagnostics;

void diagnostics_add(Diagnostics *diagnostics, Diagnostic diagnostic);
void diagnostics_error(Diagnostics *diagnostics, Location location, const char *code,
                       const char *format, ...) PRINTF_LIKE(4, 5);
void diagnostics_note(Diagnostics *diagnostics, Location location, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* For a file that has no lines to point at: a missing one, or an assembly. */
void diagnostics_file_error(Diagnostics *diagnostics, const char *path, const char *code,
                            const char *format, ...) PRINTF_LIKE(4, 5);

/* After system_read_file has failed. */
void diagnostics_cannot_read(Diagnostics *diagnostics, const char *path);

/* Forgets all but the first `count`, after an attempt that came to nothing. */
void diagnostics_truncate(Diagnostics *diagnostics, uint32_t count);

/* Prints them by file and position, each once, with its line and a caret; then forgets them. */
void diagnostics_flush(Diagnostics *diagnostics, FILE *stream);

#endif

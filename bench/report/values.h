/* The variables and objects of a running program, as C# would show them. All text is in the arena.
 */
#ifndef BENCH_REPORT_VALUES_H
#define BENCH_REPORT_VALUES_H

#include "vm/ir/runtime.h"

/* Gives an object a name of the caller's own, such as "env#2", or NULL. */
typedef const char *ObjectNamer(void *context, Object *object);

typedef struct ValueWriter {
    Arena *arena;
    Runtime *runtime;
    ObjectNamer *name_object; /* may be NULL */
    void *context;
} ValueWriter;

/* Escaped, and cut short if it is long. */
const char *values_quoted(Arena *arena, Utf16 text, char quote);

/* `42`, `"text"`, `(x = 1, y = 2)`, or for a reference as values_object. */
const char *values_variable(const ValueWriter *writer, const Type *type, const void *address);

/* `null`, `Report`, `byte[8,000,000]`, `lambda at app.cs:14`. */
const char *values_object(const ValueWriter *writer, Object *object);

/* The iterator or async method whose state an object of this type is, or holds; else NULL. */
Type *values_state_machine(const Type *type);

/* The name that the user wrote for a field. NULL if it is a link or cache of the compiler's. */
const char *values_field_name(Arena *arena, const Field *field);

/* The name of an argument or local, numbered as in FrameSlot; NULL if it has none. */
const char *values_variable_name(const Method *method, uint32_t variable, uint32_t offset);

#endif

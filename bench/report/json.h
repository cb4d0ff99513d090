/* Reads JSON (RFC 8259): the results and baselines that users have saved. */
#ifndef BENCH_REPORT_JSON_H
#define BENCH_REPORT_JSON_H

#include "vm/base/diagnostics.h"

typedef enum JsonKind {
    JSON_NULL,
    JSON_BOOLEAN,
    JSON_NUMBER,
    JSON_STRING,
    JSON_ARRAY,
    JSON_OBJECT
} JsonKind;

typedef struct Json {
    JsonKind kind;
    const char *name; /* of an object's member */
    const char *text; /* "" unless it is a string */
    double number;
    const struct Json *first, *next;
} Json;

/* Returns NULL after reporting why the file cannot be read. */
const Json *json_load(Arena *arena, const char *path, Diagnostics *diagnostics);

/* Never NULL: what is absent reads as null. */
const Json *json_member(const Json *object, const char *name);

#endif

/* The six ways in which a closure surprises its author. docs/explain.md defines them. */
#ifndef BENCH_EXPLAIN_HAZARDS_H
#define BENCH_EXPLAIN_HAZARDS_H

#include "bench/explain/model.h"

/* The gravest come first. */
typedef enum HazardKind {
    HAZARD_SHARED_LOOP_VARIABLE,
    HAZARD_KEEPS_THIS,
    HAZARD_UNUSED_CAPTURE,
    HAZARD_ALLOCATES_IN_LOOP,
    HAZARD_EARLY_ENVIRONMENT,
    HAZARD_CYCLE,
    HAZARD_KIND_COUNT
} HazardKind;

typedef struct HazardInfo {
    const char *name, *code, *definition;
    uint32_t weight; /* in the ranking of methods */
} HazardInfo;

extern const HazardInfo hazard_info[HAZARD_KIND_COUNT];

typedef struct Hazard {
    HazardKind kind;
    const Closure *closure;
    const char *subject;     /* the variables concerned */
    const char *fingerprint; /* has no line or generated name, so it survives edits nearby */
    const char *message, *rewrite;
    Layout cost;
    bool is_known; /* to the baseline */
} Hazard;

/* Fills the member's `hazards`. */
void hazards_find(UserMethod *member);

#endif

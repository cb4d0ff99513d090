/* The findings, as the reports and the gates see them. */
#ifndef BENCH_EXPLAIN_REPORT_H
#define BENCH_EXPLAIN_REPORT_H

#include "bench/explain/explain.h"
#include "bench/explain/hazards.h"

typedef VECTOR(UserMethod *) UserMethods;

typedef struct Report {
    Arena *arena;
    const Model *model;
    const ExplainInput *input;
    const ExplainOptions *options;
    UserMethods members; /* those that pass the filter */
    VECTOR(Hazard *) hazards;
    uint32_t closure_count, environment_count;
} Report;

void report_text(const Report *report, Buffer *out);
void report_json(const Report *report, Buffer *out);
void report_sarif(const Report *report, Buffer *out);
void report_html(const Report *report, Buffer *out);

/* All the methods, those with the gravest hazards first. */
UserMethods report_ranking(const Report *report);

/* "3 closures and 1 environment in 2 methods, with 1 hazard". */
const char *report_totals(const Report *report);

/* patterns.c. Patterns are separated by commas. Each is a part of a name, or all of one with `*`,
   as in the source or as a profiler or stack trace shows it. */

typedef VECTOR(const char *) Patterns;

Patterns patterns_parse(Arena *arena, const char *text);
bool pattern_matches_method(const char *pattern, Assembly *assembly, Token method);
bool patterns_match_member(Patterns patterns, const UserMethod *member);

/* gates.c. These report their failures. */

/* A bit for each HazardKind in the list; ends the process if it names another. */
uint32_t gate_kinds(const char *list);

/* Marks the hazards that a saved JSON report has too. */
void gate_read_baseline(const Report *report, Diagnostics *diagnostics);
void gate_hazards(const Report *report, uint32_t kinds, Diagnostics *diagnostics);
void gate_closures(const Report *report, Diagnostics *diagnostics);

#endif

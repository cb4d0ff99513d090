/* The statements of methods by IL offset, for reports that ask about many places in one method. */
#ifndef BENCH_REPORT_POINTS_H
#define BENCH_REPORT_POINTS_H

#include "vm/base/table.h"
#include "vm/image/pdb.h"

/* Start from `{.arena = arena}`. */
typedef struct PointIndex {
    Arena *arena;
    Map methods;
} PointIndex;

/* The last visible statement at or before the offset, else the first. Without one, line 0. */
SourceRange points_at(PointIndex *index, const Image *image, Token method, uint32_t offset);

/* The first after the offset, else the last. An environment is made by hidden code, and belongs to
   the scope that follows. */
SourceRange points_after(PointIndex *index, const Image *image, Token method, uint32_t offset);

#endif

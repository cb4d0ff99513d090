#include "bench/report/points.h"

typedef struct Point {
    uint32_t offset;
    SourceRange range;
} Point;

typedef VECTOR(Point) Points;

static const Points *points_of(PointIndex *index, const Image *image, Token method) {
    uint64_t key = hash_combine(hash_combine(0, map_key(image)), method);
    Points *visible = map_get(&index->methods, key);
    if (visible) return visible;
    map_put(index->arena, &index->methods, key, visible = ARENA_NEW(index->arena, Points));
    for (SequencePoints points = pdb_points(image, method); pdb_next_point(&points);)
        if (points.range.line)
            VECTOR_PUSH(index->arena, visible, (Point){points.offset, points.range});
    return visible;
}

/* How many start at or before the offset. */
static uint32_t count_until(const Points *points, uint32_t offset) {
    uint32_t low = 0, high = points->count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (points->items[middle].offset <= offset) low = middle + 1;
        else high = middle;
    }
    return low;
}

SourceRange points_at(PointIndex *index, const Image *image, Token method, uint32_t offset) {
    const Points *points = points_of(index, image, method);
    uint32_t count = count_until(points, offset);
    return points->count ? points->items[count ? count - 1 : 0].range : (SourceRange){0};
}

SourceRange points_after(PointIndex *index, const Image *image, Token method, uint32_t offset) {
    const Points *points = points_of(index, image, method);
    uint32_t count = count_until(points, offset);
    return points->count ? points->items[count - (count == points->count)].range : (SourceRange){0};
}

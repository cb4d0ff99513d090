/* A text file that hoist reads, and places in it. */
#ifndef VM_BASE_SOURCE_H
#define VM_BASE_SOURCE_H

#include "vm/base/text.h"

typedef struct Source {
    const char *path;
    Text text; /* UTF-8 with no byte-order mark, followed by a NUL */
    VECTOR(uint32_t) line_starts;
    bool is_ascii; /* so that columns are offsets */
} Source;

typedef struct Location {
    const Source *source;
    uint32_t offset;
} Location;

/* Both count from 1. Columns count UTF-16 units, as Roslyn's and editors' do. */
typedef struct LineColumn {
    uint32_t line, column;
} LineColumn;

/* Copies a file's content: UTF-8, or UTF-16 marked by its byte-order mark. */
Source *source_new(Arena *arena, const char *path, Bytes content);

uint32_t location_line(Location location);
LineColumn location_line_column(Location location);

/* For many places in turn: each takes time in proportion to its distance from the last, or from the
   start of its line. A zeroed one is ready. */
typedef struct LineCursor {
    Location location;
    LineColumn place;
} LineCursor;

LineColumn line_cursor_move(LineCursor *cursor, Location location);

/* The text of a line without its line break; empty if there is no such line. */
Text source_line(const Source *source, uint32_t line);

#endif

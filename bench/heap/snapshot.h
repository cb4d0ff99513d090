/* What `hoist heap` finds, ready to print. All bytes are at 64-bit .NET's sizes. */
#ifndef BENCH_HEAP_SNAPSHOT_H
#define BENCH_HEAP_SNAPSHOT_H

#include "bench/heap/graph.h"

/* A captured variable, and the bytes beyond the environment that it alone keeps alive. */
typedef struct HeldVariable {
    const char *name, *type;
    uint64_t bytes;
    bool is_used;
    const char *used_fields; /* of `this`, if the closure only reads some; else NULL */
} HeldVariable;

/* The live closures of one lambda, local function or method group. */
typedef struct ClosureGroup {
    const char *name, *method, *place; /* there is no place without a PDB */
    uint32_t line;
    uint64_t count, retained_bytes;
    VECTOR(HeldVariable) variables; /* the heaviest first */
    Steps path;                     /* from a root, through a closure, to most of the bytes */
    bool is_held_by_unread;
} ClosureGroup;

/* Objects of one kind. */
typedef struct Tally {
    const char *name;
    int64_t count, bytes;
} Tally;

typedef VECTOR(Tally) Tallies;

/* The drawing of a small heap. */
typedef enum BoxKind { BOX_ROOT, BOX_CLOSURE, BOX_ENVIRONMENT, BOX_OBJECT } BoxKind;

#define NO_BOX UINT32_MAX

typedef struct BoxLine {
    const char *name, *value; /* a line with no name only points */
    uint32_t target;          /* a box, or NO_BOX */
} BoxLine;

typedef struct Box {
    BoxKind kind;
    const char *title;
    uint64_t bytes;
    VECTOR(BoxLine) lines;
} Box;

typedef struct Snapshot {
    const char *reason, *title; /* for programs, and for people */
    uint64_t live_objects, live_bytes;
    VECTOR(ClosureGroup) closures; /* those that retain most first */
    Tallies totals;                /* by type, and for closures by lambda */
    Tallies growth;                /* since the snapshot before, the largest first */
    Tallies cycles;                /* what the collector has had to free so far */
    VECTOR(Box) boxes;             /* empty if there are too many closures to draw */
} Snapshot;

typedef VECTOR(Snapshot) Snapshots;

/* What a closure of the user's calls; NULL for any other object, and for a multicast delegate. */
Method *closures_callee(Runtime *runtime, const Object *object);

/* How many different lambdas a path shows before a closure, and after it. */
enum { LEVELS_FOLLOWED = 16 };

/* A live object's place on its shortest path, and what lies behind it on such paths. */
typedef struct Link {
    const Method *lambda;   /* of the last closure on the path */
    uint64_t bytes;         /* its own, and those behind it */
    uint32_t level;         /* how often the path comes to a different lambda */
    uint32_t first_closure; /* on the path, if the level is not 0 */
    bool is_sealed; /* those bytes are freed when it is, and no others beyond the first levels */
} Link;

/* One for each node, in the graph's arena. */
Link *chains_find(const Graph *graph);

/* Each fills in its part of the snapshot, in `arena`. */
void closures_measure(const Graph *graph, Arena *arena, Snapshot *snapshot);
void boxes_draw(const Graph *graph, Arena *arena, Snapshot *snapshot);

void snapshots_print_text(Arena *arena, Snapshots snapshots, Buffer *out);
void snapshots_print_json(Snapshots snapshots, Buffer *out);
void snapshots_print_page(Arena *arena, Snapshots snapshots, const char *program, Buffer *out);

/* The wording that the text and the page share. */

#define UNREAD_NOTE "That variable is not read again, so a Release build on .NET would drop it."
#define SIZES_NOTE \
    "Bytes are at 64-bit .NET's sizes. Objects of hoist's own library may differ from .NET's."
#define CYCLES_HEADING "Cycles that counting alone could not free, so far"
#define GROWTH_HEADING "Growth since the last snapshot"

const char *snapshot_heading(Arena *arena, Snapshots snapshots, uint32_t index);
const char *snapshot_group_heading(Arena *arena, const ClosureGroup *group);
const char *snapshot_variable_text(Arena *arena, const HeldVariable *variable);

#endif

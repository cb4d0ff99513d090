/* Source lines and local names, from a Portable PDB. Every question takes the assembly's Image
   and tokens, and has an empty answer when no PDB is attached. */
#ifndef VM_IMAGE_PDB_H
#define VM_IMAGE_PDB_H

#include "vm/image/encoding.h"
#include "vm/image/image.h"

/* Both return NULL, or why nothing was attached: the PDB is malformed, absent, or belongs to
   another build. `file` must outlive the image. */
const char *pdb_attach(Image *image, Bytes file, ImageTrust trust);
const char *pdb_attach_embedded(Image *image);

/* Lines and columns count from 1, and the end is exclusive. Line 0 marks hidden code, which
   belongs to no statement. */
typedef struct SourceRange {
    Token document;
    uint32_t line, column, end_line, end_column;
} SourceRange;

const char *pdb_document_path(const Image *image, Token document);

/* `for (SequencePoints points = pdb_points(image, method); pdb_next_point(&points);)` visits a
   method's sequence points by rising offset. */
typedef struct SequencePoints {
    uint32_t offset;
    SourceRange range;

    Cursor cursor;
    bool started;
    uint32_t last_line, last_column;
} SequencePoints;

SequencePoints pdb_points(const Image *image, Token method);
bool pdb_next_point(SequencePoints *points);

/* The last visible point at or before an IL offset, else the method's first. False if it has
   none. Takes time in proportion to the method's points. */
bool pdb_locate(const Image *image, Token method, uint32_t offset, SourceRange *range);

/* Where a lambda or local function starts, which hoist's compiler records under this kind. For
   other compilers' it is the first statement, also of an async method or an iterator. */
extern const uint8_t pdb_method_start_kind[16];
bool pdb_method_start(const Image *image, Token method, SourceRange *range);

#define PDB_ANY_OFFSET UINT32_MAX

/* The name of a local slot at an IL offset, or NULL. */
const char *pdb_local_name(const Image *image, Token method, uint32_t slot, uint32_t offset);

/* A name, and the IL offsets between which it is in scope. */
typedef struct PdbLocal {
    const char *name;
    uint32_t slot, start, end;
} PdbLocal;

typedef VECTOR(PdbLocal) PdbLocals;

PdbLocals pdb_locals(Arena *arena, const Image *image, Token method);

/* The iterator or async method whose body became this MoveNext, or 0. */
Token pdb_kickoff_method(const Image *image, Token move_next);

#endif

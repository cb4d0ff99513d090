/* Assembles IL listings, whole or in fragments. docs/listings.md describes what is accepted. */
#ifndef ASM_ASSEMBLER_H
#define ASM_ASSEMBLER_H

#include "vm/base/diagnostics.h"
#include "vm/image/builder.h"

typedef struct AssemblerInput {
    const Source *const *sources;
    uint32_t source_count;
    const Image *library;      /* the core library */
    const char *assembly_name; /* for a listing that gives none */
    const char *pdb_name;
    bool needs_entry_point;

    /* What the listing lacks is only warned of. The assembly can then be read, but not run. */
    bool is_lenient;
} AssemblerInput;

/* Where each part of the assembly was written. */
typedef struct ListingMap ListingMap;

/* Returns NULL after an error. The PDB's sequence points are the listing's instructions. The files
   are as sound as the listing is: open them as IMAGE_UNTRUSTED. */
const ListingMap *assembler_assemble(Arena *arena, Diagnostics *diagnostics, AssemblerInput input,
                                     ImageFiles *files);

/* The instruction of a MethodDef at an IL offset. For UINT32_MAX it is the .method line, and for a
   TypeDef the .class line. */
Location assembler_locate(const ListingMap *map, Token token, uint32_t offset);

/* Whether a text of unknown kind starts as a listing does: with a directive. */
bool assembler_recognizes(Text text);

#endif

/* Prints an assembly as a listing that assembles again. No type is loaded, so any assembly will do.
 */
#ifndef ASM_DIS_DISASSEMBLER_H
#define ASM_DIS_DISASSEMBLER_H

#include "vm/base/source.h"
#include "vm/image/image.h"

typedef struct DisassemblerOptions {
    const char *filter; /* only types and methods whose "Type::Method" contains this; or NULL */
    bool has_colour;

    /* For the comments that show source lines. Files that are not here are read from disk. */
    const Source *const *sources;
    uint32_t source_count;
} DisassemblerOptions;

/* Appends the listing. Returns false if the filter matches nothing. */
bool disassembler_print(const Image *image, DisassemblerOptions options, Buffer *listing);

#define DISASSEMBLER_NO_OFFSET UINT32_MAX

typedef struct DisassembledLine {
    uint32_t offset;         /* DISASSEMBLER_NO_OFFSET for a directive, a brace or a blank line */
    const char *text;        /* as in the listing, with its indent and label */
    const char *instruction; /* the opcode and operand alone, or "" */
} DisassembledLine;

typedef VECTOR(DisassembledLine) DisassembledLines;

/* One MethodDef, from `.method` to its closing brace, without source lines or colour. */
DisassembledLines disassembler_method(Arena *arena, const Image *image, Token method);

#endif

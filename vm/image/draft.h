/* The inside of an ImageBuilder, shared by the files that fill it and those that write it. */
#ifndef VM_IMAGE_DRAFT_H
#define VM_IMAGE_DRAFT_H

#include "vm/image/builder.h"
#include "vm/image/format.h"

typedef struct DraftHeap {
    Buffer bytes;
    Table offsets; /* by content */
} DraftHeap;

/* An assembly and its PDB each have their own. */
typedef struct DraftHeaps {
    DraftHeap strings, blobs;
    uint8_t guids[2][GUID_SIZE]; /* an assembly uses only the first */
} DraftHeaps;

typedef struct DraftRow {
    uint32_t cells[MOST_COLUMNS];
    Token owner; /* of a row that belongs in a LIST */
} DraftRow;

typedef struct DraftTable {
    Buffer rows; /* of DraftRow */
    uint32_t count;
    /* From the rows as added to the rows as written, and back; NULL where they are the same. */
    uint32_t *final_rows, *added_rows;
} DraftTable;

struct ImageBuilder {
    Arena *arena;
    DraftTable tables[TABLE_COUNT];
    DraftHeaps heaps, pdb_heaps;
    DraftHeap user_strings;
    /* Method bodies and field data, after room for the CLI header. RVA cells hold offsets in it. */
    Buffer section;
    VECTOR(uint32_t) member_operands; /* where in it the code has tokens that may change */
    Buffer resources, scratch;
    Table interned_rows;
    Map assembly_refs; /* by name */
    Token entry_point;
    const char *passed_limit;
};

static inline DraftRow *draft_row(const ImageBuilder *builder, Token token) {
    const DraftTable *table = &builder->tables[token_table(token)];
    assert(token_row(token) >= 1 && token_row(token) <= table->count);
    return (DraftRow *)table->rows.chars + token_row(token) - 1;
}

uint32_t draft_string(ImageBuilder *builder, DraftHeaps *heaps, Text text);
uint32_t draft_blob(ImageBuilder *builder, DraftHeaps *heaps, Bytes bytes);
Token draft_own(ImageBuilder *builder, Token owner, Token member);

/* Gives every row its final place, and fills in the lists. */
void draft_arrange(ImageBuilder *builder);

/* The row that is written at `final_row`, and one of its cells as the file stores it. */
Token draft_added_token(const ImageBuilder *builder, TableId table, uint32_t final_row);
uint32_t draft_stored_cell(const ImageBuilder *builder, Token row, Column column);

/* Appends the metadata of the assembly or of its PDB, and returns where in `output` the file's
   id is to go: the module's GUID, or the PDB's id. */
size_t draft_write_metadata(ImageBuilder *builder, Buffer *output, bool is_pdb);

enum { SECTION_RVA = 0x2000 };

#endif

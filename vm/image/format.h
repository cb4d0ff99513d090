/* What the readers and writers of this folder share: the constants of the file formats
   (ECMA-335 II.24 and II.25), and each other's entry points. */
#ifndef VM_IMAGE_FORMAT_H
#define VM_IMAGE_FORMAT_H

#include "vm/base/table.h"
#include "vm/image/body.h"

enum {
    DOS_MAGIC = 0x5A4D,
    DOS_PE_OFFSET = 0x3C,
    PE_MAGIC = 0x4550,
    PE32_MAGIC = 0x10B,
    PE32_PLUS_MAGIC = 0x20B,
    PE_DIRECTORY_DEBUG = 6,
    PE_DIRECTORY_CLI = 14,
    PE_DIRECTORY_COUNT = 16,
    PE_SECTION_HEADER_SIZE = 40,
    CLI_HEADER_SIZE = 72,
    CLI_FLAG_IL_ONLY = 0x1,
    CLI_FLAG_NATIVE_ENTRY = 0x10,
    METADATA_MAGIC = 0x424A5342,
    GUID_SIZE = 16,
    LONGEST_NAME = 16384, /* our own limit, in bytes */
};

enum {
    DEBUG_ENTRY_SIZE = 28,
    DEBUG_CODE_VIEW = 2,
    DEBUG_REPRODUCIBLE = 16,
    DEBUG_EMBEDDED_PDB = 17,
    DEBUG_PORTABLE_VERSION = 0x504D0100,
    CODE_VIEW_MAGIC = 0x53445352,
    EMBEDDED_PDB_MAGIC = 0x4244504D,
    PDB_ID_SIZE = GUID_SIZE + 4,
};

enum {
    BODY_FORMAT_MASK = 0x3,
    BODY_TINY = 0x2,
    BODY_FAT = 0x3,
    BODY_HAS_SECTIONS = 0x8,
    BODY_INIT_LOCALS = 0x10,
    BODY_FAT_HEADER_SIZE = 12,
    BODY_TINY_STACK = 8,
    BODY_TINY_CODE_LIMIT = 64,
    SECTION_CLAUSES = 0x1,
    SECTION_FAT = 0x40,
    SECTION_HEADER_SIZE = 4,
    SMALL_CLAUSE_SIZE = 12,
    FAT_CLAUSE_SIZE = 24,
};

/* Each part is built when it is first asked for. */
typedef struct ImageIndexes {
    TextMap namespaces_by_name;
    Table types; /* by name, for each namespace and enclosing type that is in `searched` */
    Map searched;
    Token *first_nested, *next_nested, *property_maps, *event_maps; /* by TypeDef row */
    Map document_paths;
} ImageIndexes;

Image *image_new(Arena *arena);

/* Each of these returns NULL, or the reason why the file is refused. */

/* `described` is the assembly that a PDB belongs to, and NULL for an assembly. */
const char *image_read_metadata(Image *image, Bytes metadata, const Image *described);
const char *image_check_tables(const Image *image, const Image *described);
const char *image_check_assembly(const Image *image);

/* Leaves `body->image` NULL for a method with no IL. */
const char *body_read_header(const Image *image, Token method, MethodBody *body);

/* The cell as stored: a heap offset, a row number or a coded index. */
uint32_t image_raw_cell(const Image *image, Token row, Column column);

Column image_signature_column(TableId table);

/* `data` is NULL if no blob starts there. */
Bytes heap_blob_at(Bytes heap, uint32_t offset);

static inline bool image_has_type(const Image *image, Token type) {
    return image_has_row(image, type) && coding_encode(CODING_TYPE_DEF_OR_REF, type) != UINT32_MAX;
}

#endif

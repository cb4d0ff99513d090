/* Makes an assembly and its PDB, row by row.

   Rows may be added in any order, but for a TypeDef, which must follow the one that encloses it.
   Writing groups members by owner and sorts the sorted tables, keeping the order of equals, and
   corrects every token in cells and code. Cells hold numbers, Tokens, and what builder_string
   and builder_blob return. By the time of writing, every reference that tables.def does not mark
   OPTIONAL must name a row of a table that its column allows. */
#ifndef VM_IMAGE_BUILDER_H
#define VM_IMAGE_BUILDER_H

#include "vm/image/pdb.h"
#include "vm/image/signature.h"

typedef struct ImageBuilder ImageBuilder;

/* Starts with MODULE_TOKEN ("NAME.dll"), ASSEMBLY_TOKEN (version 0.0.0.0) and GLOBAL_TYPE_TOKEN. */
ImageBuilder *builder_new(Arena *arena, const char *assembly_name);
void builder_free(ImageBuilder *builder);

/* Heaps. Equal contents are stored once. */

uint32_t builder_string(ImageBuilder *builder, Text text);
uint32_t builder_blob(ImageBuilder *builder, Bytes bytes);
uint32_t builder_signature(ImageBuilder *builder, const Signature *signature);
Token builder_user_string(ImageBuilder *builder, Utf16 text);

/* Rows. The macros take the cells in the order of tables.def; those left out are 0. C leaves the
   order of evaluation open, so for the same bytes from every C compiler at most one argument
   should add to any one heap or table. */

Token builder_add(ImageBuilder *builder, TableId table, const uint32_t *cells);
#define BUILDER_ADD(builder, table, ...) \
    builder_add(builder, table, (const uint32_t[MOST_COLUMNS]){__VA_ARGS__})

/* Gives the row that an earlier call made from the same cells, or adds it. */
Token builder_intern(ImageBuilder *builder, TableId table, const uint32_t *cells);
#define BUILDER_INTERN(builder, table, ...) \
    builder_intern(builder, table, (const uint32_t[MOST_COLUMNS]){__VA_ARGS__})

uint32_t builder_row_count(const ImageBuilder *builder, TableId table);
uint32_t builder_get(const ImageBuilder *builder, Token row, Column column);
void builder_set(ImageBuilder *builder, Token row, Column column, uint32_t value);
void builder_add_flags(ImageBuilder *builder, Token row, Column column, uint32_t flags);

/* Definitions. Members are added only through these; the writer fills in the LIST columns and
   the property and event maps. `signature` comes from builder_signature. */

/* `enclosing` is 0 for a top-level type. */
Token builder_type(ImageBuilder *builder, Token enclosing, uint32_t flags, Text namespace_name,
                   Text name, Token extends);
Token builder_field(ImageBuilder *builder, Token type, uint32_t flags, Text name,
                    uint32_t signature);
Token builder_method(ImageBuilder *builder, Token type, uint32_t flags, uint32_t impl_flags,
                     Text name, uint32_t signature);
Token builder_param(ImageBuilder *builder, Token method, uint32_t flags, uint32_t sequence,
                    Text name);
Token builder_property(ImageBuilder *builder, Token type, uint32_t flags, Text name,
                       uint32_t signature);
Token builder_event(ImageBuilder *builder, Token type, uint32_t flags, Text name,
                    Token handler_type);
Token builder_generic_param(ImageBuilder *builder, Token owner, uint32_t number, uint32_t flags,
                            Text name);

/* These two also set the owner's HAS_DEFAULT or HAS_RVA flag. */
void builder_constant(ImageBuilder *builder, Token owner, ElementType element, Bytes value);
void builder_field_data(ImageBuilder *builder, Token field, Bytes data);

/* Stores a resource's content, and gives the value for COLUMN_RESOURCE_OFFSET. */
uint32_t builder_resource_data(ImageBuilder *builder, Bytes data);

void builder_set_entry_point(ImageBuilder *builder, Token method);

/* References. Each is made once. */

/* One row for each name. An assembly of .NET 10 gets its version and public key token. */
Token builder_assembly_ref(ImageBuilder *builder, Text name);
Token builder_type_ref(ImageBuilder *builder, Token scope, Text namespace_name, Text name);
Token builder_type_spec(ImageBuilder *builder, const SigType *type);
Token builder_member_ref(ImageBuilder *builder, Token parent, Text name, uint32_t signature);
Token builder_method_spec(ImageBuilder *builder, Token method, const SigType **arguments,
                          uint32_t count);
Token builder_standalone_signature(ImageBuilder *builder, const Signature *signature);

/* Debug information; code.h adds the rest. */

Token builder_document(ImageBuilder *builder, const char *path);
void builder_method_start(ImageBuilder *builder, Token method, SourceRange start);
void builder_state_machine(ImageBuilder *builder, Token move_next, Token kickoff);

/* Writing */

typedef struct ImageFiles {
    Bytes assembly, pdb;
} ImageFiles;

/* Writes both files into `arena`; call it once. `pdb_name` is the file name under which .NET will
   look for the PDB, or NULL to make none. Returns NULL, or which limit of the format was passed. */
const char *builder_write(ImageBuilder *builder, Arena *arena, const char *pdb_name,
                          ImageFiles *files);

/* After writing: the token that a row has in the file. */
Token builder_final_token(const ImageBuilder *builder, Token token);

#endif

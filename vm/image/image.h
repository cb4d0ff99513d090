/* An assembly, read in place: its tables, its heaps and the questions that they answer.

   Whatever image_open accepts is well formed: every reference in a cell or signature names an
   existing row of a fitting table, every signature and body header decodes, and no type encloses
   itself. Whether it makes sense (a cycle of base types, `!3` in a type with one parameter, an
   array of void or of references) is for the loader to judge. A token that names no row of the
   column's table reads as 0, "" or empty, so lookups can be chained without checks. */
#ifndef VM_IMAGE_IMAGE_H
#define VM_IMAGE_IMAGE_H

#include "vm/image/flags.h"
#include "vm/image/tables.h"

enum { DEEPEST_TYPE_NESTING = 256 };

typedef struct ImageTable {
    const uint8_t *rows;
    uint32_t count, row_size;
} ImageTable;

typedef struct Image {
    Arena *arena;            /* holds the Image and the indexes that are built on first use */
    const char *path;        /* for messages; may be NULL */
    Token entry_point;       /* a MethodDef, or 0 */
    const struct Image *pdb; /* NULL until one is attached; see pdb.h */

    Bytes file, sections, debug_directory, resources;
    Bytes strings, blobs, user_strings, guids, pdb_id;
    ImageTable tables[TABLE_COUNT];
    uint8_t offsets[COLUMN_COUNT], widths[COLUMN_COUNT];
    struct ImageIndexes *indexes;
} Image;

typedef enum ImageTrust { IMAGE_UNTRUSTED, IMAGE_TRUSTED } ImageTrust;

/* `file` must outlive the image. Returns NULL and sets `*reason` for a file that is not well
   formed. IMAGE_TRUSTED reads the headers alone, and is for what hoist itself wrote. */
Image *image_open(Arena *arena, Bytes file, ImageTrust trust, const char **reason);

/* Cells */

static inline uint32_t image_row_count(const Image *image, TableId table) {
    return image->tables[table].count;
}

static inline TokenRange image_rows(const Image *image, TableId table) {
    return (TokenRange){token_make(table, 1), token_make(table, 1) + image->tables[table].count};
}

static inline bool image_has_row(const Image *image, Token token) {
    return token_table(token) < TABLE_COUNT &&
           token_row(token) - 1 < image->tables[token_table(token)].count;
}

/* A number, or a Token where the column refers to a row. */
uint32_t image_cell(const Image *image, Token row, Column column);
const char *image_string(const Image *image, Token row, Column column);
Bytes image_blob(const Image *image, Token row, Column column);
Bytes image_guid(const Image *image, Token row, Column column);
TokenRange image_list(const Image *image, Token row, Column column);

/* The row whose list in `column` holds `member`. */
Token image_list_owner(const Image *image, Column column, Token member);

/* The rows, or the first row, whose KEY column (see tables.def) refers to `key`. */
TokenRange image_rows_with(const Image *image, Column column, Token key);
Token image_row_with(const Image *image, Column column, Token key);

/* The little-endian UTF-16 of an ldstr token; see utf16_from_bytes. `data` is NULL if there is
   no such string. */
Bytes image_user_string(const Image *image, Token token);

/* From a relative virtual address to the end of its section; empty if it lies in none. */
Bytes image_bytes_at(const Image *image, uint32_t rva);

/* Names */

/* These read the column of that name in whichever table the token belongs to. */
const char *image_name(const Image *image, Token token);
const char *image_namespace(const Image *image, Token type);
uint32_t image_flags(const Image *image, Token token);
Bytes image_signature(const Image *image, Token token);

/* For a module with no manifest, the module's name. */
const char *image_assembly_name(const Image *image);

/* "Namespace.Outer/Inner" for a TypeDef, TypeRef or ExportedType; `separator` stands for '/'. */
void image_append_type_name(Buffer *buffer, const Image *image, Token type, char separator);
const char *image_type_name(Arena *arena, const Image *image, Token type, char separator);

/* Whether a TypeDef or TypeRef has this namespace and name, as in "System.ValueType". */
bool image_type_is(const Image *image, Token type, const char *full_name);

/* Types */

/* The type around a nested TypeDef, TypeRef or ExportedType, or 0. */
Token image_enclosing_type(const Image *image, Token type);

/* The TypeDefs directly inside a TypeDef, in table order; 0 after the last. */
Token image_first_nested(const Image *image, Token type);
Token image_next_nested(const Image *image, Token nested);

/* Find a TypeDef, or give 0. A generic type's name includes its "`1". */
Token image_find_type(const Image *image, Text namespace_name, Text name);
Token image_find_nested(const Image *image, Token enclosing, Text name);

/* The TypeDef or TypeRef that a TypeSpec instantiates, or 0; any other token is returned as is. */
Token image_type_definition(const Image *image, Token type);

typedef struct ImageNamespace {
    const char *name;    /* whole, as "System.Collections.Generic"; "" is the global one */
    VECTOR(Token) types; /* the top-level TypeDefs */
} ImageNamespace;

/* NULL unless it directly holds a type. */
const ImageNamespace *image_find_namespace(const Image *image, Text name);

/* Members */

/* The TypeDef of a field, method, property or event; the method of a Param; the owner of a
   GenericParam; the parent of a MemberRef; and for a MethodSpec, the owner of its method. */
Token image_owner(const Image *image, Token member);

static inline TokenRange image_fields(const Image *image, Token type) {
    return image_list(image, type, COLUMN_TYPE_DEF_FIELDS);
}

static inline TokenRange image_methods(const Image *image, Token type) {
    return image_list(image, type, COLUMN_TYPE_DEF_METHODS);
}

static inline TokenRange image_params(const Image *image, Token method) {
    return image_list(image, method, COLUMN_METHOD_PARAMS);
}

/* Sequence 0 is the result and 1 the first parameter. A parameter need not have a row. */
Token image_param(const Image *image, Token method, uint32_t sequence);

TokenRange image_properties(const Image *image, Token type);
TokenRange image_events(const Image *image, Token type);

static inline TokenRange image_semantics(const Image *image, Token property_or_event) {
    return image_rows_with(image, COLUMN_SEMANTICS_ASSOCIATION, property_or_event);
}

/* The method with this SEMANTICS_ kind, or 0. */
Token image_accessor(const Image *image, Token property_or_event, uint32_t kind);

/* Numbered from 0, in order; a method has as many as its signature says. */
static inline TokenRange image_generic_params(const Image *image, Token type_or_method) {
    return image_rows_with(image, COLUMN_GENERIC_PARAM_OWNER, type_or_method);
}

static inline TokenRange image_constraints(const Image *image, Token generic_param) {
    return image_rows_with(image, COLUMN_CONSTRAINT_OWNER, generic_param);
}

static inline TokenRange image_interface_impls(const Image *image, Token type) {
    return image_rows_with(image, COLUMN_INTERFACE_IMPL_CLASS, type);
}

static inline TokenRange image_method_impls(const Image *image, Token type) {
    return image_rows_with(image, COLUMN_METHOD_IMPL_CLASS, type);
}

/* These three give a row of the Constant, ClassLayout and FieldLayout table, or 0. A constant's
   blob has the size of its element type; ELEMENT_CLASS stands for null. */
static inline Token image_constant(const Image *image, Token owner) {
    return image_row_with(image, COLUMN_CONSTANT_PARENT, owner);
}

static inline Token image_class_layout(const Image *image, Token type) {
    return image_row_with(image, COLUMN_CLASS_LAYOUT_PARENT, type);
}

static inline Token image_field_layout(const Image *image, Token field) {
    return image_row_with(image, COLUMN_FIELD_LAYOUT_FIELD, field);
}

/* A field's initial bytes: as many as its primitive type or its type's ClassLayout says. Empty
   if it has none, if the size is not stated, or if the file does not hold them all. */
Bytes image_field_data(const Image *image, Token field);

/* The content of a ManifestResource that is stored in this file, or empty. */
Bytes image_resource(const Image *image, Token resource);

#endif

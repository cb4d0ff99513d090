/* Turns a parsed listing into rows: places its fragments, looks up its names, and emits. */
#ifndef ASM_LINK_LINKER_H
#define ASM_LINK_LINKER_H

#include "asm/parse/listing.h"
#include "vm/image/builder.h"

/* All that the listing says of one class, which it may open several times or only mention. */
typedef struct LinkedClass {
    struct LinkedClass *enclosing; /* NULL for the root, which holds the top-level classes */
    Text name;
    bool is_declared;
    IlClass merged;
    VECTOR(struct LinkedClass *) nested;
    TextMap nested_by_name;
    TextMap nested_by_alias; /* generic ones, with their "`1" added or taken off */
    Token token;
} LinkedClass;

typedef struct Linker {
    Listing *listing;
    Arena *arena;
    Arena scratch; /* lasts for one member */
    const Image *library;
    ImageBuilder *builder;

    LinkedClass root, *global_class;
    VECTOR(LinkedClass *) classes; /* by row */
    Text assembly_name;
    TextMap assembly_refs; /* by name and alias, to IlManifestItem */
    Table members;         /* see linker_member_slot */
    Map documents;         /* from a Source to its token */
    IlTypeName *primitive_names[ELEMENT_COUNT];

    /* Whose generic parameters are in scope, and whose come first in a member's signature. */
    LinkedClass *class, *referenced_class;
    const IlMember *method;
} Linker;

/* ---- classes.c ---- */

/* NULL if the listing has no such class. */
LinkedClass *linker_find_class(Linker *linker, const IlTypeName *name);

/* These make the class, and those around it, if it is not there yet. */
LinkedClass *linker_nested_class(Linker *linker, LinkedClass *enclosing, Text name,
                                 Location location);
LinkedClass *linker_class_named(Linker *linker, const IlTypeName *name, Location location);

/* Adds a declaration, with those inside it, to a class. */
void linker_merge_class(Linker *linker, LinkedClass *class, const IlClass *declaration);

/* The name of a class or of an instance of one; else NULL. */
IlTypeName *linker_name_of(const IlType *type);

/* The two parts of a dotted name. */
Text linker_namespace(Text name);
Text linker_simple_name(Text name);

/* ---- fragments.c ---- */

/* Placing compares fragments with each other. Reports, and gives false, if there are too many. */
bool linker_check_fragments(const Listing *listing);

/* Builds the tree of classes, and puts every member in one. */
void linker_place_fragments(Linker *linker);

/* ---- types.c ---- */

Token linker_assembly_ref(Linker *linker, Text name);
Token linker_module_ref(Linker *linker, Text name);

/* Fills in the linker's fields. NULL unless the type is a class, an instance or a primitive. */
const IlTypeName *linker_resolve(Linker *linker, const IlType *type);

Token linker_type_token(Linker *linker, const IlType *type);
const SigType *linker_sig_type(Linker *linker, const IlType *type);
const SigType **linker_sig_types(Linker *linker, IlTypes types);
Signature linker_signature(Linker *linker, const IlSignature *signature);

/* ---- members.c ---- */

/* Where the member of this class, kind, name and signature is kept; it starts as NULL. */
IlMember **linker_member_slot(Linker *linker, const LinkedClass *class, TableId table, Text name,
                              uint32_t signature_cell);

/* Whether a method should have instructions and has none: it stands in an outline. */
bool linker_is_outline(const IlMember *member);

Token linker_member_token(Linker *linker, const IlReference *reference);

/* The MethodDef that a property or event names, or 0 if it is missing. */
Token linker_accessor_token(Linker *linker, const IlReference *reference);
Token linker_overridden_token(Linker *linker, const IlReference *reference,
                              const IlSignature *overrider);

/* ---- emit.c, emit_body.c and emit_manifest.c ---- */

void linker_emit_attributes(Linker *linker, Token owner, IlAttributes attributes);
void linker_emit_permissions(Linker *linker, Token owner, IlPermissions permissions);

/* Declaring gives every class and member its row, so that defining can refer to any. */
void linker_declare(Linker *linker);
void linker_define(Linker *linker);

void linker_emit_body(Linker *linker, const IlMember *member);

void linker_declare_assemblies(Linker *linker);
void linker_emit_manifest(Linker *linker);

#endif

/* What the two halves of importing share: types.c has types, and members.c the rest. */
#ifndef COMPILER_BIND_IMPORT_IMPORTER_H
#define COMPILER_BIND_IMPORT_IMPORTER_H

#include "compiler/bind/declare.h"
#include "vm/image/attribute.h"

typedef struct Importer {
    const Image *image;
    Map symbols;    /* by token */
    Map namespaces; /* by the address of the name in the image */
    Map sought;     /* the names that each type and namespace has been searched for */
} Importer;

/* What the attributes of a row say that C# spells with keywords. */
typedef struct ImportMarks {
    bool is_extension, is_readonly, is_ref_like, is_unmanaged;
    bool is_params, is_scoped, is_required, needs_location;
    Token tuple_names, decimal, inline_array, defined_in; /* the attributes, or 0 */
} ImportMarks;

ImportMarks import_marks(Compiler *compiler, Token owner);
TypeSymbol *import_tuple_names(Compiler *compiler, TypeSymbol *type, ImportMarks marks);
AttributeArguments import_attribute_arguments(Compiler *compiler, Token attribute);

/* ACCESS_PRIVATE stands for all that users cannot see. */
Accessibility import_type_access(uint32_t flags);
bool import_type_is_named(const Image *image, Token type, Name name);
TypeSymbol *import_type(Compiler *compiler, Token token);
TypeSymbol *import_type_parameter(Compiler *compiler, Symbol *owner, Token row, uint32_t position);

/* `context` is the type or member whose type parameters the signature may mention. */
TypeSymbol *import_signature_type(Compiler *compiler, const Symbol *context, const SigType *type);

/* Whether the name has not yet been sought in this place, which is a type's row or stands for a
   namespace. It has from now on. */
bool import_is_first_search(Compiler *compiler, Token place, Name name);

#endif

/* What the files that write metadata share. */
#ifndef COMPILER_EMIT_EMITTER_H
#define COMPILER_EMIT_EMITTER_H

#include "compiler/bind/declare.h"
#include "compiler/emit/emit.h"

/* The type parameters that `!N` and `!!N` stand for. */
typedef struct GenericContext {
    TypeSymbols of_type, of_method;
} GenericContext;

struct Emitter {
    Compiler *compiler;
    ImageBuilder *builder;
    TypeSymbols types; /* those that have rows, in the order of the rows */
    GenericContext context;
    Arena scratch;    /* emptied by emit_enter */
    Map open_tokens;  /* of symbols that mention type parameters; in `scratch` */
    Map tokens;       /* of the other symbols */
    Map type_refs;    /* of imported definitions */
    Map closed_types; /* their SigTypes */
    Map documents;    /* by Source */
    Map markers;      /* the constructors of the compiler's own attributes, by name */
    LineCursor lines;
    Buffer blob;
};

/* ---- references.c ---- */

/* Makes a type or member definition the place whose type parameters are meant from now on. */
void emit_enter(Emitter *emitter, const Symbol *definition);

const SigType *emit_signature_type(Emitter *emitter, TypeSymbol *type, RefKind ref_kind);

/* The blob of a method, field or property definition. */
uint32_t emit_member_signature(Emitter *emitter, Symbol *definition);

/* A TypeDef or TypeRef, with no type arguments. */
Token emit_definition_token(Emitter *emitter, TypeSymbol *type);
Token emit_type_token(Emitter *emitter, TypeSymbol *type);
Token emit_field_token(Emitter *emitter, FieldSymbol *field);
Token emit_method_token(Emitter *emitter, MethodSymbol *method);

/* Without its own type arguments. */
Token emit_declared_method_token(Emitter *emitter, MethodSymbol *method);

/* An instance method that has no symbol: a multidimensional array's, or one that takes a pointer.
 */
Token emit_unlisted_method(Emitter *emitter, TypeSymbol *owner, const char *name,
                           uint32_t signature);
uint32_t emit_instance_signature(Emitter *emitter, const SigType *result,
                                 const SigType **parameters, uint32_t count);
uint32_t emit_pointer_constructor_signature(Emitter *emitter);

/* With its arity, as "List`1"; valid until emit_enter. */
Text emit_type_name(Emitter *emitter, const TypeSymbol *type);
bool emit_is_virtual(const MethodSymbol *method);

/* ---- definitions.c ---- */

/* An indexer is named after its accessors. */
Text emit_property_name(Emitter *emitter, const PropertySymbol *property);

/* ---- custom_attributes.c ---- */

#define COMPILER_SERVICES "System.Runtime.CompilerServices"

/* An attribute of COMPILER_SERVICES that takes no arguments. */
void emit_marker(Emitter *emitter, Token owner, const char *name);

/* Those that were written, and those that stand for what C# says with keywords. */
void emit_tuple_names(Emitter *emitter, Token owner, const TypeSymbol *type);
void emit_attributes(Emitter *emitter, Token owner, Symbol *symbol);
bool emit_result_has_attributes(Emitter *emitter, MethodSymbol *method);
void emit_result_attributes(Emitter *emitter, Token owner, MethodSymbol *method);
void emit_module_attributes(Emitter *emitter);

/* The value of a const field, or a parameter's default. */
void emit_constant_row(Emitter *emitter, Token owner, const Constant *constant);

/* ---- statements.c ---- */

void emit_body(Emitter *emitter, MethodSymbol *method);

#endif

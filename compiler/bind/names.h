/* What the names of namespaces and types mean, with the using directives in force. */
#ifndef COMPILER_BIND_NAMES_H
#define COMPILER_BIND_NAMES_H

#include "compiler/bind/compilation.h"

/* ---- Resolving (names/resolve.c) ---- */

static inline NameScope symbol_scope(Symbol *symbol) {
    return (NameScope){symbol, symbol->imports};
}

/* These report what is wrong and give the error type. `var` is not special to them. */
TypeSymbol *symbol_resolve_type(Compiler *compiler, NameScope scope, Syntax *syntax);
Symbol *symbol_resolve_namespace_or_type(Compiler *compiler, NameScope scope, Syntax *syntax);

/* The operand of typeof, which alone may leave out type arguments. */
TypeSymbol *symbol_resolve_unbound_type(Compiler *compiler, NameScope scope, Syntax *syntax);

/* Whether a tuple element cannot have this name here. With a location, that is reported. */
bool symbol_is_reserved_element(Compiler *compiler, Name name, uint32_t position,
                                const Location *location);

/* N for "ItemN", else 0. */
uint32_t symbol_tuple_item_number(Name name);

/* For `nint` and `nuint`, where nothing else has those names; else NULL. */
TypeSymbol *symbol_native_integer(Compiler *compiler, Name name);

/* The kind of reference that a node's modifiers ask for. */
RefKind symbol_ref_kind_of(uint32_t modifiers);

/* A simple name as a type parameter, nested type, namespace member, alias or imported type. NULL,
   with nothing reported, if there is none; an ambiguity is reported at `location`. A generic type
   comes back unconstructed: give it its own arguments with symbol_apply_type_arguments. */
Symbol *symbol_lookup_namespace_or_type(Compiler *compiler, NameScope scope, Name name,
                                        uint32_t arity, Location location);

/* The same for `container.name`, inherited nested types included. */
Symbol *symbol_lookup_qualified(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                                uint32_t arity);

/* Constructs the type from its own `arity` arguments, and checks their constraints. */
TypeSymbol *symbol_apply_type_arguments(Compiler *compiler, TypeSymbol *type,
                                        TypeSymbol *const *arguments, Location location);

/* What stands before the last dot or `::` of a name; NULL for a simple name. */
Symbol *symbol_resolve_qualifier(Compiler *compiler, NameScope scope, Syntax *syntax);

/* A nested type that a lookup passed over. `container` may be NULL. */
Symbol *symbol_lookup_inaccessible(Compiler *compiler, NameScope scope, Symbol *container,
                                   Name name, uint32_t arity);

/* ---- Names that nothing declares (names/missing.c) ---- */

/* Reports the right error for a name that nothing declares, saying so if .NET has it and hoist
   does not. `container` is the namespace or type before the dot, or NULL. `code` is used when the
   name is plainly unknown: CS0103, CS0246, CS0234, CS0426, CS0117 or CS1061. */
void symbol_report_missing(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                           uint32_t arity, Location location, const char *code);

/* Whether .NET has it, whatever hoist's library has. */
bool framework_has_namespace(const char *full_name);

/* ---- Using directives (names/usings.c) ---- */

/* One namespace declaration or file: a step in the search for extensions and static imports. */
struct Imports {
    Imports *parent;
    NamespaceSymbol *space;
    VECTOR(Syntax *) directives;
    const Source *source;
    uint8_t state;
    VECTOR(NamespaceSymbol *) namespaces;
    TypeSymbols static_types;
    Map aliases;
};

/* Appends the members of this name that `using static` brings in at this step, without extension
   methods and nested types. */
void symbol_static_imports(Compiler *compiler, Imports *imports, Name name, Symbols *found);

/* Appends the extension methods of this name that this step offers: those of its own namespace, or
   else (`through_usings`) those of its directives. C# tries the first before the second. Members of
   extension blocks come too: their container's declaration has a `receiver`. */
void symbol_extensions(Compiler *compiler, Imports *imports, bool through_usings, Name name,
                       Symbols *found);

Imports *imports_new(Compiler *compiler, Imports *parent, NamespaceSymbol *space, Syntax *node);

/* False while the directives are being resolved, since they do not see each other. */
bool imports_resolve(Compiler *compiler, Imports *imports);

/* False for a `file` type of another file. */
bool symbol_is_visible_from(const Symbol *symbol, const Imports *imports);

#endif

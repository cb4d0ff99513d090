/* Making symbols: for declarations, and for the types and members that nobody wrote. */
#ifndef COMPILER_BIND_SYNTHESIZE_H
#define COMPILER_BIND_SYNTHESIZE_H

#include "compiler/bind/compilation.h"

/* ---- Whole members (symbols/synthesize.c) ---- */

/* Each of the `add` functions also makes it a member, to be emitted and found by name.

   A type in a namespace or a type definition, whose type parameters it inherits. Its own
   `type_parameters` may be new ones or a method's. The base is the usual one for `kind`. */
TypeSymbol *symbol_add_type(Compiler *compiler, Symbol *container, TypeSymbolKind kind, Name name,
                            Accessibility access, uint32_t flags, TypeSymbols type_parameters);
void symbol_add_interface(Compiler *compiler, TypeSymbol *type, TypeSymbol *interface);
FieldSymbol *symbol_add_field(Compiler *compiler, TypeSymbol *owner, Name name, TypeSymbol *type,
                              Accessibility access, uint32_t flags);

/* Give it parameters and type parameters before it is used through a constructed type. To
   implement an interface's method, set SYMBOL_IMPLEMENTS or push to `explicitly_implemented`. */
MethodSymbol *symbol_add_method(Compiler *compiler, TypeSymbol *owner, MethodSymbolKind kind,
                                Name name, TypeSymbol *result, Accessibility access,
                                uint32_t flags);

/* Takes its type, access and flags from the getter, which is already a member. */
PropertySymbol *symbol_add_property(Compiler *compiler, TypeSymbol *owner, Name name,
                                    MethodSymbol *getter);

/* Gives a delegate type its constructor and Invoke, to which the caller adds the parameters. */
MethodSymbol *symbol_add_delegate_members(Compiler *compiler, TypeSymbol *type, TypeSymbol *result);

/* A lambda or local function, which is no member. It inherits the container's imports. */
MethodSymbol *symbol_new_method(Compiler *compiler, Symbol *container, MethodSymbolKind kind,
                                Name name);
ParameterSymbol *symbol_add_parameter(Compiler *compiler, MethodSymbol *method, Name name,
                                      TypeSymbol *type, RefKind ref_kind);
void symbol_set_type_parameters(MethodSymbol *method, TypeSymbols type_parameters);
TypeSymbol *symbol_new_type_parameter(Compiler *compiler, Symbol *owner, Name name,
                                      uint32_t position);
LocalSymbol *symbol_new_local(Compiler *compiler, MethodSymbol *method, Name name,
                              TypeSymbol *type);

/* ---- The steps of those, for declaring and importing ---- */

void *symbol_new(Compiler *compiler, size_t size, SymbolKind kind, Symbol *container, Name name);

#define SYMBOL_NEW(compiler, Type, kind, container, name) \
    ((Type *)symbol_new(compiler, sizeof(Type), kind, container, name))

void symbol_set_syntax(Symbol *symbol, Syntax *syntax, Imports *imports);
NamespaceSymbol *symbol_add_namespace(Compiler *compiler, NamespaceSymbol *parent, Name name);

/* A definition that is not yet a member of anything. */
TypeSymbol *symbol_new_type(Compiler *compiler, Symbol *container, TypeSymbolKind kind, Name name);
void symbol_add_type_parameter(Compiler *compiler, TypeSymbol *type, TypeSymbol *parameter);
void symbol_set_usual_base(Compiler *compiler, TypeSymbol *type);

/* Makes it findable by name; gives it its place in its type's order; does both. */
void symbol_publish(Compiler *compiler, Symbol *member);
void symbol_enlist(Compiler *compiler, Symbol *member);
void symbol_enlist_unnumbered(Compiler *compiler, Symbol *member);
void symbol_attach(Compiler *compiler, Symbol *member);

/* ---- Types used without being declared (symbols/anonymous.c). Equal shapes give one type. ---- */

/* The type of `new { a, b }`. It has a property for each name, and one constructor. */
TypeSymbol *symbol_anonymous_type(Compiler *compiler, const Name *names, TypeSymbol *const *types,
                                  uint32_t count);

/* The natural type of a lambda or method group: a Func or an Action if one fits. */
TypeSymbol *symbol_delegate_for(Compiler *compiler, MethodSymbol *signature);

/* ---- The classes of read-only collection expressions (declare/read_only_lists.c) ---- */

typedef enum ListContent { LIST_OF_ONE, LIST_OF_ARRAY, LIST_OF_LIST } ListContent;

/* Its one constructor takes the element, or the array or List that holds them. */
TypeSymbol *symbol_read_only_list_of(Compiler *compiler, TypeSymbol *element, ListContent content);

#endif

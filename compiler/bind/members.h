/* The members of types: finding them, what they override, and their attributes. */
#ifndef COMPILER_BIND_MEMBERS_H
#define COMPILER_BIND_MEMBERS_H

#include "compiler/bind/types.h"

/* ---- Members (symbols/members.c) ---- */

/* The first member of this name that the type or namespace itself declares; follow `next_named`.
   Accessors and operators are found by their metadata names; explicit implementations and backing
   fields are not found. A nested generic type of a constructed type has only its outer types'
   arguments filled in. Tuple element names are not members: see `element_names`. */
Symbol *symbol_members_named(Compiler *compiler, Symbol *container, Name name);

/* All that the type itself declares, in order. It decodes a whole imported type. */
Symbols symbol_all_members(Compiler *compiler, TypeSymbol *type);

/* A member that lowering relies on, declared by `type` itself. `signature`, a string literal, is a
   name ("get_Length"), a name and a parameter count ("Equals/2"), or a name and the definition's
   parameter types as C# writes them, with no namespaces or spaces between them:
   "Concat(string,string)", ".ctor(T[],int,int)", "Enter(object,ref bool)", "M(ReadOnlySpan<T>)".
   symbol_find_method gives NULL for a missing one; the others report it and give a stand-in. */
MethodSymbol *symbol_find_method(Compiler *compiler, TypeSymbol *type, const char *signature);
MethodSymbol *symbol_known_method(Compiler *compiler, TypeSymbol *type, const char *signature);
FieldSymbol *symbol_known_field(Compiler *compiler, TypeSymbol *type, const char *name);

/* Whether code in `within` may use the symbol. `through` is the type of the instance, for the
   protected rule, or NULL. */
bool symbol_is_accessible(Compiler *compiler, Symbol *symbol, Symbol *within, TypeSymbol *through);

/* `this` of an instance method, made on first use: by reference in a struct. NULL if static. */
ParameterSymbol *symbol_this_parameter(Compiler *compiler, MethodSymbol *method);

/* Whether it is the constructor by which a record class is cloned. */
bool symbol_is_copy_constructor(const MethodSymbol *method);

/* NULL unless the field is const; NULL also after an error. */
const Constant *symbol_field_constant(Compiler *compiler, FieldSymbol *field);

/* Of a SYMBOL_OPTIONAL parameter; never NULL. It is of the parameter's type, or its underlying
   type if that is nullable. */
const Constant *symbol_default_value(Compiler *compiler, ParameterSymbol *parameter);

/* Of a method or an indexer; none for anything else. */
ParameterSymbols symbol_parameters(const Symbol *member);

static inline bool symbol_is_overloadable(const Symbol *member) {
    return member->kind == SYMBOL_METHOD ||
           (member->kind == SYMBOL_PROPERTY && as_property(member)->parameters.count > 0);
}

/* Whether its signature has an error, after which more errors about it would only mislead. */
bool symbol_mentions_error(const Symbol *member);

/* ---- Overriding (symbols/overrides.c) ---- */

/* What an override overrides directly (a method, property or event), or NULL. */
Symbol *symbol_overridden(Compiler *compiler, Symbol *member);

/* The method that first declared the virtual slot, as calls name it; keeps type arguments. */
MethodSymbol *symbol_least_overridden(Compiler *compiler, MethodSymbol *method);

/* The property's own accessor or else the nearest that it overrides; or NULL. */
MethodSymbol *symbol_getter(Compiler *compiler, PropertySymbol *property);
MethodSymbol *symbol_setter(Compiler *compiler, PropertySymbol *property);

/* Whether two methods have the same arity, parameter types and by-reference parameters. */
bool symbol_same_signature(Compiler *compiler, MethodSymbol *a, MethodSymbol *b);

/* The method of a class or struct that implements an interface's, or NULL. */
MethodSymbol *symbol_find_implementation(Compiler *compiler, TypeSymbol *type,
                                         MethodSymbol *interface_method);

/* The nearest visible member of a base class with the same name and shape, or NULL. */
Symbol *symbol_find_inherited(Compiler *compiler, Symbol *member);

/* Whether the type's own list of interfaces leads to this one. */
bool symbol_lists_interface(Compiler *compiler, TypeSymbol *type, const TypeSymbol *interface);

/* `b`'s type or result as `a` would spell it: with `a`'s type parameters if they are methods. */
TypeSymbol *symbol_comparable_type(Compiler *compiler, const Symbol *a, Symbol *b);

/* Of the interfaces' own implementations of a method, one that no other is more specific than.
   `*rival` is set if there is another such. */
MethodSymbol *symbol_default_implementation(Compiler *compiler, TypeSymbol *type,
                                            MethodSymbol *wanted, MethodSymbol **rival);

/* Of the results and parameters of two methods with the same signature. */
bool symbol_same_ref_kinds(const MethodSymbol *a, const MethodSymbol *b);

/* Methods, properties or events of one kind, with the same parameters. */
bool symbol_same_shape(Compiler *compiler, Symbol *a, Symbol *b);

/* ---- Attributes (symbols/attributes.c) ---- */

Attribute *symbol_attributes(Compiler *compiler, Symbol *symbol);

/* By the class's simple name, as "ConditionalAttribute"; NULL if absent. */
Attribute *symbol_find_attribute(Compiler *compiler, Symbol *symbol, const char *name);

/* Reports the use of what is marked [Obsolete(message, true)], unless `within` is obsolete too. */
void symbol_check_obsolete(Compiler *compiler, Symbol *symbol, Symbol *within, Location location);

/* By spelling alone, as "IndexerName", for the few that shape a declaration. */
Syntax *attribute_syntax_named(Syntax *attributes, const char *name);
void attributes_check_deferred(Compiler *compiler);

/* Those of the assembly and the module. */
void attributes_bind_global(Compiler *compiler);

/* ---- What these need from the binder (expressions/constants.c) ---- */

/* The value of a constant expression converted to `type`, or NULL after reporting why not. `owner`
   is a const field, an enum member (`type` is then the underlying type, as which the enum's other
   members count) or an optional parameter (`default` and `new S()` give KNOWN_OBJECT). */
const Constant *bind_constant_value(Compiler *compiler, Symbol *owner, TypeSymbol *type,
                                    Syntax *expression);

/* Chooses the constructor of `attribute->type` and fills in the arguments; false after an error. */
bool bind_attribute_arguments(Compiler *compiler, NameScope scope, Syntax *syntax,
                              Attribute *attribute);

#endif

/* Makes symbols from the syntax of declarations. */
#ifndef COMPILER_BIND_DECLARE_H
#define COMPILER_BIND_DECLARE_H

#include "compiler/bind/check.h"
#include "compiler/bind/display.h"
#include "compiler/bind/import.h"
#include "compiler/bind/members.h"
#include "compiler/bind/names.h"
#include "compiler/bind/synthesize.h"

/* ---- The passes, in order ---- */

void symbols_start(Compiler *compiler);

/* Makes the namespaces and types of a file; needs nothing else. */
void declare_unit(Compiler *compiler, Syntax *unit);

/* Gives all types their bases, constraints and members. */
void declare_all_members(Compiler *compiler);

/* Checks what needs all declarations, and marks the methods that implement interfaces. */
void declare_check_all(Compiler *compiler);
void declare_entry_point(Compiler *compiler);

/* All those passes for a generated type of the global namespace, when they are over. */
TypeSymbol *declare_late_type(Compiler *compiler, Syntax *syntax, Imports *imports);

/* ---- What function bodies declare ---- */

/* A local function with its modifiers, type parameters, constraints, result and parameters. */
MethodSymbol *symbol_declare_local_function(Compiler *compiler, NameScope scope, Syntax *syntax);

/* Appends a parameter with its modifiers and default. `type` stays NULL if none is written. */
ParameterSymbol *symbol_declare_parameter(Compiler *compiler, MethodSymbol *method, Syntax *syntax);

/* Whether a parameter or local is a reference, or might hold one. */
bool symbol_may_be_scoped(const Symbol *variable);

/* ---- What the files of declare/ share ---- */

/* Reports modifiers other than `allowed`, and sets the symbol's access and flags. */
void declare_modifiers(Compiler *compiler, Symbol *symbol, uint32_t modifiers, uint32_t allowed,
                       Accessibility unwritten);

enum {
    MODIFIERS_VIRTUAL = MODIFIER_ABSTRACT | MODIFIER_VIRTUAL | MODIFIER_OVERRIDE | MODIFIER_SEALED,
    SYMBOL_OVERRIDABLE = SYMBOL_ABSTRACT | SYMBOL_VIRTUAL | SYMBOL_OVERRIDE,
};

TypeSymbols declare_type_parameters(Compiler *compiler, Symbol *owner, Syntax *parameters,
                                    Syntax *clauses);
void declare_members(Compiler *compiler, TypeSymbol *type);
void declare_bases(Compiler *compiler, TypeSymbol *type);
void declare_member(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports);

/* Modifiers of a method, property or event, with what its type and `explicit_interface` imply.
   Returns that interface, if any. */
TypeSymbol *declare_member_modifiers(Compiler *compiler, Symbol *member, uint32_t modifiers,
                                     Syntax *explicit_interface, bool has_body);

/* Finds what an explicit implementation implements, and renames it after the interface. */
void declare_explicit_implementation(Compiler *compiler, Symbol *member, TypeSymbol *interface);

/* For a field, property, parameter or result: refuses void and static classes. */
TypeSymbol *declare_variable_type(Compiler *compiler, Symbol *variable, Syntax *syntax);

void declare_parameters(Compiler *compiler, MethodSymbol *method, Syntax *parameters);
ParameterSymbol *declare_parameter_copy(Compiler *compiler, MethodSymbol *method,
                                        const ParameterSymbol *original);
void declare_body(Compiler *compiler, MethodSymbol *method, Syntax *syntax);
void declare_method(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports);
void declare_delegate_members(Compiler *compiler, TypeSymbol *type);

/* "+" for "op_Addition"; NULL for any other name. */
const char *operator_spelling(const char *name);

void declare_property(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports);
void declare_event(Compiler *compiler, TypeSymbol *type, Syntax *syntax, Imports *imports);
bool accessors_have_body(const Syntax *property);

/* An accessor that is not yet a member, with its property's or event's modifiers. */
MethodSymbol *declare_new_accessor(Compiler *compiler, Symbol *owner, MethodSymbolKind kind);
void declare_automatic(MethodSymbol *accessor);
void declare_backing_field(Compiler *compiler, PropertySymbol *property);

/* The getter and setter, or the adder and remover; none for NULL or any other symbol. */
typedef struct AccessorPair {
    MethodSymbol *first, *second;
} AccessorPair;

AccessorPair symbol_accessors(const Symbol *member);

/* As in metadata; an explicit implementation's lacks its interface. */
const char *symbol_indexer_name(const PropertySymbol *indexer);

void declare_extension_class(Compiler *compiler, TypeSymbol *type);
void declare_extension_block(Compiler *compiler, TypeSymbol *type, Syntax *syntax,
                             Imports *imports);

bool partial_is_defining(const Syntax *member);

/* How many ordinals a part of a partial member takes with its accessors; 0 for any other member. */
uint32_t partial_ordinal_count(const Syntax *member);
void partial_check_defined(Compiler *compiler, const Symbol *member);

/* Returns whether the member was merged into another, and so is no member of its own. */
bool partial_merge(Compiler *compiler, Symbol *member, bool is_defining);

/* What a record has before the members that the user wrote, and after them. */
void declare_record_properties(Compiler *compiler, TypeSymbol *record);
void declare_record_methods(Compiler *compiler, TypeSymbol *record);

/* ---- declare/entry_point.c ---- */

void declare_program_class(Compiler *compiler);
void declare_top_level_method(Compiler *compiler);

#endif

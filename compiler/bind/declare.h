/* What the files that implement symbols.h share, and what the driver calls to declare a program. */
#ifndef COMPILER_BIND_DECLARE_H
#define COMPILER_BIND_DECLARE_H

#include "compiler/bind/symbols.h"
#include "vm/image/signature.h"

#define REPORT(compiler, ...) diagnostics_error((compiler)->diagnostics, __VA_ARGS__)

/* The states of what is computed on first use and may need itself. */
enum { UNRESOLVED, RESOLVING, RESOLVED };

/* How deep type arguments and array elements may nest, which is a little less than the VM allows;
   and how deep structs may lie in structs. */
enum { DEEPEST_TYPE = 120, DEEPEST_STRUCT = 250 };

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

/* ---- synthesize.c ---- */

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

/* ---- types.c ---- */

/* Sets `known` on a top-level type of the core library. */
void symbol_recognize(Compiler *compiler, TypeSymbol *type);
const char *known_type_keyword(KnownType known);

/* ELEMENT_END and KNOWN_NONE for what is not a primitive, void, string or object. */
ElementType element_of_known_type(KnownType known);
KnownType known_type_of_element(ElementType element);

/* A `ref` field counts as an object. */
TypeSymbols symbol_instance_field_types(Compiler *compiler, TypeSymbol *definition);
NamespaceSymbol *symbol_find_namespace(Compiler *compiler, const char *full_name, bool create);

/* ---- construct.c ---- */

/* From the type parameters of a method's definition and of its types to what stands for them.
   `outer` is storage that must live as long as the result. */
Substitution symbol_method_substitution(const MethodSymbol *method, Substitution *outer);

/* ---- display.c ---- */

/* "ref ", "out "... or "". */
const char *symbol_ref_prefix(RefKind kind);

/* ---- members.c ---- */

/* Of a method or an indexer; none for anything else. */
ParameterSymbols symbol_parameters(const Symbol *member);

/* Whether its signature has an error, after which more errors about it would only mislead. */
bool symbol_mentions_error(const Symbol *member);

/* ---- overrides.c ---- */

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

/* ---- usings.c ---- */

Imports *imports_new(Compiler *compiler, Imports *parent, NamespaceSymbol *space, Syntax *node);

/* False while the directives are being resolved, since they do not see each other. */
bool imports_resolve(Compiler *compiler, Imports *imports);

/* False for a `file` type of another file. */
bool symbol_is_visible_from(const Symbol *symbol, const Imports *imports);

/* ---- resolve.c ---- */

/* What stands before the last dot or `::` of a name; NULL for a simple name. */
Symbol *symbol_resolve_qualifier(Compiler *compiler, NameScope scope, Syntax *syntax);

/* A nested type that a lookup passed over. `container` may be NULL. */
Symbol *symbol_lookup_inaccessible(Compiler *compiler, NameScope scope, Symbol *container,
                                   Name name, uint32_t arity);

/* ---- missing.c ---- */

/* Whether .NET has it, whatever hoist's library has. */
bool framework_has_namespace(const char *full_name);

/* ---- constraints.c ---- */

void constraints_declare_flags(Compiler *compiler, TypeSymbols parameters, Syntax *clauses);
void constraints_resolve(Compiler *compiler, TypeSymbol *parameter);
void constraints_resolve_all(Compiler *compiler, TypeSymbols parameters);

/* The method whose constraints an override or explicit implementation inherits, or NULL. */
MethodSymbol *constraints_source(Compiler *compiler, MethodSymbol *method);

/* Now, or once all declarations are known. */
void constraints_check_type(Compiler *compiler, TypeSymbol *type, Location location);
void constraints_check_deferred(Compiler *compiler);

/* ---- declare_*.c ---- */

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

/* ---- entry_point.c ---- */

void declare_program_class(Compiler *compiler);
void declare_top_level_method(Compiler *compiler);

/* ---- attributes.c ---- */

/* By spelling alone, as "IndexerName", for the few that shape a declaration. */
Syntax *attribute_syntax_named(Syntax *attributes, const char *name);
void attributes_check_deferred(Compiler *compiler);

/* Those of the assembly and the module. */
void attributes_bind_global(Compiler *compiler);

/* ---- check_*.c ---- */

/* What a rule finds wrong: an error's code, and the end of its message. */
typedef struct Problem {
    const char *code, *text;
} Problem;

#define NO_PROBLEM ((Problem){0})

/* At the symbol, after its name; NO_PROBLEM reports nothing. */
void report_problem(Compiler *compiler, const Symbol *member, Problem problem);

/* System.Runtime.InteropServices.LayoutKind */
enum { LAYOUT_SEQUENTIAL = 0, LAYOUT_EXPLICIT = 2 };

Problem check_operator(Compiler *compiler, MethodSymbol *method, TypeSymbol *owner);
Problem check_attribute(Compiler *compiler, Symbol *symbol, const Attribute *attribute);
void check_field_offsets(Compiler *compiler, TypeSymbol *type);
void check_async_signature(Compiler *compiler, MethodSymbol *method);

/* After binding, which gives structs fields for the parameters that they capture. */
void check_captured_layouts(Compiler *compiler);
void check_inheritance(Compiler *compiler, TypeSymbol *type);
void check_members(Compiler *compiler, TypeSymbol *type);
void check_extension_operators(Compiler *compiler, TypeSymbol *block);

/* Accessibility and variance of the types that a type or member mentions. */
void check_signature(Compiler *compiler, Symbol *symbol);

/* ---- import.c ---- */

void import_start(Compiler *compiler, const Image *library);

/* These publish what the library has of this name. */
void import_types_named(Compiler *compiler, NamespaceSymbol *space, Name name);
void import_members_named(Compiler *compiler, TypeSymbol *type, Name name);
void import_all_members(Compiler *compiler, TypeSymbol *type);
void import_base(Compiler *compiler, TypeSymbol *type);
void import_interfaces(Compiler *compiler, TypeSymbol *type);
TypeSymbols import_field_types(Compiler *compiler, TypeSymbol *type);
void import_constraints(Compiler *compiler, TypeSymbol *parameter);
void import_extension_classes(Compiler *compiler, NamespaceSymbol *space);
const Constant *import_constant(Compiler *compiler, Symbol *symbol);

/* Those whose class has this simple name, or all of them for NULL. */
Attribute *import_attributes(Compiler *compiler, Symbol *symbol, const char *name);

/* The assembly that .NET's compilers name for a library type. */
const char *import_assembly_of(Compiler *compiler, TypeSymbol *type);

#endif

/* Questions about types, and making types from others. */
#ifndef COMPILER_BIND_TYPES_H
#define COMPILER_BIND_TYPES_H

#include "compiler/bind/compilation.h"
#include "vm/image/signature.h"

/* ---- Questions (symbols/types.c) ---- */

/* Reports a type that the library lacks, and gives the error type. */
TypeSymbol *symbol_load_known_type(Compiler *compiler, KnownType known);

static inline TypeSymbol *symbol_known_type(Compiler *compiler, KnownType known) {
    TypeSymbol *type = compiler->known_types[known];
    return type ? type : symbol_load_known_type(compiler, known);
}

/* Any other top-level type, as ("System", "Func", 3); NULL if there is none. */
TypeSymbol *symbol_find_type(Compiler *compiler, const char *space, const char *name,
                             uint32_t arity);

static inline TypeSymbol *symbol_type_definition(const TypeSymbol *type) {
    return (TypeSymbol *)type->symbol.definition;
}

/* The identity conversion. */
static inline bool symbol_same_type(const TypeSymbol *a, const TypeSymbol *b) {
    return a->plain == b->plain;
}

/* char counts as integral, and decimal as numeric. */
static inline bool known_is_integral(KnownType known) {
    return known >= KNOWN_CHAR && known <= KNOWN_UINTPTR;
}

static inline bool known_is_numeric(KnownType known) {
    return known >= KNOWN_CHAR && known <= KNOWN_DECIMAL;
}

static inline bool known_is_real(KnownType known) {
    return known == KNOWN_SINGLE || known == KNOWN_DOUBLE;
}

static inline bool known_is_unsigned(KnownType known) {
    return known_is_integral(known) && (known - KNOWN_CHAR) % 2 == 0;
}

/* T for `T?`, else NULL. */
static inline TypeSymbol *symbol_nullable_underlying(const TypeSymbol *type) {
    return type->known == KNOWN_NULLABLE ? type->arguments.items[0] : NULL;
}

/* An enum's underlying type; any other type itself. */
static inline TypeSymbol *symbol_enum_underlying(TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_ENUM ? type->element : type;
}

/* An unconstrained type parameter is neither. */
bool symbol_is_reference_type(Compiler *compiler, TypeSymbol *type);
bool symbol_is_value_type(Compiler *compiler, TypeSymbol *type);
bool symbol_is_unmanaged(Compiler *compiler, TypeSymbol *type);

/* NULL for object and interfaces; a type parameter's effective base class. */
TypeSymbol *symbol_base_type(Compiler *compiler, TypeSymbol *type);

/* Those it names itself; and those with everything that it and they inherit. The second works for
   arrays (IList<T>...) and type parameters too, and does not include an interface itself. */
TypeSymbols symbol_interfaces(Compiler *compiler, TypeSymbol *type);
TypeSymbols symbol_all_interfaces(Compiler *compiler, TypeSymbol *type);
TypeSymbols symbol_constraint_types(Compiler *compiler, TypeSymbol *type_parameter);

/* Whether `ancestor` is `type` or one of its base classes; whether it is among all interfaces. */
bool symbol_derives_from(Compiler *compiler, TypeSymbol *type, const TypeSymbol *ancestor);
bool symbol_implements(Compiler *compiler, TypeSymbol *type, const TypeSymbol *interface);

/* Whether, after an error, it might inherit anything, so that nothing it lacks is worth reporting.
   False for NULL. */
bool symbol_has_unknown_base(Compiler *compiler, TypeSymbol *type);

/* NULL unless it is a delegate type. */
MethodSymbol *symbol_delegate_invoke(Compiler *compiler, TypeSymbol *type);

/* A tuple's elements, through TRest; none for any other type. */
TypeSymbols symbol_tuple_elements(Compiler *compiler, const TypeSymbol *type);
bool symbol_is_tuple(const TypeSymbol *type);

/* Whether the type parameter is the type, or is anywhere inside it. */
bool symbol_type_mentions(const TypeSymbol *type, const TypeSymbol *parameter);

/* The one of this name among the last `count` type parameters, or NULL. */
static inline Symbol *symbol_find_type_parameter(TypeSymbols parameters, uint32_t count,
                                                 Name name) {
    for (uint32_t i = parameters.count - count; i < parameters.count; i++)
        if (parameters.items[i]->symbol.name == name) return &parameters.items[i]->symbol;
    return NULL;
}

/* T for a struct that is an inline array of T, else NULL. */
TypeSymbol *symbol_inline_element(Compiler *compiler, TypeSymbol *type);

/* The nearest type around the symbol, or the symbol itself if it is one; NULL if none. */
TypeSymbol *symbol_enclosing_type(const Symbol *symbol);

/* Sets `known` on a top-level type of the core library. */
void symbol_recognize(Compiler *compiler, TypeSymbol *type);
const char *known_type_keyword(KnownType known);

/* ELEMENT_END and KNOWN_NONE for what is not a primitive, void, string or object. */
ElementType element_of_known_type(KnownType known);
KnownType known_type_of_element(ElementType element);

/* A `ref` field counts as an object. */
TypeSymbols symbol_instance_field_types(Compiler *compiler, TypeSymbol *definition);
NamespaceSymbol *symbol_find_namespace(Compiler *compiler, const char *full_name, bool create);

/* An identity, implicit reference, boxing or type parameter conversion, as constraints ask. */
bool conversion_is_reference_or_boxing(Compiler *compiler, TypeSymbol *from, TypeSymbol *to);

/* ---- Making types, and substitution (symbols/construct.c) ---- */

/* How deep type arguments and array elements may nest, which is a little less than the VM allows;
   and how deep structs may lie in structs. */
enum { DEEPEST_TYPE = 250, DEEPEST_STRUCT = 250 };

/* `arguments` are as many as the definition's, outer types' first. They are copied. */
TypeSymbol *symbol_construct(Compiler *compiler, TypeSymbol *definition,
                             TypeSymbol *const *arguments);

/* For a generic known type with one type parameter. */
TypeSymbol *symbol_construct_known(Compiler *compiler, KnownType known, TypeSymbol *argument);
TypeSymbol *symbol_array_of(Compiler *compiler, TypeSymbol *element, uint32_t rank);

/* `names` may be NULL, and so may any of them. */
TypeSymbol *symbol_tuple_of(Compiler *compiler, TypeSymbol *const *elements, const Name *names,
                            uint32_t count);

/* Replaces each of `from` by its `to`, and does the same for `next` at once. */
typedef struct Substitution {
    TypeSymbols from;
    TypeSymbol *const *to;
    const struct Substitution *next;
} Substitution;

TypeSymbol *symbol_substitute(Compiler *compiler, TypeSymbol *type, const Substitution *map);

/* From the type's definition to the type. */
static inline Substitution symbol_substitution_of(const TypeSymbol *type) {
    return (Substitution){symbol_type_definition(type)->arguments, type->arguments.items, NULL};
}

/* A member (of any construction of the type) as a member of `type`. Interned. */
Symbol *symbol_as_member_of(Compiler *compiler, Symbol *member, TypeSymbol *type);

/* Interned. Constructing a method with its own type parameters gives the method. */
MethodSymbol *symbol_construct_method(Compiler *compiler, MethodSymbol *method,
                                      TypeSymbol *const *arguments);

/* From the type parameters of a method's definition and of its types to what stands for them.
   `outer` is storage that must live as long as the result. */
Substitution symbol_method_substitution(const MethodSymbol *method, Substitution *outer);

/* ---- Constraints (symbols/constraints.c) ---- */

/* For a constructed type or method. With a location, a failure is reported there. */
bool symbol_satisfies_constraints(Compiler *compiler, Symbol *constructed,
                                  const Location *location);

void constraints_declare_flags(Compiler *compiler, TypeSymbols parameters, Syntax *clauses);
void constraints_resolve(Compiler *compiler, TypeSymbol *parameter);
void constraints_resolve_all(Compiler *compiler, TypeSymbols parameters);

/* The method whose constraints an override or explicit implementation inherits, or NULL. */
MethodSymbol *constraints_source(Compiler *compiler, MethodSymbol *method);

/* Now, or once all declarations are known. */
void constraints_check_type(Compiler *compiler, TypeSymbol *type, Location location);
void constraints_check_deferred(Compiler *compiler);

#endif

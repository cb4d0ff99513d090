/* What names in C# stand for, and the state of one compilation. Symbols other than locals
   live in the compiler's `arena`, and so must all that they point to, bodies aside.

   Types are interned: equal types are one pointer. Tuple element names are part of a type, so
   `(int a, int b)` and `(int, int)` are two; they share `plain`, which `symbol_same_type` compares.
   Nullable reference annotations are dropped.

   A generic definition is also its own instance type: inside `List<T>`, `List<T>` is the
   definition. Type parameters are known by identity, not position, so a synthesized type or method
   may list type parameters that another declared, and code moves into it without substitution.

   A member's signature is complete when a function here hands the member out. What is costlier
   (bases, constraints, constants, attributes) is behind functions, and computed on first use. */
#ifndef COMPILER_BIND_SYMBOLS_H
#define COMPILER_BIND_SYMBOLS_H

#include "compiler/bind/options.h"
#include "compiler/syntax/syntax.h"
#include "vm/base/decimal.h"
#include "vm/base/diagnostics.h"
#include "vm/base/table.h"

typedef struct Compiler Compiler;
typedef struct Symbol Symbol;
typedef struct NamespaceSymbol NamespaceSymbol;
typedef struct TypeSymbol TypeSymbol;
typedef struct MethodSymbol MethodSymbol;
typedef struct FieldSymbol FieldSymbol;
typedef struct PropertySymbol PropertySymbol;
typedef struct EventSymbol EventSymbol;
typedef struct ParameterSymbol ParameterSymbol;
typedef struct LocalSymbol LocalSymbol;
typedef struct Imports Imports;
struct Bound;

typedef VECTOR(Symbol *) Symbols;
typedef VECTOR(TypeSymbol *) TypeSymbols;
typedef VECTOR(MethodSymbol *) MethodSymbols;
typedef VECTOR(ParameterSymbol *) ParameterSymbols;
typedef VECTOR(LocalSymbol *) LocalSymbols;

typedef enum KnownType {
    KNOWN_NONE,
#define KNOWN(id, space, name, arity, keyword) KNOWN_##id,
#include "compiler/bind/known_types.def"
#undef KNOWN
    KNOWN_COUNT
} KnownType;

/* ---- Constants ---- */

/* `kind` is KNOWN_BOOLEAN..KNOWN_DECIMAL (an enum's underlying type), KNOWN_STRING, or
   KNOWN_OBJECT for null and for the default value of a struct or type parameter. */
typedef struct Constant {
    KnownType kind;
    union {
        int64_t integer; /* bool and char too; extended by the sign of `kind` */
        double real;     /* a float is already rounded */
        DecimalValue decimal;
        Utf16 string;
    };
} Constant;

/* ---- Symbols ---- */

typedef enum SymbolKind {
    SYMBOL_NAMESPACE,
    SYMBOL_TYPE,
    SYMBOL_METHOD,
    SYMBOL_FIELD,
    SYMBOL_PROPERTY,
    SYMBOL_EVENT,
    SYMBOL_PARAMETER,
    SYMBOL_LOCAL,
} SymbolKind;

typedef enum Accessibility {
    ACCESS_PRIVATE,
    ACCESS_PRIVATE_PROTECTED,
    ACCESS_INTERNAL,
    ACCESS_PROTECTED,
    ACCESS_PROTECTED_INTERNAL,
    ACCESS_PUBLIC,
} Accessibility;

typedef enum RefKind { REF_NONE, REF_REF, REF_OUT, REF_IN, REF_READONLY } RefKind;

/* Implied modifiers are set too: a const is static, an interface's bodiless method abstract. */
enum {
    SYMBOL_STATIC = 1 << 0,
    SYMBOL_ABSTRACT = 1 << 1,
    SYMBOL_VIRTUAL = 1 << 2,
    SYMBOL_OVERRIDE = 1 << 3,
    SYMBOL_SEALED = 1 << 4,
    SYMBOL_READONLY = 1 << 5, /* field, struct, struct member; a foreach or using local */
    SYMBOL_CONST = 1 << 6,
    SYMBOL_VOLATILE = 1 << 7,
    SYMBOL_EXTERN = 1 << 8,
    SYMBOL_ASYNC = 1 << 9,
    SYMBOL_ITERATOR = 1 << 10, /* its own body has a `yield` */
    SYMBOL_PARTIAL = 1 << 11,
    SYMBOL_REQUIRED = 1 << 12,
    SYMBOL_REF_STRUCT = 1 << 13,
    SYMBOL_RECORD = 1 << 14,
    SYMBOL_EXTENSION = 1 << 15, /* a method with a `this` parameter, or a class that has one */
    SYMBOL_INIT_ONLY = 1 << 16, /* an `init` accessor */
    SYMBOL_PARAMS = 1 << 17,
    SYMBOL_OPTIONAL = 1 << 18,
    SYMBOL_SCOPED = 1 << 19,
    SYMBOL_IMPORTED = 1 << 20,
    SYMBOL_GENERATED = 1 << 21, /* is emitted with [CompilerGenerated] */
    SYMBOL_IMPLICIT = 1 << 22,  /* was not written by the user */
    SYMBOL_ANONYMOUS = 1 << 23, /* an anonymous type or a synthesized delegate type */
    SYMBOL_FILE_LOCAL = 1 << 24,
    SYMBOL_IMPLEMENTS = 1 << 25, /* a method that implicitly implements an interface's */
    SYMBOL_EXPLICIT = 1 << 26,   /* an explicit interface implementation */
    SYMBOL_DEFINED = 1 << 27,    /* a partial member whose defining part has been met */
};

/* Where names in a declaration are looked up: `symbol` and its containers (their type parameters
   and nested types), then the namespaces and using directives around it. */
typedef struct NameScope {
    Symbol *symbol;
    Imports *imports;
} NameScope;

typedef struct AttributeArgument {
    Symbol *member; /* the field or property that a named argument sets */
    TypeSymbol *type;
    const Constant *constant;           /* one of these three */
    TypeSymbol *type_value;             /* typeof */
    struct AttributeArgument *elements; /* an array */
    uint32_t element_count;
} AttributeArgument;

typedef struct Attribute {
    TypeSymbol *type;
    MethodSymbol *constructor;
    VECTOR(AttributeArgument) arguments; /* one for each parameter, then the named ones */
    bool is_on_return;
    struct Attribute *next;
} Attribute;

/* The first field of every kind of symbol. */
struct Symbol {
    SymbolKind kind : 8;
    Accessibility access : 8;
    RefKind ref_kind : 8; /* of a variable or a result; `ref readonly` is REF_READONLY */
    bool has_attributes;  /* `attributes` is computed */
    uint32_t flags;
    Name name;          /* as in metadata (".ctor", "op_Addition", "get_X"), with no `N */
    Symbol *container;  /* constructed, for a member of a constructed type */
    Symbol *definition; /* with nothing substituted; a definition is its own */
    TypeSymbol *type;   /* of a variable, property or event; a method's result */
    Symbol *next_named; /* the container's next member of this name */
    Syntax *syntax;     /* the declaration, or a field's or local's declarator; may be NULL */
    Location location;  /* of the name */
    Imports *imports;
    Syntax *attribute_syntax;
    Attribute *attributes;
    uint32_t token;   /* a definition's row in the image that it comes from or goes to */
    uint32_t ordinal; /* among its type's members as Roslyn counts, or among parameters */
};

struct NamespaceSymbol {
    Symbol symbol;
    const char *full_name; /* "" for the global namespace */
    Map members;
    TypeSymbols extension_classes;
    uint32_t first_library_type, library_types_end; /* tokens; 0 if the library has none here */
    bool is_declared;                               /* by the program */
    bool has_library_extensions;
};

typedef enum TypeSymbolKind {
    TYPE_SYMBOL_ERROR, /* already reported: converts to and from everything, silently */
    TYPE_SYMBOL_CLASS,
    TYPE_SYMBOL_STRUCT, /* void too */
    TYPE_SYMBOL_INTERFACE,
    TYPE_SYMBOL_ENUM,
    TYPE_SYMBOL_DELEGATE,
    TYPE_SYMBOL_ARRAY,
    TYPE_SYMBOL_PARAMETER,
} TypeSymbolKind;

/* A type parameter's variance and constraints other than types. */
enum {
    GENERIC_COVARIANT = 1 << 0,
    GENERIC_CONTRAVARIANT = 1 << 1,
    GENERIC_CLASS = 1 << 2,
    GENERIC_STRUCT = 1 << 3,
    GENERIC_NEW = 1 << 4,
    GENERIC_ALLOWS_REF_STRUCT = 1 << 5,
    GENERIC_UNMANAGED = 1 << 6,
};

typedef struct TypePart {
    Syntax *syntax;
    Imports *imports;
} TypePart;

/* What only a definition has. */
typedef struct TypeDeclaration {
    VECTOR(TypePart) parts;
    Symbols members; /* in declaration order; synthesized ones follow */
    MethodSymbol *primary_constructor, *static_constructor;
    Symbols initialized;  /* fields, properties and events with initializers, in order */
    Map explicit_methods; /* MethodSymbols, by the definition that they implement */
    TypeSymbols extension_blocks;
    ParameterSymbol *receiver; /* of an extension block, which is a nameless nested class */
    uint32_t next_ordinal;
    uint32_t last_search; /* the latest search for a cycle of bases that came here */
    uint32_t inheritance_depth;
    uint32_t explicit_size; /* of a synthesized struct that types constant data */
    uint32_t inline_array_length;
    bool has_all_members, has_nested_types, has_checked_layout;

} TypeDeclaration;

struct TypeSymbol {
    Symbol symbol;
    TypeSymbolKind kind : 8;
    KnownType known : 8;   /* the definition's: `int?` has KNOWN_NULLABLE */
    uint8_t rank;          /* of an array */
    uint8_t generic_flags; /* of a type parameter, whose position is symbol.ordinal */
    bool is_open;          /* mentions a type parameter */
    bool has_error;        /* mentions the error type */
    bool has_interfaces;
    bool is_known_unmanaged;
    bool has_unknown_base; /* a base or constraint of this definition had an error */
    uint8_t base_state;
    uint8_t depth;
    uint16_t part_count;   /* of the types inside it, were it written out */
    uint32_t arity;        /* how many of `arguments`, the last ones, are its own */
    TypeSymbols arguments; /* outer types' first; a definition's are its type parameters */
    TypeSymbol *element;   /* of an array; an enum's underlying type */
    TypeSymbol *plain;     /* this type with no tuple element names anywhere */
    Name *element_names;   /* of a tuple: NULL, or one for each element, NULL if unnamed */
    TypeDeclaration *declaration;

    /* Behind functions. A type parameter's `interfaces` are all its constraint types. */
    TypeSymbol *base;
    TypeSymbols interfaces;
    TypeSymbols *all_interfaces;
    Map members;
};

typedef enum MethodSymbolKind {
    METHOD_SYMBOL_ORDINARY,
    METHOD_SYMBOL_CONSTRUCTOR,
    METHOD_SYMBOL_STATIC_CONSTRUCTOR,
    METHOD_SYMBOL_DESTRUCTOR,
    METHOD_SYMBOL_OPERATOR,
    METHOD_SYMBOL_CONVERSION,
    METHOD_SYMBOL_GETTER,
    METHOD_SYMBOL_SETTER,
    METHOD_SYMBOL_ADDER,
    METHOD_SYMBOL_REMOVER,
    METHOD_SYMBOL_LOCAL_FUNCTION,
    METHOD_SYMBOL_LAMBDA,
} MethodSymbolKind;

/* Where a method's body comes from. */
typedef enum BodyKind {
    BODY_NONE,      /* abstract, extern, imported, a delegate's; or its maker sets `body` */
    BODY_SYNTAX,    /* `body_syntax`: a block or an expression */
    BODY_TOP_LEVEL, /* the compiler's `top_level_statements` */
    BODY_DEFAULT_CONSTRUCTOR, /* initializers, then base(); or static initializers alone */
    BODY_PRIMARY_CONSTRUCTOR, /* `syntax` is the type's declaration that has the parameters */
    BODY_AUTO_ACCESSOR,       /* reads or writes the backing field of `associated` */
    BODY_EVENT_ACCESSOR,
    BODY_RECORD_COPY_CONSTRUCTOR,
    BODY_RECORD_CLONE,
    BODY_RECORD_EQUALITY_CONTRACT,
    BODY_RECORD_TO_STRING,
    BODY_RECORD_PRINT_MEMBERS,
    BODY_RECORD_EQUALITY,
    BODY_RECORD_INEQUALITY,
    BODY_RECORD_GET_HASH_CODE,
    BODY_RECORD_EQUALS_OBJECT,
    BODY_RECORD_EQUALS_BASE,
    BODY_RECORD_EQUALS,
    BODY_RECORD_DECONSTRUCT,
    BODY_ANONYMOUS_CONSTRUCTOR,
    BODY_ANONYMOUS_EQUALS,
    BODY_ANONYMOUS_GET_HASH_CODE,
    BODY_ANONYMOUS_TO_STRING,
} BodyKind;

struct MethodSymbol {
    Symbol symbol;
    MethodSymbolKind kind : 8;
    BodyKind body_kind : 8;
    bool has_overridden; /* `overridden` is computed */
    ParameterSymbols parameters;
    TypeSymbols type_parameters;
    TypeSymbols type_arguments;  /* the type parameters, until it is constructed */
    MethodSymbol *unconstructed; /* the same member of the same type, without type arguments */
    Symbol *associated;          /* an accessor's property or event */
    MethodSymbol *overridden;
    MethodSymbol *chained; /* the constructor that `this(...)` calls, once that is bound */
    MethodSymbols explicitly_implemented;
    Syntax *body_syntax;
    struct Bound *body;              /* bound, then lowered in place, then emitted */
    ParameterSymbol *this_parameter; /* see symbol_this_parameter */
    TypeSymbol *state_machine;       /* set by lowering, for the attribute that names it */
    MethodSymbol *implementation;    /* of an extension block's member: the static method */
};

struct FieldSymbol {
    Symbol symbol;
    Syntax *initializer;
    const Constant *constant;
    Symbol *associated; /* the property, event or primary constructor parameter that it backs */
    uint8_t state;      /* of `constant` */
    Bytes data;         /* the content of a static field that is mapped from the image */
};

/* Indexers too: they have parameters, and are all named as the compiler's `indexer_name`. */
struct PropertySymbol {
    Symbol symbol;
    ParameterSymbols parameters;
    MethodSymbol *getter, *setter; /* its own: see symbol_getter for inherited ones */
    FieldSymbol *backing_field;    /* if automatic, or an accessor uses `field` */
    Syntax *initializer;
    ParameterSymbol *positional; /* the record parameter that initializes it */
};

struct EventSymbol {
    Symbol symbol;
    MethodSymbol *adder, *remover;
    FieldSymbol *backing_field; /* if field-like */
    Syntax *initializer;
};

/* `ordinal` counts from 0, without `this`. */
struct ParameterSymbol {
    Symbol symbol;
    bool is_this;
    Syntax *default_syntax;
    const Constant *default_value;
    FieldSymbol *capture_field; /* of a primary constructor's parameter that members use */
};

/* `container` is the method, local function or lambda. Temporaries have no name. */
struct LocalSymbol {
    Symbol symbol;
    const Constant *constant;
    bool is_read; /* set by the emitter */
};

#define SYMBOL_CAST(name, Type, wanted)                                  \
    static inline Type *name(const Symbol *symbol) {                     \
        return symbol && symbol->kind == wanted ? (Type *)symbol : NULL; \
    }

/* Each gives NULL for NULL and for another kind of symbol. */
SYMBOL_CAST(as_namespace, NamespaceSymbol, SYMBOL_NAMESPACE)
SYMBOL_CAST(as_type, TypeSymbol, SYMBOL_TYPE)
SYMBOL_CAST(as_method, MethodSymbol, SYMBOL_METHOD)
SYMBOL_CAST(as_field, FieldSymbol, SYMBOL_FIELD)
SYMBOL_CAST(as_property, PropertySymbol, SYMBOL_PROPERTY)
SYMBOL_CAST(as_event, EventSymbol, SYMBOL_EVENT)
SYMBOL_CAST(as_parameter, ParameterSymbol, SYMBOL_PARAMETER)
SYMBOL_CAST(as_local, LocalSymbol, SYMBOL_LOCAL)

/* Whether any kind of symbol has any of the flags. */
#define SYMBOL_IS(any, wanted) ((((const Symbol *)(any))->flags & (wanted)) != 0)

/* ---- The compilation ---- */

enum { MOST_LAMBDA_TRIALS = 4096 };

struct Compiler {
    Arena *arena;
    Arena *body_arena; /* bound trees and what works on them; emptied once they are emitted */
    Diagnostics *diagnostics;
    CompilerOptions options;
    Names *names;
    VECTOR(Syntax *) units;    /* one for each file */
    struct Importer *importer; /* NULL when compiling the core library itself */
    NamespaceSymbol *global_namespace;
    TypeSymbols types;   /* every definition to emit, nested and synthesized ones included */
    Symbols new_members; /* of those types, since the emitter last looked */
    MethodSymbol *entry_point;
    MethodSymbols module_initializers;
    Attribute *assembly_attributes, *module_attributes;
    VECTOR(Syntax *) top_level_statements;
    TypeSymbol *error_type;
    Name constructor_name, indexer_name;
    Location location; /* of what is being compiled, for errors that have no better place */

    struct LoweringState *lowering_state;

    TypeSymbol *known_types[KNOWN_COUNT];
    Table interned;
    Map known_members;
    TextMap anonymous_types; /* definitions, by their shape */
    uint32_t anonymous_class_count, anonymous_delegate_count;
    Map declared_types;   /* by their syntax */
    Map expanded_queries; /* the calls that each query stands for */
    Map lambda_trials;    /* how often each lambda's body has been bound, by its syntax */
    Syntax *overtried_lambda;
    VECTOR(Imports *) all_imports;
    Imports *global_imports, *top_level_imports;
    TypeSymbol *program_class;
    VECTOR(struct ConstraintCheck) deferred_checks;
    VECTOR(struct ObsoleteUse) obsolete_uses;
    uint32_t base_search_count;
    uint32_t bases_in_progress, signatures_in_progress, constants_in_progress; /* nesting depths */
    bool is_declaring; /* not all members exist yet, so checks that need them are deferred */
    bool is_in_typeof, top_level_awaits;
    bool has_extension_blocks, has_instance_operators; /* without them, nothing looks for any */
};

static inline Name compiler_name(Compiler *compiler, const char *string) {
    return names_of(compiler->names, string);
}

/* ---- Questions about types (types.c) ---- */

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

/* T for a struct that is an inline array of T, else NULL. */
TypeSymbol *symbol_inline_element(Compiler *compiler, TypeSymbol *type);

/* The nearest type around the symbol, or the symbol itself if it is one; NULL if none. */
TypeSymbol *symbol_enclosing_type(const Symbol *symbol);

/* ---- Making types, and substitution (construct.c) ---- */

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

/* ---- Members (members.c) ---- */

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

/* ---- Overriding (overrides.c) ---- */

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

/* ---- Names of namespaces and types (resolve.c) ---- */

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

/* Reports the right error for a name that nothing declares, saying so if .NET has it and hoist
   does not. `container` is the namespace or type before the dot, or NULL. `code` is used when the
   name is plainly unknown: CS0103, CS0246, CS0234, CS0426, CS0117 or CS1061. */
void symbol_report_missing(Compiler *compiler, NameScope scope, Symbol *container, Name name,
                           uint32_t arity, Location location, const char *code);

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

/* ---- Constraints (constraints.c) ---- */

/* For a constructed type or method. With a location, a failure is reported there. */
bool symbol_satisfies_constraints(Compiler *compiler, Symbol *constructed,
                                  const Location *location);

/* ---- Attributes (attributes.c) ---- */

Attribute *symbol_attributes(Compiler *compiler, Symbol *symbol);

/* By the class's simple name, as "ConditionalAttribute"; NULL if absent. */
Attribute *symbol_find_attribute(Compiler *compiler, Symbol *symbol, const char *name);

/* Reports the use of what is marked [Obsolete(message, true)], unless `within` is obsolete too. */
void symbol_check_obsolete(Compiler *compiler, Symbol *symbol, Symbol *within, Location location);

/* ---- Names for messages (display.c) ---- */

/* As Roslyn's messages have them: `List<int>`, `Program.Add(int, ref string)`, `C.field`. */
const char *symbol_display(Compiler *compiler, const Symbol *symbol);
const char *symbol_display_type(Compiler *compiler, const TypeSymbol *type);

/* With namespaces: `System.Collections.Generic.List<int>`. */
const char *symbol_qualified_name(Compiler *compiler, const TypeSymbol *type);

/* As the names of explicit implementations start: `System.IComparable<System.Int32>`. */
const char *symbol_explicit_prefix(Compiler *compiler, const TypeSymbol *interface);

/* ---- Making symbols (synthesize.c) ---- */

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

/* ---- The classes of read-only collection expressions (read_only_lists.c) ---- */

typedef enum ListContent { LIST_OF_ONE, LIST_OF_ARRAY, LIST_OF_LIST } ListContent;

/* Its one constructor takes the element, or the array or List that holds them. */
TypeSymbol *symbol_read_only_list_of(Compiler *compiler, TypeSymbol *element, ListContent content);

/* ---- Signatures from syntax (declare_methods.c) ---- */

/* A local function with its modifiers, type parameters, constraints, result and parameters. */
MethodSymbol *symbol_declare_local_function(Compiler *compiler, NameScope scope, Syntax *syntax);

/* Appends a parameter with its modifiers and default. `type` stays NULL if none is written. */
ParameterSymbol *symbol_declare_parameter(Compiler *compiler, MethodSymbol *method, Syntax *syntax);

/* Whether a parameter or local is a reference, or might hold one. */
bool symbol_may_be_scoped(const Symbol *variable);

/* ---- What symbols need from the binder, which defines these ---- */

/* The value of a constant expression converted to `type`, or NULL after reporting why not. `owner`
   is a const field, an enum member (`type` is then the underlying type, as which the enum's other
   members count) or an optional parameter (`default` and `new S()` give KNOWN_OBJECT). */
const Constant *bind_constant_value(Compiler *compiler, Symbol *owner, TypeSymbol *type,
                                    Syntax *expression);

/* Chooses the constructor of `attribute->type` and fills in the arguments; false after an error. */
bool bind_attribute_arguments(Compiler *compiler, NameScope scope, Syntax *syntax,
                              Attribute *attribute);

/* An identity, implicit reference, boxing or type parameter conversion, as constraints ask. */
bool conversion_is_reference_or_boxing(Compiler *compiler, TypeSymbol *from, TypeSymbol *to);

#endif

/* What names in C# stand for, and the state of one compilation. Symbols other than locals
   live in the compiler's `arena`, and so must all that they point to, bodies aside.

   Types are interned: equal types are one pointer. Tuple element names are part of a type, so
   `(int a, int b)` and `(int, int)` are two; they share `plain`, which `symbol_same_type` compares.
   Nullable reference annotations are dropped.

   A generic definition is also its own instance type: inside `List<T>`, `List<T>` is the
   definition. Type parameters are known by identity, not position, so a synthesized type or method
   may list type parameters that another declared, and code moves into it without substitution.

   A member's signature is complete when a function of members.h hands it out. What is costlier
   (bases, constraints, constants, attributes) is behind functions, and computed on first use. */
#ifndef COMPILER_BIND_SYMBOLS_H
#define COMPILER_BIND_SYMBOLS_H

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

#endif

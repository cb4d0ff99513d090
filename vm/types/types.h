/* The loader: modules, and the types, methods and fields made from their metadata.

   Types, methods and fields are interned, so equal means the same pointer, and live as long as
   the loader. Each is made when first named and filled in by stages, on request. A function that
   returns NULL or false leaves the reason in `loader->failure`, unless it says otherwise. */
#ifndef VM_TYPES_TYPES_H
#define VM_TYPES_TYPES_H

#include "vm/base/table.h"
#include "vm/image/signature.h"

typedef struct Loader Loader;
typedef struct Module Module;
typedef struct Type Type;
typedef struct Method Method;
typedef struct Field Field;

/* An offset from the base of the loader's region. Never 0. */
typedef uint32_t Handle;

/* Where things are in an object. The header is a uint32_t count and the Handle of the type. */
enum {
    OBJECT_TYPE_OFFSET = 4,
    OBJECT_HEADER_SIZE = 8, /* a class's first field, and a boxed value */
    STRING_LENGTH_OFFSET = 8,
    STRING_CHARS_OFFSET = 12,
    ARRAY_LENGTH_OFFSET = 8,
    ARRAY_DATA_OFFSET = 16, /* a vector's elements; else `rank` lengths, then as many bounds */
    DELEGATE_TARGET_OFFSET = 8,
    DELEGATE_METHOD_OFFSET = 16,
    DELEGATE_CACHE_OFFSET = 20,
};

enum {
    TYPE_MOST_LEAVES = 16,
    TYPE_DEEPEST_NESTING = 254,      /* of type arguments and element types */
    MOST_GENERIC_INSTANCES = 200000, /* of types, and again of methods */
    TYPE_LARGEST_VALUE = 1 << 24,
    ARRAY_HIGHEST_RANK = 32,
};

/* ---- Failures ---- */

/* Each with the exception that .NET throws for it. */
typedef enum FailureKind {
    FAILURE_NONE,
    FAILURE_MISSING_ASSEMBLY,  /* FileNotFoundException */
    FAILURE_MISSING_TYPE,      /* TypeLoadException */
    FAILURE_MISSING_METHOD,    /* MissingMethodException */
    FAILURE_MISSING_FIELD,     /* MissingFieldException */
    FAILURE_BAD_TYPE,          /* TypeLoadException */
    FAILURE_BAD_IMAGE,         /* BadImageFormatException */
    FAILURE_UNSUPPORTED,       /* NotSupportedException */
    FAILURE_NO_IMPLEMENTATION, /* EntryPointNotFoundException */
    FAILURE_AMBIGUOUS,         /* AmbiguousImplementationException */
    FAILURE_OUT_OF_MEMORY,     /* OutOfMemoryException */
} FailureKind;

typedef struct Failure {
    FailureKind kind;
    const char *message; /* lives as long as the loader */
} Failure;

static inline bool failure_is_missing(Failure failure) {
    return failure.kind >= FAILURE_MISSING_ASSEMBLY && failure.kind <= FAILURE_MISSING_FIELD;
}

/* ---- Types ---- */

/* How a value is held. An enum is held as its underlying type; native integers, unmanaged
   pointers and function pointers as I64. */
typedef enum Storage {
    STORAGE_NONE, /* void, and type parameters */
    STORAGE_I8,
    STORAGE_U8,
    STORAGE_I16,
    STORAGE_U16,
    STORAGE_I32,
    STORAGE_I64,
    STORAGE_F32,
    STORAGE_F64,
    STORAGE_OBJECT,
    STORAGE_BYREF, /* a managed pointer */
    STORAGE_STRUCT,
} Storage;

typedef enum KnownType {
    KNOWN_NONE,
#define PRIMITIVE(id, name, element, storage) KNOWN_##id,
#define KNOWN(id, space, name) KNOWN_##id,
#include "vm/types/known.def"
    KNOWN_COUNT
} KnownType;

typedef enum TypeKind {
    TYPE_KIND_CLASS,
    TYPE_KIND_INTERFACE,
    TYPE_KIND_VALUE,  /* primitives, enums, structs and void */
    TYPE_KIND_VECTOR, /* T[] */
    TYPE_KIND_ARRAY,  /* T[,] and T[*] */
    TYPE_KIND_BYREF,
    TYPE_KIND_POINTER,   /* also function pointers, as pointers to void */
    TYPE_KIND_PARAMETER, /* of a generic type or method */
} TypeKind;

typedef struct TypeList {
    Type **items;
    uint32_t count;
} TypeList;

typedef struct OffsetList {
    const uint32_t *items; /* ascending */
    uint32_t count;
} OffsetList;

/* A scalar inside a struct, however deeply nested. */
typedef struct Leaf {
    uint32_t offset;
    Storage storage;
    Field *field; /* the innermost one */
} Leaf;

typedef enum Initialization {
    INITIALIZATION_PENDING,
    INITIALIZATION_RUNNING,
    INITIALIZATION_DONE,
    INITIALIZATION_FAILED,
} Initialization;

struct Type {
    /* The VM's own caches. The loader leaves them zero. */
    uint32_t *answers;
    uint32_t answer_count;
    uint32_t cast_question;
    const void *drop;
    void *reflection_object;
    uint8_t initialization; /* an Initialization */
    uint8_t heap_shape, traced_shape, small_class;

    /* Always valid. */
    uint8_t kind;    /* a TypeKind */
    uint8_t storage; /* a Storage */
    uint8_t known;   /* a KnownType; instances have their definition's */
    uint8_t rank;    /* 1 for a vector */
    uint8_t nesting;
    bool is_open : 1; /* mentions a type parameter */
    /* Mentions a type that cannot be found. Only signatures yield these, so that a field or local
       of such a type does no harm until it is used: a class stays null, a struct is empty. */
    bool is_missing : 1;
    bool is_enum : 1;
    bool is_delegate : 1;
    bool is_ref_struct : 1;
    bool is_sealed : 1;
    bool is_abstract : 1;
    bool is_before_field_init : 1;
    bool is_environment : 1; /* holds captured variables */
    bool is_method_parameter : 1;
    Handle handle;
    Token token;    /* its TypeDef or GenericParam row, or 0 */
    uint32_t flags; /* that row's */
    uint32_t index; /* a parameter's position */
    Module *module;
    const char *space, *name; /* as in metadata; "" for arrays and pointers */
    Type *definition;   /* itself unless an instance; a definition's arguments are its parameters */
    TypeList arguments; /* Nullable's is the first */
    Type *element;      /* of an array or pointer; an enum's underlying type */

    /* Valid after type_load_bases. */
    Type *base;     /* NULL for Object, interfaces and pointers */
    uint32_t depth; /* the number of base classes */

    /* Valid after type_load_interfaces: all, inherited ones first; a parameter's constraints. */
    TypeList interfaces;

    /* Valid after type_lay_out. A value type's offsets count from the start of the value, a
       class's from the start of the object. An array has its element laid out, and no offsets. */
    uint32_t size, alignment; /* of a variable of this type: 8 for references */
    uint32_t instance_size;   /* of an object or box, header included, a multiple of 8; for arrays
                                 and String, the offset of the first element */
    uint32_t dotnet_size;     /* what `sizeof` gives on 64-bit .NET */
    uint32_t dotnet_instance_size; /* arrays and String: without elements, not yet rounded up */
    OffsetList references;         /* object references, inherited ones too */
    OffsetList byrefs;             /* managed pointers, in a ref struct */
    Field **fields;                /* instance fields that it declares, in declaration order */
    uint32_t field_count;
    uint32_t inline_length; /* of an [InlineArray], else 0 */
    const Leaf *leaves;     /* by offset; NULL if too many, overlapping, indexed or sized by hand */
    uint32_t leaf_count;
    bool has_finalizer;

    /* The loader's own. */
    uint8_t bases_stage, interfaces_stage, layout_stage, cycle_stage, check_stage;
    bool holds_handle;
    uint8_t initializer_stage, searches;
    Method *initializer;
    TextMap *member_index;
    uint32_t fields_end, dotnet_fields_end;
    const Failure *failure;
    Type *vector, *byref;
};

/* ---- Methods and fields ---- */

typedef enum MethodKind {
    METHOD_KIND_IL,
    METHOD_KIND_ABSTRACT,
    METHOD_KIND_INTERNAL_CALL, /* only in the core library */
    METHOD_KIND_DELEGATE_CONSTRUCTOR,
    METHOD_KIND_DELEGATE_INVOKE,
    METHOD_KIND_DELEGATE_ASYNCHRONOUS, /* BeginInvoke and EndInvoke, which only throw */
    METHOD_KIND_ARRAY_CONSTRUCTOR,     /* `rank` lengths, or as many pairs of bound and length */
    METHOD_KIND_ARRAY_GET,
    METHOD_KIND_ARRAY_SET,
    METHOD_KIND_ARRAY_ADDRESS,
    METHOD_KIND_SYNTHETIC,
    METHOD_KIND_UNSUPPORTED, /* P/Invoke and the like: method_load_signature fails */
} MethodKind;

/* An instruction that needs something the library lacks. The verifier follows no path beyond it,
   so it must throw instead of running. One at offset 0 may stand for the whole method. */
typedef struct Gap {
    uint32_t offset;
    Failure failure;
} Gap;

struct Method {
    /* The VM's own. The loader leaves them zero. */
    const void *entry;
    struct MethodState *state;
    uint32_t question;

    /* Always valid. */
    Handle handle;
    Token token; /* its MethodDef row, or 0 */
    uint16_t flags, implementation_flags;
    uint8_t kind; /* a MethodKind */
    bool is_static : 1;
    bool is_virtual : 1;
    bool is_final : 1; /* no override can exist: not virtual, sealed, or in a sealed type */
    bool is_constructor : 1;
    bool is_open : 1;
    bool no_inlining : 1;
    bool aggressive_inlining : 1;
    bool is_verified : 1; /* set on definitions, by the verifier */
    bool is_loaded : 1;
    Type *owner;
    Module *module;
    const char *name;
    Method *definition; /* in the owner's definition, with its own parameters as arguments */
    TypeList arguments; /* the method's own type arguments */

    /* Valid after method_load_signature. The types are not yet laid out. */
    Type *result;        /* System.Void for none */
    TypeList parameters; /* without `this` */

    /* Set on definitions by the verifier, ascending. */
    const Gap *gaps;
    uint32_t gap_count;
};

struct Field {
    uint8_t facts; /* the VM's own */
    bool is_static : 1;
    bool is_init_only : 1;
    bool is_literal : 1; /* a constant, with no storage */
    bool is_thread_static : 1;
    bool has_data : 1; /* its storage starts as a copy of bytes in the image */
    uint16_t flags;
    Handle handle;
    Token token;
    /* An instance field's offset, once its owner is laid out. A static field's storage, as a
       Handle, after field_lay_out. */
    uint32_t offset;
    Type *owner, *type;
    const char *name;
};

/* ---- The loader ---- */

struct Module {
    const Image *image;
    const char *name;
    bool is_core;
    Map resolved; /* tokens whose meaning needs no generic context */
};

/* Returns the assembly of that name, which must outlive the loader, or NULL. */
typedef const Image *LibraryFinder(void *context, const char *name);

/* Set `base`, `used` (not 0), `size` and, if there are libraries, `find_library`; leave the rest
   zero. Then add the core library, and then the program. */
struct Loader {
    char *base; /* zeroed memory that the loader does not own */
    size_t used, size;
    LibraryFinder *find_library;
    void *finder_context;

    Failure failure;
    Arena arena;
    VECTOR(Module *) modules;       /* the core library first */
    VECTOR(Field *) statics;        /* every static field with storage that holds references */
    VECTOR(Field *) thread_statics; /* every [ThreadStatic] field with storage */

    Type *known[KNOWN_COUNT];
    Table types, generic_methods;
    Map members;
    TextMap libraries, missing_types;
    uint32_t recursion;
};

Module *loader_add_module(Loader *loader, const Image *image);

/* Adds, now and not at first use, those of the module's libraries that can be found. */
void loader_add_libraries(Loader *loader, const Module *module);

void loader_free(Loader *loader);

/* Zeroed memory in the region, aligned to 8 bytes, or NULL when it is full. */
void *loader_allocate(Loader *loader, size_t size);

static inline void *loader_address(const Loader *loader, Handle handle) {
    return loader->base + handle;
}

static inline Handle loader_handle(const Loader *loader, const void *address) {
    return (Handle)((const char *)address - loader->base);
}

/* ---- Tokens ---- */

/* Each resolves a token in the body of `context`, with its and its owner's type arguments. A type
   comes with its bases loaded, a method with its signature, a field with its type. */
Type *resolve_type(Loader *loader, const Method *context, Token token);
Method *resolve_method(Loader *loader, const Method *context, Token token);
Field *resolve_field(Loader *loader, const Method *context, Token token);

/* The operand of `ldtoken`: exactly one is set. */
typedef struct Member {
    Type *type;
    Method *method;
    Field *field;
} Member;

bool resolve_member(Loader *loader, const Method *context, Token token, Member *member);

/* `token` is a StandAloneSig, or 0 for no locals. The list is in `arena`. */
bool resolve_locals(Loader *loader, const Method *context, Token token, Arena *arena,
                    TypeList *locals);

/* A TypeDef or MethodDef token, such as the entry point; generic ones come open. */
Type *module_type(Loader *loader, Module *module, Token token);
Method *module_method(Loader *loader, Module *module, Token token);

/* ---- Finding and making types ---- */

/* Never NULL. */
Type *loader_known_type(Loader *loader, KnownType known);

/* KNOWN_NONE unless the element is a whole type by itself. */
KnownType loader_primitive_of(ElementType element);

/* A top-level type of the core library, public or not: ("System", "Func`2"). */
Type *loader_find_type(Loader *loader, const char *space, const char *name);

/* These copy the list, and pass a NULL type on. */
Type *type_instantiate(Loader *loader, Type *definition, TypeList arguments);
Type *type_vector_of(Loader *loader, Type *element);
Type *type_array_of(Loader *loader, Type *element, uint32_t rank);
Type *type_byref_to(Loader *loader, Type *element);

/* The definition of the type in which it is nested, or NULL with no failure. */
Type *type_enclosing(Loader *loader, const Type *type);

/* ---- Stages ---- */

bool type_load_bases(Loader *loader, Type *type);
bool type_load_interfaces(Loader *loader, Type *type);

/* Some of the type's interfaces, among them every instance of the same definition as `wanted`. */
bool type_interfaces_like(Loader *loader, Type *type, const Type *wanted, TypeList *found);

/* Whether its type arguments, and those of its bases, meet their constraints. */
bool type_check_constraints(Loader *loader, Type *type);

/* Loads the bases too. The type must not be open. */
bool type_lay_out(Loader *loader, Type *type);

/* Lays out the field's type and gives it an offset, or storage if it is static. */
bool field_lay_out(Loader *loader, Field *field);

bool method_load_signature(Loader *loader, Method *method);

/* ---- Questions about types ---- */

static inline bool type_is_value(const Type *type) {
    return type->kind == TYPE_KIND_VALUE;
}

static inline bool type_is_reference(const Type *type) {
    return type->storage == STORAGE_OBJECT;
}

static inline bool type_is_array(const Type *type) {
    return type->kind == TYPE_KIND_VECTOR || type->kind == TYPE_KIND_ARRAY;
}

/* An enum's underlying type; any other type itself. */
static inline Type *type_underlying(Type *type) {
    return type->is_enum ? type->element : type;
}

/* T for Nullable<T>, else NULL. */
static inline Type *type_nullable_argument(const Type *type) {
    return type->known == KNOWN_NULLABLE ? type->arguments.items[0] : NULL;
}

/* Whether a variable of this laid-out type holds anything that is counted. */
static inline bool type_holds_references(const Type *type) {
    return type->storage == STORAGE_OBJECT ||
           (type->storage == STORAGE_STRUCT && type->references.count > 0);
}

/* The bytes that .NET allocates for a laid-out array type or String of that length. */
static inline uint64_t type_dotnet_array_size(const Type *type, uint64_t length) {
    uint64_t element_size = type->known == KNOWN_STRING ? 2 : type->element->dotnet_size;
    return align_up(type->dotnet_instance_size + length * element_size, 8);
}

/* Whether an object whose exact type is `from` (boxed, if a value type) is a `to`: the test of
   `isinst`, but for Nullable, which the caller unwraps. Never fails. */
bool type_is_assignable(Loader *loader, Type *from, Type *to);

/* Whether `ancestor` is the type or one of its base classes. Never fails. */
bool type_derives_from(Loader *loader, Type *type, const Type *ancestor);

/* False only if no object of this laid-out type can ever reach itself. Never fails. */
bool type_may_cycle(Loader *loader, Type *type);

/* Whether it is a reference type, or a parameter that only those can stand for. Never fails. */
bool type_is_known_reference(Loader *loader, Type *type);

/* Whether any bytes make a valid value of this type, which may be open. Never fails. */
bool type_is_plain_data(Loader *loader, Type *type);

/* The one field of an [InlineArray], which may be open. Sets `inline_length`. */
Field *type_inline_element(Loader *loader, Type *type);

/* Why the type cannot be used, if that is for lack of something; else NULL. Never fails. */
const Failure *type_absence(Loader *loader, Type *type);

/* ---- Finding and making members ---- */

enum { ANY_PARAMETER_COUNT = -1 };

/* The first that the type itself declares with that name; a method comes with its signature. */
Method *type_find_method(Loader *loader, Type *type, const char *name, int parameter_count);
Field *type_find_field(Loader *loader, Type *type, const char *name);

/* The same for the methods of that name in turn; NULL past the last. */
Method *type_nth_method(Loader *loader, Type *type, const char *name, uint32_t index);

/* The same, by exact parameter types. */
Method *type_find_overload(Loader *loader, Type *type, const char *name, TypeList parameters);

/* Its `.cctor`, or NULL with no failure. */
Method *type_initializer(Loader *loader, Type *type);

Method *method_instantiate(Loader *loader, Method *generic, TypeList arguments);

/* A new method with no metadata, for a thunk. Keeps `name` and copies the list. */
Method *method_synthesize(Loader *loader, Type *owner, const char *name, bool is_static,
                          Type *result, TypeList parameters);

/* The type of argument 0 of an instance method: a managed pointer for a value type's, and T[]
   for those of Hoist.ArrayInterfaces<T>. */
Type *method_this_type(Loader *loader, const Method *method);

/* The method that a call of `declared` runs for a receiver whose exact type is `receiver`, with
   its signature loaded. It serves virtual, interface, generic virtual and static virtual methods,
   and `constrained.`; any other method is its own answer. A value type's own method wants a
   pointer to the value, and one that it inherits wants a box: compare the answer's owner. Nothing
   is cached. */
Method *method_dispatch(Loader *loader, Type *receiver, Method *declared);

/* Whether `target` can stand in for `declared`, as an override or behind a delegate: parameters
   from `first` on take what those of `declared` take, the result fits, and no managed pointer
   goes further than `declared` promises. Both have their signatures loaded. Never fails. */
bool method_stands_for(Loader *loader, Method *target, uint32_t first, Method *declared);

/* ---- Names ---- */

typedef enum NameStyle {
    NAME_SIMPLE,    /* Type.Name:       List`1 */
    NAME_TO_STRING, /* Type.ToString(): System.Collections.Generic.List`1[System.Int32] */
    NAME_LISTING,   /* for messages:    System.Collections.Generic.List`1<int32> */
} NameStyle;

void type_write_name(const Type *type, NameStyle style, Buffer *out);

/* As a stack trace shows it: `Outer.Inner.Run[T](Int32 count, String[] names)`. */
void method_write_name(Loader *loader, Method *method, Buffer *out);

/* For messages, in the loader's arena: `Outer/Inner`, `Outer/Inner::Run(int32, string[])`. */
const char *type_describe(Loader *loader, const Type *type);
const char *method_describe(Loader *loader, Method *method);

#endif

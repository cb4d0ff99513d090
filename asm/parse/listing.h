/* A listing as it was written, before any name in it has been looked up. The parser fills it, and
   the linker adds the fields that are marked as its own. All of it lives in one arena. */
#ifndef ASM_PARSE_LISTING_H
#define ASM_PARSE_LISTING_H

#include "vm/base/diagnostics.h"
#include "vm/base/table.h"
#include "vm/image/body.h"

#define LISTING_SYNTAX_ERROR "HOIST2001"
#define LISTING_UNKNOWN_NAME "HOIST2002"
#define LISTING_DUPLICATE "HOIST2003"
#define LISTING_OUT_OF_RANGE "HOIST2004"
#define LISTING_INCOMPLETE "HOIST2005"
#define LISTING_NO_ENTRY_POINT "HOIST2006"
#define LISTING_UNSUPPORTED "HOIST2007"
#define LISTING_AMBIGUOUS "HOIST2009"

/* Each hint costs a search, which a file full of errors could make slow. */
enum { MOST_HINTS = 20 };

typedef struct IlType IlType;
typedef struct IlSignature IlSignature;
typedef VECTOR(const IlType *) IlTypes;

/* ---- References ---- */

/* There is one for each spelling. */
typedef struct IlTypeName {
    Text scope; /* the assembly in brackets, or empty */
    bool scope_is_module;
    struct IlTypeName *enclosing;
    Text text; /* with its namespace */
    bool is_called_value_type;

    /* The linker's */
    struct LinkedClass *definition;
    Token token, library_type;
    ElementType element;
} IlTypeName;

/* As SigType, but every named type is an ELEMENT_CLASS. */
struct IlType {
    ElementType element;
    uint32_t number;
    Location location;
    IlTypeName *name;
    const IlType *inner;
    union {
        Text parameter_name; /* VAR, MVAR: empty if it is given by number */
        IlTypes arguments;
        const IlType *modifier;
        const ArrayShape *shape;
        const IlSignature *method;
    };
};

struct IlSignature {
    SignatureKind kind;
    bool has_this, explicit_this;
    uint32_t generic_count, extra_count;
    IlTypes parameters;
    const IlType *result;
};

/* A field or method, as an instruction or directive names it. */
typedef struct IlReference {
    Location location;
    const IlType *owner; /* NULL for a global */
    Text name;
    IlSignature signature; /* with no result in the short form of .override */
    IlTypes arguments;
} IlReference;

/* ---- What declarations share ---- */

typedef struct IlAttribute {
    const IlReference *constructor;
    const IlType *owner; /* where it is not the declaration that it stands in */
    Bytes value;
} IlAttribute;

typedef VECTOR(IlAttribute) IlAttributes;

typedef struct IlConstant {
    ElementType element; /* ELEMENT_END for none */
    Bytes value;
} IlConstant;

typedef struct IlPermission {
    uint32_t action;
    Bytes value;
} IlPermission;

typedef VECTOR(IlPermission) IlPermissions;

/* An implemented interface, or a constraint. */
typedef struct IlBound {
    const IlType *type;
    IlAttributes attributes;
} IlBound;

typedef VECTOR(IlBound *) IlBounds;

typedef struct IlGenericParameter {
    Text name;
    uint32_t flags;
    IlBounds constraints;
    IlAttributes attributes;
} IlGenericParameter;

typedef VECTOR(IlGenericParameter) IlGenericParameters;

typedef struct IlOverride {
    const IlReference *declaration;
    const IlReference *body; /* NULL for the method that it stands in */
} IlOverride;

typedef VECTOR(IlOverride) IlOverrides;

/* ---- Method bodies ---- */

#define IL_UNPLACED UINT32_MAX

typedef struct IlLabel {
    uint32_t number, place; /* `place` counts instructions */
    Text name;
    Location location; /* of its definition, or else its first use */
} IlLabel;

typedef VECTOR(IlLabel *) IlLabels;

typedef struct IlStatement {
    Opcode opcode;
    uint32_t source_offset, source_length, il_offset;
    union {
        int64_t integer; /* also a variable's number, and a real's bits */
        const IlLabel *target;
        const IlLabels *targets;
        const IlSignature *signature;
        const Utf16 *string;
        const IlType *type;
    };
    const IlReference *member;
} IlStatement;

typedef struct IlRange {
    const IlLabel *start, *end;
} IlRange;

typedef struct IlClause {
    ClauseKind kind;
    IlRange guarded, handler;
    const IlLabel *filter;
    const IlType *caught;
} IlClause;

typedef struct IlLocal {
    const IlType *type; /* NULL for a slot that the listing skips */
    Text name;
} IlLocal;

typedef struct IlBody {
    VECTOR(IlStatement) statements;
    IlLabels labels;
    VECTOR(IlClause) clauses;
    VECTOR(IlLocal) locals;
    bool init_locals, has_max_stack, is_cut_short;
    uint32_t max_stack;
} IlBody;

/* ---- Members and classes ---- */

typedef struct IlParameter {
    Text name;
    uint32_t flags;
    Bytes marshalling;
    IlConstant constant;
    IlAttributes attributes;
} IlParameter;

typedef VECTOR(IlParameter) IlParameters;

typedef struct IlMethod {
    uint32_t implementation_flags;
    IlGenericParameters generics;
    IlParameters parameters; /* the result comes first */
    Text import_module, import_name;
    uint32_t import_flags;
    IlPermissions permissions;
    IlOverrides overrides;
    IlBody body;
    Text commented_class; /* the C of "// end of method C::M" */
} IlMethod;

typedef struct IlField {
    bool has_offset;
    uint32_t offset;
    Bytes marshalling, data;
    Text data_label;
} IlField;

typedef struct IlAccessor {
    uint32_t kind;
    const IlReference *method;
} IlAccessor;

typedef struct IlMember {
    TableId table; /* TABLE_FIELD, TABLE_METHOD, TABLE_PROPERTY or TABLE_EVENT */
    Location location;
    uint32_t flags;
    Text name;
    IlSignature signature; /* for an event, only the result: its type, if it has one */
    IlConstant constant;
    IlAttributes attributes;
    const struct IlClass *written_in; /* NULL outside any class */
    union {
        IlMethod *method;
        IlField *field;
        VECTOR(IlAccessor) accessors;
    };

    /* The linker's */
    Token token;
    uint32_t signature_cell;
} IlMember;

typedef VECTOR(IlMember *) IlMembers;
typedef VECTOR(struct IlClass *) IlClasses;

typedef struct IlClass {
    Location location;
    uint32_t end_offset;
    uint32_t flags;
    IlTypeName *name; /* without the classes that it is written in */
    IlGenericParameters generics;
    const IlType *base;
    IlBounds interfaces;
    bool has_layout;
    uint32_t packing, size;
    IlAttributes attributes;
    IlPermissions permissions;
    IlOverrides overrides;
    IlMembers members;
    IlClasses nested;
} IlClass;

/* ---- The whole ---- */

/* An assembly, module, file, exported type or resource, or a reference to one. */
typedef struct IlManifestItem {
    TableId table;
    Location location;
    Text name, alias, culture;
    uint32_t flags, hash_algorithm;
    bool has_version;
    uint32_t version[4];
    Bytes key, hash, content;
    TableId scope_table; /* what holds an exported type or resource */
    Text scope;
    IlAttributes attributes;
    IlPermissions permissions;
} IlManifestItem;

/* Something that the listing needs and does not show. */
typedef struct IlGap {
    Location location;
    const char *what;
} IlGap;

typedef struct IlData {
    uint32_t start, end;
} IlData;

typedef struct Listing {
    Arena *arena;
    Diagnostics *diagnostics;
    const OpcodeNames *opcodes;

    VECTOR(IlManifestItem *) manifest;
    IlAttributes module_attributes;
    IlClasses classes;
    IlMembers strays; /* members outside any class */
    IlMember *entry_point;
    Buffer data;
    TextMap data_labels; /* to IlData */
    VECTOR(IlGap) gaps;

    Table type_name_table;
    VECTOR(IlTypeName *) type_names;
    VECTOR(const IlReference *) references;
} Listing;

/* Adds one file's declarations, or reports why it cannot. */
void listing_parse(Listing *listing, const Source *source);

IlTypeName *listing_type_name(Listing *listing, IlTypeName wanted);
const IlType *listing_named_type(Listing *listing, Text text, Location location);
void listing_add_gap(Listing *listing, Location location, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* The first statement at or after an IL offset; their count if there is none. */
uint32_t listing_statement_from(const IlBody *body, int64_t offset);

/* The number in V_3 or A_3, which name what has no name; or -1. */
int64_t listing_number_in_name(Text name, const char *prefix);

/* These compare spellings, and take a generic parameter's name for any number. */
bool listing_types_match(const IlType *a, const IlType *b);
bool listing_signatures_match(const IlSignature *a, const IlSignature *b);

/* For messages. `owner` may be NULL. */
void listing_append_type_name(Buffer *buffer, const IlTypeName *name, char separator);
const char *listing_describe_type_name(Listing *listing, const IlTypeName *name);
const char *listing_describe_member(Listing *listing, const IlType *owner, Text name,
                                    const IlSignature *signature);

/* "; did you mean 'x'?", or "". */
const char *listing_hint(Listing *listing, Suggestion suggestion);

#endif

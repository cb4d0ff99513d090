/* Signature blobs (ECMA-335 II.23.2) as small trees, in both directions. */
#ifndef VM_IMAGE_SIGNATURE_H
#define VM_IMAGE_SIGNATURE_H

#include "vm/image/encoding.h"
#include "vm/image/image.h"

typedef enum ElementType {
#define ELEMENT(id, code, ilasm, system_name, keyword, size) ELEMENT_##id = code,
#include "vm/image/elements.def"
#undef ELEMENT
    ELEMENT_COUNT
} ElementType;

typedef struct ElementInfo {
    char ilasm[12];
    char system_name[15]; /* empty unless the element is a whole type by itself */
    char keyword[8];
    uint8_t size;
} ElementInfo;

extern const ElementInfo element_info[ELEMENT_COUNT];

/* ELEMENT_I4 for "Int32", and so on for the namespace System; otherwise ELEMENT_END. */
ElementType element_of_system_type(Text name);

enum { DEEPEST_SIGNATURE = 256, LARGEST_ARRAY_RANK = 32 };

typedef struct ArrayShape {
    uint32_t rank, size_count, bound_count;
    uint32_t sizes[LARGEST_ARRAY_RANK];
    int32_t lower_bounds[LARGEST_ARRAY_RANK];
} ArrayShape;

typedef struct SigType SigType;
typedef struct Signature Signature;

struct SigType {
    ElementType element;
    Token token;     /* CLASS, VALUETYPE: a TypeDef or TypeRef. MODREQ, MODOPT: the modifier */
    uint32_t number; /* VAR, MVAR: which parameter */
    uint32_t argument_count;
    /* PTR, BYREF, SZARRAY, ARRAY, PINNED, MODREQ, MODOPT: the type that it applies to.
       GENERICINST: the definition, a CLASS or VALUETYPE. */
    const SigType *inner;
    union {
        const SigType **arguments; /* GENERICINST */
        const ArrayShape *shape;   /* ARRAY */
        const Signature *method;   /* FNPTR */
    };
};

typedef enum SignatureKind {
    SIGNATURE_METHOD,
    SIGNATURE_CDECL,
    SIGNATURE_STDCALL,
    SIGNATURE_THISCALL,
    SIGNATURE_FASTCALL,
    SIGNATURE_VARARG,
    SIGNATURE_FIELD,
    SIGNATURE_LOCALS,
    SIGNATURE_PROPERTY,
    SIGNATURE_UNMANAGED,
    SIGNATURE_INSTANTIATION,
} SignatureKind;

struct Signature {
    SignatureKind kind;
    bool has_this, explicit_this;
    uint32_t generic_count;
    uint32_t count;        /* of `types` */
    uint32_t extra_count;  /* how many of them follow the sentinel of a vararg call */
    const SigType **types; /* the parameters (without `this`), locals or type arguments */
    const SigType *result; /* also a field's or property's type; NULL for the other two kinds */
};

static inline bool signature_kind_is_method(SignatureKind kind) {
    return kind <= SIGNATURE_VARARG || kind == SIGNATURE_UNMANAGED;
}

/* Steps over modifiers and `pinned`. */
const SigType *sig_type_unmodified(const SigType *type);

/* A number of a fixed size, a char or a bool. */
static inline bool element_is_scalar(uint32_t element) {
    return element >= ELEMENT_BOOLEAN && element <= ELEMENT_R8;
}

/* A shared node for an element that is a whole type by itself. */
const SigType *sig_type_primitive(ElementType element);

static inline const SigType *sig_type_new(Arena *arena, SigType type) {
    return arena_copy(arena, &type, sizeof type);
}

/* The signature of a Field, MethodDef, MemberRef, Property, StandAloneSig or MethodSpec, and the
   type of a TypeSpec. Never NULL for a row of an open image. Token 0 gives an empty list of
   locals. Each call decodes again. */
const Signature *signature_of(Arena *arena, const Image *image, Token token);
const SigType *signature_of_type_spec(Arena *arena, const Image *image, Token type_spec);

/* These give NULL for a malformed blob. Tokens are checked against `image` unless it is NULL. */
const Signature *signature_decode(Arena *arena, const Image *image, Bytes blob);
const SigType *signature_decode_type(Arena *arena, const Image *image, Bytes blob);

/* What can be told of a signature without decoding its types. */
typedef struct SignatureSummary {
    SignatureKind kind;
    bool has_this, explicit_this, returns_value;
    uint32_t generic_count, count;
} SignatureSummary;

SignatureSummary signature_summary(Bytes blob);

void signature_encode(Buffer *buffer, const Signature *signature);
void signature_encode_type(Buffer *buffer, const SigType *type);

/* The bits of a number as an ELEMENT_R4 or an ELEMENT_R8. */
static inline uint64_t element_bits_of_real(double value, ElementType element) {
    union {
        float value;
        uint32_t bits;
    } narrow = {(float)value};
    union {
        double value;
        uint64_t bits;
    } wide = {value};
    return element == ELEMENT_R4 ? narrow.bits : wide.bits;
}

#endif

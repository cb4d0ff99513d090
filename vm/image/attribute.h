/* Custom attributes: finding them, and reading and writing their arguments (ECMA-335 II.23.3). */
#ifndef VM_IMAGE_ATTRIBUTE_H
#define VM_IMAGE_ATTRIBUTE_H

#include "vm/image/signature.h"

static inline TokenRange attributes_of(const Image *image, Token owner) {
    return image_rows_with(image, COLUMN_ATTRIBUTE_PARENT, owner);
}

/* The TypeDef or TypeRef of a CustomAttribute row. */
Token attribute_type(const Image *image, Token attribute);

/* The owner's first attribute of a type such as "System.FlagsAttribute", or 0. */
Token attribute_find(const Image *image, Token owner, const char *full_name);

/* An enum appears as its underlying integer, an `object` as what it holds, and a System.Type as
   ELEMENT_CLASS with the type's name in `text`. */
typedef struct AttributeValue {
    ElementType element; /* BOOLEAN to STRING, CLASS or SZARRAY */
    bool is_null;
    int64_t integer;
    double real;
    Text text;
    Text enum_name; /* where the blob itself names the enum: in named and boxed arguments */
    uint32_t count;
    struct AttributeValue *items;
    Text name; /* of a named argument */
    bool is_field;
} AttributeValue;

typedef struct AttributeArguments {
    VECTOR(AttributeValue) fixed, named;
} AttributeArguments;

/* False if the blob does not fit the constructor. An enum from another assembly is read as an
   int32, since its size is not recorded. */
bool attribute_decode(Arena *arena, const Image *image, Token attribute,
                      AttributeArguments *arguments);

/* NULL if there is none of that name. */
const AttributeValue *attribute_named(const AttributeArguments *arguments, const char *name);

/* The codes that attribute blobs add to the element types. */
enum {
    ATTRIBUTE_PROLOG = 0x0001,
    ATTRIBUTE_CODE_TYPE = 0x50,
    ATTRIBUTE_CODE_BOXED = 0x51,
    ATTRIBUTE_CODE_FIELD = 0x53,
    ATTRIBUTE_CODE_PROPERTY = 0x54,
    ATTRIBUTE_CODE_ENUM = 0x55,
    ATTRIBUTE_NULL_STRING = 0xFF,
};

#endif

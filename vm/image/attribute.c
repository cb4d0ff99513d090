#include "vm/image/attribute.h"

enum { DEEPEST_VALUE = 32 };

Token attribute_type(const Image *image, Token attribute) {
    Token constructor = image_cell(image, attribute, COLUMN_ATTRIBUTE_CONSTRUCTOR);
    return image_type_definition(image, image_owner(image, constructor));
}

Token attribute_find(const Image *image, Token owner, const char *full_name) {
    TOKEN_EACH (attribute, attributes_of(image, owner)) {
        if (image_type_is(image, attribute_type(image, attribute), full_name)) return attribute;
    }
    return 0;
}

const AttributeValue *attribute_named(const AttributeArguments *arguments, const char *name) {
    for (uint32_t i = 0; i < arguments->named.count; i++)
        if (text_is(arguments->named.items[i].name, name)) return &arguments->named.items[i];
    return NULL;
}

typedef struct Reader {
    Arena *arena;
    const Image *image;
    Cursor cursor;
    size_t items_left; /* each takes a byte, which bounds what counts can make us allocate */
} Reader;

/* How an argument is stored. */
typedef struct ValueType {
    uint32_t code; /* an ElementType or an ATTRIBUTE_CODE_ */
    bool is_array;
    Text enum_name;
} ValueType;

/* `chars` is NULL for a null string. */
static Text read_text(Cursor *cursor) {
    if (cursor_accept(cursor, ATTRIBUTE_NULL_STRING)) return (Text){0};
    Bytes bytes = cursor_blob(cursor);
    return (Text){(const char *)bytes.data, bytes.length};
}

static ElementType underlying_element(Reader *reader, Token enum_type) {
    const Image *image = reader->image;
    TOKEN_EACH (field, image_fields(image, enum_type)) {
        if (!(image_flags(image, field) & FIELD_FLAG_STATIC))
            return sig_type_unmodified(signature_of(reader->arena, image, field)->result)->element;
    }
    return ELEMENT_I4;
}

/* Splits off what stands before the first `separator`, or everything. */
static Text take_until(Text *text, char separator) {
    Text taken = {text->chars, 0};
    while (taken.length < text->length && text->chars[taken.length] != separator) taken.length++;
    size_t skipped = taken.length + (taken.length < text->length);
    *text = (Text){text->chars + skipped, text->length - skipped};
    return taken;
}

/* "Namespace.Outer+Inner, Assembly" */
static Token find_serialized_type(const Image *image, Text serialized) {
    if (!serialized.length) return 0;
    Text path = take_until(&serialized, ',');
    Text outer = take_until(&path, '+');
    size_t start = outer.length;
    while (start && outer.chars[start - 1] != '.') start--;
    Token type = image_find_type(image, (Text){outer.chars, start ? start - 1 : 0},
                                 (Text){outer.chars + start, outer.length - start});
    while (path.length) type = image_find_nested(image, type, take_until(&path, '+'));
    return type;
}

static ValueType read_value_type(Reader *reader) {
    ValueType type = {.is_array = cursor_accept(&reader->cursor, ELEMENT_SZARRAY)};
    type.code = cursor_u8(&reader->cursor);
    if (type.code == ATTRIBUTE_CODE_ENUM) {
        type.enum_name = read_text(&reader->cursor);
        type.code = underlying_element(reader, find_serialized_type(reader->image, type.enum_name));
    }
    return type;
}

/* `owner` is the attribute's type, whose arguments a generic attribute's parameters name. */
static const SigType *substitute(const SigType *type, const SigType *owner) {
    type = sig_type_unmodified(type);
    bool is_bound = type->element == ELEMENT_VAR && owner && type->number < owner->argument_count;
    return is_bound ? owner->arguments[type->number] : type;
}

static ValueType parameter_value_type(Reader *reader, const SigType *type, const SigType *owner) {
    type = substitute(type, owner);
    ValueType result = {.is_array = type->element == ELEMENT_SZARRAY};
    if (result.is_array) type = substitute(type->inner, owner);
    if (type->element == ELEMENT_GENERICINST) type = type->inner;
    switch (type->element) {
    case ELEMENT_OBJECT: result.code = ATTRIBUTE_CODE_BOXED; break;
    case ELEMENT_CLASS: result.code = ATTRIBUTE_CODE_TYPE; break;
    case ELEMENT_VALUETYPE: result.code = underlying_element(reader, type->token); break;
    default: result.code = type->element;
    }
    return result;
}

static AttributeValue read_value(Reader *reader, ValueType type, int depth);

static AttributeValue read_array(Reader *reader, ValueType type, int depth) {
    uint32_t count = cursor_u32(&reader->cursor);
    AttributeValue array = {.element = ELEMENT_SZARRAY, .is_null = count == UINT32_MAX};
    if (!array.is_null && count > reader->items_left) cursor_fail(&reader->cursor);
    if (array.is_null || reader->cursor.failed) return array;
    reader->items_left -= count;
    array.count = count;
    array.items = ARENA_ARRAY(reader->arena, AttributeValue, count);
    type.is_array = false;
    for (uint32_t i = 0; i < count; i++) array.items[i] = read_value(reader, type, depth + 1);
    return array;
}

static AttributeValue read_value(Reader *reader, ValueType type, int depth) {
    Cursor *cursor = &reader->cursor;
    if (depth > DEEPEST_VALUE) cursor_fail(cursor);
    if (cursor->failed) return (AttributeValue){0};
    if (type.is_array) return read_array(reader, type, depth);
    AttributeValue value = {.element = type.code, .enum_name = type.enum_name};
    switch (type.code) {
    case ATTRIBUTE_CODE_BOXED: return read_value(reader, read_value_type(reader), depth + 1);
    case ATTRIBUTE_CODE_TYPE:
    case ELEMENT_STRING:
        value.element = type.code == ELEMENT_STRING ? ELEMENT_STRING : ELEMENT_CLASS;
        value.text = read_text(cursor);
        value.is_null = !value.text.chars;
        break;
    case ELEMENT_R4:
    case ELEMENT_R8: value.real = cursor_real(cursor, element_info[type.code].size); break;
    case ELEMENT_I1:
    case ELEMENT_I2:
    case ELEMENT_I4:
    case ELEMENT_I8: value.integer = cursor_signed(cursor, element_info[type.code].size); break;
    case ELEMENT_BOOLEAN:
    case ELEMENT_CHAR:
    case ELEMENT_U1:
    case ELEMENT_U2:
    case ELEMENT_U4:
    case ELEMENT_U8:
        value.integer = (int64_t)cursor_integer(cursor, element_info[type.code].size);
        break;
    default: cursor_fail(cursor);
    }
    return value;
}

static AttributeValue read_named(Reader *reader) {
    bool is_field = cursor_accept(&reader->cursor, ATTRIBUTE_CODE_FIELD);
    if (!is_field && !cursor_accept(&reader->cursor, ATTRIBUTE_CODE_PROPERTY))
        cursor_fail(&reader->cursor);
    ValueType type = read_value_type(reader);
    Text name = read_text(&reader->cursor);
    AttributeValue value = read_value(reader, type, 0);
    value.name = name;
    value.is_field = is_field;
    return value;
}

bool attribute_decode(Arena *arena, const Image *image, Token attribute,
                      AttributeArguments *arguments) {
    *arguments = (AttributeArguments){0};
    Token constructor = image_cell(image, attribute, COLUMN_ATTRIBUTE_CONSTRUCTOR);
    if (!constructor) return false;
    const Signature *signature = signature_of(arena, image, constructor);
    Bytes blob = image_blob(image, attribute, COLUMN_ATTRIBUTE_VALUE);
    if (!blob.length) return signature->count == 0;
    Token type = image_owner(image, constructor);
    const SigType *owner =
        token_table(type) == TABLE_TYPE_SPEC ? signature_of_type_spec(arena, image, type) : NULL;

    Reader reader = {arena, image, {.rest = blob}, blob.length};
    if (cursor_u16(&reader.cursor) != ATTRIBUTE_PROLOG) return false;
    for (uint32_t i = 0; i < signature->count; i++) {
        ValueType stored = parameter_value_type(&reader, signature->types[i], owner);
        VECTOR_PUSH(arena, &arguments->fixed, read_value(&reader, stored, 0));
    }
    for (uint32_t count = cursor_u16(&reader.cursor); count && !reader.cursor.failed; count--)
        VECTOR_PUSH(arena, &arguments->named, read_named(&reader));
    return !reader.cursor.failed && !reader.cursor.rest.length;
}

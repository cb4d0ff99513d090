#include "vm/image/signature.h"

#include "vm/image/format.h"

enum {
    HEADER_KIND_MASK = 0x0F,
    HEADER_GENERIC = 0x10,
    HEADER_HAS_THIS = 0x20,
    HEADER_EXPLICIT_THIS = 0x40,
};

const ElementInfo element_info[ELEMENT_COUNT] = {
#define ELEMENT(id, code, ilasm, system_name, keyword, size) \
    [code] = {ilasm, system_name, keyword, size},
#include "vm/image/elements.def"
#undef ELEMENT
};

static const SigType primitives[ELEMENT_COUNT] = {
#define ELEMENT(id, code, ilasm, system_name, keyword, size) [code] = {.element = code},
#include "vm/image/elements.def"
#undef ELEMENT
};

static bool is_primitive(uint32_t element) {
    return element < ELEMENT_COUNT && element_info[element].system_name[0];
}

ElementType element_of_system_type(Text name) {
    for (ElementType element = ELEMENT_VOID; element <= ELEMENT_OBJECT; element++)
        if (is_primitive(element) && text_is(name, element_info[element].system_name))
            return element;
    return ELEMENT_END;
}

const SigType *sig_type_primitive(ElementType element) {
    assert(is_primitive(element));
    return &primitives[element];
}

const SigType *sig_type_unmodified(const SigType *type) {
    while (type->element == ELEMENT_MODREQ || type->element == ELEMENT_MODOPT ||
           type->element == ELEMENT_PINNED)
        type = type->inner;
    return type;
}

static bool has_result(SignatureKind kind) {
    return kind != SIGNATURE_LOCALS && kind != SIGNATURE_INSTANTIATION;
}

/* Decoding */

typedef struct Decoder {
    Arena *arena;
    const Image *image;
    Cursor cursor;
    size_t types_left; /* each takes a byte, which bounds what counts can make us allocate */
    uint32_t depth;
    bool is_type_spec;
} Decoder;

static const SigType *decode_type(Decoder *decoder);

static void require(Decoder *decoder, bool condition) {
    if (!condition) cursor_fail(&decoder->cursor);
}

static Token decode_token(Decoder *decoder, bool may_be_type_spec) {
    Token token = coding_decode(CODING_TYPE_DEF_OR_REF, cursor_compressed(&decoder->cursor));
    require(decoder, token && token != UINT32_MAX);
    require(decoder, may_be_type_spec || token_table(token) != TABLE_TYPE_SPEC);
    require(decoder, !decoder->image || image_has_row(decoder->image, token));
    return token;
}

static const SigType **new_type_list(Decoder *decoder, uint32_t count) {
    require(decoder, count <= decoder->types_left);
    if (decoder->cursor.failed) return NULL;
    decoder->types_left -= count;
    return ARENA_ARRAY(decoder->arena, const SigType *, count);
}

static const ArrayShape *decode_shape(Decoder *decoder) {
    Cursor *cursor = &decoder->cursor;
    ArrayShape *shape = ARENA_NEW(decoder->arena, ArrayShape);
    shape->rank = cursor_compressed(cursor);
    require(decoder, shape->rank >= 1 && shape->rank <= LARGEST_ARRAY_RANK);
    shape->size_count = cursor_compressed(cursor);
    require(decoder, shape->size_count <= shape->rank);
    for (uint32_t i = 0; i < shape->size_count && !cursor->failed; i++)
        shape->sizes[i] = cursor_compressed(cursor);
    shape->bound_count = cursor_compressed(cursor);
    require(decoder, shape->bound_count <= shape->rank);
    for (uint32_t i = 0; i < shape->bound_count && !cursor->failed; i++)
        shape->lower_bounds[i] = cursor_compressed_signed(cursor);
    return shape;
}

static void decode_instantiation(Decoder *decoder, SigType *type) {
    type->inner = decode_type(decoder);
    require(decoder,
            type->inner->element == ELEMENT_CLASS || type->inner->element == ELEMENT_VALUETYPE);
    type->argument_count = cursor_compressed(&decoder->cursor);
    require(decoder, type->argument_count > 0);
    type->arguments = new_type_list(decoder, type->argument_count);
    for (uint32_t i = 0; i < type->argument_count && !decoder->cursor.failed; i++)
        type->arguments[i] = decode_type(decoder);
}

static SignatureSummary decode_header(Cursor *cursor) {
    uint32_t header = cursor_u8(cursor);
    SignatureSummary summary = {
        .kind = header & HEADER_KIND_MASK,
        .has_this = header & HEADER_HAS_THIS,
        .explicit_this = header & HEADER_EXPLICIT_THIS,
    };
    if (header & HEADER_GENERIC) summary.generic_count = cursor_compressed(cursor);
    if (summary.kind != SIGNATURE_FIELD) summary.count = cursor_compressed(cursor);
    return summary;
}

static const Signature *decode_signature(Decoder *decoder) {
    SignatureSummary header = decode_header(&decoder->cursor);
    require(decoder, header.kind <= SIGNATURE_INSTANTIATION);
    Signature *signature = ARENA_NEW(decoder->arena, Signature);
    *signature = (Signature){
        .kind = header.kind,
        .has_this = header.has_this,
        .explicit_this = header.explicit_this,
        .generic_count = header.generic_count,
        .count = header.count,
        .types = new_type_list(decoder, header.count),
    };
    if (has_result(header.kind)) signature->result = decode_type(decoder);
    bool takes_extras = header.kind == SIGNATURE_VARARG || header.kind == SIGNATURE_CDECL;
    for (uint32_t i = 0; i < header.count && !decoder->cursor.failed; i++) {
        if (takes_extras && !signature->extra_count &&
            cursor_accept(&decoder->cursor, ELEMENT_SENTINEL))
            signature->extra_count = header.count - i;
        signature->types[i] = decode_type(decoder);
    }
    return signature;
}

static void decode_parts(Decoder *decoder, SigType *type) {
    switch (type->element) {
    case ELEMENT_CLASS:
    case ELEMENT_VALUETYPE: type->token = decode_token(decoder, false); break;
    case ELEMENT_VAR:
    case ELEMENT_MVAR: type->number = cursor_compressed(&decoder->cursor); break;
    case ELEMENT_MODREQ:
    case ELEMENT_MODOPT:
        /* A TypeSpec that named another could name itself. */
        type->token = decode_token(decoder, !decoder->is_type_spec);
        type->inner = decode_type(decoder);
        break;
    case ELEMENT_PTR:
    case ELEMENT_BYREF:
    case ELEMENT_SZARRAY:
    case ELEMENT_PINNED: type->inner = decode_type(decoder); break;
    case ELEMENT_ARRAY:
        type->inner = decode_type(decoder);
        type->shape = decode_shape(decoder);
        break;
    case ELEMENT_GENERICINST: decode_instantiation(decoder, type); break;
    case ELEMENT_FNPTR:
        type->method = decode_signature(decoder);
        require(decoder, signature_kind_is_method(type->method->kind));
        break;
    default: require(decoder, false);
    }
}

static const SigType *decode_type(Decoder *decoder) {
    require(decoder, decoder->depth < DEEPEST_SIGNATURE);
    uint32_t element = cursor_u8(&decoder->cursor);
    if (is_primitive(element)) return &primitives[element];
    SigType *type = ARENA_NEW(decoder->arena, SigType);
    type->element = element;
    decoder->depth++;
    decode_parts(decoder, type);
    decoder->depth--;
    return type;
}

const Signature *signature_decode(Arena *arena, const Image *image, Bytes blob) {
    Decoder decoder = {arena, image, {.rest = blob}, .types_left = blob.length};
    const Signature *signature = decode_signature(&decoder);
    return decoder.cursor.failed ? NULL : signature;
}

const SigType *signature_decode_type(Arena *arena, const Image *image, Bytes blob) {
    Decoder decoder = {arena, image, {.rest = blob}, blob.length, .is_type_spec = true};
    const SigType *type = decode_type(&decoder);
    return decoder.cursor.failed ? NULL : type;
}

const Signature *signature_of(Arena *arena, const Image *image, Token token) {
    static const Signature no_locals = {.kind = SIGNATURE_LOCALS};
    return token ? signature_decode(arena, image, image_signature(image, token)) : &no_locals;
}

const SigType *signature_of_type_spec(Arena *arena, const Image *image, Token type_spec) {
    return signature_decode_type(arena, image, image_signature(image, type_spec));
}

SignatureSummary signature_summary(Bytes blob) {
    Cursor cursor = {.rest = blob};
    SignatureSummary summary = decode_header(&cursor);
    if (!has_result(summary.kind)) return summary;
    /* Stops where a decoder would, so that the time taken is bounded. */
    for (int depth = 0; depth < DEEPEST_SIGNATURE; depth++) {
        if (!cursor_accept(&cursor, ELEMENT_MODREQ) && !cursor_accept(&cursor, ELEMENT_MODOPT))
            break;
        cursor_compressed(&cursor);
    }
    summary.returns_value = cursor_u8(&cursor) != ELEMENT_VOID;
    return summary;
}

/* Encoding */

static void encode_shape(Buffer *buffer, const ArrayShape *shape) {
    buffer_compressed(buffer, shape->rank);
    buffer_compressed(buffer, shape->size_count);
    for (uint32_t i = 0; i < shape->size_count; i++) buffer_compressed(buffer, shape->sizes[i]);
    buffer_compressed(buffer, shape->bound_count);
    for (uint32_t i = 0; i < shape->bound_count; i++)
        buffer_compressed_signed(buffer, shape->lower_bounds[i]);
}

void signature_encode_type(Buffer *buffer, const SigType *type) {
    buffer_byte(buffer, (int)type->element);
    if (type->token) buffer_compressed(buffer, coding_encode(CODING_TYPE_DEF_OR_REF, type->token));
    if (type->inner) signature_encode_type(buffer, type->inner);
    switch (type->element) {
    case ELEMENT_VAR:
    case ELEMENT_MVAR: buffer_compressed(buffer, type->number); break;
    case ELEMENT_ARRAY: encode_shape(buffer, type->shape); break;
    case ELEMENT_FNPTR: signature_encode(buffer, type->method); break;
    case ELEMENT_GENERICINST:
        buffer_compressed(buffer, type->argument_count);
        for (uint32_t i = 0; i < type->argument_count; i++)
            signature_encode_type(buffer, type->arguments[i]);
        break;
    default: break;
    }
}

void signature_encode(Buffer *buffer, const Signature *signature) {
    buffer_byte(buffer, (int)signature->kind | (signature->generic_count ? HEADER_GENERIC : 0) |
                            (signature->has_this ? HEADER_HAS_THIS : 0) |
                            (signature->explicit_this ? HEADER_EXPLICIT_THIS : 0));
    if (signature->generic_count) buffer_compressed(buffer, signature->generic_count);
    if (signature->kind != SIGNATURE_FIELD) buffer_compressed(buffer, signature->count);
    if (has_result(signature->kind)) signature_encode_type(buffer, signature->result);
    for (uint32_t i = 0; i < signature->count; i++) {
        if (signature->count - i == signature->extra_count) buffer_byte(buffer, ELEMENT_SENTINEL);
        signature_encode_type(buffer, signature->types[i]);
    }
}

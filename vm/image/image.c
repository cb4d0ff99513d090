/* The questions that the tables answer about names, types and members. */
#include "vm/image/format.h"

const char *image_name(const Image *image, Token token) {
    if (!image_has_row(image, token)) return "";
    if (token_table(token) == TABLE_METHOD_SPEC)
        token = image_cell(image, token, COLUMN_METHOD_SPEC_METHOD);
    /* In every table that has names, they are the first column of strings. */
    COLUMN_EACH(column, token_table(token)) {
        if (column_info[column].kind == CELL_STRING) return image_string(image, token, column);
    }
    return "";
}

const char *image_namespace(const Image *image, Token type) {
    switch (token_table(type)) {
    case TABLE_TYPE_DEF: return image_string(image, type, COLUMN_TYPE_DEF_NAMESPACE);
    case TABLE_TYPE_REF: return image_string(image, type, COLUMN_TYPE_REF_NAMESPACE);
    default: return image_string(image, type, COLUMN_EXPORTED_TYPE_NAMESPACE);
    }
}

uint32_t image_flags(const Image *image, Token token) {
    switch (token_table(token)) {
#define FLAGS_OF(table) \
    case TABLE_##table: return image_raw_cell(image, token, COLUMN_##table##_FLAGS)
        FLAGS_OF(TYPE_DEF);
        FLAGS_OF(FIELD);
        FLAGS_OF(METHOD);
        FLAGS_OF(PARAM);
        FLAGS_OF(EVENT);
        FLAGS_OF(PROPERTY);
        FLAGS_OF(IMPL_MAP);
        FLAGS_OF(ASSEMBLY);
        FLAGS_OF(ASSEMBLY_REF);
        FLAGS_OF(FILE);
        FLAGS_OF(EXPORTED_TYPE);
        FLAGS_OF(RESOURCE);
        FLAGS_OF(GENERIC_PARAM);
#undef FLAGS_OF
    default: return 0;
    }
}

Column image_signature_column(TableId table) {
    switch (table) {
    case TABLE_FIELD: return COLUMN_FIELD_SIGNATURE;
    case TABLE_METHOD: return COLUMN_METHOD_SIGNATURE;
    case TABLE_MEMBER_REF: return COLUMN_MEMBER_REF_SIGNATURE;
    case TABLE_PROPERTY: return COLUMN_PROPERTY_SIGNATURE;
    case TABLE_TYPE_SPEC: return COLUMN_TYPE_SPEC_SIGNATURE;
    case TABLE_METHOD_SPEC: return COLUMN_METHOD_SPEC_SIGNATURE;
    default: return COLUMN_SIGNATURE_BLOB;
    }
}

Bytes image_signature(const Image *image, Token token) {
    return image_blob(image, token, image_signature_column(token_table(token)));
}

const char *image_assembly_name(const Image *image) {
    return image_name(image, image_has_row(image, ASSEMBLY_TOKEN) ? ASSEMBLY_TOKEN : MODULE_TOKEN);
}

Token image_enclosing_type(const Image *image, Token type) {
    if (token_table(type) == TABLE_TYPE_DEF)
        return image_cell(image, image_row_with(image, COLUMN_NESTED_CLASS_NESTED, type),
                          COLUMN_NESTED_CLASS_ENCLOSING);
    Token scope = image_cell(image, type,
                             token_table(type) == TABLE_TYPE_REF ? COLUMN_TYPE_REF_SCOPE
                                                                 : COLUMN_EXPORTED_TYPE_SCOPE);
    return token_table(scope) == token_table(type) ? scope : 0;
}

void image_append_type_name(Buffer *buffer, const Image *image, Token type, char separator) {
    Token enclosing = image_enclosing_type(image, type);
    if (enclosing) {
        image_append_type_name(buffer, image, enclosing, separator);
        buffer_byte(buffer, separator);
    }
    const char *namespace_name = image_namespace(image, type);
    buffer_string(buffer, namespace_name);
    if (*namespace_name) buffer_byte(buffer, '.');
    buffer_string(buffer, image_name(image, type));
}

const char *image_type_name(Arena *arena, const Image *image, Token type, char separator) {
    Buffer buffer = {0};
    image_append_type_name(&buffer, image, type, separator);
    return buffer_finish(&buffer, arena);
}

bool image_type_is(const Image *image, Token type, const char *full_name) {
    if (token_table(type) != TABLE_TYPE_DEF && token_table(type) != TABLE_TYPE_REF) return false;
    Text space = text_of(image_namespace(image, type));
    if (space.length) {
        if (strncmp(full_name, space.chars, space.length) != 0 || full_name[space.length] != '.')
            return false;
        full_name += space.length + 1;
    }
    return string_equal(image_name(image, type), full_name) && !image_enclosing_type(image, type);
}

Token image_type_definition(const Image *image, Token type) {
    if (token_table(type) != TABLE_TYPE_SPEC) return type;
    Cursor cursor = {.rest = image_signature(image, type)};
    cursor_accept(&cursor, ELEMENT_GENERICINST);
    if (!cursor_accept(&cursor, ELEMENT_CLASS) && !cursor_accept(&cursor, ELEMENT_VALUETYPE))
        return 0;
    return coding_decode(CODING_TYPE_DEF_OR_REF, cursor_compressed(&cursor));
}

Token image_owner(const Image *image, Token member) {
    switch (token_table(member)) {
    case TABLE_FIELD: return image_list_owner(image, COLUMN_TYPE_DEF_FIELDS, member);
    case TABLE_METHOD: return image_list_owner(image, COLUMN_TYPE_DEF_METHODS, member);
    case TABLE_PARAM: return image_list_owner(image, COLUMN_METHOD_PARAMS, member);
    case TABLE_PROPERTY:
        return image_cell(image, image_list_owner(image, COLUMN_PROPERTY_MAP_PROPERTIES, member),
                          COLUMN_PROPERTY_MAP_PARENT);
    case TABLE_EVENT:
        return image_cell(image, image_list_owner(image, COLUMN_EVENT_MAP_EVENTS, member),
                          COLUMN_EVENT_MAP_PARENT);
    case TABLE_GENERIC_PARAM: return image_cell(image, member, COLUMN_GENERIC_PARAM_OWNER);
    case TABLE_METHOD_SPEC:
        return image_owner(image, image_cell(image, member, COLUMN_METHOD_SPEC_METHOD));
    default: return image_cell(image, member, COLUMN_MEMBER_REF_PARENT);
    }
}

Token image_param(const Image *image, Token method, uint32_t sequence) {
    TokenRange params = image_params(image, method);
    /* Where every parameter has its row, no search is needed. */
    Token likely = params.first + sequence - image_cell(image, params.first, COLUMN_PARAM_SEQUENCE);
    if (likely >= params.first && likely < params.end &&
        image_cell(image, likely, COLUMN_PARAM_SEQUENCE) == sequence)
        return likely;
    TOKEN_EACH (param, params) {
        if (image_cell(image, param, COLUMN_PARAM_SEQUENCE) == sequence) return param;
    }
    return 0;
}

Token image_accessor(const Image *image, Token property_or_event, uint32_t kind) {
    TOKEN_EACH (row, image_semantics(image, property_or_event)) {
        if (image_cell(image, row, COLUMN_SEMANTICS_KIND) == kind)
            return image_cell(image, row, COLUMN_SEMANTICS_METHOD);
    }
    return 0;
}

static uint32_t stated_size(const Image *image, const SigType *type) {
    if (type->element != ELEMENT_VALUETYPE) return element_info[type->element].size;
    return image_cell(image, image_class_layout(image, type->token), COLUMN_CLASS_LAYOUT_SIZE);
}

Bytes image_field_data(const Image *image, Token field) {
    Token row = image_row_with(image, COLUMN_FIELD_RVA_FIELD, field);
    if (!row) return (Bytes){0};
    const SigType *type = sig_type_unmodified(signature_of(image->arena, image, field)->result);
    Cursor cursor = {.rest = image_bytes_at(image, image_cell(image, row, COLUMN_FIELD_RVA_RVA))};
    return cursor_bytes(&cursor, stated_size(image, type));
}

Bytes image_resource(const Image *image, Token resource) {
    if (image_cell(image, resource, COLUMN_RESOURCE_SCOPE)) return (Bytes){0};
    Cursor cursor =
        cursor_at(image->resources, image_cell(image, resource, COLUMN_RESOURCE_OFFSET));
    return cursor_bytes(&cursor, cursor_u32(&cursor));
}

/* The names of types and methods, as .NET shows them and as listings do. */
#include "vm/types/internal.h"

/* A name can double in length with each level of nesting, so long ones are cut short. */
enum { LONGEST_NAME = 1 << 14 };

typedef struct Writer {
    Buffer *out;
    size_t limit;
    NameStyle style;
} Writer;

static const uint8_t known_elements[KNOWN_COUNT] = {
#define PRIMITIVE(id, name, element, storage) [KNOWN_##id] = ELEMENT_##element,
#define KNOWN(id, space, name)
#include "vm/types/known.def"
};

static Writer writer_for(Buffer *out, NameStyle style) {
    return (Writer){out, out->length + LONGEST_NAME, style};
}

static void write_type(const Writer *writer, const Type *type);

static void write_list(const Writer *writer, TypeList list) {
    for (uint32_t i = 0; i < list.count; i++) {
        if (i) buffer_string(writer->out, writer->style == NAME_LISTING ? ", " : ",");
        if (writer->out->length > writer->limit) {
            buffer_string(writer->out, "...");
            return;
        }
        write_type(writer, list.items[i]);
    }
}

static void write_arguments(const Writer *writer, TypeList arguments) {
    if (arguments.count == 0) return;
    buffer_byte(writer->out, writer->style == NAME_LISTING ? '<' : '[');
    write_list(writer, arguments);
    buffer_byte(writer->out, writer->style == NAME_LISTING ? '>' : ']');
}

static void write_suffix(Buffer *out, const Type *type) {
    if (!type_is_array(type)) {
        buffer_byte(out, type->kind == TYPE_KIND_BYREF ? '&' : '*');
        return;
    }
    buffer_byte(out, '[');
    if (type->kind == TYPE_KIND_ARRAY && type->rank == 1) buffer_byte(out, '*');
    buffer_repeat(out, ',', type->rank - 1U);
    buffer_byte(out, ']');
}

static void write_type(const Writer *writer, const Type *type) {
    if (type->element && !type->is_enum) {
        write_type(writer, type->element);
        write_suffix(writer->out, type);
    } else if (writer->style == NAME_SIMPLE || token_table(type->token) != TABLE_TYPE_DEF) {
        buffer_string(writer->out, type->name);
    } else if (writer->style == NAME_LISTING && known_elements[type->known]) {
        buffer_string(writer->out, element_info[known_elements[type->known]].ilasm);
    } else {
        image_append_type_name(writer->out, type->module->image, type->token,
                               writer->style == NAME_LISTING ? '/' : '+');
        write_arguments(writer, type->arguments);
    }
}

void type_write_name(const Type *type, NameStyle style, Buffer *out) {
    Writer writer = writer_for(out, style);
    write_type(&writer, type);
}

void type_list_write(TypeList list, NameStyle style, Buffer *out) {
    Writer writer = writer_for(out, style);
    write_list(&writer, list);
}

const char *type_describe(Loader *loader, const Type *type) {
    Buffer text = {0};
    type_write_name(type, NAME_LISTING, &text);
    return buffer_finish(&text, &loader->arena);
}

/* Naming a method must not disturb the failure that is being reported. */
static TypeList parameters_for_name(Loader *loader, Method *method) {
    Failure failure = loader->failure;
    method_decode_signature(loader, method);
    loader->failure = failure;
    return method->parameters;
}

const char *method_describe(Loader *loader, Method *method) {
    Buffer text = {0};
    Writer writer = writer_for(&text, NAME_LISTING);
    write_type(&writer, method->owner);
    buffer_format(&text, "::%s", method->name);
    write_arguments(&writer, method->arguments);
    buffer_byte(&text, '(');
    write_list(&writer, parameters_for_name(loader, method));
    buffer_byte(&text, ')');
    return buffer_finish(&text, &loader->arena);
}

void method_write_name(Loader *loader, Method *method, Buffer *out) {
    method = method->definition;
    const Type *owner = method->owner;
    const Image *image = method->module->image;
    Writer writer = writer_for(out, NAME_SIMPLE);
    if (owner->token) image_append_type_name(out, image, owner->token, '.');
    else type_write_name(owner, NAME_TO_STRING, out);
    buffer_format(out, ".%s", method->name);
    write_arguments(&writer, method->arguments);
    buffer_byte(out, '(');
    TypeList parameters = parameters_for_name(loader, method);
    for (uint32_t i = 0; i < parameters.count; i++) {
        if (i) buffer_string(out, ", ");
        write_type(&writer, parameters.items[i]);
        const char *name = image_name(image, image_param(image, method->token, i + 1));
        if (name[0]) buffer_format(out, " %s", name);
    }
    buffer_byte(out, ')');
}

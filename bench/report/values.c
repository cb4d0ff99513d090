#include "bench/report/values.h"

#include <stdio.h>
#include <stdlib.h>

#include "bench/report/format.h"
#include "bench/report/names.h"
#include "vm/image/generated.h"
#include "vm/ir/compile.h"

enum { LONGEST_STRING_SHOWN = 40, MOST_FIELDS_SHOWN = 6, DEEPEST_STRUCT_SHOWN = 3 };

const char *values_quoted(Arena *arena, Utf16 text, char quote) {
    Buffer out = {0}, plain = {0};
    bool is_cut = text.length > LONGEST_STRING_SHOWN;
    buffer_utf16(&plain, (Utf16){text.units, is_cut ? LONGEST_STRING_SHOWN : text.length});
    buffer_byte(&out, quote);
    for (size_t i = 0; i < plain.length; i++) {
        uint8_t byte = (uint8_t)plain.chars[i];
        if (byte == '\n') buffer_string(&out, "\\n");
        else if (byte < ' ' || byte == 0x7F) buffer_format(&out, "\\u%04X", byte);
        else if (byte == (uint8_t)quote || byte == '\\') buffer_format(&out, "\\%c", byte);
        else buffer_byte(&out, byte);
    }
    buffer_format(&out, "%c%s", quote, is_cut ? "..." : "");
    buffer_free(&plain);
    return buffer_finish(&out, arena);
}

/* With the fewest digits that read back as the same number. */
static const char *real_text(Arena *arena, double real, bool is_single) {
    char text[40];
    for (int digits = is_single ? 6 : 15; digits <= 17; digits++) {
        snprintf(text, sizeof text, "%.*g", digits, real);
        if ((is_single ? (float)strtod(text, NULL) : strtod(text, NULL)) == real) break;
    }
    return text_copy(arena, text_of(text));
}

static const char *scalar_text(Arena *arena, const Type *type, Value value) {
    KnownType known = type->is_enum ? type->element->known : type->known;
    if (known == KNOWN_BOOLEAN) return (uint8_t)value.i32 ? "true" : "false";
    if (known == KNOWN_CHAR)
        return values_quoted(arena, (Utf16){&(uint16_t){(uint16_t)value.i32}, 1}, '\'');
    if (known == KNOWN_UINT64) return text_format(arena, "%llu", (unsigned long long)value.i64);
    switch (type->storage) {
    case STORAGE_F32: return real_text(arena, value.f32, true);
    case STORAGE_F64: return real_text(arena, value.f64, false);
    case STORAGE_I8: return text_format(arena, "%d", (int8_t)value.i32);
    case STORAGE_I16: return text_format(arena, "%d", (int16_t)value.i32);
    default:
        return text_format(arena, "%lld", known == KNOWN_INT32 ? value.i32 : (long long)value.i64);
    }
}

static const char *variable_text(const ValueWriter *writer, const Type *type, const char *address,
                                 int depth) {
    if (type_is_reference(type)) return values_object(writer, *(Object *const *)address);
    if (type->storage == STORAGE_BYREF) return "ref";
    if (type->storage != STORAGE_STRUCT) {
        Value value = {.i64 = 0};
        memcpy(&value, address, type->size);
        return scalar_text(writer->arena, type, value);
    }
    if (type_nullable_argument(type))
        return address[type->fields[0]->offset]
                   ? variable_text(writer, type->fields[1]->type, address + type->fields[1]->offset,
                                   depth)
                   : "null";
    bool is_opaque = type->module->is_core && !text_starts_with(text_of(type->name), "ValueTuple");
    if (is_opaque || depth == DEEPEST_STRUCT_SHOWN || type->field_count > MOST_FIELDS_SHOWN)
        return names_type(writer->arena, type);
    Buffer text = {0};
    buffer_byte(&text, '(');
    for (uint32_t i = 0; i < type->field_count; i++) {
        const Field *field = type->fields[i];
        const char *name = values_field_name(writer->arena, field);
        buffer_format(&text, "%s%s = %s", i ? ", " : "", name ? name : field->name,
                      variable_text(writer, field->type, address + field->offset, depth + 1));
    }
    buffer_byte(&text, ')');
    return buffer_finish(&text, writer->arena);
}

const char *values_variable(const ValueWriter *writer, const Type *type, const void *address) {
    return variable_text(writer, type, address, 0);
}

Type *values_state_machine(const Type *type) {
    if (type->module && type->module->is_core && type->arguments.count)
        type = type->arguments.items[type->arguments.count - 1];
    return generated_name(text_of(type->name)).kind == GENERATED_STATE_MACHINE ? (Type *)type
                                                                               : NULL;
}

const char *values_object(const ValueWriter *writer, Object *object) {
    if (!object) return "null";
    const char *name = writer->name_object ? writer->name_object(writer->context, object) : NULL;
    if (name) return name;
    Arena *arena = writer->arena;
    Runtime *runtime = writer->runtime;
    const Type *type = object_type(&runtime->heap, object);
    if (type->known == KNOWN_STRING)
        return values_quoted(
            arena, (Utf16){((String *)object)->chars, (size_t)((String *)object)->length}, '"');
    if (type->kind == TYPE_KIND_VECTOR)
        return text_format(arena, "%s[%s]", names_type(arena, type->element),
                           format_number(arena, ((Array *)object)->length, 0));
    if (type_is_value(type))
        return text_format(arena, "boxed %s", values_variable(writer, type, object + 1));
    const Closure *closure = (const Closure *)object;
    if (type->is_delegate && closure->method &&
        ir_closure_target(runtime, closure) == closure->target)
        return names_callee(arena, &runtime->loader, ir_closure_method(runtime, closure));
    Type *machine = values_state_machine(type);
    Method *move_next = machine ? type_find_method(&runtime->loader, machine, "MoveNext", 0) : NULL;
    if (!move_next) return names_type(arena, type);
    return text_format(arena, "state of %s", names_method(arena, &runtime->loader, move_next));
}

const char *values_field_name(Arena *arena, const Field *field) {
    GeneratedName name = generated_name(text_of(field->name));
    if (field->type->is_environment || name.kind == GENERATED_DELEGATE_CACHE) return NULL;
    if (name.kind == GENERATED_THIS) return "this";
    return name.source.length ? text_copy(arena, name.source) : NULL;
}

const char *values_variable_name(const Method *method, uint32_t variable, uint32_t offset) {
    const Image *image = method->module->image;
    uint32_t position = variable + method->is_static; /* `this` is 0 */
    if (position == 0) return "this";
    const char *name =
        position <= method->parameters.count
            ? image_name(image, image_param(image, method->token, position))
            : pdb_local_name(image, method->token, position - method->parameters.count - 1, offset);
    return name && name[0] ? name : NULL;
}

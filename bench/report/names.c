#include "bench/report/names.h"

#include "vm/image/generated.h"

static void write_type(Buffer *out, const Type *type) {
    static const char *const keywords[KNOWN_COUNT] = {
        [KNOWN_VOID] = "void",      [KNOWN_BOOLEAN] = "bool",  [KNOWN_CHAR] = "char",
        [KNOWN_SBYTE] = "sbyte",    [KNOWN_BYTE] = "byte",     [KNOWN_INT16] = "short",
        [KNOWN_UINT16] = "ushort",  [KNOWN_INT32] = "int",     [KNOWN_UINT32] = "uint",
        [KNOWN_INT64] = "long",     [KNOWN_UINT64] = "ulong",  [KNOWN_SINGLE] = "float",
        [KNOWN_DOUBLE] = "double",  [KNOWN_STRING] = "string", [KNOWN_OBJECT] = "object",
        [KNOWN_DECIMAL] = "decimal"};
    if (keywords[type->known]) {
        buffer_string(out, keywords[type->known]);
    } else if (type_is_array(type)) {
        write_type(out, type->element);
        buffer_byte(out, '[');
        buffer_repeat(out, ',', type->rank - 1U);
        buffer_byte(out, ']');
    } else {
        buffer_append(out, type->name, strcspn(type->name, "`"));
        for (uint32_t i = 0; i < type->arguments.count; i++) {
            buffer_string(out, i ? ", " : "<");
            write_type(out, type->arguments.items[i]);
        }
        if (type->arguments.count) buffer_byte(out, '>');
    }
}

const char *names_type(Arena *arena, const Type *type) {
    Buffer name = {0};
    write_type(&name, type);
    return buffer_finish(&name, arena);
}

static void write_signature(Buffer *out, const Image *image, const SigType *type, Token context) {
    type = sig_type_unmodified(type);
    TokenRange parameters = image_generic_params(image, type->element == ELEMENT_VAR ? context : 0);
    if (type->element == ELEMENT_GENERICINST &&
        image_type_is(image, type->inner->token, "System.Nullable`1") && type->argument_count) {
        write_signature(out, image, type->arguments[0], context);
        buffer_byte(out, '?');
    } else if (type->element == ELEMENT_GENERICINST) {
        write_signature(out, image, type->inner, context);
        for (uint32_t i = 0; i < type->argument_count; i++) {
            buffer_string(out, i ? ", " : "<");
            write_signature(out, image, type->arguments[i], context);
        }
        buffer_byte(out, '>');
    } else if (type->element == ELEMENT_ARRAY) {
        write_signature(out, image, type->inner, context);
        buffer_byte(out, '[');
        for (uint32_t i = 1; i < type->shape->rank; i++) buffer_byte(out, ',');
        buffer_byte(out, ']');
    } else if (type->inner) {
        write_signature(out, image, type->inner, context);
        buffer_string(out, element_info[type->element].ilasm);
    } else if (type->token) {
        const char *name = image_type_is(image, type->token, "System.Decimal")
                               ? "decimal"
                               : image_name(image, type->token);
        buffer_append(out, name, strcspn(name, "`"));
    } else if (*element_info[type->element].keyword) {
        buffer_string(out, element_info[type->element].keyword);
    } else if (type->number < token_range_count(parameters)) {
        buffer_string(out, image_name(image, parameters.first + type->number));
    } else {
        buffer_format(out, "%s%u", element_info[type->element].ilasm, type->number);
    }
}

const char *names_signature(Arena *arena, const Image *image, const SigType *type, Token context) {
    Buffer name = {0};
    write_signature(&name, image, type, context);
    return buffer_finish(&name, arena);
}

/* The user's method from which this one was generated. */
static Text written_in(const char *owner, const char *method) {
    GeneratedName name = generated_name(text_of(owner));
    Text written = name.kind == GENERATED_STATE_MACHINE ? name.method : text_of(method);
    while ((name = generated_name(written)).kind != GENERATED_NONE && name.method.length)
        written = name.method;
    return written;
}

const char *names_definition(Arena *arena, const Image *image, Token method, bool is_full) {
    Token owner = image_owner(image, method);
    Text written = written_in(image_name(image, owner), image_name(image, method));
    while (*image_name(image, owner) == '<' && image_enclosing_type(image, owner))
        owner = image_enclosing_type(image, owner);
    Buffer name = {0};
    for (const char *next = is_full ? image_type_name(arena, image, owner, '.')
                                    : image_name(image, owner);
         *next; next++) {
        if (*next == '`') next += strspn(next + 1, "0123456789");
        else buffer_byte(&name, *next);
    }
    buffer_format(&name, ".%.*s", TEXT_ARGS(written));
    return buffer_finish(&name, arena);
}

const char *names_method(Arena *arena, Loader *loader, Method *method) {
    const Type *owner = method->owner;
    Text written = written_in(owner->name, method->name);
    while (generated_name(text_of(owner->name)).kind != GENERATED_NONE &&
           type_enclosing(loader, owner))
        owner = type_enclosing(loader, owner);
    return text_format(arena, "%s.%.*s", names_type(arena, owner), TEXT_ARGS(written));
}

const char *names_place(Arena *arena, const Method *method, SourceRange range) {
    if (!range.line) return NULL;
    const char *file = pdb_document_path(method->module->image, range.document);
    while (file[strcspn(file, "/\\")]) file += strcspn(file, "/\\") + 1;
    return text_format(arena, "%s:%u", file, range.line);
}

SourceRange names_start(const Method *method) {
    SourceRange range = {0};
    pdb_method_start(method->module->image, method->token, &range);
    return range;
}

const char *names_callee(Arena *arena, Loader *loader, Method *method) {
    GeneratedName name = generated_name(text_of(method->name));
    if (name.kind == GENERATED_LOCAL_FUNCTION)
        return text_format(arena, "local function %.*s", TEXT_ARGS(name.source));
    if (name.kind != GENERATED_LAMBDA)
        return text_format(arena, "method %s", names_method(arena, loader, method));
    const char *place = names_place(arena, method, names_start(method));
    return place ? text_format(arena, "lambda at %s", place)
                 : text_format(arena, "lambda %s", method->name);
}

const char *names_captured(Arena *arena, const Type *environment) {
    Buffer list = {0};
    for (uint32_t i = 0; i < environment->field_count; i++) {
        GeneratedName name = generated_name(text_of(environment->fields[i]->name));
        if (name.kind == GENERATED_DELEGATE_CACHE) continue;
        if (name.kind == GENERATED_THIS) name.source = TEXT("this");
        if (environment->fields[i]->type->is_environment) name.source = TEXT("the outer scope");
        buffer_format(&list, "%s%.*s", list.length ? ", " : "", TEXT_ARGS(name.source));
    }
    return buffer_finish(&list, arena);
}

/* Natives that answer questions about types, enums and methods. */
#include "vm/corlib/native/services.h"
#include "vm/image/attribute.h"
#include "vm/ir/compile.h"
#include "vm/ir/state.h"

/* As Hoist.TypeTraits. */
enum {
    IS_VALUE_TYPE = 1 << 0,
    IS_ENUM = 1 << 1,
    IS_FLAGS_ENUM = 1 << 2,
    IS_ARRAY = 1 << 3,
    IS_VECTOR = 1 << 4,
    IS_BYREF = 1 << 5,
    IS_GENERIC_DEFINITION = 1 << 6,
    IS_GENERIC_PARAMETER = 1 << 7,
    IS_BYREF_LIKE = 1 << 8,
    CONTAINS_REFERENCES = 1 << 9,
};

static Value string_of(Vm *vm, const char *text) {
    return (Value){.string = native_string_from_text(vm, text_of(text))};
}

static Value item_of(Vm *vm, TypeList list, int32_t index) {
    return handle_of(vm, (uint32_t)index < list.count ? list.items[index] : NULL);
}

/* ---- Types ---- */

static Type *type_in(Vm *vm, const Value *args) {
    return named_by(vm, args[0]);
}

DEFINE_NATIVE(type_name) {
    return string_of(vm, type_in(vm, args)->name);
}

static Type *find_top_level(Loader *loader, Module *module, Text full_name) {
    size_t start = full_name.length;
    while (start > 0 && full_name.chars[start - 1] != '.') start--;
    Token token = image_find_type(module->image, (Text){full_name.chars, start ? start - 1 : 0},
                                  (Text){full_name.chars + start, full_name.length - start});
    return token ? module_type(loader, module, token) : NULL;
}

DEFINE_NATIVE(type_named) {
    Loader *loader = loader_of(vm);
    Text name = {args[1].pointer, (size_t)args[2].i32};
    if (!args[0].i32) {
        Type *own = find_top_level(loader, loader->modules.items[1], name);
        return handle_of(vm, own ? own : find_top_level(loader, loader->modules.items[0], name));
    }
    const Type *enclosing = type_in(vm, args);
    Token token = image_find_nested(enclosing->module->image, enclosing->token, name);
    return handle_of(vm, token ? module_type(loader, enclosing->module, token) : NULL);
}

DEFINE_NATIVE(type_namespace) {
    return string_of(vm, type_in(vm, args)->space);
}

DEFINE_NATIVE(type_assembly_name) {
    const Type *type = type_in(vm, args);
    while (type->element && !type->is_enum) type = type->element;
    const Module *module = type->module;
    return string_of(vm, module && !module->is_core ? module->name : "System.Private.CoreLib");
}

static bool contains_references(Loader *loader, Type *type) {
    if (type->storage != STORAGE_STRUCT) return type_is_reference(type);
    return !type->is_open && type_lay_out(loader, type) &&
           (type->references.count || type->byrefs.count);
}

DEFINE_NATIVE(type_traits_of) {
    Type *type = type_in(vm, args);
    bool has_flags =
        type->is_enum && attribute_find(type->module->image, type->token, "System.FlagsAttribute");
    bool is_definition = type->arguments.count && type->definition == type;
    return (Value){.i32 = type_is_value(type) * IS_VALUE_TYPE | type->is_enum * IS_ENUM |
                          has_flags * IS_FLAGS_ENUM | type_is_array(type) * IS_ARRAY |
                          (type->kind == TYPE_KIND_VECTOR) * IS_VECTOR |
                          (type->kind == TYPE_KIND_BYREF) * IS_BYREF |
                          is_definition * IS_GENERIC_DEFINITION |
                          (type->kind == TYPE_KIND_PARAMETER) * IS_GENERIC_PARAMETER |
                          type->is_ref_struct * IS_BYREF_LIKE |
                          contains_references(loader_of(vm), type) * CONTAINS_REFERENCES};
}

DEFINE_NATIVE(type_attributes_of) {
    return (Value){.i32 = (int32_t)type_in(vm, args)->flags};
}

DEFINE_NATIVE(type_primitive_code) {
    static const uint8_t codes[KNOWN_COUNT] = {
#define PRIMITIVE(id, name, element, storage) [KNOWN_##id] = ELEMENT_##element,
#define KNOWN(id, space, name)
#include "vm/types/known.def"
    };
    const Type *type = type_underlying(type_in(vm, args));
    return (Value){.i32 =
                       type_is_value(type) && type->known != KNOWN_VOID ? codes[type->known] : 0};
}

DEFINE_NATIVE(type_base) {
    Type *type = type_in(vm, args);
    return handle_of(vm, type_load_bases(loader_of(vm), type) ? type->base : NULL);
}

DEFINE_NATIVE(type_enclosing) {
    return handle_of(vm, type_enclosing(loader_of(vm), type_in(vm, args)));
}

DEFINE_NATIVE(type_element) {
    return handle_of(vm, type_in(vm, args)->element);
}

DEFINE_NATIVE(type_rank) {
    return (Value){.i32 = type_in(vm, args)->rank};
}

DEFINE_NATIVE(type_definition) {
    const Type *type = type_in(vm, args);
    return handle_of(vm, type->arguments.count ? type->definition : NULL);
}

DEFINE_NATIVE(type_argument) {
    return item_of(vm, type_in(vm, args)->arguments, args[1].i32);
}

DEFINE_NATIVE(type_interface) {
    Type *type = type_in(vm, args);
    if (!type_load_interfaces(loader_of(vm), type)) return NO_VALUE;
    return item_of(vm, type->interfaces, args[1].i32);
}

DEFINE_NATIVE(type_is_assignable) {
    uint32_t question = question_for_cast(runtime_of(vm), named_by(vm, args[1]));
    return (Value){.i32 = ir_answer(vm, type_in(vm, args), question) == ANSWER_YES};
}

DEFINE_NATIVE(array_type_of) {
    Loader *loader = loader_of(vm);
    Type *element = type_in(vm, args);
    uint32_t rank = (uint32_t)args[1].i32;
    if (rank > ARRAY_HIGHEST_RANK || element->is_ref_struct || element->kind == TYPE_KIND_BYREF ||
        element->known == KNOWN_VOID)
        return NO_VALUE;
    return handle_of(vm,
                     rank ? type_array_of(loader, element, rank) : type_vector_of(loader, element));
}

DEFINE_NATIVE(instantiate_type) {
    Loader *loader = loader_of(vm);
    Type *definition = type_in(vm, args);
    TypeList arguments = {NULL, (uint32_t)args[1].array->length};
    if (arguments.count != definition->arguments.count) return NO_VALUE;
    arguments.items = memory_resize(NULL, arguments.count * sizeof(Type *));
    for (uint32_t i = 0; i < arguments.count; i++)
        arguments.items[i] = loader_address(loader, ((const Handle *)args[1].array->data)[i]);
    Type *type = type_instantiate(loader, definition, arguments);
    memory_free(arguments.items);
    return handle_of(vm, type && type_check_constraints(loader, type) ? type : NULL);
}

DEFINE_NATIVE(type_default_constructor) {
    Type *type = type_in(vm, args);
    if (token_table(type->token) != TABLE_TYPE_DEF) return NO_VALUE;
    return handle_of(vm, type_find_method(loader_of(vm), type, ".ctor", 0));
}

DEFINE_NATIVE(type_constructor) {
    Type *type = type_in(vm, args);
    if (token_table(type->token) != TABLE_TYPE_DEF) return NO_VALUE;
    return handle_of(vm, type_nth_method(loader_of(vm), type, ".ctor", (uint32_t)args[1].i32));
}

DEFINE_NATIVE(boxed_entry) {
    return handle_of(vm, ir_boxed_entry(runtime_of(vm), named_by(vm, args[0])));
}

DEFINE_NATIVE(delegate_invoke) {
    return handle_of(vm, type_nth_method(loader_of(vm), type_in(vm, args), "Invoke", 0));
}

DEFINE_NATIVE(type_finalizer) {
    Loader *loader = loader_of(vm);
    Method *declared =
        type_find_method(loader, loader_known_type(loader, KNOWN_OBJECT), "Finalize", 0);
    Method *found = method_dispatch(loader, type_in(vm, args), declared);
    return handle_of(vm, found ? found : declared);
}

DEFINE_NATIVE(type_object) {
    return (Value){.object = heap_retain(type_in(vm, args)->reflection_object)};
}

DEFINE_NATIVE(set_type_object) {
    heap_keep(heap_of(vm), args[1].object);
    type_in(vm, args)->reflection_object = args[1].object;
    return NO_VALUE;
}

DEFINE_NATIVE(type_initializer) {
    return handle_of(vm, type_initializer(loader_of(vm), type_in(vm, args)));
}

DEFINE_NATIVE(type_initialization_state) {
    return (Value){.i32 = type_in(vm, args)->initialization};
}

DEFINE_NATIVE(set_type_initialization_state) {
    type_in(vm, args)->initialization = (uint8_t)args[1].i32;
    return NO_VALUE;
}

/* ---- Enums ---- */

/* An enum's fields are its constants, apart from the one that holds its value. */
static Token enum_member(const Type *type, int32_t index) {
    const Image *image = type->module->image;
    TokenRange fields = image_fields(image, type->token);
    Token value = fields.first;
    while (value < fields.end && image_flags(image, value) & FIELD_FLAG_STATIC) value++;
    Token member = fields.first + (uint32_t)index;
    member += member >= value;
    return member < fields.end ? member : 0;
}

DEFINE_NATIVE(enum_member_name) {
    const Type *type = type_in(vm, args);
    Token member = enum_member(type, args[1].i32);
    return member ? string_of(vm, image_name(type->module->image, member)) : NO_VALUE;
}

DEFINE_NATIVE(enum_member_value) {
    const Type *type = type_in(vm, args);
    const Image *image = type->module->image;
    Token constant = image_constant(image, enum_member(type, args[1].i32));
    Bytes blob = image_blob(image, constant, COLUMN_CONSTANT_VALUE);
    if (blob.length == 0 || blob.length > sizeof(int64_t)) return NO_VALUE;
    Cursor cursor = cursor_at(blob, 0);
    KnownType held = type->element->known;
    if (held == KNOWN_SBYTE || held == KNOWN_INT16 || held == KNOWN_INT32)
        return (Value){.i64 = cursor_signed(&cursor, blob.length)};
    return (Value){.i64 = (int64_t)cursor_integer(&cursor, blob.length)};
}

/* ---- Methods ---- */

/* A delegate may name a thunk, which stands for the method that it calls. */
static Method *method_in(Vm *vm, const Value *args) {
    Method *method = named_by(vm, args[0]);
    return method->state ? method->state->origin : method;
}

DEFINE_NATIVE(method_name) {
    return string_of(vm, method_in(vm, args)->name);
}

DEFINE_NATIVE(method_owner) {
    return handle_of(vm, method_in(vm, args)->owner);
}

DEFINE_NATIVE(method_attributes_of) {
    return (Value){.i32 = method_in(vm, args)->flags};
}

DEFINE_NATIVE(method_signature_type) {
    Method *method = method_in(vm, args);
    if (!method_load_signature(loader_of(vm), method)) return NO_VALUE;
    if (args[1].i32 == 0) return handle_of(vm, method->result);
    return item_of(vm, method->parameters, args[1].i32 - 1);
}

DEFINE_NATIVE(method_parameter_name) {
    const Method *method = method_in(vm, args);
    const Image *image = method->module->image;
    const char *name = image_name(image, image_param(image, method->token, (uint32_t)args[1].i32));
    return name[0] ? string_of(vm, name) : NO_VALUE;
}

DEFINE_NATIVE(multicast_invoker) {
    return handle_of(vm, ir_multicast_method(runtime_of(vm), type_in(vm, args)));
}

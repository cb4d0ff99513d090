/* The types of stack values: what fits where, and what two of them merge to (ECMA-335 III.1.8). */
#include "vm/verify/verifier.h"

enum { DEEPEST_STACK = UINT16_MAX, MOST_ALTERNATIVES = 32, MOST_DESCRIBED = 12 };

/* ---- The stack ---- */

void value_push(Verifier *verifier, Value value) {
    if (verifier->state.stack.count == DEEPEST_STACK)
        verifier_refuse(verifier, "the stack holds more than %d values", DEEPEST_STACK);
    VECTOR_PUSH(verifier->arena, &verifier->state.stack, value);
}

Value *value_pop_many(Verifier *verifier, uint32_t count) {
    uint32_t depth = verifier->state.stack.count;
    if (count > depth) {
        uint32_t needed = verifier->depth_before - depth + count;
        verifier->state.stack.count = verifier->depth_before;
        verifier_mismatch(verifier, NULL,
                          needed == 1 ? "a value"
                                      : text_format(verifier->arena, "%u values", needed));
    }
    verifier->state.stack.count -= count;
    return count ? &verifier->state.stack.items[depth - count] : NULL;
}

Value value_pop(Verifier *verifier) {
    return *value_pop_many(verifier, 1);
}

/* ---- Values of types ---- */

Value value_boxed(Type *type) {
    Type *argument = type_nullable_argument(type);
    return (Value){.kind = VALUE_OBJECT, .type = argument ? argument : type};
}

Value value_pointer(Type *type, Lifetime lifetime) {
    return (Value){.kind = VALUE_POINTER, .type = type, .lifetime = lifetime};
}

static bool is_native_integer(Type *type) {
    KnownType known = type_underlying(type)->known;
    return known == KNOWN_INTPTR || known == KNOWN_UINTPTR || type->kind == TYPE_KIND_POINTER;
}

Value value_of_type(Verifier *verifier, Type *type) {
    if (type->kind == TYPE_KIND_POINTER && !verifier->is_trusted)
        verifier_refuse(verifier, "pointers, such as %s, are not supported",
                        type_describe(verifier->loader, type));
    switch ((Storage)type->storage) {
    case STORAGE_I64:
        return (Value){.kind = is_native_integer(type) ? VALUE_NATIVE_INT : VALUE_INT64};
    case STORAGE_F32:
    case STORAGE_F64: return (Value){.kind = VALUE_FLOAT};
    case STORAGE_OBJECT: return value_boxed(type);
    case STORAGE_BYREF: return value_pointer(type->element, (Lifetime){0});
    case STORAGE_STRUCT: return (Value){.kind = VALUE_STRUCT, .type = type};
    case STORAGE_NONE:
        if (type->known == KNOWN_VOID) verifier_refuse(verifier, "no value can be void");
        if (type_is_known_reference(verifier->loader, type)) return value_boxed(type);
        return (Value){.kind = VALUE_STRUCT, .type = type};
    default: return (Value){.kind = VALUE_INT32};
    }
}

/* ---- What fits where ---- */

/* STORAGE_NONE for anything but a number. */
static Storage signed_storage(const Verifier *verifier, const Type *type) {
    if (type->kind == TYPE_KIND_POINTER) return verifier->is_trusted ? STORAGE_I64 : STORAGE_NONE;
    if (type->storage == STORAGE_U8) return STORAGE_I8;
    if (type->storage == STORAGE_U16) return STORAGE_I16;
    return type->storage <= STORAGE_F64 ? type->storage : STORAGE_NONE;
}

bool types_are_equivalent(const Verifier *verifier, Type *a, Type *b) {
    Storage storage = signed_storage(verifier, a);
    return a == b || (storage != STORAGE_NONE && storage == signed_storage(verifier, b));
}

/* The classes that an object may have. `value` must outlive the list. */
static TypeList classes_of(Value *value) {
    return value->alternatives ? *value->alternatives : (TypeList){&value->type, 1};
}

bool value_is_instance_of(Verifier *verifier, Value value, Type *type) {
    if (value.kind != VALUE_OBJECT) return value.kind == VALUE_NULL;
    TypeList classes = classes_of(&value);
    for (uint32_t i = 0; i < classes.count; i++)
        if (!type_is_assignable(verifier->loader, classes.items[i], type)) return false;
    return true;
}

bool value_fits(Verifier *verifier, Value value, Type *type) {
    Value wanted = value_of_type(verifier, type);
    if (type->kind == TYPE_KIND_POINTER && value.kind == VALUE_POINTER) return true;
    switch ((ValueKind)wanted.kind) {
    case VALUE_INT32:
    case VALUE_NATIVE_INT: return value.kind == VALUE_INT32 || value.kind == VALUE_NATIVE_INT;
    case VALUE_OBJECT: return value_is_instance_of(verifier, value, type);
    case VALUE_POINTER:
        return value.kind == VALUE_POINTER &&
               types_are_equivalent(verifier, value.type, wanted.type);
    default: return value.kind == wanted.kind && value.type == wanted.type;
    }
}

void value_require(Verifier *verifier, Value value, Type *type) {
    if (!value_fits(verifier, value, type))
        verifier_mismatch(verifier, type, type_describe(verifier->loader, type));
}

/* ---- Merging ---- */

static Type *common_supertype(Loader *loader, Type *a, Type *b) {
    if (type_is_assignable(loader, b, a)) return a;
    if (type_is_assignable(loader, a, b)) return b;
    if (a->kind == TYPE_KIND_VECTOR && b->kind == TYPE_KIND_VECTOR &&
        type_is_known_reference(loader, a->element) &&
        type_is_known_reference(loader, b->element)) {
        Type *vector = type_vector_of(loader, common_supertype(loader, a->element, b->element));
        if (vector) return vector;
    }
    if (type_load_bases(loader, a))
        for (Type *base = a->base; base; base = base->base)
            if (type_is_assignable(loader, b, base)) return base;
    return loader_known_type(loader, KNOWN_OBJECT);
}

static bool covers(Loader *loader, TypeList classes, Type *type) {
    for (uint32_t i = 0; i < classes.count; i++)
        if (type_is_assignable(loader, type, classes.items[i])) return true;
    return false;
}

static bool add_class(Verifier *verifier, Value *into, Type *type) {
    Loader *loader = verifier->loader;
    TypeList old = classes_of(into);
    if (covers(loader, old, type)) return false;
    TypeList *classes = ARENA_NEW(verifier->arena, TypeList);
    classes->items = ARENA_ARRAY(verifier->arena, Type *, old.count + 1);
    for (uint32_t i = 0; i < old.count; i++) classes->items[classes->count++] = old.items[i];
    classes->items[classes->count++] = type;
    into->type = common_supertype(loader, into->type, type);
    into->alternatives = classes->count <= MOST_ALTERNATIVES ? classes : NULL;
    return true;
}

static bool merge_objects(Verifier *verifier, Value *into, Value value) {
    if (value.kind == VALUE_NULL) return false;
    if (into->kind == VALUE_NULL) {
        *into = value;
        into->is_this = false;
        return true;
    }
    bool changed = false;
    TypeList classes = classes_of(&value);
    for (uint32_t i = 0; i < classes.count; i++)
        changed |= add_class(verifier, into, classes.items[i]);
    return changed;
}

bool value_merge(Verifier *verifier, Value *into, Value value, bool *changed) {
    if (into->is_this && !value.is_this) {
        into->is_this = false;
        *changed = true;
    }
    if (value_is_object(*into) && value_is_object(value)) {
        *changed |= merge_objects(verifier, into, value);
        return true;
    }
    if (into->kind != value.kind || into->extent != value.extent) return false;
    bool agree = value.kind == VALUE_POINTER
                     ? types_are_equivalent(verifier, into->type, value.type)
                     : into->type == value.type;
    if (agree) *changed |= lifetime_join(&into->lifetime, value.lifetime);
    return agree;
}

/* ---- Describing ---- */

static void describe(Value value, Buffer *text) {
    static const char *const names[] = {
        [VALUE_INT32] = "int32", [VALUE_NATIVE_INT] = "native int",
        [VALUE_INT64] = "int64", [VALUE_FLOAT] = "float",
        [VALUE_NULL] = "null",   [VALUE_STACK_MEMORY] = "stack memory",
    };
    if (names[value.kind]) {
        buffer_string(text, names[value.kind]);
        return;
    }
    if (value.kind == VALUE_OBJECT && !type_is_reference(value.type)) buffer_string(text, "boxed ");
    if (value.lifetime.is_read_only) buffer_string(text, "readonly ");
    type_write_name(value.type, NAME_LISTING, text);
    if (value.kind == VALUE_POINTER) buffer_byte(text, '&');
}

const char *value_describe_stack(Verifier *verifier, const Value *values, uint32_t count) {
    Buffer text = {0};
    buffer_string(&text, count > MOST_DESCRIBED ? "[..." : "[");
    for (uint32_t i = count > MOST_DESCRIBED ? count - MOST_DESCRIBED : 0; i < count; i++) {
        if (i) buffer_string(&text, ", ");
        describe(values[i], &text);
    }
    buffer_byte(&text, ']');
    return buffer_finish(&text, verifier->arena);
}

/* The tree of the listing's classes. */
#include <stdlib.h>

#include "asm/link/linker.h"

enum { MOST_IMPLIED_PARAMETERS = 64 };

Text linker_namespace(Text name) {
    /* A generated name may have dots between its angle brackets. */
    const char *angle = name.length ? memchr(name.chars, '<', name.length) : NULL;
    size_t length = angle ? (size_t)(angle - name.chars) : name.length;
    while (length && name.chars[length - 1] != '.') length--;
    return (Text){name.chars, length > 1 && length < name.length ? length - 1 : 0};
}

Text linker_simple_name(Text name) {
    size_t start = linker_namespace(name).length;
    return start ? (Text){name.chars + start + 1, name.length - start - 1} : name;
}

IlTypeName *linker_name_of(const IlType *type) {
    if (type && type->element == ELEMENT_GENERICINST) type = type->inner;
    return type ? type->name : NULL;
}

/* The 2 of "Pair`2". `*stem` becomes "Pair". */
static uint32_t arity_in_name(Text name, Text *stem) {
    size_t start = name.length;
    while (start && name.chars[start - 1] >= '0' && name.chars[start - 1] <= '9') start--;
    if (start < 2 || name.chars[start - 1] != '`' || name.length - start > 4) return 0;
    *stem = (Text){name.chars, start - 1};
    return (uint32_t)strtoul(name.chars + start, NULL, 10);
}

static LinkedClass *find_nested(const LinkedClass *enclosing, Text name) {
    LinkedClass *class = text_map_get(&enclosing->nested_by_name, name);
    return class ? class : text_map_get(&enclosing->nested_by_alias, name);
}

LinkedClass *linker_find_class(Linker *linker, const IlTypeName *name) {
    if (name->scope.length && !text_equal(name->scope, linker->assembly_name)) return NULL;
    LinkedClass *enclosing =
        name->enclosing ? linker_find_class(linker, name->enclosing) : &linker->root;
    return enclosing ? find_nested(enclosing, name->text) : NULL;
}

static LinkedClass *add_class(Linker *linker, LinkedClass *enclosing, Text name,
                              Location location) {
    LinkedClass *class = ARENA_NEW(linker->arena, LinkedClass);
    *class = (LinkedClass){enclosing, name, .merged.location = location};
    class->merged.flags = TYPE_FLAG_PUBLIC;
    VECTOR_PUSH(linker->arena, &enclosing->nested, class);
    text_map_put(linker->arena, &enclosing->nested_by_name, name, class);
    Text stem;
    uint32_t arity = arity_in_name(name, &stem);
    if (arity) text_map_put(linker->arena, &enclosing->nested_by_alias, stem, class);
    arity += enclosing->merged.generics.count;
    for (uint32_t i = 0; i < arity && i < MOST_IMPLIED_PARAMETERS; i++)
        VECTOR_PUSH(linker->arena, &class->merged.generics, (IlGenericParameter){0});
    return class;
}

LinkedClass *linker_nested_class(Linker *linker, LinkedClass *enclosing, Text name,
                                 Location location) {
    LinkedClass *class = text_map_get(&enclosing->nested_by_name, name);
    return class ? class : add_class(linker, enclosing, name, location);
}

LinkedClass *linker_class_named(Linker *linker, const IlTypeName *name, Location location) {
    LinkedClass *enclosing =
        name->enclosing ? linker_class_named(linker, name->enclosing, location) : &linker->root;
    LinkedClass *class = find_nested(enclosing, name->text);
    return class ? class : add_class(linker, enclosing, name->text, location);
}

/* Reflector declares Box<T>, and refers to it as Box`1. */
static void add_alias(Linker *linker, LinkedClass *class) {
    Text stem;
    uint32_t count = class->merged.generics.count, outer = class->enclosing->merged.generics.count;
    if (count <= outer || arity_in_name(class->name, &stem)) return;
    const char *alias =
        text_format(linker->arena, "%.*s`%u", TEXT_ARGS(class->name), count - outer);
    text_map_put(linker->arena, &class->enclosing->nested_by_alias, text_of(alias), class);
}

void linker_merge_class(Linker *linker, LinkedClass *class, const IlClass *declaration) {
    IlClass *merged = &class->merged;
    if (!class->is_declared || declaration->flags) merged->flags = declaration->flags;
    if (!class->is_declared || declaration->generics.count)
        merged->generics = declaration->generics;
    if (!class->is_declared || declaration->members.count) merged->location = declaration->location;
    class->is_declared = true;
    if (declaration->base) merged->base = declaration->base;
    if (declaration->interfaces.count) merged->interfaces = declaration->interfaces;
    if (declaration->attributes.count) merged->attributes = declaration->attributes;
    if (declaration->permissions.count) merged->permissions = declaration->permissions;
    if (declaration->has_layout) {
        merged->has_layout = true;
        merged->packing = declaration->packing;
        merged->size = declaration->size;
    }
    add_alias(linker, class);
    for (uint32_t i = 0; i < declaration->overrides.count; i++)
        VECTOR_PUSH(linker->arena, &merged->overrides, declaration->overrides.items[i]);
    for (uint32_t i = 0; i < declaration->members.count; i++)
        VECTOR_PUSH(linker->arena, &merged->members, declaration->members.items[i]);
    for (uint32_t i = 0; i < declaration->nested.count; i++) {
        const IlClass *inner = declaration->nested.items[i];
        linker_merge_class(
            linker, linker_nested_class(linker, class, inner->name->text, inner->location), inner);
    }
}

/* Interns constructed types, arrays and tuples, and the members of constructed types. */
#include "compiler/bind/declare.h"

/* What makes an interned symbol the one it is. */
typedef struct InternKey {
    const Symbol
        *origin; /* a type's definition, a member's, a generic method, an array's element */
    enum { INTERNED_TYPE, INTERNED_ARRAY, INTERNED_MEMBER, INTERNED_METHOD } kind;
    uint32_t count; /* of arguments; an array's rank */
    TypeSymbol *const *arguments;
    const Name *names;
    uint32_t name_count;
} InternKey;

typedef struct Interned {
    InternKey key;
    Symbol *symbol;
} Interned;

enum { FEW_ARGUMENTS = 8, TUPLE_REST = 7, MOST_TYPE_PARTS = 10000 };

static uint64_t key_hash(const InternKey *key) {
    uint64_t hash = hash_combine(map_key(key->origin), key->count * 4 + key->kind);
    for (uint32_t i = 0; key->arguments && i < key->count; i++)
        hash = hash_combine(hash, map_key(key->arguments[i]));
    for (uint32_t i = 0; i < key->name_count; i++)
        hash = hash_combine(hash, map_key(key->names[i]));
    return hash;
}

static bool key_matches(const void *item, const void *wanted) {
    const InternKey *a = item, *b = wanted;
    return a->origin == b->origin && a->kind == b->kind && a->count == b->count &&
           a->name_count == b->name_count &&
           (!a->arguments || !memcmp(a->arguments, b->arguments, a->count * sizeof(void *))) &&
           (!a->name_count || !memcmp(a->names, b->names, a->name_count * sizeof(Name)));
}

static void *find_interned(Compiler *compiler, const InternKey *key) {
    Interned *found = table_find(&compiler->interned, key_hash(key), key_matches, key);
    return found ? found->symbol : NULL;
}

/* Returns the key with lasting copies of its arguments and names. */
static InternKey intern(Compiler *compiler, InternKey key, Symbol *symbol) {
    Arena *arena = compiler->arena;
    if (key.arguments) key.arguments = arena_copy(arena, key.arguments, key.count * sizeof(void *));
    if (key.names) key.names = arena_copy(arena, key.names, key.name_count * sizeof(Name));
    Interned *entry = ARENA_NEW(arena, Interned);
    *entry = (Interned){key, symbol};
    table_add(arena, &compiler->interned, key_hash(&key), entry);
    return key;
}

static TypeSymbols arguments_of(InternKey key) {
    return (TypeSymbols){(TypeSymbol **)key.arguments, key.count, key.count};
}

/* Room for `count` types: `few` if that is enough. */
static TypeSymbol **scratch_types(Compiler *compiler, TypeSymbol **few, uint32_t count) {
    return count <= FEW_ARGUMENTS ? few : ARENA_ARRAY(compiler->arena, TypeSymbol *, count);
}

/* ---- Types ---- */

/* A type that names another twice doubles at each level, so depth alone bounds nothing. */
static bool is_too_large(Compiler *compiler, TypeSymbol *const *parts, uint32_t count) {
    for (uint32_t i = 0, total = 0; i < count; i++) {
        total += parts[i]->part_count + 1;
        if (parts[i]->depth < DEEPEST_TYPE && total <= MOST_TYPE_PARTS) continue;
        REPORT(compiler, compiler->location, "HOIST1101",
               "A type is nested more than %d deep, or is made of more than %d types", DEEPEST_TYPE,
               MOST_TYPE_PARTS);
        return true;
    }
    return false;
}

static void inherit_traits(TypeSymbol *type, const TypeSymbol *part) {
    type->is_open |= part->is_open;
    type->has_error |= part->has_error;
    type->part_count += part->part_count + 1;
    if (part->depth >= type->depth) type->depth = part->depth + 1;
}

static TypeSymbol *plain_of(Compiler *compiler, TypeSymbol *type) {
    TypeSymbol *few[FEW_ARGUMENTS];
    TypeSymbol **arguments = scratch_types(compiler, few, type->arguments.count);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        arguments[i] = type->arguments.items[i]->plain;
    return symbol_construct(compiler, symbol_type_definition(type), arguments);
}

/* Stands for a type that is too large. It has the members that its maker goes on to look for. */
static TypeSymbol *construct_of_errors(Compiler *compiler, TypeSymbol *definition) {
    uint32_t count = definition->arguments.count;
    if (count > MOST_TYPE_PARTS) return compiler->error_type;
    TypeSymbol **arguments = ARENA_ARRAY(compiler->arena, TypeSymbol *, count);
    for (uint32_t i = 0; i < count; i++) arguments[i] = compiler->error_type;
    return symbol_construct(compiler, definition, arguments);
}

static TypeSymbol *construct_named(Compiler *compiler, TypeSymbol *definition,
                                   TypeSymbol *const *arguments, const Name *names,
                                   uint32_t name_count) {
    uint32_t count = definition->arguments.count;
    if (!count ||
        (!names && !memcmp(arguments, definition->arguments.items, count * sizeof(void *))))
        return definition;
    InternKey key = {&definition->symbol, INTERNED_TYPE, count, arguments, names, name_count};
    TypeSymbol *type = find_interned(compiler, &key);
    if (type) return type;
    if (is_too_large(compiler, arguments, count)) return construct_of_errors(compiler, definition);
    if (definition->kind == TYPE_SYMBOL_ENUM) symbol_base_type(compiler, definition);

    type = ARENA_NEW(compiler->arena, TypeSymbol);
    key = intern(compiler, key, &type->symbol);
    type->symbol = definition->symbol;
    type->symbol.next_named = NULL;
    type->kind = definition->kind;
    type->known = definition->known;
    type->arity = definition->arity;
    type->element = definition->element;
    type->declaration = definition->declaration;
    type->arguments = arguments_of(key);
    type->element_names = (Name *)key.names;
    bool is_plain = !names;
    for (uint32_t i = 0; i < count; i++) {
        inherit_traits(type, arguments[i]);
        is_plain &= arguments[i]->plain == arguments[i];
    }
    type->plain = is_plain ? type : plain_of(compiler, type);
    TypeSymbol *outer = as_type(definition->symbol.container);
    if (outer) type->symbol.container = &symbol_construct(compiler, outer, arguments)->symbol;
    return type;
}

TypeSymbol *symbol_construct(Compiler *compiler, TypeSymbol *definition,
                             TypeSymbol *const *arguments) {
    return construct_named(compiler, symbol_type_definition(definition), arguments, NULL, 0);
}

TypeSymbol *symbol_construct_known(Compiler *compiler, KnownType known, TypeSymbol *argument) {
    return symbol_construct(compiler, symbol_known_type(compiler, known), &argument);
}

TypeSymbol *symbol_array_of(Compiler *compiler, TypeSymbol *element, uint32_t rank) {
    InternKey key = {.origin = &element->symbol, .kind = INTERNED_ARRAY, .count = rank};
    TypeSymbol *array = find_interned(compiler, &key);
    if (array) return array;
    if (is_too_large(compiler, &element, 1))
        return symbol_array_of(compiler, compiler->error_type, rank);
    array = SYMBOL_NEW(compiler, TypeSymbol, SYMBOL_TYPE, NULL, compiler_name(compiler, "[]"));
    intern(compiler, key, &array->symbol);
    array->symbol.flags = SYMBOL_SEALED;
    array->kind = TYPE_SYMBOL_ARRAY;
    array->rank = (uint8_t)rank;
    array->element = element;
    inherit_traits(array, element);
    array->plain =
        element->plain == element ? array : symbol_array_of(compiler, element->plain, rank);
    return array;
}

TypeSymbol *symbol_tuple_of(Compiler *compiler, TypeSymbol *const *elements, const Name *names,
                            uint32_t count) {
    uint32_t name_count = 0;
    for (uint32_t i = 0; names && i < count; i++)
        if (names[i]) name_count = count;
    TypeSymbol *with_rest[TUPLE_REST + 1];
    if (count > TUPLE_REST) {
        memcpy(with_rest, elements, TUPLE_REST * sizeof(void *));
        with_rest[TUPLE_REST] =
            symbol_tuple_of(compiler, elements + TUPLE_REST, NULL, count - TUPLE_REST);
        elements = with_rest;
        count = TUPLE_REST + 1;
    }
    TypeSymbol *definition = symbol_known_type(compiler, KNOWN_VALUE_TUPLE_1 + count - 1);
    return construct_named(compiler, definition, elements, name_count ? names : NULL, name_count);
}

TypeSymbol *symbol_substitute(Compiler *compiler, TypeSymbol *type, const Substitution *map) {
    if (!type->is_open) return type;
    if (type->kind == TYPE_SYMBOL_PARAMETER) {
        for (; map; map = map->next)
            for (uint32_t i = 0; i < map->from.count; i++)
                if (map->from.items[i] == type) return map->to[i];
        return type;
    }
    if (type->kind == TYPE_SYMBOL_ARRAY)
        return symbol_array_of(compiler, symbol_substitute(compiler, type->element, map),
                               type->rank);

    TypeSymbol *few[FEW_ARGUMENTS];
    TypeSymbol **arguments = scratch_types(compiler, few, type->arguments.count);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        arguments[i] = symbol_substitute(compiler, type->arguments.items[i], map);
    uint32_t name_count = type->element_names ? symbol_tuple_elements(compiler, type).count : 0;
    return construct_named(compiler, symbol_type_definition(type), arguments, type->element_names,
                           name_count);
}

/* ---- Members ---- */

static void *copy_member(Compiler *compiler, const Symbol *member, size_t size, Symbol *container,
                         const Substitution *map) {
    Symbol *copy = arena_copy(compiler->arena, member, size);
    copy->container = container;
    copy->next_named = NULL;
    if (copy->type && map) copy->type = symbol_substitute(compiler, copy->type, map);
    return copy;
}

static ParameterSymbols copy_parameters(Compiler *compiler, ParameterSymbols parameters,
                                        Symbol *owner, const Substitution *map) {
    ParameterSymbols copies = {ARENA_ARRAY(compiler->arena, ParameterSymbol *, parameters.count),
                               parameters.count, parameters.count};
    for (uint32_t i = 0; i < parameters.count; i++)
        copies.items[i] = copy_member(compiler, &parameters.items[i]->symbol,
                                      sizeof(ParameterSymbol), owner, map);
    return copies;
}

static void substitute_signature(Compiler *compiler, MethodSymbol *method,
                                 const Substitution *map) {
    method->symbol.type = symbol_substitute(compiler, method->symbol.type, map);
    method->parameters = copy_parameters(compiler, method->parameters, &method->symbol, map);
    method->has_overridden = false;
    method->this_parameter = NULL;
}

Substitution symbol_method_substitution(const MethodSymbol *method, Substitution *outer) {
    const TypeSymbol *owner = as_type(method->symbol.container);
    *outer = owner ? symbol_substitution_of(owner) : (Substitution){0};
    return (Substitution){as_method(method->symbol.definition)->type_parameters,
                          method->type_arguments.items, outer};
}

/* Its type parameters are new ones, since their constraints may mention the type's. */
static void specialize_method(Compiler *compiler, MethodSymbol *method) {
    TypeSymbols renamed = {0};
    for (uint32_t i = 0; i < method->type_parameters.count; i++) {
        TypeSymbol *original = method->type_parameters.items[i];
        TypeSymbol *fresh =
            symbol_new_type_parameter(compiler, &method->symbol, original->symbol.name, i);
        fresh->symbol.definition = &original->symbol;
        fresh->generic_flags = original->generic_flags;
        VECTOR_PUSH(compiler->arena, &renamed, fresh);
    }
    symbol_set_type_parameters(method, renamed);
    method->unconstructed = method;
    Substitution outer, map = symbol_method_substitution(method, &outer);
    substitute_signature(compiler, method, &map);
}

static void *member_or_null(Compiler *compiler, void *member, TypeSymbol *type) {
    return member ? symbol_as_member_of(compiler, member, type) : NULL;
}

static void specialize_member(Compiler *compiler, Symbol *member, TypeSymbol *type) {
    Substitution map = symbol_substitution_of(type);
    MethodSymbol *method = as_method(member);
    PropertySymbol *property = as_property(member);
    EventSymbol *event = as_event(member);
    if (method) {
        specialize_method(compiler, method);
        method->associated = member_or_null(compiler, method->associated, type);
        return;
    }
    member->type = symbol_substitute(compiler, member->type, &map);
    if (property) {
        property->parameters = copy_parameters(compiler, property->parameters, member, &map);
        property->getter = member_or_null(compiler, property->getter, type);
        property->setter = member_or_null(compiler, property->setter, type);
        property->backing_field = member_or_null(compiler, property->backing_field, type);
    } else if (event) {
        event->adder = member_or_null(compiler, event->adder, type);
        event->remover = member_or_null(compiler, event->remover, type);
        event->backing_field = member_or_null(compiler, event->backing_field, type);
    }
}

static TypeSymbol *nested_type_of(Compiler *compiler, TypeSymbol *nested, TypeSymbol *outer) {
    Substitution map = symbol_substitution_of(outer);
    return symbol_substitute(compiler, nested, &map);
}

Symbol *symbol_as_member_of(Compiler *compiler, Symbol *member, TypeSymbol *type) {
    static const uint16_t sizes[] = {[SYMBOL_METHOD] = sizeof(MethodSymbol),
                                     [SYMBOL_FIELD] = sizeof(FieldSymbol),
                                     [SYMBOL_PROPERTY] = sizeof(PropertySymbol),
                                     [SYMBOL_EVENT] = sizeof(EventSymbol)};
    Symbol *definition = member->definition;
    if (symbol_type_definition(type) == type) return definition;
    if (member->kind == SYMBOL_TYPE)
        return &nested_type_of(compiler, as_type(definition), type)->symbol;

    InternKey key = {.origin = definition, .kind = INTERNED_MEMBER, .count = 1, .arguments = &type};
    Symbol *specialized = find_interned(compiler, &key);
    if (specialized) return specialized;
    specialized = copy_member(compiler, definition, sizes[member->kind], &type->symbol, NULL);
    intern(compiler, key, specialized);
    specialize_member(compiler, specialized, type);
    return specialized;
}

MethodSymbol *symbol_construct_method(Compiler *compiler, MethodSymbol *method,
                                      TypeSymbol *const *arguments) {
    MethodSymbol *generic = method->unconstructed;
    uint32_t count = generic->type_parameters.count;
    if (!count || !memcmp(arguments, generic->type_parameters.items, count * sizeof(void *)))
        return generic;
    InternKey key = {.origin = &generic->symbol,
                     .kind = INTERNED_METHOD,
                     .count = count,
                     .arguments = arguments};
    MethodSymbol *constructed = find_interned(compiler, &key);
    /* Lowering moves local functions and gives them more parameters. */
    if (constructed && constructed->symbol.container == generic->symbol.container)
        return constructed;
    if (!constructed) {
        constructed = ARENA_NEW(compiler->arena, MethodSymbol);
        constructed->type_arguments = arguments_of(intern(compiler, key, &constructed->symbol));
    }
    TypeSymbols type_arguments = constructed->type_arguments;
    *constructed = *generic;
    constructed->symbol.next_named = NULL;
    constructed->type_arguments = type_arguments;
    substitute_signature(compiler, constructed,
                         &(Substitution){generic->type_parameters, arguments, NULL});
    return constructed;
}

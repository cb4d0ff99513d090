/* Questions about types: the known ones, bases, interfaces, and what kind of value they hold. */
#include "compiler/bind/declare.h"

#include <stdlib.h>

typedef struct KnownTypeRow {
    char name[32];
    uint8_t arity;
    char space[35];
    char keyword[8];
} KnownTypeRow;

static const KnownTypeRow known_rows[KNOWN_COUNT] = {
#define KNOWN(id, space, name, arity, keyword) [KNOWN_##id] = {name, arity, space, keyword},
#include "compiler/bind/known_types.def"
#undef KNOWN
};

const char *known_type_keyword(KnownType known) {
    return known_rows[known].keyword[0] ? known_rows[known].keyword : NULL;
}

/* Decimal, which is last, has none. */
static const uint8_t elements[KNOWN_DECIMAL] = {
    ELEMENT_END, ELEMENT_OBJECT, ELEMENT_STRING, ELEMENT_VOID, ELEMENT_BOOLEAN, ELEMENT_CHAR,
    ELEMENT_I1,  ELEMENT_U1,     ELEMENT_I2,     ELEMENT_U2,   ELEMENT_I4,      ELEMENT_U4,
    ELEMENT_I8,  ELEMENT_U8,     ELEMENT_I,      ELEMENT_U,    ELEMENT_R4,      ELEMENT_R8};

ElementType element_of_known_type(KnownType known) {
    return known < KNOWN_DECIMAL ? (ElementType)elements[known] : ELEMENT_END;
}

KnownType known_type_of_element(ElementType element) {
    const uint8_t *found = memchr(elements, (int)element, sizeof elements);
    return found ? (KnownType)(found - elements) : KNOWN_NONE;
}

void symbol_recognize(Compiler *compiler, TypeSymbol *type) {
    const NamespaceSymbol *space = as_namespace(type->symbol.container);
    Name name = type->symbol.name;
    for (KnownType known = KNOWN_NONE + 1; space && known < KNOWN_COUNT; known++) {
        const KnownTypeRow *row = &known_rows[known];
        if (row->name[0] == name[0] && row->arity == type->arity && string_equal(row->name, name) &&
            string_equal(row->space, space->full_name)) {
            type->known = known;
            compiler->known_types[known] = type;
            return;
        }
    }
}

NamespaceSymbol *symbol_find_namespace(Compiler *compiler, const char *full_name, bool create) {
    NamespaceSymbol *space = compiler->global_namespace;
    for (const char *part = full_name; space && *part;) {
        size_t length = strcspn(part, ".");
        Name name = names_intern(compiler->names, (Text){part, length});
        if (create) {
            space = symbol_add_namespace(compiler, space, name);
        } else {
            Symbol *member = map_get(&space->members, map_key(name));
            while (member && member->kind != SYMBOL_NAMESPACE) member = member->next_named;
            space = as_namespace(member);
        }
        part += length + (part[length] == '.');
    }
    return space;
}

TypeSymbol *symbol_find_type(Compiler *compiler, const char *space, const char *name,
                             uint32_t arity) {
    NamespaceSymbol *container = symbol_find_namespace(compiler, space, false);
    if (!container) return NULL;
    TypeSymbol *found = NULL;
    for (Symbol *member =
             symbol_members_named(compiler, &container->symbol, compiler_name(compiler, name));
         member; member = member->next_named) {
        TypeSymbol *type = as_type(member);
        if (type && type->arity == arity && (!found || SYMBOL_IS(type, SYMBOL_IMPORTED)))
            found = type;
    }
    return found;
}

TypeSymbol *symbol_load_known_type(Compiler *compiler, KnownType known) {
    const KnownTypeRow *row = &known_rows[known];
    symbol_find_type(compiler, row->space, row->name, row->arity);
    if (compiler->known_types[known]) return compiler->known_types[known];
    REPORT(compiler, compiler->location, "HOIST1100",
           "This needs the type '%s.%s', which hoist's library lacks", row->space, row->name);
    return compiler->error_type;
}

TypeSymbol *symbol_enclosing_type(const Symbol *symbol) {
    while (symbol && symbol->kind != SYMBOL_TYPE) symbol = symbol->container;
    return as_type(symbol);
}

/* ---- Bases ---- */

static void resolve_constructed_base(Compiler *compiler, TypeSymbol *type) {
    TypeSymbol *definition = symbol_type_definition(type);
    TypeSymbol *base = symbol_base_type(compiler, definition);
    if (definition->base_state != RESOLVED) return;
    Substitution map = symbol_substitution_of(type);
    type->base_state = RESOLVED;
    type->base = base ? symbol_substitute(compiler, base, &map) : NULL;
}

TypeSymbol *symbol_base_type(Compiler *compiler, TypeSymbol *type) {
    if (type->base_state != UNRESOLVED) return type->base;
    if (type->kind == TYPE_SYMBOL_ARRAY) type->base = symbol_known_type(compiler, KNOWN_ARRAY);
    else if (type->kind == TYPE_SYMBOL_PARAMETER) constraints_resolve(compiler, type);
    else if (symbol_type_definition(type) != type) resolve_constructed_base(compiler, type);
    else if (SYMBOL_IS(type, SYMBOL_IMPORTED)) import_base(compiler, type);
    else declare_bases(compiler, type);
    return type->base;
}

static void resolve_constructed_interfaces(Compiler *compiler, TypeSymbol *type) {
    TypeSymbol *definition = symbol_type_definition(type);
    TypeSymbols listed = symbol_interfaces(compiler, definition);
    Substitution map = symbol_substitution_of(type);
    type->has_interfaces = definition->base_state == RESOLVED;
    for (uint32_t i = 0; type->has_interfaces && i < listed.count; i++)
        VECTOR_PUSH(compiler->arena, &type->interfaces,
                    symbol_substitute(compiler, listed.items[i], &map));
}

/* Those of a type or type parameter in source come with its base. */
static void resolve_interfaces(Compiler *compiler, TypeSymbol *type) {
    if (type->has_interfaces) return;
    symbol_base_type(compiler, type);
    type->has_interfaces = true;
    if (type->kind == TYPE_SYMBOL_PARAMETER) return;
    if (symbol_type_definition(type) != type) {
        resolve_constructed_interfaces(compiler, type);
    } else if (SYMBOL_IS(type, SYMBOL_IMPORTED)) {
        import_interfaces(compiler, type);
    } else if (type->rank == 1) {
        VECTOR_PUSH(compiler->arena, &type->interfaces,
                    symbol_construct_known(compiler, KNOWN_ILIST_T, type->element));
        VECTOR_PUSH(compiler->arena, &type->interfaces,
                    symbol_construct_known(compiler, KNOWN_IREAD_ONLY_LIST_T, type->element));
    }
}

TypeSymbols symbol_constraint_types(Compiler *compiler, TypeSymbol *type_parameter) {
    resolve_interfaces(compiler, type_parameter);
    return type_parameter->interfaces;
}

TypeSymbols symbol_interfaces(Compiler *compiler, TypeSymbol *type) {
    resolve_interfaces(compiler, type);
    if (type->kind != TYPE_SYMBOL_PARAMETER) return type->interfaces;
    TypeSymbols interfaces = {0};
    for (uint32_t i = 0; i < type->interfaces.count; i++)
        if (type->interfaces.items[i]->kind == TYPE_SYMBOL_INTERFACE)
            VECTOR_PUSH(compiler->arena, &interfaces, type->interfaces.items[i]);
    return interfaces;
}

static bool has_type(TypeSymbols types, const TypeSymbol *wanted) {
    for (uint32_t i = 0; i < types.count; i++)
        if (symbol_same_type(types.items[i], wanted)) return true;
    return false;
}

static void gather_interfaces(Compiler *compiler, TypeSymbol *type, TypeSymbols *all) {
    if (type->kind == TYPE_SYMBOL_INTERFACE && !has_type(*all, type))
        VECTOR_PUSH(compiler->arena, all, type);
    TypeSymbols inherited = symbol_all_interfaces(compiler, type);
    for (uint32_t i = 0; i < inherited.count; i++)
        if (!has_type(*all, inherited.items[i]))
            VECTOR_PUSH(compiler->arena, all, inherited.items[i]);
}

TypeSymbols symbol_all_interfaces(Compiler *compiler, TypeSymbol *type) {
    if (type->all_interfaces) return *type->all_interfaces;
    resolve_interfaces(compiler, type);
    TypeSymbols *all = ARENA_NEW(compiler->arena, TypeSymbols);
    for (uint32_t i = 0; i < type->interfaces.count; i++)
        gather_interfaces(compiler, type->interfaces.items[i], all);
    if (type->base) gather_interfaces(compiler, type->base, all);
    if (!compiler->bases_in_progress) type->all_interfaces = all;
    return *all;
}

bool symbol_derives_from(Compiler *compiler, TypeSymbol *type, const TypeSymbol *ancestor) {
    for (; type; type = symbol_base_type(compiler, type))
        if (symbol_same_type(type, ancestor)) return true;
    return false;
}

bool symbol_implements(Compiler *compiler, TypeSymbol *type, const TypeSymbol *interface) {
    return has_type(symbol_all_interfaces(compiler, type), interface);
}

/* ---- Kinds of value ---- */

bool symbol_is_reference_type(Compiler *compiler, TypeSymbol *type) {
    switch (type->kind) {
    case TYPE_SYMBOL_CLASS:
    case TYPE_SYMBOL_INTERFACE:
    case TYPE_SYMBOL_DELEGATE:
    case TYPE_SYMBOL_ARRAY: return true;
    case TYPE_SYMBOL_PARAMETER: {
        if (type->generic_flags & GENERIC_CLASS) return true;
        TypeSymbol *base = symbol_base_type(compiler, type);
        return base && base->known != KNOWN_OBJECT && base->known != KNOWN_VALUE_TYPE &&
               base->known != KNOWN_ENUM;
    }
    default: return false;
    }
}

bool symbol_is_value_type(Compiler *compiler, TypeSymbol *type) {
    (void)compiler;
    if (type->kind == TYPE_SYMBOL_PARAMETER) return type->generic_flags & GENERIC_STRUCT;
    return type->kind == TYPE_SYMBOL_STRUCT || type->kind == TYPE_SYMBOL_ENUM;
}

static bool is_unmanaged(Compiler *compiler, TypeSymbol *type, uint32_t depth) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return type->generic_flags & GENERIC_UNMANAGED;
    if (type->kind == TYPE_SYMBOL_ENUM || type->has_error || type->is_known_unmanaged) return true;
    if (type->kind != TYPE_SYMBOL_STRUCT) return false;
    if (type->known >= KNOWN_VOID && type->known <= KNOWN_DECIMAL) return true;
    if (depth == DEEPEST_STRUCT) return false; /* it contains itself, which is reported */

    TypeSymbol *definition = symbol_type_definition(type);
    TypeSymbols fields = symbol_instance_field_types(compiler, definition);
    Substitution map = symbol_substitution_of(type);
    for (uint32_t i = 0; i < fields.count; i++)
        if (!is_unmanaged(compiler, symbol_substitute(compiler, fields.items[i], &map), depth + 1))
            return false;
    type->is_known_unmanaged = true;
    return true;
}

bool symbol_is_unmanaged(Compiler *compiler, TypeSymbol *type) {
    return is_unmanaged(compiler, type, 0);
}

TypeSymbols symbol_instance_field_types(Compiler *compiler, TypeSymbol *definition) {
    if (SYMBOL_IS(definition, SYMBOL_IMPORTED)) return import_field_types(compiler, definition);
    TypeSymbols types = {0};
    Symbols members = definition->declaration->members;
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        if (member->kind != SYMBOL_FIELD || SYMBOL_IS(member, SYMBOL_STATIC)) continue;
        VECTOR_PUSH(compiler->arena, &types,
                    member->ref_kind ? symbol_known_type(compiler, KNOWN_OBJECT) : member->type);
    }
    return types;
}

bool symbol_type_mentions(const TypeSymbol *type, const TypeSymbol *parameter) {
    if (type == parameter || !type->is_open) return type == parameter;
    if (type->kind == TYPE_SYMBOL_ARRAY) return symbol_type_mentions(type->element, parameter);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (symbol_type_mentions(type->arguments.items[i], parameter)) return true;
    return false;
}

TypeSymbol *symbol_inline_element(Compiler *compiler, TypeSymbol *type) {
    if (!type->declaration || !type->declaration->inline_array_length) return NULL;
    Substitution map = symbol_substitution_of(type);
    return symbol_substitute(
        compiler, symbol_instance_field_types(compiler, symbol_type_definition(type)).items[0],
        &map);
}

MethodSymbol *symbol_delegate_invoke(Compiler *compiler, TypeSymbol *type) {
    if (type->kind != TYPE_SYMBOL_DELEGATE) return NULL;
    return as_method(
        symbol_members_named(compiler, &type->symbol, compiler_name(compiler, "Invoke")));
}

/* ---- Tuples ---- */

static bool is_tuple_chain(const TypeSymbol *type) {
    while (type->known == KNOWN_VALUE_TUPLE_8) type = type->arguments.items[7];
    return type->known >= KNOWN_VALUE_TUPLE_1 && type->known <= KNOWN_VALUE_TUPLE_7;
}

uint32_t symbol_tuple_item_number(Name name) {
    if (!text_starts_with(name_text(name), "Item") || name[4] < '1' || name[4] > '9') return 0;
    char *end;
    unsigned long number = strtoul(name + 4, &end, 10);
    return *end || number > UINT16_MAX ? 0 : (uint32_t)number;
}

bool symbol_is_reserved_element(Compiler *compiler, Name name, uint32_t position,
                                const Location *location) {
    static const char members[][12] = {"CompareTo",   "Deconstruct", "Equals",
                                       "GetHashCode", "Rest",        "ToString"};
    uint32_t number = symbol_tuple_item_number(name);
    bool is_reserved = number && number != position + 1;
    for (size_t i = 0; i < COUNT_OF(members); i++) is_reserved |= string_equal(name, members[i]);
    if (is_reserved && location)
        REPORT(compiler, *location, number ? "CS8125" : "CS8126",
               "A tuple element cannot be named '%s' here", name);
    return is_reserved;
}

bool symbol_is_tuple(const TypeSymbol *type) {
    return type->known != KNOWN_VALUE_TUPLE_1 && is_tuple_chain(type);
}

TypeSymbols symbol_tuple_elements(Compiler *compiler, const TypeSymbol *type) {
    TypeSymbols elements = {0};
    if (!symbol_is_tuple(type)) return elements;
    if (type->known != KNOWN_VALUE_TUPLE_8) return type->arguments;
    for (;; type = type->arguments.items[7]) {
        for (uint32_t i = 0; i < type->arguments.count && i < 7; i++)
            VECTOR_PUSH(compiler->arena, &elements, type->arguments.items[i]);
        if (type->known != KNOWN_VALUE_TUPLE_8) return elements;
    }
}

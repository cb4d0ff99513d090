/* Making and interning types. Making one never loads another's bases or layout, so types may
   mention each other freely. */
#include "vm/image/attribute.h"
#include "vm/image/generated.h"
#include "vm/types/internal.h"

static const uint8_t primitive_storage[KNOWN_COUNT] = {
#define PRIMITIVE(id, name, element, storage) [KNOWN_##id] = STORAGE_##storage,
#define KNOWN(id, space, name)
#include "vm/types/known.def"
};

static Type *type_new(Loader *loader, TypeKind kind, Storage storage) {
    Type *type = loader_allocate(loader, sizeof(Type));
    if (!type) return NULL;
    type->handle = loader_handle(loader, type);
    type->kind = (uint8_t)kind;
    type->storage = (uint8_t)storage;
    type->definition = type;
    type->module = loader->modules.items[0];
    type->space = type->name = "";
    return type;
}

uint64_t type_list_hash(uint64_t hash, TypeList list) {
    for (uint32_t i = 0; i < list.count; i++) hash = hash_combine(hash, list.items[i]->handle);
    return hash;
}

bool type_list_equal(TypeList a, TypeList b) {
    if (a.count != b.count) return false;
    for (uint32_t i = 0; i < a.count; i++)
        if (a.items[i] != b.items[i]) return false;
    return true;
}

TypeList type_list_copy(Loader *loader, TypeList list) {
    if (list.count == 0) return (TypeList){0};
    return (TypeList){arena_copy(&loader->arena, list.items, list.count * sizeof(Type *)),
                      list.count};
}

/* ---- Definitions ---- */

bool make_generic_parameters(Loader *loader, Module *module, Token owner, TypeList *parameters) {
    TokenRange rows = image_generic_params(module->image, owner);
    if (token_range_count(rows) == 0) return true;
    parameters->items = ARENA_ARRAY(&loader->arena, Type *, token_range_count(rows));
    TOKEN_EACH (row, rows) {
        Type *parameter = type_new(loader, TYPE_KIND_PARAMETER, STORAGE_NONE);
        if (!parameter) return false;
        parameter->module = module;
        parameter->token = row;
        parameter->flags = image_flags(module->image, row);
        parameter->name = image_name(module->image, row);
        parameter->index = parameters->count;
        parameter->is_open = true;
        parameter->is_method_parameter = token_table(owner) == TABLE_METHOD;
        parameter->is_ref_struct = parameter->flags & GENERIC_FLAG_ALLOWS_REF_STRUCT;
        parameters->items[parameters->count++] = parameter;
    }
    return true;
}

static KnownType known_base(Loader *loader, const Type *type) {
    Token base = image_cell(type->module->image, type->token, COLUMN_TYPE_DEF_EXTENDS);
    Definition definition;
    if (!base || token_table(base) == TABLE_TYPE_SPEC) return KNOWN_NONE;
    if (!loader_locate(loader, type->module, base, &definition)) return KNOWN_NONE;
    return known_type_of(definition);
}

Token type_only_instance_field(const Type *type) {
    Token only = 0;
    TOKEN_EACH (field, image_fields(type->module->image, type->token)) {
        if (image_flags(type->module->image, field) & FIELD_FLAG_STATIC) continue;
        if (only) return 0;
        only = field;
    }
    return only;
}

/* NULL unless the type has just one instance field, and that holds an integer. */
static Type *enum_underlying_type(Loader *loader, const Type *type) {
    const Image *image = type->module->image;
    Token value = type_only_instance_field(type);
    if (!value) return NULL;
    SCRATCH_ARENA(scratch);
    ElementType element =
        sig_type_unmodified(signature_of(&scratch, image, value)->result)->element;
    arena_free(&scratch);
    KnownType known = loader_primitive_of(element);
    bool is_integer =
        primitive_storage[known] >= STORAGE_I8 && primitive_storage[known] <= STORAGE_I64;
    return is_integer ? loader_known_type(loader, known) : NULL;
}

static void classify_value_type(Loader *loader, Type *type, KnownType base) {
    type->kind = TYPE_KIND_VALUE;
    type->is_sealed = true;
    type->is_abstract = false;
    if (base == KNOWN_ENUM) type->element = enum_underlying_type(loader, type);
    if (type->element) {
        type->is_enum = true;
        type->storage = type->element->storage;
    } else if (type->known == KNOWN_VOID || primitive_storage[type->known]) {
        type->storage = primitive_storage[type->known];
    } else {
        type->storage = STORAGE_STRUCT;
        type->is_ref_struct =
            attribute_find(type->module->image, type->token,
                           "System.Runtime.CompilerServices.IsByRefLikeAttribute");
    }
}

static void classify(Loader *loader, Type *type) {
    type->is_sealed = type->flags & TYPE_FLAG_SEALED;
    type->is_abstract = type->flags & (TYPE_FLAG_ABSTRACT | TYPE_FLAG_INTERFACE);
    type->is_before_field_init = type->flags & TYPE_FLAG_BEFORE_FIELD_INIT;
    type->is_environment = generated_name(text_of(type->name)).kind == GENERATED_ENVIRONMENT;
    if (type->flags & TYPE_FLAG_INTERFACE) {
        type->kind = TYPE_KIND_INTERFACE;
        type->is_sealed = false;
        return;
    }
    KnownType base = known_base(loader, type);
    if (base == KNOWN_MULTICAST_DELEGATE) type->is_delegate = type->is_sealed = true;
    else if (base == KNOWN_ENUM || (base == KNOWN_VALUE_TYPE && type->known != KNOWN_ENUM))
        classify_value_type(loader, type, base);
}

Type *module_type(Loader *loader, Module *module, Token token) {
    Type *type = map_get(&module->resolved, token);
    if (type) return type;
    const Image *image = module->image;
    assert(token_table(token) == TABLE_TYPE_DEF && image_has_row(image, token));
    type = type_new(loader, TYPE_KIND_CLASS, STORAGE_OBJECT);
    if (!type || !make_generic_parameters(loader, module, token, &type->arguments)) return NULL;
    type->module = module;
    type->token = token;
    type->flags = image_flags(image, token);
    type->space = image_namespace(image, token);
    type->name = image_name(image, token);
    type->known = (uint8_t)known_type_of((Definition){module, token});
    type->is_open = type->arguments.count > 0;
    classify(loader, type);
    map_put(&loader->arena, &module->resolved, token, type);
    return type;
}

Type *type_stand_in(Loader *loader, const char *name, bool is_value, Failure absence) {
    Text key = text_of(text_format(&loader->arena, "%d%s", is_value, name));
    Type *type = text_map_get(&loader->missing_types, key);
    if (type) return type;
    type = is_value ? type_new(loader, TYPE_KIND_VALUE, STORAGE_STRUCT)
                    : type_new(loader, TYPE_KIND_CLASS, STORAGE_OBJECT);
    if (!type) return NULL;
    type->name = name;
    type->is_missing = type->is_sealed = true;
    type->failure = arena_copy(&loader->arena, &absence, sizeof absence);
    text_map_put(&loader->arena, &loader->missing_types, key, type);
    return type;
}

Type *type_named(Loader *loader, Module *module, Token token, bool is_value) {
    Type *type = map_get(&module->resolved, token);
    if (type && !(type->is_missing && type_is_value(type) != is_value)) return type;
    Definition definition;
    if (loader_locate(loader, module, token, &definition))
        type = module_type(loader, definition.module, definition.token);
    else
        type = type_stand_in(loader, image_type_name(&loader->arena, module->image, token, '/'),
                             is_value, loader->failure);
    if (type) map_put(&loader->arena, &module->resolved, token, type);
    return type;
}

Type *type_enclosing(Loader *loader, const Type *type) {
    if (token_table(type->token) != TABLE_TYPE_DEF) return NULL;
    Token enclosing = image_enclosing_type(type->module->image, type->token);
    return enclosing ? module_type(loader, type->module, enclosing) : NULL;
}

/* ---- Types made from others ---- */

/* Accounts for a type argument or element type. */
static void absorb(Type *type, const Type *part) {
    type->is_open |= part->is_open;
    type->is_missing |= part->is_missing;
    if (type->nesting <= part->nesting) type->nesting = part->nesting + 1;
}

static bool check_nesting(Loader *loader, const Type *part) {
    if (part->nesting < TYPE_DEEPEST_NESTING) return true;
    return loader_fail(loader, FAILURE_BAD_TYPE,
                       "a type is made of types more than %d deep; does a generic type or method "
                       "expand without end?",
                       TYPE_DEEPEST_NESTING);
}

static bool is_definite_ref_struct(const Type *type) {
    return type->is_ref_struct && type->kind != TYPE_KIND_PARAMETER;
}

bool check_argument_kinds(Loader *loader, const char *name, TypeList parameters,
                          TypeList arguments) {
    if (arguments.count != parameters.count)
        return loader_fail(loader, FAILURE_BAD_TYPE, "%s takes %u type arguments, not %u", name,
                           parameters.count, arguments.count);
    for (uint32_t i = 0; i < arguments.count; i++) {
        const Type *argument = arguments.items[i];
        if (!argument || !check_nesting(loader, argument)) return false;
        if (argument->kind == TYPE_KIND_BYREF || argument->kind == TYPE_KIND_POINTER ||
            argument->known == KNOWN_VOID ||
            (is_definite_ref_struct(argument) && !parameters.items[i]->is_ref_struct))
            return loader_fail(loader, FAILURE_BAD_TYPE, "%s cannot be a type argument of %s",
                               type_describe(loader, argument), name);
    }
    return true;
}

/* An instance has a definition; anything else that is interned has an element. */
typedef struct Shape {
    const Type *definition, *element;
    TypeList arguments;
    TypeKind kind;
    uint32_t rank;
} Shape;

static bool has_shape(const void *item, const void *wanted) {
    const Type *type = item;
    const Shape *shape = wanted;
    if (shape->definition)
        return type->definition == shape->definition &&
               type_list_equal(type->arguments, shape->arguments);
    return type->kind == shape->kind && type->element == shape->element &&
           type->rank == shape->rank;
}

static Type *new_instance(Loader *loader, Type *definition, TypeList arguments) {
    Type *type = type_new(loader, definition->kind, definition->storage);
    if (!type) return NULL;
    type->definition = definition;
    type->module = definition->module;
    type->token = definition->token;
    type->flags = definition->flags;
    type->space = definition->space;
    type->name = definition->name;
    type->known = definition->known;
    type->element = definition->element;
    type->is_enum = definition->is_enum;
    type->is_delegate = definition->is_delegate;
    type->is_ref_struct = definition->is_ref_struct;
    type->is_sealed = definition->is_sealed;
    type->is_abstract = definition->is_abstract;
    type->is_before_field_init = definition->is_before_field_init;
    type->is_environment = definition->is_environment;
    type->arguments = type_list_copy(loader, arguments);
    for (uint32_t i = 0; i < arguments.count; i++) absorb(type, arguments.items[i]);
    return type;
}

Type *type_instantiate(Loader *loader, Type *definition, TypeList arguments) {
    if (!definition) return NULL;
    definition = definition->definition;
    if (type_list_equal(definition->arguments, arguments)) return definition;
    if (!check_argument_kinds(loader, definition->name, definition->arguments, arguments))
        return NULL;
    Shape shape = {.definition = definition, .arguments = arguments};
    uint64_t hash = type_list_hash(definition->handle, arguments);
    Type *type = table_find(&loader->types, hash, has_shape, &shape);
    if (!type && loader_has_room_in(loader, &loader->types, arguments) &&
        (type = new_instance(loader, definition, arguments)))
        table_add(&loader->arena, &loader->types, hash, type);
    return type;
}

static bool can_be_element(const Type *element, TypeKind kind) {
    if (kind == TYPE_KIND_POINTER) return true;
    if (element->kind == TYPE_KIND_BYREF || element->known == KNOWN_VOID) return false;
    return kind == TYPE_KIND_BYREF || !is_definite_ref_struct(element);
}

static Type *new_with_element(Loader *loader, TypeKind kind, Type *element, uint32_t rank) {
    if (!check_nesting(loader, element)) return NULL;
    if (!can_be_element(element, kind))
        return loader_fail(loader, FAILURE_BAD_TYPE, "there can be no %s %s",
                           rank ? "array of" : "managed pointer to",
                           type_describe(loader, element));
    Storage storage = rank ? STORAGE_OBJECT : kind == TYPE_KIND_BYREF ? STORAGE_BYREF : STORAGE_I64;
    Type *type = type_new(loader, kind, storage);
    if (!type) return NULL;
    type->element = element;
    type->rank = (uint8_t)rank;
    type->is_sealed = !rank || type_is_value(element) || element->is_sealed;
    absorb(type, element);
    return type;
}

static Type *intern_with_element(Loader *loader, TypeKind kind, Type *element, uint32_t rank) {
    if (!element) return NULL;
    Shape shape = {.kind = kind, .element = element, .rank = rank};
    uint64_t hash = hash_combine(element->handle, rank);
    Type *type = table_find(&loader->types, hash, has_shape, &shape);
    if (!type && (type = new_with_element(loader, kind, element, rank)))
        table_add(&loader->arena, &loader->types, hash, type);
    return type;
}

Type *type_vector_of(Loader *loader, Type *element) {
    if (!element) return NULL;
    if (!element->vector) element->vector = new_with_element(loader, TYPE_KIND_VECTOR, element, 1);
    return element->vector;
}

Type *type_byref_to(Loader *loader, Type *element) {
    if (!element) return NULL;
    if (!element->byref) element->byref = new_with_element(loader, TYPE_KIND_BYREF, element, 0);
    return element->byref;
}

Type *type_array_of(Loader *loader, Type *element, uint32_t rank) {
    if (rank == 0 || rank > ARRAY_HIGHEST_RANK)
        return loader_fail(loader, FAILURE_BAD_TYPE, "an array cannot have %u dimensions", rank);
    return intern_with_element(loader, TYPE_KIND_ARRAY, element, rank);
}

Type *type_pointer_to(Loader *loader, Type *element) {
    return intern_with_element(loader, TYPE_KIND_POINTER, element, 0);
}

Type *type_substitute(Loader *loader, Type *type, TypeList arguments) {
    if (!type->is_open) return type;
    if (type->kind == TYPE_KIND_PARAMETER)
        return type->is_method_parameter ? type : arguments.items[type->index];
    if (type->arguments.count == 0) {
        Type *element = type_substitute(loader, type->element, arguments);
        if (type->kind == TYPE_KIND_VECTOR) return type_vector_of(loader, element);
        if (type->kind == TYPE_KIND_BYREF) return type_byref_to(loader, element);
        return intern_with_element(loader, type->kind, element, type->rank);
    }
    SCRATCH_ARENA(scratch);
    TypeList list = {ARENA_ARRAY(&scratch, Type *, type->arguments.count), type->arguments.count};
    for (uint32_t i = 0; i < list.count; i++)
        list.items[i] = type_substitute(loader, type->arguments.items[i], arguments);
    Type *result = type_instantiate(loader, type->definition, list);
    arena_free(&scratch);
    return result;
}

const Failure *type_absence(Loader *loader, Type *type) {
    if (type_is_stand_in(type)) return type->failure;
    if (type->element && !type->is_enum) return type_absence(loader, type->element);
    for (uint32_t i = 0; i < type->arguments.count; i++)
        if (type->arguments.items[i]->is_missing)
            return type_absence(loader, type->arguments.items[i]);
    bool lacks_base = !type_load_bases(loader, type) && failure_is_missing(loader->failure);
    return lacks_base ? type->failure : NULL;
}

/* Base classes, interfaces and generic constraints, with the rules that make them safe. */
#include "vm/types/internal.h"

enum { MOST_INTERFACES = 4096 };

/* ---- Base classes ---- */

/* The VM knows how the subclasses of these are laid out, so only it can make new kinds. */
static bool can_extend(const Type *type, const Type *base) {
    if (base->kind != TYPE_KIND_CLASS || base->is_sealed) return false;
    switch (base->known) {
    case KNOWN_VALUE_TYPE: return type_is_value(type) || type->known == KNOWN_ENUM;
    case KNOWN_ENUM: return type->is_enum;
    case KNOWN_MULTICAST_DELEGATE: return type->is_delegate;
    case KNOWN_ARRAY:
    case KNOWN_DELEGATE:
    case KNOWN_STRING:
    case KNOWN_TYPE: return type->module->is_core;
    default: return true;
    }
}

static Type *find_base(Loader *loader, Type *type) {
    if (type_is_array(type)) return loader_known_type(loader, KNOWN_ARRAY);
    Token token = image_cell(type->module->image, type->token, COLUMN_TYPE_DEF_EXTENDS);
    if (!token)
        return loader_known_type(loader, type_is_value(type) ? KNOWN_VALUE_TYPE : KNOWN_OBJECT);
    Context context = context_of_type(type);
    Type *base = context_type(loader, &context, token);
    if (!base) return NULL;
    if (type_is_stand_in(base)) return loader_fail_as(loader, base->failure);
    if (can_extend(type, base)) return base;
    if (base->known == KNOWN_ENUM)
        type_refuse(loader, type, "is an enum, and so must have one instance field, an integer");
    else
        type_refuse(loader, type,
                    text_format(&loader->arena, "cannot extend %s", type_describe(loader, base)));
    return NULL;
}

enum { INVARIANT = 0, EITHER_VARIANCE = GENERIC_VARIANCE_MASK };

/* `position` is the variance that a parameter may have where `type` stands (II.9.7). */
static bool respects_variance(const Type *type, uint32_t position) {
    if (type->kind == TYPE_KIND_PARAMETER) {
        uint32_t variance = type->flags & GENERIC_VARIANCE_MASK;
        return variance == INVARIANT || variance == position;
    }
    if (!type->is_open) return true;
    if (type->arguments.count == 0)
        return respects_variance(type->element, type_is_array(type) ? position : INVARIANT);
    bool may_vary = type->is_delegate || type->kind == TYPE_KIND_INTERFACE;
    for (uint32_t i = 0; i < type->arguments.count; i++) {
        uint32_t variance = type->definition->arguments.items[i]->flags & GENERIC_VARIANCE_MASK;
        uint32_t inner = position;
        if (!may_vary || variance == INVARIANT) inner = INVARIANT;
        else if (variance != GENERIC_FLAG_COVARIANT && position) inner ^= EITHER_VARIANCE;
        if (!respects_variance(type->arguments.items[i], inner)) return false;
    }
    return true;
}

/* An interface needs no such check: method_dispatch compares the signatures of each pair. */
static bool check_delegate(Loader *loader, Type *type) {
    Token token = type_next_method(loader, type, "Invoke", 0);
    if (!token) return type_refuse(loader, type, "is a delegate with no Invoke method");
    Method *invoke = method_in(loader, type, token);
    if (!invoke || !method_decode_signature(loader, invoke)) return false;
    bool is_sound = respects_variance(invoke->result, GENERIC_FLAG_COVARIANT);
    for (uint32_t i = 0; i < invoke->parameters.count; i++)
        is_sound &= respects_variance(invoke->parameters.items[i], GENERIC_FLAG_CONTRAVARIANT);
    return is_sound || type_refuse(loader, type, "uses a type parameter against its variance");
}

static bool load_bases(Loader *loader, Type *type) {
    if (type->kind == TYPE_KIND_INTERFACE || type->kind == TYPE_KIND_BYREF ||
        type->kind == TYPE_KIND_POINTER || type->known == KNOWN_OBJECT)
        return true;
    /* A<T> : A<A<T>> never meets the same instance again, but it does meet its definition. */
    bool is_trusted = type->module->is_core;
    if (type != type->definition && !is_trusted && !type_load_bases(loader, type->definition))
        return false;
    Type *base = find_base(loader, type);
    if (!base || !type_load_bases(loader, base)) return false;
    if (type->is_delegate && type == type->definition && !is_trusted &&
        !check_delegate(loader, type))
        return false;
    type->base = base;
    type->depth = base->depth + 1;
    return true;
}

bool type_load_bases(Loader *loader, Type *type) {
    return type->bases_stage == STAGE_DONE ||
           type_run_stage(loader, type, &type->bases_stage, load_bases, "is its own base class");
}

bool type_derives_from(Loader *loader, Type *type, const Type *ancestor) {
    if (type != ancestor && !type_load_bases(loader, type)) return false;
    while (type && type != ancestor) type = type->base;
    return type;
}

/* ---- Interfaces ---- */

typedef VECTOR(Type *) TypeVector;

static void add_all(Loader *loader, TypeVector *set, TypeList more) {
    uint32_t old_count = set->count;
    for (uint32_t i = 0; i < more.count; i++) {
        uint32_t place = 0;
        while (place < old_count && set->items[place] != more.items[i]) place++;
        if (place == old_count) VECTOR_PUSH(&loader->arena, set, more.items[i]);
    }
}

static bool add_interface(Loader *loader, Type *type, TypeVector *set, Type *interface) {
    if (!interface) return false;
    if (type_is_stand_in(interface)) return true;
    if (interface->kind != TYPE_KIND_INTERFACE)
        return type_refuse(loader, type,
                           text_format(&loader->arena, "implements %s, which is not an interface",
                                       type_describe(loader, interface)));
    if (!type_load_interfaces(loader, interface)) return false;
    add_all(loader, set, (TypeList){&interface, 1});
    add_all(loader, set, interface->interfaces);
    return set->count <= MOST_INTERFACES ||
           type_refuse(loader, type, "has more than 4096 interfaces");
}

static bool add_vector_interfaces(Loader *loader, Type *vector, TypeVector *set) {
    if (vector->element->kind == TYPE_KIND_POINTER) return true;
    static const char *const names[] = {"IList`1", "IReadOnlyList`1"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Type *definition = loader_find_type(loader, "System.Collections.Generic", names[i]);
        Type *interface = type_instantiate(loader, definition, (TypeList){&vector->element, 1});
        if (!add_interface(loader, vector, set, interface)) return false;
    }
    return true;
}

static bool add_constraints(Loader *loader, Type *parameter, TypeVector *set) {
    const Image *image = parameter->module->image;
    Token owner = image_owner(image, parameter->token);
    /* The owner exists already, since it made the parameter. */
    Context context = parameter->is_method_parameter
                          ? context_of_method(module_method(loader, parameter->module, owner))
                          : context_of_type(module_type(loader, parameter->module, owner));
    TOKEN_EACH (row, image_constraints(image, parameter->token)) {
        Type *constraint =
            context_type(loader, &context, image_cell(image, row, COLUMN_CONSTRAINT_TYPE));
        if (!constraint) return false;
        /* One that mentions a missing type is never checked, so it must promise nothing. */
        if (!constraint->is_missing) VECTOR_PUSH(&loader->arena, set, constraint);
    }
    return true;
}

static bool collect_interfaces(Loader *loader, Type *type, TypeVector *set) {
    if (type->kind == TYPE_KIND_PARAMETER) return add_constraints(loader, type, set);
    if (!type_load_bases(loader, type)) return false;
    if (type != type->definition && !type->module->is_core &&
        !type_load_interfaces(loader, type->definition))
        return false;
    if (type->base) {
        if (!type_load_interfaces(loader, type->base)) return false;
        add_all(loader, set, type->base->interfaces);
    }
    if (type->kind == TYPE_KIND_VECTOR) return add_vector_interfaces(loader, type, set);
    if (!type->token) return true;
    const Image *image = type->module->image;
    Context context = context_of_type(type);
    TOKEN_EACH (row, image_interface_impls(image, type->token)) {
        Token token = image_cell(image, row, COLUMN_INTERFACE_IMPL_INTERFACE);
        if (!add_interface(loader, type, set, context_type(loader, &context, token))) return false;
    }
    return true;
}

static bool load_interfaces(Loader *loader, Type *type) {
    TypeVector set = {0};
    if (!collect_interfaces(loader, type, &set)) return false;
    type->interfaces = (TypeList){set.items, set.count};
    return true;
}

bool type_load_interfaces(Loader *loader, Type *type) {
    return type_run_stage(loader, type, &type->interfaces_stage, load_interfaces,
                          "is its own base interface");
}

/* A number has some forty interfaces, and loading them all would add a tenth to the time that a
   small program takes. The library's rows name every one of them, so the others can be skipped. */
bool type_interfaces_like(Loader *loader, Type *type, const Type *wanted, TypeList *found) {
    bool is_library_struct =
        type->kind == TYPE_KIND_VALUE && type->module->is_core && type == type->definition;
    if (is_library_struct && !type_load_bases(loader, type)) return false;
    if (!is_library_struct || type->base != loader_known_type(loader, KNOWN_VALUE_TYPE)) {
        bool is_loaded = type_load_interfaces(loader, type);
        *found = type->interfaces;
        return is_loaded;
    }
    const Image *image = type->module->image;
    Context context = context_of_type(type);
    TypeVector set = {0};
    TOKEN_EACH (row, image_interface_impls(image, type->token)) {
        Token token = image_cell(image, row, COLUMN_INTERFACE_IMPL_INTERFACE);
        if (wanted->module != type->module ||
            image_type_definition(image, token) != wanted->definition->token)
            continue;
        VECTOR_PUSH(&loader->arena, &set, context_type(loader, &context, token));
        if (!VECTOR_LAST(&set)) return false;
    }
    *found = (TypeList){set.items, set.count};
    return true;
}

/* ---- Constraints ---- */

static bool has_default_constructor(Loader *loader, Type *type) {
    if (type_is_value(type)) return true;
    Method *constructor = type_find_method(loader, type, ".ctor", 0);
    return !type->is_abstract && constructor &&
           (constructor->flags & MEMBER_ACCESS_MASK) == MEMBER_ACCESS_PUBLIC;
}

/* The special constraint of `parameter` that `argument` breaks, or NULL. */
static const char *broken_constraint(Loader *loader, Type *parameter, Type *argument) {
    if (parameter->flags & GENERIC_FLAG_REFERENCE_TYPE && !type_is_reference(argument))
        return "class";
    if (parameter->flags & GENERIC_FLAG_VALUE_TYPE) {
        if (!type_is_value(argument) || argument->known == KNOWN_NULLABLE) return "struct";
        if (type_is_plain_data(loader, parameter) && !type_is_plain_data(loader, argument))
            return "unmanaged";
    }
    if (parameter->flags & GENERIC_FLAG_DEFAULT_CONSTRUCTOR && !argument->is_missing &&
        !has_default_constructor(loader, argument))
        return "new()";
    return NULL;
}

bool check_constraints(Loader *loader, TypeList parameters, TypeList arguments, Context context) {
    const Image *image = context.module->image;
    for (uint32_t i = 0; i < parameters.count; i++) {
        Type *parameter = parameters.items[i], *argument = arguments.items[i];
        const char *broken = broken_constraint(loader, parameter, argument);
        TOKEN_EACH (row, image_constraints(image, parameter->token)) {
            Type *bound =
                context_type(loader, &context, image_cell(image, row, COLUMN_CONSTRAINT_TYPE));
            if (!bound) return false;
            if (!type_is_stand_in(bound) && !type_is_assignable(loader, argument, bound))
                broken = type_describe(loader, bound);
        }
        if (!broken) continue;
        const Failure *absence = type_absence(loader, argument);
        if (absence) return loader_fail_as(loader, absence);
        return loader_fail(loader, FAILURE_BAD_TYPE, "%s breaks the constraint `%s : %s`",
                           type_describe(loader, argument), parameter->name, broken);
    }
    return true;
}

static bool check_type(Loader *loader, Type *type) {
    return type_load_bases(loader, type) &&
           (!type->base || type_check_constraints(loader, type->base)) &&
           check_constraints(loader, type->definition->arguments, type->arguments,
                             context_of_type(type));
}

/* An open type is checked when it is closed, which is before any of its code can run. */
bool type_check_constraints(Loader *loader, Type *type) {
    if (type->is_open) return type_load_bases(loader, type);
    /* `new()` may look at a constructor of the very type that is being checked. */
    if (type->check_stage == STAGE_RUNNING) return true;
    return type_run_stage(loader, type, &type->check_stage, check_type, "");
}

/* Which objects are of which types (ECMA-335 I.8.7), as casts and the verifier ask it. */
#include "vm/types/internal.h"

/* Variance makes the question undecidable, so a search that goes on too long answers no. */
enum { DEEPEST_SEARCH = 2 * TYPE_DEEPEST_NESTING, LONGEST_SEARCH = 20000 };

typedef struct Search {
    Loader *loader;
    uint32_t depth, steps;
} Search;

static bool is_assignable(Search *search, Type *from, Type *to);

static bool search_enter(Search *search) {
    if (search->depth == DEEPEST_SEARCH || search->steps == LONGEST_SEARCH) return false;
    search->depth++;
    search->steps++;
    return true;
}

/* Whether only reference types can meet this constraint. `class` on another parameter does not
   say so: that one may be Object. */
static bool bounds_to_references(Search *search, Type *bound) {
    if (bound->kind != TYPE_KIND_PARAMETER)
        return type_is_reference(bound) && bound->kind != TYPE_KIND_INTERFACE &&
               bound->known != KNOWN_OBJECT && bound->known != KNOWN_VALUE_TYPE &&
               bound->known != KNOWN_ENUM;
    if (!type_load_interfaces(search->loader, bound) || !search_enter(search)) return false;
    bool found = false;
    for (uint32_t i = 0; i < bound->interfaces.count && !found; i++)
        found = bounds_to_references(search, bound->interfaces.items[i]);
    search->depth--;
    return found;
}

bool type_is_known_reference(Loader *loader, Type *type) {
    if (type->kind != TYPE_KIND_PARAMETER) return type_is_reference(type);
    return type->flags & GENERIC_FLAG_REFERENCE_TYPE ||
           bounds_to_references(&(Search){.loader = loader}, type);
}

static bool reference_converts(Search *search, Type *from, Type *to) {
    return from == to ||
           (type_is_known_reference(search->loader, from) && is_assignable(search, from, to));
}

/* The signed integer of the same size, which arrays treat alike; otherwise KNOWN_NONE. */
static KnownType signed_twin(Type *type) {
    KnownType known = type_underlying(type)->known;
    switch (known) {
    case KNOWN_BYTE: return KNOWN_SBYTE;
    case KNOWN_UINT16: return KNOWN_INT16;
    case KNOWN_UINT32: return KNOWN_INT32;
    case KNOWN_UINT64: return KNOWN_INT64;
    case KNOWN_UINTPTR: return KNOWN_INTPTR;
    default: return type_is_value(type) && type->storage != STORAGE_STRUCT ? known : KNOWN_NONE;
    }
}

static bool element_converts(Search *search, Type *from, Type *to) {
    return reference_converts(search, from, to) ||
           (signed_twin(from) && signed_twin(from) == signed_twin(to));
}

static bool varies_to(Search *search, Type *from, Type *to) {
    if (from->definition != to->definition) return false;
    for (uint32_t i = 0; i < to->arguments.count; i++) {
        Type *given = from->arguments.items[i], *wanted = to->arguments.items[i];
        if (given == wanted) continue;
        uint32_t variance = to->definition->arguments.items[i]->flags & GENERIC_VARIANCE_MASK;
        bool fits = variance == GENERIC_FLAG_COVARIANT
                        ? reference_converts(search, given, wanted)
                        : variance && reference_converts(search, wanted, given);
        if (!fits) return false;
    }
    return true;
}

static bool implements(Search *search, Type *from, Type *interface) {
    if (varies_to(search, from, interface)) return true;
    TypeList interfaces;
    if (!type_interfaces_like(search->loader, from, interface, &interfaces)) return false;
    for (uint32_t i = 0; i < interfaces.count; i++) {
        Type *candidate = interfaces.items[i];
        if (candidate->definition != interface->definition) continue;
        bool fits = from->kind == TYPE_KIND_VECTOR && interface->arguments.count == 1
                        ? element_converts(search, from->element, interface->arguments.items[0])
                        : varies_to(search, candidate, interface);
        if (fits) return true;
    }
    return false;
}

static bool constraint_converts(Search *search, Type *parameter, Type *to) {
    if (to->known == KNOWN_VALUE_TYPE && parameter->flags & GENERIC_FLAG_VALUE_TYPE) return true;
    if (!type_load_interfaces(search->loader, parameter)) return false;
    for (uint32_t i = 0; i < parameter->interfaces.count; i++)
        if (is_assignable(search, parameter->interfaces.items[i], to)) return true;
    return false;
}

static bool converts(Search *search, Type *from, Type *to) {
    if (from->kind == TYPE_KIND_BYREF || from->kind == TYPE_KIND_POINTER) return false;
    if (to->known == KNOWN_OBJECT) return true;
    if (from->kind == TYPE_KIND_PARAMETER) return constraint_converts(search, from, to);
    if (to->kind == TYPE_KIND_INTERFACE) return implements(search, from, to);
    if (to->is_delegate) return varies_to(search, from, to);
    if (type_is_array(to))
        return from->kind == to->kind && from->rank == to->rank &&
               element_converts(search, from->element, to->element);
    return type_derives_from(search->loader, from, to);
}

static bool is_assignable(Search *search, Type *from, Type *to) {
    if (from == to) return true;
    if (!search_enter(search)) return false;
    bool result = converts(search, from, to);
    search->depth--;
    return result;
}

bool type_is_assignable(Loader *loader, Type *from, Type *to) {
    return is_assignable(&(Search){.loader = loader}, from, to);
}

bool type_varies_to(Loader *loader, Type *from, Type *to) {
    return varies_to(&(Search){.loader = loader}, from, to);
}

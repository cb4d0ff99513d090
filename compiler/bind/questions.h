/* Small questions about types and bound nodes that all of the binder asks. */
#ifndef COMPILER_BIND_QUESTIONS_H
#define COMPILER_BIND_QUESTIONS_H

#include "compiler/bind/binder.h"

/* T for `T?`; any other type, or NULL, itself. */
static inline TypeSymbol *bind_strip_nullable(TypeSymbol *type) {
    return type && type->known == KNOWN_NULLABLE ? type->arguments.items[0] : type;
}

static inline TypeSymbol *bind_nullable_of(const Binder *binder, TypeSymbol *type) {
    return symbol_construct_known(binder->compiler, KNOWN_NULLABLE, type);
}

/* Whether `T?` would be another type. */
static inline bool bind_is_liftable(const Binder *binder, TypeSymbol *type) {
    return symbol_is_value_type(binder->compiler, type) && type->known != KNOWN_NULLABLE &&
           type->known != KNOWN_VOID && !SYMBOL_IS(type, SYMBOL_REF_STRUCT);
}

static inline bool bind_admits_null(const Binder *binder, TypeSymbol *type) {
    return type->known == KNOWN_NULLABLE || symbol_is_reference_type(binder->compiler, type);
}

static inline bool bind_is_span(const TypeSymbol *type) {
    return type->known == KNOWN_SPAN || type->known == KNOWN_READ_ONLY_SPAN;
}

static inline bool bind_is_vector(const TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_ARRAY && type->rank == 1;
}

/* One of the five generic interfaces that T[] implements. */
static inline bool bind_is_array_interface(const TypeSymbol *type) {
    return type->known == KNOWN_IENUMERABLE_T ||
           (type->known >= KNOWN_ICOLLECTION_T && type->known <= KNOWN_IREAD_ONLY_LIST_T);
}

static inline bool bind_is_ref_like(const TypeSymbol *type) {
    return SYMBOL_IS(type, SYMBOL_REF_STRUCT) || (type->generic_flags & GENERIC_ALLOWS_REF_STRUCT);
}

static inline bool bound_is_null_literal(const Bound *node) {
    return node->kind == BOUND_LITERAL && !node->type;
}

static inline bool bound_is_default_literal(const Bound *node) {
    return node->kind == BOUND_DEFAULT && !node->type;
}

static inline bool bound_is_nullable(const Bound *node) {
    return node->type && node->type->known == KNOWN_NULLABLE;
}

static inline bool bound_is_void(const Bound *node) {
    return node->type && node->type->known == KNOWN_VOID;
}

/* Lambdas and method groups, whose natural type counts for less than a real one. */
static inline bool bound_is_function(const Bound *node) {
    return node->kind == BOUND_UNBOUND_LAMBDA || node->kind == BOUND_METHOD_GROUP;
}

static inline bool bind_is_partly_unknown(const Binder *binder, const Bound *value) {
    return symbol_has_unknown_base(binder->compiler, value->type);
}

static inline Bound *bind_copy(const Binder *binder, const Bound *node) {
    return bound_copy(binder->arena, node);
}

static inline const char *bind_symbol_name(const Binder *binder, const void *symbol) {
    return symbol_display(binder->compiler, symbol);
}

static inline uint16_t bind_checked_flag(const Binder *binder) {
    return binder->overflow == OVERFLOW_CHECKED ? FLAG_CHECKED : 0;
}

#endif

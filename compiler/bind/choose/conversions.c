/* Decides which conversion, if any, leads from an expression or a type to a type. */
#include "compiler/bind/expressions.h"

/* Variance can ask about ever larger types; past this depth the answer is no. */
enum { DEEPEST_VARIANCE = 32 };

static const Conversion no_conversion = {.kind = CONVERSION_NONE};

static Conversion implicit_if(bool exists, ConversionKind kind) {
    return (Conversion){.kind = exists ? kind : CONVERSION_NONE};
}

static Conversion explicit_if(bool exists, ConversionKind kind) {
    return (Conversion){.kind = exists ? kind : CONVERSION_NONE, .is_explicit = true};
}

/* ---- Numbers ---- */

#define TO(known) (1U << KNOWN_##known)

static uint32_t wider_types(KnownType from) {
    switch (from) {
    case KNOWN_SBYTE: return TO(INT16) | wider_types(KNOWN_INT16);
    case KNOWN_BYTE: return TO(INT16) | TO(UINT16) | wider_types(KNOWN_UINT16);
    case KNOWN_CHAR: return TO(UINT16) | wider_types(KNOWN_UINT16);
    case KNOWN_INT16: return TO(INT32) | wider_types(KNOWN_INT32);
    case KNOWN_UINT16: return TO(UINT32) | wider_types(KNOWN_UINT32) | wider_types(KNOWN_INT16);
    case KNOWN_INT32: return TO(INTPTR) | wider_types(KNOWN_INTPTR);
    case KNOWN_UINT32: return TO(UINTPTR) | TO(INT64) | wider_types(KNOWN_UINTPTR);
    case KNOWN_INTPTR: return TO(INT64) | wider_types(KNOWN_INT64);
    case KNOWN_UINTPTR: return TO(UINT64) | wider_types(KNOWN_UINT64);
    case KNOWN_INT64:
    case KNOWN_UINT64: return TO(SINGLE) | TO(DOUBLE) | TO(DECIMAL);
    case KNOWN_SINGLE: return TO(DOUBLE);
    default: return 0;
    }
}

static bool constant_fits(KnownType from, int64_t value, KnownType to) {
    if (from == KNOWN_INT64) return to == KNOWN_UINT64 && value >= 0;
    if (from != KNOWN_INT32) return false;
    switch (to) {
    case KNOWN_SBYTE: return value == (int8_t)value;
    case KNOWN_BYTE: return value == (uint8_t)value;
    case KNOWN_INT16: return value == (int16_t)value;
    case KNOWN_UINT16: return value == (uint16_t)value;
    default: return to != KNOWN_CHAR && value >= 0;
    }
}

bool conversion_widens(KnownType from, const Constant *constant, KnownType to) {
    if (!known_is_numeric(from) || !known_is_numeric(to)) return false;
    return from == to || (wider_types(from) >> to & 1) ||
           (constant && constant_fits(from, constant->integer, to));
}

static bool is_number_or_enum(const TypeSymbol *type) {
    return known_is_numeric(type->known) || type->kind == TYPE_SYMBOL_ENUM;
}

static bool is_zero(Binder *binder, const Bound *value) {
    return value->constant && value->type && known_is_numeric(value->type->known) &&
           value->type->known != KNOWN_CHAR &&
           constant_equal(value->constant, constant_zero(binder->arena, value->constant->kind));
}

/* ---- References and boxing ---- */

static bool is_subtype(Compiler *compiler, TypeSymbol *from, TypeSymbol *to, int depth);

static bool is_reference_subtype(Compiler *compiler, TypeSymbol *from, TypeSymbol *to, int depth) {
    return symbol_same_type(from, to) ||
           (symbol_is_reference_type(compiler, from) && is_subtype(compiler, from, to, depth));
}

static bool varies_to(Compiler *compiler, TypeSymbol *from, TypeSymbol *to, int depth) {
    if (symbol_same_type(from, to)) return true;
    TypeSymbol *definition = symbol_type_definition(to);
    if (symbol_type_definition(from) != definition || depth > DEEPEST_VARIANCE) return false;
    for (uint32_t i = 0; i < to->arguments.count; i++) {
        TypeSymbol *source = from->arguments.items[i], *target = to->arguments.items[i];
        uint32_t flags = definition->arguments.items[i]->generic_flags;
        bool fits = flags & GENERIC_COVARIANT
                        ? is_reference_subtype(compiler, source, target, depth + 1)
                    : flags & GENERIC_CONTRAVARIANT
                        ? is_reference_subtype(compiler, target, source, depth + 1)
                        : symbol_same_type(source, target);
        if (!fits) return false;
    }
    return true;
}

static bool has_interface(Compiler *compiler, TypeSymbol *from, TypeSymbol *to, int depth) {
    if (bind_is_vector(from) && bind_is_array_interface(to))
        return is_reference_subtype(compiler, from->element, to->arguments.items[0], depth);
    if (from->kind == TYPE_SYMBOL_INTERFACE && varies_to(compiler, from, to, depth)) return true;
    TypeSymbols interfaces = symbol_all_interfaces(compiler, from);
    for (uint32_t i = 0; i < interfaces.count; i++)
        if (varies_to(compiler, interfaces.items[i], to, depth)) return true;
    return false;
}

/* Whether every `from`, once boxed, is a `to`. */
static bool is_subtype(Compiler *compiler, TypeSymbol *from, TypeSymbol *to, int depth) {
    if (symbol_same_type(from, to) || to->known == KNOWN_OBJECT) return true;
    if (from->kind == TYPE_SYMBOL_PARAMETER) {
        TypeSymbols constraints = symbol_constraint_types(compiler, from);
        for (uint32_t i = 0; i < constraints.count && depth <= DEEPEST_VARIANCE; i++)
            if (is_subtype(compiler, constraints.items[i], to, depth + 1)) return true;
    }
    switch (to->kind) {
    case TYPE_SYMBOL_INTERFACE: return has_interface(compiler, from, to, depth);
    case TYPE_SYMBOL_DELEGATE: return varies_to(compiler, from, to, depth);
    case TYPE_SYMBOL_ARRAY:
        return from->kind == TYPE_SYMBOL_ARRAY && from->rank == to->rank &&
               is_reference_subtype(compiler, from->element, to->element, depth);
    case TYPE_SYMBOL_CLASS: return symbol_derives_from(compiler, from, to);
    default: return false;
    }
}

bool conversion_is_reference(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    return is_reference_subtype(compiler, from, to, 0);
}

bool conversion_is_reference_or_boxing(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    return from->has_error || to->has_error || is_subtype(compiler, from, to, 0);
}

static bool can_box(const TypeSymbol *type) {
    return !bind_is_ref_like(type) && type->known != KNOWN_VOID;
}

static Conversion upcast(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    bool is_value = to->kind == TYPE_SYMBOL_STRUCT || to->kind == TYPE_SYMBOL_ENUM ||
                    to == symbol_nullable_underlying(from);
    if (is_value || !can_box(from) || !is_subtype(compiler, bind_strip_nullable(from), to, 0))
        return no_conversion;
    return implicit_if(true, symbol_is_reference_type(compiler, from) ? CONVERSION_REFERENCE
                                                                      : CONVERSION_BOXING);
}

static bool can_downcast(Compiler *compiler, TypeSymbol *from, TypeSymbol *to);

static bool references_can_meet(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    return symbol_same_type(from, to) ||
           (symbol_is_reference_type(compiler, from) && symbol_is_reference_type(compiler, to) &&
            (is_subtype(compiler, from, to, 0) || can_downcast(compiler, from, to)));
}

static bool delegates_can_meet(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    TypeSymbol *definition = symbol_type_definition(to);
    if (symbol_type_definition(from) != definition) return false;
    for (uint32_t i = 0; i < to->arguments.count; i++) {
        TypeSymbol *source = from->arguments.items[i], *target = to->arguments.items[i];
        uint32_t flags = definition->arguments.items[i]->generic_flags;
        if (symbol_same_type(source, target)) continue;
        if (flags & GENERIC_COVARIANT && references_can_meet(compiler, source, target)) continue;
        if (!(flags & GENERIC_CONTRAVARIANT) || !symbol_is_reference_type(compiler, source) ||
            !symbol_is_reference_type(compiler, target))
            return false;
    }
    return true;
}

/* Whether a type derived from this one could add interfaces. */
static bool is_extensible(const TypeSymbol *type) {
    return type->kind == TYPE_SYMBOL_INTERFACE || type->kind == TYPE_SYMBOL_PARAMETER ||
           (type->kind == TYPE_SYMBOL_CLASS && !SYMBOL_IS(type, SYMBOL_SEALED));
}

static bool can_downcast(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    if (is_subtype(compiler, to, from, 0)) return true;
    if (from->kind == TYPE_SYMBOL_INTERFACE && is_extensible(to)) return true;
    if (to->kind == TYPE_SYMBOL_INTERFACE && is_extensible(from)) return true;
    if (from->kind == TYPE_SYMBOL_ARRAY && to->kind == TYPE_SYMBOL_ARRAY)
        return from->rank == to->rank && references_can_meet(compiler, from->element, to->element);
    if (bind_is_vector(from) && bind_is_array_interface(to))
        return references_can_meet(compiler, from->element, to->arguments.items[0]);
    if (bind_is_array_interface(from) && bind_is_vector(to))
        return references_can_meet(compiler, from->arguments.items[0], to->element);
    return to->kind == TYPE_SYMBOL_DELEGATE && delegates_can_meet(compiler, from, to);
}

static Conversion downcast(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    if (!can_box(from) || !can_box(to) || from->kind == TYPE_SYMBOL_STRUCT ||
        from->kind == TYPE_SYMBOL_ENUM || !can_downcast(compiler, from, bind_strip_nullable(to)))
        return no_conversion;
    if (!symbol_is_reference_type(compiler, to)) return explicit_if(true, CONVERSION_UNBOXING);
    return explicit_if(true, symbol_is_reference_type(compiler, from) ? CONVERSION_REFERENCE
                                                                      : CONVERSION_BOXING);
}

Conversion conversion_builtin(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    if (symbol_same_type(from, to) || from->has_error || to->has_error)
        return implicit_if(true, CONVERSION_IDENTITY);
    Conversion conversion = upcast(compiler, from, to);
    if (conversion.kind) return conversion;
    TypeSymbol *source = bind_strip_nullable(from), *target = bind_strip_nullable(to);
    bool is_same = symbol_same_type(source, target);
    if (!is_same && !(is_number_or_enum(source) && is_number_or_enum(target)))
        return downcast(compiler, from, to);
    bool widens = is_same || conversion_widens(source->known, NULL, target->known);
    return (Conversion){.kind = source == from && target == to ? CONVERSION_NUMERIC
                                                               : CONVERSION_NULLABLE,
                        .is_explicit = !widens || (source != from && target == to)};
}

/* ---- Spans and tuples ---- */

static bool becomes_span(Compiler *compiler, TypeSymbol *from, TypeSymbol *to) {
    TypeSymbol *element = to->arguments.items[0];
    TypeSymbol *inline_element = symbol_inline_element(compiler, from);
    if (inline_element) return symbol_same_type(inline_element, element);
    if (to->known == KNOWN_SPAN)
        return bind_is_vector(from) && symbol_same_type(from->element, element);
    if (from->known == KNOWN_STRING) return element->known == KNOWN_CHAR;
    if (bind_is_vector(from)) return conversion_is_reference(compiler, from->element, element);
    return bind_is_span(from) &&
           conversion_is_reference(compiler, from->arguments.items[0], element);
}

static bool tuple_converts(Binder *binder, Bound *value, TypeSymbol *from, TypeSymbol *to,
                           bool allow_explicit) {
    bool is_literal = value && value->kind == BOUND_TUPLE;
    if (!symbol_is_tuple(to) || (!is_literal && !(from && symbol_is_tuple(from)))) return false;
    TypeSymbols targets = symbol_tuple_elements(binder->compiler, to), sources = {0};
    if (!is_literal) sources = symbol_tuple_elements(binder->compiler, from);
    if ((is_literal ? value->list.count : sources.count) != targets.count) return false;
    for (uint32_t i = 0; i < targets.count; i++) {
        TypeSymbol *target = targets.items[i];
        Conversion element =
            is_literal ? conversion_classify(binder, value->list.items[i], target, allow_explicit)
                       : conversion_between(binder, sources.items[i], target, allow_explicit);
        if (!element.kind) return false;
    }
    return true;
}

/* ---- Expressions ---- */

static bool function_converts(Binder *binder, Bound *value, TypeSymbol *to) {
    if (to->kind == TYPE_SYMBOL_DELEGATE)
        return value->kind == BOUND_UNBOUND_LAMBDA ? lambda_converts(value, to)
                                                   : delegate_group_converts(binder, value, to);
    return is_subtype(binder->compiler, bind_known(binder, KNOWN_MULTICAST_DELEGATE), to, 0) &&
           delegate_natural_type(binder, value);
}

static bool takes_target(Binder *binder, Bound *value, TypeSymbol *to) {
    switch (value->kind) {
    case BOUND_UNBOUND_LAMBDA:
    case BOUND_METHOD_GROUP: return function_converts(binder, value, to);
    case BOUND_UNTYPED_COLLECTION: return collection_converts(binder, value, to);
    case BOUND_INTERPOLATED:
        return to->known == KNOWN_FORMATTABLE_STRING || to->known == KNOWN_IFORMATTABLE ||
               interpolation_is_handler(binder, to);
    case BOUND_UNTYPED_NEW: return true;
    default: return false;
    }
}

/* The conversions between value types that have nullable forms. */
static Conversion implicit_between_values(Binder *binder, Bound *value, TypeSymbol *from,
                                          TypeSymbol *to) {
    if (from && symbol_same_type(from, to)) return implicit_if(true, CONVERSION_IDENTITY);
    if (from && conversion_widens(from->known, value ? value->constant : NULL, to->known))
        return implicit_if(true, CONVERSION_NUMERIC);
    if (to->kind == TYPE_SYMBOL_ENUM)
        return implicit_if(value && is_zero(binder, value), CONVERSION_NUMERIC);
    return implicit_if(tuple_converts(binder, value, from, to, false), CONVERSION_TUPLE);
}

Conversion conversion_standard(Binder *binder, Bound *value, TypeSymbol *from, TypeSymbol *to) {
    if (to->has_error || (from && from->has_error)) return implicit_if(true, CONVERSION_IDENTITY);
    Conversion conversion = implicit_between_values(binder, value, from, to);
    if (conversion.kind || to->known == KNOWN_VOID) return conversion;
    if (value) {
        if (bound_is_null_literal(value))
            return implicit_if(bind_admits_null(binder, to), CONVERSION_NULL);
        if (!from && (value->kind == BOUND_DEFAULT || value->kind == BOUND_THROW))
            return implicit_if(true, CONVERSION_NULL);
        if (takes_target(binder, value, to)) return implicit_if(true, CONVERSION_TARGET);
    }
    if (to->known == KNOWN_NULLABLE) {
        conversion = implicit_between_values(binder, value, bind_strip_nullable(from),
                                             to->arguments.items[0]);
        return implicit_if(conversion.kind, CONVERSION_NULLABLE);
    }
    if (!from) return no_conversion;
    if (bind_is_span(to))
        return implicit_if(becomes_span(binder->compiler, from, to), CONVERSION_SPAN);
    return upcast(binder->compiler, from, to);
}

static Conversion conversion_standard_explicit(Binder *binder, Bound *value, TypeSymbol *from,
                                               TypeSymbol *to) {
    TypeSymbol *source = bind_strip_nullable(from), *target = bind_strip_nullable(to);
    if (tuple_converts(binder, value, source, target, true))
        return explicit_if(true,
                           source == from && target == to ? CONVERSION_TUPLE : CONVERSION_NULLABLE);
    if (!from) return no_conversion;
    if (bind_is_span(to) && bind_is_vector(from))
        return explicit_if(
            references_can_meet(binder->compiler, from->element, to->arguments.items[0]),
            CONVERSION_SPAN);
    return conversion_builtin(binder->compiler, from, to);
}

static bool arms_convert(Binder *binder, Bound *choice, TypeSymbol *to) {
    BoundList arms = choice_arms(binder, choice);
    for (uint32_t i = 0; i < arms.count; i++)
        if (!conversion_exists(binder, arms.items[i], to)) return false;
    return true;
}

static Conversion classify(Binder *binder, Bound *value, TypeSymbol *from, TypeSymbol *to,
                           bool allow_explicit) {
    Conversion conversion = conversion_standard(binder, value, from, to);
    if (conversion.kind) return conversion;
    if (allow_explicit) {
        conversion = conversion_standard_explicit(binder, value, from, to);
        if (conversion.kind) return conversion;
        conversion = conversion_user_defined(binder, value, from, to, true);
        if (conversion.kind) return conversion;
    }
    Conversion implicit = conversion_user_defined(binder, value, from, to, false);
    if (implicit.kind) return implicit;
    if (value && value->kind == BOUND_UNTYPED_CHOICE && arms_convert(binder, value, to))
        return implicit_if(true, CONVERSION_TARGET);
    return conversion.is_ambiguous ? conversion : implicit;
}

Conversion conversion_classify(Binder *binder, Bound *value, TypeSymbol *to, bool allow_explicit) {
    return classify(binder, value, value->type, to, allow_explicit);
}

Conversion conversion_between(Binder *binder, TypeSymbol *from, TypeSymbol *to,
                              bool allow_explicit) {
    return classify(binder, NULL, from, to, allow_explicit);
}

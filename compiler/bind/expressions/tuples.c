/* Tuple literals, element names, and the conversions and comparisons that go element by element. */
#include "compiler/bind/expressions.h"

Name bind_projected_name(const Syntax *value) {
    while (value->kind == SYNTAX_CONDITIONAL_ACCESS) value = value->binary.right;
    return value->kind == SYNTAX_NAME || value->kind == SYNTAX_MEMBER ? value->name : NULL;
}

static Name offered_name(const Syntax *element) {
    return element->name ? element->name : bind_projected_name(element->unary.operand);
}

/* A name taken from the expression is dropped silently where a written one would be an error. */
static Name element_name(Binder *binder, Syntax *tuple, Syntax *element, uint32_t position) {
    Name name = offered_name(element);
    if (!name) return NULL;
    Location location = syntax_location(element);
    if (symbol_is_reserved_element(binder->compiler, name, position,
                                   element->name ? &location : NULL))
        return NULL;
    bool is_earlier = true;
    SYNTAX_EACH (other, tuple->list.items) {
        if (other == element) is_earlier = false;
        if (other == element || offered_name(other) != name) continue;
        if (element->name && (!other->name || !is_earlier)) continue;
        if (element->name)
            bind_error(binder, element, "CS8127", "Two tuple elements are named '%s'", name);
        return NULL;
    }
    return name;
}

Name *bind_element_names(Binder *binder, Syntax *tuple) {
    Name *names = ARENA_ARRAY(binder->arena, Name, syntax_count(tuple->list.items));
    uint32_t position = 0;
    SYNTAX_EACH (element, tuple->list.items) {
        names[position] = element_name(binder, tuple, element, position);
        position++;
    }
    return names;
}

Bound *bind_tuple(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    uint32_t count = syntax_count(syntax->list.items);
    TypeSymbol **types = ARENA_ARRAY(binder->arena, TypeSymbol *, count);
    Name *names = bind_element_names(binder, syntax);
    Bound *tuple = bound_new(at, BOUND_TUPLE, NULL);
    bool has_type = true, has_error = false;
    SYNTAX_EACH (element, syntax->list.items) {
        Bound *value = bind_operand(binder, element->unary.operand);
        if (bound_is_void(value))
            value = bind_error(binder, value->syntax, "CS8210",
                               "A void call gives no value for a tuple");
        types[tuple->list.count] = value->type;
        has_type &= value->type != NULL;
        has_error |= bound_has_error(value);
        bound_append(at, tuple, value);
    }
    if (has_error) return bind_failed(binder, syntax);
    if (has_type) tuple->type = symbol_tuple_of(binder->compiler, types, names, count);
    return has_type && tuple->type->has_error ? bind_failed(binder, syntax) : tuple;
}

uint32_t bind_tuple_size(Binder *binder, const Bound *value) {
    if (value->kind == BOUND_TUPLE) return value->list.count;
    return value->type
               ? symbol_tuple_elements(binder->compiler, bind_strip_nullable(value->type)).count
               : 0;
}

Bound *bind_tuple_member(Binder *binder, Syntax *syntax, Bound *tuple, Name name) {
    if (!symbol_is_tuple(tuple->type)) return NULL;
    uint32_t count = bind_tuple_size(binder, tuple), number = symbol_tuple_item_number(name);
    for (uint32_t i = 0; tuple->type->element_names && i < count; i++)
        if (tuple->type->element_names[i] == name) number = i + 1;
    if (number == 0 || number > count) return NULL;
    return bound_tuple_element(bind_site(binder, syntax), tuple, number - 1);
}

/* The elements of a literal as they are, or reads of a value that is saved in the sequence. */
static BoundList elements_of(Binder *binder, Site at, Bound *sequence, Bound *tuple) {
    if (tuple->kind == BOUND_TUPLE) return tuple->list;
    BoundList elements = {0};
    tuple = bound_save(at, sequence, bind_as_value(binder, tuple));
    for (uint32_t i = 0, count = bind_tuple_size(binder, tuple); i < count; i++)
        VECTOR_PUSH(binder->arena, &elements, bound_tuple_element(at, bind_copy(binder, tuple), i));
    return elements;
}

Bound *bind_tuple_conversion(Binder *binder, Bound *value, TypeSymbol *to, bool is_explicit) {
    Site at = bind_site(binder, value->syntax);
    Bound *sequence = bound_sequence(at);
    BoundList elements = elements_of(binder, at, sequence, value);
    TypeSymbols types = symbol_tuple_elements(binder->compiler, to);
    for (uint32_t i = 0; i < elements.count; i++)
        elements.items[i] =
            (is_explicit ? bind_coerce : bind_convert)(binder, elements.items[i], types.items[i]);
    return bound_sequence_end(sequence, bound_tuple(at, to, elements));
}

/* ---- Equality: both sides are evaluated whole before any elements are compared ---- */

static Bound *evaluate(Binder *binder, Site at, Bound *sequence, Bound *value) {
    if (value->kind != BOUND_TUPLE)
        return value->type ? bound_save(at, sequence, bind_as_value(binder, value)) : value;
    for (uint32_t i = 0; i < value->list.count; i++)
        value->list.items[i] = evaluate(binder, at, sequence, value->list.items[i]);
    return value;
}

static Bound *compare_elements(Binder *binder, Site at, Operator op, Bound *left, Bound *right) {
    Bound *sequence = bound_sequence(at), *result = NULL;
    BoundList lefts = elements_of(binder, at, sequence, left),
              rights = elements_of(binder, at, sequence, right);
    for (uint32_t i = 0; i < lefts.count; i++) {
        Bound *test = bind_as_condition(
            binder, bind_operator(binder, at.syntax, op, lefts.items[i], rights.items[i], NULL),
            op == OPERATOR_EQUAL);
        if (bound_has_error(test)) return test;
        result = result ? bound_binary(
                              at, op == OPERATOR_EQUAL ? OPERATOR_LOGICAL_AND : OPERATOR_LOGICAL_OR,
                              result, test)
                        : test;
    }
    if (result->constant) result = bound_convert(at, CONVERT_IDENTITY, result->type, result);
    return bound_sequence_end(sequence, result);
}

Bound *bind_tuple_equality(Binder *binder, Syntax *syntax, Operator op, Bound *left, Bound *right) {
    Site at = bind_site(binder, syntax);
    if (bind_tuple_size(binder, left) != bind_tuple_size(binder, right))
        return bind_error(binder, syntax, "CS8384",
                          "A tuple of %u elements cannot be compared with one of %u",
                          bind_tuple_size(binder, left), bind_tuple_size(binder, right));
    Bound *sequence = bound_sequence(at);
    left = evaluate(binder, at, sequence, left);
    right = evaluate(binder, at, sequence, right);
    if (!bound_is_nullable(left) && !bound_is_nullable(right))
        return bound_sequence_end(sequence, compare_elements(binder, at, op, left, right));
    Bound *lifted = bound_new(at, BOUND_LIFTED, bind_known(binder, KNOWN_BOOLEAN));
    lifted->op = op == OPERATOR_EQUAL ? LIFT_EQUAL : LIFT_NOT_EQUAL;
    left = left->type ? bind_as_value(binder, left)
                      : bind_convert(binder, left, bind_strip_nullable(right->type));
    right = right->type ? bind_as_value(binder, right)
                        : bind_convert(binder, right, bind_strip_nullable(left->type));
    if (bound_has_error(left) || bound_has_error(right)) return bind_failed(binder, syntax);
    left = bind_lift_operand(binder, lifted, left);
    lifted->result =
        compare_elements(binder, at, op, left, bind_lift_operand(binder, lifted, right));
    return bound_sequence_end(sequence, lifted);
}

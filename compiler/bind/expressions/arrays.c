/* Binds the creation of arrays, their initializers, and stackalloc. */
#include "compiler/bind/expressions.h"

Bound *bind_array_index(Binder *binder, Bound *value) {
    static const KnownType types[] = {KNOWN_INT32, KNOWN_UINT32, KNOWN_INT64, KNOWN_UINT64};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (conversion_exists(binder, value, bind_known(binder, types[i])))
            return bind_convert(binder, value, bind_known(binder, types[i]));
    return bind_convert(binder, value, bind_known(binder, KNOWN_INT32));
}

static Bound *bind_size(Binder *binder, Syntax *syntax, bool must_be_constant) {
    Bound *size = bind_array_index(binder, bind_operand(binder, syntax));
    if (bound_has_error(size)) return size;
    if (size->constant && size->constant->integer < 0)
        return bind_error(binder, syntax, "CS0248", "An array's size cannot be negative");
    if (!size->constant && must_be_constant)
        return bind_error(binder, syntax, "CS0150",
                          "With an initializer, the size must be a constant or left out");
    return size;
}

/* Binds the elements in row order. The first row of each dimension gives a size that is missing. */
static void gather_items(Binder *binder, Bound *array, Syntax *initializer, uint32_t dimension,
                         uint32_t rank) {
    Site at = bind_site(binder, initializer);
    uint32_t count = syntax_count(initializer->list.items);
    if (dimension == array->list.count) bound_append(at, array, bound_int(at, (int32_t)count));
    const Constant *size = array->list.items[dimension]->constant;
    if (size && size->integer != count)
        bind_error(binder, initializer, "CS0847",
                   "This initializer has %u elements, but %s are needed", count,
                   constant_display(binder->arena, size));
    SYNTAX_EACH (item, initializer->list.items) {
        bool is_row = item->kind == SYNTAX_LIST_INITIALIZER;
        if (dimension + 1 == rank) bound_append(at, array->initializer, bind_operand(binder, item));
        else if (is_row) gather_items(binder, array, item, dimension + 1, rank);
        else
            bind_error(binder, item, "CS0846",
                       "A nested array initializer, in braces, is needed here");
    }
}

/* `element` is NULL if it is to be inferred. */
static Bound *create_array(Binder *binder, Syntax *syntax, TypeSymbol *element, uint32_t rank,
                           Syntax *sizes, Syntax *initializer) {
    Site at = bind_site(binder, syntax);
    Bound *array = bound_new(at, BOUND_NEW_ARRAY, NULL);
    SYNTAX_EACH (size, sizes) bound_append(at, array, bind_size(binder, size, initializer != NULL));
    if (initializer) {
        array->initializer = bound_new(at, BOUND_ITEMS, NULL);
        gather_items(binder, array, initializer, 0, rank);
        while (array->list.count < rank) bound_append(at, array, bound_int(at, 0));
        BoundList items = array->initializer->list;
        if (!element) element = inference_common_type(binder, items);
        if (!element)
            return bind_error(binder, syntax, "CS0826",
                              "The elements have no common type; write it, as in 'new object[]'");
        for (uint32_t i = 0; i < items.count; i++)
            items.items[i] = bind_convert(binder, items.items[i], element);
    }
    if (!element || array->list.count != rank)
        return bind_error(binder, syntax, "CS1586",
                          "Creating an array needs its size or an initializer");
    array->type = symbol_array_of(binder->compiler, element, rank);
    return array;
}

Bound *bind_new_array(Binder *binder, Syntax *syntax) {
    TypeSymbol *type = syntax->creation.type ? bind_type(binder, syntax->creation.type) : NULL;
    if (type && type->has_error) return bind_failed(binder, syntax);
    return create_array(binder, syntax, type ? type->element : NULL,
                        type ? type->rank : syntax->rank, syntax->creation.arguments,
                        syntax->creation.initializer);
}

Bound *bind_array_initializer(Binder *binder, Syntax *syntax, TypeSymbol *type) {
    if (type->has_error) return bind_failed(binder, syntax);
    if (type->kind != TYPE_SYMBOL_ARRAY)
        return bind_error(binder, syntax, "CS0622",
                          "Only an array takes an initializer in bare braces; use [...] or 'new'");
    return create_array(binder, syntax, type->element, type->rank, NULL, syntax);
}

Bound *bind_stackalloc(Binder *binder, Syntax *syntax) {
    Bound *array = bind_new_array(binder, syntax);
    if (bound_has_error(array)) return array;
    TypeSymbol *element = array->type->element;
    if (array->type->rank != 1)
        return bind_error(binder, syntax, "CS1575", "stackalloc takes one dimension");
    if (!symbol_is_unmanaged(binder->compiler, element))
        return bind_error(binder, syntax->creation.type ? syntax->creation.type : syntax, "CS0208",
                          "'%s' holds references, so it cannot be on the stack; use an array",
                          bind_type_name(binder, element));
    if (binder->within & (WITHIN_CATCH | WITHIN_FINALLY))
        return bind_error(binder, syntax, "CS0255",
                          "stackalloc may not be used in a catch or finally block");
    Bound *node =
        bound_wrap(bind_site(binder, syntax), BOUND_STACKALLOC,
                   symbol_construct_known(binder->compiler, KNOWN_SPAN, element),
                   bind_convert(binder, array->list.items[0], bind_known(binder, KNOWN_INT32)));
    node->initializer = array->initializer;
    return node;
}

/* Binds collection expressions, `[a, ..b]`, and converts them to the types that they can build. */
#include "compiler/bind/expressions.h"

static Bound *bind_spread(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *source = bind_value(binder, syntax->unary.operand), *item = NULL;
    if (bound_has_error(source)) return source;
    if (binder->within & WITHIN_FILTER)
        return bind_error(binder, syntax, "CS9332",
                          "'..' cannot be used in the filter of a catch clause");
    if (!source->type) return bind_error(binder, source->syntax, "CS0186", "null cannot be spread");
    Bound *spread = bound_wrap(at, BOUND_SPREAD, NULL, source);
    spread->local = bound_temporary(at, source->type);
    spread->count = bind_length_of(binder, syntax, bound_local(at, spread->local));
    spread->body = bind_enumeration(binder, syntax->unary.operand, bound_local(at, spread->local),
                                    INVOKE_QUIETLY, &item);
    if (!spread->body && !bind_is_partly_unknown(binder, source))
        return bind_error(binder, source->syntax, "CS9212",
                          "A '%s' cannot be spread, since it cannot be enumerated",
                          bind_describe(binder, source));
    if (!spread->body || bound_has_error(item)) return bind_failed(binder, syntax);
    spread->body->body = bound_new(at, BOUND_BLOCK, NULL);
    bound_append(at, spread->body->body, bound_wrap(at, BOUND_SPREAD_ITEM, NULL, item));
    return spread;
}

Bound *bind_collection(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *collection = bound_new(at, BOUND_UNTYPED_COLLECTION, NULL);
    bool has_error = false;
    SYNTAX_EACH (item, syntax->list.items) {
        bound_append(at, collection,
                     item->kind == SYNTAX_SPREAD ? bind_spread(binder, item)
                                                 : bind_operand(binder, item));
        has_error |= bound_has_error(VECTOR_LAST(&collection->list));
    }
    return has_error ? bind_failed(binder, syntax) : collection;
}

/* The statement that a spread's loop runs for each item. */
static Bound *spread_statement(const Bound *spread) {
    return spread->body->body->list.items[0];
}

Bound *collection_item(Bound *element) {
    return element->kind == BOUND_SPREAD ? spread_statement(element)->value : element;
}

static Attribute *builder_of(Binder *binder, TypeSymbol *type) {
    if (type->kind == TYPE_SYMBOL_PARAMETER) return NULL;
    return symbol_find_attribute(binder->compiler, type->symbol.definition,
                                 "CollectionBuilderAttribute");
}

static bool has_own_form(const TypeSymbol *type) {
    return bind_is_vector(type) || bind_is_span(type) || bind_is_array_interface(type) ||
           type->known == KNOWN_LIST;
}

TypeSymbol *collection_element_type(Binder *binder, Syntax *syntax, TypeSymbol *type) {
    if (has_own_form(type)) return bind_is_vector(type) ? type->element : type->arguments.items[0];
    if (type->kind == TYPE_SYMBOL_ARRAY || type->known == KNOWN_STRING) return NULL;
    bool takes_additions = type->kind != TYPE_SYMBOL_INTERFACE &&
                           conversion_is_reference_or_boxing(binder->compiler, type,
                                                             bind_known(binder, KNOWN_IENUMERABLE));
    if (!takes_additions && !builder_of(binder, type)) return NULL;
    Bound *item = NULL, *any = bound_new(bind_site(binder, syntax), BOUND_DEFAULT, type);
    return bind_enumeration(binder, syntax, any, INVOKE_QUIETLY, &item) ? item->type : NULL;
}

static bool can_create_and_add(Binder *binder, const Bound *collection, TypeSymbol *type) {
    uint32_t mark = binder->compiler->diagnostics->list.count;
    Bound *created = bind_object_creation(binder, collection->syntax, type, (Arguments){0}, NULL);
    if (!bind_end_attempt(binder, INVOKE_QUIETLY, mark, created)) return false;
    MemberQuery add = {.name = compiler_name(binder->compiler, "Add"), .is_invoked = true};
    ExtensionSearch search = {.imports = binder->names.imports};
    Symbols extensions;
    return collection->list.count == 0 || lookup_members(binder, type, add).found.count ||
           lookup_next_extensions(binder, &search, add.name, &extensions);
}

bool collection_converts(Binder *binder, Bound *collection, TypeSymbol *type) {
    type = bind_strip_nullable(type);
    TypeSymbol *element = collection_element_type(binder, collection->syntax, type);
    if (!element) return false;
    for (uint32_t i = 0; i < collection->list.count; i++)
        if (!conversion_exists(binder, collection_item(collection->list.items[i]), element))
            return false;
    return has_own_form(type) || builder_of(binder, type) ||
           can_create_and_add(binder, collection, type);
}

static CollectionForm form_of(const TypeSymbol *type) {
    switch (type->known) {
    case KNOWN_NONE: return COLLECTION_ARRAY;
    case KNOWN_SPAN: return COLLECTION_SPAN;
    case KNOWN_READ_ONLY_SPAN: return COLLECTION_READONLY_SPAN;
    case KNOWN_LIST:
    case KNOWN_ILIST_T:
    case KNOWN_ICOLLECTION_T: return COLLECTION_LIST;
    default: return COLLECTION_READONLY_INTERFACE;
    }
}

static Bound *build_directly(Binder *binder, Bound *collection, TypeSymbol *type,
                             TypeSymbol *element) {
    for (uint32_t i = 0; i < collection->list.count; i++) {
        Bound **item = &collection->list.items[i];
        if ((*item)->kind == BOUND_SPREAD) item = &spread_statement(*item)->value;
        *item = bind_convert(binder, *item, element);
    }
    collection->kind = BOUND_COLLECTION;
    collection->op = form_of(type);
    collection->type = type;
    collection->operand_type = element;
    return collection;
}

static Bound *build_by_builder(Binder *binder, Bound *collection, TypeSymbol *type,
                               TypeSymbol *element) {
    Site at = bind_site(binder, collection->syntax);
    const AttributeArgument *arguments = builder_of(binder, type)->arguments.items;
    Bound *span = build_directly(
        binder, collection, symbol_construct_known(binder->compiler, KNOWN_READ_ONLY_SPAN, element),
        element);
    MemberQuery query = {bind_name_in(binder, arguments[1].constant), type->arguments.count, NULL,
                         true};
    Bound *group =
        bind_member(binder, at.syntax, bind_type_node(binder, at.syntax, arguments[0].type_value),
                    query, type->arguments);
    return bind_convert(
        binder,
        bind_invoke(binder, at.syntax, group, bind_arguments_of(binder, BOUND_LIST(at, span))),
        type);
}

static Bound *build_by_adding(Binder *binder, Bound *collection, TypeSymbol *type) {
    Site at = bind_site(binder, collection->syntax);
    Bound *sequence = bound_sequence(at);
    Bound *object = bound_save(at, sequence,
                               bind_object_creation(binder, at.syntax, type, (Arguments){0}, NULL));
    for (uint32_t i = 0; i < collection->list.count; i++) {
        Bound *element = collection->list.items[i];
        Bound *add = bind_invoke_member(
            binder, element->syntax, bind_copy(binder, object), "Add",
            bind_arguments_of(binder, BOUND_LIST(at, collection_item(element))), 0);
        if (element->kind == BOUND_SPREAD) {
            VECTOR_PUSH(binder->arena, &sequence->locals, element->local);
            bound_append(at, sequence,
                         bound_assign(at, bound_local(at, element->local), element->value));
            *spread_statement(element) = *bound_statement(at, add);
            add = element->body;
        }
        bound_append(at, sequence, add);
    }
    return bound_sequence_end(sequence, bound_convert(at, CONVERT_IDENTITY, type, object));
}

Bound *collection_convert(Binder *binder, Bound *collection, TypeSymbol *type) {
    TypeSymbol *bare = bind_strip_nullable(type);
    TypeSymbol *element = collection_element_type(binder, collection->syntax, bare);
    if (!element)
        return bind_error(
            binder, collection->syntax, bare->known == KNOWN_STRING ? "CS1729" : "CS9174",
            "A collection expression cannot build a '%s'", bind_type_name(binder, type));
    if (has_own_form(bare)) return build_directly(binder, collection, bare, element);
    Bound *built = builder_of(binder, bare) ? build_by_builder(binder, collection, bare, element)
                                            : build_by_adding(binder, collection, bare);
    return bind_convert(binder, built, type);
}

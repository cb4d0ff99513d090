/* Binds `new` with its initializers, anonymous objects and `with`. */
#include "compiler/bind/expressions.h"

/* ---- Initializers: each adds to a sequence, and copies `object` for every use ---- */

static void add_initializer(Binder *binder, Bound *sequence, Bound *object, Syntax *initializer);

static bool is_initializer(const Syntax *syntax) {
    return syntax->kind == SYNTAX_OBJECT_INITIALIZER || syntax->kind == SYNTAX_LIST_INITIALIZER;
}

static void add_elements(Binder *binder, Bound *sequence, Bound *object, Syntax *initializer) {
    TypeSymbol *enumerable = bind_known(binder, KNOWN_IENUMERABLE);
    if (initializer->list.items && !bind_is_partly_unknown(binder, object) &&
        !conversion_is_reference_or_boxing(binder->compiler, object->type, enumerable)) {
        bind_error(binder, initializer, "CS1922",
                   "'%s' cannot have a collection initializer: it does not implement IEnumerable",
                   bind_type_name(binder, object->type));
        return;
    }
    SYNTAX_EACH (element, initializer->list.items) {
        if (element->kind == SYNTAX_ASSIGNMENT ||
            (element->kind == SYNTAX_LIST_INITIALIZER && !element->list.items)) {
            bind_error(binder, element, element->kind == SYNTAX_ASSIGNMENT ? "CS0747" : "CS1920",
                       "A collection initializer holds only elements to add");
            continue;
        }
        BoundList values = {0};
        if (element->kind != SYNTAX_LIST_INITIALIZER)
            VECTOR_PUSH(binder->arena, &values, bind_expression(binder, element));
        else
            SYNTAX_EACH (part, element->list.items)
                VECTOR_PUSH(binder->arena, &values, bind_expression(binder, part));
        Diagnostics *diagnostics = binder->compiler->diagnostics;
        uint32_t mark = diagnostics->list.count;
        Bound *call = bind_invoke_member(binder, element, bind_copy(binder, object), "Add",
                                         bind_arguments_of(binder, values), 0);
        /* An element of the wrong type has a code of its own. */
        if (diagnostics->list.count > mark &&
            string_equal(diagnostics->list.items[mark].code, "CS1503"))
            diagnostics->list.items[mark].code = "CS1950";
        VECTOR_PUSH(binder->arena, &sequence->list, call);
    }
}

static Bound *bind_initialized_element(Binder *binder, Bound *sequence, Bound *object,
                                       Syntax *syntax, bool is_reused) {
    Arguments arguments = bind_arguments(binder, syntax->call.arguments);
    for (uint32_t i = 0; is_reused && i < arguments.count; i++) {
        Bound **value = &arguments.items[i].value;
        if ((*value)->type)
            *value = bound_save(bind_site(binder, syntax), sequence, bind_as_value(binder, *value));
    }
    return bind_element_access(binder, syntax, bind_copy(binder, object), arguments);
}

static Bound *bind_initialized_member(Binder *binder, Bound *object, Syntax *name) {
    Lookup lookup = lookup_members(binder, object->type,
                                   (MemberQuery){.name = name->name, .through = object->type});
    Symbol *member = lookup.found.count ? lookup.found.items[0] : NULL;
    Bound *extension = member
                           ? NULL
                           : extension_property(binder, name, bind_copy(binder, object),
                                                (MemberQuery){.name = name->name}, &(bool){false});
    if (extension) return extension;
    if (member && (member->kind == SYMBOL_METHOD || member->kind == SYMBOL_TYPE))
        return bind_error(binder, name, "CS1913",
                          "'%s' is not a field or property, so it cannot be initialized",
                          name->name);
    if (member && SYMBOL_IS(member, SYMBOL_STATIC))
        return bind_error(binder, name, "CS1914",
                          "'%s' is static, so an object initializer cannot set it", name->name);
    Bound *receiver = bind_copy(binder, object),
          *target = bind_tuple_member(binder, name, receiver, name->name);
    if (!target) target = bind_lookup_result(binder, name, receiver, &lookup, (TypeSymbols){0});
    return target ? target
                  : bind_missing_member(binder, name, bind_type_node(binder, name, object->type),
                                        name->name, NULL);
}

static void add_member(Binder *binder, Bound *sequence, Bound *object, Syntax *assignment) {
    Syntax *left = assignment->binary.left, *right = assignment->binary.right;
    Site at = bind_site(binder, assignment);
    Bound *target =
        left->kind == SYNTAX_INDEX
            ? bind_initialized_element(binder, sequence, object, left, is_initializer(right))
            : bind_initialized_member(binder, object, left);
    if (!is_initializer(right)) {
        target = bind_as_target(binder, target, USE_INITIALIZE);
        Bound *value = right->kind == SYNTAX_REF
                           ? bind_initializer(binder, right, target->type, REF_REF)
                           : bind_converted(binder, right, target->type);
        Bound **slot = target->kind == BOUND_SEQUENCE ? &target->result : &target;
        *slot = bound_assign(at, *slot, value);
        bound_append(at, sequence, target);
        return;
    }
    target = bind_readable(binder, target);
    if (target->kind == BOUND_SEQUENCE) target = bound_stabilize(at, sequence, target);
    if (target->kind == BOUND_PROPERTY && !target->property->symbol.ref_kind &&
        symbol_is_value_type(binder->compiler, target->type))
        target =
            bind_error(binder, left, "CS1918",
                       "'%s' gives a copy of a struct, whose members an initializer cannot set",
                       bind_symbol_name(binder, target->property));
    if (target->kind == BOUND_FIELD && SYMBOL_IS(target->field, SYMBOL_READONLY) &&
        symbol_is_value_type(binder->compiler, target->type) &&
        right->kind == SYNTAX_OBJECT_INITIALIZER)
        target =
            bind_error(binder, left, "CS1917",
                       "'%s' is a readonly struct field, whose members an initializer cannot set",
                       bind_symbol_name(binder, target->field));
    if (bound_has_error(target)) bound_append(at, sequence, target);
    else add_initializer(binder, sequence, target, right);
}

static void check_repeated_member(Binder *binder, Map *seen, Syntax *name) {
    if (name->kind != SYNTAX_NAME) return;
    if (map_get(seen, map_key(name->name)))
        bind_error(binder, name, "CS1912", "'%s' is initialized twice", name->name);
    map_put(binder->arena, seen, map_key(name->name), name);
}

static void add_initializer(Binder *binder, Bound *sequence, Bound *object, Syntax *initializer) {
    if (initializer->kind == SYNTAX_LIST_INITIALIZER) {
        add_elements(binder, sequence, object, initializer);
        return;
    }
    Map seen = {0};
    SYNTAX_EACH (item, initializer->list.items) {
        if (item->kind != SYNTAX_ASSIGNMENT) {
            bind_error(binder, item, "CS0747",
                       "An object initializer holds only 'Member = value' items");
            continue;
        }
        check_repeated_member(binder, &seen, item->binary.left);
        add_member(binder, sequence, object, item);
    }
}

/* The values for an object of unknown type may still have errors of their own. */
static void abandon_initializer(Binder *binder, Syntax *initializer) {
    SYNTAX_EACH (item, initializer->list.items) {
        Syntax *value = initializer->kind == SYNTAX_OBJECT_INITIALIZER ? item->binary.right : item;
        if (value->kind == SYNTAX_OBJECT_INITIALIZER || value->kind == SYNTAX_LIST_INITIALIZER)
            abandon_initializer(binder, value);
        else bind_converted(binder, value, binder->compiler->error_type);
    }
}

static Bound *initialize(Binder *binder, Syntax *syntax, Bound *created, Syntax *initializer) {
    if (initializer && bound_has_error(created)) abandon_initializer(binder, initializer);
    if (!initializer || !initializer->list.items || bound_has_error(created)) return created;
    Site at = bind_site(binder, syntax);
    Bound *sequence = bound_sequence(at), *object = bound_save(at, sequence, created);
    add_initializer(binder, sequence, object, initializer);
    return bound_sequence_end(sequence, bound_convert(at, CONVERT_IDENTITY, object->type, object));
}

/* ---- Objects ---- */

static bool sets_member(const Syntax *initializer, Name name) {
    if (!initializer || initializer->kind != SYNTAX_OBJECT_INITIALIZER) return false;
    SYNTAX_EACH (item, initializer->list.items)
        if (item->kind == SYNTAX_ASSIGNMENT && item->binary.left->name == name)
            return !is_initializer(item->binary.right);
    return false;
}

static void check_required_members(Binder *binder, Syntax *syntax, const Bound *created,
                                   const Syntax *initializer) {
    Compiler *compiler = binder->compiler;
    if (created->kind == BOUND_SEQUENCE) created = created->result;
    for (TypeSymbol *type = created->type;
         type && !SYMBOL_IS(type->symbol.definition, SYMBOL_IMPORTED);
         type = symbol_base_type(compiler, type)) {
        Symbols members = symbol_type_definition(type)->declaration->members;
        for (uint32_t i = 0; i < members.count; i++) {
            Symbol *member = members.items[i];
            if (!SYMBOL_IS(member, SYMBOL_REQUIRED) || member->kind == SYMBOL_METHOD ||
                sets_member(initializer, member->name))
                continue;
            if (created->kind == BOUND_NEW &&
                symbol_find_attribute(compiler, created->method->symbol.definition,
                                      "SetsRequiredMembersAttribute"))
                return;
            bind_error(binder,
                       syntax->kind == SYNTAX_NEW && syntax->creation.type ? syntax->creation.type
                                                                           : syntax,
                       "CS9035", "The required member '%s' must be set in the object initializer",
                       bind_symbol_name(binder, member));
        }
    }
}

static Bound *create_type_parameter(Binder *binder, Syntax *syntax, TypeSymbol *type,
                                    Arguments arguments) {
    if (!(type->generic_flags & GENERIC_NEW) && !symbol_is_value_type(binder->compiler, type))
        return bind_error(binder, syntax, "CS0304",
                          "'%s' cannot be created; add the constraint 'new()'",
                          bind_type_name(binder, type));
    if (arguments.count)
        return bind_error(binder, syntax, "CS0417",
                          "A type parameter is created without arguments");
    MethodSymbol *create = symbol_known_method(
        binder->compiler, bind_known(binder, KNOWN_ACTIVATOR), "CreateInstance/0");
    return bound_call(bind_site(binder, syntax), NULL,
                      symbol_construct_method(binder->compiler, create, &type), BOUND_NO_LIST);
}

static Bound *create(Binder *binder, Syntax *syntax, TypeSymbol *type, Arguments arguments) {
    if (type->has_error) return bind_failed(binder, syntax);
    if (type->kind == TYPE_SYMBOL_DELEGATE)
        return delegate_creation(binder, syntax, type, arguments);
    if (type->kind == TYPE_SYMBOL_PARAMETER)
        return create_type_parameter(binder, syntax, type, arguments);
    if (type->kind == TYPE_SYMBOL_ARRAY)
        return bind_error(binder, syntax, "CS8752",
                          "An array is not created with 'new()'; write [] or give its size");
    if (type->kind == TYPE_SYMBOL_CLASS && SYMBOL_IS(type, SYMBOL_STATIC))
        return bind_error(binder, syntax, "CS0712", "The static class '%s' cannot be created",
                          bind_type_name(binder, type));
    if (type->kind == TYPE_SYMBOL_INTERFACE || SYMBOL_IS(type, SYMBOL_ABSTRACT))
        return bind_error(binder, syntax, "CS0144",
                          "'%s' is abstract or an interface; create a type that implements it",
                          bind_type_name(binder, type));
    if (type->kind != TYPE_SYMBOL_CLASS && arguments.count == 0 &&
        !symbol_find_method(binder->compiler, type, ".ctor/0"))
        return bound_default(bind_site(binder, syntax), type);
    return bind_constructor_call(binder, syntax, type, NULL, arguments);
}

Bound *bind_object_creation(Binder *binder, Syntax *syntax, TypeSymbol *type, Arguments arguments,
                            Syntax *initializer) {
    Bound *created = create(binder, syntax, type, arguments);
    if (bound_has_error(created)) bind_abandon_arguments(binder, arguments);
    else if (type->kind == TYPE_SYMBOL_CLASS || type->kind == TYPE_SYMBOL_STRUCT)
        check_required_members(binder, syntax, created, initializer);
    return initialize(binder, syntax, created, initializer);
}

typedef struct UntypedNew {
    Binder binder;
    Arguments arguments;
} UntypedNew;

static void check_created_type(Binder *binder, Syntax *syntax, const TypeSymbol *type) {
    SyntaxKind written = syntax->creation.type->kind;
    if (written == SYNTAX_TUPLE_TYPE)
        bind_error(binder, syntax->creation.type, "CS8181",
                   "A tuple is not made with 'new'; write its elements in parentheses");
    else if (written == SYNTAX_NULLABLE_TYPE && type->known != KNOWN_NULLABLE && !type->has_error)
        bind_error(binder, syntax, "CS8628", "'new' never gives null; drop the '?'");
    else if (type->kind == TYPE_SYMBOL_DELEGATE && syntax->creation.initializer)
        bind_error(binder, syntax, "CS1958", "A delegate takes no initializer");
}

Bound *bind_new(Binder *binder, Syntax *syntax) {
    TypeSymbol *type = syntax->creation.type ? bind_type(binder, syntax->creation.type) : NULL;
    UntypedNew pending = {*binder, bind_arguments(binder, syntax->creation.arguments)};
    if (type) check_created_type(binder, syntax, type);
    if (type)
        return bind_object_creation(binder, syntax, type, pending.arguments,
                                    syntax->creation.initializer);
    Bound *node = bound_new(bind_site(binder, syntax), BOUND_UNTYPED_NEW, NULL);
    node->symbol = arena_copy(binder->arena, &pending, sizeof pending);
    return node;
}

Bound *bind_new_as(Bound *untyped, TypeSymbol *type) {
    UntypedNew *pending = untyped->symbol;
    return bind_object_creation(&pending->binder, untyped->syntax, type, pending->arguments,
                                untyped->syntax->creation.initializer);
}

/* ---- Anonymous objects and with ---- */

static Bound *new_anonymous(Binder *binder, Site at, TypeSymbol *type, BoundList values) {
    Symbol *constructor =
        symbol_members_named(binder->compiler, &type->symbol, binder->compiler->constructor_name);
    return bound_call(at, NULL, as_method(constructor), values);
}

static Bound *bind_anonymous_member(Binder *binder, Syntax *member, Name *names, uint32_t index) {
    Name name = names[index] =
        member->name ? member->name : bind_projected_name(member->unary.operand);
    Bound *value = bind_operand(binder, member->unary.operand);
    if (!bound_is_function(value)) value = bind_as_value(binder, value);
    if (!name)
        return bind_error(binder, member, "CS0746",
                          "This member of an anonymous type needs a name: write 'Name = ...'");
    for (uint32_t i = 0; i < index; i++)
        if (names[i] == name)
            return bind_error(binder, member, "CS0833",
                              "The anonymous type has two members named '%s'", name);
    if (value->type && !bound_is_void(value) && !bind_is_ref_like(value->type)) return value;
    return bind_error(binder, member, "CS0828", "A member of an anonymous type cannot be a '%s'",
                      bind_describe(binder, value));
}

Bound *bind_anonymous_object(Binder *binder, Syntax *syntax) {
    uint32_t count = syntax_count(syntax->list.items);
    Name *names = ARENA_ARRAY(binder->arena, Name, count);
    TypeSymbol **types = ARENA_ARRAY(binder->arena, TypeSymbol *, count);
    BoundList values = {0};
    bool has_error = false;
    SYNTAX_EACH (member, syntax->list.items) {
        Bound *value = bind_anonymous_member(binder, member, names, values.count);
        has_error |= bound_has_error(value);
        types[values.count] = value->type;
        VECTOR_PUSH(binder->arena, &values, value);
    }
    if (has_error) return bind_failed(binder, syntax);
    return new_anonymous(binder, bind_site(binder, syntax),
                         symbol_anonymous_type(binder->compiler, names, types, count), values);
}

static Bound *copy_anonymous(Binder *binder, Syntax *syntax, Bound *original) {
    Site at = bind_site(binder, syntax);
    Bound *sequence = bound_sequence(at);
    original = bound_save(at, sequence, original);
    Map changed = {0};
    SYNTAX_EACH (item, syntax->binary.right->list.items) {
        if (item->kind != SYNTAX_ASSIGNMENT || item->binary.left->kind != SYNTAX_NAME)
            return bind_error(binder, item, "CS0747", "'with' takes only 'Member = value' items");
        Bound *member = bind_initialized_member(binder, original, item->binary.left);
        map_put(binder->arena, &changed, map_key(item->binary.left->name),
                bound_save(at, sequence, bind_converted(binder, item->binary.right, member->type)));
    }
    Bound *copy = new_anonymous(binder, at, original->type, BOUND_NO_LIST);
    for (uint32_t i = 0; i < copy->method->parameters.count; i++) {
        Name name = copy->method->parameters.items[i]->symbol.name;
        Bound *value = map_get(&changed, map_key(name));
        bound_append(at, copy,
                     value
                         ? value
                         : bind_member_value(binder, syntax, bind_copy(binder, original), name, 0));
    }
    return bound_sequence_end(sequence, copy);
}

Bound *bind_with(Binder *binder, Syntax *syntax) {
    Site at = bind_site(binder, syntax);
    Bound *original = bind_value(binder, syntax->binary.left);
    TypeSymbol *type = original->type;
    if (bound_has_error(original)) return original;
    if (type && SYMBOL_IS(type, SYMBOL_ANONYMOUS)) return copy_anonymous(binder, syntax, original);
    Bound *copy = !type || bound_is_void(original) ? NULL
                  : symbol_is_value_type(binder->compiler, type)
                      ? bound_convert(at, CONVERT_IDENTITY, type, original)
                      : bind_invoke_member(binder, syntax, original, "<Clone>$", (Arguments){0},
                                           INVOKE_QUIETLY | INVOKE_NO_EXTENSIONS);
    if (!copy)
        return bind_error(binder, syntax, "CS8858", "'with' needs a record or a struct, not a '%s'",
                          bind_describe(binder, original));
    return initialize(binder, syntax, bind_coerce(binder, copy, type), syntax->binary.right);
}

/* Binds `receiver.name`, and turns the members that lookup finds into expressions. */
#include "compiler/bind/expressions.h"

TypeSymbol *bind_constrained_type(const Bound *receiver) {
    bool is_parameter =
        receiver && receiver->kind == BOUND_TYPE && receiver->type->kind == TYPE_SYMBOL_PARAMETER;
    return is_parameter ? receiver->type : NULL;
}

static Bound *bind_namespace_or_type(Binder *binder, Syntax *syntax, Symbol *symbol,
                                     TypeSymbols type_arguments) {
    TypeSymbol *type = as_type(symbol);
    if (!type) {
        Bound *node = bound_new(bind_site(binder, syntax), BOUND_NAMESPACE, NULL);
        node->symbol = symbol;
        return node;
    }
    if (type_arguments.count)
        type = symbol_apply_type_arguments(binder->compiler, type, type_arguments.items,
                                           syntax_focus(syntax));
    return bind_type_node(binder, syntax, type);
}

static Bound *bind_constant_field(Binder *binder, Syntax *syntax, FieldSymbol *field) {
    const Constant *constant = symbol_field_constant(binder->compiler, field);
    if (!constant) return bind_failed(binder, syntax);
    TypeSymbol *type = field->symbol.type;
    bool is_in_enum = binder->member->kind == SYMBOL_FIELD &&
                      binder->type->kind == TYPE_SYMBOL_ENUM &&
                      field->symbol.container == &type->symbol;
    return bound_literal(bind_site(binder, syntax),
                         is_in_enum ? symbol_enum_underlying(type) : type, constant);
}

static Bound *bind_data_member(Binder *binder, Syntax *syntax, Bound *receiver, Symbol *member) {
    Site at = bind_site(binder, syntax);
    Bound *instance = bind_instance_for(binder, syntax, receiver, member);
    if (instance && bound_has_error(instance)) return instance;
    symbol_check_obsolete(binder->compiler, member, binder->member, syntax_location(syntax));
    if (member->kind == SYMBOL_FIELD) {
        if (SYMBOL_IS(member, SYMBOL_CONST))
            return bind_constant_field(binder, syntax, as_field(member));
        if (instance && instance->type->kind == TYPE_SYMBOL_PARAMETER)
            instance = bind_convert(binder, instance, as_type(member->container));
        return bound_field(at, instance, as_field(member));
    }
    if (instance && bind_is_vector(instance->type) && string_equal(member->name, "Length"))
        return bound_wrap(at, BOUND_ARRAY_LENGTH, member->type, instance);
    Bound *node = bound_wrap(at, member->kind == SYMBOL_EVENT ? BOUND_EVENT : BOUND_PROPERTY,
                             member->type, instance);
    node->symbol = member;
    node->operand_type = bind_constrained_type(receiver);
    return node;
}

static Bound *new_method_group(Binder *binder, Syntax *syntax, Bound *receiver, MethodGroup group) {
    Bound *node = bound_wrap(bind_site(binder, syntax), BOUND_METHOD_GROUP, NULL, receiver);
    group.seeks_extensions =
        receiver && (receiver->kind == BOUND_TYPE ? binder->compiler->has_extension_blocks
                                                  : !(receiver->flags & FLAG_BASE));
    node->symbol = arena_copy(binder->arena, &group, sizeof group);
    return node;
}

static Symbol *rejected_member(const Lookup *lookup) {
    if (lookup->not_invocable) return lookup->not_invocable;
    return lookup->inaccessible ? lookup->inaccessible : lookup->wrong_arity;
}

static Bound *report_rejected(Binder *binder, Syntax *syntax, Symbol *member, uint32_t arity) {
    Compiler *compiler = binder->compiler;
    const char *name = bind_symbol_name(binder, member);
    uint32_t own_arity = as_type(member)     ? as_type(member)->arity
                         : as_method(member) ? as_method(member)->type_parameters.count
                                             : 0;
    if (member->kind != SYMBOL_NAMESPACE &&
        !symbol_is_accessible(compiler, member, binder->member, NULL))
        return bind_error_at_focus(binder, syntax, "CS0122",
                                   "'%s' is inaccessible due to its protection level", name);
    if (arity != own_arity && (arity || as_type(member)))
        return bind_error_at_focus(binder, syntax,
                                   own_arity                              ? "CS0305"
                                   : as_type(member) || as_method(member) ? "CS0308"
                                                                          : "CS0307",
                                   "'%s' takes %u type arguments", name, own_arity);
    if (member->access == ACCESS_PROTECTED && member->container != &binder->type->symbol &&
        syntax->kind == SYNTAX_MEMBER)
        return bind_error_at_focus(binder, syntax, "CS1540",
                                   "The protected member '%s' can be used here only on a '%s'",
                                   name, bind_type_name(binder, binder->type));
    return bind_error_at_focus(
        binder, syntax, member->kind == SYMBOL_NAMESPACE ? "CS0118" : "CS1955",
        "'%s' is not a method; %s", name,
        as_type(member) ? "write 'new' to make one" : "remove the parentheses");
}

Bound *bind_lookup_result(Binder *binder, Syntax *syntax, Bound *receiver, const Lookup *lookup,
                          TypeSymbols type_arguments) {
    if (lookup->found.count == 0) {
        Symbol *rejected = rejected_member(lookup);
        return rejected ? report_rejected(binder, syntax, rejected, type_arguments.count) : NULL;
    }
    Symbol *member = lookup->found.items[0];
    MethodGroup group = {.name = member->name, .type_arguments = type_arguments};
    for (uint32_t i = 0; i < lookup->found.count; i++)
        if (as_method(lookup->found.items[i]))
            VECTOR_PUSH(binder->arena, &group.methods, lookup->found.items[i]);
    if (group.methods.count) return new_method_group(binder, syntax, receiver, group);
    if (lookup->found.count > 1)
        return bind_error_at_focus(binder, syntax, "CS0229", "Ambiguity between '%s' and '%s'",
                                   bind_symbol_name(binder, member),
                                   bind_symbol_name(binder, lookup->found.items[1]));
    if (member->kind != SYMBOL_TYPE && member->kind != SYMBOL_NAMESPACE)
        return bind_data_member(binder, syntax, receiver, member);
    if (receiver && receiver->kind != BOUND_TYPE)
        return bind_error_at_focus(binder, syntax, "CS0572",
                                   "The type '%s' cannot be reached through an instance",
                                   bind_symbol_name(binder, member));
    return bind_namespace_or_type(binder, syntax, member, type_arguments);
}

Bound *bind_missing_member(Binder *binder, Syntax *syntax, Bound *receiver, Name name,
                           Symbol *rejected) {
    uint32_t arity =
        syntax->kind == SYNTAX_MEMBER ? syntax_count(syntax->member.type_arguments) : 0;
    if (rejected) return report_rejected(binder, syntax, rejected, arity);
    if (as_method(symbol_members_named(binder->compiler, &receiver->type->symbol, name)) &&
        strchr(name, '_'))
        return bind_error_at_focus(
            binder, syntax, "CS0571",
            "'%s' is an accessor or operator, which cannot be called by name", name);
    bool is_type = receiver->kind == BOUND_TYPE || receiver->flags & FLAG_BASE;
    symbol_report_missing(binder->compiler, binder->names, &receiver->type->symbol, name, arity,
                          syntax_focus(syntax), is_type ? "CS0117" : "CS1061");
    return bind_failed(binder, syntax);
}

static Bound *bind_namespace_member(Binder *binder, Syntax *syntax, Symbol *space,
                                    MemberQuery query, TypeSymbols type_arguments) {
    Symbol *symbol =
        symbol_lookup_qualified(binder->compiler, binder->names, space, query.name, query.arity);
    if (symbol) return bind_namespace_or_type(binder, syntax, symbol, type_arguments);
    symbol_report_missing(binder->compiler, binder->names, space, query.name, query.arity,
                          syntax_location(syntax), "CS0234");
    return bind_failed(binder, syntax);
}

static bool has_extension(Binder *binder, Name name) {
    ExtensionSearch search = {.imports = binder->names.imports};
    Symbols found;
    return lookup_next_extensions(binder, &search, name, &found);
}

static Bound *as_receiver(Binder *binder, Syntax *syntax, Bound *receiver) {
    if (receiver->kind == BOUND_METHOD_GROUP)
        return bind_error_at_focus(binder, receiver->syntax, "CS0119",
                                   "'%s' is a method; add () to use its result",
                                   ((MethodGroup *)receiver->symbol)->name);
    if (receiver->kind != BOUND_UNBOUND_LAMBDA) receiver = bind_as_value(binder, receiver);
    if (receiver->type && !bound_is_void(receiver)) return receiver;
    return bind_error(binder, syntax, "CS0023", "The operator '.' cannot be applied to '%s'",
                      bind_describe(binder, receiver));
}

/* Static virtual members are reached through type parameters, and nothing else is. Returns an ERROR
 * or NULL. */
static Bound *check_static_virtual(Binder *binder, Syntax *syntax, TypeSymbol *type,
                                   Symbols found) {
    if (!found.count ||
        (type->kind != TYPE_SYMBOL_PARAMETER && type->kind != TYPE_SYMBOL_INTERFACE))
        return NULL;
    uint32_t virtual_count = 0;
    for (uint32_t i = 0; i < found.count; i++)
        virtual_count += !as_type(found.items[i]) && SYMBOL_IS(found.items[i], SYMBOL_STATIC) &&
                         SYMBOL_IS(found.items[i], SYMBOL_ABSTRACT | SYMBOL_VIRTUAL);
    if (type->kind == TYPE_SYMBOL_PARAMETER && virtual_count == 0)
        return bind_error(
            binder, syntax, "CS0704",
            "Only static virtual members can be reached through the type parameter '%s'",
            bind_type_name(binder, type));
    if (type->kind == TYPE_SYMBOL_INTERFACE && virtual_count == found.count &&
        !(binder->within & WITHIN_NAMEOF))
        return bind_error(binder, syntax, "CS8926",
                          "'%s' is static and virtual, so it is reached through a type parameter",
                          bind_symbol_name(binder, found.items[0]));
    return NULL;
}

Bound *bind_member(Binder *binder, Syntax *syntax, Bound *receiver, MemberQuery query,
                   TypeSymbols type_arguments) {
    if (receiver->kind == BOUND_NAMESPACE)
        return bind_namespace_member(binder, syntax, receiver->symbol, query, type_arguments);
    bool is_value = receiver->kind != BOUND_TYPE;
    if (is_value) receiver = as_receiver(binder, syntax, receiver);
    if (bound_has_error(receiver)) return bind_failed(binder, syntax);
    Bound *element = is_value ? bind_tuple_member(binder, syntax, receiver, query.name) : NULL;
    if (element) return element;

    query.through = is_value && !(receiver->flags & FLAG_BASE) ? receiver->type : NULL;
    Lookup lookup = lookup_members(binder, receiver->type, query);
    Bound *error =
        is_value ? NULL : check_static_virtual(binder, syntax, receiver->type, lookup.found);
    if (error) return error;
    if (lookup.found.count)
        return bind_lookup_result(binder, syntax, receiver, &lookup, type_arguments);
    Symbol *rejected = rejected_member(&lookup);
    bool has_methods = false;
    Bound *property = receiver->flags & FLAG_BASE
                          ? NULL
                          : extension_property(binder, syntax, receiver, query, &has_methods);
    if (property) return property;
    if (!has_methods &&
        (!query.through || (!query.is_invoked && !has_extension(binder, query.name))))
        return bind_missing_member(binder, syntax, receiver, query.name, rejected);
    return new_method_group(
        binder, syntax, receiver,
        (MethodGroup){.name = query.name, .type_arguments = type_arguments, .rejected = rejected});
}

/* In `Color.Red`, where a variable is named as its type is, the name may mean either. */
static TypeSymbol *type_named_like_variable(Binder *binder, Syntax *target) {
    if (target->kind != SYNTAX_NAME || target->member.type_arguments) return NULL;
    Symbol *variable = bind_peek_name(binder, target->name);
    if (!variable || variable->kind <= SYMBOL_METHOD || !variable->type ||
        variable->type->symbol.name != target->name)
        return NULL;
    Symbol *type = symbol_lookup_namespace_or_type(binder->compiler, binder->names, target->name, 0,
                                                   syntax_location(target));
    return type == &variable->type->symbol ? variable->type : NULL;
}

static bool means_type(Binder *binder, Syntax *target, TypeSymbol *type, MemberQuery query) {
    Lookup lookup = lookup_members(binder, type, query);
    ExtensionSearch search = {.imports = binder->names.imports};
    if (!lookup.found.count)
        return extension_next_members(binder, &search, bind_type_node(binder, target, type),
                                      query.name, &lookup.found);
    uint32_t static_count = 0;
    for (uint32_t i = 0; i < lookup.found.count; i++)
        static_count +=
            as_type(lookup.found.items[i]) || SYMBOL_IS(lookup.found.items[i], SYMBOL_STATIC);
    if (static_count == 0 || static_count == lookup.found.count) return static_count > 0;
    return !scope_lookup(binder, target->name) && !bind_has_this(binder) &&
           !SYMBOL_IS(bind_peek_name(binder, target->name), SYMBOL_STATIC);
}

Bound *bind_member_access(Binder *binder, Syntax *syntax, bool is_invoked) {
    Syntax *target = syntax->member.target;
    TypeSymbols type_arguments = bind_type_arguments(binder, syntax);
    MemberQuery query = {syntax->name, type_arguments.count, NULL, is_invoked};
    TypeSymbol *type = type_named_like_variable(binder, target);
    Bound *receiver = type && means_type(binder, target, type, query)
                          ? bind_type_node(binder, target, type)
                      : target->kind == SYNTAX_BASE ? bind_this(binder, target)
                                                    : bind_expression(binder, target);
    Bound *member = bind_member(binder, syntax, receiver, query, type_arguments);
    if (type && receiver->kind != BOUND_TYPE && member->kind == BOUND_METHOD_GROUP)
        ((MethodGroup *)member->symbol)->receiver_is_type_too = true;
    return member;
}

Bound *bind_member_value(Binder *binder, Syntax *syntax, Bound *receiver, Name name, uint32_t how) {
    uint32_t mark = binder->compiler->diagnostics->list.count;
    Bound *member =
        bind_member(binder, syntax, receiver, (MemberQuery){.name = name}, (TypeSymbols){0});
    if (member->kind == BOUND_METHOD_GROUP)
        member = bind_error_at_focus(binder, syntax, "CS0154",
                                     "'%s' is a method, where a property or field is needed", name);
    return bind_end_attempt(binder, how, mark, bind_readable(binder, member));
}

/* ---- Reading ---- */

static Bound *check_getter(Binder *binder, Bound *node) {
    MethodSymbol *getter = symbol_getter(binder->compiler, node->property);
    bool is_base = node->receiver && node->receiver->flags & FLAG_BASE;
    TypeSymbol *through = node->receiver && !is_base ? node->receiver->type : NULL;
    if (!getter)
        return bind_error(binder, node->syntax, "CS0154",
                          "'%s' cannot be read: it has no get accessor",
                          bind_symbol_name(binder, node->property));
    if (getter->symbol.access != node->property->symbol.access &&
        !symbol_is_accessible(binder->compiler, &getter->symbol, binder->member, through))
        return bind_error(binder, node->syntax, "CS0271",
                          "'%s' cannot be read here: its get accessor is inaccessible",
                          bind_symbol_name(binder, node->property));
    if (is_base && SYMBOL_IS(getter, SYMBOL_ABSTRACT))
        return bind_error(binder, node->syntax, "CS0205", "The base member '%s' is abstract",
                          bind_symbol_name(binder, node->property));
    return node;
}

/* Inside its type, a field-like event is its field. */
static Bound *event_as_field(Binder *binder, Bound *node) {
    Symbol *event = &node->event->symbol;
    FieldSymbol *field = as_event(event->definition)->backing_field;
    if (field && symbol_is_accessible(binder->compiler, &field->symbol, binder->member, NULL))
        return bound_field(bind_site(binder, node->syntax), node->receiver,
                           as_field(symbol_as_member_of(binder->compiler, &field->symbol,
                                                        as_type(event->container))));
    return bind_error_at_focus(binder, node->syntax, field ? "CS0070" : "CS0079",
                               "The event '%s' can only stand on the left of += or -= here",
                               bind_symbol_name(binder, event));
}

Bound *bind_readable(Binder *binder, Bound *expression) {
    switch (expression->kind) {
    case BOUND_NAMESPACE:
        return bind_error(binder, expression->syntax, "CS0118",
                          "'%s' is a namespace, but is used like a variable",
                          bind_symbol_name(binder, expression->symbol));
    case BOUND_TYPE:
        return bind_error(binder, expression->syntax, "CS0119",
                          "'%s' is a type, where a value is needed",
                          bind_type_name(binder, expression->type));
    case BOUND_PROPERTY: return check_getter(binder, expression);
    case BOUND_EVENT: return event_as_field(binder, expression);
    default: return expression;
    }
}

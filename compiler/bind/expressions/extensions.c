/* Uses of the members of extension blocks, and of operators that change their receiver.

   A block's instance methods are found as ordinary extension methods. Its other members are found
   here, as members of the block constructed for the receiver, and end up as calls of the static
   methods that implement them. */
#include "compiler/bind/expressions.h"

static TypeSymbol *block_of(const Symbol *member) {
    TypeSymbol *owner = as_type(member->container);
    return owner && owner->declaration && owner->declaration->receiver ? owner : NULL;
}

bool extension_is_block_member(const Symbol *member) {
    return block_of(member) != NULL;
}

MethodSymbol *extension_implementation(Binder *binder, MethodSymbol *method) {
    if (!method || !method->implementation) return method;
    TypeSymbols arguments = block_of(&method->symbol)->arguments;
    arguments.capacity = arguments.count; /* so that a push copies them */
    for (uint32_t i = 0; i < method->type_arguments.count; i++)
        VECTOR_PUSH(binder->arena, &arguments, method->type_arguments.items[i]);
    return symbol_construct_method(binder->compiler, method->implementation, arguments.items);
}

/* The next members of this name that blocks in scope declare, going outwards. */
static bool next_block_members(Binder *binder, ExtensionSearch *search, Name name, Symbols *found) {
    search->wants_block_members = true;
    return binder->compiler->has_extension_blocks &&
           lookup_next_extensions(binder, search, name, found);
}

/* The member for the type arguments that these values, of these declared types, imply; or NULL. */
static Symbol *instantiate(Binder *binder, Symbol *member, BoundList values,
                           TypeSymbol *const *types) {
    TypeSymbol *block = block_of(member);
    if (!block->arity) return member;
    TypeSymbol **arguments = inference_for_call(binder, block->arguments,
                                                bind_arguments_of(binder, values), types, true);
    if (!arguments) return NULL;
    block = symbol_construct(binder->compiler, block, arguments);
    if (!symbol_satisfies_constraints(binder->compiler, &block->symbol, NULL)) return NULL;
    return symbol_as_member_of(binder->compiler, member, block);
}

static TypeSymbol *receiver_type_of(Binder *binder, const Symbol *member) {
    TypeSymbol *block = block_of(member);
    Substitution map = symbol_substitution_of(block);
    return symbol_substitute(binder->compiler, block->declaration->receiver->symbol.type, &map);
}

/* A value, or a stand-in for one of the type that a TYPE node names. */
static Bound *specimen_of(Binder *binder, Bound *receiver) {
    if (receiver->kind != BOUND_TYPE) return receiver;
    return bound_new(bind_site(binder, receiver->syntax), BOUND_DEFAULT, receiver->type);
}

/* The members that suit the receiver, a value or a TYPE, as members of their constructed blocks. */
static Symbols applicable_members(Binder *binder, Symbols members, Bound *receiver) {
    Symbols applicable = {0};
    Bound *value = specimen_of(binder, receiver);
    for (uint32_t i = 0; i < members.count; i++) {
        Symbol *member = members.items[i];
        if (SYMBOL_IS(member, SYMBOL_STATIC) != (receiver->kind == BOUND_TYPE)) continue;
        const Symbol *parameter = &block_of(member)->declaration->receiver->symbol;
        member = instantiate(binder, member, (BoundList){&value, 1, 1}, &parameter->type);
        if (member &&
            overload_receiver_conversion(binder, value->type, receiver_type_of(binder, member),
                                         parameter->ref_kind)
                .kind)
            VECTOR_PUSH(binder->arena, &applicable, member);
    }
    return applicable;
}

/* The receiver as the first argument of an instance member's implementation. */
static Bound *pass_receiver(Binder *binder, Bound *receiver, const Symbol *member) {
    const ParameterSymbol *parameter = block_of(member)->declaration->receiver;
    receiver = parameter->symbol.ref_kind == REF_REF
                   ? bind_as_target(binder, receiver, USE_REF)
                   : bind_convert(binder, receiver, receiver_type_of(binder, member));
    return bind_pass(binder, receiver, parameter);
}

/* ---- Properties and static methods ---- */

static bool is_better_property(Binder *binder, Bound *value, const Symbol *a, const Symbol *b) {
    Match matches[2] = {{.type = receiver_type_of(binder, a)},
                        {.type = receiver_type_of(binder, b)}};
    for (int i = 0; i < 2; i++)
        matches[i].conversion =
            overload_receiver_conversion(binder, value->type, matches[i].type, REF_NONE);
    int order = betterness_of_conversions(binder, value, matches[0], matches[1]);
    return order ? order > 0 : !block_of(a)->arity && block_of(b)->arity;
}

/* An instance property becomes a static indexer whose index is the receiver. */
static Bound *use_property(Binder *binder, Syntax *syntax, Bound *receiver,
                           PropertySymbol *member) {
    Site at = bind_site(binder, syntax);
    PropertySymbol *property = arena_copy(binder->arena, member, sizeof *member);
    property->symbol.flags |= SYMBOL_STATIC;
    property->getter = extension_implementation(binder, member->getter);
    property->setter = extension_implementation(binder, member->setter);
    Bound *node = bound_new(at, BOUND_PROPERTY, member->symbol.type);
    node->property = property;
    if (SYMBOL_IS(member, SYMBOL_STATIC)) return node;
    MethodSymbol *accessor = property->getter ? property->getter : property->setter;
    if (!accessor) return bind_failed(binder, syntax);
    property->parameters = (ParameterSymbols){accessor->parameters.items, 1, 1};
    bound_append(at, node, pass_receiver(binder, receiver, &member->symbol));
    return node;
}

static Bound *choose_property(Binder *binder, Syntax *syntax, Bound *receiver, Symbols members) {
    for (uint32_t i = 0; i < members.count; i++) {
        bool is_best = as_property(members.items[i]) != NULL;
        for (uint32_t j = 0; is_best && j < members.count; j++)
            is_best = i == j || is_better_property(binder, specimen_of(binder, receiver),
                                                   members.items[i], members.items[j]);
        if (is_best) return use_property(binder, syntax, receiver, as_property(members.items[i]));
    }
    return bind_error(binder, syntax, "CS9339",
                      "The extension '%s' is ambiguous between '%s' and '%s'",
                      members.items[0]->name, bind_symbol_name(binder, members.items[0]),
                      bind_symbol_name(binder, members.items[1]));
}

bool extension_next_members(Binder *binder, ExtensionSearch *search, Bound *receiver, Name name,
                            Symbols *found) {
    while (next_block_members(binder, search, name, found)) {
        *found = applicable_members(binder, *found, receiver);
        if (found->count) return true;
    }
    return false;
}

Bound *extension_property(Binder *binder, Syntax *syntax, Bound *receiver, MemberQuery query,
                          bool *has_methods) {
    ExtensionSearch search = {.imports = binder->names.imports};
    Symbols found;
    if (!extension_next_members(binder, &search, receiver, query.name, &found)) return NULL;
    *has_methods = as_method(found.items[0]) != NULL;
    bool is_callable = found.items[0]->type->kind == TYPE_SYMBOL_DELEGATE;
    if (*has_methods || query.arity || (query.is_invoked && !is_callable)) return NULL;
    return choose_property(binder, syntax, receiver, found);
}

/* ---- Operators ---- */

bool extension_next_operators(Binder *binder, ExtensionSearch *search, Name name,
                              BoundList operands, MethodSymbols *found) {
    Symbols members;
    *found = (MethodSymbols){0};
    if (!next_block_members(binder, search, name, &members)) return false;
    for (uint32_t i = 0; i < members.count; i++) {
        MethodSymbol *method = as_method(members.items[i]);
        if (!method || method->parameters.count != operands.count) continue;
        TypeSymbol *types[2] = {method->parameters.items[0]->symbol.type,
                                VECTOR_LAST(&method->parameters)->symbol.type};
        method = as_method(instantiate(binder, &method->symbol, operands, types));
        if (method) VECTOR_PUSH(binder->arena, found, method);
    }
    return true;
}

static Symbols instance_operators(Binder *binder, TypeSymbol *type, Name name) {
    Symbols found = {0};
    TypeSymbols interfaces = {0};
    if (type->kind == TYPE_SYMBOL_PARAMETER || type->kind == TYPE_SYMBOL_INTERFACE)
        interfaces = symbol_all_interfaces(binder->compiler, type);
    for (uint32_t next = 0; type;) {
        if (!SYMBOL_IS(type, SYMBOL_IMPORTED))
            for (Symbol *member = symbol_members_named(binder->compiler, &type->symbol, name);
                 member; member = member->next_named)
                if (as_method(member) && !SYMBOL_IS(member, SYMBOL_OVERRIDE))
                    VECTOR_PUSH(binder->arena, &found, member);
        type = symbol_base_type(binder->compiler, type);
        if (!type && next < interfaces.count) type = interfaces.items[next++];
    }
    return found;
}

static Bound *call_in_place(Binder *binder, Syntax *syntax, Bound *target,
                            const Resolution *resolution) {
    if (!overload_succeeded(resolution)) return overload_report(binder, syntax, resolution);
    Site at = bind_site(binder, syntax);
    MethodSymbol *method = operator_checked_form(binder, as_method(resolution->best->member));
    Bound *call = bound_call(at, NULL, extension_implementation(binder, method), BOUND_NO_LIST);
    if (method->implementation)
        bound_append(at, call, pass_receiver(binder, target, &method->symbol));
    else call->receiver = target;
    if (!method->parameters.count) return call;
    ParameterSymbol *parameter = method->parameters.items[0];
    Bound *value = bind_convert(binder, resolution->invocation.arguments.items[0].value,
                                parameter->symbol.type);
    bound_append(at, call, bind_pass(binder, value, parameter));
    return call;
}

Bound *operator_in_place(Binder *binder, Syntax *syntax, Operator op, Bound *target, Bound *value) {
    Compiler *compiler = binder->compiler;
    if (!compiler->has_instance_operators || !bound_is_variable(compiler, target)) return NULL;
    Name name = names_format(compiler->names, "op_%sAssignment",
                             op == OPERATOR_MULTIPLY ? "Multiplication"
                             : op == OPERATOR_DIVIDE ? "Division"
                                                     : operator_name(op));
    Invocation invocation = {.members = instance_operators(binder, target->type, name),
                             .arguments =
                                 bind_arguments_of(binder, (BoundList){&value, value != NULL, 1})};
    Resolution resolution = overload_resolve(binder, invocation);
    if (!overload_found(&resolution) && operator_resolve_own(binder, op, target, value).result)
        return NULL;
    ExtensionSearch search = {.imports = binder->names.imports};
    while (!overload_found(&resolution)) {
        if (!extension_next_members(binder, &search, target, name, &invocation.members))
            return NULL;
        resolution = overload_resolve(binder, invocation);
    }
    return call_in_place(binder, syntax, bind_copy(binder, target), &resolution);
}

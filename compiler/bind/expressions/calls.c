/* Binds calls and their arguments: by reference, named, defaulted and expanded. */
#include "compiler/bind/declare.h"
#include "compiler/bind/expressions.h"

/* ---- Arguments as written ---- */

static Bound *bind_argument(Binder *binder, Syntax *syntax, RefKind ref_kind) {
    if (ref_kind == REF_NONE) return bind_operand(binder, syntax);
    if (ref_kind == REF_OUT && syntax->kind == SYNTAX_DECLARATION)
        return bind_declared_variable(binder, syntax->declaration.designation,
                                      syntax->declaration.type);
    if (ref_kind == REF_OUT && bind_is_discard(binder, syntax))
        return bind_declared_variable(binder, syntax, NULL);
    return bind_as_target(binder, bind_expression(binder, syntax),
                          ref_kind == REF_IN ? USE_READONLY_REF : USE_REF);
}

Arguments bind_arguments(Binder *binder, Syntax *list) {
    Arguments arguments = {0};
    SYNTAX_EACH (argument, list) {
        RefKind ref_kind = symbol_ref_kind_of(argument->modifiers);
        Bound *value = bind_argument(binder, argument->unary.operand, ref_kind);
        VECTOR_PUSH(binder->arena, &arguments, (Argument){value, argument->name, ref_kind});
    }
    return arguments;
}

Arguments bind_arguments_of(Binder *binder, BoundList values) {
    Arguments arguments = {0};
    for (uint32_t i = 0; i < values.count; i++)
        VECTOR_PUSH(binder->arena, &arguments,
                    (Argument){.value = bind_readable(binder, values.items[i])});
    return arguments;
}

void bind_abandon_arguments(Binder *binder, Arguments arguments) {
    for (uint32_t i = 0; i < arguments.count; i++) {
        Bound *value = arguments.items[i].value;
        if (value->kind == BOUND_UNTYPED_VARIABLE && value->local && !value->local->symbol.type)
            value->local->symbol.type = binder->compiler->error_type;
        if (value->kind == BOUND_UNBOUND_LAMBDA) lambda_abandon(value);
    }
}

bool bind_arguments_failed(Binder *binder, Arguments arguments) {
    bool has_error = false;
    for (uint32_t i = 0; i < arguments.count; i++)
        has_error |= bound_has_error(arguments.items[i].value);
    if (has_error) bind_abandon_arguments(binder, arguments);
    return has_error;
}

/* ---- Arguments that the compiler supplies ---- */

static const char *caller_name(const Binder *binder) {
    const MethodSymbol *method = as_method(binder->member);
    const Symbol *member = method && method->associated ? method->associated : binder->member;
    const char *dot = strrchr(member->name + 1, '.'); /* an explicit implementation's */
    if (!symbol_parameters(member).count || as_method(member)) return dot ? dot + 1 : member->name;
    int kept = dot ? (int)(dot + 1 - member->name) : 0; /* Roslyn keeps it for an indexer */
    return text_format(binder->arena, "%.*s%s", kept, member->name,
                       symbol_indexer_name(as_property(member)));
}

static Bound *argument_text(Site at, const Resolution *resolution, Name name) {
    const Candidate *chosen = resolution->best;
    for (uint32_t i = 0; i < resolution->invocation.arguments.count; i++) {
        if (chosen->parameters.items[chosen->matches[i].parameter]->symbol.name == name)
            return bound_string(
                at, syntax_text(resolution->invocation.arguments.items[i].value->syntax));
    }
    return NULL;
}

static Bound *caller_information(Binder *binder, Site at, const Resolution *resolution,
                                 Symbol *parameter) {
    Compiler *compiler = binder->compiler;
    if (!symbol_attributes(compiler, parameter)) return NULL;
    if (symbol_find_attribute(compiler, parameter, "CallerLineNumberAttribute"))
        return bound_int(at, (int32_t)location_line(syntax_focus(at.syntax)));
    if (symbol_find_attribute(compiler, parameter, "CallerFilePathAttribute"))
        return bound_string(at, text_of(at.syntax->source->path));
    if (symbol_find_attribute(compiler, parameter, "CallerMemberNameAttribute"))
        return bound_string(at, text_of(caller_name(binder)));
    Attribute *text =
        symbol_find_attribute(compiler, parameter, "CallerArgumentExpressionAttribute");
    if (!text) return NULL;
    return argument_text(at, resolution, bind_name_in(binder, text->arguments.items[0].constant));
}

static Bound *default_argument(Binder *binder, Site at, const Resolution *resolution,
                               ParameterSymbol *parameter) {
    TypeSymbol *type = parameter->symbol.type;
    Bound *value = caller_information(binder, at, resolution, parameter->symbol.definition);
    if (!value) {
        const Constant *constant = symbol_default_value(binder->compiler, parameter);
        if (constant_is_null(constant)) return bound_default(at, type);
        value = bound_literal(at, bind_known(binder, constant->kind), constant);
    }
    return bind_coerce(binder, value, type);
}

/* ---- Passing ---- */

Bound *bind_pass(Binder *binder, Bound *value, const ParameterSymbol *parameter) {
    RefKind kind = parameter->symbol.ref_kind;
    return kind == REF_NONE ? value : bound_ref(bind_site(binder, value->syntax), kind, value);
}

/* The arguments of one call, on their way into its node. */
typedef struct Passing {
    Binder *binder;
    Bound *node, *sequence;
    const Candidate *chosen;
    Bound **values; /* by parameter */
} Passing;

static Bound *reuse_argument(Passing *passing, Bound **slot) {
    Site at = bind_site(passing->binder, passing->node->syntax);
    if ((*slot)->kind == BOUND_REF) slot = &(*slot)->value;
    *slot = bound_stabilize_receiver(at, passing->sequence, *slot);
    return bind_copy(passing->binder, *slot);
}

/* What [InterpolatedStringHandlerArgument] asks to be given to a handler's constructor. */
static Arguments handler_arguments(Passing *passing, ParameterSymbol *parameter) {
    Binder *binder = passing->binder;
    Attribute *attribute = symbol_find_attribute(binder->compiler, parameter->symbol.definition,
                                                 "InterpolatedStringHandlerArgumentAttribute");
    Arguments extra = {0};
    if (!attribute) return extra;
    AttributeArgument *names = attribute->arguments.items;
    uint32_t count = names->constant ? 1 : names->element_count;
    if (!names->constant) names = names->elements;
    Bound *receiver =
        passing->node->receiver ? reuse_argument(passing, &passing->node->receiver) : NULL;
    for (uint32_t i = 0; i < count; i++) {
        Name name = bind_name_in(binder, names[i].constant);
        Argument argument = {.value = *name ? NULL : receiver};
        for (uint32_t j = 0; j < parameter->symbol.ordinal; j++) {
            Symbol *earlier = &passing->chosen->parameters.items[j]->symbol;
            if (passing->values[j] && earlier->name == name)
                argument = (Argument){reuse_argument(passing, &passing->values[j]), NULL,
                                      earlier->ref_kind};
        }
        if (argument.value) VECTOR_PUSH(binder->arena, &extra, argument);
    }
    return extra;
}

static Bound *convert_argument(Passing *passing, Argument argument, Match match) {
    Binder *binder = passing->binder;
    ParameterSymbol *parameter = passing->chosen->parameters.items[match.parameter];
    Bound *value = argument.value;
    if (value->kind == BOUND_UNTYPED_VARIABLE)
        return bind_settle_variable(binder, value, match.type, passing->sequence);
    if (argument.ref_kind != REF_NONE) return value;
    if (value->kind == BOUND_INTERPOLATED && match.conversion.kind == CONVERSION_TARGET)
        return interpolation_convert(binder, value, match.type,
                                     handler_arguments(passing, parameter));
    if (parameter->symbol.ref_kind == REF_REF) return bind_as_target(binder, value, USE_REF);
    return bind_apply_conversion(binder, value->syntax, value, match.conversion, match.type);
}

/* Lists the values as they are evaluated: those written, in their order, and then the others. */
static void order_arguments(Passing *passing, uint32_t written_count) {
    const Candidate *chosen = passing->chosen;
    uint32_t count = chosen->parameters.count;
    bool is_in_order = true;
    for (uint32_t i = 1; i < written_count; i++)
        is_in_order &= chosen->matches[i].parameter >= chosen->matches[i - 1].parameter;
    if (is_in_order) {
        passing->node->list = (BoundList){passing->values, count, count};
        return;
    }
    uint16_t *parameter_of = ARENA_ARRAY(passing->binder->arena, uint16_t, count);
    for (uint32_t i = 0; i < written_count + count; i++) {
        uint32_t parameter = i < written_count ? chosen->matches[i].parameter : i - written_count;
        if (!passing->values[parameter]) continue;
        parameter_of[passing->node->list.count] = (uint16_t)parameter;
        VECTOR_PUSH(passing->binder->arena, &passing->node->list, passing->values[parameter]);
        passing->values[parameter] = NULL;
    }
    passing->node->parameter_of = parameter_of;
}

Bound *bind_pass_arguments(Binder *binder, Bound *node, const Resolution *resolution) {
    Site at = bind_site(binder, node->syntax);
    Arguments arguments = resolution->invocation.arguments;
    const Candidate *chosen = resolution->best;
    uint32_t count = chosen->parameters.count, fixed_count = count - chosen->is_expanded;
    Bound sequence = {.kind = BOUND_SEQUENCE, .syntax = node->syntax};
    Passing passing = {binder, node, &sequence, chosen, ARENA_ARRAY(binder->arena, Bound *, count)};
    Bound *rest = chosen->is_expanded ? bound_new(at, BOUND_UNTYPED_COLLECTION, NULL) : NULL;
    for (uint32_t i = 0; i < arguments.count; i++) {
        Match match = chosen->matches[i];
        if (match.parameter == fixed_count) bound_append(at, rest, arguments.items[i].value);
        else
            passing.values[match.parameter] = convert_argument(&passing, arguments.items[i], match);
    }
    for (uint32_t i = 0; i < count; i++) {
        ParameterSymbol *parameter = chosen->parameters.items[i];
        Bound *value = passing.values[i];
        if (!value)
            value = i == fixed_count ? collection_convert(binder, rest, parameter->symbol.type)
                                     : default_argument(binder, at, resolution, parameter);
        passing.values[i] = bind_pass(binder, value, parameter);
    }
    order_arguments(&passing, arguments.count);
    if (sequence.locals.count == 0) return node;
    return bound_sequence_end(arena_copy(binder->arena, &sequence, sizeof sequence), node);
}

/* ---- Calls ---- */

MethodSymbol *bind_method_to_call(Binder *binder, Syntax *syntax, Bound *receiver,
                                  MethodSymbol *method) {
    symbol_check_obsolete(binder->compiler, &method->symbol, binder->member,
                          syntax_location(syntax));
    if (method->kind == METHOD_SYMBOL_LOCAL_FUNCTION)
        bind_check_capture(binder, syntax, method->symbol.definition);
    if (!receiver) return extension_implementation(binder, method);
    TypeSymbol *owner = as_type(method->symbol.container);
    if (SYMBOL_IS(receiver->type, SYMBOL_REF_STRUCT) && owner->kind == TYPE_SYMBOL_CLASS)
        bind_error(binder, syntax, "CS0029",
                   "'%s' is a ref struct, so it cannot be boxed to call '%s'",
                   bind_type_name(binder, receiver->type), bind_symbol_name(binder, method));
    if (receiver->kind == BOUND_THIS && receiver->flags & FLAG_BASE) {
        if (SYMBOL_IS(method, SYMBOL_ABSTRACT))
            bind_error(binder, syntax, "CS0205", "The base member '%s' is abstract",
                       bind_symbol_name(binder, method));
        return method;
    }
    if (!SYMBOL_IS(method, SYMBOL_OVERRIDE) || owner->kind == TYPE_SYMBOL_STRUCT) return method;
    MethodSymbol *first = symbol_least_overridden(binder->compiler, method);
    return symbol_same_type(first->symbol.type, method->symbol.type) ? first : method;
}

static bool is_defined(Binder *binder, Site at, const Constant *symbol) {
    Compiler *compiler = binder->compiler;
    Name name = bind_name_in(binder, symbol);
    for (uint32_t i = 0; i < compiler->units.count; i++)
        if (compiler->units.items[i]->source == at.syntax->source)
            return syntax_defines(compiler->units.items[i], name);
    return false;
}

/* A partial method with no body, or a [Conditional] one whose symbols are all undefined. */
static bool is_omitted(Binder *binder, Site at, MethodSymbol *method) {
    if (method->symbol.type->known != KNOWN_VOID) return false;
    MethodSymbol *definition = as_method(method->symbol.definition);
    if (SYMBOL_IS(definition, SYMBOL_PARTIAL) && definition->body_kind == BODY_NONE) return true;
    bool is_conditional = false;
    for (Attribute *attribute = symbol_attributes(binder->compiler, &definition->symbol); attribute;
         attribute = attribute->next) {
        if (!string_equal(attribute->type->symbol.name, "ConditionalAttribute")) continue;
        if (is_defined(binder, at, attribute->arguments.items[0].constant)) return false;
        is_conditional = true;
    }
    return is_conditional;
}

static Bound *finish_call(Binder *binder, Syntax *syntax, Bound *receiver,
                          const Resolution *resolution) {
    Site at = bind_site(binder, syntax);
    MethodSymbol *method = as_method(resolution->best->member);
    Bound *call = bound_wrap(at, BOUND_CALL, method->symbol.type, receiver);
    call->method = bind_method_to_call(binder, syntax, receiver, method);
    Bound *result = bind_pass_arguments(binder, call, resolution);
    return is_omitted(binder, at, call->method) ? bound_new(at, BOUND_SEQUENCE, call->type)
                                                : result;
}

static Bound *call_group(Binder *binder, Syntax *syntax, Bound *node, Arguments arguments) {
    const MethodGroup *group = node->symbol;
    Resolution resolution =
        overload_resolve_group(binder, node, (Invocation){.arguments = arguments});
    if (!resolution.best || (group->rejected && !overload_found(&resolution))) {
        bind_abandon_arguments(binder, arguments);
        return bind_missing_member(binder, node->syntax, node->receiver, group->name,
                                   group->rejected);
    }
    if (!overload_succeeded(&resolution)) return overload_report(binder, syntax, &resolution);
    Symbol *method = resolution.best->member;
    Bound *receiver = NULL;
    if (!SYMBOL_IS(method, SYMBOL_STATIC) &&
        as_method(method)->kind != METHOD_SYMBOL_LOCAL_FUNCTION)
        receiver = bind_instance_for(binder, node->syntax, node->receiver, method);
    Bound *call = finish_call(binder, syntax, receiver, &resolution);
    (call->result ? call->result : call)->operand_type = bind_constrained_type(node->receiver);
    return receiver && bound_has_error(receiver) ? receiver : call;
}

static Bound *call_value(Binder *binder, Syntax *syntax, Bound *target, Arguments arguments) {
    if (target->kind == BOUND_TYPE)
        return bind_error_at_focus(binder, target->syntax, "CS1955",
                                   "'%s' is not a method; write 'new' to make one",
                                   bind_type_name(binder, target->type));
    target = bind_readable(binder, target);
    if (bound_has_error(target)) return target;
    MethodSymbol *invoke =
        target->type ? symbol_delegate_invoke(binder->compiler, target->type) : NULL;
    if (!invoke)
        return bind_error(binder, target->syntax, "CS0149",
                          "A '%s' cannot be called: it is neither a method nor a delegate",
                          bind_describe(binder, target));
    Symbol *member = &invoke->symbol;
    Resolution resolution =
        overload_resolve(binder, (Invocation){.members = {&member, 1, 1}, .arguments = arguments});
    if (!overload_succeeded(&resolution)) return overload_report(binder, syntax, &resolution);
    return finish_call(binder, syntax, bind_as_value(binder, target), &resolution);
}

Bound *bind_invoke(Binder *binder, Syntax *syntax, Bound *target, Arguments arguments) {
    if (bind_arguments_failed(binder, arguments)) return bind_failed(binder, syntax);
    Bound *call = target->kind == BOUND_METHOD_GROUP
                      ? call_group(binder, syntax, target, arguments)
                      : call_value(binder, syntax, target, arguments);
    if (bound_has_error(call)) bind_abandon_arguments(binder, arguments);
    return call;
}

static Bound *bind_nameof(Binder *binder, Syntax *syntax, Syntax *operand) {
    if (operand->kind != SYNTAX_NAME && operand->kind != SYNTAX_MEMBER &&
        operand->kind != SYNTAX_ALIAS_MEMBER)
        return bind_error(binder, operand, "CS8081", "This expression has no name");
    uint32_t within = binder->within;
    binder->within |= WITHIN_NAMEOF;
    Bound *named = bind_expression(binder, operand);
    binder->within = within;
    Syntax *first = operand;
    while (first->kind == SYNTAX_MEMBER) first = first->member.target;
    if (first->kind > SYNTAX_PREDEFINED_TYPE && first->kind != SYNTAX_THIS &&
        first->kind != SYNTAX_BASE)
        bind_error(binder, first, "CS8082", "nameof takes only names, with dots between them");
    else if (named->kind == BOUND_METHOD_GROUP && operand->member.type_arguments)
        bind_error(binder, operand, "CS8084", "nameof takes a method without its type arguments");
    return bound_string(bind_site(binder, syntax), name_text(operand->name));
}

Bound *bind_call(Binder *binder, Syntax *syntax) {
    Syntax *callee = syntax->call.target, *list = syntax->call.arguments;
    if (callee->kind == SYNTAX_NAME && callee->token == TOKEN_NAMEOF && list && !list->next &&
        !bind_peek_name(binder, callee->name))
        return bind_nameof(binder, syntax, list->unary.operand);
    Bound *target = callee->kind == SYNTAX_NAME     ? bind_name(binder, callee, true)
                    : callee->kind == SYNTAX_MEMBER ? bind_member_access(binder, callee, true)
                                                    : bind_expression(binder, callee);
    return bind_invoke(binder, syntax, target, bind_arguments(binder, list));
}

Bound *bind_invoke_member(Binder *binder, Syntax *syntax, Bound *receiver, const char *name,
                          Arguments arguments, uint32_t how) {
    uint32_t mark = binder->compiler->diagnostics->list.count;
    MemberQuery query = {.name = compiler_name(binder->compiler, name), .is_invoked = true};
    Bound *target = bind_member(binder, syntax, receiver, query, (TypeSymbols){0});
    if (target->kind == BOUND_METHOD_GROUP) {
        MethodGroup *group = target->symbol;
        if (how & INVOKE_NO_EXTENSIONS) group->seeks_extensions = false;
        if (how & INVOKE_QUIETLY &&
            !overload_resolve_group(binder, target, (Invocation){.arguments = arguments}).best)
            return NULL;
    }
    return bind_end_attempt(binder, how, mark, bind_invoke(binder, syntax, target, arguments));
}

Bound *bind_constructor_call(Binder *binder, Syntax *syntax, TypeSymbol *type, Bound *receiver,
                             Arguments arguments) {
    Compiler *compiler = binder->compiler;
    if (bind_arguments_failed(binder, arguments)) return bind_failed(binder, syntax);
    Symbols all = {0}, accessible = {0};
    for (Symbol *member = symbol_members_named(compiler, &type->symbol, compiler->constructor_name);
         member; member = member->next_named) {
        VECTOR_PUSH(binder->arena, &all, member);
        if (symbol_is_accessible(compiler, member, binder->member, receiver ? NULL : type))
            VECTOR_PUSH(binder->arena, &accessible, member);
    }
    Resolution resolution =
        overload_resolve(binder, (Invocation){.members = accessible, .arguments = arguments});
    if (overload_succeeded(&resolution)) {
        Bound *call = bound_call(bind_site(binder, syntax), receiver,
                                 as_method(resolution.best->member), BOUND_NO_LIST);
        symbol_check_obsolete(compiler, &call->method->symbol, binder->member,
                              syntax_location(syntax));
        if (!receiver) call->type = type;
        return bind_pass_arguments(binder, call, &resolution);
    }
    Resolution among_all =
        overload_resolve(binder, (Invocation){.members = all, .arguments = arguments});
    bool is_hidden = !overload_found(&resolution) && overload_found(&among_all);
    if (resolution.best && !is_hidden) return overload_report(binder, syntax, &resolution);
    bind_abandon_arguments(binder, arguments);
    Syntax *place =
        syntax->kind == SYNTAX_NEW && syntax->creation.type ? syntax->creation.type : syntax;
    if (is_hidden)
        return bind_error_at_focus(binder, place, "CS0122",
                                   "'%s' is inaccessible due to its protection level",
                                   bind_symbol_name(binder, among_all.best->member));
    return bind_error_at_focus(binder, place, "CS1729",
                               "'%s' has no constructor that takes %u arguments",
                               bind_type_name(binder, type), arguments.count);
}

/* Makes delegates of method groups, and binds `new D(...)`. */
#include "compiler/bind/expressions.h"

bool delegate_result_fits(Compiler *compiler, const MethodSymbol *method,
                          const MethodSymbol *invoke) {
    if (method->symbol.ref_kind != invoke->symbol.ref_kind) return false;
    if (method->symbol.ref_kind != REF_NONE)
        return symbol_same_type(method->symbol.type, invoke->symbol.type);
    return conversion_is_reference(compiler, method->symbol.type, invoke->symbol.type);
}

/* Resolves the group as if it were called with the delegate's parameters. With `types` in place of
   theirs, the delegate's result is still unknown. */
static Resolution resolve(Binder *binder, Bound *group, MethodSymbol *invoke,
                          TypeSymbol *const *types) {
    Invocation invocation = {.is_for_delegate = true, .result_like = types ? NULL : invoke};
    for (uint32_t i = 0; i < invoke->parameters.count; i++) {
        const Symbol *parameter = &invoke->parameters.items[i]->symbol;
        Bound *value = bound_new(bind_site(binder, group->syntax), BOUND_DEFAULT,
                                 types ? types[i] : parameter->type);
        VECTOR_PUSH(binder->arena, &invocation.arguments,
                    (Argument){value, NULL, parameter->ref_kind});
    }
    return overload_resolve_group(binder, group, invocation);
}

MethodSymbol *delegate_method_for(Binder *binder, Bound *group, MethodSymbol *invoke,
                                  TypeSymbol *const *types) {
    Resolution resolution = resolve(binder, group, invoke, types);
    return overload_succeeded(&resolution) ? as_method(resolution.best->member) : NULL;
}

/* A delegate passes its arguments on untouched, so none may need more than a reference conversion.
 */
static bool is_compatible(const Resolution *resolution) {
    if (!overload_succeeded(resolution)) return false;
    const Candidate *chosen = resolution->best;
    for (uint32_t i = resolution->invocation.is_extension; i < chosen->parameters.count; i++) {
        ConversionKind kind = chosen->matches[i].conversion.kind;
        bool is_given_by_value = resolution->invocation.arguments.items[i].ref_kind == REF_NONE;
        if ((kind != CONVERSION_IDENTITY && kind != CONVERSION_REFERENCE) ||
            is_given_by_value != (chosen->parameters.items[i]->symbol.ref_kind == REF_NONE))
            return false;
    }
    return true;
}

bool delegate_group_converts(Binder *binder, Bound *group, TypeSymbol *type) {
    Resolution resolution =
        resolve(binder, group, symbol_delegate_invoke(binder->compiler, type), NULL);
    return is_compatible(&resolution);
}

static Bound *report_mismatch(Binder *binder, Bound *node, TypeSymbol *type,
                              const Resolution *resolution) {
    const MethodGroup *group = node->symbol;
    if (!resolution->best)
        return bind_missing_member(binder, node->syntax, node->receiver, group->name,
                                   group->rejected);
    Verdict verdict = resolution->best->verdict;
    if (resolution->rival || verdict == VERDICT_NOT_INFERRED || verdict == VERDICT_BAD_RECEIVER ||
        (verdict > VERDICT_BAD_ARGUMENT && verdict != VERDICT_APPLICABLE))
        return overload_report(binder, node->syntax, resolution);
    return bind_error_at_focus(
        binder, node->syntax, "CS0123",
        "No overload of '%s' matches the delegate '%s'; a lambda that calls it can "
        "convert the arguments",
        group->name, bind_type_name(binder, type));
}

static Bound *closed_argument(Binder *binder, Bound *receiver, const MethodSymbol *method) {
    TypeSymbol *type = method->parameters.items[0]->symbol.type;
    if (symbol_is_reference_type(binder->compiler, type))
        return bind_convert(binder, receiver, type);
    return bind_error(binder, receiver->syntax, "CS1113",
                      "'%s' extends a value type, so it cannot become a delegate; use a lambda",
                      bind_symbol_name(binder, method));
}

Bound *delegate_from_group(Binder *binder, Bound *group, TypeSymbol *type) {
    Resolution resolution =
        resolve(binder, group, symbol_delegate_invoke(binder->compiler, type), NULL);
    if (!is_compatible(&resolution)) return report_mismatch(binder, group, type, &resolution);
    MethodSymbol *method = as_method(resolution.best->member);
    if (method->symbol.type->known == KNOWN_VOID &&
        symbol_find_attribute(binder->compiler, method->symbol.definition, "ConditionalAttribute"))
        return bind_error(binder, group->syntax, "CS1618",
                          "'%s' is [Conditional], so it cannot become a delegate; use a lambda",
                          bind_symbol_name(binder, method));
    const MethodSymbol *definition = as_method(method->symbol.definition);
    if (SYMBOL_IS(definition, SYMBOL_PARTIAL) && !SYMBOL_IS(definition, SYMBOL_EXTERN) &&
        definition->body_kind == BODY_NONE)
        return bind_error(binder, group->syntax, "CS0762",
                          "'%s' is partial and has no body, so it cannot become a delegate",
                          bind_symbol_name(binder, method));
    Bound *receiver = NULL;
    if (resolution.invocation.is_extension)
        receiver = closed_argument(binder, group->receiver, method);
    else if (!SYMBOL_IS(method, SYMBOL_STATIC) && method->kind != METHOD_SYMBOL_LOCAL_FUNCTION)
        receiver = bind_instance_for(binder, group->syntax, group->receiver, &method->symbol);
    Bound *node = bound_new(bind_site(binder, group->syntax), BOUND_NEW_DELEGATE, type);
    node->method = bind_method_to_call(binder, group->syntax, receiver, method);
    if (as_type(method->symbol.container) &&
        as_type(method->symbol.container)->known == KNOWN_NULLABLE) {
        /* A nullable value is boxed as its content, which has only the methods of object. */
        if (!SYMBOL_IS(method, SYMBOL_OVERRIDE))
            return bind_error(
                binder, group->syntax, "CS1728",
                "'%s' belongs to a nullable value, so it cannot become a delegate; use a lambda",
                bind_symbol_name(binder, method));
        node->method = symbol_least_overridden(binder->compiler, method);
    }
    node->operand_type = bind_constrained_type(group->receiver);
    if (receiver && (receiver->type->kind == TYPE_SYMBOL_PARAMETER ||
                     symbol_is_value_type(binder->compiler, receiver->type))) {
        TypeSymbol *owner = as_type(node->method->symbol.container);
        bool is_reference = !resolution.invocation.is_extension &&
                            symbol_is_reference_type(binder->compiler, owner);
        receiver =
            bind_convert(binder, receiver, is_reference ? owner : bind_known(binder, KNOWN_OBJECT));
    }
    node->receiver = receiver;
    return node;
}

/* With the group's type arguments, or those that an extension's receiver implies; or NULL. */
static MethodSymbol *instantiate(Binder *binder, Bound *node, MethodSymbol *method,
                                 bool is_extension) {
    TypeSymbols written = ((MethodGroup *)node->symbol)->type_arguments;
    TypeSymbol **arguments = written.count == method->type_parameters.count ? written.items : NULL;
    if (!method->type_parameters.count) return written.count ? NULL : method;
    if (is_extension && !written.count)
        arguments =
            inference_for_call(binder, method->type_parameters,
                               bind_arguments_of(binder, (BoundList){&node->receiver, 1, 1}),
                               &method->parameters.items[0]->symbol.type, true);
    if (!arguments) return NULL;
    method = symbol_construct_method(binder->compiler, method, arguments);
    return symbol_satisfies_constraints(binder->compiler, &method->symbol, NULL) ? method : NULL;
}

/* The delegate type that all the methods have in common. `count` says how many were considered. */
static TypeSymbol *common_signature(Binder *binder, Bound *node, Symbols methods, bool is_extension,
                                    uint32_t *count) {
    TypeSymbol *common = NULL;
    for (uint32_t i = 0; i < methods.count; i++) {
        MethodSymbol *method = as_method(methods.items[i]);
        if (method) method = instantiate(binder, node, method, is_extension);
        if (!method) continue;
        MethodSymbol signature = *method;
        if (is_extension) {
            if (!conversion_is_reference_or_boxing(binder->compiler, node->receiver->type,
                                                   method->parameters.items[0]->symbol.type))
                continue;
            signature.parameters.items++;
            signature.parameters.count--;
        } else if (node->receiver &&
                   SYMBOL_IS(method, SYMBOL_STATIC) != (node->receiver->kind == BOUND_TYPE)) {
            continue;
        }
        TypeSymbol *type = symbol_delegate_for(binder->compiler, &signature);
        if (++*count > 1 && type != common) return NULL;
        common = type;
    }
    return common;
}

TypeSymbol *delegate_natural_type(Binder *binder, Bound *function) {
    if (function->kind == BOUND_UNBOUND_LAMBDA) return lambda_natural_type(function);
    const MethodGroup *group = function->symbol;
    uint32_t count = 0;
    TypeSymbol *type = common_signature(binder, function, group->methods, false, &count);
    ExtensionSearch search = {.imports = binder->names.imports};
    Symbols extensions;
    while (count == 0 && group->seeks_extensions && function->receiver->kind != BOUND_TYPE &&
           lookup_next_extensions(binder, &search, group->name, &extensions))
        type = common_signature(binder, function, extensions, true, &count);
    return type;
}

Bound *delegate_creation(Binder *binder, Syntax *syntax, TypeSymbol *type, Arguments arguments) {
    if (arguments.count == 0)
        return bind_error(binder, syntax, "CS1729",
                          "'%s' has no constructor that takes 0 arguments",
                          bind_type_name(binder, type));
    Bound *source = arguments.items[0].value;
    if (source->type && source->type->kind == TYPE_SYMBOL_DELEGATE)
        source = bind_member(binder, source->syntax, source,
                             (MemberQuery){.name = compiler_name(binder->compiler, "Invoke")},
                             (TypeSymbols){0});
    if (bound_has_error(source)) return source;
    if (arguments.count > 1 || arguments.items[0].ref_kind || !bound_is_function(source))
        return bind_error(binder, source->syntax, "CS0149",
                          "A delegate is made from one method, lambda or delegate");
    Bound *node = bind_convert(binder, source, type);
    node->flags |= FLAG_EXPLICIT;
    return node;
}

/* Overload resolution: finds the methods or indexers that can take the arguments, and the best. */
#include "compiler/bind/expressions.h"

typedef VECTOR(Candidate *) Candidates;

static Symbol *first_declaration(Compiler *compiler, Symbol *member) {
    while (SYMBOL_IS(member, SYMBOL_OVERRIDE) && symbol_overridden(compiler, member))
        member = symbol_overridden(compiler, member);
    return member;
}

/* The element type of a `params` parameter's type. */
static TypeSymbol *overload_params_element(Binder *binder, TypeSymbol *type) {
    TypeSymbol *element = collection_element_type(binder, binder->member->syntax, type);
    return element ? element : binder->compiler->error_type;
}

static Verdict fault(Candidate *candidate, Verdict verdict, uint32_t culprit) {
    candidate->culprit = culprit;
    return verdict;
}

/* ---- Matching arguments with parameters ---- */

static uint32_t find_parameter(ParameterSymbols parameters, Name name) {
    uint32_t index = 0;
    while (index < parameters.count && parameters.items[index]->symbol.name != name) index++;
    return index;
}

static bool is_matched(const Candidate *candidate, uint32_t argument_count, uint32_t parameter) {
    if (parameter < argument_count && candidate->matches[parameter].parameter == parameter)
        return true;
    for (uint32_t i = 0; i < argument_count; i++)
        if (candidate->matches[i].parameter == parameter) return true;
    return false;
}

static Verdict match_arguments(const Invocation *invocation, Candidate *candidate) {
    Arguments arguments = invocation->arguments;
    uint32_t count = candidate->parameters.count, misplaced = UINT32_MAX;
    for (uint32_t i = 0; i < arguments.count; i++) {
        Name name = arguments.items[i].name;
        uint32_t parameter = candidate->is_expanded && i >= count ? count - 1 : i;
        if (name) {
            parameter = find_parameter(candidate->parameters, name);
            if (parameter == count) return fault(candidate, VERDICT_UNKNOWN_NAME, i);
            if (is_matched(candidate, i, parameter))
                return fault(candidate, VERDICT_NAME_REPEATED, i);
            if (parameter != i && misplaced == UINT32_MAX) misplaced = i;
        } else if (parameter >= count) {
            return VERDICT_TOO_MANY;
        } else if (misplaced != UINT32_MAX) {
            return fault(candidate, VERDICT_NAME_MISPLACED, misplaced);
        }
        candidate->matches[i].parameter = parameter;
    }
    for (uint32_t i = 0; i < count - candidate->is_expanded; i++) {
        if (is_matched(candidate, arguments.count, i)) continue;
        if (!SYMBOL_IS(candidate->parameters.items[i], SYMBOL_OPTIONAL) ||
            invocation->is_for_delegate)
            return fault(candidate, VERDICT_MISSING_ARGUMENT, i);
        candidate->default_count++;
    }
    return VERDICT_APPLICABLE;
}

static void set_match_types(Binder *binder, Candidate *candidate, uint32_t argument_count) {
    TypeSymbol *element = NULL;
    for (uint32_t i = 0; i < argument_count; i++) {
        Match *match = &candidate->matches[i];
        match->type = candidate->parameters.items[match->parameter]->symbol.type;
        if (!candidate->is_expanded || match->parameter + 1 < candidate->parameters.count) continue;
        if (!element) element = overload_params_element(binder, match->type);
        match->type = element;
    }
}

/* ---- Applicability ---- */

/* Whether the receiver's type has nothing in common with an extension's first parameter. */
static bool receiver_is_unrelated(Binder *binder, const Invocation *invocation,
                                  MethodSymbol *method) {
    TypeSymbol *from = invocation->arguments.items[0].value->type;
    TypeSymbol *to = method->parameters.items[0]->symbol.type;
    if (!from || to->kind == TYPE_SYMBOL_PARAMETER || from->kind == TYPE_SYMBOL_ARRAY) return false;
    if (bind_is_span(to)) return !bind_is_span(from) && from->known != KNOWN_STRING;
    if (to->kind == TYPE_SYMBOL_ARRAY) return from->kind != TYPE_SYMBOL_PARAMETER;
    for (TypeSymbol *base = from; base; base = symbol_base_type(binder->compiler, base))
        if (base->symbol.definition == to->symbol.definition) return false;
    TypeSymbols interfaces = symbol_all_interfaces(binder->compiler, from);
    for (uint32_t i = 0; i < interfaces.count; i++)
        if (interfaces.items[i]->symbol.definition == to->symbol.definition) return false;
    return to->is_open;
}

static Verdict construct(Binder *binder, const Invocation *invocation, Candidate *candidate) {
    MethodSymbol *method = as_method(candidate->member);
    uint32_t count = invocation->arguments.count;
    TypeSymbol *const *type_arguments = invocation->type_arguments.items;
    if (!type_arguments) {
        if (invocation->is_extension && receiver_is_unrelated(binder, invocation, method))
            return VERDICT_BAD_RECEIVER;
        set_match_types(binder, candidate, count);
        TypeSymbol **types = ARENA_ARRAY(binder->arena, TypeSymbol *, count);
        for (uint32_t i = 0; i < count; i++) types[i] = candidate->matches[i].type;
        type_arguments = inference_for_call(binder, method->type_parameters, invocation->arguments,
                                            types, invocation->is_extension);
        if (!type_arguments) return VERDICT_NOT_INFERRED;
    }
    method = symbol_construct_method(binder->compiler, method, type_arguments);
    candidate->member = &method->symbol;
    candidate->parameters = method->parameters;
    return VERDICT_APPLICABLE;
}

static bool ref_kinds_agree(RefKind argument, RefKind parameter) {
    if (parameter == REF_IN || parameter == REF_READONLY) return argument != REF_OUT;
    return argument == parameter;
}

Conversion overload_receiver_conversion(Binder *binder, TypeSymbol *from, TypeSymbol *to,
                                        RefKind ref_kind) {
    Conversion conversion = conversion_standard(binder, NULL, from, to);
    bool keeps_value = conversion.kind == CONVERSION_REFERENCE ||
                       conversion.kind == CONVERSION_BOXING || conversion.kind == CONVERSION_SPAN ||
                       conversion.kind == CONVERSION_TUPLE;
    if (conversion.kind == CONVERSION_TUPLE) {
        TypeSymbols sources = symbol_tuple_elements(binder->compiler, from);
        TypeSymbols targets = symbol_tuple_elements(binder->compiler, to);
        for (uint32_t i = 0; keeps_value && i < sources.count; i++)
            keeps_value =
                overload_receiver_conversion(binder, sources.items[i], targets.items[i], REF_NONE)
                    .kind;
    }
    bool is_allowed =
        conversion.kind == CONVERSION_IDENTITY || (keeps_value && ref_kind != REF_REF);
    return is_allowed ? conversion : (Conversion){.kind = CONVERSION_NONE};
}

static Conversion argument_conversion(Binder *binder, Argument argument, TypeSymbol *type,
                                      RefKind ref_kind) {
    Bound *value = argument.value;
    bool builds_handler = value->kind == BOUND_INTERPOLATED && ref_kind == REF_REF &&
                          interpolation_is_handler(binder, type);
    if (!ref_kinds_agree(argument.ref_kind, ref_kind) && !builds_handler)
        return (Conversion){.kind = CONVERSION_NONE};
    if (argument.ref_kind == REF_NONE) return conversion_classify(binder, value, type, false);
    bool is_same = !value->type || symbol_same_type(value->type, type) || type->has_error;
    return (Conversion){.kind = is_same ? CONVERSION_IDENTITY : CONVERSION_NONE};
}

static Verdict convert_arguments(Binder *binder, const Invocation *invocation,
                                 Candidate *candidate) {
    set_match_types(binder, candidate, invocation->arguments.count);
    for (uint32_t i = 0; i < invocation->arguments.count; i++) {
        Argument argument = invocation->arguments.items[i];
        Match *match = &candidate->matches[i];
        RefKind ref_kind = candidate->parameters.items[match->parameter]->symbol.ref_kind;
        bool is_receiver = invocation->is_extension && i == 0;
        match->conversion =
            is_receiver
                ? overload_receiver_conversion(binder, argument.value->type, match->type, ref_kind)
                : argument_conversion(binder, argument, match->type, ref_kind);
        if (is_receiver && invocation->is_for_delegate && match->conversion.kind == CONVERSION_SPAN)
            return VERDICT_BAD_RECEIVER;
        if (!match->conversion.kind)
            return fault(candidate, is_receiver ? VERDICT_BAD_RECEIVER : VERDICT_BAD_ARGUMENT, i);
    }
    return VERDICT_APPLICABLE;
}

static Verdict judge(Binder *binder, const Invocation *invocation, Candidate *candidate) {
    MethodSymbol *method = as_method(candidate->member);
    uint32_t arity = method ? method->type_parameters.count : 0;
    if (invocation->type_arguments.count && invocation->type_arguments.count != arity)
        return VERDICT_WRONG_ARITY;
    Verdict verdict = match_arguments(invocation, candidate);
    if (verdict == VERDICT_APPLICABLE && arity) verdict = construct(binder, invocation, candidate);
    if (verdict == VERDICT_APPLICABLE) verdict = convert_arguments(binder, invocation, candidate);
    if (verdict != VERDICT_APPLICABLE) return verdict;
    if (invocation->result_like &&
        !delegate_result_fits(binder->compiler, as_method(candidate->member),
                              invocation->result_like))
        return VERDICT_WRONG_RESULT;
    if (arity && !symbol_satisfies_constraints(binder->compiler, candidate->member, NULL))
        return VERDICT_CONSTRAINT;
    Wanted unwanted = SYMBOL_IS(candidate->member, SYMBOL_STATIC) ? WANT_INSTANCE : WANT_STATIC;
    return invocation->wanted == unwanted ? VERDICT_WRONG_STATIC : VERDICT_APPLICABLE;
}

static Candidate *try_form(Binder *binder, const Invocation *invocation, Symbol *member,
                           bool is_expanded) {
    Candidate *candidate = ARENA_NEW(binder->arena, Candidate);
    candidate->member = member;
    candidate->parameters = symbol_parameters(member);
    candidate->is_expanded = is_expanded;
    candidate->matches = ARENA_ARRAY(binder->arena, Match, invocation->arguments.count);
    candidate->verdict = judge(binder, invocation, candidate);
    return candidate;
}

static Candidate *try_member(Binder *binder, const Invocation *invocation, Symbol *member) {
    Candidate *normal = try_form(binder, invocation, member, false);
    if (normal->verdict == VERDICT_APPLICABLE || invocation->is_for_delegate) return normal;
    ParameterSymbols declared = symbol_parameters(first_declaration(binder->compiler, member));
    if (declared.count == 0 || !SYMBOL_IS(VECTOR_LAST(&declared), SYMBOL_PARAMS)) return normal;
    Candidate *expanded = try_form(binder, invocation, member, true);
    return expanded->verdict >= normal->verdict ? expanded : normal;
}

/* ---- Choosing ---- */

static int64_t priority_of(Compiler *compiler, Symbol *member) {
    if (SYMBOL_IS(member->definition, SYMBOL_IMPORTED)) return 0;
    Attribute *attribute =
        symbol_find_attribute(compiler, member->definition, "OverloadResolutionPriorityAttribute");
    return attribute && attribute->arguments.count ? attribute->arguments.items[0].constant->integer
                                                   : 0;
}

/* A member that takes the arguments rules out those of its type's bases, and its own of lower
   priority, even if it then turns out to be unusable. */
static bool is_displaced(Compiler *compiler, const Candidate *candidate, Candidates all) {
    Symbol *member = first_declaration(compiler, candidate->member);
    for (uint32_t i = 0; i < all.count; i++) {
        Symbol *other = first_declaration(compiler, all.items[i]->member);
        if (other->container == member->container
                ? priority_of(compiler, other) > priority_of(compiler, member)
                : lookup_inherits(compiler, as_type(other->container), as_type(member->container)))
            return true;
    }
    return false;
}

static void choose_best(Binder *binder, Resolution *resolution, Candidates fitting) {
    Arguments arguments = resolution->invocation.arguments;
    Candidates kept = {0};
    for (uint32_t i = 0; i < fitting.count; i++) {
        Candidate *candidate = fitting.items[i];
        if (fitting.count > 1 && is_displaced(binder->compiler, candidate, fitting)) continue;
        if (candidate->verdict == VERDICT_APPLICABLE) VECTOR_PUSH(binder->arena, &kept, candidate);
        else if (!resolution->best || candidate->verdict > resolution->best->verdict)
            resolution->best = candidate;
    }
    if (kept.count == 0) return;
    Candidate *best = kept.items[0];
    for (uint32_t i = 1; i < kept.count; i++)
        if (betterness_of_candidates(binder, arguments, kept.items[i], best) > 0)
            best = kept.items[i];
    resolution->best = best;
    for (uint32_t i = 0; i < kept.count && !resolution->rival; i++)
        if (kept.items[i] != best &&
            betterness_of_candidates(binder, arguments, best, kept.items[i]) <= 0)
            resolution->rival = kept.items[i];
}

/* How near a candidate with a bad argument came: a lambda that has the delegate's shape is nearly
   right, and so is an argument that a cast would convert. */
static uint32_t nearness(Binder *binder, const Invocation *invocation, const Candidate *candidate) {
    Bound *value = invocation->arguments.items[candidate->culprit].value;
    TypeSymbol *type = candidate->matches[candidate->culprit].type;
    bool is_near = value->kind == BOUND_UNBOUND_LAMBDA
                       ? lambda_has_shape_of(value, type)
                       : conversion_classify(binder, value, type, true).kind;
    return 2 * candidate->culprit + is_near;
}

static bool got_further(Binder *binder, const Invocation *invocation, const Candidate *candidate,
                        const Candidate *other) {
    if (!other) return true;
    if (candidate->verdict != other->verdict) return candidate->verdict > other->verdict;
    return candidate->verdict == VERDICT_BAD_ARGUMENT &&
           nearness(binder, invocation, candidate) > nearness(binder, invocation, other);
}

Resolution overload_resolve(Binder *binder, Invocation invocation) {
    Resolution resolution = {.invocation = invocation};
    Candidates fitting = {0}, failed = {0};
    for (uint32_t i = 0; i < invocation.members.count; i++) {
        Candidate *candidate = try_member(binder, &invocation, invocation.members.items[i]);
        Candidates *group = candidate->verdict > VERDICT_BAD_ARGUMENT ? &fitting : &failed;
        VECTOR_PUSH(binder->arena, group, candidate);
    }
    choose_best(binder, &resolution, fitting);
    for (uint32_t i = 0; fitting.count == 0 && i < failed.count; i++)
        if (got_further(binder, &invocation, failed.items[i], resolution.best))
            resolution.best = failed.items[i];
    return resolution;
}

static Wanted wanted_by(const Binder *binder, const Bound *node) {
    const MethodGroup *group = node->symbol;
    if (group->receiver_is_type_too) return WANT_ANY;
    if (node->receiver) return node->receiver->kind == BOUND_TYPE ? WANT_STATIC : WANT_INSTANCE;
    bool is_local = as_method(group->methods.items[0])->kind == METHOD_SYMBOL_LOCAL_FUNCTION;
    return is_local || bind_has_this(binder) ? WANT_ANY : WANT_STATIC;
}

static bool is_closer(const Resolution *resolution, const Resolution *other) {
    return resolution->best && (!other->best || resolution->best->verdict > other->best->verdict);
}

static Resolution resolve_static_extensions(Binder *binder, Bound *node, Resolution closest) {
    Invocation invocation = closest.invocation;
    ExtensionSearch search = {.imports = binder->names.imports};
    Symbols found;
    while (!overload_found(&closest) &&
           extension_next_members(binder, &search, node->receiver,
                                  ((MethodGroup *)node->symbol)->name, &found)) {
        invocation.members = (Symbols){0};
        for (uint32_t i = 0; i < found.count; i++)
            if (as_method(found.items[i]))
                VECTOR_PUSH(binder->arena, &invocation.members, found.items[i]);
        Resolution resolution = overload_resolve(binder, invocation);
        if (is_closer(&resolution, &closest)) closest = resolution;
    }
    return closest;
}

Resolution overload_resolve_group(Binder *binder, Bound *node, Invocation invocation) {
    const MethodGroup *group = node->symbol;
    invocation.members = group->methods;
    invocation.type_arguments = group->type_arguments;
    invocation.wanted = wanted_by(binder, node);
    Resolution closest = overload_resolve(binder, invocation);
    if (overload_found(&closest) || !group->seeks_extensions) return closest;
    if (node->receiver->kind == BOUND_TYPE) return resolve_static_extensions(binder, node, closest);

    Arguments arguments = {0};
    VECTOR_PUSH(binder->arena, &arguments, (Argument){.value = node->receiver});
    for (uint32_t i = 0; i < invocation.arguments.count; i++)
        VECTOR_PUSH(binder->arena, &arguments, invocation.arguments.items[i]);
    invocation.arguments = arguments;
    invocation.wanted = WANT_ANY;
    invocation.is_extension = true;
    ExtensionSearch search = {.imports = binder->names.imports};
    while (lookup_next_extensions(binder, &search, group->name, &invocation.members)) {
        Resolution resolution = overload_resolve(binder, invocation);
        if (overload_found(&resolution)) return resolution;
        bool is_relevant = !group->methods.count || resolution.best->verdict > VERDICT_BAD_RECEIVER;
        if (is_relevant && is_closer(&resolution, &closest)) closest = resolution;
    }
    return closest;
}

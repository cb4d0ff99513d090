/* Says why overload resolution failed, from the candidate that got furthest. */
#include "compiler/bind/expressions.h"

/* Where the callee is named. */
static Syntax *callee_of(Syntax *syntax) {
    if (syntax->kind == SYNTAX_CALL) return syntax->call.target;
    return syntax->kind == SYNTAX_NEW && syntax->creation.type ? syntax->creation.type : syntax;
}

/* The library is a subset of .NET's, so the fault may be ours. */
static const char *library_remark(const Symbol *member) {
    return SYMBOL_IS(member->definition, SYMBOL_IMPORTED) ? " in hoist's library" : "";
}

static Bound *report_count(Binder *binder, Syntax *callee, const Resolution *resolution) {
    const Candidate *closest = resolution->best;
    Symbol *member = closest->member;
    TypeSymbol *owner = as_type(member->container);
    uint32_t count = resolution->invocation.arguments.count - resolution->invocation.is_extension;
    const char *plural = count == 1 ? "" : "s";
    if (closest->verdict == VERDICT_MISSING_ARGUMENT && resolution->invocation.members.count == 1)
        return bind_error_at_focus(binder, callee, "CS7036",
                                   "No argument is given for the required parameter '%s' of '%s'",
                                   closest->parameters.items[closest->culprit]->symbol.name,
                                   bind_symbol_name(binder, member));
    if (member->name == binder->compiler->constructor_name)
        return bind_error_at_focus(
            binder, callee, "CS1729", "'%s' has no constructor%s that takes %u argument%s",
            bind_type_name(binder, owner), library_remark(member), count, plural);
    if (owner && owner->kind == TYPE_SYMBOL_DELEGATE)
        return bind_error_at_focus(binder, callee, "CS1593",
                                   "The delegate '%s' does not take %u argument%s",
                                   bind_type_name(binder, owner), count, plural);
    return bind_error_at_focus(binder, callee, "CS1501",
                               "No overload of '%s'%s takes %u argument%s",
                               member->kind == SYMBOL_METHOD ? member->name : "this",
                               library_remark(member), count, plural);
}

static Bound *report_argument(Binder *binder, const Resolution *resolution) {
    const Candidate *closest = resolution->best;
    Argument argument = resolution->invocation.arguments.items[closest->culprit];
    Match match = closest->matches[closest->culprit];
    RefKind wanted = closest->parameters.items[match.parameter]->symbol.ref_kind;
    uint32_t number = closest->culprit + 1;
    Bound *value = argument.value;
    if (argument.ref_kind != wanted && (wanted == REF_REF || wanted == REF_OUT))
        return bind_error(binder, value->syntax, "CS1620",
                          "Argument %u must be passed with the '%s' keyword", number,
                          symbol_ref_keyword(wanted));
    if (argument.ref_kind != wanted && (wanted == REF_NONE || argument.ref_kind == REF_OUT))
        return bind_error(binder, value->syntax, "CS1615",
                          "Argument %u may not be passed with the '%s' keyword", number,
                          symbol_ref_keyword(argument.ref_kind));
    if (value->kind == BOUND_UNBOUND_LAMBDA || value->kind == BOUND_UNTYPED_COLLECTION)
        return bind_convert(binder, value, match.type);
    const char *remark =
        *library_remark(closest->member) && resolution->invocation.members.count > 1
            ? ", and no other overload in hoist's library takes it"
            : "";
    return bind_error(binder, value->syntax, "CS1503",
                      "Argument %u: cannot convert from '%s' to '%s'%s", number,
                      bind_describe(binder, value), bind_type_name(binder, match.type), remark);
}

static Bound *report_name(Binder *binder, const Resolution *resolution) {
    const Candidate *closest = resolution->best;
    Argument argument = resolution->invocation.arguments.items[closest->culprit];
    Syntax *syntax = argument.value->syntax;
    if (closest->verdict == VERDICT_UNKNOWN_NAME) {
        TypeSymbol *owner = as_type(closest->member->container);
        return bind_error(
            binder, syntax, owner && owner->kind == TYPE_SYMBOL_DELEGATE ? "CS1746" : "CS1739",
            "'%s' has no parameter named '%s'%s", bind_symbol_name(binder, closest->member),
            argument.name, library_remark(closest->member));
    }
    if (closest->verdict == VERDICT_NAME_MISPLACED)
        return bind_error(binder, syntax, "CS8323",
                          "The argument '%s' is out of position, so all after it must be named too",
                          argument.name);
    bool is_named_twice = false;
    for (uint32_t i = 0; i < closest->culprit; i++)
        is_named_twice |= resolution->invocation.arguments.items[i].name == argument.name;
    return bind_error(binder, syntax, is_named_twice ? "CS1740" : "CS1744",
                      "The parameter '%s' already has an argument", argument.name);
}

/* An error inside a lambda is the likelier cause of a failure to infer. */
static bool report_lambda_bodies(Arguments arguments) {
    for (uint32_t i = 0; i < arguments.count; i++) {
        Bound *value = arguments.items[i].value;
        if (value->kind == BOUND_UNBOUND_LAMBDA && lambda_report_body(value)) return true;
    }
    return false;
}

static Bound *report_receiver(Binder *binder, Syntax *callee, const Resolution *resolution) {
    const Candidate *closest = resolution->best;
    Bound *receiver = resolution->invocation.arguments.items[0].value;
    if (!closest->matches[0].type)
        return bind_missing_member(binder, callee, receiver, closest->member->name, NULL);
    return bind_error(binder, callee, "CS1929",
                      "'%s' has no member '%s', and the extension method '%s' needs a '%s'",
                      bind_describe(binder, receiver), closest->member->name,
                      bind_symbol_name(binder, closest->member),
                      bind_type_name(binder, closest->matches[0].type));
}

static Bound *report(Binder *binder, Syntax *callee, const Resolution *resolution) {
    Symbol *member = resolution->best->member;
    const char *name = bind_symbol_name(binder, member);
    Location location = syntax_focus(callee);
    switch (resolution->best->verdict) {
    case VERDICT_WRONG_ARITY:
        return bind_error_at_focus(
            binder, callee, as_method(member)->type_parameters.count ? "CS0305" : "CS0308",
            "'%s' takes %u type arguments", name, as_method(member)->type_parameters.count);
    case VERDICT_TOO_MANY:
    case VERDICT_MISSING_ARGUMENT: return report_count(binder, callee, resolution);
    case VERDICT_UNKNOWN_NAME:
    case VERDICT_NAME_REPEATED:
    case VERDICT_NAME_MISPLACED: return report_name(binder, resolution);
    case VERDICT_BAD_RECEIVER: return report_receiver(binder, callee, resolution);
    case VERDICT_NOT_INFERRED:
        if (report_lambda_bodies(resolution->invocation.arguments)) break;
        return bind_error_at_focus(binder, callee, "CS0411",
                                   "The type arguments of '%s' cannot be inferred; write them out",
                                   name);
    case VERDICT_BAD_ARGUMENT: return report_argument(binder, resolution);
    case VERDICT_WRONG_RESULT:
        return bind_error(binder, callee, "CS0407",
                          "'%s' returns '%s', but the delegate returns '%s'", name,
                          bind_type_name(binder, member->type),
                          bind_type_name(binder, resolution->invocation.result_like->symbol.type));
    case VERDICT_CONSTRAINT:
        symbol_satisfies_constraints(binder->compiler, member, &location);
        break;
    case VERDICT_WRONG_STATIC:
        if (SYMBOL_IS(member, SYMBOL_STATIC))
            return bind_error(binder, callee, "CS0176",
                              "'%s' is static; use its type's name instead of an instance", name);
        if (callee->kind == SYNTAX_NAME) return bind_instance_for(binder, callee, NULL, member);
        return bind_error(binder, callee, "CS0120", "'%s' is not static, so it needs an object",
                          name);
    case VERDICT_APPLICABLE:
        return bind_error_at_focus(
            binder, callee, "CS0121",
            "The call is ambiguous between '%s' and '%s'; cast an argument to "
            "choose one",
            name, bind_symbol_name(binder, resolution->rival->member));
    }
    return bind_failed(binder, callee);
}

Bound *overload_report(Binder *binder, Syntax *syntax, const Resolution *resolution) {
    Arguments arguments = resolution->invocation.arguments;
    bool is_excused = false;
    for (uint32_t i = 0; i < arguments.count; i++)
        is_excused |= bind_is_partly_unknown(binder, arguments.items[i].value);
    if (!is_excused) report(binder, callee_of(syntax), resolution);
    bind_abandon_arguments(binder, arguments);
    return bind_failed(binder, syntax);
}

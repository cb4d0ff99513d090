/* Binds lambdas and anonymous methods.

   A body is bound once for each list of parameter types that is tried, whatever the result type:
   its returned expressions stay unconverted until a delegate type is chosen. So inference, overload
   resolution and the final conversion share one binding, and nesting does not multiply the work. */
#include "compiler/bind/declare.h"
#include "compiler/bind/expressions.h"

typedef struct Trial {
    Binder binder; /* inside the lambda */
    Bound *body;   /* a BLOCK, still empty if there is an `expression` */
    Bound *expression;
    VECTOR(Diagnostic) held; /* reported only if this trial is the one that counts */
    bool has_errors;
    struct Trial *next;
} Trial;

typedef struct Lambda {
    Binder outer;
    Syntax *syntax;
    MethodSymbol *written; /* the parameters and result as declared; types may be NULL */
    bool has_parameter_list, has_types;
    Trial *trials;
} Lambda;

static MethodSymbol *new_function(Binder *binder, Syntax *syntax) {
    MethodSymbol *method =
        symbol_new_method(binder->compiler, binder->names.symbol, METHOD_SYMBOL_LAMBDA,
                          compiler_name(binder->compiler, "lambda expression"));
    method->symbol.syntax = syntax;
    method->symbol.location = syntax_focus(syntax);
    method->symbol.imports = binder->names.imports;
    method->body_syntax = syntax->function.body;
    if (syntax->modifiers & MODIFIER_ASYNC) method->symbol.flags |= SYMBOL_ASYNC;
    if (syntax->modifiers & MODIFIER_STATIC) method->symbol.flags |= SYMBOL_STATIC;
    return method;
}

Bound *bind_lambda(Binder *binder, Syntax *syntax) {
    Lambda *lambda = ARENA_NEW(binder->arena, Lambda);
    lambda->outer = *binder;
    lambda->syntax = syntax;
    lambda->written = new_function(binder, syntax);
    lambda->has_parameter_list =
        syntax->kind == SYNTAX_LAMBDA || syntax->modifiers & MODIFIER_HAS_PARAMETER_LIST;
    lambda->has_types = lambda->has_parameter_list;
    SYNTAX_EACH (parameter, syntax->function.parameters) {
        TypeSymbol *type =
            symbol_declare_parameter(binder->compiler, lambda->written, parameter)->symbol.type;
        if (type && type->has_error) return bind_failed(binder, syntax);
        lambda->has_types &= type != NULL;
    }
    if (lambda->has_types) bind_local_defaults(binder, lambda->written);
    lambda->written->symbol.type =
        syntax->function.type ? bind_type(binder, syntax->function.type) : NULL;
    lambda->written->symbol.ref_kind = symbol_ref_kind_of(syntax->modifiers);
    Bound *node = bound_new(bind_site(binder, syntax), BOUND_UNBOUND_LAMBDA, NULL);
    node->symbol = lambda;
    return node;
}

MethodSymbol *lambda_explicit_signature(Bound *node) {
    Lambda *lambda = node->symbol;
    return lambda->has_types ? lambda->written : NULL;
}

TypeSymbol *lambda_explicit_result(Bound *node) {
    return ((Lambda *)node->symbol)->written->symbol.type;
}

/* ---- Trials ---- */

/* `types` stand in for those of the parameters of `invoke`, unless NULL. */
static TypeSymbol *parameter_type(const Lambda *lambda, const MethodSymbol *invoke,
                                  TypeSymbol *const *types, uint32_t index) {
    if (lambda->has_types) return lambda->written->parameters.items[index]->symbol.type;
    return types ? types[index] : invoke->parameters.items[index]->symbol.type;
}

static MethodSymbol *new_signature(Lambda *lambda, const MethodSymbol *invoke,
                                   TypeSymbol *const *types) {
    Compiler *compiler = lambda->outer.compiler;
    MethodSymbol *method = new_function(&lambda->outer, lambda->syntax);
    for (uint32_t i = 0; i < invoke->parameters.count; i++) {
        const ParameterSymbol *model =
            (lambda->has_parameter_list ? lambda->written : invoke)->parameters.items[i];
        Name name = lambda->has_parameter_list ? model->symbol.name
                                               : names_format(compiler->names, "<p%u>", i);
        ParameterSymbol *parameter =
            symbol_add_parameter(compiler, method, name, parameter_type(lambda, invoke, types, i),
                                 model->symbol.ref_kind);
        if (!lambda->has_parameter_list) continue;
        parameter->symbol.flags = model->symbol.flags;
        parameter->symbol.syntax = model->symbol.syntax;
        parameter->symbol.location = model->symbol.location;
        parameter->default_value = model->default_value;
    }
    return method;
}

static void hold_diagnostics(Trial *trial, uint32_t mark) {
    Diagnostics *diagnostics = trial->binder.compiler->diagnostics;
    for (uint32_t i = mark; i < diagnostics->list.count; i++) {
        trial->has_errors |= diagnostics->list.items[i].severity == SEVERITY_ERROR;
        VECTOR_PUSH(trial->binder.arena, &trial->held, diagnostics->list.items[i]);
    }
    diagnostics_truncate(diagnostics, mark);
}

static void release_diagnostics(Trial *trial) {
    for (uint32_t i = 0; i < trial->held.count; i++)
        diagnostics_add(trial->binder.compiler->diagnostics, trial->held.items[i]);
}

/* Overloads that differ in a lambda's parameter types multiply the trials of those inside it. */
static bool is_tried_too_often(Binder *binder, Syntax *syntax) {
    Map *counts = &binder->compiler->lambda_trials;
    uint64_t count = map_get_number(counts, map_key(syntax)) + 1;
    map_put_number(binder->compiler->arena, counts, map_key(syntax), count);
    if (count > MOST_LAMBDA_TRIALS) binder->compiler->overtried_lambda = syntax;
    return binder->compiler->overtried_lambda;
}

static Trial *new_trial(Lambda *lambda, MethodSymbol *method) {
    uint32_t mark = lambda->outer.compiler->diagnostics->list.count;
    Trial *trial = ARENA_NEW(lambda->outer.arena, Trial);
    trial->binder = bind_enter_function(&lambda->outer, method);
    Binder *binder = &trial->binder;
    Syntax *body = lambda->syntax->function.body;
    if (is_tried_too_often(binder, lambda->syntax)) {
        trial->body = bound_new(bind_site(binder, body), BOUND_BLOCK, NULL);
        trial->expression = bind_failed(binder, body);
    } else if (body->kind == SYNTAX_BLOCK) {
        trial->body = bind_function_block(binder, body);
    } else {
        trial->body = bound_new(bind_site(binder, body), BOUND_BLOCK, NULL);
        scope_open(binder);
        scope_reserve(binder, body);
        trial->expression = bind_return_operand(binder, body);
    }
    hold_diagnostics(trial, mark);
    trial->next = lambda->trials;
    lambda->trials = trial;
    return trial;
}

/* The lambda has as many parameters as `invoke`, or no list of them. */
static Trial *trial_for(Lambda *lambda, const MethodSymbol *invoke, TypeSymbol *const *types) {
    for (Trial *trial = lambda->trials; trial; trial = trial->next) {
        ParameterSymbols tried = trial->binder.function->method->parameters;
        bool is_same = tried.count == invoke->parameters.count;
        for (uint32_t i = 0; is_same && i < tried.count; i++)
            is_same =
                tried.items[i]->symbol.type == parameter_type(lambda, invoke, types, i) &&
                (lambda->has_parameter_list ||
                 tried.items[i]->symbol.ref_kind == invoke->parameters.items[i]->symbol.ref_kind);
        if (is_same) return trial;
    }
    return new_trial(lambda, new_signature(lambda, invoke, types));
}

static BoundList returned_values(Trial *trial) {
    BoundList returns = trial->binder.function->returns, values = {0};
    if (trial->expression && trial->expression->kind != BOUND_THROW)
        VECTOR_PUSH(trial->binder.arena, &values, trial->expression);
    for (uint32_t i = 0; i < returns.count; i++)
        if (returns.items[i]->value)
            VECTOR_PUSH(trial->binder.arena, &values, returns.items[i]->value);
    return values;
}

BoundList lambda_returned_values(Bound *node, MethodSymbol *invoke) {
    Lambda *lambda = node->symbol;
    /* A lambda converts to any delegate type that has an error in it. */
    if (lambda->has_parameter_list && lambda->written->parameters.count != invoke->parameters.count)
        return BOUND_NO_LIST;
    return returned_values(trial_for(lambda, invoke, NULL));
}

bool lambda_report_body(Bound *node) {
    Lambda *lambda = node->symbol;
    if (!lambda->trials && lambda->has_types) trial_for(lambda, lambda->written, NULL);
    Trial *first = NULL;
    for (Trial *trial = lambda->trials; trial; trial = trial->next) {
        if (!trial->has_errors) return false;
        first = trial;
    }
    if (first) release_diagnostics(first);
    return first != NULL;
}

void lambda_abandon(Bound *node) {
    Lambda *lambda = node->symbol;
    if (lambda->trials) return;
    uint32_t count = lambda->written->parameters.count;
    TypeSymbol **unknown = ARENA_ARRAY(lambda->outer.arena, TypeSymbol *, count);
    for (uint32_t i = 0; i < count; i++) {
        /* Without its type, the range variables inside such a parameter would seem undeclared. */
        if (text_starts_with(name_text(lambda->written->parameters.items[i]->symbol.name),
                             TRANSPARENT_IDENTIFIER))
            return;
        unknown[i] = lambda->outer.compiler->error_type;
    }
    release_diagnostics(trial_for(lambda, lambda->written, unknown));
}

/* ---- Inferred types ---- */

static bool has_parameter_count(const Lambda *lambda, const MethodSymbol *invoke) {
    return !lambda->has_parameter_list ||
           lambda->written->parameters.count == invoke->parameters.count;
}

static bool are_all_functions(BoundList values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (!bound_is_function(values.items[i])) return false;
    return values.count > 0;
}

TypeSymbol *lambda_result_type(Bound *node, MethodSymbol *invoke, TypeSymbol *const *types) {
    Lambda *lambda = node->symbol;
    if (lambda->written->symbol.type) return lambda->written->symbol.type;
    if (!has_parameter_count(lambda, invoke)) return NULL;
    Trial *trial = trial_for(lambda, invoke, types);
    Binder *binder = &trial->binder;
    BoundList values = returned_values(trial);
    TypeSymbol *target = invoke->symbol.type;
    /* The natural type of a returned lambda infers no type argument, and is good only where any
     * type would do. */
    if (are_all_functions(values) && (types || (target && target->kind == TYPE_SYMBOL_DELEGATE)))
        return NULL;
    bool is_void = values.count == 0 || (trial->expression && bound_is_void(trial->expression));
    TypeSymbol *type =
        is_void ? bind_known(binder, KNOWN_VOID) : inference_common_type(binder, values);
    if (type && type->has_error && trial->has_errors) return NULL;
    if (!type || !SYMBOL_IS(lambda->written, SYMBOL_ASYNC)) return type;
    KnownType wanted = target ? target->known : KNOWN_NONE;
    if (is_void) return bind_known(binder, wanted == KNOWN_VALUE_TASK ? wanted : KNOWN_TASK);
    return symbol_construct_known(binder->compiler,
                                  wanted == KNOWN_VALUE_TASK_T ? wanted : KNOWN_TASK_T, type);
}

TypeSymbol *lambda_natural_type(Bound *node) {
    Lambda *lambda = node->symbol;
    if (!lambda->has_types) return NULL;
    MethodSymbol signature = *lambda->written;
    signature.symbol.type = lambda_result_type(node, lambda->written, NULL);
    if (!signature.symbol.type) return NULL;
    BoundList values = lambda_returned_values(node, lambda->written);
    if (!signature.symbol.ref_kind && values.count && values.items[0]->kind == BOUND_REF)
        signature.symbol.ref_kind = REF_REF;
    return symbol_delegate_for(lambda->outer.compiler, &signature);
}

/* ---- Conversion ---- */

typedef enum Mismatch {
    MISMATCH_NONE,
    MISMATCH_COUNT,
    MISMATCH_UNNAMED_OUT,
    MISMATCH_MODIFIER,
    MISMATCH_TYPE,
    MISMATCH_RESULT,
    MISMATCH_ASYNC,
} Mismatch;

static bool passes_alike(RefKind own, RefKind wanted) {
    return own == wanted ||
           ((own == REF_IN || own == REF_READONLY) && wanted != REF_NONE && wanted != REF_OUT);
}

static Mismatch compare_signature(Lambda *lambda, const MethodSymbol *invoke, uint32_t *culprit) {
    const MethodSymbol *written = lambda->written;
    if (!has_parameter_count(lambda, invoke)) return MISMATCH_COUNT;
    for (*culprit = 0; *culprit < invoke->parameters.count; ++*culprit) {
        const Symbol *wanted = &invoke->parameters.items[*culprit]->symbol;
        if (!lambda->has_parameter_list) {
            if (wanted->ref_kind == REF_OUT) return MISMATCH_UNNAMED_OUT;
            continue;
        }
        const Symbol *own = &written->parameters.items[*culprit]->symbol;
        if (own->type && !symbol_same_type(own->type, wanted->type)) return MISMATCH_TYPE;
        if (!passes_alike(own->ref_kind, wanted->ref_kind)) return MISMATCH_MODIFIER;
    }
    if (written->symbol.type && (!symbol_same_type(written->symbol.type, invoke->symbol.type) ||
                                 written->symbol.ref_kind != invoke->symbol.ref_kind))
        return MISMATCH_RESULT;
    return bind_returned_type(&lambda->outer, invoke->symbol.type, SYMBOL_IS(written, SYMBOL_ASYNC))
               ? MISMATCH_NONE
               : MISMATCH_ASYNC;
}

static Bound *report_signature(Lambda *lambda, TypeSymbol *type, Mismatch mismatch,
                               uint32_t culprit) {
    Binder *binder = &lambda->outer;
    Syntax *syntax = lambda->syntax;
    const MethodSymbol *invoke = symbol_delegate_invoke(binder->compiler, type);
    const char *name = bind_type_name(binder, type);
    switch (mismatch) {
    case MISMATCH_COUNT:
        return bind_error_at_focus(binder, syntax, "CS1593",
                                   "The delegate '%s' takes %u arguments, not %u", name,
                                   invoke->parameters.count, lambda->written->parameters.count);
    case MISMATCH_UNNAMED_OUT:
        return bind_error(
            binder, syntax, "CS1688",
            "'%s' has an out parameter, so the anonymous method needs a parameter list", name);
    case MISMATCH_RESULT:
        return bind_error_at_focus(binder, syntax, "CS8934",
                                   "The lambda's return type is not that of '%s'", name);
    case MISMATCH_ASYNC:
        return bind_error_at_focus(
            binder, syntax, "CS4010",
            "An async lambda returns void, Task or Task<T>, so it cannot be a '%s'", name);
    default: break;
    }
    const Symbol *own = &lambda->written->parameters.items[culprit]->symbol;
    const Symbol *wanted = &invoke->parameters.items[culprit]->symbol;
    if (mismatch == MISMATCH_TYPE)
        return bind_error_at_focus(binder, own->syntax, "CS1678",
                                   "Parameter %u is declared as '%s' but '%s' needs '%s'",
                                   culprit + 1, bind_type_name(binder, own->type), name,
                                   bind_type_name(binder, wanted->type));
    return bind_error_at_focus(
        binder, own->syntax, wanted->ref_kind ? "CS1676" : "CS1677",
        "Parameter %u must %sbe declared with the '%s' keyword", culprit + 1,
        wanted->ref_kind ? "" : "not ",
        symbol_ref_keyword(wanted->ref_kind ? wanted->ref_kind : own->ref_kind));
}

static bool can_return(Binder *binder, Bound *value, TypeSymbol *type, RefKind ref_kind) {
    if (!value) return type->known == KNOWN_VOID;
    if (value->kind == BOUND_THROW) return true;
    if (value->kind != BOUND_REF)
        return ref_kind == REF_NONE && conversion_exists(binder, value, type);
    return ref_kind != REF_NONE && symbol_same_type(value->type, type);
}

bool lambda_has_shape_of(Bound *node, TypeSymbol *type) {
    Lambda *lambda = node->symbol;
    MethodSymbol *invoke = symbol_delegate_invoke(lambda->outer.compiler, type);
    uint32_t culprit;
    return invoke && !compare_signature(lambda, invoke, &culprit);
}

bool lambda_converts(Bound *node, TypeSymbol *type) {
    if (!lambda_has_shape_of(node, type)) return false;
    Lambda *lambda = node->symbol;
    MethodSymbol *invoke = symbol_delegate_invoke(lambda->outer.compiler, type);
    Trial *trial = trial_for(lambda, invoke, NULL);
    if (trial->has_errors) return false;
    Binder *binder = &trial->binder;
    TypeSymbol *result =
        bind_returned_type(binder, invoke->symbol.type, SYMBOL_IS(lambda->written, SYMBOL_ASYNC));
    bool is_void = result->known == KNOWN_VOID;
    if (trial->expression)
        return is_void ? bind_is_statement_expression(lambda->syntax->function.body)
                       : can_return(binder, trial->expression, result, invoke->symbol.ref_kind);
    BoundList returns = binder->function->returns;
    for (uint32_t i = 0; i < returns.count; i++)
        if (!can_return(binder, returns.items[i]->value, result, invoke->symbol.ref_kind))
            return false;
    return is_void || returns.count > 0 || !bound_can_complete(binder->arena, trial->body);
}

Bound *lambda_convert(Bound *node, TypeSymbol *type) {
    Lambda *lambda = node->symbol;
    MethodSymbol *invoke = symbol_delegate_invoke(lambda->outer.compiler, type);
    uint32_t culprit = 0;
    Mismatch mismatch = compare_signature(lambda, invoke, &culprit);
    if (mismatch) return report_signature(lambda, type, mismatch, culprit);

    Trial *trial = trial_for(lambda, invoke, NULL);
    Binder *binder = &trial->binder;
    MethodSymbol *method = binder->function->method;
    method->symbol.type = invoke->symbol.type;
    method->symbol.ref_kind = invoke->symbol.ref_kind;
    release_diagnostics(trial);
    BoundList returns = binder->function->returns;
    for (uint32_t i = 0; i < returns.count; i++) bind_finish_return(binder, returns.items[i]);
    if (trial->expression) {
        Bound *statement =
            bind_expression_body(binder, trial->expression, lambda->syntax->function.body);
        VECTOR_PUSH(binder->arena, &trial->body->list, statement);
        scope_close(binder, trial->body);
    } else if (returns.count == 0 && !trial->has_errors && !lambda_converts(node, type)) {
        return bind_error_at_focus(binder, lambda->syntax, "CS1643",
                                   "Not all code paths return a value in this '%s'",
                                   bind_type_name(binder, type));
    }
    Bound *result = bound_new(bind_site(&lambda->outer, lambda->syntax), BOUND_LAMBDA, type);
    result->method = method;
    result->body = trial->body;
    return result;
}

/* Gives each reference and each ref struct value a context, the outermost place that it may reach,
   and refuses to return or store one further out than that. */
#include "compiler/flow/ref_safety.h"

/* Blocks count on from FUNCTION, so a greater context is a narrower one. */
enum { CALLER, RETURN_ONLY, FUNCTION };

typedef struct Context {
    uint32_t depth;
    const Bound *cause; /* the expression to blame */
    bool is_reference;  /* it is the cause's address that is confined, not its value */
    bool is_member;
} Context;

typedef struct LocalContexts {
    uint32_t scope, value, reference;
    bool is_initialized;
} LocalContexts;

typedef struct Checker {
    Compiler *compiler;
    MethodSymbol *function;
    uint32_t depth;
    Map locals;
    uint32_t source; /* of the value that the nearest pattern or `foreach` takes apart */
} Checker;

static Context value_context(Checker *checker, const Bound *node);
static Context reference_context(Checker *checker, const Bound *node);

static bool is_ref_like(const TypeSymbol *type) {
    return type && (SYMBOL_IS(type, SYMBOL_REF_STRUCT) ||
                    (type->generic_flags & GENERIC_ALLOWS_REF_STRUCT));
}

static Context narrower(Context a, Context b) {
    return b.depth > a.depth ? b : a;
}

static LocalContexts *contexts_of(Checker *checker, const LocalSymbol *local) {
    LocalContexts *contexts = map_get(&checker->locals, map_key(local));
    if (!contexts) {
        contexts = ARENA_NEW(checker->compiler->body_arena, LocalContexts);
        contexts->scope = checker->depth;
        map_put(checker->compiler->body_arena, &checker->locals, map_key(local), contexts);
    }
    return contexts;
}

static bool is_unscoped(Checker *checker, Symbol *symbol) {
    if (symbol_find_attribute(checker->compiler, symbol, "UnscopedRefAttribute")) return true;
    const MethodSymbol *method = as_method(symbol);
    const PropertySymbol *property = as_property(symbol);
    Symbol *other = method ? method->associated : property ? (Symbol *)property->getter : NULL;
    return other && symbol_find_attribute(checker->compiler, other, "UnscopedRefAttribute");
}

static bool keeps_reference_in(Checker *checker, Symbol *parameter) {
    if (parameter->ref_kind == REF_OUT) return !is_unscoped(checker, parameter);
    return parameter->ref_kind == REF_NONE || SYMBOL_IS(parameter, SYMBOL_SCOPED);
}

static bool keeps_value_in(Checker *checker, Symbol *parameter) {
    if (parameter->ref_kind != REF_NONE) return false;
    return SYMBOL_IS(parameter, SYMBOL_SCOPED) ||
           (SYMBOL_IS(parameter, SYMBOL_PARAMS) && !is_unscoped(checker, parameter));
}

/* ---- Contexts ---- */

/* NULL if the call did not bind. */
static Symbol *parameter_for(const Bound *call, uint32_t index) {
    ParameterSymbols parameters =
        call->kind == BOUND_PROPERTY ? call->property->parameters : call->method->parameters;
    if (call->parameter_of) index = call->parameter_of[index];
    return index < parameters.count ? &parameters.items[index]->symbol : NULL;
}

/* The narrowest of what the callee could pass on: its ref struct arguments, and perhaps the
   variables that it is given. */
static Context passed_context(Checker *checker, const Bound *call, bool counts_references) {
    Context context = {.depth = CALLER};
    const Bound *receiver = call->receiver;
    if (receiver && receiver->type) {
        context = value_context(checker, receiver);
        if (counts_references && receiver->type->kind == TYPE_SYMBOL_STRUCT &&
            is_unscoped(checker, call->symbol))
            context = narrower(context, reference_context(checker, receiver));
    }
    for (uint32_t i = 0; i < call->list.count; i++) {
        const Bound *argument = call->list.items[i];
        Symbol *parameter = parameter_for(call, i);
        if (!parameter) continue;
        if (parameter->ref_kind != REF_OUT && is_ref_like(argument->type) &&
            !keeps_value_in(checker, parameter))
            context = narrower(context, value_context(checker, argument));
        if (counts_references && !keeps_reference_in(checker, parameter))
            context = narrower(context, reference_context(checker, argument));
    }
    return context;
}

static Context result_context(Checker *checker, const Bound *call, bool counts_references) {
    Context context = passed_context(checker, call, counts_references);
    /* A receiver or a converted operand, which starts where the call does, takes the blame. */
    if (context.depth > CALLER && context.cause->syntax->start != call->syntax->start)
        context.cause = call;
    return context;
}

static bool is_constant_data(const Bound *collection) {
    TypeSymbol *element = symbol_enum_underlying(collection->operand_type);
    for (uint32_t i = 0; i < collection->list.count; i++)
        if (!collection->list.items[i]->constant || collection->op != COLLECTION_READONLY_SPAN ||
            element->known < KNOWN_BOOLEAN || element->known > KNOWN_DOUBLE)
            return false;
    return true;
}

static uint32_t parameter_value_depth(Checker *checker, Symbol *parameter) {
    if (parameter->ref_kind == REF_OUT) return RETURN_ONLY;
    return keeps_value_in(checker, parameter) ? FUNCTION : CALLER;
}

static Context value_context(Checker *checker, const Bound *node) {
    Context context = {CALLER, node, false, false};
    if (!node || !is_ref_like(node->type)) return context;
    switch (node->kind) {
    case BOUND_LOCAL: context.depth = contexts_of(checker, node->local)->value; break;
    case BOUND_PARAMETER: context.depth = parameter_value_depth(checker, node->symbol); break;
    case BOUND_THIS:
        if (checker->function->kind == METHOD_SYMBOL_CONSTRUCTOR) context.depth = RETURN_ONLY;
        break;
    case BOUND_STACKALLOC: context.depth = FUNCTION; break;
    case BOUND_COLLECTION: context.depth = is_constant_data(node) ? CALLER : checker->depth; break;
    case BOUND_NEW: return result_context(checker, node, true);
    case BOUND_CALL:
    case BOUND_PROPERTY:
        return result_context(checker, node, ((const Symbol *)node->symbol)->ref_kind == REF_NONE);
    case BOUND_FIELD:
    case BOUND_REF:
    case BOUND_CONVERT:
    case BOUND_ASSIGN: return value_context(checker, node->first);
    case BOUND_SEQUENCE: return value_context(checker, node->result);
    case BOUND_CONDITIONAL:
        return narrower(value_context(checker, node->when_true),
                        value_context(checker, node->when_false));
    case BOUND_SWITCH_EXPRESSION:
        for (uint32_t i = 0; i < node->list.count; i++)
            context = narrower(context, value_context(checker, node->list.items[i]->arm_value));
        break;
    default: break;
    }
    return context;
}

static Context field_reference_context(Checker *checker, const Bound *node) {
    if (!node->receiver || !symbol_is_value_type(checker->compiler, node->receiver->type))
        return (Context){.depth = CALLER};
    if (node->field->symbol.ref_kind != REF_NONE) return value_context(checker, node->receiver);
    Context context = reference_context(checker, node->receiver);
    context.is_member = true;
    return context;
}

static Context reference_context(Checker *checker, const Bound *node) {
    Context context = {checker->depth, node, true, false};
    switch (node->kind) {
    case BOUND_LOCAL: {
        const LocalContexts *local = contexts_of(checker, node->local);
        context.depth = node->local->symbol.ref_kind == REF_NONE ? local->scope : local->reference;
        break;
    }
    case BOUND_PARAMETER:
        context.depth = keeps_reference_in(checker, node->symbol) ? FUNCTION : RETURN_ONLY;
        break;
    case BOUND_THIS:
        context.depth = is_unscoped(checker, &checker->function->symbol) ? RETURN_ONLY : FUNCTION;
        break;
    case BOUND_FIELD: return field_reference_context(checker, node);
    case BOUND_ERROR:
    case BOUND_THROW:
    case BOUND_ELEMENT: context.depth = CALLER; break;
    case BOUND_FOREACH_ELEMENT: context.depth = checker->source; break;
    case BOUND_CALL:
    case BOUND_PROPERTY:
        if (((const Symbol *)node->symbol)->ref_kind == REF_NONE) break;
        return result_context(checker, node, true);
    case BOUND_REF:
    case BOUND_ASSIGN: return reference_context(checker, node->first);
    case BOUND_SEQUENCE: return node->result ? reference_context(checker, node->result) : context;
    case BOUND_CONDITIONAL:
        if (node->when_true->kind != BOUND_REF) break;
        return narrower(reference_context(checker, node->when_true),
                        reference_context(checker, node->when_false));
    default: break;
    }
    return context;
}

/* ---- Errors ---- */

static const char *code_for_reference(Context context) {
    const Bound *cause = context.cause;
    if (cause->kind == BOUND_THIS) return "CS8170";
    if (cause->kind == BOUND_LOCAL && cause->local->symbol.ref_kind == REF_NONE)
        return context.is_member ? "CS8169" : "CS8168";
    if (cause->kind == BOUND_LOCAL) return context.is_member ? "CS8158" : "CS8157";
    if (cause->kind != BOUND_PARAMETER) return "CS8156";
    if (cause->parameter->symbol.ref_kind == REF_NONE)
        return context.is_member ? "CS8167" : "CS8166";
    if (context.depth == RETURN_ONLY) return context.is_member ? "CS9078" : "CS9077";
    return context.is_member ? "CS9076" : "CS9075";
}

static const char *code_for(Context context) {
    switch (context.cause->kind) {
    case BOUND_CALL:
    case BOUND_NEW:
    case BOUND_PROPERTY: return "CS8347";
    case BOUND_STACKALLOC: return "CS8353";
    case BOUND_COLLECTION: return "CS9203";
    default: return context.is_reference ? code_for_reference(context) : "CS8352";
    }
}

static void report(Checker *checker, const Bound *place, const char *code, Context context) {
    const Syntax *cause = context.cause->syntax;
    diagnostics_error(checker->compiler->diagnostics, syntax_location(place->syntax), code,
                      "%s'%.*s' cannot be used here: it could outlive the variable or stack memory "
                      "that it refers to",
                      context.is_reference ? "A reference to " : "", TEXT_ARGS(syntax_text(cause)));
}

static void require(Checker *checker, Context context, uint32_t destination) {
    if (context.depth > destination) report(checker, context.cause, code_for(context), context);
}

/* ---- The walk ---- */

/* A local keeps the contexts of what it is first given. */
static void initialize(Checker *checker, const LocalSymbol *local, uint32_t value,
                       uint32_t reference) {
    LocalContexts *contexts = contexts_of(checker, local);
    *contexts = (LocalContexts){contexts->scope, value, reference, true};
    if (!SYMBOL_IS(local, SYMBOL_SCOPED)) return;
    if (local->symbol.ref_kind == REF_NONE) contexts->value = contexts->scope;
    else contexts->reference = contexts->scope;
}

static void initialize_from(Checker *checker, const LocalSymbol *local, const Bound *value) {
    bool is_reference = value && value->kind == BOUND_REF;
    initialize(checker, local, value_context(checker, value).depth,
               is_reference ? reference_context(checker, value).depth : CALLER);
}

static bool is_fresh_local(Checker *checker, const Bound *node) {
    return node->kind == BOUND_LOCAL && !contexts_of(checker, node->local)->is_initialized;
}

/* Stores into a variable's value. A temporary takes on what is stored in it. */
static bool accepts(Checker *checker, const Bound *variable, Context stored) {
    while (variable->kind == BOUND_FIELD && variable->receiver &&
           is_ref_like(variable->receiver->type))
        variable = variable->receiver;
    if (stored.depth <= value_context(checker, variable).depth) return true;
    if (variable->kind != BOUND_LOCAL || variable->local->symbol.name) return false;
    contexts_of(checker, variable->local)->value = stored.depth;
    return true;
}

static void check_assignment(Checker *checker, const Bound *node) {
    const Bound *target = node->target, *value = node->assigned;
    if (value->kind != BOUND_REF && !is_ref_like(target->type)) return;
    if (is_fresh_local(checker, target)) {
        initialize_from(checker, target->local, value);
    } else if (value->kind == BOUND_REF) {
        Context context = reference_context(checker, value);
        bool fits = target->kind == BOUND_FIELD && target->receiver
                        ? accepts(checker, target->receiver, context)
                        : context.depth <= reference_context(checker, target).depth;
        if (!fits)
            report(checker, node, context.depth == RETURN_ONLY ? "CS9079" : "CS8374", context);
    } else {
        Context context = value_context(checker, value);
        if (!accepts(checker, target, context)) require(checker, context, CALLER);
    }
}

/* The callee could store any of its arguments in a ref struct that it may write. */
static void check_writable_argument(Checker *checker, const Bound *call, const Bound *variable,
                                    bool is_output) {
    if (!is_ref_like(variable->type) || !bound_is_variable(checker->compiler, variable)) return;
    Context context = passed_context(checker, call, is_output);
    if (is_fresh_local(checker, variable))
        initialize(checker, variable->local, context.depth, CALLER);
    else if (!accepts(checker, variable, context)) report(checker, call, "CS8350", context);
}

static void check_call(Checker *checker, const Bound *call) {
    const Bound *receiver = call->receiver;
    if (receiver && receiver->type && !SYMBOL_IS(receiver->type, SYMBOL_READONLY) &&
        !SYMBOL_IS(call->method, SYMBOL_READONLY))
        check_writable_argument(checker, call, receiver,
                                call->method->kind == METHOD_SYMBOL_CONSTRUCTOR);
    for (uint32_t i = 0; i < call->list.count; i++) {
        const Bound *argument = call->list.items[i];
        if (argument->kind == BOUND_REF && (argument->op == REF_REF || argument->op == REF_OUT))
            check_writable_argument(checker, call, argument->value, argument->op == REF_OUT);
    }
}

static void check_return(Checker *checker, const Bound *value) {
    Context context = value_context(checker, value);
    if (value->kind == BOUND_REF) context = narrower(reference_context(checker, value), context);
    require(checker, context, RETURN_ONLY);
}

static void check(void *context, Bound *node);

static void check_function(Checker *checker, MethodSymbol *function, Bound *body) {
    Checker outer = *checker;
    checker->function = function;
    checker->depth = FUNCTION - 1; /* the body is a block */
    if (body) check(checker, body);
    checker->function = outer.function;
    checker->depth = outer.depth;
}

typedef struct Parts {
    Checker *checker;
    const Bound *whole;
} Parts;

/* What follows the first child of such a node sees that child's value, or pieces of it. */
static void check_part(void *context, Bound *node) {
    Checker *checker = ((Parts *)context)->checker;
    const Bound *whole = ((Parts *)context)->whole;
    check(checker, node);
    if (node != whole->first) return;
    checker->source = value_context(checker, node).depth;
    if (whole->local) initialize_from(checker, whole->local, node);
}

static void check_children(Checker *checker, Bound *node) {
    uint32_t source = checker->source;
    switch (node->kind) {
    case BOUND_LAMBDA:
    case BOUND_LOCAL_FUNCTION: check_function(checker, node->method, node->body); break;
    case BOUND_FOREACH:
    case BOUND_SWITCH:
    case BOUND_SWITCH_EXPRESSION:
    case BOUND_IS_PATTERN: bound_visit_children(node, check_part, &(Parts){checker, node}); break;
    case BOUND_PATTERN_ANY:
    case BOUND_PATTERN_TYPE:
        if (node->local) initialize(checker, node->local, source, CALLER);
        if (node->variable && node->variable->kind == BOUND_LOCAL)
            initialize(checker, node->variable->local, source, CALLER);
        /* fall through */
    default: bound_visit_children(node, check, checker);
    }
    checker->source = source;
}

static void check(void *context, Bound *node) {
    Checker *checker = context;
    if (node->kind == BOUND_ERROR) return;
    uint32_t depth = checker->depth;
    if (node->kind == BOUND_BLOCK || node->kind == BOUND_LOOP) checker->depth++;
    for (uint32_t i = 0; i < node->locals.count; i++) contexts_of(checker, node->locals.items[i]);
    check_children(checker, node);
    if (node->kind == BOUND_DECLARE) initialize_from(checker, node->local, node->value);
    else if (node->kind == BOUND_ASSIGN) check_assignment(checker, node);
    else if (node->kind == BOUND_CALL || node->kind == BOUND_NEW) check_call(checker, node);
    else if (node->kind == BOUND_RETURN && node->value) check_return(checker, node->value);
    checker->depth = depth;
}

void flow_check_ref_safety(Compiler *compiler, MethodSymbol *method) {
    Checker checker = {.compiler = compiler};
    check_function(&checker, method, method->body);
}

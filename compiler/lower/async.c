/* The state machines of async methods and async iterators, which a builder of the library drives.
 */
#include "compiler/lower/state_machine.h"

static Bound *call_builder(const Machine *machine, Site at, const char *signature,
                           BoundList values) {
    return make_call(at, make_own_field(at, machine->builder), signature, values);
}

static Bound *call_promise(const Machine *machine, Site at, const char *signature,
                           BoundList values) {
    return make_call(at, make_own_field(at, machine->promise), signature, values);
}

/* Calls a generic method of the builder whose type arguments are those of its `ref` arguments. */
static Bound *call_with_references(Site at, Bound *builder, const char *name, BoundList variables) {
    TypeSymbol *types[2];
    for (uint32_t i = 0; i < variables.count; i++) {
        types[i] = variables.items[i]->type;
        variables.items[i] = bound_ref(at, REF_REF, variables.items[i]);
    }
    MethodSymbol *method = symbol_known_method(at.compiler, builder->type, name);
    if (method->type_parameters.count == variables.count)
        method = symbol_construct_method(at.compiler, method, types);
    return bound_call(at, builder, method, variables);
}

static Bound *new_builder(const Machine *machine, Site at) {
    return bound_call_known(at, machine->builder->symbol.type, "Create/0", NULL, BOUND_NO_LIST);
}

/* ---- Suspensions ---- */

/* Awaiters of one type share a field, and so do all that are references. */
static FieldSymbol *awaiter_field(Machine *machine, TypeSymbol *type) {
    if (type->kind != TYPE_SYMBOL_PARAMETER && symbol_is_reference_type(machine->compiler, type))
        type = symbol_known_type(machine->compiler, KNOWN_OBJECT);
    Arena *arena = machine->compiler->body_arena;
    Map *fields = &machine->awaiter_fields;
    if (!map_get(fields, map_key(type->plain)))
        map_put(arena, fields, map_key(type->plain),
                machine_add_field(machine, text_format(arena, "<>u__%u", fields->table.count + 1),
                                  type));
    return map_get(fields, map_key(type->plain));
}

static void write_await(Machine *machine, Steps steps, LocalSymbol *awaiter) {
    Site at = steps.at;
    TypeSymbol *type = awaiter->symbol.type;
    TypeSymbol *critical = make_type(at, KNOWN_ICRITICAL_NOTIFY_COMPLETION);
    bool is_critical = type == critical || symbol_implements(at.compiler, type, critical);
    FieldSymbol *field = awaiter_field(machine, type);
    int32_t state = (int32_t)machine->await_count++;
    machine_set_state(machine, steps, state);
    steps_assign(steps, make_own_field(at, field), bound_local(at, awaiter));
    steps_effect(steps,
                 call_with_references(at, make_own_field(at, machine->builder),
                                      is_critical ? "AwaitUnsafeOnCompleted" : "AwaitOnCompleted",
                                      BOUND_LIST(at, bound_local(at, awaiter), make_this(at))));
    steps_return(steps, NULL);

    machine_resume_here(machine, steps, state);
    Bound *kept = make_own_field(at, field);
    if (field->symbol.type->known == KNOWN_OBJECT)
        kept = bound_convert(at, CONVERT_CAST, type, kept);
    steps_assign(steps, bound_local(at, awaiter), kept);
    steps_assign(steps, make_own_field(at, field), bound_default(at, field->symbol.type));
}

static void write_suspension(Machine *machine, Steps steps, Bound *node) {
    if (node->kind == BOUND_AWAIT) {
        write_await(machine, steps, node->local);
        return;
    }
    int32_t state = STATE_ASYNC_ITERATOR_START - (int32_t)++machine->yield_count;
    lower_give_line(steps_assign(steps, make_own_field(steps.at, machine->current), node->value),
                    node);
    machine_set_state(machine, steps, state);
    steps_goto(steps, machine->yielded);
    machine_resume_here(machine, steps, state);
}

/* ---- MoveNext ---- */

static void finish_iterator(const Machine *machine, Steps steps) {
    Site at = steps.at;
    if (machine->linked_tokens) {
        Bound *tokens = make_own_field(at, machine->linked_tokens);
        LabelSymbol *end = steps_when(steps, make_has_value(at, make_copy(at, tokens)));
        steps_effect(steps, make_call(at, make_copy(at, tokens), "Dispose/0", BOUND_NO_LIST));
        steps_assign(steps, tokens, bound_default(at, tokens->type));
        steps_label(steps, end);
    }
    steps_assign(steps, make_own_field(at, machine->current),
                 bound_default(at, machine->current->symbol.type));
    steps_effect(steps, call_builder(machine, at, "Complete", BOUND_NO_LIST));
}

/* Reports the outcome to the builder, or to an iterator's promise. */
static void finish(const Machine *machine, Steps steps, const char *signature, BoundList outcome) {
    Site at = steps.at;
    steps_assign(steps, make_own_field(at, machine->state), bound_int(at, STATE_FINISHED));
    machine_release_locals(machine, steps);
    if (machine->promise) finish_iterator(machine, steps);
    steps_effect(steps,
                 (machine->promise ? call_promise : call_builder)(machine, at, signature, outcome));
    steps_return(steps, NULL);
}

static void write_move_next(Machine *machine) {
    Compiler *compiler = machine->compiler;
    TypeSymbol *interface = symbol_known_type(compiler, KNOWN_IASYNC_STATE_MACHINE);
    Steps body = machine_implement(machine, interface, "MoveNext"), guarded = steps_block(body.at);
    Site at = machine->at = body.at;
    machine->write_suspension = write_suspension;
    machine->yielded = make_label(at);
    Bound *code = machine_rewrite_body(machine);
    machine_dispatch(machine, guarded);
    if (machine->promise) {
        steps_goto_if(guarded, make_own_field(at, machine->is_disposing), machine->end);
        machine_set_state(machine, guarded, STATE_RUNNING);
    }
    steps_assign(body, bound_local(at, machine->cached_state), make_own_field(at, machine->state));
    Bound *handler = make_catch(at, steps_try(body, steps_then(guarded, code), NULL));
    finish(machine, (Steps){at, handler->body}, "SetException",
           BOUND_LIST(at, make_copy(at, handler->value)));
    finish(machine, body, "SetResult",
           machine->promise  ? BOUND_LIST(at, bound_bool(at, false))
           : machine->result ? BOUND_LIST(at, bound_local(at, machine->result))
                             : BOUND_NO_LIST);
    if (machine->promise) {
        steps_label(body, machine->yielded);
        steps_effect(body,
                     call_promise(machine, at, "SetResult", BOUND_LIST(at, bound_bool(at, true))));
    }

    body = machine_implement(machine, interface, "SetStateMachine");
    if (!machine->promise)
        steps_effect(body, call_builder(machine, body.at, "SetStateMachine",
                                        BOUND_LIST(at, make_argument(body.at, 0))));
}

/* ---- Async methods ---- */

static TypeSymbol *builder_definition(Compiler *compiler, MethodSymbol *function) {
    TypeSymbol *task = function->symbol.type;
    Attribute *chosen =
        symbol_find_attribute(compiler, &function->symbol, "AsyncMethodBuilderAttribute");
    if (chosen) return chosen->arguments.items[0].type_value;
    switch (task->known) {
    case KNOWN_VOID: return symbol_known_type(compiler, KNOWN_ASYNC_VOID_METHOD_BUILDER);
    case KNOWN_TASK: return symbol_known_type(compiler, KNOWN_ASYNC_TASK_METHOD_BUILDER);
    case KNOWN_TASK_T: return symbol_known_type(compiler, KNOWN_ASYNC_TASK_METHOD_BUILDER_T);
    case KNOWN_VALUE_TASK:
        return symbol_known_type(compiler, KNOWN_ASYNC_VALUE_TASK_METHOD_BUILDER);
    case KNOWN_VALUE_TASK_T:
        return symbol_known_type(compiler, KNOWN_ASYNC_VALUE_TASK_METHOD_BUILDER_T);
    default:
        chosen =
            symbol_find_attribute(compiler, task->symbol.definition, "AsyncMethodBuilderAttribute");
        return chosen ? chosen->arguments.items[0].type_value : NULL;
    }
}

static void build_method(Machine *machine) {
    Compiler *compiler = machine->compiler;
    MethodSymbol *function = machine->function;
    TypeSymbol *task = function->symbol.type, *builder = builder_definition(compiler, function);
    if (!builder || builder->arguments.count != task->arity) {
        diagnostics_error(compiler->diagnostics, function->symbol.location, "CS1983",
                          "the result of an async method must be void, Task, Task<T>, or a type "
                          "that names a suitable builder");
        return;
    }
    if (task->arity) {
        TypeSymbol *result = VECTOR_LAST(&task->arguments);
        builder = symbol_construct(compiler, symbol_type_definition(builder), &result);
        machine->result = symbol_new_local(compiler, function, NULL, result);
    }
    machine->builder = machine_add_field(machine, "<>t__builder", builder);
    write_move_next(machine);

    Steps body = steps_body(compiler, function);
    Site at = body.at;
    Bound *instance = steps_temporary(body, machine->type);
    Bound *own_builder = bound_field(at, make_copy(at, instance), machine->builder);
    steps_assign(body, make_copy(at, own_builder), new_builder(machine, at));
    machine_pass_arguments(machine, body, instance);
    steps_assign(body, bound_field(at, make_copy(at, instance), machine->state),
                 bound_int(at, STATE_RUNNING));
    steps_effect(body, call_with_references(at, make_copy(at, own_builder), "Start",
                                            BOUND_LIST(at, instance)));
    if (task->known != KNOWN_VOID)
        steps_return(body, make_call(at, own_builder, "get_Task", BOUND_NO_LIST));
}

/* ---- Async iterators ---- */

static bool takes_enumerator_token(Compiler *compiler, ParameterSymbol *parameter) {
    return parameter->symbol.type->known == KNOWN_CANCELLATION_TOKEN &&
           symbol_find_attribute(compiler, &parameter->symbol, "EnumeratorCancellationAttribute");
}

static Bound *same_token(Site at, const Bound *a, const Bound *b) {
    return make_call(at, make_copy(at, a), "Equals(CancellationToken)",
                     BOUND_LIST(at, make_copy(at, b)));
}

/* The body sees a token that either the caller's or the enumerator's cancels. */
static void combine_tokens(const Machine *machine, Steps body, const Bound *enumerator,
                           FieldSymbol *field) {
    Site at = body.at;
    Bound *own = bound_field(at, make_copy(at, enumerator), field), *given = make_argument(at, 0);
    Bound *none = bound_default(at, given->type);
    LabelSymbol *end = make_label(at);
    steps_goto_if(body, same_token(at, given, none), end);
    steps_goto_if(body, same_token(at, given, own), end);
    LabelSymbol *has_both = steps_when(body, same_token(at, own, none));
    steps_assign(body, make_copy(at, own), make_copy(at, given));
    steps_goto(body, end);
    steps_label(body, has_both);
    Bound *linked = bound_field(at, make_copy(at, enumerator), machine->linked_tokens);
    steps_assign(body, make_copy(at, linked),
                 bound_call_known(at, linked->type,
                                  "CreateLinkedTokenSource(CancellationToken,CancellationToken)",
                                  NULL, BOUND_LIST(at, make_copy(at, own), given)));
    steps_assign(body, own, make_call(at, linked, "get_Token", BOUND_NO_LIST));
    steps_label(body, end);
}

static void write_get_enumerator(const Machine *machine, Steps body) {
    Site at = body.at;
    Bound *enumerator = machine_get_enumerator(machine, body, STATE_ASYNC_ITERATOR_START);
    steps_assign(body, bound_field(at, make_copy(at, enumerator), machine->builder),
                 new_builder(machine, at));
    steps_assign(body, bound_field(at, make_copy(at, enumerator), machine->is_disposing),
                 bound_bool(at, false));
    for (uint32_t i = 0; i < machine->arguments.count; i++)
        if (takes_enumerator_token(at.compiler, machine->arguments.items[i].parameter))
            combine_tokens(machine, body, enumerator, machine->arguments.items[i].field);
    steps_return(body, enumerator);
}

static void return_if_finished(const Machine *machine, Steps body) {
    Site at = body.at;
    LabelSymbol *goes_on =
        steps_when(body, make_equal(at, make_own_field(at, machine->state), STATE_FINISHED));
    steps_return(body, bound_default(at, at.function->symbol.type));
    steps_label(body, goes_on);
}

/* Runs the machine, and returns a ValueTask for which it is itself the source. */
static void run_and_return(const Machine *machine, Steps body) {
    Site at = body.at;
    steps_effect(body, call_promise(machine, at, "Reset", BOUND_NO_LIST));
    steps_effect(body, call_with_references(at, make_own_field(at, machine->builder), "MoveNext",
                                            BOUND_LIST(at, make_this(at))));
    Bound *version = call_promise(machine, at, "get_Version", BOUND_NO_LIST);
    steps_return(body, bound_call_known(at, at.function->symbol.type, ".ctor/2", NULL,
                                        BOUND_LIST(at, make_this(at), version)));
}

static void write_dispose(const Machine *machine, Steps body) {
    Site at = body.at;
    LabelSymbol *is_idle = steps_when(body, bound_binary(at, OPERATOR_GREATER_EQUAL,
                                                         make_own_field(at, machine->state),
                                                         bound_int(at, STATE_RUNNING)));
    steps_throw(body, bound_call_known(at, make_type(at, KNOWN_NOT_SUPPORTED_EXCEPTION), ".ctor/0",
                                       NULL, BOUND_NO_LIST));
    steps_label(body, is_idle);
    return_if_finished(machine, body);
    steps_assign(body, make_own_field(at, machine->is_disposing), bound_bool(at, true));
    run_and_return(machine, body);
}

static void forward_to_promise(Machine *machine, TypeSymbol *interface) {
    static const char names[][12] = {"GetResult", "GetStatus", "OnCompleted"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Steps body = machine_implement(machine, interface, names[i]);
        Bound *promise = make_own_field(body.at, machine->promise);
        Bound *call = make_arguments_forwarded(
            body.at, promise, symbol_known_method(machine->compiler, promise->type, names[i]));
        if (body.at.function->symbol.type->known == KNOWN_VOID) steps_effect(body, call);
        else steps_return(body, call);
    }
}

static void declare_iterator_fields(Machine *machine) {
    Compiler *compiler = machine->compiler;
    TypeSymbol *boolean = symbol_known_type(compiler, KNOWN_BOOLEAN);
    machine->builder = machine_add_field(
        machine, "<>t__builder", symbol_known_type(compiler, KNOWN_ASYNC_ITERATOR_METHOD_BUILDER));
    machine->promise =
        machine_add_field(machine, "<>v__promiseOfValueOrEnd",
                          symbol_construct_known(compiler, KNOWN_VALUE_TASK_SOURCE_CORE, boolean));
    machine->is_disposing = machine_add_field(machine, "<>w__disposeMode", boolean);
    machine->disposing = symbol_new_local(compiler, machine->function, NULL, boolean);
    bool takes_token = false;
    for (uint32_t i = 0; i < machine->function->parameters.count; i++)
        takes_token |= takes_enumerator_token(compiler, machine->function->parameters.items[i]);
    if (machine->is_enumerable && takes_token)
        machine->linked_tokens =
            machine_add_field(machine, "<>x__combinedTokens",
                              symbol_known_type(compiler, KNOWN_CANCELLATION_TOKEN_SOURCE));
    Steps constructor = {{compiler, machine->constructor, NULL}, machine->constructor->body};
    steps_assign(constructor, make_own_field(constructor.at, machine->builder),
                 new_builder(machine, constructor.at));
}

static void build_iterator(Machine *machine) {
    Compiler *compiler = machine->compiler;
    TypeSymbol *element = machine_declare_enumerator(machine);
    declare_iterator_fields(machine);
    write_move_next(machine);

    TypeSymbol *enumerator = symbol_construct_known(compiler, KNOWN_IASYNC_ENUMERATOR, element);
    Steps body = machine_implement(machine, enumerator, "MoveNextAsync");
    return_if_finished(machine, body);
    run_and_return(machine, body);
    body = machine_implement(machine, enumerator, "get_Current");
    steps_return(body, make_own_field(body.at, machine->current));
    write_dispose(machine, machine_implement(machine, make_type(body.at, KNOWN_IASYNC_DISPOSABLE),
                                             "DisposeAsync"));
    forward_to_promise(machine, symbol_construct_known(compiler, KNOWN_IVALUE_TASK_SOURCE_T,
                                                       make_type(body.at, KNOWN_BOOLEAN)));
    forward_to_promise(machine, make_type(body.at, KNOWN_IVALUE_TASK_SOURCE));
    if (machine->is_enumerable) {
        TypeSymbol *enumerable = symbol_construct_known(compiler, KNOWN_IASYNC_ENUMERABLE, element);
        write_get_enumerator(machine, machine_implement(machine, enumerable, "GetAsyncEnumerator"));
    }
    machine_start_iterator(machine, STATE_ASYNC_ITERATOR_START);
}

void machine_build_async(Machine *machine) {
    if (SYMBOL_IS(machine->function, SYMBOL_ITERATOR)) build_iterator(machine);
    else build_method(machine);
}

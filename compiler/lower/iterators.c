/* The state machines of iterators. To dispose of one that is suspended inside a `try`, MoveNext is
   resumed in a twin of its state, from which it leaves through the `finally` blocks. */
#include "compiler/lower/state_machine.h"

enum { STATE_START = 0 };

static Bound *current_thread(Site at) {
    return make_static_call(at, KNOWN_ENVIRONMENT, "get_CurrentManagedThreadId", NULL,
                            BOUND_NO_LIST);
}

TypeSymbol *machine_declare_enumerator(Machine *machine) {
    Compiler *compiler = machine->compiler;
    TypeSymbol *result = machine->function->symbol.type, *integer = machine->state->symbol.type;
    TypeSymbol *element = result->arguments.count ? result->arguments.items[0]
                                                  : symbol_known_type(compiler, KNOWN_OBJECT);
    machine->current = machine_add_field(machine, "<>2__current", element);
    machine->is_enumerable = result->known == KNOWN_IENUMERABLE ||
                             result->known == KNOWN_IENUMERABLE_T ||
                             result->known == KNOWN_IASYNC_ENUMERABLE;
    Steps body = make_constructor(compiler, machine->type);
    machine->constructor = body.at.function;
    symbol_add_parameter(compiler, machine->constructor, machine->state->symbol.name, integer,
                         REF_NONE);
    steps_assign(body, make_own_field(body.at, machine->state), make_argument(body.at, 0));
    if (machine->is_enumerable) {
        machine->thread = machine_add_field(machine, "<>l__initialThreadId", integer);
        steps_assign(body, make_own_field(body.at, machine->thread), current_thread(body.at));
    }
    return element;
}

static Bound *new_machine(const Machine *machine, Site at, int32_t state) {
    return bound_call(at, NULL, machine->constructor, BOUND_LIST(at, bound_int(at, state)));
}

/* An enumerable that is not in use is its own enumerator, on the thread that made it. */
Bound *machine_get_enumerator(const Machine *machine, Steps body, int32_t first_state) {
    Site at = body.at;
    Bound *enumerator = steps_temporary(body, machine->type);
    Bound *is_free = make_and(
        at, make_equal(at, make_own_field(at, machine->state), STATE_FINISHED),
        bound_binary(at, OPERATOR_EQUAL, make_own_field(at, machine->thread), current_thread(at)));
    LabelSymbol *in_use = steps_when(body, is_free);
    steps_assign(body, make_own_field(at, machine->state), bound_int(at, first_state));
    steps_assign(body, make_copy(at, enumerator), make_this(at));
    LabelSymbol *chosen = steps_goto(body, make_label(at))->label;
    steps_label(body, in_use);
    steps_assign(body, make_copy(at, enumerator), new_machine(machine, at, first_state));
    steps_label(body, chosen);
    for (uint32_t i = 0; i < machine->arguments.count; i++) {
        const MachineArgument *argument = &machine->arguments.items[i];
        steps_assign(body, bound_field(at, make_copy(at, enumerator), argument->field),
                     make_own_field(at, argument->original ? argument->original : argument->field));
    }
    return enumerator;
}

void machine_start_iterator(const Machine *machine, int32_t first_state) {
    Steps body = steps_body(machine->compiler, machine->function);
    Bound *instance = steps_save(
        body, new_machine(machine, body.at, machine->is_enumerable ? STATE_FINISHED : first_state));
    machine_pass_arguments(machine, body, instance);
    steps_return(body, instance);
}

static void write_yield(Machine *machine, Steps steps, Bound *yield) {
    int32_t state = (int32_t)++machine->yield_count;
    lower_give_line(steps_assign(steps, make_own_field(steps.at, machine->current), yield->value),
                    yield);
    machine_set_state(machine, steps, state);
    steps_return(steps, bound_bool(steps.at, true));
    if (machine->finally_depth) {
        machine->yields_before_finally = true;
        machine_resume_here(machine, steps, STATE_FINISHED - state);
        steps_goto(steps, machine->end);
    }
    machine_resume_here(machine, steps, state);
}

static void write_move_next(Machine *machine, Steps body) {
    Site at = machine->at = body.at;
    machine->write_suspension = write_yield;
    Bound *code = machine_rewrite_body(machine);
    Steps start = steps_block(at);
    machine_resume_here(machine, start, STATE_START);
    steps_assign(body, bound_local(at, machine->cached_state), make_own_field(at, machine->state));
    machine_dispatch(machine, body);
    steps_return(body, bound_bool(at, false));
    steps_add(body, start.node);
    steps_add(body, code);
    steps_return(body, bound_bool(at, false));
}

static void write_dispose(const Machine *machine, Steps body) {
    Site at = body.at;
    if (machine->yields_before_finally) {
        Bound *state = make_own_field(at, machine->state);
        LabelSymbol *end = steps_when(body, bound_binary(at, OPERATOR_GREATER, make_copy(at, state),
                                                         bound_int(at, STATE_START)));
        Bound *twin = bound_binary(at, OPERATOR_SUBTRACT, bound_int(at, STATE_FINISHED),
                                   make_copy(at, state));
        steps_assign(body, state, twin);
        steps_effect(body, bound_call(at, make_this(at), machine->at.function, BOUND_NO_LIST));
        steps_label(body, end);
    }
    machine_release_locals(machine, body);
    steps_assign(body, make_own_field(at, machine->state), bound_int(at, STATE_FINISHED));
}

static void write_enumerable(Machine *machine, TypeSymbol *element) {
    Compiler *compiler = machine->compiler;
    Steps typed = machine_implement(
        machine, symbol_construct_known(compiler, KNOWN_IENUMERABLE_T, element), "GetEnumerator");
    steps_return(typed, machine_get_enumerator(machine, typed, STATE_START));
    Steps untyped =
        machine_implement(machine, symbol_known_type(compiler, KNOWN_IENUMERABLE), "GetEnumerator");
    steps_return(untyped,
                 bound_call(untyped.at, make_this(untyped.at), typed.at.function, BOUND_NO_LIST));
}

void machine_build_iterator(Machine *machine) {
    Compiler *compiler = machine->compiler;
    TypeSymbol *element = machine_declare_enumerator(machine);
    TypeSymbol *untyped = symbol_known_type(compiler, KNOWN_IENUMERATOR);
    write_move_next(machine, machine_implement(machine, untyped, "MoveNext"));
    write_dispose(machine, machine_implement(
                               machine, symbol_known_type(compiler, KNOWN_IDISPOSABLE), "Dispose"));

    Steps body = machine_implement(
        machine, symbol_construct_known(compiler, KNOWN_IENUMERATOR_T, element), "get_Current");
    steps_return(body, make_own_field(body.at, machine->current));
    body = machine_implement(machine, untyped, "get_Current");
    steps_return(body, make_object(body.at, make_own_field(body.at, machine->current)));
    body = machine_implement(machine, untyped, "Reset");
    steps_throw(body, bound_call_known(body.at, make_type(body.at, KNOWN_NOT_SUPPORTED_EXCEPTION),
                                       ".ctor/0", NULL, BOUND_NO_LIST));
    if (machine->is_enumerable) write_enumerable(machine, element);
    machine_start_iterator(machine, STATE_START);
}

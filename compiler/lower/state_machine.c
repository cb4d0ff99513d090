/* Builds MoveNext from a function's body.

   A suspension returns from MoveNext, and the next call jumps back to just after it. A jump cannot
   enter a `try`, so it goes to the start of each in turn, where the state is looked at again.
   `finally` blocks do nothing while MoveNext is only leaving. */
#include "compiler/lower/state_machine.h"

#include "compiler/lower/closures.h"

FieldSymbol *machine_add_field(Machine *machine, const char *name, TypeSymbol *type) {
    return symbol_add_field(machine->compiler, machine->type,
                            compiler_name(machine->compiler, name), type, ACCESS_PUBLIC, 0);
}

Steps machine_implement(Machine *machine, TypeSymbol *interface, const char *signature) {
    Compiler *compiler = machine->compiler;
    TypeSymbols *interfaces = &machine->type->interfaces;
    uint32_t position = 0;
    while (position < interfaces->count && interfaces->items[position] != interface) position++;
    if (position == interfaces->count) symbol_add_interface(compiler, machine->type, interface);

    MethodSymbol *declared = symbol_known_method(compiler, interface, signature);
    Name name = declared->symbol.name;
    bool is_qualified = !string_equal(name, "MoveNext") && !string_equal(name, "SetStateMachine");
    if (is_qualified)
        name = names_format(compiler->names, "%s.%s", symbol_explicit_prefix(compiler, interface),
                            name);
    MethodSymbol *method = symbol_add_method(compiler, machine->type, METHOD_SYMBOL_ORDINARY, name,
                                             declared->symbol.type, ACCESS_PRIVATE,
                                             is_qualified ? SYMBOL_EXPLICIT : 0);
    make_parameters_like(compiler, method, declared);
    VECTOR_PUSH(compiler->arena, &method->explicitly_implemented, declared);
    return steps_body(compiler, method);
}

void machine_pass_arguments(const Machine *machine, Steps steps, const Bound *instance) {
    Site at = steps.at;
    for (uint32_t i = 0; i < machine->arguments.count; i++) {
        const MachineArgument *argument = &machine->arguments.items[i];
        FieldSymbol *field = argument->original ? argument->original : argument->field;
        steps_assign(steps, bound_field(at, make_copy(at, instance), field),
                     argument->parameter->is_this ? make_this(at)
                                                  : bound_parameter(at, argument->parameter));
    }
}

/* ---- One way out ---- */

static void route_exits(void *context, Bound *node) {
    Machine *machine = context;
    bound_visit_children(node, route_exits, context);
    bool may_dispose = node->kind == BOUND_YIELD_RETURN && machine->is_disposing;
    if (node->kind != BOUND_RETURN && !may_dispose) return;

    Site at = {machine->compiler, machine->function, node->syntax};
    Steps steps = steps_block(at);
    if (may_dispose) {
        steps_add(steps, arena_copy(at.compiler->body_arena, node, sizeof *node));
        LabelSymbol *goes_on = steps_when(steps, bound_local(at, machine->disposing));
        steps_goto(steps, machine->end);
        steps_label(steps, goes_on);
    } else {
        if (node->value)
            lower_give_line(steps_assign(steps, bound_local(at, machine->result), node->value),
                            node);
        steps_goto(steps, machine->end);
    }
    *node = *steps.node;
}

/* The result passes through a second local, since a `finally` that awaits makes the first last. */
static void give_one_exit(Machine *machine) {
    MethodSymbol *function = machine->function;
    Steps body = steps_block((Site){machine->compiler, function, function->body->syntax});
    route_exits(machine, function->body);
    steps_add(body, function->body);
    steps_label(body, machine->end);
    if (machine->result) {
        LocalSymbol *returned = machine->result;
        machine->result = bound_temporary(body.at, returned->symbol.type);
        steps_assign(body, bound_local(body.at, machine->result), bound_local(body.at, returned));
    }
    function->body = body.node;
}

/* ---- Suspending and resuming ---- */

void machine_set_state(Machine *machine, Steps steps, int32_t state) {
    steps_assign(steps, bound_local(steps.at, machine->cached_state), bound_int(steps.at, state));
    steps_assign(steps, make_own_field(steps.at, machine->state), bound_int(steps.at, state));
}

void machine_resume_here(Machine *machine, Steps steps, int32_t state) {
    LabelSymbol *label = steps_label(steps, make_label(steps.at))->label;
    VECTOR_PUSH(machine->compiler->body_arena, &machine->resumptions,
                (Choice){state, .label = label});
    machine_set_state(machine, steps, STATE_RUNNING);
}

void machine_dispatch(Machine *machine, Steps steps) {
    lower_dispatch(steps, bound_local(steps.at, machine->cached_state), machine->resumptions);
}

static Bound *write_suspensions(void *context, Bound *node);

static Bound *only_when_running(const Machine *machine, Site at, Bound *cleanup) {
    Steps steps = steps_block(at);
    LabelSymbol *end =
        steps_when(steps, make_equal(at, bound_local(at, machine->cached_state), STATE_RUNNING));
    steps_add(steps, cleanup);
    steps_label(steps, end);
    return steps.node;
}

static Bound *resume_inside_try(Machine *machine, Site at, Bound *node) {
    Choices outer = machine->resumptions;
    machine->resumptions = (Choices){0};
    machine->finally_depth += node->cleanup != NULL;
    Bound *guarded = write_suspensions(machine, node->value);
    machine->finally_depth -= node->cleanup != NULL;
    Steps inside = steps_block(at), around = steps_block(at);
    machine_dispatch(machine, inside);
    node->value = steps_then(inside, guarded);
    if (node->cleanup) node->cleanup = only_when_running(machine, at, node->cleanup);

    LabelSymbol *start = steps_label(around, make_label(at))->label;
    for (uint32_t i = 0; i < machine->resumptions.count; i++)
        VECTOR_PUSH(at.compiler->body_arena, &outer,
                    (Choice){machine->resumptions.items[i].key, .label = start});
    machine->resumptions = outer;
    return steps_then(around, node);
}

static Bound *write_suspensions(void *context, Bound *node) {
    Machine *machine = context;
    if (!(node->flags & (FLAG_AWAITS | FLAG_YIELDS))) return node;
    Site at = {machine->compiler, machine->at.function, node->syntax};
    if (node->kind == BOUND_TRY) return resume_inside_try(machine, at, node);
    if (node->kind != BOUND_AWAIT && node->kind != BOUND_YIELD_RETURN) {
        bound_rewrite_children(node, write_suspensions, machine);
        return node;
    }
    Steps steps = steps_block(at);
    machine->write_suspension(machine, steps, node);
    return steps.node;
}

Bound *machine_rewrite_body(Machine *machine) {
    MethodSymbol *function = machine->function;
    machine->cached_state = bound_temporary(machine->at, make_type(machine->at, KNOWN_INT32));
    machine->end = make_label(machine->at);
    give_one_exit(machine);
    lower_spill(machine->compiler, function);
    lower_awaiting_handlers(machine->compiler, function);
    lower_mark(function->body);
    Bound *body = machine_hoist(machine, function->body);
    lower_mark(body);
    return write_suspensions(machine, body);
}

static Name machine_name(Compiler *compiler, const MethodSymbol *function, bool is_member) {
    char *name = text_copy(compiler->body_arena, name_text(function->symbol.name));
    for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.')) *dot = '-';
    if (!is_member) return names_format(compiler->names, "<%s>d", name);
    return names_format(compiler->names, "<%s>d__%u", name, closures_member_ordinal(function));
}

void lower_state_machine(Compiler *compiler, MethodSymbol *function, MethodSymbol *member) {
    Machine machine = {compiler, .function = function};
    machine.type = function->state_machine = make_nested_type(
        compiler, as_type(function->symbol.container),
        SYMBOL_IS(function, SYMBOL_ITERATOR) ? TYPE_SYMBOL_CLASS : TYPE_SYMBOL_STRUCT,
        machine_name(compiler, function, function == member), function->type_parameters);
    machine.state =
        machine_add_field(&machine, "<>1__state", symbol_known_type(compiler, KNOWN_INT32));
    if (SYMBOL_IS(function, SYMBOL_ASYNC)) machine_build_async(&machine);
    else machine_build_iterator(&machine);
}

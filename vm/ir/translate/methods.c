/* The start of a method: its variables, and the body that its role calls for. */
#include "vm/ir/fold.h"
#include "vm/ir/translate/translator.h"

bool translate_pins_variables(Runtime *runtime, Method *method) {
    const Flow *flow = flow_of(runtime, method);
    bool is_watched = runtime->options.keeps_locals || runtime->options.observes;
    return flow && (flow->has_filter || (is_watched && !method->module->is_core));
}

static Type *argument_type(Translator *t, const Method *method, uint32_t index) {
    if (method->is_static) return method->parameters.items[index];
    return index ? method->parameters.items[index - 1] : method_this_type(t->loader, method);
}

/* Classes stay as they are: laying one out may fail over fields that the method never touches. */
static bool lay_out_value(Translator *t, Type *type) {
    return translate_expect(t, type && (type_is_reference(type) || type->storage == STORAGE_NONE ||
                                        type_lay_out(t->loader, type)));
}

static bool declare_variables(Translator *t, Method *method) {
    TypeList locals = {0};
    if (!translate_expect(t, !t->flow || resolve_locals(t->loader, method, t->flow->body.locals,
                                                        t->arena, &locals)))
        return false;
    uint32_t argument_count = method->parameters.count + !method->is_static;
    t->variable_count = argument_count + locals.count;
    t->variables = ARENA_ARRAY(t->arena, Variable, t->variable_count);
    for (uint32_t i = 0; i < t->variable_count; i++) {
        Type *type =
            i < argument_count ? argument_type(t, method, i) : locals.items[i - argument_count];
        if (!lay_out_value(t, type)) return false;
        t->variables[i].type = type;
    }
    return lay_out_value(t, t->result);
}

/* Pinned slots open the slot area, in the order of their making. A filter, which gets the area of
   the method's frame, finds them there by making the same calls. */
static IrValue *pin(Translator *t, Type *type, int32_t variable, IrValue *area, uint32_t *offset) {
    int32_t at = (int32_t)*offset;
    *offset += ir_slot_size(type);
    if (area) return ir_address(&t->out, (Address){.base = area, .offset = at});
    IrSlot *slot = ir_new_slot(t->function, type);
    slot->is_pinned = true;
    slot->variable = variable;
    return slot->address;
}

static void pin_variables(Translator *t, IrValue *area) {
    bool pins_all = t->flow->has_filter || t->runtime->options.observes;
    uint32_t offset = 0;
    for (uint32_t i = 0; i < t->variable_count; i++)
        if (pins_all || type_holds_references(t->variables[i].type))
            t->variables[i].address = pin(t, t->variables[i].type, (int32_t)i, area, &offset);
    t->filter_answers = ARENA_ARRAY(t->arena, IrValue *, t->flow->body.clause_count);
    for (uint32_t i = 0; i < t->flow->body.clause_count; i++)
        if (t->flow->clauses[i].kind == CLAUSE_FILTER)
            t->filter_answers[i] =
                pin(t, loader_known_type(t->loader, KNOWN_INT32), NO_VARIABLE, area, &offset);
}

static void place_variables(Translator *t) {
    for (uint32_t i = 0; i < t->variable_count; i++) {
        Variable *variable = &t->variables[i];
        if (variable->address || variable->value) continue;
        bool is_far = t->flow && flow_has(t->flow, t->flow->far_reaching, i);
        if (is_far || (t->flow && flow_has(t->flow, t->flow->addressed, i)))
            variable->address = translate_temporary(t, variable->type);
        else *variable = translate_new_variable(t, variable->type);
        if (is_far) variable->address->slot->stays = true;
    }
    if (!t->flow || !t->flow->body.clause_count) return;
    t->exception = ir_new_variable(t->function, (IrVariable){.type = IR_REF});
    t->first_caught = t->exception + 1;
    for (uint32_t i = 0; i < t->flow->body.clause_count; i++)
        ir_new_variable(t->function, (IrVariable){.type = IR_REF});
}

/* One value for each declared argument: a struct that came as its leaves is put together again. */
static IrValue **join_arguments(Translator *t, uint32_t count, IrValue *const *passed) {
    IrValue **arguments = ARENA_ARRAY(t->arena, IrValue *, count);
    for (uint32_t i = 0; i < count; i++) {
        Type *type = t->variables[i].type;
        arguments[i] = state_is_split(type) ? translate_temporary(t, type) : *passed++;
        for (uint32_t j = 0; state_is_split(type) && j < type->leaf_count; j++)
            ir_store(&t->out, translate_leaf((Address){.base = arguments[i]}, &type->leaves[j]),
                     type->leaves[j].storage, *passed++);
    }
    return arguments;
}

/* A struct argument is the callee's to change, so it can stay where it is. Optimized code copies
   the caller's all the same, if it can: its own slot may become registers. */
static void adopt_arguments(Translator *t, uint32_t count, IrValue *const *arguments) {
    for (uint32_t i = 0; i < count; i++) {
        Variable *variable = &t->variables[i];
        IrValue *argument = arguments[i];
        if (variable->address) continue;
        if (variable->type->storage == STORAGE_STRUCT) {
            bool copies = t->function->tier == TIER_OPTIMIZED && argument->op == IR_PARAM &&
                          variable->type->leaves;
            if (!copies) variable->address = argument;
        } else if (t->flow && flow_is_fixed_argument(t->flow, i)) {
            /* Read through a variable, a reference has at least its declared type. */
            if (argument->type != IR_REF ||
                fold_type_test(t->function, argument, variable->type) == TRUTH_TRUE)
                variable->value = argument;
        }
    }
}

static void initialize_variables(Translator *t, uint32_t count, IrValue *const *arguments) {
    for (uint32_t i = 0; i < t->variable_count; i++) {
        const Variable *variable = &t->variables[i];
        Type *type = variable->type;
        if (variable->value || (i < count && variable->address == arguments[i])) continue;
        if (i < count && type->storage == STORAGE_STRUCT) {
            translate_write(t, variable, (Item){.value = arguments[i], .type = type});
        } else if (i < count) {
            translate_write(t, variable, (Item){.value = arguments[i]});
        } else if (variable->address) {
            /* The engine zeroes what is counted, but an inlined body may run again. */
            if (t->inlining || !ir_slot_is_counted(type))
                translate_clear(t, (Address){.base = variable->address}, type);
        } else if (t->inlining) {
            ir_set(&t->out, variable->index,
                   ir_constant(t->function, ir_type_of(type->storage), 0));
        }
    }
}

/* ECMA-335 I.8.9.5: without `beforefieldinit`, these calls are what runs the type's initializer. */
static void initialize_owner(Translator *t) {
    Method *method = t->method;
    if (method->owner->is_before_field_init) return;
    if (method->is_static || method->is_constructor || type_is_value(method->owner))
        translate_initialization(t, method->owner);
}

static void push_arguments(Translator *t, uint32_t first, uint32_t count) {
    for (uint32_t i = first; i < count; i++)
        translate_push_item(t, translate_read(t, &t->variables[i]));
}

/* The body of a method that has no IL of its own to run. */
static void translate_thunk(Translator *t, const MethodState *state) {
    switch (t->role) {
    case ROLE_MULTICAST: translate_multicast(t); break;
    case ROLE_REPEAT: translate_repeat(t); break;
    case ROLE_TAIL_STEP: translate_tail_step(t); break;
    case ROLE_FAILURE: translate_failure(t, state->failure); break;
    case ROLE_BOX_THUNK: {
        Address value = {.base = translate_read(t, &t->variables[0]).value,
                         .offset = OBJECT_HEADER_SIZE};
        translate_push(t, ir_address(&t->out, value));
    } /* fall through */
    default:
        push_arguments(t, t->role != ROLE_PLAIN, t->variable_count);
        if (t->role != ROLE_PLAIN) translate_call(t, state->origin, false);
        else if (t->method->kind == METHOD_KIND_IL) translate_tail_loop(t);
        else if (t->method->kind == METHOD_KIND_DELEGATE_ASYNCHRONOUS)
            ir_end(&t->out, IR_THROW, translate_call_runtime(t, "NotOnThisPlatform", NO_OPERANDS));
        else translate_call(t, t->method, false);
    }
    if (t->out.block) translate_return(t);
}

static void translate_filter(Translator *t, uint32_t clause, IrValue *const *arguments) {
    pin_variables(t, arguments[0]);
    ir_store(&t->out, (Address){.base = t->filter_answers[clause]}, STORAGE_I32,
             ir_int(t->function, 0));
    Item exception = {.value = arguments[1]};
    uint32_t start = t->flow->clauses[clause].filter_start;
    translate_edge(t, &t->root, start, (Items){&exception, 1, 1});
    translate_blocks(t, start);
}

static void translate_body(Translator *t, Method *method, IrValue *const *arguments) {
    const MethodState *state = state_of(t->runtime, method);
    const Flow *flow = flow_of(t->runtime, state->origin);
    t->role = state->role;
    bool has_own_il =
        (t->role == ROLE_PLAIN || t->role == ROLE_NULL_THIS) && flow && !flow->has_tail_call;
    if (has_own_il || t->role == ROLE_LOOP || t->role == ROLE_FILTER || t->role == ROLE_TAIL_BODY)
        t->flow = flow;
    t->method = t->flow ? state->origin : method;
    t->out.here.method = t->flow ? t->method : NULL;
    t->result = method->result;
    if (t->role == ROLE_PLAIN && !flow && method->kind == METHOD_KIND_IL) {
        translate_failure(t, (Failure){FAILURE_BAD_IMAGE, "Bad IL format."});
        return;
    }
    if (!declare_variables(t, t->method)) return;
    if (t->result->storage == STORAGE_STRUCT)
        t->result_address = arguments[ir_parameter_types(method, NULL) - 1];
    translate_count_entry(t);
    if (t->role == ROLE_FILTER) {
        translate_filter(t, state->detail, arguments);
        return;
    }
    if (t->role == ROLE_LOOP) {
        const IlBlock *header = &flow->blocks[state->detail];
        translate_share_variables(t, header, arguments);
        place_variables(t);
        translate_resume_loop(t, header, arguments);
        translate_blocks(t, header->start);
        return;
    }
    uint32_t count = t->method->parameters.count + !t->method->is_static;
    if (t->flow && translate_pins_variables(t->runtime, t->method)) pin_variables(t, NULL);
    arguments = join_arguments(t, count, arguments);
    adopt_arguments(t, count, arguments);
    place_variables(t);
    initialize_variables(t, count, arguments);
    if (!t->flow) {
        translate_thunk(t, state);
        return;
    }
    initialize_owner(t);
    translate_blocks(t, 0);
}

static Translator new_translator(Emitter emitter) {
    IrFunction *function = emitter.function;
    return (Translator){.out = emitter,
                        .function = function,
                        .runtime = function->runtime,
                        .loader = &function->runtime->loader,
                        .arena = function->scratch,
                        .outer_handler = emitter.handler,
                        .frequency = emitter.block->frequency,
                        .is_cold = emitter.block->is_cold};
}

void translate_inline(Emitter emitter, const Inlining *inlining) {
    Translator t = new_translator(emitter);
    t.inlining = inlining;
    translate_body(&t, inlining->method, inlining->arguments);
}

static IrValue *add_parameter(Translator *t, Storage storage, Type *type) {
    IrValue *parameter = ir_new_value(t->function, IR_PARAM, ir_type_of(storage), NO_OPERANDS);
    parameter->index = t->function->parameter_count++;
    parameter->never_null = storage == STORAGE_STRUCT;
    if (parameter->type == IR_REF) parameter->known_type = type;
    if (parameter->type == IR_I32) parameter->storage = storage;
    ir_append(t->out.block, parameter);
    return parameter;
}

/* As ir_parameter_types lists them. */
static IrValues declare_parameters(Translator *t, Method *method) {
    IrValues parameters = {0};
    for (uint32_t i = 0; i < method->parameters.count + !method->is_static; i++) {
        Type *type = argument_type(t, method, i);
        if (!state_is_split(type))
            VECTOR_PUSH(t->arena, &parameters, add_parameter(t, type->storage, type));
        for (uint32_t j = 0; state_is_split(type) && j < type->leaf_count; j++)
            VECTOR_PUSH(t->arena, &parameters,
                        add_parameter(t, type->leaves[j].storage, type->leaves[j].field->type));
    }
    if (method->result->storage == STORAGE_STRUCT)
        VECTOR_PUSH(t->arena, &parameters, add_parameter(t, STORAGE_STRUCT, method->result));
    if (!method->is_static || method->state->role == ROLE_BOX_THUNK)
        parameters.items[0]->never_null = true;
    return parameters;
}

void translate_function(IrFunction *function) {
    Translator t =
        new_translator((Emitter){.function = function, .block = ir_new_block(function, 1, false)});
    Method *method = function->method;
    if (!translate_expect(&t, method_load_signature(t.loader, method))) return;
    for (uint32_t i = 0; i < method->parameters.count + !method->is_static; i++)
        if (!lay_out_value(&t, argument_type(&t, method, i))) return;
    state_of(t.runtime, method);
    function->result = ir_result_type(method);
    translate_body(&t, method, declare_parameters(&t, method).items);
}

/* Baseline code counts what it runs, and optimized code is laid out by those counts.

   A method that is hot in a loop hands its live variables to a new method, the rest of itself from
   that loop's header, and returns what that returns. Such a method is tiered like any other, so
   its optimized code hands over again at a loop that has never run, and lets it be measured. */
#include "vm/ir/translate/translator.h"

enum { HOT_LOOP = 10000, EAGERLY_HOT_LOOP = 2, FEWEST_CALLS = 32, DEEPEST_GUESSED_LOOP = 4 };

/* Each handover names all live variables, so in ever deeper loops their cost would be quadratic. */
enum { DEEPEST_HANDOVER = 16 };

/* How a variable gets to the rest of a loop. What is counted moves, so that the frame that is left
   behind keeps nothing alive. */
typedef enum Handover { HANDOVER_NONE, HANDOVER_VALUE, HANDOVER_MOVED, HANDOVER_SHARED } Handover;

static Address counter_at(Translator *t, void *counter) {
    static const char counters;
    return (Address){.base = ir_pointer(t->function, counter), .place = &counters};
}

static IrValue *count_down(Translator *t, int32_t *counter) {
    IrValue *left =
        ir_binary_with(&t->out, IR_ADD, ir_load(&t->out, counter_at(t, counter), STORAGE_I32), -1);
    ir_store(&t->out, counter_at(t, counter), STORAGE_I32, left);
    return left;
}

static IrBlock *begin_if_spent(Translator *t, IrValue *left) {
    return ir_begin_if(&t->out, IR_LT, left, ir_int(t->function, 0), RARELY);
}

static void call_optimize(Translator *t, Method *method) {
    ir_call_native(&t->out, &support_optimize, IR_VOID,
                   OPERANDS(ir_int(t->function, method->handle)));
}

static uint64_t *counts_of(Translator *t) {
    MethodState *state = state_of(t->runtime, t->method);
    if (!state->counts)
        state->counts = state_allocate(t->runtime, (t->flow->block_count + 1) * sizeof(uint64_t));
    return state->counts;
}

void translate_count_entry(Translator *t) {
    IrFunction *function = t->function;
    MethodState *state = state_of(t->runtime, function->method);
    const uint64_t *counts = state_of(t->runtime, t->method)->counts;
    if (function->tier == TIER_OPTIMIZED && t->flow && counts && counts[t->flow->block_count])
        t->counts = counts;

    if (!t->function->measures) return;
    if (t->flow && t->role != ROLE_LOOP && t->role != ROLE_FILTER)
        ir_tally(&t->out, &counts_of(t)[t->flow->block_count], 1);
    IrBlock *join = begin_if_spent(t, count_down(t, &state->countdown));
    call_optimize(t, function->method);
    ir_end_if(&t->out, join);
    if (!t->flow || !t->flow->has_loop) return;
    t->loop_budget = ir_new_variable(function, (IrVariable){.type = IR_I32});
    bool is_eager = t->runtime->options.tiering == TIERING_EAGER;
    ir_set(&t->out, t->loop_budget, ir_int(function, is_eager ? EAGERLY_HOT_LOOP : HOT_LOOP));
}

/* The first block, if nothing else leads to it, runs as often as the method. */
static uint32_t counter_index(const Flow *flow, const IlBlock *source) {
    bool is_entry = source == flow->blocks && source->predecessor_count == 1;
    return is_entry ? flow->block_count : (uint32_t)(source - flow->blocks);
}

IrBlock *translate_new_block(Translator *t, const IlBlock *source) {
    if (!t->counts) {
        uint32_t depth =
            source->loop_depth < DEEPEST_GUESSED_LOOP ? source->loop_depth : DEEPEST_GUESSED_LOOP;
        return ir_new_block(t->function, t->frequency * (float)(1 << 3 * depth), t->is_cold);
    }
    uint64_t count = t->counts[counter_index(t->flow, source)];
    float share = (float)count / (float)t->counts[t->flow->block_count];
    return ir_new_block(t->function, t->frequency * share, t->is_cold || !count);
}

TargetProfile *translate_profile(Translator *t, IrValue *object, int32_t offset) {
    TargetProfile *profile =
        state_profile(t->runtime, t->method, t->instruction.offset, t->function->measures);
    if (t->function->measures)
        ir_call_native(&t->out, &support_note_target, IR_VOID,
                       OPERANDS(ir_pointer(t->function, profile),
                                ir_load_fixed(&t->out, object, offset, STORAGE_I32)));
    return profile;
}

/* ---- Handing a loop over ---- */

/* Whether a managed pointer into the frame may be live at some loop header. */
static bool has_lasting_pointers(const Translator *t) {
    const Flow *flow = t->flow;
    for (uint32_t i = 0; i < t->variable_count; i++) {
        const Type *type = t->variables[i].type;
        if ((type->storage != STORAGE_BYREF && !type->is_ref_struct) ||
            flow_is_fixed_argument(flow, i))
            continue;
        for (uint32_t j = 0; j < flow->block_count; j++)
            if (flow->blocks[j].is_loop_header && flow_has(flow, flow->blocks[j].live_in, i))
                return true;
    }
    return false;
}

static const uint8_t *plan_handover(Translator *t, const IlBlock *header) {
    const Flow *flow = t->flow;
    uint8_t *plan = ARENA_ARRAY(t->arena, uint8_t, t->variable_count);
    if (!t->knows_sharing) t->shares_addressed = has_lasting_pointers(t);
    t->knows_sharing = true;
    for (uint32_t i = 0; i < t->variable_count; i++) {
        const Type *type = t->variables[i].type;
        if (t->shares_addressed && flow_has(flow, flow->addressed, i)) plan[i] = HANDOVER_SHARED;
        else if (!flow_has(flow, header->live_in, i)) plan[i] = HANDOVER_NONE;
        else if (type->storage == STORAGE_STRUCT) plan[i] = HANDOVER_MOVED;
        else if (ir_slot_is_counted(type) && !flow_is_fixed_argument(flow, i))
            plan[i] = HANDOVER_MOVED;
        else plan[i] = HANDOVER_VALUE;
    }
    return plan;
}

static void hand_over(Translator *t, const IlBlock *header, bool is_hot) {
    const uint8_t *plan = plan_handover(t, header);
    Type *pointer = type_byref_to(t->loader, loader_known_type(t->loader, KNOWN_BYTE));
    TypeList parameters = {ARENA_ARRAY(t->arena, Type *, t->variable_count), 0};
    t->out.handler = (Handler){0};
    t->out.here.method = NULL;
    for (uint32_t i = 0; i < t->variable_count; i++) {
        const Variable *variable = &t->variables[i];
        IrValue *argument = variable->address;
        if (plan[i] == HANDOVER_VALUE) argument = translate_read(t, variable).value;
        if (plan[i] == HANDOVER_MOVED) {
            argument = translate_temporary(t, variable->type);
            translate_store(t, (Address){.base = argument}, variable->type,
                            translate_read(t, variable));
        }
        if (variable->address && plan[i] == HANDOVER_MOVED && ir_slot_is_counted(variable->type))
            translate_clear(t, (Address){.base = variable->address}, variable->type);
        if (plan[i] == HANDOVER_NONE) continue;
        parameters.items[parameters.count++] = plan[i] == HANDOVER_VALUE ? variable->type : pointer;
        translate_push(t, argument);
    }
    Method *rest = state_derive(t->runtime, t->method, ROLE_LOOP,
                                (uint32_t)(header - t->flow->blocks), t->result, parameters);
    if (is_hot) call_optimize(t, rest);
    translate_call(t, rest, false);
    translate_return(t);
}

void translate_share_variables(Translator *t, const IlBlock *header, IrValue *const *arguments) {
    const uint8_t *plan = plan_handover(t, header);
    for (uint32_t i = 0; i < t->variable_count; arguments += plan[i++] != HANDOVER_NONE) {
        bool is_this = i == 0 && !t->method->is_static && flow_is_fixed_argument(t->flow, 0);
        if (plan[i] >= HANDOVER_MOVED || (plan[i] && is_this)) (*arguments)->never_null = true;
        if (plan[i] == HANDOVER_SHARED) t->variables[i].address = *arguments;
    }
}

void translate_resume_loop(Translator *t, const IlBlock *header, IrValue *const *arguments) {
    const uint8_t *plan = plan_handover(t, header);
    for (uint32_t i = 0; i < t->variable_count; arguments += plan[i++] != HANDOVER_NONE) {
        const Variable *variable = &t->variables[i];
        if (plan[i] == HANDOVER_VALUE) translate_write(t, variable, (Item){.value = *arguments});
        if (plan[i] != HANDOVER_MOVED) continue;
        Address from = {.base = *arguments};
        translate_write(t, variable, translate_view(t, from, variable->type));
        if (ir_slot_is_counted(variable->type)) translate_clear(t, from, variable->type);
    }
}

/* A handler's state, and pinned variables, cannot be handed over. */
static bool can_hand_over(const Translator *t, const IlBlock *header) {
    if ((t->role != ROLE_PLAIN && t->role != ROLE_LOOP) || t->inlining || t->stack.count ||
        !t->flow->knows_liveness || header->loop_depth > DEEPEST_HANDOVER)
        return false;
    for (uint32_t i = 0; i < t->flow->body.clause_count; i++)
        if (clause_handles(&t->flow->clauses[i], header->start)) return false;
    return !translate_pins_variables(t->runtime, t->method);
}

static void count_loop_pass(Translator *t, const IlBlock *header) {
    /* A loop that can be handed over is in no hurry. It leaves the last of the countdown to calls,
       so that the code after it has run too by the time that the method is optimized. */
    bool moves_on = can_hand_over(t, header);
    Address countdown = counter_at(t, &state_of(t->runtime, t->function->method)->countdown);
    IrValue *left = ir_load(&t->out, countdown, STORAGE_I32);
    IrValue *step =
        ir_compare(&t->out, IR_GT, left, ir_int(t->function, moves_on ? FEWEST_CALLS : 0));
    ir_store(&t->out, countdown, STORAGE_I32, ir_binary(&t->out, IR_SUB, left, step));
    if (!moves_on) return;
    IrValue *budget = ir_binary_with(&t->out, IR_ADD, ir_get(&t->out, t->loop_budget), -1);
    ir_set(&t->out, t->loop_budget, budget);
    IrBlock *join = begin_if_spent(t, budget);
    Emitter saved = t->out;
    hand_over(t, header, true);
    t->out = saved;
    t->out.block = join;
}

static void poll(Translator *t) {
    IrBlock *join = begin_if_spent(t, count_down(t, &t->runtime->poll_countdown));
    IrValue *yields = ir_call_native(&t->out, &support_poll, IR_I32, NO_OPERANDS);
    IrBlock *inner_join = ir_begin_if(&t->out, IR_NE, yields, ir_int(t->function, 0), RARELY);
    ir_call(&t->out, state_library_method(t->runtime, "Scheduler", "Preempt"), NO_OPERANDS);
    ir_end_if(&t->out, inner_join);
    ir_end_if(&t->out, join);
}

/* Baseline code leaves out only the outermost such loops: from an inner one, control comes back. */
static bool leaves_to_others(const Translator *t, const IlBlock *header) {
    const MethodState *state = t->function->method->state;
    const uint64_t *counts = t->method->state->counts;
    if (t->role != ROLE_LOOP || !counts || counts[header - t->flow->blocks] ||
        header == &t->flow->blocks[state->detail])
        return false;
    return (!t->function->measures || header->loop_depth <= 1) && can_hand_over(t, header);
}

void translate_count_block(Translator *t) {
    const IlBlock *source = t->current->source;
    if (source->is_loop_header && leaves_to_others(t, source)) {
        Emitter saved = t->out;
        hand_over(t, source, false);
        t->out = saved;
        t->out.block = NULL;
        return;
    }
    uint32_t index = counter_index(t->flow, source);
    if (t->function->measures && index != t->flow->block_count)
        ir_tally(&t->out, &counts_of(t)[index], 1);
    if (!source->is_loop_header) return;
    if (t->runtime->options.polls && !t->method->module->is_core) poll(t);
    if (t->function->measures) count_loop_pass(t, source);
}

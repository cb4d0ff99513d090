/* Decodes a method and runs its evaluation stack once, in order, as ECMA-335 III.1.7.5 allows. */
#include "bench/explain/flow.h"

typedef struct Decoder {
    Flow *flow;
    Assembly *assembly;
    Arena *arena;
    Steps stack;
    Map arrivals; /* by offset: the stack that earlier branches bring */
    Step *unknown;
} Decoder;

static void connect(Decoder *decoder, Step *step, Step *const *operands, uint32_t count) {
    step->operand_count = count;
    step->operands = ARENA_ARRAY(decoder->arena, Step *, count);
    Use *uses = ARENA_ARRAY(decoder->arena, Use, count);
    for (uint32_t i = 0; i < count; i++) {
        step->operands[i] = operands[i];
        uses[i] = (Use){step, i, operands[i]->uses};
        operands[i]->uses = &uses[i];
    }
}

static void take_operands(Decoder *decoder, Step *step, uint32_t count) {
    while (decoder->stack.count < count)
        VECTOR_PUSH(decoder->arena, &decoder->stack, decoder->unknown);
    decoder->stack.count -= count;
    if (count) connect(decoder, step, decoder->stack.items + decoder->stack.count, count);
}

static void join_stacks(Decoder *decoder, Steps *into, Steps other) {
    for (uint32_t i = 0; i < other.count; i++) {
        if (i == into->count) VECTOR_PUSH(decoder->arena, into, other.items[i]);
        if (into->items[i] == other.items[i]) continue;
        Step *join = ARENA_NEW(decoder->arena, Step);
        join->role = ROLE_JOIN;
        connect(decoder, join, (Step *[]){into->items[i], other.items[i]}, 2);
        into->items[i] = join;
    }
}

static void send_stack(Decoder *decoder, uint32_t target) {
    Steps *arrival = map_get(&decoder->arrivals, target);
    if (!arrival) {
        arrival = ARENA_NEW(decoder->arena, Steps);
        map_put(decoder->arena, &decoder->arrivals, target, arrival);
    }
    join_stacks(decoder, arrival, decoder->stack);
}

static void attach_slot(Decoder *decoder, Step *step, Role role, uint64_t key, Slot fresh) {
    Slot *slot = map_get(&decoder->flow->slots, key);
    if (!slot) {
        slot = arena_copy(decoder->arena, &fresh, sizeof fresh);
        map_put(decoder->arena, &decoder->flow->slots, key, slot);
    }
    step->slot = slot;
    step->role = role;
    slot->has_address |= role == ROLE_ADDRESS;
    VECTOR_PUSH(decoder->arena, role == ROLE_STORE ? &slot->stores : &slot->loads, step);
}

static Role role_of(Opcode opcode) {
    switch (opcode) {
    case OP_LDLOC:
    case OP_LDARG:
    case OP_LDFLD:
    case OP_LDSFLD: return ROLE_LOAD;
    case OP_LDLOCA:
    case OP_LDARGA:
    case OP_LDFLDA:
    case OP_LDSFLDA: return ROLE_ADDRESS;
    case OP_STLOC:
    case OP_STARG:
    case OP_STFLD:
    case OP_STSFLD: return ROLE_STORE;
    default: return ROLE_OTHER;
    }
}

/* Keys of locals and arguments are odd, unlike the addresses of variables. */
static uint64_t key_of(uint32_t number, bool is_argument) {
    return (uint64_t)number << 2 | (is_argument ? 3 : 1);
}

static void find_slot(Decoder *decoder, Step *step) {
    Role role = role_of(step->opcode);
    if (role == ROLE_OTHER) return;
    if (op_info[step->opcode].operand == OPERAND_FIELD) {
        Variable *variable = model_variable(decoder->assembly, step->token);
        if (!variable) return;
        attach_slot(decoder, step, role, map_key(variable), (Slot){variable, .argument = -1});
    } else if (op_info[step->opcode].operand == OPERAND_ARGUMENT16) {
        attach_slot(decoder, step, role, key_of(step->token, true),
                    (Slot){.argument = step->number});
    } else {
        attach_slot(decoder, step, role, key_of(step->token, false), (Slot){.argument = -1});
    }
}

static void run_instruction(Decoder *decoder, Step *step, const IlInstruction *instruction) {
    uint32_t pops = op_info[step->opcode].pops, pushes = op_info[step->opcode].pushes;
    if (step->opcode == OP_RET) {
        pops = decoder->stack.count > 0;
    } else if (pops == OP_STACK_VAR) {
        Token method = model_uninstantiated(decoder->assembly, step->token);
        SignatureSummary callee =
            signature_summary(image_signature(decoder->assembly->image, method));
        bool is_new = step->opcode == OP_NEWOBJ;
        pops = callee.count + (callee.has_this && !is_new) + (step->opcode == OP_CALLI);
        pushes = callee.returns_value || is_new;
    }
    take_operands(decoder, step, pops);
    for (uint32_t i = 0; i < pushes; i++)
        VECTOR_PUSH(decoder->arena, &decoder->stack,
                    step->opcode == OP_DUP ? step->operands[0] : step);
    find_slot(decoder, step);
    for (uint32_t i = 0; decoder->stack.count && i < instruction->target_count; i++)
        send_stack(decoder, il_target(instruction, i));
    if (!opcode_falls_through(step->opcode)) decoder->stack.count = 0;
}

static void decode(Flow *flow) {
    Assembly *assembly = flow->function->assembly;
    Decoder decoder = {flow, assembly, .arena = assembly->model->arena};
    decoder.unknown = ARENA_NEW(decoder.arena, Step);
    IlInstruction instruction;
    for (uint32_t offset = 0;
         offset < flow->body.code.length && !body_decode(&flow->body, offset, &instruction);
         offset = instruction.next)
        flow->step_count++;
    flow->steps = ARENA_ARRAY(decoder.arena, Step, flow->step_count);
    for (uint32_t i = 0, offset = 0; i < flow->step_count; i++, offset = instruction.next) {
        body_decode(&flow->body, offset, &instruction);
        Step *step = &flow->steps[i];
        step->opcode = instruction.canonical;
        step->offset = offset;
        step->token = instruction.token ? instruction.token : (uint32_t)instruction.integer;
        if (instruction.target_count == 1) step->target = il_target(&instruction, 0);
        const Steps *arrival = map_get(&decoder.arrivals, offset);
        if (arrival) join_stacks(&decoder, &decoder.stack, *arrival);
        run_instruction(&decoder, step, &instruction);
    }
}

Flow *function_flow(Function *function) {
    if (function->flow) return function->flow;
    Flow *flow = function->flow = ARENA_NEW(function->assembly->model->arena, Flow);
    flow->function = function;
    if (!body_read(function->assembly->image, function->token, &flow->body))
        flow->body = (MethodBody){0};
    decode(flow);
    return flow;
}

Slot *flow_slot_of(const Flow *flow, const Variable *variable) {
    return map_get(&flow->slots, map_key(variable));
}

Slot *flow_argument(const Flow *flow, uint32_t number) {
    return map_get(&flow->slots, key_of(number, true));
}

Step *flow_step_at(const Flow *flow, uint32_t offset) {
    uint32_t low = 0, high = flow->step_count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (flow->steps[middle].offset < offset) low = middle + 1;
        else high = middle;
    }
    return &flow->steps[low];
}

/* Divides a method's steps into blocks and connects them, undoing a state machine on the way. */
#include "bench/explain/flow.h"

static Step *end_of(const Flow *flow) {
    return flow->steps + flow->step_count;
}

static void mark_target(const Flow *flow, uint32_t offset) {
    Step *step = flow_step_at(flow, offset);
    if (step < end_of(flow)) step->is_target = true;
}

static void mark_targets(const Flow *flow) {
    mark_target(flow, 0);
    for (Step *step = flow->steps; step < end_of(flow); step++) {
        if (op_info[step->opcode].flow < OP_FLOW_BRANCH) continue;
        IlInstruction instruction;
        body_decode(&flow->body, step->offset, &instruction);
        mark_target(flow, instruction.next);
        for (uint32_t i = 0; i < instruction.target_count; i++)
            mark_target(flow, il_target(&instruction, i));
    }
    for (uint32_t i = 0; i < flow->body.clause_count; i++)
        mark_target(flow, body_clause(&flow->body, i).try_start);
}

/* ---- State machines ---- */

/* Roslyn's and csc's async methods start in state -1; iterators, and all of mcs's, in 0. */
static int32_t first_state(const Flow *flow, const Variable *state) {
    if (*state->name == '$') return 0;
    const Image *image = flow->function->assembly->image;
    return signature_summary(image_signature(image, flow->function->token)).returns_value ? 0 : -1;
}

static bool is_load_of(const Step *step, VariableKind kind) {
    return step->role == ROLE_LOAD && step_variable(step) && step_variable(step)->kind == kind;
}

/* If the value is the state plus a constant, or the flag that ends an enumeration, gives that. */
static const Variable *tested_variable(const Step *step, int64_t *bias) {
    *bias = 0;
    if ((step->opcode == OP_SUB || step->opcode == OP_ADD) &&
        step->operands[1]->opcode == OP_LDC_I4) {
        *bias = step->opcode == OP_SUB ? -(int64_t)step->operands[1]->number
                                       : step->operands[1]->number;
        step = step->operands[0];
    }
    if (step->opcode == OP_LDLOC && step->slot->stores.count)
        step = step->slot->stores.items[0]->operands[0];
    bool is_tested = is_load_of(step, VARIABLE_STATE) || is_load_of(step, VARIABLE_DISPOSING);
    return is_tested ? step_variable(step) : NULL;
}

static bool is_taken(Opcode opcode, int32_t left, int32_t right) {
    switch (opcode) {
    case OP_BRFALSE:
    case OP_BEQ: return left == right;
    case OP_BGE: return left >= right;
    case OP_BGT: return left > right;
    case OP_BLE: return left <= right;
    case OP_BLT: return left < right;
    case OP_BGE_UN: return (uint32_t)left >= (uint32_t)right;
    case OP_BGT_UN: return (uint32_t)left > (uint32_t)right;
    case OP_BLE_UN: return (uint32_t)left <= (uint32_t)right;
    case OP_BLT_UN: return (uint32_t)left < (uint32_t)right;
    default: return left != right;
    }
}

/* What has been seen of a state machine, in the order of its code. */
typedef struct Machine {
    Map resumptions; /* the offset for each state, by the innermost dispatch so far */
    int32_t state;   /* the last that was stored */
    bool is_suspending;
} Machine;

static void note_resumptions(const Flow *flow, Machine *machine, const IlInstruction *instruction,
                             int64_t first) {
    Opcode opcode = instruction->canonical;
    if (opcode != OP_SWITCH && opcode != OP_BEQ && opcode != OP_BRFALSE) return;
    for (uint32_t i = 0; i < instruction->target_count; i++)
        map_put_number(flow->function->assembly->model->arena, &machine->resumptions,
                       (uint32_t)(first + i), (uint64_t)il_target(instruction, i) + 1);
}

/* If the branch is part of the dispatch, gives where it goes when the method runs straight through.
 */
static bool decide(const Flow *flow, Machine *machine, const Step *branch,
                   const IlInstruction *instruction, uint32_t *target) {
    if (op_info[branch->opcode].flow != OP_FLOW_BRANCH) return false;
    int64_t value;
    const Variable *tested = tested_variable(branch->operands[0], &value);
    if (!tested || (branch->operand_count == 2 && branch->operands[1]->opcode != OP_LDC_I4))
        return false;
    int32_t other = branch->operand_count == 2 ? branch->operands[1]->number : 0;
    if (tested->kind == VARIABLE_STATE) {
        note_resumptions(flow, machine, instruction, other - value);
        /* hoist guards an iterator's `finally` by a test for -1, the state while it runs. */
        value += branch->opcode == OP_BNE_UN && other == -1 ? -1 : first_state(flow, tested);
    }
    if (branch->opcode != OP_SWITCH)
        value = is_taken(branch->opcode, (int32_t)value, other) ? 0 : -1;
    bool has_case = value >= 0 && value < instruction->target_count;
    *target = has_case ? il_target(instruction, (uint32_t)value) : instruction->next;
    return true;
}

static bool starts_suspension(const Flow *flow, const Step *step) {
    if (step->role == ROLE_STORE)
        return step_variable(step) && step_variable(step)->kind == VARIABLE_CURRENT;
    if (step->opcode != OP_CALL && step->opcode != OP_CALLVIRT) return false;
    const Assembly *assembly = flow->function->assembly;
    const char *name = image_name(assembly->image, model_uninstantiated(assembly, step->token));
    return string_equal(name, "AwaitUnsafeOnCompleted") || string_equal(name, "AwaitOnCompleted");
}

static void observe(const Flow *flow, Machine *machine, const Step *step) {
    machine->is_suspending |= starts_suspension(flow, step);
    if (step->role == ROLE_STORE && step_variable(step) &&
        step_variable(step)->kind == VARIABLE_STATE)
        machine->state = step_last_operand(step)->number;
}

/* A resumption follows its suspension, and at once unless the dispatch has said otherwise. */
static bool resume(Machine *machine, const IlInstruction *exit, uint32_t *target) {
    if (!machine->is_suspending || opcode_falls_through(exit->canonical)) return false;
    machine->is_suspending = false;
    uint64_t known = map_get_number(&machine->resumptions, (uint32_t)machine->state);
    *target = known > exit->next ? (uint32_t)known - 1 : exit->next;
    return true;
}

/* ---- Edges ---- */

static void add_edge(const Flow *flow, Block *from, Blocks *edges, uint32_t offset) {
    Arena *arena = flow->function->assembly->model->arena;
    Step *step = flow_step_at(flow, offset);
    if (step == end_of(flow)) return;
    VECTOR_PUSH(arena, edges, step->block);
    VECTOR_PUSH(arena, &step->block->predecessors, from);
}

static void connect_blocks(const Flow *flow) {
    bool is_machine = flow->function->kind == GENERATED_STATE_MACHINE;
    Machine machine = {0};
    for (Step *step = flow->steps; step < end_of(flow); step++) {
        Block *block = step->block;
        if (is_machine) observe(flow, &machine, step);
        if (step != block->last) continue;
        IlInstruction instruction;
        body_decode(&flow->body, step->offset, &instruction);
        uint32_t target = instruction.next;
        bool is_decided = is_machine && (resume(&machine, &instruction, &target) ||
                                         decide(flow, &machine, step, &instruction, &target));
        if (is_decided || opcode_falls_through(step->opcode))
            add_edge(flow, block, &block->successors, target);
        for (uint32_t i = 0; !is_decided && i < instruction.target_count; i++)
            add_edge(flow, block, &block->successors, il_target(&instruction, i));
    }
}

/* Edges from the start and the exits of a `try` stand for those from all its instructions. */
static void connect_handler(const Flow *flow, ExceptionClause clause) {
    Step *first = flow_step_at(flow, clause.try_start), *end = flow_step_at(flow, clause.try_end);
    for (Step *step = first; step < end; step++)
        if (step == first || step->opcode == OP_LEAVE)
            add_edge(flow, step->block, &step->block->handlers, clause.handler_start);
}

static void add_finally(Flow *flow, ExceptionClause clause) {
    Arena *arena = flow->function->assembly->model->arena;
    Finally *finally = ARENA_NEW(arena, Finally);
    *finally = (Finally){flow_step_at(flow, clause.try_start), flow_step_at(flow, clause.try_end),
                         flow_step_at(flow, clause.handler_start),
                         .end = flow_step_at(flow, clause.handler_end)};
    if (finally->guarded >= finally->guarded_end || finally->guarded_end > finally->first ||
        finally->first >= finally->end || finally->first != finally->first->block->first)
        return;
    VECTOR_PUSH(arena, &flow->finallies, finally);
    for (const Step *step = finally->first; step < finally->end; step++)
        if (!step->block->finally) step->block->finally = finally;
    for (const Step *step = finally->guarded; step < finally->guarded_end; step++) {
        Block *block = step->block;
        if (step->opcode != OP_LEAVE || !block->successors.count ||
            finally_guards(finally, block->successors.items[0]->first))
            continue;
        VECTOR_PUSH(arena, &finally->exits, block);
        VECTOR_PUSH(arena, &block->finallies, finally);
    }
}

void flow_find_blocks(Flow *flow) {
    if (flow->entry || !flow->step_count) return;
    mark_targets(flow);
    Block *block = NULL;
    for (Step *step = flow->steps; step < end_of(flow); step++) {
        if (!block || step->is_target) {
            block = ARENA_NEW(flow->function->assembly->model->arena, Block);
            block->first = step;
        }
        block->last = step;
        step->block = block;
    }
    flow->entry = flow->steps->block;
    connect_blocks(flow);
    for (uint32_t i = 0; i < flow->body.clause_count; i++) {
        ExceptionClause clause = body_clause(&flow->body, i);
        connect_handler(flow, clause);
        if (clause.kind == CLAUSE_FINALLY) add_finally(flow, clause);
    }
    flow_find_loops(flow);
}

/* In SSA form, taking any free register at each definition, dominators first, never goes wrong. The
   art is in the choice: a value and the phi that it feeds should share one, so no move is needed.
 */
#include "vm/interp/registers.h"

enum { LONGEST_PHI_CHAIN = 6 };

typedef struct ValueFacts {
    const IrValue *last_use; /* in the current block; NULL if it lives on */
    IrValue *feeds;          /* the phi that it most often flows into */
    float feeding_frequency;
    uint32_t wish; /* of a phi: the register that one of its operands took */
} ValueFacts;

typedef struct RegisterFacts {
    const IrBlock *busy_in;
    bool is_reserved; /* for a loop's variable, which is dead for a part of each pass */
} RegisterFacts;

typedef struct Assigner {
    Registers result;
    ValueFacts *values;
    RegisterFacts *registers;
    const IrBlock *block;
    uint32_t first_free; /* no register before it is both free and unreserved */
} Assigner;

static void survey(Assigner *assigner, const IrValue *user) {
    for (uint32_t i = 0; i < user->owned.count; i++)
        assigner->result.use_count[user->owned.items[i]->id]++;
    for (uint32_t i = 0; i < user->operand_count; i++) {
        uint32_t id = user->operands[i]->id;
        assigner->result.use_count[id]++;
        if (user->op != IR_PHI) continue;
        ValueFacts *facts = &assigner->values[id];
        float frequency = user->block->predecessors.items[i]->frequency;
        if (user->operands[i] == user || (facts->feeds && facts->feeding_frequency >= frequency))
            continue;
        facts->feeds = (IrValue *)user;
        facts->feeding_frequency = frequency;
    }
}

static bool is_free(const Assigner *assigner, uint32_t number) {
    return number && assigner->registers[number].busy_in != assigner->block;
}

static void vacate(Assigner *assigner, const IrValue *value) {
    uint32_t number = assigner->result.of_value[value->id];
    if (!number) return;
    assigner->registers[number].busy_in = NULL;
    if (number < assigner->first_free && !assigner->registers[number].is_reserved)
        assigner->first_free = number;
}

static uint32_t preferred_register(const Assigner *assigner, const IrValue *value) {
    const uint32_t *assigned = assigner->result.of_value;
    const IrValue *phi = assigner->values[value->id].feeds;
    for (int step = 0; phi && step < LONGEST_PHI_CHAIN; step++) {
        uint32_t wanted = assigned[phi->id] ? assigned[phi->id] : assigner->values[phi->id].wish;
        if (is_free(assigner, wanted)) return wanted;
        if (assigned[phi->id]) break;
        phi = assigner->values[phi->id].feeds;
    }
    if (value->op != IR_PHI && value->op != IR_WIDEN) return 0;
    if (is_free(assigner, assigner->values[value->id].wish))
        return assigner->values[value->id].wish;
    for (uint32_t i = 0; i < value->operand_count; i++)
        if (is_free(assigner, assigned[value->operands[i]->id]))
            return assigned[value->operands[i]->id];
    return 0;
}

static uint32_t lowest_free_register(Assigner *assigner) {
    while (!is_free(assigner, assigner->first_free) ||
           assigner->registers[assigner->first_free].is_reserved)
        assigner->first_free++;
    return assigner->first_free;
}

static void occupy(Assigner *assigner, const IrValue *value, uint32_t number) {
    assigner->result.of_value[value->id] = number;
    if (assigner->result.count < number) assigner->result.count = number;
    assigner->registers[number].busy_in = assigner->block;
    if (value->op == IR_PHI && value->block->is_loop_header)
        assigner->registers[number].is_reserved = true;
    const IrValue *phi = assigner->values[value->id].feeds;
    if (phi && !assigner->values[phi->id].wish) assigner->values[phi->id].wish = number;
}

static void note_last_uses(Assigner *assigner, const IrBlock *block) {
    ValueFacts *values = assigner->values;
    IR_EACH (value, block) {
        for (uint32_t i = 0; value->op != IR_PHI && i < value->operand_count; i++)
            values[value->operands[i]->id].last_use = value;
        for (uint32_t i = 0; i < value->owned.count; i++)
            values[value->owned.items[i]->id].last_use = value;
    }
    IR_EACH_BLOCK (successor, block->successors) {
        for (uint32_t i = 0; i < successor->live_in.count; i++)
            values[successor->live_in.items[i]->id].last_use = NULL;
        if (successor->first->op != IR_PHI) continue;
        uint32_t edge = ir_predecessor_index(successor, block);
        IR_EACH_PHI (phi, successor) values[phi->operands[edge]->id].last_use = NULL;
    }
}

static void vacate_dying(Assigner *assigner, const IrValue *user, IrValue *const *used,
                         uint32_t count) {
    for (uint32_t i = 0; i < count; i++)
        if (assigner->values[used[i]->id].last_use == user) vacate(assigner, used[i]);
}

static void assign_block(Assigner *assigner, const IrBlock *block) {
    uint32_t *assigned = assigner->result.of_value;
    assigner->block = block;
    assigner->first_free = 1;
    for (uint32_t i = 0; i < block->live_in.count; i++)
        assigner->registers[assigned[block->live_in.items[i]->id]].busy_in = block;
    note_last_uses(assigner, block);
    /* Parameters, and phis that can have what they prefer, go before the others take it. */
    IR_EACH (value, block) {
        if (value->op != IR_PARAM && value->op != IR_PHI) continue;
        uint32_t number =
            value->op == IR_PARAM ? value->index + 1 : preferred_register(assigner, value);
        if (number) occupy(assigner, value, number);
    }
    IR_EACH (value, block) {
        if (value->op != IR_PHI)
            vacate_dying(assigner, value, value->operands, value->operand_count);
        vacate_dying(assigner, value, value->owned.items, value->owned.count);
        if (value->type == IR_VOID || assigned[value->id]) continue;
        uint32_t number = preferred_register(assigner, value);
        occupy(assigner, value, number ? number : lowest_free_register(assigner));
        if (value->op != IR_PHI && !assigner->result.use_count[value->id]) vacate(assigner, value);
    }
}

Registers interp_assign_registers(IrFunction *function) {
    Arena *arena = function->arena;
    uint32_t count = function->value_count;
    ir_find_liveness(function);
    Assigner assigner = {
        .result = {ARENA_ARRAY(arena, uint32_t, count), ARENA_ARRAY(arena, uint32_t, count),
                   function->parameter_count},
        .values = ARENA_ARRAY(arena, ValueFacts, count),
        .registers = ARENA_ARRAY(arena, RegisterFacts, count + function->parameter_count + 2),
    };
    IR_EACH_BLOCK (block, function->blocks)
        IR_EACH (value, block) survey(&assigner, value);
    IR_EACH_BLOCK (block, function->blocks) assign_block(&assigner, block);
    return assigner.result;
}

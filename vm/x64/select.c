/* Instruction selection. x86-64 has about one instruction for each IR operation, so all there is to
   decide is which values become part of their only user: memory operands, updates in place, bit
   tests, scaled sums and rotations. A fused value is in its user's block, and needs no home. */
#include "vm/x64/generator.h"

enum { MOST_SPLIT_RETURNS = 16 };

/* A jump to a return becomes that return. This saves the jump, and a path that needs no frame no
   longer meets one that does. */
static void split_return(IrFunction *function, IrBlock *block) {
    IrValue *exit = block->last;
    if (exit->op != IR_RETURN || ir_body_of(block) != exit || block->first->op == IR_CATCH ||
        block->predecessors.count > MOST_SPLIT_RETURNS)
        return;
    for (uint32_t i = block->predecessors.count; i-- && block->predecessors.count > 1;) {
        IrBlock *from = block->predecessors.items[i];
        if (from->last->op != IR_JUMP) continue;
        IrValue *copy = ir_clone(function, exit);
        if (exit->operand_count && exit->operands[0]->block == block)
            copy->operands[0] = exit->operands[0]->operands[i];
        from->last->op = IR_RETURN;
        from->last->operand_count = copy->operand_count;
        from->last->operands = copy->operands;
        ir_unlink(from, 0);
    }
}

static void count_uses(Generator *generator) {
    IR_EACH_BLOCK (block, generator->function->blocks) {
        IR_EACH (value, block) {
            for (uint32_t i = 0; i < value->operand_count; i++)
                info_of(generator, value->operands[i])->use_count++;
            for (uint32_t i = 0; i < value->owned.count; i++)
                info_of(generator, value->owned.items[i])->use_count++;
        }
    }
}

static bool can_fuse(const Generator *generator, const IrValue *value, const IrValue *user) {
    const ValueInfo *info = info_of(generator, value);
    return value->block == user->block && info->use_count == 1 &&
           info->epoch == info_of(generator, user)->epoch;
}

static bool is_whole_load(const IrValue *value) {
    return ir_is_load(value) && value->storage >= STORAGE_I32;
}

static bool fuse_load(Generator *generator, const IrValue *value, const IrValue *user) {
    if (!is_whole_load(value) || !can_fuse(generator, value, user)) return false;
    return info_of(generator, value)->is_fused = true;
}

static void swap_operands(IrValue *value) {
    IrValue *first = value->operands[0];
    value->operands[0] = value->operands[1];
    value->operands[1] = first;
}

static bool is_by_constant(const IrValue *value, IrOp op) {
    return value->op == op && value->operands[1]->op == IR_CONST;
}

static bool is_scaling(const IrValue *value) {
    return is_by_constant(value, IR_SHL) && value->operands[1]->integer >= 1 &&
           value->operands[1]->integer <= 3;
}

static bool fuse_scaled_sum(Generator *generator, IrValue *sum) {
    if (sum->op != IR_ADD || sum->operands[1]->op == IR_CONST) return false;
    for (uint32_t i = 2; i--;) {
        if (!is_scaling(sum->operands[i]) || !can_fuse(generator, sum->operands[i], sum)) continue;
        if (i == 0) swap_operands(sum);
        return info_of(generator, sum->operands[1])->is_fused = true;
    }
    return false;
}

static bool fuse_rotation(Generator *generator, IrValue *value) {
    if (value->op != IR_OR) return false;
    if (value->operands[0]->op == IR_SHR && value->operands[1]->op == IR_SHL) swap_operands(value);
    IrValue *left = value->operands[0], *right = value->operands[1];
    if (!is_by_constant(left, IR_SHL) || !is_by_constant(right, IR_SHR) ||
        left->operands[0] != right->operands[0] ||
        (left->operands[1]->integer + right->operands[1]->integer) % (size_of(value) * 8LL) ||
        !can_fuse(generator, left, value) || !can_fuse(generator, right, value))
        return false;
    return info_of(generator, left)->is_fused = info_of(generator, right)->is_fused = true;
}

/* A fused operand goes second. */
static void select_binary(Generator *generator, IrValue *value) {
    bool commutes =
        ir_has(value, TRAIT_COMMUTES) || value->op == IR_ADD_CHECKED || value->op == IR_MUL_CHECKED;
    if (commutes && value->operands[0]->op == IR_CONST) swap_operands(value);
    if (fuse_scaled_sum(generator, value) || fuse_rotation(generator, value)) return;
    if (fuse_load(generator, value->operands[1], value)) return;
    if (commutes && value->operands[1]->op != IR_CONST &&
        fuse_load(generator, value->operands[0], value))
        swap_operands(value);
}

static bool has_fused_operand(const Generator *generator, const IrValue *value) {
    return is_fused(generator, value->operands[0]) || is_fused(generator, value->operands[1]);
}

/* A comparison with a narrow load is made at that width, so the constant must fit both ways. */
static bool compares_narrow(const IrValue *load, const IrValue *other, IrCondition condition) {
    return ir_is_load(load) && other->op == IR_CONST && condition <= IR_NE && other->integer >= 0 &&
           other->integer <= INT8_MAX;
}

static void select_condition(Generator *generator, IrValue *value) {
    if (value->operands[0]->op == IR_CONST) {
        swap_operands(value);
        value->condition = ir_swap(value->condition);
    }
    IrValue *a = value->operands[0], *b = value->operands[1];
    bool tests_bits = a->op == IR_AND && ir_is_constant(b, 0) && value->condition <= IR_NE &&
                      !has_fused_operand(generator, a);
    if ((tests_bits || compares_narrow(a, b, value->condition)) && can_fuse(generator, a, value))
        info_of(generator, a)->is_fused = true;
    else if (!fuse_load(generator, b, value)) fuse_load(generator, a, value);
}

static bool reads_what_is_stored(const IrValue *load, const IrValue *store) {
    return is_whole_load(load) && load->storage == store->storage &&
           load->operands[0] == store->operands[0] && load->offset == store->offset &&
           ir_index(load) == ir_index(store) && (!ir_index(load) || load->scale == store->scale);
}

/* In a fused update the load is the first operand. */
static void select_store(Generator *generator, const IrValue *store) {
    IrValue *update = store->operands[1];
    if (x64_alu_of(update) == ALU_CMP || !can_fuse(generator, update, store)) return;
    for (uint32_t i = 0; i < (update->op == IR_SUB ? 1U : 2U); i++) {
        IrValue *load = update->operands[i], *other = update->operands[1 - i];
        if (!reads_what_is_stored(load, store) || !can_fuse(generator, load, store)) continue;
        if (i) swap_operands(update);
        info_of(generator, other)->is_fused = false;
        info_of(generator, load)->is_fused = info_of(generator, update)->is_fused = true;
        return;
    }
}

static void select_call(Generator *generator, IrValue *call) {
    ArgumentCursor cursor = {0};
    for (uint32_t i = 0; i < argument_count(call); i++)
        next_argument(&cursor, call->operands[i]->type);
    uint32_t words = call->op == IR_CALL_NATIVE ? call->operand_count : cursor.words;
    if (words > generator->outgoing_words) generator->outgoing_words = words;
    VECTOR_PUSH(generator->arena, &generator->calls, call);
    /* A cold call can have a frame just for itself. */
    if (!call->block->is_cold || ir_landing(call))
        block_info(generator, call->block)->needs_frame = true;
}

static void select_release(Generator *generator, const IrValue *release) {
    const IrValue *object = release->operands[0];
    bool is_special = generator->optimizes && !release->block->is_cold && object->type == IR_REF;
    info_of(generator, release)->drop = x64_drop_routine(
        generator->machine, is_special ? object->known_type : NULL, object->is_exact);
}

/* A value whose upper half is zero is the same at both widths, so one home serves both. */
static void select_resize(Generator *generator, const IrValue *value) {
    const IrValue *from = value->operands[0];
    bool is_upper_half = is_by_constant(from, IR_SHR) && from->operands[1]->integer & 32;
    if (from->block && (value->op == IR_UWIDEN || is_upper_half))
        generator->holders[value->id] = generator->holders[from->id];
}

static bool takes_rdx(const IrValue *value) {
    return (value->op == IR_DIV && !ir_is_float(value->type)) || value->op == IR_UMUL_CHECKED ||
           (value->op >= IR_UDIV && value->op <= IR_UMUL_HIGH);
}

static void select_instruction(Generator *generator, IrValue *value) {
    if (takes_rdx(value)) {
        VECTOR_PUSH(generator->arena, &generator->divisions, value);
        return;
    }
    switch (value->op) {
    case IR_ADD:
    case IR_SUB:
    case IR_MUL:
    case IR_DIV:
    case IR_AND:
    case IR_OR:
    case IR_XOR:
    case IR_ADD_CHECKED:
    case IR_SUB_CHECKED:
    case IR_MUL_CHECKED: select_binary(generator, value); break;
    case IR_WIDEN: fuse_load(generator, value->operands[0], value); break;
    case IR_UWIDEN:
    case IR_NARROW: select_resize(generator, value); break;
    case IR_COMPARE:
    case IR_SELECT:
    case IR_CHECK:
    case IR_BRANCH: select_condition(generator, value); break;
    case IR_STORE:
    case IR_STORE_CAPTURED: select_store(generator, value); break;
    case IR_RELEASE: select_release(generator, value); break;
    default:
        if (is_call(value)) select_call(generator, value);
    }
}

static void select_block(Generator *generator, IrBlock *block) {
    BlockInfo *info = block_info(generator, block);
    uint32_t position = info->from = generator->position_count, epoch = 0;
    IR_EACH (value, block) {
        if (value->op != IR_PHI && value->op != IR_PARAM) position += 2;
        info_of(generator, value)->position = position;
        info_of(generator, value)->epoch = epoch;
        generator->holders[value->id] = value;
        select_instruction(generator, value);
        epoch += ir_has(value, TRAIT_WRITES) || value->op == IR_RELEASE || value->op == IR_TALLY ||
                 is_call(value);
    }
    generator->position_count = info->to = position + 2;

    IR_EACH (value, block) {
        ValueInfo *about = info_of(generator, value);
        if (about->use_count && !about->is_fused && generator->holders[value->id] == value)
            about->web = ++generator->web_count;
    }
    if (block->first->op == IR_PHI && block->predecessors.count > 1)
        for (uint32_t i = 0; i < block->predecessors.count; i++)
            block_info(generator, block->predecessors.items[i])->phi_index = i;
}

void x64_select(Generator *generator) {
    IrFunction *function = generator->function;
    if (generator->optimizes) {
        IR_EACH_BLOCK (block, function->blocks) split_return(function, block);
    }
    generator->values = ARENA_ARRAY(generator->arena, ValueInfo, function->value_count);
    generator->holders = ARENA_ARRAY(generator->arena, IrValue *, function->value_count);
    generator->blocks = ARENA_ARRAY(generator->arena, BlockInfo, function->blocks.count);
    count_uses(generator);
    IR_EACH_BLOCK (block, function->blocks) select_block(generator, block);
    ir_find_liveness_of(function, generator->holders);
}

/* Blocks, and the edges between them. An edge has code when it has phis or joins two regions. That
   code goes in the block that only this edge leaves or enters, or else out of line. */
#include "vm/x64/generator.h"

enum {
    LOOP_ALIGNMENT = 32,
    ALIGNED_FREQUENCY = 4, /* a loop that runs less often is not worth its padding */
    LONGEST_REPEATED_TEST = 4,
    MOST_COMPARED_CASES = 3,
};

/* ---- Edges ---- */

/* Adds the edge's moves, and says whether it has any code. */
static bool collect_edge(Generator *generator, const IrBlock *from, const IrBlock *to) {
    IR_EACH_PHI (phi, to) {
        const Web *web = x64_web(generator, phi, to);
        if (web) x64_add_move(generator, web->home, phi_operand(generator, phi, from), from);
    }
    if (region_of(generator, from) != region_of(generator, to)) {
        for (uint32_t i = 0; i < to->live_in.count; i++) {
            const IrValue *value = to->live_in.items[i];
            x64_add_move(generator, x64_web(generator, value, to)->home, value, from);
        }
    }
    return generator->moves.list.count || has_frame(generator, from) != has_frame(generator, to);
}

static bool edge_has_code(Generator *generator, const IrBlock *from, const IrBlock *to) {
    bool has_code = collect_edge(generator, from, to);
    generator->moves.list.count = 0;
    return has_code;
}

static void emit_edge(Generator *generator, const IrBlock *from, const IrBlock *to) {
    if (!collect_edge(generator, from, to)) return;
    if (has_frame(generator, from) != has_frame(generator, to)) x64_emit_prologue(generator);
    x64_emit_moves(generator);
}

static bool holds_its_edge(const IrBlock *block) {
    return block->predecessors.count == 1 && block->id != 0;
}

static IrBlock *destination(const Generator *generator, IrBlock *block) {
    while (block_info(generator, block)->forward) block = block_info(generator, block)->forward;
    return block;
}

static Label label_of(const Generator *generator, IrBlock *block) {
    return block_info(generator, destination(generator, block))->label;
}

/* Where to jump to take an edge from the current block. */
static Label edge_label(Generator *generator, IrBlock *to) {
    if (holds_its_edge(to) || !edge_has_code(generator, generator->block, to))
        return label_of(generator, to);
    x64_section(generator->code, SECTION_ASIDE);
    Label label = x64_here(generator->code);
    emit_edge(generator, generator->block, to);
    x64_jump(generator->code, ALWAYS, label_of(generator, to));
    x64_section(generator->code, SECTION_MAIN);
    return label;
}

static void emit_body(Generator *generator, IrBlock *block);

/* A loop that is tested at its top repeats the test at its bottom, which saves a jump. */
static bool is_test_to_repeat(const Generator *generator, const IrBlock *header) {
    const IrBlock *from = generator->block;
    if (!generator->optimizes || from->is_cold != header->is_cold || header->id >= from->id ||
        from->last->op != IR_JUMP || header->last->op != IR_BRANCH)
        return false;
    uint32_t length = 0;
    for (const IrValue *value = header->last; value && value->op != IR_PHI; value = value->previous)
        if (++length > LONGEST_REPEATED_TEST || is_call(value)) return false;
    return destination(generator, header->successors.items[0]) == generator->next_block ||
           destination(generator, header->successors.items[1]) == generator->next_block;
}

static void take_edge(Generator *generator, IrBlock *to) {
    if (!holds_its_edge(to)) emit_edge(generator, generator->block, to);
    to = destination(generator, to);
    if (to == generator->next_block) return;
    if (!holds_its_edge(to) && is_test_to_repeat(generator, to)) emit_body(generator, to);
    else x64_jump(generator->code, ALWAYS, label_of(generator, to));
}

static void emit_branch(Generator *generator, const IrValue *branch) {
    IrBlock *const *successors = branch->block->successors.items;
    Flag flag = x64_emit_condition(generator, branch);
    IrBlock *taken = destination(generator, successors[0]);
    IrBlock *other = destination(generator, successors[1]);
    bool is_turned = taken == generator->next_block ||
                     (other != generator->next_block &&
                      frequency_of(successors[1]) > frequency_of(successors[0]));
    Label target = edge_label(generator, successors[is_turned]);
    x64_jump(generator->code, is_turned ? flag_negate(flag) : flag, target);
    take_edge(generator, successors[!is_turned]);
}

static void emit_jump_table(Generator *generator, Register index, IrBlocks successors) {
    Assembler *code = generator->code;
    uint32_t count = successors.count - 1;
    Label *targets = ARENA_ARRAY(generator->arena, Label, count);
    for (uint32_t i = 0; i < count; i++) targets[i] = edge_label(generator, successors.items[i]);
    x64_section(code, SECTION_DATA);
    x64_align(code, 4);
    Label table = x64_here(code);
    for (uint32_t i = 0; i < count; i++) x64_distance(code, targets[i], (int32_t)(i + 1) * 4);
    x64_section(code, SECTION_MAIN);
    x64_encode(code, X_LEA, 8, R11, at_label(table));
    x64_encode(code, X_MOVSXD, 8, RAX, at_indexed(R11, index, 4, 0));
    x64_alu(code, ALU_ADD, 8, in_register(RAX), in_register(R11));
    x64_jump_indirect(code, in_register(RAX));
}

static void emit_switch(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    IrBlocks successors = value->block->successors;
    uint32_t count = successors.count - 1, size = size_of(value->operands[0]);
    Register index = x64_register(generator, value->operands[0], RAX);
    if (count > MOST_COMPARED_CASES) {
        x64_alu(code, ALU_CMP, size, in_register(index), immediate(count));
        x64_jump(code, IF_NOT_BELOW, edge_label(generator, successors.items[count]));
        emit_jump_table(generator, index, successors);
        return;
    }
    for (uint32_t i = 0; i < count; i++) {
        x64_alu(code, ALU_CMP, size, in_register(index), immediate(i));
        x64_jump(code, IF_EQUAL, edge_label(generator, successors.items[i]));
    }
    take_edge(generator, successors.items[count]);
}

/* ---- Blocks ---- */

static void emit_catch(Generator *generator, const IrValue *value) {
    Machine *machine = generator->machine;
    Register target = x64_target(generator, value);
    x64_load(generator->code, 8, target, at_fixed(machine, &machine->caught));
    x64_define(generator, value, target);
}

static void emit_instruction(Generator *generator, const IrValue *value) {
    switch (value->op) {
    case IR_PARAM:
    case IR_PHI: break;
    case IR_CATCH: emit_catch(generator, value); break;
    case IR_CHECK:
        x64_emit_fault_if(generator, flag_negate(x64_emit_condition(generator, value)), value,
                          value->fault);
        break;
    case IR_JUMP: take_edge(generator, value->block->successors.items[0]); break;
    case IR_BRANCH: emit_branch(generator, value); break;
    case IR_SWITCH: emit_switch(generator, value); break;
    case IR_RETURN: x64_emit_return(generator, value); break;
    case IR_THROW:
    case IR_RETHROW:
    case IR_RESUME: x64_emit_throw(generator, value); break;
    case IR_UNREACHABLE: x64_bytes(generator->code, 0x0B0F, 2); break; /* ud2 */
    default:
        if (value->op <= IR_SELECT) x64_emit_arithmetic(generator, value);
        else if (is_call(value)) x64_emit_call(generator, value);
        else x64_emit_object_operation(generator, value);
    }
}

static void emit_body(Generator *generator, IrBlock *block) {
    generator->block = block;
    IR_EACH (value, block)
        if (info_of(generator, value)->web || !(ir_has(value, TRAIT_PURE) || ir_is_load(value)) ||
            is_call(value))
            emit_instruction(generator, value);
    if (!ir_has(block->last, TRAIT_ENDS) && block->successors.count > 1)
        take_edge(generator, block->successors.items[0]);
}

static void emit_block(Generator *generator, IrBlock *block) {
    const BlockInfo *info = block_info(generator, block);
    generator->block = block;
    if (block->id == 0) x64_emit_parameters(generator);
    if (info->is_aligned) x64_align(generator->code, LOOP_ALIGNMENT);
    x64_bind(generator->code, info->label);
    if (holds_its_edge(block)) {
        const IrBlock *from = block->predecessors.items[0];
        if (block->first->op == IR_CATCH) x64_emit_restores(generator, from->last);
        emit_edge(generator, from, block);
    }
    emit_body(generator, block);
}

static void forward_if_empty(Generator *generator, IrBlock *block) {
    const IrValue *before = block->last->previous;
    if (block->last->op != IR_JUMP || (before && before->op != IR_PHI)) return;
    IrBlock *to = block->successors.items[0];
    if (holds_its_edge(block) && edge_has_code(generator, block->predecessors.items[0], block))
        return;
    if (!holds_its_edge(to) && edge_has_code(generator, block, to)) return;
    if (destination(generator, to) != block)
        block_info(generator, block)->forward = destination(generator, to);
}

static void align_loops(Generator *generator) {
    IrBlocks blocks = generator->function->blocks;
    IR_EACH_BLOCK (block, blocks)
        if (block->is_loop_header && frequency_of(block) >= ALIGNED_FREQUENCY)
            block_info(generator, block)->is_aligned = true;
    IR_EACH_BLOCK (block, blocks)
        if (block_info(generator, block)->is_aligned && block->outer_loop)
            block_info(generator, block->outer_loop)->is_aligned = false;
}

void x64_emit_function(Generator *generator) {
    IrBlocks blocks = generator->function->blocks;
    x64_reset(generator->code);
    generator->start = x64_here(generator->code);
    for (uint32_t i = blocks.count; i--;) {
        generator->blocks[i].label = x64_label(generator->code);
        if (i) forward_if_empty(generator, blocks.items[i]);
    }
    if (generator->optimizes) align_loops(generator);
    for (uint32_t i = 0, next; i < blocks.count; i = next) {
        for (next = i + 1; next < blocks.count && generator->blocks[next].forward;) next++;
        generator->next_block = next < blocks.count ? blocks.items[next] : NULL;
        emit_block(generator, blocks.items[i]);
    }
}

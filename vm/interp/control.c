/* The ends of blocks: jumps with the moves of their phis, branches, returns and throws. */
#include "vm/interp/writer.h"

enum { MOST_EMPTY_BLOCKS_SKIPPED = 8 };

static bool needs_moves(const Writer *writer, const IrBlock *from, const IrBlock *to) {
    if (to->first->op != IR_PHI) return false;
    uint32_t edge = ir_predecessor_index(to, from);
    IR_EACH_PHI (phi, to)
        if (writer_register(writer, phi) != writer_register(writer, phi->operands[edge]))
            return true;
    return false;
}

static const IrValue *after_phis(const IrBlock *block) {
    const IrValue *value = block->first;
    while (value->op == IR_PHI) value = value->next;
    return value;
}

static bool is_plain_jump(const Writer *writer, const IrValue *value) {
    return value->op == IR_JUMP &&
           !needs_moves(writer, value->block, value->block->successors.items[0]);
}

/* An endless or very long run of empty blocks keeps its jumps. */
const IrBlock *control_destination(const Writer *writer, const IrBlock *block) {
    const IrBlock *destination = block;
    for (int i = 0; i < MOST_EMPTY_BLOCKS_SKIPPED; i++) {
        if (!is_plain_jump(writer, after_phis(destination))) return destination;
        destination = destination->successors.items[0];
    }
    return block;
}

static const IrValue *branch_opening(const Writer *writer, const IrBlock *block) {
    block = control_destination(writer, block);
    const IrValue *first = after_phis(block);
    return first->op == IR_BRANCH && block != writer->next_block ? first : NULL;
}

const IrValue *control_branch_after(const Writer *writer, const IrValue *value) {
    const IrValue *next = value->next;
    if (!next || next->op == IR_BRANCH) return next;
    if (!is_plain_jump(writer, next)) return NULL;
    return branch_opening(writer, value->block->successors.items[0]);
}

void control_go_to(Writer *writer, const IrBlock *block) {
    if (control_destination(writer, block) == writer->next_block) return;
    writer_emit(writer, DO_JUMP, WORDS(0));
    writer_aim(writer, 0, block);
}

Fork control_fork(const Writer *writer, const IrValue *branch) {
    const IrBlock *yes = branch->block->successors.items[0];
    const IrBlock *no = branch->block->successors.items[1];
    bool is_reversed =
        control_destination(writer, no) != writer->next_block &&
        (control_destination(writer, yes) == writer->next_block || no->frequency > yes->frequency);
    if (!is_reversed) return (Fork){branch->condition, yes, no};
    return (Fork){ir_negate(branch->condition, branch->operands[0]->type), no, yes};
}

void control_end_fork(Writer *writer, Fork fork) {
    writer_aim(writer, 0, fork.taken);
    control_go_to(writer, fork.otherwise);
}

static void translate_branch(Writer *writer, const IrValue *branch) {
    Fork fork = control_fork(writer, branch);
    translate_test(writer, TEST_BRANCH, fork.condition, 0, branch);
    control_end_fork(writer, fork);
}

/* ---- The moves of an edge, which take place all at once ---- */

typedef struct Move {
    Word to, from;
} Move;

typedef VECTOR(Move) Moves;

static bool is_read_by(const Moves *moves, Word wanted) {
    for (uint32_t i = 0; i < moves->count; i++)
        if (moves->items[i].from == wanted) return true;
    return false;
}

/* What is left when no move can go first is cycles; saving one register opens one of them. */
static Moves order_moves(Writer *writer, Moves pending) {
    Moves ordered = {0};
    while (pending.count) {
        uint32_t before = pending.count;
        for (uint32_t i = pending.count; i-- > 0;) {
            if (is_read_by(&pending, pending.items[i].to)) continue;
            VECTOR_PUSH(writer->arena, &ordered, pending.items[i]);
            pending.items[i] = VECTOR_LAST(&pending);
            pending.count--;
        }
        if (pending.count < before) continue;
        Word saved = writer_scratch(writer);
        VECTOR_PUSH(writer->arena, &ordered, (Move){saved, pending.items[0].from});
        pending.items[0].from = saved;
    }
    return ordered;
}

static void move_to_phis(Writer *writer, const IrBlock *from, const IrBlock *to) {
    if (to->first->op != IR_PHI) return;
    uint32_t edge = ir_predecessor_index(to, from);
    Moves moves = {0};
    IR_EACH_PHI (phi, to) {
        Move move = {writer_register(writer, phi), writer_register(writer, phi->operands[edge])};
        if (move.from && move.from != move.to) VECTOR_PUSH(writer->arena, &moves, move);
    }
    moves = order_moves(writer, moves);
    for (uint32_t i = 0; i < moves.count; i += 2) {
        const Move *move = &moves.items[i];
        bool is_pair = i + 1 < moves.count;
        writer_emit(writer, is_pair ? DO_MOVE_TWO : DO_MOVE, WORDS(move->to, move->from));
        if (is_pair) writer_words(writer, WORDS(move[1].to, move[1].from));
    }
    IR_EACH_PHI (phi, to)
        if (!phi->operands[edge]->block)
            writer_load(writer, writer_register(writer, phi), phi->operands[edge]);
}

/* A jump to a branch, as at the end of a loop, becomes a copy of that branch. */
static void translate_jump(Writer *writer, const IrBlock *from) {
    const IrBlock *to = from->successors.items[0];
    move_to_phis(writer, from, to);
    const IrValue *branch = branch_opening(writer, to);
    if (branch) translate_branch(writer, branch);
    else control_go_to(writer, to);
}

static void translate_switch(Writer *writer, const IrValue *value) {
    const IrBlocks *targets = &value->block->successors;
    writer_emit(writer, DO_SWITCH,
                WORDS(writer_use(writer, value->operands[0]), (Word)targets->count - 1));
    for (uint32_t i = 0; i < targets->count; i++) {
        writer_words(writer, WORDS(0));
        writer_aim(writer, 2 + i, targets->items[i]);
    }
}

static void translate_return(Writer *writer, const IrValue *value) {
    if (!value->operand_count) writer_emit(writer, DO_RETURN_IMMEDIATE, WORDS(0));
    else
        writer_emit(writer, DO_RETURN + is_immediate(value->operands[0]),
                    WORDS(writer_use_either(writer, value->operands[0])));
}

static void translate_throw(Writer *writer, const IrValue *value, Raising raising) {
    writer_emit(writer, DO_THROW, WORDS(writer_use(writer, value->operands[0]), raising));
    writer_stop(writer, value);
}

void control_translate(Writer *writer, const IrValue *end) {
    switch (end->op) {
    case IR_JUMP: translate_jump(writer, end->block); break;
    case IR_BRANCH: translate_branch(writer, end); break;
    case IR_SWITCH: translate_switch(writer, end); break;
    case IR_RETURN: translate_return(writer, end); break;
    case IR_THROW: translate_throw(writer, end, RAISING_THROW); break;
    case IR_RETHROW: translate_throw(writer, end, RAISING_RETHROW); break;
    case IR_RESUME: translate_throw(writer, end, RAISING_RESUME); break;
    default: writer_begin(writer, DO_UNREACHABLE); break;
    }
}

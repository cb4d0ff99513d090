/* Moves that must seem to happen at once: phis, arguments and the edges between regions. */
#include "vm/x64/generator.h"

static void add(Generator *generator, Move move) {
    if (move.to != move.from) VECTOR_PUSH(generator->arena, &generator->moves.list, move);
}

void x64_add_move_from(Generator *generator, Home to, Place source) {
    add(generator, (Move){to, source.kind == IN_REGISTER ? source.base : NO_HOME, source});
}

void x64_add_move(Generator *generator, Home to, const IrValue *value, const IrBlock *block) {
    const Web *web = x64_web(generator, value, block);
    if (web) add(generator, (Move){to, web->home, x64_place_of_home(generator, web->home)});
    else x64_add_move_from(generator, to, x64_place(generator, value));
}

/* Makes the move, if nothing still reads its destination, and then those that waited for it. */
static void emit_chain(Generator *generator, Move *move) {
    Moves *moves = &generator->moves;
    while (move->to != NO_HOME && !moves->readers[move->to]) {
        x64_move(generator->code, x64_place_of_home(generator, move->to), move->source);
        moves->writers[move->to] = 0;
        move->to = NO_HOME;
        if (move->from == NO_HOME || --moves->readers[move->from] || !moves->writers[move->from])
            return;
        move = &moves->list.items[moves->writers[move->from] - 1];
    }
}

static void break_cycle(Generator *generator, Move *move) {
    Moves *moves = &generator->moves;
    Home freed = move->from;
    x64_load(generator->code, 8, R11, move->source);
    *move = (Move){move->to, NO_HOME, in_register(R11)};
    moves->readers[freed]--;
    emit_chain(generator, &moves->list.items[moves->writers[freed] - 1]);
}

void x64_emit_moves(Generator *generator) {
    Moves *moves = &generator->moves;
    Move *list = moves->list.items;
    uint32_t count = moves->list.count;
    for (uint32_t i = 0; i < count; i++) {
        moves->writers[list[i].to] = i + 1;
        if (list[i].from != NO_HOME) moves->readers[list[i].from]++;
    }
    for (uint32_t i = 0; i < count; i++) emit_chain(generator, &list[i]);
    for (uint32_t i = 0; i < count; i++)
        if (list[i].to != NO_HOME) break_cycle(generator, &list[i]);
    moves->list.count = 0;
}

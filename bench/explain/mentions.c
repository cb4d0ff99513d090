/* An index of where each method is called and each field is loaded, built at the first question. */
#include "bench/explain/flow.h"

enum { MOST_MENTIONS = 32 };

typedef struct Mention {
    Token method;
    uint32_t offset;
} Mention;

typedef VECTOR(Mention) Mentions;

static void note_mention(Assembly *assembly, Token member, Mention mention) {
    Arena *arena = assembly->model->arena;
    Definition found = model_member(assembly, member);
    if (found.assembly != assembly) return;
    Mentions *mentions = map_get(&assembly->mentions, found.token);
    if (!mentions)
        map_put(arena, &assembly->mentions, found.token, mentions = ARENA_NEW(arena, Mentions));
    if (mentions->count < MOST_MENTIONS) VECTOR_PUSH(arena, mentions, mention);
}

static void index_method(Assembly *assembly, Token method) {
    MethodBody body;
    IlInstruction instruction;
    if (!body_read(assembly->image, method, &body)) return;
    for (uint32_t offset = 0;
         offset < body.code.length && !body_decode(&body, offset, &instruction);
         offset = instruction.next) {
        Opcode opcode = instruction.canonical;
        if (opcode == OP_CALL || opcode == OP_CALLVIRT || opcode == OP_NEWOBJ || opcode == OP_LDFLD)
            note_mention(assembly, instruction.token, (Mention){method, offset});
    }
}

Calls mentions_of(Assembly *assembly, Token definition) {
    if (!assembly->knows_mentions)
        TOKEN_EACH (method, image_rows(assembly->image, TABLE_METHOD))
            index_method(assembly, method);
    assembly->knows_mentions = true;
    const Mentions *mentions = map_get(&assembly->mentions, definition);
    Calls found = {0};
    for (uint32_t i = 0; mentions && i < mentions->count; i++) {
        Function *function = model_function(assembly, mentions->items[i].method);
        VECTOR_PUSH(
            &assembly->model->scratch, &found,
            (Call){function, flow_step_at(function_flow(function), mentions->items[i].offset)});
    }
    return found;
}

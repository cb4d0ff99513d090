#include "vm/image/opcodes.h"

#include "vm/base/table.h"

const OpInfo op_info[OP_COUNT] = {
#define OP(id, text, code, operand, pops, pushes, flow, canonical, implied, element) \
    {text,                                                                           \
     implied,                                                                        \
     code,                                                                           \
     OPERAND_##operand,                                                              \
     OP_STACK_##pops,                                                                \
     OP_STACK_##pushes,                                                              \
     OP_FLOW_##flow,                                                                 \
     OP_##canonical,                                                                 \
     ELEMENT_##element},
#include "vm/image/opcodes.def"
#undef OP
};

Opcode opcode_from_code(uint32_t code) {
    switch (code) {
#define OP(id, text, value, operand, pops, pushes, flow, canonical, implied, element) \
    case value:                                                                       \
        return OP_##id;
#include "vm/image/opcodes.def"
#undef OP
    default: return OP_COUNT;
    }
}

/* The element whose instruction serves where an element has none of its own. */
static ElementType stand_in(ElementType element) {
    switch (element) {
    case ELEMENT_BOOLEAN: return ELEMENT_U1;
    case ELEMENT_CHAR: return ELEMENT_U2;
    case ELEMENT_U1: return ELEMENT_I1;
    case ELEMENT_U2: return ELEMENT_I2;
    case ELEMENT_U4: return ELEMENT_I4;
    case ELEMENT_U8: return ELEMENT_I8;
    case ELEMENT_U: return ELEMENT_I;
    case ELEMENT_PTR:
    case ELEMENT_FNPTR: return ELEMENT_U;
    case ELEMENT_STRING:
    case ELEMENT_CLASS:
    case ELEMENT_ARRAY:
    case ELEMENT_SZARRAY: return ELEMENT_OBJECT;
    default: return ELEMENT_END;
    }
}

static Opcode typed_form(Opcode canonical, ElementType element) {
    enum { UNTYPED = 1 << 16 }; /* these get keys of their own, since no case may stand twice */
    switch (canonical << 8 | element) {
#define OP(id, text, code, operand, pops, pushes, flow, general, implied, type) \
    case (int)ELEMENT_##type ? OP_##general << 8 | ELEMENT_##type:              \
        UNTYPED + OP_##id : return OP_##id;
#include "vm/image/opcodes.def"
#undef OP
    default: return OP_COUNT;
    }
}

Opcode opcode_for_element(Opcode canonical, ElementType element) {
    for (; element != ELEMENT_END; element = stand_in(element))
        if (typed_form(canonical, element) != OP_COUNT) return typed_form(canonical, element);
    return OP_COUNT;
}

struct OpcodeNames {
    TextMap infos;
};

static const struct {
    char text[12];
    Opcode opcode;
} aliases[] = {
    {"brnull", OP_BRFALSE},     {"brnull.s", OP_BRFALSE_S},  {"brzero", OP_BRFALSE},
    {"brzero.s", OP_BRFALSE_S}, {"brinst", OP_BRTRUE},       {"brinst.s", OP_BRTRUE_S},
    {"ldind.u8", OP_LDIND_I8},  {"ldelem.u8", OP_LDELEM_I8}, {"ldelem.any", OP_LDELEM},
    {"stelem.any", OP_STELEM},  {"endfault", OP_ENDFINALLY}, {"ldc.i4.M1", OP_LDC_I4_M1},
};

const OpcodeNames *opcode_names(Arena *arena) {
    OpcodeNames *names = ARENA_NEW(arena, OpcodeNames);
    for (const OpInfo *info = op_info; info < op_info + OP_COUNT; info++)
        text_map_put(arena, &names->infos, text_of(info->text), (void *)info);
    for (size_t i = 0; i < COUNT_OF(aliases); i++)
        text_map_put(arena, &names->infos, text_of(aliases[i].text),
                     (void *)&op_info[aliases[i].opcode]);
    return names;
}

Opcode opcode_from_text(const OpcodeNames *names, Text text) {
    const OpInfo *info = text_map_get(&names->infos, text);
    return info ? (Opcode)(info - op_info) : OP_COUNT;
}

/* The opcode table, and the choice between short and long forms. */
#include "tests/unit/image_sample.h"

static void check_opcodes(Arena *arena) {
    const OpcodeNames *names = opcode_names(arena);
    for (Opcode opcode = 0; opcode < OP_COUNT; opcode++) {
        const OpInfo *info = &op_info[opcode];
        CHECK(opcode_from_code(info->code) == opcode);
        CHECK(opcode_from_text(names, text_of(info->text)) == opcode);
        CHECK(op_info[info->canonical].canonical == info->canonical);
        CHECK(!info->element || opcode_for_element(info->canonical, info->element) == opcode);
    }
    CHECK(opcode_from_text(names, TEXT("endfault")) == OP_ENDFINALLY);
    CHECK(opcode_from_code(0x24) == OP_COUNT);
    CHECK(opcode_for_element(OP_LDOBJ, ELEMENT_CHAR) == OP_LDIND_U2);
    CHECK(opcode_for_element(OP_STELEM, ELEMENT_BOOLEAN) == OP_STELEM_I1);
    CHECK(opcode_for_element(OP_LDELEM, ELEMENT_VALUETYPE) == OP_COUNT);
}

static Token add_method(ImageBuilder *builder) {
    return builder_method(builder, GLOBAL_TYPE_TOKEN, METHOD_FLAG_STATIC, 0, TEXT("M"),
                          sample_signature(builder, SIGNATURE_METHOD, false, ELEMENT_VOID, 0));
}

static void emit_nops(Code *code, uint32_t count) {
    while (count--) code_emit(code, OP_NOP);
}

/* A forward branch over a backward one to the start, which is `gap` bytes after it. */
static Code *crossed_branches(Arena *arena, ImageBuilder *builder, CodeForms forms, uint32_t gap) {
    Code *code = code_new(arena, builder, forms);
    CodeLabel start = code_label(code), end = code_label(code);
    code_place(code, start);
    code_emit_branch(code, OP_BR_S, end);
    emit_nops(code, gap);
    code_emit_branch(code, OP_LEAVE_S, start);
    code_place(code, end);
    code_emit(code, OP_RET);
    return code;
}

static void check_reach(Arena *arena) {
    ImageBuilder *builder = builder_new(arena, "reach");
    Code *code = crossed_branches(arena, builder, CODE_SHORTEST, 124);
    CHECK(!code_finish(code, add_method(builder), (CodeHeader){0}).reason);
    CHECK(code_offset(code, code_count(code)) == 2 + 124 + 2 + 1);
    /* Now the second is too far, and its growth pushes the first out of reach. */
    code = crossed_branches(arena, builder, CODE_SHORTEST, 125);
    CHECK(!code_finish(code, add_method(builder), (CodeHeader){0}).reason);
    CHECK(code_offset(code, code_count(code)) == 5 + 125 + 5 + 1);
    code = crossed_branches(arena, builder, CODE_EXACT, 125);
    CodeFailure failure = code_finish(code, add_method(builder), (CodeHeader){0});
    CHECK(failure.reason && failure.instruction == 126);
    builder_free(builder);
}

static const struct {
    Opcode canonical;
    int32_t value;
    Opcode shortest;
} forms[] = {
    {OP_LDC_I4, -1, OP_LDC_I4_M1}, {OP_LDC_I4, 8, OP_LDC_I4_8}, {OP_LDC_I4, -128, OP_LDC_I4_S},
    {OP_LDC_I4, 128, OP_LDC_I4},   {OP_LDARG, 3, OP_LDARG_3},   {OP_LDLOC, 255, OP_LDLOC_S},
    {OP_LDLOCA, 0, OP_LDLOCA_S},   {OP_LDLOC, 256, OP_LDLOC},   {OP_LDC_I8, -5, OP_LDC_I8},
    {OP_STLOC, 65000, OP_STLOC},
};

static void check_forms(Arena *arena) {
    ImageBuilder *builder = builder_new(arena, "forms");
    Token method = add_method(builder);
    Code *code = code_new(arena, builder, CODE_SHORTEST);
    CodeLabel targets[] = {code_label(code), code_label(code)};
    code_place(code, targets[0]);
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        code_emit_integer(code, forms[i].canonical, forms[i].value);
    code_emit_switch(code, targets, 2);
    code_place(code, targets[1]);
    code_emit_real(code, OP_LDC_R4, 1.5);
    CHECK(!code_finish(code, method, (CodeHeader){0}).reason);
    ImageFiles files;
    CHECK(!builder_write(builder, arena, NULL, &files));
    builder_free(builder);

    const char *reason;
    MethodBody body;
    CHECK(body_read(image_open(arena, files.assembly, IMAGE_UNTRUSTED, &reason), method, &body));
    CHECK(body.max_stack == 9);
    IlInstruction read = {0};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        CHECK(!body_decode(&body, read.next, &read) && read.opcode == forms[i].shortest);
        CHECK(read.canonical == forms[i].canonical && read.integer == forms[i].value);
    }
    CHECK(!body_decode(&body, read.next, &read) && read.target_count == 2);
    CHECK(il_target(&read, 0) == 0 && il_target(&read, 1) == read.next);
    CHECK(!body_decode(&body, read.next, &read) && read.real == 1.5);
    CHECK(body_decode(&body, read.next, &read));
}

int main(void) {
    Arena arena = {0};
    check_opcodes(&arena);
    check_reach(&arena);
    check_forms(&arena);
    arena_free(&arena);
    return 0;
}

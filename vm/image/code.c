/* Collects a method's instructions, chooses their forms, and writes the body. */
#include "vm/image/code_state.h"

enum {
    LARGEST_CODE = 256 * 1024 * 1024,
    MOST_CLAUSES = (0xFFFFFF - SECTION_HEADER_SIZE) / FAT_CLAUSE_SIZE,
    MOST_SMALL_CLAUSES = (0xFF - SECTION_HEADER_SIZE) / SMALL_CLAUSE_SIZE,
    SHORT_REACH = 128,
};

Code *code_new(Arena *arena, ImageBuilder *builder, CodeForms forms) {
    Code *code = ARENA_NEW(arena, Code);
    *code = (Code){.arena = arena, .builder = builder, .forms = forms};
    code_open_scope(code);
    return code;
}

uint32_t code_count(const Code *code) {
    return code->instructions.count;
}

uint32_t code_offset(const Code *code, uint32_t instruction) {
    return instruction < code_count(code) ? code->instructions.items[instruction].offset
                                          : code->size;
}

CodeLabel code_label(Code *code) {
    VECTOR_PUSH(code->arena, &code->label_places, CODE_UNPLACED);
    return code->label_places.count;
}

void code_place(Code *code, CodeLabel label) {
    assert(code->label_places.items[label - 1] == CODE_UNPLACED);
    code->label_places.items[label - 1] = code_count(code);
}

void code_add_clause(Code *code, ExceptionClause clause) {
    VECTOR_PUSH(code->arena, &code->clauses, clause);
}

static void append(Code *code, Opcode opcode, uint64_t operand) {
    VECTOR_PUSH(code->arena, &code->instructions, (CodeInstruction){opcode, .operand = operand});
}

void code_emit(Code *code, Opcode opcode) {
    assert(op_info[opcode].operand == OPERAND_NONE);
    code->allocates_on_stack |= opcode == OP_LOCALLOC;
    append(code, opcode, 0);
}

/* `zero` is the form that implies 0, and those for 1 to 3 follow it. */
static Opcode variable_form(Opcode zero, Opcode narrow, Opcode wide, int64_t number) {
    if (zero != OP_COUNT && number < 4) return (Opcode)(zero + number);
    return number <= UINT8_MAX ? narrow : wide;
}

static Opcode shortest_form(Opcode opcode, int64_t value) {
    switch (opcode) {
    case OP_LDARG: return variable_form(OP_LDARG_0, OP_LDARG_S, opcode, value);
    case OP_LDLOC: return variable_form(OP_LDLOC_0, OP_LDLOC_S, opcode, value);
    case OP_STLOC: return variable_form(OP_STLOC_0, OP_STLOC_S, opcode, value);
    case OP_STARG: return variable_form(OP_COUNT, OP_STARG_S, opcode, value);
    case OP_LDARGA: return variable_form(OP_COUNT, OP_LDARGA_S, opcode, value);
    case OP_LDLOCA: return variable_form(OP_COUNT, OP_LDLOCA_S, opcode, value);
    case OP_LDC_I4:
        value = (int32_t)value;
        if (value >= -1 && value <= 8) return (Opcode)(OP_LDC_I4_0 + value);
        return value >= INT8_MIN && value <= INT8_MAX ? OP_LDC_I4_S : opcode;
    default: return opcode;
    }
}

void code_emit_integer(Code *code, Opcode opcode, int64_t value) {
    OperandKind operand = op_info[opcode].operand;
    assert(operand > OPERAND_NONE && operand < OPERAND_TARGET8);
    if (operand >= OPERAND_ARGUMENT8 && value > UINT16_MAX)
        code->builder->passed_limit = "a method has more than 65,535 locals or parameters";
    if (code->forms == CODE_SHORTEST) opcode = shortest_form(opcode, value);
    append(code, opcode, (uint64_t)value);
}

void code_emit_real(Code *code, Opcode opcode, double value) {
    assert(opcode == OP_LDC_R4 || opcode == OP_LDC_R8);
    append(code, opcode,
           element_bits_of_real(value, opcode == OP_LDC_R4 ? ELEMENT_R4 : ELEMENT_R8));
}

void code_emit_token(Code *code, Opcode opcode, Token token) {
    assert(operand_is_token(op_info[opcode].operand) && token);
    append(code, opcode, token);
}

static void append_branch(Code *code, Opcode opcode, const CodeLabel *targets, uint32_t count) {
    VECTOR_PUSH(code->arena, &code->instructions,
                (CodeInstruction){opcode, .targets = {code->targets.count, count}});
    for (uint32_t i = 0; i < count; i++) VECTOR_PUSH(code->arena, &code->targets, targets[i]);
}

/* The short branches are numbered in the same order as the long ones. */
static Opcode short_branch(Opcode opcode) {
    opcode = op_info[opcode].canonical;
    return opcode == OP_LEAVE ? OP_LEAVE_S : (Opcode)(opcode - OP_BR + OP_BR_S);
}

void code_emit_branch(Code *code, Opcode opcode, CodeLabel target) {
    assert(op_info[op_info[opcode].canonical].operand == OPERAND_TARGET32);
    append_branch(code, code->forms == CODE_SHORTEST ? short_branch(opcode) : opcode, &target, 1);
}

void code_emit_switch(Code *code, const CodeLabel *targets, uint32_t count) {
    append_branch(code, OP_SWITCH, targets, count);
}

/* Layout */

static size_t instruction_size(const CodeInstruction *instruction) {
    const OpInfo *info = &op_info[instruction->opcode];
    size_t size = (info->code > UINT8_MAX ? 2 : 1) + operand_size(info->operand);
    return instruction->opcode == OP_SWITCH ? size + 4 * (size_t)instruction->targets.count : size;
}

static bool falls_short(const Code *code, uint32_t index) {
    const CodeInstruction *instructions = code->instructions.items;
    if (op_info[instructions[index].opcode].operand != OPERAND_TARGET8) return false;
    uint32_t next = index + 1, target = code_target_place(code, &instructions[index], 0);
    bool is_forward = target >= next;
    size_t reach = is_forward ? SHORT_REACH - 1 : SHORT_REACH, distance = 0;
    uint32_t end = is_forward ? target : next;
    for (uint32_t i = is_forward ? next : target; i < end && distance <= reach; i++)
        distance += instruction_size(&instructions[i]);
    return distance > reach;
}

/* Branches start short and grow at most once. A growth can push out of reach only the short
   branches near it, so stepping back that far keeps the time linear. */
static CodeFailure size_branches(Code *code) {
    for (uint32_t index = 0; index < code_count(code);) {
        if (!falls_short(code, index)) {
            index++;
            continue;
        }
        if (code->forms == CODE_EXACT)
            return (CodeFailure){"the target is too far for a short branch", index};
        CodeInstruction *branch = &code->instructions.items[index];
        branch->opcode = op_info[branch->opcode].canonical;
        index = index > SHORT_REACH ? index - SHORT_REACH : 0;
    }
    return (CodeFailure){0};
}

static CodeFailure assign_offsets(Code *code) {
    size_t offset = 0;
    for (uint32_t index = 0; index < code_count(code); index++) {
        code->instructions.items[index].offset = (uint32_t)offset;
        offset += instruction_size(&code->instructions.items[index]);
        if (offset > LARGEST_CODE) return (CodeFailure){"the method is larger than 256 MB", index};
    }
    code->size = (uint32_t)offset;
    return (CodeFailure){0};
}

static CodeFailure check_clauses(const Code *code) {
    if (code->clauses.count > MOST_CLAUSES)
        return (CodeFailure){"the method has too many exception clauses", 0};
    for (uint32_t i = 0; i < code->clauses.count; i++) {
        const ExceptionClause *clause = &code->clauses.items[i];
        const CodeLabel ranges[][2] = {{clause->try_start, clause->try_end},
                                       {clause->handler_start, clause->handler_end}};
        for (size_t range = 0; range < COUNT_OF(ranges); range++) {
            uint32_t end = code_label_place(code, ranges[range][1]);
            if (end < code_label_place(code, ranges[range][0]))
                return (CodeFailure){"a try block or handler ends before it starts", end};
        }
    }
    return (CodeFailure){0};
}

/* Writing */

static void write_instruction(const Code *code, uint32_t index) {
    ImageBuilder *builder = code->builder;
    Buffer *output = &builder->section;
    const CodeInstruction *instruction = &code->instructions.items[index];
    const OpInfo *info = &op_info[instruction->opcode];
    if (info->code > UINT8_MAX) buffer_byte(output, TWO_BYTE_OPCODE);
    buffer_byte(output, info->code & UINT8_MAX);
    if (info->operand == OPERAND_NONE) return;
    uint32_t size = operand_size(info->operand), target_count = code_target_count(instruction);
    TableId table = token_table((Token)instruction->operand);
    if (operand_is_token(info->operand) && (table == TABLE_FIELD || table == TABLE_METHOD))
        VECTOR_PUSH(builder->arena, &builder->member_operands, (uint32_t)output->length);
    if (info->operand == OPERAND_SWITCH) buffer_integer(output, target_count, size);
    else if (!target_count) buffer_integer(output, instruction->operand, size);
    for (uint32_t i = 0; i < target_count; i++) {
        uint32_t target = code_offset(code, code_target_place(code, instruction, i));
        buffer_integer(output, target - code_offset(code, index + 1), size);
    }
}

static uint32_t label_offset(const Code *code, CodeLabel label) {
    return code_offset(code, code_label_place(code, label));
}

static bool range_is_small(const Code *code, CodeLabel start, CodeLabel end) {
    return label_offset(code, start) <= UINT16_MAX &&
           label_offset(code, end) - label_offset(code, start) <= UINT8_MAX;
}

static void write_range(const Code *code, CodeLabel start, CodeLabel end, bool is_small) {
    Buffer *output = &code->builder->section;
    buffer_integer(output, label_offset(code, start), is_small ? 2 : 4);
    buffer_integer(output, label_offset(code, end) - label_offset(code, start), is_small ? 1 : 4);
}

static void write_clauses(const Code *code) {
    const ExceptionClause *clauses = code->clauses.items;
    uint32_t count = code->clauses.count;
    bool is_small = count <= MOST_SMALL_CLAUSES;
    for (uint32_t i = 0; i < count && is_small; i++)
        is_small = range_is_small(code, clauses[i].try_start, clauses[i].try_end) &&
                   range_is_small(code, clauses[i].handler_start, clauses[i].handler_end);
    Buffer *output = &code->builder->section;
    buffer_align(output, 4);
    buffer_byte(output, SECTION_CLAUSES | (is_small ? 0 : SECTION_FAT));
    buffer_integer(
        output, SECTION_HEADER_SIZE + count * (is_small ? SMALL_CLAUSE_SIZE : FAT_CLAUSE_SIZE), 3);
    for (const ExceptionClause *clause = clauses; clause < clauses + count; clause++) {
        buffer_integer(output, clause->kind, is_small ? 2 : 4);
        write_range(code, clause->try_start, clause->try_end, is_small);
        write_range(code, clause->handler_start, clause->handler_end, is_small);
        buffer_integer(output,
                       clause->kind == CLAUSE_FILTER ? label_offset(code, clause->filter_start)
                                                     : clause->catch_type,
                       4);
    }
}

/* A tiny header implies a stack of 8 and no zeroing, so it must lose nothing that was asked for. */
static bool suits_tiny_header(const Code *code, CodeHeader header) {
    bool zeroing_shows = code->forms == CODE_EXACT || code->allocates_on_stack;
    return code->size < BODY_TINY_CODE_LIMIT && !header.locals && !code->clauses.count &&
           !(header.init_locals && zeroing_shows) &&
           (header.has_max_stack ? header.max_stack == BODY_TINY_STACK
                                 : header.max_stack <= BODY_TINY_STACK);
}

static void write_header(const Code *code, Token method, CodeHeader header) {
    Buffer *output = &code->builder->section;
    bool is_tiny = suits_tiny_header(code, header);
    if (!is_tiny) buffer_align(output, 4);
    builder_set(code->builder, method, COLUMN_METHOD_RVA, (uint32_t)output->length);
    if (is_tiny) {
        buffer_integer(output, code->size << 2 | BODY_TINY, 1);
        return;
    }
    buffer_integer(output,
                   BODY_FAT_HEADER_SIZE / 4 << 12 | BODY_FAT |
                       (header.init_locals ? BODY_INIT_LOCALS : 0) |
                       (code->clauses.count ? BODY_HAS_SECTIONS : 0),
                   2);
    buffer_integer(output, header.max_stack, 2);
    buffer_integer(output, code->size, 4);
    buffer_integer(output, header.locals, 4);
}

CodeFailure code_finish(Code *code, Token method, CodeHeader header) {
    CodeFailure failure = size_branches(code);
    if (!failure.reason) failure = assign_offsets(code);
    if (!failure.reason) failure = check_clauses(code);
    if (failure.reason) return failure;
    uint32_t needed = code_max_stack(code);
    if (!header.has_max_stack || header.max_stack < needed) header.max_stack = needed;
    if (header.max_stack > UINT16_MAX)
        return (CodeFailure){"the evaluation stack is deeper than 65,535", 0};

    write_header(code, method, header);
    for (uint32_t index = 0; index < code_count(code); index++) write_instruction(code, index);
    if (code->clauses.count) write_clauses(code);
    code_write_debug(code, method, header.locals);
    return failure;
}

#include "vm/image/body.h"

#include "vm/image/format.h"

static size_t clause_size(const MethodBody *body) {
    return body->fat_clauses ? FAT_CLAUSE_SIZE : SMALL_CLAUSE_SIZE;
}

static void read_clause_section(Cursor *cursor, MethodBody *body) {
    uint32_t header = cursor_u32(cursor);
    if ((header & 0xFF & ~(uint32_t)SECTION_FAT) != SECTION_CLAUSES) cursor_fail(cursor);
    body->fat_clauses = header & SECTION_FAT;
    /* Some writers leave the header out of the size; dividing is right for both. */
    uint32_t size = body->fat_clauses ? header >> 8 : header >> 8 & 0xFF;
    body->clause_count = (uint32_t)(size / clause_size(body));
    body->clauses = cursor_bytes(cursor, body->clause_count * clause_size(body)).data;
}

static void read_fat_body(Cursor *cursor, uint32_t rva, MethodBody *body) {
    uint32_t flags = cursor_u16(cursor);
    if ((flags & BODY_FORMAT_MASK) != BODY_FAT || (flags >> 12) * 4 != BODY_FAT_HEADER_SIZE)
        cursor_fail(cursor);
    body->init_locals = flags & BODY_INIT_LOCALS;
    body->max_stack = cursor_u16(cursor);
    uint32_t code_size = cursor_u32(cursor);
    body->locals = cursor_u32(cursor);
    if (!token_row(body->locals)) body->locals = 0;
    body->code = cursor_bytes(cursor, code_size);
    if (!(flags & BODY_HAS_SECTIONS)) return;
    cursor_bytes(cursor, -(rva + code_size) % 4);
    read_clause_section(cursor, body);
}

const char *body_read_header(const Image *image, Token method, MethodBody *body) {
    *body = (MethodBody){0};
    uint32_t rva = image_cell(image, method, COLUMN_METHOD_RVA);
    uint32_t code_kind = image_cell(image, method, COLUMN_METHOD_IMPL_FLAGS) & IMPL_CODE_MASK;
    if (!rva || code_kind != IMPL_FLAG_IL) return NULL;
    body->image = image;
    Cursor cursor = {.rest = image_bytes_at(image, rva)};
    if (cursor.rest.length && (cursor.rest.data[0] & BODY_FORMAT_MASK) == BODY_TINY) {
        body->max_stack = BODY_TINY_STACK;
        body->code = cursor_bytes(&cursor, cursor_u8(&cursor) >> 2);
    } else {
        read_fat_body(&cursor, rva, body);
    }
    return cursor.failed ? "has a body that is malformed or cut short" : NULL;
}

bool body_read(const Image *image, Token method, MethodBody *body) {
    return !body_read_header(image, method, body) && body->image;
}

ExceptionClause body_clause(const MethodBody *body, uint32_t index) {
    assert(index < body->clause_count);
    Cursor cursor = {.rest = {body->clauses + index * clause_size(body), clause_size(body)}};
    size_t offset_size = body->fat_clauses ? 4 : 2, length_size = body->fat_clauses ? 4 : 1;
    ExceptionClause clause = {.kind = (ClauseKind)cursor_integer(&cursor, offset_size)};
    clause.try_start = (uint32_t)cursor_integer(&cursor, offset_size);
    clause.try_end = clause.try_start + (uint32_t)cursor_integer(&cursor, length_size);
    clause.handler_start = (uint32_t)cursor_integer(&cursor, offset_size);
    clause.handler_end = clause.handler_start + (uint32_t)cursor_integer(&cursor, length_size);
    if (clause.kind == CLAUSE_CATCH) clause.catch_type = cursor_u32(&cursor);
    if (clause.kind == CLAUSE_FILTER) clause.filter_start = cursor_u32(&cursor);
    return clause;
}

static SignatureKind kind_of_signature(const Image *image, Token token) {
    return signature_summary(image_signature(image, token)).kind;
}

/* What a token can be the operand of, besides ldtoken. */
static OperandKind operand_of_token(const Image *image, Token token) {
    if (image_user_string(image, token).data) return OPERAND_STRING;
    if (!image_has_row(image, token)) return OPERAND_NONE;
    switch (token_table(token)) {
    case TABLE_TYPE_DEF:
    case TABLE_TYPE_REF:
    case TABLE_TYPE_SPEC: return OPERAND_TYPE;
    case TABLE_FIELD: return OPERAND_FIELD;
    case TABLE_METHOD:
    case TABLE_METHOD_SPEC: return OPERAND_METHOD;
    case TABLE_MEMBER_REF:
        return kind_of_signature(image, token) == SIGNATURE_FIELD ? OPERAND_FIELD : OPERAND_METHOD;
    case TABLE_SIGNATURE:
        return signature_kind_is_method(kind_of_signature(image, token)) ? OPERAND_SIGNATURE
                                                                         : OPERAND_NONE;
    default: return OPERAND_NONE;
    }
}

static bool token_suits(const Image *image, Token token, OperandKind wanted) {
    OperandKind found = operand_of_token(image, token);
    if (wanted != OPERAND_TOKEN) return found == wanted;
    return found == OPERAND_TYPE || found == OPERAND_FIELD || found == OPERAND_METHOD;
}

static void read_operand(Cursor *cursor, OperandKind operand, IlInstruction *instruction) {
    uint32_t size = operand_size(operand);
    switch (operand) {
    case OPERAND_NONE: break;
    case OPERAND_INT8:
    case OPERAND_INT32:
    case OPERAND_INT64: instruction->integer = cursor_signed(cursor, size); break;
    case OPERAND_REAL32:
    case OPERAND_REAL64: {
        Cursor bits = *cursor;
        instruction->integer = (int64_t)cursor_integer(&bits, size);
        instruction->real = cursor_real(cursor, size);
        break;
    }
    case OPERAND_TARGET8:
    case OPERAND_TARGET32:
        instruction->target_count = 1;
        instruction->target = (uint32_t)cursor_signed(cursor, size);
        break;
    case OPERAND_SWITCH:
        instruction->target_count = cursor_u32(cursor);
        cursor_bytes(cursor, (size_t)instruction->target_count * 4);
        break;
    default:
        if (operand_is_token(operand)) instruction->token = cursor_u32(cursor);
        else instruction->integer = (int64_t)cursor_integer(cursor, size);
    }
}

const char *body_decode(const MethodBody *body, uint32_t offset, IlInstruction *instruction) {
    Cursor cursor = cursor_at(body->code, offset);
    uint32_t code = cursor_u8(&cursor);
    if (code == TWO_BYTE_OPCODE) code = code << 8 | cursor_u8(&cursor);
    Opcode opcode = opcode_from_code(code);
    if (opcode == OP_COUNT) return "unknown opcode";
    const OpInfo *info = &op_info[opcode];
    *instruction = (IlInstruction){
        .opcode = opcode,
        .canonical = info->canonical,
        .element = info->element,
        .offset = offset,
        .integer = info->implied,
        .operand = cursor.rest.data,
    };
    read_operand(&cursor, info->operand, instruction);
    if (cursor.failed) return "the code ends inside an instruction";
    instruction->next = (uint32_t)(body->code.length - cursor.rest.length);
    if (instruction->target_count) instruction->target += instruction->next;
    for (uint32_t i = 0; i < instruction->target_count; i++)
        if (il_target(instruction, i) >= body->code.length) return "a branch leaves the method";
    if (operand_is_token(info->operand) &&
        !token_suits(body->image, instruction->token, info->operand))
        return "the operand's token names nothing that this instruction can take";
    return NULL;
}

uint32_t il_target(const IlInstruction *instruction, uint32_t index) {
    assert(index < instruction->target_count);
    if (instruction->opcode != OP_SWITCH) return instruction->target;
    return instruction->next + load_u32(instruction->operand + 4 * ((size_t)index + 1));
}

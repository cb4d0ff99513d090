/* From finished IR to register code, one operation at a time. */
#include "vm/interp/writer.h"

enum { LARGEST_FRAME = 1 << 30, IR_TYPE_COUNT = IR_PTR + 1 };

/* The tables hold 0, which is DO_MOVE, where there is no instruction. */
static const uint16_t binary_instructions[IR_OP_COUNT][IR_TYPE_COUNT] = {
#define INTEGER(name, op, type, value) [IR_##op][IR_##type] = DO_##name,
#define REAL(name, op, type, operator) [IR_##op][IR_##type] = DO_##name,
#define CHECKED(name, op, type, builtin, Held) [IR_##op][IR_##type] = DO_##name,
#include "vm/interp/operations.def"
};

static const struct {
    uint8_t op, from, to;
    uint16_t instruction;
} unary_instructions[] = {
#define UNARY(name, op, from, to, value) {IR_##op, IR_##from, IR_##to, DO_##name},
#include "vm/interp/operations.def"
    {IR_BITCAST, IR_F32, IR_I32, DO_NARROW},
};

static const struct {
    uint16_t load, store;
} access_instructions[] = {
    [STORAGE_I8] = {DO_LOAD_I8_FIELD, DO_STORE_I8_FIELD},
    [STORAGE_U8] = {DO_LOAD_U8_FIELD, DO_STORE_I8_FIELD},
    [STORAGE_I16] = {DO_LOAD_I16_FIELD, DO_STORE_I16_FIELD},
    [STORAGE_U16] = {DO_LOAD_U16_FIELD, DO_STORE_I16_FIELD},
    [STORAGE_I32] = {DO_LOAD_I32_FIELD, DO_STORE_I32_FIELD},
    [STORAGE_F32] = {DO_LOAD_I32_FIELD, DO_STORE_I32_FIELD},
    [STORAGE_I64] = {DO_LOAD_I64_FIELD, DO_STORE_I64_FIELD},
    [STORAGE_F64] = {DO_LOAD_I64_FIELD, DO_STORE_I64_FIELD},
    [STORAGE_OBJECT] = {DO_LOAD_I64_FIELD, DO_STORE_I64_FIELD},
    [STORAGE_BYREF] = {DO_LOAD_I64_FIELD, DO_STORE_I64_FIELD},
};

/* ---- Arithmetic ---- */

static void translate_unary(Writer *writer, const IrValue *value) {
    IrValue *operand = value->operands[0];
    Word result = writer_register(writer, value);
    for (size_t i = 0; i < COUNT_OF(unary_instructions); i++) {
        if (unary_instructions[i].op != value->op || unary_instructions[i].from != operand->type ||
            unary_instructions[i].to != value->type)
            continue;
        writer_emit(writer, unary_instructions[i].instruction,
                    WORDS(result, writer_use(writer, operand)));
        return;
    }
    writer_load(writer, result, operand);
}

static void translate_binary(Writer *writer, const IrValue *value) {
    Instruction instruction = binary_instructions[value->op][value->type];
    assert(instruction);
    bool swaps = ir_has(value, TRAIT_COMMUTES) && value->operands[0]->op == IR_CONST;
    IrValue *a = value->operands[swaps], *b = value->operands[!swaps];
    bool takes_immediate =
        is_immediate(b) && !ir_is_float(value->type) && !ir_has(value, TRAIT_THROWS);
    Word first = writer_use(writer, a);
    writer_emit(writer, instruction + takes_immediate,
                WORDS(writer_register(writer, value), first,
                      takes_immediate ? (Word)b->integer : writer_use(writer, b)));
}

void translate_test(Writer *writer, Test test, IrCondition condition, Word first,
                    const IrValue *value) {
    bool swaps = value->operands[0]->op == IR_CONST;
    IrValue *a = value->operands[swaps], *b = value->operands[!swaps];
    Instruction instruction = test_instruction(test, swaps ? ir_swap(condition) : condition);
    Word left = writer_use(writer, a);
    if (!ir_is_float(a->type)) {
        writer_emit(writer, instruction + is_immediate(b),
                    WORDS(first, left, writer_use_either(writer, b)));
        return;
    }
    instruction += (a->type == IR_F32 ? DO_COMPARE_F32_EQ : DO_COMPARE_F64_EQ) - DO_COMPARE_EQ;
    writer_emit(writer, instruction, WORDS(first, left, writer_use(writer, b)));
}

static void translate_select(Writer *writer, const IrValue *value) {
    Word flag = writer_scratch(writer);
    translate_test(writer, TEST_COMPARE, value->condition, flag, value);
    Word chosen = writer_use(writer, value->operands[2]);
    writer_emit(writer, DO_SELECT,
                WORDS(writer_register(writer, value), flag, chosen,
                      writer_use(writer, value->operands[3])));
}

/* ---- Memory ---- */

static Memory memory_of(Writer *writer, const IrValue *access) {
    IrValue *base = access->operands[0], *index = ir_index(access);
    if (index) {
        Word start = writer_use(writer, base);
        return (Memory){
            PLACE_ELEMENT, 4, {start, access->offset, writer_use(writer, index), access->scale}};
    }
    if (base->op == IR_SLOT)
        return (Memory){
            PLACE_FRAME,
            1,
            {(Word)(writer->slots_offset + base->slot->offset + (uint32_t)access->offset)}};
    const Loader *loader = &writer->interpreter->runtime->loader;
    if (base->op == IR_CONST) {
        uint64_t offset =
            (uint64_t)base->integer + (uint64_t)access->offset - (uintptr_t)loader->base;
        if (offset < loader->size) return (Memory){PLACE_REGION, 1, {(Word)offset}};
    }
    return (Memory){PLACE_FIELD, 2, {writer_use(writer, base), access->offset}};
}

void translate_access(Writer *writer, const IrValue *access, bool is_checked) {
    Memory memory = memory_of(writer, access);
    if (is_checked) memory.place = PLACE_CHECKED;
    if (ir_is_store(access)) {
        IrValue *stored = access->operands[1];
        writer_emit(writer,
                    access_instructions[access->storage].store + 2 * memory.place +
                        is_immediate(stored),
                    WORDS(writer_use_either(writer, stored)));
    } else {
        Instruction first =
            access->op == IR_ADDRESS ? DO_ADDRESS_FIELD : access_instructions[access->storage].load;
        writer_emit(writer, first + memory.place, WORDS(writer_register(writer, access)));
    }
    writer_words(writer, memory.count, memory.words);
}

static void translate_tally(Writer *writer, const IrValue *value) {
    Word amount = writer_use_either(writer, value->operands[1]);
    writer_begin(writer, DO_TALLY + is_immediate(value->operands[1]));
    writer_wide(writer, (Wide){.integer = value->operands[0]->integer});
    writer_words(writer, WORDS(amount));
}

static void translate_new(Writer *writer, const IrValue *value) {
    const Type *type = value->class;
    bool is_inline = heap_cell_size(type) <= LARGEST_INLINE_CELL && !type->has_finalizer;
    writer_emit(writer, is_inline ? DO_NEW : DO_NEW_BY_CALL,
                WORDS(writer_register(writer, value), (Word)type->handle));
    if (is_inline) writer_words(writer, WORDS((Word)heap_cell_size(type)));
}

static void translate_new_closure(Writer *writer, const IrValue *value) {
    Word target = writer_use(writer, value->operands[0]);
    writer_emit(writer, DO_NEW_CLOSURE + is_immediate(value->operands[1]),
                WORDS(writer_register(writer, value), (Word)value->class->handle, target,
                      writer_use_either(writer, value->operands[1])));
}

static void translate_count(Writer *writer, const IrValue *value) {
    IrValue *operand = value->operands[0];
    Instruction instruction = operand->type == IR_PTR ? DO_RETAIN_OWNER : DO_RETAIN;
    writer_emit(writer, instruction + (value->op == IR_RELEASE),
                WORDS(writer_use(writer, operand)));
}

/* ---- Calls ---- */

static void begin_call(Writer *writer, Instruction instruction) {
    writer_begin(writer, instruction);
    VECTOR_PUSH(writer->arena, &writer->frame_size_words, writer->words.count);
    writer_words(writer, WORDS(0));
}

static void translate_call(Writer *writer, const IrValue *call) {
    uint32_t count = call->operand_count;
    Word *arguments = ARENA_ARRAY(writer->arena, Word, count);
    for (uint32_t i = 0; i < count; i++) arguments[i] = writer_use(writer, call->operands[i]);
    if (call->op == IR_CALL_NATIVE) {
        begin_call(writer, call->type == IR_I32 ? DO_CALL_NATIVE_I32 : DO_CALL_NATIVE);
        writer_wide(writer, (Wide){.function = call->native->function});
    } else if (call->op == IR_CALL) {
        begin_call(writer, DO_CALL);
        writer_words(writer, WORDS((Word)call->method->handle));
    } else if (call->op == IR_CALL_INDIRECT) {
        begin_call(writer, DO_CALL_INDIRECT);
        writer_words(writer, 1, &arguments[--count]);
    } else {
        begin_call(writer, DO_CALL_CLOSURE);
        writer_words(writer, 1, arguments++);
        count--;
    }
    writer_words(writer, WORDS((Word)count));
    writer_words(writer, count, arguments);
    writer_words(writer, WORDS(call->type == IR_VOID ? writer_scratch(writer)
                                                     : writer_register(writer, call)));
}

/* ---- Functions ---- */

static void translate_operation(Writer *writer, const IrValue *value) {
    Word result = writer_register(writer, value);
    switch (value->op) {
    case IR_PARAM:
    case IR_PHI: break;
    case IR_CATCH: writer_emit(writer, DO_CATCH, WORDS(result)); break;
    case IR_COMPARE: translate_test(writer, TEST_COMPARE, value->condition, result, value); break;
    case IR_CHECK: translate_test(writer, TEST_CHECK, value->condition, value->fault, value); break;
    case IR_SELECT: translate_select(writer, value); break;
    case IR_ADDRESS:
    case IR_LOAD:
    case IR_LOAD_CAPTURED:
    case IR_STORE:
    case IR_STORE_CAPTURED: translate_access(writer, value, false); break;
    case IR_TALLY: translate_tally(writer, value); break;
    case IR_NEW:
    case IR_NEW_ENV: translate_new(writer, value); break;
    case IR_NEW_CLOSURE: translate_new_closure(writer, value); break;
    case IR_CALL:
    case IR_CALL_INDIRECT:
    case IR_CALL_CLOSURE:
    case IR_CALL_NATIVE: translate_call(writer, value); break;
    case IR_ASK:
        writer_emit(writer, DO_ASK,
                    WORDS(result, writer_use(writer, value->operands[0]), (Word)value->question));
        break;
    case IR_RETAIN:
    case IR_RELEASE: translate_count(writer, value); break;
    default:
        if (value->operand_count == 1) translate_unary(writer, value);
        else translate_binary(writer, value);
    }
    if (ir_has(value, TRAIT_THROWS) || value->op == IR_CALL_NATIVE) writer_stop(writer, value);
}

static void translate_block(Writer *writer, const IrBlock *block) {
    for (const IrValue *value = block->first; value; value = value->next) {
        writer->scratch_used = 0;
        const IrValue *last_fused = fuse_operations(writer, value);
        if (last_fused) value = last_fused;
        else if (ir_has(value, TRAIT_ENDS)) control_translate(writer, value);
        else translate_operation(writer, value);
    }
    if (!ir_has(block->last, TRAIT_ENDS)) control_go_to(writer, block->successors.items[0]);
}

/* Returns where each block starts. */
static uint32_t *translate_blocks(Writer *writer) {
    IrBlocks written = {0};
    IR_EACH_BLOCK (block, writer->function->blocks)
        if (!written.count || control_destination(writer, block) == block)
            VECTOR_PUSH(writer->arena, &written, block);
    uint32_t *starts = ARENA_ARRAY(writer->arena, uint32_t, writer->function->blocks.count);
    for (uint32_t i = 0; i < written.count; i++) {
        writer->block = written.items[i];
        writer->next_block = i + 1 < written.count ? written.items[i + 1] : NULL;
        starts[writer->block->id] = writer->words.count;
        translate_block(writer, writer->block);
    }
    return starts;
}

/* It is written last, when the constants are known, and then put first. */
static void translate_prologue(Writer *writer) {
    uint32_t counted_size = writer->function->frame->counted_size;
    if (counted_size)
        writer_emit(writer, DO_CLEAR, WORDS((Word)writer->slots_offset, (Word)counted_size));
    for (uint32_t i = 0; i < writer->hoisted.count; i++) {
        const IrValue *constant = writer->hoisted.items[i];
        writer_load(writer, writer->hoisted_in[constant->id], constant);
    }
}

static const Code *finish(Writer *writer, const uint32_t *starts, uint32_t body_length) {
    Word *words = writer->words.items;
    uint32_t prologue_length = writer->words.count - body_length;
    for (uint32_t i = 0; i < writer->references.count; i++) {
        Reference reference = writer->references.items[i];
        words[reference.word] = (Word)starts[reference.block->id] - (Word)reference.origin;
    }
    for (uint32_t i = 0; i < writer->frame_size_words.count; i++)
        words[writer->frame_size_words.items[i]] = (Word)writer->frame_size;
    for (uint32_t i = 0; i < writer->stops.count; i++) {
        Stop *stop = &writer->stops.items[i];
        stop->position += prologue_length;
        if (stop->landing) stop->landing = starts[stop->landing] + prologue_length;
    }
    Arena *arena = &writer->interpreter->runtime->arena;
    Code *code = arena_allocate(arena, sizeof(Code) + writer->words.count * sizeof(Word));
    code->frame_size = writer->frame_size;
    code->slots_offset = writer->slots_offset;
    code->layout = writer->function->frame;
    code->stops = arena_copy(arena, writer->stops.items, writer->stops.count * sizeof(Stop));
    code->stop_count = writer->stops.count;
    memcpy(code->words, words + body_length, prologue_length * sizeof(Word));
    memcpy(code->words + prologue_length, words, body_length * sizeof(Word));
    return code;
}

const Code *interp_translate(Interpreter *interpreter, IrFunction *function) {
    if (function->frame->size > LARGEST_FRAME) return NULL;
    Writer writer = {.interpreter = interpreter, .function = function, .arena = function->arena};
    writer.registers = interp_assign_registers(function);
    writer.hoisted_in = ARENA_ARRAY(writer.arena, Word, function->value_count);
    writer.slots_offset = sizeof(Record) + writer.registers.count * sizeof(Value);
    writer.frame_size = writer.slots_offset + (uint32_t)align_up(function->frame->size, 8);
    const uint32_t *starts = translate_blocks(&writer);
    uint32_t body_length = writer.words.count;
    translate_prologue(&writer);
    return finish(&writer, starts, body_length);
}

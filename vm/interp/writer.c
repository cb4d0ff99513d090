/* Words, operands and stops. */
#include "vm/interp/writer.h"

/* A block that runs this often for each call repays loading its constants on entry. */
#define HOISTING_FREQUENCY 2.0F

void writer_words(Writer *writer, size_t count, const Word *words) {
    for (size_t i = 0; i < count; i++) VECTOR_PUSH(writer->arena, &writer->words, words[i]);
}

void writer_wide(Writer *writer, Wide wide) {
    Word words[WIDE_WORDS];
    memcpy(words, &wide, sizeof wide);
    writer_words(writer, WIDE_WORDS, words);
}

void writer_begin(Writer *writer, Instruction instruction) {
    writer->instruction = writer->words.count;
    writer_wide(writer, (Wide){.handler = writer->interpreter->handlers[instruction]});
}

void writer_emit(Writer *writer, Instruction instruction, size_t count, const Word *words) {
    writer_begin(writer, instruction);
    writer_words(writer, count, words);
}

void writer_stop(Writer *writer, const IrValue *value) {
    const IrBlock *landing = ir_landing(value);
    Stop stop = {writer->instruction, landing ? landing->id : 0, value->site, NULL, 0};
    if (value->owned.count) {
        Owned *owned = ARENA_ARRAY(&writer->interpreter->runtime->arena, Owned, value->owned.count);
        for (uint32_t i = 0; i < value->owned.count; i++) {
            const IrValue *item = value->owned.items[i];
            owned[i] = (Owned){item->op == IR_CONST ? (void *)(intptr_t)item->integer : NULL,
                               (uint32_t)writer_register(writer, item), item->type == IR_PTR};
        }
        stop.owned = owned;
        stop.owned_count = value->owned.count;
    }
    VECTOR_PUSH(writer->arena, &writer->stops, stop);
}

void writer_aim(Writer *writer, uint32_t operand, const IrBlock *block) {
    VECTOR_PUSH(writer->arena, &writer->references,
                (Reference){writer->instruction + WIDE_WORDS + operand, writer->instruction,
                            control_destination(writer, block)});
}

Word writer_register(const Writer *writer, const IrValue *value) {
    uint32_t number = writer->registers.of_value[value->id];
    return number ? (Word)(offsetof(Record, registers) + (number - 1) * sizeof(Value)) : 0;
}

static Word extra_register(Writer *writer) {
    writer->frame_size += sizeof(Value);
    return (Word)(writer->frame_size - sizeof(Value));
}

Word writer_scratch(Writer *writer) {
    if (writer->scratch_used == writer->scratch.count)
        VECTOR_PUSH(writer->arena, &writer->scratch, extra_register(writer));
    return writer->scratch.items[writer->scratch_used++];
}

void writer_load(Writer *writer, Word to, const IrValue *value) {
    if (value->op == IR_SLOT) {
        writer_emit(writer, DO_ADDRESS_FRAME,
                    WORDS(to, (Word)(writer->slots_offset + value->slot->offset)));
    } else if (is_immediate(value)) {
        writer_emit(writer, DO_CONSTANT, WORDS(to, (Word)value->integer));
    } else if (value->op == IR_CONST) {
        writer_emit(writer, DO_WIDE_CONSTANT, WORDS(to));
        writer_wide(writer, (Wide){.integer = value->integer});
    } else if (to != writer_register(writer, value)) {
        writer_emit(writer, DO_MOVE, WORDS(to, writer_register(writer, value)));
    }
}

Word writer_use(Writer *writer, IrValue *value) {
    if (value->block) return writer_register(writer, value);
    Word *hoisted = &writer->hoisted_in[value->id];
    if (!*hoisted && writer->block->frequency >= HOISTING_FREQUENCY && !writer->block->is_cold) {
        *hoisted = extra_register(writer);
        VECTOR_PUSH(writer->arena, &writer->hoisted, value);
    }
    if (*hoisted) return *hoisted;
    Word scratch = writer_scratch(writer);
    writer_load(writer, scratch, value);
    return scratch;
}

Word writer_use_either(Writer *writer, IrValue *value) {
    return is_immediate(value) ? (Word)value->integer : writer_use(writer, value);
}

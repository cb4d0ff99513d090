/* Labels, jumps and padding. Jumps start long and padding starts at its most, so distances only
   shrink, and a jump that is found to be near stays so. */
#include "vm/x64/assembler.h"

enum { SHORT_JUMP = 2, LONG_JUMP = 5, SHRINKING_ROUNDS = 2 };

void x64_reset(Assembler *code) {
    for (uint32_t i = 0; i < SECTION_COUNT; i++) {
        code->sections[i].bytes.length = 0;
        code->sections[i].fixups.count = 0;
    }
    code->marks.count = 0;
    x64_section(code, SECTION_MAIN);
    x64_here(code);
}

void x64_free_assembler(Assembler *code) {
    for (uint32_t i = 0; i < SECTION_COUNT; i++) buffer_free(&code->sections[i].bytes);
    arena_free(&code->arena);
}

Label x64_label(Assembler *code) {
    VECTOR_PUSH(&code->arena, &code->marks, (Mark){.section = SECTION_COUNT});
    return code->marks.count - 1;
}

void x64_bind(Assembler *code, Label label) {
    const Section *section = code->section;
    code->marks.items[label] = (Mark){(uint32_t)(section - code->sections),
                                      (uint32_t)section->bytes.length, section->fixups.count};
}

Label x64_here(Assembler *code) {
    Label label = x64_label(code);
    x64_bind(code, label);
    return label;
}

static void add_fixup(Assembler *code, FixupKind kind, uint32_t size, Label label, int32_t detail) {
    Section *section = code->section;
    VECTOR_PUSH(&code->arena, &section->fixups,
                (Fixup){kind, (uint8_t)size, (uint32_t)section->bytes.length, label, detail, 0});
}

void x64_jump(Assembler *code, Flag flag, Label target) {
    add_fixup(code, FIXUP_JUMP, LONG_JUMP + (flag != ALWAYS), target, flag);
}

void x64_align(Assembler *code, uint32_t alignment) {
    add_fixup(code, FIXUP_ALIGN, alignment - 1, 0, (int32_t)alignment);
}

void x64_distance(Assembler *code, Label target, int32_t addend) {
    add_fixup(code, FIXUP_DISTANCE, 4, target, addend);
}

Place x64_constant(Assembler *code, int64_t bits) {
    Section *current = code->section;
    x64_section(code, SECTION_DATA);
    x64_align(code, 8);
    Label label = x64_here(code);
    x64_bytes(code, (uint64_t)bits, 8);
    code->section = current;
    return at_label(label);
}

uint32_t x64_offset_of(const Assembler *code, Label label) {
    if (label & INSTALLED) return label - INSTALLED;
    Mark mark = code->marks.items[label];
    assert(mark.section < SECTION_COUNT);
    const Section *section = &code->sections[mark.section];
    uint32_t shift = mark.fixup_count ? section->fixups.items[mark.fixup_count - 1].shift : 0;
    return section->start + mark.offset + shift;
}

static uint32_t measure(Assembler *code, uint32_t start, bool settles_padding) {
    for (Section *section = code->sections; section < code->sections + SECTION_COUNT; section++) {
        uint32_t shift = 0;
        for (uint32_t i = 0; i < section->fixups.count; i++) {
            Fixup *fixup = &section->fixups.items[i];
            if (settles_padding && fixup->kind == FIXUP_ALIGN)
                fixup->size = (uint8_t)(-(start + fixup->offset + shift) & (fixup->detail - 1));
            fixup->shift = shift += fixup->size;
        }
        section->start = start;
        start += (uint32_t)section->bytes.length + shift;
    }
    return start;
}

static int32_t distance_of(const Assembler *code, const Section *section, const Fixup *fixup) {
    uint32_t end = section->start + fixup->offset + fixup->shift;
    return (int32_t)(x64_offset_of(code, fixup->label) - end);
}

static void shorten_jumps(Assembler *code) {
    for (Section *section = code->sections; section < code->sections + SECTION_COUNT; section++) {
        for (uint32_t i = 0; i < section->fixups.count; i++) {
            Fixup *fixup = &section->fixups.items[i];
            if (fixup->kind != FIXUP_JUMP || fixup->size == SHORT_JUMP) continue;
            int32_t distance = distance_of(code, section, fixup);
            if (distance >= INT8_MIN && distance <= INT8_MAX) fixup->size = SHORT_JUMP;
        }
    }
}

uint32_t x64_lay_out(Assembler *code, uint32_t start) {
    for (uint32_t round = 0; round < SHRINKING_ROUNDS; round++) {
        measure(code, start, false);
        shorten_jumps(code);
    }
    return measure(code, start, true);
}

static void write_padding(uint8_t *next, uint32_t size) {
    /* The no-operations that Intel's manual recommends, by length, first byte lowest. */
    static const uint64_t fillers[] = {0,        0x90,         0x9066,   0x1F0F,  0x401F0F,
                                       0x441F0F, 0x00441F0F66, 0x801F0F, 0x841F0F};
    for (uint32_t length; size; size -= length, next += length) {
        length = size < 8 ? size : 8;
        memcpy(next, &fillers[length], length);
    }
}

static void write_jump(uint8_t *next, const Fixup *jump, int32_t distance) {
    if (jump->size == SHORT_JUMP) {
        next[0] = (uint8_t)(jump->detail == ALWAYS ? 0xEB : 0x70 | jump->detail);
        next[1] = (uint8_t)distance;
        return;
    }
    if (jump->detail != ALWAYS) *next++ = 0x0F;
    *next++ = (uint8_t)(jump->detail == ALWAYS ? 0xE9 : 0x80 | jump->detail);
    memcpy(next, &distance, 4);
}

static uint8_t *write_bytes(uint8_t *next, const Section *section, size_t from, size_t to) {
    if (to > from) memcpy(next, section->bytes.chars + from, to - from);
    return next + (to - from);
}

static void write_section(const Assembler *code, const Section *section, uint8_t *next) {
    uint32_t written = 0;
    for (uint32_t i = 0; i < section->fixups.count; i++) {
        const Fixup *fixup = &section->fixups.items[i];
        next = write_bytes(next, section, written, fixup->offset);
        written = fixup->offset;
        if (fixup->kind == FIXUP_ALIGN) {
            write_padding(next, fixup->size);
        } else if (fixup->kind == FIXUP_JUMP) {
            write_jump(next, fixup, distance_of(code, section, fixup));
        } else {
            int32_t distance = distance_of(code, section, fixup) + fixup->detail;
            memcpy(next, &distance, 4);
        }
        next += fixup->size;
    }
    write_bytes(next, section, written, section->bytes.length);
}

void x64_write(const Assembler *code, uint8_t *memory) {
    for (uint32_t i = 0; i < SECTION_COUNT; i++)
        write_section(code, &code->sections[i], memory + code->sections[i].start);
}

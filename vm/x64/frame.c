/* Frames: making and leaving them, and describing them for unwinding. */
#include "vm/x64/generator.h"

enum {
    LARGEST_UNCHECKED_FRAME = 4096, /* fits in the stack's margin */
    LARGEST_UNROLLED_ZEROING = 128,
};

void x64_plan_frame(Generator *generator) {
    const FrameLayout *layout = generator->function->frame;
    uint32_t slots_offset = (generator->outgoing_words + generator->spill_words) * 8;
    generator->routine =
        (Routine){.pushed = generator->allocation.pushed,
                  .slots_offset = slots_offset,
                  .pushed_offset = slots_offset + (uint32_t)align_up(layout->size, 8),
                  .layout = layout};
    uint32_t home_count = REGISTER_COUNT + generator->spill_words;
    generator->moves.readers = ARENA_ARRAY(generator->arena, uint32_t, home_count);
    generator->moves.writers = ARENA_ARRAY(generator->arena, uint32_t, home_count);
}

static void check_stack(Generator *generator) {
    uint32_t size = generator->routine.pushed_offset;
    bool is_large = size > LARGEST_UNCHECKED_FRAME;
    if (!is_large && !generator->calls.count) return;
    Machine *machine = generator->machine;
    if (is_large) x64_load(generator->code, 8, RAX, address_of(at(RSP, -(int64_t)size)));
    x64_alu(generator->code, ALU_CMP, 8, in_register(is_large ? RAX : RSP),
            at_fixed(machine, &machine->stack_limit));
    x64_jump(generator->code, IF_LESS, machine->stubs.overflow);
}

static void zero_counted_slots(Generator *generator) {
    Assembler *code = generator->code;
    int64_t start = generator->routine.slots_offset;
    int64_t size = (int64_t)align_up(generator->routine.layout->counted_size, 8);
    if (!size) return;
    x64_load(code, 8, RAX, immediate(0));
    if (size <= LARGEST_UNROLLED_ZEROING) {
        for (int64_t i = 0; i < size; i += 8)
            x64_store(code, 8, at(RSP, start + i), in_register(RAX));
        return;
    }
    x64_load(code, 8, R11, immediate(size));
    Label again = x64_here(code);
    x64_store(code, 8, at_indexed(RSP, R11, 1, start - 8), in_register(RAX));
    x64_alu(code, ALU_SUB, 8, in_register(R11), immediate(8));
    x64_jump(code, IF_NOT_EQUAL, again);
}

void x64_emit_prologue(Generator *generator) {
    const Routine *routine = &generator->routine;
    check_stack(generator);
    for (uint32_t reg = R14; reg >= RBX; reg--)
        if (routine->pushed & ONLY(reg)) x64_push(generator->code, reg);
    if (routine->pushed_offset)
        x64_alu(generator->code, ALU_SUB, 8, in_register(RSP), immediate(routine->pushed_offset));
    zero_counted_slots(generator);
}

void x64_emit_parameters(Generator *generator) {
    const Routine *routine = &generator->routine;
    const IrBlock *entry = generator->block;
    int64_t return_address = 0;
    if (has_frame(generator, entry)) {
        x64_emit_prologue(generator);
        return_address = routine->pushed_offset + __builtin_popcount(routine->pushed) * 8LL;
    }
    ArgumentCursor cursor = {0};
    for (const IrValue *value = entry->first; value->op == IR_PARAM; value = value->next) {
        Register reg = next_argument(&cursor, value->type);
        const Web *web = x64_web(generator, value, entry);
        if (!web) continue;
        x64_add_move_from(generator, web->home,
                          reg == NO_REGISTER ? at(RSP, return_address + cursor.words * 8LL)
                                             : in_register(reg));
    }
    x64_emit_moves(generator);
}

void x64_emit_epilogue(Generator *generator) {
    const Routine *routine = &generator->routine;
    if (routine->pushed_offset)
        x64_alu(generator->code, ALU_ADD, 8, in_register(RSP), immediate(routine->pushed_offset));
    EACH_REGISTER (reg, routine->pushed) x64_pop(generator->code, reg);
}

void x64_emit_return(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    if (value->operand_count) {
        const IrValue *result = value->operands[0];
        x64_load(code, 8, ir_is_float(result->type) ? XMM0 : RAX, x64_place(generator, result));
    }
    if (has_frame(generator, generator->block)) x64_emit_epilogue(generator);
    x64_return(code);
}

/* False if there is nothing to release. */
static bool locate_owned(Generator *generator, const IrValue *value, bool is_in_call,
                         Owned *owned) {
    const Web *web = x64_web(generator, value, generator->block);
    if (web) {
        Home home = is_in_call && web->saved_at ? web->saved_at : web->home;
        Place place = x64_place_of_home(generator, home);
        *owned = place.kind == IN_REGISTER
                     ? (Owned){OWNED_IN_REGISTER, value->type == IR_PTR, home}
                     : (Owned){OWNED_ON_STACK, value->type == IR_PTR, (uint32_t)place.number};
        return true;
    }
    if (value->op != IR_CONST) return false;
    const Heap *heap = &generator->machine->runtime->heap;
    const char *object = (const char *)(intptr_t)value->integer;
    if (value->type == IR_PTR) object = (const char *)heap_owner(heap, object);
    if (object) *owned = (Owned){OWNED_CONSTANT, false, (uint32_t)((object - heap->base) / 8)};
    return object != NULL;
}

void x64_add_stop(Generator *generator, const IrValue *value) {
    Assembler *code = generator->code;
    const IrBlock *landing = ir_landing(value);
    Stop stop = {.offset = x64_here(code),
                 .landing = landing ? block_info(generator, landing)->label : 0,
                 .site = value->site,
                 .has_frame = is_call(value) || has_frame(generator, generator->block)};
    if (value->owned.count) {
        Owned *owned = ARENA_ARRAY(&generator->machine->arena, Owned, value->owned.count);
        for (uint32_t i = 0; i < value->owned.count; i++)
            stop.owned_count += locate_owned(generator, value->owned.items[i], is_call(value),
                                             &owned[stop.owned_count]);
        stop.owned = owned;
    }
    VECTOR_PUSH(generator->arena, &generator->stops[code->section - code->sections], stop);
}

void x64_emit_fault(Generator *generator, const IrValue *value, Fault fault) {
    x64_call(generator->code, generator->machine->stubs.faults[fault]);
    x64_add_stop(generator, value);
}

void x64_emit_fault_if(Generator *generator, Flag flag, const IrValue *value, Fault fault) {
    Assembler *code = generator->code;
    x64_section(code, SECTION_ASIDE);
    Label failed = x64_here(code);
    x64_emit_fault(generator, value, fault);
    x64_section(code, SECTION_MAIN);
    x64_jump(code, flag, failed);
}

void x64_record_routine(Generator *generator, Label start) {
    Machine *machine = generator->machine;
    Routine routine = generator->routine;
    Stop *stops =
        ARENA_ARRAY(&machine->arena, Stop,
                    generator->stops[SECTION_MAIN].count + generator->stops[SECTION_ASIDE].count);
    for (uint32_t section = 0; section < COUNT_OF(generator->stops); section++) {
        for (uint32_t i = 0; i < generator->stops[section].count; i++) {
            Stop stop = generator->stops[section].items[i];
            stop.offset = x64_offset_of(generator->code, stop.offset);
            if (stop.landing) stop.landing = x64_offset_of(generator->code, stop.landing);
            stops[routine.stop_count++] = stop;
        }
    }
    routine.start = start - INSTALLED;
    routine.stops = stops;
    if (routine.stop_count) VECTOR_PUSH(&machine->arena, &machine->routines, routine);
}

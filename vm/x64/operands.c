/* Values as the operands of instructions. */
#include "vm/x64/generator.h"

Place x64_place_of_home(const Generator *generator, Home home) {
    if (home < REGISTER_COUNT) return in_register(home);
    return at(RSP, (int64_t)(generator->outgoing_words + home - REGISTER_COUNT) * 8);
}

static Place place_of_constant(const Generator *generator, const IrValue *constant) {
    if (size_of(constant) == 4) return immediate((uint32_t)constant->integer);
    const Runtime *runtime = generator->machine->runtime;
    uint64_t offset = (uint64_t)constant->integer - (uintptr_t)runtime;
    if (ir_is_counted(constant->type) && offset < runtime->loader.size)
        return address_of(at(VM_REGISTER, (int64_t)offset));
    return immediate(constant->integer);
}

Place x64_place(Generator *generator, const IrValue *value) {
    if (value->op == IR_CONST) return place_of_constant(generator, value);
    if (value->op == IR_SLOT)
        return address_of(at(RSP, (int64_t)generator->routine.slots_offset + value->slot->offset));
    if (is_fused(generator, value)) return x64_address(generator, value);
    return x64_place_of_home(generator, x64_web(generator, value, generator->block)->home);
}

static Place load_into(Generator *generator, const IrValue *value, Place place, Register reg) {
    x64_load(generator->code, size_of(value), reg, place);
    return in_register(reg);
}

Place x64_operand(Generator *generator, const IrValue *value, uint32_t size, Register scratch) {
    Place place = x64_place(generator, value);
    if (place.kind == IMMEDIATE && ir_is_float(value->type))
        return x64_constant(generator->code, place.number);
    if (place.kind == ADDRESS || (place.kind == IMMEDIATE && size == 8 && !fits_32(place.number)))
        return load_into(generator, value, place, scratch);
    return place;
}

Place x64_register_or_memory(Generator *generator, const IrValue *value, Register scratch) {
    Place place = x64_operand(generator, value, size_of(value), scratch);
    return place.kind == IMMEDIATE ? load_into(generator, value, place, scratch) : place;
}

Register x64_register(Generator *generator, const IrValue *value, Register scratch) {
    Place place = x64_place(generator, value);
    return (place.kind == IN_REGISTER ? place : load_into(generator, value, place, scratch)).base;
}

Place x64_address(Generator *generator, const IrValue *access) {
    Place base = x64_place(generator, access->operands[0]), place;
    if (base.kind == ADDRESS && fits_32(base.number + access->offset))
        place = at(base.base, base.number + access->offset);
    else if (base.kind == IN_REGISTER) place = at(base.base, access->offset);
    else place = at(load_into(generator, access->operands[0], base, R11).base, access->offset);

    const IrValue *index = ir_index(access);
    if (!index) return place;
    if (index->op == IR_CONST && fits_32(index->integer) &&
        fits_32(place.number + index->integer * access->scale))
        return at(place.base, place.number + index->integer * access->scale);
    place.index = x64_register(generator, index, place.base == R11 ? RAX : R11);
    place.scale = access->scale;
    if (place.index != RAX) return place;
    x64_load(generator->code, 8, R11, address_of(place));
    return at(R11, 0);
}

Register x64_target(Generator *generator, const IrValue *value) {
    const Web *web = x64_web(generator, value, generator->block);
    if (web && web->home < REGISTER_COUNT) return web->home;
    return ir_is_float(value->type) ? XMM15 : RAX;
}

void x64_define(Generator *generator, const IrValue *value, Register reg) {
    const Web *web = x64_web(generator, value, generator->block);
    if (web && web->home != reg)
        x64_move(generator->code, x64_place_of_home(generator, web->home), in_register(reg));
}

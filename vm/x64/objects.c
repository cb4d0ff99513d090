/* Memory: loads and stores, making objects, asking their types, and counting. */
#include "vm/x64/generator.h"

enum { LONGEST_INITIALIZATION = 48 }; /* instructions after an allocation that are looked at */

static void emit_load(Generator *generator, const IrValue *load) {
    static const Opcode64 extensions[] = {[STORAGE_I8] = X_MOVSX8,
                                          [STORAGE_U8] = X_MOVZX8,
                                          [STORAGE_I16] = X_MOVSX16,
                                          [STORAGE_U16] = X_MOVZX16};
    Place place = x64_address(generator, load);
    Register target = x64_target(generator, load);
    if (load->op == IR_ADDRESS) x64_load(generator->code, 8, target, address_of(place));
    else if (load->storage >= STORAGE_I32) x64_load(generator->code, size_of(load), target, place);
    else x64_encode(generator->code, extensions[load->storage], 4, target, place);
    x64_define(generator, load, target);
}

static void emit_update(Generator *generator, Alu alu, Place place, const IrValue *by) {
    Place source = x64_operand(generator, by, size_of(by), RAX);
    if (source.kind == IN_MEMORY) source = in_register(x64_register(generator, by, RAX));
    x64_alu(generator->code, alu, size_of(by), place, source);
}

static void emit_store(Generator *generator, const IrValue *store) {
    const IrValue *value = store->operands[1];
    Place place = x64_address(generator, store);
    if (is_fused(generator, value))
        emit_update(generator, x64_alu_of(value), place, value->operands[1]);
    else
        x64_store(generator->code,
                  info_of(generator, store)->fills_word ? 8 : ir_storage_size(store->storage),
                  place, x64_place(generator, value));
}

static void emit_tally(Generator *generator, const IrValue *tally) {
    Place counter = x64_place(generator, tally->operands[0]);
    counter = counter.kind == ADDRESS ? at(counter.base, counter.number)
                                      : at(x64_register(generator, tally->operands[0], R11), 0);
    emit_update(generator, ALU_ADD, counter, tally->operands[1]);
}

/* ---- Allocation ---- */

static bool mentions(const IrValue *user, uint32_t first, const IrValue *value) {
    for (uint32_t i = first; i < user->operand_count; i++)
        if (user->operands[i] == value) return true;
    return false;
}

/* Which 4-byte parts of a new object are stored to before anything can look at them. An I32 is
   zero-extended, so one that comes first in its word can fill all of it. */
static uint64_t parts_initialized(Generator *generator, const IrValue *object) {
    uint64_t parts = 0;
    uint32_t touched = 0; /* words */
    const IrValue *value = object->next;
    for (uint32_t i = 0; value && i < LONGEST_INITIALIZATION; i++, value = value->next) {
        if (ir_has(value, TRAIT_THROWS) || is_call(value) || value->op == IR_ASK) break;
        bool is_field = ir_is_store(value) && value->operands[0] == object && !ir_index(value);
        if (value->op != IR_RETAIN && mentions(value, is_field, object)) break;
        if (!is_field) continue;
        if (value->offset % 4 || value->offset >= LARGEST_INLINE_CELL) break;
        if (value->storage == STORAGE_I32 && value->offset % 8 == 0 &&
            !(touched >> value->offset / 8 & 1))
            info_of(generator, value)->fills_word = true;
        touched |= 1U << value->offset / 8;
        uint32_t part_count =
            info_of(generator, value)->fills_word ? 2 : ir_storage_size(value->storage) / 4;
        parts |= (((uint64_t)1 << part_count) - 1) << value->offset / 4;
    }
    return parts;
}

static void zero_fields(Generator *generator, const IrValue *object, Register cell) {
    uint64_t parts = parts_initialized(generator, object);
    for (uint32_t offset = OBJECT_HEADER_SIZE; offset < object->class->instance_size; offset += 8)
        if ((parts >> offset / 4 & 3) != 3)
            x64_store(generator->code, 8, at(cell, offset), immediate(0));
}

/* Calls a stub that gives an object, or null when memory is out. */
static void call_allocator(Generator *generator, Label stub, uint32_t argument) {
    x64_load(generator->code, 4, RAX, immediate(argument));
    x64_call(generator->code, stub);
    x64_test(generator->code, 8, in_register(RAX), in_register(RAX));
}

static void take_cell(Generator *generator, const IrValue *object, Register cell) {
    Assembler *code = generator->code;
    uint32_t size = heap_cell_size(object->class);
    Place list = at_free_list(generator->machine, size);
    Label is_empty = x64_label(code);
    x64_load(code, 8, cell, list);
    x64_jump_if_null(code, cell, is_empty);
    x64_load(code, 8, R11, at(cell, offsetof(FreeCell, next)));
    x64_store(code, 8, list, in_register(R11));
    Label taken = x64_here(code);
    x64_load(code, 8, R11, immediate((int64_t)((uint64_t)object->class->handle << 32 | 1)));
    x64_store(code, 8, at(cell, 0), in_register(R11));

    x64_section(code, SECTION_ASIDE);
    x64_bind(code, is_empty);
    call_allocator(generator, generator->machine->stubs.take_cell, size);
    x64_load(code, 8, cell, in_register(RAX));
    x64_jump(code, IF_NOT_EQUAL, taken);
    x64_emit_fault(generator, object, FAULT_OUT_OF_MEMORY);
    x64_section(code, SECTION_MAIN);
}

/* Writes 8 bytes without rax, which may hold the object. */
static void store_field(Generator *generator, Place field, const IrValue *value) {
    Place source = x64_operand(generator, value, 8, R11);
    if (source.kind == IN_MEMORY) source = in_register(x64_register(generator, value, R11));
    x64_store(generator->code, 8, field, source);
}

static void emit_new(Generator *generator, const IrValue *object) {
    Register cell = x64_target(generator, object);
    for (uint32_t i = 0; i < object->operand_count; i++)
        if (place_is(x64_place(generator, object->operands[i]), cell)) cell = RAX;
    if (x64_has_inline_cells(generator->machine, object->class)) {
        take_cell(generator, object, cell);
        if (object->op != IR_NEW_CLOSURE) zero_fields(generator, object, cell);
    } else {
        call_allocator(generator, generator->machine->stubs.new_object, object->class->handle);
        x64_emit_fault_if(generator, IF_EQUAL, object, FAULT_OUT_OF_MEMORY);
        cell = RAX;
    }
    if (object->op == IR_NEW_CLOSURE) {
        store_field(generator, at(cell, DELEGATE_TARGET_OFFSET), object->operands[0]);
        /* The Handle's upper half is the `cache_offset`. */
        store_field(generator, at(cell, DELEGATE_METHOD_OFFSET), object->operands[1]);
    }
    x64_define(generator, object, cell);
}

static void emit_ask(Generator *generator, const IrValue *ask) {
    Assembler *code = generator->code;
    Label unknown = x64_label(code);
    Register type = x64_register(generator, ask->operands[0], R11);
    x64_alu(code, ALU_CMP, 4, at_handle(type, offsetof(Type, answer_count)),
            immediate(ask->question));
    x64_jump(code, IF_NOT_ABOVE, unknown);
    x64_load(code, 8, RAX, at_handle(type, offsetof(Type, answers)));
    x64_load(code, 4, RAX, at(RAX, ask->question * 4LL));
    x64_jump_if_null(code, RAX, unknown);
    Label known = x64_here(code);
    x64_define(generator, ask, RAX);

    x64_section(code, SECTION_ASIDE);
    x64_bind(code, unknown);
    x64_load(code, 4, RAX, in_register(type));
    x64_load(code, 4, R11, immediate(ask->question));
    x64_call(code, generator->machine->stubs.answer);
    x64_jump(code, ALWAYS, known);
    x64_section(code, SECTION_MAIN);
}

/* ---- Counting ---- */

/* The object to count. Jumps to `done` if there is none. */
static Register find_counted(Generator *generator, const IrValue *value, Label done) {
    const IrValue *operand = value->operands[0];
    Register object = x64_register(generator, operand, RAX);
    if (operand->type == IR_PTR) {
        x64_load(generator->code, 8, RAX, in_register(object));
        x64_call(generator->code, generator->machine->stubs.owner);
        object = RAX;
    }
    if (operand->type == IR_PTR || !value->never_null)
        x64_jump_if_null(generator->code, object, done);
    return object;
}

static void emit_retain(Generator *generator, const IrValue *retain) {
    Label done = x64_label(generator->code);
    x64_encode(generator->code, X_GROUP5, 4, GROUP5_INC,
               at(find_counted(generator, retain, done), 0));
    x64_bind(generator->code, done);
}

static void emit_drop(Generator *generator, const IrValue *release, Register object) {
    Machine *machine = generator->machine;
    const Type *type = release->operands[0]->known_type;
    Label routine = info_of(generator, release)->drop;
    if (routine != machine->stubs.drop && routine != machine->stubs.free &&
        x64_has_inline_cells(machine, type) && !type->references.count) {
        x64_emit_free_cell(machine, object, heap_cell_size(type), R11);
    } else {
        x64_load(generator->code, 8, RAX, in_register(object));
        x64_call(generator->code, routine);
    }
}

/* A guess: what a function makes, it mostly lets go of last; what it reads, it does not. */
static bool is_likely_last(const IrValue *object) {
    return ir_is_new(object) || object->op == IR_NEW_CLOSURE || is_call(object);
}

static void emit_release(Generator *generator, const IrValue *release) {
    Assembler *code = generator->code;
    Label done = x64_label(code);
    Register object = find_counted(generator, release, done);
    x64_encode(code, X_GROUP5, 4, GROUP5_DEC, at(object, 0));
    if (!generator->optimizes || generator->block->is_cold ||
        is_likely_last(release->operands[0])) {
        x64_jump(code, IF_NOT_EQUAL, done);
        emit_drop(generator, release, object);
    } else {
        x64_section(code, SECTION_ASIDE);
        Label is_dead = x64_here(code);
        emit_drop(generator, release, object);
        x64_jump(code, ALWAYS, done);
        x64_section(code, SECTION_MAIN);
        x64_jump(code, IF_EQUAL, is_dead);
    }
    x64_bind(code, done);
}

void x64_emit_object_operation(Generator *generator, const IrValue *value) {
    switch (value->op) {
    case IR_ADDRESS:
    case IR_LOAD:
    case IR_LOAD_CAPTURED: emit_load(generator, value); break;
    case IR_STORE:
    case IR_STORE_CAPTURED: emit_store(generator, value); break;
    case IR_TALLY: emit_tally(generator, value); break;
    case IR_ASK: emit_ask(generator, value); break;
    case IR_RETAIN: emit_retain(generator, value); break;
    case IR_RELEASE: emit_release(generator, value); break;
    default: emit_new(generator, value);
    }
}

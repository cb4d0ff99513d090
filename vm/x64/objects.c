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

/* What happens to a new object before anything can look at it. */
typedef struct Birth {
    uint32_t count;
    uint32_t touched_words;
    uint64_t filled_halves;
} Birth;

/* An I32 is zero-extended, so one that comes first to its word can fill all of it. */
static void note_store(Generator *generator, Birth *birth, const IrValue *store) {
    uint32_t word = 1U << store->offset / 8, halves = ir_storage_size(store->storage) / 4;
    if (store->storage == STORAGE_I32 && store->offset % 8 == 0 && !(birth->touched_words & word)) {
        info_of(generator, store)->fills_word = true;
        halves = 2;
    }
    birth->touched_words |= word;
    birth->filled_halves |= (((uint64_t)1 << halves) - 1) << store->offset / 4;
}

static Birth foresee_birth(Generator *generator, const IrValue *object) {
    Birth birth = {.count = 1};
    const IrValue *value = object->next;
    for (uint32_t i = 0; value && i < LONGEST_INITIALIZATION; i++, value = value->next) {
        if (ir_has(value, TRAIT_THROWS) || is_call(value) || value->op == IR_ASK) break;
        if (value->op == IR_RETAIN && value->operands[0] == object) {
            info_of(generator, value)->is_in_header = true;
            birth.count++;
            continue;
        }
        bool is_field = ir_is_store(value) && value->operands[0] == object && !ir_index(value);
        if (mentions(value, is_field, object)) break;
        if (!is_field) continue;
        if (value->offset % 4 || value->offset >= LARGEST_INLINE_CELL) break;
        note_store(generator, &birth, value);
    }
    return birth;
}

static void initialize(Generator *generator, const IrValue *object, Register cell) {
    Assembler *code = generator->code;
    Birth birth = foresee_birth(generator, object);
    x64_store(code, 4, at(cell, 0), immediate(birth.count));
    x64_store(code, 4, at(cell, OBJECT_TYPE_OFFSET), immediate(object->class->handle));
    if (object->op == IR_NEW_CLOSURE) return;
    for (uint32_t offset = OBJECT_HEADER_SIZE; offset < object->class->instance_size; offset += 8)
        if ((birth.filled_halves >> offset / 4 & 3) != 3)
            x64_store(code, 8, at(cell, offset), immediate(0));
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
        initialize(generator, object, cell);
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

/* Zeroes the cell in rax from its end, which is r11 words in, down to its header. */
static void clear_elements(Assembler *code) {
    x64_load(code, 8, XMM15, immediate(0));
    Label again = x64_here(code);
    x64_encode(code, X_FLOAT_STORE, 4, XMM15, at_indexed(RAX, R11, 8, -16)); /* all 16 bytes */
    x64_alu(code, ALU_SUB, 4, in_register(R11), immediate(2));
    x64_alu(code, ALU_CMP, 4, in_register(R11), immediate(ARRAY_DATA_OFFSET / 8));
    x64_jump(code, IF_GREATER, again);
}

void x64_emit_small_vector(Generator *generator, const IrValue *call, Label made) {
    Assembler *code = generator->code;
    const Runtime *runtime = generator->machine->runtime;
    if (!generator->optimizes || generator->block->is_cold || !runtime->heap.uses_free_lists ||
        runtime->options.counts_allocated)
        return;
    const Type *type = loader_address(&runtime->loader, (Handle)call->operands[0]->integer);
    uint32_t size = type->element->size;
    Place length = x64_place(generator, call->operands[1]);
    Place list = at_indexed(VM_REGISTER, R11, 8, at_free_list(generator->machine, 0).number);
    Label otherwise = x64_label(code);
    x64_load(code, 8, R11, length);
    x64_alu(code, ALU_CMP, 8, in_register(R11),
            immediate((LARGEST_INLINE_CELL - ARRAY_DATA_OFFSET) / size));
    x64_jump(code, IF_ABOVE, otherwise);
    x64_multiply(code, 4, R11, in_register(R11), size);
    x64_alu(code, ALU_ADD, 4, in_register(R11), immediate(ARRAY_DATA_OFFSET + 7));
    x64_shift(code, SHIFT_SHR, 4, R11, immediate(3));
    x64_load(code, 8, RAX, list);
    x64_jump_if_null(code, RAX, otherwise);

    x64_load(code, 8, RCX, length);
    x64_load(code, 8, RDX, at(RAX, offsetof(FreeCell, next)));
    x64_store(code, 8, list, in_register(RDX));
    clear_elements(code);
    x64_store(code, 4, at(RAX, 0), immediate(1));
    x64_store(code, 4, at(RAX, OBJECT_TYPE_OFFSET), immediate(type->handle));
    x64_store(code, 8, at(RAX, ARRAY_LENGTH_OFFSET), in_register(RCX));
    x64_jump(code, ALWAYS, made);
    x64_bind(code, otherwise);
}

static void emit_ask(Generator *generator, const IrValue *ask) {
    Assembler *code = generator->code;
    Label unknown = x64_label(code);
    Register type = x64_register(generator, ask->operands[0], R11);
    x64_alu(code, ALU_CMP, 4, at_handle(type, offsetof(Type, answer_count)),
            immediate(ask->question));
    x64_jump(code, IF_NOT_ABOVE, unknown);
    Register target = x64_target(generator, ask) == type ? RAX : x64_target(generator, ask);
    x64_load(code, 8, target, at_handle(type, offsetof(Type, answers)));
    x64_load(code, 4, target, at(target, ask->question * 4LL));
    x64_jump_if_null(code, target, unknown);
    Label known = x64_here(code);
    x64_define(generator, ask, target);

    x64_section(code, SECTION_ASIDE);
    x64_bind(code, unknown);
    x64_load(code, 4, RAX, in_register(type));
    x64_load(code, 4, R11, immediate(ask->question));
    x64_call(code, generator->machine->stubs.answer);
    x64_load(code, 4, target, in_register(RAX));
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
    if (info_of(generator, retain)->is_in_header) return;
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

/* The code that all methods share: the ways from managed code into C, and from C into it. */
#include "vm/heap/internal.h"
#include "vm/x64/machine.h"

#define FUNCTION(function) immediate((intptr_t)(function))

static void open_aligned_frame(Assembler *code, uint32_t size) {
    x64_push(code, RBP);
    x64_load(code, 8, RBP, in_register(RSP));
    if (size) x64_alu(code, ALU_SUB, 8, in_register(RSP), immediate(size));
    x64_alu(code, ALU_AND, 8, in_register(RSP), immediate(-16));
}

static void close_aligned_frame(Assembler *code) {
    x64_load(code, 8, RSP, in_register(RBP));
    x64_pop(code, RBP);
}

static Place saved_at(Register base, uint32_t reg) {
    return at(base, (int64_t)(reg * sizeof(Value)));
}

static void save(Assembler *code, RegisterSet set, Register base) {
    EACH_REGISTER (reg, set) x64_store(code, 8, saved_at(base, reg), in_register(reg));
}

static void restore(Assembler *code, RegisterSet set, Register base) {
    EACH_REGISTER (reg, set) x64_load(code, 8, reg, saved_at(base, reg));
}

/* The first argument is the Vm, which is also the Heap. */
static void call_c(Assembler *code, Place function) {
    x64_load(code, 8, RDI, in_register(VM_REGISTER));
    x64_load(code, 8, RAX, function);
    x64_call_indirect(code, in_register(RAX));
}

/* The shared rest of every preserving stub, which has pushed the function to call. */
static Label emit_preserving_call(Assembler *code) {
    Label start = x64_here(code);
    open_aligned_frame(code, sizeof(Registers));
    save(code, VOLATILE_INTEGERS | VOLATILE_FLOATS, RSP);
    x64_load(code, 8, RSI, in_register(RAX));
    x64_load(code, 8, RDX, in_register(R11));
    call_c(code, at(RBP, 8));
    restore(code, VOLATILE_INTEGERS | VOLATILE_FLOATS, RSP);
    close_aligned_frame(code);
    x64_pop(code, R11);
    x64_return(code);
    return start;
}

/* Calls `function(vm, rax, r11)`. */
static Label emit_preserving(Assembler *code, Label shared, Place function) {
    Label start = x64_here(code);
    x64_encode(code, X_GROUP5, 4, GROUP5_PUSH, x64_constant(code, function.number));
    x64_jump(code, ALWAYS, shared);
    return start;
}

static Object *new_object(Vm *vm, Handle type) {
    Runtime *runtime = runtime_of(vm);
    return heap_new(&runtime->heap, loader_address(&runtime->loader, type));
}

static uint64_t answer(Vm *vm, Handle type, uint32_t question) {
    Runtime *runtime = runtime_of(vm);
    return runtime->services->answer(vm, loader_address(&runtime->loader, type), question);
}

static void overflow(Vm *vm) {
    runtime_of(vm)->services->overflow_stack(vm);
}

static void emit_dispatch(Machine *machine, Label shared) {
    Assembler *code = &machine->code;
    Label find_entry = emit_preserving(code, shared, FUNCTION(x64_prepare));
    machine->stubs.prepare = x64_here(code);
    x64_call(code, find_entry);
    x64_jump_indirect(code, in_register(RAX));
    machine->stubs.dispatch = x64_here(code);
    x64_load(code, 8, R11, at_handle(RAX, offsetof(Method, entry)));
    x64_jump_if_null(code, R11, machine->stubs.prepare);
    x64_jump_indirect(code, in_register(R11));
}

/* From an offset in the heap in r11, and its Page in rcx, to the offset of its cell in rax. */
static void emit_find_cell(Assembler *code) {
    x64_push(code, RCX);
    x64_load(code, 4, RCX, at(RCX, offsetof(Page, reciprocal)));
    x64_load(code, 8, RAX, in_register(R11));
    x64_alu(code, ALU_AND, 4, in_register(RAX), immediate(PAGE_BYTES - 1));
    x64_alu(code, ALU_SUB, 8, in_register(R11), in_register(RAX));
    x64_encode(code, X_IMUL, 8, RAX, in_register(RCX));
    x64_shift(code, SHIFT_SHR, 8, RAX, immediate(32));
    x64_pop(code, RCX);
    x64_encode(code, X_MOVZX16, 4, RCX, at(RCX, offsetof(Page, cell_size)));
    x64_encode(code, X_IMUL, 4, RAX, in_register(RCX));
    x64_alu(code, ALU_ADD, 8, in_register(RAX), in_register(R11));
}

/* heap_owner, without the price of saving every register: code that uses spans calls it often. */
static Label emit_owner(Machine *machine) {
    Assembler *code = &machine->code;
    const Heap *heap = &machine->runtime->heap;
    Label outside = x64_label(code), has_no_cells = x64_label(code), is_free = x64_label(code);
    x64_align(code, 32);
    Label start = x64_here(code);
    x64_load(code, 8, R11, address_of(at(RAX, -1)));
    x64_alu(code, ALU_SUB, 8, in_register(R11), at_fixed(machine, &heap->base));
    x64_alu(code, ALU_CMP, 8, in_register(R11), at_fixed(machine, &heap->extent));
    x64_jump(code, IF_NOT_BELOW, outside);
    x64_push(code, RCX);
    x64_load(code, 8, RCX, in_register(R11));
    x64_shift(code, SHIFT_SHR, 8, RCX, immediate(PAGE_SHIFT));
    x64_multiply(code, 8, RCX, in_register(RCX), sizeof(Page));
    x64_alu(code, ALU_ADD, 8, in_register(RCX), at_fixed(machine, &heap->pages));
    x64_alu(code, ALU_CMP, 1, at(RCX, offsetof(Page, kind)), immediate(PAGE_CELLS));
    x64_jump(code, IF_NOT_EQUAL, has_no_cells);
    emit_find_cell(code);
    Label found = x64_here(code);
    x64_alu(code, ALU_ADD, 8, in_register(RAX), at_fixed(machine, &heap->base));
    x64_pop(code, RCX);
    x64_return(code);

    x64_bind(code, has_no_cells);
    x64_alu(code, ALU_CMP, 1, at(RCX, offsetof(Page, kind)), immediate(PAGE_FREE));
    x64_jump(code, IF_EQUAL, is_free);
    x64_load(code, 4, RAX, at(RCX, offsetof(Page, head)));
    x64_shift(code, SHIFT_SHL, 8, RAX, immediate(PAGE_SHIFT));
    x64_jump(code, ALWAYS, found);
    x64_bind(code, is_free);
    x64_pop(code, RCX);
    x64_bind(code, outside);
    x64_load(code, 8, RAX, immediate(0));
    x64_return(code);
    return start;
}

/* Lets a walk start at the return address that rsp points to. */
static void note_exit(Machine *machine, Register scratch) {
    Assembler *code = &machine->code;
    x64_load(code, 8, scratch, at_fixed(machine, &machine->engine.stack));
    x64_load(code, 8, scratch, at(scratch, offsetof(Stack, top)));
    x64_store(code, 8, at(scratch, offsetof(Invocation, exit)), in_register(RSP));
}

static Label emit_native_call(Machine *machine, bool is_walkable) {
    Assembler *code = &machine->code;
    x64_align(code, 32);
    Label start = x64_here(code);
    if (is_walkable) note_exit(machine, RSI);
    x64_load(code, 8, RSI, address_of(at(RSP, 8)));
    open_aligned_frame(code, 0);
    call_c(code, in_register(RAX));
    close_aligned_frame(code);
    if (is_walkable) { /* other fibers may have run */
        x64_load(code, 8, RSI, at_fixed(machine, &machine->engine.stack));
        x64_load(code, 8, RSI, at(RSI, offsetof(Stack, low)));
        x64_store(code, 8, at_fixed(machine, &machine->stack_limit), in_register(RSI));
    }
    x64_return(code);
    return start;
}

static void emit_overflow(Machine *machine) {
    machine->stubs.overflow = x64_here(&machine->code);
    x64_load(&machine->code, 8, RAX, FUNCTION(overflow));
    x64_jump(&machine->code, ALWAYS, machine->stubs.call_walkable_native);
}

/* Unwinding only computes new registers, and this stub installs them: no C frame is skipped. */
static void emit_raise(Machine *machine) {
    Assembler *code = &machine->code;
    RegisterSet held = VOLATILE_INTEGERS | VOLATILE_FLOATS | CALLEE_SAVED;
    machine->stubs.raise = x64_here(code);
    x64_push(code, RAX);
    x64_load(code, 8, RAX, address_of(at(RSP, 8)));
    x64_alu(code, ALU_SUB, 8, in_register(RSP), immediate(sizeof(Registers)));
    x64_alu(code, ALU_AND, 8, in_register(RSP), immediate(-16));
    save(code, held | ONLY(R11), RSP);
    x64_store(code, 8, saved_at(RSP, RSP), in_register(RAX));
    x64_store(code, 8, saved_at(RSP, RAX), at(RAX, -8));
    x64_load(code, 8, RSI, in_register(RSP));
    call_c(code, FUNCTION(x64_raise));
    restore(code, held, RSP);
    x64_load(code, 8, R11, at(RSP, offsetof(Registers, next_instruction)));
    restore(code, ONLY(RSP), RSP);
    x64_jump_indirect(code, in_register(R11));
    for (uint32_t fault = 0; fault < FAULT_COUNT; fault++) {
        machine->stubs.faults[fault] = x64_here(code);
        x64_load(code, 4, R11, immediate(RAISE_FAULT + fault));
        x64_jump(code, ALWAYS, machine->stubs.raise);
    }
}

static void emit_enter(Machine *machine) {
    static const uint8_t kept[] = {RBX, R12, R13, R14, R15, RBP};
    Assembler *code = &machine->code;
    Label pushed_all = x64_label(code), leave = x64_label(code);
    machine->stubs.enter = x64_here(code);
    for (uint32_t i = 0; i < COUNT_OF(kept); i++) x64_push(code, kept[i]);
    x64_load(code, 8, RBP, in_register(RSP));
    x64_load(code, 8, VM_REGISTER, in_register(RDI));
    x64_load(code, 8, RBX, in_register(RSI));
    Label push_word = x64_here(code);
    x64_alu(code, ALU_SUB, 8, in_register(RCX), immediate(1));
    x64_jump(code, IF_BELOW, pushed_all);
    x64_encode(code, X_GROUP5, 4, GROUP5_PUSH, at_indexed(RDX, RCX, 8, 0));
    x64_jump(code, ALWAYS, push_word);
    x64_bind(code, pushed_all);
    restore(code, VOLATILE_INTEGERS | VOLATILE_FLOATS, RBX);
    x64_call_indirect(code, at(RBX, offsetof(Registers, next_instruction)));
    machine->stubs.returned = x64_here(code);
    save(code, ONLY(RAX) | ONLY(XMM0), RBX);
    x64_load(code, 4, RAX, immediate(true));
    x64_jump(code, ALWAYS, leave);
    machine->stubs.threw = x64_here(code);
    x64_load(code, 4, RAX, immediate(false));
    x64_bind(code, leave);
    x64_load(code, 8, RSP, in_register(RBP));
    for (uint32_t i = COUNT_OF(kept); i--;) x64_pop(code, kept[i]);
    x64_return(code);
}

bool x64_make_stubs(Machine *machine) {
    Assembler *code = &machine->code;
    Stubs *stubs = &machine->stubs;
    x64_reset(code);
    Label shared = emit_preserving_call(code);
    stubs->take_cell = emit_preserving(code, shared, FUNCTION(heap_take_cell));
    stubs->new_object = emit_preserving(code, shared, FUNCTION(new_object));
    stubs->answer = emit_preserving(code, shared, FUNCTION(answer));
    stubs->free = emit_preserving(code, shared, FUNCTION(heap_free));
    stubs->drop_unknown = emit_preserving(code, shared, FUNCTION(x64_drop_unknown));
    stubs->owner = emit_owner(machine);
    x64_align(code, 32);
    stubs->drop = x64_here(code);
    x64_emit_drop_dispatch(machine);
    emit_dispatch(machine, shared);
    stubs->call_native = emit_native_call(machine, false);
    stubs->call_walkable_native = emit_native_call(machine, true);
    emit_overflow(machine);
    emit_raise(machine);
    emit_enter(machine);

    Label start = x64_install(machine, 1);
    if (!start) return false;
    if (machine->memory.dump_path) x64_name_code(machine, start, "shared", "stubs");
    for (Label *stub = (Label *)stubs; stub < (Label *)(stubs + 1); stub++)
        *stub = INSTALLED + x64_offset_of(code, *stub);
    return true;
}

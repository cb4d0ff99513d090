/* The engine's state, its conventions, and what it remembers about the code that it has made. */
#ifndef VM_X64_MACHINE_H
#define VM_X64_MACHINE_H

#include <stdio.h>

#include "vm/x64/assembler.h"
#include "vm/x64/x64.h"

/* ---- Conventions ---- */

/* r15 holds the Vm. rax, r11 and xmm15 hold nothing from one IR instruction to the next. A result
   is in rax or xmm0. An I32 is zero-extended wherever it is. The stack is aligned to 8 bytes. */
#define VM_REGISTER R15
#define CALLEE_SAVED (ONLY(RBX) | ONLY(RBP) | ONLY(R12) | ONLY(R13) | ONLY(R14))
#define VOLATILE_INTEGERS \
    (ONLY(RCX) | ONLY(RDX) | ONLY(RSI) | ONLY(RDI) | ONLY(R8) | ONLY(R9) | ONLY(R10))
#define VOLATILE_FLOATS (ONLY(XMM15) - ONLY(XMM0))

typedef struct ArgumentCursor {
    uint32_t integers, floats, words; /* taken so far; `words` are on the stack */
} ArgumentCursor;

/* The register of the next argument, or NO_REGISTER if it is in word `words - 1` of the stack. */
static inline Register next_argument(ArgumentCursor *cursor, IrType type) {
    static const uint8_t integers[] = {RDI, RSI, RDX, RCX, R8, R9, R10};
    if (ir_is_float(type)) {
        if (cursor->floats < 8) return (Register)(XMM0 + cursor->floats++);
    } else if (cursor->integers < COUNT_OF(integers)) {
        return integers[cursor->integers++];
    }
    cursor->words++;
    return NO_REGISTER;
}

/* ---- What unwinding needs to know ---- */

typedef enum OwnedKind { OWNED_CONSTANT, OWNED_IN_REGISTER, OWNED_ON_STACK } OwnedKind;

typedef struct Owned {
    uint8_t kind; /* an OwnedKind */
    bool is_pointer;
    uint32_t where; /* a register; an offset from rsp; or from the heap's base, divided by 8 */
} Owned;

/* A return address. Offsets are in code memory, and are labels until the code is installed. */
typedef struct Stop {
    uint32_t offset;
    uint32_t landing; /* or 0 */
    const Site *site;
    const Owned *owned;
    uint32_t owned_count;
    bool has_frame; /* the prologue has run */
} Stop;

/* From rsp up, a frame has outgoing arguments, spilled values, the slot area, the `pushed`
   registers (the highest first) and the return address. */
typedef struct Routine {
    uint32_t start;
    RegisterSet pushed;
    uint32_t slots_offset, pushed_offset;
    const FrameLayout *layout;
    const Stop *stops; /* ascending */
    uint32_t stop_count;
} Routine;

/* A call of Engine.invoke. A Stack's `top` is the newest. */
typedef struct Invocation {
    char *exit; /* the return address into its newest managed frame is stored here */
    struct Invocation *outer;
} Invocation;

/* The processor's state, as stubs save and restore it. */
typedef struct Registers {
    Value values[REGISTER_COUNT];
    const void *next_instruction;
} Registers;

/* ---- The engine ---- */

/* What `raise` finds in r11. A fault is RAISE_FAULT plus its Fault; the others are in rax. */
enum { RAISE_THROW, RAISE_RETHROW, RAISE_RESUME, RAISE_FAULT };
enum { FAULT_COUNT = FAULT_NULL_DELEGATE_TARGET + 1 };

typedef struct Stubs {
    /* These change only rax, r11, xmm15 and the flags. They take rax, and answer in it. */
    Label take_cell;    /* a size */
    Label new_object;   /* a type's Handle */
    Label answer;       /* a type's Handle, and the question in r11 */
    Label owner;        /* a managed pointer */
    Label free;         /* an object whose count is zero, for heap_free */
    Label drop_unknown; /* the same, when its type has no drop routine yet */
    Label drop;         /* the same, of any type */

    /* Stand-ins for the method whose Handle is in rax. */
    Label prepare, dispatch;

    /* These call the Native in rax, whose arguments are the outgoing ones. */
    Label call_native, call_walkable_native;

    Label raise, faults[FAULT_COUNT];
    Label overflow; /* jumped to in place of a prologue */
    Label enter, returned, threw;
} Stubs;

typedef struct CodeMemory {
    uint8_t *base;
    uint32_t used, size;
    uint32_t open_start, open_end; /* what is writable; nothing if the end is 0 */
    bool stays_open;               /* until x64_memory_seal */
    const char *dump_path;         /* from HOIST_DUMP_CODE, or NULL */
    Buffer map;                    /* a line for each piece of code, if there is a `dump_path` */
} CodeMemory;

enum { MOST_EXPECTED = 32 };

typedef enum Feature { FEATURE_UNKNOWN, FEATURE_ABSENT, FEATURE_PRESENT } Feature;

/* It lives in the loader's region, so code reaches its fields from r15. */
typedef struct Machine {
    Engine engine;
    char *stack_limit; /* the running Stack's `low` */
    Object *caught;    /* on its way to a landing */
    Runtime *runtime;
    Arena arena;
    Assembler code;
    CodeMemory memory;
    Stubs stubs;
    VECTOR(Routine) routines;        /* ascending */
    Method *expected[MOST_EXPECTED]; /* about to be called, and without code */
    uint32_t expected_count;
    Label closure_drop; /* or 0 */
    uint32_t unknown_drops;
    Feature bmi2, bit_counts;
} Machine;

static inline Machine *machine_of(Vm *vm) {
    return (Machine *)runtime_of(vm)->engine;
}

/* Something in the loader's region. */
static inline Place at_fixed(const Machine *machine, const void *address) {
    return at(VM_REGISTER, (const char *)address - (const char *)machine->runtime);
}

/* A field of the Type or Method whose Handle is in the register. */
static inline Place at_handle(Register handle, size_t offset) {
    return at_indexed(VM_REGISTER, handle, 1, (int64_t)offset);
}

static inline Place at_free_list(const Machine *machine, uint32_t cell_size) {
    return at_fixed(machine, &machine->runtime->heap.free_cells[cell_size / 8]);
}

static inline void *x64_code_at(const Machine *machine, Label installed) {
    return machine->memory.base + (installed - INSTALLED);
}

static inline Label x64_label_of(const Machine *machine, const void *code) {
    return INSTALLED + (uint32_t)((const uint8_t *)code - machine->memory.base);
}

/* ---- engine.c ---- */

/* Services.prepare, for a method that is being called. */
const void *x64_prepare(Vm *vm, Handle method);

/* Asking the processor is slow in a virtual machine, so this waits until it matters. */
bool x64_has_bmi2(Machine *machine);

/* ---- memory.c ---- */

bool x64_memory_start(CodeMemory *memory);
void x64_memory_stop(CodeMemory *memory);

/* Makes all the code executable again. */
bool x64_memory_seal(CodeMemory *memory);

/* Makes what has been assembled executable, and returns its start; 0 if there is no room. */
Label x64_install(Machine *machine, uint32_t alignment);

/* Names the code that was just installed at `start`, if there is a `dump_path`. */
void x64_name_code(Machine *machine, Label start, const char *kind, const char *name);

/* ---- stubs.c ---- */

/* Calls `next_instruction` with the arguments in `registers` and `words`, and leaves its result in
   `registers`. False if it threw. */
typedef bool Enter(Runtime *runtime, Registers *registers, const Value *words, size_t word_count);

bool x64_make_stubs(Machine *machine);

/* ---- drop.c ---- */

/* Whether objects of exactly this laid-out type can use a free list with no call. */
bool x64_has_inline_cells(const Machine *machine, const Type *type);

/* Puts a cell on its free list. */
void x64_emit_free_cell(Machine *machine, Register cell, uint32_t size, Register scratch);

/* The routine, with the conventions of Stubs.drop, for a reference that is known to have `type`,
   which may be NULL. It may assemble one: do not call it while assembling. */
Label x64_drop_routine(Machine *machine, Type *type, bool is_exact);

/* Goes on to the drop routine of the object in rax. */
void x64_emit_drop_dispatch(Machine *machine);

/* Stubs.drop_unknown. */
void x64_drop_unknown(Vm *vm, Object *object);

/* ---- unwind.c ---- */

/* Stubs.raise: changes `registers` to those of the place that handles the exception. */
void x64_raise(Vm *vm, Registers *registers);
void x64_walk(Engine *engine, const Stack *stack, FrameVisitor *visit, void *context);

#endif

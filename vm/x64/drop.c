/* Drop routines: heap_free, specialised for one type. A routine takes the dead object in rax, and
   changes only that, r11, xmm15 and the flags. It calls on for each field but the last, and jumps
   on for that one, so a list needs no stack. */
#include "vm/x64/machine.h"

enum {
    /* A short program frees too little to pay for making routines. */
    FREES_BEFORE_ROUTINES = 2000,
    MOST_FIELDS = 16,
    /* A level of recursion takes at most 32 bytes of stack, so within 32 KB these bits of rsp are
       all zero. There heap_free, which does not recurse, takes over. No counter is needed. */
    DEPTH_BITS = 0x7FE0,
};

bool x64_has_inline_cells(const Machine *machine, const Type *type) {
    return machine->runtime->heap.uses_free_lists && !type_is_array(type) &&
           type->known != KNOWN_STRING && !type->has_finalizer &&
           heap_cell_size(type) <= LARGEST_INLINE_CELL;
}

static void push_cell(Assembler *code, Register cell, Place list, Register scratch) {
    x64_load(code, 8, scratch, list);
    x64_store(code, 8, at(cell, offsetof(FreeCell, next)), in_register(scratch));
    x64_store(code, 8, list, in_register(cell));
}

void x64_emit_free_cell(Machine *machine, Register cell, uint32_t size, Register scratch) {
    push_cell(&machine->code, cell, at_free_list(machine, size), scratch);
}

void x64_emit_drop_dispatch(Machine *machine) {
    Assembler *code = &machine->code;
    x64_load(code, 4, R11, at(RAX, OBJECT_TYPE_OFFSET));
    x64_load(code, 8, R11, at_handle(R11, offsetof(Type, drop)));
    x64_jump_if_null(code, R11, machine->stubs.drop_unknown);
    x64_jump_indirect(code, in_register(R11));
}

/* The declared type of the reference at that offset, or NULL if it is inside a struct. */
static Type *type_of_field(const Type *type, uint32_t offset) {
    for (; type; type = type->base)
        for (uint32_t i = 0; i < type->field_count; i++)
            if (type->fields[i]->offset == offset && type_is_reference(type->fields[i]->type))
                return type->fields[i]->type;
    return NULL;
}

static bool has_no_subtypes(const Type *type) {
    return type->is_sealed && type->kind == TYPE_KIND_CLASS;
}

/* The routine for whatever a field of that type holds, if there is one already; else 0. */
static Label existing_routine(const Machine *machine, const Type *type) {
    if (!type) return 0;
    if (type->is_delegate) return machine->closure_drop;
    return has_no_subtypes(type) && type->drop ? x64_label_of(machine, type->drop) : 0;
}

typedef struct Dropping {
    Machine *machine;
    Type *type;
    Label start;
} Dropping;

/* Jumps to the routine for the object in rax, which a field of that type held. */
static void go_on(const Dropping *dropping, const Type *held) {
    Assembler *code = &dropping->machine->code;
    Label routine = existing_routine(dropping->machine, held);
    if (routine) {
        x64_jump(code, ALWAYS, routine);
        return;
    }
    if (held == dropping->type) {
        x64_alu(code, ALU_CMP, 4, at(RAX, OBJECT_TYPE_OFFSET), immediate(held->handle));
        x64_jump(code, IF_EQUAL, dropping->start);
    }
    x64_emit_drop_dispatch(dropping->machine);
}

static void count_down(Assembler *code, Label survives) {
    x64_encode(code, X_GROUP5, 4, GROUP5_DEC, at(R11, 0));
    x64_jump(code, IF_NOT_EQUAL, survives);
}

static void release_field(const Dropping *dropping, Place field, const Type *held) {
    Assembler *code = &dropping->machine->code;
    Label done = x64_label(code), nested = x64_label(code);
    x64_load(code, 8, R11, field);
    x64_jump_if_null(code, R11, done);
    count_down(code, done);
    x64_push(code, RAX);
    x64_load(code, 8, RAX, in_register(R11));
    x64_call(code, nested);
    x64_pop(code, RAX);
    x64_bind(code, done);

    x64_section(code, SECTION_ASIDE);
    x64_bind(code, nested);
    x64_test(code, 4, in_register(RSP), immediate(DEPTH_BITS));
    x64_jump(code, IF_EQUAL, dropping->machine->stubs.free);
    go_on(dropping, held);
    x64_section(code, SECTION_MAIN);
}

/* Empties the cache field that names the closure in rax without a count; its target is in r11. */
static void leave_cache(Assembler *code) {
    Label is_cached = x64_label(code), left = x64_label(code);
    x64_alu(code, ALU_CMP, 4, at(RAX, DELEGATE_CACHE_OFFSET), immediate(0));
    x64_jump(code, IF_NOT_EQUAL, is_cached);
    Label done = x64_here(code);

    x64_section(code, SECTION_ASIDE);
    x64_bind(code, is_cached);
    x64_push(code, RCX);
    x64_load(code, 4, RCX, at(RAX, DELEGATE_CACHE_OFFSET));
    x64_alu(code, ALU_CMP, 8, at_indexed(R11, RCX, 1, 0), in_register(RAX));
    x64_jump(code, IF_NOT_EQUAL, left);
    x64_store(code, 8, at_indexed(R11, RCX, 1, 0), immediate(0));
    x64_bind(code, left);
    x64_pop(code, RCX);
    x64_jump(code, ALWAYS, done);
    x64_section(code, SECTION_MAIN);
}

static void release_last_field(const Dropping *dropping, uint32_t offset, const Type *held) {
    Assembler *code = &dropping->machine->code;
    Label done = x64_label(code);
    x64_load(code, 8, R11, at(RAX, offset));
    x64_jump_if_null(code, R11, done);
    if (dropping->type->is_delegate) leave_cache(code);
    count_down(code, done);
    x64_push(code, R11);
    x64_emit_free_cell(dropping->machine, RAX, heap_cell_size(dropping->type), R11);
    x64_pop(code, RAX);
    go_on(dropping, held);
    x64_bind(code, done);
}

static void drop_fields(const Dropping *dropping) {
    Type *type = dropping->type;
    uint32_t start = type_is_value(type) ? OBJECT_HEADER_SIZE : 0;
    for (uint32_t i = 0; i < type->references.count; i++) {
        uint32_t offset = type->references.items[i];
        const Type *held = type_of_field(type, offset);
        if (i + 1 < type->references.count) release_field(dropping, at(RAX, start + offset), held);
        else release_last_field(dropping, start + offset, held);
    }
    x64_emit_free_cell(dropping->machine, RAX, heap_cell_size(type), R11);
    x64_return(&dropping->machine->code);
}

static void release_elements(const Dropping *dropping, const Type *element) {
    Assembler *code = &dropping->machine->code;
    Label done = x64_label(code);
    x64_push(code, R11);
    x64_multiply(code, 4, RCX, at(RAX, ARRAY_LENGTH_OFFSET), element->size);
    Label next = x64_here(code);
    x64_alu(code, ALU_SUB, 4, in_register(RCX), immediate(element->size));
    x64_jump(code, IF_BELOW, done);
    if (type_is_reference(element))
        release_field(dropping, at_indexed(RAX, RCX, 1, ARRAY_DATA_OFFSET), element);
    for (uint32_t i = 0; type_is_value(element) && i < element->references.count; i++) {
        uint32_t offset = element->references.items[i];
        release_field(dropping, at_indexed(RAX, RCX, 1, ARRAY_DATA_OFFSET + offset),
                      type_of_field(element, offset));
    }
    x64_jump(code, ALWAYS, next);
    x64_bind(code, done);
    x64_pop(code, R11);
}

/* A string or a vector. Its length gives its free list, or else it goes to heap_free. */
static void drop_sequence(const Dropping *dropping) {
    Machine *machine = dropping->machine;
    Assembler *code = &machine->code;
    const Type *type = dropping->type,
               *element = type->known == KNOWN_STRING ? NULL : type->element;
    x64_load(code, 4, R11, at(RAX, ARRAY_LENGTH_OFFSET));
    x64_multiply(code, 8, R11, in_register(R11), element ? element->size : 2);
    x64_alu(code, ALU_ADD, 8, in_register(R11), immediate(type->instance_size + 7));
    x64_shift(code, SHIFT_SHR, 8, R11, immediate(3));
    x64_alu(code, ALU_CMP, 8, in_register(R11), immediate(LARGEST_INLINE_CELL / 8));
    x64_jump(code, IF_ABOVE, machine->stubs.free);
    x64_push(code, RCX);
    if (element && type_holds_references(element)) release_elements(dropping, element);
    push_cell(code, RAX, at_indexed(VM_REGISTER, R11, 8, at_free_list(machine, 0).number), RCX);
    x64_pop(code, RCX);
    x64_return(code);
}

static bool is_simple_sequence(const Type *type) {
    return type->known == KNOWN_STRING ||
           (type->kind == TYPE_KIND_VECTOR &&
            (type_is_reference(type->element) || type->element->references.count <= MOST_FIELDS));
}

static Label make_routine(Machine *machine, Type *type) {
    if (type->is_delegate && machine->closure_drop) return machine->closure_drop;
    x64_reset(&machine->code);
    Dropping dropping = {machine, type, x64_here(&machine->code)};
    if (is_simple_sequence(type)) drop_sequence(&dropping);
    else if (x64_has_inline_cells(machine, type) && type->references.count <= MOST_FIELDS)
        drop_fields(&dropping);
    else return machine->stubs.free;
    Label start = x64_install(machine, 32);
    if (!start) return machine->stubs.free;
    if (type->is_delegate) machine->closure_drop = start;
    if (machine->memory.dump_path)
        x64_name_code(machine, start, "drop",
                      type->is_delegate ? "closure"
                                        : type_describe(&machine->runtime->loader, type));
    return start;
}

static Label routine_of(Machine *machine, Type *type) {
    if (!type->drop) type->drop = x64_code_at(machine, make_routine(machine, type));
    return x64_label_of(machine, type->drop);
}

Label x64_drop_routine(Machine *machine, Type *type, bool is_exact) {
    if (!machine->runtime->heap.uses_free_lists) return machine->stubs.free;
    /* All delegates are alike, so variance does not matter. */
    if (type && (is_exact || has_no_subtypes(type)) && !type->is_open && !type->is_missing &&
        type_lay_out(&machine->runtime->loader, type))
        return routine_of(machine, type);
    return machine->stubs.drop;
}

void x64_drop_unknown(Vm *vm, Object *object) {
    Machine *machine = machine_of(vm);
    Heap *heap = &machine->runtime->heap;
    if (machine->unknown_drops < FREES_BEFORE_ROUTINES) machine->unknown_drops++;
    else routine_of(machine, object_type(heap, object));
    heap_free(heap, object);
}

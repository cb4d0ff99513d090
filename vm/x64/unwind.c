/* Walking and unwinding managed frames. A return address gives the frame's size and what it owns,
   so running code keeps no record of either. */
#include "vm/x64/machine.h"

/* A frame, or with no `stop` the call of Engine.invoke that is above the frames. */
typedef struct Position {
    char *stack_pointer; /* as it is in the frame's own code */
    const Routine *routine;
    const Stop *stop;
} Position;

/* The last item that starts with a uint32_t of at most `offset`. */
static const void *find(const void *items, uint32_t count, size_t size, uint32_t offset) {
    const char *first = items;
    while (count > 1) {
        uint32_t half = count / 2;
        if (*(const uint32_t *)(first + half * size) <= offset) first += half * size;
        count -= half;
    }
    return first;
}

static Position position_above(const Machine *machine, char *return_address) {
    Position position = {.stack_pointer = return_address + 8};
    Label label = x64_label_of(machine, *(void **)return_address);
    if (label == machine->stubs.returned) return position;
    uint32_t offset = label - INSTALLED;
    position.routine =
        find(machine->routines.items, machine->routines.count, sizeof(Routine), offset - 1);
    position.stop =
        find(position.routine->stops, position.routine->stop_count, sizeof(Stop), offset);
    assert(position.stop->offset == offset);
    return position;
}

static Position caller_of(const Machine *machine, Position position) {
    const Routine *routine = position.routine;
    size_t size = routine->pushed_offset + (size_t)__builtin_popcount(routine->pushed) * 8;
    return position_above(machine, position.stack_pointer + (position.stop->has_frame ? size : 0));
}

static Frame frame_at(Position position) {
    static const FrameLayout no_slots;
    if (!position.stop->has_frame) return (Frame){position.stop->site, &no_slots, NULL, false};
    return (Frame){position.stop->site, position.routine->layout,
                   position.stack_pointer + position.routine->slots_offset, false};
}

void x64_walk(Engine *engine, const Stack *stack, FrameVisitor *visit, void *context) {
    const Machine *machine = (Machine *)engine;
    for (const Invocation *invocation = stack->top; invocation; invocation = invocation->outer) {
        if (!invocation->exit) continue;
        for (Position position = position_above(machine, invocation->exit); position.stop;) {
            Frame frame = frame_at(position);
            position = caller_of(machine, position);
            frame.is_invoked = !position.stop;
            if (!visit(context, &frame)) return;
        }
    }
}

static void release_owned(Heap *heap, Position position, const Registers *registers) {
    for (uint32_t i = 0; i < position.stop->owned_count; i++) {
        Owned owned = position.stop->owned[i];
        void *address;
        if (owned.kind == OWNED_IN_REGISTER) address = registers->values[owned.where].pointer;
        else if (owned.kind == OWNED_CONSTANT) address = heap->base + (size_t)owned.where * 8;
        else address = *(void **)(position.stack_pointer + owned.where);
        heap_release(heap, owned.is_pointer ? heap_owner(heap, address) : address);
    }
}

static void leave_frame(Heap *heap, Position position, Registers *registers) {
    release_owned(heap, position, registers);
    if (!position.stop->has_frame) return;
    Frame frame = frame_at(position);
    for (uint32_t i = 0; i < frame.layout->counted_slot_count; i++) {
        const FrameSlot *slot = &frame.layout->slots[i];
        heap_clear_values(heap, slot->type, frame.slots + slot->offset, 1);
    }
    const Routine *routine = position.routine;
    const Value *pushed = (Value *)(position.stack_pointer + routine->pushed_offset);
    EACH_REGISTER (reg, routine->pushed) registers->values[reg] = *pushed++;
}

void x64_raise(Vm *vm, Registers *registers) {
    Machine *machine = machine_of(vm);
    Runtime *runtime = runtime_of(vm);
    Invocation *invocation = machine->engine.stack->top;
    invocation->exit = registers->values[RSP].pointer;

    int32_t kind = registers->values[R11].i32;
    Object *exception = kind >= RAISE_FAULT
                            ? runtime->services->create_fault(vm, (Fault)(kind - RAISE_FAULT))
                            : registers->values[RAX].object;
    if (kind != RAISE_RESUME)
        exception = runtime->services->search(vm, exception, kind == RAISE_RETHROW);

    Position position = position_above(machine, invocation->exit);
    for (; position.stop && !position.stop->landing; position = caller_of(machine, position))
        leave_frame(&runtime->heap, position, registers);
    machine->caught = exception;
    machine->stack_limit = machine->engine.stack->low;
    registers->values[RSP].pointer = position.stack_pointer;
    registers->next_instruction = x64_code_at(
        machine, position.stop ? INSTALLED + position.stop->landing : machine->stubs.threw);
}

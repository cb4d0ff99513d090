/* Fibers: the stacks on which managed code runs. The core library's scheduler picks which. */
#include <stdlib.h>

#include "vm/base/system.h"
#include "vm/ir/state.h"
#include "vm/machine.h"

/* The margin is for the C code that the deepest managed frame may call, the compiler included. */
enum { LARGEST_STACK = 128 << 20, STACK_MARGIN = 2 << 20 };

static Fiber *add_fiber(Vm *vm, void (*start)(void *)) {
    size_t size = system_address_share(LARGEST_STACK, 32) + STACK_MARGIN;
    SystemContext *context = system_context_new(size, start, vm);
    if (!context) return NULL;
    char *bottom = (char *)system_context_stack(context).data;
    Fiber *fiber = ARENA_NEW(&vm->runtime.arena, Fiber);
    *fiber = (Fiber){
        .context = context,
        .stack = {bottom + STACK_MARGIN, bottom + system_context_stack(context).length, NULL}};
    VECTOR_PUSH(&vm->runtime.arena, &vm->fibers, fiber);
    return fiber;
}

static void resume(Vm *vm, SystemContext *from, Fiber *to) {
    vm->fiber = to;
    vm->runtime.engine->stack = &to->stack;
    system_context_switch(from, to->context);
}

static void start_main_fiber(void *argument) {
    Vm *vm = argument;
    int status = vm->body(vm, vm->body_context);
    vm->has_returned = true;
    vm_exit(vm, status);
}

int vm_enter(Vm *vm, int (*body)(Vm *vm, void *context), void *context) {
    assert(!vm->host);
    vm->body = body;
    vm->body_context = context;
    vm->host = system_context_of_caller();
    Fiber *fiber = add_fiber(vm, start_main_fiber);
    if (!fiber) memory_exhausted();
    resume(vm, vm->host, fiber);
    fflush(vm->options.output);
    return vm->status;
}

_Noreturn void vm_exit(Vm *vm, int status) {
    vm->status = status;
    system_context_switch(vm->fiber->context, vm->host);
    abort();
}

bool vm_walk_fiber(Vm *vm, uint32_t fiber, FrameVisitor *visit, void *context) {
    if (fiber >= vm->fibers.count) return false;
    Engine *engine = vm->runtime.engine;
    engine->walk(engine, &vm->fibers.items[fiber]->stack, visit, context);
    return true;
}

void fiber_free_all(Vm *vm) {
    for (uint32_t i = 0; i < vm->fibers.count; i++) {
        system_context_free(vm->fibers.items[i]->context);
        buffer_free(&vm->fibers.items[i]->thread_statics);
    }
    if (vm->host) system_context_free(vm->host);
}

/* ---- [ThreadStatic] ---- */

/* Such a field has one place, which holds the running fiber's value. A fiber that has not run since
   the field was first used has none saved, and gets zero. */
static void exchange_thread_statics(Vm *vm, Buffer *leaving, Buffer *arriving) {
    const Loader *loader = &vm->runtime.loader;
    for (uint32_t i = 0; i < loader->thread_statics.count; i++) {
        const Field *field = loader->thread_statics.items[i];
        char *storage = loader_address(loader, field->offset);
        size_t offset = leaving->length, size = align_up(field->type->size, 8);
        buffer_append(leaving, storage, size);
        if (offset < arriving->length) memcpy(storage, arriving->chars + offset, size);
        else memset(storage, 0, size);
    }
    arriving->length = 0;
}

void fiber_clear_thread_statics(Vm *vm) {
    const Loader *loader = &vm->runtime.loader;
    for (uint32_t i = 0; i < vm->fibers.count; i++) {
        const Buffer *saved = &vm->fibers.items[i]->thread_statics;
        for (size_t j = 0, offset = 0; offset < saved->length; j++) {
            const Type *type = loader->thread_statics.items[j]->type;
            heap_clear_values(&vm->runtime.heap, type, saved->chars + offset, 1);
            offset += align_up(type->size, 8);
        }
    }
}

/* ---- Natives ---- */

static void start_other_fiber(void *argument) {
    Vm *vm = argument;
    vm_invoke(vm, state_library_method(&vm->runtime, "Scheduler", "FiberMain"), NULL);
    abort();
}

DEFINE_NATIVE(fiber_create) {
    return (Value){.i32 = add_fiber(vm, start_other_fiber) ? (int32_t)vm->fibers.count - 1 : -1};
}

DEFINE_NATIVE(fiber_switch) {
    Fiber *from = vm->fiber, *to = vm->fibers.items[args[0].i32];
    if (from == to) return NO_VALUE;
    exchange_thread_statics(vm, &from->thread_statics, &to->thread_statics);
    resume(vm, from->context, to);
    return NO_VALUE;
}

/* Making and freeing a VM, and the services that give methods their code. */
#include "vm/base/system.h"
#include "vm/interp/interp.h"
#include "vm/ir/compile.h"
#include "vm/machine.h"
#include "vm/x64/x64.h"

enum { LARGEST_REGION = 1 << 30, LOOP_PASSES_BETWEEN_POLLS = 10000 };

static void compile(Vm *vm, Method *method, Tier tier) {
    Runtime *runtime = &vm->runtime;
    IrFunction *function = ir_compile(runtime, &vm->compile_arena, method, tier, false);
    if (!runtime->engine->compile(runtime->engine, function)) memory_exhausted();
    arena_reset(&vm->compile_arena);
}

static const void *prepare(Vm *vm, Method *method) {
    if (!method->entry) compile(vm, method, ir_first_tier(&vm->runtime, method));
    return method->entry;
}

static Value optimize(Vm *vm, const Value *args) {
    compile(vm, loader_address(&vm->runtime.loader, (Handle)args[0].i32), TIER_OPTIMIZED);
    return NO_VALUE;
}

void vm_let_observer_act(Vm *vm) {
    if (vm->options.on_poll) vm->options.on_poll(vm, vm->options.context);
}

static Value step(Vm *vm, const Value *args) {
    if (vm->options.on_step)
        vm->options.on_step(vm, vm->options.context, args[0].pointer, args + 1);
    return NO_VALUE;
}

static Value poll(Vm *vm, const Value *args) {
    (void)args;
    vm->runtime.poll_countdown = LOOP_PASSES_BETWEEN_POLLS;
    vm_let_observer_act(vm);
    return (Value){.i32 = vm->fibers.count > 1};
}

static const Services services = {
    .prepare = prepare,
    .optimize = optimize,
    .answer = ir_answer,
    .create_fault = exception_create_fault,
    .search = exception_search,
    .overflow_stack = trace_overflow_stack,
    .poll = poll,
    .step = {"step", step, NATIVE_WRITES},
    .find_native = native_find,
};

static Engine *new_engine(Vm *vm) {
    EngineKind kind = vm->options.engine;
    Engine *engine = kind == ENGINE_INTERPRETER ? NULL : x64_engine_new(&vm->runtime);
    return engine || kind == ENGINE_NATIVE ? engine : interp_engine_new(&vm->runtime);
}

Vm *vm_new(const Image *program, const VmOptions *options, Diagnostics *diagnostics) {
    size_t size = system_address_share(LARGEST_REGION, 16);
    Vm *vm = system_map_pages(size, PAGES_WRITABLE);
    if (!vm) memory_exhausted();
    Runtime *runtime = &vm->runtime;
    runtime->loader.base = (char *)vm;
    runtime->loader.used = sizeof *vm;
    runtime->loader.size = size;
    runtime->services = &services;
    runtime->options = options->code;
    runtime->poll_countdown = LOOP_PASSES_BETWEEN_POLLS;
    vm->options = *options;
    vm->diagnostics = diagnostics;
    if (!heap_start(&runtime->heap, &runtime->loader, &options->heap)) memory_exhausted();

    uint32_t earlier_errors = diagnostics->error_count;
    program_load(vm, program);
    ir_start(runtime);
    runtime->engine = new_engine(vm);
    if (!runtime->engine)
        diagnostics_file_error(diagnostics, program->path, "HOIST3200",
                               "machine code cannot run on this system; use --engine interp");
    if (diagnostics->error_count == earlier_errors) return vm;
    vm_free(vm);
    return NULL;
}

void vm_free(Vm *vm) {
    if (!vm) return;
    Runtime *runtime = &vm->runtime;
    fiber_free_all(vm);
    if (runtime->engine) runtime->engine->destroy(runtime->engine);
    heap_destroy(&runtime->heap);
    ir_stop(&vm->runtime);
    arena_free(&vm->compile_arena);
    arena_free(&runtime->arena);
    loader_free(&runtime->loader);
    system_unmap_pages(vm, runtime->loader.size);
}

FILE *vm_output(Vm *vm) {
    return vm->options.output;
}

void vm_check_output(Vm *vm) {
    if (ferror(vm->options.output)) vm_exit(vm, STATUS_REFUSED);
}

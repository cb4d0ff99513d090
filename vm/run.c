/* A program from its start to its end, and the check of the heap after that. */
#include "vm/ir/state.h"
#include "vm/machine.h"

static Array *new_argument_array(Vm *vm, Type *type) {
    type_lay_out(&vm->runtime.loader, type);
    Array *array = native_new_array(vm, type, vm->argument_count);
    if (!array) memory_exhausted();
    for (int i = 0; i < vm->argument_count; i++) {
        String *argument = native_string_from_text(vm, text_of(vm->arguments[i]));
        if (!argument) memory_exhausted();
        ((String **)array->data)[i] = argument;
    }
    return array;
}

/* A library's comes before that of the module that uses it. */
static void run_module_initializers(Vm *vm) {
    Loader *loader = &vm->runtime.loader;
    for (uint32_t i = loader->modules.count - 1; i > 0; i--) {
        Module *module = loader->modules.items[i];
        if (!token_range_count(image_methods(module->image, GLOBAL_TYPE_TOKEN))) continue;
        Type *global = module_type(loader, module, GLOBAL_TYPE_TOKEN);
        if (global)
            vm_invoke(vm, state_library_method(&vm->runtime, "Runtime", "InitializeType"),
                      &(Value){.i32 = (int32_t)global->handle});
    }
}

static int run_entry_point(Vm *vm, void *context) {
    Method *entry = context;
    Heap *heap = &vm->runtime.heap;
    run_module_initializers(vm);
    Value arguments = {0};
    heap->ignores_limit = true;
    if (entry->parameters.count)
        arguments.array = new_argument_array(vm, entry->parameters.items[0]);
    heap->ignores_limit = false;
    Value status = vm_invoke(vm, entry, &arguments);
    heap_release(heap, arguments.object);
    bool has_status = entry->result->known != KNOWN_VOID;
    if (!vm->may_act_at_exit && vm->fibers.count == 1) return has_status ? status.i32 : 0;
    Value outcome[] = {status, {.i32 = has_status}};
    return vm_invoke(vm, state_library_method(&vm->runtime, "Runtime", "Finish"), outcome).i32;
}

/* ECMA-335 II.15.4.1.2. */
static bool can_be_entry_point(Loader *loader, Method *method) {
    if (!method->is_static || method->is_open || !method_load_signature(loader, method))
        return false;
    KnownType result = method->result->known;
    if (result != KNOWN_VOID && result != KNOWN_INT32 && result != KNOWN_UINT32) return false;
    TypeList parameters = method->parameters;
    return parameters.count == 0 ||
           (parameters.count == 1 &&
            parameters.items[0] == type_vector_of(loader, loader_known_type(loader, KNOWN_STRING)));
}

static const Image *program_of(const Vm *vm) {
    return vm->runtime.loader.modules.items[1]->image;
}

int vm_run_main(Vm *vm, int argument_count, char *const *arguments) {
    Method *entry = vm->runtime.entry_point;
    if (!entry || !can_be_entry_point(&vm->runtime.loader, entry)) {
        diagnostics_file_error(vm->diagnostics, program_of(vm)->path, "HOIST3201", "%s",
                               entry ? "the entry point must be static and not generic, take "
                                       "nothing or a string[], and return void or int"
                                     : "there is no entry point to run");
        return STATUS_REFUSED;
    }
    vm->argument_count = argument_count;
    vm->arguments = arguments;
    return vm_enter(vm, run_entry_point, entry);
}

DEFINE_NATIVE(command_line_argument) {
    int32_t index = args[0].i32;
    if (index > vm->argument_count) return NO_VALUE;
    const char *argument = index ? vm->arguments[index - 1] : program_of(vm)->path;
    return (Value){.string = native_string_from_text(vm, text_of(argument ? argument : ""))};
}

DEFINE_NATIVE(exit) {
    vm_exit(vm, args[0].i32);
}

DEFINE_NATIVE(debugger_break) {
    if (vm->options.on_break) vm->options.on_break(vm, vm->options.context);
    return NO_VALUE;
}

/* ---- Checking the heap ---- */

static void clear_statics(Vm *vm) {
    const Loader *loader = &vm->runtime.loader;
    for (uint32_t i = 0; i < loader->statics.count; i++) {
        const Field *field = loader->statics.items[i];
        heap_clear_values(&vm->runtime.heap, field->type, loader_address(loader, field->offset), 1);
    }
    fiber_clear_thread_statics(vm);
}

bool vm_check_heap(Vm *vm, FILE *stream) {
    clear_statics(vm);
    VECTOR(Bytes) stacks = {0};
    for (uint32_t i = vm->has_returned; i < vm->fibers.count; i++) {
        const Fiber *fiber = vm->fibers.items[i];
        Bytes frames = system_context_frames(fiber->context);
        VECTOR_PUSH(&vm->runtime.arena, &stacks, frames);
        /* The interpreter's frames rise from the stack's other end. */
        const uint8_t *low = (const uint8_t *)fiber->stack.low, *top = fiber->stack.top;
        if (top && top > low && top < frames.data)
            VECTOR_PUSH(&vm->runtime.arena, &stacks, (Bytes){low, (size_t)(top - low)});
    }
    Buffer report = {0};
    bool is_right = heap_check(&vm->runtime.heap, stacks.items, stacks.count, &report);
    if (!is_right)
        fprintf(stream, "hoist: the heap check failed:\n%.*s", TEXT_ARGS(buffer_as_text(&report)));
    buffer_free(&report);
    return is_right;
}

/* Loading a program with its libraries, and reading off their metadata which of the VM's costlier
   behaviours they could observe. */
#include "vm/base/system.h"
#include "vm/image/files.h"
#include "vm/machine.h"

static const Image *find_library(void *context, const char *name) {
    Vm *vm = context;
    Arena *arena = &vm->runtime.arena;
    if (!vm->options.library_folder || strchr(name, '/')) return NULL;
    const char *path = text_format(arena, "%s/%s.dll", vm->options.library_folder, name);
    return system_file_exists(path) ? image_load(arena, path, vm->diagnostics) : NULL;
}

static bool is_among(const char *name, const char *const *names) {
    while (*names && !string_equal(name, *names)) names++;
    return *names != NULL;
}

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

static bool may_start_fibers(Text space, const char *name) {
    if (text_is(space, "System.Timers")) return true;
    return text_starts_with(space, "System.Threading") &&
           !is_among(name, NAMES("Interlocked", "Volatile", "Monitor", "Lock", "Timeout",
                                 "CancellationToken", "LazyThreadSafetyMode"));
}

static void add_needs_of(Vm *vm, const Image *image) {
    CodeOptions *options = &vm->runtime.options;
    TOKEN_EACH (type, image_rows(image, TABLE_TYPE_REF)) {
        const char *name = image_name(image, type);
        vm->may_act_at_exit |= is_among(name, NAMES("Environment", "AppDomain"));
        options->polls |= may_start_fibers(text_of(image_namespace(image, type)), name);
        options->keeps_locals |= is_among(
            name, NAMES("WeakReference", "WeakReference`1", "ConditionalWeakTable`2", "GCHandle"));
    }
    TOKEN_EACH (member, image_rows(image, TABLE_MEMBER_REF))
        options->counts_allocated |=
            is_among(image_name(image, member),
                     NAMES("GetAllocatedBytesForCurrentThread", "GetTotalAllocatedBytes"));
    TOKEN_EACH (method, image_rows(image, TABLE_METHOD))
        options->keeps_locals |= string_equal(image_name(image, method), "Finalize");
}

void program_load(Vm *vm, const Image *program) {
    Runtime *runtime = &vm->runtime;
    Loader *loader = &runtime->loader;
    loader->find_library = find_library;
    loader->finder_context = vm;
    const char *reason = NULL;
    const Image *core = image_open(&runtime->arena, vm_core_library(), IMAGE_TRUSTED, &reason);
    assert(core);
    loader_add_module(loader, core);
    Module *main = loader_add_module(loader, program);
    for (uint32_t i = 1; i < loader->modules.count; i++) {
        loader_add_libraries(loader, loader->modules.items[i]);
        add_needs_of(vm, loader->modules.items[i]->image);
    }
    runtime->options.counts_allocated |= runtime->options.counts_sites;
    if (program->entry_point)
        runtime->entry_point = module_method(loader, main, program->entry_point);
}

/* The verifier, on any assembly or listing. What it accepts is run for a while, and must leave
   every count right. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mutator.h"

enum { MOST_POLLS = 3, HEAP_LIMIT = 16 << 20 };

static void limit_steps(Vm *vm, void *context) {
    int *polls = context;
    if (++*polls == MOST_POLLS) vm_exit(vm, 0);
}

static void run(Diagnostics *diagnostics, const Image *image, EngineKind engine, Tiering tiering) {
    int polls = 0;
    VmOptions options = {.engine = engine,
                         .heap = {.limit = HEAP_LIMIT, .checks = true},
                         .code = {.tiering = tiering, .checks_ir = true, .polls = true},
                         .output = stdout,
                         .on_poll = limit_steps,
                         .context = &polls};
    Vm *vm = program_load_verified(diagnostics, image, &options);
    if (!vm) return;
    vm_run_main(vm, 0, NULL);
    CHECK(vm_check_heap(vm, stderr));
    vm_free(vm);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    Bytes input = {data, size};
    const Image *image =
        image_is_assembly(input)
            ? image_open_files(&arena, "program.dll", (ImageFiles){.assembly = input},
                               IMAGE_UNTRUSTED, &diagnostics)
            : program_assemble(&diagnostics, input, false);
    run(&diagnostics, image, ENGINE_INTERPRETER, TIERING_BASELINE);
    run(&diagnostics, image, ENGINE_DEFAULT, TIERING_OPTIMIZED);
    arena_free(&arena);
    return 0;
}

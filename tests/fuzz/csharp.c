/* The compiler, on any text. What it accepts must pass the verifier, and goes on to `explain` and
   `lower`. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mutator.h"

static void lower(Diagnostics *diagnostics, Bytes text) {
    Arena *arena = diagnostics->arena;
    const Source *source = source_new(arena, "program.cs", text);
    CompilerInput input = {&source, 1, program_library(arena), {.assembly_name = "program"}};
    Buffer program = {0};
    print_lowered(compiler_analyze(arena, diagnostics, input), PRINTED_NAMES_READABLE, &program,
                  NULL);
    buffer_free(&program);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const Image *image = program_compile(&diagnostics, (Bytes){data, size});
    CHECK(image || diagnostics.error_count);
    Vm *vm = program_load_verified(&diagnostics, image, &(VmOptions){.output = stdout});
    CHECK(vm || !image);
    vm_free(vm);
    if (image) {
        lower(&diagnostics, (Bytes){data, size});
        fuzz_explain(image, &diagnostics);
    }
    arena_free(&arena);
    return 0;
}

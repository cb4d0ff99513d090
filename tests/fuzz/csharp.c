/* The compiler, on any text. What it accepts must be something that the verifier accepts. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mutator.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const Image *image = program_compile(&diagnostics, (Bytes){data, size});
    CHECK(image || diagnostics.error_count);
    Vm *vm = program_load_verified(&diagnostics, image, &(VmOptions){.output = stdout});
    CHECK(vm || !image);
    vm_free(vm);
    arena_free(&arena);
    return 0;
}

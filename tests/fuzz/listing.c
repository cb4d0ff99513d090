/* The assembler, on any text, and then the verifier. */
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/mutator.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const Image *image = program_assemble(&diagnostics, (Bytes){data, size}, size % 2);
    vm_free(program_load_verified(&diagnostics, image, &(VmOptions){.output = stdout}));
    arena_free(&arena);
    return 0;
}

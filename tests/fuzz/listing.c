/* The assembler, on any text, and then the verifier. */
#include "asm/assembler.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const Source *source = source_new(&arena, "program.il", (Bytes){data, size});
    AssemblerInput input = {.sources = &source,
                            .source_count = 1,
                            .library = program_library(&arena),
                            .assembly_name = "program",
                            .pdb_name = "program.pdb",
                            .is_lenient = size % 2};
    ImageFiles files;
    if (assembler_assemble(&arena, &diagnostics, input, &files)) {
        const Image *image =
            image_open_files(&arena, source->path, files, IMAGE_UNTRUSTED, &diagnostics);
        vm_free(program_load_verified(&diagnostics, image, &(VmOptions){.output = stdout}));
    }
    arena_free(&arena);
    return 0;
}

/* For tests that build and run a program inside their own process. */
#ifndef TESTS_TOOLS_PROGRAM_H
#define TESTS_TOOLS_PROGRAM_H

#include "asm/assembler.h"
#include "compiler/compiler.h"
#include "vm/image/files.h"
#include "vm/verify/verify.h"
#include "vm/vm.h"

static inline const Image *program_library(Arena *arena) {
    const char *reason;
    return image_open(arena, vm_core_library(), IMAGE_TRUSTED, &reason);
}

/* NULL if the compiler refuses the text. */
static inline const Image *program_compile(Diagnostics *diagnostics, Bytes text) {
    Arena *arena = diagnostics->arena;
    const Source *source = source_new(arena, "program.cs", text);
    CompilerInput input = {&source, 1, program_library(arena), {.assembly_name = "program"}};
    ImageFiles files;
    if (!compiler_compile(arena, diagnostics, input, "program.pdb", &files)) return NULL;
    return image_open_files(arena, source->path, files, IMAGE_UNTRUSTED, diagnostics);
}

/* NULL if the assembler refuses the text. */
static inline const Image *program_assemble(Diagnostics *diagnostics, Bytes text, bool is_lenient) {
    Arena *arena = diagnostics->arena;
    const Source *source = source_new(arena, "program.il", text);
    AssemblerInput input = {.sources = &source,
                            .source_count = 1,
                            .library = program_library(arena),
                            .assembly_name = "program",
                            .pdb_name = "program.pdb",
                            .is_lenient = is_lenient};
    ImageFiles files;
    if (!assembler_assemble(arena, diagnostics, input, &files)) return NULL;
    return image_open_files(arena, source->path, files, IMAGE_UNTRUSTED, diagnostics);
}

/* NULL if the program cannot be loaded, or the verifier refuses it. */
static inline Vm *program_load_verified(Diagnostics *diagnostics, const Image *image,
                                        const VmOptions *options) {
    Vm *vm = image ? vm_new(image, options, diagnostics) : NULL;
    if (!vm || verify_program(&runtime_of(vm)->loader, &(Verification){0})) return vm;
    vm_free(vm);
    return NULL;
}

#endif

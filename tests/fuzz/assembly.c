/* The readers, through `dis` and `explain`. The input is an assembly followed by its PDB. */
#include "asm/dis/disassembler.h"
#include "tests/fuzz/fuzz.h"
#include "vm/image/inflate.h"
#include "vm/image/pdb.h"

/* Metadata starts with this signature, so the last one starts the PDB. */
static size_t find_pdb(const uint8_t *data, size_t size) {
    for (size_t end = size; end >= 4; end--)
        if (memcmp(data + end - 4, "BSJB", 4) == 0) return end - 4;
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    size_t pdb = find_pdb(data, size);
    ImageFiles files = {.assembly = {data, size}, .pdb = {data + pdb, size - pdb}};
    Image *image = image_open_files(&arena, "program.dll", files, IMAGE_UNTRUSTED, &diagnostics);
    Buffer listing = {0};
    if (image) {
        pdb_attach_embedded(image);
        disassembler_print(image, (DisassemblerOptions){0}, &listing);
        fuzz_explain(image, &diagnostics);
    }
    buffer_free(&listing);
    /* No seed has an embedded PDB, so the decompressor also gets what is no assembly. */
    if (!image) inflate_exactly(files.assembly, arena_allocate(&arena, size), size);
    arena_free(&arena);
    return 0;
}

/* Code memory: one range, so that any call fits in 32 bits. A page is writable only while new code
   is being copied into it, and is then not executable. */
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>

#include "vm/base/system.h"
#include "vm/x64/machine.h"

enum {
    CODE_SPACE = 1 << 30,
    ADDRESS_SHARE = 16,
    /* Protection changes this much at a time. A small program's code then stays one mapping, which
       the system need not split and join: a third less time than page by page. */
    WINDOW = 128 * 1024,
};

bool x64_memory_start(CodeMemory *memory) {
    memory->size = (uint32_t)system_address_share(CODE_SPACE, ADDRESS_SHARE);
    memory->base = system_map_pages(memory->size, PAGES_NONE);
    memory->dump_path = getenv("HOIST_DUMP_CODE");
    return memory->base != NULL;
}

static void write_dump(const char *path, const char *extension, Bytes content) {
    Buffer name = {0};
    buffer_format(&name, "%s%s%c", path, extension, 0);
    if (!system_write_file(name.chars, content))
        fprintf(stderr, "hoist: cannot write %s: %s\n", name.chars, strerror(errno));
    buffer_free(&name);
}

void x64_memory_stop(CodeMemory *memory) {
    if (!memory->base) return;
    if (memory->map.length) {
        write_dump(memory->dump_path, ".map", buffer_as_bytes(&memory->map));
        write_dump(memory->dump_path, ".bin", (Bytes){memory->base, memory->used});
    }
    buffer_free(&memory->map);
    system_unmap_pages(memory->base, memory->size);
}

Label x64_install(Machine *machine, uint32_t alignment) {
    CodeMemory *memory = &machine->memory;
    uint32_t start = (uint32_t)align_up(memory->used, alignment);
    uint32_t end = x64_lay_out(&machine->code, start);
    if (end > memory->size) return 0;
    size_t first_page = start & -WINDOW, size = align_up(end, WINDOW) - first_page;
    if (!system_protect_pages(memory->base + first_page, size, PAGES_WRITABLE)) return 0;
    x64_write(&machine->code, memory->base);
    if (!system_protect_pages(memory->base + first_page, size, PAGES_EXECUTABLE)) return 0;
    memory->used = end;
    return INSTALLED + start;
}

void x64_name_code(Machine *machine, Label start, const char *kind, const char *name) {
    CodeMemory *memory = &machine->memory;
    buffer_format(&memory->map, "%" PRIxPTR " %" PRIx32 " %s [%s]\n",
                  (uintptr_t)x64_code_at(machine, start), memory->used - (start - INSTALLED), name,
                  kind);
}

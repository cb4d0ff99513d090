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

static bool protect_open_part(const CodeMemory *memory, PageAccess access) {
    return system_protect_pages(memory->base + memory->open_start,
                                memory->open_end - memory->open_start, access);
}

bool x64_memory_seal(CodeMemory *memory) {
    bool is_sealed = !memory->open_end || protect_open_part(memory, PAGES_EXECUTABLE);
    memory->open_end = 0;
    memory->stays_open = false;
    return is_sealed;
}

Label x64_install(Machine *machine, uint32_t alignment) {
    CodeMemory *memory = &machine->memory;
    uint32_t start = (uint32_t)align_up(memory->used, alignment);
    uint32_t end = x64_lay_out(&machine->code, start);
    if (end > memory->size) return 0;
    if (end > memory->open_end) {
        if (!memory->open_end) memory->open_start = start & -WINDOW;
        memory->open_end = (uint32_t)align_up(end, WINDOW);
        if (!protect_open_part(memory, PAGES_WRITABLE)) return 0;
    }
    x64_write(&machine->code, memory->base);
    memory->used = end;
    return memory->stays_open || x64_memory_seal(memory) ? INSTALLED + start : 0;
}

void x64_name_code(Machine *machine, Label start, const char *kind, const char *name) {
    CodeMemory *memory = &machine->memory;
    buffer_format(&memory->map, "%" PRIxPTR " %" PRIx32 " %s [%s]\n",
                  (uintptr_t)x64_code_at(machine, start), memory->used - (start - INSTALLED), name,
                  kind);
}

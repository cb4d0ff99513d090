/* `bootstrap OUT.dll FILE.cs...` compiles the core library, which hoist then embeds. */
#include <errno.h>

#include "compiler/compiler.h"
#include "vm/base/system.h"

static const Source *read_source(Arena *arena, Diagnostics *diagnostics, const char *path) {
    Buffer content = {0};
    if (!system_read_file(path, &content))
        diagnostics_file_error(diagnostics, path, "HOIST9001", "Cannot read it: %s",
                               strerror(errno));
    const Source *source = source_new(arena, path, buffer_as_bytes(&content));
    buffer_free(&content);
    return source;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: bootstrap OUT.dll FILE.cs...\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    uint32_t count = (uint32_t)argc - 2;
    const Source **sources = ARENA_ARRAY(&arena, const Source *, count);
    for (uint32_t i = 0; i < count; i++)
        sources[i] = read_source(&arena, &diagnostics, argv[i + 2]);

    CompilerInput input = {sources, count, NULL, {.assembly_name = "System.Private.CoreLib"}};
    ImageFiles files;
    if (compiler_compile(&arena, &diagnostics, input, NULL, &files) &&
        !system_write_file(argv[1], files.assembly))
        diagnostics_file_error(&diagnostics, argv[1], "HOIST9002", "Cannot write it: %s",
                               strerror(errno));
    int status = diagnostics.error_count > 0;
    diagnostics_flush(&diagnostics, stderr);
    arena_free(&arena);
    return status;
}

#include "vm/image/files.h"

#include <errno.h>

#include "vm/base/system.h"
#include "vm/image/format.h"
#include "vm/image/pdb.h"

/* The invariant culture makes .NET format and compare text as hoist does. */
static const char runtime_config[] = "{\n"
                                     "  \"runtimeOptions\": {\n"
                                     "    \"tfm\": \"net10.0\",\n"
                                     "    \"framework\": {\n"
                                     "      \"name\": \"Microsoft.NETCore.App\",\n"
                                     "      \"version\": \"10.0.0\"\n"
                                     "    },\n"
                                     "    \"configProperties\": {\n"
                                     "      \"System.Globalization.Invariant\": true\n"
                                     "    }\n"
                                     "  }\n"
                                     "}\n";

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static char *with_extension(Arena *arena, const char *path, const char *extension) {
    const char *name = file_name(path), *dot = strrchr(name, '.');
    Text stem = dot && dot != name ? (Text){path, (size_t)(dot - path)} : text_of(path);
    return text_format(arena, "%.*s%s", TEXT_ARGS(stem), extension);
}

const char *image_name_for_path(Arena *arena, const char *path) {
    return with_extension(arena, file_name(path), "");
}

const char *image_pdb_name_for_path(Arena *arena, const char *path) {
    return with_extension(arena, file_name(path), ".pdb");
}

bool image_is_assembly(Bytes content) {
    /* Text may start with "MZ" too, but has no zero bytes to make the offset small. */
    return content.length >= DOS_PE_OFFSET + 4 && load_u16(content.data) == DOS_MAGIC &&
           load_u32(content.data + DOS_PE_OFFSET) <= UINT16_MAX;
}

/* `data` is NULL on failure, with the reason in errno. */
static Bytes read_file(Arena *arena, const char *path) {
    Buffer buffer = {0};
    Bytes content = {0};
    if (system_read_file(path, &buffer))
        content = (Bytes){arena_copy(arena, buffer.chars, buffer.length), buffer.length};
    int reason = errno;
    buffer_free(&buffer);
    errno = reason;
    return content;
}

Image *image_open_files(Arena *arena, const char *path, ImageFiles files, ImageTrust trust,
                        Diagnostics *diagnostics) {
    const char *reason;
    Image *image = image_open(arena, files.assembly, trust, &reason);
    if (!image) {
        diagnostics_file_error(diagnostics, path, "HOIST3001", "not a valid .NET assembly: %s",
                               reason);
        return NULL;
    }
    image->path = path;
    if (files.pdb.length) pdb_attach(image, files.pdb, trust);
    return image;
}

Image *image_load_bytes(Arena *arena, const char *path, Bytes content, Diagnostics *diagnostics) {
    ImageFiles files = {.assembly = content};
    Image *image = image_open_files(arena, path, files, IMAGE_UNTRUSTED, diagnostics);
    if (!image || !image->debug_directory.length) return image;
    /* As on .NET, a missing or stale PDB only means that there are no line numbers. */
    pdb_attach_embedded(image);
    if (!image->pdb)
        pdb_attach(image, read_file(arena, with_extension(arena, path, ".pdb")), IMAGE_UNTRUSTED);
    return image;
}

Image *image_load(Arena *arena, const char *path, Diagnostics *diagnostics) {
    Bytes content = read_file(arena, path);
    if (content.data) return image_load_bytes(arena, path, content, diagnostics);
    diagnostics_cannot_read(diagnostics, path);
    return NULL;
}

static bool save(const char *path, Bytes content, Diagnostics *diagnostics) {
    if (system_write_file(path, content)) return true;
    diagnostics_file_error(diagnostics, path, "HOIST9002", "cannot write the file: %s",
                           strerror(errno));
    return false;
}

bool image_save(const char *path, ImageFiles files, Diagnostics *diagnostics) {
    const char *pdb_path = with_extension(diagnostics->arena, path, ".pdb");
    const char *config_path = with_extension(diagnostics->arena, path, ".runtimeconfig.json");
    if (string_equal(path, pdb_path)) {
        diagnostics_file_error(diagnostics, path, "HOIST9002",
                               "the assembly would have the name of its own PDB; end it in .dll");
        return false;
    }
    Bytes config = {(const uint8_t *)runtime_config, sizeof runtime_config - 1};
    return save(path, files.assembly, diagnostics) &&
           (!files.pdb.length || save(pdb_path, files.pdb, diagnostics)) &&
           save(config_path, config, diagnostics);
}

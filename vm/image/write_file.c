/* Wraps code and metadata in a PE file (ECMA-335 II.25). It has one section and, like what Roslyn
   writes for 64-bit targets, no native start-up stub. */
#include "vm/base/system.h"
#include "vm/image/draft.h"

enum {
    PE_HEADER_OFFSET = 0x80,
    FILE_ALIGNMENT = 0x200, /* also the size of all the headers */
    SECTION_ALIGNMENT = 0x2000,
    OPTIONAL_HEADER_SIZE = 96 + 8 * PE_DIRECTORY_COUNT,
    MACHINE_ANY = 0x14C,
    FILE_IS_EXECUTABLE = 0x22,
    FILE_IS_LIBRARY = 0x2000,
    SECTION_IS_READABLE_CODE = 0x60000020,
};

/* A part of the section. */
typedef struct Extent {
    uint32_t offset, size;
} Extent;

typedef struct HeaderField {
    uint32_t value, size;
} HeaderField;

#define WRITE_FIELDS(output, ...)                            \
    write_fields(output, (const HeaderField[]){__VA_ARGS__}, \
                 sizeof((const HeaderField[]){__VA_ARGS__}) / sizeof(HeaderField))

static void write_fields(Buffer *output, const HeaderField *fields, size_t count) {
    for (size_t i = 0; i < count; i++) buffer_integer(output, fields[i].value, fields[i].size);
}

static void write_directory(Buffer *output, Extent extent) {
    WRITE_FIELDS(output, {extent.size ? SECTION_RVA + extent.offset : 0, 4}, {extent.size, 4});
}

static Extent extent_since(const Buffer *section, size_t start) {
    return (Extent){(uint32_t)start, (uint32_t)(section->length - start)};
}

static void write_optional_header(Buffer *output, uint32_t section_size, Extent debug) {
    uint32_t stored_size = (uint32_t)align_up(section_size, FILE_ALIGNMENT);
    uint32_t image_size = SECTION_RVA + (uint32_t)align_up(section_size, SECTION_ALIGNMENT);
    // clang-format off
    WRITE_FIELDS(output,
        {PE32_MAGIC, 2}, {48, 2},                       /* the linker's version */
        {stored_size, 4}, {0, 4}, {0, 4},               /* sizes of code, data and zeroed data */
        {0, 4}, {SECTION_RVA, 4}, {0, 4},               /* addresses of the stub, code and data */
        {0x400000, 4}, {SECTION_ALIGNMENT, 4}, {FILE_ALIGNMENT, 4},
        {4, 4}, {0, 4}, {4, 4}, {0, 4},                 /* versions: system, image, subsystem */
        {image_size, 4}, {FILE_ALIGNMENT, 4}, {0, 4},   /* no checksum */
        {3, 2}, {0x8560, 2},                            /* a console program, relocatable */
        {0x100000, 4}, {0x1000, 4}, {0x100000, 4}, {0x1000, 4}, /* stack and heap sizes */
        {0, 4}, {PE_DIRECTORY_COUNT, 4});
    // clang-format on
    Extent directories[PE_DIRECTORY_COUNT] = {
        [PE_DIRECTORY_DEBUG] = debug,
        [PE_DIRECTORY_CLI] = {0, CLI_HEADER_SIZE},
    };
    for (size_t i = 0; i < PE_DIRECTORY_COUNT; i++) write_directory(output, directories[i]);
}

static void write_pe_headers(const ImageBuilder *builder, Buffer *output, Extent debug) {
    uint32_t size = (uint32_t)builder->section.length;
    buffer_integer(output, DOS_MAGIC, 2);
    buffer_repeat(output, 0, DOS_PE_OFFSET - output->length);
    buffer_integer(output, PE_HEADER_OFFSET, 4);
    buffer_align(output, PE_HEADER_OFFSET);

    WRITE_FIELDS(output, {PE_MAGIC, 4}, {MACHINE_ANY, 2}, {1, 2});
    buffer_repeat(output, 0, 12); /* no time stamp and no symbol table */
    WRITE_FIELDS(output, {OPTIONAL_HEADER_SIZE, 2},
                 {FILE_IS_EXECUTABLE | (builder->entry_point ? 0 : FILE_IS_LIBRARY), 2});
    write_optional_header(output, size, debug);

    buffer_append(output, ".text\0\0", 8);
    WRITE_FIELDS(output, {size, 4}, {SECTION_RVA, 4}, {(uint32_t)align_up(size, FILE_ALIGNMENT), 4},
                 {FILE_ALIGNMENT, 4});
    buffer_repeat(output, 0, 12); /* no relocations and no line numbers */
    buffer_integer(output, SECTION_IS_READABLE_CODE, 4);
    buffer_align(output, FILE_ALIGNMENT);
}

static void fill_cli_header(ImageBuilder *builder, Extent metadata, Extent resources) {
    Buffer *header = &builder->scratch;
    header->length = 0;
    WRITE_FIELDS(header, {CLI_HEADER_SIZE, 4}, {2, 2}, {5, 2}); /* runtime version 2.5 */
    write_directory(header, metadata);
    WRITE_FIELDS(header, {CLI_FLAG_IL_ONLY, 4},
                 {builder_final_token(builder, builder->entry_point), 4});
    write_directory(header, resources);
    memcpy(builder->section.chars, header->chars, header->length);
}

/* An id that depends on the content alone, shaped as a random GUID and a time stamp. */
static void make_id(const Buffer *section, const Buffer *pdb, uint8_t *id) {
    uint64_t hash = hash_bytes(section->chars, section->length);
    uint64_t pdb_hash = hash_bytes(pdb->chars, pdb->length);
    for (size_t i = 0; i < PDB_ID_SIZE; i += 4) {
        hash = hash_combine(hash, pdb_hash + i);
        store_u32(id + i, (uint32_t)hash);
    }
    id[7] = (id[7] & 0x0F) | 0x40;
    id[8] = (id[8] & 0x3F) | 0x80;
}

/* One entry names the PDB and its id; the other says that the build is reproducible. */
static Extent write_debug_directory(Buffer *section, const char *pdb_name, const uint8_t *id) {
    size_t start = section->length;
    buffer_integer(section, CODE_VIEW_MAGIC, 4);
    buffer_append(section, id, GUID_SIZE);
    buffer_integer(section, 1, 4); /* the age */
    buffer_append(section, pdb_name, strlen(pdb_name) + 1);
    Extent record = extent_since(section, start);

    buffer_align(section, 4);
    start = section->length;
    WRITE_FIELDS(section, {0, 4}, {load_u32(id + GUID_SIZE), 4}, {DEBUG_PORTABLE_VERSION, 4},
                 {DEBUG_CODE_VIEW, 4}, {record.size, 4}, {SECTION_RVA + record.offset, 4},
                 {FILE_ALIGNMENT + record.offset, 4});
    buffer_repeat(section, 0, 12);
    buffer_integer(section, DEBUG_REPRODUCIBLE, 4);
    buffer_repeat(section, 0, 12);
    return extent_since(section, start);
}

/* Adds all that follows the code, and returns the debug directory. */
static Extent complete_section(ImageBuilder *builder, const char *pdb_name, Buffer *pdb) {
    Buffer *section = &builder->section;
    buffer_align(section, 8);
    size_t start = section->length;
    buffer_append(section, builder->resources.chars, builder->resources.length);
    Extent resources = extent_since(section, start);
    start = section->length;
    size_t module_id = draft_write_metadata(builder, section, false);
    fill_cli_header(builder, extent_since(section, start), resources);

    size_t pdb_id = pdb_name ? draft_write_metadata(builder, pdb, true) : 0;
    uint8_t id[PDB_ID_SIZE];
    make_id(section, pdb, id);
    memcpy(section->chars + module_id, id, GUID_SIZE);
    if (!pdb_name) return (Extent){0};
    memcpy(pdb->chars + pdb_id, id, PDB_ID_SIZE);
    return write_debug_directory(section, pdb_name, id);
}

static Bytes join_file(ImageBuilder *builder, Arena *arena, Extent debug) {
    Buffer *headers = &builder->scratch;
    headers->length = 0;
    write_pe_headers(builder, headers, debug);
    size_t size = headers->length + align_up(builder->section.length, FILE_ALIGNMENT);
    uint8_t *file = arena_allocate(arena, size);
    memcpy(file, headers->chars, headers->length);
    memcpy(file + headers->length, builder->section.chars, builder->section.length);
    return (Bytes){file, size};
}

const char *builder_write(ImageBuilder *builder, Arena *arena, const char *pdb_name,
                          ImageFiles *files) {
    *files = (ImageFiles){0};
    if (builder->passed_limit) return builder->passed_limit;
    draft_arrange(builder);
    Buffer pdb = {0};
    Extent debug = complete_section(builder, pdb_name, &pdb);
    if (builder->section.length > LARGEST_INPUT_FILE - 2 * FILE_ALIGNMENT)
        builder->passed_limit = "the assembly would be larger than 512 MB";
    if (!builder->passed_limit)
        *files = (ImageFiles){join_file(builder, arena, debug),
                              {arena_copy(arena, pdb.chars, pdb.length), pdb.length}};
    buffer_free(&pdb);
    return builder->passed_limit;
}

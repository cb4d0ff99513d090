/* Finds the parts of a file: the PE headers (ECMA-335 II.25), the metadata streams and the
   tables (II.24). */
#include "vm/image/format.h"

enum {
    MOST_SECTIONS = 96,
    LONGEST_STREAM_NAME = 32,
    TABLES_HAVE_EXTRA_WORD = 0x40,
};

static const char truncated[] = "the file is cut short";

Image *image_new(Arena *arena) {
    Image *image = ARENA_NEW(arena, Image);
    image->arena = arena;
    image->indexes = ARENA_NEW(arena, ImageIndexes);
    return image;
}

typedef struct Section {
    uint32_t virtual_size, rva, stored_size, file_offset;
} Section;

static Section section_at(const Image *image, size_t offset) {
    const uint8_t *header = image->sections.data + offset + 8; /* after the name */
    return (Section){load_u32(header), load_u32(header + 4), load_u32(header + 8),
                     load_u32(header + 12)};
}

Bytes image_bytes_at(const Image *image, uint32_t rva) {
    for (size_t at = 0; at < image->sections.length; at += PE_SECTION_HEADER_SIZE) {
        Section section = section_at(image, at);
        uint32_t size =
            section.virtual_size < section.stored_size ? section.virtual_size : section.stored_size;
        uint32_t skipped = rva - section.rva;
        if (rva >= section.rva && skipped < size)
            return (Bytes){image->file.data + section.file_offset + skipped, size - skipped};
    }
    return (Bytes){0};
}

/* Reads an address and a size; empty if the file does not hold that much there. */
static Bytes read_directory(const Image *image, Cursor *cursor) {
    Cursor content = {.rest = image_bytes_at(image, cursor_u32(cursor))};
    return cursor_bytes(&content, cursor_u32(cursor));
}

static Bytes find_directory(const Image *image, Bytes optional_header, size_t index) {
    Cursor magic = {.rest = optional_header};
    size_t count_offset = cursor_u16(&magic) == PE32_PLUS_MAGIC ? 108 : 92;
    Cursor cursor = cursor_at(optional_header, count_offset);
    if (index >= cursor_u32(&cursor)) return (Bytes){0};
    cursor_bytes(&cursor, 8 * index);
    return read_directory(image, &cursor);
}

static const char *read_pe_headers(Image *image, Bytes *optional_header) {
    Cursor cursor = {.rest = image->file};
    if (cursor_u16(&cursor) != DOS_MAGIC) return "it does not start as an assembly does";
    cursor = cursor_at(image->file, DOS_PE_OFFSET);
    uint32_t pe_offset = cursor_u32(&cursor);
    if (cursor.failed) return truncated;
    cursor = cursor_at(image->file, pe_offset);
    if (cursor_u32(&cursor) != PE_MAGIC) return cursor.failed ? truncated : "it has no PE header";
    cursor_u16(&cursor); /* the machine */
    size_t section_count = cursor_u16(&cursor);
    cursor_bytes(&cursor, 12); /* the time stamp and the symbol table */
    size_t optional_size = cursor_u16(&cursor);
    cursor_u16(&cursor); /* the characteristics */
    *optional_header = cursor_bytes(&cursor, optional_size);
    image->sections = cursor_bytes(&cursor, section_count * PE_SECTION_HEADER_SIZE);
    if (cursor.failed) return truncated;
    if (section_count > MOST_SECTIONS) return "it has more than 96 sections";
    for (size_t at = 0; at < image->sections.length; at += PE_SECTION_HEADER_SIZE) {
        Section section = section_at(image, at);
        if ((uint64_t)section.file_offset + section.stored_size > image->file.length)
            return truncated;
    }
    return NULL;
}

static const char *read_assembly(Image *image) {
    Bytes optional_header;
    const char *reason = read_pe_headers(image, &optional_header);
    if (reason) return reason;
    image->debug_directory = find_directory(image, optional_header, PE_DIRECTORY_DEBUG);
    Bytes cli_header = find_directory(image, optional_header, PE_DIRECTORY_CLI);
    if (cli_header.length < CLI_HEADER_SIZE) return "it is native code, with no .NET metadata";
    Cursor cursor = cursor_at(cli_header, 8); /* after the size and the runtime version */
    Bytes metadata = read_directory(image, &cursor);
    uint32_t flags = cursor_u32(&cursor);
    Token entry_point = cursor_u32(&cursor);
    if (!(flags & CLI_FLAG_NATIVE_ENTRY) && token_row(entry_point))
        image->entry_point = entry_point;
    image->resources = read_directory(image, &cursor);
    return image_read_metadata(image, metadata, NULL);
}

static Text read_stream_name(Cursor *cursor) {
    Text name = {(const char *)cursor->rest.data, 0};
    while (name.length < LONGEST_STREAM_NAME && cursor_u8(cursor)) name.length++;
    cursor_bytes(cursor, 3 - name.length % 4);
    return name;
}

static const char *read_streams(Image *image, Bytes metadata, Bytes *tables) {
    Cursor cursor = {.rest = metadata};
    if (cursor_u32(&cursor) != METADATA_MAGIC) return "its metadata header is missing";
    cursor_bytes(&cursor, 8);
    cursor_bytes(&cursor, cursor_u32(&cursor)); /* the runtime's version */
    cursor_u16(&cursor);
    for (uint32_t count = cursor_u16(&cursor); count; count--) {
        Cursor content = cursor_at(metadata, cursor_u32(&cursor));
        Bytes stream = cursor_bytes(&content, cursor_u32(&cursor));
        Text name = read_stream_name(&cursor);
        if (cursor.failed || content.failed) return "a metadata stream lies outside the metadata";
        if (text_is(name, "#~") || text_is(name, "#-")) *tables = stream;
        else if (text_is(name, "#Strings")) image->strings = stream;
        else if (text_is(name, "#US")) image->user_strings = stream;
        else if (text_is(name, "#Blob")) image->blobs = stream;
        else if (text_is(name, "#GUID")) image->guids = stream;
        else if (text_is(name, "#Pdb")) image->pdb_id = stream;
    }
    return NULL;
}

static const char *read_tables(Image *image, Bytes stream, const Image *described) {
    Cursor cursor = cursor_at(stream, 6); /* after the version */
    unsigned wide_heaps = cursor_u8(&cursor);
    cursor_u8(&cursor);
    uint64_t present = cursor_integer(&cursor, 8);
    cursor_bytes(&cursor, 8); /* which tables claim to be sorted */
    uint32_t counts[TABLE_COUNT] = {0};
    for (unsigned table = 0; table < 64; table++) {
        uint32_t count = present >> table & 1 ? cursor_u32(&cursor) : 0;
        if (!count) continue;
        bool is_known = table < TABLE_COUNT && table_info[table].name[0];
        if (!is_known || (table >= TABLE_DOCUMENT) != (described != NULL))
            return "it has a metadata table that does not belong in such a file";
        if (count >= LAST_ROW) return "a metadata table has too many rows";
        counts[table] = image->tables[table].count = count;
    }
    if (wide_heaps & TABLES_HAVE_EXTRA_WORD) cursor_u32(&cursor);
    for (TableId table = 0; described && table < TABLE_DOCUMENT; table++)
        counts[table] = image_row_count(described, table);

    table_column_widths(counts, wide_heaps, image->widths);
    for (Column column = 0; column < COLUMN_COUNT; column++) {
        ImageTable *table = &image->tables[column_info[column].table];
        image->offsets[column] = (uint8_t)table->row_size;
        table->row_size += image->widths[column];
    }
    for (ImageTable *table = image->tables; table < image->tables + TABLE_COUNT; table++)
        table->rows = cursor_bytes(&cursor, (size_t)table->count * table->row_size).data;
    return cursor.failed ? "its metadata tables are cut short" : NULL;
}

const char *image_read_metadata(Image *image, Bytes metadata, const Image *described) {
    Bytes tables = {0};
    const char *reason = read_streams(image, metadata, &tables);
    return reason ? reason : read_tables(image, tables, described);
}

Image *image_open(Arena *arena, Bytes file, ImageTrust trust, const char **reason) {
    Image *image = image_new(arena);
    image->file = file;
    *reason = read_assembly(image);
    if (!*reason && trust == IMAGE_UNTRUSTED) *reason = image_check_assembly(image);
    return *reason ? NULL : image;
}

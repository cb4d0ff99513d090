/* Writes the metadata root, its streams and its tables (ECMA-335 II.24). */
#include "vm/image/draft.h"

typedef struct MetadataWriter {
    ImageBuilder *builder;
    Buffer *output;
    const DraftHeaps *heaps;
    TableId first_table, end_table;
    size_t root;
    size_t stream_headers[5], next_stream;
} MetadataWriter;

/* A bit for each of these tables that has rows. */
static uint64_t present_tables(const ImageBuilder *builder, TableId first, TableId end) {
    uint64_t present = 0;
    for (TableId table = first; table < end; table++)
        if (builder_row_count(builder, table)) present |= (uint64_t)1 << table;
    return present;
}

static void write_row_counts(const MetadataWriter *writer, TableId first, TableId end) {
    for (TableId table = first; table < end; table++)
        if (builder_row_count(writer->builder, table))
            buffer_integer(writer->output, builder_row_count(writer->builder, table), 4);
}

static uint64_t sorted_tables(TableId first, TableId end) {
    uint64_t sorted = 0;
    for (TableId table = first; table < end; table++)
        if (table_key(table) != COLUMN_COUNT) sorted |= (uint64_t)1 << table;
    return sorted;
}

static void write_rows(const MetadataWriter *writer, TableId table, const uint8_t *widths) {
    ImageBuilder *builder = writer->builder;
    for (uint32_t row = 1; row <= builder_row_count(builder, table); row++) {
        Token added = draft_added_token(builder, table, row);
        uint8_t cells[MOST_COLUMNS * 4];
        size_t size = 0;
        COLUMN_EACH(column, table) {
            uint32_t value = draft_stored_cell(builder, added, column);
            if (widths[column] == 2 && value > UINT16_MAX)
                builder->passed_limit = "a count or number does not fit its 16-bit metadata cell";
            store_u32(cells + size, value);
            size += widths[column];
        }
        buffer_append(writer->output, cells, size);
    }
}

static void write_tables(const MetadataWriter *writer) {
    Buffer *output = writer->output;
    TableId first = writer->first_table, end = writer->end_table;
    unsigned wide_heaps = (writer->heaps->strings.bytes.length > UINT16_MAX ? WIDE_STRINGS : 0) |
                          (writer->heaps->blobs.bytes.length > UINT16_MAX ? WIDE_BLOBS : 0);
    buffer_integer(output, 0, 4);
    buffer_integer(output, 2, 2); /* version 2.0 */
    buffer_integer(output, wide_heaps, 1);
    buffer_integer(output, 1, 1);
    buffer_integer(output, present_tables(writer->builder, first, end), 8);
    buffer_integer(output, sorted_tables(first, end), 8);
    write_row_counts(writer, first, end);

    uint32_t counts[TABLE_COUNT];
    uint8_t widths[COLUMN_COUNT];
    for (TableId table = 0; table < TABLE_COUNT; table++)
        counts[table] = builder_row_count(writer->builder, table);
    table_column_widths(counts, wide_heaps, widths);
    for (TableId table = first; table < end; table++) write_rows(writer, table, widths);
}

static void write_padded(Buffer *output, const char *name) {
    buffer_append(output, name, strlen(name) + 1);
    buffer_align(output, 4);
}

/* Leaves each stream's offset and size for end_stream. */
static void write_root(MetadataWriter *writer, const char *version, const char *first_stream) {
    const char *const streams[] = {first_stream, "#~", "#Strings", "#Blob", "#GUID"};
    Buffer *output = writer->output;
    writer->root = output->length;
    buffer_integer(output, METADATA_MAGIC, 4);
    buffer_integer(output, 0x00010001, 8); /* version 1.1, and a reserved word */
    buffer_integer(output, align_up(strlen(version) + 1, 4), 4);
    write_padded(output, version);
    buffer_integer(output, 0, 2);
    buffer_integer(output, COUNT_OF(streams), 2);
    for (size_t i = 0; i < COUNT_OF(streams); i++) {
        writer->stream_headers[i] = output->length;
        buffer_integer(output, 0, 8);
        write_padded(output, streams[i]);
    }
}

static void end_stream(MetadataWriter *writer, size_t start) {
    buffer_align(writer->output, 4);
    uint8_t *header =
        (uint8_t *)writer->output->chars + writer->stream_headers[writer->next_stream++];
    store_u32(header, (uint32_t)(start - writer->root));
    store_u32(header + 4, (uint32_t)(writer->output->length - start));
}

static void write_stream(MetadataWriter *writer, Bytes content) {
    size_t start = writer->output->length;
    buffer_append(writer->output, content.data, content.length);
    end_stream(writer, start);
}

static void write_pdb_stream(MetadataWriter *writer) {
    const ImageBuilder *builder = writer->builder;
    size_t start = writer->output->length;
    buffer_repeat(writer->output, 0, PDB_ID_SIZE);
    buffer_integer(writer->output, builder_final_token(builder, builder->entry_point), 4);
    buffer_integer(writer->output, present_tables(builder, 0, TABLE_DOCUMENT), 8);
    write_row_counts(writer, 0, TABLE_DOCUMENT);
    end_stream(writer, start);
}

size_t draft_write_metadata(ImageBuilder *builder, Buffer *output, bool is_pdb) {
    MetadataWriter writer = {
        .builder = builder,
        .output = output,
        .heaps = is_pdb ? &builder->pdb_heaps : &builder->heaps,
        .first_table = is_pdb ? TABLE_DOCUMENT : TABLE_MODULE,
        .end_table = is_pdb ? TABLE_COUNT : TABLE_DOCUMENT,
    };
    write_root(&writer, is_pdb ? "PDB v1.0" : "v4.0.30319", is_pdb ? "#Pdb" : "#US");
    size_t first_stream = output->length;
    if (is_pdb) write_pdb_stream(&writer);
    else write_stream(&writer, buffer_as_bytes(&builder->user_strings.bytes));
    size_t tables = output->length;
    write_tables(&writer);
    end_stream(&writer, tables);
    write_stream(&writer, buffer_as_bytes(&writer.heaps->strings.bytes));
    write_stream(&writer, buffer_as_bytes(&writer.heaps->blobs.bytes));
    write_stream(&writer,
                 (Bytes){(const uint8_t *)writer.heaps->guids, is_pdb ? 2 * GUID_SIZE : GUID_SIZE});
    return is_pdb ? first_stream : output->length - GUID_SIZE;
}

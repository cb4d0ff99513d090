#include "vm/image/pdb.h"

#include "vm/base/system.h"
#include "vm/image/format.h"
#include "vm/image/inflate.h"

enum { LONGEST_DOCUMENT_PATH = 32768 };

/* B1E5C7A4-52D3-4F08-9C6E-1A7F3D90E24B */
const uint8_t pdb_method_start_kind[GUID_SIZE] = {0xA4, 0xC7, 0xE5, 0xB1, 0xD3, 0x52, 0x08, 0x4F,
                                                  0x9C, 0x6E, 0x1A, 0x7F, 0x3D, 0x90, 0xE2, 0x4B};

typedef struct DebugEntry {
    uint32_t stamp;
    Cursor data;
} DebugEntry;

/* The first entry of a type whose data starts with `magic`; its cursor stands after that. */
static bool find_debug_entry(const Image *image, uint32_t type, uint32_t magic, DebugEntry *entry) {
    Cursor directory = {.rest = image->debug_directory};
    while (directory.rest.length >= DEBUG_ENTRY_SIZE) {
        const uint8_t *header = cursor_bytes(&directory, DEBUG_ENTRY_SIZE).data;
        Cursor file = cursor_at(image->file, load_u32(header + 24));
        entry->stamp = load_u32(header + 4);
        entry->data = (Cursor){.rest = cursor_bytes(&file, load_u32(header + 16))};
        if (load_u32(header + 12) == type && cursor_u32(&entry->data) == magic) return true;
    }
    return false;
}

static bool has_id(const Image *image, Bytes id) {
    DebugEntry entry;
    if (!find_debug_entry(image, DEBUG_CODE_VIEW, CODE_VIEW_MAGIC, &entry)) return false;
    Bytes guid = cursor_bytes(&entry.data, GUID_SIZE);
    return guid.length && id.length >= PDB_ID_SIZE && memcmp(guid.data, id.data, GUID_SIZE) == 0 &&
           entry.stamp == load_u32(id.data + GUID_SIZE);
}

const char *pdb_attach(Image *image, Bytes file, ImageTrust trust) {
    Image *pdb = image_new(image->arena);
    pdb->file = file;
    const char *reason = image_read_metadata(pdb, file, image);
    if (!reason && !has_id(image, pdb->pdb_id)) reason = "it belongs to another build";
    if (!reason && trust == IMAGE_UNTRUSTED) reason = image_check_tables(pdb, image);
    if (!reason) image->pdb = pdb;
    return reason;
}

const char *pdb_attach_embedded(Image *image) {
    DebugEntry entry;
    if (!find_debug_entry(image, DEBUG_EMBEDDED_PDB, EMBEDDED_PDB_MAGIC, &entry))
        return "none is embedded";
    size_t size = cursor_u32(&entry.data);
    if (size > LARGEST_INPUT_FILE || size > entry.data.rest.length * INFLATE_LARGEST_RATIO)
        return "it claims to be too large";
    uint8_t *content = arena_allocate(image->arena, size);
    if (!inflate_exactly(entry.data.rest, content, size)) return "it does not decompress";
    return pdb_attach(image, (Bytes){content, size}, IMAGE_UNTRUSTED);
}

/* A name is stored as a separator and the blobs of the parts between separators. */
static char *join_document_name(const Image *pdb, Token document) {
    Cursor cursor = {.rest = image_blob(pdb, document, COLUMN_DOCUMENT_NAME)};
    uint32_t separator = cursor_u8(&cursor);
    Buffer path = {0};
    while (cursor.rest.length) {
        Bytes part = heap_blob_at(pdb->blobs, cursor_compressed(&cursor));
        if (path.length + part.length > LONGEST_DOCUMENT_PATH) break;
        buffer_append(&path, part.data, part.length);
        if (separator && cursor.rest.length) buffer_byte(&path, (int)separator);
    }
    return buffer_finish(&path, pdb->arena);
}

const char *pdb_document_path(const Image *image, Token document) {
    const Image *pdb = image->pdb;
    if (!pdb) return "";
    char *path = map_get(&pdb->indexes->document_paths, document);
    if (path) return path;
    path = join_document_name(pdb, document);
    map_put(pdb->arena, &pdb->indexes->document_paths, document, path);
    return path;
}

static Token read_document(Cursor *cursor) {
    return token_make(TABLE_DOCUMENT, cursor_compressed(cursor) & LAST_ROW);
}

SequencePoints pdb_points(const Image *image, Token method) {
    SequencePoints points = {0};
    if (!image->pdb || token_table(method) != TABLE_METHOD) return points;
    Token row = token_make(TABLE_METHOD_DEBUG, token_row(method));
    points.cursor.rest = image_blob(image->pdb, row, COLUMN_METHOD_DEBUG_POINTS);
    cursor_compressed(&points.cursor); /* the signature of the locals */
    points.range.document = image_cell(image->pdb, row, COLUMN_METHOD_DEBUG_DOCUMENT);
    if (!points.range.document) points.range.document = read_document(&points.cursor);
    return points;
}

/* A range is stored as its size, then its start: in full the first time, then as a change. */
static void read_range(SequencePoints *points) {
    Cursor *cursor = &points->cursor;
    uint32_t lines = cursor_compressed(cursor);
    uint32_t columns =
        lines ? (uint32_t)cursor_compressed_signed(cursor) : cursor_compressed(cursor);
    points->range = (SourceRange){.document = points->range.document};
    if (!lines && !columns) return;
    if (points->last_line) {
        points->last_line += (uint32_t)cursor_compressed_signed(cursor);
        points->last_column += (uint32_t)cursor_compressed_signed(cursor);
    } else {
        points->last_line = cursor_compressed(cursor);
        points->last_column = cursor_compressed(cursor);
    }
    points->range = (SourceRange){points->range.document, points->last_line, points->last_column,
                                  points->last_line + lines, points->last_column + columns};
}

bool pdb_next_point(SequencePoints *points) {
    Cursor *cursor = &points->cursor;
    while (points->started && cursor_accept(cursor, 0))
        points->range.document = read_document(cursor);
    points->started = true;
    uint32_t step = cursor_compressed(cursor);
    if (step > UINT32_MAX - points->offset) cursor_fail(cursor);
    points->offset += step;
    read_range(points);
    return !cursor->failed;
}

bool pdb_locate(const Image *image, Token method, uint32_t offset, SourceRange *range) {
    *range = (SourceRange){0};
    for (SequencePoints points = pdb_points(image, method); pdb_next_point(&points);) {
        if (range->line && points.offset > offset) break;
        if (points.range.line) *range = points.range;
    }
    return range->line != 0;
}

static TokenRange scopes_of(const Image *pdb, Token method) {
    return pdb ? image_rows_with(pdb, COLUMN_LOCAL_SCOPE_METHOD, method) : (TokenRange){0};
}

static PdbLocal local_in_scope(const Image *pdb, Token scope, Token variable) {
    uint32_t start = image_cell(pdb, scope, COLUMN_LOCAL_SCOPE_START);
    return (PdbLocal){image_name(pdb, variable),
                      image_cell(pdb, variable, COLUMN_LOCAL_VARIABLE_SLOT), start,
                      start + image_cell(pdb, scope, COLUMN_LOCAL_SCOPE_LENGTH)};
}

PdbLocals pdb_locals(Arena *arena, const Image *image, Token method) {
    PdbLocals locals = {0};
    TOKEN_EACH (scope, scopes_of(image->pdb, method)) {
        TOKEN_EACH (variable, image_list(image->pdb, scope, COLUMN_LOCAL_SCOPE_VARIABLES)) {
            VECTOR_PUSH(arena, &locals, local_in_scope(image->pdb, scope, variable));
        }
    }
    return locals;
}

const char *pdb_local_name(const Image *image, Token method, uint32_t slot, uint32_t offset) {
    TOKEN_EACH (scope, scopes_of(image->pdb, method)) {
        TOKEN_EACH (variable, image_list(image->pdb, scope, COLUMN_LOCAL_SCOPE_VARIABLES)) {
            PdbLocal local = local_in_scope(image->pdb, scope, variable);
            bool in_scope =
                offset == PDB_ANY_OFFSET || (offset >= local.start && offset < local.end);
            if (local.slot == slot && in_scope) return local.name;
        }
    }
    return NULL;
}

Token pdb_kickoff_method(const Image *image, Token move_next) {
    if (!image->pdb) return 0;
    Token row = image_row_with(image->pdb, COLUMN_STATE_MACHINE_MOVE_NEXT, move_next);
    return image_cell(image->pdb, row, COLUMN_STATE_MACHINE_KICKOFF);
}

static Bytes debug_record(const Image *pdb, Token parent, const uint8_t *wanted) {
    if (!pdb) return (Bytes){0};
    TOKEN_EACH (record, image_rows_with(pdb, COLUMN_DEBUG_RECORD_PARENT, parent)) {
        Bytes kind = image_guid(pdb, record, COLUMN_DEBUG_RECORD_KIND);
        if (kind.length && memcmp(kind.data, wanted, GUID_SIZE) == 0)
            return image_blob(pdb, record, COLUMN_DEBUG_RECORD_VALUE);
    }
    return (Bytes){0};
}

bool pdb_method_start(const Image *image, Token method, SourceRange *range) {
    Cursor cursor = cursor_at(debug_record(image->pdb, method, pdb_method_start_kind), 0);
    range->document = token_make(TABLE_DOCUMENT, cursor_compressed(&cursor) & LAST_ROW);
    range->line = range->end_line = cursor_compressed(&cursor);
    range->column = range->end_column = cursor_compressed(&cursor);
    if (range->line || pdb_locate(image, method, 0, range) || !image->pdb) return range->line != 0;
    TOKEN_EACH (row, image_rows(image->pdb, TABLE_STATE_MACHINE))
        if (image_cell(image->pdb, row, COLUMN_STATE_MACHINE_KICKOFF) == method)
            return pdb_locate(image, image_cell(image->pdb, row, COLUMN_STATE_MACHINE_MOVE_NEXT), 0,
                              range);
    return false;
}

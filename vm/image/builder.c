#include "vm/image/builder.h"

#include "vm/image/draft.h"

/* 3F5162F8-07C6-11D3-9053-00C04FA302A1 */
static const uint8_t csharp_language[GUID_SIZE] = {0xF8, 0x62, 0x51, 0x3F, 0xC6, 0x07, 0xD3, 0x11,
                                                   0x90, 0x53, 0x00, 0xC0, 0x4F, 0xA3, 0x02, 0xA1};

enum { FIRST_GUID = 1, METHOD_START_GUID };

static void start_heaps(DraftHeaps *heaps) {
    buffer_byte(&heaps->strings.bytes, 0);
    buffer_byte(&heaps->blobs.bytes, 0);
}

ImageBuilder *builder_new(Arena *arena, const char *assembly_name) {
    ImageBuilder *builder = ARENA_NEW(arena, ImageBuilder);
    builder->arena = arena;
    start_heaps(&builder->heaps);
    start_heaps(&builder->pdb_heaps);
    memcpy(builder->pdb_heaps.guids[0], csharp_language, GUID_SIZE);
    memcpy(builder->pdb_heaps.guids[1], pdb_method_start_kind, GUID_SIZE);
    buffer_byte(&builder->user_strings.bytes, 0);
    buffer_repeat(&builder->section, 0, CLI_HEADER_SIZE);
    Text module_name = text_of(text_format(arena, "%s.dll", assembly_name));
    BUILDER_ADD(builder, TABLE_MODULE, 0, builder_string(builder, module_name), FIRST_GUID);
    BUILDER_ADD(builder, TABLE_ASSEMBLY, ASSEMBLY_HASH_SHA1);
    builder_set(builder, ASSEMBLY_TOKEN, COLUMN_ASSEMBLY_NAME,
                builder_string(builder, text_of(assembly_name)));
    builder_type(builder, 0, 0, TEXT(""), TEXT("<Module>"), 0);
    return builder;
}

void builder_free(ImageBuilder *builder) {
    for (TableId table = 0; table < TABLE_COUNT; table++) buffer_free(&builder->tables[table].rows);
    buffer_free(&builder->heaps.strings.bytes);
    buffer_free(&builder->heaps.blobs.bytes);
    buffer_free(&builder->pdb_heaps.strings.bytes);
    buffer_free(&builder->pdb_heaps.blobs.bytes);
    buffer_free(&builder->user_strings.bytes);
    buffer_free(&builder->section);
    buffer_free(&builder->resources);
    buffer_free(&builder->scratch);
}

/* Heaps */

typedef struct HeapEntry {
    const Buffer *heap;
    size_t offset, size;
} HeapEntry;

static bool starts_entry(const void *item, const void *wanted) {
    const HeapEntry *entry = wanted;
    const char *heap = entry->heap->chars;
    return memcmp(heap + (uintptr_t)item, heap + entry->offset, entry->size) == 0;
}

/* Keeps the entry just appended at `offset`, unless the heap already has its like. */
static uint32_t intern_last(ImageBuilder *builder, DraftHeap *heap, size_t offset) {
    HeapEntry entry = {&heap->bytes, offset, heap->bytes.length - offset};
    uint64_t hash = hash_bytes(heap->bytes.chars + offset, entry.size);
    void *earlier = table_find(&heap->offsets, hash, starts_entry, &entry);
    if (earlier) {
        heap->bytes.length = offset;
        return (uint32_t)(uintptr_t)earlier;
    }
    table_add(builder->arena, &heap->offsets, hash, (void *)offset);
    return (uint32_t)offset;
}

uint32_t draft_string(ImageBuilder *builder, DraftHeaps *heaps, Text text) {
    if (!text.length) return 0;
    if (text.length > LONGEST_NAME) builder->passed_limit = "a name is longer than 16,384 bytes";
    if (memchr(text.chars, 0, text.length)) builder->passed_limit = "a name contains a zero byte";
    size_t offset = heaps->strings.bytes.length;
    buffer_text(&heaps->strings.bytes, text);
    buffer_byte(&heaps->strings.bytes, 0);
    return intern_last(builder, &heaps->strings, offset);
}

uint32_t draft_blob(ImageBuilder *builder, DraftHeaps *heaps, Bytes bytes) {
    if (!bytes.length) return 0;
    size_t offset = heaps->blobs.bytes.length;
    buffer_blob(&heaps->blobs.bytes, bytes);
    return intern_last(builder, &heaps->blobs, offset);
}

uint32_t builder_string(ImageBuilder *builder, Text text) {
    return draft_string(builder, &builder->heaps, text);
}

uint32_t builder_blob(ImageBuilder *builder, Bytes bytes) {
    return draft_blob(builder, &builder->heaps, bytes);
}

uint32_t builder_signature(ImageBuilder *builder, const Signature *signature) {
    builder->scratch.length = 0;
    signature_encode(&builder->scratch, signature);
    return builder_blob(builder, buffer_as_bytes(&builder->scratch));
}

/* II.24.2.4 */
static bool needs_special_handling(uint16_t unit) {
    return unit >= 0x7F || unit == '\'' || unit == '-' || (unit >= 0x01 && unit <= 0x08) ||
           (unit >= 0x0E && unit <= 0x1F);
}

Token builder_user_string(ImageBuilder *builder, Utf16 text) {
    Buffer *heap = &builder->user_strings.bytes;
    size_t offset = heap->length;
    bool is_special = false;
    buffer_compressed(heap, (uint32_t)text.length * 2 + 1);
    for (size_t i = 0; i < text.length; i++) {
        buffer_append(heap, (uint8_t[]){text.units[i] & 0xFF, text.units[i] >> 8}, 2);
        is_special |= needs_special_handling(text.units[i]);
    }
    buffer_byte(heap, is_special);
    uint32_t kept = intern_last(builder, &builder->user_strings, offset);
    if (kept > LAST_ROW) builder->passed_limit = "the string literals take more than 16 MB";
    return token_make(TABLE_USER_STRING, kept & LAST_ROW);
}

/* Rows */

Token builder_add(ImageBuilder *builder, TableId table, const uint32_t *cells) {
    DraftTable *draft = &builder->tables[table];
    if (draft->count == LAST_ROW - 1) {
        builder->passed_limit = "a metadata table has more than 16 million rows";
        return token_make(table, draft->count);
    }
    DraftRow row = {0};
    COLUMN_EACH(column, table) {
        size_t index = column - table_info[table].first_column;
        row.cells[index] = cells[index];
    }
    buffer_append(&draft->rows, &row, sizeof row);
    return token_make(table, ++draft->count);
}

typedef struct WantedRow {
    const ImageBuilder *builder;
    TableId table;
    const uint32_t *cells;
    size_t size;
} WantedRow;

static bool has_cells(const void *item, const void *wanted) {
    const WantedRow *row = wanted;
    Token token = (Token)(uintptr_t)item;
    return token_table(token) == row->table &&
           memcmp(draft_row(row->builder, token)->cells, row->cells, row->size) == 0;
}

Token builder_intern(ImageBuilder *builder, TableId table, const uint32_t *cells) {
    WantedRow wanted = {builder, table, cells, 0};
    COLUMN_EACH(column, table) wanted.size += sizeof *cells;
    uint64_t hash = hash_combine(hash_bytes(cells, wanted.size), table);
    Token token = (Token)(uintptr_t)table_find(&builder->interned_rows, hash, has_cells, &wanted);
    if (token) return token;
    token = builder_add(builder, table, cells);
    table_add(builder->arena, &builder->interned_rows, hash, (void *)(uintptr_t)token);
    return token;
}

uint32_t builder_row_count(const ImageBuilder *builder, TableId table) {
    return builder->tables[table].count;
}

static uint32_t *cell_of(const ImageBuilder *builder, Token row, Column column) {
    assert(token_table(row) == column_info[column].table);
    return &draft_row(builder, row)->cells[column - table_info[token_table(row)].first_column];
}

uint32_t builder_get(const ImageBuilder *builder, Token row, Column column) {
    return *cell_of(builder, row, column);
}

void builder_set(ImageBuilder *builder, Token row, Column column, uint32_t value) {
    *cell_of(builder, row, column) = value;
}

void builder_add_flags(ImageBuilder *builder, Token row, Column column, uint32_t flags) {
    *cell_of(builder, row, column) |= flags;
}

/* Definitions */

Token draft_own(ImageBuilder *builder, Token owner, Token member) {
    assert(token_row(owner));
    draft_row(builder, member)->owner = owner;
    return member;
}

Token builder_type(ImageBuilder *builder, Token enclosing, uint32_t flags, Text namespace_name,
                   Text name, Token extends) {
    uint32_t namespace_cell = builder_string(builder, namespace_name);
    Token type = BUILDER_ADD(builder, TABLE_TYPE_DEF, flags, builder_string(builder, name),
                             namespace_cell, extends);
    if (enclosing) BUILDER_ADD(builder, TABLE_NESTED_CLASS, type, enclosing);
    return type;
}

/* Fields, properties and events have rows of one shape. */
static Token add_member(ImageBuilder *builder, TableId table, Token type, uint32_t flags, Text name,
                        uint32_t last_cell) {
    return draft_own(builder, type,
                     BUILDER_ADD(builder, table, flags, builder_string(builder, name), last_cell));
}

Token builder_field(ImageBuilder *builder, Token type, uint32_t flags, Text name,
                    uint32_t signature) {
    return add_member(builder, TABLE_FIELD, type, flags, name, signature);
}

Token builder_property(ImageBuilder *builder, Token type, uint32_t flags, Text name,
                       uint32_t signature) {
    return add_member(builder, TABLE_PROPERTY, type, flags, name, signature);
}

Token builder_event(ImageBuilder *builder, Token type, uint32_t flags, Text name,
                    Token handler_type) {
    return add_member(builder, TABLE_EVENT, type, flags, name, handler_type);
}

Token builder_method(ImageBuilder *builder, Token type, uint32_t flags, uint32_t impl_flags,
                     Text name, uint32_t signature) {
    Token method = BUILDER_ADD(builder, TABLE_METHOD, 0, impl_flags, flags,
                               builder_string(builder, name), signature);
    draft_own(builder, method, BUILDER_ADD(builder, TABLE_METHOD_DEBUG, 0));
    return draft_own(builder, type, method);
}

Token builder_param(ImageBuilder *builder, Token method, uint32_t flags, uint32_t sequence,
                    Text name) {
    Token param = BUILDER_ADD(builder, TABLE_PARAM, flags, sequence, builder_string(builder, name));
    return draft_own(builder, method, param);
}

Token builder_generic_param(ImageBuilder *builder, Token owner, uint32_t number, uint32_t flags,
                            Text name) {
    return BUILDER_ADD(builder, TABLE_GENERIC_PARAM, number, flags, owner,
                       builder_string(builder, name));
}

void builder_constant(ImageBuilder *builder, Token owner, ElementType element, Bytes value) {
    BUILDER_ADD(builder, TABLE_CONSTANT, element, owner, builder_blob(builder, value));
    if (token_table(owner) == TABLE_FIELD)
        builder_add_flags(builder, owner, COLUMN_FIELD_FLAGS, FIELD_FLAG_HAS_DEFAULT);
    else if (token_table(owner) == TABLE_PARAM)
        builder_add_flags(builder, owner, COLUMN_PARAM_FLAGS, PARAM_FLAG_HAS_DEFAULT);
    else builder_add_flags(builder, owner, COLUMN_PROPERTY_FLAGS, PROPERTY_FLAG_HAS_DEFAULT);
}

void builder_field_data(ImageBuilder *builder, Token field, Bytes data) {
    buffer_align(&builder->section, 8);
    BUILDER_ADD(builder, TABLE_FIELD_RVA, (uint32_t)builder->section.length, field);
    buffer_append(&builder->section, data.data, data.length);
    builder_add_flags(builder, field, COLUMN_FIELD_FLAGS, FIELD_FLAG_HAS_RVA);
}

uint32_t builder_resource_data(ImageBuilder *builder, Bytes data) {
    uint32_t offset = (uint32_t)builder->resources.length;
    buffer_integer(&builder->resources, data.length, 4);
    buffer_append(&builder->resources, data.data, data.length);
    buffer_align(&builder->resources, 8);
    return offset;
}

void builder_set_entry_point(ImageBuilder *builder, Token method) {
    builder->entry_point = method;
}

/* References */

static const struct FrameworkAssembly {
    char name[48];
    uint8_t major, minor;
    uint64_t key_token;
} framework_assemblies[] = {
#define ASSEMBLY(name, major, minor, key_token) {name, major, minor, key_token},
#include "vm/image/framework.def"
#undef ASSEMBLY
};

static void identify_framework_assembly(ImageBuilder *builder, Token reference, Text name) {
    for (size_t i = 0; i < COUNT_OF(framework_assemblies); i++) {
        const struct FrameworkAssembly *known = &framework_assemblies[i];
        bool is_prefix = i == COUNT_OF(framework_assemblies) - 1;
        if (is_prefix ? !text_starts_with(name, known->name) : !text_is(name, known->name))
            continue;
        uint8_t key[8];
        for (int byte = 0; byte < 8; byte++) key[byte] = known->key_token >> (56 - 8 * byte) & 0xFF;
        builder_set(builder, reference, COLUMN_ASSEMBLY_REF_MAJOR, known->major);
        builder_set(builder, reference, COLUMN_ASSEMBLY_REF_MINOR, known->minor);
        builder_set(builder, reference, COLUMN_ASSEMBLY_REF_PUBLIC_KEY,
                    builder_blob(builder, (Bytes){key, sizeof key}));
        return;
    }
}

Token builder_assembly_ref(ImageBuilder *builder, Text name) {
    uint32_t name_cell = builder_string(builder, name);
    Token reference = (Token)map_get_number(&builder->assembly_refs, name_cell);
    if (reference) return reference;
    reference = BUILDER_ADD(builder, TABLE_ASSEMBLY_REF, 0);
    builder_set(builder, reference, COLUMN_ASSEMBLY_REF_NAME, name_cell);
    identify_framework_assembly(builder, reference, name);
    map_put_number(builder->arena, &builder->assembly_refs, name_cell, reference);
    return reference;
}

Token builder_type_ref(ImageBuilder *builder, Token scope, Text namespace_name, Text name) {
    uint32_t namespace_cell = builder_string(builder, namespace_name);
    return BUILDER_INTERN(builder, TABLE_TYPE_REF, scope, builder_string(builder, name),
                          namespace_cell);
}

Token builder_type_spec(ImageBuilder *builder, const SigType *type) {
    builder->scratch.length = 0;
    signature_encode_type(&builder->scratch, type);
    return BUILDER_INTERN(builder, TABLE_TYPE_SPEC,
                          builder_blob(builder, buffer_as_bytes(&builder->scratch)));
}

Token builder_member_ref(ImageBuilder *builder, Token parent, Text name, uint32_t signature) {
    return BUILDER_INTERN(builder, TABLE_MEMBER_REF, parent, builder_string(builder, name),
                          signature);
}

Token builder_method_spec(ImageBuilder *builder, Token method, const SigType **arguments,
                          uint32_t count) {
    Signature signature = {.kind = SIGNATURE_INSTANTIATION, .count = count, .types = arguments};
    return BUILDER_INTERN(builder, TABLE_METHOD_SPEC, method,
                          builder_signature(builder, &signature));
}

Token builder_standalone_signature(ImageBuilder *builder, const Signature *signature) {
    return BUILDER_INTERN(builder, TABLE_SIGNATURE, builder_signature(builder, signature));
}

/* Debug information */

Token builder_document(ImageBuilder *builder, const char *path) {
    DraftHeaps *heaps = &builder->pdb_heaps;
    /* The name has no separator and one part. */
    builder->scratch.length = 0;
    buffer_byte(&builder->scratch, 0);
    buffer_compressed(&builder->scratch,
                      draft_blob(builder, heaps, (Bytes){(const uint8_t *)path, strlen(path)}));
    uint32_t name = draft_blob(builder, heaps, buffer_as_bytes(&builder->scratch));
    return BUILDER_INTERN(builder, TABLE_DOCUMENT, name, 0, 0, FIRST_GUID);
}

void builder_method_start(ImageBuilder *builder, Token method, SourceRange start) {
    builder->scratch.length = 0;
    buffer_compressed(&builder->scratch, token_row(start.document));
    buffer_compressed(&builder->scratch, start.line);
    buffer_compressed(&builder->scratch, start.column);
    BUILDER_ADD(builder, TABLE_DEBUG_RECORD, method, METHOD_START_GUID,
                draft_blob(builder, &builder->pdb_heaps, buffer_as_bytes(&builder->scratch)));
}

void builder_state_machine(ImageBuilder *builder, Token move_next, Token kickoff) {
    BUILDER_ADD(builder, TABLE_STATE_MACHINE, move_next, kickoff);
}

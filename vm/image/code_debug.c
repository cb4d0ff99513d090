/* Collects a method's sequence points and local scopes, and writes them as Portable PDB rows. */
#include "vm/image/code_state.h"

enum { LARGEST_COLUMN = 0xFFFE };

void code_mark(Code *code, SourceRange range) {
    if (code->marks.count && VECTOR_LAST(&code->marks).start == code_count(code))
        code->marks.count--;
    VECTOR_PUSH(code->arena, &code->marks, (CodeMark){code_count(code), range});
}

void code_open_scope(Code *code) {
    VECTOR_PUSH(code->arena, &code->scopes,
                (CodeScope){code->open_scope, code_count(code), .end = CODE_UNPLACED});
    code->open_scope = code->scopes.count - 1;
}

void code_close_scope(Code *code) {
    assert(code->open_scope != 0);
    CodeScope *scope = &code->scopes.items[code->open_scope];
    scope->end = code_count(code);
    code->open_scope = scope->parent;
}

void code_name_local(Code *code, uint32_t slot, Text name) {
    CodeLocal local = {slot, draft_string(code->builder, &code->builder->pdb_heaps, name)};
    VECTOR_PUSH(code->arena, &code->scopes.items[code->open_scope].locals, local);
}

/* The format has no empty ranges, and no columns past 16 bits. */
static SourceRange storable_range(SourceRange range) {
    if (range.column >= LARGEST_COLUMN) range.column = LARGEST_COLUMN - 1;
    if (range.end_column > LARGEST_COLUMN) range.end_column = LARGEST_COLUMN;
    if (range.end_line < range.line) range.end_line = range.line;
    if (range.end_line == range.line && range.end_column <= range.column)
        range.end_column = range.column + 1;
    return range;
}

/* `last` is the visible range before this one; its line is 0 if there is none. */
static void write_range(Buffer *blob, SourceRange range, SourceRange *last) {
    if (!range.line) {
        buffer_repeat(blob, 0, 2);
        return;
    }
    range = storable_range(range);
    buffer_compressed(blob, range.end_line - range.line);
    if (range.end_line == range.line) buffer_compressed(blob, range.end_column - range.column);
    else buffer_compressed_signed(blob, (int32_t)(range.end_column - range.column));
    if (last->line) {
        buffer_compressed_signed(blob, (int32_t)(range.line - last->line));
        buffer_compressed_signed(blob, (int32_t)(range.column - last->column));
    } else {
        buffer_compressed(blob, range.line);
        buffer_compressed(blob, range.column);
    }
    *last = range;
}

static void write_points(const Code *code, Token method, Token locals) {
    const CodeMark *marks = code->marks.items;
    uint32_t count = code->marks.count;
    if (count && marks[count - 1].start == code_count(code)) count--;
    Token document = 0;
    bool has_one_document = true;
    for (uint32_t i = 0; i < count; i++) {
        if (!marks[i].range.line) continue;
        if (!document) document = marks[i].range.document;
        has_one_document &= marks[i].range.document == document;
    }
    if (!document) return;

    ImageBuilder *builder = code->builder;
    Token row = token_make(TABLE_METHOD_DEBUG, token_row(method));
    Buffer *blob = &builder->scratch;
    blob->length = 0;
    buffer_compressed(blob, token_row(locals));
    if (has_one_document) builder_set(builder, row, COLUMN_METHOD_DEBUG_DOCUMENT, document);
    else buffer_compressed(blob, token_row(document));
    SourceRange last = {0};
    for (uint32_t i = 0, last_offset = 0; i < count; i++) {
        if (marks[i].range.line && marks[i].range.document != document) {
            document = marks[i].range.document;
            buffer_byte(blob, 0);
            buffer_compressed(blob, token_row(document));
        }
        uint32_t offset = code_offset(code, marks[i].start);
        buffer_compressed(blob, offset - last_offset);
        last_offset = offset;
        write_range(blob, marks[i].range, &last);
    }
    builder_set(builder, row, COLUMN_METHOD_DEBUG_POINTS,
                draft_blob(builder, &builder->pdb_heaps, buffer_as_bytes(blob)));
}

static void write_scopes(const Code *code, Token method) {
    ImageBuilder *builder = code->builder;
    for (uint32_t i = 0; i < code->scopes.count; i++) {
        const CodeScope *scope = &code->scopes.items[i];
        uint32_t start = code_offset(code, scope->start), end = code_offset(code, scope->end);
        /* A method with any scopes must have one that spans it. */
        bool is_needed = scope->locals.count || (i == 0 && code->scopes.count > 1);
        if (!is_needed || start == end) continue;
        Token row = BUILDER_ADD(builder, TABLE_LOCAL_SCOPE, method, 0, 0, 0, start, end - start);
        for (uint32_t j = 0; j < scope->locals.count; j++) {
            CodeLocal local = scope->locals.items[j];
            draft_own(builder, row,
                      BUILDER_ADD(builder, TABLE_LOCAL_VARIABLE, 0, local.slot, local.name));
        }
    }
}

void code_write_debug(const Code *code, Token method, Token locals) {
    write_points(code, method, locals);
    write_scopes(code, method);
}

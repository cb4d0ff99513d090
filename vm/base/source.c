#include "vm/base/source.h"

static Text decode_utf16(Arena *arena, Bytes content) {
    bool big_endian = content.data[0] == 0xFE;
    size_t length = content.length / 2 - 1;
    uint16_t *units = ARENA_ARRAY(arena, uint16_t, length);
    for (size_t i = 0; i < length; i++) {
        const uint8_t *pair = content.data + 2 * (i + 1);
        units[i] = (uint16_t)(pair[big_endian] | pair[!big_endian] << 8);
    }
    Buffer buffer = {0};
    buffer_utf16(&buffer, (Utf16){units, length});
    size_t size = buffer.length;
    return (Text){buffer_finish(&buffer, arena), size};
}

static Text decode(Arena *arena, Bytes content) {
    Text text = {(const char *)content.data, content.length};
    if (text_starts_with(text, "\xFF\xFE") || text_starts_with(text, "\xFE\xFF"))
        return decode_utf16(arena, content);
    if (text_starts_with(text, "\xEF\xBB\xBF")) text = (Text){text.chars + 3, text.length - 3};
    return (Text){text_copy(arena, text), text.length};
}

Source *source_new(Arena *arena, const char *path, Bytes content) {
    Source *source = ARENA_NEW(arena, Source);
    source->path = path;
    source->text = decode(arena, content);
    const char *chars = source->text.chars;
    VECTOR_PUSH(arena, &source->line_starts, 0);
    uint8_t all_bits = 0;
    for (uint32_t i = 0; i < source->text.length; i++) {
        uint8_t byte = (uint8_t)chars[i];
        all_bits |= byte;
        if (byte <= '\r' && (byte == '\n' || (byte == '\r' && chars[i + 1] != '\n')))
            VECTOR_PUSH(arena, &source->line_starts, i + 1);
    }
    source->is_ascii = all_bits < 0x80;
    return source;
}

uint32_t location_line(Location location) {
    uint32_t low = 0, high = location.source->line_starts.count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (location.source->line_starts.items[middle] <= location.offset) low = middle + 1;
        else high = middle;
    }
    return low;
}

static uint32_t units_between(const Source *source, size_t offset, size_t end) {
    if (end > source->text.length) end = source->text.length;
    if (source->is_ascii) return offset < end ? (uint32_t)(end - offset) : 0;
    uint32_t units = 0;
    while (offset < end) {
        bool is_ascii = (uint8_t)source->text.chars[offset] < 0x80;
        offset += is_ascii;
        units += !is_ascii && utf8_next(source->text, &offset) > 0xFFFF ? 2 : 1;
    }
    return units;
}

static bool line_holds(const Source *source, uint32_t line, uint32_t offset) {
    const uint32_t *starts = source->line_starts.items;
    return starts[line - 1] <= offset &&
           (line == source->line_starts.count || offset < starts[line]);
}

LineColumn line_cursor_move(LineCursor *cursor, Location location) {
    const Source *source = location.source;
    if (cursor->location.source != source ||
        !line_holds(source, cursor->place.line, location.offset)) {
        cursor->place = (LineColumn){location_line(location), 1};
        cursor->location.offset = source->line_starts.items[cursor->place.line - 1];
    }
    cursor->place.column += units_between(source, cursor->location.offset, location.offset);
    cursor->place.column -= units_between(source, location.offset, cursor->location.offset);
    cursor->location = location;
    return cursor->place;
}

LineColumn location_line_column(Location location) {
    return line_cursor_move(&(LineCursor){0}, location);
}

Text source_line(const Source *source, uint32_t line) {
    if (line == 0 || line > source->line_starts.count) return TEXT("");
    const char *start = source->text.chars + source->line_starts.items[line - 1];
    return (Text){start, strcspn(start, "\r\n")};
}

/* Reads the directives that describe the assembly and what it refers to (ECMA-335 II.6). */
#include "asm/parse/grammar.h"

typedef struct ItemBlock {
    Scanner *scanner;
    IlManifestItem *item;
} ItemBlock;

static Bytes read_assigned_bytes(Scanner *scanner) {
    scan_expect(scanner, '=');
    scan_accept_word(scanner, "bytearray");
    return scan_bytes(scanner);
}

static void read_version(Scanner *scanner, IlManifestItem *item) {
    item->has_version = true;
    for (size_t i = 0; i < COUNT_OF(item->version); i++) {
        if (i) scan_expect(scanner, ':');
        item->version[i] = (uint32_t)scan_integer_between(scanner, 0, UINT16_MAX);
    }
}

static void read_culture(Scanner *scanner, IlManifestItem *item) {
    if (*scanner->at != '=') {
        item->culture = scan_utf8_string(scanner);
        return;
    }
    Utf16 units = utf16_from_bytes(scanner->arena, read_assigned_bytes(scanner));
    Buffer text = {0};
    buffer_utf16(&text, units);
    item->culture = text_of(buffer_finish(&text, scanner->arena));
}

/* File names are not always quoted, whatever is in them. */
static Text read_file_name(Scanner *scanner) {
    if (*scanner->at == '"') return scan_utf8_string(scanner);
    const char *start = scanner->at;
    Text name = scan_name(scanner, "a name");
    if (*scanner->last_end != '-') return name;
    name = (Text){start, strcspn(start, " \t\r\n{")};
    scan_move_to(scanner, start + name.length);
    return name;
}

static void read_scope(Scanner *scanner, IlManifestItem *item, TableId table) {
    item->scope_table = table;
    item->scope =
        table == TABLE_EXPORTED_TYPE
            ? text_of(listing_describe_type_name(scanner->listing, grammar_type_name(scanner)))
            : read_file_name(scanner);
    if (scan_accept_word(scanner, "at")) scan_integer(scanner);
}

static void read_detail(void *context) {
    Scanner *scanner = ((ItemBlock *)context)->scanner;
    IlManifestItem *item = ((ItemBlock *)context)->item;
    if (scan_accept_word(scanner, ".publickey")) {
        item->key = read_assigned_bytes(scanner);
        item->flags |= ASSEMBLY_FLAG_PUBLIC_KEY;
    } else if (scan_accept_word(scanner, ".publickeytoken"))
        item->key = read_assigned_bytes(scanner);
    else if (scan_accept_word(scanner, ".custom")) grammar_custom(scanner, &item->attributes);
    else if (scan_accept_word(scanner, ".ver")) read_version(scanner, item);
    else if (scan_accept_word(scanner, ".hash algorithm"))
        item->hash_algorithm = (uint32_t)scan_integer_between(scanner, 0, UINT32_MAX);
    else if (scan_accept_word(scanner, ".hash")) item->hash = read_assigned_bytes(scanner);
    else if (scan_accept_word(scanner, ".data")) item->content = read_assigned_bytes(scanner);
    else if (scan_accept_word(scanner, ".locale") || scan_accept_word(scanner, ".culture"))
        read_culture(scanner, item);
    else if (scan_accept_word(scanner, ".assembly extern"))
        read_scope(scanner, item, TABLE_ASSEMBLY_REF);
    else if (scan_accept_word(scanner, ".class extern"))
        read_scope(scanner, item, TABLE_EXPORTED_TYPE);
    else if (scan_accept_word(scanner, ".file")) read_scope(scanner, item, TABLE_FILE);
    else if (scan_accept_word(scanner, ".class")) scan_integer(scanner); /* only a hint */
    else if (!scan_accept_word(scanner, "auto") && !grammar_security(scanner, &item->permissions))
        grammar_unknown_directive(scanner, ".custom .ver .publickey .publickeytoken .hash .locale ",
                                  "'}'");
}

static IlManifestItem *read_heading(Scanner *scanner, TableId table, const Keyword *keywords) {
    IlManifestItem *item = ARENA_NEW(scanner->arena, IlManifestItem);
    *item = (IlManifestItem){table, scan_location(scanner), .hash_algorithm = ASSEMBLY_HASH_SHA1};
    if (keywords) scan_flags(scanner, keywords, &item->flags);
    item->name = read_file_name(scanner);
    if (scan_accept_word(scanner, "as")) item->alias = read_file_name(scanner);
    VECTOR_PUSH(scanner->arena, &scanner->listing->manifest, item);
    return item;
}

static void read_block(Scanner *scanner, TableId table, const Keyword *keywords) {
    ItemBlock block = {scanner, read_heading(scanner, table, keywords)};
    Location opening = scan_location(scanner);
    if (scan_accept(scanner, '{')) scan_block(scanner, &opening, read_detail, &block);
}

static void read_file(Scanner *scanner) {
    IlManifestItem *item = read_heading(scanner, TABLE_FILE, keywords_of_file);
    if (scan_accept_word(scanner, ".hash")) item->hash = read_assigned_bytes(scanner);
}

/* The writer chooses these itself. */
static bool skip_file_setting(Scanner *scanner) {
    static const char settings[][16] = {".imagebase", ".file alignment", ".stackreserve",
                                        ".subsystem", ".corflags"};
    for (size_t i = 0; i < COUNT_OF(settings); i++) {
        if (!scan_accept_word(scanner, settings[i])) continue;
        scan_integer(scanner);
        return true;
    }
    return scan_accept_word(scanner, ".mscorlib");
}

bool grammar_manifest_item(Scanner *scanner) {
    if (skip_file_setting(scanner)) return true;
    if (scan_accept_word(scanner, ".assembly extern"))
        read_block(scanner, TABLE_ASSEMBLY_REF, keywords_of_assembly);
    else if (scan_accept_word(scanner, ".assembly"))
        read_block(scanner, TABLE_ASSEMBLY, keywords_of_assembly);
    else if (scan_accept_word(scanner, ".class extern"))
        read_block(scanner, TABLE_EXPORTED_TYPE, keywords_of_exported_type);
    else if (scan_accept_word(scanner, ".mresource"))
        read_block(scanner, TABLE_RESOURCE, keywords_of_resource);
    else if (scan_accept_word(scanner, ".module extern"))
        read_heading(scanner, TABLE_MODULE_REF, NULL);
    else if (scan_accept_word(scanner, ".file")) read_file(scanner);
    else if (!scan_accept_word(scanner, ".module")) return false;
    else if (!scan_starts_line(scanner)) read_heading(scanner, TABLE_MODULE, NULL);
    return true;
}

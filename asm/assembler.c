/* The assembler's stages in order, the choice of an entry point, and the report of what is missing.
 */
#include "asm/assembler.h"

#include <stdlib.h>

#include "asm/link/linker.h"

struct ListingMap {
    Location start;
    Map definitions; /* from tokens in the file to a LinkedClass or an IlMember */
};

/* ---- The entry point ---- */

/* Higher is better: `<Main>` is what a compiler wraps around an async Main. */
static int rank_as_entry(const IlMember *member) {
    if (member->table != TABLE_METHOD || member->signature.has_this) return 0;
    ElementType result = member->signature.result->element;
    IlTypes parameters = member->signature.parameters;
    if ((result != ELEMENT_VOID && result != ELEMENT_I4 && result != ELEMENT_U4) ||
        parameters.count > 1 ||
        (parameters.count && parameters.items[0]->element != ELEMENT_SZARRAY))
        return 0;
    if (text_is(member->name, "<Main>") || text_is(member->name, "<Main>$")) return 3;
    return text_is(member->name, "Main") ? 2 : !member->written_in;
}

static void choose_entry_point(Linker *linker, Location start, bool is_needed) {
    IlMember *best = NULL, *rival = NULL;
    int best_rank = 0;
    for (uint32_t i = 0; i < linker->classes.count; i++) {
        IlMembers members = linker->classes.items[i]->merged.members;
        for (uint32_t j = 0; j < members.count; j++) {
            int rank = rank_as_entry(members.items[j]);
            if (rank == best_rank) rival = members.items[j];
            if (rank <= best_rank) continue;
            best = members.items[j];
            best_rank = rank;
            rival = NULL;
        }
    }
    /* A method with any other name is a program only if it stands alone. */
    if (best_rank == 1 && builder_row_count(linker->builder, TABLE_METHOD) > 1) best = NULL;
    if (best && !rival) linker->listing->entry_point = best;
    else if (is_needed && best)
        diagnostics_error(linker->listing->diagnostics, rival->location, LISTING_NO_ENTRY_POINT,
                          "line %u has a Main too; put .entrypoint in the one to run",
                          location_line(best->location));
    else if (is_needed)
        listing_add_gap(linker->listing, start,
                        "an entry point; call a static method Main, or give it .entrypoint");
}

static void set_entry_point(Linker *linker) {
    const IlMember *entry = linker->listing->entry_point;
    if (!entry) return;
    if (entry->signature.has_this)
        diagnostics_error(linker->listing->diagnostics, entry->location, LISTING_NO_ENTRY_POINT,
                          "the entry point must be static");
    builder_set_entry_point(linker->builder, entry->token);
}

/* ---- What is missing ---- */

static int compare_gaps(const void *first, const void *second) {
    const IlGap *a = first, *b = second;
    if (a->location.source != b->location.source)
        return strcmp(a->location.source->path, b->location.source->path);
    if (a->location.offset == b->location.offset) return strcmp(a->what, b->what);
    return a->location.offset < b->location.offset ? -1 : 1;
}

/* Sorts them, and keeps the first mention of each thing. */
static void sort_gaps(Listing *listing) {
    IlGap *gaps = listing->gaps.items;
    qsort(gaps, listing->gaps.count, sizeof *gaps, compare_gaps);
    TextMap seen = {0};
    uint32_t kept = 0;
    for (uint32_t i = 0; i < listing->gaps.count; i++) {
        Text thing = {gaps[i].what, strcspn(gaps[i].what, ";")};
        if (text_map_get(&seen, thing) && !strstr(gaps[i].what, "'...'")) continue;
        text_map_put(listing->arena, &seen, thing, listing);
        gaps[kept++] = gaps[i];
    }
    listing->gaps.count = kept;
}

static void report_gaps(Listing *listing, Severity severity) {
    if (!listing->gaps.count) return;
    sort_gaps(listing);
    const IlGap *gaps = listing->gaps.items;
    Buffer message = {0};
    if (listing->gaps.count == 1)
        buffer_format(&message, "the listing does not show %s", gaps->what);
    else
        buffer_format(&message,
                      "the listing needs %u things that it does not show:", listing->gaps.count);
    for (uint32_t i = 0; listing->gaps.count > 1 && i < listing->gaps.count; i++) {
        const Source *source = gaps[i].location.source;
        buffer_format(&message, "\n    line %u", location_line(gaps[i].location));
        if (source != gaps->location.source) buffer_format(&message, " of %s", source->path);
        buffer_format(&message, ": %s", gaps[i].what);
    }
    diagnostics_add(listing->diagnostics,
                    (Diagnostic){severity, gaps->location, .code = LISTING_INCOMPLETE,
                                 .message = buffer_finish(&message, listing->arena)});
}

/* ---- The stages ---- */

static void link_listing(Linker *linker, Location start, bool needs_entry_point) {
    Listing *listing = linker->listing;
    linker->global_class = linker_nested_class(linker, &linker->root, TEXT("<Module>"), start);
    linker_declare_assemblies(linker);
    linker_place_fragments(linker);
    linker_declare(linker);
    if (!listing->entry_point) choose_entry_point(linker, start, needs_entry_point);
    set_entry_point(linker);
    linker_define(linker);
    linker_emit_manifest(linker);
}

static const ListingMap *map_definitions(const Linker *linker, Location start) {
    ListingMap *map = ARENA_NEW(linker->arena, ListingMap);
    map->start = start;
    for (uint32_t i = 0; i < linker->classes.count; i++) {
        LinkedClass *class = linker->classes.items[i];
        map_put(linker->arena, &map->definitions, class->token, class);
        for (uint32_t j = 0; j < class->merged.members.count; j++) {
            IlMember *member = class->merged.members.items[j];
            if (member->table != TABLE_METHOD) continue;
            map_put(linker->arena, &map->definitions,
                    builder_final_token(linker->builder, member->token), member);
        }
    }
    return map;
}

const ListingMap *assembler_assemble(Arena *arena, Diagnostics *diagnostics, AssemblerInput input,
                                     ImageFiles *files) {
    uint32_t earlier_errors = diagnostics->error_count;
    Location start = {input.sources[0], 0};
    Listing listing = {arena, diagnostics, .opcodes = opcode_names(arena)};
    for (uint32_t i = 0; i < input.source_count; i++) listing_parse(&listing, input.sources[i]);

    Linker linker = {&listing, arena, .library = input.library,
                     .builder = builder_new(arena, input.assembly_name)};
    if (diagnostics->error_count == earlier_errors && linker_check_fragments(&listing))
        link_listing(&linker, start, input.needs_entry_point);
    report_gaps(&listing, input.is_lenient ? SEVERITY_WARNING : SEVERITY_ERROR);

    const ListingMap *map = NULL;
    if (diagnostics->error_count == earlier_errors) {
        const char *limit = builder_write(linker.builder, arena, input.pdb_name, files);
        if (limit) diagnostics_error(diagnostics, start, LISTING_OUT_OF_RANGE, "%s", limit);
        else map = map_definitions(&linker, start);
    }
    builder_free(linker.builder);
    arena_free(&linker.scratch);
    buffer_free(&listing.data);
    return map;
}

Location assembler_locate(const ListingMap *map, Token token, uint32_t offset) {
    const void *definition = map_get(&map->definitions, token);
    if (!definition) return map->start;
    if (token_table(token) == TABLE_TYPE_DEF)
        return ((const LinkedClass *)definition)->merged.location;
    const IlMember *member = definition;
    const IlBody *body = &member->method->body;
    if (offset == UINT32_MAX || !body->statements.count) return member->location;
    uint32_t index = listing_statement_from(body, (int64_t)offset + 1) - 1;
    return (Location){member->location.source, body->statements.items[index].source_offset};
}

bool assembler_recognizes(Text text) {
    const char *at = text.chars;
    for (;;) {
        at += strspn(at, " \t\r\n\xC2\xA0");
        if (at[0] == '/' && at[1] == '/') at += strcspn(at, "\r\n");
        else if (at[0] == '/' && at[1] == '*' && strstr(at + 2, "*/"))
            at = strstr(at + 2, "*/") + 2;
        else return at[0] == '.' || strncmp(at, "IL_0", 4) == 0;
    }
}

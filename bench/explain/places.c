/* Lines and columns: from the PDB and, where the source is at hand, from its syntax. */
#include <stdlib.h>

#include "bench/explain/flow.h"
#include "compiler/syntax/syntax.h"

static SourceRange range_at(const Function *function, uint32_t offset) {
    Assembly *assembly = function->assembly;
    return points_at(&assembly->points, assembly->image, function->token, offset);
}

static Place place_of_range(Assembly *assembly, SourceRange range) {
    if (!range.line) return (Place){0};
    if (!map_get(&assembly->documents, range.document))
        map_put(assembly->model->arena, &assembly->documents, range.document,
                (void *)pdb_document_path(assembly->image, range.document));
    return (Place){map_get(&assembly->documents, range.document), range.line, range.column};
}

Place place_of_offset(Function *function, uint32_t offset) {
    return place_of_range(function->assembly, range_at(function, offset));
}

Place place_of_function(Function *function) {
    return place_of_offset(function->machine ? function->machine : function, 0);
}

Place place_of_environment(const Environment *environment) {
    Assembly *assembly = environment->home->assembly;
    return place_of_range(assembly,
                          points_after(&assembly->points, assembly->image, environment->home->token,
                                       environment->allocation->offset));
}

/* ---- From syntax ---- */

/* A lambda, or a name that is not called and so may be a method group. */
typedef struct Site {
    const Syntax *node;
    uint32_t offset;
    bool is_taken;
} Site;

typedef VECTOR(Site) Sites;

typedef struct File {
    Arena *arena;
    const Source *source;
    Sites lambdas, names;
    const Syntax *called;
    LineCursor cursor;
} File;

static bool collect_site(Syntax *node, void *context) {
    File *file = context;
    if (node->kind == SYNTAX_CALL) file->called = node->call.target;
    if (node->kind == SYNTAX_LAMBDA || node->kind == SYNTAX_ANONYMOUS_METHOD)
        VECTOR_PUSH(file->arena, &file->lambdas, (Site){node, .offset = node->start});
    if ((node->kind == SYNTAX_NAME || node->kind == SYNTAX_MEMBER) && node != file->called)
        VECTOR_PUSH(file->arena, &file->names, (Site){node, .offset = node->focus});
    return true;
}

static int compare_sites(const void *left, const void *right) {
    uint32_t a = ((const Site *)left)->offset, b = ((const Site *)right)->offset;
    return (a > b) - (a < b);
}

static uint32_t sites_before(Sites sites, uint32_t offset) {
    uint32_t low = 0, high = sites.count;
    while (low < high) {
        uint32_t middle = (low + high) / 2;
        if (sites.items[middle].offset < offset) low = middle + 1;
        else high = middle;
    }
    return low;
}

static uint32_t offset_in(const Source *source, uint32_t line, uint32_t column) {
    Text text = source_line(source, line);
    if (!text.length) return 0;
    size_t offset = 0;
    for (uint32_t at = 1; at < column && offset < text.length;)
        at += utf8_next(text, &offset) > UINT16_MAX ? 2 : 1;
    return (uint32_t)(text.chars - source->text.chars + (ptrdiff_t)offset);
}

/* A query's clause is in no lambda of its statement, and stays where the PDB puts it. */
static const Syntax *find_lambda(const File *file, const Closure *closure, uint32_t statement) {
    uint32_t inside = offset_in(file->source, closure->place.line, closure->place.column);
    for (uint32_t i = sites_before(file->lambdas, inside);
         i-- > 0 && file->lambdas.items[i].offset >= statement;) {
        const Syntax *node = file->lambdas.items[i].node;
        if (inside < node->end) return node;
    }
    return NULL;
}

static const Syntax *find_method_group(const File *file, const Closure *closure, uint32_t start,
                                       uint32_t end) {
    Text name = generated_name(text_of(closure->name)).source;
    for (uint32_t i = sites_before(file->names, start);
         i < file->names.count && file->names.items[i].offset < end; i++) {
        Site *site = &file->names.items[i];
        if (site->is_taken || !text_equal(name_text(site->node->name), name)) continue;
        site->is_taken = true;
        return site->node;
    }
    return NULL;
}

static void refine(File *file, Closure *closure) {
    SourceRange statement = range_at(closure->maker, closure->creation->offset);
    uint32_t start = offset_in(file->source, statement.line, statement.column);
    const Syntax *node =
        closure->kind == CLOSURE_LAMBDA
            ? find_lambda(file, closure, start)
            : find_method_group(file, closure, start,
                                offset_in(file->source, statement.end_line, statement.end_column));
    if (!node) return;
    LineColumn found = line_cursor_move(&file->cursor, syntax_location(node));
    closure->place.line = found.line;
    closure->place.column = found.column;
}

void places_refine(Model *model, const Source *const *sources, uint32_t count, bool is_debug) {
    Arena arena = {0};
    Diagnostics reported_already = {.arena = &arena};
    Names names = {.arena = &arena};
    TextMap files = {0};
    for (uint32_t i = 0; i < count; i++) {
        File *file = ARENA_NEW(&arena, File);
        *file = (File){&arena, .source = sources[i]};
        syntax_walk(syntax_parse(&arena, &names, &reported_already, sources[i], is_debug),
                    collect_site, file);
        if (file->lambdas.count)
            qsort(file->lambdas.items, file->lambdas.count, sizeof(Site), compare_sites);
        if (file->names.count)
            qsort(file->names.items, file->names.count, sizeof(Site), compare_sites);
        text_map_put(&arena, &files, text_of(sources[i]->path), file);
    }
    const Closures closures = model->assemblies.items[0]->closures;
    for (uint32_t i = 0; i < closures.count; i++) {
        Place place = closures.items[i]->place;
        File *file = place.path ? text_map_get(&files, text_of(place.path)) : NULL;
        if (file) refine(file, closures.items[i]);
    }
    arena_free(&arena);
}

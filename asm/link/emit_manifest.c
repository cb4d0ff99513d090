/* Adds the rows that describe the assembly and what it refers to. */
#include "asm/link/linker.h"

/* Both tables have the version's four parts side by side, and then flags, key, name and culture. */
static void emit_identity(Linker *linker, Token row, Column major, const IlManifestItem *item) {
    enum { FLAGS = 4, KEY, NAME, CULTURE };
    ImageBuilder *builder = linker->builder;
    for (uint32_t i = 0; item->has_version && i < COUNT_OF(item->version); i++)
        builder_set(builder, row, major + i, item->version[i]);
    builder_set(builder, row, major + FLAGS, item->flags);
    if (item->has_version || item->key.length)
        builder_set(builder, row, major + KEY, builder_blob(builder, item->key));
    builder_set(builder, row, major + NAME, builder_string(builder, item->name));
    builder_set(builder, row, major + CULTURE, builder_string(builder, item->culture));
}

void linker_declare_assemblies(Linker *linker) {
    ImageBuilder *builder = linker->builder;
    for (uint32_t i = 0; i < linker->listing->manifest.count; i++) {
        IlManifestItem *item = linker->listing->manifest.items[i];
        if (item->table == TABLE_ASSEMBLY) {
            linker->assembly_name = item->name;
            emit_identity(linker, ASSEMBLY_TOKEN, COLUMN_ASSEMBLY_MAJOR, item);
            builder_set(builder, ASSEMBLY_TOKEN, COLUMN_ASSEMBLY_HASH_ALGORITHM,
                        item->hash_algorithm);
        } else if (item->table == TABLE_ASSEMBLY_REF) {
            Token row = builder_assembly_ref(builder, item->name);
            emit_identity(linker, row, COLUMN_ASSEMBLY_REF_MAJOR, item);
            builder_set(builder, row, COLUMN_ASSEMBLY_REF_HASH, builder_blob(builder, item->hash));
            text_map_put(linker->arena, &linker->assembly_refs,
                         item->alias.length ? item->alias : item->name, item);
        } else if (item->table == TABLE_MODULE) {
            builder_set(builder, MODULE_TOKEN, COLUMN_MODULE_NAME,
                        builder_string(builder, item->name));
        } else if (item->table == TABLE_MODULE_REF) {
            linker_module_ref(linker, item->name);
        }
    }
}

/* `rows` has the files and exported types so far, by name. */
static Token scope_of(Linker *linker, const IlManifestItem *item, const TextMap *rows) {
    if (item->scope_table == TABLE_ASSEMBLY_REF) return linker_assembly_ref(linker, item->scope);
    Token row = item->scope_table ? (Token)(uintptr_t)text_map_get(rows, item->scope) : 0;
    if (!row && (item->scope_table || item->table == TABLE_EXPORTED_TYPE))
        diagnostics_error(
            linker->listing->diagnostics, item->location, LISTING_UNKNOWN_NAME,
            "'%.*s' must name the assembly, or an earlier file or class, that holds it",
            TEXT_ARGS(item->name));
    return row;
}

static Token emit_exported_type(Linker *linker, const IlManifestItem *item, TextMap *rows) {
    ImageBuilder *builder = linker->builder;
    Token scope = scope_of(linker, item, rows);
    uint32_t space = builder_string(builder, linker_namespace(item->name));
    Token row = BUILDER_ADD(builder, TABLE_EXPORTED_TYPE, item->flags, 0,
                            builder_string(builder, linker_simple_name(item->name)), space, scope);
    if (item->scope_table == TABLE_EXPORTED_TYPE) {
        const char *path =
            text_format(linker->arena, "%.*s/%.*s", TEXT_ARGS(item->scope), TEXT_ARGS(item->name));
        text_map_put(linker->arena, rows, text_of(path), (void *)(uintptr_t)row);
    }
    return row;
}

static Token row_of(Linker *linker, const IlManifestItem *item, TextMap *rows) {
    ImageBuilder *builder = linker->builder;
    switch (item->table) {
    case TABLE_ASSEMBLY: return ASSEMBLY_TOKEN;
    case TABLE_ASSEMBLY_REF: return builder_assembly_ref(builder, item->name);
    case TABLE_EXPORTED_TYPE: return emit_exported_type(linker, item, rows);
    case TABLE_FILE: {
        uint32_t hash = builder_blob(builder, item->hash);
        return BUILDER_ADD(builder, TABLE_FILE, item->flags, builder_string(builder, item->name),
                           hash);
    }
    case TABLE_RESOURCE: {
        Token scope = scope_of(linker, item, rows);
        uint32_t offset = scope ? 0 : builder_resource_data(builder, item->content);
        return BUILDER_ADD(builder, TABLE_RESOURCE, offset, item->flags,
                           builder_string(builder, item->name), scope);
    }
    default: return MODULE_TOKEN;
    }
}

void linker_emit_manifest(Linker *linker) {
    TextMap rows = {0};
    for (uint32_t i = 0; i < linker->listing->manifest.count; i++) {
        const IlManifestItem *item = linker->listing->manifest.items[i];
        Token row = row_of(linker, item, &rows);
        if ((item->table == TABLE_FILE || item->table == TABLE_EXPORTED_TYPE) &&
            !text_map_get(&rows, item->name))
            text_map_put(linker->arena, &rows, item->name, (void *)(uintptr_t)row);
        linker_emit_attributes(linker, row, item->attributes);
        if (row == ASSEMBLY_TOKEN) linker_emit_permissions(linker, row, item->permissions);
    }
    linker_emit_attributes(linker, MODULE_TOKEN, linker->listing->module_attributes);
}

/* The loader's modules and region, its failures, and finding type definitions by name. */
#include "vm/types/internal.h"

/* Of base classes, interfaces, and structs inside structs. */
enum { DEEPEST_RECURSION = 256 };

static const struct {
    char space[32], name[24];
} known_names[KNOWN_COUNT] = {
#define PRIMITIVE(id, name, element, storage) [KNOWN_##id] = {"System", name},
#define KNOWN(id, space, name) [KNOWN_##id] = {space, name},
#include "vm/types/known.def"
};

Module *loader_add_module(Loader *loader, const Image *image) {
    Module *module = ARENA_NEW(&loader->arena, Module);
    module->image = image;
    module->name = image_assembly_name(image);
    module->is_core = loader->modules.count == 0;
    VECTOR_PUSH(&loader->arena, &loader->modules, module);
    if (!module->is_core)
        text_map_put(&loader->arena, &loader->libraries, text_of(module->name), module);
    return module;
}

void loader_free(Loader *loader) {
    arena_free(&loader->arena);
}

void *loader_allocate(Loader *loader, size_t size) {
    size_t start = align_up(loader->used, 8);
    if (start > loader->size || size > loader->size - start)
        return loader_fail(loader, FAILURE_OUT_OF_MEMORY,
                           "there is no room for more types and static fields");
    loader->used = start + size;
    return loader->base + start;
}

void *loader_fail(Loader *loader, FailureKind kind, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    loader->failure = (Failure){kind, text_format_list(&loader->arena, format, arguments)};
    va_end(arguments);
    return NULL;
}

void *loader_fail_as(Loader *loader, const Failure *failure) {
    loader->failure = *failure;
    return NULL;
}

bool type_refuse(Loader *loader, const Type *type, const char *problem) {
    return loader_fail(loader, FAILURE_BAD_TYPE, "the type %s %s", type_describe(loader, type),
                       problem);
}

bool loader_has_room_in(Loader *loader, const Table *instances, TypeList arguments) {
    if (instances->count < MOST_GENERIC_INSTANCES) return true;
    bool is_plain = true;
    for (uint32_t i = 0; i < arguments.count; i++) is_plain &= arguments.items[i]->nesting == 0;
    return is_plain ||
           loader_fail(loader, FAILURE_BAD_TYPE,
                       "there are more than %d generic instances; does a generic type or method "
                       "expand without end?",
                       MOST_GENERIC_INSTANCES);
}

bool type_run_stage(Loader *loader, Type *type, uint8_t *stage, StageWork *work,
                    const char *cycle) {
    if (*stage == STAGE_DONE) return true;
    if (*stage == STAGE_FAILED) return loader_fail_as(loader, type->failure);
    if (*stage == STAGE_RUNNING) return type_refuse(loader, type, cycle);
    if (loader->recursion == DEEPEST_RECURSION)
        return type_refuse(loader, type, "lies more than 256 base types or structs deep");
    *stage = STAGE_RUNNING;
    loader->recursion++;
    bool succeeded = work(loader, type);
    loader->recursion--;
    *stage = succeeded ? STAGE_DONE : STAGE_FAILED;
    if (!succeeded && !type->failure)
        type->failure = arena_copy(&loader->arena, &loader->failure, sizeof(Failure));
    return succeeded;
}

/* ---- Known types ---- */

KnownType known_type_of(Definition definition) {
    if (!definition.module->is_core) return KNOWN_NONE;
    const char *name = image_name(definition.module->image, definition.token);
    for (KnownType known = KNOWN_NONE + 1; known < KNOWN_COUNT; known++)
        if (name[0] == known_names[known].name[0] && string_equal(name, known_names[known].name) &&
            string_equal(image_namespace(definition.module->image, definition.token),
                         known_names[known].space))
            return known;
    return KNOWN_NONE;
}

KnownType loader_primitive_of(ElementType element) {
    static const uint8_t known[ELEMENT_COUNT] = {
#define PRIMITIVE(id, name, element, storage) [ELEMENT_##element] = KNOWN_##id,
#define KNOWN(id, space, name)
#include "vm/types/known.def"
    };
    return known[element];
}

Type *loader_find_type(Loader *loader, const char *space, const char *name) {
    Module *core = loader->modules.items[0];
    Token token = image_find_type(core->image, text_of(space), text_of(name));
    if (token) return module_type(loader, core, token);
    return loader_fail(loader, FAILURE_MISSING_TYPE, "hoist's library has no type %s.%s", space,
                       name);
}

Type *loader_known_type(Loader *loader, KnownType known) {
    if (loader->known[known]) return loader->known[known];
    Type *type = loader_find_type(loader, known_names[known].space, known_names[known].name);
    assert(type || loader->failure.kind == FAILURE_OUT_OF_MEMORY);
    if (!type) memory_exhausted();
    return loader->known[known] = type;
}

/* ---- Type references ---- */

static bool is_framework_assembly(Text name) {
    return text_is(name, "mscorlib") || text_is(name, "netstandard") || text_is(name, "System") ||
           text_starts_with(name, "System.") || text_is(name, "Microsoft.CSharp") ||
           text_starts_with(name, "BenchmarkDotNet");
}

/* The program or one of its libraries, or NULL. The finder is asked once for each name. */
static Module *find_library(Loader *loader, const char *name) {
    Module *core = loader->modules.items[0];
    Module *module = text_map_get(&loader->libraries, text_of(name));
    if (!module) {
        const Image *image =
            loader->find_library ? loader->find_library(loader->finder_context, name) : NULL;
        module = image ? loader_add_module(loader, image) : core;
        text_map_put(&loader->arena, &loader->libraries, text_of(name), module);
    }
    return module == core ? NULL : module;
}

void loader_add_libraries(Loader *loader, const Module *module) {
    TOKEN_EACH (reference, image_rows(module->image, TABLE_ASSEMBLY_REF)) {
        const char *name = image_name(module->image, reference);
        if (!is_framework_assembly(text_of(name))) find_library(loader, name);
    }
}

static bool is_visible(Definition definition) {
    uint32_t flags = image_flags(definition.module->image, definition.token);
    uint32_t visibility = flags & TYPE_VISIBILITY_MASK;
    return !definition.module->is_core || visibility == TYPE_FLAG_PUBLIC ||
           visibility == TYPE_FLAG_NESTED_PUBLIC;
}

static bool find_top_level(Module *home, const Image *image, Token reference, Definition *found) {
    Text space = text_of(image_namespace(image, reference));
    Text name = text_of(image_name(image, reference));
    *found = (Definition){home, image_find_type(home->image, space, name)};
    return found->token && is_visible(*found);
}

static bool fail_to_locate(Loader *loader, const Module *home, const Image *image, Token token) {
    return loader_fail(loader, FAILURE_MISSING_TYPE, "%s has no type %s",
                       home->is_core ? "hoist's library" : home->name,
                       image_type_name(&loader->arena, image, token, '/'));
}

bool loader_locate(Loader *loader, Module *module, Token token, Definition *definition) {
    const Image *image = module->image;
    *definition = (Definition){module, token};
    if (token_table(token) == TABLE_TYPE_DEF) return true;

    Token scope = image_cell(image, token, COLUMN_TYPE_REF_SCOPE);
    if (token_table(scope) == TABLE_TYPE_REF) {
        if (!loader_locate(loader, module, scope, definition)) return false;
        definition->token = image_find_nested(definition->module->image, definition->token,
                                              text_of(image_name(image, token)));
        return (definition->token && is_visible(*definition)) ||
               fail_to_locate(loader, definition->module, image, token);
    }
    if (token_table(scope) != TABLE_ASSEMBLY_REF)
        return find_top_level(module, image, token, definition) ||
               fail_to_locate(loader, module, image, token);

    /* The core library also stands in for a package that is not there, such as BenchmarkDotNet. */
    Module *core = loader->modules.items[0];
    const char *assembly = image_name(image, scope);
    bool is_framework = is_framework_assembly(text_of(assembly));
    Module *library = is_framework ? NULL : find_library(loader, assembly);
    Module *home = library ? library : core;
    if (find_top_level(home, image, token, definition)) return true;
    if (library || is_framework) return fail_to_locate(loader, home, image, token);
    return loader_fail(loader, FAILURE_MISSING_ASSEMBLY,
                       "the assembly %s, which has %s, is not beside the program", assembly,
                       image_type_name(&loader->arena, image, token, '/'));
}

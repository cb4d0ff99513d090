/* Runs the compiler's passes in order. */
#include "compiler/compiler.h"

#include "compiler/bind/binder.h"
#include "compiler/bind/declare.h"
#include "compiler/emit/emit.h"
#include "compiler/excerpt.h"
#include "compiler/flow/flow.h"
#include "compiler/flow/ref_safety.h"
#include "compiler/lower/lower.h"

static Compiler *compiler_new(Arena *arena, Diagnostics *diagnostics, CompilerOptions options) {
    Compiler *compiler = ARENA_NEW(arena, Compiler);
    compiler->arena = arena;
    compiler->diagnostics = diagnostics;
    compiler->options = options;
    compiler->names = ARENA_NEW(arena, Names);
    compiler->names->arena = arena;
    return compiler;
}

static void parse(Compiler *compiler, CompilerInput input) {
    for (uint32_t i = 0; i < input.source_count; i++)
        VECTOR_PUSH(compiler->arena, &compiler->units,
                    syntax_parse(compiler->arena, compiler->names, compiler->diagnostics,
                                 input.sources[i], input.options.debug));
    compiler->location = (Location){input.sources[0], 0};
}

static void declare(Compiler *compiler, const Image *library) {
    symbols_start(compiler);
    if (library) import_start(compiler, library);
    for (uint32_t i = 0; i < compiler->units.count; i++)
        declare_unit(compiler, compiler->units.items[i]);
    declare_all_members(compiler);
    declare_check_all(compiler);
}

/* Binding adds types and members, so the lists are read afresh at each step. */
static void for_each_body(Compiler *compiler, void (*visit)(Compiler *, MethodSymbol *)) {
    for (uint32_t i = 0; i < compiler->types.count; i++) {
        const Symbols *members = &compiler->types.items[i]->declaration->members;
        for (uint32_t j = 0; j < members->count; j++) {
            MethodSymbol *method = as_method(members->items[j]);
            if (!method || method->body_kind == BODY_NONE ||
                method->body_kind >= BODY_AUTO_ACCESSOR)
                continue;
            compiler->location = method->symbol.location;
            visit(compiler, method);
        }
    }
}

/* One method at a time, while its tree is in the cache. */
static void bind_and_check(Compiler *compiler, MethodSymbol *method) {
    bind_method_body(compiler, method);
    flow_check_method(compiler, method);
    if (!compiler->diagnostics->error_count) flow_check_ref_safety(compiler, method);
}

Compiler *compiler_analyze(Arena *arena, Diagnostics *diagnostics, CompilerInput input) {
    Compiler *compiler = compiler_new(arena, diagnostics, input.options);
    parse(compiler, input);
    if (diagnostics->error_count) return NULL;
    declare(compiler, input.library);
    for_each_body(compiler, bind_and_check);
    excerpt_merge_errors(compiler);
    check_captured_layouts(compiler);
    declare_entry_point(compiler);
    return diagnostics->error_count ? NULL : compiler;
}

bool compiler_compile(Arena *arena, Diagnostics *diagnostics, CompilerInput input,
                      const char *pdb_name, ImageFiles *files) {
    Compiler *compiler = compiler_analyze(arena, diagnostics, input);
    if (!compiler) return false;
    lower_program(compiler);
    if (diagnostics->error_count) return false;

    ImageBuilder *builder = builder_new(arena, input.options.assembly_name);
    emit_program(compiler, builder);
    const char *limit =
        diagnostics->error_count ? NULL : builder_write(builder, arena, pdb_name, files);
    if (limit)
        diagnostics_file_error(diagnostics, input.sources[0]->path, "HOIST1108",
                               "The program is too large: %s", limit);
    builder_free(builder);
    return !diagnostics->error_count;
}

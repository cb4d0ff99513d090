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
    compiler->arena = compiler->body_arena = arena;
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

/* NULL after a syntax error. */
static Compiler *parse_and_declare(Arena *arena, Diagnostics *diagnostics, CompilerInput input) {
    Compiler *compiler = compiler_new(arena, diagnostics, input.options);
    parse(compiler, input);
    if (diagnostics->error_count) return NULL;
    declare(compiler, input.library);
    return compiler;
}

static void bind_and_check(Compiler *compiler, Symbol *member) {
    MethodSymbol *method = as_method(member);
    if (!method || method->body_kind == BODY_NONE || method->body_kind >= BODY_AUTO_ACCESSOR)
        return;
    compiler->location = member->location;
    bind_method_body(compiler, method);
    flow_check_method(compiler, method);
    if (!compiler->diagnostics->error_count) flow_check_ref_safety(compiler, method);
}

/* Binding and lowering add types and members, so all loops here read their lists afresh. */
static void bind_and_check_all(Compiler *compiler, const Symbols *members) {
    for (uint32_t i = 0; i < members->count; i++) bind_and_check(compiler, members->items[i]);
}

/* What can be judged only when all bodies have been seen. */
static void check_program(Compiler *compiler) {
    excerpt_merge_errors(compiler);
    check_captured_layouts(compiler);
    declare_entry_point(compiler);
}

Compiler *compiler_analyze(Arena *arena, Diagnostics *diagnostics, CompilerInput input) {
    Compiler *compiler = parse_and_declare(arena, diagnostics, input);
    if (!compiler) return NULL;
    for (uint32_t i = 0; i < compiler->types.count; i++)
        bind_and_check_all(compiler, &compiler->types.items[i]->declaration->members);
    check_program(compiler);
    return diagnostics->error_count ? NULL : compiler;
}

static void lower_and_emit(Compiler *compiler, Emitter *emitter, Symbol *member) {
    MethodSymbol *method = as_method(member);
    if (!method || method->body_kind == BODY_NONE || compiler->diagnostics->error_count) return;
    compiler->location = member->location;
    lower_member(compiler, method);
    if (!compiler->diagnostics->error_count) emit_bodies(emitter, method);
}

/* Each member goes through all passes while its tree is in the cache, and the next one reuses the
   memory. But a primary constructor's parameters become fields if any member uses them, so such a
   type is bound whole first. */
static void compile_type(Compiler *compiler, Emitter *emitter, const TypeDeclaration *type) {
    if (type->primary_constructor) bind_and_check_all(compiler, &type->members);
    for (uint32_t i = 0; i < type->members.count; i++) {
        if (!type->primary_constructor) bind_and_check(compiler, type->members.items[i]);
        lower_and_emit(compiler, emitter, type->members.items[i]);
        if (!type->primary_constructor) arena_reset(compiler->body_arena);
    }
}

static void compile_program(Compiler *compiler, ImageBuilder *builder) {
    Diagnostics *diagnostics = compiler->diagnostics;
    Arena bodies = {0};
    compiler->body_arena = &bodies;
    Emitter *emitter = emit_start(compiler, builder);
    for (uint32_t i = 0; i < compiler->types.count; i++)
        compile_type(compiler, emitter, compiler->types.items[i]->declaration);
    check_program(compiler);
    if (!diagnostics->error_count && compiler->entry_point) lower_wrap_entry_point(compiler);
    if (!diagnostics->error_count) emit_finish(emitter);
    emit_free(emitter);
    arena_free(&bodies);
    compiler->body_arena = compiler->arena;
}

bool compiler_compile(Arena *arena, Diagnostics *diagnostics, CompilerInput input,
                      const char *pdb_name, ImageFiles *files) {
    Compiler *compiler = parse_and_declare(arena, diagnostics, input);
    if (!compiler) return false;
    ImageBuilder *builder = builder_new(arena, input.options.assembly_name);
    compile_program(compiler, builder);
    const char *limit =
        diagnostics->error_count ? NULL : builder_write(builder, arena, pdb_name, files);
    if (limit)
        diagnostics_file_error(diagnostics, input.sources[0]->path, "HOIST1108",
                               "The program is too large: %s", limit);
    builder_free(builder);
    return !diagnostics->error_count;
}

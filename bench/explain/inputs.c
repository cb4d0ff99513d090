/* Assemblies, build folders and projects as explain's input. */
#include <errno.h>

#include "bench/explain/explain.h"
#include "vm/base/system_folder.h"
#include "vm/image/files.h"

static bool is_assembly(const char *path) {
    return path_has_extension(path, ".dll") || path_has_extension(path, ".exe");
}

bool explain_is_project(const char *path) {
    return path_has_extension(path, ".csproj") || path_has_extension(path, ".sln") ||
           path_has_extension(path, ".slnx");
}

bool explain_is_build(const char *path) {
    return is_assembly(path) || explain_is_project(path) || system_is_folder(path);
}

static const char *shell_word(Arena *arena, const char *word) {
    if (!word[strcspn(word, " \t\n!\"#$&'()*;<>?[\\]`{|}~")]) return word;
    Buffer quoted = {0};
    buffer_byte(&quoted, '\'');
    for (; *word; word++) {
        if (*word == '\'') buffer_string(&quoted, "'\\'");
        buffer_byte(&quoted, *word);
    }
    buffer_byte(&quoted, '\'');
    return buffer_finish(&quoted, arena);
}

static const char *build_commands(Arena *arena, const char *path) {
    return text_format(
        arena, "\n    dotnet build %s -c Release -o bin/explain\n    hoist explain bin/explain",
        shell_word(arena, path));
}

static void refuse_project(const char *path, Diagnostics *diagnostics) {
    diagnostics_file_error(diagnostics, path, "HOIST9004",
                           "hoist explains what a project builds; run:%s",
                           build_commands(diagnostics->arena, path));
}

void explain_suggest_build(const char *path, Diagnostics *diagnostics) {
    for (uint32_t i = 0; i < diagnostics->list.count; i++) {
        Diagnostic error = diagnostics->list.items[i];
        bool is_lack = error.code && (text_starts_with(text_of(error.code), "HOIST1") ||
                                      strstr("CS0103 CS0117 CS0234 CS0246 CS1061", error.code));
        if (error.severity != SEVERITY_ERROR || !is_lack) continue;
        diagnostics_flush(diagnostics, stderr);
        const char *message = text_format(diagnostics->arena,
                                          "if this needs packages, or more of .NET than hoist has, "
                                          "build it (or its project) first:%s",
                                          build_commands(diagnostics->arena, path));
        diagnostics_add(diagnostics,
                        (Diagnostic){.severity = SEVERITY_NOTE, .path = path, .message = message});
        return;
    }
}

/* The user's own assemblies are those with a PDB. Native libraries are passed over. */
static void load_folder(ExplainInput *input, const char *folder, Diagnostics *diagnostics) {
    Arena *arena = diagnostics->arena;
    Paths paths = {0};
    if (!system_list_folder(arena, folder, &paths)) {
        diagnostics_file_error(diagnostics, folder, "HOIST9001", "cannot read the folder: %s",
                               strerror(errno));
        return;
    }
    VECTOR(const Image *) found = {0};
    const char *project = NULL;
    bool has_pdb = false;
    for (uint32_t i = 0; i < paths.count; i++) {
        Diagnostics passed_over = {.arena = arena};
        const Image *image =
            is_assembly(paths.items[i]) ? image_load(arena, paths.items[i], &passed_over) : NULL;
        if (explain_is_project(paths.items[i])) project = paths.items[i];
        if (passed_over.error_count)
            diagnostics_add(diagnostics, (Diagnostic){.severity = SEVERITY_NOTE,
                                                      .path = paths.items[i],
                                                      .message = text_format(
                                                          arena, "passed over: %s",
                                                          passed_over.list.items[0].message)});
        if (image) VECTOR_PUSH(arena, &found, image);
        has_pdb |= image && image->pdb;
    }
    for (uint32_t i = 0; i < found.count; i++) {
        if (has_pdb && !found.items[i]->pdb) VECTOR_PUSH(arena, &input->libraries, found.items[i]);
        else VECTOR_PUSH(arena, &input->images, found.items[i]);
    }
    if (!found.count && project) refuse_project(project, diagnostics);
    else if (!found.count)
        diagnostics_file_error(
            diagnostics, folder, "HOIST9004",
            "this folder has no assembly; give one such as bin/Release/net10.0, or C# files");
}

void explain_load(ExplainInput *input, const char *path, Diagnostics *diagnostics) {
    if (system_is_folder(path)) {
        load_folder(input, path, diagnostics);
    } else if (explain_is_project(path)) {
        refuse_project(path, diagnostics);
    } else if (path_has_extension(path, ".cs") || path_has_extension(path, ".il")) {
        diagnostics_file_error(diagnostics, path, "HOIST9003",
                               "give C# files, or IL listings, or assemblies and their folders");
    } else {
        const Image *image = image_load(diagnostics->arena, path, diagnostics);
        if (image) VECTOR_PUSH(diagnostics->arena, &input->images, image);
    }
}

void explain_add_source(ExplainInput *input, Arena *arena, CompilerInput source, bool is_for_page) {
    input->sources = source.sources;
    input->source_count = source.source_count;
    input->is_debug = source.options.debug;
    Diagnostics unprintable = {.arena = arena};
    Compiler *compiler = is_for_page ? compiler_analyze(arena, &unprintable, source) : NULL;
    Buffer lowered = {0};
    if (compiler) print_lowered(compiler, PRINTED_NAMES_ROSLYN, &lowered, &input->lowered_origins);
    input->lowered = text_of(buffer_finish(&lowered, arena));
    source.options.debug = true;
    Diagnostics ignored = {.arena = arena};
    ImageFiles files;
    if (!input->is_debug && compiler_compile(arena, &ignored, source, "debug.pdb", &files))
        input->debug_build = image_open_files(arena, NULL, files, IMAGE_TRUSTED, &ignored);
}

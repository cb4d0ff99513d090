/* Runs benchmarks on the `dotnet` of the path. The program and harness.cs are saved in a temporary
   folder, and each benchmark gets a process of its own, which is told how many calls to make. */
#include "bench/measure/dotnet.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>

#include "asm/assembler.h"
#include "bench/measure/sampling.h"
#include "compiler/compiler.h"
#include "vm/base/embed.h"
#include "vm/base/system.h"
#include "vm/base/system_folder.h"
#include "vm/base/system_process.h"
#include "vm/base/system_signal.h"
#include "vm/image/files.h"

#define PROGRAM "Hoist.Program"
#define HARNESS "Hoist.Harness"
#define LAUNCHER "Hoist.Launcher"

enum { LONGEST_LINE = 64 };

EMBED_FILE(harness_source, "bench/measure/harness.cs")
EMBED_FILE(launcher_source, "bench/measure/launcher.il")

/* The harness stops sooner, as soon as .NET has finished compiling. */
static const uint64_t longest_settling[] = {
    [JOB_DEFAULT] = 2000 * MILLISECOND, [JOB_SHORT] = 1000 * MILLISECOND, [JOB_DRY] = 0};

/* Tiering would wait ten times as long on one processor, and diagnostics leave files behind. */
static const char *const environment[] = {"DOTNET_TC_DelaySingleProcMultiplier=1",
                                          "DOTNET_EnableDiagnostics=0", NULL};

/* ---- The folder ---- */

static const char *path_of(const Dotnet *dotnet, const char *name) {
    return text_format(dotnet->arena, "%s/%s.dll", dotnet->folder, name);
}

static bool save_harness(const Dotnet *dotnet) {
    Arena *arena = dotnet->arena;
    const char *reason;
    const Image *library = image_open(arena, vm_core_library(), IMAGE_TRUSTED, &reason);
    const Source *harness = source_new(arena, "harness.cs", harness_source()),
                 *launcher = source_new(arena, "launcher.il", launcher_source());
    CompilerInput compiled = {&harness, 1, library, {.assembly_name = HARNESS}};
    AssemblerInput assembled = {&launcher, 1, library, LAUNCHER, LAUNCHER ".pdb", true, false};
    ImageFiles files;
    return compiler_compile(arena, dotnet->diagnostics, compiled, HARNESS ".pdb", &files) &&
           image_save(path_of(dotnet, HARNESS), files, dotnet->diagnostics) &&
           assembler_assemble(arena, dotnet->diagnostics, assembled, &files) &&
           image_save(path_of(dotnet, LAUNCHER), files, dotnet->diagnostics);
}

/* Also saves the libraries that it needs from beside the program. */
static bool save_assembly(const Dotnet *dotnet, const Image *image, const char *name) {
    if (!image_save(path_of(dotnet, name), (ImageFiles){.assembly = image->file},
                    dotnet->diagnostics))
        return false;
    TOKEN_EACH (reference, image_rows(image, TABLE_ASSEMBLY_REF)) {
        const char *needed = image_name(image, reference);
        const char *path =
            text_format(dotnet->arena, "%s/%s.dll", dotnet->options->vm.library_folder, needed);
        if (strchr(needed, '/') || !system_file_exists(path) ||
            system_file_exists(path_of(dotnet, needed)))
            continue;
        const Image *library = image_load(dotnet->arena, path, dotnet->diagnostics);
        if (!library || !save_assembly(dotnet, library, needed)) return false;
    }
    return true;
}

bool dotnet_begin(Dotnet *dotnet) {
    system_defer_termination();
    dotnet->folder = system_make_temporary_folder(dotnet->arena);
    if (!dotnet->folder)
        diagnostics_file_error(dotnet->diagnostics, dotnet->program->path, "HOIST9002",
                               "cannot make a temporary folder for dotnet: %s", strerror(errno));
    return dotnet->folder && save_harness(dotnet) &&
           save_assembly(dotnet, dotnet->program, PROGRAM);
}

void dotnet_end(Dotnet *dotnet) {
    if (dotnet->folder) system_remove_folder(dotnet->folder);
    system_resume_termination();
}

/* ---- The conversation; harness.cs describes it ---- */

typedef struct Conversation {
    Process process;
    bool is_broken;
    uint64_t calls, bytes; /* of the benchmark's latest run */
} Conversation;

static const char *encode(Arena *arena, const AttributeValue *value) {
    if (value->is_null) return "n";
    if (value->element == ELEMENT_R4 || value->element == ELEMENT_R8) {
        int64_t bits;
        memcpy(&bits, &value->real, sizeof bits);
        return text_format(arena, "r%" PRId64, bits);
    }
    if (value->element < ELEMENT_R4) return text_format(arena, "i%" PRId64, value->integer);
    if (value->element != ELEMENT_STRING) return "?";
    Buffer digits = {0};
    buffer_byte(&digits, 's');
    for (size_t i = 0; i < value->text.length; i++)
        buffer_format(&digits, "%02X", (uint8_t)value->text.chars[i]);
    return buffer_finish(&digits, arena);
}

static const char *const *command_for(const Dotnet *dotnet, const Benchmark *benchmark) {
    Arena *arena = dotnet->arena;
    Token tokens[] = {benchmark->type, benchmark->method, benchmark->setup, benchmark->cleanup};
    VECTOR(const char *) words = {0};
    VECTOR_PUSH(arena, &words, "dotnet");
    VECTOR_PUSH(arena, &words, path_of(dotnet, LAUNCHER));
    VECTOR_PUSH(arena, &words, path_of(dotnet, PROGRAM));
    for (size_t i = 0; i < COUNT_OF(tokens); i++)
        VECTOR_PUSH(arena, &words, text_format(arena, "%u", tokens[i]));
    for (uint32_t i = 0; i < benchmark->settings.count; i++) {
        VECTOR_PUSH(arena, &words, text_format(arena, "%u", benchmark->settings.items[i].member));
        VECTOR_PUSH(arena, &words, encode(arena, benchmark->settings.items[i].value));
    }
    VECTOR_PUSH(arena, &words, NULL);
    return words.items;
}

typedef struct Reply {
    uint64_t time, bytes;
} Reply;

/* After a failure, every reply is so slow that the schedule ends at once. */
static Reply ask(Conversation *conversation, const char *request, uint64_t amount) {
    char line[LONGEST_LINE], *end = line;
    snprintf(line, sizeof line, "%s %" PRIu64 "\n", request, amount);
    Reply reply = {0};
    if (!conversation->is_broken && system_tell_process(conversation->process, text_of(line)) &&
        system_hear_process(conversation->process, line, sizeof line)) {
        reply.time = strtoull(line, &end, 10);
        reply.bytes = strtoull(end, &end, 10);
    }
    conversation->is_broken = end == line || *end;
    return conversation->is_broken ? (Reply){UINT32_MAX, 0} : reply;
}

static uint64_t repeat(void *context, bool is_idle, uint64_t calls) {
    Conversation *conversation = context;
    Reply reply = ask(conversation, is_idle ? "idle" : "run", calls);
    if (!is_idle) {
        conversation->calls = calls;
        conversation->bytes = reply.bytes;
    }
    return reply.time;
}

static void converse(const Dotnet *dotnet, Conversation *conversation, Benchmark *benchmark) {
    Job job = dotnet->options->job;
    char version[LONGEST_LINE];
    conversation->is_broken =
        !system_hear_process(conversation->process, version, sizeof version) ||
        version[strspn(version, "0123456789.")];
    if (conversation->is_broken) return;
    benchmark->runtime = text_format(dotnet->arena, ".NET %s", version);
    ask(conversation, "settle", longest_settling[job]);
    sampler_run(dotnet->arena, (Sampler){job, benchmark->operations_per_call, repeat, conversation},
                &benchmark->time);
    ask(conversation, "end", 0);
    uint64_t operations = conversation->calls * benchmark->operations_per_call;
    benchmark->costs = (Costs){.allocated = round((double)conversation->bytes / (double)operations),
                               .operations = operations};
}

int dotnet_measure(const Dotnet *dotnet, Benchmark *benchmark) {
    const char *path = dotnet->program->path;
    Conversation conversation = {0};
    if (!system_start_process(dotnet->arena, command_for(dotnet, benchmark), environment,
                              &conversation.process)) {
        diagnostics_file_error(dotnet->diagnostics, path, "HOIST4004", "cannot start dotnet: %s",
                               errno == ENOENT
                                   ? "it is not on the path; the .NET 10 runtime is enough"
                                   : strerror(errno));
        return STATUS_REFUSED;
    }
    converse(dotnet, &conversation, benchmark);
    int status = system_finish_process(conversation.process);
    if (!status && !conversation.is_broken) return EXIT_SUCCESS;
    diagnostics_file_error(dotnet->diagnostics, path, "HOIST4004",
                           "%s did not finish on dotnet, which ended with status %d",
                           benchmark->full_name, status);
    return STATUS_REFUSED;
}

/* The command line: options, loading inputs by kind, and one call per command. */
#include <errno.h>
#include <stdlib.h>

#include "asm/assembler.h"
#include "asm/dis/disassembler.h"
#include "bench/bench.h"
#include "bench/explain/explain.h"
#include "bench/heap/inspector.h"
#include "bench/run/allocations.h"
#include "bench/run/trace.h"
#include "compiler/compiler.h"
#include "compiler/print/print.h"
#include "vm/base/options.h"
#include "vm/base/system.h"
#include "vm/image/files.h"
#include "vm/ir/compile.h"
#include "vm/verify/verify.h"
#include "vm/vm.h"

#define VERSION "0.1.0"

/* Each command is a bit, so that an option can name those that take it. */
enum {
    RUN = 1 << 0,
    COMPILE = 1 << 1,
    ASM = 1 << 2,
    DIS = 1 << 3,
    VERIFY = 1 << 4,
    LOWER = 1 << 5,
    EXPLAIN = 1 << 6,
    HEAP = 1 << 7,
    BENCH = 1 << 8,
    EXECUTES = RUN | HEAP | BENCH,
    REPORTS = EXPLAIN | HEAP | BENCH,
};

// clang-format off
#define OPTIONS(X) \
    X(OUTPUT,     "-o",           "OUT.dll",        COMPILE | ASM,  "where to write the assembly") \
    X(NO_VERIFY,  "--no-verify",  NULL,             ASM,            "write the assembly even if it is not type-safe") \
    X(DEBUG,      "--debug",      NULL,             ~ASM,           "compile C# as Debug does: no scopes are merged") \
    X(ALLOCS,     "--allocs",     NULL,             RUN,            "afterwards, show what each lambda and scope allocated") \
    X(TRACE,      "--trace",      NULL,             RUN,            "show each IL instruction with its stack, and each environment's life") \
    X(AFTER,      "--after",      "SECONDS",        HEAP,           "take a snapshot after this long, and stop the program") \
    X(JOB,        "--job",        "default|short|dry", BENCH,       "how long to measure: dry is one sample, enough for the bytes") \
    X(RUNTIMES,   "--runtimes",   "hoist|dotnet|hoist,dotnet", BENCH, "where to measure: dotnet is the one on the path") \
    X(LIST,       "--list",       NULL,             BENCH,          "only list the benchmarks") \
    X(JSON,       "--json",       NULL,             REPORTS,        "print the report as JSON") \
    X(HTML,       "--html",       "FILE.html",      REPORTS,        "also write the report as one self-contained page") \
    X(SARIF,      "--sarif",      "FILE.sarif",     EXPLAIN,        "also write the hazards for a code-scanning page") \
    X(FAIL_ON,    "--fail-on",    "KIND,...",       EXPLAIN,        "fail on hazards of these kinds, such as keeps-this, or on all") \
    X(NO_CLOSURES, "--no-closures", "PATTERN,...",  EXPLAIN,        "fail if a method that matches allocates for a closure") \
    X(CSV,        "--csv",        NULL,             BENCH,          "print the table as CSV") \
    X(KEEP,       "--keep-allocations", NULL,       RUN | BENCH,    "let the optimizer remove no allocation") \
    X(MAX_ALLOCATED, "--max-allocated", "BYTES",    BENCH,          "fail if a benchmark allocates more for each operation") \
    X(BASELINE,   "--baseline",   "FILE.json",      BENCH | EXPLAIN, "fail on what is worse than in this saved report") \
    X(ENGINE,     "--engine",     "native|interp",  EXECUTES,       "machine code (the default, on x86-64) or the interpreter") \
    X(MAX_HEAP,   "--max-heap",   "SIZE",           EXECUTES,       "limit the heap, as in 64M") \
    X(CHECK_HEAP, "--check-heap", NULL,             RUN,            "afterwards, check every count; status 70 if one is wrong") \
    X(CYCLES,     "--cycles",     "auto|never|always", RUN,         "when to collect cycles: always is at every allocation") \
    X(IR,         "--ir",         NULL,             DIS,            "print what the VM executes, with its counting") \
    X(FILTER,     "--filter",     "NAME",           RUN | DIS | BENCH | EXPLAIN, "only the types and methods whose names contain this") \
    X(NAMES,      "--names",      "readable|roslyn", LOWER,         "legal C# names, or the generated ones that profilers show") \
    X(TIER,       "--tier",       "adaptive|eager|baseline|optimized", EXECUTES | DIS, "when to optimize: if hot, at once by a profile, never, always") \
    X(SKIP_PASS,  "--skip-pass",  "NAME,...",       EXECUTES | DIS, "switch optimizer passes off") \
    X(SHOW_IR,    "--show-ir",    "NAME",           EXECUTES,       "print the IR of methods with this in their names as they are optimized") \
    X(CHECK_IR,   "--check-ir",   NULL,             EXECUTES | DIS, "run the IR checker after every pass") \
    X(MISCOUNT,   "--miscount",   "none|missing|extra", RUN,        "plant a wrong release in Main, to see --check-heap find it")
// clang-format on

typedef enum OptionId {
#define X(id, name, value, commands, help) OPTION_##id,
    OPTIONS(X)
#undef X
        OPTION_COUNT
} OptionId;

static const Option options[OPTION_COUNT] = {
#define X(id, name, value, commands, help) {name, value, commands, help},
    OPTIONS(X)
#undef X
};

typedef enum InputKind { INPUT_CSHARP, INPUT_LISTING, INPUT_ASSEMBLY } InputKind;

typedef struct Invocation {
    Arena arena;
    Diagnostics diagnostics;
    CommandLine line;

    InputKind kind;
    VECTOR(const Source *) sources;
    Bytes assembly;
    const ListingMap *listing_map;
    const Image *built;
    bool reads_partial_listings;
    Vm *vm;
} Invocation;

static const char *value_of(const Invocation *invocation, OptionId option) {
    return invocation->line.values[option];
}

static bool is_given(const Invocation *invocation, OptionId option) {
    return value_of(invocation, option) != NULL;
}

static int choice_of(const Invocation *invocation, OptionId option) {
    return options_choice(&options[option], value_of(invocation, option));
}

static double seconds_of(const Invocation *invocation, OptionId option) {
    const char *text = value_of(invocation, option);
    if (!text) return 0;
    char *end;
    double seconds = strtod(text, &end);
    if (*end || !(seconds > 0 && seconds < 1e9))
        options_fail("%s takes a number of seconds, as in 1.5, not '%s'", options[option].name,
                     text);
    return seconds;
}

/* ---- Outputs ---- */

/* `--html app.cs` is more likely a forgotten name than a wish to lose that file. */
static void check_output(const Invocation *invocation, OptionId option) {
    const char *path = value_of(invocation, option), *name = options[option].name;
    if (!path) return;
    if (!*path || string_equal(path, "-")) options_fail("%s needs the name of a file", name);
    bool is_program = path_has_extension(path, ".cs") || path_has_extension(path, ".il") ||
                      explain_is_project(path) ||
                      (option != OPTION_OUTPUT &&
                       (path_has_extension(path, ".dll") || path_has_extension(path, ".exe")));
    if (is_program)
        options_fail("%s takes %s, and will not write %s", name, options[option].value, path);
    const char *baseline = value_of(invocation, OPTION_BASELINE);
    bool is_input = baseline && system_is_same_file(path, baseline);
    for (uint32_t i = 0; i < invocation->line.files.count; i++)
        is_input |= system_is_same_file(path, invocation->line.files.items[i]);
    if (is_input) options_fail("%s would overwrite %s, which is an input", name, path);
}

static void check_outputs(const Invocation *invocation) {
    check_output(invocation, OPTION_OUTPUT);
    check_output(invocation, OPTION_HTML);
    check_output(invocation, OPTION_SARIF);
    const char *page = value_of(invocation, OPTION_HTML),
               *sarif = value_of(invocation, OPTION_SARIF);
    if (page && sarif && string_equal(page, sarif))
        options_fail("--html and --sarif both name %s", page);
    if (is_given(invocation, OPTION_JSON) && is_given(invocation, OPTION_CSV))
        options_fail("choose either --json or --csv");
}

/* ---- Inputs ---- */

static InputKind kind_of(Arena *arena, const char *path, Bytes content) {
    if (path_has_extension(path, ".cs")) return INPUT_CSHARP;
    if (path_has_extension(path, ".il")) return INPUT_LISTING;
    if (image_is_assembly(content) || path_has_extension(path, ".dll") ||
        path_has_extension(path, ".exe"))
        return INPUT_ASSEMBLY;
    return assembler_recognizes(source_new(arena, path, content)->text) ? INPUT_LISTING
                                                                        : INPUT_CSHARP;
}

static void add_input(Invocation *invocation, const char *path, InputKind kind, Bytes content) {
    if (explain_is_project(path))
        diagnostics_file_error(&invocation->diagnostics, path, "HOIST9003",
                               "hoist reads no projects; give its C# files, or the assembly that "
                               "`dotnet build` makes");
    else if (text_starts_with((Text){(const char *)content.data, content.length}, "\177ELF"))
        diagnostics_file_error(
            &invocation->diagnostics, path, "HOIST9003",
            "this is a native program; if .NET built it, give the .dll beside it");
    else if (kind != invocation->kind || invocation->assembly.data)
        diagnostics_file_error(&invocation->diagnostics, path, "HOIST9003",
                               "give C# files, or IL listings, or one assembly; a program's own "
                               "arguments go after --");
    else if (kind == INPUT_ASSEMBLY)
        invocation->assembly =
            (Bytes){arena_copy(&invocation->arena, content.data, content.length), content.length};
    else
        VECTOR_PUSH(&invocation->arena, &invocation->sources,
                    source_new(&invocation->arena, path, content));
}

static void read_input(Invocation *invocation, const char *path, bool is_first) {
    Buffer content = {0};
    bool is_read = system_read_file(path, &content);
    if (!is_read) diagnostics_cannot_read(&invocation->diagnostics, path);
    Bytes bytes = buffer_as_bytes(&content);
    InputKind kind = kind_of(&invocation->arena, path, bytes);
    if (is_first) invocation->kind = kind;
    if (is_read) add_input(invocation, path, kind, bytes);
    buffer_free(&content);
}

static bool read_inputs(Invocation *invocation) {
    for (uint32_t i = 0; i < invocation->line.files.count; i++)
        read_input(invocation, invocation->line.files.items[i], i == 0);
    return !invocation->diagnostics.error_count;
}

static const char *first_path(const Invocation *invocation) {
    return invocation->line.files.items[0];
}

static const Image *core_library(Invocation *invocation) {
    const char *reason;
    return image_open(&invocation->arena, vm_core_library(), IMAGE_TRUSTED, &reason);
}

static CompilerInput compiler_input(Invocation *invocation, const char *path,
                                    bool needs_entry_point) {
    return (CompilerInput){invocation->sources.items,
                           invocation->sources.count,
                           core_library(invocation),
                           {.assembly_name = image_name_for_path(&invocation->arena, path),
                            .debug = is_given(invocation, OPTION_DEBUG),
                            .needs_entry_point = needs_entry_point}};
}

/* Compiles or assembles the sources into an assembly that is named after `path`. */
static bool build(Invocation *invocation, const char *path, bool needs_entry_point,
                  ImageFiles *files) {
    Arena *arena = &invocation->arena;
    const char *pdb_name = image_pdb_name_for_path(arena, path);
    if (invocation->kind == INPUT_CSHARP)
        return compiler_compile(arena, &invocation->diagnostics,
                                compiler_input(invocation, path, needs_entry_point), pdb_name,
                                files);
    AssemblerInput input = {invocation->sources.items,
                            invocation->sources.count,
                            core_library(invocation),
                            image_name_for_path(arena, path),
                            pdb_name,
                            needs_entry_point,
                            invocation->reads_partial_listings};
    invocation->listing_map = assembler_assemble(arena, &invocation->diagnostics, input, files);
    return invocation->listing_map;
}

static Image *open_built(Invocation *invocation, ImageFiles files) {
    ImageTrust trust = invocation->kind == INPUT_CSHARP ? IMAGE_TRUSTED : IMAGE_UNTRUSTED;
    Image *image = image_open_files(&invocation->arena, first_path(invocation), files, trust,
                                    &invocation->diagnostics);
    invocation->built = image;
    return image;
}

/* The inputs as one assembly, or NULL after an error. */
static Image *load_image(Invocation *invocation, bool needs_entry_point) {
    const char *path = first_path(invocation);
    if (invocation->kind == INPUT_ASSEMBLY)
        return image_load_bytes(&invocation->arena, path, invocation->assembly,
                                &invocation->diagnostics);
    ImageFiles files;
    return build(invocation, path, needs_entry_point, &files) ? open_built(invocation, files)
                                                              : NULL;
}

/* ---- The VM ---- */

_Noreturn static void refuse_pass(Arena *arena, Text name) {
    const char *known = ir_pass_name(0);
    for (uint32_t pass = 1; ir_pass_name(pass); pass++)
        known = text_format(arena, "%s, %s", known, ir_pass_name(pass));
    options_fail("there is no pass '%.*s'; choose from %s", TEXT_ARGS(name), known);
}

static uint32_t skipped_passes(Invocation *invocation) {
    uint32_t skipped = 0;
    for (const char *list = value_of(invocation, OPTION_SKIP_PASS); list && *list;) {
        Text name = {list, strcspn(list, ",")};
        uint32_t pass = 0;
        while (ir_pass_name(pass) && !text_is(name, ir_pass_name(pass))) pass++;
        if (!ir_pass_name(pass)) refuse_pass(&invocation->arena, name);
        skipped |= 1U << pass;
        list += name.length + (list[name.length] == ',');
    }
    return skipped;
}

static VmOptions vm_options(Invocation *invocation) {
    const char *path = first_path(invocation), *slash = strrchr(path, '/');
    const char *folder =
        slash ? text_copy(&invocation->arena, (Text){path, (size_t)(slash - path) + 1}) : ".";
    int cycles = choice_of(invocation, OPTION_CYCLES);
    return (VmOptions){.engine = is_given(invocation, OPTION_ENGINE)
                                     ? ENGINE_NATIVE + choice_of(invocation, OPTION_ENGINE)
                                     : ENGINE_DEFAULT,
                       .heap = {.limit = options_size(&options[OPTION_MAX_HEAP],
                                                      value_of(invocation, OPTION_MAX_HEAP)),
                                .checks = is_given(invocation, OPTION_CHECK_HEAP),
                                .skips_cycles = cycles == 1,
                                .collects_always = cycles == 2},
                       .code = {.tiering = choice_of(invocation, OPTION_TIER),
                                .skipped_passes = skipped_passes(invocation),
                                .checks_ir = is_given(invocation, OPTION_CHECK_IR),
                                .counts_allocated = is_given(invocation, OPTION_ALLOCS),
                                .counts_sites = is_given(invocation, OPTION_ALLOCS),
                                .shown_methods = value_of(invocation, OPTION_SHOW_IR),
                                .keeps_allocations = is_given(invocation, OPTION_KEEP),
                                .miscount = choice_of(invocation, OPTION_MISCOUNT)},
                       .library_folder = folder,
                       .output = stdout};
}

static Location locate_in_listing(const void *context, const Finding *finding) {
    const Invocation *invocation = context;
    if (!invocation->listing_map || finding->module->image != invocation->built)
        return (Location){0};
    return assembler_locate(invocation->listing_map, finding->token, finding->offset);
}

/* Sets `vm` to one that holds the verified program. Returns false after an error. */
static bool load_program(Invocation *invocation, const Image *image, const VmOptions *settings,
                         bool refuses_absences) {
    invocation->vm = image ? vm_new(image, settings, &invocation->diagnostics) : NULL;
    if (!invocation->vm) return false;
    Verification verification = {.locate = locate_in_listing, .locate_context = invocation};
    verify_program(&runtime_of(invocation->vm)->loader, &verification);
    verification_report(&verification, refuses_absences, &invocation->diagnostics);
    bool is_sound = !invocation->diagnostics.error_count;
    diagnostics_flush(&invocation->diagnostics, stderr);
    return is_sound;
}

/* ---- Commands ---- */

/* Frees the buffer. */
static int print_report(Buffer *report, FILE *stream) {
    if (report->length) fwrite(report->chars, 1, report->length, stream);
    buffer_free(report);
    return EXIT_SUCCESS;
}

static int command_run(Invocation *invocation) {
    VmOptions settings = vm_options(invocation);
    const char *filter = value_of(invocation, OPTION_FILTER);
    Tracer *tracer = is_given(invocation, OPTION_TRACE)
                         ? trace_begin(&invocation->arena, filter, &settings)
                         : NULL;
    if (filter && !tracer) options_fail("with run, --filter says which methods to --trace");
    if (!load_program(invocation, load_image(invocation, true), &settings, false))
        return STATUS_REFUSED;
    int status =
        vm_run_main(invocation->vm, invocation->line.passed_count, invocation->line.passed);
    if (tracer) trace_end(tracer);
    if (settings.code.counts_sites && status != STATUS_REFUSED) {
        Buffer report = {0};
        allocations_report(runtime_of(invocation->vm), &report);
        fflush(stdout);
        print_report(&report, stderr);
    }
    return settings.heap.checks && !vm_check_heap(invocation->vm, stderr) ? STATUS_WRONG_COUNT
                                                                          : status;
}

static int command_build(Invocation *invocation) {
    const char *path = value_of(invocation, OPTION_OUTPUT);
    if (!path) options_fail("say where the assembly goes: -o OUT.dll");
    if (invocation->kind == INPUT_ASSEMBLY)
        options_fail("%s is an assembly already", first_path(invocation));
    ImageFiles files;
    if (!build(invocation, path, false, &files)) return STATUS_REFUSED;
    if (invocation->kind == INPUT_LISTING && !is_given(invocation, OPTION_NO_VERIFY)) {
        VmOptions settings = vm_options(invocation);
        if (!load_program(invocation, open_built(invocation, files), &settings, false))
            return STATUS_REFUSED;
    }
    return image_save(path, files, &invocation->diagnostics) ? EXIT_SUCCESS : STATUS_REFUSED;
}

static int refuse_filter(Invocation *invocation) {
    diagnostics_file_error(&invocation->diagnostics, first_path(invocation), "HOIST2008",
                           "no type or method has '%s' in its name",
                           value_of(invocation, OPTION_FILTER));
    return STATUS_REFUSED;
}

static int print_listing(Invocation *invocation) {
    const Image *image = load_image(invocation, false);
    if (!image) return STATUS_REFUSED;
    DisassemblerOptions settings = {value_of(invocation, OPTION_FILTER),
                                    system_wants_colour(stdout), invocation->sources.items,
                                    invocation->sources.count};
    Buffer listing = {0};
    bool has_match = disassembler_print(image, settings, &listing);
    print_report(&listing, stdout);
    return has_match ? EXIT_SUCCESS : refuse_filter(invocation);
}

static int command_dis(Invocation *invocation) {
    if (!is_given(invocation, OPTION_IR)) return print_listing(invocation);
    VmOptions settings = vm_options(invocation);
    Buffer listing = {0};
    if (!load_program(invocation, load_image(invocation, false), &settings, false))
        return STATUS_REFUSED;
    ir_print_program(runtime_of(invocation->vm), value_of(invocation, OPTION_FILTER), &listing);
    if (!listing.length && is_given(invocation, OPTION_FILTER)) return refuse_filter(invocation);
    return print_report(&listing, stdout);
}

static int command_verify(Invocation *invocation) {
    VmOptions settings = vm_options(invocation);
    if (!load_program(invocation, load_image(invocation, false), &settings, true))
        return STATUS_REFUSED;
    printf("%s: every method is type-safe, and hoist has all that it uses\n",
           first_path(invocation));
    return EXIT_SUCCESS;
}

static int command_lower(Invocation *invocation) {
    if (invocation->kind != INPUT_CSHARP)
        options_fail("lower reads C#; for %s, try dis or explain", first_path(invocation));
    Compiler *compiler =
        compiler_analyze(&invocation->arena, &invocation->diagnostics,
                         compiler_input(invocation, first_path(invocation), false));
    Buffer program = {0};
    if (!compiler || !print_lowered(compiler, choice_of(invocation, OPTION_NAMES), &program, NULL))
        return STATUS_REFUSED;
    return print_report(&program, stdout);
}

static bool load_explained(Invocation *invocation, ExplainInput *input) {
    if (explain_is_build(first_path(invocation))) {
        for (uint32_t i = 0; i < invocation->line.files.count; i++)
            explain_load(input, invocation->line.files.items[i], &invocation->diagnostics);
        return !invocation->diagnostics.error_count;
    }
    const Image *image = read_inputs(invocation) ? load_image(invocation, false) : NULL;
    if (image) VECTOR_PUSH(&invocation->arena, &input->images, image);
    else explain_suggest_build(first_path(invocation), &invocation->diagnostics);
    if (image && invocation->kind == INPUT_CSHARP)
        explain_add_source(input, &invocation->arena,
                           compiler_input(invocation, first_path(invocation), false),
                           is_given(invocation, OPTION_HTML));
    return image != NULL;
}

static int command_explain(Invocation *invocation) {
    ExplainOptions settings = {.is_json = is_given(invocation, OPTION_JSON),
                               .filter = value_of(invocation, OPTION_FILTER),
                               .html_path = value_of(invocation, OPTION_HTML),
                               .sarif_path = value_of(invocation, OPTION_SARIF),
                               .fail_on = value_of(invocation, OPTION_FAIL_ON),
                               .no_closures = value_of(invocation, OPTION_NO_CLOSURES),
                               .baseline = value_of(invocation, OPTION_BASELINE),
                               .version = VERSION};
    ExplainInput input = {0};
    invocation->reads_partial_listings = true;
    if (!load_explained(invocation, &input)) return STATUS_REFUSED;
    Buffer report = {0};
    bool has_passed = explain_run(&input, &settings, &report, &invocation->diagnostics);
    print_report(&report, stdout);
    return has_passed ? EXIT_SUCCESS : STATUS_REFUSED;
}

static int command_heap(Invocation *invocation) {
    InspectorOptions wishes = {.seconds = seconds_of(invocation, OPTION_AFTER),
                               .is_json = is_given(invocation, OPTION_JSON),
                               .program = first_path(invocation),
                               .html_path = value_of(invocation, OPTION_HTML),
                               .argument_count = invocation->line.passed_count,
                               .arguments = invocation->line.passed};
    VmOptions settings = vm_options(invocation);
    if (wishes.is_json) settings.output = stderr;
    Inspector *inspector = inspector_new(&invocation->arena, &settings);
    if (!load_program(invocation, load_image(invocation, true), &settings, false))
        return STATUS_REFUSED;
    Buffer report = {0};
    int status =
        inspector_run(inspector, invocation->vm, &wishes, &report, &invocation->diagnostics);
    print_report(&report, stdout);
    return status;
}

static int command_bench(Invocation *invocation) {
    bool is_catalogue = !invocation->line.files.count, is_json = is_given(invocation, OPTION_JSON),
         is_csv = is_given(invocation, OPTION_CSV);
    if (is_catalogue) {
        VECTOR_PUSH(&invocation->arena, &invocation->line.files, "catalogue.cs");
        VECTOR_PUSH(&invocation->arena, &invocation->sources,
                    source_new(&invocation->arena, first_path(invocation), bench_catalogue()));
    }
    BenchOptions settings = {.vm = vm_options(invocation),
                             .job = is_catalogue && !is_given(invocation, OPTION_JOB)
                                        ? JOB_SHORT
                                        : choice_of(invocation, OPTION_JOB),
                             .runtimes = choice_of(invocation, OPTION_RUNTIMES),
                             .format = is_json  ? BENCH_JSON
                                       : is_csv ? BENCH_CSV
                                                : BENCH_MARKDOWN,
                             .filter = value_of(invocation, OPTION_FILTER),
                             .only_lists = is_given(invocation, OPTION_LIST),
                             .is_catalogue = is_catalogue,
                             .has_limit = is_given(invocation, OPTION_MAX_ALLOCATED),
                             .most_allocated =
                                 options_size(&options[OPTION_MAX_ALLOCATED],
                                              value_of(invocation, OPTION_MAX_ALLOCATED)),
                             .saved_results = value_of(invocation, OPTION_BASELINE),
                             .html_path = value_of(invocation, OPTION_HTML)};
    if (settings.runtimes == RUNTIMES_DOTNET && (settings.has_limit || settings.saved_results))
        options_fail(
            "--max-allocated and --baseline check hoist's figures; use --runtimes hoist,dotnet");
    if (is_json || is_csv) settings.vm.output = stderr;
    if (!load_program(invocation, load_image(invocation, false), &settings.vm, false))
        return STATUS_REFUSED;
    Buffer report = {0};
    int status =
        bench_run(&invocation->arena, invocation->vm, &settings, &report, &invocation->diagnostics);
    print_report(&report, stdout);
    return status;
}

static int (*const actions[])(Invocation *) = {command_run,     command_build,  command_build,
                                               command_dis,     command_verify, command_lower,
                                               command_explain, command_heap,   command_bench};

static const Command commands[COUNT_OF(actions)] = {
    {"run", RUN, "FILE... [-- ARG...]", "run C#, IL listings or an assembly"},
    {"compile", COMPILE, "FILE.cs... -o OUT.dll",
     "write an assembly, its PDB and its runtime configuration"},
    {"asm", ASM, "FILE.il... -o OUT.dll",
     "write an assembly from IL listings, as they were pasted"},
    {"dis", DIS, "FILE...", "print a listing that assembles again, or the VM's IR"},
    {"verify", VERIFY, "FILE...",
     "check type safety, and list the library members that hoist lacks"},
    {"lower", LOWER, "FILE.cs...",
     "print the program as C# with its closures written out as classes"},
    {"explain", EXPLAIN, "FILE...|FOLDER",
     "show environments, captures, their cost and hazards, without running"},
    {"heap", HEAP, "FILE... [-- ARG...]", "run it and show what closures keep alive, and why"},
    {"bench", BENCH, "[FILE...]",
     "measure [Benchmark] methods or, with no file, a catalogue of captures"},
};

int main(int argument_count, char **arguments) {
    static const Usage usage = {"hoist " VERSION, "hoist shows, runs and prices C# closures.",
                                commands,         COUNT_OF(commands),
                                options,          COUNT_OF(options)};
    Invocation invocation = {.diagnostics = {.arena = &invocation.arena}};
    invocation.line = options_parse(&invocation.arena, &usage, argument_count, arguments);
    check_outputs(&invocation);
    int (*action)(Invocation *) = actions[invocation.line.command];
    bool is_ready =
        action == command_explain || read_inputs(&invocation); /* it takes folders too */
    int status = is_ready ? action(&invocation) : STATUS_REFUSED;
    if (fflush(stdout) != 0 || ferror(stdout)) {
        diagnostics_file_error(&invocation.diagnostics, NULL, "HOIST9002",
                               "cannot write the output: %s", strerror(errno));
        if (status == EXIT_SUCCESS) status = STATUS_REFUSED;
    }
    diagnostics_flush(&invocation.diagnostics, stderr);
    if (invocation.vm) vm_free(invocation.vm);
    arena_free(&invocation.arena);
    return status;
}

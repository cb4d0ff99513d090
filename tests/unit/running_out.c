/* Fails each allocation of a few programs in turn, once and from there on. The program must see an
   OutOfMemoryException, and every count must be right afterwards. */
#include "tests/tools/program.h"
#include "tests/unit/check.h"

enum { FINISHED = 10, RAN_OUT = 11, MOST_ALLOCATIONS = 500 };

/* Optimizing all the library that the later ones use, for each run, would take too long. */
enum { OPTIMIZED_BODIES = 2 };

static const char *const bodies[] = {
    "var all = new List<Func<string>>();"
    "for (int i = 0; i < 3; i++) { int n = i; all.Add(() => n + \" of \" + all.Count); }"
    "Action both = () => all[0](); both += () => all[1](); both();",

    "Func<int, object> down = null;"
    "down = n => n == 0 ? (n, new int[2, 2]) : new[] { down(n - 1), n }; down(3);",

    "IEnumerable<string> Words() { try { yield return $\"{1.5}\"; } finally { GC.KeepAlive(1); } }"
    "Words().Concat(Words()).Select(w => w + w).OrderBy(w => w).GroupBy(w => w.Length).ToList();",

    "async Task<string> Late(Task<int> task) => (await task).ToString(\"D3\");"
    "var source = new TaskCompletionSource<int>(); var late = Late(source.Task);"
    "source.SetResult(1); late.GetAwaiter().GetResult();",

    "try { try { int.Parse(\"x\"); } finally { GC.KeepAlive(new int[4]); } }"
    "catch (FormatException e) when (e.Message.ToUpper() != null) { }"
    "catch (FormatException) { throw new OutOfMemoryException(); }",
};

static int run(Diagnostics *diagnostics, const Image *image, VmOptions options, uint64_t first,
               uint64_t last) {
    options.output = stdout;
    options.heap = (HeapOptions){.checks = true, .first_failure = first, .last_failure = last};
    Vm *vm = program_load_verified(diagnostics, image, &options);
    CHECK(vm);
    int status = vm_run_main(vm, 0, NULL);
    printf("failing allocations from %d to %d: status %d\n", (int)first, (int)last, status);
    fflush(stdout);
    CHECK(status == FINISHED || status == RAN_OUT);
    CHECK(vm_check_heap(vm, stderr));
    vm_free(vm);
    return status;
}

static void fail_each(Diagnostics *diagnostics, const Image *image, VmOptions options) {
    uint64_t first = 1;
    for (; run(diagnostics, image, options, first, UINT64_MAX) == RAN_OUT; first++) {
        run(diagnostics, image, options, first, first);
        CHECK(first < MOST_ALLOCATIONS);
    }
    CHECK(first > 2);
}

int main(void) {
    for (size_t i = 0; i < COUNT_OF(bodies); i++) {
        Arena arena = {0};
        Diagnostics diagnostics = {.arena = &arena};
        const char *text = text_format(&arena,
                                       "static class Program { static void Body() { %s }"
                                       "static bool RanOut(Exception e) => e is "
                                       "OutOfMemoryException || RanOut(e.InnerException);"
                                       "static int Main() { try { Body(); return %d; } "
                                       "catch (Exception e) when (RanOut(e)) { return %d; } } }",
                                       bodies[i], FINISHED, RAN_OUT);
        const Image *image =
            program_compile(&diagnostics, (Bytes){(const uint8_t *)text, strlen(text)});
        diagnostics_flush(&diagnostics, stderr);
        fail_each(&diagnostics, image, (VmOptions){.engine = ENGINE_INTERPRETER});
        Tiering tiering = i < OPTIMIZED_BODIES ? TIERING_OPTIMIZED : TIERING_BASELINE;
        fail_each(&diagnostics, image, (VmOptions){.code.tiering = tiering});
        arena_free(&arena);
    }
    return 0;
}

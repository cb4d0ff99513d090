/* Fails each allocation of a program in turn, once and from then on. The program must end, by
   catching OutOfMemoryException or by finishing, with every count right. */
#include "tests/tools/program.h"
#include "tests/unit/check.h"

enum { FINISHED = 10, CAUGHT = 11 };

static const char program[] =
    "try {\n"
    "    var names = new List<Func<int, string>>();\n"
    "    for (int i = 0; i < 5; i++) {\n"
    "        Func<int, string> down = null;\n"
    "        object boxed = (i, new int[2, 2]);\n"
    "        names.Add(down = n => n == 0 ? $\"{boxed.GetHashCode() * 0}\" : down(n - 1) + n);\n"
    "    }\n"
    "    Action both = () => names.Reverse();\n"
    "    (both + both)();\n"
    "    var lengths = names.Select(name => name(1)).ToDictionary(_ => new object(), s => s);\n"
    "    try { return Array.IndexOf((object[])names.ToArray().Clone(), null) / (lengths.Count - "
    "5); }\n"
    "    catch (DivideByZeroException error) when (error.Message != null) { return 10; }\n"
    "} catch (Exception e) when (e is OutOfMemoryException or TypeInitializationException) {\n"
    "    return 11;\n"
    "}\n";

static int run(const Image *image, VmOptions options, Diagnostics *diagnostics) {
    Vm *vm = program_load_verified(diagnostics, image, &options);
    CHECK(vm);
    int status = vm_run_main(vm, 0, NULL);
    CHECK(vm_check_heap(vm, stderr));
    vm_free(vm);
    CHECK(status == FINISHED || status == CAUGHT);
    return status;
}

int main(void) {
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const Image *image =
        program_compile(&diagnostics, (Bytes){(const uint8_t *)program, sizeof program - 1});
    uint64_t failing = 0;
    for (int status = CAUGHT; status == CAUGHT;) {
        failing++;
        VmOptions options = {
            .engine = failing % 2 ? ENGINE_DEFAULT : ENGINE_INTERPRETER,
            .heap = {.checks = true, .first_failure = failing, .last_failure = failing},
            .output = stdout};
        run(image, options, &diagnostics);
        options.engine = failing % 2 ? ENGINE_INTERPRETER : ENGINE_DEFAULT;
        options.heap.last_failure = UINT64_MAX;
        status = run(image, options, &diagnostics);
    }
    CHECK(failing > 50);
    arena_free(&arena);
    return 0;
}

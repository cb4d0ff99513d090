/* Where the system refuses executable memory, as SELinux or systemd can, the interpreter runs. */
#include <errno.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "tests/tools/program.h"
#include "tests/unit/check.h"

/* Takes the place of the C library's. */
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
int mprotect(void *start, size_t size, int protection) {
    if (!(protection & PROT_EXEC)) return (int)syscall(SYS_mprotect, start, size, protection);
    errno = EACCES;
    return -1;
}

int main(void) {
    static const uint8_t text[] = "int n = 40; Func<int> f = () => n + 2; return f();";
    Arena arena = {0};
    Diagnostics diagnostics = {.arena = &arena};
    const Image *image = program_compile(&diagnostics, (Bytes){text, sizeof text - 1});
    Vm *vm = program_load_verified(&diagnostics, image, &(VmOptions){.output = stdout});
    CHECK(vm && vm_run_main(vm, 0, NULL) == 42);
    vm_free(vm);

    CHECK(!vm_new(image, &(VmOptions){.engine = ENGINE_NATIVE}, &diagnostics));
    CHECK(string_equal(VECTOR_LAST(&diagnostics.list).code, "HOIST3200"));
    arena_free(&arena);
    return 0;
}

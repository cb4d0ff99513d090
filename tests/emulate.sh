#!/bin/sh
# Runs the tests on a build for another processor: tests/emulate.sh EMULATOR BUILD_FOLDER [PATH...]
set -eu
emulator=$(command -v "$1") build=$(cd "$2" && pwd)
shift 2

# The runner gets a folder of scripts that stand for the programs.
for program in $(cd "$build" && find hoist tests -type f -perm -u+x); do
    script=$build/emulated/$program
    mkdir -p "${script%/*}"
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$emulator" "$build/$program" >"$script"
    chmod +x "$script"
done

# qemu keeps a record of every address that was ever mapped, and a test may make a thousand heaps.
export QEMU_RESERVED_VA=64G

# Emulation is slow, so each program runs in one way unless more are asked for. There is no machine
# code to test, and in qemu posix_spawn cannot say that a program is missing, as runtimes.sh expects.
export WAYS="${WAYS:-default}"
[ $# -gt 0 ] || set -- tests/run tests/refuse tests/unit $(ls tests/command/*/*.sh | grep -v -e /native/ -e /runtimes.sh)
exec sh tests/run.sh "$build/emulated" "$@"

#!/bin/sh
# Runs the tests on a build for another processor: tests/emulate.sh EMULATOR BUILD_FOLDER [PATH...]
set -eu
emulator=$1 build=$(cd "$2" && pwd)
shift 2

# The runner gets a folder of scripts that stand for the programs.
for program in $(cd "$build" && find hoist tests -type f -perm -u+x); do
    script=$build/emulated/$program
    mkdir -p "${script%/*}"
    printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$emulator" "$build/$program" >"$script"
    chmod +x "$script"
done

# There is only the interpreter, so some ways are the same as others, and no machine code to test.
export WAYS="${WAYS:-default optimized reassembled}"
[ $# -gt 0 ] || set -- tests/run tests/refuse tests/unit $(ls -d tests/command/* | grep -v /native)
exec sh tests/run.sh "$build/emulated" "$@"

#!/usr/bin/env bash
# Compares generated programs with .NET: against-dotnet.sh BUILD_FOLDER FIRST_SEED LAST_SEED.
# Each must print the same, and have the same environments and closure methods as Roslyn makes.
set -euo pipefail
export LC_ALL=C DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_EnableDiagnostics=0
# With its parallel collector and its profiling, csc takes much more processor time.
export DOTNET_gcServer=0 DOTNET_gcConcurrent=0 DOTNET_TieredPGO=0 DOTNET_GCgen0size=4000000

command -v dotnet >/dev/null || { echo "dotnet is not on the path" >&2 && exit 1; }
build=$(cd "$1" && pwd) first=$2 last=$3 shapes_source=$PWD/tests/tools/shapes.cs
batch_size=500 # csc takes seconds to start, so one call gets many programs, each in a namespace
root=$(dirname "$(readlink -f "$(command -v dotnet)")")
compilers=("$root"/sdk/10.*/Roslyn/bincore/csc.dll) packs=("$root"/packs/Microsoft.NETCore.App.Ref/10.*)
references=("${packs[0]}"/ref/net10.0/*.dll)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# roslyn NAME SOURCE
roslyn() {
    dotnet "${compilers[0]}" -nologo -noconfig -nostdlib -optimize+ -warn:0 "${references[@]/#/-r:}" -out:"$1.dll" "$2"
    echo '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}' >"$1.runtimeconfig.json"
}

# Each line that a program prints starts with its namespace, as its shapes do.
write_batch() {
    for seed; do
        echo "namespace Seed$seed {"
        "$build/tests/tools/generate" "$seed" |
            sed "s/static void Main/public static void Run/; s/WriteLine(/&\"Seed$seed.\" + /"
        echo "}"
    done
    echo "class Entry { static void Main() {"
    printf 'Seed%s.Program.Run();\n' "$@"
    echo "} }"
}

roslyn shapes "$shapes_source"
for ((start = first; start <= last; start += batch_size)); do
    write_batch $(seq "$start" "$((start + batch_size > last ? last : start + batch_size - 1))") >batch.cs
    roslyn theirs batch.cs
    "$build/hoist" compile batch.cs -o ours.dll
    { dotnet theirs.dll && dotnet shapes.dll theirs.dll; } >wanted
    { "$build/hoist" run ours.dll && dotnet shapes.dll ours.dll; } >got
    diff wanted got | tee -a differences || true
done
differing=$(sed -n 's/^[<>] \([^.]*\).*/\1/p' differences | sort -u | wc -l)
echo "$((last - first + 1)) programs, $differing differ"
[ "$differing" = 0 ]

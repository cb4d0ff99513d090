#!/usr/bin/env bash
# Times hoist beside the peers that are on the path (dotnet, and mono with mcs), turn about, as whole
# processes: compare.sh BUILD_FOLDER [RUNS]. hoist starts from source, and a peer from an assembly.
# Peak memory comes from GNU time.
set -euo pipefail
export LC_ALL=C DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_EnableDiagnostics=0

hoist=$1/hoist generate=$1/tests/tools/generate runs=${2:-3}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# seconds EXPECTED_OUTPUT COMMAND...
seconds() {
    local wanted=$1 start=$EPOCHREALTIME
    shift
    "$@" >"$scratch/out"
    echo "$EPOCHREALTIME $start" | awk '{ print $1 - $2 }'
    cmp -s "$scratch/out" "$wanted" || { echo "wrong output from $*" >&2 && exit 1; }
}

# In a run of its own, since starting GNU time takes as long as a small program does.
megabytes() {
    env time -f %M -o "$scratch/peak" "$@" >/dev/null
    awk '{ print $1 / 1024 }' "$scratch/peak"
}

median() { sort -g "$1" | awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'; }

# race NAME EXPECTED_OUTPUT: runs the commands in the arrays `ours` and `theirs`.
race() {
    rm -f "$scratch/ours" "$scratch/theirs"
    for ((run = 0; run < runs; run++)); do
        seconds "$2" "${ours[@]}" >>"$scratch/ours"
        seconds "$2" "${theirs[@]}" >>"$scratch/theirs"
    done
    echo "$1 $(median "$scratch/ours") $(median "$scratch/theirs")" \
        "$(megabytes "${ours[@]}") $(megabytes "${theirs[@]}")"
}

table() {
    awk -v title="$1" '
        BEGIN { printf "\n%-44s %9s %9s %8s %9s %9s %8s\n", title, "hoist s", "peer s", "ratio", "hoist MB", "peer MB", "ratio" }
        {
            printf "  %-42s %9.4f %9.4f %7.2fx %9.1f %9.1f %7.2fx\n", $1, $2, $3, $3 / $2, $4, $5, $5 / $4
            fflush(); speed += log($3 / $2); memory += log($5 / $4)
        }
        END { printf "  %-42s %27.2fx %27.2fx\n", "geometric mean", exp(speed / NR), exp(memory / NR) }'
}

# race_folder FOLDER PREPARE [HOIST_OPTION...]: PREPARE compiles a source and sets `theirs`.
race_folder() {
    local folder=$1 prepare=$2
    shift 2
    for source in "$folder"/*.cs; do
        ours=("$hoist" run "$@" "$source")
        "$prepare" "$source"
        race "$(basename "$source" .cs)" "${source%.cs}.out"
    done
}

for_dotnet() {
    "${csc[@]}" "$1"
    theirs=(dotnet "$scratch/peer.dll")
}

for_mono_interpreter() {
    mcs -optimize+ -warn:0 -out:"$scratch/peer.exe" "$1"
    theirs=(mono --interpreter "$scratch/peer.exe")
}

race_compilers() {
    for ((seed = 1; $(wc -l <"$scratch/large.cs") < 10000; seed++)); do
        { echo "namespace Part$seed {" && "$generate" $seed && echo "}"; } >>"$scratch/large.cs"
    done
    sed -i 's/static void Main/static void Run/' "$scratch/large.cs"
    echo 'class Entry { static void Main() { } }' >>"$scratch/large.cs"
    ours=("$hoist" compile "$scratch/large.cs" -o "$scratch/large.dll") theirs=("${csc[@]}" "$scratch/large.cs")
    race "$(wc -l <"$scratch/large.cs")-lines" /dev/null
}

if command -v dotnet >/dev/null; then
    root=$(dirname "$(readlink -f "$(command -v dotnet)")")
    compilers=("$root"/sdk/10.*/Roslyn/bincore/csc.dll) packs=("$root"/packs/Microsoft.NETCore.App.Ref/10.*)
    references=("${packs[0]}"/ref/net10.0/*.dll)
    printf 'global using System%s;\n' '' .Collections.Generic .IO .Linq .Threading .Threading.Tasks >"$scratch/usings.cs"
    echo '{"runtimeOptions":{"framework":{"name":"Microsoft.NETCore.App","version":"10.0.0"}}}' >"$scratch/peer.runtimeconfig.json"
    csc=(dotnet "${compilers[0]}" -nologo -noconfig -nostdlib -optimize+ -debug:portable -warn:0
        "${references[@]/#/-r:}" -out:"$scratch/peer.dll" "$scratch/usings.cs")
    for folder in bench/workloads/*/ tests/run/core/; do race_folder "$folder" for_dotnet | table "$folder against .NET"; done
    touch "$scratch/large.cs"
    race_compilers | table "compiling against csc"
else
    echo "dotnet is not on the path, so .NET is left out"
fi

if command -v mono >/dev/null && command -v mcs >/dev/null; then
    runs=1 race_folder bench/workloads/closures for_mono_interpreter --engine interp | table "the interpreter against Mono's"
else
    echo "mono or mcs is not on the path, so Mono is left out"
fi

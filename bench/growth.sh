#!/usr/bin/env bash
# Gives each command programs of 1, 10 and 100 times a size, and prints how its user CPU time and its
# peak memory grow: growth.sh BUILD_FOLDER [SHAPE...]. $COMMANDS chooses commands. Needs GNU time.
set -euo pipefail
export LC_ALL=C TIMEFORMAT=%3U

hoist=$1/hoist shapes=$(dirname "$0")/shapes.awk
shift
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Commands that take an assembly get one, so that the compiler's cost does not hide theirs.
arguments_for() {
    case $1 in
    compile) arguments=(compile "$2.cs" -o "$scratch/out.dll") ;;
    asm) arguments=(asm "$2.il" -o "$scratch/out.dll") ;;
    lower) arguments=(lower "$2.cs") ;;
    bench) arguments=(bench "$2.dll" --job dry) ;;
    allocs) arguments=(run --allocs "$2.dll") ;;
    page) arguments=(explain "$2.cs" --html "$scratch/out.html") ;;
    *) arguments=("$1" "$2.dll") ;;
    esac
}

# Prints seconds and kilobytes; or two dashes if the command fails, or takes 20 seconds of CPU time.
measure() {
    arguments_for "$@"
    if { time (ulimit -t 20 && env time -f %M -o "$scratch/peak" "$hoist" "${arguments[@]}" \
        >/dev/null 2>&1); } 2>"$scratch/seconds"; then
        echo "$(<"$scratch/seconds") $(<"$scratch/peak")"
    else
        echo - -
    fi
}

# Times under 20 ms are mostly noise, and caches make even linear work grow somewhat over tenfold.
print_row() {
    awk '{
        time = $7 / ($5 > 0.02 ? $5 : 0.02); memory = $8 / ($6 > 0 ? $6 : 1)
        verdict = / - / ? "  fails" : time > 25 || memory > 15 ? "  superlinear" : ""
        printf "%-19s %-8s %7s %7s %7s %6.1fx %7.0f %7.0f %7.0f %6.1fx%s\n", $1, $2, $3, $5, $7, time,
            $4 / 1024, $6 / 1024, $8 / 1024, memory, verdict }'
}

printf '%-19s %-8s %7s %7s %7s %7s %7s %7s %7s %7s\n' shape command '1x s' '10x s' '100x s' growth \
    '1x MB' '10x MB' '100x MB' growth
awk -f "$shapes" | while read -r shape size grows; do
    [[ $# == 0 || " $* " == *" $shape "* ]] || continue
    for times in 1 10 100; do
        program=$scratch/$shape-$times
        awk -v shape="$shape" -v n=$((size * times)) -f "$shapes" >"$program.cs"
        "$hoist" compile "$program.cs" -o "$program.dll"
        "$hoist" dis "$program.dll" >"$program.il"
    done
    commands="run heap bench"
    [[ $grows == heap ]] || commands="compile lower asm dis verify explain page allocs $commands"
    for command in ${COMMANDS:-$commands}; do
        echo "$shape $command" $(for times in 1 10 100; do measure "$command" "$scratch/$shape-$times"; done) |
            print_row
    done
    rm "$scratch/$shape"-*
done

#!/bin/sh
# Runs the tests: tests/run.sh BUILD_FOLDER [FILE_OR_FOLDER...]. docs/testing.md describes each kind.
set -u

BUILD=$(cd "$1" && pwd) || exit
HOIST=$BUILD/hoist
WAYS=${WAYS:-default interpreted profiled optimized optimized-interpreted reassembled}
export BUILD HOIST
shift

run_in_way() {
    case $way in
    default) "$HOIST" run "$file" ;;
    interpreted) "$HOIST" run --engine interp --check-heap "$assembly" ;;
    profiled) "$HOIST" run --tier eager --check-ir "$assembly" ;;
    optimized) "$HOIST" run --tier optimized --check-heap "$assembly" ;;
    optimized-interpreted) "$HOIST" run --tier optimized --engine interp "$assembly" ;;
    reassembled) "$HOIST" dis "$assembly" >"$SCRATCH/case.il" && "$HOIST" run --check-heap "$SCRATCH/case.il" ;;
    collecting) "$HOIST" run --cycles always --check-heap "$assembly" ;;
    collecting-optimized) "$HOIST" run --cycles always --tier optimized --check-heap "$assembly" ;;
    *) echo "there is no such way" >&2 && return 99 ;;
    esac
}

# In each way, the case must print its .out and end with its .exit.
check_run() {
    input=/dev/null wanted_status=0 builder=compile assembly=$SCRATCH/case.dll
    [ -f "$stem.in" ] && input=$stem.in
    [ -f "$stem.exit" ] && read -r wanted_status <"$stem.exit"
    [ "$file" = "$stem.il" ] && builder=asm
    [ "$WAYS" = default ] || "$HOIST" "$builder" "$file" -o "$assembly" 2>"$SCRATCH/err" || cat "$SCRATCH/err"
    for way in $WAYS; do
        [ "${way%%-*}" = collecting ] && [ -f "$stem.large" ] && continue
        run_in_way <"$input" >"$SCRATCH/out" 2>"$SCRATCH/err"
        status=$?
        if [ "$status" != "$wanted_status" ]; then
            echo "$way: status $status, not $wanted_status: $(head -n 3 "$SCRATCH/err")"
        elif ! cmp -s "$SCRATCH/out" "$stem.out"; then
            echo "$way: $(diff "$stem.out" "$SCRATCH/out" | head -n 5)"
        fi
    done
}

# A .err file has "LINE:COLUMN CODE" for C#, and the acceptable lines for a listing.
check_refusal() {
    "$HOIST" run "$file" </dev/null >"$SCRATCH/out" 2>"$SCRATCH/err"
    status=$?
    found=$(sed -n 's/^.*(\([0-9]*\),[0-9]*): error \([A-Z0-9]*\):.*/\1 \2/p' "$SCRATCH/err" | head -n 1)
    wanted=$(sed 's/:[0-9]*//' "$stem.err" | tr '\n' ' ')
    [ "$file" = "$stem.il" ] && found=${found% *}
    case "$status $wanted" in
    1*" $found "*) [ -n "$found" ] && [ ! -s "$SCRATCH/out" ] && return ;;
    esac
    echo "status $status, and not the error at $wanted: $(head -n 1 "$SCRATCH/err")"
}

check_command() {
    (cd "${file%/*}" && sh "${file##*/}") </dev/null 2>&1 | diff "$stem.out" - 2>&1 | head -n 10
}

check_unit() {
    "$BUILD/$stem" >"$SCRATCH/out" 2>&1 || echo "status $?: $(tail -n 5 "$SCRATCH/out")"
}

run_one() {
    file=$1 stem=${1%.*}
    SCRATCH=$(mktemp -d)
    export SCRATCH
    case $file in
    tests/refuse/*) faults=$(check_refusal) ;;
    tests/command/*) faults=$(check_command) ;;
    tests/unit/*) faults=$(check_unit) ;;
    *) faults=$(check_run) ;;
    esac
    rm -rf "$SCRATCH"
    if [ -z "$faults" ]; then echo pass; else printf 'FAIL %s\n%s\n' "$file" "$(echo "$faults" | sed 's/^/    /')"; fi
}

if [ "${1:-}" = --batch ]; then
    shift
    for file; do run_one "$file"; done
    exit 0
fi

[ $# -gt 0 ] || set -- tests
list_tests() {
    find "$@" -path 'tests/unit/*.c' -o -path 'tests/command/*.sh' -o \
        \( -path 'tests/run/*' -o -path 'tests/refuse/*' \) \( -name '*.cs' -o -name '*.il' \)
}

list_tests "$@" | sort | xargs -n 4 -P "$(getconf _NPROCESSORS_ONLN)" sh "$0" "$BUILD" --batch |
    awk -v total="$(list_tests "$@" | wc -l)" '
        $0 == "pass" { passed++; next }
        { print; fflush() }
        END { printf "%d passed, %d failed\n", passed, total - passed; exit !total || passed != total }'

#!/bin/sh
# tests/round-trip.sh BUILD_FOLDER FOLDER: for each assembly in FOLDER, dis, asm and dis must give
# the same text twice, and the copy must have the definitions and instructions of the original.
set -u

[ -d "${2:-}" ] || { echo 'say where the assemblies are: make round-trip ASSEMBLIES=FOLDER' >&2 && exit 2; }
hoist=$1/hoist census=$1/tests/tools/census
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The original is copied away from its PDB, whose source lines a listing does not carry.
check() {
    cp "$1" "$scratch/original.dll" &&
        "$hoist" dis "$scratch/original.dll" >"$scratch/first.il" &&
        "$hoist" asm --no-verify "$scratch/first.il" -o "$scratch/copy.dll" &&
        "$hoist" dis "$scratch/copy.dll" >"$scratch/second.il" &&
        diff "$scratch/first.il" "$scratch/second.il" &&
        "$census" "$scratch/original.dll" >"$scratch/first.txt" &&
        "$census" "$scratch/copy.dll" | diff "$scratch/first.txt" -
}

passed=0 failed=0
for assembly in "$2"/*.dll; do
    if check "$assembly" >"$scratch/log" 2>&1; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "FAIL $assembly"
        head -n 6 "$scratch/log" | sed 's/^/    /'
    fi
done
echo "$passed passed, $failed failed"
[ "$failed" = 0 ]

#!/bin/sh
# Seeds each fuzz target from the tests and runs it: tests/fuzz/run.sh HOIST FOLDER SECONDS TARGET...
set -eu
hoist=$1 folder=$2 seconds=$3
shift 3

# Under the sanitizers, a larger C# program takes too long to compile and optimize.
small_cases() {
    find tests/run tests/refuse -name "$1" \( -size -1200c -o -name '*.il' -size -6000c \)
}

# seed_built TARGET CORPUS FILE
seed_built() {
    case $3 in *.cs) builder=compile ;; *) builder='asm --no-verify' ;; esac
    "$hoist" $builder "$3" -o "$folder/seed.dll" 2>/dev/null || return 0
    name=$2/${3##*/}
    case $1 in
    assembly) cat "$folder/seed.dll" "$folder/seed.pdb" >"$name.dll" ;;
    execute) cp "$folder/seed.dll" "$name.dll" && "$hoist" dis "$name.dll" | sed 's/^ *//; /^\/\//d' >"$name.il" ;;
    esac
}

seed() {
    mkdir -p "$2"
    case $1 in
    csharp) cp -f $(small_cases '*.cs' | awk -F/ '!seen[$NF]++') "$2" ;;
    listing) cp -f $(small_cases '*.il' | awk -F/ '!seen[$NF]++') "$2" ;;
    *) for file in $(small_cases '*.cs' | grep /run/) $(small_cases '*.il'); do seed_built "$1" "$2" "$file"; done ;;
    esac
}

for target; do
    corpus=$folder/corpus/$target
    [ -d "$corpus" ] || seed "$target" "$corpus"
    # A valid program may sleep, or spin in the library, for as long as it likes.
    [ "$target" = execute ] && patience='-fork=1 -ignore_timeouts=1' || patience=
    echo "fuzzing $target for $seconds s; a finding is saved as $folder/$target-crash-*"
    "$folder/tests/fuzz/$target" -max_total_time="$seconds" -timeout=10 -rss_limit_mb=4096 $patience \
        -mutate_depth=2 -close_fd_mask=3 -verbosity=0 -print_funcs=0 -print_final_stats=1 \
        -artifact_prefix="$folder/$target-" "$corpus" </dev/null
    # With -fork, libFuzzer goes on after a crash on a seed.
    if ls "$folder/$target"-crash-* 2>/dev/null; then exit 1; fi
done

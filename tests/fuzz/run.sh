#!/bin/sh
# Seeds each fuzz target from the tests and runs it: tests/fuzz/run.sh HOIST FOLDER SECONDS TARGET...
set -eu
hoist=$1 folder=$2 seconds=$3
shift 3

# Under the sanitizers, a larger C# program takes too long to compile and optimize.
small_cases() {
    find tests/run tests/refuse -name "$1" \( -size -700c -o -name '*.il' -size -6000c \)
}

seed() {
    mkdir -p "$2"
    case $1 in
    csharp) cp -f $(small_cases '*.cs' | awk -F/ '!seen[$NF]++') "$2" ;;
    listing) cp -f $(small_cases '*.il' | awk -F/ '!seen[$NF]++') "$2" ;;
    *) for file in $(small_cases '*.cs' | grep /run/) $(small_cases '*.il'); do
        case $file in *.cs) builder=compile ;; *) builder='asm --no-verify' ;; esac
        "$hoist" $builder "$file" -o "$folder/seed.dll" 2>/dev/null || continue
        [ "$1" = assembly ] || : >"$folder/seed.pdb"
        cat "$folder/seed.dll" "$folder/seed.pdb" >"$2/${file##*/}.dll"
    done ;;
    esac
}

for target; do
    corpus=$folder/corpus/$target
    [ -d "$corpus" ] || seed "$target" "$corpus"
    # A valid program may sleep, or spin in the library, for as long as it likes.
    [ "$target" = execute ] && patience='-fork=1 -ignore_timeouts=1' || patience=
    echo "fuzzing $target for $seconds s; a finding is saved as $folder/$target-crash-*"
    "$folder/tests/fuzz/$target" -max_total_time="$seconds" -timeout=10 -rss_limit_mb=4096 $patience \
        -close_fd_mask=3 -verbosity=0 -print_funcs=0 -print_final_stats=1 -artifact_prefix="$folder/$target-" \
        "$corpus" </dev/null
    # With -fork, libFuzzer goes on after a crash on a seed.
    if ls "$folder/$target"-crash-* 2>/dev/null; then exit 1; fi
done

# Every engine and tier gives the same output and the same Allocated figures, and leaks nothing,
# whichever pass is switched off. Disassembling and assembling again changes nothing.
cd "$SCRATCH" || exit
set -- simplify forward merge thread escape inline guard defer lend peel rotate hoist select

# same WANTED OPTION...
same() {
    wanted=$1
    shift
    "$HOIST" run "$@" 2>&1 | cmp -s - "$wanted" || echo "seed $seed differs: $*"
}

# Only an assembly that came from C# has source lines to quote.
listing() { "$HOIST" dis random.dll | grep -v '^ *// random\.'; }

for seed in $(seq ${SEEDS:-24}); do
    "$BUILD/tests/tools/generate" "$seed" >random.cs
    "$HOIST" compile random.cs -o random.dll
    "$HOIST" run --engine interp --tier baseline --allocs random.dll >counted 2>&1 || echo "seed $seed does not run"
    for way in '--tier baseline' '--tier eager' '--tier optimized' "--tier eager --engine interp --skip-pass $1"; do
        same counted $way --check-ir --check-heap --allocs random.dll
    done
    set -- "$@" "$1"
    shift

    # Without the count of bytes, delegate caches are weak; without the check, cells are reused.
    head -n 3 counted >printed
    same printed --tier eager --check-heap random.cs
    listing >first.il
    "$HOIST" asm first.il -o random.dll
    listing | cmp -s - first.il || echo "seed $seed changes in a listing"
    same printed --tier eager --cycles always random.dll
done
echo done

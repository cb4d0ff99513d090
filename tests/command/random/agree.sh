# Every engine and tier gives the same output and the same Allocated figures, and leaks nothing.
program=$SCRATCH/random.cs
for seed in $(seq "${SEEDS:-25}"); do
    "$BUILD/tests/tools/generate" "$seed" >"$program"
    "$HOIST" run --engine interp --tier baseline --allocs "$program" >"$SCRATCH/wanted" 2>&1 || echo "seed $seed does not run"
    for way in '--tier baseline' '--tier eager' '--tier optimized' '--tier eager --engine interp'; do
        "$HOIST" run $way --check-ir --check-heap --allocs "$program" 2>&1 | cmp -s - "$SCRATCH/wanted" || echo "seed $seed differs with $way"
    done
    # Without the count of bytes, delegate caches are weak and cells are reused.
    "$HOIST" run --tier eager --cycles always "$program" >"$SCRATCH/got" 2>&1
    head -n 3 "$SCRATCH/wanted" | cmp -s - "$SCRATCH/got" || echo "seed $seed differs when cycles are always collected"
done
echo done

# Each program prints the same after lowering, and lowering that again finds nothing left to do.
for file in ../../run/closures/*.cs ../../run/statements/*.cs; do
    grep -q 'not by route.*lowered' "$file" && continue
    "$HOIST" lower "$file" >"$SCRATCH/once.cs" || echo "$file: not lowered"
    "$HOIST" run "$SCRATCH/once.cs" 2>/dev/null | cmp -s - "${file%.cs}.out" || echo "$file: other output"
    "$HOIST" lower "$SCRATCH/once.cs" | cmp -s - "$SCRATCH/once.cs" || echo "$file: a closure is left"
done
echo checked

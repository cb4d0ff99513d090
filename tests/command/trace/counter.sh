"$HOIST" run --trace counter.cs > "$SCRATCH/native" 2>&1
"$HOIST" run --trace --engine interp --check-heap counter.cs 2>&1 | diff "$SCRATCH/native" -
sed '/^2$/q' "$SCRATCH/native"
echo "Only Main:"
"$HOIST" run --trace --filter Program.Main counter.cs 2>&1 | grep -v IL_

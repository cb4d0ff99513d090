# HOIST_DUMP_CODE writes the code and a map of it. Other processors have no code to show.
cat >"$SCRATCH/twice.cs" <<'END'
class P
{
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)]
    static int Twice(int n) => n + n;
    static int Main() => Twice(0);
}
END
HOIST_DUMP_CODE=$SCRATCH/code "$HOIST" run --engine native --tier optimized "$SCRATCH/twice.cs" 2>"$SCRATCH/error"
grep -q HOIST3200 "$SCRATCH/error" && exec cat dump.out
read -r base _ <"$SCRATCH/code.map"
grep Twice "$SCRATCH/code.map" | while read -r address size name; do
    echo "$name"
    # lea eax, [rdi + rdi]; ret
    od -An -tx1 -j $((0x$address - 0x$base)) -N $((0x$size)) "$SCRATCH/code.bin" | xargs
done

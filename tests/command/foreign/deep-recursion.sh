cat >"$SCRATCH/deep.cs" <<'END'
Func<int, string, int> depth = null;
depth = (n, text) => { try { return n == 0 ? text.Length : 1 + depth(n - 1, n.ToString()); } finally { n++; } };
Console.WriteLine(depth(100_000, ""));
END
for options in "" "--engine interp" "--tier optimized"; do
    "$HOIST" run --check-heap $options "$SCRATCH/deep.cs"
done

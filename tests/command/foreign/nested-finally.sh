# Each finally handler inside another doubles the code, so there is a limit.
for depth in 10 30; do
    awk -v depth="$depth" 'BEGIN {
        print "int n = 0;"
        for (i = 0; i < depth; i++) print "try { n += args.Length + 1; } finally {"
        for (i = 0; i < depth; i++) print "}"
        print "Console.WriteLine(n);"
    }' >"$SCRATCH/nested.cs"
    "$HOIST" run "$SCRATCH/nested.cs" 2>&1 | sed -n 's/.*IL_[0-9a-f]*: //; 1p'
done

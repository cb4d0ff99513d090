# Methods with thousands of live references, loops and handlers.
cd "$SCRATCH" || exit
awk 'BEGIN {
    print "long t = 0;"
    for (i = 0; i < 1500; i++) printf "string v%d = t.ToString(); if (v%d.Length > 3) t++; t += %d;\n", i, i, i
    for (i = 0; i < 1500; i++) printf "t += v%d.Length;\n", i
    for (i = 0; i < 300; i++) printf "try { foreach (int x in new List<int> { %d }) t += x; } catch (Exception) { t--; }\n", i
    print "Console.WriteLine(t);"
}' >large.cs
awk 'BEGIN {
    print "long t = 0;"
    for (i = 0; i < 40; i++) printf "for (int i = 0; i < 12000; i++) { int k = i + %d; Func<int> f = () => k; t += f(); }\n", i
    print "Console.WriteLine(t);"
}' >loops.cs
for program in large.cs loops.cs; do
    "$HOIST" run --check-heap $program
    "$HOIST" run --engine interp --tier eager $program
done

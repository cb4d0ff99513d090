# A listing shows source lines, comes back unchanged, and can be filtered and read from a pipe.
cd "$SCRATCH" || exit
cat >count.cs <<'END'
int count = 0;
Action tick = () => count++;
try { tick(); }
finally { Console.WriteLine(count); }
END
"$HOIST" dis count.cs --filter 'Program::<Main>$'
"$HOIST" dis count.cs --filter Nowhere
"$HOIST" dis count.cs | "$HOIST" run -
"$HOIST" dis count.cs | grep -v '// count.cs' >first.txt
"$HOIST" dis first.txt | diff first.txt -

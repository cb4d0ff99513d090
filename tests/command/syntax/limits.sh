# Long chains are ordinary programs; deep nesting is refused with one error.
repeat() { awk -v text="$1" -v count="$2" 'BEGIN { for (i = 1; i <= count; i++) printf text, i, i }'; }
cd "$SCRATCH" || exit
{ echo 'int a = 1; Console.WriteLine(a'; repeat ' + a\n' 9999; echo ');'; } >sum.cs
{ echo 'int a = 10000; if (a == 0) { }'; repeat 'else if (a == %d) Console.WriteLine(%d);\n' 10000; } >chain.cs
{ echo 'int a = 0; void F0() => a++;'; awk 'BEGIN { for (i = 3000; i > 0; i--) printf "void F%d() => F%d();\n", i, i - 1 }'; echo 'F3(); Console.WriteLine(a);'; } >calls.cs
{ echo 'int a ='; repeat '(' 100000; echo 1; repeat ')' 100000; echo ';'; } >parentheses.cs
{ repeat '{' 100000; repeat '}' 100000; } >blocks.cs
for name in sum chain calls; do "$HOIST" run $name.cs; done
for name in parentheses blocks; do "$HOIST" run $name.cs 2>&1 | sed -n 's/.*: error //p'; done

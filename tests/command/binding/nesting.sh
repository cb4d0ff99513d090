# Binding takes time in proportion to the program: each of these would never finish otherwise.
# nest OPEN CLOSE INNERMOST: forty levels, each with its number in place of %d.
nest() { awk -v before="$1" -v after="$2" -v inner="$3" 'BEGIN { for (i = 0; i < 40; i++) printf before, i; printf inner; while (i--) printf after }'; }
repeat() { awk -v text="$1" 'BEGIN { for (i = 0; i < 10000; i++) printf text }'; }
cd "$SCRATCH" || exit
{ echo 'int[] a = [1]; Console.WriteLine('; nest 'a.Sum(x%d => ' ')' 'x0 + x39'; echo ');'; } >sums.cs
{ echo 'Console.WriteLine(await '; nest 'Task.Run(async () => %d + await ' ')' 'Task.FromResult(1)'; echo ');'; } >tasks.cs
{ echo 'Console.WriteLine('; nest 'F(args.Length <= %d ? new(' ') : null)' 1; echo '); int F(C c) => c.X + 1; record C(int X);'; } >targets.cs
{ echo 'int x = 1; if (int.TryParse("7", out int y)'; repeat ' && x > 0\n'; echo '&& x is int z) Console.WriteLine(y + z);'; } >conditions.cs
{ echo 'string s = "a"; Console.WriteLine((s'; repeat ' + "bc" + "d" + s\n'; echo ').Length);'; } >strings.cs
for name in sums tasks targets conditions strings; do "$HOIST" run $name.cs; done

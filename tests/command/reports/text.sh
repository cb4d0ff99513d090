# A user's text stays text in JSON, CSV, Markdown, SARIF and HTML.
cd "$SCRATCH" || exit
file='<i>&"\.cs'
cat >"$file" <<'END'
using BenchmarkDotNet.Attributes;
public class Marked
{
    static readonly List<Func<string>> kept = [];
    static void Main() { for (string s = "</script><i>"; s.Length < 13; s += '"') kept.Add(() => s); }
    [Params("=1+1", "a,\"b\"\n|<i>")] public string Text;
    [Benchmark(Description = "@<i>*x*")] public void Run() { }
}
END
"$HOIST" explain "$file" --json --html explain.html --sarif out.sarif | grep -o '"file": "[^,]*' | sort -u
grep -o '"uri": "[^}]*' out.sarif | sort -u
"$HOIST" heap "$file" --json --html heap.html | grep -o '{"name": "lambda[^,]*'
"$HOIST" bench "$file" --job dry --json --html bench.html | grep -e Parameters -e MethodTitle
"$HOIST" bench "$file" --job dry --csv | sed 's/,[0-9.]*,NA.*//; 1d'
"$HOIST" bench "$file" --job dry | sed -n 's/ *| *[0-9.,]* .s |.*//p'
grep -c '&lt;i&gt;' explain.html heap.html bench.html | grep ':0$'
grep -e '<i>' -e '</script><' explain.html heap.html bench.html

# The page links its three views by line, loads nothing, and keeps the user's text as text.
cd "$SCRATCH"
cat >'a<b>.cs' <<'END'
string text = "</script><img src=x> & more";
Func<string> read = () => text;
Console.WriteLine(read());
END
"$HOIST" explain 'a<b>.cs' --html page.html >/dev/null
grep -c '<img\|<b>\|https\{0,1\}:' page.html
grep '<title>' page.html
grep -o '<h2>[^<]*</h2><pre\|data-line="2"[^>]*>[^<]*' page.html | sed '/IL_/{/ldftn/!d;s/IL_[0-9a-f]*: //;}'
"$HOIST" explain 'a<b>.cs' --html absent/page.html >/dev/null
echo "status $?"
cat >bench.cs <<'END'
public class Costs
{
    [BenchmarkDotNet.Attributes.Benchmark(Description = "<i>one</i>")]
    public Func<int> One() => GetHashCode;
}
END
"$HOIST" bench bench.cs --job dry --html bench.html >/dev/null
grep -o '<td>.*</td>\|[0-9]* B allocated' bench.html

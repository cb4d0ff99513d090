# Writes a C# program of one shape and any size: awk -v shape=captures -v n=1000 -f bench/shapes.awk
# With no shape it lists each with its smallest size, and whether its text or only its heap grows.

# Prints the text n times, with # for the number of the copy and @ for that of the one before.
function repeat(text,    i, line) {
    for (i = 1; i <= n; i++) {
        line = text
        gsub(/#/, i, line)
        gsub(/@/, i - 1, line)
        print line
    }
}

function is(name, size, grows) {
    if (shape == "") print name, size, grows
    return shape == name
}

function start(members) {
    print "public class Program {"
    print "static List<Func<long>> kept = new();"
    print "static void Main() { Console.WriteLine(new Program().Work()); }"
    print members
    print "[BenchmarkDotNet.Attributes.Benchmark] public long Work() { long t = 0; kept.Clear();"
}

function finish() { print "System.Diagnostics.Debugger.Break(); return t + kept.Count; } }" }

function body(statement) { start(); repeat(statement); finish() }

function many_declarations() {
    if (is("methods", 100, "text")) {
        print "static class Parts {"
        repeat("public static Func<long> M#(long a) { long b = a + #; return () => a + b; }")
        print "}"
        body("kept.Add(Parts.M#(t));")
    }
    if (is("classes", 100, "text")) {
        print "interface IPart { Func<long> Make(); }"
        repeat("class C# : IPart { long f = #; public Func<long> Make() => () => f; }")
        body("kept.Add(((IPart)new C#()).Make());")
    }
    if (is("generic-members", 100, "text")) {
        print "class Parts<T> {"
        repeat("public T f#; public Func<T> M#() => () => f#;")
        print "}"
        start(); print "var parts = new Parts<long>();"; repeat("kept.Add(parts.M#());"); finish()
    }
    if (is("call-chain", 100, "text")) {
        print "static class Parts { public static long M0(Func<long> f) => f();"
        repeat("public static long M#(Func<long> f) => M@(() => f() + 1);")
        print "}"
        start(); print "t = Parts.M" n "(() => 1);"; finish()
    }
    if (is("chain-of-lambdas", 100, "text")) {
        print "static class Parts { public static Func<long> last = () => 0; public static long[] data = [0];"
        repeat("public static void M#() { var before = last; var all = data; last = () => before() + all[0]; }")
        print "}"
        start(); repeat("Parts.M#();"); print "Parts.data = null;"; finish()
    }
    if (is("async-methods", 30, "text")) {
        print "static class Parts {"
        repeat("public static async Task<long> M#(long a) { await Task.CompletedTask; Func<long> f = () => a; return f(); }")
        print "}"
        body("t += Parts.M#(#).Result;")
    }
    if (is("benchmarks", 10, "text")) {
        print "public class Parts {"
        repeat("[BenchmarkDotNet.Attributes.Benchmark] public Func<int> M#() { int a = #; return () => a; }")
        print "}"
        start(); finish()
    }
}

function one_huge_method() {
    if (is("statements", 200, "text")) body("if (t % 7 == 3) t += #; else t ^= #;")
    if (is("locals", 100, "text")) {
        start(); repeat("string v# = t++.ToString();"); repeat("t += v#.Length;"); finish()
    }
    if (is("captures", 100, "text")) {
        start(); repeat("long v# = #;")
        print "kept.Add(() => { long sum = 0;"; repeat("sum += v#;"); print "return sum; });"; finish()
    }
    if (is("lambdas", 100, "text")) body("var v# = new long[1]; kept.Add(() => v#[0]);")
    if (is("scopes", 100, "text")) body("if (t++ >= 0) { var v = new long[1]; kept.Add(() => v[0] + t); }")
    if (is("branches", 50, "text")) body("{ var a = new long[1]; var b = a; if (t++ > 0) kept.Add(() => a[0]); if (t > 1) kept.Add(() => b[0]); }")
    if (is("method-groups", 100, "text")) {
        print "class Parts {"; repeat("public long M#() => #;"); print "}"
        start(); print "var parts = new Parts();"; repeat("kept.Add(parts.M#);"); finish()
    }
    if (is("loops", 100, "text")) body("for (int i = 0; i < 2; i++) kept.Add(() => i + #);")
    if (is("lambdas-in-loop", 100, "text")) {
        start(); print "for (int i = 0; i < 2; i++) { Func<long> f;"
        repeat("if (t++ >= 0) { f = () => i + #; t += f(); }"); print "}"; finish()
    }
    if (is("local-functions", 100, "text")) body("long F#() => t + #; t = F#();")
    if (is("captured-lambdas", 100, "text")) {
        start(); print "Func<long> f0 = () => 0;"; repeat("Func<long> f# = () => f@() + 1;")
        print "kept.Add(f" n ");"; finish()
    }
    if (is("local-calls", 100, "text")) {
        start(); print "long F0() => t;"; repeat("long F#() => F@() + 1; kept.Add(F#);"); finish()
    }
    if (is("local-ring", 100, "text")) {
        start(); print "long F0() => t > 0 ? F" n "() : t;"; repeat("long F#() => F@() + 1;")
        repeat("kept.Add(F#);"); finish()
    }
    if (is("handlers", 100, "text")) body("try { kept.Add(() => t); } catch (Exception) { t--; } finally { t++; }")
    if (is("awaits", 30, "text")) {
        print "static class Parts { public static async Task<long> Sum(List<Func<long>> kept) { long t = 0;"
        repeat("{ long v = await Task.FromResult(#); kept.Add(() => v); t += v; }")
        print "return t; } }"
        start(); print "t = Parts.Sum(kept).Result;"; finish()
    }
}

function deep_nesting() {
    if (is("nested-scopes", 2, "text")) {
        start(); print "long v0 = 0;"; repeat("for (long v# = 0; v# < 1; v#++) { kept.Add(() => v# + v@);")
        repeat("}"); finish()
    }
    if (is("nested-lambdas", 1, "text")) {
        start(); print "long v0 = 0;"; repeat("kept.Add(() => { long v# = v@ + 1;")
        repeat("return v0; });"); finish()
    }
}

function large_heaps() {
    if (is("live-closures", 10000, "heap")) {
        start(); print "for (int i = 0; i < " n "; i++) { long v = i; kept.Add(() => v); }"; finish()
    }
    if (is("closure-chain", 10000, "heap")) {
        start(); print "Func<long> last = () => 0;"
        print "for (int i = 0; i < " n "; i++) { var before = last; last = () => before(); } kept.Add(last);"
        finish()
    }
    if (is("cycles-beside-live", 10000, "heap")) {
        start("static void Ring() { Func<long> f = null; f = () => f(); }")
        print "for (int i = 0; i < " n "; i++) { Func<long> f = null; kept.Add(f = () => f()); Ring(); Ring(); }"
        finish()
    }
    if (is("shared-by-lambdas", 30, "text")) {
        start(); print "var all = Enumerable.Range(0, " n * 10 ").Select(i => new long[1]).ToList();"
        repeat("kept.Add(() => all[#][0]);"); finish()
    }
    if (is("deep-stack", 500, "heap")) {
        start("static long Down(int n) { Func<long> f = () => n; if (n == 0) System.Diagnostics.Debugger.Break(); return (n > 0 ? Down(n - 1) : 0) + f(); }")
        print "t = Down(" n ");"; finish()
    }
}

BEGIN {
    many_declarations()
    one_huge_method()
    deep_nesting()
    large_heaps()
}

// A lookup that almost always hits its cache, and yet allocates on every call.
using BenchmarkDotNet.Attributes;

public class Lookup
{
    readonly Dictionary<int, string> cache = new();
    readonly List<string> names = ["ada", "grace", "edsger"];

    string Find(int length)
    {
        if (cache.TryGetValue(length, out string known)) return known;
        return cache[length] = names.Find(name => name.Length == length);
    }

    string FindFixed(int length) => cache.TryGetValue(length, out string known) ? known : Search(length);

    string Search(int length) => cache[length] = names.Find(name => name.Length == length);

    [Benchmark(Baseline = true)] public string Before() => Find(5);

    [Benchmark] public string After() => FindFixed(5);
}

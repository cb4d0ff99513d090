# The text and JSON reports, with merged scopes, links, lower bounds and notes.
cat >"$SCRATCH/shop.cs" <<'END'
namespace Shop;

struct Point { public byte Tag; public long X; }

class Orders<T>
{
    int count;

    public Func<int> Counter() => () => count;

    public static int Merged(int outer, Point point, T item)
    {
        {
            int inner = 2;
            return new Func<int>(() => outer + inner + point.Tag + item.GetHashCode())();
        }
    }

    public static List<Func<string>> Linked(string[] names, decimal? price)
    {
        var all = new List<Func<string>>();
        foreach (string name in names)
            all.Add(() => name + price);
        return all;
    }

    public static int Free(int a)
    {
        int Twice() => 2 * a;
        return new[] { 1 }.Sum(n => n) + Twice();
    }
}
END
cd "$SCRATCH"
"$HOIST" explain shop.cs
"$HOIST" explain shop.cs --json --filter Linked

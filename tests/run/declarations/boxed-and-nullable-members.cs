struct Money : IEquatable<Money>, IFormattable
{
    public decimal Amount;
    public bool Equals(Money o) => Amount == o.Amount;
    public string ToString(string f, IFormatProvider p) => f + Amount;
}
class Program
{
    static readonly Money? none = null; static volatile object flag;
    [ThreadStatic] static int perThread;
    static void Main()
    {
        Money? m = new Money { Amount = 2 }; int i = 0; long[] a = new long[2]; int[][] jag = { new[] { 1 }, null };
        object o = m;
        Console.WriteLine($"{m:X} {m.Equals(o)} {none.GetHashCode()} {none.ToString().Length} {m.GetType()} {(o as Money?).Value.Amount} {5.ToString()} {default(Money).ToString()}");
        a[i++] = a[i] = i += 5; jag[1] = jag[0]; flag = perThread = jag[1][0] = 3;
        Console.WriteLine($"{a[0]} {a[1]} {i} {flag} {jag[0][0]}");
    }
}

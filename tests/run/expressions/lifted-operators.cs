// Operators over nullable values, with user-defined and three-valued ones.
int? none = null, two = 2;
bool?[] truths = { true, false, null };
foreach (var p in truths) foreach (var q in truths) Console.Write($"{p & q}/{p | q}/{p ^ q}/{!p}/{p == q} ");
Console.WriteLine();
Console.WriteLine($"{none + 1}|{two * 2.5}|{-two}|{~none}|{two << 2}|{1 << two}|{two / 2m}|{none + null}|{two + 'a'}");
Console.WriteLine($"{none < 1} {none >= none} {none == none} {two != null} {null == none} {two > 1L} {two == 2.0} {5 == null}");
two++; none++; two += 3; two *= two;
Console.WriteLine($"{two} {none ?? -1} {none ?? two ?? 0} {none ?? 2.5} {(none ?? (long?)null) == null} {two ?? throw null}");
Money? cash = new Money(5), empty = null;
Console.WriteLine($"{cash + cash} {cash + empty} {-cash} {cash == cash} {cash != empty} {empty == empty} {cash > empty} {cash * 2} {cash == null}");
cash++;
DateTime? start = new DateTime(2000, 1, 1);
TimeSpan? gap = start - new DateTime(1999, 12, 31);
Console.WriteLine($"{cash} {gap} {(start + gap)?.Day} {start < null} {(byte?)two} {(int)two} {(double?)none} {(object)none == null}");
Tri yes = new(1), no = new(-1);
Console.WriteLine($"{(yes && no).V} {(no && yes).V} {(no || yes).V} {(yes ? "y" : "n")}");
record struct Money(int Amount)
{
    public static Money operator +(Money a, Money b) => new(a.Amount + b.Amount);
    public static Money operator *(Money a, long b) => new((int)(a.Amount * b));
    public static Money operator -(in Money a) => new(-a.Amount);
    public static Money operator ++(Money a) => new(a.Amount + 1);
    public static bool operator >(Money a, Money b) => a.Amount > b.Amount;
    public static bool operator <(Money a, Money b) => a.Amount < b.Amount;
}
record Tri(int V)
{
    public static bool operator true(Tri t) => t.V > 0;
    public static bool operator false(Tri t) => t.V < 0;
    public static Tri operator &(Tri a, Tri b) => new(Math.Min(a.V, b.V) * 2);
    public static Tri operator |(Tri a, Tri b) => new(Math.Max(a.V, b.V) * 3);
}

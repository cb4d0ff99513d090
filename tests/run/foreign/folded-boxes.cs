// Boxes that .NET folds do not count as allocated, and the others do.
enum E { A, B, C } [Flags] enum F { X = 1, Y = 2 }
interface I { int M(); }
struct S : I, IDisposable { public int V; public int M() => V; public void Dispose() { } }
static class P {
    static int sink; static object keep; static int one = 1;
    static void T(string name, Action a) { a(); a(); long b = GC.GetAllocatedBytesForCurrentThread(); a(); Console.WriteLine(name + " " + (GC.GetAllocatedBytesForCurrentThread() - b)); }
    static bool IsNull<X>(X x) => x == null;
    static bool IsI<X>(X x) => x is I;
    static int AsI<X>(X x) => x is I i ? i.M() : 0;
    static int CastI<X>(X x) => ((I)x).M();
    static int ToInt<X>(X x) => (int)(object)x;
    static int Pat<X>(X x) => x is int n ? n : 0;
    static int Con<X>(X x) where X : I => x.M();
    static int Hash<X>(X x) => x.GetHashCode();
    static bool Ty<X>(X x) => x.GetType() == typeof(int);
    static int Opt<X>(X x) => x?.GetHashCode() ?? 0;
    static int Sw<X>(X x) => x switch { string s => 1, long l => 2, int i => i, _ => 0 };
    static void Use<X>(X x) { (x as IDisposable)?.Dispose(); }
    static void Nul<X>(X x) { ArgumentNullException.ThrowIfNull(x); }
    static int Sum(params ReadOnlySpan<int> s) => s.Length;
    static void Main() {
        T("isnull", () => sink += IsNull(one) ? 1 : 0);
        T("isnull?", () => sink += IsNull<int?>(one) ? 1 : 0);
        T("isI", () => sink += IsI(new S()) ? 1 : 0);
        T("isI?", () => sink += IsI<S?>(new S()) ? 1 : 0);
        T("asI", () => sink += AsI(new S()));
        T("asI-no", () => sink += AsI(one));
        T("castI", () => sink += CastI(new S()));
        T("direct", () => sink += ((I)new S { V = one }).M());
        T("local", () => { I i = new S { V = one }; sink += i.M(); });
        T("local2", () => { I i = new S { V = one }; sink += i.M() + i.M(); });
        T("toint", () => sink += ToInt(one));
        T("pat", () => sink += Pat(one));
        T("pat-no", () => sink += Pat(1.5));
        T("pat?", () => sink += Pat<int?>(one));
        T("con", () => sink += Con(new S()));
        T("hash", () => sink += Hash(one));
        T("hashE", () => sink += Hash((E)one));
        T("gettype", () => sink += Ty(one) ? 1 : 0);
        T("gettype2", () => keep = one.GetType());
        T("opt", () => sink += Opt(one));
        T("sw", () => sink += Sw(one));
        T("use", () => Use(new S()));
        T("nul", () => Nul(one));
        T("hasflag", () => sink += ((F)one).HasFlag(F.X) ? 1 : 0);
        T("enum.Equals", () => sink += ((E)one).Equals(E.B) ? 1 : 0);
        T("enum.CompareTo", () => sink += ((E)one).CompareTo(E.B));
        T("enum.ToString", () => keep = ((E)one).ToString());
        T("flags.ToString", () => keep = ((F)(one + 2)).ToString());
        T("enum.interp", () => keep = $"a{(E)one}");
        T("enum.comparer", () => sink += EqualityComparer<E>.Default.Equals((E)one, E.A) ? 1 : 0);
        T("enum.order", () => sink += Comparer<E>.Default.Compare((E)one, E.A));
        T("objhash", () => sink += ((object)one).GetHashCode());
        T("objstr", () => keep = ((object)(one + 1000)).ToString());
        T("objeq", () => sink += one.Equals((object)one) ? 1 : 0);
        T("cmp", () => sink += ((IComparable<int>)one).CompareTo(2));
        T("roundtrip", () => { object o = one; sink += (int)o; });
        T("box", () => keep = one);
        T("stackalloc", () => { Span<int> s = stackalloc int[one]; sink += s.Length; });
        T("params", () => sink += Sum(one, one));
        T("constspan", () => sink += Sum(1, 2));
        T("list", () => keep = (List<int>)[one, 2, 3]);
        T("seq", () => keep = (IEnumerable<int>)[one, 2, 3]);
        T("concat", () => keep = "a" + (one + 1000) + 'c');
        T("grid", () => keep = new int[2, 3]);
        T("lock", () => { lock (keep) sink++; });
    }
}

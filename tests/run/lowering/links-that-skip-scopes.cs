class Program
{
    int field = 1000;
    Func<Func<int>> Skip(int a)
    {
        Func<Func<int>> result;
        {
            int b = 10;
            Console.WriteLine(new Func<int>(() => b)());
            result = () => { int c = 100; return () => a + c; };
        }
        return result;
    }
    Func<int> ThroughThis()
    {
        Func<int> all = null;
        for (int i = 0; i < 2; i++) { int copy = i; all += () => copy + field; }
        return all;
    }
    int Mixed(int p)
    {
        int onlyLocal = 1;
        int Direct() => onlyLocal++ + field;
        {
            int onHeap = 2;
            Func<int> f = () => onHeap;
            int Both() => onlyLocal + onHeap + Direct();
            { int deep = 3; int Deepest() => deep + Both() + p; return Deepest() + f(); }
        }
    }
    int ThisInStruct() { int Get() => field; { int x = 1; Func<int> f = () => x; int Both() => Get() + x; return Both() + f(); } }
    Func<int> OwnScope() { Func<Func<int>> f = () => { int y = 2; return () => y + field; }; return f(); }
    Func<int> Merged() { { int z = 3; { int w = 4; return () => z + w + field; } } }
    static void Main()
    {
        var p = new Program();
        Console.WriteLine($"{p.Skip(1)()()} {p.ThroughThis()()} {p.Mixed(5)} {p.ThisInStruct()} {p.OwnScope()()} {p.Merged()()}");
    }
}

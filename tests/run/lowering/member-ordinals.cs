partial class Program
{
    const int K = 1;
    enum Kind { A }
    int a, b;
    event Action E, F;
    int Auto { get; set; }
    class Nested { }
    delegate void D();
    int this[int i] { get => new Func<int>(() => i)(); set => new Action(() => a = value)(); }
    partial void Hook(int x);
    partial void Missing();
    public static Program operator -(Program p) => new Func<Program>(() => p)();
    public static implicit operator int(Program p) => new Func<int>(() => p.b)();
}
record Rec(int A, int B) { public int C; public Func<int> M(int x) => () => x; public string S => new Func<string>(() => "s")(); }
record struct RecStruct(int A) { public Func<int> M(int x) => () => x; static Func<int> f = () => 1; }
struct Plain { int x; public static Func<int> M(int x) => () => x; static Func<int> f = () => 1; }
partial class Program
{
    partial void Hook(int x) => new Action(() => Console.WriteLine(x))();
    Func<int> init = () => 1;
    static Func<int> shared = () => 2;
    static void Main() { var p = new Program(); p[0] = 1; p.Hook(p[2] + -p + p.init() + shared() + new Rec(1, 2).M(1)() + Plain.M(1)()); new Action(() => { })(); }
}

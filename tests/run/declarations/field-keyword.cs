class C<T>
{
    public T Value { get; set { field = value; Count++; } }
    public static int Count { get => field; private set => field = value; } = 10;
    public string Name => field ??= "lazy";
    public Func<int> Lambda { get { return field ?? (field = () => field == null ? 0 : 1); } }
    public int Init { get; init => field = value * 2; }
    public int Frozen { get => field + 1; }
    int @field = 4; public int Old => @field + this.field;
    public C() { Frozen = 5; }
}
struct S { public int N { get => ++field; } public readonly int R { get => field; init; } public S(int x) { R = x; } }
class Program { static void Main() { var c = new C<int> { Value = 1, Init = 2 }; var s = new S(3); _ = s.N; Console.WriteLine($"{C<int>.Count} {c.Name} {c.Lambda()} {c.Init} {c.Frozen} {c.Old} {s.N} {s.R}"); } }

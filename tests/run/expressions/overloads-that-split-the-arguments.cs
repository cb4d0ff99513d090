Pick.Optional(1L, 'c');
Pick.ByValue(default, 1);
Pick.Result(x => default);
Pick.Firm(x => 1, 1);
Pick.Natural((int x) => 1L);
Pick.Explicit(long (x) => 1);

static class Pick
{
    static void Say(string text) => Console.WriteLine(text);

    // Each is better for one argument, so the way of passing decides.
    public static void Optional(double a, long b, int extra = 0) => Say("with a default");
    public static void Optional(long a, double? b) => Say("without defaults");
    public static void ByValue(in long? a, int? b) => Say("in");
    public static void ByValue(uint a, IComparable b) => Say("by value");

    // A lambda's result counts though its parameters differ, unless another argument disagrees.
    public static void Result(Func<string, int> f) => Say("int");
    public static void Result(Func<int, double?> f) => Say("double?");
    public static void Firm(Func<string, int> f, long n) => Say("exact lambda");
    public static void Firm(Func<int, long> f, int n) => Say("exact number");

    public static void Natural(Func<int, double?> f) => Say("delegate");
    public static void Natural<T>(T f) => Say("natural type");
    public static void Explicit<T>(Func<T, T> f) => Say(typeof(T).Name);
}

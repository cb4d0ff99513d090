using System.Diagnostics;
class Program
{
    const bool Off = false;
    [Conditional("NEVER")] static void Trace(Func<int> f) { }
    static int Call(Func<int> f) => f();
    static int Removed(int a) { Trace(() => a); return Call(() => 1); }
    static int DeadArm(int a) => (Off ? Call(() => a) : 2) + Call(() => 1);
    static bool DeadAnd(int a) => Off && Call(() => a) > 0 || Call(() => 1) > 0;
    static int DeadIf(int a) { if (Off) return Call(() => a); return 3; }
    static int Unused(int a) { int Never() => a; return a; }
    static int AfterReturn(int a) { return Later(); int Later() => a + b(); int b() => a; }
    static string Name(int a) => new Func<string>(() => nameof(a))();
    static int Constant() { const int k = 4; return Call(() => k); }
    static void Main() => Console.WriteLine($"{Removed(1)} {DeadArm(1)} {DeadAnd(1)} {DeadIf(1)} {Unused(1)} {AfterReturn(1)} {Name(1)} {Constant()}");
}

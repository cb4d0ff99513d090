partial class A<T> { partial class B<U> : IDisposable where U : T { public static int N = 1; } public static string Run() { using var b = new B<T>(); return b.ToString() + B<T>.M; } }
partial class A<T> { private partial class B<U> { public static int M = N + 1; public void Dispose() { } partial void P<V>(V v) where V : U; } }
partial class A { public const int K = 1; }
partial struct S { int a; public S(int x) { a = b = x; } } partial struct S { int b; public int Sum => a + b; }
partial interface I { int F(); } partial interface I { int G() => F() + 1; } sealed partial class C : I { } partial class C { public int F() => 1; static partial void Hook(ref int x); static partial void Hook(ref int x) => x++; public static int Use() { int x = 0; Hook(ref x); return x; } }
static partial class X { public static partial int Ext(this int x); } partial class X { public static partial int Ext(this int y) => y * 2; }
class Program { static void Main() => Console.WriteLine(A<int>.Run() + A.K + new S(2).Sum + ((I)new C()).G() + C.Use() + 4.Ext()); }

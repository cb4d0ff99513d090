class A { ~A() => Console.WriteLine("A"); }
class B : A { }
class C : B { ~C() { try { Console.WriteLine("C"); return; } finally { Console.WriteLine("C end"); } } }
class Program
{
    [System.Runtime.CompilerServices.MethodImpl(System.Runtime.CompilerServices.MethodImplOptions.NoInlining)] static void Make() => new C();
    static void Main() { Make(); GC.Collect(); GC.WaitForPendingFinalizers(); }
}

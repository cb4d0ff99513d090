class A { public int X = 1; public static void F() => Console.WriteLine("A.F"); public void G(int x) => Console.WriteLine("A.G(int)"); public class N { public const int V = 1; } }
class B : A { public new string X = "b"; private new static void F() => Console.WriteLine("B.F"); public void G(double x) => Console.WriteLine("B.G(double)"); public new class N { public const int V = 2; } public static void Call() => F(); }
class C : B { public static void Other() => F(); public int Sum() => ((A)this).X + base.X.Length + N.V + A.N.V; }
class V1 { public virtual void M() => Console.WriteLine("V1"); }
class V2 : V1 { private new void M() => Console.WriteLine("V2"); }
class V3 : V2 { public override void M() => Console.WriteLine("V3"); }
class P1 { protected virtual void M() => Console.WriteLine("P1"); public void Run() => M(); }
abstract class P2 : P1 { protected abstract override void M(); }
class P3 : P2 { protected override void M() => Console.WriteLine("P3"); }
class Program
{
    static void Main() { B.Call(); C.Other(); new C().G(1); Console.WriteLine(new C().Sum()); ((V1)new V3()).M(); new P3().Run(); }
}

#define ON
#undef OFF
using System.Diagnostics;
class Base { [Conditional("OFF")] public virtual void V() => Console.WriteLine("base"); }
class Sub : Base { public override void V() => Console.WriteLine("sub"); }
[Conditional("OFF")] class HiddenAttribute : Attribute { }
[Hidden] class Program
{
    [Conditional("OFF"), Conditional("ON")] static void Either<T>(T x) => Console.WriteLine(x);
    static void Main()
    {
        int i = 0; Either(i++); new Sub().V(); Debug.Assert(i++ > 9);
        [Conditional("OFF")] static void Local(int x) => Console.WriteLine("local");
        Local(i++);
        Console.WriteLine(i);
    }
}

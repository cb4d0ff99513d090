using A = N1.N2.A;
namespace N1.N2 { class A { public class B { } } class G<T> { public class H<U> { } } }
namespace N3
{
    using R1 = N1; using R2 = N1.N2; using Z = N1.N2.G<int>.H<string>;
    class B : A { public B Same; public A.B Other; }
    class C { N1.N2.A a; R1.N2.A b; R2.A c; Z z = new Z(); public override string ToString() => z.GetType().Name; }
    class Outer<T> { public class Inner : Outer<int> { public T Value; public Inner Nested; public class Most : Inner { public Inner Which; } } }
    class X : Y.Nested { } class Y : W { } class W { public class Nested { } }
    class P : IHas<P.Q> { public class Q : P { } } interface IHas<T> { }
    class Queue { } class Queue<T> : Queue { } class Queue<T, U> : Queue<T> { }
    class Program
    {
        static void Main()
        {
            System.Console.WriteLine(new C() + " " + new X().GetType().BaseType + " " + new P.Q() + " " + new Queue<int, int>());
            System.Console.WriteLine(typeof(Outer<string>.Inner.Most).BaseType);
            var b = new B(); b.Same = new A.B(); System.Console.WriteLine(b.Same);
        }
    }
}

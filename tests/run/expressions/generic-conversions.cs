// Casts, tests and operators on type parameters.
using System.Numerics;
interface IShape { static abstract string Kind { get; } static abstract object Make(); static virtual int Sides => 0; int Grow(); }
struct Square : IShape { int size; public static string Kind => "square"; public static object Make() => new Square(); public static int Sides => 4; public int Grow() => ++size; }
class Node { public int Id = 3; public static int operator +(Node a, int b) => a.Id + b; }
class Program
{
    static T Sum<T>(params T[] all) where T : INumber<T> { T sum = T.Zero; foreach (var x in all) sum += x; sum++; return sum > T.One ? -sum : sum; }
    static string Shape<T>(T shape) where T : IShape { shape.Grow(); Func<object> make = T.Make; return T.Kind + T.Sides + shape.Grow() + make() + shape?.Grow(); }
    static U Up<T, U>(T t) where T : U => t;
    static T Down<T, U>(U u) where T : U => (T)u;
    static int Unbox<T>(T t) => (int)(object)t + (t is int i ? i : 0) + (t as int? ?? 0);
    static bool IsNull<T>(T t) => t == null;
    static bool Same<T>(T a, T b) where T : class => a == b;
    static string Or<T>(T a, T b) => (a ?? b)?.ToString();
    static int Field<T>(T t) where T : Node, new() { t.Id++; return t + new T { Id = 10 }.Id; }
    static T As<T>(object o) where T : class => o as T;
    static T? Wrap<T>(T t, bool some) where T : struct => some ? t : null;
    static int Compare<T>(T a, T b) => ((IComparable<T>)a).CompareTo(b);
    static string Name<T>(T e) where T : struct, Enum => e.ToString() + ((Enum)e).HasFlag(e);

    static void Main()
    {
        Console.WriteLine($"{Sum(1, 2)} {Sum(1.5m)} {Shape(new Square())} {Up<int, object>(1)} {Up<int, int>(2)} {Down<string, object>("d")} {Unbox(2)}");
        Console.WriteLine($"{IsNull(0)} {IsNull((int?)null)} {Same("a", new string('a', 1))} {Or(null, "b")} {Or<int?>(null, 2)} {Or(1, 2)} {Field(new Node())}");
        Console.WriteLine($"{As<string>(1) == null} {Wrap(1, true)} {Wrap(1, false)} {Compare(1, 2)} {Name(DayOfWeek.Monday)}");
        object[] objects = new string[] { "a" };
        IEnumerable<object> sequence = (IList<string>)objects;
        ValueType value = 5; IComparable comparable = (int?)6; Enum day = DayOfWeek.Friday;
        Console.WriteLine($"{((string[])sequence)[0]} {(int)value} {(int?)comparable} {(DayOfWeek)day} {(DayOfWeek)(object)1} {value as IFormattable}");
    }
}

// Method groups, variance, natural types and the operators on delegates.
delegate object Maker(string s);
delegate void Bump(ref int x);
delegate int Old(int a, string b);
class Animal { public virtual string Speak() => "..."; }
class Dog : Animal { public override string Speak() => "woof"; public Func<string> Base() => base.Speak; }
struct Counter { public int N; public int Next() => ++N; }
static class Program
{
    static string Describe(object o) => "<" + o + ">";
    static int Twice(this string s) => s.Length * 2;
    static T Same<T>(T x) => x;
    static void A() => Console.Write("a");
    static void B() => Console.Write("b");
    static Func<string> Text<T>(T value) => value.ToString;
    static event Action Fired = delegate { };

    static void Main()
    {
        Maker maker = Describe;
        Func<int> twice = "abc".Twice;
        Func<double, double> same = Same;
        var counter = new Counter();
        Func<int> next = counter.Next;
        next(); next();
        Animal dog = new Dog();
        Func<string> speak = dog.Speak, number = 5.ToString;
        Console.WriteLine($"{maker("m")} {twice()} {same(1)} {next()} {counter.N} {speak()} {new Dog().Base()()} {number()} {Text(2.5)()}");
        Action a = A, all = a + B + A;
        all -= A; all += () => Console.Write("c"); all = B + all;
        all();
        Console.WriteLine($" {a == A} {a == new Action(a)} {a - a == null} {all != null} {(Delegate)a == (Delegate)(Action)A}");
        Bump bump = (ref x) => x++;
        Old old = delegate { return 4; };
        var natural = (ref int x, out string s) => s = (++x).ToString();
        var optional = (int x = 3, params int[] rest) => x + rest.Length;
        var typed = object (bool b) => b ? 1 : "one";
        var group = Describe;
        int n = 0;
        bump(ref n); natural(ref n, out var text);
        Console.WriteLine($"{n} {text} {old(1, null)} {optional()} {optional(1, 2, 3)} {typed(false)} {group.GetType().Name} {new Maker(group).Invoke("x")}");
        Fired += A; Fired += new Action(B); Fired -= A;
        Fired(); Fired?.Invoke();
        Func<int, Func<int, Func<int, int>>> curry = x => y => z => x * y + z;
        Func<int, int, int> ignore = (_, _) => 0;
        Func<int> never = () => throw new Exception(), spin = () => { while (true) { } };
        Console.WriteLine(curry(2)(3)(4) + ignore(1, 2));
    }
}

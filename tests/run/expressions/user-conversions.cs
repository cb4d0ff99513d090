// The most specific operator is chosen, with standard conversions on both sides, lifted if need be.
Meters m = 3;
Meters? maybe = (int?)null;
Meters? some = (short?)4;
double d = m;
double? nd = some;
int i = (int)m;
byte b = (byte)new Meters(300.7);
long? l = (long?)maybe;
Meters back = (Meters)2.5m;
Console.WriteLine($"{m.Value} {maybe.HasValue} {some.Value.Value} {d} {nd} {i} {b} {l.HasValue} {back.Value}");
Name name = "ann";
Name nothing = (string)null;
object boxed = (string)name;
Console.WriteLine($"{boxed} {nothing == null} {name + "!"} {m + 1} {-m} {m > 2}");
Derived derived = new();
int viaBase = derived;
switch (derived) { case var x when x == 7: Console.WriteLine(viaBase); break; }
int[] numbers = { 0, 1, 2, 3, 4, 5, 6, 7 };
Console.WriteLine(numbers[derived]);
Lazy lazy = (Func<int>)(() => 5);
Pair pair = (1, "a");
Console.WriteLine(lazy.Get() + pair.Text);
struct Meters(double value)
{
    public double Value = value;
    public static implicit operator Meters(int v) => new(v);
    public static explicit operator Meters(decimal v) => new((double)v);
    public static implicit operator double(Meters m) => m.Value;
}
class Name
{
    string text;
    public static implicit operator Name(string s) => s == null ? null : new Name { text = s };
    public static implicit operator string(Name n) => "<" + n?.text + ">";
}
class Base { public static implicit operator int(Base b) => 7; }
class Derived : Base { }
class Lazy { public Func<int> Get; public static implicit operator Lazy(Func<int> f) => new() { Get = f }; }
class Pair { public string Text; public static implicit operator Pair((long, string) t) => new() { Text = t.Item2 + t.Item1 }; }

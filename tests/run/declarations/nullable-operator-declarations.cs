struct T { public int V; public static T? operator +(T? a, int b) => new T { V = (a?.V ?? -1) + b }; public static implicit operator string(T? t) => "T" + t?.V; public static explicit operator T?(string s) => s == null ? null : new T { V = s.Length }; public static T operator --(T t) => new T { V = t.V - 1 }; public static bool operator !(T t) => t.V == 0; }
class Base { public static Base operator +(Base a, Base b) => a; public static int operator -(Base a, int b) => 1; } class Sub : Base { public static int operator -(Sub a, long b) => 2; public static Sub operator ++(Sub s) => new Sub(); }
class Program
{
    static void Main()
    {
        T? n = null; string s = n + 2; T? m = (T?)"abc"; m--; n--;
        Base b = new Sub(); b += b; var sub = new Sub(); var old = sub++;
        Console.WriteLine(s + (string)m + (string)n + !m + (!n).HasValue + (b - 1) + (sub - 1) + (old == sub));
    }
}

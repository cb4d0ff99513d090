struct Meter
{
    public int V;
    public static implicit operator Meter(int v) => new Meter { V = v };
    public static explicit operator byte(Meter m) => (byte)m.V;
    public static explicit operator checked byte(Meter m) => 255;
    public static Meter operator +(Meter a, Meter b) => a.V + b.V;
    public static Meter operator checked +(Meter a, Meter b) => -1;
    public static Meter operator -(Meter a) => -a.V;
    public static Meter operator ++(Meter a) => a.V + 10;
    public static Meter operator <<(Meter a, string s) => a.V << s.Length;
    public static Meter operator >>>(Meter a, int n) => a.V >>> n;
    public static bool operator true(Meter a) => a.V != 0;
    public static bool operator false(Meter a) => a.V == 0;
    public static Meter operator &(Meter a, Meter b) => a.V & b.V;
    public static Meter operator |(Meter a, Meter b) => a.V | b.V;
    public static bool operator <(in Meter a, in Meter b) => a.V < b.V;
    public static bool operator >(in Meter a, in Meter b) => a.V > b.V;
    public override string ToString() => V + "m";
}
class Box<T> { public T V; public static implicit operator T(Box<T> b) => b.V; public static implicit operator Box<T>(T v) => new Box<T> { V = v }; }
class Program
{
    static void Main()
    {
        Meter m = 300; Meter? n = null, k = m;
        Console.WriteLine($"{(byte)m} {checked((byte)m)} {m + 1} {checked(m + 1)} {-m} {m++} {++m} {m << "ab"} {m >>> 2}");
        Console.WriteLine($"{m && 64} {(Meter)0 || 3} {m > 5} {n + m} {k + k} {k < n} {(m ? "yes" : "no")}");
        Box<string> b = "boxed"; string s = b; Box<int> i = 4;
        Console.WriteLine(s + (i + 1));
    }
}

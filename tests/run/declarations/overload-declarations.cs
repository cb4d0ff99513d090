class A
{
    public string M(int x) => "int"; public string M(ref int x) => "ref"; public string M(long x, int y = 0) => "optional"; public string M(params int[] x) => "params";
    public string M<T>(T x) => "generic"; public string M<T>(List<T> x) => "list"; public string M<T, U>(T x) => "two";
    public string N(in int x) => "in"; public string N(int x) => "value";
    public virtual string O(int a = 1, int b = 2) => $"A{a}{b}"; public virtual string P(params int[] x) => "A" + x.Length; public virtual string Q(int[] x) => "A";
}
class B : A { public override string O(int b = 3, int a = 4) => $"B{b}{a}"; public override string P(int[] x) => "B" + x.Length; public override string Q(params int[] x) => "B"; }
interface I { string O(int a = 9, int b = 8); } class C : B, I { }
class Program
{
    static void Main()
    {
        var b = new C(); A a = b; int i = 0;
        Console.WriteLine(string.Join(" ", a.M(1), a.M(ref i), a.M(1L), a.M(), a.M(1, 2, 3), a.M("s"), a.M(new List<int>()), a.M<int, int>(1), a.N(i), a.N(in i)));
        Console.WriteLine(string.Join(" ", a.O(), b.O(), a.O(b: 0), b.O(b: 0), ((I)b).O(), b.P(1, 2), b.Q(null)));
    }
}

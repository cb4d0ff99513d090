struct S
{
    public int A, B; public string C;
    public S(int a) { A = a; }
    public S(long x) : this((int)x) { B++; }
    public void Again() { this = new S(B); }
    public S(ref S other) { A = 1; B = other.A; }
}
class Program
{
    static S field;
    static S Fail() { S s = new S(1); try { s = new S(Throw()); } catch { } return s; } static int Throw() => throw new Exception();
    static void Main() { S s = new S(2L); s.C = "c"; s.Again(); field.A = 5; field = new S(ref field); Console.WriteLine($"{s.A} {s.B} {s.C == null} {field.B} {Fail().A}"); }
}

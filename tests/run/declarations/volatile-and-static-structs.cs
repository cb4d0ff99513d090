struct P { public int X, Y; public static P Origin; public static readonly P Fixed = new P { X = 1 }; public void Move() => X++; }
struct Q { public P A; public P[] Many; public object O; }
class Program
{
    static volatile int counter; volatile string text; static volatile DayOfWeek day; static Q q; Q own; static P Prop => default;
    static Q Make() => new Q { A = { X = 2 }, Many = new P[1] };
    static void Main()
    {
        var p = new Program(); counter++; p.text += "t"; day |= DayOfWeek.Friday; Interlocked.Increment(ref counter);
        P.Origin.Move(); P.Fixed.Move(); q.A.Move(); p.own.A.Y = q.A.X = 7; Prop.Move(); Make().Many[0].X = 1; Make().A.Move();
        q = p.own = Make(); q.Many[0].Move(); p.own.A = default; (q.A.X, q.A.Y) = (q.A.Y, q.A.X);
        Console.WriteLine($"{counter} {p.text} {day} {P.Origin.X} {P.Fixed.X} {q.A.Y} {p.own.Many[0].X} {p.own.A.X} {Make().A.X} {new Q().O == null}");
    }
}

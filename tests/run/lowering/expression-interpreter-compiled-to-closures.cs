abstract record Expr;
record Num(double V) : Expr;
record Var(string Name) : Expr;
record Bin(char Op, Expr L, Expr R) : Expr;
record Let(string Name, Expr Value, Expr Body) : Expr;
class Program
{
    static Func<double[], double> Compile(Expr e, List<string> names)
    {
        switch (e)
        {
            case Num(var v): return _ => v;
            case Var { Name: var name } when names.LastIndexOf(name) is var slot and >= 0: return env => env[slot];
            case Bin(var op, Num(var a), Num(var b)) when op == '+': return Compile(new Num(a + b), names);
            case Bin bin:
                var (l, r) = (Compile(bin.L, names), Compile(bin.R, names));
                return bin.Op switch { '+' => env => l(env) + r(env), '*' => env => l(env) * r(env), var other => _ => throw new NotSupportedException(other.ToString()) };
            case Let(var name, var value, var body):
            {
                var first = Compile(value, names);
                var rest = Compile(body, [.. names, name]);
                return env => rest([.. env, first(env)]);
            }
            default: throw new ArgumentException($"unknown {e}");
        }
    }
    static void Main()
    {
        var f = Compile(new Let("y", new Bin('+', new Num(1), new Num(2)), new Bin('*', new Var("x"), new Bin('+', new Var("y"), new Var("x")))), ["x"]);
        Console.WriteLine(f([2]) + " " + f([0.5]));
        try { Compile(new Var("z"), []); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
    }
}

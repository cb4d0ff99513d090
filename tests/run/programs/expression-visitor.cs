// Records with operators, conversions and nested patterns.
using System.Diagnostics;
Expr x = new Var("x");
Expr f = x * x * 3 + x * 2 + 1;
Console.WriteLine($"{Show(f)} | {Show(Simplify(Derive(f)))} | {f.Accept(new Evaluator(new() { ["x"] = 2 }))}");
Console.WriteLine(f is Add(_, Num(1)) && f == x * x * 3 + x * 2 + 1);
static Expr Derive(Expr e) => e switch
{
    Num => 0,
    Var => 1,
    Add(var a, var b) => Derive(a) + Derive(b),
    Mul(var a, var b) => Derive(a) * b + a * Derive(b),
    _ => throw new UnreachableException(),
};
static Expr Simplify(Expr e) => (e switch { Add a => Simplify(a.L) + Simplify(a.R), Mul m => m with { L = Simplify(m.L), R = Simplify(m.R) }, _ => e }) switch
{
    Add(Num(0), var r) => r,
    Add(var l, Num { Value: 0 }) => l,
    Mul(Num(0), _) or Mul(_, Num(0)) => 0,
    Mul(Num(1), var r) => r,
    Mul(var l, Num(1)) => l,
    Add(var l, var r) when l == r => 2 * l,
    var other => other,
};
static string Show(Expr e) => e switch { Num n => $"{n.Value}", Var(var name) => name, Add a => $"({Show(a.L)} + {Show(a.R)})", Mul m => Show(m.L) + "*" + Show(m.R), _ => "?" };
interface IVisitor<out T> { T Visit(Num n); T Visit(Var v); T Visit(Add a); T Visit(Mul m); }
abstract record Expr
{
    public abstract T Accept<T>(IVisitor<T> v);
    public static implicit operator Expr(double d) => new Num(d);
    public static Expr operator +(Expr a, Expr b) => new Add(a, b);
    public static Expr operator *(Expr a, Expr b) => new Mul(a, b);
}
sealed record Num(double Value) : Expr { public override T Accept<T>(IVisitor<T> v) => v.Visit(this); }
sealed record Var(string Name) : Expr { public override T Accept<T>(IVisitor<T> v) => v.Visit(this); }
sealed record Add(Expr L, Expr R) : Expr { public override T Accept<T>(IVisitor<T> v) => v.Visit(this); }
sealed record Mul(Expr L, Expr R) : Expr { public override T Accept<T>(IVisitor<T> v) => v.Visit(this); }
class Evaluator(Dictionary<string, double> scope) : IVisitor<double>
{
    public double Visit(Num n) => n.Value;
    public double Visit(Var v) => scope.GetValueOrDefault(v.Name, double.NaN);
    public double Visit(Add a) => a.L.Accept(this) + a.R.Accept(this);
    public double Visit(Mul m) => m.L.Accept(this) * m.R.Accept(this);
}

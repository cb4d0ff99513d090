interface IShape { string Name { get; } string Draw(); event Action Changed; int this[int i] { get; set; } }
interface ILeft { void Go(); } interface IRight { void Go(); }
interface IBoth : ILeft, IRight { new void Go(); }
class Plain { public string Draw() => "plain"; public string Name => "n"; }
class Shape : Plain, IShape
{
    Action changed;
    event Action IShape.Changed { add { changed += value; } remove { changed -= value; } }
    int IShape.this[int i] { get => i * 2; set => changed?.Invoke(); }
}
class Again : Shape, IShape { public new string Draw() => "again"; }
class NotAgain : Shape { public new string Draw() => "hidden"; }
class Both : IBoth
{
    void ILeft.Go() => Console.WriteLine("left");
    void IRight.Go() => Console.WriteLine("right");
    public virtual void Go() => Console.WriteLine("both");
}
class More : Both { public override void Go() => Console.WriteLine("more"); }
interface ICounted { int Count { get; } void Reverse(); }
class Numbers : List<int>, ICounted { }
class Program
{
    static void Main()
    {
        foreach (IShape s in new IShape[] { new Shape(), new Again(), new NotAgain() })
        {
            s.Changed += () => Console.Write("! ");
            s[0] = 1;
            Console.WriteLine(s.Draw() + s.Name + s[4]);
        }
        IBoth b = new More();
        b.Go(); ((ILeft)b).Go(); ((IRight)b).Go();
        var n = new Numbers { 1, 2, 3 };
        ((ICounted)n).Reverse();
        Console.WriteLine(((ICounted)n).Count + " " + n[0]);
    }
}

class Outer
{
    static int secret = 1; int mine = 2;
    protected static int Shared = 3;
    private protected int Narrow = 4; protected internal int Wide = 5;
    class Hidden : IComparable { public int CompareTo(object o) => secret + ((Outer)o).mine; }
    public static IComparable Make() => new Hidden();
    protected class ForChildren { public int V = 6; }
    public class Inner : Outer { public int Get() => mine + Narrow + new ForChildren().V; public class Deep : Inner { public new int Get() => base.Get() + secret; } }
    public interface INested { enum Mode { On = 9 } class Impl : INested { } }
}
class Child : Outer
{
    protected ForChildren Field = new ForChildren();
    class Helper { public static int Get(Child c) => Shared + c.Narrow + c.Field.V; }
    public int Get() => Helper.Get(this) + Wide;
}
class UsesBaseNested : Outer.Inner.Deep { public Deep Self => this; }
class Generic<T> : List<Generic<T>.Item> { public class Item { public T V; } }
class Program
{
    static void Main()
    {
        Console.WriteLine($"{Outer.Make().CompareTo(new Outer())} {new UsesBaseNested().Self.Get()} {new Child().Get()} {(int)Outer.INested.Mode.On} {new Outer.INested.Impl()}");
        Console.WriteLine(new Generic<int> { new() { V = 4 } }[0].V);
    }
}

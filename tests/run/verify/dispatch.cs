// Which method a virtual, interface or static virtual call runs.
Console.WriteLine(((A)new D()).Name() + ((C)new D()).Name() + ((A)new D()).Copy().GetType().Name);
Console.WriteLine(((IName)new Inherits()).Name() + ((IName)new Hides()).Name() + ((IName)new Again()).Name() + ((IName)new Late()).Name());
Both<int> both = new BothInt();
Console.WriteLine(both.Generic(1) + both.Plain(1) + both.Map<string>("s"));
Console.WriteLine(((ISource<object>)new Source()).Get() + " " + ((ISource<Exception>)new Source()).Get().Message);
Console.WriteLine(((IGreeter)new Plain()).Greet() + ((IGreeter)new Polite()).Greet() + ((IGreeter)new Own()).Greet());
Console.WriteLine(Unit<Metre>() + Unit<Unnamed>());
IList<object> strings = new[] { "a", "b" };
Console.WriteLine(strings[1] + " " + ((IReadOnlyCollection<uint>)(object)new int[3]).Count);

static string Unit<T>() where T : IUnit => T.Symbol();

class A { public virtual string Name() => "A"; public virtual A Copy() => new A(); }
class B : A { public override string Name() => "B"; public override B Copy() => new B(); }
class C : B { public new virtual string Name() => "C"; }
class D : C { public override string Name() => "D"; public override D Copy() => new D(); }

interface IName { string Name(); }
class Named : IName { public virtual string Name() => "named "; }
class Inherits : Named { public override string Name() => "inherits "; }
class Hides : Named { public new virtual string Name() => "hides "; }
class Again : Named, IName { public new string Name() => "again "; }
class Late : B, IName { }

class Both<T>
{
    public virtual string Pick(T item) => "T ";
    public virtual string Pick(int item) => "int ";
    public virtual string Map<U>(U item) => "base";
    public string Generic(T item) => Pick(item);
    public string Plain(int item) => Pick(item);
}

class BothMiddle<T> : Both<T> { public override string Pick(T item) => "T again "; }
class BothInt : BothMiddle<int> { public override string Map<V>(V item) => typeof(V).Name; }

interface ISource<out T> { T Get(); }
class Source : ISource<string>, ISource<ArgumentException>
{
    public string Get() => "text";
    ArgumentException ISource<ArgumentException>.Get() => new("wrong");
}

interface IGreeter { string Greet() => "hi "; }
interface IPolite : IGreeter { string IGreeter.Greet() => "good day "; }
class Plain : IGreeter { }
class Polite : Plain, IPolite { }
class Own : IPolite { public string Greet() => "own"; }

interface IUnit { static virtual string Symbol() => "?"; }
struct Metre : IUnit { public static string Symbol() => "m"; }
class Unnamed : IUnit { }

class Animal { public string Name = "a"; } class Dog : Animal { }
abstract class Base<T> { public abstract string M<U>(U u) where U : T; }
class OfString : Base<string> { public override string M<U>(U u) { string s = u; return s + u.Length + (u == null); } }
class OfNullable : Base<int?> { public override string M<U>(U u) => u + "!"; }
class OfEnum : Base<DayOfWeek> { public override string M<U>(U u) { Enum e = u; return e.ToString(); } }
class OfObject : Base<object> { public override string M<U>(U u) => u?.ToString(); }
class OfDelegate : Base<Func<int>> { public override string M<U>(U u) { Func<int> f = u; return f().ToString(); } }
class Chain<T, U, V> where T : U where U : V where V : Animal { public string Go(T t) { V v = t; t.Name += "!"; return v.Name + t.Name.Length; } }
class Program { static void Main() => Console.WriteLine(new OfString().M("s") + new OfNullable().M<int?>(1) + new OfEnum().M(DayOfWeek.Monday) + new OfObject().M(1) + new OfDelegate().M<Func<int>>(() => 4) + new Chain<Dog, Dog, Animal>().Go(new Dog())); }

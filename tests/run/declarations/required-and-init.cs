class Base { public required virtual string Name { get; init; } public int Level { get; protected init; } }
class Sub : Base { public required override string Name { get => base.Name + "!"; init => base.Name = value; } readonly int extra; public int Extra { get => extra; init { extra = value; Level = value + 1; } } }
interface IHas { int N { get; init; } } readonly struct S : IHas { public int N { get; init; } }
class Program { static T Make<T>() where T : IHas, new() => new T { N = 2 }; static void Main() { var s = new Sub { Name = "n", Extra = 1 }; Console.WriteLine(s.Name + s.Extra + s.Level + Make<S>().N); } }

file interface IGreet { string Hi(); }
file record Person(string Name) : IGreet { public string Hi() => "hi " + Name; }
file static class Tools { public static string Loud(this IGreet g) => g.Hi().ToUpper(); }
file enum Mode { On }
file delegate int Op<T>(T x);
class Program { static void Main() { Op<int> op = x => x; Console.WriteLine(new Person("a").Loud() + new Person("b") + Mode.On + op(1)); } }

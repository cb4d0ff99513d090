// Environments as closures, compiled from nested lists.
using Env = System.Func<string, object>;
var globals = new Dictionary<string, object>
{
    ["+"] = Primitive(a => a.Sum(x => (long)x)),
    ["-"] = Primitive(a => (long)a[0] - (long)a[1]),
    ["*"] = Primitive(a => a.Cast<long>().Aggregate(1L, (x, y) => x * y)),
    ["<"] = Primitive(a => Comparer<object>.Default.Compare(a[0], a[1]) < 0),
};
var tokens = new Queue<string>("(def fact (fn (n) (if (< n 2) 1 (* n (fact (- n 1)))))) (def add (fn (a) (fn (b) (+ a b)))) ((add 5) (fact 15)) (oops)"
    .Replace("(", " ( ").Replace(")", " ) ").Split((char[])null, StringSplitOptions.RemoveEmptyEntries));
while (tokens.Any())
    try { Console.WriteLine(Compile(Read())(name => globals[name]) is long n ? n : "defined"); }
    catch (KeyNotFoundException e) { Console.WriteLine(e.Message); }

static Func<object[], object> Primitive<T>(Func<object[], T> f) => a => f(a);
object Read()
{
    string token = tokens.Dequeue();
    if (token != "(") return long.TryParse(token, out var n) ? n : token;
    List<object> items = [];
    while (tokens.Peek() != ")") items.Add(Read());
    _ = tokens.Dequeue();
    return items.ToArray();
}
Func<Env, object> Compile(object form)
{
    switch (form)
    {
        case string name: return env => env(name);
        case object[] and ["def", string name, var value]: { var v = Compile(value); return env => globals[name] = v(env); }
        case object[] and ["if", .. var parts] when Array.ConvertAll(parts, Compile) is [var test, var yes, var no]: return env => ((bool)test(env) ? yes : no)(env);
        case object[] and ["fn", object[] names, var body]:
            var code = Compile(body);
            return env => (object[] values) => code(name => Array.IndexOf(names, name) is >= 0 and var i ? values[i] : env(name));
        case object[] call:
            var all = call.Select(Compile).ToList();
            return env => ((Func<object[], object>)all[0](env))([.. all.Skip(1).Select(c => c(env))]);
        default: return _ => form;
    }
}

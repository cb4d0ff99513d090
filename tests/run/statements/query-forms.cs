// Each kind of query clause, with closures over range variables.
using System.Collections;
var people = new[] { new { Name = "Ann", Team = 1 }, new { Name = "Bob", Team = 2 }, new { Name = "Cy", Team = 1 } };
var teams = new List<(int Id, string Title)> { (1, "red"), (2, "blue"), (3, "none") };
int least = 0;
void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join("; ", items));
Show(from int n in new ArrayList { 1, 2 } select n);
Show(from p in people join t in teams on p.Team equals t.Id where t.Id > least orderby t.Title, p.Name descending select new { p.Name, t.Title });
Show(from t in teams join p in people on t.Id equals p.Team into members let count = members.Count() from m in members.DefaultIfEmpty() select $"{t.Title}{count}{m?.Name}");
Show(from p in people group p.Name by p.Team into g where g.Count() > 1 select g.Key into key select key * 2);
Show(from p in people group p by p.Name.Length into g select (from q in g let n = q.Name select n + g.Key).First());
Show(from text in new[] { "1", "x" } where int.TryParse(text, out var n) && new Func<int>(() => n)() > least select text);
Show(from a in least > 0 ? new[] { 1 } : [2, 3] from b in Enumerable.Range(a, 2) select (a, b) into pair orderby pair.b descending select pair);
Console.WriteLine((from x in new Box<int>(2) from y in new Box<int>(3) select x * y).Value);
record Box<T>(T Value) { public Box<R> SelectMany<U, R>(Func<T, Box<U>> next, Func<T, U, R> join) => new(join(Value, next(Value).Value)); }

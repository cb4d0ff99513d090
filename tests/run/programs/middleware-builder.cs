// Overloads that differ in their lambdas, and lambdas as Delegate.
using Handler = System.Func<Request, System.Threading.Tasks.Task<Response>>;
var app = new App()
    .Use(next => async request => { var r = await next(request); return r with { Body = $"<{r.Body}>" }; })
    .Use((request, next) => request.Path.StartsWith("/admin") ? Task.FromResult(new Response(403)) : next())
    .Map("/", () => "home")
    .Map("/add", (int a, int b) => a + b)
    .Map("/slow", async () => { await Task.Yield(); return 1.5; })
    .Build();
foreach (var path in (string[])["/", "/add", "/slow", "/admin", "/none"]) Console.WriteLine(await app(new(path) { Arguments = [2, 3] }));
record Request(string Path) { public object[] Arguments { get; init; } = []; }
record Response(int Status = 200, string Body = "");
class App
{
    readonly List<Func<Handler, Handler>> layers = [];
    readonly Dictionary<string, Delegate> routes = new(StringComparer.Ordinal);
    public App Use(Func<Handler, Handler> layer) { layers.Add(layer); return this; }
    public App Use(Func<Request, Func<Task<Response>>, Task<Response>> layer) => Use(next => request => layer(request, () => next(request)));
    public App Map(string path, Delegate handler) { routes[path] = handler; return this; }
    async Task<Response> Route(Request request) => routes.GetValueOrDefault(request.Path) switch
    {
        Func<string> text => new(Body: text()),
        Func<int, int, int> f when request.Arguments is [int a, int b] => new() { Body = $"{f(a, b)}" },
        Func<Task<double>> slow => new(202, (await slow()).ToString()),
        _ => new(404),
    };
    public Handler Build() => Enumerable.Reverse(layers).Aggregate((Handler)Route, (next, layer) => layer(next));
}

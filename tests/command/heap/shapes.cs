using System.Diagnostics;

var handlers = new Dictionary<string, Entry>();
void Register(string key, int size)
{
    var shared = new int[size];
    for (int i = 0; i < 2; i++)
    {
        var mine = (Text: new string('"', 50), Number: i);
        handlers[key + i] = new Entry
        {
            Run = async () =>
            {
                await Task.Yield();
                return shared.Length + mine.Number;
            }
        };
    }
}

Register("a", 1000);
for (int i = 0; i < 3; i++) Other.Recurse();
Func<int> chain = Other.Chain(100);
Debugger.Break();
Register("b", 2000);
await Task.Yield();
Console.WriteLine(handlers.Count + chain());

struct Entry
{
    public Func<Task<int>> Run;
}

static class Other
{
    public static void Recurse()
    {
        Func<int, int> down = null;
        down = n => n == 0 ? 0 : down(n - 1);
    }

    public static Func<int> Chain(int length)
    {
        var ballast = new byte[500];
        Func<int> last = () => ballast.Length;
        for (int i = 0; i < length; i++) last = Wrap(last);
        return last;
    }

    static Func<int> Wrap(Func<int> inner) => () => inner() + 1;
}

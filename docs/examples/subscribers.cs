using System.Diagnostics;

static class Bus
{
    public static readonly List<Action> Handlers = new();
}

class Report(int id)
{
    readonly byte[] rows = new byte[8_000_000];
    readonly int number = id;

    public void Subscribe() =>
        Bus.Handlers.Add(() => Console.WriteLine(number));
}

class Program
{
    static void Main()
    {
        for (int id = 0; id < 3; id++) new Report(id).Subscribe();
        Debugger.Break();
    }
}

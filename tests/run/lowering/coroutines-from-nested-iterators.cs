using System.Collections;
class Runner
{
    readonly List<Stack<IEnumerator>> running = [];
    public int Frame { get; private set; }
    public void Start(IEnumerator routine) => running.Add(new([routine]));
    public void Run()
    {
        for (; running.Count > 0; Frame++)
            running.RemoveAll(stack =>
            {
                var top = stack.Peek();
                if (top.Current is Func<bool> until && !until()) return false;
                if (!top.MoveNext()) stack.Pop(); else if (top.Current is IEnumerator child) stack.Push(child);
                return stack.Count == 0;
            });
    }
}
class Program
{
    static void Main()
    {
        var runner = new Runner();
        bool open = false;
        IEnumerator Wait(int frames) { int end = runner.Frame + frames; yield return () => runner.Frame >= end; }
        IEnumerator Door() { yield return Wait(3); open = true; Console.WriteLine("open " + runner.Frame); }
        IEnumerator Guest(string name) { try { for (int i = 0; i < 2; i++) { yield return new Func<bool>(() => open || i == 0); Console.WriteLine($"{name}{i} {runner.Frame}"); } } finally { Console.WriteLine("bye " + name); } }
        runner.Start(Door());
        foreach (var name in "ab") runner.Start(Guest(name.ToString()));
        runner.Run();
    }
}

// A thread waits for a type initializer that another is running, unless that would deadlock.
var threads = Enumerable.Range(0, 3).Select(_ => new Thread(() => Console.WriteLine(Slow.Value))).ToList();
threads.ForEach(thread => thread.Start());
Thread.Sleep(5);
Console.WriteLine(Slow.Value);
threads.ForEach(thread => thread.Join());

var other = new Thread(() => _ = Second.Value);
other.Start();
_ = First.Value;
other.Join();
Console.WriteLine(First.Value + Second.Value);

class Slow
{
    public static readonly string Value;

    static Slow()
    {
        Thread.Sleep(30);
        Value = "ready";
    }
}

class First
{
    public static readonly int Value;

    static First()
    {
        Thread.Sleep(30);
        Value = Second.Value + 1;
    }
}

class Second
{
    public static readonly int Value;

    static Second()
    {
        Thread.Sleep(30);
        Value = First.Value + 1;
    }
}

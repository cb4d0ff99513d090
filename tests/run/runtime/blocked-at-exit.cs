// A background thread still holds objects when the program ends.
var held = new List<string> { new string('a', 3) };
using var waiting = new ManualResetEventSlim();
new Thread(() =>
{
    var mine = new int[100];
    ref int inside = ref mine[99];
    waiting.Set();
    Thread.Sleep(Timeout.Infinite);
    Console.WriteLine(inside + held.Count);
}) { IsBackground = true }.Start();
waiting.Wait();
Console.WriteLine(held[0]);

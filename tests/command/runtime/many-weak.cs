// Weak references die with no finalizer, so a program that never blocks does not pile them up.
var kept = new object();
WeakReference last = null;
for (int i = 0; i < 300_000; i++) last = new WeakReference(i % 2 == 0 ? new object() : kept);
Console.WriteLine(last.Target == kept);

// Threads, monitors and a blocking queue that captured variables share.
using System;
using System.Collections.Concurrent;
using System.Collections.Generic;
using System.Linq;
using System.Threading;
using System.Threading.Tasks;

class Program
{
    static readonly object Gate = new object();
    [ThreadStatic] static int own;

    static void Main()
    {
        var queue = new Queue<int>();
        long total = 0;
        Thread consumer = new Thread(delegate()
        {
            for (;;)
                lock (Gate)
                {
                    while (queue.Count == 0) Monitor.Wait(Gate);
                    int item = queue.Dequeue();
                    if (item < 0) return;
                    total += item; own++;
                }
        }) { IsBackground = true, Name = "consumer" };
        Thread producer = new Thread(count =>
        {
            foreach (int i in Enumerable.Range(1, (int)count).Concat(new[] { -1 })) lock (Gate) { queue.Enqueue(i); Monitor.Pulse(Gate); }
        });
        consumer.Start(); producer.Start(100);
        Array.ForEach(new[] { producer, consumer }, t => t.Join());
        Console.WriteLine(total + " " + own);
        using (var work = new BlockingCollection<string>(2))
        {
            Task<int> reader = Task.Factory.StartNew(() => work.GetConsumingEnumerable().Sum(s => s.Length), TaskCreationOptions.LongRunning);
            Parallel.For(0, 20, i => work.Add(new string('x', i)));
            work.CompleteAdding();
            Parallel.ForEach(Enumerable.Range(1, 10), () => 0L, (n, _, sum) => sum + n, sum => Interlocked.Add(ref total, sum));
            Console.WriteLine(reader.Result + " " + total);
        }
    }
}

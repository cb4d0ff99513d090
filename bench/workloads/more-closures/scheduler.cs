// A discrete-event simulation: each callback schedules the next one.
using System;
using System.Collections.Generic;

class Scheduler
{
    readonly Queue<Action>[] wheel = new Queue<Action>[64];
    int pending;
    public int Now;

    public Scheduler()
    {
        for (int i = 0; i < wheel.Length; i++) wheel[i] = new Queue<Action>();
    }

    public void After(int delay, Action action)
    {
        wheel[(Now + delay) & 63].Enqueue(action);
        pending++;
    }

    public void Run()
    {
        for (; pending > 0; Now++)
        {
            Queue<Action> due = wheel[Now & 63];
            while (due.Count > 0) { pending--; due.Dequeue()(); }
        }
    }
}

class Program
{
    static long served;

    static void Visit(Scheduler scheduler, int customer, int visitsLeft, Action<int> done)
    {
        if (visitsLeft == 0) { done(scheduler.Now); return; }
        int arrived = scheduler.Now;
        scheduler.After(1 + (customer + visitsLeft) % 7, () =>
            scheduler.After(1 + customer % 5, () =>
            {
                served += scheduler.Now - arrived;
                Visit(scheduler, customer, visitsLeft - 1, done);
            }));
    }

    static void Main()
    {
        var scheduler = new Scheduler();
        long finished = 0;
        for (int customer = 0; customer < 2000; customer++) Visit(scheduler, customer, 5000, time => finished += time);
        scheduler.Run();
        Console.WriteLine(served + finished);
    }
}

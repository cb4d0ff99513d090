// Async methods that mostly finish at once and sometimes wait, and nested iterators.
using System;
using System.Collections.Generic;
using System.Threading.Tasks;

class Program
{
    static TaskCompletionSource<int> gate;

    static async Task<int> Read(int n)
    {
        if (n % 4 != 0) return n & 1023;
        gate = new TaskCompletionSource<int>();
        return await gate.Task + 1;
    }

    static async Task<long> Sum(int count)
    {
        long total = 0;
        for (int i = 0; i < count; i++) total += await Read(i);
        return total;
    }

    static IEnumerable<int> Walk(int depth)
    {
        yield return depth;
        if (depth == 0) yield break;
        for (int child = 0; child < 3; child++)
            foreach (int n in Walk(depth - 1)) yield return n;
    }

    static void Main()
    {
        Task<long> sum = Sum(6000000);
        while (!sum.IsCompleted) gate.SetResult(7);
        long total = sum.Result;
        for (int round = 0; round < 40; round++)
            foreach (int n in Walk(10)) total += n;
        Console.WriteLine(total);
    }
}

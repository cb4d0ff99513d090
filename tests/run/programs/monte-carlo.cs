// Seeded random numbers, histograms and running statistics.
using System;
using System.Collections.Generic;
using System.Linq;

internal static class Program
{
    private static IEnumerable<double> Normal(this Random r, double mean = 0, double deviation = 1)
    {
        while (true) yield return mean + deviation * Math.Sqrt(-2 * Math.Log(1 - r.NextDouble())) * Math.Cos(2 * Math.PI * r.NextDouble());
    }
    private static Func<double, double> MovingAverage(int period)
    {
        var window = new Queue<double>(period);
        return x => { if (window.Count == period) window.Dequeue(); window.Enqueue(x); return window.Average(); };
    }
    private static void Main()
    {
        var random = new Random(12345);
        var sample = random.Normal(deviation: 2).Take(5000).ToList();
        double mean = sample.Average(), sd = Math.Sqrt(sample.Select(x => (x - mean) * (x - mean)).Average());
        Console.WriteLine("mean {0:+0.000;-0.000} sd {1:F3} median {2:E2}", mean, sd, sample.OrderBy(x => x).ElementAt(sample.Count / 2));
        foreach (var bin in sample.CountBy(x => Math.Clamp((int)Math.Round(x / 2), -2, 2)).OrderBy(p => p.Key))
            Console.WriteLine($"{bin.Key,2} {new string('#', bin.Value / 100),-20} {(float)bin.Value / sample.Count,6:P1}");
        Console.WriteLine(string.Join(" ", new double[] { 1, 2, 3, 4, 5, 5, 4 }.Select(MovingAverage(3)).Select(x => Math.Round(x, 2))));
        int wins = 0;
        for (int game = 0; game < 3000; game++) wins += Convert.ToInt32(random.Next(3) != random.Next(0, 3));
        Console.WriteLine("{0:0.0%}", wins / 3000d);
    }
}

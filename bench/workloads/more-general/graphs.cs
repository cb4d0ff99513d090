// Breadth-first search and shortest paths over adjacency lists.
using System;
using System.Collections.Generic;

struct Edge
{
    public int To, Weight;
}

class Program
{
    static int Reach(List<Edge>[] graph, int start)
    {
        var seen = new HashSet<int> { start };
        var queue = new Queue<int>();
        queue.Enqueue(start);
        while (queue.Count > 0)
            foreach (Edge edge in graph[queue.Dequeue()])
                if (edge.Weight < 60 && seen.Add(edge.To)) queue.Enqueue(edge.To);
        return seen.Count;
    }

    static long Distances(List<Edge>[] graph, int start)
    {
        var distance = new Dictionary<int, int>();
        var frontier = new SortedSet<long> { start };
        long total = 0;
        while (frontier.Count > 0)
        {
            long nearest = frontier.Min;
            frontier.Remove(nearest);
            int node = (int)(nearest & 0xFFFFF), cost = (int)(nearest >> 20);
            if (distance.ContainsKey(node)) continue;
            distance[node] = cost;
            total += cost;
            foreach (Edge edge in graph[node])
                if (!distance.ContainsKey(edge.To)) frontier.Add((long)(cost + edge.Weight) << 20 | (uint)edge.To);
        }
        return total;
    }

    static void Main()
    {
        var graph = new List<Edge>[5000];
        uint state = 1;
        for (int i = 0; i < graph.Length; i++)
        {
            graph[i] = new List<Edge>();
            for (int j = 0; j < 6; j++)
            {
                state = state * 1664525 + 1013904223;
                graph[i].Add(new Edge { To = (int)(state >> 12) % graph.Length, Weight = (int)(state >> 25) % 100 });
            }
        }
        long total = 0;
        for (int i = 0; i < 800; i++) total += Reach(graph, i);
        for (int i = 0; i < 80; i++) total += Distances(graph, i);
        Console.WriteLine(total);
    }
}

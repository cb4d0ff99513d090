// A closure that keeps a megabyte alive without using it.
Func<string> summary = Reports.Summarize(1_000_000, "sum");
Console.WriteLine(summary());

static class Reports
{
    public static Func<string> Summarize(int size, string label)
    {
        var buffer = new byte[size];
        int sum = Enumerable.Range(0, size)
            .Sum(i => buffer[i]);
        return () => label + " " + sum;
    }
}

// Three lambdas over the loop's own variable, and three over a copy made on each pass.
var shared = new List<Func<int>>();
var fresh = new List<Func<int>>();
for (int i = 0; i < 3; i++)
{
    shared.Add(() => i);
}
for (int i = 0; i < 3; i++)
{
    int copy = i;
    fresh.Add(() => copy);
}
Console.WriteLine("shared: " + string.Join(" ", shared.Select(read => read())));
Console.WriteLine("fresh:  " + string.Join(" ", fresh.Select(read => read())));

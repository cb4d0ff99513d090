class Program
{
    int floor = 2;
    IEnumerable<string> Run(int[] numbers, string[] words)
    {
        int offset = 1;
        foreach (var suffix in new[] { "!", "?" })
            foreach (var line in from n in numbers
                                 where n >= floor
                                 let shifted = n + offset
                                 from w in words.Where(w => w.Length > offset)
                                 join m in numbers on w.Length equals m into matches
                                 orderby shifted descending, w
                                 group w + suffix + matches.Count(m => m > n) by shifted into g
                                 select g.Key + ":" + string.Concat(from item in g where item.Length > offset select item))
                yield return line;
    }
    static void Main() => Console.WriteLine(string.Join(" ", new Program().Run([1, 2, 3], ["a", "bb", "ccc"])));
}

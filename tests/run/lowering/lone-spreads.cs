// `[..items]` alone copies through the library, which shows in what a null throws.
void Try(Func<object> make)
{
    try { Console.WriteLine(string.Join(",", (IEnumerable<int>)make())); }
    catch (Exception error) { Console.WriteLine(error.GetType().Name); }
}

foreach (bool isNull in new[] { false, true })
{
    List<int> list = isNull ? null : [1, 2];
    int[] array = isNull ? null : [3, 4, 5];
    Try(() => (List<int>)[.. list]);
    Try(() => (List<int>)[.. array]);
    Try(() => (IList<int>)[.. array]);
    Try(() => (int[])[.. list]);
    Try(() => (int[])[.. array]);
    Try(() => (List<int>)[0, .. list]);
}

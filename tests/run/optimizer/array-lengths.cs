// A length that is no int overflows; one that only exceeds the largest array is out of memory.
foreach (long length in new[] { -1, 3, int.MaxValue, int.MaxValue + 1L, long.MaxValue })
{
    try { Console.WriteLine(new int[length].Length); }
    catch (Exception e) { Console.WriteLine(e.GetType().Name); }
}

// Walking a delegate's parts without an array, and cutting an asynchronous sequence.
Func<int> one = () => 1, two = () => 2;
foreach (Func<int> whole in new[] { null, one, one + two + one })
{
    foreach (Func<int> part in Delegate.EnumerateInvocationList(whole))
        Console.Write(part());
    Console.WriteLine(".");
}
await foreach (int[] chunk in AsyncEnumerable.Range(1, 5).Chunk(2))
    Console.WriteLine(string.Join(",", chunk));

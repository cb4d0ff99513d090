// Searches and fills work in groups, so every length and place around a group's size is tried.
int wrong = 0;
for (int length = 1; length < 80; length += length < 36 ? 1 : 7)
{
    var numbers = new int[length];
    Array.Fill(numbers, 7);
    wrong += numbers.Count(number => number != 7);
    for (int place = 0; place < length; place++)
    {
        int[] marked = [.. numbers];
        marked[place] = 8;
        string plain = new('a', length), text = plain.Remove(place, 1).Insert(place, "b");
        if (marked.ToList().IndexOf(8) != place || marked.SequenceEqual(numbers) || text.IndexOf('b') != place ||
            text.IndexOf("ab", StringComparison.Ordinal) != place - 1 || string.CompareOrdinal(text, plain) != 1 || text.StartsWith(plain))
            wrong++;
    }
}
Console.WriteLine(wrong);
Console.WriteLine($"{string.CompareOrdinal("a", "")} {StringComparer.Ordinal.Compare("", "b")} {StringComparer.InvariantCulture.Compare("a", "")}");
Console.WriteLine($"{double.Clamp(-0.0, 0, 1)} {new KeyNotFoundException().HResult} {new OperationCanceledException().HResult}");

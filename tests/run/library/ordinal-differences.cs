// The size of an ordinal comparison, where one string starts the other.
string[] texts = [.. Enumerable.Range(0, 30).Select(length => new string('b', length))];
foreach (string left in texts)
    Console.WriteLine(string.Join(" ", texts.Take(16).Append(texts[^1]).Select(right => string.CompareOrdinal(left, right))));

Span<int> s = [3, 1, 2, 1]; ReadOnlySpan<char> t = "  a,b;c  "; int[] keys = { 2, 1 }; string[] items = { "two", "one" };
s.Sort(); s[..2].Reverse(); s.Replace(3, 4); keys.AsSpan().Sort(items.AsSpan());
Console.WriteLine($"{s.IndexOf(2)} {s.LastIndexOf(1)} {s.Contains(4)} {s.Count(1)} {s.BinarySearch(4)} {s.StartsWith([1, 1])} {s.EndsWith(4)} {s.SequenceEqual([1, 1, 2, 4])} {items[0]}");
Console.WriteLine($"[{t.Trim()}] [{t.TrimStart(' ')}] [{t.Trim(" c")}] [{t.Trim("")}] {t.IndexOfAny(',', ';')} {t.IndexOf("b;")} {t.Contains("B", StringComparison.OrdinalIgnoreCase)} {t.IsWhiteSpace()} {"a".AsSpan().SequenceCompareTo("abc")} {"hello".AsMemory(1, 2)} {"hello".AsSpan(^2)}");
try { "x".AsSpan(2); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
try { keys.AsSpan(3); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
Console.WriteLine($"{StringComparer.OrdinalIgnoreCase.Compare("a", "B")} {StringComparer.Ordinal.Compare("a", "B")} {StringComparer.InvariantCultureIgnoreCase.Equals("a", "A")} {StringComparer.Ordinal.Compare(null, "")} {StringComparer.InvariantCulture.Compare("a", "C")}");

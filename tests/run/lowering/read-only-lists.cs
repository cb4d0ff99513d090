using System.Collections;

long before = GC.GetAllocatedBytesForCurrentThread();
IEnumerable<int> one = [args.Length];
Console.WriteLine(GC.GetAllocatedBytesForCurrentThread() - before);
IReadOnlyList<string> word = ["a"], words = ["a", "b"];
IEnumerable<long> spread = [.. one.Where(n => n == 0), 2];
Console.WriteLine($"{word}\n{words}\n{spread}\n{one.GetEnumerator()}");
Console.WriteLine($"{word[0]} {word.Contains("a")} {word.ToList().Count} {((IList)word).IndexOf("b")}");
try { ((IList<string>)word).Add(""); } catch (NotSupportedException e) { Console.WriteLine(e.Message); }
try { _ = word[1]; } catch (IndexOutOfRangeException e) { Console.WriteLine(e.Message); }

class Enumerator;

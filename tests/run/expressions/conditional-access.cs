// ?. and ?[] evaluate their receiver once and skip the rest of the chain.
Node none = null, one = new Node { Next = new Node { Value = 2 }, Items = [5] };
Console.WriteLine($"{none?.Next.Next.Value}|{one?.Next?.Value}|{one.Next?.Next?.Value ?? -1}|{one?.Items?[0]}|{none?.Items[^1]}|{one?.Maybe}|{one?.Items[..1].Length}");
none?.Act(); one?.Next.Act(); one.Callback?.Invoke();
none?.Value = Loud(); one?.Value = Loud(); one?.Next?.Value += 5; one?.Items?[0] *= 2;
one?.Callback += () => Console.WriteLine("called");
one.Callback?.Invoke();
Console.WriteLine($"{one.Value} {one.Next.Value} {one.Items[0]} {(none?.Value).HasValue} {none?.Value > 0} {one?.ToString()?.Length.ToString()} {none?.Twice()}");
(int A, string B)? pair = (1, "b");
Console.WriteLine(pair?.B.Length + pair?.A + " " + one?.Pick(none?.Value)?.CompareTo(1));
string text = null;
text ??= "first"; text ??= "second";
List<int> list = null;
(list ??= new()).Add(1);
Console.WriteLine(text + list.Count + (null ?? "n") + (text as object ?? 1));
static int Loud() { Console.WriteLine("evaluated"); return 9; }
class Node { public Node Next; public int Value; public int? Maybe => null; public int[] Items; public Action Callback; public void Act() => Console.WriteLine("act"); public int? Pick(int? x) => x ?? 3; }
static class E { public static int Twice(this Node n) => n.Value * 2; }

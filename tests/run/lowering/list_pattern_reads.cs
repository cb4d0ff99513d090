// Patterns in one test share the length, each element and each slice.
object[] inputs = [new Row(), new Row(1), new Row(1, 2), new Row(3, 2, 1), new Row(5, 6, 7, 8)];
foreach (Row row in inputs)
{
    Console.WriteLine(row switch { [] => "empty", [0] => "zero", [0, _] => "zero first", [var x] => $"one {x}", [_, 9, ..] => "nine", _ => "other" });
    Console.WriteLine(row switch { [.., 0] => "zero", [.., 1] => "one", [.., 9, _] => "nine", [.., var y] => $"last {y}", _ => "other" });
    Console.WriteLine(row switch { { Count: 9 } => "nine", [_, .. [0, ..]] => "zero", [_, .. var rest] => $"rest {rest.Count}", _ => "other" });
    Console.WriteLine(row is [0, ..] or [1, ..] or [3, ..]);
    Console.WriteLine(row is [..]);
    Console.WriteLine(row is [.. var all] ? all.Count : -1);
    Console.WriteLine(row switch { [0, ..] => "a", [.., 0] => "b", [.., 2] => "c", _ => "other" });
    Console.WriteLine(new Indexed() switch { [0, ..] => "a", [2, ..] => "b", [.., 0] => "c", [.., 3] => "d", [_, .. 0] => "e", [_, .. 1] => "f", _ => "other" });
}

class Row(params int[] items)
{
    public int Count { get { Console.Write("Count "); return items.Length; } }
    public int this[int i] { get { Console.Write($"[{i}] "); return items[i]; } }
    public Row Slice(int start, int length) { Console.Write($"Slice({start},{length}) "); return new(items[start..(start + length)]); }
}

class Indexed
{
    public int Length { get { Console.Write("Length "); return 3; } }
    public int this[Index i] { get { Console.Write($"[{i}] "); return 1; } }
    public int this[Range r] { get { Console.Write($"[{r}] "); return 1; } }
}

// ArrayList.GetRange, ConditionalWeakTable, GC.GetGeneration, Type.GetType and [ThreadStatic].
using System.Collections;
using System.Runtime.CompilerServices;

static void Show(ArrayList list) => Console.WriteLine(string.Join(",", list.ToArray()));
static void Try(Action action) { try { action(); } catch (Exception e) { Console.WriteLine($"{e.GetType().Name}: {e.Message}"); } }

ArrayList all = [9, 5, 3, 8, 1, 7], part = all.GetRange(1, 4);
part.Sort(); Show(all);
Console.WriteLine($"{part.Count} {part.BinarySearch(5)} {part.BinarySearch(4)} {part.IndexOf(8)} {part.Contains(9)} {part.Add(2)}");
part[0] = 0; part.Remove(3); part.Reverse(); Show(all);
part.GetRange(1, 2).Clear(); Show(part); Show(new ArrayList(part));
foreach (int item in part) Console.WriteLine(item);
Try(() => all.GetRange(3, 9));
Try(() => _ = part[2]);
Try(part.TrimToSize);
all.Add(4);
Try(() => _ = part.Count);

var table = new ConditionalWeakTable<object, List<int>>();
string first = new('a', 2), second = new('a', 2);
table.GetOrCreateValue(first).Add(1);
Console.WriteLine($"{table.TryGetValue(second, out _)} {table.GetValue(first, _ => []).Count} {table.TryAdd(second, [])}");
Try(() => table.Add(first, []));
table.AddOrUpdate(first, [1, 2]);
Fill(table);
GC.Collect();
Console.WriteLine(string.Join(" ", table.Select(pair => $"{pair.Key}:{pair.Value.Count}")));
Fill(table);
Console.WriteLine($"{table.Remove(first)} {table.Remove(first)} {table.Remove(second)}");

object aging = new();
for (int i = 0; i < 4; i++, GC.Collect()) Console.WriteLine(GC.GetGeneration(aging));

foreach (string name in (string[])["System.Int32", "int", "", "Outer", "outer", "Outer+Inner", "Outer.Inner", "System.String[][,]", "System.Collections.Generic.List`1"])
    Console.WriteLine(Type.GetType(name)?.ToString() ?? "null");
try { Type.GetType("Absent", true); } catch (TypeLoadException) { Console.WriteLine("absent"); }

Outer.Mine = 1;
var thread = new Thread(() => Console.WriteLine(Outer.Mine++));
thread.Start(); thread.Join();
Console.WriteLine(Outer.Mine);

[MethodImpl(MethodImplOptions.NoInlining)]
static void Fill(ConditionalWeakTable<object, List<int>> table) { for (int i = 0; i < 100; i++) table.Add(new object(), [i]); }

class Outer { [ThreadStatic] public static int Mine; class Inner { } }

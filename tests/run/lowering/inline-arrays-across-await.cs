using System.Runtime.CompilerServices;

Four numbers = default;
var holder = new Holder();
numbers[await Later(1)] = await Later(5);
numbers[await Later(1)] += 2;
holder.Pairs[1].Item1 = await Later(4);
Console.WriteLine($"{numbers[1]} {holder.Pairs[1]}");
int outside = 9;
try { numbers[outside] = await Later(7); } catch (IndexOutOfRangeException) { Console.WriteLine("outside"); }

static async Task<int> Later(int value)
{
    Console.WriteLine($"later {value}");
    await Task.Yield();
    return value;
}

[InlineArray(4)] struct Four { int first; }
[InlineArray(2)] struct TwoPairs { (int, int) first; }
class Holder { public TwoPairs Pairs; }

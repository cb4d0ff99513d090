// Backtracking with bit masks, local functions and goto.
const string puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
var cells = puzzle.Select(c => c == '.' ? (byte)0 : (byte)(c - '0')).ToArray();
Span<ushort> seen = stackalloc ushort[27];
for (int i = 0; i < 81; i++) if (cells[i] is > 0 and var digit) Toggle(seen, i, digit);
Console.WriteLine(Solve(seen, 0) ? string.Join(Environment.NewLine, cells.Chunk(9).Select(string.Concat<byte>)) : "none");

static (int, int, int) Units(int i) => (i / 9, 9 + i % 9, 18 + i / 27 * 3 + i % 9 / 3);
static void Toggle(Span<ushort> seen, int i, int digit)
{
    var (row, column, box) = Units(i);
    foreach (int unit in (ReadOnlySpan<int>)[row, column, box]) seen[unit] ^= (ushort)(1 << digit);
}
bool Solve(Span<ushort> seen, int i)
{
next:
    if (i == cells.Length) return true;
    if (cells[i] != 0) { i++; goto next; }
    var (row, column, box) = Units(i);
    for (int free = ~(seen[row] | seen[column] | seen[box]) & 0x3FE; free != 0; free &= free - 1)
    {
        Toggle(seen, i, cells[i] = (byte)System.Numerics.BitOperations.TrailingZeroCount(free));
        if (Solve(seen, i + 1)) return true;
        Toggle(seen, i, cells[i]);
    }
    return (cells[i] = 0) != 0;
}

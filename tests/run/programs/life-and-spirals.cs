// A query spread into a set, and tuple swaps in a loop.
using System.Text;
HashSet<(int X, int Y)> cells = [(1, 0), (2, 1), (0, 2), (1, 2), (2, 2)];
int[] steps = [-1, 0, 1];
for (int generation = 0; generation < 4; generation++)
    cells = [.. from c in cells from dx in steps from dy in steps where (dx, dy) != (0, 0)
                group c by (c.X + dx, c.Y + dy) into g
                where g.Count() is 3 || g.Count() == 2 && cells.Contains(g.Key) select g.Key];
var picture = new StringBuilder();
for (int y = 0; y < 4; y++, picture.Append('\n'))
    for (int x = 0; x < 4; x++) picture.Append(cells.Contains((x, y)) ? '#' : '.');
Console.Write(picture);
const int N = 4;
var grid = new int?[N][];
for (int i = 0; i < N;) grid[i++] = new int?[N];
var (row, col, dr, dc) = (0, 0, 0, 1);
for (int n = 0; n < N * N; n++, row += dr, col += dc)
{
    grid[row][col] = n;
    if (grid.ElementAtOrDefault(row + dr) is not { } line || (uint)(col + dc) >= N || line[col + dc].HasValue) (dr, dc) = (dc, -dr);
}
Array.ForEach(grid, r => Console.WriteLine(string.Join("", Array.ConvertAll(r, v => $"{v,3}"))));

class Program
{
    static IEnumerable<int[]> Queens(int n)
    {
        var rows = new int[n];
        bool Safe(int column) => !Enumerable.Range(0, column).Any(c => rows[c] == rows[column] || Math.Abs(rows[c] - rows[column]) == column - c);
        IEnumerable<int[]> Place(int column)
        {
            if (column == n) { yield return [.. rows]; yield break; }
            for (rows[column] = 0; rows[column] < n; rows[column]++)
                if (Safe(column)) foreach (var solution in Place(column + 1)) yield return solution;
        }
        return Place(0);
    }
    static int Islands(string[] map)
    {
        var seen = new bool[map.Length, map[0].Length];
        int count = 0, largest = 0;
        for (int y = 0; y < map.Length; y++)
            for (int x = 0; x < map[y].Length; x++)
            {
                int size = 0;
                void Fill(int r, int c) { if (r < 0 || c < 0 || r >= map.Length || c >= map[r].Length || map[r][c] != '#' || seen[r, c]) return; seen[r, c] = true; largest = Math.Max(largest, ++size); foreach (var (dr, dc) in (ReadOnlySpan<(int, int)>)[(0, 1), (1, 0), (0, -1), (-1, 0)]) Fill(r + dr, c + dc); }
                Fill(y, x);
                if (size > 0) count++;
            }
        return count * 100 + largest;
    }
    static void Main() => Console.WriteLine(string.Join(" ", Queens(6).Select(q => string.Concat(q))) + " " + Islands(["##..#", ".#..#", "..#.."]));
}

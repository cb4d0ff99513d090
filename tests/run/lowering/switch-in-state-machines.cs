class Program
{
    static IEnumerable<string> Steps(object[] items)
    {
        foreach (var item in items)
            switch (item)
            {
                case int n when n > 1: yield return "big"; yield return "" + n; goto case null;
                case string { Length: var length } s: int shared = length; yield return s; yield return "" + shared; break;
                case null: shared = -1; yield return "null"; yield return "" + shared; continue;
                default: yield break;
            }
    }
    static async Task<int> Pick(int n) => n switch { 0 => await Task.FromResult(1), > 0 when await Task.FromResult(n > 5) => throw new Exception("big"), _ => n + await Pick(n - 1) };
    static void Main() => Console.WriteLine(string.Join(" ", Steps([2, "ab", null, 1, 3])) + Pick(3).Result + Pick(9).Exception.InnerException.Message);
}

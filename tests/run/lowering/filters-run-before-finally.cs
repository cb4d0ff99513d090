class Program
{
    static bool Note(Func<string> f) { Console.Write(f() + " "); return false; }
    static IEnumerable<int> Source() { try { yield return 1; throw new Exception("e"); } finally { Console.Write("disposed "); } }
    static async Task Later() { try { await Task.Yield(); throw new Exception("a"); } catch (Exception e) when (Note(() => e.Message)) { } finally { Console.Write("finally "); } }
    static void Main()
    {
        int round = 0;
        try { foreach (int n in Source()) round++; } catch (Exception e) when (Note(() => e.Message + round++)) { } catch { Console.WriteLine(round); }
        try { Later().Wait(); } catch (AggregateException) { Console.WriteLine("caught"); }
    }
}

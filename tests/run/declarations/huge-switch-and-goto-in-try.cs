class Program
{
    static IEnumerable<int> Count() { int i = 0; top: try { try { yield return i; if (++i < 2) goto top; } finally { Console.Write("f"); } } finally { Console.Write("g"); } }
    static int Loop() { int n = 0; while (true) { try { try { if (n++ == 2) break; continue; } catch { } } finally { n += 0; } } do { try { return n; } finally { n = -1; } } while (false); }
    static int Never(int x) { for (;;) { if (x > 3) return x; x++; } }
    static int Thrower() { try { throw new Exception(); } catch when (Never(0) > 1) { try { throw; } catch { return 1; } } finally { } }
    static void Main() { foreach (var x in Count()) Console.Write(x); Console.WriteLine(" " + Loop() + Thrower()); goto end; Console.WriteLine("dead"); try { } finally { } end: ; }
}

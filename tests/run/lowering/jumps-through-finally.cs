class Program
{
    static int Run(int mode)
    {
        var log = new List<Func<int>>();
        for (int i = 0; i < 2; i++)
        {
            int copy = i;
            try
            {
                switch (mode)
                {
                    case 0: continue;
                    case 1: goto done;
                    case 2: lock (log) { foreach (char c in "ab") using (new StringWriter()) return c + copy; } break;
                    case 3: try { throw new Exception(); } catch when (Filter(() => copy++)) { goto case 0; }
                    default: break;
                }
            }
            finally { log.Add(() => copy); Console.Write("f" + copy); }
        }
    done:
        return log.Count;
    }
    static bool Filter(Func<int> f) => f() >= 0;
    static IEnumerable<int> Jumps()
    {
        int n = 0;
    top:
        try { try { yield return n; if (++n < 2) goto top; } finally { Console.Write("in"); } yield return -1; }
        finally { try { Console.Write("out"); } finally { Console.Write("! "); } }
    }
    static void Main()
    {
        for (int mode = 0; mode < 5; mode++) Console.WriteLine(" " + Run(mode));
        foreach (int n in Jumps()) Console.Write(n);
        foreach (int n in Jumps()) break;
        Console.WriteLine();
    }
}

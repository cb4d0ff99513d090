class Program
{
    static async Task<int> Step(string name, int value = 0) { await Task.Yield(); Console.Write(name + " "); return value; }
    static async Task<int> Run(int mode)
    {
        var late = new List<Func<string>>();
        for (int i = 0; i < 3; i++)
        {
            try
            {
                try
                {
                    if (mode == 1 && i == 0) continue;
                    if (mode == 2) break;
                    if (mode == 3) return await Step("ret", 30) + i;
                    if (mode >= 4) throw new InvalidOperationException("m" + mode);
                    await Step("body");
                }
                catch (InvalidOperationException e) when (mode < 6)
                {
                    late.Add(() => e.Message + i);
                    await Step("catch");
                    if (mode == 5) throw;
                    goto done;
                }
                catch (ArgumentException) { Console.Write("never"); }
                finally { await Step("inner"); }
            }
            finally { Console.Write("outer "); }
        }
    done:
        foreach (var f in late) Console.Write(f() + " ");
        return -1;
    }
    static async Task Main()
    {
        for (int mode = 0; mode < 7; mode++)
            try { Console.WriteLine(await Run(mode)); }
            catch { await Step("lost"); Console.WriteLine(); }
    }
}

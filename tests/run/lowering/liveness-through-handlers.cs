class Program
{
    static async Task<string> Run(bool fail)
    {
        string before = "before", changed = "old";
        int onlyInFilter = 1, onlyInFinally = 2;
        await Task.Yield();
        try { if (fail) throw new Exception(); changed = "new"; }
        catch when (onlyInFilter == 1) { before += changed; }
        finally { Console.Write(onlyInFinally); }
        int conditional = 7;
        await Task.Yield();
        if (fail && (conditional = 8) > 0) Console.Write("set");
        _ = fail ? 0 : conditional = conditional + 1;
        string maybe = "kept";
        await Task.Yield();
        (fail ? null : before)?.Contains(maybe = "replaced");
        int outward = 3;
        await Task.Yield();
        try { Throw(out outward); } catch { }
        return before + changed + conditional + maybe + outward;
    }
    static void Throw(out int x) => throw new Exception();
    static void Main() => Console.WriteLine(Run(true).Result + Run(false).Result);
}

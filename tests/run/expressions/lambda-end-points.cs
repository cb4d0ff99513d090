// A lambda with no `return` converts to a Func only if control cannot reach its end.
using System;

static class Program
{
    static bool flag;
    static int number;

    static void Kind(Func<int> lambda) => Console.WriteLine("never ends");
    static void Kind(Action lambda) => Console.WriteLine("can end");

    static void Main()
    {
        Kind(() => { while (true) { } });
        Kind(() => { while (true) { if (flag) break; } });
        Kind(() => { while (flag) { throw new Exception(); } });
        Kind(() => { for (;;) { continue; } });
        Kind(() => { do { throw new Exception(); } while (flag); });
        Kind(() => { do { continue; } while (flag); });
        Kind(() => { if (flag) throw new Exception(); else if (number > 0) throw new Exception(); else while (true) { } });
        Kind(() => { if (flag) throw new Exception(); });
        Kind(() => { if (true) throw new Exception(); });
        Kind(() => { again: goto again; });
        Kind(() => { goto later; earlier: goto last; later: goto earlier; last: ; });
        Kind(() => { switch (number) { case 1: throw new Exception(); default: throw new Exception(); } });
        Kind(() => { switch (number) { case 1: throw new Exception(); } });
        Kind(() => { switch (number) { case 1: break; default: throw new Exception(); } });
        Kind(() => { switch (number) { case var any: throw new Exception(); } });
        Kind(() => { foreach (char c in "x") throw new Exception(); });
        Kind(() => { lock ("x") throw new Exception(); });
        Kind(() => { try { throw new Exception(); } catch { } });
        Kind(() => { try { throw new Exception(); } catch { throw; } });
        Kind(() => { try { } finally { throw new Exception(); } });
    }
}

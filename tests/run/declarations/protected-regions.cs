class Failure<T> : Exception { }
class Program
{
    static int depth;
    static bool Log(string s) { Console.WriteLine(s); return false; }
    static int Nested()
    {
        for (int i = 0; ; i++)
            try
            {
                try { if (i == 0) continue; if (i == 1) throw new Failure<int>(); return i; }
                catch (Failure<string>) { return -1; }
                catch (Exception e) when (Log("filter " + e.GetType().Name)) { return -2; }
                finally { Log("inner " + i); }
            }
            catch when (i == 1) { Log("caught"); }
            finally { try { Log("outer " + i); } finally { depth++; } }
    }
    static string Catch<T>(Action a) where T : Exception
    {
        try { a(); return "none"; }
        catch (T e) when (e.Message != "skip") { return "filtered " + e.GetType().Name; }
        catch (T) { return "plain"; }
    }
    static ref int Pick(int[] a) { try { return ref a[1]; } finally { a[0]++; } }
    static void Main()
    {
        Console.WriteLine(Nested() + " " + depth);
        Console.WriteLine(Catch<ArgumentException>(() => throw new ArgumentNullException()));
        Console.WriteLine(Catch<Exception>(() => throw new Exception("skip")));
        int[] a = { 0, 0 }; Pick(a) = 5;
        int n = 0;
    again:
        try
        {
            switch (n++) { case 0: case 1: goto again; case 2: break; case 3: goto done; case 4: return; }
        }
        finally { Console.Write(n); }
        goto again;
    done:
        Console.WriteLine(" " + a[0] + a[1]);
    }
}

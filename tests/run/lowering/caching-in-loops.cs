// Whether a delegate made in a loop is the same object on each pass.
class Program
{
    static object last;
    int field = 1;
    static int Note(Func<int> f) { Console.Write(ReferenceEquals(last, f) ? "same " : "new "); last = f; return f(); }
    static int[] Source(Func<int> f) => new[] { Note(f), 2 };
    static void While(int outer) { while (outer++ < 3) Note(() => outer); }
    static void WhileWithLocal(int outer) { while (outer++ < 3) { int other = 1; Note(() => outer); total += other; } }
    static void Do(int outer) { do Note(() => outer); while (outer++ < 2); }
    static void For(int outer) { for (int i = 0; i < 3; i++) Note(() => outer); }
    static void ForBare(int outer) { for (; outer < 3; outer++) Note(() => outer); }
    static void ForVariable() { for (int i = 0; i < 3; i++) { int k = i; Note(() => i); total += k; } }
    static void Foreach(int outer) { foreach (int x in Source(() => outer)) Note(() => outer); }
    static void Goto(int outer) { again: { int k = 1; Note(() => outer); total += k; } if (outer++ < 2) goto again; }
    static void InLambda(int outer) { Action a = () => Note(() => outer); a(); a(); }
    static void InAnonymousMethod(int outer) { Action a = delegate { Note(() => outer); }; a(); a(); }
    static void InLocalFunction(int outer) { void A() => Note(() => outer); A(); A(); }
    static void InQuery(int outer) { total += (from x in new[] { 1, 2 } select Note(() => outer)).Sum(); }
    static void Nested() { for (int i = 0; i < 2; i++) { int copy = i; for (int j = 0; j < 2; j++) Note(() => copy); } }
    static void Generic(int outer) { void G<T>() { for (int i = 0; i < 2; i++) Note(() => outer + (default(T) == null ? 1 : 0)); } G<int>(); }
    static void GenericStatic() { void G<T>() { for (int i = 0; i < 2; i++) Note(() => 1); } G<int>(); }
    void This() { for (int i = 0; i < 2; i++) Note(() => field); }
    void ThisAndLocal(int outer) { Note(() => outer); for (int i = 0; i < 2; i++) Note(() => field); }
    static int total;
    static void Main()
    {
        foreach (Action<int> test in new Action<int>[] { While, WhileWithLocal, Do, For, ForBare, Foreach, Goto, InLambda, InAnonymousMethod, InLocalFunction, InQuery, Generic, new Program().ThisAndLocal })
        { test(0); Console.WriteLine(); }
        ForVariable(); Nested(); GenericStatic(); new Program().This();
        Console.WriteLine(total);
    }
}

// Closures in a finally, in loops that can end early, and in another object's field. Model-labelled.
class Detours
{
    static readonly List<Func<int>> Kept = [];
    bool enabled = true;
    int level;

    static void Main() { }

    static int Call(Func<int> read) => read();

    void SometimesInFinally(int a)
    {
        try { level++; }
        finally { if (enabled) Call(() => a); } // hazard: early-environment
    }

    void BeforeTheTry(int a)
    {
        if (enabled)
            return;
        try { level++; }
        finally { Call(() => a); } // hazard: early-environment
    }

    int EveryExit(int a)
    {
        try { if (enabled) return 1; }
        finally { Call(() => a); } // hazard: not early-environment
        return 0;
    }

    int ExitsStayApart(int a)
    {
        try { if (enabled) return Call(() => a); } // hazard: not early-environment
        finally { if (level > 0) Call(() => -a); } // hazard: not early-environment
        return Call(() => a + 1); // hazard: not early-environment
    }

    void FinallyInFinally(int a)
    {
        try { level++; }
        finally
        {
            try { level--; }
            finally { Call(() => a); } // hazard: not early-environment
        }
    }

    async Task AwaitedTry(int a)
    {
        try { await Task.Yield(); }
        finally { Call(() => a); } // hazard: not early-environment, not allocates-in-loop
    }

    IEnumerable<int> YieldingTry(int a)
    {
        try { yield return 1; }
        finally { Call(() => a); } // hazard: not early-environment, not allocates-in-loop
    }

    IEnumerable<int> YieldingTryInLoop()
    {
        for (int i = 0; i < 3; i++)
            try { yield return 1; }
            finally { Kept.Add(() => i); } // hazard: shared-loop-variable, not early-environment
    }

    async Task AwaitedTryInLoop()
    {
        for (int i = 0; i < 3; i++)
            try { await Task.Yield(); }
            finally { Kept.Add(() => i); } // hazard: shared-loop-variable, not early-environment
    }

    void FinallyInLoop()
    {
        for (int i = 0; i < 3; i++)
            try { level++; }
            finally { Kept.Add(() => i); } // hazard: shared-loop-variable, not early-environment
        for (int i = 0; i < 3; i++)
            try { level++; }
            finally
            {
                Call(GetHashCode); // hazard: allocates-in-loop
                if (enabled)
                    Call(GetHashCode); // hazard: not allocates-in-loop
            }
    }

    void LoopInTry()
    {
        try { do level++; while (level < 3); }
        finally { Call(GetHashCode); } // hazard: not allocates-in-loop
    }

    static Func<int> StoredByFinally(int[] items, int id)
    {
        Func<int> read = Kept[0];
        try { Call(() => items.Length); }
        finally { if (id > 0) read = () => id; } // hazard: unused-capture
        return read;
    }

    void BreakFromDo(int a)
    {
        do
        {
            if (enabled)
                break;
            Call(() => a); // hazard: early-environment
        } while (level++ < 3);
    }

    void ReturnFromForever(int a)
    {
        while (true)
        {
            if (level++ > 3)
                return;
            Call(() => a); // hazard: early-environment
        }
    }

    void ExitComesLater(int a)
    {
        do
        {
            Call(() => a); // hazard: not early-environment
            if (enabled)
                break;
        } while (level++ < 3);
    }

    void WhileInDo(int a)
    {
        do
            while (level++ < 3)
                Call(() => a); // hazard: not early-environment
        while (enabled);
    }

    class Box(Func<int> first = null)
    {
        public Func<int> Read = first, Other;

        public Func<int> Property { get; set; }

        public void Publish() => Kept.Add(Read);
    }

    void ReadBack()
    {
        var box = new Box();
        box.Read = () => level; // hazard: keeps-this
        Kept.Add(box.Read);
    }

    void ReadBackFromArgument(Box box)
    {
        box.Property = () => level; // hazard: keeps-this
        Kept.Add(box.Property);
    }

    void ReadByItsOwner() => new Box(() => level).Publish(); // hazard: keeps-this

    static Func<int> Returned(int[] items, int id)
    {
        Call(() => items.Length);
        var box = new Box { Read = () => id }; // hazard: unused-capture
        return box.Read;
    }

    void ReadBackInLoop()
    {
        for (int i = 0; i < 3; i++)
        {
            var box = new Box(() => i); // hazard: shared-loop-variable
            Kept.Add(box.Read);
        }
    }

    void NotTheOneRead(Box given)
    {
        var box = new Box();
        box.Other = () => level; // hazard: not keeps-this
        Kept.Add(box.Read);
        Kept.Add(given.Other);
        box.Other();
    }

    void ReadBeforeOrReplaced(Box box)
    {
        Kept.Add(box.Read);
        box.Read = () => level; // hazard: not keeps-this
        box.Read = Kept[0];
        Kept.Add(box.Read);
    }

    static void Wrapped(Box box)
    {
        var before = box.Read;
        box.Read = () => before() + 1; // hazard: not cycle
    }
}

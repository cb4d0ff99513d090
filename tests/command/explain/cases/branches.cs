// Where environments and delegates are allocated, under each kind of branch and loop.
class Branches
{
    readonly List<int> items = [1, 2];
    readonly Dictionary<int, Func<int>> cache = [];
    readonly object gate = new();
    bool enabled;

    static int Call(Func<int> read) => read();

    static void Fail() => throw new InvalidOperationException();

    int Switched(int kind, int a) => kind switch
    {
        0 => 0,
        _ => Call(() => a), // hazard: early-environment
    };

    int SwitchedAll(int kind, int a) => kind switch
    {
        0 => Call(() => -a), // hazard: not early-environment
        1 => Call(() => a), // hazard: not early-environment
        _ => throw new ArgumentException(),
    };

    int Exhaustive(bool kind, int a) => kind switch
    {
        true => Call(() => -a), // hazard: not early-environment
        false => Call(() => a), // hazard: not early-environment
    };

    int Unmatched(int kind, int a) => kind switch
    {
        0 => Call(() => -a), // hazard: not early-environment
        1 => Call(() => a), // hazard: not early-environment
    };

    int Section(int kind)
    {
        switch (kind)
        {
            case 0:
                int twice = kind * 2;
                return Call(() => twice); // hazard: early-environment
            default:
                return 0;
        }
    }

    int SectionInBlock(int kind)
    {
        switch (kind)
        {
            case 0:
            {
                int twice = kind * 2;
                return Call(() => twice); // hazard: not early-environment
            }
            default:
                return 0;
        }
    }

    bool ShortCircuit(int a) => enabled && items.Any(n => n == a); // hazard: early-environment

    bool FirstOperand(int a) => items.Any(n => n == a) && enabled; // hazard: not early-environment

    int Pattern(object value)
    {
        if (value is string text)
            return Call(() => text.Length); // hazard: early-environment
        return 0;
    }

    int Helper(string text)
    {
        ArgumentNullException.ThrowIfNull(text);
        if (text.Length == 0)
        {
            Fail();
            return 0;
        }
        return Call(() => text.Length); // hazard: not early-environment
    }

    int InCatch(int a)
    {
        try { return items[a]; }
        catch (ArgumentException) { return Call(() => a); } // hazard: early-environment
    }

    int CaughtOnly(int a)
    {
        try { return items[a]; }
        catch (ArgumentException error) { return Call(() => error.HResult); } // hazard: not early-environment
    }

    int Locked(int a)
    {
        lock (gate)
            using (new StringWriter())
                return Call(() => a); // hazard: not early-environment
    }

    int AfterLoop(int a)
    {
        foreach (int item in items)
            if (item == a)
                return 0;
        return Call(() => a); // hazard: early-environment
    }

    void ForeverAfter(int a)
    {
        for (;;)
        {
            Call(() => a); // hazard: not early-environment
            if (enabled)
                break;
        }
    }

    void WhileBoth(int a)
    {
        while (enabled && a > 0 || items.Count > 9)
            a -= Call(() => a); // hazard: not early-environment, allocates-in-loop
    }

    async Task Streamed(IAsyncEnumerable<int> stream, int a)
    {
        await foreach (int item in stream)
            Call(() => a + item); // hazard: not early-environment, allocates-in-loop
    }

    async Task AwaitedTest(int a)
    {
        while (await Task.FromResult(enabled))
            Call(() => a++); // hazard: not early-environment
    }

    async Task AwaitInFinally(int a)
    {
        try { await Task.Yield(); }
        finally { await Task.Yield(); }
        Call(() => a); // hazard: not early-environment
    }

    async Task<int> ReturnInAwaitUsing(IAsyncDisposable resource, int a)
    {
        await using (resource)
            return Call(() => a); // hazard: not early-environment
    }

    async Task AwaitInCatch(int a)
    {
        try { Call(() => a); } // hazard: not early-environment
        catch (Exception) { await Task.Yield(); }
    }

    async Task MadeInAwaitingCatch(int a)
    {
        try { await Task.Yield(); }
        catch (Exception) { await Task.Run(() => a); } // hazard: early-environment
    }

    IEnumerable<int> Broken(int a)
    {
        if (enabled)
            yield break;
        yield return Call(() => a); // hazard: early-environment
    }

    IEnumerable<int> Guarded(int a)
    {
        try
        {
            yield return 1;
            yield return Call(() => a); // hazard: not early-environment, not allocates-in-loop
        }
        finally { enabled = false; }
    }

    IEnumerable<int> Checked(int a)
    {
        if (a < 0)
            return [];
        return Iterate();
        IEnumerable<int> Iterate()
        {
            yield return Call(() => a); // hazard: early-environment
        }
    }

    Func<int, int> InLambda() =>
        n => n < 0 ? 0 :
            Call(() => n); // hazard: early-environment

    Func<int, int> OuterVariable(int a) =>
        n => n < 0 ? 0 : // hazard: not early-environment
            Call(() => a); // hazard: not early-environment

    int Logged(int a)
    {
        Trace(() => a); // hazard: not early-environment
        return a;
    }

    void Trace(Func<int> read)
    {
        if (enabled)
            Call(read);
    }

    int Twice(int a, int b)
    {
        int first = Call(() => a); // hazard: not early-environment
        return enabled ? first : Call(() => b); // hazard: not early-environment
    }

    void Passes(int a, int[] numbers)
    {
        foreach (int n in numbers)
            if (n > 0)
                Call(() => n); // hazard: allocates-in-loop, early-environment
        foreach (int n in numbers)
            if (n > 0)
                Call(GetHashCode); // hazard: not allocates-in-loop
        foreach (int n in numbers)
        {
            if (n < 0)
                throw new ArgumentException();
            Call(GetHashCode); // hazard: allocates-in-loop
        }
        foreach (int n in numbers)
        {
            if (n < 0)
                continue;
            Call(GetHashCode); // hazard: not allocates-in-loop
        }
        foreach (int n in numbers)
        {
            if (n < 0)
                break;
            Call(GetHashCode); // hazard: allocates-in-loop
        }
        foreach (int n in numbers)
        {
            Call(new Func<int>(Environment.TickCount.GetHashCode)); // hazard: allocates-in-loop
            Call(new Func<int>(One)); // hazard: allocates-in-loop
            Call(One); // hazard: not allocates-in-loop
            Call(static () => 1); // hazard: not allocates-in-loop
        }
        while (items.Exists(n => n == items.Count)) // hazard: allocates-in-loop
            items.Add(0);
        for (int i = items.FindIndex(n => n == items.Count); i < 3; i++) // hazard: not allocates-in-loop
            items.Add(0);
        Array.ForEach(numbers, n => // hazard: not allocates-in-loop
            Call(() => n)); // hazard: not allocates-in-loop
        foreach (int n in numbers)
            if (!cache.TryGetValue(n, out var known))
                cache[n] = GetHashCode; // hazard: not allocates-in-loop
        foreach (int n in numbers)
            try { items.Add(n); }
            catch (Exception) { Call(GetHashCode); } // hazard: not allocates-in-loop
        foreach (int n in numbers)
            Array.ForEach(numbers, k => // hazard: allocates-in-loop
                Call(() => n + k)); // hazard: not allocates-in-loop
    }

    static int One() => 1;

    void CachedOuterEnvironment(int[][] rows)
    {
        foreach (int[] row in rows)
            foreach (int cell in row)
                Call(() => row.Length); // hazard: allocates-in-loop, not early-environment
    }

    void InnerLoopSometimes(int[][] rows)
    {
        foreach (int[] row in rows)
            if (row.Length > 1)
                foreach (int cell in row)
                    Call(GetHashCode); // hazard: allocates-in-loop
    }

    void Retried()
    {
        while (true)
            try
            {
                Call(GetHashCode); // hazard: allocates-in-loop
                return;
            }
            catch (Exception) { }
    }

    void RetriedBefore()
    {
        for (int attempt = 0; ; attempt++)
            try
            {
                items.Add(attempt);
                break;
            }
            catch (Exception) when (attempt < 3) { }
        Call(GetHashCode); // hazard: not allocates-in-loop
    }

    void ForVariable(int[] numbers)
    {
        for (int i = 0; i < numbers.Length; i++)
            if (numbers[i] > 0)
                Call(() => i); // hazard: not allocates-in-loop, early-environment
    }

    void ByLocalFunction(int[] numbers)
    {
        foreach (int n in numbers)
        {
            int Twice() => Call(() => 2 * n); // hazard: allocates-in-loop, not early-environment
            Twice();
        }
    }
}

// Paths and passes: which allocate, which make a closure, and which only seem to.
class Paths
{
    Func<int> cached;

    static int Call(Func<int> read) => read();

    static int Guarded(string text)
    {
        if (text == null)
            throw new ArgumentNullException(nameof(text));
        return Call(() => text.Length); // hazard: not early-environment
    }

    static int Entered(List<int> items, int a, bool more)
    {
        int total = 0;
        foreach (int item in items)
            for (int i = 0; i < item && more; i++)
                total += Call(() => a); // hazard: not early-environment, not allocates-in-loop
        return total;
    }

    static int Sometimes(int[] items, int a)
    {
        int total = 0;
        for (int i = 0; i < items.Length; i++)
            if (items[i] > 0)
                total += Call(() => a); // hazard: early-environment
        return total;
    }

    static int Caught(int a)
    {
        try
        {
            Console.Write(a);
            return Call(() => a); // hazard: not early-environment
        }
        catch (FormatException)
        {
            return 0;
        }
    }

    static void Finally(int a)
    {
        try
        {
            Console.Write(a);
        }
        finally
        {
            Call(() => a); // hazard: not early-environment
        }
    }

    static int Optional(List<int> items, int a) =>
        items?.Count(item => item == a) ?? 0; // hazard: early-environment

    int Once(int a) => Call(cached ??= () => a); // hazard: early-environment

    static async Task<int> Awaiting(int a)
    {
        await Task.Yield();
        using (new StringWriter())
            await Task.Yield();
        return Call(() => a); // hazard: not early-environment
    }

    static async Task<int> AwaitingEarly(int a)
    {
        await Task.Yield();
        if (a == 0)
            return 0;
        return Call(() => a); // hazard: early-environment
    }

    static IEnumerable<int> Yielding(int a, List<int> items)
    {
        yield return 0;
        foreach (int item in items)
            yield return item;
        yield return Call(() => a); // hazard: not early-environment, not allocates-in-loop
    }

    static async IAsyncEnumerable<int> Streaming(int a)
    {
        yield return 0;
        await Task.Yield();
        for (int i = 0; i < 3; i++)
            yield return Call(() => a + i); // hazard: not early-environment, not shared-loop-variable
    }

    int Passes(int[] items)
    {
        int total = 0, i = 0;
        Func<int> lazily = null;
        do
        {
            total += Call(lazily ??= items.Count); // hazard: not allocates-in-loop
            total += Call(items.Sum); // hazard: allocates-in-loop
            if (total < 0)
                return Call(items.Max); // hazard: not allocates-in-loop
        } while (i++ < 3);
    again:
        total += Call(GetHashCode); // hazard: allocates-in-loop
        if (i-- > 0)
            goto again;
        return total;
    }

    static int Chain(int count)
    {
        Func<int> chain = () => 0;
        for (int i = 0; i < count; i++)
        {
            Func<int> before = chain;
            chain = () => before() + 1; // hazard: not cycle, allocates-in-loop
        }
        return chain();
    }

    static Func<int, int> Memoize(Func<int, int> compute) => n => compute(n);

    static int Wrapped()
    {
        Func<int, int> fib = null;
        fib = Memoize(n => n < 2 ? n : fib(n - 1) + fib(n - 2)); // hazard: cycle
        return fib(5);
    }

    static int Chosen(bool flag, int a)
    {
        Func<int> chosen = flag
            ? () => a // hazard: cycle
            : () => 1; // hazard: not cycle
        return Call(() => chosen());
    }
}

class Program
{
    static async Task<string> Handle<E>(Func<Task> work) where E : Exception
    {
        string trail = "";
        try { await work(); }
        catch (E e) when (e.Message.Length > 1 && (trail += "filter ") != null)
        {
            var original = e;
            e = null;
            await Task.Yield();
            try { throw; } catch (Exception again) { await Task.Yield(); trail += ReferenceEquals(again, original); }
            try { try { await work(); } catch { trail += " nested"; throw; } } catch (E) { trail += " twice"; }
        }
        catch (FormatException) { trail += "plain"; }
        catch { await Task.Yield(); throw; }
        finally { trail += "."; }
        return trail;
    }
    static async Task<int> Override()
    {
        int n = 0;
        try { try { return ++n; } finally { await Task.Yield(); n += 10; } }
        finally { foreach (int k in new[] { 1, 2 }) try { await Task.Yield(); } finally { await Task.Yield(); Console.Write(n + k + " "); } }
    }
    static async Task Main()
    {
        Console.WriteLine(await Handle<ArgumentException>(async () => { await Task.Yield(); throw new ArgumentException("bad"); }));
        Console.WriteLine(await Handle<ArgumentException>(() => throw new FormatException()));
        try { await Handle<ArgumentException>(() => throw new ArgumentException("x")); } catch (Exception e) { Console.WriteLine(e.Message); }
        Console.WriteLine(await Override());
    }
}

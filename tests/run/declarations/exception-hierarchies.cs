[Serializable] class AppException : ApplicationException { public AppException() { } public AppException(string m, Exception inner = null) : base(m, inner) { HResult = 5; } public override string StackTrace => "none"; }
class Typed<T>(T value) : AppException("typed " + value) { public T Value => value; public override string Message => base.Message.ToUpper(); }
class Program
{
    static void Run<T>(Action a) { try { a(); } catch (Typed<T> e) { Console.WriteLine("mine " + e.Value); } catch (AppException e) when (e.InnerException is { } i) { Console.WriteLine(e); throw i; } }
    static void Main()
    {
        Run<int>(() => throw new Typed<int>(1));
        try { Run<int>(() => throw new AppException("outer", new Typed<string>("x"))); } catch (Exception e) { e.Data["k"] = 1; Console.WriteLine(e.Message + e.HResult + e.Data.Count + e.GetBaseException().GetType().Name); }
        try { ArgumentOutOfRangeException.ThrowIfGreaterThan(3.5, 1); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
        try { string s = " "; ArgumentException.ThrowIfNullOrWhiteSpace(s); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
        try { ObjectDisposedException.ThrowIf(true, new Program()); } catch (Exception e) { Console.WriteLine(e.Message); }
        try { int n = 0; ArgumentOutOfRangeException.ThrowIfEqual(n, 0); } catch (Exception e) { Console.WriteLine(e.Message); }
        Console.WriteLine(new AppException().Message + "|" + new Exception(null).Message + "|" + new ArgumentNullException("p", "m").Message + "|" + new ArgumentException("").Message + "|" + new Exception("", new Exception("i")));
    }
}

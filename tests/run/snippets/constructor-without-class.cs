private readonly int n;
public Widget(int n) { this.n = n; }
public Func<int> Get() => () => n;
public static void Main() => Console.WriteLine(new Widget(3).Get()());

// Constructors and delegates called with boxed arguments.
T(() => Activator.CreateInstance(typeof(Shape), 1, "a"));
T(() => Activator.CreateInstance(typeof(Shape), 2));
T(() => Activator.CreateInstance(typeof(Shape), (short)2));
T(() => Activator.CreateInstance(typeof(Shape), "text"));
T(() => Activator.CreateInstance(typeof(Shape), 2.5));
T(() => Activator.CreateInstance(typeof(Shape), 1, null));
T(() => Activator.CreateInstance(typeof(Shape), 1, 2, 3));
T(() => Activator.CreateInstance(typeof(Point), 3, 4.5));
T(() => ((List<int>)Activator.CreateInstance(typeof(List<int>), new[] { 1, 2 })).Count);
T(() => new Func<int, long, Point>((a, b) => new Point(a, b)).DynamicInvoke(1, 2));
T(() => new Func<string, int>(int.Parse).DynamicInvoke("12"));
T(() => new Func<string, int>(int.Parse).DynamicInvoke("x"));
T(() => new Func<string, int>(int.Parse).DynamicInvoke(1));
T(() => new Func<string, int>(int.Parse).DynamicInvoke());
T(() => ((Action<Point>)(p => Console.Write(p)) + (p => Console.WriteLine("!"))).DynamicInvoke([null]));
T(() => new Predicate<int>(5.Equals).DynamicInvoke(5));

static void T(Func<object> f, [System.Runtime.CompilerServices.CallerLineNumber] int line = 0)
{
    string text;
    try
    {
        object value = f();
        text = value is Array array ? "[" + string.Join("|", array.Cast<object>()) + "]" : value?.ToString() ?? "null";
    }
    catch (Exception e)
    {
        text = e.GetType().Name + ": " + e.Message.Replace("\n", " / ");
    }
    Console.WriteLine($"{line}: {text}");
}

record struct Point(int X, double Y);

class Shape
{
    readonly string made;

    public Shape(object value) => made = "object";
    public Shape(long value) => made = "long";
    public Shape(int value) => made = "int";
    public Shape(string value) => made = "string";
    public Shape(int size, string name) => made = name + size;

    public override string ToString() => made;
}

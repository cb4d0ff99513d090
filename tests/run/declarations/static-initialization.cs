class Trace { public static int Say(string s) { Console.WriteLine(s); return s.Length; } }
class Base
{
    int a = Trace.Say("base field");
    static Base() => Trace.Say("base static");
    public Base() { Trace.Say("base constructor"); Hook(); }
    protected virtual void Hook() { }
}
class Derived : Base
{
    int b = Trace.Say("derived field");
    int Late { get; } = Trace.Say("derived property");
    static int s = Trace.Say("derived static field");
    static event Action Ready = () => Trace.Say("event");
    static Derived() { Trace.Say("derived static"); Ready(); }
    public Derived() : this(1) => Trace.Say("derived()");
    Derived(int x) => Trace.Say("derived(int)");
    protected override void Hook() => Trace.Say("hook " + b + Late);
    ~Derived() { }
}
struct Settings
{
    public int Width = 80;
    public volatile bool Flag;
    public Settings() { }
    public Settings(int ignored) : this() { Flag = true; }
}
class Program
{
    static T Make<T>() where T : new() => new T();
    static void Main()
    {
        new Derived();
        Console.WriteLine($"{new Settings().Width} {default(Settings).Width} {Make<Settings>().Width} {new Settings(1).Flag} {(new Settings[1])[0].Width}");
    }
}

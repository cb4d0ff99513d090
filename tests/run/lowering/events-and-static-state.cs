class Button
{
    public static event Action<string> Any;
    public event EventHandler Clicked = (s, e) => Console.Write("default ");
    Action custom;
    public event Action Custom { add { int id = 1; custom += () => { Console.Write(id++); value(); }; } remove => custom = null; }
    public static readonly Func<int> Counter;
    static Func<int> fixedOne = () => 1, other = Two;
    static int Two() => 2;
    static Button() { int n = 0; Counter = () => { Func<int> inner = () => 5; return ++n + inner() + fixedOne() + other(); }; Func<int> plain = () => 3; n = plain(); }
    public void Click() { Clicked(this, EventArgs.Empty); Any?.Invoke("any "); custom?.Invoke(); }
    ~Button() { int x = 1; Func<int> f = () => x + GetHashCode(); }
    public string Name { get => field ??= new Func<string>(() => field + "lazy")(); set => new Action(() => field = value)(); }
}
class Program
{
    static void Main()
    {
        var button = new Button();
        for (int i = 0; i < 2; i++) { EventHandler h = (s, e) => Console.Write(i + " "); button.Clicked += h; if (i == 0) button.Clicked -= h; }
        Button.Any += Console.Write;
        button.Custom += () => Console.Write("custom ");
        button.Click();
        Console.WriteLine(Button.Counter() + button.Name);
        button.Name = "set";
        Console.WriteLine(button.Name);
    }
}

class Args : EventArgs { public int N; }
class Button
{
    public event EventHandler<Args> Click; static event Action any; Action[] slots = new Action[2];
    public static event Action Any { add { lock (typeof(Button)) any += value; } remove { any -= value; } }
    public virtual event Action First { add => slots[0] += value; remove => slots[0] -= value; }
    public class Tester { public static void Fire(Button b) { b.Click(b, new Args { N = 1 }); b.Click = null; any(); b.slots[0](); } }
}
class Program
{
    static void Plain(object s, EventArgs e) => Console.WriteLine(e.GetType());
    static void Main()
    {
        var b = new Button(); b.Click += Plain; b.Click += new EventHandler<Args>((_, e) => Console.WriteLine(e.N)); Button.Any += Console.WriteLine; b.First += delegate { Console.WriteLine("first"); };
        Button.Tester.Fire(b);
    }
}

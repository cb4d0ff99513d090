var widget = new Widget(1);
widget.First(2);
widget.Between(3);
widget.Size = 4;
widget.Changed += null;
widget.Last(5);

partial class Widget
{
    partial void Unimplemented();
    public partial void First(int n);
    public partial int Size { get; set; }
    public void Between(int n) => Show(() => n);
    public partial Widget(int n);
    public partial event Action Changed;
}

partial class Widget
{
    public partial event Action Changed { add => Show(() => value); remove { } }
    public partial Widget(int n) => Show(() => n);
    public partial int Size { get => 0; set => Show(() => value); }
    public partial void First(int n) => Show(() => n);
    public void Last(int n) => Show(() => n);
    static void Show(Func<object> f) => Console.WriteLine($"{f.Target.GetType().Name} {f.Method.Name}");
}

class Animal
{
    public virtual string Sound() => "...";
    public virtual T Echo<T>(T value) where T : class => value;
    public virtual int Legs { get; set; } = 2;
    public virtual int this[int i] => i;
    protected string Secret() => "secret";
}
class Dog : Animal
{
    public override string Sound() => "woof";
    public override T Echo<T>(T value) => null;
    public override int Legs { get => 4; set { } }
    public override int this[int i] => -i;
    public Func<string> OnlyThis() => () => base.Sound() + Sound();
    public Func<string> WithLocal(string s) => () => { base.Legs += 3; return base.Sound() + base.Echo(s) + base.Legs + base[3] + base.Secret(); };
    public Func<Func<string>> Group(int unused) => () => unused > 0 ? base.Sound : null;
    public IEnumerable<string> Sounds() { yield return base.Sound(); yield return Sound() + base.Legs; }
    public async Task<string> Later() { await Task.Yield(); return base.Sound(); }
}
class Program
{
    static void Main()
    {
        var dog = new Dog();
        Console.WriteLine(dog.OnlyThis()() + dog.WithLocal("!")() + dog.Group(1)()());
        Console.WriteLine(string.Join(",", dog.Sounds()) + dog.Later().Result);
    }
}

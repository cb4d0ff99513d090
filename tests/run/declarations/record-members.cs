abstract record Animal(string Name) { public abstract int Legs { get; init; } }
record Dog(string Name, int Legs) : Animal(Name) { public string Sound => "woof"; private int secret = 1; }
sealed record Puppy(string Name, int Age = 1) : Dog(Name, 4);
record Named<T>(T Value) { public sealed override string ToString() => "named " + Value; }
record Child(int Value, int Extra) : Named<int>(Value);
readonly record struct Range2(int From, int To) { public int From { get; } = Math.Min(From, To); }
record Custom
{
    public required int Id { get; init; }
    public int Copies;
    public Custom() { }
    protected Custom(Custom other) { Id = other.Id; Copies = other.Copies + 1; }
    public virtual bool Equals(Custom other) => other?.Id == Id;
    public override int GetHashCode() => Id;
    protected virtual bool PrintMembers(System.Text.StringBuilder b) { b.Append("#" + Id); return true; }
}
class Program
{
    static void Main()
    {
        Animal a = new Puppy("Rex");
        Console.WriteLine(a with { Name = "Max" });
        Console.WriteLine((a == new Dog("Rex", 4)) + " " + (a == new Puppy("Rex")));
        var (name, age) = (Puppy)a;
        Console.WriteLine(name + age + " " + new Child(1, 2) + " " + new Range2(9, 2));
        var c = new Custom { Id = 3 };
        var d = c with { };
        Console.WriteLine(d + " " + d.Copies + " " + (c == d));
    }
}

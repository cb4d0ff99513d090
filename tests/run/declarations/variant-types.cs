interface IProducer<out T> { T Get(); IProducer<T> Again { get; } void Feed(IConsumer<T> c); }
interface IConsumer<in T> { void Put(T x); }
delegate R Mapper<in A, out R>(A a);
class Animal { } class Cat : Animal { }
class Cats : IProducer<Cat>, IConsumer<Animal>
{
    public Cat Get() => new Cat();
    public IProducer<Cat> Again => this;
    public void Feed(IConsumer<Cat> c) => c.Put(Get());
    public void Put(Animal a) => Console.WriteLine("put " + a);
}
class Twice : IConsumer<int>, IConsumer<string> { public void Put(int x) => Console.WriteLine("int"); void IConsumer<string>.Put(string x) => Console.WriteLine("string"); }
class Program
{
    static void Main(string[] args)
    {
        IProducer<Animal> p = args.Length == 0 ? new Cats() : (IProducer<Animal>)null;
        p.Again.Feed(new Cats());
        Mapper<Animal, Cat> m = a => new Cat();
        Mapper<Cat, object> n = m;
        Console.WriteLine(n(null));
        IEnumerable<object> e = args.Length == 0 ? new List<string> { "x" } : new Cat[1];
        foreach (var o in e) Console.WriteLine(o);
        ((IConsumer<string>)new Twice()).Put(""); ((IConsumer<int>)new Twice()).Put(0);
    }
}

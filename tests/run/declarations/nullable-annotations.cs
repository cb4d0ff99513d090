#nullable enable
using System.Diagnostics.CodeAnalysis;
abstract class Base { public abstract T? A<T>(T? x); public abstract T? B<T>(T? x) where T : class; public abstract T? C<T>(T? x) where T : struct; }
class Impl : Base
{
    public override T? A<T>(T? x) where T : default => x;
    public override T? B<T>(T? x) where T : class => x;
    public override T? C<T>(T? x) => x ?? default(T);
}
class Store<T> where T : class?, IComparable<T?>? { public T?[]? Items; public List<string?>?[] Lists = []; public bool TryGet([NotNullWhen(true)] out T? x) => (x = Items?[0]) != null; }
class Person { public required string Name { get; init; } public required int Age; public Person() { } [SetsRequiredMembers] public Person(string n) { Name = n; } }
class Program
{
    static void Main(string[]? args)
    {
        Base b = new Impl();
        Console.WriteLine($"{b.A(1)} {b.B("s")} {b.C<int>(null)} {new Store<string> { Items = ["x"] }.TryGet(out var x)} {x!.Length} {new Person("p").Name} {new Person { Name = "q", Age = 1 }.Age}");
    }
}

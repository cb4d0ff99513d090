interface ISource<out T>
{
    T Get();
    Func<T> Later() => () => Get();
    int Size() { int n = 1; int Add() => n + Get().ToString().Length; return Add(); }
    static Func<int> Seven() { int Local() => 7; return () => Local(); }
}
interface IPlain { int Value { get; } IEnumerable<int> Both() { yield return Value; yield return new Func<int>(() => Value + 1)(); } }
class Source : ISource<string>, IPlain, IEnumerable<int>
{
    public string Get() => "text";
    int IPlain.Value { get { Func<int> f = () => Get().Length; return f(); } }
    IEnumerator<int> IEnumerable<int>.GetEnumerator() { Func<int> f = () => 9; yield return f(); }
    System.Collections.IEnumerator System.Collections.IEnumerable.GetEnumerator() { yield break; }
}
class Program
{
    static void Main()
    {
        ISource<object> source = new Source();
        Console.WriteLine($"{source.Later()()} {source.Size()} {ISource<int>.Seven()()} {((IPlain)source).Both().Sum()} {new Source().Sum()}");
    }
}

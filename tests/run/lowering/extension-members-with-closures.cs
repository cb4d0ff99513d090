static class Extensions
{
    public static Func<int> Old(this string s, int extra) => () => s.Length + extra;
    extension<T>(List<T> list)
    {
        public Func<T> Reader(int i) => () => list[i];
        public IEnumerable<T> Backwards() { for (int i = list.Count - 1; i >= 0; i--) yield return list[i]; }
        public int Twice => new Func<int>(() => list.Count * 2)();
    }
    public static Func<int> After() => () => 1;
}
class Program
{
    static void Main()
    {
        var list = new List<int> { 1, 2 };
        Console.WriteLine("ab".Old(1)() + " " + list.Reader(1)() + string.Join("", list.Backwards()) + list.Twice + Extensions.After()());
    }
}

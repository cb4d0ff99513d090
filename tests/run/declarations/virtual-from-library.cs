using System.Collections;
using System.Collections.ObjectModel;
using System.Text;
class Names : Collection<string> { protected override void InsertItem(int i, string s) => base.InsertItem(i, s.ToUpper()); }
class Tee : TextWriter { public StringBuilder B = new(); public override Encoding Encoding => Encoding.UTF8; public override void Write(char c) => B.Append(c); }
class ByLength : EqualityComparer<string> { public override bool Equals(string a, string b) => a.Length == b.Length; public override int GetHashCode(string s) => s.Length; }
class Fixed : Random { public override int Next(int max) => 4; }
class Old : ArrayList { public override int Add(object o) => base.Add("<" + o + ">"); public override object this[int i] => "x" + base[i]; }
class Table : Dictionary<string, int>, IDictionary<string, int> { public new int this[string k] { get => TryGetValue(k, out int v) ? v : -1; set => base[k] = value; } }
class Ring : IList<int>, IReadOnlyList<int>
{
    public int this[int i] { get => i % 3; set { } } public int Count => 4; public bool IsReadOnly => true;
    public void Add(int x) { } public void Clear() { } public bool Contains(int x) => true; public void CopyTo(int[] a, int at) { for (int i = 0; i < Count; i++) a[at + i] = this[i]; }
    public int IndexOf(int x) => 0; public void Insert(int i, int x) { } public bool Remove(int x) => false; public void RemoveAt(int i) { }
    public IEnumerator<int> GetEnumerator() { for (int i = 0; i < Count; i++) yield return this[i]; } IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();
}
class Program
{
    static void Main()
    {
        var t = new Tee(); t.Write(12); t.Write("{0}", 'x'); Random r = new Fixed(); IDictionary<string, int> d = new Table();
        Console.WriteLine(new Names { "a" }[0] + t.B + new[] { "a", "b" }.Distinct(new ByLength()).Count() + r.Next(9) + new Old { 1 }[0] + d["none"] + string.Join("", new List<int>(new Ring())) + new Ring()[^1]);
    }
}

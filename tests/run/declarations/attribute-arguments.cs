using System.Diagnostics;
using System.Runtime.CompilerServices;

[AttributeUsage(AttributeTargets.All, AllowMultiple = true, Inherited = false)]
class NoteAttribute : Attribute
{
    public NoteAttribute(string text = "none", params object[] rest) { }
    public NoteAttribute(Type type, DayOfWeek day) { }
    public int[] Numbers;
    public object Anything { get; set; }
}
class Tag<T> : Attribute { }
[Note("a", 1, 2.5, 'c', null, typeof(List<int>), DayOfWeek.Friday), Note(typeof(Dictionary<,>), DayOfWeek.Monday)]
[Serializable, Tag<int>]
class Marked<[Note] T>
{
    [Note(Numbers = new[] { 1, 2 }, Anything = "x")] public int Field;
    [field: Note] [Note(nameof(Field))] public int Property { get; [Note] set; }
    [IndexerName("Cell")] public int this[[Note] int i] => i + 1;
    [return: Note] [MethodImpl(MethodImplOptions.NoInlining)] public int Method([Note] int x) => x;
    [Obsolete("old")] public event Action Event;
}
class Program
{
    [Conditional("NEVER")] static void Skipped(int x) => Console.WriteLine("skipped");
    static string Who([CallerMemberName] string name = "", [CallerLineNumber] int line = 0) => name + line;
    static void Main()
    {
        Skipped(1);
        Console.WriteLine(new Marked<int>()[1] + " " + new Marked<int>().Method(3) + " " + Who());
    }
}

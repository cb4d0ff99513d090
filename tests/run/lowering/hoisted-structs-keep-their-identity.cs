struct Cursor { public int Position; public string Name; public int Next() => ++Position; }
class Program
{
    static void Fill(out Cursor c) => c = new Cursor { Name = "filled" };
    static IEnumerable<string> Run()
    {
        Cursor partial;
        partial.Position = 1;
        yield return "a";
        partial.Name = "late";
        yield return partial.Name + partial.Next() + partial.Next();
        for (int i = 0; i < 2; i++) { Cursor fresh = default; yield return "" + fresh.Next(); yield return "" + fresh.Next(); }
        { Fill(out Cursor one); yield return one.Name; one.Next(); yield return "" + one.Position; }
        { Cursor two = new(); yield return two.Name ?? "null"; yield return "" + two.Position; }
        int assignedLater;
        goto skip;
    back:
        yield return "" + assignedLater;
        yield break;
    skip:
        assignedLater = 5;
        yield return "skipped";
        goto back;
    }
    static void Main() => Console.WriteLine(string.Join(" ", Run()));
}

// The receiver gives a generic extension its type arguments, and so the group a natural type.
var numbers = new List<int> { 7, 8 };
var head = numbers.Head;
var copy = numbers.Select(n => n * 2).ToArray;
Console.WriteLine($"{head()} {copy()[1]} {head.GetType().Name}");

static class Lists
{
    public static T Head<T>(this List<T> list) => list[0];
    public static string Head<T>(this IEnumerable<T> items) where T : class => "";
}

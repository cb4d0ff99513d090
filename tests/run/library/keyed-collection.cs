// A list that can also be searched by a key within each item.
var words = new ByInitial { "apple", "berry", "cherry" };
words[0] = "avocado";
words[1] = "date";
Console.WriteLine($"{words['a']} {words.Contains('b')} {words.Remove('c')} {string.Join(",", words)}");
try { words.Add("dill"); } catch (ArgumentException e) { Console.WriteLine(e.Message); }
try { _ = words['z']; } catch (KeyNotFoundException e) { Console.WriteLine(e.Message); }

class ByInitial : System.Collections.ObjectModel.KeyedCollection<char, string>
{
    protected override char GetKeyForItem(string item) => item[0];
}

using System.Runtime.CompilerServices;

class Item;

class Color;

static class Colors
{
    extension(Color) { public static string Default => "black"; }
}

interface INamed
{
    string Method();
    string Property { get; }
    string this[int index] { get; }
}

class Program : INamed
{
    const int Item = 3;
    Color Color = null;
    static string Caller([CallerMemberName] string name = "") => name;
    string INamed.Method() => Caller();
    string INamed.Property => Caller();
    string INamed.this[int index] => Caller();

    static void Main()
    {
        object three = 3;
        Console.WriteLine($"{three is Item} {three switch { Item => "constant", _ => "type" }}");
        Console.WriteLine(Color.Default);
        INamed named = new Program();
        Console.WriteLine($"{named.Method()} {named.Property} {named[0]}");
    }
}
